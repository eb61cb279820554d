//! The first moves, made a layer at a time.
//!
//! In a breadth-first search, the first visit to a board is the one with the most moves left, so
//! each board is expanded only once. A small board therefore runs out of new positions long before
//! a thousand moves. Layers take memory, though, so a large search continues depth first from the
//! last layer.

use super::ending;
use super::layer::{LAYER_BUDGET_BYTES, MOST_CHILDREN, Node, next_layer};
use super::monitor::Monitor;
use super::seen::Seen;

/// Enough boards for threads to share out evenly.
const MIN_FRONTIER_BOARDS: usize = 256;

/// With no more moves left than this, few boards come up twice, and depth first is faster.
const SHALLOW_MOVES: usize = 12;

/// The boards from which the search must go on, best first, and how many moves they have left.
pub(super) fn expand(roots: Vec<Node>, moves: usize, monitor: &Monitor<'_>) -> (Vec<Node>, usize) {
    let mut seen = Seen::new(LAYER_BUDGET_BYTES);
    let (mut layer, mut left) = (roots, moves);
    while left > ending::MAX_MOVES
        && !layer.is_empty()
        && MOST_CHILDREN * layer.iter().map(Node::bytes).sum::<usize>() <= LAYER_BUDGET_BYTES
        && (left > SHALLOW_MOVES || layer.len() < MIN_FRONTIER_BOARDS)
    {
        layer = next_layer(&layer, left, monitor, &mut seen);
        left -= 1;
    }
    (layer, left)
}
