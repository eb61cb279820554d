//! The eight ways to turn and mirror a board.
//!
//! Each is three yes-or-no choices, made in this order: swap rows with columns, reverse the rows,
//! reverse the columns. On an ndarray view all three only change strides, so no cell is copied.

use ndarray::{ArrayBase, Axis, Ix2, RawData};

use crate::{Direction, Pos};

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
pub(crate) struct Parts {
    pub transpose: bool,
    pub flip_rows: bool,
    pub flip_cols: bool,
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

    #[inline]
    pub(crate) const fn parts(self) -> Parts {
        use Symmetry::*;
        Parts {
            transpose: matches!(self, RotateRight | RotateLeft | Transpose | AntiTranspose),
            flip_rows: matches!(self, RotateHalf | RotateLeft | FlipUpDown | AntiTranspose),
            flip_cols: matches!(self, RotateHalf | RotateRight | FlipLeftRight | AntiTranspose),
        }
    }

    /// The one symmetry that does `self` and then `next`.
    #[must_use]
    #[inline]
    pub fn then(self, next: Self) -> Self {
        let (first, next) = (self.parts(), next.parts());
        // To transpose after a flip is to flip the other way after transposing.
        let (rows, cols) = if next.transpose {
            (first.flip_cols, first.flip_rows)
        } else {
            (first.flip_rows, first.flip_cols)
        };
        match (first.transpose != next.transpose, rows != next.flip_rows, cols != next.flip_cols) {
            (false, false, false) => Self::Identity,
            (false, false, true) => Self::FlipLeftRight,
            (false, true, false) => Self::FlipUpDown,
            (false, true, true) => Self::RotateHalf,
            (true, false, false) => Self::Transpose,
            (true, false, true) => Self::RotateRight,
            (true, true, false) => Self::RotateLeft,
            (true, true, true) => Self::AntiTranspose,
        }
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
    #[inline]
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
    pub fn position(self, pos: impl Into<Pos>, height: usize, width: usize) -> Option<Pos> {
        let pos = pos.into();
        (pos.row < height && pos.col < width).then(|| self.moved(pos, height, width))
    }

    /// The same for a cell that is on the board, and at compile time.
    #[doc(hidden)]
    #[inline]
    pub const fn moved(self, pos: Pos, height: usize, width: usize) -> Pos {
        let parts = self.parts();
        // Each coordinate as its distances from the near and from the far edge.
        let (row, col) = ((pos.row, height - 1 - pos.row), (pos.col, width - 1 - pos.col));
        let (row, col) = if parts.transpose { (col, row) } else { (row, col) };
        Pos {
            row: if parts.flip_rows { row.1 } else { row.0 },
            col: if parts.flip_cols { col.1 } else { col.0 },
        }
    }

    pub(crate) fn restride<S: RawData>(self, mut view: ArrayBase<S, Ix2>) -> ArrayBase<S, Ix2> {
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
