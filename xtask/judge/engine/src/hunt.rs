//! Looks for a first failing case.
//!
//! Cases are run in order, so the first failure is a small one. A slow solution would not reach the
//! large ones in time that way, so after a third of the time the rest are sampled evenly instead.
//!
//! Users read "after passing 22 inputs" as progress, so that number must not depend on the clock or
//! on the order in which threads finish. It is the failure's place in the order, or else unknown.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;

use crate::judgement::Event;
use crate::parallel::lock;
use crate::problem::{Case, Scale};
use crate::runner::Runner;
use crate::solution::Verdict;
use crate::trial::Trial;

/// The last cases of a suite are the largest, and test speed. So an even sample starts with this many.
const LARGEST: usize = 8;

pub struct FirstFailure {
    pub trial: Trial,
    /// How many cases come before it, if they all passed.
    pub cases_before: Option<usize>,
}

/// The first failure among `cases`. None is started after `last_start`, except the first.
pub fn in_cases(
    runner: Runner<'_>,
    cases: &[Case],
    last_start: Option<Instant>,
) -> Result<Option<FirstFailure>> {
    (runner.on_event)(Event::Trying { cases: cases.len() });
    let Some(last_start) = last_start else { return first_of(runner, cases, 0..cases.len()) };
    let after = |share| runner.now() + last_start.saturating_duration_since(runner.now()) / share;
    let (mut rest, end_of_order) = (0..cases.len(), after(3));
    let in_order = rest.take_while_ref(|&index| index == 0 || runner.now() < end_of_order);
    if let Some(failure) = first_of(runner, cases, in_order)? {
        return Ok(Some(failure));
    }
    let sample = runner.until(last_start, spread(rest.clone().rev()));
    let Some(sampled) = first_of(runner, cases, sample)? else { return Ok(None) };

    // Go back for the cases that the sample passed over, since one of them may fail too.
    let is_untried = |&index: &usize| !runner.history().accepted.contains(&cases[index].input);
    let earlier = (rest.start..sampled.cases_before.unwrap_or(0)).filter(is_untried);
    let mut earlier = earlier.collect_vec().into_iter();
    let end = after(2);
    let in_time = earlier.take_while_ref(|_| runner.now() < end);
    Ok(first_of(runner, cases, in_time)?.or_else(|| {
        let cases_before = sampled.cases_before.filter(|_| earlier.len() == 0);
        Some(FirstFailure { cases_before, ..sampled })
    }))
}

/// The first of the `cases` at these `indexes` that fails.
fn first_of(
    runner: Runner<'_>,
    cases: &[Case],
    indexes: impl Iterator<Item = usize> + Send,
) -> Result<Option<FirstFailure>> {
    let found = runner.search(indexes, |&index| Ok(cases[index].clone()), is_failure)?;
    let first = found.into_iter().next();
    Ok(first.map(|(index, trial)| FirstFailure { trial, cases_before: Some(index) }))
}

fn is_failure(verdict: Verdict) -> bool {
    verdict != Verdict::Accepted
}

/// The first few `items`, and then the others so that any prefix is spread evenly over them all:
/// reversing the bits of 0, 1, 2, 3, ... gives 0, 1/2, 1/4, 3/4, ... of the way along.
fn spread<T>(items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    let place = |index: usize| if index < LARGEST { 0 } else { index.reverse_bits() };
    items.enumerate().sorted_by_key(|&(index, _)| place(index)).map(|(_, item)| item)
}

/// The first failure among the random cases that can be started within `time`.
pub fn in_random_cases(
    runner: Runner<'_>,
    time: Duration,
    seed: u64,
) -> Result<Option<FirstFailure>> {
    (runner.on_event)(Event::Stressing { time, seed });
    let (indexes, gaps) = (runner.until(runner.now() + time, 0..), Mutex::new(Vec::new()));
    let make_case = |&index: &usize| {
        let case = runner.problem.random(Scale::Mixed, seed, index as u64);
        case.inspect_err(|_| lock(&gaps).push(index))
    };
    let found = runner.search(indexes, make_case, is_failure)?;
    Ok(found.into_iter().next().map(|(index, trial)| {
        let gaps_before = lock(&gaps).iter().filter(|&&gap| gap < index).count();
        FirstFailure { trial, cases_before: Some(index - gaps_before) }
    }))
}
