//! What only some problems have.

use std::ops::RangeInclusive;

use grid::scene::Scene;

use super::{Case, NoCase, Reach};

/// The named kinds of input that `puzzle-judge gen` makes.
pub trait Generators {
    /// The first is the default.
    fn kinds(&self) -> Vec<String>;

    /// The sizes that may be asked for. `None` if each kind chooses its own.
    fn sizes(&self) -> Option<RangeInclusive<usize>>;

    /// A legal input of the kind with this index, at one of those sizes.
    fn generate(&self, kind: usize, size: usize, seed: u64) -> Result<String, NoCase>;
}

/// What a verdict on the suite rests on.
pub struct Basis {
    /// How many of its cases came with the problem, and how many its generators made.
    pub fixed: usize,
    pub generated: usize,
    /// How many more were made from the validator's limits.
    pub from_limits: usize,
    /// How many of them all have no answer, for want of a right solution.
    pub unanswered: usize,
    pub reach: Vec<Reach>,
    /// Whether some inputs are about as large as any may be, so that speed is tested.
    pub is_near_limits: bool,
    /// Whether the suite has every input that there is.
    pub is_complete: bool,
    /// The right solutions that agree on each answer which they gave.
    pub references: Vec<String>,
    pub has_validator: bool,
}

/// Shows how a right answer comes about.
pub trait Steps: Sync {
    fn explain(&self, case: &Case) -> Box<dyn Explanation>;

    /// The rows and the columns of the board of `case`.
    fn board_size(&self, case: &Case) -> (usize, usize);

    /// A sentence on how large `case` is, and on what else makes it hard.
    fn describe(&self, case: &Case) -> String;

    /// If `case` is a list of throws, and its answer the board after them: the case with no throw, which is not
    /// legal, with its first, with its first two, and so on.
    fn after_each_throw(&self, case: &Case) -> Vec<Case>;
}

/// The steps of one case.
pub trait Explanation {
    fn scene(&self) -> Scene<'_>;
}

/// The known misreadings of a problem's rules.
pub trait Mistakes {
    /// Every form of every mistake.
    fn hypotheses(&self) -> Vec<Hypothesis>;

    /// What a solution with that mistake would print, unless that takes too long to find.
    fn predict(&self, hypothesis: Hypothesis, case: &Case) -> Option<String>;

    /// What a solution would print if nothing in it ever fell, merged or vanished.
    fn idle_answer(&self, case: &Case) -> String;
}

/// One form of one mistake, which a solution may or may not have made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hypothesis {
    /// The mistake's id. Scripts rely on it, so it never changes.
    pub id: &'static str,
    /// Which of the slightly different ways to make that mistake it is.
    pub form: usize,
}
