//! Looks for a first failing case.
//!
//! Cases are run in order, so the first failure is a small one. A slow solution would not reach the
//! large ones in time that way, so after a third of the time the rest are sampled evenly instead.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;

use super::judgement::Event;
use super::runner::Runner;
use super::solution::Verdict;
use super::trial::Trial;
use crate::problem::{Case, Scale};

/// The last cases of a suite are the largest, and test speed. So an even sample starts with this many.
const LARGEST: usize = 8;

/// The first failure among `cases`. None is started after `last_start`, except the first.
pub fn in_cases(
    runner: Runner<'_>,
    cases: &[Case],
    last_start: Option<Instant>,
) -> Result<Option<Trial>> {
    (runner.on_event)(Event::Trying { cases: cases.len() });
    let Some(last_start) = last_start else {
        return runner.first_failure(cases.iter().cloned());
    };
    let end_of_order = runner.now() + last_start.saturating_duration_since(runner.now()) / 3;
    let mut rest = cases.iter().enumerate();
    let in_order = rest.take_while_ref(|&(index, _)| index == 0 || runner.now() < end_of_order);
    if let Some(failure) = runner.first_failure(in_order.map(|(_, case)| case.clone()))? {
        return Ok(Some(failure));
    }
    let spread = runner.until(last_start, spread(rest.rev().map(|(_, case)| case)));
    runner.first_failure(spread.cloned())
}

/// The first few `items`, and then the others so that any prefix is spread evenly over them all:
/// reversing the bits of 0, 1, 2, 3, ... gives 0, 1/2, 1/4, 3/4, ... of the way along.
fn spread<T>(items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    let place = |index: usize| if index < LARGEST { 0 } else { index.reverse_bits() };
    items.enumerate().sorted_by_key(|&(index, _)| place(index)).map(|(_, item)| item)
}

/// The first failure among the random cases that can be started within `time`.
pub fn in_random_cases(runner: Runner<'_>, time: Duration, seed: u64) -> Result<Option<Trial>> {
    (runner.on_event)(Event::Stressing { time, seed });
    let indexes = runner.until(runner.now() + time, 0..);
    let make_case = |&index: &u64| runner.problem.random(Scale::Mixed, seed, index);
    let found = runner.search(indexes, make_case, |verdict| verdict != Verdict::Accepted)?;
    Ok(found.into_iter().next().map(|(_, trial)| trial))
}
