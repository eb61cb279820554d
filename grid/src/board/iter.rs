//! The iterators over a board's positions, and over its cells with their positions.

use std::iter::FusedIterator;
use std::{slice, vec};

use super::Board;
use crate::Pos;

/// The positions that are left of a board. Going forward costs no division.
#[derive(Clone, Debug)]
pub(super) struct Cursor {
    next: Pos,
    left: usize,
    width: usize,
}

impl Cursor {
    pub fn over<T>(board: &Board<T>) -> Self {
        Self { next: Pos::default(), left: board.cells().len(), width: board.width() }
    }
}

impl Iterator for Cursor {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        self.left = self.left.checked_sub(1)?;
        let pos @ Pos { row, col } = self.next;
        self.next =
            if col + 1 == self.width { Pos::new(row + 1, 0) } else { Pos::new(row, col + 1) };
        Some(pos)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }

    /// A loop within a loop, which the compiler can vectorise. `sum` and `for_each` come through here.
    #[inline]
    fn fold<B, F: FnMut(B, Pos) -> B>(mut self, mut folded: B, mut f: F) -> B {
        while self.left > 0 {
            let Pos { row, col: first } = self.next;
            let end = self.width.min(first + self.left);
            folded = (first..end).fold(folded, |folded, col| f(folded, Pos { row, col }));
            (self.next, self.left) = (Pos::new(row + 1, 0), self.left - (end - first));
        }
        folded
    }
}

impl DoubleEndedIterator for Cursor {
    #[inline]
    fn next_back(&mut self) -> Option<Pos> {
        self.left = self.left.checked_sub(1)?;
        let col = self.next.col + self.left;
        Some(Pos::new(self.next.row + col / self.width, col % self.width))
    }
}

impl ExactSizeIterator for Cursor {}

/// Defines an iterator that pairs each cell of a slice with its position.
macro_rules! with_positions {
    ($(#[$doc:meta])* $name:ident, $board:ty, $cell:ty, $cells:ident, $iter:ident) => {
        $(#[$doc])*
        #[derive(Debug)]
        pub struct $name<'a, T> {
            positions: Cursor,
            cells: slice::$name<'a, T>,
        }

        impl<'a, T> IntoIterator for $board {
            type Item = (Pos, $cell);
            type IntoIter = $name<'a, T>;

            fn into_iter(self) -> $name<'a, T> {
                $name { positions: Cursor::over(self), cells: self.$cells().$iter() }
            }
        }

        with_positions!($name<'a, T>, $cell);
    };
    ($name:ident<$($life:lifetime,)? T>, $cell:ty) => {
        impl<$($life,)? T> Iterator for $name<$($life,)? T> {
            type Item = (Pos, $cell);

            fn next(&mut self) -> Option<Self::Item> {
                Some((self.positions.next()?, self.cells.next()?))
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                self.cells.size_hint()
            }
        }

        impl<$($life,)? T> DoubleEndedIterator for $name<$($life,)? T> {
            fn next_back(&mut self) -> Option<Self::Item> {
                Some((self.positions.next_back()?, self.cells.next_back()?))
            }
        }

        impl<$($life,)? T> ExactSizeIterator for $name<$($life,)? T> {}
        impl<$($life,)? T> FusedIterator for $name<$($life,)? T> {}
    };
}

with_positions! {
    /// The cells of a [`Board`] with their positions. See [`Board::iter_mut`] for an example.
    Iter, &'a Board<T>, &'a T, cells, iter
}

with_positions! {
    /// The same, to change. [`Board::iter_mut`] makes it.
    IterMut, &'a mut Board<T>, &'a mut T, cells_mut, iter_mut
}

impl<T> Clone for Iter<'_, T> {
    fn clone(&self) -> Self {
        Self { positions: self.positions.clone(), cells: self.cells.clone() }
    }
}

/// The cells of a [`Board`] with their positions, moved out of it.
///
/// ```
/// # use puzzle_grid::{Board, Pos};
/// let words = Board::from([["a".to_owned(), "b".to_owned()]]);
/// assert_eq!(words.into_iter().last(), Some((Pos::new(0, 1), "b".to_owned())));
/// ```
#[derive(Clone, Debug)]
pub struct IntoIter<T> {
    positions: Cursor,
    cells: vec::IntoIter<T>,
}

impl<T> IntoIterator for Board<T> {
    type Item = (Pos, T);
    type IntoIter = IntoIter<T>;

    fn into_iter(self) -> IntoIter<T> {
        IntoIter { positions: Cursor::over(&self), cells: self.into_cells().into_iter() }
    }
}

with_positions!(IntoIter<T>, T);
