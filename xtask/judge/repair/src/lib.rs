//! All of `--suggest`: looks for one or two small edits with which a failing file passes.
//!
//! | Module | Job |
//! |---|---|
//! | `edits` | Lists the edits of a file, each with a weight. The file with one of them is a *mutant* |
//! | `search` | Chooses which mutants to run on which cases. It starts no process, so tests can fake them |
//! | `mutants` | Builds and runs them: many at once by `schemata` |
//! | `suggest` | Joins those three for one file |
//!
//! It knows no particular problem, and words no sentence.

#![doc(hidden)]
#![allow(missing_debug_implementations, reason = "it is not an API")]

mod edits;
mod mutants;
mod schemata;
pub mod search;
mod suggest;

pub use edits::{Edit, Lint, edits, lints};
pub use mutants::Mutants;
pub use schemata::Metamutant;
pub use suggest::{Suggester, Suggestion};
