//! The rules, throw by throw.

use crate::boards::games;
use cave_sim::grid::text::Diagnostic;
use cave_sim::grid::{Board, Connectivity, Pos, Symmetry};
use cave_sim::{Cave, Cell, Error, Game, MAX_SIDE, MAX_THROWS, Side, reference};
use itertools::Itertools;
use proptest::prelude::*;

fn cave(rows: &str) -> Cave {
    rows.replace('/', "\n").parse().unwrap()
}

/// Draws the cave after each throw, and checks the last against `expected`.
fn play(rows: &str, heights: &[usize], expected: &str) -> String {
    let game = Game::new(cave(rows), heights.iter().copied()).unwrap();
    let mut now = game.cave().clone();
    let mut drawn = now.to_string();
    for (side, height) in game.throws() {
        let throw = now.throw(side, height).unwrap();
        let hit = throw.hit().map_or("nothing".to_owned(), |pos| pos.to_string());
        drawn += &format!("\n\nfrom the {side} at height {height}, hits {hit}\n");
        for fall in throw.falls() {
            let stop = fall.blocker().map_or("the floor".to_owned(), |pos| pos.to_string());
            drawn += &format!("cluster of {} falls {} to {stop}\n", fall.size(), fall.rows());
        }
        drawn += &now.to_string();
    }
    assert_eq!(now, cave(expected));
    assert_eq!(game.solve(), now);
    drawn
}

#[test]
fn the_third_example_of_the_statement() {
    insta::assert_snapshot!(play(
        "....../....../xx..../.xx.../..xx../...xx./....x.",
        &[6, 4],
        "....../....../....../....../..xx../xx.xx./.x..x.",
    ));
}

#[test]
fn a_hook_catches_on_a_ledge() {
    insta::assert_snapshot!(play(
        "xxx../x..../x.xxx/x...x/xxx.x/..xxx/....x",
        &[2],
        "...../xxx../x.xxx/x...x/x...x/xxxxx/....x",
    ));
}

#[test]
fn two_clusters_fall_at_once() {
    insta::assert_snapshot!(play("x./xx/x./x.", &[3], "../x./x./xx"));
}

#[test]
fn what_floats_at_the_start_is_noted_and_waits_for_a_throw() {
    let parsed = Game::read("2 2\n.x\n..\n0").unwrap();
    assert!(parsed.notes()[0].to_string().starts_with("the cluster at row 1, column 2 floats"));
    assert_eq!(parsed.value().solve(), cave(".x/.."));
    assert_eq!(cave_sim::solve("2 2\n.x\n..\n1\n1"), Ok(cave("../.x")));
}

#[test]
fn the_limits_hold() {
    let sized = |rows, cols| Cave::new(Board::filled(rows, cols, Cell::Empty));
    assert!(sized(1, MAX_SIDE).is_ok() && sized(MAX_SIDE, 1).is_ok());
    for (rows, cols) in [(0, 1), (1, 0), (MAX_SIDE + 1, 1), (1, MAX_SIDE + 1)] {
        assert!(matches!(sized(rows, cols), Err(Error::Size { .. })));
    }
    for height in [0, 3] {
        assert!(matches!(cave("x/x").throw(Side::Left, height), Err(Error::Height { .. })));
        assert!(matches!(
            Game::new(cave("x/x"), [1, height]),
            Err(Error::Height { index: Some(1), .. })
        ));
    }
    assert!(Game::new(cave("x"), vec![1; MAX_THROWS]).is_ok());
    assert_eq!(Game::new(cave("x"), std::iter::repeat(1)), Err(Error::TooManyThrows));
}

#[test]
fn a_cave_alone_is_read_only_from_even_rows() {
    let refusal = |text: &str| text.parse::<Cave>().unwrap_err().to_string();
    assert_eq!(refusal("x.\nx"), "line 2 has 1 cell, not 2");
    assert_eq!(refusal("1 1\nx"), "expected `.` or `x` on line 1, found `1`");
    assert!(refusal("\n").starts_with("a cave cannot be 0×0"));
    assert_eq!("\r\n  . x\r\n  x x\r\n".parse(), Ok(cave(".x/xx")));
}

