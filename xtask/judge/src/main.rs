//! The `puzzle-judge` command.

fn main() -> std::process::ExitCode {
    puzzle_judge::main(std::env::args_os())
}
