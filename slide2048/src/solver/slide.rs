//! One move on every board of a batch, with no branch.
//!
//! It has two parts. First, [`Merger`] goes along a row. It holds back the latest tile, and outputs
//! it when the next tile arrives: doubled if the two are equal. That leaves the right tiles in the
//! right order, with holes between. Then each tile must shift by the number of holes before it. It
//! does so in steps of 1, 2, 4, 8 and so on, one for each binary digit of that number:
//!
//! ```text
//! row            2 . 2 8 .
//! merged         . 4 . . 8
//! holes before   0 1 1 2 3
//! shift by 1     4 . . 8 .
//! shift by 2     4 8 . . .
//! ```
//!
//! All that a kernel calls must be inlined, or it would be compiled without the CPU's features.

use fearless_simd::prelude::*;

use super::batch::{Batch, LENGTH_STEP, Lanes};
use super::path::End;

/// Rows up to this length, the side of the judges' largest board, have their loops unrolled.
const LONGEST_UNROLLED: usize = 20;

/// What a move toward the front does on each board. One toward the back merges the same values.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effects {
    pub changed: Lanes,
    pub merged: Lanes,
    /// Where three equal tiles met. Elsewhere, both ends leave a row's tiles in the same order.
    pub had_three: Lanes,
}

/// Merges the tiles of a row, as its cells are fed to it.
pub(super) struct Merger<S: Simd> {
    /// The last tile, for as long as it may still merge.
    pub held: S::u8s,
    zero: S::u8s,
}

impl<S: Simd> Merger<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { held: S::u8s::splat(simd, 0), zero: S::u8s::splat(simd, 0) }
    }

    /// Takes the next cell. Returns the tile that can no longer merge, or 0.
    #[inline(always)]
    pub fn feed(&mut self, tile: S::u8s) -> S::u8s {
        let Self { held, zero } = *self;
        let (is_hole, is_match) = (tile.simd_eq(zero), tile.simd_eq(held));
        self.held = is_hole.select(held, zero) | is_match.select(zero, tile);
        is_hole.select(zero, plus_one::<S>(held, is_match))
    }
}

/// Adds one in the lanes of `mask`.
#[inline(always)]
pub(super) fn plus_one<S: Simd>(counts: S::u8s, mask: S::mask8s) -> S::u8s {
    mask.select(counts + 1, counts)
}

/// The lanes that are not 0.
#[inline(always)]
pub(super) fn nonzero<S: Simd>(simd: S, vector: S::u8s) -> Lanes {
    vector.simd_ne(S::u8s::splat(simd, 0)).to_bitmask()
}

/// Writes the boards of `from` into `to`, after a move toward `end`.
pub(super) fn slide<S: Simd>(from: &Batch<S>, end: End, to: &mut Batch<S>) {
    let simd = from.simd;
    simd.vectorize(
        #[inline(always)]
        || {
            let zero = S::u8s::splat(simd, 0);
            let mut holes = Vec::new();
            to.lengths.clear();
            let rows = from.cells.chunks(from.side).zip(to.cells.chunks_mut(to.side));
            for ((row, out), length) in rows.zip(&from.lengths) {
                // A length that is a constant has its loops unrolled, and its cells in registers.
                let length = length.next_multiple_of(LENGTH_STEP);
                match length {
                    0 => {}
                    4 => short_row::<S, 4>(simd, row, end, out),
                    8 => short_row::<S, 8>(simd, row, end, out),
                    12 => short_row::<S, 12>(simd, row, end, out),
                    16 => short_row::<S, 16>(simd, row, end, out),
                    LONGEST_UNROLLED => short_row::<S, LONGEST_UNROLLED>(simd, row, end, out),
                    _ => {
                        holes.resize(length, zero);
                        slide_row(simd, &row[..length], end, &mut out[..length], &mut holes);
                    }
                }
                let mut length = length;
                while length > 0 && nonzero(simd, out[length - 1]) == 0 {
                    length -= 1;
                }
                to.lengths.push(length);
            }
            to.len = from.len;
        },
    );
}

