//! Anyone's problem, read from a folder of its tests and programs. `docs/problems.md` has the format.
//!
//! Every part is optional, and each allows more: tests give a verdict, a right solution answers any
//! input, a generator makes more inputs, and a validator shows the [`limits`], and lets a failure be shrunk.
//!
//! A counterexample must never be false. So an input that we have cut down counts only if the
//! validator accepts it, and any input only if the right solutions all answer it, in time and alike.

#![doc(hidden)]
#![allow(missing_debug_implementations, reason = "it is not an API")]

mod compare;
mod fault;
mod helper;
mod includes;
mod layout;
mod limits;
mod metadata;
mod open;
mod pairs;
mod problem;
mod programs;
pub mod reduce;
mod suite;
mod test_files;
mod text;
mod tokens;

pub use fault::{Fault, FaultKind, Faults, Refused};
pub use layout::has_problem;
pub use open::{Additions, open};
pub use problem::Folder;
