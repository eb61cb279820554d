//! Runs the versions in one batch on cases, and says whether they pass.

use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;
use engine::problem::{Case, Problem, Undecided};

use super::mutant_runner::{MutantBatch, MutantRun, Version};
use super::tuning;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestResult {
    Passed(Duration),
    /// A wrong answer, or a crash.
    Failed(Duration),
    TooSlow,
    NotBuilt,
}

impl TestResult {
    pub fn has_passed(self) -> bool {
        matches!(self, Self::Passed(_))
    }
}

pub struct Tester<'a> {
    pub problem: &'a dyn Problem,
    pub batch: Box<dyn MutantBatch + 'a>,
}

impl Tester<'_> {
    pub fn test(&mut self, version: Version, case: &Case, limit: Duration) -> Result<TestResult> {
        Ok(match self.batch.run(version, &case.input, limit)? {
            MutantRun::Answered { output, time } if self.accepts(case, &output)? => {
                TestResult::Passed(time)
            }
            MutantRun::Answered { time, .. } | MutantRun::Crashed { time } => {
                TestResult::Failed(time)
            }
            MutantRun::TooSlow => TestResult::TooSlow,
            MutantRun::NotBuilt => TestResult::NotBuilt,
        })
    }

    /// A mutant may print something so odd that the checker fails. That mutant is no fix.
    fn accepts(&self, case: &Case, output: &str) -> Result<bool> {
        match if case.has_answer { self.problem.accepts(case, output) } else { Ok(true) } {
            Err(error) if error.is::<Undecided>() => Ok(false),
            decided => decided,
        }
    }
}

/// The time limit for a mutant on a small case, found by timing the original once.
pub struct TimeLimit {
    /// The original is timed on these.
    cases: Vec<Case>,
    limit: OnceLock<Duration>,
}

impl TimeLimit {
    /// `cases` must not be empty.
    pub fn new(cases: Vec<Case>) -> Self {
        Self { cases, limit: OnceLock::new() }
    }

    pub fn get(&self, tester: &mut Tester<'_>) -> Result<Duration> {
        if let Some(&limit) = self.limit.get() {
            return Ok(limit);
        }
        let mut run = |case| tester.test(Version::Original, case, tuning::LIMIT_FOR_TIMING);
        // The first run only warms up the runtime.
        if run(&self.cases[0])? == TestResult::NotBuilt {
            return Ok(tuning::LIMIT_IF_UNTIMED);
        }
        let mut longest = None;
        for case in &self.cases {
            if let TestResult::Passed(time) | TestResult::Failed(time) = run(case)? {
                longest = longest.max(Some(time));
            }
        }
        let usual = longest.unwrap_or(tuning::LEAST_LIMIT);
        Ok(*self.limit.get_or_init(|| tuning::LEAST_LIMIT + usual * tuning::LIMIT_PER_USUAL_TIME))
    }
}
