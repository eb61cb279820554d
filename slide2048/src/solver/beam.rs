//! Beam searches: they find a good tile quickly, but seldom prove it the best.
//!
//! A beam follows only the most promising boards of each layer. Its result raises the target of the
//! full search, and is the answer reported if a time limit stops that search. With many moves the
//! full search would never end, but some beam usually reaches the ceiling that the tiles' sum sets.

use super::layer::{LAYER_BUDGET_BYTES, MOST_CHILDREN, Node, next_layer};
use super::monitor::Monitor;
use super::seen::Seen;

/// The width of the first beam.
const FIRST_WIDTH: usize = 8;

/// Each beam is this many times as wide as the last.
const WIDENING: usize = 4;

/// A full search visits at least about `2^moves` boards, each much faster than a beam does. So a beam
/// is only worth making if it is this many times narrower than that number.
const NARROWER_THAN_FULL_SEARCH: usize = 256;

/// A beam that has dropped boards is given up after this many moves that improve on nothing. So
/// one that fails costs no more with a thousand moves than with a hundred.
const PATIENCE_MOVES: usize = 24;

/// Searches with ever wider beams, while they cost far less than the full search would.
/// True if one dropped no board, so that it was a full search.
pub(super) fn search(roots: &[Node], moves: usize, monitor: &Monitor<'_>) -> bool {
    let worthwhile = 2_usize.saturating_pow(moves as u32) / NARROWER_THAN_FULL_SEARCH;
    let affordable =
        (LAYER_BUDGET_BYTES / (MOST_CHILDREN * (roots[0].bytes() + moves))).max(FIRST_WIDTH);
    let widths = std::iter::successors(Some(FIRST_WIDTH), |width| Some(WIDENING * width));
    widths.take_while(|&width| width <= worthwhile.min(affordable)).any(|width| {
        let mut seen = Seen::new(LAYER_BUDGET_BYTES);
        let (mut layer, mut is_full) = (roots.to_vec(), true);
        let (mut best, mut improved_at) = (0.0, moves);
        for left in (1..=moves).rev() {
            layer = next_layer(&layer, left, monitor, &mut seen);
            is_full &= layer.len() <= width;
            layer.truncate(width);
            match layer.first() {
                Some(node) if node.score > best => (best, improved_at) = (node.score, left),
                Some(_) if is_full || improved_at - left < PATIENCE_MOVES => {}
                _ => break,
            }
        }
        is_full || monitor.target().is_none()
    })
}
