//! The `block-game` command.

use std::process::ExitCode;

use grid::lang::pick;

#[derive(clap::Parser)]
#[command(bin_name = env!("CARGO_BIN_NAME"), version)]
#[command(about = pick(
    "Counts the blocks that dropped cells can remove from a board (Programmers 42894)",
    "검은 블록을 떨어뜨려 없앨 수 있는 블록의 개수를 셉니다 (프로그래머스 42894)",
))]
#[command(after_help = pick(
    "The input is a list of rows, with 0 for an empty cell and otherwise the id of a block.\n\n\
     Example:\n  echo \"[[2,1,0,0],[2,1,1,1],[2,2,0,0],[0,0,0,0]]\" | block-game",
    "입력은 행들의 리스트입니다. 0은 빈칸이고, 그 밖의 수는 블록의 번호입니다.\n\n\
     예:\n  echo \"[[2,1,0,0],[2,1,1,1],[2,2,0,0],[0,0,0,0]]\" | block-game",
))]
struct Args {
    #[command(flatten)]
    common: grid_cli::Args,
}

fn main() -> ExitCode {
    grid_cli::run::<block_game::Game>(&grid_cli::parse::<Args>().common, &())
}
