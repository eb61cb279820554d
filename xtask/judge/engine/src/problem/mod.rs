//! All that the judge knows of a problem. Inputs and answers are plain text.
//!
//! Only the first three methods of [`Problem`] are required. Each of the others adds something
//! that the judge can do: random cases allow `--stress`, smaller ones allow shrinking, and so on.

mod case;
mod difference;
mod origin;
mod parts;

use std::path::Path;
use std::time::Duration;

use grid::text::Inputs;

pub use case::{Case, NoCase, Size, Undecided, Violation, answer_lines, is_same_answer};
pub use difference::difference;
pub use origin::{FromLimits, Limits, Origin, Reach, Shape};
pub use parts::{Basis, Explanation, Generators, Hypothesis, Mistakes, Steps};

/// What a problem's statement says besides its rules.
#[derive(Clone, Debug)]
pub struct Statement {
    /// The problem's number, or its folder's name. It also names the folder in which cases are saved.
    pub name: String,
    /// What a solution in C may use for one input.
    pub time_limit: Duration,
    /// Whether that is the time on Baekjoon's machines, and so is scaled to this one.
    pub is_timed_on_baekjoon: bool,
    pub memory_limit_mib: u64,
    /// Whether a solution is a function `solution(board)` of a list of rows of `int`.
    pub is_function: bool,

    /// Whether a right solution can be too slow even on a tiny input, if its search does not prune.
    pub needs_pruning: bool,
}

/// How large a random case may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Small,
    /// Any size at which an ordinary right solution is quick.
    Mixed,
}

/// Smaller inputs, each with its index among all the reductions of the input that they came from.
pub type Reductions<'a> = Box<dyn Iterator<Item = (usize, String)> + Send + 'a>;

pub trait Problem: Sync {
    fn statement(&self) -> Statement;

    /// The case that `input` makes, if it is legal.
    fn case(&self, input: &str) -> Result<Case, NoCase>;

    /// The cases that every solution is run on: the statement's examples, and then the others from
    /// the smallest up. It is the same on every call.
    fn suite(&self) -> Vec<Case>;

    /// What the suite is made of, once it has been made. `None` if we wrote it ourselves.
    fn basis(&self) -> Option<Basis> {
        None
    }

    /// Succeeds if `input` is legal, even if there is nothing to answer it with.
    fn validate(&self, input: &str) -> Result<(), NoCase> {
        self.case(input).map(drop)
    }

    /// The statement's examples.
    fn examples(&self) -> Vec<Case> {
        Vec::new()
    }

    /// Whether `output` is a right answer to `case`. The error may be [`Undecided`].
    fn accepts(&self, case: &Case, output: &str) -> anyhow::Result<bool> {
        Ok(is_same_answer(&case.expected, output))
    }

    /// What the problem's checker says of a wrong `output`, if it has one.
    fn checker_comment(&self, _case: &Case, _output: &str) -> Option<String> {
        None
    }

    /// Case number `index` of the endless series that `seed` stands for.
    fn random(&self, _scale: Scale, _seed: u64, _index: u64) -> Result<Case, NoCase> {
        Err(NoCase::NoGenerator)
    }

    /// The inputs that one reduction makes of `case`, from the one with index `first` on. Each has
    /// a smaller [`Size`], but need not be legal. Those that take out the most come first.
    fn smaller(&self, _case: &Case, _first: usize) -> Reductions<'_> {
        Box::new(std::iter::empty())
    }

    /// For a case that is in the suite only to catch a search that never prunes: one that another
    /// kind of pruning makes quick. A solution that is too slow on `case` is forgiven if it passes that.
    fn second_chance(&self, _case: &Case) -> Option<Case> {
        None
    }

    /// The inputs in a `text` of the user's, which may have been read from a `file`. Unless the problem
    /// can find them among other text, the whole of it is one input.
    fn read_inputs(
        &self,
        text: &str,
        _file: Option<&Path>,
    ) -> Result<Inputs<String>, grid::text::Error> {
        Ok(Inputs::one(text.to_owned()))
    }

    /// Why to pass the suite is no verdict, if a part of the problem is broken and tests are lost with it.
    fn missing_part(&self) -> Option<anyhow::Error> {
        None
    }

    /// The time limit is multiplied by this, so that the right solutions are well within it on all the
    /// cases that have been made so far.
    fn slack(&self) -> f64 {
        1.0
    }

    fn limits(&self) -> Option<&dyn Limits> {
        None
    }

    fn generators(&self) -> Option<&dyn Generators> {
        None
    }

    fn steps(&self) -> Option<&dyn Steps> {
        None
    }

    fn mistakes(&self) -> Option<&dyn Mistakes> {
        None
    }
}

impl dyn Problem + '_ {
    /// How many cells the board of `case` has, if it is on one. That bounds how deep a search can go.
    pub fn cells(&self, case: &Case) -> Option<usize> {
        self.steps().map(|steps| steps.board_size(case)).map(|(rows, cols)| rows * cols)
    }

    /// The legal cases among the reductions of `case`.
    pub fn smaller_cases(&self, case: &Case) -> impl Iterator<Item = Case> + use<'_> {
        self.smaller(case, 0).filter_map(|(_, input)| self.case(&input).ok())
    }

    /// The random cases among the first `count` of a series.
    pub fn random_cases(&self, scale: Scale, seed: u64, count: u64) -> impl Iterator<Item = Case> {
        (0..count).filter_map(move |index| self.random(scale, seed, index).ok())
    }
}
