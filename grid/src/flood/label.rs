//! Labelling by one flood for each component.

use super::components::{Components, Extent};
use crate::{Board, Connectivity};

pub(super) fn label<T>(
    board: &Board<T>,
    connectivity: Connectivity,
    joins: impl Fn(&T, &T) -> bool,
) -> Components {
    assert!(board.cells().len() < u32::MAX as usize, "the board has too many cells to label");
    let mut labels = Board::filled(board.height(), board.width(), 0);
    let mut extents = Vec::new();
    for (start, cell) in board.iter() {
        if labels[start] != 0 || !joins(cell, cell) {
            continue;
        }
        let (top, left) = (start.row as u32, start.col as u32);
        let mut extent = Extent { size: 0, top, bottom: top, left, right: left };
        labels[start] = extents.len() as u32 + 1;
        let mut waiting = vec![start];
        while let Some(from) = waiting.pop() {
            extent.size += 1;
            extent.bottom = extent.bottom.max(from.row as u32);
            extent.left = extent.left.min(from.col as u32);
            extent.right = extent.right.max(from.col as u32);
            for to in connectivity.offsets().iter().filter_map(|&(r, c)| from.offset(r, c)) {
                if labels.get(to) == Some(&0)
                    && joins(&board[to], &board[to])
                    && joins(&board[from], &board[to])
                {
                    labels[to] = labels[start];
                    waiting.push(to);
                }
            }
        }
        extents.push(extent);
    }
    Components { labels, extents }
}
