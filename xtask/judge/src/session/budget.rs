//! How long each step of judging one solution may take.
//!
//! ```text
//! │ build │ verdict                        │ inspect │ report │ repair         │
//! ▲ start                                  ▲ verdict due      ▲ end of the total
//! ```
//!
//! The steps up to the report share one total, so that a user knows how long the wait will be. A repair
//! is asked for separately, and gets its own time after the report.

use std::time::{Duration, Instant};

use engine::Plan;

/// From the start of the build to the report.
const TOTAL: Duration = Duration::from_secs(60);

/// The same if one run may take [`LONG_TIME_LIMIT`] or more, which needs room for two such runs.
const TOTAL_FOR_LONG_RUNS: Duration = Duration::from_secs(90);
const LONG_TIME_LIMIT: Duration = Duration::from_secs(10);

/// This much of the total is kept back from the verdict: half for inspecting a failure, and half for
/// making the suite and the report.
const KEPT_BACK: Duration = Duration::from_secs(5);

/// A solution is run for at least this long, however long it took to build.
const LEAST_TIME_TO_RUN: Duration = Duration::from_secs(25);

/// To find the line of a crash, and the problem that a solution was meant for, takes no more than this.
const MOST_TIME_TO_INSPECT: Duration = Duration::from_secs(40);

/// For how long mutants are screened.
const TIME_TO_REPAIR: Duration = Duration::from_secs(90);

/// A whole number in this variable multiplies the total and the time to repair. Our tests set it, so
/// that their results do not depend on the speed of the machine.
const SCALE_VARIABLE: &str = "PUZZLE_JUDGE_TEST_TIME_SCALE";

#[derive(Clone, Copy)]
pub struct Budget {
    total: Duration,
    /// When the verdict is due, not counting the time for `--stress`.
    verdict_due: Instant,
    stress: Duration,
    /// Whether every case must be run. If so, the total is ignored.
    is_exhaustive: bool,
}

impl Budget {
    pub fn starting_now(plan: &Plan<'_>) -> Self {
        let has_long_runs = plan.problem.statement().time_limit >= LONG_TIME_LIMIT;
        let total = scaled(if has_long_runs { TOTAL_FOR_LONG_RUNS } else { TOTAL });
        Self {
            total,
            verdict_due: Instant::now() + total - KEPT_BACK,
            stress: plan.stress.unwrap_or_default(),
            is_exhaustive: plan.is_exhaustive,
        }
    }

    /// The budget that is left now that the build is over.
    #[must_use]
    pub fn after_build(self) -> Self {
        Self { verdict_due: self.verdict_due.max(Instant::now() + LEAST_TIME_TO_RUN), ..self }
    }

    pub fn verdict_due(self) -> Instant {
        self.verdict_due
    }

    /// When an inspection that starts now is due.
    pub fn inspection_due(self) -> Instant {
        let longest = Instant::now() + MOST_TIME_TO_INSPECT;
        match self.is_exhaustive {
            true => longest,
            false => longest.min(self.verdict_due + self.stress + KEPT_BACK / 2),
        }
    }

    pub fn time_to_repair(self) -> Duration {
        scaled(TIME_TO_REPAIR)
    }

    /// A mutant's full check is like a verdict, but may leave out no case, and so gets longer.
    pub fn time_to_check_mutant(self) -> Duration {
        3 * self.total
    }
}

fn scaled(time: Duration) -> Duration {
    let scale = std::env::var(SCALE_VARIABLE).ok().and_then(|scale| scale.parse::<u8>().ok());
    time * scale.map_or(1, u32::from).max(1)
}
