//! The workspace's own checks. Run them with `cargo xtask`.

#[cfg(feature = "all-commands")]
mod bench;
#[cfg(feature = "all-commands")]
mod dist;
#[cfg(feature = "all-commands")]
mod mutants;
mod verify;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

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
    #[cfg(feature = "all-commands")]
    Bench(bench::Args),
    /// Builds a wheel of puzzle-judge and an archive of all the commands, in target/dist
    #[cfg(feature = "all-commands")]
    Dist(dist::Args),
    /// Tests a problem's suite on the mutants of right solutions, and shows each wrong one that passes
    #[cfg(feature = "all-commands")]
    Mutants(mutants::Args),
    /// Runs puzzle-judge with the arguments that follow, without installing it
    #[cfg(feature = "all-commands")]
    Judge,
}

fn main() -> ExitCode {
    // The judge's arguments are its own, a `--` among them, so they are not parsed here.
    #[cfg(feature = "all-commands")]
    if std::env::args_os().nth(1).is_some_and(|word| word == "judge") {
        return puzzle_judge::main("cargo xtask judge", std::env::args_os().skip(2).collect());
    }
    let passed = match Command::parse() {
        #[cfg(feature = "all-commands")]
        Command::Judge => unreachable!("the judge has been run above"),
        Command::Verify { dirs } => verify::run(&dirs),
        #[cfg(feature = "all-commands")]
        Command::Bench(args) => bench::run(&args),
        #[cfg(feature = "all-commands")]
        Command::Dist(args) => dist::run(&args),
        #[cfg(feature = "all-commands")]
        Command::Mutants(args) => mutants::run(&args),
    };
    match passed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => grid::cli::Refusal::new(format!("{error:#}")).report(),
    }
}

/// The root of the workspace, wherever the command is run from.
fn workspace() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

/// Prints a line of a report.
fn say(line: impl std::fmt::Display) -> anyhow::Result<()> {
    Ok(grid::cli::print(|out| writeln!(out, "{line}"))?)
}
