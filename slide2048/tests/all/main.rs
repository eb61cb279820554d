//! The crate's tests. They are one program, which builds much faster than several.

mod boards;
mod command;
mod contract;
mod rules;
mod search;
mod steps;

#[cfg(feature = "cli")]
const SOLVER: puzzle_testing::Solver = puzzle_testing::Solver {
    program: env!("CARGO_BIN_EXE_slide2048"),
    input: "3\n2 2 2\n4 4 4\n8 8 8\n",
    answer: "16\n",
};
