//! Ways through a board: by rows, by columns, cell by cell, and out from a cell.

use std::iter::successors;
use std::ops::Range;

use ndarray::{ArrayView1, ArrayViewMut1};

use super::Board;
use super::iter::{Cursor, Iter, IterMut};
use crate::{Connectivity, Direction, Pos};

impl<T> Board<T> {
    /// The rows, from the top.
    #[doc(alias("iter_rows", "outer_iter"))]
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        let (cells, width) = (self.cells(), self.width());
        (0..self.height()).map(move |row| &cells[row * width..][..width])
    }

    /// The rows, to change, from the top.
    ///
    /// ```
    /// # use puzzle_grid::Board;
    /// let mut board = Board::from([[3, 1, 2], [6, 5, 4]]);
    /// for row in board.rows_mut() {
    ///     row.sort();
    /// }
    /// assert_eq!(board, Board::from([[1, 2, 3], [4, 5, 6]]));
    /// ```
    #[doc(alias("iter_rows_mut"))]
    pub fn rows_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut [T]> + ExactSizeIterator {
        self.array.outer_iter_mut().map(|row| row.into_slice().unwrap_or_default())
    }

    /// The row at `index`, from the top.
    ///
    /// ```
    /// # use puzzle_grid::Board;
    /// assert_eq!(Board::from([[1, 2], [3, 4]]).row(1), [3, 4]);
    /// ```
    ///
    /// # Panics
    /// If there is no such row.
    #[doc(alias = "iter_row")]
    #[track_caller]
    pub fn row(&self, index: usize) -> &[T] {
        &self.cells()[self.row_span(index)]
    }

    /// The row at `index`, to change.
    ///
    /// ```
    /// # use puzzle_grid::Board;
    /// let mut board = Board::from([[1, 2, 3], [4, 5, 6]]);
    /// board.row_mut(0).rotate_right(1);
    /// assert_eq!(board.row(0), [3, 1, 2]);
    /// ```
    ///
    /// # Panics
    /// If there is no such row.
    #[doc(alias = "iter_row_mut")]
    #[track_caller]
    pub fn row_mut(&mut self, index: usize) -> &mut [T] {
        let span = self.row_span(index);
        &mut self.cells_mut()[span]
    }

    #[track_caller]
    fn row_span(&self, index: usize) -> Range<usize> {
        let (height, width) = self.array.dim();
        assert!(index < height, "row {index} is outside a {height}×{width} board");
        index * width..(index + 1) * width
    }

    /// The column at `index`, from the left. Like a slice, it has `len`, `iter`, `to_vec` and indexing.
    ///
    /// ```
    /// # use puzzle_grid::Board;
    /// assert_eq!(Board::from([[1, 2], [3, 4]]).column(1).to_vec(), [2, 4]);
    /// ```
    ///
    /// # Panics
    /// If there is no such column.
    #[doc(alias("col", "iter_col"))]
    #[track_caller]
    pub fn column(&self, index: usize) -> ArrayView1<'_, T> {
        self.check_column(index);
        self.array.column(index)
    }

    /// The column at `index`, to change. It has `fill`, `swap`, `iter_mut` and indexing.
    ///
    /// ```
    /// # use puzzle_grid::Board;
    /// let mut board = Board::from([[1, 2], [3, 4]]);
    /// board.column_mut(1).fill(0);
    /// assert_eq!(board, Board::from([[1, 0], [3, 0]]));
    /// ```
    ///
    /// # Panics
    /// If there is no such column.
    #[doc(alias("col_mut", "iter_col_mut"))]
    #[track_caller]
    pub fn column_mut(&mut self, index: usize) -> ArrayViewMut1<'_, T> {
        self.check_column(index);
        self.array.column_mut(index)
    }

    #[track_caller]
    fn check_column(&self, index: usize) {
        let (height, width) = self.array.dim();
        assert!(index < width, "column {index} is outside a {height}×{width} board");
    }

    /// The columns, from the left.
    ///
    /// ```
    /// # use puzzle_grid::Board;
    /// let board = Board::from([[1, 2], [3, 4]]);
    /// assert!(board.columns().map(|column| column.iter().sum::<i32>()).eq([4, 6]));
    /// ```
    #[doc(alias("cols", "iter_cols", "column_iter"))]
    pub fn columns(
        &self,
    ) -> impl DoubleEndedIterator<Item = ArrayView1<'_, T>> + ExactSizeIterator + Clone {
        (0..self.width()).map(|index| self.array.column(index))
    }

    /// Every position, in reading order. The iterator does not borrow the board.
    ///
    /// ```
    /// # use puzzle_grid::{Board, Pos};
    /// let board = Board::filled(2, 3, 0);
    /// assert_eq!(board.positions().len(), 6);
    /// assert_eq!(board.positions().next_back(), Some(Pos::new(1, 2)));
    /// ```
    #[doc(alias("keys", "indices"))]
    pub fn positions(
        &self,
    ) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator + Clone + use<T> {
        Cursor::over(self)
    }

    /// Every cell with its position, in reading order, as `for (pos, cell) in &board` gives them.
    /// For the cells alone, see [`Board::cells`].
    #[doc(alias("items", "indexed_iter"))]
    pub fn iter(&self) -> Iter<'_, T> {
        self.into_iter()
    }

    /// Every cell, to change, with its position, as `for (pos, cell) in &mut board` gives them.
    ///
    /// ```
    /// # use puzzle_grid::Board;
    /// let mut board = Board::filled(2, 2, 1);
    /// board.iter_mut().for_each(|(pos, cell)| *cell += pos.col);
    /// for (pos, cell) in &board {
    ///     assert_eq!(*cell, 1 + pos.col);
    /// }
    /// ```
    #[doc(alias("items_mut", "indexed_iter_mut"))]
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        self.into_iter()
    }

    /// The position next to `pos` in `direction`, if that is on the board.
    #[doc(alias("move_in_direction"))]
    pub fn step(&self, pos: impl Into<Pos>, direction: Direction) -> Option<Pos> {
        pos.into().step(direction).filter(|&next| self.contains(next))
    }

    /// The position one `step` from `pos` on a board whose opposite edges are joined. The `step` is a
    /// [`Direction`], or any number of rows down and columns right.
    ///
    /// ```
    /// # use puzzle_grid::{Board, Direction, Pos};
    /// let board = Board::filled(3, 4, 0);
    /// assert_eq!(board.step_wrapping((0, 1), Direction::Up), Pos::new(2, 1));
    /// assert_eq!(board.step_wrapping((0, 1), (7, -2)), Pos::new(1, 3));
    /// ```
    ///
    /// # Panics
    /// If `pos` is outside the board.
    #[doc(alias("torus", "wrap", "wrapping_step"))]
    #[track_caller]
    pub fn step_wrapping(&self, pos: impl Into<Pos>, step: impl Into<(isize, isize)>) -> Pos {
        let (pos, (rows, cols)) = (self.checked(pos), step.into());
        let wrapped = |from: usize, by: isize, len: usize| {
            (from + by.rem_euclid(len.cast_signed()).cast_unsigned()) % len
        };
        Pos::new(wrapped(pos.row, rows, self.height()), wrapped(pos.col, cols, self.width()))
    }

    /// The positions that share an edge with `pos`, each with its direction, clockwise from up.
    /// The iterator does not borrow the board. For diagonal neighbours too, see [`Board::around`].
    #[doc(alias("neighbors"))]
    #[inline]
    pub fn neighbours<P: Into<Pos>>(
        &self,
        pos: P,
    ) -> impl DoubleEndedIterator<Item = (Direction, Pos)> + Clone + use<T, P> {
        let ((height, width), pos) = (self.array.dim(), pos.into());
        let steps = Direction::ALL.iter().zip(Connectivity::Four.offsets());
        let around = steps.map(move |(&way, &step)| (way, pos + step));
        around.filter(move |(_, next)| next.row < height && next.col < width)
    }

    /// The four or eight positions next to `pos`, less those off the board. The iterator does not
    /// borrow the board.
    ///
    /// ```
    /// # use puzzle_grid::{Board, Connectivity, Pos};
    /// let mines: Board<char> = "*..\n.*.\n..*".parse()?;
    /// let near = mines.around(Pos::new(1, 1), Connectivity::Eight);
    /// assert_eq!(near.filter(|&pos| mines[pos] == '*').count(), 2);
    /// # Ok::<(), puzzle_grid::ShapeError>(())
    /// ```
    #[doc(alias("neighbors", "adjacent", "diagonals"))]
    #[inline]
    pub fn around<P: Into<Pos>>(
        &self,
        pos: P,
        connectivity: Connectivity,
    ) -> impl DoubleEndedIterator<Item = Pos> + Clone + use<T, P> {
        let ((height, width), pos) = (self.array.dim(), pos.into());
        let around = connectivity.offsets().iter().map(move |&step| pos + step);
        around.filter(move |next| next.row < height && next.col < width)
    }

    /// The positions after `pos` in a straight line, until one is off the board. The `step` is a
    /// [`Direction`], or how many rows down and columns right; `(0, 0)` gives no positions. The
    /// iterator does not borrow the board.
    ///
    /// ```
    /// # use puzzle_grid::{Board, Direction, Pos};
    /// let letters: Board<char> = "cxx\nxax\nxxt".parse()?;
    /// let word: String = letters.ray(Pos::new(0, 0), (1, 1)).map(|pos| letters[pos]).collect();
    /// assert_eq!(word, "at");
    /// assert_eq!(letters.ray(Pos::new(1, 1), Direction::Up).count(), 1);
    /// # Ok::<(), puzzle_grid::ShapeError>(())
    /// ```
    #[doc(alias("in_direction", "line"))]
    pub fn ray<P: Into<Pos>, S: Into<(isize, isize)>>(
        &self,
        pos: P,
        step: S,
    ) -> impl Iterator<Item = Pos> + Clone + use<T, P, S> {
        let ((height, width), pos, step) = (self.array.dim(), pos.into(), step.into());
        let line = successors(Some(pos + step), move |&pos| Some(pos + step));
        line.take_while(move |next| *next != pos && next.row < height && next.col < width)
    }
}
