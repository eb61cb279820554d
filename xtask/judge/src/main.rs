//! The `puzzle-judge` command.

fn main() -> std::process::ExitCode {
    puzzle_judge::main("puzzle-judge", std::env::args_os().skip(1).collect())
}
