//! What a user hands in, a file or a command, and how it becomes a program that the engine can run.
//!
//! A [`Loader`] makes a [`Submission`], and that is built into a [`Program`]. After a failure, the
//! program is run again to [`inspect`] it, or for [`samples`] of its lines.

pub mod crash;
mod form;
mod host;
mod inspect;
mod loader;

mod program;
mod samples;
mod sanitized;
mod scratch;
mod speed;
mod warm;

pub use form::{File, Submission};
pub use host::Host;
pub use inspect::inspect;
pub use loader::{Loader, SMALL_MEMORY_MIB, Toolchains};

pub use program::{Printed, Program, check_toolchain};
pub use samples::samples;
pub use sanitized::Sanitized;
pub use scratch::scratch_folder;
