//! A closure as a solution.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use engine::{Execution, Interrupted, OutOfTime, Solution, Verdict};

/// What a closure does with an input.
pub enum Reply {
    Prints(String),
    Ends(Verdict),
    CtrlC,
}

/// A solution that is given each input, and how many runs came before it.
pub struct Closure<F> {
    pub reply: F,
    pub workers: usize,
    pub time_per_run: Duration,
    pub runs: AtomicU32,
    pub started: Instant,
}

pub fn closure<F: Fn(&str, u32) -> Reply + Sync>(reply: F) -> Closure<F> {
    let (time_per_run, started) = (Duration::from_millis(1), Instant::now());
    Closure { reply, workers: 1, time_per_run, runs: AtomicU32::new(0), started }
}

impl<F: Fn(&str, u32) -> Reply + Sync> Solution for Closure<F> {
    fn run(&self, input: &str, _: usize, cutoff: Option<Instant>) -> Result<Execution> {
        ensure!(cutoff.is_none_or(|it| self.now() + self.time_per_run <= it), OutOfTime);
        let run = Execution { time: self.time_per_run, ..Execution::default() };
        match (self.reply)(input, self.runs.fetch_add(1, Relaxed)) {
            Reply::Prints(output) => Ok(Execution { output, ..run }),
            Reply::Ends(verdict) => Ok(Execution { failure: Some(verdict), ..run }),
            Reply::CtrlC => Err(Interrupted.into()),
        }
    }

    fn time_limit(&self) -> Duration {
        self.time_per_run
    }

    fn workers(&self) -> usize {
        self.workers
    }

    fn now(&self) -> Instant {
        self.started + self.time_per_run * self.runs.load(Relaxed)
    }
}
