//! What the alias `cargo xtask` runs. It starts `xtask` in the profile that the subcommand needs.
//!
//! `bench`, `judge` and `mutants` need optimised code. `verify` does not, and builds in under half the time
//! without it, and without the code of the other subcommands. An alias can name only one profile, so the choice is made here, in a crate that has
//! next to no dependencies to wait for.

use std::env;
use std::io;
use std::process::{Command, ExitCode};

fn main() -> ExitCode {
    let subcommand = env::args_os().nth(1).unwrap_or_default();
    let is_heavy = ["bench", "judge", "mutants"].iter().any(|&it| subcommand == it);
    let profile = if is_heavy { "xtask" } else { "quick" };
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    // Cargo is left to say what it compiles, since a first build takes a while.
    cargo.args(["run", "--profile", profile, "--package", "xtask"]);
    cargo.args((subcommand == "verify").then_some("--no-default-features")).arg("--");
    hand_over(cargo.args(env::args_os().skip(1))).unwrap_or_else(|error| {
        eprintln!("error: cannot run cargo: {error}");
        ExitCode::from(2)
    })
}

/// Replaces this process, so that signals reach `xtask`, and its exit status reaches the shell.
#[cfg(unix)]
fn hand_over(command: &mut Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(command))
}

/// Windows cannot replace a process. This one must outlive Ctrl-C, or the shell's prompt would come
/// back before the judge has printed its report.
#[cfg(windows)]
fn hand_over(command: &mut Command) -> io::Result<ExitCode> {
    ctrlc::set_handler(|| {}).map_err(io::Error::other)?;
    let status = command.status()?.code().and_then(|code| u8::try_from(code).ok());
    Ok(ExitCode::from(status.unwrap_or(2)))
}
