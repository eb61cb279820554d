//! A *run* is a horizontal stretch of joined cells that lies within one 64-cell word of a row.
//! Runs are numbered from 0 in reading order, across the whole board.

use std::ops::Range;

use crate::bits::ones;

/// The runs among 64 cells of a row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Runs {
    /// The cells that are not background.
    pub filled: u64,
    /// The first cell of each run.
    pub starts: u64,
    /// The number of the first run.
    pub first: u32,
}

impl Runs {
    /// The number of the run that holds the filled cell at `bit`.
    #[inline]
    pub fn at(self, bit: u32) -> u32 {
        self.first + (self.starts << (63 - bit)).count_ones() - 1
    }

    /// The filled cells that are not the first of their run.
    #[inline]
    pub fn continuing(self) -> u64 {
        self.filled & !self.starts
    }
}

/// Calls `visit` with the number, the row and the columns of each run, in order. A row has `stride` of the `words`.
#[inline]
pub(super) fn for_each_run(
    words: &[Runs],
    stride: usize,
    mut visit: impl FnMut(u32, u32, Range<u32>),
) {
    for (row, words) in (0..).zip(words.chunks(stride.max(1))) {
        for (runs, col) in words.iter().zip((0..).step_by(64)) {
            let ends = runs.filled & !(runs.continuing() >> 1);
            for (run, start, last) in itertools::izip!(runs.first.., ones(runs.starts), ones(ends))
            {
                visit(run, row, col + start..col + last + 1);
            }
        }
    }
}
