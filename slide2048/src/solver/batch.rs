//! Many boards side by side: one vector for each cell, and one lane of it for each board.

use fearless_simd::prelude::*;
use grid::Board;

use super::path::Axis;
use super::tiles::Tiles;

/// The lanes of the widest vector.
pub(super) const MOST_LANES: usize = 64;

/// Rows are slid at a multiple of this length, so that there are few lengths to compile for.
pub(super) const LENGTH_STEP: usize = 4;

/// A set of lanes, with one bit for each.
pub(super) type Lanes = u64;

/// The numbers of `lanes`, from the lowest.
pub(super) fn each(lanes: Lanes) -> impl Iterator<Item = usize> {
    grid::word::ones(lanes).map(|lane| lane as usize)
}

/// As many boards as a vector has lanes, or fewer.
pub(super) struct Batch<S: Simd> {
    pub simd: S,
    /// Rows of `side` cells.
    pub cells: Vec<S::u8s>,
    pub side: usize,
    /// For each row in use, the length beyond which it is empty on every board. The cells there are
    /// 0 in a batch that is to be slid, and stale in one that a slide has written.
    pub lengths: Vec<usize>,
    /// How many lanes hold a board.
    pub len: usize,
}

impl<S: Simd> Batch<S> {
    pub const CAPACITY: usize = S::u8s::LEN;

    /// An empty batch, for boards with no side longer than `side`.
    pub fn new(simd: S, side: usize) -> Self {
        let side = side.next_multiple_of(LENGTH_STEP);
        Self::with_rows(simd, side, side)
    }

    /// An empty batch with room for this many `rows`, of a `side` that is a multiple of [`LENGTH_STEP`].
    pub fn with_rows(simd: S, rows: usize, side: usize) -> Self {
        let cells = vec![S::u8s::splat(simd, 0); rows * side];
        Self { simd, cells, side, lengths: Vec::with_capacity(rows), len: 0 }
    }

    pub fn lanes(&self) -> Lanes {
        Lanes::MAX.unbounded_shr(Lanes::BITS - self.len as u32)
    }

    /// The rows in use, each as far as it is in use.
    #[inline(always)]
    pub fn rows(&self) -> impl Iterator<Item = &[S::u8s]> {
        self.cells.chunks(self.side).zip(&self.lengths).map(|(row, &length)| &row[..length])
    }

    pub fn clear(&mut self) {
        for (row, length) in self.cells.chunks_mut(self.side).zip(self.lengths.drain(..)) {
            row[..length].fill(S::u8s::splat(self.simd, 0));
        }
        self.len = 0;
    }

    /// Replaces the boards with `boards`, which must fit.
    pub fn load<'a>(&mut self, boards: impl Iterator<Item = &'a Tiles> + Clone) {
        self.clear();
        let height = boards.clone().map(|tiles| tiles.0.height()).max().unwrap_or(0);
        for (row, cells) in self.cells.chunks_mut(self.side).enumerate().take(height) {
            let mut length = 0;
            for (lane, Tiles(board)) in
                boards.clone().enumerate().filter(|it| row < it.1.0.height())
            {
                let ranks = &board.cells()[row * board.width()..][..board.width()];
                cells
                    .iter_mut()
                    .zip(ranks)
                    .for_each(|(cell, &rank)| cell.as_mut_slice()[lane] = rank);
                length =
                    length.max(ranks.iter().rposition(|&rank| rank > 0).map_or(0, |last| last + 1));
            }
            self.lengths.push(length);
        }
        self.len = boards.count();
    }

    /// The board in each of `lanes`. Their rows must be packed toward column 0.
    pub fn unload(&self, lanes: Lanes) -> impl Iterator<Item = (usize, Tiles)> {
        let longest = self.lengths.iter().copied().max().unwrap_or(0).max(1);
        let mut boards: Vec<_> = each(lanes)
            .map(|lane| (lane, Vec::with_capacity(self.lengths.len() * longest), 1))
            .collect();
        // Row by row, so that each vector is fetched from memory only once.
        for row in self.rows() {
            for (lane, ranks, width) in &mut boards {
                let start = ranks.len();
                ranks.extend(row.iter().map(|cell| cell.as_slice()[*lane]));
                let length = ranks[start..].partition_point(|&rank| rank > 0);
                *width = length.max(*width);
                ranks.resize(if length > 0 { start + longest } else { start }, 0);
            }
        }
        boards.into_iter().map(move |(lane, mut ranks, width)| {
            let height = ranks.len() / longest;
            (0..height).for_each(|row| {
                ranks.copy_within(row * longest..row * longest + width, row * width)
            });
            ranks.truncate(height * width);
            (lane, Tiles(Board::from_cells(height, width, ranks).expect("every row is as long")))
        })
    }

    /// Adds the boards in `lanes` of `from`, which must fit, turned for a move on `axis`.
    pub fn append(&mut self, from: &Self, lanes: Lanes, axis: Axis) {
        // For each of our lanes, which of `from`'s goes there. An index out of range gives 0.
        let mut sources = S::u8s::splat(self.simd, u8::MAX);
        for lane in each(lanes) {
            sources.as_mut_slice()[self.len] = lane as u8;
            self.len += 1;
        }
        self.make_room(&from.lengths, axis);
        let (row_step, cell_step) =
            if axis == Axis::Same { (self.side, 1) } else { (1, self.side) };
        self.simd.vectorize(
            #[inline(always)]
            || {
                for (index, row) in from.rows().enumerate() {
                    let mut at = index * row_step;
                    for cell in row {
                        self.cells[at] |= cell.swizzle_dyn_precise(sources);
                        at += cell_step;
                    }
                }
            },
        );
    }

    /// Lengthens our rows to hold rows of these `lengths`, turned for a move on `axis`.
    fn make_room(&mut self, lengths: &[usize], axis: Axis) {
        let mut lengthen = |row: usize, length: usize| {
            self.lengths.resize(self.lengths.len().max(row + 1), 0);
            self.lengths[row] = self.lengths[row].max(length);
        };
        let mut width = 0;
        for (row, &length) in lengths.iter().enumerate().rev() {
            match axis {
                Axis::Same => lengthen(row, length),
                // A column ends at the last row that reaches it.
                Axis::Other => (width..length).for_each(|col| lengthen(col, row + 1)),
            }
            width = width.max(length);
        }
    }
}
