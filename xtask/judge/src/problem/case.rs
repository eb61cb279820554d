//! An input with its answer, and what counts as the same answer.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use unicode_width::UnicodeWidthChar;

/// An input that meets the statement's constraints. Only a [`Problem`](super::Problem) makes them,
/// so no solution is ever run on an illegal input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// What a solution reads.
    pub input: Arc<str>,
    /// A right answer.
    pub expected: Arc<str>,
    pub size: Size,
    /// The file that holds or printed `expected`. `None` if one of our own solvers did.
    pub answer_from: Option<Arc<str>>,
}

/// What shrinking lowers, in order of importance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    Illegal(Vec<Box<dyn Violation>>),
    /// The problem cannot make random inputs.
    NoGenerator,
    /// It has no right solution to answer the input with.
    NoReference,
    /// It has nothing that could tell whether the input is legal.
    NoValidator,
    /// One of its own programs failed.
    Fault(anyhow::Error),
    Interrupted,
}

/// The problem cannot tell whether an output is right, as when its checker crashes.
#[derive(Debug)]
pub struct Undecided;

/// A constraint that an input breaks. Each kind of problem has a type of its own for these, and
/// `wording` has the sentences for each type.
pub trait Violation: Any + Debug + Send + Sync {}

/// The lines of an answer as Baekjoon compares them: without spaces at their ends, or blank lines
/// at the end. Blank lines at the start do count.
pub fn answer_lines(answer: &str) -> impl Iterator<Item = &str> + Clone {
    answer.trim_end().lines().map(str::trim_end)
}

pub fn is_same_answer(expected: &str, actual: &str) -> bool {
    answer_lines(expected).eq(answer_lines(actual))
}

/// Whether `c` looks like a plain space, or like nothing at all, although it is neither.
pub fn is_invisible(c: char) -> bool {
    // The first three are Hangul's fillers, and the last is a blank cell of Braille.
    let is_blank = matches!(c, '\u{115F}' | '\u{3164}' | '\u{FFA0}' | '\u{2800}');
    // These have no width either, but they are the parts of a syllable or an accent on a letter.
    let is_part = matches!(c, '\u{0300}'..='\u{036F}' | '\u{1161}'..='\u{11FF}');
    let has_no_width = c.width().is_none_or(|width| width == 0) && !is_part;
    !matches!(c, ' ' | '\t' | '\r' | '\n') && (c.is_whitespace() || is_blank || has_no_width)
}
