//! Boards from and to other things: arrays, lists and text.

use std::str::FromStr;

use ndarray::Array2;

use super::{Board, ShapeError};

impl<T> Board<T> {
    /// All cells, in reading order.
    #[doc(alias = "into_vec")]
    pub fn into_cells(self) -> Vec<T> {
        let len = self.array.len();
        // An array that was sliced before it became a board still owns the cells around its own.
        let (mut cells, start) = self.array.into_raw_vec_and_offset();
        cells.drain(..start.unwrap_or(0));
        cells.truncate(len);
        cells
    }

    /// A vector for each row, as Programmers writes a board. `into` makes them with no copy of a cell.
    ///
    /// ```
    /// # use puzzle_grid::Board;
    /// let board = Board::from([[1, 2], [3, 4]]);
    /// assert_eq!(board.to_rows(), [[1, 2], [3, 4]]);
    /// assert_eq!(board.to_rows(), Vec::from(board));
    /// ```
    #[doc(alias("to_vec", "to_vecs", "into_rows"))]
    pub fn to_rows(&self) -> Vec<Vec<T>>
    where
        T: Clone,
    {
        self.rows().map(<[T]>::to_vec).collect()
    }
}

impl<T> From<Board<T>> for Vec<Vec<T>> {
    fn from(board: Board<T>) -> Self {
        let (height, width) = (board.height(), board.width());
        let mut cells = board.into_cells();
        let mut rows: Self =
            (0..height).rev().map(|row| cells.drain(row * width..).collect()).collect();
        rows.reverse();
        rows
    }
}

impl<T> From<Array2<T>> for Board<T> {
    /// Keeps the array's memory if it is row-major, and otherwise puts the cells in order.
    fn from(array: Array2<T>) -> Self {
        if array.is_standard_layout() {
            return Self { array };
        }
        let (height, width) = array.dim();
        Self::from_counted(height, width, array.into_iter().collect())
    }
}

impl<T> From<Board<T>> for Array2<T> {
    fn from(board: Board<T>) -> Self {
        board.array
    }
}

impl<T, const HEIGHT: usize, const WIDTH: usize> From<[[T; WIDTH]; HEIGHT]> for Board<T> {
    fn from(rows: [[T; WIDTH]; HEIGHT]) -> Self {
        Self::from_counted(HEIGHT, WIDTH, rows.into_iter().flatten().collect())
    }
}

impl<T> TryFrom<Vec<Vec<T>>> for Board<T> {
    type Error = ShapeError;

    fn try_from(rows: Vec<Vec<T>>) -> Result<Self, ShapeError> {
        Self::from_rows(rows)
    }
}

/// A row for each line, and a cell for each character, spaces included. Empty lines before and
/// after the board are left out. To read numbers, or text as people paste it, see [`text`](crate::text).
///
/// ```
/// # use puzzle_grid::Board;
/// let maze: Board<char> = "\n..#\r\n#..\r\n".parse()?;
/// assert_eq!((maze.height(), maze[(0, 2)]), (2, '#'));
///
/// let ragged = "..#\n#.".parse::<Board<char>>().unwrap_err();
/// assert_eq!(ragged.to_string(), "row 2 has length 2, not 3");
/// # Ok::<(), puzzle_grid::ShapeError>(())
/// ```
impl FromStr for Board<char> {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        Self::from_rows(text.trim_matches(['\u{FEFF}', '\r', '\n']).lines().map(str::chars))
    }
}
