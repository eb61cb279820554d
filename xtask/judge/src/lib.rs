//! The code of the `puzzle-judge` command.
//!
//! This library exists so that the workspace's `xtask` can share the table of problems. It is not
//! an API: use the command.

#[doc(hidden)]
pub mod difference;
mod judged;
#[doc(hidden)]
pub mod problem;
mod puzzles;
