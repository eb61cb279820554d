//! The `block-game` command.

use std::process::ExitCode;

use clap::Parser;

/// Counts the blocks that dropped cells can remove from a board (Programmers 42894)
#[derive(Parser)]
#[command(bin_name = env!("CARGO_BIN_NAME"), version, after_help = EXAMPLE)]
struct Args {
    #[command(flatten)]
    common: grid::cli::Args,
}

const EXAMPLE: &str = "\
The input is a list of rows, with 0 for an empty cell and otherwise the id of a block.

Example:
  echo \"[[2,1,0,0],[2,1,1,1],[2,2,0,0],[0,0,0,0]]\" | block-game";

fn main() -> ExitCode {
    grid::cli::run::<block_game::Game>(&Args::parse().common, &())
}
