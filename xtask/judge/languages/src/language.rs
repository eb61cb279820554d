//! What each language's module fills in.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::{Itertools, chain};
use process::Ending;

use crate::build::{Build, Dialect, Invocation};
use crate::cache::Key;
use crate::mutation::Mutation;
use crate::tool::{Error, run_tool};
use crate::trace::{TracedFile, Tracing};

/// How long a tool may take to show that it works.
const PROBE_TIME: Duration = Duration::from_secs(5);

/// Lists the copies of the user's file in the folder of a build.
pub type FindCopies = fn(&Path) -> Vec<String>;

/// Everything that the judge knows about one language under one toolchain.
pub struct Language {
    /// The extensions of its files, the usual one first.
    pub extensions: &'static [&'static str],
    /// What to tell a user to install, in names that need no translation.
    pub toolchain: &'static str,
    /// The usual names of its compiler or interpreter, in the order in which they are tried.
    pub tools: &'static [&'static str],
    /// The arguments with which Zig stands in for those tools. Empty if it cannot.
    pub zig: &'static [&'static str],
    /// Other programs that show, in a user's own command, that it runs this language.
    pub runtimes: &'static [&'static str],
    /// Arguments with which a working tool succeeds at once. If it then prints the path of the real tool, or
    /// of the folder above its `bin`, that is used, since a version manager's shim cannot be confined.
    /// If there are no arguments, the tool is assumed to work.
    pub probe: &'static [&'static str],
    /// Computes the time limit from the problem's limit for C. It is at least Baekjoon's.
    pub seconds: fn(f64) -> f64,
    /// How to time an interpreter. Without this, its speed is taken to be the machine's.
    pub benchmark: Option<Benchmark>,
    pub faster: Option<&'static Faster>,
    /// Computes the memory limit in the same way.
    pub memory_mib: fn(u64) -> u64,
    /// Whether `build` can add a caller of `solution(board)`, which reads the board as JSON from
    /// `input.txt` and writes the result to `judge-result`. A caller that finds no such function may
    /// write the signature that it looked for to `judge-no-function`. With no caller, a solution reads its input.
    pub calls_function: bool,
    /// The names under which `build` copies the file. In messages, the user's own name for the
    /// file replaces these.
    pub copies: &'static [&'static str],
    /// For a language in which the copy's name depends on the code, so that `copies` is empty.
    pub find_copies: Option<FindCopies>,
    /// Phrases in a compiler's or a runtime's message, and what each of them means.
    pub symptoms: &'static [(&'static str, Symptom)],
    /// What the runtime prints when a thread crashes, if the program can still exit with status 0.
    pub thread_crash: Option<&'static str>,
    /// Environment variables. Those of all languages are set for every tool and every run, because
    /// a user's own command may run any language.
    pub environment: &'static [(&'static str, &'static str)],
    /// How the names of the variables start by which a user can tune its runtime, in upper case.
    pub settings: &'static [&'static str],
    /// How to find the line of a crash.
    pub tracing: Tracing,
    /// Whether it has a build that [is sampled](Build::is_sampled).
    pub can_be_sampled: bool,
    /// Put before a folder's path, this makes the flag by which its header files are found.
    pub include_flag: Option<&'static str>,
    /// A flag that makes the build quicker, and the program slower.
    pub quick_build_flag: Option<&'static str>,
    /// A program that does nothing. If even this fails, the toolchain is at fault.
    pub empty_program: &'static str,
    /// Whether its [server](Mutation::server) is so like a process that it may spare a solution most starts.
    pub runs_warm: bool,
    /// How to make and run mutants of a file.
    pub mutation: &'static Mutation,
    /// Builds the file, and tells how to run it.
    pub build: fn(&Build<'_>) -> Result<Invocation, Error>,
}

/// Another toolchain that runs the same files, and often faster.
pub struct Faster {
    pub language: &'static Language,
    /// How a report names it.
    pub dialect: Dialect,
}

