//! The solutions that a command has been given.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use engine::{Interrupted, Judgement};
use languages::submission::{Loader, Submission};

use super::progress::Progress;
use super::sources;
use super::status::Status;
use crate::session::{Outcome, Session, is_interruption};

/// One solution that the user named.
pub struct Entry {
    pub name: String,
    /// `None` for a command.
    pub file: Option<PathBuf>,
    pub submission: Result<Submission>,
}

/// An [`Entry`] after its turn.
pub struct Judged {
    pub name: String,
    pub file: Option<PathBuf>,
    /// The error says why it has no verdict. It is never Ctrl-C.
    pub outcome: Result<Outcome>,
}

impl Entry {
    pub fn of_file(file: PathBuf, loader: &mut Loader<'_>) -> Self {
        let submission = sources::read(&file).and_then(|bytes| Ok(loader.file(&file, bytes)?));
        Self { name: file.display().to_string(), file: Some(file), submission }
    }

    /// `earlier` is as for [`Session::judge`]. The only error is Ctrl-C.
    pub fn judge(self, session: &Session<'_>, earlier: Option<&Outcome>) -> Result<Judged> {
        ensure!(!process::is_interrupted(), Interrupted);
        let Self { name, file, submission } = self;
        let outcome = submission.and_then(|submission| {
            let progress = Progress::new(&name);
            session.judge(&submission, earlier, &|event| progress.show(event))
        });
        match outcome {
            Err(error) if is_interruption(&error) => Err(error),
            outcome => Ok(Judged { name, file, outcome }),
        }
    }
}

impl Judged {
    pub fn status(&self) -> Status {
        match &self.outcome {
            Ok(outcome) => matches!(outcome.judgement, Judgement::Accepted(_)).into(),
            Err(_) => Status::NoVerdict,
        }
    }
}
