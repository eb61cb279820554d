//! Small boards that take many passes to clear.
//!
//! In a relay each block waits for the one before it. A program that scans the board needs one more
//! pass whenever it meets a block before the one that it waits for:
//!
//! ```text
//! 1 2 . .      Block 1 comes first in reading order, but block 2 is in its gaps.
//! 1 2 2 2
//! 1 1 . .
//! ```
//!
//! A block's bottom row is below that of the one it waits for, so a side of N holds N - 1 at most.

use block_game::Game;
use grid::{Board, Pos};
use itertools::{Itertools, iproduct};
use rand::seq::SliceRandom;

use super::generate::{game, place, shapes};
use crate::judged::Rng;

/// Where a scan meets a block, given its cells in reading order.
pub type Order = fn(&[Pos; 4]) -> (usize, usize);

/// Row by row, by a block's first cell or by the corner of its rectangle; and column by column.
pub const ORDERS: [Order; 3] = [
    |cells| (cells[0].row, cells[0].col),
    |cells| (cells[0].row, left(cells)),
    |cells| (left(cells), cells[0].row),
];

fn left(cells: &[Pos; 4]) -> usize {
    cells.iter().map(|cell| cell.col).min().unwrap_or(0)
}

/// Of some relays, the one that takes most passes in this `order`. Ids fall along it, so that a scan
/// by id takes a pass for each block.
pub fn relay(rng: &mut Rng, side: usize, order: Order) -> Game {
    let tries = (0..=2000 / (side * side)).map(|_| greedy(rng, side, order));
    game(tries.max_by_key(|&(passes, _)| passes).expect("there are tries").1)
}

/// A relay from the top down, and how many extra passes it takes.
fn greedy(rng: &mut Rng, side: usize, order: Order) -> (usize, Board<u32>) {
    let (mut board, mut passes, mut last) = (Board::filled(side, side, 0), 0, None::<[Pos; 4]>);
    let open_shapes = &shapes()[..5];
    for bottom in 1..side {
        let places = iproduct!(open_shapes, 0..side).filter_map(|(shape, col)| {
            let row = bottom.checked_sub(shape[3].row)?;
            Some(shape.map(|cell| Pos::new(row + cell.row, col + cell.col)))
        });
        let mut places = places.collect_vec();
        places.shuffle(rng);
        let is_met_first = |cells: &[Pos; 4]| last.is_some_and(|last| order(cells) < order(&last));
        places.sort_by_key(|cells| !is_met_first(cells));
        let next = places.into_iter().find_map(|cells| {
            let mut with = board.clone();
            place(&mut with, cells, Pos::new(0, 0), (side - bottom) as u32).then_some(())?;
            let with = game(with);
            let gaps = with.block_at(cells[0])?.gaps();
            let covers = |cell: &Pos| gaps.iter().any(|gap| gap.col == cell.col);
            let waits = last.is_none_or(|last| last.iter().any(covers));
            (waits && with.solve() == bottom).then_some((cells, with))
        });
        let Some((cells, with)) = next else { break };
        passes += usize::from(is_met_first(&cells));
        (board, last) = (with.board().clone(), Some(cells));
    }
    (passes, board)
}
