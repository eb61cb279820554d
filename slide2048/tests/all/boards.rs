//! Boards for tests.

use std::ops::Range;

use proptest::prelude::*;
use slide2048::Game;
use slide2048::grid::Board;

/// The game with these rows, which are separated by `/`.
pub fn game(rows: &str) -> Game {
    let rows = rows.split('/').map(|row| row.split(' ').map(|tile| tile.parse().unwrap()));
    Game::new(Board::from_rows(rows).unwrap()).unwrap()
}

/// Boards from nearly empty to full, with from one to ten kinds of tile.
pub fn games(sides: Range<usize>) -> impl Strategy<Value = Game> {
    (sides, 1..=10_u32, 0.05..1.2_f64).prop_flat_map(|(side, kinds, fullness)| {
        let is_tile = prop::bool::weighted(fullness.min(1.0));
        let cell = (is_tile, 0..kinds).prop_map(|(is_tile, power)| u64::from(is_tile) << power);
        prop::collection::vec(cell, side * side).prop_map(move |cells| {
            Game::new(Board::from_cells(side, side, cells).unwrap()).unwrap()
        })
    })
}
