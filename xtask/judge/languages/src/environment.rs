//! The environment in which tools and solutions run.
//!
//! A user's shell may tune a runtime: `FORCE_COLOR` puts colours into Node's output, and
//! `_JAVA_OPTIONS` overrides the limit on the heap. No judge has those, so they are taken out.

use std::ffi::{OsStr, OsString};
use std::process::Command;
use std::sync::LazyLock;

use crate::LANGUAGES;

/// A variable with one of these in its name says where something is installed, and so must stay.
const LOCATIONS: [&str; 6] = ["PATH", "HOME", "ROOT", "BASE", "DIR", "VERSION"];

/// A command for `program`, in the user's environment less the settings of any runtime, and with our
/// own. Those of all languages apply, because a user's own command may run any of them.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    static SETTINGS: LazyLock<Vec<OsString>> =
        LazyLock::new(|| std::env::vars_os().map(|(name, _)| name).filter(is_setting).collect());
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
