//! A submission that has been built, and can be run.

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::sync::Arc;
use std::time::{Duration, Instant};

use engine::{Execution, Exit, Interrupted, OutOfTime, Solution, Verdict};
use itertools::{Itertools, chain};
use process::{Access, Ending, Job, Run};
use tempfile::TempDir;

use super::form::{File, Form, Submission};
use super::scratch::{ROOM_TO_BUILD, ROOM_TO_RUN, scratch_folder};
use super::warm::Hosts;
use crate::environment::confined;
use crate::{BUILD_TIME, Build, Error, Invocation, Symptom, UTF8_LOCALE};

/// The file in which the caller of a function leaves its result.
const RESULT: &str = "judge-result";

/// The file in which that caller leaves the signature that it looked for, if it found no function.
const NO_FUNCTION: &str = "judge-no-function";

#[derive(Clone)]
pub struct Program {
    pub submission: Submission,
    pub invocation: Invocation,
    /// Variables besides those that every run gets.
    pub(super) environment: Vec<(&'static str, &'static str)>,
    /// This comes before the folder, so that the servers end before that is deleted.
    hosts: Arc<Hosts>,
    /// Where it was built. Each run has a new folder inside this one.
    pub(super) scratch: Arc<TempDir>,
}

/// All that one run printed.
#[derive(Default)]
pub struct Printed {
    /// Standard output, or the result of a function.
    pub answer: String,
    pub stdout: String,
    pub stderr: String,
}

impl Submission {
    /// Builds it in `folder`, and tells how to run it for as long as that folder lasts.
    pub fn build_in(&self, folder: &Path) -> Result<Invocation, Error> {
        let built = match &self.form {
            Form::Command(arguments) => Ok(Invocation::new(&self.tool, arguments)),
            Form::File(file) => (file.language.build)(&self.recipe(file, folder)),
        };
        if let Err(Error::Compile(message)) = built {
            process::check_room(folder, ROOM_TO_BUILD).map_err(Error::Scratch)?;
            return Err(Error::Compile(self.with_own_name(&message, folder)));
        }
        built
    }
}

impl Program {
    pub fn build(submission: &Submission) -> Result<Self, Error> {
        let scratch = scratch_folder()?;
        Ok(Self::new(submission.clone(), submission.build_in(scratch.path())?, scratch))
    }

    /// The program that [`Submission::build_in`] made, perhaps in an earlier run of the judge.
    pub fn already_built(submission: Submission, invocation: Invocation) -> Result<Self, Error> {
        Ok(Self::new(submission, invocation, scratch_folder()?))
    }

    pub fn new(submission: Submission, invocation: Invocation, scratch: TempDir) -> Self {
        Self {
            submission,
            invocation,
            environment: Vec::new(),
            hosts: Arc::default(),
            scratch: Arc::new(scratch),
        }
    }

    /// Builds `variant`, which is this program's own file, in the same dialect and by the `cutoff`.
    /// To fail is no error, since the verdict is known without it.
    pub fn rebuild(&self, variant: Submission, cutoff: Instant) -> Option<Self> {
        let file = variant.file()?;
        let Some(time) = cutoff.checked_duration_since(Instant::now()) else {
            log::info!("there is no time left to build a copy");
            return None;
        };
        let scratch = scratch_folder().ok()?;
        let built = (file.language.build)(&Build {
            dialect: self.invocation.dialect,
            // A tool is charged only for its time on a core, so half is kept for a busy machine.
            time_used: Cell::new(BUILD_TIME.saturating_sub(time / 2)),
            ..variant.recipe(file, scratch.path())
        });
        let built =
            built.inspect_err(|error| log::info!("the copy did not build: {error}")).ok()?;
        Some(Self::new(variant, built, scratch))
    }

    /// The same file under its language's faster toolchain, if that is installed.
    pub fn with_faster_tool(&self) -> Option<Self> {
        let (faster, allowance) = self.submission.file()?.faster?;
        let (language, tool) = crate::toolchain(&[faster.language], None, self.folder()).ok()?;
        let other = self.submission.with_file(|file| File { language, faster: None, ..file });
        let mut program = Self::build(&Submission { tool, allowance, ..other }).ok()?;
        program.invocation.dialect = Some(faster.dialect);
        Some(program)
    }

    pub(super) fn folder(&self) -> &Path {
        self.scratch.path()
    }

    /// The file in `folder` that a run leaves its answer in.
    pub fn answer_file(&self, folder: &Path) -> PathBuf {
        folder.join(if self.submission.is_function() { RESULT } else { process::STDOUT })
    }

    /// How to run `invocation` in `folder`. It is of this program, or of a mutant or a server, which may `also_read` these.
    pub fn job(&self, invocation: &Invocation, folder: &Path, also_read: &[&Path]) -> Job {
        let Invocation { program, arguments, variables, readable, writable, .. } =
            invocation.clone();
        let mut command = crate::command(program);
        command.args(arguments).envs(variables).envs(self.environment.iter().copied());
        // A user's command is their own, and runs where they are, so that its relative paths work.
        if self.submission.file().is_none() {
            return command.into();
        }
        command.envs([UTF8_LOCALE]);
        let more =
            chain!(self.invocation.readable.iter().cloned(), also_read.iter().map(Into::into));
        let readable = chain!(readable, more).unique().collect();
        confined(command, folder, Access { readable, writable, is_compiler: false })
    }

