//! The code of the `puzzle-judge` command. `docs/architecture.md` says how its parts fit together.
//!
//! This library exists for the workspace's `xtask` and for tests. It is not an API: use the command.

#![doc(hidden)]
#![allow(missing_debug_implementations, reason = "it is not an API")]

mod advice;
mod cli;
mod crash;
pub mod engine;
pub mod languages;
pub mod problem;
mod process;
pub mod puzzles;
pub mod source;
mod submission;
pub mod wording;

pub use cli::{find_problem, main};
