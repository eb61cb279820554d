//! Decides verdicts. A [`Plan`] runs a [`Solution`] on the cases of a [`Problem`](problem::Problem)
//! until one fails, shrinks that case, and names the mistake behind it. A single run gets its verdict
//! in [`Trial::run`].
//!
//! Both traits deal in plain text, so nothing here knows any one problem or language, starts a process,
//! or reads the real clock.

#![doc(hidden)]
#![allow(missing_debug_implementations, reason = "it is not an API")]

pub mod characters;
mod diagnose;
mod hunt;
mod judgement;
mod parallel;
mod plan;
pub mod problem;
mod runner;
mod shrink;
mod solution;
mod trial;
mod warm;

pub use judgement::{Diagnosis, Event, Failure, Judgement, OnEvent, Totals};
pub use parallel::{in_parallel, lock};
pub use plan::Plan;
pub use runner::first_failure;
pub use solution::{Execution, Exit, Interrupted, OutOfTime, Solution, Verdict};
pub use trial::Trial;
