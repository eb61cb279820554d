//! One of a problem's own programs: a right solution, a generator, the validator or the checker.

use std::borrow::Cow;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use engine::problem::Statement;
use engine::{Execution, Exit, Verdict};
use itertools::{Itertools, chain};
use languages::submission::{Loader, Program, SMALL_MEMORY_MIB, Submission, scratch_folder};
use languages::{Error, Invocation};
use process::Allowance;
use serde::{Deserialize, Serialize};
use source::Source;

use crate::fault::{Fault, FaultKind, Faults, Refused};
use crate::includes::{self, Includes};
use crate::limits::HEADERS;
use crate::text;
use languages::cache::Key;

/// The limits of a program that is no solution. A generator in Python can take seconds.
const TOOL_TIME: Duration = Duration::from_secs(10);
/// It gets a second more for each so many bytes that it must read, since it is not optimised.
const TOOL_BYTES_PER_SECOND: usize = 500_000;
const TOOL_MEMORY_MIB: u64 = 1024;

/// What testcase-ac's language tags mean: the tool to prefer, and a flag for it.
const TAGS: [(&str, Option<&str>, Option<&str>); 7] = [
    ("cpp23", None, Some("-std=gnu++2b")),
    ("cpp20", None, Some("-std=gnu++2a")),
    ("cpp17", None, Some("-std=gnu++17")),
    ("cpp14", None, Some("-std=gnu++14")),
    ("c11", None, Some("-std=gnu11")),
    ("c99", None, Some("-std=gnu99")),
    ("pypy3", Some("pypy3"), None),
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    /// It runs under the problem's limits, as any solution does.
    Solution,
    /// It has generous limits, and is built with no optimisation, since to compile testlib with it
    /// takes far longer than all the runs do.
    Tool,
    /// The same with optimisation, for a validator that must read a huge input.
    OptimisedTool,
    /// A validator that is built to run [backwards](crate::limits). Its failure to build is no fault.
    Backwards,
}

/// What all the programs of one problem are built with.
pub struct Environment {
    pub statement: Statement,
    pub include_folders: Vec<PathBuf>,
    pub testlib_folder: Option<PathBuf>,
    pub faults: Arc<Faults>,
}

/// A program that is built when it is first needed.
pub struct Helper {
    pub name: String,
    path: PathBuf,
    source: Vec<u8>,
    includes: Arc<Includes>,
    role: Role,
    /// testcase-ac's name for its language, if it must be built as that.
    tag: Option<String>,
    environment: Arc<Environment>,
    program: OnceLock<Result<Program, Fault>>,
}

/// The cache's record of a program.
#[derive(Serialize, Deserialize)]
struct Built {
    folder: PathBuf,
    /// Stands for its files, so that one which is damaged is never run.
    contents: Key,
    invocation: Invocation,
}

/// Why a run gave no output.
pub enum Stop {
    /// It exited with this status, which is how a validator or a checker says no.
    Status(i32, Box<Execution>),
    Fault(Fault),
    Interrupted,
}

impl Helper {
    pub fn new(
        path: &Path,
        role: Role,
        tag: Option<&str>,
        environment: &Arc<Environment>,
    ) -> Result<Self, Refused> {
        let source = fs::read(path).map_err(|error| Refused::Unreadable(path.into(), error))?;
        Ok(Self {
            name: text::name(path),
            path: path.into(),
            includes: Includes::of(
                path,
                &environment.include_folders,
                environment.testlib_folder.as_deref(),
            )
            .into(),
            source,
            role,
            tag: tag.map(str::to_owned),
            environment: Arc::clone(environment),
            program: OnceLock::new(),
        })
    }

    /// Stands for all that decides what it prints.
    pub fn key(&self) -> Key {
        let own_headers = (self.role == Role::Backwards).then_some(HEADERS);
        Key::of((&self.name, &self.source, self.role, &self.tag, self.includes.key, own_headers))
    }

    /// Builds it, unless that has been tried. A failure is noted once among the problem's faults.
    pub fn program(&self) -> Result<&Program, &Fault> {
        let build = || {
            self.build().map_err(|kind| self.fault(kind)).inspect_err(|fault| {
                log::info!("{fault}");
                if !process::is_interrupted() && self.role != Role::Backwards {
                    self.environment.faults.add(fault.clone(), 1);
                }
            })
        };
        self.program.get_or_init(build).as_ref()
    }

