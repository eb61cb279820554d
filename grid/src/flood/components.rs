//! The result of labelling a board.

use std::fmt;

use crate::{Board, Pos, Rect};

/// The components of a board, in the reading order of their first cells.
///
/// Made by [`Board::components`].
#[derive(Clone, Debug)]
pub struct Components {
    /// 0 for background, and otherwise one more than the index of the cell's component.
    pub(super) labels: Board<u32>,
    pub(super) extents: Vec<Extent>,
}

/// A component's size and inclusive bounds, kept small since there may be millions.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extent {
    pub size: u32,
    pub top: u32,
    pub bottom: u32,
    pub left: u32,
    pub right: u32,
}

impl Components {
    /// How many components there are.
    pub fn len(&self) -> usize {
        self.extents.len()
    }

    /// Whether the whole board is background.
    pub fn is_empty(&self) -> bool {
        self.extents.is_empty()
    }

    /// Each component in turn.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Component<'_>> + ExactSizeIterator {
        (0..self.len()).map(|index| Component { all: self, index })
    }

    /// The component that holds `pos`, unless that is background or off the board.
    pub fn at(&self, pos: Pos) -> Option<Component<'_>> {
        let index = self.labels.get(pos)?.checked_sub(1)? as usize;
        Some(Component { all: self, index })
    }
}

/// One of a board's [`Components`].
#[derive(Clone, Copy)]
pub struct Component<'a> {
    all: &'a Components,
    index: usize,
}

impl<'a> Component<'a> {
    /// Its place among the components, from 0.
    pub fn index(self) -> usize {
        self.index
    }

    /// How many cells it has.
    pub fn size(self) -> usize {
        self.all.extents[self.index].size as usize
    }

    /// The smallest rectangle around it.
    pub fn bounds(self) -> Rect {
        let Extent { top, bottom, left, right, .. } = self.all.extents[self.index];
        let corner = |row: u32, col: u32| Pos::new(row as usize, col as usize);
        Rect::spanning(corner(top, left), corner(bottom, right))
    }

    /// Whether `pos` is one of its cells.
    pub fn contains(self, pos: Pos) -> bool {
        self.all.at(pos).is_some_and(|other| other.index == self.index)
    }

    /// Its cells in reading order. This takes time in proportion to the area of its bounds.
    pub fn cells(self) -> impl Iterator<Item = Pos> + use<'a> {
        self.bounds().positions().filter(move |&pos| self.contains(pos))
    }

    /// Its shape, free of position: a board the size of its bounds, `true` on its cells.
    pub fn shape(self) -> Board<bool> {
        let (bounds, corner) = (self.bounds(), self.bounds().top_left());
        Board::from_fn(bounds.height(), bounds.width(), |pos| {
            self.contains(Pos::new(corner.row + pos.row, corner.col + pos.col))
        })
    }
}

impl fmt::Debug for Component<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Component")
            .field("index", &self.index)
            .field("size", &self.size())
            .field("bounds", &self.bounds())
            .finish()
    }
}
