//! The code of the `puzzle-judge` command. `docs/architecture.md` says how its parts fit together.
//!
//! This library exists for the workspace's `xtask` and for tests. It is not an API: use the command.

#![doc(hidden)]
#![allow(
    missing_debug_implementations,
    rustdoc::private_intra_doc_links,
    reason = "it is not an API"
)]

pub mod problem;
pub mod puzzles;
pub mod wording;

#[cfg(feature = "command")]
mod advice;
#[cfg(feature = "command")]
pub mod audit;
#[cfg(feature = "command")]
mod cli;
#[cfg(feature = "command")]
mod crash;
#[cfg(feature = "command")]
pub mod engine;
#[cfg(feature = "command")]
pub mod folder;
#[cfg(feature = "command")]
mod inspection;
#[cfg(feature = "command")]
pub mod languages;
#[cfg(feature = "command")]
mod process;
#[cfg(feature = "command")]
mod session;
#[cfg(feature = "command")]
pub mod source;
#[cfg(feature = "command")]
mod submission;

#[cfg(feature = "command")]
pub use cli::{find_problem, main, read_cases};