    /// Whether it has been built, or has failed to be.
    pub fn is_built(&self) -> bool {
        self.program.get().is_some()
    }

    pub fn is_usable(&self) -> bool {
        self.program().is_ok()
    }

    pub fn fault(&self, kind: FaultKind) -> Fault {
        Fault { file: self.name.clone(), kind }
    }

    /// For a program whose every status but 0 is a crash.
    pub fn fault_of(&self, stop: Stop) -> Fault {
        match stop {
            Stop::Status(_, run) => self.fault(crashed(&run)),
            Stop::Fault(fault) => fault,
            Stop::Interrupted => self.fault(FaultKind::Crashed(String::new())),
        }
    }

    /// Stands for its [`key`](Self::key), and for the tool that built it. `None` if none did.
    pub fn built_key(&self) -> Option<Key> {
        Some(Key::of((self.key(), self.program().ok()?.submission.tool_key())))
    }

    /// The same validator, to be run backwards. `None` unless it is written with testlib.
    pub fn backwards(&self) -> Option<Self> {
        self.includes_testlib().then(|| self.in_role(Role::Backwards))
    }

    /// The same program, to be built for another `role`.
    pub fn in_role(&self, role: Role) -> Self {
        Self {
            name: self.name.clone(),
            path: self.path.clone(),
            source: self.source.clone(),
            includes: Arc::clone(&self.includes),
            role,
            tag: self.tag.clone(),
            environment: Arc::clone(&self.environment),
            program: OnceLock::new(),
        }
    }

    fn includes_testlib(&self) -> bool {
        includes::names(&self.source()).any(|name| name == "testlib.h")
    }

