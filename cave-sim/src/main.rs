//! The `cave-sim` command.

use std::process::ExitCode;

use grid::lang::pick;

#[derive(clap::Parser)]
#[command(bin_name = env!("CARGO_BIN_NAME"), version)]
#[command(about = pick(
    "Throws sticks into a cave of minerals, and prints the cave that is left (Baekjoon 2933, 18500)",
    "미네랄 동굴에 막대를 던지고, 남은 동굴을 출력합니다 (백준 2933, 18500)",
))]
#[command(after_help = pick(
    "The input is the rows and columns, the cave in `.` and `x`, the number of throws, and their heights.\n\n\
     Example:\n  cave-sim cave.in",
    "입력은 행과 열의 수, `.`과 `x`로 그린 동굴, 막대를 던진 횟수, 그 높이들입니다.\n\n\
     예:\n  cave-sim cave.in",
))]
struct Args {
    #[command(flatten)]
    common: grid_cli::Args,
}

fn main() -> ExitCode {
    grid_cli::run::<cave_sim::Game>(&grid_cli::parse::<Args>().common, &())
}
