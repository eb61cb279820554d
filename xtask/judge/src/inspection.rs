//! What is found out about a solution after its verdict. Any part of it may be missing.

use crate::crash::Crash;
use crate::submission::Submission;

#[derive(Default)]
pub struct Inspection {
    pub crash: Crash,
    /// The names of the other problems whose inputs it passes.
    pub also_solves: Vec<String>,
    /// The number and the text of each line because of which it ignores its input.
    pub redirections: Vec<(usize, String)>,
    /// A line that does not compile, and an invisible character in it.
    pub invisible_character: Option<(usize, char)>,
}

impl Inspection {
    /// Some compilers take some invisible characters, so one counts only on a line that the compiler's
    /// `message` names.
    pub fn of_compile_error(submission: &Submission, message: &str) -> Self {
        let is_named = |line: usize| {
            let is_whole = |after: &str| !after.starts_with(|c: char| c.is_ascii_digit());
            let places = [":", "(", "line "].map(|before| format!("{before}{line}"));
            places.iter().any(|place| message.split(place).skip(1).any(is_whole))
        };
        let source = submission.source();
        let found = source.and_then(|it| it.invisible_characters().find(|&(line, _)| is_named(line)));
        Self { invisible_character: found, ..Self::default() }
    }
}
