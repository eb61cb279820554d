//! The code of the `puzzle-judge` command.
//!
//! This library exists so that the workspace's `xtask` can share the table of problems. It is not
//! an API: use the command.

mod cases;
mod cli;
mod diagnose;
#[doc(hidden)]
pub mod difference;
mod judged;
#[doc(hidden)]
pub mod problem;
mod process;
mod puzzles;
mod report;
mod runner;
mod session;
mod shrink;
mod solution;

#[doc(hidden)]
pub use cli::main;
