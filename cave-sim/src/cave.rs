//! The cave and its minerals.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::{Mutex, OnceLock};

use grid::{Board, Pos};

use crate::solver::{self, Race, Strips};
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
pub struct Cave {
    pub(crate) minerals: Strips,
    /// The first of them that floats. To find that fills the whole cave, so it is kept for as long as it holds.
    pub(crate) floating: OnceLock<Option<Pos>>,
    /// The same minerals as cells, once those have been asked for. To fill that memory takes longer than most games do.
    pub(crate) board: OnceLock<Board<Cell>>,
    /// Made at the first throw that needs it, since its fills take several times the memory of `minerals`.
    /// A [preview](Cave::preview) borrows it.
    pub(crate) race: Mutex<Option<Race>>,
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
        let minerals = Strips::new(&board);
        Ok(Self { board: board.into(), ..Self::of(minerals) })
    }

    pub(crate) fn of(minerals: Strips) -> Self {
        Self { minerals, floating: OnceLock::new(), board: OnceLock::new(), race: Mutex::new(None) }
    }

    /// The cells.
    pub fn board(&self) -> &Board<Cell> {
        self.board.get_or_init(|| self.minerals.to_board())
    }

    /// The first mineral, in reading order, whose cluster does not reach the floor.
    pub fn floating(&self) -> Option<Pos> {
        *self.floating.get_or_init(|| solver::first_floating(&self.minerals))
    }

    /// Puts `cell` at `pos`, and returns what was there. Whatever then floats stays where it is
    /// until the next throw, or [`Cave::settle`].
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
    pub fn set(&mut self, pos: impl Into<Pos>, cell: Cell) -> Result<Cell, Error> {
        let pos = pos.into();
        if pos.row >= self.minerals.height || pos.col >= self.minerals.width {
            return Err(Error::Outside { pos });
        }
        Ok(self.replace(pos, cell))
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
        let mut falls = Vec::new();
        self.settle_with(|landing| falls.extend(landing.record()));
        in_order(falls)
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
        // The copy need not find that out for itself, nor make fills of its own.
        self.floating();
        let (mut copy, mut race) = (self.clone(), self.race.try_lock().ok());
        *copy.race_mut() = race.as_mut().and_then(|it| it.take());
        let throw = copy.throw(side, height);
        race.iter_mut().for_each(|it| **it = copy.race_mut().take());
        throw
    }

    /// Throws one stick from `side` at `height`, where 1 is the bottom row, and lets fall whatever
    /// then floats.
    ///
    /// # Errors
    /// If the cave has no such height.
    pub fn throw(&mut self, side: Side, height: usize) -> Result<Throw, Error> {
        check_height(self.minerals.height, None, height)?;
        Ok(self.recorded_throw(side, height))
    }

    pub(crate) fn recorded_throw(&mut self, side: Side, height: usize) -> Throw {
        let mut falls = Vec::new();
        let hit = self.throw_with(side, height, |landing| falls.extend(landing.record()));
        Throw { side, height, hit, falls: in_order(falls) }
    }
}

/// In the order of their landing, and then in reading order.
fn in_order(mut falls: Vec<Fall>) -> Vec<Fall> {
    falls.sort_unstable_by_key(|fall| (fall.rows(), fall.start()));
    falls
}

impl Clone for Cave {
    fn clone(&self) -> Self {
        Self { floating: self.floating.clone(), ..Self::of(self.minerals.clone()) }
    }
}

impl PartialEq for Cave {
    fn eq(&self, other: &Self) -> bool {
        self.minerals == other.minerals
    }
}

impl Eq for Cave {}

impl Hash for Cave {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.minerals.hash(state);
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
        cave.board.into_inner().unwrap_or_else(|| cave.minerals.to_board())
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
        self.minerals.fmt(f)
    }
}

/// Draws the cave, so that a failed assertion can be read.
impl fmt::Debug for Cave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cave\n{self}\n")
    }
}
