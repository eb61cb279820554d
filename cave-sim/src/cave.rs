//! The cave and its minerals.

use std::fmt;
use std::str::FromStr;

use grid::{Board, Pos};

use crate::solver::{self, Solver, Strips};
use crate::{Error, Fall, Side, Throw, parse};

/// The most rows, and the most columns, that a cave may have.
pub const MAX_SIDE: usize = 4096;

/// What one cell of a cave holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nothing, written `.`.
    #[default]
    Empty,
    /// A mineral, written `x`.
    Mineral,
}

impl Cell {
    pub(crate) const fn symbol(self) -> u8 {
        match self {
            Self::Empty => b'.',
            Self::Mineral => b'x',
        }
    }
}

impl From<bool> for Cell {
    /// `true` is a mineral.
    fn from(is_mineral: bool) -> Self {
        if is_mineral { Self::Mineral } else { Self::Empty }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(self.symbol()).fmt(f)
    }
}

/// A cave of minerals, with the floor under its last row. `Display` prints it as Baekjoon does.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Cave {
    pub(crate) board: Board<Cell>,
    /// The first floating mineral of `board`. Cached, because finding it fills the whole cave.
    pub(crate) floating: Option<Pos>,
}

impl Cave {
    /// The cave that `board` shows. Clusters may float: they fall after the first throw.
    ///
    /// # Errors
    /// If a side of the board is 0, or more than [`MAX_SIDE`].
    pub fn new(board: Board<Cell>) -> Result<Self, Error> {
        let (height, width) = (board.height(), board.width());
        if [height, width].iter().any(|side| !(1..=MAX_SIDE).contains(side)) {
            return Err(Error::Size { height, width });
        }
        Ok(Self { floating: solver::first_floating(&Strips::new(&board)), board })
    }

    /// The cells.
    pub fn board(&self) -> &Board<Cell> {
        &self.board
    }

    /// The first mineral, in reading order, whose cluster does not reach the floor.
    pub fn floating(&self) -> Option<Pos> {
        self.floating
    }

    /// Puts `cell` at `pos`, and returns what was there. Whatever then floats stays where it is
    /// until the next throw, or [`Cave::settle`]. Each call passes over the whole cave, so for many cells it is quicker to
    /// change a [`Board`], and make a new cave of that.
    ///
    /// ```
    /// use cave_sim::grid::Pos;
    /// use cave_sim::{Cave, Cell};
    ///
    /// let mut cave: Cave = "x\nx".parse()?;
    /// assert_eq!(cave.set(Pos::new(1, 0), Cell::Empty)?, Cell::Mineral);
    /// assert_eq!(cave.floating(), Some(Pos::new(0, 0)));
    /// # Ok::<(), cave_sim::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `pos` is outside the cave.
    pub fn set(&mut self, pos: Pos, cell: Cell) -> Result<Cell, Error> {
        let old = std::mem::replace(self.board.get_mut(pos).ok_or(Error::Outside { pos })?, cell);
        if old != cell {
            self.floating = solver::first_floating(&Strips::new(&self.board));
        }
        Ok(old)
    }

    /// Lets fall whatever floats, as after a throw, and returns the falls in the order of their landing.
    ///
    /// ```
    /// let mut cave: cave_sim::Cave = "xx\n..\n.x".parse()?;
    /// assert_eq!(cave.settle()[0].rows(), 1);
    /// assert_eq!(cave.to_string(), "..\nxx\n.x");
    /// # Ok::<(), cave_sim::Error>(())
    /// ```
    #[doc(alias("gravity", "drop"))]
    pub fn settle(&mut self) -> Vec<Fall> {
        let mut solver = Solver::new(self);
        let falls = solver.recorded_settling();
        *self = solver.into_cave(self);
        falls
    }

    /// What [`Cave::throw`] would hit and drop, without making the throw.
    ///
    /// ```
    /// use cave_sim::{Cave, Side};
    ///
    /// let cave: Cave = "xx\nx.".parse()?;
    /// assert_eq!(cave.preview(Side::Left, 1)?.falls()[0].size(), 2);
    /// assert_eq!(cave.to_string(), "xx\nx.");
    /// # Ok::<(), cave_sim::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the cave has no such height.
    pub fn preview(&self, side: Side, height: usize) -> Result<Throw, Error> {
        check_height(self.board.height(), None, height)?;
        Ok(Solver::new(self).recorded_throw(side, height))
    }

    /// Throws one stick from `side` at `height`, where 1 is the bottom row, and lets fall whatever
    /// then floats. Each call passes over the whole cave, so for many throws a
    /// [`Game`](crate::Game) is much faster.
    ///
    /// # Errors
    /// If the cave has no such height.
    pub fn throw(&mut self, side: Side, height: usize) -> Result<Throw, Error> {
        check_height(self.board.height(), None, height)?;
        let mut solver = Solver::new(self);
        let throw = solver.recorded_throw(side, height);
        *self = solver.into_cave(self);
        Ok(throw)
    }
}

/// Checks the height of a throw, which has an `index` if it is one of a game's.
pub(crate) fn check_height(
    cave_height: usize,
    index: Option<usize>,
    height: usize,
) -> Result<(), Error> {
    match (1..=cave_height).contains(&height) {
        true => Ok(()),
        false => Err(Error::Height { index, height, cave_height, place: None }),
    }
}

impl From<Cave> for Board<Cell> {
    fn from(cave: Cave) -> Self {
        cave.board
    }
}

/// Reads what `Display` prints: rows of `.` and `x`, with no size before them and no throws after.
/// To read Baekjoon's input, use [`Game`](crate::Game).
impl FromStr for Cave {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        parse::cave(text)
    }
}

impl TryFrom<Board<Cell>> for Cave {
    type Error = Error;

    fn try_from(board: Board<Cell>) -> Result<Self, Error> {
        Self::new(board)
    }
}

impl fmt::Display for Cave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Strips::new(&self.board).fmt(f)
    }
}

/// Draws the cave, so that a failed assertion can be read.
impl fmt::Debug for Cave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cave\n{self}\n")
    }
}
