//! The commands of `cargo xtask` that need optimised code: `bench`, `mutants` and `judge`.

mod bench;
mod mutants;

use std::env;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Times the solvers against their baselines or a peer, and checks that the answers agree
    Bench(bench::Args),
    /// Tests a problem's suite on the mutants of right solutions, and shows each wrong one that passes
    Mutants(mutants::Args),
}

fn main() -> ExitCode {
    // The judge's arguments are its own, a `--` among them, so they are not parsed here.
    if env::args_os().nth(1).is_some_and(|word| word == "judge") {
        return puzzle_judge::main("cargo xtask judge", env::args_os().skip(2).collect());
    }
    let passed = match Command::parse() {
        Command::Bench(args) => bench::run(&args),
        Command::Mutants(args) => mutants::run(&args),
    };
    match passed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => grid_cli::Refusal::new(format!("{error:#}")).report(),
    }
}

/// The root of the workspace, wherever the command is run from.
fn workspace() -> &'static Path {
    let own = Path::new(env!("CARGO_MANIFEST_DIR"));
    own.ancestors().nth(2).unwrap_or(own)
}

/// Prints a line of a report.
fn say(line: impl std::fmt::Display) -> anyhow::Result<()> {
    Ok(grid_cli::print(|out| writeln!(out, "{line}"))?)
}
