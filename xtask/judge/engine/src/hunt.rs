//! Looks for a first failing case. Cases are run in order, so the first failure is a small one.
//!
//! Users read "after passing 22 inputs" as progress, so that number must not depend on the clock or
//! on the order in which threads finish. It is the failure's place in the order.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;

use crate::judgement::Event;
use crate::parallel::lock;
use crate::problem::{Case, Scale};
use crate::runner::Runner;
use crate::solution::Verdict;
use crate::trial::Trial;
use crate::warm;

pub struct FirstFailure {
    pub trial: Trial,
    pub cases_before: usize,
}

/// The first failure among `cases`, however long that takes.
pub fn in_cases(runner: Runner<'_>, cases: &[Case]) -> Result<Option<FirstFailure>> {
    (runner.on_event)(Event::Trying { cases: cases.len() });
    if cases.len() < warm::LEAST_CASES {
        runner.history().warm.stop();
    }
    let case = |&index: &usize| Ok(cases[index].clone());
    let found = runner.audited(|| runner.search(0..cases.len(), case, Verdict::is_failure))?;
    Ok(found.into_iter().next().map(|(cases_before, trial)| FirstFailure { trial, cases_before }))
}

/// The first failure among the random cases that can be started within `time`.
pub fn in_random_cases(
    runner: Runner<'_>,
    time: Duration,
    seed: u64,
) -> Result<Option<FirstFailure>> {
    (runner.on_event)(Event::Stressing { time, seed });
    let gaps = Mutex::new(BTreeSet::new());
    let make_case = |&index: &usize| {
        let case = runner.problem.random(Scale::Mixed, seed, index as u64);
        case.inspect_err(|_| _ = lock(&gaps).insert(index))
    };
    let indexes = || runner.until(runner.now() + time, 0..);
    let found = runner.audited(|| runner.search(indexes(), make_case, Verdict::is_failure))?;
    Ok(found.into_iter().next().map(|(index, trial)| {
        let gaps_before = lock(&gaps).range(..index).count();
        FirstFailure { trial, cases_before: index - gaps_before }
    }))
}
