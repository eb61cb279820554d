//! Runs one mutant after another in one folder: in the language's server if it has one, and else
//! each in a process of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use engine::Interrupted;
use itertools::{Itertools, chain};
use languages::submission::Program;
use languages::{Error, Invocation, MUTANT_VARIABLE};
use process::{Allowance, Ending, Job, Reply, Server};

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
        let arguments = built.arguments.iter().map(|it| it.to_string_lossy().into_owned());
        let request = chain!([number.to_string()], arguments).join("\t");
        Self { request, invocation: built.clone(), number }
    }
}

/// How to start a server.
#[derive(Clone)]
pub enum Host {
    /// The language's own, which loads each program that it is asked to run.
    Runtime(Invocation),
    /// A metamutant, which forks for each run.
    Metamutant(Invocation),
}

pub struct Worker<'a> {
    /// The user's own program, whose limits and environment every mutant gets.
    original: &'a Program,
    /// How to start the server, if one is to be used.
    host: Option<Host>,
    /// The folder with the mutants, and the one inside it in which they run.
    batch: PathBuf,
    folder: PathBuf,
    /// It is started when it is needed, and again whenever a mutant has ended it.
    server: Option<Server>,
}

impl<'a> Worker<'a> {
    pub fn new(original: &'a Program, host: Option<Host>, batch: &Path) -> Self {
        Self { original, host, batch: batch.into(), folder: batch.join("run"), server: None }
    }

    /// Runs `launch` on `input`, for at most `limit`.
    pub fn run(&mut self, launch: &Launch, input: &str, limit: Duration) -> Result<MutantRun> {
        match self.run_in_server(launch, input, limit)? {
            Some(run) => Ok(run),
            None => self.run_in_process(launch, input, limit),
        }
    }

    /// The same, unless there is no server or it will not start.
    fn run_in_server(
        &mut self,
        launch: &Launch,
        input: &str,
        limit: Duration,
    ) -> Result<Option<MutantRun>> {
        if let (None, Some(host)) = (&self.server, &self.host) {
            self.prepare_folder()?;
            let start = |invocation| {
                Server::start(
                    self.job(invocation),
                    &self.folder,
                    self.original.submission.allowance,
                )
                .ok()
            };
            self.server = match host {
                Host::Runtime(invocation) => start(invocation),
                Host::Metamutant(invocation) => start(invocation).map(Server::without_warm_up),
            };
        }
        ensure!(!process::is_interrupted(), Interrupted);
        let Some(server) = &mut self.server else { return Ok(None) };
        let started = Instant::now();
        Ok(Some(match server.run(&launch.request, input, limit).map_err(Error::Scratch)? {
            Reply::Returned { has_succeeded } => self.finished(has_succeeded, started),
            Reply::Ended(ending) => {
                self.server = None;
                self.ended(ending, started)?
            }
        }))
    }

    fn run_in_process(&self, launch: &Launch, input: &str, limit: Duration) -> Result<MutantRun> {
        let started = Instant::now();
        self.prepare_folder()?;
        let mut job = self.job(&launch.invocation);
        job.command.env(MUTANT_VARIABLE, launch.number.to_string());
        let allowance = Allowance { time: limit, ..self.original.submission.allowance };
        let run = process::run(job, input, &self.folder, allowance, None);
        let run = run.map_err(|error| Error::of_run(launch.invocation.program.as_ref(), error))?;
        self.ended(run.ending, started)
    }

    fn job(&self, invocation: &Invocation) -> Job {
        self.original.job(invocation, &self.folder, &[&self.batch])
    }

    fn prepare_folder(&self) -> Result<(), Error> {
        let _ = fs::remove_dir_all(&self.folder);
        fs::create_dir_all(&self.folder).map_err(Error::Scratch)
    }

    /// The run of a process that has ended so.
    fn ended(&self, ending: Ending, started: Instant) -> Result<MutantRun> {
        match ending {
            Ending::Interrupted => Err(Interrupted.into()),
            Ending::TimeLimit | Ending::CutOff => Ok(MutantRun::TooSlow),
            Ending::Exited(status) => Ok(self.finished(status.success(), started)),
            Ending::MemoryLimit | Ending::OutputLimit => Ok(self.finished(false, started)),
        }
    }

    fn finished(&self, has_succeeded: bool, started: Instant) -> MutantRun {
        let time = started.elapsed();
        match has_succeeded {
            true => MutantRun::Answered {
                output: process::read_all(&self.original.answer_file(&self.folder)),
                time,
            },
            false => MutantRun::Crashed { time },
        }
    }
}
