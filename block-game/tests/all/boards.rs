//! Random boards of blocks.

use std::ops::Range;

use block_game::Game;
use block_game::grid::{Board, Pos, Symmetry};
use proptest::prelude::*;

/// Blocks placed at random wherever they fit. Half are of the shapes that can go.
pub fn games(heights: Range<usize>, widths: Range<usize>) -> impl Strategy<Value = Game> {
    (heights, widths).prop_flat_map(|(height, width)| {
        let placement = (0..height, 0..width, 0..3_usize, 0..12_usize);
        prop::collection::vec(placement, 0..=height * width).prop_map(move |placements| {
            let mut board = Board::filled(height, width, 0);
            for (id, (row, col, stem, turn)) in (1..).zip(placements) {
                let flat = Board::from_fn(2, 3, |pos| pos.row == 1 || pos.col == stem);
                let shape = flat.transformed(Symmetry::ALL.get(turn).copied().unwrap_or_default());
                let cells = shape.positions().filter(|&pos| shape[pos]);
                let cells: Vec<_> =
                    cells.map(|pos| Pos::new(row + pos.row, col + pos.col)).collect();
                if cells.iter().all(|&pos| board.get(pos) == Some(&0)) {
                    cells.into_iter().for_each(|pos| board[pos] = id);
                }
            }
            Game::new(board).unwrap()
        })
    })
}
