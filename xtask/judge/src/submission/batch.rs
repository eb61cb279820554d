//! Runs the edits of one quick build, in a server if there is one, and else in a process each.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use itertools::{Itertools, chain};
use tempfile::TempDir;

use super::program::RESULT;
use super::warm::{NoAnswer, Warm};
use super::workshop::Workshop;
use crate::engine::Interrupted;
use crate::engine::suggest::{self, Outcome};
use crate::languages::{Error, Invocation, MUTANT_VARIABLE};
use crate::problem::{Case, Judged, is_same_answer};
use crate::process::{self, Allowance};

/// How to run one edit, in either way.
#[derive(Clone)]
pub struct Request {
    /// For a server.
    pub line: String,
    pub invocation: Invocation,
    /// For the switch.
    pub number: usize,
}

impl Request {
    pub fn switched(number: usize, built: &Invocation) -> Self {
        let arguments = built.arguments.iter().map(|it| it.to_string_lossy().into_owned());
        Self {
            line: chain!([number.to_string()], arguments).join("\t"),
            invocation: built.clone(),
            number,
        }
    }
}

pub struct Batch<'a> {
    workshop: &'a Workshop,
    /// For the source as it is, and then for each edit.
    requests: Vec<Option<Request>>,
    /// It is dropped before the folder that it runs in.
    warm: Warm<'a>,
    _scratch: TempDir,
}

impl<'a> Batch<'a> {
    pub fn new(workshop: &'a Workshop, requests: Vec<Option<Request>>, scratch: TempDir) -> Self {
        Self {
            workshop,
            requests,
            warm: Warm::new(workshop, scratch.path().join("run")),
            _scratch: scratch,
        }
    }
}

impl<P: Judged> suggest::Batch<P> for Batch<'_> {
    fn run(&mut self, edit: Option<usize>, case: &Case<P>, time: Duration) -> Result<Outcome> {
        ensure!(!process::is_interrupted(), Interrupted);
        let Some(request) = &self.requests[edit.map_or(0, |index| index + 1)] else {
            return Ok(Outcome::NotBuilt);
        };
        let (program, input) = (self.workshop.program(), case.input());
        let allowance = program.submission.allowance;
        let (is_warm, time) = (self.warm.start()?, time.min(2 * allowance.time));
        let started = Instant::now();
        let answer = if is_warm {
            self.warm.answer(&request.line, &input, time)?
        } else {
            let folder = &self.warm.folder;
            fs::create_dir_all(folder).map_err(Error::Scratch)?;
            let _ = fs::remove_file(folder.join(RESULT));
            let mut command = program.command(&request.invocation, folder);
            command.env(MUTANT_VARIABLE, request.number.to_string());
            let run = process::run(command, &input, folder, Allowance { time, ..allowance }, None);
            self.warm.after(
                run.map_err(|it| Error::of_run(request.invocation.program.as_ref(), it))?.ending,
            )?
        };
        Ok(match answer {
            Ok(actual) if is_same_answer(&case.expected, &actual) => {
                Outcome::Right(started.elapsed())
            }
            Err(NoAnswer::TooSlow) => Outcome::TooSlow,
            _ => Outcome::Wrong(started.elapsed()),
        })
    }
}
