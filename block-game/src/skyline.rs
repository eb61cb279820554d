//! What can be seen from above, kept up to date so that a move costs what it touches.
//!
//! A block that is not roofed fills its bottom row. So it can be removed exactly if that row has the top
//! cell of each column with a gap, and only a block with the top cell of some column need ever be looked at.

use std::collections::BTreeSet;

use grid::{Board, Pos};
use itertools::Itertools;

use crate::Block;

#[derive(Clone)]
pub(crate) struct Skyline {
    /// For each column, the row of its top cell, or the board's height.
    tops: Vec<usize>,
    /// The first cell of each block that can be removed now.
    removable: BTreeSet<Pos>,
}

impl Skyline {
    pub fn of(board: &Board<u32>) -> Self {
        let tops = (0..board.width()).map(|col| top_from(board, Pos::new(0, col))).collect();
        let mut skyline = Self { tops, removable: BTreeSet::new() };
        (0..board.width()).for_each(|col| skyline.look_at_top(board, col));
        skyline
    }

    pub fn is_open(&self, gap: Pos) -> bool {
        gap.row < self.tops[gap.col]
    }

    pub fn first_removable(&self) -> Option<Pos> {
        self.removable.first().copied()
    }

    /// `block` has just been taken off `board`.
    pub fn remove(&mut self, board: &Board<u32>, block: Block) {
        self.removable.remove(&block.cells()[0]);
        let uncovered =
            block.cells().map(|cell| Some(cell).filter(|it| it.row == self.tops[it.col]));
        uncovered.iter().flatten().for_each(|&cell| self.tops[cell.col] = top_from(board, cell));
        uncovered.iter().flatten().for_each(|cell| self.look_at_top(board, cell.col));
    }

    /// `block` has just been put on `board`.
    pub fn add(&mut self, board: &Board<u32>, block: Block) {
        let old_tops = block.cells().map(|cell| Pos::new(self.tops[cell.col], cell.col));
        block
            .cells()
            .iter()
            .for_each(|cell| self.tops[cell.col] = self.tops[cell.col].min(cell.row));
        let covered = old_tops.into_iter().filter_map(|pos| Block::at(board, pos)).dedup();
        covered.chain([block]).for_each(|block| self.look_at(block));
    }

    fn look_at_top(&mut self, board: &Board<u32>, col: usize) {
        Block::at(board, Pos::new(self.tops[col], col))
            .into_iter()
            .for_each(|block| self.look_at(block));
    }

    fn look_at(&mut self, block: Block) {
        match block.gaps().iter().all(|&gap| self.is_open(gap)) {
            true => self.removable.insert(block.cells()[0]),
            false => self.removable.remove(&block.cells()[0]),
        };
    }
}

/// The first row from `pos` down in which its column is filled, or the board's height.
fn top_from(board: &Board<u32>, pos: Pos) -> usize {
    (pos.row..board.height()).find(|&row| board[(row, pos.col)] != 0).unwrap_or(board.height())
}
