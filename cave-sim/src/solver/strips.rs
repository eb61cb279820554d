//! The cave as bits, laid out so that both a row and a column are quick to follow.
//!
//! A word holds 64 cells of a row. The words of one *strip* of 64 columns lie one after another,
//! from the top down, so a thin upright shape is a stretch of memory, not a cache line for each cell.
//!
//! ```text
//!  spare   strip 1   strip 2   spare
//!    0     c c … c   c c 0 0     0      row 0 of a cave 66 wide
//!    0     c c … c   c c 0 0     0      row 1
//!    0     1 1 … 1   1 1 1 1     0      the floor
//!    0     0 0 … 0   0 0 0 0     0      at least a block of spare rows
//! ```
//!
//! So the words around any cell are at ±1 and ±`stride`, and nothing needs a test for the edges.
//! The floor is a row of minerals, which spares it a rule of its own.

use std::fmt;

use grid::word::pack;
use grid::{Board, Pos};

use crate::{Cell, Side};

/// Clusters are stored, tested and moved this many words at a time.
pub(super) const BLOCK_ROWS: usize = 8;

static CELLS: [[Cell; 8]; 256] = byte_table(Cell::Empty, Cell::Mineral);
static SYMBOLS: [[u8; 8]; 256] = byte_table(Cell::Empty.symbol(), Cell::Mineral.symbol());

/// For each byte, its eight bits from the lowest, each as `zero` or `one`.
const fn byte_table<T: Copy>(zero: T, one: T) -> [[T; 8]; 256] {
    let (mut table, mut index) = ([[zero; 8]; 256], 0);
    while index < 256 * 8 {
        let (byte, bit) = (index / 8, index % 8);
        table[byte][bit] = if byte >> bit & 1 == 1 { one } else { zero };
        index += 1;
    }
    table
}

/// Some of the cells of one word.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub index: usize,
    pub row: usize,
    pub bits: u64,
}

/// Some of the cells in a few rows of one strip.
#[derive(Clone, Copy)]
pub(super) struct Block {
    /// That of the first word.
    pub index: usize,
    pub words: [u64; BLOCK_ROWS],
}

impl Block {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.words.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn lowered(self, rows: usize) -> Self {
        Self { index: self.index + rows, ..self }
    }
}

/// The minerals of a cave.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Strips {
    pub(crate) height: usize,
    pub(crate) width: usize,
    pub(super) stride: usize,
    pub(super) words: Vec<u64>,
}

impl Strips {
    pub(crate) fn new(board: &Board<Cell>) -> Self {
        let mut minerals = Self::with_floor(board.height(), board.width());
        board.rows().enumerate().for_each(|(row, cells)| minerals.set_row(row, cells));
        minerals
    }

    /// A cave with no mineral.
    pub(crate) fn with_floor(height: usize, width: usize) -> Self {
        // An odd number of blocks spreads the words of a row over the cache.
        let stride = BLOCK_ROWS * ((height / BLOCK_ROWS + 2) | 1);
        let mut words = vec![0; stride * (width.div_ceil(64) + 2)];
        (1..=width.div_ceil(64)).for_each(|strip| words[strip * stride + height] = u64::MAX);
        Self { height, width, stride, words }
    }

    pub(crate) fn set_row(&mut self, row: usize, cells: &[Cell]) {
        for (strip, cells) in (1..).zip(cells.chunks(64)) {
            self.words[strip * self.stride + row] = pack(cells, |&cell| cell == Cell::Mineral);
        }
    }

    /// As large, with no mineral and no floor.
    pub(super) fn empty(&self) -> Self {
        Self { words: vec![0; self.words.len()], ..*self }
    }

    pub(crate) fn to_board(&self) -> Board<Cell> {
        let mut cells = Vec::with_capacity(self.height * self.width + 64);
        (0..self.height).for_each(|row| self.append_row(row, &mut cells, &CELLS));
        Board::from_cells(self.height, self.width, cells).expect("every row is as long")
    }

    /// Brings up to date each word of `board` in which `block` has a cell.
    pub(super) fn copy_to(&self, board: &mut Board<Cell>, block: Block) {
        let Pos { row, col } = self.pos(block.index, 0);
        for below in (0..BLOCK_ROWS).filter(|&below| block.words[below] != 0) {
            let cells =
                self.words[block.index + below].to_le_bytes().map(|byte| CELLS[usize::from(byte)]);
            let len = 64.min(self.width - col);
            board.row_mut(row + below)[col..][..len].copy_from_slice(&cells.as_flattened()[..len]);
        }
    }

