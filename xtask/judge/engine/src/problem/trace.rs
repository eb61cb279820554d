//! The boards that a solution passes through, and the first step between them that breaks the rules.

use grid::Board;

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
pub struct WrongStep {
    pub fault: Box<dyn StepFault>,
    /// The line that wrote a wrong cell.
    pub line: Option<usize>,
    pub before: String,
    pub actual: String,
    pub expected: String,
}

/// What is wrong with a step.
pub trait StepFault: Send + Sync {
    /// The sentence that says so. The `place` is the line of the solution that is to blame.
    fn sentence(&self, place: Option<&str>) -> String;

    /// Whether the solution never takes the step, and so has no board to show for it.
    fn is_never_taken(&self) -> bool;
}
