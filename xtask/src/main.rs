//! The workspace's own checks. Run them with `cargo xtask`.

mod bench;
mod dist;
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
    Bench(bench::Args),
    /// Builds a wheel of puzzle-judge and an archive of all the commands, in target/dist
    Dist(dist::Args),
    /// Runs puzzle-judge with the arguments that follow, without installing it
    Judge,
}

fn main() -> ExitCode {
    // The judge's arguments are its own, a `--` among them, so they are not parsed here.
    let command = match std::env::args_os().nth(1) {
        Some(word) if word == "judge" => Command::Judge,
        _ => Command::parse(),
    };
    let passed = match command {
        Command::Judge => {
            return puzzle_judge::main("cargo xtask judge", std::env::args_os().skip(2).collect());
        }
        Command::Verify { dirs } => verify::run(&dirs),
        Command::Bench(args) => bench::run(&args),
        Command::Dist(args) => dist::run(&args),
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
