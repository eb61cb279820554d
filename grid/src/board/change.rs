//! Changes to many cells at once: filling, cropping, turning along a path, and sliding.

use std::mem;

use super::Board;
use crate::{Direction, Pos, Rect};

impl<T> Board<T> {
    /// Puts `value` in every cell.
    ///
    /// ```
    /// # use puzzle_grid::Board;
    /// let mut seen = Board::from([[true, false]]);
    /// seen.fill(false);
    /// assert_eq!(seen, Board::from([[false, false]]));
    /// ```
    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.cells_mut().fill(value);
    }

    /// Keeps only the cells of `area`. [`Board::cropped`] makes a copy of them instead.
    ///
    /// ```
    /// # use puzzle_grid::{Board, Rect};
    /// let mut board: Board<char> = "....\n.##.\n..#.".parse()?;
    /// board.crop(Rect::around(board.positions_where(|&cell| cell == '#')).unwrap());
    /// assert_eq!(board, "##\n.#".parse()?);
    /// # Ok::<(), puzzle_grid::ShapeError>(())
    /// ```
    ///
    /// # Panics
    /// If `area` reaches outside the board.
    #[track_caller]
    pub fn crop(&mut self, area: Rect) {
        let (first, last) = (area.top_left(), self.checked(area.bottom_right()));
        let width = self.width();
        let mut cells = mem::replace(self, Self::empty()).into_cells();
        // Each kept row moves up to the end of those before it, and what is dropped collects behind them.
        for (row, from) in (first.row..=last.row).map(|row| row * width + first.col).enumerate() {
            let to = row * area.width();
            match cells.get_disjoint_mut([to..to + area.width(), from..from + area.width()]) {
                Ok([place, kept]) => place.swap_with_slice(kept),
                Err(_) => cells[to..from + area.width()].rotate_left(from - to),
            }
        }
        cells.truncate(area.height() * area.width());
        *self = Self::from_counted(area.height(), area.width(), cells);
    }

    /// A new board with the cells of `area`.
    ///
    /// ```
    /// # use puzzle_grid::{Board, Rect};
    /// let board = Board::from([[1, 2, 3], [4, 5, 6]]);
    /// assert_eq!(board.cropped(Rect::new((0, 1), (1, 2))), Board::from([[2, 3], [5, 6]]));
    /// ```
    ///
    /// # Panics
    /// If `area` reaches outside the board.
    #[must_use]
    #[doc(alias("sub_board", "slice", "subgrid"))]
    #[track_caller]
    pub fn cropped(&self, area: Rect) -> Self
    where
        T: Clone,
    {
        let (first, last) = (area.top_left(), self.checked(area.bottom_right()));
        let mut cells = Vec::with_capacity(area.height() * area.width());
        for row in self.rows().skip(first.row).take(area.height()) {
            cells.extend_from_slice(&row[first.col..=last.col]);
        }
        Self::from_counted(area.height(), area.width(), cells)
    }

    /// Moves each cell of `path` this many `steps` along it, or back if `steps` is negative. What leaves
    /// one end comes in at the other. No position should be on the path twice.
    ///
    /// With [`Rect::border`], this turns a ring:
    ///
    /// ```
    /// # use puzzle_grid::{Board, Rect};
    /// let mut board = Board::from([[1, 2, 3], [8, 0, 4], [7, 6, 5]]);
    /// board.rotate_along(Rect::new((0, 0), (2, 2)).border(), 1);
    /// assert_eq!(board, Board::from([[8, 1, 2], [7, 0, 3], [6, 5, 4]]));
    /// ```
    ///
    /// # Panics
    /// If a position is outside the board, which is then left as it was.
    #[doc(alias("ring", "shift", "roll", "conveyor"))]
    #[track_caller]
    pub fn rotate_along(&mut self, path: impl IntoIterator<Item = impl Into<Pos>>, steps: isize) {
        let index = |pos: Pos| pos.row * self.width() + pos.col;
        let positions: Vec<usize> = path.into_iter().map(|pos| index(self.checked(pos))).collect();
        let cells = self.cells_mut();
        let steps = steps.checked_rem_euclid(positions.len().cast_signed()).unwrap_or(0);
        // A list is rotated by reversing it all, and then each of its two parts. That needs no copy.
        let (front, back) = positions.split_at(steps.cast_unsigned());
        for part in [&positions[..], front, back] {
            for (&a, &b) in part.iter().zip(part.iter().rev()).take(part.len() / 2) {
                cells.swap(a, b);
            }
        }
    }

    /// Slides each cell that `is_loose` in `direction`, through those that are `empty`, until it meets
    /// the edge or anything else. Returns whether any cell moved.
    ///
    /// ```
    /// # use puzzle_grid::{Board, Direction};
    /// let mut rocks: Board<char> = ".O.#.O\nO..O..".parse()?;
    /// assert!(rocks.slide(Direction::Left, '.', |&cell| cell == 'O'));
    /// assert_eq!(rocks, "O..#O.\nOO....".parse()?);
    /// # Ok::<(), puzzle_grid::ShapeError>(())
    /// ```
    #[doc(alias("gravity", "tilt", "fall", "compact"))]
    pub fn slide(
        &mut self,
        direction: Direction,
        empty: T,
        mut is_loose: impl FnMut(&T) -> bool,
    ) -> bool
    where
        T: PartialEq,
    {
        let (height, width) = (self.height(), self.width());
        let (rows, cols) = direction.opposite().delta();
        // The index of the first line's cell at the wall, and the steps to the next line and along one.
        let wall = if rows < 0 {
            height.saturating_sub(1) * width
        } else if cols < 0 {
            width.saturating_sub(1)
        } else {
            0
        };
        let (lines, length, across) =
            if cols == 0 { (width, height, 1) } else { (height, width, width) };
        let (along, cells) = (rows * width.cast_signed() + cols, self.cells_mut());
        let mut has_moved = false;
        for start in (0..lines).map(|line| wall + line * across) {
            // `rest` is where the next loose cell would come to rest.
            let (mut at, mut rest) = (start, start);
            for _ in 0..length {
                if cells[at] != empty {
                    if !is_loose(&cells[at]) {
                        rest = at;
                    }
                    cells.swap(at, rest);
                    has_moved |= rest != at;
                    rest = rest.wrapping_add_signed(along);
                }
                at = at.wrapping_add_signed(along);
            }
        }
        has_moved
    }

    /// A board of no cells, to leave behind while the real one is moved out.
    pub(crate) fn empty() -> Self {
        Self::from_counted(0, 0, Vec::new())
    }
}
