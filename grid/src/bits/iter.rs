//! The iterator over the cells that are set.

use std::iter::FusedIterator;
use std::slice;

use super::BitBoard;
use crate::Pos;

/// The cells of a [`BitBoard`] that are set, in reading order.
#[derive(Clone, Debug)]
pub struct BitBoardIter<'a> {
    /// What is left of the current word, and where its first bit is.
    word: u64,
    start: Pos,
    later_words: slice::Iter<'a, u64>,
    bits_per_row: usize,
}

impl<'a> IntoIterator for &'a BitBoard {
    type Item = Pos;
    type IntoIter = BitBoardIter<'a>;

    fn into_iter(self) -> BitBoardIter<'a> {
        let (word, later_words) = (self.words[self.stride], self.words[self.stride + 1..].iter());
        BitBoardIter { word, start: Pos::new(0, 0), later_words, bits_per_row: 64 * self.stride }
    }
}

impl Iterator for BitBoardIter<'_> {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        while self.word == 0 {
            self.word = *self.later_words.next()?;
            self.start.col += 64;
            if self.start.col == self.bits_per_row {
                self.start = Pos::new(self.start.row + 1, 0);
            }
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(Pos::new(self.start.row, self.start.col + bit))
    }
}

impl FusedIterator for BitBoardIter<'_> {}
