//! The crate's tests. They are one program, which builds much faster than several.

mod boards;
mod command;
mod contract;
mod rules;
mod solver;
mod steps;

#[cfg(feature = "cli")]
const SOLVER: puzzle_testing::Solver = puzzle_testing::Solver {
    program: env!("CARGO_BIN_EXE_block-game"),
    input: "[[3,3,3,0,0],[0,2,3,1,0],[0,2,0,1,0],[2,2,0,1,1]]",
    answer: "1\n",
};
