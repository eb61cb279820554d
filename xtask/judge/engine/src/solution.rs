//! All that the engine knows of a solution: an input goes in, and an execution comes out.

use std::time::{Duration, Instant};

use anyhow::Result;

/// Something that answers inputs: a built program, or in a test, a closure.
pub trait Solution: Sync {
    /// Runs it once. Runs that overlap have different `worker`s. The error may be [`Interrupted`],
    /// or [`OutOfTime`] if it is still running at the `cutoff`.
    fn run(&self, input: &str, worker: usize, cutoff: Option<Instant>) -> Result<Execution>;

    /// Runs it in a runtime that has started already, which takes far less time but is no plain process.
    /// `None` if there is no such way, or if the run came anywhere near a limit.
    fn run_warm(&self, _input: &str) -> Result<Option<Execution>> {
        Ok(None)
    }

    /// The longest that one run can take.
    fn time_limit(&self) -> Duration;

    /// How many runs may overlap.
    fn workers(&self) -> usize;

    /// The clock by which the engine keeps to its deadlines.
    fn now(&self) -> Instant;

    /// Called after a run has failed. It returns an error if the machine may be to blame, as when
    /// the disk is full, so that the failure is not held against the solution.
    fn check_machine(&self) -> Result<()> {
        Ok(())
    }
}

/// One run of a solution, before its output has been judged.
#[derive(Clone, Debug, Default)]
pub struct Execution {
    /// The verdict if it crashed or went over a limit, so that its output does not matter.
    pub failure: Option<Verdict>,
    /// How it ended, if it crashed.
    pub exit: Option<Exit>,
    pub output: String,
    /// The end of what it printed besides its answer.
    pub stderr: String,
    pub time: Duration,
    /// The part of that which stands for what its system calls would have cost on Baekjoon.
    pub added_time: Duration,
    pub memory_kib: Option<u64>,
}

/// How one run went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
}

impl Verdict {
    pub fn is_failure(self) -> bool {
        self != Self::Accepted
    }
}

/// How a program ended, if not with success.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exit {
    Status(i32),
    Signal {
        number: i32,
        name: Option<&'static str>,
    },
    /// Our caller found no function `solution`. This is the signature that it looked for.
    NoFunction(String),
}

/// Ctrl-C, as an error that unwinds the work.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// A deadline has passed.
#[derive(Debug, thiserror::Error)]
#[error("out of time")]
pub struct OutOfTime;