pub struct Benchmark {
    /// With these, the interpreter prints how many seconds a small workload takes.
    pub arguments: &'static [&'static str],
    pub on_baekjoon: Duration,
}

/// The cause of a crash or of a failed build. Advice is given in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symptom {
    OutOfMemory,
    /// Python's own limit on nested calls.
    RecursionLimit,
    StackOverflow,
    BadAddress,
    /// The global arrays are too large for the compiler or the linker.
    HugeGlobal,
    NoMain,
    NoFunction,
    /// Mono met syntax that it does not know.
    OldCSharp,
}

impl Language {
    /// Whether `program` is one of its tools or runtimes, in any version: `python3.12`, `g++-14`.
    pub fn is_named_by(&self, program: &Path) -> bool {
        let bare = |name: &str| {
            let name = name.to_lowercase();
            let name = name.trim_end_matches(".exe").trim_end_matches(".bat");
            name.trim_end_matches(|c: char| c.is_ascii_digit() || ".-".contains(c)).to_owned()
        };
        let name = bare(&program.file_name().unwrap_or_default().to_string_lossy());
        chain!(self.tools, self.runtimes).any(|known| bare(known) == name)
    }

    /// The user's file as the stack traces of a build in `folder` name it. It has this many
    /// `lines`.
    pub fn traced_file(&self, folder: &Path, lines: usize) -> TracedFile {
        let names = match self.find_copies {
            Some(find_copies) => find_copies(folder),
            None => self.copies.iter().map(|&name| name.to_owned()).collect(),
        };
        TracedFile { names, lines }
    }

    /// The line numbers in the messages of the compiler that last ran in `folder`. Compilers write
    /// them as in `a.cpp:12:5` or `a.cs(12,5)`.
    pub fn lines_with_errors(&self, folder: &Path) -> Vec<usize> {
        let streams = [process::STDERR, process::STDOUT]
            .map(|name| fs::read(folder.join(name)).unwrap_or_default())
            .concat();
        let extension = format!(".{}", self.extensions[0]);
        let line_number = |message: &str| {
            let (_, place) = message.split_once(&extension)?;
            place.strip_prefix([':', '('])?.split([':', ',']).next()?.parse().ok()
        };
        String::from_utf8_lossy(&streams).lines().filter_map(line_number).dedup().collect()
    }

    /// Tests the tool at `path`, and returns the path to use for it, or `None` if it does not work.
    /// Windows and macOS ship stubs under the names of some tools.
    pub fn working(&self, path: &Path, scratch: &Path) -> Result<Option<PathBuf>, Error> {
        let key = Key::of((Key::of_tool(path), self.probe));
        if self.probe.is_empty() {
            return Ok(Some(path.to_owned()));
        } else if let Some(real) = key.load() {
            return Ok(Some(real));
        }
        // This runs in the user's own folder, since a version manager may choose a version by it.
        let mut command = super::command(path);
        command.args(self.probe);
        match run_tool(command, scratch, PROBE_TIME).map(|run| run.ending) {
            Ok(Ending::Exited(status)) if status.success() => {
                let [stdout, stderr] = [process::STDOUT, process::STDERR]
                    .map(|it| process::read_start(&scratch.join(it)));
                let java_home =
                    stderr.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
                let printed = PathBuf::from(java_home.unwrap_or(&stdout).trim());
                let in_bin = printed.join("bin").join(path.file_name().unwrap_or_default());
                let real =
                    [printed, in_bin].into_iter().find(|it| it.is_absolute() && it.is_file());
                // A shim may choose another version next time, but a tool that names itself will again.
                if let Some(real) =
                    real.as_ref().filter(|it| it.canonicalize().ok() == path.canonicalize().ok())
                {
                    key.store(real);
                }
                Ok(Some(real.unwrap_or(path.to_owned())))
            }
            Ok(Ending::Exited(_)) | Err(Error::CannotRun(..)) => Ok(None),
            // A stub would have exited at once, so this is a real tool that starts slowly.
            Ok(_) => Ok(Some(path.to_owned())),
            Err(error) => Err(error),
        }
    }
}
