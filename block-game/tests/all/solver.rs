//! The fast solver and the fast check of shapes, against plain ones.

use crate::boards::games;
use block_game::grid::{Board, Connectivity, Pos};
use block_game::{Error, Game, reference};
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
        let mut built = block_game::Game::new(game.board().map(|_| 0))?;
        for block in game.blocks() {
            let corner = block_game::grid::Rect::around(block.cells()).unwrap().top_left();
            prop_assert!(built.place(block.shape(), corner, 0).is_err());
            prop_assert_eq!(built.place(block.shape(), corner, block.id())?, block);
            prop_assert!(built.place(block.shape(), corner, u32::MAX).is_err());
        }
        prop_assert_eq!(&built, &game);
        let removed = std::iter::from_fn(|| built.remove(built.removable()?.cells()[0]).ok()).count();
        prop_assert_eq!(removed, block_game::reference::solve(&game));
    }
}
