//! A search whose four directions share one board, so that each starts from what the last one left.
//!
//! Unlike the other mistakes, this one depends on the order in which directions are tried.

use grid::Direction;
use itertools::Itertools;
use slide2048::Game;

use super::mistakes::MOST_CELLS_VISITED;

/// The 24 orders of the directions, each with a board that is copied for the next depth and without.
pub const FORMS: usize = 2 * 24;

pub fn play(game: &Game, moves: usize, form: usize) -> Option<String> {
    let mut board = game.board().cells().to_vec();
    (4_usize.pow(moves as u32) * board.len() <= MOST_CELLS_VISITED / 40).then_some(())?;
    let order = Direction::ALL.into_iter().permutations(4).nth(form / 2)?;
    Some(
        Search { order, copies_for_next_depth: form % 2 == 1 }
            .largest(&mut board, moves)
            .to_string(),
    )
}

struct Search {
    order: Vec<Direction>,
    copies_for_next_depth: bool,
}

impl Search {
    fn largest(&self, board: &mut [u64], moves: usize) -> u64 {
        let mut best = board.iter().copied().max().unwrap_or(0);
        for &direction in self.order.iter().filter(|_| moves > 0) {
            slide(board, direction);
            best = best.max(match self.copies_for_next_depth {
                true => self.largest(&mut board.to_vec(), moves - 1),
                false => self.largest(board, moves - 1),
            });
        }
        best
    }
}

/// A move in place, since this runs a thousand times for each prediction.
fn slide(board: &mut [u64], direction: Direction) {
    let side = board.len().isqrt();
    for line in 0..side {
        let index = |distance| super::mistakes::index(side, direction, line, distance);
        let (mut filled, mut may_merge) = (0, false);
        for distance in 0..side {
            match std::mem::take(&mut board[index(distance)]) {
                0 => {}
                tile if may_merge && board[index(filled - 1)] == tile => {
                    board[index(filled - 1)] *= 2;
                    may_merge = false;
                }
                tile => {
                    board[index(filled)] = tile;
                    (filled, may_merge) = (filled + 1, true);
                }
            }
        }
    }
}
