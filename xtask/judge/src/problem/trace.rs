//! The boards that a solution passes through, and the first step between them that breaks the rules.

use grid::{Board, Direction};

/// How many more rows or columns than its board a table may have, before or after it.
pub const MOST_PADDING: usize = 2;

/// What a solution keeps in one cell of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Number(i64),
    Character(char),
    Flag(bool),
}

impl Value {
    /// The value that `word` spells, if it is a number, a single character, or true or false.
    pub fn of(word: &str) -> Option<Self> {
        let flag = || word.to_ascii_lowercase().parse().ok().map(Self::Flag);
        let character = || word.parse().ok().map(Self::Character);
        word.parse().ok().map(Self::Number).or_else(flag).or_else(character)
    }
}

/// One table that a solution printed, or that was seen to change while it ran. It may be a board in
/// any layout and any code, or something else, such as a table of flags.
#[derive(Clone, Debug)]
pub struct Sighting {
    pub table: Board<Value>,
    /// Sightings of the same array have the same number.
    pub array: usize,
    /// The line that changed it, if it was watched.
    pub written_at: Option<usize>,
    /// The lines that ran between this change and the next.
    pub lines_after: Vec<usize>,
}

/// The sightings of one run, in order.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub sightings: Vec<Sighting>,
    /// Whether every change up to the end of the run is here.
    pub is_complete: bool,
}

/// All that was seen of a solution on one case.
pub struct Observation<'a> {
    /// Its answer.
    pub output: &'a str,
    /// The tables that it printed, to either stream.
    pub printed: &'a Trace,
    pub watched: &'a Trace,
    /// What was watched on the problem's [control](super::Steps::control).
    pub control: &'a Trace,
}

/// The boards are text, as in the problem's input.
#[derive(Clone, Debug)]
pub struct WrongStep {
    pub fault: StepFault,
    /// The line that wrote a wrong cell.
    pub line: Option<usize>,
    pub before: String,
    pub actual: String,
    pub expected: String,
}

/// Throws are counted from 1, and blocks are named by their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepFault {
    /// With its direction, if the board shows which was meant.
    Move(Option<Direction>),
    /// A move on the way to the answer is never made.
    MissingMove(Direction),
    /// The stick breaks the wrong mineral, or none.
    Hit(usize),
    Fall(usize),
    MissingFall(usize),
    Removal(u32),
    MissingRemoval(u32),
}
