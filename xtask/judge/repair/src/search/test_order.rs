//! The order in which a mutant is run on tests.
//!
//! A test that has killed one mutant is likely to kill the next, so it moves to the front.

use std::time::Duration;

use engine::problem::Case;
use itertools::Itertools;

use super::tuning;

#[derive(Clone)]
pub struct Test {
    pub case: Case,
    /// How long a right solution takes on it, if it is large. Zero if it is small.
    pub extra_time: Duration,
}

impl Test {
    /// The time limit on this test, given the `limit` for a mutant on the counterexample.
    pub fn limit(&self, limit: Duration) -> Duration {
        (limit + self.extra_time) * tuning::GENEROUS_FACTOR
    }
}

pub struct TestOrder(Vec<Test>);

impl TestOrder {
    /// The small ones among `cases`, except the `counterexample`, which is always run before them.
    pub fn new(cases: &[Case], counterexample: &Case) -> Self {
        let smallest = cases.iter().map(|case| case.size.items).k_smallest(tuning::LEAST_TESTS);
        let most_items =
            smallest.fold(tuning::MOST_ITEMS_TO_SCREEN, usize::max).min(tuning::MOST_ITEMS_IF_FEW);
        let is_small = |case: &&Case| case.size.items <= most_items;
        let small = cases.iter().filter(is_small).filter(|&case| case != counterexample);
        // Neighbours in a suite are alike. Sorting by the reversed bits of the index spreads them out.
        let spread = small.enumerate().sorted_by_key(|(index, _)| index.reverse_bits());
        Self(
            spread
                .map(|(_, case)| Test { case: case.clone(), extra_time: Duration::ZERO })
                .collect(),
        )
    }

    pub fn remove(&mut self, case: &Case) {
        self.0.retain(|test| test.case != *case);
    }

    pub fn tests(&self) -> &[Test] {
        &self.0
    }

    /// Puts a test that has just killed a mutant first, whether it was here before or not.
    pub fn promote(&mut self, killer: Test) {
        self.remove(&killer.case);
        self.0.insert(0, killer);
    }
}
