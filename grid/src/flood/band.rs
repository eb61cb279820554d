//! Marks for the rows that a search has reached, so that it costs what it touches and not the whole board.

use crate::Pos;

/// So many marks cost less to clear than to grow into.
const LEAST_MARKS: usize = 1024;

/// A mark for each cell of some rows in a stretch. Any other cell has the default.
pub(super) struct Band<M> {
    height: usize,
    width: usize,
    top: usize,
    bottom: usize,
    marks: Vec<M>,
}

impl<M: Copy + Default> Band<M> {
    pub fn new(height: usize, width: usize) -> Self {
        Self { height, width, top: 0, bottom: 0, marks: Vec::new() }
    }

    /// Makes it hold this `row` of the board, and those next to it.
    #[inline]
    pub fn reach(&mut self, row: usize) {
        let (top, bottom) = (row.saturating_sub(1), self.height.min(row + 2));
        if top < self.top || bottom > self.bottom {
            self.grow(top, bottom);
        }
    }

    /// It at least doubles, so that all the copying costs no more than its last size.
    #[cold]
    fn grow(&mut self, top: usize, bottom: usize) {
        if self.marks.is_empty() {
            (self.top, self.bottom) = (top, top);
        }
        let spare = (self.bottom - self.top).max(LEAST_MARKS / 2 / self.width);
        let top = top.min(self.top.saturating_sub(spare));
        let bottom = bottom.max(self.bottom + spare).min(self.height);
        let mut marks = vec![M::default(); (bottom - top) * self.width];
        marks[(self.top - top) * self.width..][..self.marks.len()].copy_from_slice(&self.marks);
        (self.top, self.bottom, self.marks) = (top, bottom, marks);
    }

    /// The mark of a cell in a row that it holds.
    #[inline]
    pub fn at(&mut self, pos: Pos) -> &mut M {
        &mut self.marks[(pos.row - self.top) * self.width + pos.col]
    }
}
