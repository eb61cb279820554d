//! The interface between a puzzle and the tools that all the puzzles share.

use std::fmt::Display;

use crate::scene::Scene;
use crate::text::{self, Diagnostic, Inputs, Parsed};

/// A validated puzzle, whose `Display` prints it in the online judge's input format.
///
/// The shared command line, `xtask` and `puzzle-judge` use puzzles only through this trait. A
/// library user does not need it, since each puzzle has simpler methods of its own.
pub trait Puzzle: Display + Sized {
    /// What a solver must be told that the input does not say, such as a number of moves.
    type Options;
    /// The answer. `Display` prints the online judge's expected output, without the final newline.
    type Answer: Display;
    /// How the answer comes about.
    type Steps;
    /// Why an input was refused.
    type Error: Diagnostic + From<text::Error>;

    /// Reads every puzzle in a text, clean or pasted.
    ///
    /// # Errors
    /// If it holds none within the limits, or any of its data is left over.
    fn find(text: &str) -> Result<Inputs<Self>, Self::Error>;

    /// Reads the first.
    ///
    /// # Errors
    /// As for [`find`](Self::find).
    fn parse(text: &str) -> Result<Parsed<Self>, Self::Error> {
        Self::find(text).map(Inputs::into_first)
    }

    /// Solves the puzzle.
    fn answer(&self, options: &Self::Options) -> Self::Answer;

    /// Solves the puzzle, and keeps the steps as well.
    fn steps(&self, options: &Self::Options) -> (Self::Answer, Self::Steps);

    /// The steps, ready to be drawn.
    fn scene(steps: &Self::Steps) -> Scene<'_>;

    /// How many cells the board has, which tells early whether a replay would be too large.
    fn area(&self) -> usize;

    /// False if the search for `answer` was stopped, so that a better one may exist.
    fn is_proved(_answer: &Self::Answer) -> bool {
        true
    }
}
