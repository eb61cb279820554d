//! What can be wrong with a problem's folder. None of it is ever held against a solution.
//!
//! The command words each of these for users.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use engine::lock;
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
    /// It crashed, or as a checker, reported a failure of its own.
    Crashed,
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

/// The faults that have not been reported yet, each with how often it has happened.
#[derive(Default)]
pub struct Faults(Mutex<Vec<(Fault, usize)>>);

impl Faults {
    pub(super) fn add(&self, fault: Fault, times: usize) {
        let is_same = |other: &Fault| {
            other.file == fault.file
                && std::mem::discriminant(&other.kind) == std::mem::discriminant(&fault.kind)
        };
        let mut faults = lock(&self.0);
        match faults.iter_mut().find(|(other, _)| is_same(other)) {
            Some((_, count)) => *count += times,
            None => faults.push((fault, times)),
        }
    }

    pub fn take(&self) -> Vec<(Fault, usize)> {
        let mut faults = std::mem::take(&mut *lock(&self.0));
        faults.sort_by(|a, b| a.0.file.cmp(&b.0.file));
        faults
    }
}
