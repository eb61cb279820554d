//! Runs a built program on one case, and gives the verdict.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use itertools::{Itertools, chain};

use super::{ENVIRONMENT, ROOM_TO_RUN, Submission};
use crate::engine::{Interrupted, OutOfTime, Solution, Trial, Verdict};
use crate::languages::{self, Error, Invocation, Symptom, UTF8_LOCALE};
use crate::problem::{Case, Judged, is_same_answer};
use crate::process::{self, Ending, Run};

/// The file in which a function's result comes back.
pub(super) const RESULT: &str = "judge-result";

pub struct Program<'a> {
    pub(super) submission: &'a Submission,
    pub invocation: Invocation,
    /// Variables besides those that every run gets.
    pub(super) environment: Vec<(&'static str, &'static str)>,
    /// Where it was built. Each worker runs in a folder of its own inside this one.
    pub(super) folder: &'a Path,
}

impl Program<'_> {
    fn is_function(&self) -> bool {
        self.submission.file().is_some_and(|file| file.is_function)
    }

    /// The file in `folder` that a run leaves its answer in.
    pub(super) fn answer_file(&self, folder: &Path) -> PathBuf {
        folder.join(if self.is_function() { RESULT } else { process::STDOUT })
    }

    /// The command for `invocation`, which is of this program or of a changed copy.
    pub(super) fn command(&self, invocation: &Invocation, folder: &Path) -> Command {
        let mut command = Command::new(&invocation.program);
        command.args(&invocation.arguments).envs(chain!(&*ENVIRONMENT, &self.environment).copied());
        // A user's command runs where the user is, so that its relative paths work.
        if self.submission.file().is_some() {
            command.current_dir(folder).envs([UTF8_LOCALE]);
        }
        command
    }

    /// Runs it once, in a `folder` that no other run is using.
    pub(super) fn execute(
        &self,
        input: &str,
        folder: &Path,
        cutoff: Option<Instant>,
    ) -> Result<Run, Error> {
        let command = self.command(&self.invocation, folder);
        fs::create_dir_all(folder).map_err(Error::Scratch)?;
        if self.is_function() {
            process::new_file(&folder.join(RESULT)).map_err(Error::Scratch)?;
        }
        let run = process::run(command, input, folder, self.submission.allowance, cutoff);
        run.map_err(|error| Error::of_run(self.invocation.program.as_ref(), error))
    }

    /// The end of what the last run in `folder` printed that was not its answer.
    pub(super) fn stderr(&self, folder: &Path) -> String {
        let streams = chain!(self.is_function().then_some(process::STDOUT), [process::STDERR]);
        streams.map(|name| process::read_end(&folder.join(name))).join("").trim_end().to_owned()
    }
}

impl<P: Judged> Solution<P> for Program<'_> {
    fn run(
        &self,
        case: &Case<P>,
        worker: usize,
        cutoff: Option<Instant>,
    ) -> anyhow::Result<Trial<P>> {
        let folder = &self.folder.join(format!("run-{worker}"));
        let Run { ending, time, memory_kib } = self.execute(&case.input(), folder, cutoff)?;

        let answer = self.answer_file(folder);
        let actual = process::read_start(&answer);
        let is_right = |answer: &str| is_same_answer(&case.expected, answer);
        // A right answer is far shorter than what is read, but any number of spaces may follow it.
        let is_accepted = || match actual.len() < process::MAX_READ_BYTES as usize {
            true => is_right(&actual),
            false => fs::read_to_string(&answer).is_ok_and(|whole| is_right(&whole)),
        };
        let (verdict, stderr) = match ending {
            Ending::Interrupted => return Err(Interrupted.into()),
            Ending::CutOff => return Err(OutOfTime.into()),
            Ending::TimeLimit => (Verdict::TimeLimit, String::new()),
            Ending::MemoryLimit => (Verdict::MemoryLimit, String::new()),
            Ending::OutputLimit => (Verdict::OutputLimit, String::new()),
            Ending::Exited(status) if !status.success() => {
                let stderr = format!("{}\n({status})", self.stderr(folder));
                let ran_out = languages::symptoms(&stderr).contains(&Symptom::OutOfMemory);
                (if ran_out { Verdict::MemoryLimit } else { Verdict::RuntimeError }, stderr)
            }
            Ending::Exited(_) if is_accepted() => (Verdict::Accepted, String::new()),
            Ending::Exited(_) => (Verdict::WrongAnswer, self.stderr(folder)),
        };
        if verdict != Verdict::Accepted {
            process::check_room(folder, ROOM_TO_RUN).map_err(Error::Scratch)?;
        }
        let stderr = self.submission.with_own_name(&stderr, self.folder);
        Ok(Trial { case: case.clone(), verdict, actual, stderr, time, memory_kib })
    }

    fn time_limit(&self) -> Duration {
        self.submission.allowance.time
    }

    fn workers(&self) -> usize {
        super::cores()
    }

    fn now(&self) -> Instant {
        Instant::now()
    }

    fn clean_up(&self) {
        process::kill_orphans();
    }
}
