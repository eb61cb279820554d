//! The fast solver and the fast check of shapes, against plain ones.

use crate::boards::games;
use block_game::grid::{Board, Connectivity, Pos, Rect};
use block_game::{Error, Game, reference};
use itertools::Itertools;
use proptest::prelude::*;

/// Boards that end on both sides of a strip of 60 cells and of a word of 64.
fn wide_games() -> impl Strategy<Value = Game> {
    prop_oneof![games(2..9, 58..67), games(2..7, 118..131), games(20..40, 2..6)]
}

/// The first cell of the first group that is not a row of three with one cell beside it.
fn first_misshapen(board: &Board<u32>) -> Option<Pos> {
    let groups = board.components(Connectivity::Four, |a, b| *a != 0 && a == b);
    let misshapen = groups.iter().find(|group| {
        let in_line = |a: Pos| {
            let count =
                |same: fn(Pos) -> usize| group.cells().filter(|&b| same(a) == same(b)).count();
            count(|pos| pos.row).max(count(|pos| pos.col))
        };
        group.size() != 4 || group.cells().map(in_line).max() != Some(3)
    });
    misshapen?.cells().next()
}

proptest! {
    #[test]
    fn it_removes_what_the_reference_removes(game in wide_games()) {
        prop_assert_eq!(game.solve(), reference::solve(&game));
    }

    #[test]
    fn it_finds_the_first_misshapen_group(game in wide_games(), cell: prop::sample::Index, ids in 1..40_u32) {
        // Few ids make blocks run together, and one changed cell breaks or grows a block.
        let mut board = game.board().map(|&id| if id == 0 { 0 } else { id % (ids * ids) + 1 });
        let cell = cell.index(board.cells().len());
        board.cells_mut()[cell] = board.cells()[cell.saturating_sub(1)];
        let found = match Game::new(board.clone()) {
            Err(Error::Shape { pos, .. }) => Some(pos),
            other => other.map(|_| None)?,
        };
        prop_assert_eq!(found, first_misshapen(&board));
    }
}

proptest! {
    #[test]
    fn a_game_can_be_built_and_cleared_block_by_block(game in games(1..9, 1..9)) {
        let mut built = Game::new(game.board().map(|_| 0))?;
        for block in game.blocks() {
            let corner = Rect::around(block.cells()).unwrap().top_left();
            prop_assert!(built.place(block.shape(), corner, 0).is_err());
            prop_assert_eq!(built.place(block.shape(), corner, block.id())?, block);
            prop_assert!(built.place(block.shape(), corner, u32::MAX).is_err());
        }
        prop_assert_eq!(&built, &game);
        let removed = std::iter::from_fn(|| built.remove(built.removable()?.cells()[0]).ok()).count();
        prop_assert_eq!(removed, reference::solve(&game));
    }
}

proptest! {
    /// A game keeps its skyline and its answer from one call to the next, and a new game has neither.
    #[test]
    fn a_game_in_use_is_like_a_new_one(game in games(1..12, 1..9), removals: u64) {
        let mut used = Game::new(game.board().map(|_| 0))?;
        let blocks = game.blocks().sorted_by_key(|block| block.id());
        for (index, block) in blocks.enumerate() {
            used.place(block.shape(), Rect::around(block.cells()).unwrap().top_left(), block.id())?;
            if let Some(block) = used.removable().filter(|_| removals >> index & 1 == 1) {
                used.remove(block.cells()[0])?;
            }
            let new = Game::new(used.board().clone())?;
            prop_assert_eq!(used.removable(), new.blocks().find(|it| new.can_remove(it.cells()[0])));
            prop_assert_eq!(used.solve(), reference::solve(&new));
        }
    }
}

#[test]
fn the_rows_that_programmers_gives_make_a_game() {
    assert_eq!(Game::try_from(vec![vec![1, 0, 0], vec![1, 1, 1]]).unwrap().solve(), 1);
    let refused = |rows: Vec<Vec<i32>>| Game::try_from(rows).unwrap_err().to_string();
    assert!(refused(vec![vec![0, 0], vec![0, -1]]).contains("row 2, column 2"));
    assert!(refused(vec![vec![0, 0], vec![0]]).contains("row 2"));
}
