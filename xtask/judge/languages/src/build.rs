//! Builds a file in a scratch folder, so that the user's own folder is never written.

use std::cell::Cell;
use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;
use std::{env, fs, io};

use engine::lock;
use itertools::{Itertools, chain};
use process::{Access, Allowance, Ending};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::cache::Key;
use crate::environment::{confined, installation};
use crate::tool::{Error, locate, run_tool};

/// How long all the tools of one build may take together.
pub const BUILD_TIME: Duration = Duration::from_secs(45);

/// The variables that tell a compiler where to keep its temporary files.
const TEMPORARY_FOLDERS: [&str; 4] = ["TMPDIR", "TMP", "TEMP", "ZIG_LOCAL_CACHE_DIR"];

/// The tools that a compiler runs in its turn, and finds on the `PATH`.
const HELPERS: [&str; 4] = ["cc", "ld", "java", "mono"];

/// One file to build, and where.
pub struct Build<'a> {
    /// The compiler or interpreter.
    pub tool: &'a Path,
    /// The user's own flags for the tool.
    pub flags: &'a [String],
    /// What the tool and the program may read, besides that folder and their toolchain.
    pub readable: &'a [PathBuf],
    /// The scratch folder.
    pub folder: &'a Path,
    /// The name of the user's file.
    pub name: &'a str,
    /// The source code to build.
    pub bytes: &'a [u8],
    /// Whether the solution is a function `solution(board)`, which needs a caller.
    pub is_function: bool,
    /// Whether the program must report the line that it is running.
    pub is_sampled: bool,
    /// The time, memory and stack that the solution may use.
    pub allowance: Allowance,
    /// The only dialect to try, if an earlier build of the file has found it.
    pub dialect: Option<Dialect>,
    /// How much of [`BUILD_TIME`] the tools have used so far.
    pub time_used: Cell<Duration>,
}

/// How to run a solution.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Invocation {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// Environment variables, besides those that every run gets.
    pub variables: Vec<(OsString, OsString)>,
    /// What it needs besides the folder that it runs in.
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
    /// The dialect that the file was compiled as, in a language that has several.
    #[serde(skip)]
    pub dialect: Option<Dialect>,
}

/// The standard or edition of a language by which a file was compiled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect {
    /// The name by which people know the dialect, such as `C++14`.
    pub name: &'static str,
    pub workaround: Option<Workaround>,
    /// The dialect that was tried first, if that failed.
    pub instead_of: Option<&'static str>,
}

/// Lets a file pass although the usual tool here differs from the one that it was written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workaround {
    /// Adds the headers that the file uses but does not include.
    Headers,
    /// Lets the file's own global names hide the same names in the library.
    OwnNamesFirst,
    /// It compiles, but only another interpreter is fast enough.
    FasterTool,
}

impl Invocation {
    pub fn new(
        program: impl Into<PathBuf>,
        arguments: impl IntoIterator<Item: Into<OsString>>,
    ) -> Self {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Self { program: program.into(), arguments, ..Self::default() }
    }
}

/// The installations of the [`HELPERS`].
fn helpers() -> &'static [PathBuf] {
    static FOLDERS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
        HELPERS
            .iter()
            .flat_map(|name| locate(name.as_ref()))
            .flat_map(|it| installation(&it))
            .collect()
    });
    &FOLDERS
}

