//! A quick look for a good tile, which proves nothing.
//!
//! It follows only the most promising boards of each layer. What it finds raises the target of
//! the full search, and is what a short time limit gets to report.

use super::breadth::{Node, next_layer};
use super::kernel::Kernel;
use super::monitor::Monitor;
use super::seen::Seen;
use super::tiles::Tiles;

/// How many boards of each layer are followed.
const WIDTH: usize = 16;

/// With no more moves than this, the full search is about as quick.
const NOT_WORTH_IT: usize = 6;

pub(super) fn probe(root: &Tiles, moves: usize, kernel: Kernel, monitor: &Monitor<'_>) {
    if moves <= NOT_WORTH_IT {
        return;
    }
    let mut seen = Seen::new(8 << 20);
    let mut layer = vec![Node::root(root.clone())];
    for left in (1..=moves).rev() {
        layer = next_layer(&layer, left, kernel, monitor, &mut seen);
        layer.truncate(WIDTH);
    }
}
