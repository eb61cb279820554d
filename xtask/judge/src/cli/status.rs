//! The command's exit status.

use std::process::ExitCode;

/// An exit status. Of several solutions' statuses, the largest is the command's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    NoVerdict = 2,
    /// What shells report for a program that Ctrl-C ended.
    Interrupted = 130,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

impl From<bool> for Status {
    fn from(has_passed: bool) -> Self {
        if has_passed { Self::Passed } else { Self::Failed }
    }
}
