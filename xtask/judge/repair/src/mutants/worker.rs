//! Runs one mutant after another in one folder: in the language's server if it has one, and else
//! each in a process of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use engine::Interrupted;

use languages::submission::{Host, Program};
use languages::{Error, Invocation, MUTANT_VARIABLE};
use process::{Allowance, Ending, Reply};

use crate::search::MutantRun;

/// How to start one version of a file.
#[derive(Clone)]
pub struct Launch {
    /// What to ask a server.
    pub request: String,
    /// How to start a process.
    pub invocation: Invocation,
    /// Its number within a metamutant, or 0 for the file as it was built.
    pub number: usize,
}

impl Launch {
    /// The mutant with this `number` in the program that was `built`.
    pub fn numbered(number: usize, built: &Invocation) -> Self {
        Self { request: Host::request(number, built), invocation: built.clone(), number }
    }
}

pub struct Worker<'a> {
    /// The user's own program, whose limits and environment every mutant gets.
    original: &'a Program,
    host: Option<Host>,
    /// The folder with the mutants, and the one inside it in which they run.
    batch: PathBuf,
    folder: PathBuf,
}

impl<'a> Worker<'a> {
    /// A `host` must have `folder` as its own.
    pub fn new(original: &'a Program, host: Option<Host>, batch: &Path, folder: PathBuf) -> Self {
        Self { original, host, batch: batch.into(), folder }
    }

    /// Runs `launch` on `input`, for at most `limit`.
    pub fn run(&mut self, launch: &Launch, input: &str, limit: Duration) -> Result<MutantRun> {
        let allowance = Allowance { time: limit, ..self.original.submission.allowance };
        let served =
            self.host.as_mut().map(|it| it.run(self.original, &launch.request, input, allowance));
        let (reply, time) = match served.transpose()?.flatten() {
            Some(run) => run,
            None => self.run_in_process(launch, input, allowance)?,
        };
        Ok(match reply {
            Reply::Ended(Ending::Interrupted) => return Err(Interrupted.into()),
            Reply::Ended(Ending::TimeLimit | Ending::CutOff) => MutantRun::TooSlow,
            _ if reply.has_succeeded() => MutantRun::Answered {
                output: process::read_all(&self.original.answer_file(&self.folder)),
                time,
            },
            _ => MutantRun::Crashed { time },
        })
    }

    fn run_in_process(
        &self,
        launch: &Launch,
        input: &str,
        allowance: Allowance,
    ) -> Result<(Reply, Duration)> {
        let started = Instant::now();
        let _ = fs::remove_dir_all(&self.folder);
        fs::create_dir_all(&self.folder).map_err(Error::Scratch)?;
        let mut job = self.original.job(&launch.invocation, &self.folder, &[&self.batch]);
        job.command.env(MUTANT_VARIABLE, launch.number.to_string());
        let run = process::run(job, input, &self.folder, allowance, None);
        let run = run.map_err(|error| Error::of_run(launch.invocation.program.as_ref(), error))?;
        Ok((Reply::Ended(run.ending), started.elapsed()))
    }
}
