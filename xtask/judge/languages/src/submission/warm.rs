//! Runs a program in its language's server, which saves the start of a runtime.

use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use anyhow::{Result, ensure};
use engine::{Execution, Interrupted, Verdict, lock};
use process::{Allowance, Reply};
use tempfile::TempDir;

use super::host::Host;
use super::program::Program;
use crate::{Error, Invocation};

/// A warm run counts only if it takes less than this share of the time limit, and less than this long.
const MOST_TIME: (f64, Duration) = (0.25, Duration::from_secs(1));

/// The servers of one program: as many as have been needed at once.
#[derive(Default)]
pub struct Hosts {
    invocation: OnceLock<Option<Invocation>>,
    idle: Mutex<Vec<Host>>,
}

impl Hosts {
    /// As [`engine::Solution::run_warm`].
    pub fn run(&self, program: &Program, input: &str) -> Result<Option<Execution>> {
        let Some(mut host) = self.take(program)? else { return Ok(None) };
        let usual = program.submission.allowance;
        let time = usual.time.mul_f64(MOST_TIME.0).min(MOST_TIME.1);
        let allowance = Allowance { time, memory_mib: usual.memory_mib / 2, ..usual };
        let run = host.run(program, &Host::request(0, &program.invocation), input, allowance)?;
        ensure!(!process::is_interrupted(), Interrupted);
        let is_result = |(reply, _): &(Reply, _)| {
            reply.has_succeeded() || matches!(reply, Reply::Returned { .. })
        };
        let Some((reply, time)) = run.filter(is_result) else { return Ok(None) };
        let output = process::read_all(&program.answer_file(&host.folder));
        lock(&self.idle).push(host);
        let failure = (!reply.has_succeeded()).then_some(Verdict::RuntimeError);
        Ok(Some(Execution { failure, output, time, ..Execution::default() }))
    }

    fn take(&self, program: &Program) -> Result<Option<Host>, Error> {
        let build = || {
            let file = program.submission.file().filter(|it| it.language.runs_warm)?;
            file.language.mutation.server?(&program.submission.recipe(file, program.folder())).ok()
        };
        let Some(invocation) = self.invocation.get_or_init(build) else { return Ok(None) };
        if let Some(host) = lock(&self.idle).pop() {
            return Ok(Some(host));
        }
        let folder = TempDir::new_in(program.folder()).map_err(Error::Scratch)?.keep();
        Ok(Some(Host::of_runtime(invocation.clone(), folder)))
    }
}
