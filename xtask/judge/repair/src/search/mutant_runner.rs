//! All that the search knows of compilers and processes.

use std::time::{Duration, Instant};

use anyhow::Result;
use engine::Solution;
use engine::problem::Case;
use source::Source;

use crate::Edit;

/// Builds and runs mutants: copies of a file, each with one edit.
pub trait MutantRunner: Sync {
    /// What it costs to build the mutant of `source` with `edit`.
    fn cost(&self, source: &Source, edit: &Edit) -> BuildCost;

    /// Whether the compiler takes longer to start than to compile, so that a small batch saves nothing.
    fn starts_slowly(&self) -> bool;

    /// A quick build of `source`, and of its mutant with each of `edits`. Either their costs add up
    /// to one build at most, or there is just one.
    fn build_batch(&self, source: &Source, edits: &[&Edit]) -> Result<Box<dyn MutantBatch + '_>>;

    /// `source`, built just as a user's file is, unless it does not compile.
    fn build_solution(&self, source: &Source) -> Result<Option<Box<dyn Solution + '_>>>;

    /// Whether the sanitizers find nothing in `mutant` on these `cases` that they do not find in the user's
    /// file too. It is true in a language that has none.
    fn is_clean(&self, mutant: &Source, cases: &[&Case], cutoff: Instant) -> Result<bool>;

    /// How many batches may be in use at once.
    fn workers(&self) -> usize;

    fn now(&self) -> Instant;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BuildCost {
    /// The mutant can be built together with others, and takes up this fraction of one build.
    Shared(f64),
    /// It needs a build of its own.
    Alone,
}

impl BuildCost {
    /// The fraction of one build.
    pub(super) fn fraction(self) -> f64 {
        match self {
            Self::Shared(fraction) => fraction,
            Self::Alone => 1.0,
        }
    }
}

/// Mutants that were built together.
pub trait MutantBatch {
    /// Runs one `version` of the file on `input`, for at most `limit`.
    fn run(&mut self, version: Version, input: &str, limit: Duration) -> Result<MutantRun>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    /// The source with no edit.
    Original,
    /// The mutant with the edit of this index.
    Mutant(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MutantRun {
    Answered {
        output: String,
        time: Duration,
    },
    Crashed {
        time: Duration,
    },
    TooSlow,
    /// This version does not compile. For the original, that means that the whole batch does not.
    NotBuilt,
}
