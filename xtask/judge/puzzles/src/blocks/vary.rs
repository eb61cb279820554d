//! Changes to a board that keep most of its blocks in each other's way.

use block_game::Game;
use grid::{Board, Pos, Symmetry};
use rand::RngExt;

use super::generate::{place, scatter};
use crate::judged::Rng;
use crate::stretch::nested;

pub fn varied(original: &Game, rng: &mut Rng) -> Option<Game> {
    let (side, margin) = (original.board().height(), rng.random_range(1..=4));
    let mut board = Board::filled(side + margin, side + margin, 0);
    match rng.random_range(0..4) {
        0 => board = original.board().transformed(Symmetry::FlipLeftRight),
        // Stretched: the blocks from one row on move down, and so stay under the same others.
        1 => {
            let from = rng.random_range(0..side);
            for block in original.blocks() {
                let down = if block.cells()[0].row >= from { margin } else { 0 };
                place(&mut board, block.cells(), Pos::new(down, 0), block.id());
            }
        }
        change => {
            let corner = Pos::new(rng.random_range(0..=margin), rng.random_range(0..=margin));
            board = nested(board, original.board(), corner);
            if change == 2 {
                scatter(rng, &mut board, 0.85, 0.3);
            }
        }
    }
    Game::new(board).ok()
}