    /// Runs it once, in a `folder` that no other run is using.
    pub(super) fn execute(
        &self,
        input: &str,
        folder: &Path,
        cutoff: Option<Instant>,
    ) -> Result<Run, Error> {
        let job = self.job(&self.invocation, folder, &[]);
        fs::create_dir_all(folder).map_err(Error::Scratch)?;
        if self.submission.is_function() {
            process::new_file(&folder.join(RESULT)).map_err(Error::Scratch)?;
        }
        let run = process::run(job, input, folder, self.submission.allowance, cutoff);
        run.map_err(|error| Error::of_run(self.invocation.program.as_ref(), error))
    }

    /// Runs it once more. What it has printed counts however that ends.
    pub fn printed(&self, input: &str, cutoff: Option<Instant>) -> Result<Printed, Error> {
        let folder = &self.folder().join("printed");
        self.execute(input, folder, cutoff)?;
        let [stdout, stderr] =
            [process::STDOUT, process::STDERR].map(|it| process::read_all(&folder.join(it)));
        let stderr = self.submission.with_own_name(&stderr, self.folder());
        Ok(Printed { answer: process::read_all(&self.answer_file(folder)), stdout, stderr })
    }

    /// Runs it with more `arguments`, in a new folder that holds `files`, each a name and a text.
    /// It has this much `time`, in place of its usual limit.
    pub fn call(
        &self,
        input: &str,
        arguments: &[&str],
        files: &[(&str, &str)],
        time: Duration,
    ) -> anyhow::Result<Execution> {
        let folder = TempDir::new_in(self.folder()).map_err(Error::Scratch)?;
        for (name, text) in files {
            fs::write(folder.path().join(name), text).map_err(Error::Scratch)?;
        }
        let mut invocation = self.invocation.clone();
        invocation.arguments.extend(arguments.iter().map(Into::into));
        let mut program = Self { invocation, ..self.clone() };
        program.submission.allowance.time = time;
        program.run_in(input, folder.path(), None)
    }

    fn run_in(
        &self,
        input: &str,
        folder: &Path,
        cutoff: Option<Instant>,
    ) -> anyhow::Result<Execution> {
        let Run { ending, time, added_time, memory_kib } = self.execute(input, folder, cutoff)?;
        let answer = &self.answer_file(folder);
        let finished = Execution { time, added_time, memory_kib, ..Execution::default() };
        let failed = |verdict| Execution {
            failure: Some(verdict),
            output: process::read_start(answer),
            ..finished.clone()
        };
        Ok(match ending {
            Ending::Interrupted => return Err(Interrupted.into()),
            Ending::CutOff => return Err(OutOfTime.into()),
            Ending::TimeLimit => failed(Verdict::TimeLimit),
            Ending::MemoryLimit => failed(Verdict::MemoryLimit),
            Ending::OutputLimit => failed(Verdict::OutputLimit),
            Ending::Exited(status) if status.success() => Execution {
                output: process::read_all(answer),
                stderr: self.stderr(folder),
                ..finished
            },
            Ending::Exited(status) => {
                let stderr = self.stderr(folder);
                let ran_out = crate::symptoms(&stderr).contains(&Symptom::OutOfMemory);
                let verdict = if ran_out { Verdict::MemoryLimit } else { Verdict::RuntimeError };
                Execution { exit: Some(exit(status, folder)), stderr, ..failed(verdict) }
            }
        })
    }

    /// The end of what the last run in `folder` printed that was not its answer.
    fn stderr(&self, folder: &Path) -> String {
        let streams =
            chain!(self.submission.is_function().then_some(process::STDOUT), [process::STDERR]);
        let printed = streams.map(|name| process::read_end(&folder.join(name))).join("");
        self.submission.with_own_name(printed.trim_end(), self.folder())
    }
}

impl Solution for Program {
    fn run(
        &self,
        input: &str,
        _worker: usize,
        cutoff: Option<Instant>,
    ) -> anyhow::Result<Execution> {
        self.run_in(input, TempDir::new_in(self.folder()).map_err(Error::Scratch)?.path(), cutoff)
    }

    fn run_warm(&self, input: &str) -> anyhow::Result<Option<Execution>> {
        self.hosts.run(self, input)
    }

    fn time_limit(&self) -> Duration {
        self.submission.allowance.time
    }

    fn workers(&self) -> usize {
        process::cores()
    }

    fn now(&self) -> Instant {
        Instant::now()
    }

    fn check_machine(&self) -> anyhow::Result<()> {
        Ok(process::check_room(self.folder(), ROOM_TO_RUN).map_err(Error::Scratch)?)
    }
}

/// How the run in `folder` ended, given that its `status` is no success.
fn exit(status: ExitStatus, folder: &Path) -> Exit {
    match (fs::read_to_string(folder.join(NO_FUNCTION)), process::signal(status)) {
        (Ok(signature), _) => Exit::NoFunction(signature),
        (_, Some((number, name))) => Exit::Signal { number, name },
        _ => Exit::Status(status.code().unwrap_or(1)),
    }
}

/// Fails if even an empty program does not build and run with the tool and the flags of `submission`.
/// A compile error or a crash is then no verdict on its file.
pub fn check_toolchain(submission: &Submission) -> Result<(), Error> {
    let Some(language) = submission.file().map(|file| file.language) else { return Ok(()) };
    let bytes = language.empty_program.into();
    let empty = Submission {
        name: format!("empty.{}", language.extensions[0]),
        ..submission.with_file(|file| File { bytes, is_function: false, ..file })
    };
    let broken = |message| Error::BrokenToolchain(submission.tool.clone(), message);
    let program = match Program::build(&empty) {
        Err(Error::Compile(message)) => return Err(broken(message)),
        built => built?,
    };
    match program.execute("", program.folder(), None)?.ending {
        Ending::Exited(status) if !status.success() => {
            Err(broken(format!("{}\n({status})", program.stderr(program.folder()))))
        }
        _ => Ok(()),
    }
}
