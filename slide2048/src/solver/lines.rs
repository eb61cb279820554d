//! One large board in a [`Batch`], with a different row in each lane.
//!
//! A batch of 32 boards of side 256 takes 2 MiB, which is more than a core's cache, and a short
//! search has too few boards to fill its lanes. But the rows of one such board can fill them. The
//! board is cut into *bands* of as many rows as a vector has lanes, and each band is stored where a
//! batch has one row of its boards. So [`slide`](super::slide) moves it with no change.
//!
//! ```text
//!  the board, with 2 lanes      the batch
//!  a b c                        band 0:  [a d] [b e] [c f]
//!  d e f                        band 1:  [g .] [h .] [i .]
//!  g h i
//! ```

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::batch::Batch;
use super::outlook::{MAX_WEIGHTED_MOVES, weights};
use super::slide::{Merger, nonzero};
use super::tiles::{Rank, Tiles};

/// A board is transposed in squares of this side.
const SQUARE: usize = 16;

/// Room for one board with no side longer than `side`.
pub(super) fn empty<S: Simd>(simd: S, side: usize) -> Batch<S> {
    let bands = side.div_ceil(Batch::<S>::CAPACITY);
    Batch::with_rows(simd, bands, bands * Batch::<S>::CAPACITY)
}

/// Puts `tiles`, which must fit, in place of the board in `lines`.
pub(super) fn load<S: Simd>(tiles: &Tiles, lines: &mut Batch<S>) {
    let lanes = Batch::<S>::CAPACITY;
    lines.cells.fill(S::u8s::splat(lines.simd, 0));
    for (row, ranks) in tiles.0.cells().chunks(tiles.0.width()).enumerate() {
        for (cell, &rank) in lines.cells[row / lanes * lines.side..].iter_mut().zip(ranks) {
            cell.as_mut_slice()[row % lanes] = rank;
        }
    }
    lines.lengths = vec![tiles.0.width(); tiles.0.height().div_ceil(lanes)];
}

/// Writes the board of `from` into `to`, with its columns as rows.
pub(super) fn transpose<S: Simd>(from: &Batch<S>, to: &mut Batch<S>) {
    let (simd, lanes) = (from.simd, Batch::<S>::CAPACITY);
    let width = from.lengths.iter().copied().max().unwrap_or(0);
    to.lengths.clear();
    simd.vectorize(
        #[inline(always)]
        || {
            let zero = u8x16::splat(simd, 0);
            for (first_col, out) in (0..width).step_by(lanes).zip(to.cells.chunks_mut(to.side)) {
                // These columns end with the last band that reaches them.
                let bands =
                    from.lengths.iter().rposition(|&it| it > first_col).map_or(0, |it| it + 1);
                for (band, out) in from.rows().take(bands).zip(out.chunks_mut(lanes)) {
                    for (first_lane, out) in (0..).step_by(SQUARE).zip(out.chunks_mut(SQUARE)) {
                        for offset in (0..lanes).step_by(SQUARE) {
                            let mut square = [zero; SQUARE];
                            let columns = band.get(first_col + offset..).unwrap_or_default();
                            for (column, cell) in square.iter_mut().zip(columns) {
                                *column = u8x16::from_slice(
                                    simd,
                                    &cell.as_slice()[first_lane..][..SQUARE],
                                );
                            }
                            let square = transposed(square);
                            for (cell, row) in out.iter_mut().zip(&square) {
                                cell.as_mut_slice()[offset..][..SQUARE]
                                    .copy_from_slice(row.as_slice());
                            }
                        }
                    }
                }
                let used = out[..bands * lanes].iter().rposition(|&cell| nonzero(simd, cell) != 0);
                to.lengths.push(used.map_or(0, |last| last + 1));
            }
        },
    );
}

/// A perfect shuffle rotates the bits of each byte's index by one, so four swap its row and column.
#[inline(always)]
fn transposed<S: Simd>(mut square: [u8x16<S>; SQUARE]) -> [u8x16<S>; SQUARE] {
    for _ in 0..SQUARE.ilog2() {
        let before = square;
        for row in 0..SQUARE / 2 {
            let (upper, lower) = (before[row], before[row + SQUARE / 2]);
            [square[2 * row], square[2 * row + 1]] = [upper.zip_low(lower), upper.zip_high(lower)];
        }
    }
    square
}

/// What a move along the rows would do, toward either end: both merge the same values.
#[derive(Clone, Copy)]
pub(super) struct Survey {
    pub merges: bool,
    pub makes_target: bool,
    /// Whether the tiles would still be large enough, which is pruning rule 4.
    pub may_win: bool,
    /// The sum that rule 4 looks at. A move with a larger one is more promising.
    pub weight: usize,
}

impl Survey {
    /// `left` more moves may follow this one. No tile may be as large as `target`. The weights are
    /// those of [`Outlook::of`](super::outlook::Outlook::of).
    pub fn of<S: Simd>(lines: &Batch<S>, target: Rank, left: usize) -> Self {
        let simd = lines.simd;
        let weighted_moves = left.min(MAX_WEIGHTED_MOVES).min(usize::from(target.0) - 1);
        simd.vectorize(
            #[inline(always)]
            || {
                let zero = S::u8s::splat(simd, 0);
                let too_small = S::u8s::splat(simd, target.0 - weighted_moves as u8 - 1);
                let (weights, mut largest, mut merged, mut weight) = (weights(simd), zero, zero, 0);
                for band in lines.rows() {
                    // A lane that saturates is above the target's weight in any case.
                    let (mut merger, mut sums) = (Merger::new(simd), zero);
                    for &tile in band {
                        merged |= tile.simd_eq(merger.held).select(tile, zero);
                        let settled = merger.feed(tile);
                        largest = largest.max(settled);
                        sums = sums.saturating_add(
                            weights.swizzle_dyn_within_blocks(settled.saturating_sub(too_small)),
                        );
                    }
                    sums = sums.saturating_add(
                        weights.swizzle_dyn_within_blocks(merger.held.saturating_sub(too_small)),
                    );
                    weight += sums.as_slice().iter().map(|&sum| usize::from(sum)).sum::<usize>();
                }
                // With more moves than are weighted, smaller tiles could count too, so nothing is pruned.
                let may_win = left > weighted_moves || weight >= 1 << left;
                let makes_target = largest.simd_eq(target.0).to_bitmask() != 0;
                Self { merges: nonzero(simd, merged) != 0, makes_target, may_win, weight }
            },
        )
    }
}
