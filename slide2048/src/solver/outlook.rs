//! Which boards of a batch are worth another move, and on which axis: pruning rules 1, 2 and 4.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::batch::{Batch, Lanes};
use super::path::{Axis, End};
use super::slide::{Effects, nonzero};
use super::tiles::Rank;

/// The most moves for which the target's weight, `2^moves`, fits in a byte.
pub(super) const MAX_WEIGHTED_MOVES: usize = 7;

/// A table of the weight of a tile, by how many sizes it is above those that are too small to count.
#[inline(always)]
pub(super) fn weights<S: Simd>(simd: S) -> S::u8s {
    let weights = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
    S::u8s::block_splat(u8x16::from_slice(simd, &weights))
}

/// What the next move could do on each board, whose rows are packed toward column 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    pub target: Rank,
    pub has_target: Lanes,
    /// Where a move along the rows would merge tiles.
    pub merges: Lanes,
    /// For each [`Axis`], where the tiles would still be large enough after a move on it.
    pub may_win: [Lanes; 2],
}

impl Outlook {
    /// `left` more moves may follow the next one. No tile may be above `target`.
    ///
    /// This is the bound of rule 4, computed in bytes. The smallest tile that can become part of the
    /// target in `left` moves has weight 1, the next size 2, and so on. After the next move, the weights
    /// must add up to the target's own, `2^left`. A merge keeps the sum, unless it is of two tiles that
    /// are one size too small to have a weight: that adds 1. So we count such neighbours. Three in
    /// a row count as two merges, which can only keep a board that could have been dropped.
    pub fn of<S: Simd>(batch: &Batch<S>, target: Rank, left: usize) -> Self {
        let simd = batch.simd;
        // Once every tile has a weight, their sum is that of the whole board, which is enough.
        let is_bounded = left <= MAX_WEIGHTED_MOVES && left + 1 < usize::from(target.0);
        let left = if is_bounded { left as u8 } else { 0 };
        simd.vectorize(
            #[inline(always)]
            || {
                let splat = |byte| S::u8s::splat(simd, byte);
                let (zero, one, too_small) = (splat(0), splat(1), splat(target.0 - left - 1));
                let weights = weights(simd);
                let [mut largest, mut merges, mut weight, mut in_rows, mut in_columns] = [zero; 5];
                // For each column, 1 if its last tile so far is just too small.
                let mut above = vec![zero; batch.side];
                for row in batch.rows() {
                    let (mut before, mut was_small) = (zero, zero);
                    for (&tile, above) in row.iter().zip(&mut above) {
                        let is_small = tile.simd_eq(too_small).select(one, zero);
                        largest = largest.max(tile);
                        merges |= tile.simd_eq(before).select(tile, zero);
                        weight = weight.saturating_add(
                            weights.swizzle_dyn_within_blocks(tile.saturating_sub(too_small)),
                        );
                        in_rows = in_rows.saturating_add(is_small & was_small);
                        in_columns = in_columns.saturating_add(is_small & *above);
                        *above = tile.simd_eq(zero).select(*above, zero) | is_small;
                        (before, was_small) = (tile, is_small);
                    }
                }
                let needed = splat(u8::from(is_bounded) << left);
                Self {
                    target,
                    has_target: largest.simd_eq(splat(target.0)).to_bitmask(),
                    merges: nonzero(simd, merges),
                    may_win: [
                        weight.saturating_add(in_rows).simd_ge(needed).to_bitmask(),
                        weight.saturating_add(in_columns).simd_ge(needed).to_bitmask(),
                    ],
                }
            },
        )
    }

    /// The boards to go on from, for each axis, if they came of a move toward `end` with these `effects`.
    ///
    /// What a move gives depends only on the order of the tiles in each row. So a second move on the
    /// same axis is skipped in these cases, which are rule 2:
    ///
    /// - The first merged nothing. It kept the order, so the second move could be made at once.
    /// - The first was to the back, and no three equal tiles met. The front leaves the same order.
    /// - No three met, and the second merges nothing. It gives one of the first's two boards.
    pub fn branches(self, effects: Effects, end: End) -> [(Axis, Lanes); 2] {
        let Effects { changed, merged, had_three } = effects;
        let (is_new, may_repeat) = match end {
            End::Front => (changed, merged & (self.merges | had_three)),
            End::Back => (Lanes::MAX, had_three),
        };
        [(Axis::Other, self.may_win[1] & is_new), (Axis::Same, self.may_win[0] & may_repeat)]
    }
}
