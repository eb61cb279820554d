//! The eight ways to turn and mirror a board.
//!
//! Each is three yes-or-no choices, made in this order: swap rows with columns, reverse the rows,
//! reverse the columns. On an ndarray view all three only change strides, so no cell is copied.

use ndarray::{ArrayBase, ArrayView2, Axis, Ix2, RawData, s};

use crate::{Board, Direction, Pos, ShapeError};

/// A rotation, flip or transposition.
///
/// Here is each on one lopsided figure:
///
/// ```text
/// Identity     RotateRight    RotateHalf     RotateLeft
///  a b c          d a           . . d           c .
///  d . .          . b           c b a           b .
///                 . c                           a d
///
/// FlipLeftRight  FlipUpDown   Transpose      AntiTranspose
///  c b a          d . .         a d             . c
///  . . d          a b c         b .             . b
///                               c .             d a
/// ```
///
/// ```
/// use puzzle_grid::{Board, Symmetry};
///
/// let figure = Board::from([['a', 'b', 'c'], ['d', '.', '.']]);
/// assert_eq!(figure.transformed(Symmetry::RotateRight).to_string(), "d a\n. b\n. c");
/// assert_eq!(Symmetry::Transpose.then(Symmetry::FlipLeftRight), Symmetry::RotateRight);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// No change.
    #[default]
    Identity,
    /// A quarter turn clockwise.
    RotateRight,
    /// Half a turn.
    RotateHalf,
    /// A quarter turn anticlockwise.
    RotateLeft,
    /// The left and right sides change places.
    FlipLeftRight,
    /// The top and the bottom change places.
    FlipUpDown,
    /// Rows become columns; the top left corner stays.
    Transpose,
    /// Rows become columns; the top right corner stays.
    AntiTranspose,
}

/// The three choices that make a symmetry, in the order in which they apply.
#[derive(Clone, Copy)]
struct Parts {
    transpose: bool,
    flip_rows: bool,
    flip_cols: bool,
}

impl Symmetry {
    /// All eight: the four rotations, clockwise, then the four mirrors.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::RotateRight,
        Self::RotateHalf,
        Self::RotateLeft,
        Self::FlipLeftRight,
        Self::FlipUpDown,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    const fn parts(self) -> Parts {
        use Symmetry::*;
        Parts {
            transpose: matches!(self, RotateRight | RotateLeft | Transpose | AntiTranspose),
            flip_rows: matches!(self, RotateHalf | RotateLeft | FlipUpDown | AntiTranspose),
            flip_cols: matches!(self, RotateHalf | RotateRight | FlipLeftRight | AntiTranspose),
        }
    }

    /// The one symmetry that does `self` and then `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        // A symmetry is identified by what it does to the four directions.
        let both = Direction::ALL.map(|way| next.direction(self.direction(way)));
        Self::ALL
            .into_iter()
            .find(|one| Direction::ALL.map(|way| one.direction(way)) == both)
            .unwrap_or_else(|| unreachable!("the symmetries are a group"))
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::RotateRight => Self::RotateLeft,
            Self::RotateLeft => Self::RotateRight,
            other => other,
        }
    }

    /// Where an arrow that points in `direction` points afterwards.
    #[must_use]
    pub const fn direction(self, direction: Direction) -> Direction {
        use Direction::*;
        let parts = self.parts();
        let swapped = match direction {
            _ if !parts.transpose => direction,
            Up => Left,
            Left => Up,
            Down => Right,
            Right => Down,
        };
        match swapped {
            Up | Down if parts.flip_rows => swapped.opposite(),
            Left | Right if parts.flip_cols => swapped.opposite(),
            _ => swapped,
        }
    }

    /// Where the cell at `pos` of a `height` by `width` board goes, if it is on that board.
    pub fn position(self, pos: Pos, height: usize, width: usize) -> Option<Pos> {
        let parts = self.parts();
        // Each coordinate as its distances from the near and from the far edge.
        let row = (pos.row, height.checked_sub(pos.row)?.checked_sub(1)?);
        let col = (pos.col, width.checked_sub(pos.col)?.checked_sub(1)?);
        let (row, col) = if parts.transpose { (col, row) } else { (row, col) };
        Some(Pos {
            row: if parts.flip_rows { row.1 } else { row.0 },
            col: if parts.flip_cols { col.1 } else { col.0 },
        })
    }

    fn restride<S: RawData>(self, mut view: ArrayBase<S, Ix2>) -> ArrayBase<S, Ix2> {
        let parts = self.parts();
        if parts.transpose {
            view.swap_axes(0, 1);
        }
        if parts.flip_rows {
            view.invert_axis(Axis(0));
        }
        if parts.flip_cols {
            view.invert_axis(Axis(1));
        }
        view
    }
}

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
        Self::from(self.view_as(symmetry).as_standard_layout().into_owned())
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
        let array = ndarray::Array2::from(std::mem::replace(self, Self::empty()));
        *self = Self::from(symmetry.restride(array));
    }

    /// Applies `symmetry` in place to the square of `side` cells that starts at `top_left`.
    ///
    /// ```
    /// use puzzle_grid::{Board, Pos, Symmetry};
    ///
    /// let mut board = Board::from([[1, 2, 3], [4, 5, 6]]);
    /// board.transform_square(Pos::new(0, 1), 2, Symmetry::RotateRight)?;
    /// assert_eq!(board, Board::from([[1, 5, 2], [4, 6, 3]]));
    /// # Ok::<(), puzzle_grid::ShapeError>(())
    /// ```
    ///
    /// # Errors
    /// If the square is not wholly on the board, which is then left as it was.
    pub fn transform_square(
        &mut self,
        top_left: Pos,
        side: usize,
        symmetry: Symmetry,
    ) -> Result<(), ShapeError> {
        let Pos { row, col } = top_left;
        let (height, width) = (self.height(), self.width());
        if row.saturating_add(side) > height || col.saturating_add(side) > width {
            return Err(ShapeError::Outside { top_left, side, height, width });
        }
        let mut square = self.view_mut().slice_move(s![row..row + side, col..col + side]);
        let parts = symmetry.parts();
        let cells = || itertools::iproduct!(0..side, 0..side);
        if parts.transpose {
            cells().filter(|(r, c)| r < c).for_each(|(r, c)| square.swap((r, c), (c, r)));
        }
        if parts.flip_rows {
            let upper = cells().filter(|&(r, _)| r < side / 2);
            upper.for_each(|(r, c)| square.swap((r, c), (side - 1 - r, c)));
        }
        if parts.flip_cols {
            let left = cells().filter(|&(_, c)| c < side / 2);
            left.for_each(|(r, c)| square.swap((r, c), (r, side - 1 - c)));
        }
        Ok(())
    }
}
