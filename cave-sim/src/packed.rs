//! A game as the command holds it.

use std::fmt;

use grid::scene::Scene;
use grid::text::Inputs;
use grid::{Pos, Puzzle};

use crate::solver::{Solver, Strips};
use crate::{Cave, Error, Game, Steps, parse};

/// A [`Game`] whose cave is only bits. A board takes a byte for each cell, and to fill that memory
/// takes longer than most games take to play.
#[derive(Debug)]
pub struct Packed {
    pub(crate) minerals: Strips,
    /// The first of `minerals` that floats.
    pub(crate) floating: Option<Pos>,
    pub(crate) heights: Vec<usize>,
}

impl Packed {
    pub(crate) fn to_game(&self) -> Game {
        let cave = Cave { board: self.minerals.to_board(), floating: self.floating };
        Game { cave, heights: self.heights.clone() }
    }
}

impl fmt::Display for Packed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_game().fmt(f)
    }
}

impl Puzzle for Packed {
    type Options = ();
    type Answer = Strips;
    type Steps = Steps;
    type Error = Error;

    fn find(text: &str) -> Result<Inputs<Self>, Error> {
        parse::games(text)
    }

    fn answer(&self, (): &()) -> Strips {
        Solver::of_minerals(self.minerals.clone(), self.floating)
            .after_throws(&self.heights)
            .minerals
    }

    fn steps(&self, (): &()) -> (Strips, Steps) {
        self.to_game().steps(&())
    }

    fn scene(steps: &Steps) -> Scene<'_> {
        steps.scene()
    }

    fn area(&self) -> usize {
        self.minerals.height * self.minerals.width
    }
}
