//! The twelve shapes.

use std::fmt;

use grid::Symmetry::{self, *};
use grid::{Board, Pos};

/// Four cells of a 2×3 or 3×2 rectangle. `Display` draws them as `#`, with `.` for the two gaps.
///
/// ```
/// use block_game::Shape;
/// use block_game::grid::Pos;
///
/// assert_eq!(Shape::all().count(), 12);
/// let can_go: Vec<Shape> = Shape::all().filter(|shape| !shape.is_roofed()).collect();
/// assert_eq!(can_go.len(), 5);
///
/// let flat = can_go[0];
/// assert_eq!((flat.to_string().as_str(), flat.height(), flat.width()), ("#..\n###", 2, 3));
/// assert_eq!((flat.cells()[1], flat.gaps()[0]), (Pos::new(1, 0), Pos::new(0, 1)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape(
    /// A bit for each cell of a square of [`SIDE`] at the top left of the rectangle, in reading order.
    u16,
);

const SIDE: usize = 3;

/// `#..` over `###`, and `.#.` over `###`. The others are their turns and mirror images.
const L: [Pos; 4] = [Pos::new(0, 0), Pos::new(1, 0), Pos::new(1, 1), Pos::new(1, 2)];
const T: [Pos; 4] = [Pos::new(0, 1), Pos::new(1, 0), Pos::new(1, 1), Pos::new(1, 2)];

/// The shapes with a full bottom row, whose gaps are open from above.
pub(crate) const OPEN: [Shape; 5] = [
    Shape::turned(L, Identity),
    Shape::turned(T, Identity),
    Shape::turned(L, FlipLeftRight),
    Shape::turned(L, AntiTranspose),
    Shape::turned(L, RotateLeft),
];

/// The shapes with a gap under one of their own cells, which nothing dropped can reach.
pub(crate) const ROOFED: [Shape; 7] = [
    Shape::turned(L, FlipUpDown),
    Shape::turned(T, FlipUpDown),
    Shape::turned(L, RotateHalf),
    Shape::turned(L, RotateRight),
    Shape::turned(L, Transpose),
    Shape::turned(T, RotateRight),
    Shape::turned(T, RotateLeft),
];

impl Shape {
    /// These `cells` of a rectangle of 2 by 3, under `symmetry`.
    const fn turned(cells: [Pos; 4], symmetry: Symmetry) -> Self {
        let (mut bits, mut index) = (0, 0);
        while index < cells.len() {
            bits |= bit(symmetry.moved(cells[index], 2, 3));
            index += 1;
        }
        Self(bits)
    }

    /// The shape with these `cells`, which are counted from the top left of their rectangle.
    pub(crate) fn of(cells: [Pos; 4]) -> Option<Self> {
        let mut bits =
            cells.iter().map(|&pos| (pos.row < SIDE && pos.col < SIDE).then(|| bit(pos)));
        let shape = Self(bits.try_fold(0, |all, bit| Some(all | bit?))?);
        (OPEN.contains(&shape) || ROOFED.contains(&shape)).then_some(shape)
    }

    /// All twelve, starting with the five that are not roofed.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        OPEN.into_iter().chain(ROOFED)
    }

    /// The rows of its rectangle.
    #[inline]
    pub const fn height(self) -> usize {
        if self.0 >> (2 * SIDE) == 0 { 2 } else { 3 }
    }

    /// The columns of its rectangle.
    #[inline]
    pub const fn width(self) -> usize {
        5 - self.height()
    }

    /// Whether a gap is under one of its own cells, so that such a block can never be removed.
    #[inline]
    pub fn is_roofed(self) -> bool {
        self.0 << SIDE & self.gap_bits() != 0
    }

    /// Its cells, from the top left of its rectangle, in reading order.
    #[inline]
    pub const fn cells(self) -> [Pos; 4] {
        positions(self.0)
    }

    /// The other two cells of its rectangle, in reading order.
    #[inline]
    pub const fn gaps(self) -> [Pos; 2] {
        positions(self.gap_bits())
    }

    /// Whether the cell at `row` and `col` of the rectangle is the block's. Outside, it is not.
    pub(crate) const fn has(self, row: usize, col: usize) -> bool {
        row < SIDE && col < SIDE && self.0 & bit(Pos::new(row, col)) != 0
    }

    #[inline]
    const fn gap_bits(self) -> u16 {
        !self.0 & if self.height() == 2 { 0b000_111_111 } else { 0b011_011_011 }
    }
}

const fn bit(pos: Pos) -> u16 {
    1 << (pos.row * SIDE + pos.col)
}

#[inline]
const fn positions<const N: usize>(mut bits: u16) -> [Pos; N] {
    let (mut all, mut found) = ([Pos::new(0, 0); N], 0);
    while found < N {
        let index = bits.trailing_zeros() as usize;
        all[found] = Pos::new(index / SIDE, index % SIDE);
        (bits, found) = (bits & (bits - 1), found + 1);
    }
    all
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |pos: Pos| if self.has(pos.row, pos.col) { '#' } else { '.' };
        write!(f, "{:#}", Board::from_fn(self.height(), self.width(), symbol))
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Shape").field(&self.to_string()).finish()
    }
}
