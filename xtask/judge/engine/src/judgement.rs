//! What the engine reports: events while it works, and a judgement at the end.

use std::time::Duration;

use crate::problem::Case;
use crate::solution::Verdict;
use crate::trial::Trial;

/// Is told of each [`Event`], perhaps from several threads at once.
pub type OnEvent<'a> = &'a (dyn Fn(Event) + Sync);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The problem's own programs are being built and run.
    Preparing,
    Building,
    Trying {
        cases: usize,
    },
    Stressing {
        time: Duration,
        seed: u64,
    },
    Shrinking(Verdict),
    Diagnosing,
    Repairing {
        budget: Duration,
    },
    /// A mutant that survived screening is being run on every case.
    Checking,
    /// None of so many single edits is a fix. This and the next are news for the user.
    NoSingleFix {
        tried: usize,
    },

    /// The case that failed before the file was saved now passes.
    CounterexampleFixed,
    /// One run has finished.
    Ran,
}

pub enum Judgement {
    /// With what the compiler said.
    CompileError(String),
    Accepted(Totals),
    Failed(Box<Failure>),
}

/// How many cases passed, and the peak time and memory up to and including the first failure.
#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub passed: usize,
    /// How many cases were left out, since there is evidence that they break the statement.
    pub doubted: usize,
    pub time: Duration,
    pub memory_kib: Option<u64>,
}

pub struct Failure {
    /// The smallest failing run that was found.
    pub trial: Trial,
    pub diagnosis: Diagnosis,
    /// The first case that failed, from which that one was shrunk.
    pub first: Case,
    /// Whether it was first seen on the statement's example.
    pub fails_example: bool,
    /// How many cases come before the first that failed. `None` if those were not run.
    pub cases_before: Option<usize>,
    /// Whether shrinking was stopped while it still had smaller inputs to try.
    pub is_shrinking_cut_short: bool,
    pub totals: Totals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// The id of the mistake that explains the wrong answers.
    Mistake(&'static str),
    /// It prints the same, whatever the input.
    IgnoresInput,
    /// The same case gave another result when it was run again.
    Unrepeatable,
    Unknown,
}

impl Totals {
    /// With the time and the memory of `trial`.
    pub(super) fn including(self, trial: &Trial) -> Self {
        Self {
            time: self.time.max(trial.time),
            memory_kib: self.memory_kib.max(trial.memory_kib),
            ..self
        }
    }
}

impl Failure {
    /// Whether both gave one wrong answer to one case, and so most likely have one cause.
    pub fn has_same_wrong_answer(&self, other: &Self) -> bool {
        let (a, b) = (&self.trial, &other.trial);
        [a.verdict, b.verdict] == [Verdict::WrongAnswer; 2]
            && (&a.case, &a.actual, &a.stderr) == (&b.case, &b.actual, &b.stderr)
    }
}

impl Judgement {
    pub fn failure(&self) -> Option<&Failure> {
        if let Self::Failed(failure) = self { Some(failure) } else { None }
    }

    pub fn diagnosis(&self) -> Diagnosis {
        self.failure().map_or(Diagnosis::Unknown, |failure| failure.diagnosis)
    }

    /// How many cases passed. After a failure, only those before it count, if that is known.
    pub fn passed(&self) -> usize {
        let before = self.failure().and_then(|failure| failure.cases_before);
        before.or(self.totals().map(|totals| totals.passed)).unwrap_or(0)
    }

    /// `None` if nothing was run.
    pub fn totals(&self) -> Option<Totals> {
        match self {
            Self::CompileError(_) => None,
            Self::Accepted(totals) => Some(*totals),
            Self::Failed(failure) => Some(failure.totals),
        }
    }

    /// What the compiler said, or what the failing run printed besides its answer.
    pub fn message(&self) -> &str {
        match self {
            Self::CompileError(message) => message,
            Self::Accepted(_) => "",
            Self::Failed(failure) => &failure.trial.stderr,
        }
    }
}
