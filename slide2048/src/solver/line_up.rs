//! Whether the last two tiles can meet: pruning rule 5.
//!
//! The last move must merge two *halves*, tiles of half the target. So the move before it must leave
//! two in one row or in one column. Where they end up is much cheaper to find than the whole slide.
//!
//! One pass serves both ends, because a slide to the back gives a line the same length as a slide to
//! the front, and nearly the same order. Only the tile left over from an odd run of equal tiles
//! changes sides. So a half has the same index in its line, or the next one if it was made from an
//! odd run of *quarters*, which leaves a quarter in that line.

use fearless_simd::prelude::*;

use super::batch::{Batch, Lanes, each};
use super::path::Axis;
use super::slide::{Merger, nonzero, plus_one};
use super::tiles::Rank;

/// The boards on which a move on `axis`, and then one more, may make `target`.
pub(super) fn may_line_up<S: Simd>(batch: &Batch<S>, axis: Axis, target: Rank) -> Lanes {
    let simd = batch.simd;
    let width = batch.lengths.iter().copied().max().unwrap_or(0);
    simd.vectorize(
        #[inline(always)]
        || {
            let zero = S::u8s::splat(simd, 0);
            let (mut earlier, mut halves, mut meet) =
                (Line::new(simd, target), zero, zero.simd_ne(zero));
            for index in 0..if axis == Axis::Same { batch.lengths.len() } else { width } {
                let (mut line, mut merger) = (Line::new(simd, target), Merger::new(simd));
                if axis == Axis::Same {
                    for &tile in &batch.cells[index * batch.side..][..batch.lengths[index]] {
                        line.push(merger.feed(tile));
                    }
                } else {
                    for row in batch.rows() {
                        line.push(merger.feed(*row.get(index).unwrap_or(&zero)));
                    }
                }
                line.push(merger.held);
                meet |= line.halves.simd_gt(1) | line.may_be_level_with(&earlier);
                earlier = line.or(earlier);
                halves = halves.saturating_add(line.halves);
            }
            // Only neighbouring lines with a half were compared, so three halves may have a pair too.
            (meet | halves.simd_gt(2)).to_bitmask()
        },
    )
}

/// The same for one board whose [rows are in the lanes](super::lines), and a move along those rows.
pub(super) fn rows_may_line_up<S: Simd>(lines: &Batch<S>, target: Rank) -> bool {
    let simd = lines.simd;
    simd.vectorize(
        #[inline(always)]
        || {
            let mut first: Option<Line<S>> = None;
            let mut rows_with_a_half = 0;
            for band in lines.rows() {
                let (mut line, mut merger) = (Line::new(simd, target), Merger::new(simd));
                for &tile in band {
                    line.push(merger.feed(tile));
                }
                line.push(merger.held);
                if line.halves.simd_gt(1).to_bitmask() != 0 {
                    return true;
                }
                for lane in each(nonzero(simd, line.halves)) {
                    let row = line.lane(simd, lane);
                    rows_with_a_half += 1;
                    // Only the first two such rows are compared, so three may have a pair too.
                    if rows_with_a_half > 2
                        || first.is_some_and(|it| row.may_be_level_with(&it).to_bitmask() != 0)
                    {
                        return true;
                    }
                    first = Some(row);
                }
            }
            false
        },
    )
}

/// What matters of one line, after a move toward its front.
#[derive(Clone, Copy)]
struct Line<S: Simd> {
    quarter: S::u8s,
    /// The number of halves. The target counts as two.
    halves: S::u8s,
    /// The index of the last half, and the number of tiles. Both wrap at 256, which can only make
    /// two halves seem level.
    place: S::u8s,
    length: S::u8s,
    has_quarter: S::mask8s,
}

impl<S: Simd> Line<S> {
    #[inline(always)]
    fn new(simd: S, target: Rank) -> Self {
        let (zero, quarter) =
            (S::u8s::splat(simd, 0), S::u8s::splat(simd, target.0.saturating_sub(2)));
        Self { quarter, halves: zero, place: zero, length: zero, has_quarter: zero.simd_ne(zero) }
    }

    #[inline(always)]
    fn push(&mut self, tile: S::u8s) {
        let halves = tile.saturating_sub(self.quarter);
        self.halves = self.halves.saturating_add(halves);
        self.place = halves.simd_eq(1).select(self.length, self.place);
        self.length = plus_one::<S>(self.length, tile.simd_ne(0));
        self.has_quarter |= tile.simd_eq(self.quarter);
    }

    /// Where both lines have a half, at the same distance from either end.
    #[inline(always)]
    fn may_be_level_with(&self, other: &Self) -> S::mask8s {
        let lead = (self.length - self.place) - (other.length - other.place);
        let from_back = lead.simd_eq(0)
            | (lead.simd_eq(1) & self.has_quarter)
            | (lead.simd_eq(u8::MAX) & other.has_quarter);
        self.halves.min(other.halves).simd_ne(0) & (self.place.simd_eq(other.place) | from_back)
    }

    /// The line that is in one `lane` of this, in every lane.
    #[inline(always)]
    fn lane(&self, simd: S, lane: usize) -> Self {
        let splat = |vector: S::u8s| S::u8s::splat(simd, vector.as_slice()[lane]);
        let has_quarter = S::u8s::splat(simd, (self.has_quarter.to_bitmask() >> lane & 1) as u8);
        Self {
            quarter: self.quarter,
            halves: splat(self.halves),
            place: splat(self.place),
            length: splat(self.length),
            has_quarter: has_quarter.simd_ne(0),
        }
    }

    /// This line where it has a half, and elsewhere `other`.
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        let has_half = self.halves.simd_ne(0);
        Self {
            quarter: self.quarter,
            halves: has_half.select(self.halves, other.halves),
            place: has_half.select(self.place, other.place),
            length: has_half.select(self.length, other.length),
            has_quarter: has_half.select(self.has_quarter, other.has_quarter),
        }
    }
}