fn minerals(cave: &Cave) -> usize {
    cave.board().cells().iter().filter(|&&cell| cell == Cell::Mineral).count()
}

#[test]
fn an_error_in_a_text_has_its_place_and_help() {
    for (text, line, help) in
        [("1 1\nx\n1\n2", 4, "heights go from 1"), ("1 2\nx\n0", 2, "1 wide, not 2")]
    {
        let error = text.parse::<Game>().unwrap_err();
        assert_eq!(Diagnostic::place(&error).map(|place| place.line()), Some(line));
        assert!(error.cure().unwrap().contains(help), "{:?}", error.cure());
    }
}

#[test]
fn a_game_shows_what_it_was_made_of() {
    let game = Game::new(cave("x./xx"), [2, 1]).unwrap();
    assert_eq!(game.heights(), [2, 1]);
    assert_eq!(format!("{:?}", game.cave()), "Cave\nx.\nxx\n");
}

proptest! {
    #[test]
    fn a_throw_loses_at_most_one_mineral_and_leaves_none_floating(game in games(1..10, 1..10)) {
        let mut cave = game.cave().clone();
        for (side, height) in game.throws() {
            let before = minerals(&cave);
            let hit = cave.throw(side, height).unwrap().hit();
            prop_assert_eq!(minerals(&cave), before - usize::from(hit.is_some()));

            let joined = |a: &Cell, b: &Cell| [*a, *b] == [Cell::Mineral; 2];
            for cluster in cave.board().components(Connectivity::Four, joined).iter() {
                prop_assert_eq!(cluster.bounds().bottom_right().row + 1, cave.board().height());
            }
            prop_assert_eq!(cave.floating(), None::<Pos>);
        }
        prop_assert_eq!(&cave, &game.solve());
        prop_assert_eq!(&cave, &reference::solve(&game));
    }

    #[test]
    fn a_mirrored_game_has_the_mirrored_answer(game in games(1..10, 1..10)) {
        let mirrored = |cave: &Cave| Cave::new(cave.board().transformed(Symmetry::FlipLeftRight));
        let mut cave = mirrored(game.cave()).unwrap();
        for (side, height) in game.throws() {
            cave.throw(side.opposite(), height).unwrap();
        }
        prop_assert_eq!(mirrored(&cave), Ok(game.solve()));
    }

    #[test]
    fn parse_undoes_print(game in games(1..10, 1..10)) {
        let (read, notes) = Game::read(game.to_string()).unwrap().into_parts();
        prop_assert_eq!(notes.len(), game.cave().floating().into_iter().count());
        prop_assert_eq!(read.throws().collect_vec(), game.throws().collect_vec());
        prop_assert_eq!(&Board::from(game.cave().to_string().parse::<Cave>()?), game.board());
        prop_assert_eq!(read, game);
    }
}

proptest! {
    #[test]
    fn an_edited_cave_is_like_a_new_one_and_a_preview_like_a_throw(
        game in games(1..8, 1..8),
        (row, col, is_mineral) in (0..8_usize, 0..8_usize, any::<bool>()),
    ) {
        let (mut cave, mut board) = (game.cave().clone(), game.board().clone());
        let (pos, cell) = (Pos::new(row, col), Cell::from(is_mineral));
        let old = board.get_mut(pos).map(|old| std::mem::replace(old, cell));
        prop_assert_eq!(cave.set(pos, cell).ok(), old);
        prop_assert_eq!(cave.board(), &board);
        prop_assert_eq!(&cave, &Cave::new(board).unwrap());
        prop_assert_eq!(cave.preview(Side::Right, row), cave.throw(Side::Right, row));
    }
}
