//! The code of the `puzzle-judge` command.
//!
//! This library exists so that the workspace's `xtask` can share the table of problems. It is not
//! an API: use the command.

mod cli;
mod diagnose;
mod hunt;
mod report;
mod shrink;
mod solution;

mod cases;
#[doc(hidden)]
pub mod difference;
mod judged;
#[doc(hidden)]
pub mod problem;
mod process;
mod puzzles;
mod session;

#[doc(hidden)]
pub use cli::main;
