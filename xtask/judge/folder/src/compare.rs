//! Decides whether an output is right, as the owner of the folder's format would.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::Result;
use engine::Interrupted;
use engine::problem::{Undecided, answer_lines, is_same_answer};
use itertools::Itertools;
use languages::cache::Key;

use crate::fault::{Fault, FaultKind};
use crate::helper::{Helper, Stop};
use crate::tokens::Tokens;

/// The exit statuses with which a testlib checker says no: a wrong answer, a wrong format, extra
/// output, and too little. Any other is a failure of its own.
const REJECTIONS: [i32; 4] = [1, 2, 4, 8];

/// A checker must refuse one of these outputs before its yes counts.
const NONSENSE: [&str; 2] = ["-987654321 ?nonsense?", ""];

pub enum Comparison {
    /// Line by line, without the spaces at their ends.
    Lines,
    /// The same, or as testcase-ac also allows, with a space for a line end.
    LinesOrSpaces,
    Tokens {
        usual: Tokens,
        /// For the inputs whose group has flags of its own.
        by_input: HashMap<Key, Tokens>,
    },
    Checker(Box<Checker>),
    /// Other answers may be right too, but nothing can tell which.
    MissingChecker,
}

pub struct Checker {
    pub helper: Helper,
    /// What ends the last line of the outputs that it gets. testcase-ac puts nothing there.
    pub ending: &'static str,
    pub has_refused_nonsense: AtomicBool,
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
        let joined = |text: &str| text.trim_end().lines().join(" ");
        let is_right = match self {
            Self::Tokens { usual, by_input } => {
                by_input.get(&Key::of(input)).unwrap_or(usual).accepts(expected, output)
            }
            _ if is_same_answer(expected, output) => true,
            Self::Lines => false,
            Self::LinesOrSpaces => joined(expected) == joined(output),
            Self::Checker(checker) => {
                return match checker.check(input, expected, output) {
                    Ok(ruling) => Ok(ruling),
                    Err(Stop::Interrupted) => Err(Interrupted.into()),
                    Err(stop) => undecided(checker.helper.fault_of(stop)),
                };
            }
            Self::MissingChecker if joined(expected) == joined(output) => true,
            Self::MissingChecker => {
                return undecided(Fault {
                    file: "metadata.yaml".into(),
                    kind: FaultKind::NoChecker,
                });
            }
        };
        Ok(if is_right { Ruling::Right } else { Ruling::Wrong(String::new()) })
    }

    pub fn accepts(&self, input: &str, expected: &str, output: &str) -> Result<bool> {
        Ok(matches!(self.rule(input, expected, output)?, Ruling::Right))
    }
}

impl Checker {
    fn check(&self, input: &str, expected: &str, output: &str) -> Result<Ruling, Stop> {
        let cleaned = |text| answer_lines(text).join("\n") + self.ending;
        let answer = cleaned(expected);
        let run = |output| {
            let files = [("input", input), ("output", &cleaned(output)), ("answer", &answer)];
            self.helper.run("", &files.map(|(name, _)| name), &files)
        };
        match run(output) {
            // A checker in Python also exits with 1 when it crashes. So a no counts only if the right
            // answer gets a yes.
            Err(Stop::Status(status, said)) if REJECTIONS.contains(&status) => {
                return run(expected).map(|_| Ruling::Wrong(said.stderr));
            }
            result => result?,
        };
        // One that prints a score, or is only a function, exits with 0 whatever it is given.
        if !self.has_refused_nonsense.load(Relaxed) && NONSENSE.iter().all(|it| run(it).is_ok()) {
            return Err(Stop::Fault(self.helper.fault(FaultKind::AcceptsNonsense)));
        }
        self.has_refused_nonsense.store(true, Relaxed);
        Ok(Ruling::Right)
    }
}
