//! A whole solution that runs in its language's server, to save starting a slow runtime for each case.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::worker::{Launch, Worker};
use crate::engine::repair::MutantRun;
use crate::engine::{Execution, Solution, lock};
use crate::languages::Invocation;
use crate::process;
use crate::submission::program::Program;

/// A run in a server gets half of the time limit, but no more than this.
const LONGEST_SERVED_RUN: Duration = Duration::from_secs(3);

/// The server's answer is taken if it comes well within the limits. Otherwise the case is run in a
/// process, as is the first case, which shows how much time and memory a process takes.
pub struct Served<'a> {
    workers: Vec<Mutex<Worker<'a>>>,
    launch: Launch,
    has_begun: AtomicBool,
    /// It comes last, so that the workers' servers have ended before its folder goes.
    program: Program,
}

impl<'a> Served<'a> {
    /// `program` is the `original` or a mutant of it, and `launch` starts it in the `server`.
    pub fn new(
        original: &'a Program,
        server: Option<&'a Invocation>,
        program: Program,
        launch: Launch,
    ) -> Self {
        let folders = (0..process::cores()).map(|it| program.folder().join(format!("served-{it}")));
        let workers = folders.map(|folder| Worker::new(original, server, folder).into()).collect();
        Self { workers, launch, has_begun: false.into(), program }
    }

    /// The output of a run in the server and its time, if that run goes well.
    pub fn answer(&self, input: &str, worker: usize) -> Result<Option<(String, Duration)>> {
        let limit = (self.time_limit() / 2).min(LONGEST_SERVED_RUN);
        Ok(match lock(&self.workers[worker]).run_in_server(&self.launch, input, limit)? {
            Some(MutantRun::Answered { output, time }) => Some((output, time)),
            _ => None,
        })
    }
}

impl Solution for Served<'_> {
    fn run(&self, input: &str, worker: usize, cutoff: Option<Instant>) -> Result<Execution> {
        if self.has_begun.swap(true, Relaxed)
            && let Some((output, time)) = self.answer(input, worker)?
        {
            return Ok(Execution { output, time, ..Execution::default() });
        }
        self.program.run(input, worker, cutoff)
    }

    fn time_limit(&self) -> Duration {
        self.program.time_limit()
    }

    fn workers(&self) -> usize {
        self.workers.len()
    }

    fn now(&self) -> Instant {
        Instant::now()
    }

    fn check_machine(&self) -> Result<()> {
        self.program.check_machine()
    }
}
