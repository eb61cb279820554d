//! A whole input: a cave, and the heights of the throws.

use std::fmt;
use std::str::FromStr;

use grid::scene::Scene;
use grid::text::{self, Parsed};
use grid::{Board, Puzzle};
use itertools::Itertools;

use crate::cave::check_height;

use crate::{Cave, Cell, Error, Side, Steps, parse};

/// The most throws that a game may have.
pub const MAX_THROWS: usize = 1_000_000;

/// A cave and the sticks to throw into it. `Display` prints it as Baekjoon's input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) cave: Cave,
    pub(crate) heights: Vec<usize>,
}

impl Game {
    /// A game that throws sticks into `cave` at `heights`, the first from the left.
    ///
    /// # Errors
    /// If the cave lacks one of the heights, or there are more than [`MAX_THROWS`] of them.
    pub fn new(cave: Cave, heights: impl IntoIterator<Item = usize>) -> Result<Self, Error> {
        let heights = heights.into_iter().take(MAX_THROWS + 1).collect_vec();
        if heights.len() > MAX_THROWS {
            return Err(Error::TooManyThrows);
        }
        for (index, &height) in heights.iter().enumerate() {
            check_height(cave.minerals.height, Some(index), height)?;
        }
        Ok(Self { cave, heights })
    }

    /// Reads Baekjoon's input, clean or pasted, and returns the game with notes on how it was read.
    ///
    /// # Errors
    /// If the input is not a cave with its throws, within the limits.
    pub fn read(input: impl AsRef<[u8]>) -> Result<Parsed<Self>, Error> {
        Self::parse(&text::decode(input.as_ref())?)
    }

    /// The cave before the first throw.
    pub fn cave(&self) -> &Cave {
        &self.cave
    }

    /// The cells of the cave before the first throw.
    pub fn board(&self) -> &Board<Cell> {
        self.cave.board()
    }

    /// The height of each throw, in order.
    pub fn heights(&self) -> &[usize] {
        &self.heights
    }

    /// The side and the height of each throw, in order.
    pub fn throws(&self) -> impl ExactSizeIterator<Item = (Side, usize)> + Clone {
        let side = |index: usize| if index.is_multiple_of(2) { Side::Left } else { Side::Right };
        self.heights.iter().enumerate().map(move |(index, &height)| (side(index), height))
    }

    /// The cave after the last throw.
    #[must_use]
    pub fn solve(&self) -> Cave {
        let mut cave = self.start();
        for (side, height) in self.throws() {
            cave.throw_with(side, height, |_| {});
        }
        cave
    }

    /// A copy of the cave to throw into. What floats is found first, so that it is found only once.
    pub(crate) fn start(&self) -> Cave {
        self.cave.floating();
        self.cave.clone()
    }
}

/// Reads as [`Game::read`] does, but the text must hold exactly one input.
impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self::find(text)?.into_only()?)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cave, heights } = self;
        write!(f, "{} {}\n{cave}\n{}", cave.minerals.height, cave.minerals.width, heights.len())?;
        match heights.is_empty() {
            true => Ok(()),
            false => write!(f, "\n{}", heights.iter().format(" ")),
        }
    }
}

#[doc(hidden)]
impl Puzzle for Game {
    type Options = ();
    type Answer = Cave;
    type Steps = Steps;
    type Error = Error;

    fn find(text: &str) -> Result<text::Inputs<Self>, Error> {
        parse::games(text)
    }

    fn answer(&self, (): &()) -> Cave {
        self.solve()
    }

    fn steps(&self, (): &()) -> (Cave, Steps) {
        let steps = self.explain();
        (steps.answer().clone(), steps)
    }

    fn scene(steps: &Steps) -> Scene<'_> {
        steps.scene()
    }

    fn area(&self) -> usize {
        self.cave.minerals.height * self.cave.minerals.width
    }
}
