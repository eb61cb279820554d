//! What is found out about a solution after its verdict. Any part of it may be missing.

use engine::characters::is_invisible;

use languages::submission::Submission;
use languages::submission::crash::Crash;
use repair::Lint;

/// The number and the text of a line of the user's file.
pub type Line = (usize, String);

#[derive(Default)]
pub struct Inspection {
    pub crash: Crash,
    /// The names of the other problems whose inputs it passes.
    pub also_solves: Vec<String>,
    /// The lines because of which it ignores its input.
    pub redirections: Vec<Line>,
    pub wrong_step: Option<WrongStep>,
    pub lint: Option<(Lint, Line)>,
    pub slowness: Option<Slowness>,
    /// A line that does not compile, and an invisible character in it.
    pub invisible_character: Option<(usize, char)>,
}

/// The first throw after which a solution prints a wrong cave. The caves are text, as in an answer.
#[derive(serde::Serialize)]
pub struct WrongStep {
    /// Counted from 1.
    pub throw: usize,
    pub before: String,
    pub actual: String,
    pub expected: String,
}

/// What is known of a run that went over the time limit.
pub struct Slowness {
    pub pace: Option<Pace>,
    /// A sentence on how large the input is.
    pub input: Option<String>,
    /// Where most of the time goes.
    pub line: Option<Line>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// The input is so small that it must be stuck.
    Loops,
    /// The input is large, and smaller ones passed.
    Slow,
    /// Most of its time was added for its system calls.
    Flushes,
}

impl Inspection {
    pub fn slow_line(&self) -> Option<usize> {
        Some(self.slowness.as_ref()?.line.as_ref()?.0)
    }

    /// The line near which the bug most likely is.
    pub fn fault_line(&self) -> Option<usize> {
        self.crash.line_number().or(self.slow_line())
    }

    /// Some compilers take some invisible characters, so one counts only on a line that the compiler's
    /// `message` names.
    pub fn of_compile_error(submission: &Submission, message: &str) -> Self {
        let is_named = |line: usize| {
            let is_whole = |after: &str| !after.starts_with(|c: char| c.is_ascii_digit());
            let places = [":", "(", "line "].map(|before| format!("{before}{line}"));
            places.iter().any(|place| message.split(place).skip(1).any(is_whole))
        };
        let source = submission.source();
        let found = source.and_then(|it| {
            it.unusual_characters().find(|&(line, c)| is_invisible(c) && is_named(line))
        });
        Self { invisible_character: found, ..Self::default() }
    }
}
