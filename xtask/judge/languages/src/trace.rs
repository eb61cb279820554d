//! Finds the line of the user's file in the stack trace of a crash.
//!
//! Every runtime names a file and a line in much the same way. They differ in how a trace starts,
//! and in which end of it is the innermost call.

use std::cmp::Reverse;

use itertools::Itertools;

/// A call repeats if this many frames name its line. Python prints no more than that in a row.
const LEAST_REPEATS: usize = 3;

/// How to get a stack trace with line numbers in one language, and how to read it.
pub struct Tracing {
    /// A line that contains one of these starts a trace. Earlier lines are the solution's output.
    pub starts: &'static [&'static str],
    pub innermost: Innermost,
    /// Environment variables for the run that is traced.
    pub environment: &'static [(&'static str, &'static str)],
    pub rebuild: Rebuild,
    /// A flag for a stack that overflows before the memory limit is reached, if the usual one does not.
    pub small_stack_flag: Option<&'static str>,
}

/// Which frame of a trace is the innermost call.
pub enum Innermost {
    First,
    Last,
}

/// How to build a file again, if a trace from its usual build names no line.
pub enum Rebuild {
    Never,
    WithFlags(&'static [&'static str]),
    /// With the flags of the [`sanitizers`](super::sanitizers).
    WithSanitizers,
}

/// What is needed to recognise the user's file in a trace.
pub struct TracedFile {
    /// The names that its copy may have.
    pub names: Vec<String>,
    /// How many lines the file has. Code that we append, or that Kotlin inlines, has higher
    /// numbers.
    pub lines: usize,
}

impl Tracing {
    /// For a runtime that prints line numbers by default, with the innermost call first.
    pub const fn starting(starts: &'static [&'static str]) -> Self {
        Self {
            starts,
            innermost: Innermost::First,
            environment: &[],
            rebuild: Rebuild::Never,
            small_stack_flag: None,
        }
    }

    /// The innermost line of `file` in the last trace that names any. A solution may have printed
    /// earlier traces itself, and gone on.
    pub fn line(&self, stderr: &str, file: &TracedFile) -> Option<usize> {
        let lines = stderr.lines().collect_vec();
        let is_start = |line: &&str| self.starts.iter().any(|start| line.contains(start));
        lines.iter().positions(is_start).rev().find_map(|start| {
            let mut frames = lines[start..].iter().filter_map(|text| file.line_in(text));
            match self.innermost {
                Innermost::First => frames.next(),
                Innermost::Last => frames.next_back(),
            }
        })
    }
}

impl TracedFile {
    /// The line of this file that most of the `frames` name, if a call there repeats. When recursion
    /// has used up the stack, the innermost frame is only where that happened to run out.
    pub fn repeated_call<'a>(&self, frames: impl Iterator<Item = &'a str>) -> Option<usize> {
        let counts = frames.filter_map(|text| self.line_in(text)).counts().into_iter();
        let (line, count) = counts.max_by_key(|&(line, count)| (count, Reverse(line)))?;
        (count >= LEAST_REPEATS).then_some(line)
    }

    /// The line of this file that `text` names, as in `a.go:7`, `a.cs:line 7` or `"a.py", line 7`.
    pub fn line_in(&self, text: &str) -> Option<usize> {
        let mut places = self.names.iter().flat_map(|name| text.match_indices(name));
        places.find_map(|(at, name)| {
            let is_whole_name = at == 0 || text[..at].ends_with(['/', '\\', '(', '"', ' ']);
            let rest = &text[at + name.len()..];
            let rest = [":line ", ":", "\", line "].iter().find_map(|it| rest.strip_prefix(it))?;
            let number = rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
            (is_whole_name && (1..=self.lines).contains(&number)).then_some(number)
        })
    }
}