    pub(super) fn blocks(&self) -> usize {
        self.words.len() / BLOCK_ROWS
    }

    /// The mineral of `row` that is nearest to this `side`.
    pub(super) fn first_in_row(&self, side: Side, row: usize) -> Option<Pos> {
        let mut occupied = self.row(row).enumerate().filter(|(_, word)| word.bits != 0);
        let (strip, bit) = match side {
            Side::Left => {
                occupied.next().map(|(strip, word)| (strip, word.bits.trailing_zeros()))?
            }
            Side::Right => occupied.next_back().map(|(strip, word)| (strip, word.bits.ilog2()))?,
        };
        Some(Pos::new(row, 64 * strip + bit as usize))
    }

    /// Returns what is there now.
    pub(super) fn toggle_cell(&mut self, pos: Pos) -> Cell {
        self.words[(pos.col / 64 + 1) * self.stride + pos.row] ^= 1 << (pos.col % 64);
        self.mineral(pos).is_some().into()
    }

    /// Adds the cells of `row` to `cells`. The `table` has the eight cells that each byte stands for.
    fn append_row<T: Copy>(&self, row: usize, cells: &mut Vec<T>, table: &[[T; 8]; 256]) {
        let end = cells.len() + self.width;
        for word in self.row(row) {
            cells.extend(
                word.bits.to_le_bytes().map(|byte| table[usize::from(byte)]).as_flattened(),
            );
        }
        cells.truncate(end);
    }

    /// The words of `row`, from the left.
    pub(super) fn row(
        &self,
        row: usize,
    ) -> impl DoubleEndedIterator<Item = Patch> + ExactSizeIterator {
        let indexes = (1..self.width.div_ceil(64) + 1).map(move |strip| strip * self.stride + row);
        indexes.map(move |index| Patch { index, row, bits: self.words[index] })
    }

    /// The patch that is just the mineral at `pos`, if there is one. The floor counts.
    #[inline]
    pub(super) fn mineral(&self, Pos { row, col }: Pos) -> Option<Patch> {
        let cell = Patch { index: (col / 64 + 1) * self.stride + row, row, bits: 1 << (col % 64) };
        self.overlaps(cell).then_some(cell)
    }

    #[inline]
    pub(super) fn overlaps(&self, patch: Patch) -> bool {
        self.words[patch.index] & patch.bits != 0
    }

    /// Where `bit` of the word at `index` is.
    #[inline]
    pub(super) fn pos(&self, index: usize, bit: u32) -> Pos {
        Pos::new(index % self.stride, (index / self.stride - 1) * 64 + bit as usize)
    }

    /// The first cell of `block` in reading order.
    pub(super) fn first_cell(&self, block: Block) -> Option<Pos> {
        let (index, word) = (block.index..).zip(block.words).find(|&(_, word)| word != 0)?;
        Some(self.pos(index, word.trailing_zeros()))
    }

    /// The block that starts at `index`.
    #[inline]
    pub(super) fn block(&self, index: usize) -> Block {
        let words = &self.words[index..][..BLOCK_ROWS];
        Block { index, words: std::array::from_fn(|row| words[row]) }
    }

    /// The cells of `block` that are set here.
    #[inline]
    pub(super) fn within(&self, block: Block) -> Block {
        let here = self.block(block.index).words;
        Block { words: std::array::from_fn(|row| block.words[row] & here[row]), ..block }
    }

    /// The cells of `block` that are not.
    #[inline]
    pub(super) fn outside(&self, block: Block) -> Block {
        let here = self.block(block.index).words;
        Block { words: std::array::from_fn(|row| block.words[row] & !here[row]), ..block }
    }

    #[inline]
    pub(super) fn overlaps_block(&self, block: Block) -> bool {
        !self.within(block).is_empty()
    }

    /// Takes out the cells of `block`, which must all be set, or puts them in, if none is.
    #[inline]
    pub(super) fn toggle(&mut self, block: Block) {
        let words = &mut self.words[block.index..][..BLOCK_ROWS];
        words.iter_mut().zip(block.words).for_each(|(word, bits)| *word ^= bits);
    }

    pub(super) fn toggle_all(&mut self, blocks: &[Block]) {
        blocks.iter().for_each(|&block| self.toggle(block));
    }
}

/// The rows as Baekjoon prints them.
impl fmt::Display for Strips {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Vec::new();
        for row in 0..self.height {
            self.append_row(row, &mut line, &SYMBOLS);
            f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)?;
            line.clear();
            line.push(b'\n');
        }
        Ok(())
    }
}
