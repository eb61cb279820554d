//! Gives a verdict: hunts for a case that a solution fails, and then examines that failure.

use std::slice;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::judgement::{Diagnosis, Event, Failure, Judgement, OnEvent, Totals};
use super::runner::{Deadline, Runner, SecondChance};
use super::solution::{Interrupted, OutOfTime, Solution, Verdict};
use super::trial::Trial;
use super::{diagnose, hunt, shrink};
use crate::problem::{Case, Problem, Undecided};

/// The last case that is started has at least this long to run and, if it fails, to be examined.
const LEAST_TIME_FOR_LAST_CASE: Duration = Duration::from_secs(10);

/// A failure that takes less than this is run [`QUICK_REPEATS`] more times, to see whether it always
/// does the same. A slower one is run once more.
const QUICK_RUN: Duration = Duration::from_millis(500);
const QUICK_REPEATS: usize = 5;

/// What to try a solution on.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub problem: &'a dyn Problem,
    /// The cases that it must pass: the suite, or those that the user gave.
    pub cases: &'a [Case],
    /// Whether every one of `cases` is run, however long that takes.
    pub is_exhaustive: bool,
    /// The suite, to shrink and diagnose a failure with. `None` if only `cases` may be run, and
    /// each only once: then a case that goes over the time limit gets no second chance.
    pub suite: Option<&'a [Case]>,
    /// For how long to go on with random cases, once `cases` have passed.
    pub stress: Option<Duration>,
    pub seed: u64,
}

impl Plan<'_> {
    /// The judgement is ready by the moment `due`, plus the time for `stress`, unless the plan is
    /// exhaustive.
    pub fn judge(
        &self,
        solution: &dyn Solution,
        due: Instant,
        on_event: OnEvent<'_>,
    ) -> Result<Judgement> {
        let history = &Mutex::default();
        let second_chance = self.suite.map_or(SecondChance::Denied, |_| SecondChance::Given);
        let cases_due = (!self.is_exhaustive).then_some(due);
        let stress_due = cases_due.map(|due| due + self.stress.unwrap_or_default());
        let soft = |due: Option<Instant>| due.map_or(Deadline::None, Deadline::Soft);
        let deadline = soft(cases_due);
        let runner =
            Runner { problem: self.problem, solution, on_event, history, second_chance, deadline };

        let reserve = solution.time_limit().max(LEAST_TIME_FOR_LAST_CASE);
        let last_start = cases_due.map(|due| due.checked_sub(reserve).unwrap_or(runner.now()));
        let mut failure = hunt::in_cases(runner, self.cases, last_start)?;
        let skipped = self.cases.len().saturating_sub(runner.history().totals.passed);

        if let (None, Some(time)) = (&failure, self.stress) {
            failure =
                hunt::in_random_cases(runner.with_deadline(soft(stress_due)), time, self.seed)?;
        }

        let Some(trial) = failure else {
            return Ok(Judgement::Accepted(Totals { skipped, ..runner.history().totals }));
        };
        // An exhaustive hunt may have gone on long after `due`.
        let examine_due = stress_due.unwrap_or_else(|| {
            (due + self.stress.unwrap_or_default()).max(runner.now() + LEAST_TIME_FOR_LAST_CASE)
        });
        let failure = self.examine(runner.with_deadline(Deadline::Hard(examine_due)), trial)?;
        Ok(Judgement::Failed(Box::new(failure)))
    }

    /// Like [`Plan::judge`], for a solution that has been edited since its `earlier` failure. That
    /// case is tried first, and if it still fails it is reported at once, since it is already shrunk.
    pub fn judge_again(
        &self,
        earlier: &Failure,
        solution: &dyn Solution,
        due: Instant,
        on_event: OnEvent<'_>,
    ) -> Result<Judgement> {
        let cases = slice::from_ref(&earlier.trial.case);
        let alone = Plan { cases, suite: None, stress: None, ..*self };
        let Judgement::Failed(mut failure) = alone.judge(solution, due, on_event)? else {
            return self.judge(solution, due, on_event);
        };
        failure.fails_example = earlier.fails_example;
        let was_named = matches!(earlier.diagnosis, Diagnosis::Mistake(_));
        if was_named
            && failure.diagnosis == Diagnosis::Unknown
            && earlier.has_same_wrong_answer(&failure)
        {
            failure.diagnosis = earlier.diagnosis;
        }
        Ok(Judgement::Failed(failure))
    }

    /// Learns all that it can about the first `trial` that failed.
    fn examine(&self, runner: Runner<'_>, mut trial: Trial) -> Result<Failure> {
        let totals = runner.history().totals.including(&trial);
        let fails_example = self.suite.and_then(<[_]>::first) == Some(&trial.case);
        let diagnosis = match self.shrink_and_diagnose(runner, &mut trial) {
            // The smallest failure so far is still worth reporting.
            Err(error)
                if error.is::<Interrupted>()
                    || error.is::<OutOfTime>()
                    || error.is::<Undecided>() =>
            {
                Diagnosis::Unknown
            }
            diagnosis => diagnosis?,
        };
        Ok(Failure { trial, diagnosis, fails_example, totals })
    }

    fn shrink_and_diagnose(&self, runner: Runner<'_>, failure: &mut Trial) -> Result<Diagnosis> {
        // To adopt a smaller case takes up to two runs as long as this one.
        if let Some(suite) = self.suite.filter(|_| runner.time_left() > 2 * failure.time) {
            (runner.on_event)(Event::Shrinking(failure.verdict));
            shrink::shrink(runner, suite, self.seed, failure)?;
        }
        if !is_repeatable(runner, failure)? {
            return Ok(Diagnosis::Unrepeatable);
        }
        let (Verdict::WrongAnswer, Some(suite), Some(mistakes)) =
            (failure.verdict, self.suite, self.problem.mistakes())
        else {
            return Ok(Diagnosis::Unknown);
        };
        (runner.on_event)(Event::Diagnosing);
        let mistake = diagnose::diagnose(runner, mistakes, suite, &failure.case)?;
        Ok(mistake.map_or(Diagnosis::Unknown, Diagnosis::Mistake))
    }
}

/// Whether the solution fails in the same way each time that it is run on this case again.
fn is_repeatable(runner: Runner<'_>, failure: &Trial) -> Result<bool> {
    let repeats = if failure.time < QUICK_RUN { QUICK_REPEATS } else { 1 };
    for _ in 0..repeats {
        ensure!(runner.time_left() > failure.time, OutOfTime);
        let again = runner.run_alone(&failure.case)?;
        let is_other_answer =
            failure.verdict == Verdict::WrongAnswer && again.actual != failure.actual;
        if again.verdict != failure.verdict || is_other_answer {
            return Ok(false);
        }
    }
    Ok(true)
}
