//! The parts of a sequence that are worth trying to take out.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::{Itertools, chain};

/// A long sequence is cut into no more than this many pieces. Finer cuts wait until it is shorter.
const MOST_PIECES: usize = 32;

/// Parts of `0..len`, the longest first: all of it, its halves, their halves and so on. Parts that leave
/// just its two ends are among them too, since the border of a grid must often stay.
pub fn spans(len: usize) -> Vec<Range<usize>> {
    let sizes = std::iter::successors(Some(len), |&size| (size > 1).then(|| size.div_ceil(2)))
        .filter(|&size| size > 0);
    let cuts = sizes.flat_map(|size| {
        let count = if len.div_ceil(size) <= MOST_PIECES { MOST_PIECES } else { 0 };
        let pieces = (0..len).step_by(size).take(count);
        // The pieces next to the ends are always tried, which finds the least length at which a bug shows.
        let starts = chain!([len - size, 1, (len - size).saturating_sub(1)], pieces);
        starts.map(move |start| start..len.min(start + size))
    });
    let inside = (len > 2).then(|| 1..len - 1);
    chain!(cuts, inside)
        .filter(|span| !span.is_empty())
        .unique()
        .sorted_by_key(|span| Reverse(span.len()))
        .collect()
}
