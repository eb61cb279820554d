//! The plain method, which every faster one is tested against.
//!
//! Find the blocks by flood fill, and suppose that all can go. A block with a gap in a closed
//! part of a column stays after all, and closes its own columns from its cells down. Repeat until
//! no more are found to stay.
//!
//! ```text
//! . 2 2 2      Block 2 has gaps under its own cells, so it stays and closes
//! 1 : : 2      three columns (:). The gaps of block 1 are in two of them,
//! 1 1 1 :      so that stays too.
//! ```
//!
//! What is left can go, from the top down: a block that is in another's way is the higher one.
//! Each round looks at every block, and a chain may take a round for each.

use grid::{Component, Connectivity, Pos};
use itertools::Itertools;

use crate::Game;

/// How many blocks can be removed in `game`.
#[must_use]
pub fn solve(game: &Game) -> usize {
    let board = game.board();
    let blocks = board.components(Connectivity::Four, |a, b| *a != 0 && a == b);
    let mut hopeful = blocks.iter().collect_vec();
    // For each column, the first row that nothing dropped can reach.
    let mut closed_from = vec![board.height(); board.width()];
    loop {
        let (free, staying): (Vec<_>, Vec<_>) = hopeful.into_iter().partition(|&block| {
            gaps(block).all(|gap| gap.row < closed_from[gap.col] && !is_under(block, gap))
        });
        if staying.is_empty() {
            return free.len();
        }
        for cell in staying.into_iter().flat_map(Component::cells) {
            closed_from[cell.col] = closed_from[cell.col].min(cell.row);
        }
        hopeful = free;
    }
}

fn gaps(block: Component<'_>) -> impl Iterator<Item = Pos> {
    block.bounds().positions().filter(move |&pos| !block.contains(pos))
}

fn is_under(block: Component<'_>, gap: Pos) -> bool {
    block.cells().any(|cell| cell.col == gap.col && cell.row < gap.row)
}
