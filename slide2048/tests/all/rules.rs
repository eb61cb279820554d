//! The rules, move by move.

use crate::boards::{game, games};
use itertools::iproduct;
use proptest::prelude::*;
use slide2048::grid::Direction::{self, Down, Left, Right, Up};
use slide2048::grid::text::Diagnostic;
use slide2048::grid::{Board, Pos, Symmetry};
use slide2048::{Error, Game, MAX_MOVES, MAX_SIDE, MAX_TILE, reference};

/// Draws the board after each move, and checks the last against `expected`.
fn play(rows: &str, moves: &[Direction], expected: &str) -> String {
    let mut now = game(rows);
    let mut drawn = now.board().to_string();
    for &direction in moves {
        let made = now.slide(direction);
        drawn += &format!("\n\n{}: {} moved", made.direction(), made.shifts().len());
        for merge in made.merges() {
            drawn += &format!("; {} at {}", merge.tile(), merge.pos());
        }
        drawn += &format!("\n{}", now.board());
    }
    assert_eq!(now, game(expected));
    drawn
}

#[test]
fn of_three_the_two_nearest_the_wall_merge() {
    insta::assert_snapshot!(play("2 2 2/4 4 4/8 8 8", &[Right, Up, Left], "2 4 0/4 8 0/8 16 0"));
}

#[test]
fn a_tile_merges_once_in_a_move() {
    insta::assert_snapshot!(play("4 0 0/2 0 0/2 0 8", &[Down, Down, Right], "0 0 0/0 0 0/0 0 16"));
}

#[test]
fn a_small_board_answers_at_once_for_any_number_of_moves() {
    assert_eq!(game("2 4/4 2").solve(MAX_MOVES), Ok(4));
    assert_eq!(game("2 0 0/16 0 2/0 4 8").solve(MAX_MOVES), Ok(32));
    assert!(matches!(game("2").solve(MAX_MOVES + 1), Err(Error::TooManyMoves { .. })));
}

#[test]
fn the_limits_hold() {
    let sized = |rows, cols| Game::new(Board::filled(rows, cols, MAX_TILE));
    assert_eq!(sized(MAX_SIDE, MAX_SIDE).unwrap().solve(1), Ok(2 * MAX_TILE));
    for (rows, cols) in [(0, 0), (1, 2), (MAX_SIDE + 1, MAX_SIDE + 1)] {
        assert!(matches!(sized(rows, cols), Err(Error::Size { .. })));
    }
    let refusal = |tile| Game::new(Board::from([[0, 0], [tile, 0]])).unwrap_err().to_string();
    assert_eq!(refusal(6), "6, at row 2, column 1, is not a power of two");
    assert_eq!(refusal(2 * MAX_TILE), "2199023255552, at row 2, column 1, is larger than 2^40");
}

#[test]
fn a_tile_can_be_set_or_cleared() {
    let mut now = game("2 0/0 4");
    assert_eq!(now.set(Pos::new(0, 0), 0), Ok(2));
    assert_eq!(now.set(Pos::new(1, 0), 8), Ok(0));
    assert!(matches!(now.set(Pos::new(1, 1), 3), Err(Error::Tile { tile: 3, .. })));
    assert!(matches!(now.set(Pos::new(0, 2), 2), Err(Error::Outside { .. })));
    assert_eq!(now, game("0 0/8 4"));
}

#[test]
fn tiles_cannot_be_piled_up_until_they_overflow() {
    let mut full = Game::new(Board::filled(MAX_SIDE, MAX_SIDE, MAX_TILE)).unwrap();
    assert_eq!(full.set(Pos::new(0, 0), MAX_TILE), Ok(MAX_TILE));
    full.slide(Right);
    assert_eq!(full.set(Pos::new(0, 0), 1), Err(Error::SumTooLarge));
}

#[test]
fn an_error_in_a_text_has_its_place_and_help() {
    for (text, line, help) in [("2\n2 0\n0 3", 3, "1, 2, 4, 8"), ("2\n2 0\n4", 3, "2 tiles")] {
        let error = text.parse::<Game>().unwrap_err();
        assert_eq!(Diagnostic::place(&error).map(|place| place.line()), Some(line));
        assert!(error.cure().unwrap().contains(help), "{:?}", error.cure());
    }
}

proptest! {
    #[test]
    fn a_move_keeps_the_sum_and_tells_what_it_did(game in games(1..7)) {
        for direction in Direction::ALL {
            let mut after = game.clone();
            let made = after.slide(direction);
            let sum = |game: &Game| game.board().cells().iter().sum::<u64>();
            prop_assert_eq!(sum(&after), sum(&game));

            let mut replayed = game.board().clone();
            made.shifts().iter().for_each(|shift| replayed[shift.from()] = 0);
            made.shifts().iter().for_each(|shift| replayed[shift.to()] += game.board()[shift.from()]);
            prop_assert_eq!(&replayed, after.board());
            let tiles = |game: &Game| game.board().cells().iter().filter(|&&tile| tile != 0).count();
            prop_assert_eq!(made.merges().len(), tiles(&game) - tiles(&after));
            prop_assert!(made.merges().iter().all(|merge| replayed[merge.pos()] == merge.tile()));
        }
    }

    #[test]
    fn both_references_find_what_play_finds(game in games(1..6), moves in 0..5_usize) {
        let mut played = vec![game.clone()];
        for _ in 0..moves {
            let next = iproduct!(played, Direction::ALL).map(|(mut game, direction)| {
                game.slide(direction);
                game
            });
            played = next.collect();
        }
        let best = played.iter().map(Game::largest).max().unwrap();
        prop_assert_eq!(reference::solve_breadth_first(&game, moves)?, best);
        prop_assert_eq!(reference::solve(&game, moves)?, best);
    }

    #[test]
    fn the_answer_survives_every_symmetry(game in games(1..6)) {
        for symmetry in Symmetry::ALL {
            let turned = Game::new(game.board().transformed(symmetry)).unwrap();
            prop_assert_eq!(turned.solve(5), game.solve(5));
        }
    }

    #[test]
    fn parse_undoes_print(game in games(1..7)) {
        prop_assert_eq!(Game::read(game.to_string()).unwrap().into_parts(), (game, vec![]));
    }
}

proptest! {
    #[test]
    fn a_hint_changes_the_board_and_keeps_the_best_tile_in_reach(game in games(1..4), moves in 1..5_usize) {
        let after = |direction| {
            let mut after = game.clone();
            after.slide(direction);
            after
        };
        prop_assert_eq!(game.can_move(), Direction::ALL.into_iter().any(|way| after(way) != game));
        let hinted = game.hint(moves).unwrap().map(after);
        prop_assert_eq!(hinted.is_some(), game.can_move());
        if let Some(hinted) = hinted {
            prop_assert_ne!(&hinted, &game);
            prop_assert_eq!(reference::solve(&hinted, moves - 1), reference::solve(&game, moves));
        }
    }
}

proptest! {
    #[test]
    fn what_a_move_would_do_is_what_it_does(game in games(1..7)) {
        for direction in Direction::ALL {
            let mut after = game.clone();
            let score = after.slide(direction).score();
            prop_assert_eq!((game.can_slide(direction), game.score(direction)), (after != game, score));
        }
    }
}
