//! Where things are on a board, and which way they face.

use std::fmt;
use std::ops::{Add, AddAssign};
use std::str::FromStr;

/// A cell's position, counted from 0 at the top left. Positions sort in reading order.
///
/// `Display` is for people, so it counts from 1:
///
/// ```
/// # use puzzle_grid::Pos;
/// assert_eq!(Pos::new(0, 2).to_string(), "row 1, column 3");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Rows from the top.
    pub row: usize,
    /// Columns from the left.
    pub col: usize,
}

impl Pos {
    /// The position in `row` and `col`.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The position `rows` further down and `cols` further right, unless that is above the first
    /// row or left of the first column.
    #[must_use]
    #[inline]
    pub fn offset(self, rows: isize, cols: isize) -> Option<Self> {
        Some(Self::new(self.row.checked_add_signed(rows)?, self.col.checked_add_signed(cols)?))
    }

    /// The next position in `direction`, unless that is above the first row or left of the first
    /// column. [`Board::step`](crate::Board::step) knows the other two edges as well.
    #[must_use]
    #[inline]
    pub fn step(self, direction: Direction) -> Option<Self> {
        let (rows, cols) = direction.delta();
        self.offset(rows, cols)
    }

    /// How many steps across edges lie between this position and `other`, if nothing is in the way.
    ///
    /// ```
    /// # use puzzle_grid::Pos;
    /// assert_eq!(Pos::new(0, 3).manhattan_distance(Pos::new(2, 0)), 5);
    /// ```
    #[doc(alias = "distance")]
    #[inline]
    pub const fn manhattan_distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
    }
}

/// From `(row, column)`.
///
/// ```
/// # use puzzle_grid::Pos;
/// assert_eq!(Pos::from((1, 2)), Pos { row: 1, col: 2 });
/// assert_eq!(<(usize, usize)>::from(Pos::new(1, 2)), (1, 2));
/// ```
impl From<(usize, usize)> for Pos {
    #[inline]
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

/// From `[row, column]`.
impl From<[usize; 2]> for Pos {
    #[inline]
    fn from([row, col]: [usize; 2]) -> Self {
        Self { row, col }
    }
}

impl From<Pos> for (usize, usize) {
    #[inline]
    fn from(pos: Pos) -> Self {
        (pos.row, pos.col)
    }
}

/// One step on: a [`Direction`], or how many rows down and columns right. Above the first row or left of
/// the first column the number wraps round, and so is on no board.
///
/// ```
/// # use puzzle_grid::{Board, Direction, Pos};
/// let (board, pos) = (Board::from([[1, 2], [3, 4]]), Pos::new(0, 0));
/// assert_eq!(board.get(pos + Direction::Down), Some(&3));
/// assert_eq!(board.get(pos + Direction::Up), None);
/// assert_eq!(board[pos + Direction::Up + (2, 1)], 4);
/// ```
impl<S: Into<(isize, isize)>> Add<S> for Pos {
    type Output = Self;

    #[inline]
    fn add(self, step: S) -> Self {
        let (rows, cols) = step.into();
        Self::new(self.row.wrapping_add_signed(rows), self.col.wrapping_add_signed(cols))
    }
}

impl<S: Into<(isize, isize)>> AddAssign<S> for Pos {
    fn add_assign(&mut self, step: S) {
        *self = *self + step;
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("row {}, column {}", self.row as u128 + 1, self.col as u128 + 1))
    }
}

/// One of the four ways to cross a cell's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Toward the first row.
    Up,
    /// Toward the last column.
    Right,
    /// Toward the last row.
    Down,
    /// Toward the first column.
    Left,
}

impl Direction {
    /// All four, clockwise from `Up`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction a quarter turn clockwise.
    #[must_use]
    #[inline]
    pub const fn turned_right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The direction a quarter turn anticlockwise.
    #[must_use]
    #[inline]
    pub const fn turned_left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// The direction half a turn away.
    #[must_use]
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// What one step adds to the row and to the column.
    #[inline]
    pub const fn delta(self) -> (isize, isize) {
        match self {
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        }
    }
}

