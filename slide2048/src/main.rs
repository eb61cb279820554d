//! The `slide2048` command.

use std::process::ExitCode;

use clap::Parser;

/// Finds the largest tile that some moves of 2048 can make, with no new tiles (Baekjoon 12100, 12094)
#[derive(Parser)]
#[command(bin_name = env!("CARGO_BIN_NAME"), version, after_help = EXAMPLE)]
struct Args {
    #[command(flatten)]
    common: grid::cli::Args,

    /// The most moves to make: 5 for 12100, 10 for 12094
    #[arg(long, value_name = "N", default_value_t = 5)]
    #[arg(value_parser = clap::value_parser!(u16).range(..=slide2048::MAX_MOVES as i64))]
    moves: u16,
}

const EXAMPLE: &str = "\
The input is the side N, then N rows of N tiles, with 0 for an empty cell.

Example:
  slide2048 board.in --moves 10";

fn main() -> ExitCode {
    let args = Args::parse();
    grid::cli::run::<slide2048::Game>(&args.common, &args.moves.into())
}
