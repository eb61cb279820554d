//! Finds and runs a compiler or an interpreter.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};

use std::time::Duration;

use process::{Allowance, Ending, Job, Run};

/// Makes a tool print UTF-8, whatever the user's locale. Some also need flags for that.
pub const UTF8_LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");

/// The memory that a compiler may use.
const TOOL_MEMORY_MIB: u64 = 4096;

/// The stack that a compiler may use.
const TOOL_STACK_MIB: u64 = 64;

/// Why a solution could not be built or started. The command words it for users.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Error {
    /// The file does not compile, with the compiler's message. No other error is the solution's
    /// fault.
    Compile(String),
    /// Even a program that does nothing fails, with this tool and this message.
    BrokenToolchain(PathBuf, String),
    CompilerOverLimit(PathBuf),
    /// The file includes this library, which Baekjoon had and this compiler has not.
    MissingLibrary(&'static str),
    Interrupted,
    NoToolchain {
        name: &'static str,
        tried: Vec<&'static str>,
        zig_would_do: bool,
    },
    NoProgram(OsString),
    CannotRun(PathBuf, io::Error),
    Scratch(io::Error),
}

impl Error {
    /// Classifies the `error` with which [`process::run`] failed to run `program`.
    pub fn of_run(program: &OsStr, error: io::Error) -> Self {
        match process::is_disk_full(&error) {
            true => Self::Scratch(error),
            false => Self::CannotRun(program.into(), error),
        }
    }
}

/// Runs a compiler or an interpreter for at most `time`, and saves what it prints in `scratch`.
pub fn run_tool(job: impl Into<Job>, scratch: &Path, time: Duration) -> Result<Run, Error> {
    let mut job = job.into();
    let command = &mut job.command;
    let program = command.envs([UTF8_LOCALE]).get_program().to_owned();
    log::info!("running {program:?} with {:?}", command.get_args().collect::<Vec<_>>());
    let allowance = Allowance {
        time,
        memory_mib: TOOL_MEMORY_MIB,
        stack_mib: TOOL_STACK_MIB,
        ..Allowance::default()
    };
    let run = process::run(job, "", scratch, allowance, None);
    match run.map_err(|error| Error::of_run(&program, error))? {
        Run { ending: Ending::Interrupted, .. } => Err(Error::Interrupted),
        run => Ok(run),
    }
}

/// The program of this name, as a path that works from any folder.
pub fn locate(name: &OsStr) -> Result<PathBuf, Error> {
    let found = which::which(name).ok().and_then(|path| std::path::absolute(path).ok());
    found.ok_or_else(|| Error::NoProgram(name.to_owned()))
}
