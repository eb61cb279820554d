//! A solution that is ready to run, and one trial of it.

mod build;
mod language;
mod submission;

use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use itertools::chain;

pub use submission::{Built, Submission};

use crate::difference;
use crate::problem::Case;
use crate::process::{self, Allowance, Ending};

/// The file in which a function's result comes back.
const RESULT: &str = "judge-result";

/// How much of an answer is kept. The longest right one is a tenth of this.
const MOST_ANSWER: u64 = 128 << 10;

/// What runtimes print when they are refused memory. The first is also the end of Java's.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "std::bad_alloc", "heap out of memory", "memory allocation of"];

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
    /// The end of what it printed besides its answer, and after a crash, how it ended.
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

        let actual = read(&answer, SeekFrom::Start(0));
        // Only spaces could follow a right answer, but there may be any number of them.
        let is_right = || match actual.len() < MOST_ANSWER as usize {
            true => difference::same(&case.expected, &actual),
            false => std::fs::read_to_string(&answer)
                .is_ok_and(|whole| difference::same(&case.expected, &whole)),
        };
        let (verdict, message) = match run.ending {
            Ending::Interrupted => return Err(Interrupted.into()),
            Ending::TooSlow => (Verdict::TimeLimit, String::new()),
            Ending::TooLarge => (Verdict::MemoryLimit, String::new()),
            Ending::TooLoud => (Verdict::OutputLimit, String::new()),
            Ending::Exited(status) if !status.success() => {
                let message = format!("{}\n({status})", self.asides(folder));
                match OUT_OF_MEMORY.iter().any(|sign| message.contains(sign)) {
                    true => (Verdict::MemoryLimit, message),
                    false => (Verdict::RuntimeError, message),
                }
            }
            Ending::Exited(_) if is_right() => (Verdict::Accepted, String::new()),
            Ending::Exited(_) => (Verdict::WrongAnswer, self.asides(folder)),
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

    /// The end of what the last run in `folder` printed that was not its answer.
    fn asides(&self, folder: &Path) -> String {
        let streams = chain!(self.is_function.then_some(process::OUTPUT), [process::ERRORS]);
        let end = SeekFrom::End(-MOST_ANSWER.cast_signed());
        let text: String = streams.map(|name| read(&folder.join(name), end)).collect();
        match &self.home {
            Some(home) => without_folder(text.trim_end(), home),
            None => text.trim_end().to_owned(),
        }
    }
}

/// `text` without the path of a scratch `folder`, which means nothing to the user.
fn without_folder(text: &str, folder: &Path) -> String {
    text.replace(&*folder.join("").to_string_lossy(), "")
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
