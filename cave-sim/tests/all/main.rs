//! The crate's tests. They are one program, which builds much faster than several.

mod boards;
mod command;
mod contract;
mod rules;
mod solver;
mod steps;

#[cfg(feature = "cli")]
const SOLVER: puzzle_testing::Solver = puzzle_testing::Solver {
    program: env!("CARGO_BIN_EXE_cave-sim"),
    input: "3 3\nxx.\n.x.\n.x.\n2\n2 3\n",
    answer: "...\nxx.\n.x.\n",
};
