//! A board of yes-or-no cells, packed 64 to a word.
//!
//! Column `c` of a row is bit `c % 64` of that row's word `c / 64`. Every row ends in at least one
//! spare bit, and there is a spare row above the board and below it, all kept at zero:
//!
//! ```text
//!  word 0          word 1
//!  0 0 0 … 0 0     0 0 0 0 … 0      spare row
//!  c c c … c c     c c 0 0 … 0      row 0 of a board 66 wide
//!  c c c … c c     c c 0 0 … 0      row 1
//!  0 0 0 … 0 0     0 0 0 0 … 0      spare row
//! ```
//!
//! So the words around any cell are at ±1 and ±`stride`, and a fill needs no test for the edges.

mod fill;
mod iter;
mod operators;
pub mod word;

use std::fmt;
use std::ops::Index;

pub use iter::BitBoardIter;
pub(crate) use word::{ones, pack, pack_pairs, unpack};

use crate::{Board, Connectivity, Direction, Pos};

/// A set of cells of a board, one bit for each, which fills and shifts 64 cells at a time.
///
/// `&`, `|`, `-` and `^` are intersection, union, difference and symmetric difference, and `!` is the complement.
/// They take boards or references, and panic if two differ in size. It is indexed as a [`Board`] is.
///
/// ```
/// use puzzle_grid::{BitBoard, Board, Connectivity, Direction, Pos};
///
/// let map = Board::from_rows(["##.#", ".#.#"].map(str::chars))?;
/// let land = BitBoard::from_board(&map, |&cell| cell == '#');
/// let island = land.flood([Pos::new(0, 0)], Connectivity::Four);
/// assert_eq!(island.to_string(), "##..\n.#..");
/// assert_eq!(island.shifted(Direction::Right).to_string(), ".##.\n..#.");
/// assert_eq!((&land & !&island).to_string(), "...#\n...#");
/// assert!(island[(1, 1)] && (&land ^ &island).iter().eq([Pos::new(0, 3), Pos::new(1, 3)]));
/// assert_eq!((island | !land).to_string(), "###.\n###.");
/// # Ok::<(), puzzle_grid::ShapeError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BitBoard {
    height: usize,
    width: usize,
    stride: usize,
    words: Vec<u64>,
}

impl BitBoard {
    /// A board with no cell set.
    ///
    /// # Panics
    /// If the board would take more than `isize::MAX` bytes, as a `Vec` does.
    pub fn new(height: usize, width: usize) -> Self {
        let stride = width / 64 + 1;
        let words = vec![0; height.saturating_add(2).saturating_mul(stride)];
        Self { height, width, stride, words }
    }

    /// The cells of `board` that pass `test`.
    pub fn from_board<T>(board: &Board<T>, test: impl Fn(&T) -> bool) -> Self {
        let mut bits = Self::new(board.height(), board.width());
        for (row, words) in board.rows().zip(bits.rows_mut()) {
            for (cells, word) in row.chunks(64).zip(words) {
                *word = pack(cells, &test);
            }
        }
        bits
    }

    /// The cells of `board` for which `test(cell, other)` holds, where `other` is the cell `rows`
    /// further down and `cols` further right.
    #[doc(hidden)]
    pub fn from_pairs<T>(
        board: &Board<T>,
        (rows, cols): (usize, usize),
        test: impl Fn(&T, &T) -> bool,
    ) -> Self {
        let mut bits = Self::new(board.height(), board.width());
        for ((row, next), words) in board.rows().zip(board.rows().skip(rows)).zip(bits.rows_mut()) {
            let next = next.get(cols..).unwrap_or_default();
            for ((cells, next), word) in row.chunks(64).zip(next.chunks(64)).zip(words) {
                *word = pack_pairs(cells, next, &test);
            }
        }
        bits
    }

