//! Turns and mirrors a board.
//!
//! To read a column of a large board takes a cache line for each cell. So cells are transposed a *tile* at
//! a time, which is a square small enough to stay in the cache. The two flips then move whole rows.

use std::mem;

use itertools::iproduct;
use ndarray::ArrayView2;

use super::Board;
use crate::symmetry::Parts;
use crate::{Pos, Symmetry};

const TILE_SIDE: usize = 64;

/// Two tiles are swapped where they lie, and if rows are a power of two long, the cache holds only this many.
const SWAPPED_TILE_SIDE: usize = 8;

impl<T> Board<T> {
    /// The board as `symmetry` would leave it, without copying a cell.
    pub fn view_as(&self, symmetry: Symmetry) -> ArrayView2<'_, T> {
        symmetry.restride(self.view())
    }

    /// A new board: this one under `symmetry`.
    #[must_use]
    #[doc(alias(
        "rotate_cw",
        "rotate_ccw",
        "rotated_cw",
        "rotated_ccw",
        "rotate_left",
        "rotate_right",
        "rotate_half",
        "flip_lr",
        "flip_ud",
        "flipped_lr",
        "flipped_ud",
        "flip_rows",
        "flip_cols",
        "transpose",
        "transposed",
        "mirror"
    ))]
    pub fn transformed(&self, symmetry: Symmetry) -> Self
    where
        T: Clone,
    {
        let (parts, cells, (height, width)) =
            (symmetry.parts(), self.cells(), self.view_as(symmetry).dim());
        let mut cells = if parts.transpose && !cells.is_empty() {
            transposed(cells, height)
        } else {
            cells.to_vec()
        };
        flip(&mut cells, width, (height, width), parts);
        Self::from_counted(height, width, cells)
    }

    /// Applies `symmetry` to this board, whose height and width may change places.
    ///
    /// ```
    /// # use puzzle_grid::{Board, Symmetry};
    /// let mut board = Board::from([[1, 2, 3], [4, 5, 6]]);
    /// board.transform(Symmetry::Transpose);
    /// assert_eq!(board, Board::from([[1, 4], [2, 5], [3, 6]]));
    /// ```
    #[doc(alias("rotate", "flip", "transpose"))]
    pub fn transform(&mut self, symmetry: Symmetry) {
        let (parts, (height, width)) = (symmetry.parts(), self.view_as(symmetry).dim());
        if parts.transpose && height == width {
            transpose_square(self.cells_mut(), width, width);
        } else if parts.transpose {
            // Cells that cannot be copied are taken from the front of each row in turn.
            let rows = Vec::from(mem::replace(self, Self::empty())).into_iter();
            let (mut rows, mut cells) =
                (rows.map(Vec::into_iter).collect::<Vec<_>>(), Vec::with_capacity(height * width));
            (0..height).for_each(|_| cells.extend(rows.iter_mut().filter_map(Iterator::next)));
            *self = Self::from_counted(height, width, cells);
        }
        flip(self.cells_mut(), width, (height, width), parts);
    }

    /// Applies `symmetry` in place to the square of `side` cells that starts at `top_left`.
    ///
    /// ```
    /// use puzzle_grid::{Board, Pos, Symmetry};
    ///
    /// let mut board = Board::from([[1, 2, 3], [4, 5, 6]]);
    /// board.transform_square(Pos::new(0, 1), 2, Symmetry::RotateRight);
    /// assert_eq!(board, Board::from([[1, 5, 2], [4, 6, 3]]));
    /// ```
    ///
    /// # Panics
    /// If the square is not wholly on the board, which is then left as it was.
    #[track_caller]
    pub fn transform_square(&mut self, top_left: impl Into<Pos>, side: usize, symmetry: Symmetry) {
        let Some(last) = side.checked_sub(1) else { return };
        let (Pos { row, col }, width) = (top_left.into(), self.width());
        self.checked((row.saturating_add(last), col.saturating_add(last)));
        let (parts, cells) = (symmetry.parts(), &mut self.cells_mut()[row * width + col..]);
        if parts.transpose {
            transpose_square(cells, width, side);
        }
        flip(cells, width, (side, side), parts);
    }
}

/// The transpose of `cells`, which are rows of `width`.
fn transposed<T: Clone>(cells: &[T], width: usize) -> Vec<T> {
    let height = cells.len() / width;
    if cells.len() <= TILE_SIDE * TILE_SIDE {
        let mut turned = Vec::with_capacity(cells.len());
        (0..width)
            .for_each(|col| turned.extend((0..height).map(|row| cells[row * width + col].clone())));
        return turned;
    }
    let mut turned = vec![cells[0].clone(); cells.len()];
    let mut tile = vec![cells[0].clone(); TILE_SIDE * TILE_SIDE];
    let tile = tile.as_chunks_mut::<TILE_SIDE>().0;
    for (left, top) in iproduct!((0..width).step_by(TILE_SIDE), (0..height).step_by(TILE_SIDE)) {
        let (rows, cols) = (TILE_SIDE.min(height - top), TILE_SIDE.min(width - left));
        for (copy, row) in tile.iter_mut().zip(top..top + rows) {
            copy[..cols].clone_from_slice(&cells[row * width + left..][..cols]);
        }
        for col in 0..cols {
            let target = &mut turned[(left + col) * height + top..][..rows];
            target.iter_mut().zip(&*tile).for_each(|(cell, row)| cell.clone_from(&row[col]));
        }
    }
    turned
}

/// Transposes the square of this `side` at the start of `cells`, which are rows of `width`.
fn transpose_square<T>(cells: &mut [T], width: usize, side: usize) {
    for top in (0..side).step_by(SWAPPED_TILE_SIDE) {
        for col in top + 1..side {
            let (above, from_here) = cells.split_at_mut(col * width);
            let mirrored = &mut from_here[top..col.min(top + SWAPPED_TILE_SIDE)];
            for (cell, row) in mirrored.iter_mut().zip(top..) {
                mem::swap(cell, &mut above[row * width + col]);
            }
        }
    }
}

/// Makes the two flips on the first `rows` and `cols` of `cells`, which are rows of `width`.
fn flip<T>(cells: &mut [T], width: usize, (rows, cols): (usize, usize), parts: Parts) {
    for row in (0..rows / 2).filter(|_| parts.flip_rows) {
        let (above, from_mirror) = cells.split_at_mut((rows - 1 - row) * width);
        above[row * width..][..cols].swap_with_slice(&mut from_mirror[..cols]);
    }
    for row in (0..rows).filter(|_| parts.flip_cols) {
        cells[row * width..][..cols].reverse();
    }
}
