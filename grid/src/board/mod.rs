//! A rectangle of cells.
//!
//! An ndarray can have any memory layout: `to_owned()` on a transposed view keeps the transposed
//! strides. A [`Board`] is always row-major, so that its rows are plain slices, and equal boards
//! have equal hashes however they were made.

mod change;
mod convert;
mod display;
mod iter;
mod turn;
mod walk;

use std::ops::{Index, IndexMut};

use ndarray::{Array2, ArrayView2, ArrayViewMut2};

use crate::Pos;
pub use iter::{IntoIter, Iter, IterMut};

/// A rectangle of cells, stored row by row. It may have no rows, or no columns.
///
/// Two rules hold for every method:
///
/// - A position is a [`Pos`], a `(row, column)` or a `[row, column]`.
/// - To ask about one that is off the board gives nothing: `None`, `false`, or a search that does not
///   start there. To index, copy or change a cell there panics.
///
/// ```
/// use puzzle_grid::{Board, Direction, Pos};
///
/// let mut board = Board::from([[1, 2, 3], [4, 5, 6]]);
/// board[(1, 2)] = 10 * board[[1, 2]];
/// assert_eq!(board.to_string(), " 1  2  3\n 4  5 60");
///
/// let around: Vec<_> = board.neighbours(Pos::new(0, 0)).collect();
/// assert_eq!(around, [(Direction::Right, Pos::new(0, 1)), (Direction::Down, Pos::new(1, 0))]);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias("Grid", "Matrix"))]
pub struct Board<T> {
    /// Always in standard layout.
    array: Array2<T>,
}

/// Cells that do not make the rectangle asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// A row is not as long as the first.
    #[error("row {} has length {found}, not {expected}", row + 1)]
    #[non_exhaustive]
    Ragged {
        /// The row, counted from 0.
        row: usize,
        /// Its length.
        found: usize,
        /// The first row's length.
        expected: usize,
    },
    /// The number of cells is not the height times the width.
    #[error("a {height}×{width} board cannot be made of {found} cells")]
    #[non_exhaustive]
    Count {
        /// The rows asked for.
        height: usize,
        /// The columns asked for.
        width: usize,
        /// The cells given.
        found: usize,
    },
}

impl<T> Board<T> {
    /// A board with `value` in every cell.
    ///
    /// # Panics
    /// If a side, the number of cells or the size in bytes is more than `isize::MAX`.
    #[doc(alias("new", "init", "from_elem"))]
    pub fn filled(height: usize, width: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self { array: Array2::from_elem((height, width), value) }
    }

    /// A board whose cells `cell` makes, in reading order.
    ///
    /// # Panics
    /// If a side, the number of cells or the size in bytes is more than `isize::MAX`.
    #[doc(alias("from_shape_fn"))]
    pub fn from_fn(height: usize, width: usize, mut cell: impl FnMut(Pos) -> T) -> Self {
        Self { array: Array2::from_shape_fn((height, width), |(row, col)| cell(Pos { row, col })) }
    }

    /// A board of `cells`, given in reading order.
    ///
    /// # Errors
    /// If there are not `height * width` of them.
    #[doc(alias("from_vec", "from_shape_vec"))]
    pub fn from_cells(height: usize, width: usize, cells: Vec<T>) -> Result<Self, ShapeError> {
        let found = cells.len();
        let array = Array2::from_shape_vec((height, width), cells);
        array.map(|array| Self { array }).map_err(|_| ShapeError::Count { height, width, found })
    }

    /// [`Board::from_cells`], for a caller that has counted the cells.
    #[track_caller]
    pub(crate) fn from_counted(height: usize, width: usize, cells: Vec<T>) -> Self {
        Self::from_cells(height, width, cells).expect("there is a cell for each position")
    }

