//! What a user hands in, a file or a command, and how it becomes a program that the engine can run.
//!
//! A [`Loader`] makes a [`Submission`], and that is built into a [`Program`]. After a failure, the
//! program is run again to [`inspect`] it, and its [`Mutants`] are tried.

mod form;
mod inspect;
mod loader;
mod mutants;
mod program;
mod scratch;
mod watch;

pub use form::Submission;
pub use inspect::inspect;
pub use loader::Loader;
pub use mutants::Mutants;
pub use program::{Printed, Program, check_toolchain};
pub use watch::Watched;
