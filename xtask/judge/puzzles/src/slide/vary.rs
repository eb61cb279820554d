//! Changes to a board that keep its pattern of tiles.

use grid::{Board, Pos, Symmetry};
use rand::RngExt;
use slide2048::Game;

use super::TILES;
use super::generate::tiles;
use crate::judged::Rng;
use crate::stretch::{nested, repeated_lines, stretched};

pub fn varied(original: &Game, rng: &mut Rng) -> Option<Game> {
    let (board, side) = (original.board(), original.board().height());
    let changed = match rng.random_range(0..5) {
        0 => board.transformed(Symmetry::ALL[rng.random_range(1..Symmetry::ALL.len())]),
        1 => {
            let factor = TILES.end() / original.largest().max(1);
            board.map(|tile| tile * factor)
        }
        // Thickened, so that tiles meet in threes and fours.
        2 => {
            let lines = repeated_lines(rng, side, |_| true);
            stretched(board, &lines, &lines)
        }
        // Spread out, so that they meet across gaps.
        3 => {
            let lines = repeated_lines(rng, side, |_| true);
            let is_copy = |line: usize| line > 0 && lines[line - 1] == lines[line];
            let thick = stretched(board, &lines, &lines);
            let cell = |pos: Pos| if is_copy(pos.row) || is_copy(pos.col) { 0 } else { thick[pos] };
            Board::from_fn(lines.len(), lines.len(), cell)
        }
        _ => {
            let (margin, fullness) = (rng.random_range(1..=3), rng.random_range(0.0..0.6));
            let corner = Pos::new(rng.random_range(0..=margin), rng.random_range(0..=margin));
            nested(tiles(rng, side + margin, 1..=4, fullness), board, corner)
        }
    };
    Game::new(changed).ok()
}
