//! Judges a [`Solution`] on a [`Problem`](crate::problem::Problem), and searches for a [`repair`].
//!
//! Nothing here starts a process, reads a clock, prints, or words a sentence.

mod diagnose;
mod hunt;
mod judgement;
mod parallel;
mod plan;
pub mod repair;
mod runner;
mod shrink;
mod solution;
mod trial;

pub use judgement::{Diagnosis, Event, Failure, Judgement, OnEvent, Totals};
pub use parallel::{in_parallel, lock};
pub use plan::Plan;
pub use solution::{Execution, Exit, Interrupted, OutOfTime, Solution, Verdict};
pub use trial::Trial;
