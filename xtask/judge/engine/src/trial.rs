//! Runs a solution on one case, and judges its output.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::problem::{Case, Problem};
use crate::solution::{Execution, Exit, Solution, Verdict};

/// A trial keeps this much of an output, or twice the length of the right answer if that is more.
/// Many wrong answers are remembered, and a flood of output shows its fault early.
const KEPT_OUTPUT_BYTES: usize = 128 << 10;

/// What came of running a solution on one case.
#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    pub verdict: Verdict,
    /// How it ended, if it crashed.
    pub exit: Option<Exit>,
    /// The start of its output.
    pub actual: String,
    /// The end of what it printed besides its answer.
    pub stderr: String,
    pub time: Duration,
    /// As in [`Execution`].
    pub added_time: Duration,
    pub memory_kib: Option<u64>,
}

impl Trial {
    /// `worker` and `cutoff` are as for [`Solution::run`].
    pub fn run(
        problem: &dyn Problem,
        solution: &dyn Solution,
        case: &Case,
        worker: usize,
        cutoff: Option<Instant>,
    ) -> Result<Self> {
        let trial = Self::of(problem, case, solution.run(&case.input, worker, cutoff)?)?;
        if !trial.has_passed() {
            solution.check_machine()?;
        }
        Ok(trial)
    }

    pub(super) fn of(problem: &dyn Problem, case: &Case, run: Execution) -> Result<Self> {
        let Execution { failure, exit, output, stderr, time, added_time, memory_kib } = run;
        let verdict = match failure {
            Some(verdict) => verdict,
            None if !case.has_answer || problem.accepts(case, &output)? => Verdict::Accepted,
            None => Verdict::WrongAnswer,
        };

        let kept = output.floor_char_boundary(KEPT_OUTPUT_BYTES.max(2 * case.expected.len()));
        let actual = output[..kept].to_owned();
        Ok(Self { case: case.clone(), verdict, exit, actual, stderr, time, added_time, memory_kib })
    }

    /// Stands for a run on `case` that was given up after this much `time`.
    pub(super) fn given_up(case: &Case, time: Duration) -> Self {
        let (actual, stderr) = Default::default();
        let (verdict, added_time) = (Verdict::TimeLimit, Duration::ZERO);
        Self {
            case: case.clone(),
            verdict,
            exit: None,
            actual,
            stderr,
            time,
            added_time,
            memory_kib: None,
        }
    }

    pub fn has_passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}
