//! The variables and the files that tools and programs get.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use itertools::{Itertools, chain};
use process::{Access, Job};

use crate::LANGUAGES;

/// A variable with one of these in its name says where something is installed, and so must stay.
const LOCATIONS: [&str; 6] = ["PATH", "HOME", "ROOT", "BASE", "DIR", "VERSION"];

/// The user's variables that a confined program gets: those by which the system and its tools are found.
const PASSED: [&str; 14] = [
    "PATH",
    "SystemRoot",
    "SystemDrive",
    "windir",
    "ComSpec",
    "PATHEXT",
    "ProgramData",
    "ProgramFiles",
    "ProgramFiles(x86)",
    "INCLUDE",
    "LIB",
    "DEVELOPER_DIR",
    "SDKROOT",
    "CONDA_BUILD_SYSROOT",
];

/// It gets these too, and may read the folders that they list.
const SEARCH_PATHS: [&str; 11] = [
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "PYTHONPATH",
    "PYTHONHOME",
    "NODE_PATH",
    "JAVA_HOME",
    "DOTNET_ROOT",
    "GOROOT",
];

/// These all name its own folder.
const OWN_FOLDER: [&str; 8] = [
    "HOME",
    "USERPROFILE",
    "LOCALAPPDATA",
    "DOTNET_CLI_HOME",
    "TMPDIR",
    "TMP",
    "TEMP",
    "ZIG_LOCAL_CACHE_DIR",
];

/// A command that is not confined, for a `program` that the user has chosen.
///
/// A user's shell may tune a runtime: `FORCE_COLOR` puts colours into Node's output, and `_JAVA_OPTIONS`
/// overrides the limit on the heap. No judge has those, so they are taken out, for all languages at once.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    static SETTINGS: LazyLock<Vec<OsString>> =
        LazyLock::new(|| env::vars_os().map(|(name, _)| name).filter(is_setting).collect());
    let mut command = Command::new(program);
    for name in &*SETTINGS {
        command.env_remove(name);
    }
    command.envs(LANGUAGES.iter().flat_map(|language| language.environment).copied());
    command
}

fn is_setting(name: &OsString) -> bool {
    let name = name.to_string_lossy().to_ascii_uppercase();
    let mut prefixes = LANGUAGES.iter().flat_map(|language| language.settings);
    prefixes.any(|prefix| name.starts_with(prefix))
        && !LOCATIONS.iter().any(|word| name.contains(word))
}

/// Confines a [`command`] to `folder`, where it runs, and to `access`. Variables that it sets already are kept.
pub fn confined(mut command: Command, folder: &Path, mut access: Access) -> Job {
    static USERS: LazyLock<Vec<(&str, OsString)>> = LazyLock::new(|| {
        // Python would look for the packages of `pip install --user` in the program's own folder.
        let user_base = user_base().map(|it| ("PYTHONUSERBASE", it.into()));
        chain!(PASSED, SEARCH_PATHS)
            .filter_map(|name| Some((name, env::var_os(name)?)))
            .chain(user_base)
            .collect()
    });
    static SEARCHED: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
        let listed = SEARCH_PATHS
            .iter()
            .flat_map(env::var_os)
            .flat_map(|it| env::split_paths(&it).collect_vec());
        chain!(
            listed.filter(|it| it.is_absolute() && !is_personal(it)),
            user_base().map(|it| it.join("lib"))
        )
        .collect()
    });
    let is_off = process::confine::is_turned_off();
    let own = OWN_FOLDER
        .iter()
        .filter(|name| !is_off || name.contains("MP"))
        .map(|&name| (name, folder.into()));
    for (name, value) in chain!(USERS.iter().cloned(), own) {
        if command.get_envs().all(|(set, _)| set != name) {
            command.env(name, value);
        }
    }
    command.current_dir(folder);
    if is_off {
        return command.into();
    }
    access.readable.extend_from_slice(&SEARCHED);
    access.writable.push(folder.into());
    Job::confined(&command, access)
}

fn user_base() -> Option<PathBuf> {
    env::home_dir()
        .map(|home| home.join(".local"))
        .filter(|it| cfg!(target_os = "linux") && it.is_dir())
}

/// The files that make up the installation of `tool`: the folder above its `bin`, also behind any link.
pub fn installation(tool: &Path) -> Vec<PathBuf> {
    let of = |tool: PathBuf| {
        let folder = tool.parent().unwrap_or(&tool);
        let prefix = folder.parent().filter(|_| folder.ends_with("bin")).unwrap_or(folder);
        match (is_personal(prefix), prefix == folder) {
            (false, _) => vec![prefix.to_owned()],
            (true, false) => vec![folder.to_owned(), prefix.join("lib"), prefix.join("pyvenv.cfg")],
            (true, true) => vec![tool],
        }
    };
    // A virtual environment of Python names the folder of the interpreter that it was made from.
    let settings =
        tool.parent().and_then(|it| std::fs::read_to_string(it.parent()?.join("pyvenv.cfg")).ok());
    let base = settings.and_then(|it| {
        Some(Path::new(it.lines().find_map(|it| it.strip_prefix("home = "))?).join("python"))
    });
    chain!([tool.to_owned()], tool.canonicalize(), base).dedup().flat_map(of).dedup().collect()
}

/// Whether `folder` holds more than a toolchain: the user's home or their work, or as `~/.local` does, their data.
fn is_personal(folder: &Path) -> bool {
    static HELD: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
        let data = env::home_dir()
            .into_iter()
            .cartesian_product([".local/share", ".cargo/credentials.toml"]);
        chain!(
            data.map(|(home, data)| home.join(data)),
            env::current_dir(),
            ["/usr/src".into(), env::temp_dir()]
        )
        .collect()
    });
    HELD.iter().any(|it| it.starts_with(folder))
}