    /// A board of `rows`, given from the top.
    ///
    /// # Errors
    /// If the rows differ in length.
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>,
    ) -> Result<Self, ShapeError> {
        let (mut cells, mut height, mut width) = (Vec::new(), 0, None);
        let mut rows = rows.into_iter();
        while let Some(row) = rows.next() {
            let before = cells.len();
            cells.extend(row);
            let found = cells.len() - before;
            let expected = *width.get_or_insert(found);
            if found != expected {
                return Err(ShapeError::Ragged { row: height, found, expected });
            }
            // This is only a guess at the size, so it does not matter if there is no room for it.
            _ = cells.try_reserve(found.saturating_mul(rows.size_hint().0));
            height += 1;
        }
        Self::from_cells(height, width.unwrap_or(0), cells)
    }

    /// The number of rows.
    #[doc(alias("nrows", "size", "dim", "shape"))]
    pub fn height(&self) -> usize {
        self.array.nrows()
    }

    /// The number of columns.
    #[doc(alias("ncols", "cols", "size", "dim", "shape"))]
    pub fn width(&self) -> usize {
        self.array.ncols()
    }

    /// Whether `pos` is on the board.
    #[doc(alias("within_bounds", "is_inside", "in_bounds"))]
    pub fn contains(&self, pos: impl Into<Pos>) -> bool {
        let pos = pos.into();
        pos.row < self.height() && pos.col < self.width()
    }

    /// The cell at `pos`, if that is on the board.
    ///
    /// ```
    /// # use puzzle_grid::Board;
    /// let board = Board::from([[1, 2], [3, 4]]);
    /// assert_eq!(board.get((1, 0)), Some(&3));
    /// assert!(!board.contains((2, 0)));
    /// ```
    pub fn get(&self, pos: impl Into<Pos>) -> Option<&T> {
        let Pos { row, col } = pos.into();
        self.array.get((row, col))
    }

    /// The cell at `pos`, to change, if that is on the board.
    pub fn get_mut(&mut self, pos: impl Into<Pos>) -> Option<&mut T> {
        let Pos { row, col } = pos.into();
        self.array.get_mut((row, col))
    }

    /// All cells, in reading order.
    #[doc(alias("values", "flatten", "as_slice"))]
    pub fn cells(&self) -> &[T] {
        self.array.as_slice().unwrap_or_else(|| unreachable!("a board is row-major"))
    }

    /// All cells, to change, in reading order.
    #[doc(alias("values_mut"))]
    pub fn cells_mut(&mut self) -> &mut [T] {
        self.array.as_slice_mut().unwrap_or_else(|| unreachable!("a board is row-major"))
    }

    /// The first position, in reading order, of a cell for which `is_wanted` holds.
    ///
    /// ```
    /// # use puzzle_grid::{Board, Pos};
    /// let maze: Board<char> = "#.\n#S".parse()?;
    /// assert_eq!(maze.position(|&cell| cell == 'S'), Some(Pos::new(1, 1)));
    /// # Ok::<(), puzzle_grid::ShapeError>(())
    /// ```
    #[doc(alias = "find")]
    pub fn position(&self, is_wanted: impl FnMut(&T) -> bool) -> Option<Pos> {
        let index = self.cells().iter().position(is_wanted)?;
        Some(Pos::new(index / self.width(), index % self.width()))
    }

    /// The positions of all the cells for which `is_wanted` holds, in reading order.
    ///
    /// ```
    /// # use puzzle_grid::{Board, Connectivity};
    /// // How many days until every tomato is ripe, if ripeness spreads from each 1?
    /// let tomatoes = Board::from([[1, 0, 0, 0, 1], [0, -1, 0, 0, 0]]);
    /// let ripe = tomatoes.positions_where(|&cell| cell == 1);
    /// let days = tomatoes.distances(ripe, Connectivity::Four, |_from, to| *to == 0);
    /// assert_eq!(days.cells().iter().max(), Some(&Some(3)));
    /// ```
    #[doc(alias("find_all", "filter"))]
    pub fn positions_where(
        &self,
        mut is_wanted: impl FnMut(&T) -> bool,
    ) -> impl DoubleEndedIterator<Item = Pos> {
        self.iter().filter(move |(_, cell)| is_wanted(cell)).map(|(pos, _)| pos)
    }

    /// Exchanges two cells.
    ///
    /// ```
    /// # use puzzle_grid::{Board, Pos};
    /// let mut board = Board::from([[1, 2], [3, 4]]);
    /// board.swap((0, 0), Pos::new(1, 1));
    /// assert_eq!(board, Board::from([[4, 2], [3, 1]]));
    /// ```
    ///
    /// # Panics
    /// If either is outside the board.
    #[track_caller]
    pub fn swap(&mut self, a: impl Into<Pos>, b: impl Into<Pos>) {
        let (a, b) = (self.checked(a), self.checked(b));
        self.array.swap((a.row, a.col), (b.row, b.col));
    }

    /// A board of the same size, with `f` of each cell.
    #[must_use]
    #[doc(alias("mapv", "map_ref"))]
    pub fn map<U>(&self, f: impl FnMut(&T) -> U) -> Board<U> {
        Board::from(self.array.map(f))
    }

    /// The board as an ndarray view.
    #[doc(alias("slice"))]
    pub fn view(&self) -> ArrayView2<'_, T> {
        self.array.view()
    }

    /// The board as a mutable ndarray view.
    pub fn view_mut(&mut self) -> ArrayViewMut2<'_, T> {
        self.array.view_mut()
    }

    /// `pos`, which must be on the board.
    #[track_caller]
    pub(crate) fn checked(&self, pos: impl Into<Pos>) -> Pos {
        let pos = pos.into();
        if !self.contains(pos) {
            Self::outside(pos, self.array.dim());
        }
        pos
    }

    #[cold]
    #[track_caller]
    fn outside(pos: Pos, (height, width): (usize, usize)) -> ! {
        panic!("{pos:?} is outside a {height}×{width} board")
    }
}

impl<T, P: Into<Pos>> Index<P> for Board<T> {
    type Output = T;

    /// # Panics
    /// If the row or the column is outside the board. [`Board::get`] does not.
    #[track_caller]
    fn index(&self, pos: P) -> &T {
        let pos = pos.into();
        let Some(cell) = self.get(pos) else { Self::outside(pos, self.array.dim()) };
        cell
    }
}

impl<T, P: Into<Pos>> IndexMut<P> for Board<T> {
    /// # Panics
    /// If the row or the column is outside the board. [`Board::get_mut`] does not.
    #[track_caller]
    fn index_mut(&mut self, pos: P) -> &mut T {
        let (pos, size) = (pos.into(), self.array.dim());
        let Some(cell) = self.get_mut(pos) else { Self::outside(pos, size) };
        cell
    }
}
