//! The rules, block by block.

use crate::boards::games;
use block_game::grid::text::Diagnostic;
use block_game::grid::{Board, Pos, Symmetry};
use block_game::{Error, Game, MAX_SIDE, reference};
use itertools::Itertools;
use proptest::prelude::*;

fn board(rows: &str) -> Board<u32> {
    Board::from_rows(rows.split('/').map(|row| row.chars().filter_map(|c| c.to_digit(10)))).unwrap()
}

/// Removes one block, if any can go.
fn remove_any(game: &mut Game) -> Option<u32> {
    let blocks = game.blocks().collect_vec();
    blocks.into_iter().find_map(|block| game.remove(block.cells()[0]).ok()).map(|block| block.id())
}

/// Draws the board after each removal, and checks the ids removed against `expected`.
fn play(rows: &str, expected: &[u32]) -> String {
    let mut game = Game::new(board(rows)).unwrap();
    assert_eq!(game.solve(), expected.len());
    let mut drawn = game.board().to_string();
    for &id in expected {
        assert_eq!(remove_any(&mut game), Some(id));
        drawn += &format!("\n\nblock {id} goes\n{}", game.board());
    }
    drawn += "\n";
    for block in game.blocks() {
        drawn += &format!("\n{}", game.clone().remove(block.cells()[0]).unwrap_err());
    }
    drawn
}

#[test]
fn the_lower_rows_of_the_statement() {
    insta::assert_snapshot!(play(
        "0000004000/0000044000/0000304000/0002300055/1222330005/1110000005",
        &[2, 1]
    ));
}

#[test]
fn a_later_block_frees_an_earlier() {
    insta::assert_snapshot!(play("2100/2111/2200/0000", &[1, 2]));
}

#[test]
fn a_roof_covers_a_gap() {
    insta::assert_snapshot!(play("0222/1002/1110/0000", &[]));
}

#[test]
fn twelve_groups_of_cells_are_blocks_and_five_can_go() {
    // Every set of cells of a 4×4 board, with one id. Blocks apart may share it.
    let boards = (1..=u16::MAX)
        .map(|set| Board::from_fn(4, 4, |p| u32::from(set >> (4 * p.row + p.col) & 1)));
    let shapes = boards.filter_map(|board| {
        let groups = board.components(block_game::grid::Connectivity::Four, |a, b| a * b == 1);
        let is_block = |shape: Board<bool>| {
            let rows = shape.transformed(Symmetry::Transpose);
            let has_full_side =
                |b: &Board<bool>| b.width() == 3 && b.rows().any(|row| row == [true; 3]);
            shape.cells().len() == 6 && (has_full_side(&shape) || has_full_side(&rows))
        };
        let valid = groups.iter().all(|group| group.size() == 4 && is_block(group.shape()));
        let game = Game::new(board.clone());
        assert_eq!(game.is_ok(), valid, "{board:?}");
        Some((groups.iter().exactly_one().ok()?.shape(), game.ok()?.solve()))
    });
    let answers = shapes.unique().map(|(_, answer)| answer).collect_vec();
    assert_eq!((answers.len(), answers.iter().sum()), (12, 5));
}

#[test]
fn a_misshapen_group_is_named_by_its_first_cell() {
    let error = Game::new(board("1000/1110/0550/0550")).unwrap_err();
    assert_eq!(error.to_string(), "block 5, at row 3, column 2, is none of the 12 shapes");
    assert_eq!(error.place(), None);
}

#[test]
fn the_limits_hold() {
    let sized = |rows, cols| Game::new(Board::filled(rows, cols, 0));
    assert!(sized(1, MAX_SIDE).is_ok() && sized(MAX_SIDE, 1).is_ok());
    for (rows, cols) in [(0, 1), (1, 0), (MAX_SIDE + 1, 1), (1, MAX_SIDE + 1)] {
        assert!(matches!(sized(rows, cols), Err(Error::Size { .. })));
    }
    for pos in [Pos::new(0, 1), Pos::new(2, 0)] {
        let removed = Game::new(board("100/111")).unwrap().remove(pos);
        assert!(matches!(removed, Err(Error::NoBlock { .. })));
    }
}

#[test]
fn a_block_in_a_gap_is_said_to_fill_it() {
    let error = Game::new(board("0222/1200/1110")).unwrap().remove(Pos::new(1, 0)).unwrap_err();
    assert_eq!(error.to_string(), "block 1 stays: block 2 fills its gap at row 2, column 2");
}

#[test]
fn an_error_in_a_text_has_its_place_and_help() {
    for (text, line, help) in
        [("0 0 0\n0 7 0", 2, "four cells"), ("[[0, 0],\n[0]]", 2, "as long as the first")]
    {
        let error = text.parse::<Game>().unwrap_err();
        assert_eq!(Diagnostic::place(&error).map(|place| place.line()), Some(line));
        assert!(error.cure().unwrap().contains(help), "{:?}", error.cure());
    }
}

proptest! {
    #[test]
    fn the_answer_is_what_play_removes(mut game in games(1..10, 1..10)) {
        let answers = (game.solve(), reference::solve(&game));
        let played = std::iter::from_fn(|| remove_any(&mut game)).count();
        prop_assert_eq!(answers, (played, played));
    }

    #[test]
    fn the_answer_survives_a_mirror_and_new_ids(game in games(1..10, 1..10)) {
        let mirrored = game.board().transformed(Symmetry::FlipLeftRight).map(|id| id.wrapping_neg());
        prop_assert_eq!(Game::new(mirrored).unwrap().solve(), game.solve());
    }

    #[test]
    fn parse_undoes_print(game in games(1..10, 1..10)) {
        prop_assert_eq!(Game::read(game.to_string()).unwrap().into_parts(), (game, vec![]));
    }
}

proptest! {
    #[test]
    fn asking_agrees_with_removing(game in games(1..9, 1..9)) {
        for pos in game.board().positions() {
            let removed = game.clone().remove(pos);
            prop_assert_eq!(game.can_remove(pos), removed.is_ok());
            let refusal = game.obstacle(pos).map_or_else(Some, |stuck| stuck.map(Error::Stuck));
            prop_assert_eq!(refusal, removed.err());
        }
    }
}
