//! The `cave-sim` command.

use std::process::ExitCode;

use clap::Parser;

/// Throws sticks into a cave of minerals, and prints the cave that is left (Baekjoon 2933, 18500)
#[derive(Parser)]
#[command(bin_name = env!("CARGO_BIN_NAME"), version, after_help = EXAMPLE)]
struct Args {
    #[command(flatten)]
    common: grid::cli::Args,
}

const EXAMPLE: &str = "\
The input is the rows and columns, the cave in `.` and `x`, the number of throws, and their heights.

Example:
  cave-sim cave.in";

fn main() -> ExitCode {
    grid::cli::run::<cave_sim::Game>(&Args::parse().common, &())
}