    /// A board of the same size, with `cell` of each bit.
    pub fn to_board<T>(&self, cell: impl Fn(bool) -> T) -> Board<T> {
        let mut cells = Vec::with_capacity(self.height * self.width);
        for words in self.words.chunks(self.stride).skip(1).take(self.height) {
            for (&word, col) in words.iter().zip((0..self.width).step_by(64)) {
                let len = (self.width - col).min(64);
                cells.extend(unpack(word)[..len].iter().map(|&bit| cell(bit != 0)));
            }
        }
        Board::from_counted(self.height, self.width, cells)
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Whether the cell at `pos` is set. A cell off the board is not.
    #[inline]
    pub fn get(&self, pos: impl Into<Pos>) -> bool {
        self.locate(pos.into()).is_some_and(|(index, bit)| self.words[index] & bit != 0)
    }

    /// Sets or clears the cell at `pos`.
    ///
    /// # Panics
    /// If `pos` is off the board.
    #[track_caller]
    pub fn set(&mut self, pos: impl Into<Pos>, value: bool) {
        let (index, bit) = self.checked(pos.into());
        self.words[index] = self.words[index] & !bit | (bit * u64::from(value));
    }

    /// How many cells are set.
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The cells that are set, in reading order, as `for pos in &bits` gives them.
    pub fn iter(&self) -> BitBoardIter<'_> {
        self.into_iter()
    }

    /// The set cells that can be reached from those among `starts`, by steps between set cells.
    #[must_use]
    pub fn flood(
        &self,
        starts: impl IntoIterator<Item = impl Into<Pos>>,
        connectivity: Connectivity,
    ) -> Self {
        fill::flood(self, starts.into_iter().map(Into::into), connectivity)
    }

    /// Every cell moved one step in `direction`. Those that cross the edge are lost.
    #[must_use]
    pub fn shifted(&self, direction: Direction) -> Self {
        let mut shifted = Self::new(self.height, self.width);
        let Self { words, stride, .. } = self;
        for (row, target) in (1..).zip(shifted.rows_mut()) {
            for (index, word) in (row * stride..).zip(target.iter_mut()) {
                *word = match direction {
                    Direction::Up => words[index + stride],
                    Direction::Right => words[index] << 1 | words[index - 1] >> 63,
                    Direction::Down => words[index - stride],
                    Direction::Left => words[index] >> 1 | words[index + 1] << 63,
                };
            }
        }
        shifted.clear_spare_bits();
        shifted
    }

    /// Clears the bits past the last column, which must always be zero.
    fn clear_spare_bits(&mut self) {
        let (last, columns) = (self.stride - 1, (1 << (self.width % 64)) - 1);
        self.rows_mut().for_each(|row| row[last] &= columns);
    }

    /// The index of the word that holds `pos`, and its bit there, if it is on the board.
    #[inline]
    fn locate(&self, Pos { row, col }: Pos) -> Option<(usize, u64)> {
        (row < self.height && col < self.width)
            .then(|| ((row + 1) * self.stride + col / 64, 1 << (col % 64)))
    }

    #[inline]
    #[track_caller]
    fn checked(&self, pos: Pos) -> (usize, u64) {
        let Some(place) = self.locate(pos) else {
            panic!("{pos:?} is outside a {}×{} board", self.height, self.width)
        };
        place
    }

    fn rows_mut(&mut self) -> impl Iterator<Item = &mut [u64]> {
        self.words.chunks_mut(self.stride).skip(1).take(self.height)
    }
}

impl<P: Into<Pos>> Index<P> for BitBoard {
    type Output = bool;

    /// # Panics
    /// If the position is off the board. [`BitBoard::get`] does not.
    #[track_caller]
    fn index(&self, pos: P) -> &bool {
        let (index, bit) = self.checked(pos.into());
        if self.words[index] & bit != 0 { &true } else { &false }
    }
}

/// A line for each row, with `#` for a set cell and `.` for a clear one.
impl fmt::Display for BitBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in
            self.to_board(|is_set| if is_set { b'#' } else { b'.' }).rows().enumerate()
        {
            f.write_str(if index == 0 { "" } else { "\n" })?;
            f.write_str(str::from_utf8(row).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}

/// Draws the board, so that a failed assertion can be read.
impl fmt::Debug for BitBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "BitBoard {}×{}\n{self}\n", self.height, self.width)
    }
}
