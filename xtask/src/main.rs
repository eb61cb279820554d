//! The workspace's own checks. Run them with `cargo xtask`.
//!
//! This crate is built with no optimisation and with little of the judge, so that `verify` starts soon.
//! It hands the commands that need more over to `xtask/optimised`.

mod dist;
mod verify;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{self, ExitCode};
use std::{env, io};

use clap::Parser;

/// The workspace's own checks
#[derive(Parser)]
#[command(bin_name = "cargo xtask", after_help = "Example:\n  cargo xtask verify my-cases")]
enum Command {
    /// Solves every crate's samples, then each DIR/NUMBER/NAME.in, and compares with NAME.out
    Verify {
        /// Folders of further cases
        #[arg(value_name = "DIR")]
        dirs: Vec<PathBuf>,
    },
    /// Times the solvers against their baselines or a peer, and checks that the answers agree
    Bench(Unparsed),
    /// Builds a wheel of puzzle-judge and an archive of all the commands, in target/dist
    Dist(dist::Args),
    /// Tests a problem's suite on the mutants of right solutions, and shows each wrong one that passes
    Mutants(Unparsed),
    /// Runs puzzle-judge with the arguments that follow, without installing it
    Judge(Unparsed),
}

/// The arguments of a command that is handed over, which are for that command to read.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
struct Unparsed {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    _words: Vec<OsString>,
}

fn main() -> ExitCode {
    let passed = match Command::parse() {
        Command::Verify { dirs } => verify::run(&dirs),
        Command::Dist(args) => dist::run(&args),
        Command::Bench(_) | Command::Mutants(_) | Command::Judge(_) => return run_optimised(),
    };
    match passed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => grid_cli::Refusal::new(format!("{error:#}")).report(),
    }
}

fn run_optimised() -> ExitCode {
    let mut cargo = process::Command::new(env!("CARGO"));
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/optimised/Cargo.toml");
    cargo.args(["run", "--profile", "xtask", "--manifest-path", manifest, "--"]);
    hand_over(cargo.args(env::args_os().skip(1))).unwrap_or_else(|error| {
        grid_cli::Refusal::new(format!("cannot run cargo: {error}")).report()
    })
}

/// Replaces this process, so that signals reach the command, and its exit status reaches the shell.
#[cfg(unix)]
fn hand_over(command: &mut process::Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(command))
}

/// Windows cannot replace a process. This one must outlive Ctrl-C, or the shell's prompt would come
/// back before the judge has printed its report.
#[cfg(windows)]
fn hand_over(command: &mut process::Command) -> io::Result<ExitCode> {
    ctrlc::set_handler(|| {}).map_err(io::Error::other)?;
    let status = command.status()?.code().and_then(|code| u8::try_from(code).ok());
    Ok(ExitCode::from(status.unwrap_or(2)))
}

/// The root of the workspace, wherever the command is run from.
fn workspace() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

/// Prints a line of a report.
fn say(line: impl std::fmt::Display) -> anyhow::Result<()> {
    Ok(grid_cli::print(|out| writeln!(out, "{line}"))?)
}