/// Its [`delta`](Direction::delta).
impl From<Direction> for (isize, isize) {
    #[inline]
    fn from(direction: Direction) -> Self {
        direction.delta()
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// From a letter in either case, a point of the compass, or an arrow.
///
/// | `Up` | `Right` | `Down` | `Left` |
/// |---|---|---|---|
/// | `U` `N` `^` `↑` | `R` `E` `>` `→` | `D` `S` `v` `↓` | `L` `W` `<` `←` |
///
/// ```
/// use puzzle_grid::Direction::{self, Down, Left, Right, Up};
///
/// let moves: Result<Vec<_>, _> = "U>v←".chars().map(Direction::try_from).collect();
/// assert_eq!(moves, Ok(vec![Up, Right, Down, Left]));
/// ```
impl TryFrom<char> for Direction {
    type Error = ParseDirectionError;

    fn try_from(symbol: char) -> Result<Self, ParseDirectionError> {
        match symbol.to_ascii_uppercase() {
            'U' | 'N' | '^' | '↑' => Ok(Self::Up),
            'R' | 'E' | '>' | '→' => Ok(Self::Right),
            'D' | 'S' | 'V' | '↓' => Ok(Self::Down),
            'L' | 'W' | '<' | '←' => Ok(Self::Left),
            _ => Err(ParseDirectionError),
        }
    }
}

/// Reads what `Display` prints, which is `up`, `right`, `down` or `left`, in any case. It also reads
/// a single letter or arrow, as `TryFrom<char>` does.
impl FromStr for Direction {
    type Err = ParseDirectionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = Self::ALL.into_iter().find(|way| way.name().eq_ignore_ascii_case(text));
        let symbol = || text.parse::<char>().ok()?.try_into().ok();
        named.or_else(symbol).ok_or(ParseDirectionError)
    }
}

/// A text that names no [`Direction`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a direction is up, right, down or left")]
#[non_exhaustive]
pub struct ParseDirectionError;

/// Which cells count as next to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Connectivity {
    /// Those that share an edge.
    Four,
    /// Those that share an edge or a corner.
    Eight,
}

impl Connectivity {
    /// The (row, column) offset of each neighbour.
    #[inline]
    pub(crate) const fn offsets(self) -> &'static [(isize, isize)] {
        const EDGES_THEN_CORNERS: [(isize, isize); 8] =
            [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, -1), (-1, 1), (1, 1), (1, -1)];
        match self {
            Self::Four => EDGES_THEN_CORNERS.split_at(4).0,
            Self::Eight => &EDGES_THEN_CORNERS,
        }
    }
}

/// A rectangle of at least one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    top_left: Pos,
    bottom_right: Pos,
}

impl Rect {
    /// The rectangle with these two opposite corners, each a [`Pos`] or a `(row, column)`.
    ///
    /// ```
    /// # use puzzle_grid::Rect;
    /// assert_eq!(Rect::new((3, 0), (1, 4)).height(), 3);
    /// ```
    pub fn new(corner: impl Into<Pos>, opposite: impl Into<Pos>) -> Self {
        Self::spanning(corner.into(), opposite.into())
    }

    /// The smallest rectangle that holds both cells.
    #[inline]
    pub fn spanning(a: Pos, b: Pos) -> Self {
        Self {
            top_left: Pos::new(a.row.min(b.row), a.col.min(b.col)),
            bottom_right: Pos::new(a.row.max(b.row), a.col.max(b.col)),
        }
    }

    /// The smallest rectangle that holds all of `cells`, if there are any.
    pub fn around(cells: impl IntoIterator<Item = impl Into<Pos>>) -> Option<Self> {
        cells.into_iter().map(Into::into).map(|pos| Self::spanning(pos, pos)).reduce(|a, b| Self {
            top_left: Self::spanning(a.top_left, b.top_left).top_left,
            bottom_right: Self::spanning(a.bottom_right, b.bottom_right).bottom_right,
        })
    }

    /// The first cell in reading order.
    #[inline]
    pub const fn top_left(self) -> Pos {
        self.top_left
    }

    /// The last cell in reading order.
    #[inline]
    pub const fn bottom_right(self) -> Pos {
        self.bottom_right
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        (self.bottom_right.row - self.top_left.row).saturating_add(1)
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        (self.bottom_right.col - self.top_left.col).saturating_add(1)
    }

    /// Whether `pos` is one of the cells.
    pub fn contains(self, pos: impl Into<Pos>) -> bool {
        let pos = pos.into();
        (self.top_left.row..=self.bottom_right.row).contains(&pos.row)
            && (self.top_left.col..=self.bottom_right.col).contains(&pos.col)
    }

    /// The cells on its edge, each once, clockwise from the top left.
    ///
    /// ```
    /// # use puzzle_grid::{Pos, Rect};
    /// let ring = Rect::new((0, 0), (1, 1)).border();
    /// assert!(ring.eq([(0, 0), (0, 1), (1, 1), (1, 0)].map(Pos::from)));
    /// ```
    #[doc(alias("ring", "perimeter", "outline"))]
    #[inline]
    pub fn border(self) -> impl DoubleEndedIterator<Item = Pos> + Clone {
        let (first, last) = (self.top_left, self.bottom_right);
        // A rectangle of one row or one column has no way back.
        let is_thick = first.row < last.row && first.col < last.col;
        let top = (first.col..=last.col).map(move |col| Pos::new(first.row, col));
        let right = (first.row..last.row).map(move |row| Pos::new(row + 1, last.col));
        let bottom = (first.col..last.col).rev().map(move |col| Pos::new(last.row, col));
        let left = (first.row..last.row).skip(1).rev().map(move |row| Pos::new(row, first.col));
        top.chain(right).chain(bottom.chain(left).filter(move |_| is_thick))
    }

    /// The cells in reading order.
    #[inline]
    pub fn positions(self) -> impl DoubleEndedIterator<Item = Pos> + Clone {
        let first = self.top_left;
        // Inclusive ranges would be slower.
        (0..self.height()).flat_map(move |row| {
            (0..self.width()).map(move |col| Pos::new(first.row + row, first.col + col))
        })
    }
}
