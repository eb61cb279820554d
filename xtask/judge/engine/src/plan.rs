//! Gives a verdict: hunts for a case that a solution fails, and then examines that failure.

use std::ops::RangeInclusive;
use std::slice;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::hunt::FirstFailure;
use crate::judgement::{Diagnosis, Event, Failure, Judgement, OnEvent};
use crate::problem::{Case, Problem, Undecided};
use crate::runner::{Runner, SecondChance};
use crate::shrink::Shrunk;
use crate::solution::{Interrupted, OutOfTime, Solution, Verdict};
use crate::trial::Trial;
use crate::{diagnose, hunt, shrink};

/// A failure that takes less than this is run [`QUICK_REPEATS`] more times, to see whether it always
/// does the same. A slower one is run once more.
const QUICK_RUN: Duration = Duration::from_millis(500);
const QUICK_REPEATS: usize = 5;
const LONG_RUN: Duration = Duration::from_millis(1500);

/// A solution ignores its input if it prints the same for this many different right answers. With
/// fewer, as in a problem of yes or no, any bug can have that effect.
const DIFFERENT_ANSWERS: RangeInclusive<usize> = 4..=8;

/// What to try a solution on.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub problem: &'a dyn Problem,
    /// The cases that it must pass: the suite, or those that the user gave.
    pub cases: &'a [Case],
    /// The suite, to shrink and diagnose a failure with. `None` if only `cases` may be run, and
    /// each only once: then a case that goes over the time limit gets no second chance.
    pub suite: Option<&'a [Case]>,
    /// For how long to go on with random cases, once `cases` have passed.
    pub stress: Option<Duration>,
    pub seed: u64,
}

impl Plan<'_> {
    /// Runs every case, however long that takes. A failure is then examined for `time_to_examine` at most.
    pub fn judge(
        &self,
        solution: &dyn Solution,
        time_to_examine: Duration,
        on_event: OnEvent<'_>,
    ) -> Result<Judgement> {
        let history = &Mutex::default();
        let second_chance = self.suite.map_or(SecondChance::Denied, |_| SecondChance::Given);
        let runner = Runner {
            problem: self.problem,
            solution,
            on_event,
            history,
            second_chance,
            cutoff: None,
        };

        let mut failure = hunt::in_cases(runner, self.cases)?;
        if let (None, Some(time)) = (&failure, self.stress) {
            failure = hunt::in_random_cases(runner, time, self.seed)?.map(|found| FirstFailure {
                cases_before: self.cases.len() + found.cases_before,
                ..found
            });
        }
        let Some(first) = failure else { return Ok(Judgement::Accepted(runner.history().totals)) };
        let cutoff = Some(runner.now() + time_to_examine);
        Ok(Judgement::Failed(Box::new(self.examine(Runner { cutoff, ..runner }, first)?)))
    }

    /// Like [`Plan::judge`], for a solution that has been edited since its `earlier` failure. That
    /// case is tried first, and if it still fails it is reported at once, since it is already shrunk.
    pub fn judge_again(
        &self,
        earlier: &Failure,
        solution: &dyn Solution,
        time_to_examine: Duration,
        on_event: OnEvent<'_>,
    ) -> Result<Judgement> {
        let cases = slice::from_ref(&earlier.trial.case);
        let alone = Plan { cases, suite: None, stress: None, ..*self };
        let Judgement::Failed(mut failure) = alone.judge(solution, time_to_examine, on_event)?
        else {
            on_event(Event::CounterexampleFixed);
            return self.judge(solution, time_to_examine, on_event);
        };
        failure.fails_example = earlier.fails_example;
        failure.is_shrinking_cut_short = earlier.is_shrinking_cut_short;
        failure.cases_before = None;
        failure.first = earlier.first.clone();
        let was_named = matches!(earlier.diagnosis, Diagnosis::Mistake(_));
        if was_named
            && failure.diagnosis == Diagnosis::Unknown
            && earlier.has_same_wrong_answer(&failure)
        {
            failure.diagnosis = earlier.diagnosis;
        }
        Ok(Judgement::Failed(failure))
    }

    /// Learns all that it can about the `first` failure.
    fn examine(&self, runner: Runner<'_>, first: FirstFailure) -> Result<Failure> {
        let FirstFailure { trial, cases_before } = first;
        let mut failure = Failure {
            totals: runner.history().totals.including(&trial),
            fails_example: self.suite.and_then(<[_]>::first) == Some(&trial.case),
            diagnosis: Diagnosis::Unknown,
            is_shrinking_cut_short: self.suite.is_some() && shrink::is_worth_trying(&trial),
            cases_before: Some(cases_before),
            first: trial.case.clone(),
            trial,
        };
        match self.shrink_and_diagnose(runner, &mut failure) {
            Ok(diagnosis) => failure.diagnosis = diagnosis,
            // The smallest failure so far is still worth reporting.
            Err(error) if error.is::<Interrupted>() => {}
            Err(error) if error.is::<OutOfTime>() || error.is::<Undecided>() => {
                log::info!("the failure was not examined in full: {error}");
            }
            Err(error) => return Err(error),
        }
        Ok(failure)
    }

    fn shrink_and_diagnose(&self, runner: Runner<'_>, failure: &mut Failure) -> Result<Diagnosis> {
        let trial = &mut failure.trial;
        // To adopt a smaller case takes up to two runs as long as this one.
        if let Some(suite) = self
            .suite
            .filter(|_| failure.is_shrinking_cut_short && runner.time_left() > 2 * trial.time)
        {
            (runner.on_event)(Event::Shrinking(trial.verdict));
            let shrunk = shrink::shrink(runner, suite, self.seed, trial)?;
            failure.is_shrinking_cut_short = shrunk == Shrunk::UntilOutOfTime;
        }
        // A timeout has been seen alone already, so it is run once more only if that is quick.
        let has_recurred = trial.verdict == Verdict::TimeLimit && trial.time > LONG_RUN;
        if !has_recurred && !is_repeatable(runner, trial)? {
            return Ok(Diagnosis::Unrepeatable);
        }
        let (Verdict::WrongAnswer, Some(suite)) = (trial.verdict, self.suite) else {
            return Ok(Diagnosis::Unknown);
        };
        (runner.on_event)(Event::Diagnosing);
        if ignores_input(runner, suite, trial)? {
            return Ok(Diagnosis::IgnoresInput);
        }
        let Some(mistakes) = self.problem.mistakes() else { return Ok(Diagnosis::Unknown) };
        let mistake = diagnose::diagnose(runner, mistakes, suite, trial)?;
        Ok(mistake.map_or(Diagnosis::Unknown, Diagnosis::Mistake))
    }
}

/// Whether the solution prints what it did in its `failure` on cases with many different answers.
fn ignores_input(runner: Runner<'_>, suite: &[Case], failure: &Trial) -> Result<bool> {
    let cases = suite
        .iter()
        .filter(|case| case.has_answer)
        .unique_by(|case| &case.expected)
        .take(*DIFFERENT_ANSWERS.end());
    let cases = cases.collect_vec();
    for case in &cases {
        let trial = runner.run_alone(case)?;
        if trial.exit.is_some() || trial.actual != failure.actual {
            return Ok(false);
        }
    }
    Ok(DIFFERENT_ANSWERS.contains(&cases.len()))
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
