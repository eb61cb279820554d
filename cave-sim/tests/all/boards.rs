//! Random caves.

use std::ops::Range;

use cave_sim::grid::Board;
use cave_sim::{Cave, Cell, Game};
use proptest::prelude::*;

/// Caves from sparse to nearly solid, in which anything may float.
pub fn games(rows: Range<usize>, cols: Range<usize>) -> impl Strategy<Value = Game> {
    (rows, cols, 0.3..0.9).prop_flat_map(|(rows, cols, fullness)| {
        let cell = prop::bool::weighted(fullness).prop_map(Cell::from);
        let heights = prop::collection::vec(1..=rows, 0..2 * (rows + cols));
        (prop::collection::vec(cell, rows * cols), heights).prop_map(move |(cells, heights)| {
            let cave = Cave::new(Board::from_cells(rows, cols, cells).unwrap()).unwrap();
            Game::new(cave, heights).unwrap()
        })
    })
}
