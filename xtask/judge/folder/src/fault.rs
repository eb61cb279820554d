//! What can be wrong with a problem's folder. None of it is ever held against a solution.
//!
//! The command words each of these for users.

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use engine::lock;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// Why a folder cannot be used at all.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Refused {
    Unreadable(PathBuf, io::Error),
    /// With what the parser said.
    Malformed(PathBuf, String),
    /// With the key whose value is wrong.
    NotALimit(PathBuf, &'static str),
    NotASwitch(PathBuf, &'static str),
    /// This file shows that the problem needs something that we do not run, such as an interactor.
    Unsupported(PathBuf),
    /// With the setting in this file that we do not follow.
    UnsupportedSetting(PathBuf, String),
    /// These files are different answers to one input.
    TwoAnswers(PathBuf, PathBuf),
    /// This folder within it is another problem.
    HoldsAnother(PathBuf),
}

/// Something that went wrong with one of the problem's files. The judge goes on without that part.
#[derive(Clone, Debug, Serialize, Deserialize, thiserror::Error)]
#[error("{file}: {kind:?}")]
pub struct Fault {
    pub file: String,
    pub kind: FaultKind,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum FaultKind {
    /// It is in a language that we do not take.
    UnknownLanguage,
    /// It includes `testlib.h`, which was not found.
    NoTestlib,
    /// A build is tried afresh each time, so this is never cached.
    #[serde(skip)]
    NotBuilt(Arc<languages::Error>),
    /// As a right solution, it uses `long`, which has only 32 bits here.
    NeedsWideLong,
    /// It crashed, or as a checker, reported a failure of its own. With the last line of its error.
    Crashed(String),
    /// As a checker, it exits with 0 for any output.
    AcceptsNonsense,
    /// As a test, it cannot be read, for this reason.
    #[serde(skip)]
    Unreadable(Arc<Refused>),
    /// As an answer, it has no input.
    NoInput,
    TooSlow,
    TooMuchOutput,
    /// The validator refused the input that it holds or prints, and said this.
    Illegal(String),
    /// As a right solution, it disagrees with this other one.
    Disagrees(String),
    /// As a right solution, it does not give the answer in this file.
    FailsTest(String),
    /// Its input has no answer file, and there is no right solution.
    Unanswered,
    /// As the metadata, it says that there are several right answers, but there is no checker.
    NoChecker,
}

impl FaultKind {
    /// Whether it may be gone on another day with the same files, as when a missing module has been installed.
    pub(super) fn may_pass(&self) -> bool {
        matches!(self, Self::Crashed(_) | Self::TooSlow | Self::NotBuilt(_))
    }
}

/// The faults so far, each with how often it has happened since it was last reported.
#[derive(Default)]
pub struct Faults {
    unreported: Mutex<Vec<(Fault, usize)>>,
    may_pass: AtomicBool,
}

impl Faults {
    pub(super) fn add(&self, fault: Fault, times: usize) {
        self.may_pass.fetch_or(fault.kind.may_pass(), Relaxed);
        let is_same = |other: &Fault| {
            other.file == fault.file
                && std::mem::discriminant(&other.kind) == std::mem::discriminant(&fault.kind)
        };
        let mut faults = lock(&self.unreported);
        match faults.iter_mut().find(|(other, _)| is_same(other)) {
            Some((_, count)) => *count += times,
            None => faults.push((fault, times)),
        }
    }

    /// Whether any so far, reported or not, [may be gone](FaultKind::may_pass) on another day.
    pub fn may_pass(&self) -> bool {
        self.may_pass.load(Relaxed)
    }

    /// Those that have not been reported yet.
    pub fn take(&self) -> Vec<(Fault, usize)> {
        let mut faults = lock(&self.unreported);
        let counted =
            faults.iter_mut().map(|(fault, times)| (fault.clone(), std::mem::take(times)));
        counted.filter(|&(_, times)| times > 0).sorted_by(|a, b| a.0.file.cmp(&b.0.file)).collect()
    }

    /// The first that `is_wanted`, whether it has been reported or not.
    pub(super) fn find(&self, is_wanted: impl Fn(&Fault) -> bool) -> Option<Fault> {
        lock(&self.unreported)
            .iter()
            .map(|(fault, _)| fault)
            .filter(|it| is_wanted(it))
            .min_by_key(|it| &it.file)
            .cloned()
    }
}