impl Build<'_> {
    /// How to run a `program` of the toolchain, or one that has been built.
    pub fn invocation(
        &self,
        program: impl Into<PathBuf>,
        arguments: impl IntoIterator<Item: Into<OsString>>,
    ) -> Invocation {
        let plain = Invocation::new(program, arguments);
        let runtime = if plain.program.starts_with(self.folder) {
            Vec::new()
        } else {
            installation(&plain.program)
        };
        let all = chain!(runtime, self.own_files(), [self.folder.to_owned()]);
        Invocation { readable: all.unique().collect(), ..plain }
    }

    fn own_files(&self) -> impl Iterator<Item = PathBuf> {
        chain!(installation(self.tool), self.readable.iter().cloned())
    }

    /// The file in UTF-8, which compilers expect.
    pub fn text(&self) -> String {
        grid::text::decode_lossy(self.bytes).into_owned()
    }

    /// Writes a file in the scratch folder, and returns its path.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<OsString, Error> {
        let path = self.folder.join(name);
        let parent = fs::create_dir_all(path.parent().unwrap_or(self.folder));
        parent.and_then(|()| fs::write(&path, bytes)).map_err(Error::Scratch)?;
        Ok(path.into())
    }

    /// The user's flags, in a form that can be chained with the judge's own.
    pub fn flags(&self) -> impl Iterator<Item = &str> + Clone {
        self.flags.iter().map(String::as_str)
    }

    /// Runs the tool in the scratch folder, and returns its standard output.
    pub fn compile(
        &self,
        arguments: impl IntoIterator<Item: AsRef<OsStr>>,
    ) -> Result<String, Error> {
        let mut command = super::command(self.tool);
        command.args(arguments);
        // An interrupted compiler leaves temporary files, which are then deleted with the folder.
        let ascii_folder = self.ascii_folder();
        let temporary = ascii_folder.as_ref().map_or(self.folder, TempDir::path);
        command.envs(TEMPORARY_FOLDERS.map(|name| (name, temporary)));
        let mut writable = vec![temporary.to_owned()];
        if let Some((variable, folder)) = crate::cache::of_compiler(self.tool) {
            command.env(variable, &folder);
            writable.push(folder);
        }
        let readable = chain!(self.own_files(), helpers().to_vec()).collect();
        let job = confined(command, self.folder, Access { readable, writable, is_compiler: true });
        let run = run_tool(job, self.folder, BUILD_TIME.saturating_sub(self.time_used.get()))?;
        self.time_used.update(|used| used + run.time);
        let read = |stream| process::read_start(&self.folder.join(stream));
        match run.ending {
            Ending::Exited(status) if status.success() => Ok(read(process::STDOUT)),
            // A compiler that refuses a file exits with a status, and one that crashed does not.
            Ending::Exited(status) if status.code().is_none() => {
                Err(Error::CannotRun(self.tool.into(), io::Error::other(status.to_string())))
            }
            Ending::Exited(_) => {
                Err(Error::Compile(read(process::STDERR) + &read(process::STDOUT)))
            }
            _ => Err(Error::CompilerOverLimit(self.tool.into())),
        }
    }

    /// A folder in the cache with what `make` builds with this tool, from files of our own that `recipe` stands
    /// for. It is made only once, and no user's file or flag has a part in it. `None` if it cannot be made.
    pub fn made_once(
        &self,
        recipe: impl Hash,
        make: impl FnOnce(&Build<'_>) -> Result<String, Error>,
    ) -> Option<PathBuf> {
        static MAKING: Mutex<()> = Mutex::new(());
        let (key, _making) = (Key::of((Key::of_tool(self.tool), recipe)), lock(&MAKING));
        match key.load::<Option<(PathBuf, u64)>>() {
            Some(Some((folder, bytes))) if process::disk_bytes(&folder) == bytes => {
                return Some(folder);
            }
            Some(None) => return None,
            _ => {}
        }
        let folder = key.new_folder()?;
        let own = Build {
            folder: folder.path(),
            flags: &[],
            readable: &[],
            time_used: Cell::default(),
            ..*self
        };
        let made = match make(&own).inspect_err(|error| log::info!("it is not made: {error}")) {
            Ok(_) => Some(folder.keep()),
            Err(Error::Compile(_)) => None,
            Err(_) => return None,
        };
        key.store(&made.as_ref().map(|folder| (folder, process::disk_bytes(folder))));
        made
    }

    /// Calls `build` with this build, which may then read `folder` too.
    pub fn reading<T>(&self, folder: Option<&PathBuf>, build: impl FnOnce(&Build<'_>) -> T) -> T {
        let readable = &chain!(self.readable, folder).cloned().collect_vec();
        build(&Build { readable, time_used: self.time_used.clone(), ..*self })
    }

    /// A folder for temporary files, if the scratch folder will not do. On Windows its path has the
    /// user's name, and MinGW's programs garble one in Hangul as they pass it to each other.
    fn ascii_folder(&self) -> Option<TempDir> {
        let is_at_risk =
            (cfg!(windows) || process::is_portable()) && !self.folder.as_os_str().is_ascii();
        let shared = env::var_os("PUBLIC").filter(|_| is_at_risk)?;
        TempDir::with_prefix_in("puzzle-judge-", shared).ok()
    }

    /// Compiles to a native program. The compiler must take the program's name after `-o`.
    pub fn compile_native<'a>(
        &'a self,
        arguments: impl IntoIterator<Item = &'a str>,
    ) -> Result<Invocation, Error> {
        let program = format!("solution{EXE_SUFFIX}");
        let arguments = chain!(arguments, self.flags()).collect::<Vec<_>>();
        self.compile(chain!(arguments, ["-o", &program]))?;
        Ok(self.invocation(self.folder.join(program), None::<&str>))
    }

    /// The linker's flag that sets the size of the stack, on systems where that is fixed at link
    /// time and not when the program starts.
    pub fn stack_for_linker(&self) -> Option<String> {
        let mib = self.allowance.stack_mib;
        if cfg!(windows) {
            Some(format!("--stack,{}", mib.min(1024) << 20))
        } else {
            // macOS on Arm takes no more than this.
            cfg!(target_os = "macos").then(|| format!("-stack_size,{:#x}", mib.min(512) << 20))
        }
    }

    /// The program of this name that is installed beside the tool, or else on the `PATH`.
    pub fn sibling(&self, name: &str) -> Result<PathBuf, Error> {
        let beside = self.tool.with_file_name(format!("{name}{EXE_SUFFIX}"));
        if beside.is_file() { Ok(beside) } else { locate(name.as_ref()) }
    }
}
