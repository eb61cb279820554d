//! Decides whether an output is right.

use anyhow::Result;
use engine::Interrupted;
use engine::problem::{Undecided, answer_lines};
use itertools::{EitherOrBoth, Itertools};

use crate::fault::{Fault, FaultKind};
use crate::helper::{Helper, Stop};

/// The exit statuses with which a testlib checker says no: a wrong answer, a wrong format, extra
/// output, and too little. Any other is a failure of its own.
const REJECTIONS: [i32; 4] = [1, 2, 4, 8];

pub enum Comparison {
    Exact,
    /// Numbers may differ by this much, absolutely or relatively.
    Tolerance(f64),
    Checker(Box<Helper>),
    /// Other answers may be right too, but nothing can tell which.
    MissingChecker,
}

pub enum Ruling {
    Right,
    /// With what the checker said, if there is one.
    Wrong(String),
}

impl Comparison {
    /// The error is [`Undecided`] or [`Interrupted`].
    pub fn rule(&self, input: &str, expected: &str, output: &str) -> Result<Ruling> {
        let undecided = |fault: Fault| Err(Undecided(fault.into()).into());
        match self {
            // A checker may care where the lines are broken, so only the very same lines are spared it.
            _ if answer_lines(expected).eq(answer_lines(output)) => Ok(Ruling::Right),
            Self::Checker(checker) => match check(checker, input, expected, output) {
                Ok(ruling) => Ok(ruling),
                Err(Stop::Interrupted) => Err(Interrupted.into()),
                Err(Stop::Fault(fault)) => undecided(fault),
                Err(Stop::Status(..)) => undecided(checker.fault(FaultKind::Crashed)),
            },
            _ if is_same_but_for_line_ends(expected, output) => Ok(Ruling::Right),
            Self::Tolerance(tolerance) if is_close(expected, output, *tolerance) => {
                Ok(Ruling::Right)
            }
            Self::Exact | Self::Tolerance(_) => Ok(Ruling::Wrong(String::new())),
            Self::MissingChecker => {
                undecided(Fault { file: "metadata.yaml".into(), kind: FaultKind::NoChecker })
            }
        }
    }

    pub fn accepts(&self, input: &str, expected: &str, output: &str) -> Result<bool> {
        Ok(matches!(self.rule(input, expected, output)?, Ruling::Right))
    }
}

fn check(checker: &Helper, input: &str, expected: &str, output: &str) -> Result<Ruling, Stop> {
    let run = |output| {
        let files = [("input", input), ("output", output), ("answer", expected)];
        checker.run("", &files.map(|(name, _)| name), &files)
    };
    match run(output) {
        // A checker in Python also exits with 1 when it crashes. So a no counts only if the right
        // answer gets a yes.
        Err(Stop::Status(status, said)) if REJECTIONS.contains(&status) => {
            run(expected).map(|_| Ruling::Wrong(said.stderr))
        }
        result => result.map(|_| Ruling::Right),
    }
}

/// As testcase-ac compares: a space and a line end are the same, and spaces before a line end may
/// be left out.
fn is_same_but_for_line_ends(expected: &str, output: &str) -> bool {
    let joined = |text: &str| text.trim_end().lines().join(" ");
    let trimmed = |text| answer_lines(text).join(" ");
    joined(expected) == joined(output) || trimmed(expected) == trimmed(output)
}

fn is_close(expected: &str, output: &str, tolerance: f64) -> bool {
    expected.split_whitespace().zip_longest(output.split_whitespace()).all(|pair| {
        let EitherOrBoth::Both(right, actual) = pair else { return false };
        match (right.parse::<f64>(), actual.parse::<f64>()) {
            _ if right == actual => true,
            (Ok(right), Ok(actual)) if right.is_finite() => {
                (right - actual).abs() <= tolerance * right.abs().max(1.0)
            }
            _ => false,
        }
    })
}
