//! An input with its answer, and what counts as the same answer.

use std::sync::Arc;

use super::{FromLimits, Origin};

/// An input that meets the statement's constraints. Only a [`Problem`](super::Problem) makes them,
/// so no solution is ever run on an illegal input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Case {
    /// What a solution reads.
    pub input: Arc<str>,
    /// A right answer, or nothing unless it `has_answer`.
    pub expected: Arc<str>,
    /// If not, any output passes, and only a crash or a limit fails the case.
    pub has_answer: bool,
    pub size: Size,
    /// The file that holds or printed `expected`. `None` if one of our own solvers did.
    pub answer_from: Option<Arc<str>>,
    /// `None` for our own problems, and for an input that the user gave or that was cut down.
    pub origin: Option<Arc<Origin>>,
}

impl Case {
    pub fn new(input: impl Into<Arc<str>>, expected: impl Into<Arc<str>>, size: Size) -> Self {
        Self {
            input: input.into(),
            expected: expected.into(),
            has_answer: true,
            size,
            answer_from: None,
            origin: None,
        }
    }

    /// How it was made, if that was from the limits in the problem's validator.
    pub fn from_limits(&self) -> Option<&FromLimits> {
        if let Origin::Limits(made) = self.origin.as_deref()? { Some(made) } else { None }
    }
}

/// What shrinking lowers, in order of importance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    /// How many things the input holds, such as the cells of its board.
    pub items: usize,
    /// Two counts that rank inputs with equally many items.
    pub complexity: [u64; 2],
}

/// Why there is no case.
#[derive(Debug)]
pub enum NoCase {
    /// The input breaks these constraints.
    Illegal(Vec<Violation>),
    /// The problem cannot make random inputs.
    NoGenerator,

    /// It has nothing that could tell whether the input is legal.
    NoValidator,
    /// One of its own programs failed.
    Fault(anyhow::Error),
    Interrupted,
}

/// The problem cannot tell whether an output is right, as when its checker crashes.
#[derive(Debug, thiserror::Error)]
#[error("the output cannot be judged")]
pub struct Undecided(#[source] pub anyhow::Error);

/// Why an input is illegal.
#[derive(Debug)]
pub enum Violation {
    /// It breaks a constraint, which this sentence names.
    Constraint(String),
    /// The problem's validator refused it, and said this.
    Rejected(String),
}

/// The lines of an answer as Baekjoon compares them: without spaces at their ends, or blank lines
/// at the end. Blank lines at the start do count.
pub fn answer_lines(answer: &str) -> impl Iterator<Item = &str> + Clone {
    answer.trim_end().lines().map(str::trim_end)
}

pub fn is_same_answer(expected: &str, actual: &str) -> bool {
    answer_lines(expected).eq(answer_lines(actual))
}
