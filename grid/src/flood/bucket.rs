//! The paint bucket. It fills a whole stretch of a row at once, and what it has painted marks where it has been.

use crate::{Board, Connectivity, Pos};

/// Paints `value` over the region of `start`, which must not have that value yet. Returns its size.
pub(super) fn paint<T: Clone + PartialEq>(
    board: &mut Board<T>,
    start: Pos,
    connectivity: Connectivity,
    value: &T,
) -> usize {
    let (old, width) = (board[start].clone(), board.width());
    let (cells, corners) = (board.cells_mut(), usize::from(connectivity == Connectivity::Eight));
    // Each seed is the index at which its row starts, and its column.
    let (mut seed, mut waiting, mut size) = (Some((start.row * width, start.col)), Vec::new(), 0);
    while let Some((row_start, col)) = seed.take().or_else(|| waiting.pop()) {
        let row = &mut cells[row_start..][..width];
        if size > 0 && row[col] != old {
            continue;
        }
        let left = row[..col].iter().rposition(|cell| *cell != old).map_or(0, |it| it + 1);
        let right =
            row[col + 1..].iter().position(|cell| *cell != old).map_or(width, |it| col + 1 + it);
        row[left..right].iter_mut().for_each(|cell| cell.clone_from(value));
        size += right - left;
        let beside = left.saturating_sub(corners)..width.min(right + corners);
        for next_start in [row_start.wrapping_sub(width), row_start + width] {
            let Some(next) = cells.get(next_start..).and_then(|it| it.get(beside.clone())) else {
                continue;
            };
            let mut was_old = false;
            for (cell, col) in next.iter().zip(beside.start..) {
                let is_old = *cell == old;
                if is_old && !was_old {
                    waiting.extend(seed.replace((next_start, col)));
                }
                was_old = is_old;
            }
        }
    }
    size
}
