//! The `puzzle-judge` command: its flags, the order of the steps, and all that it says.
//!
//! `cli` reads the flags, and hands each solution to a `session`, which calls the crates in the folders
//! beside `src/` to build it, judge it and inspect a failure. `wording` puts the result into sentences.
//!
//! This library exists for `cargo xtask`. It is not an API: use the command.

#![doc(hidden)]
#![allow(missing_debug_implementations, reason = "it is not an API")]

mod advice;
mod cli;
mod inspection;
mod session;
mod wording;

pub use cli::{find_problem, main, read_cases, read_source};
