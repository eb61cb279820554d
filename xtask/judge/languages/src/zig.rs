//! Zig's copy of Clang, for people with no C or C++ compiler. `pip` installs it on every system.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError, mpsc};
use std::time::Duration;
use std::{env, fs, thread};

use itertools::chain;
use process::Ending;

use crate::language::Language;
use crate::python::PYTHON;
use crate::tool::{Error, locate, run_tool};

/// How long Zig may take to compile its own libraries, which it does once on each machine.
const FIRST_BUILD_TIME: Duration = Duration::from_secs(20 * 60);

/// If an empty program takes longer than this to build, that is what Zig is doing.
const USUAL_BUILD_TIME: Duration = Duration::from_secs(3);

const PYTHON_TIME: Duration = Duration::from_secs(5);

static ON_FIRST_BUILD: OnceLock<fn()> = OnceLock::new();

/// Has `announce` called when Zig turns out to be compiling its own libraries, which takes minutes.
pub fn on_first_build(announce: fn()) {
    ON_FIRST_BUILD.get_or_init(|| announce);
}

pub fn is_zig(tool: &Path) -> bool {
    tool.file_stem().is_some_and(|name| name == "zig")
}

/// The arguments that must come first if `tool` is Zig, to make it compile `language` as Clang does.
pub fn arguments(tool: &Path, language: &Language) -> Vec<&'static str> {
    match is_zig(tool) {
        // Unlike Clang, Zig checks for undefined behaviour whenever it does not optimise.
        true => [language.zig, &["-fno-sanitize=undefined"]].concat(),
        false => Vec::new(),
    }
}

/// The program in the package `ziglang`, of the Python that the judge was installed for or of one on
/// the `PATH`. Otherwise, a `zig` on the `PATH`.
pub fn find(scratch: &Path) -> Result<Option<PathBuf>, Error> {
    let judge =
        env::current_exe().and_then(|path| if cfg!(unix) { path.canonicalize() } else { Ok(path) });
    let beside = judge.map(|path| path.with_file_name(format!("python{EXE_SUFFIX}")));
    for python in chain!(beside, PYTHON.tools.iter().flat_map(|name| locate(name.as_ref()))) {
        let mut command = super::command(python);
        command.args(["-c", "import ziglang; print(ziglang.__path__[0])"]).current_dir(scratch);
        match run_tool(command, scratch, PYTHON_TIME).map(|run| run.ending) {
            Ok(Ending::Exited(status)) if status.success() => {
                let package = process::read_start(&scratch.join(process::STDOUT));
                return Ok(Some(Path::new(package.trim()).join(format!("zig{EXE_SUFFIX}"))));
            }
            Ok(_) | Err(Error::CannotRun(..)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(locate("zig".as_ref()).ok())
}

/// Builds an empty program, so that no later build must wait for the libraries of `language`.
pub fn warm_up(zig: &Path, language: &Language, scratch: &Path) -> Result<(), Error> {
    static WARM: Mutex<Vec<&str>> = Mutex::new(Vec::new());
    // The lock is held throughout, so that builds which start together wait for the first.
    let mut warm = WARM.lock().unwrap_or_else(PoisonError::into_inner);
    if warm.contains(&language.toolchain) {
        return Ok(());
    }
    let name = format!("empty.{}", language.extensions[0]);
    fs::write(scratch.join(&name), language.empty_program).map_err(Error::Scratch)?;
    let mut command = super::command(zig);
    command.args(chain!(arguments(zig, language), ["-O2", &name]));
    command
        .current_dir(scratch)
        .env("ZIG_LOCAL_CACHE_DIR", scratch)
        .envs(crate::cache::of_compiler(zig));

    let (finished, is_finished) = mpsc::channel::<()>();
    thread::spawn(move || {
        if is_finished.recv_timeout(USUAL_BUILD_TIME) == Err(mpsc::RecvTimeoutError::Timeout) {
            ON_FIRST_BUILD.get().inspect(|announce| announce());
        }
    });
    // If the build fails, so will the next, whose message reaches the user.
    run_tool(command, scratch, FIRST_BUILD_TIME)?;
    drop(finished);
    warm.push(language.toolchain);
    Ok(())
}