    pub fn source(&self) -> Cow<'_, str> {
        grid::text::decode_lossy(&self.source)
    }

    /// Runs it on `input` with these `arguments`, in a folder that holds these `files`. A right solution
    /// has the time that the problem states, even on a quicker machine.
    pub fn run(
        &self,
        input: &str,
        arguments: &[&str],
        files: &[(&str, &str)],
    ) -> Result<Execution, Stop> {
        let bytes = input.len() + files.iter().map(|(_, text)| text.len()).sum::<usize>();
        let for_tool = TOOL_TIME + Duration::from_secs((bytes / TOOL_BYTES_PER_SECOND) as u64);
        let stated = self
            .program()
            .ok()
            .and_then(|it| Some(it.submission.stated_time?.max(it.submission.allowance.time)));
        self.run_for(stated.unwrap_or(for_tool), input, arguments, files)
    }

    /// The time limit of a solution in its language, on this machine.
    pub fn time_limit(&self) -> Duration {
        self.program().map_or(TOOL_TIME, |program| program.submission.allowance.time)
    }

    pub fn run_for(
        &self,
        time: Duration,
        input: &str,
        arguments: &[&str],
        files: &[(&str, &str)],
    ) -> Result<Execution, Stop> {
        let run = self.program().map(|program| program.call(input, arguments, files, time));
        if process::is_interrupted() {
            return Err(Stop::Interrupted);
        }
        let fault = |kind| Stop::Fault(self.fault(kind));
        let run = run
            .map_err(|it| Stop::Fault(it.clone()))?
            .map_err(|it| fault(FaultKind::Crashed(it.to_string())))?;
        match (run.failure, &run.exit) {
            (None, _) => Ok(run),
            (Some(Verdict::TimeLimit), _) => Err(fault(FaultKind::TooSlow)),
            (Some(Verdict::OutputLimit), _) => Err(fault(FaultKind::TooMuchOutput)),
            // A negative status is how Windows reports a crash.
            (Some(Verdict::RuntimeError), &Some(Exit::Status(status @ 1..))) => {
                Err(Stop::Status(status, run.into()))
            }
            _ => Err(fault(crashed(&run))),
        }
    }

    fn build(&self) -> Result<Program, FaultKind> {
        if languages::for_file(&self.path).is_empty() {
            return Err(FaultKind::UnknownLanguage);
        }
        if self.includes_testlib()
            && self.role != Role::Backwards
            && self.includes.testlib().is_none()
        {
            return Err(FaultKind::NoTestlib);
        }
        if self.role == Role::Solution && has_narrow_long() && uses_long(&self.path, &self.source) {
            return Err(FaultKind::NeedsWideLong);
        }
        let built = process::prepare()
            .map_err(Error::Scratch)
            .and_then(|()| self.build_cached(self.submission()?));
        built.map_err(|error| FaultKind::NotBuilt(Arc::new(error)))
    }

    fn submission(&self) -> Result<Submission, Error> {
        let (tool, standard) = TAGS
            .iter()
            .find(|it| Some(it.0) == self.tag.as_deref())
            .map_or((None, None), |it| (it.1, it.2));
        let language = languages::for_file(&self.path)[0];
        let includes = self
            .includes
            .folders
            .iter()
            .filter_map(|it| Some(format!("{}{}", language.include_flag?, it.display())));
        let quick = language.quick_build_flag.filter(|_| self.role == Role::Tool);
        let backwards = (self.role == Role::Backwards).then_some("-O1");
        let flags =
            chain!(chain!(standard, quick, backwards).map(str::to_owned), includes).collect_vec();
        let (is_tool, statement) = (self.role != Role::Solution, &self.environment.statement);
        // A right solution may need more than a small limit allows, and its answers are still right.
        let memory_limit_mib = statement.memory_limit_mib.max(SMALL_MEMORY_MIB);
        let mut loader = Loader {
            tool: tool.map(AsRef::as_ref).filter(|&tool| languages::locate(tool).is_ok()),
            flags: &flags,
            readable: &self.includes.files,
            time_limit: is_tool.then_some(TOOL_TIME),
            memory_limit_mib: is_tool.then_some(TOOL_MEMORY_MIB),
            ..Loader::new(Statement { memory_limit_mib, ..statement.clone() })
        };
        loader.file(&self.path, self.source.clone())
    }

    fn build_cached(&self, submission: Submission) -> Result<Program, Error> {
        let Allowance { memory_mib, stack_mib, time_per_write, .. } = submission.allowance;
        let limits =
            (memory_mib, stack_mib, process::can_give_stack(stack_mib), time_per_write.is_zero());
        let key = Key::of((self.key(), submission.tool_key(), limits));
        let cached = key.load::<Built>().filter(|it| it.contents == Key::of_folder(&it.folder));
        if let Some(built) = cached {
            return Program::already_built(submission, built.invocation);
        }
        let (folder, is_cached) = match key.new_folder() {
            Some(folder) => (folder, true),
            None => (scratch_folder()?, false),
        };
        // A header beside the file comes before any other of its name.
        let testlib = self.includes.testlib().map(includes::portable_testlib);
        let testlib = testlib.as_deref().map(|text| ("testlib.h", text));
        for (name, text) in if self.role == Role::Backwards { HEADERS } else { testlib.as_slice() }
        {
            fs::write(folder.path().join(name), text).map_err(Error::Scratch)?;
        }
        let invocation = submission.build_in(folder.path())?;
        if !is_cached {
            return Ok(Program::new(submission, invocation, folder));
        }

        let contents = Key::of_folder(folder.path());
        key.store(&Built { folder: folder.keep(), contents, invocation: invocation.clone() });
        Program::already_built(submission, invocation)
    }
}

fn crashed(run: &Execution) -> FaultKind {
    FaultKind::Crashed(run.stderr.lines().last().unwrap_or_default().to_owned())
}

/// On Baekjoon a `long` has 64 bits.
fn has_narrow_long() -> bool {
    cfg!(windows) || process::is_portable()
}

/// Whether a file of C or C++ has a `long` that is no part of `long long` or `long double`.
fn uses_long(path: &Path, bytes: &[u8]) -> bool {
    let language = languages::for_file(path)[0];
    let source = Source::new(bytes, &language.mutation.syntax);
    let runs = source
        .tokens()
        .chunk_by(|a, b| [a, b].iter().all(|it| matches!(&*it.text, "long" | "double")));
    language.include_flag.is_some()
        && runs.into_iter().any(|run| matches!(run, [only] if only.text == "long"))
}