#[inline(always)]
fn short_row<S: Simd, const LENGTH: usize>(simd: S, row: &[S::u8s], end: End, out: &mut [S::u8s]) {
    let [mut tiles, mut holes] = [[S::u8s::splat(simd, 0); LENGTH]; 2];
    slide_row(simd, &row[..LENGTH], end, &mut tiles, &mut holes);
    out[..LENGTH].copy_from_slice(&tiles);
}

/// Slides `row` into `tiles`. `holes` is scratch space. All three are equally long.
#[inline(always)]
fn slide_row<S: Simd>(
    simd: S,
    row: &[S::u8s],
    end: End,
    tiles: &mut [S::u8s],
    holes: &mut [S::u8s],
) {
    let (zero, last) = (S::u8s::splat(simd, 0), row.len() - 1);
    let (mut merger, mut holes_so_far) = (Merger::new(simd), zero);
    // Nothing is held yet, so the first cell outputs no tile.
    merger.feed(row[if end == End::Front { 0 } else { last }]);
    if end == End::Front {
        for index in 0..last {
            tiles[index] = merger.feed(row[index + 1]);
        }
    } else {
        for index in 0..last {
            tiles[index] = merger.feed(row[last - 1 - index]);
        }
    }
    tiles[last] = merger.held;
    // The binary digits that any tile has in its number of holes.
    let mut digits = zero;
    for index in 0..row.len() {
        let is_hole = tiles[index].simd_eq(zero);
        holes[index] = holes_so_far;
        digits |= is_hole.select(zero, holes_so_far);
        holes_so_far = plus_one::<S>(holes_so_far, is_hole);
    }
    shift(simd, 1, tiles, holes);
    shift(simd, 2, tiles, holes);
    shift(simd, 4, tiles, holes);
    shift(simd, 8, tiles, holes);
    if tiles.len() <= LONGEST_UNROLLED {
        return shift(simd, 16, tiles, holes);
    }
    // In a long row the larger steps are costly, and often no tile needs them.
    for step in [16, 32, 64, 128] {
        if nonzero(simd, digits & step) != 0 {
            shift(simd, step, tiles, holes);
        }
    }
}

/// Shifts by `step` each tile that has that binary digit in its number of holes.
///
/// `holes` does not have to be shifted along with the tiles. A tile that began with `h` holes before
/// it has shifted by `h % step` so far. The count for the cell that it is in now is therefore between
/// `h - h % step` and `h`, and every number in that range has the same `step` bit as `h`.
#[inline(always)]
fn shift<S: Simd>(simd: S, step: u8, tiles: &mut [S::u8s], holes: &[S::u8s]) {
    let (zero, digit, step) =
        (S::u8s::splat(simd, 0), S::u8s::splat(simd, step), usize::from(step));
    let holes = &holes[..tiles.len()];
    for index in step..tiles.len() {
        let moving = (holes[index] & digit).simd_eq(zero).select(zero, tiles[index]);
        tiles[index - step] |= moving;
        tiles[index] ^= moving;
    }
}

/// The effects of a move, found without making it.
pub(super) fn effects<S: Simd>(batch: &Batch<S>) -> Effects {
    let simd = batch.simd;
    simd.vectorize(
        #[inline(always)]
        || {
            let zero = S::u8s::splat(simd, 0);
            let [mut after_hole, mut merged, mut third] = [zero; 3];
            for row in batch.rows() {
                // The last tile, and the same if it is equal to the one before.
                let (mut last, mut twin, mut was_hole) = (zero, zero, zero.simd_ne(zero));
                for &tile in row {
                    let is_hole = tile.simd_eq(zero);
                    let second = tile.simd_eq(last).select(tile, zero);
                    after_hole |= was_hole.select(tile, zero);
                    merged |= second;
                    third |= second & twin;
                    (last, twin) = (is_hole.select(last, tile), is_hole.select(twin, second));
                    was_hole = is_hole;
                }
            }
            let merged = nonzero(simd, merged);
            Effects {
                changed: merged | nonzero(simd, after_hole),
                merged,
                had_three: nonzero(simd, third),
            }
        },
    )
}
