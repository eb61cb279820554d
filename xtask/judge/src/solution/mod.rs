//! A solution that is ready to run, and one trial of it.

mod build;
mod language;

use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

pub use build::{Built, Source};

use crate::difference;
use crate::problem::Case;
use crate::process::{self, Allowance, Ending};

/// The file in which a function's result comes back.
const RESULT: &str = "judge-result";

/// How much of an answer is kept. The longest right one is a tenth of this.
const MOST_ANSWER: u64 = 128 << 10;

/// What runtimes print when they are refused memory.
const OUT_OF_MEMORY: [&str; 5] = [
    "OutOfMemoryError",
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        self.names().0
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "accepted"),
            Self::WrongAnswer => ("WA", "wrong answer"),
            Self::TimeLimit => ("TLE", "time limit exceeded"),
            Self::MemoryLimit => ("MLE", "memory limit exceeded"),
            Self::OutputLimit => ("OLE", "output limit exceeded"),
            Self::RuntimeError => ("RE", "runtime error"),
            Self::CompileError => ("CE", "compile error"),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names().1)
    }
}

/// What came of running a solution on one case.
#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    pub verdict: Verdict,
    pub actual: String,
    /// For a runtime error, the end of standard error, and how the program ended.
    pub message: String,
    pub time: Duration,
    pub memory_kib: Option<u64>,
}

/// Ctrl-C, as an error that unwinds the work.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

#[derive(Debug)]
pub struct Solution {
    program: PathBuf,
    arguments: Vec<OsString>,
    pub allowance: Allowance,
    /// Whether the answer is in [`RESULT`] rather than on standard output.
    is_function: bool,
    /// The scratch folder of a file that was built. A user's command has none, and runs where the
    /// user is, so that its relative paths work.
    home: Option<PathBuf>,
}

impl Solution {
    /// Runs it once, in a `folder` that no other run is using.
    pub fn try_on(&self, case: &Case, folder: &Path) -> Result<Trial> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).env("PYTHONDONTWRITEBYTECODE", "1");
        if self.home.is_some() {
            command.current_dir(folder).env("PYTHONUTF8", "1");
        }
        let answer = folder.join(if self.is_function { RESULT } else { process::OUTPUT });
        if self.is_function {
            process::new_file(&answer)?;
        }
        let run = process::run(command, &case.input, folder, self.allowance)
            .with_context(|| format!("cannot run {}", self.program.display()))?;

        let (actual, mut message) = (read(&answer, SeekFrom::Start(0)), String::new());
        let is_right = || {
            let whole = std::fs::read(&answer).unwrap_or_default();
            difference::same(&case.expected, &String::from_utf8_lossy(&whole))
        };
        let verdict = match run.ending {
            Ending::Interrupted => return Err(Interrupted.into()),
            Ending::TooSlow => Verdict::TimeLimit,
            Ending::TooLarge => Verdict::MemoryLimit,
            Ending::TooLoud => Verdict::OutputLimit,
            Ending::Exited(status) if !status.success() => {
                let errors = read(
                    &folder.join(process::ERRORS),
                    SeekFrom::End(-(MOST_ANSWER.cast_signed())),
                );
                message = format!("{}\n({status})", self.without_home(&errors).trim_end());
                let is_out_of_memory = OUT_OF_MEMORY.iter().any(|sign| errors.contains(sign));
                if is_out_of_memory { Verdict::MemoryLimit } else { Verdict::RuntimeError }
            }
            Ending::Exited(_) if is_right() => Verdict::Accepted,
            Ending::Exited(_) => Verdict::WrongAnswer,
        };
        Ok(Trial {
            case: case.clone(),
            verdict,
            actual,
            message,
            time: run.time,
            memory_kib: run.memory_kib,
        })
    }

    /// `text` without the scratch folder's path, which means nothing to the user.
    fn without_home(&self, text: &str) -> String {
        match &self.home {
            Some(home) => text.replace(&*home.join("").to_string_lossy(), ""),
            None => text.to_owned(),
        }
    }
}

/// Some of a file that a solution wrote, and may have deleted. A shorter one is read whole.
fn read(path: &Path, from: SeekFrom) -> String {
    let mut bytes = Vec::new();
    if let Ok(mut file) = File::open(path) {
        let _ = file.seek(from);
        let _ = file.take(MOST_ANSWER).read_to_end(&mut bytes);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
