//! Most small inputs take less time than a runtime does to start, so they are first [run warm](Solution::run_warm).
//!
//! That never gives a verdict by itself. A failure is run again in a plain process, and so are a few of the
//! cases that passed, which alone give the time and the memory. If the two ways ever differ, all is run again plainly.

use std::cmp::Reverse;
use std::mem;
use std::sync::Mutex;

use anyhow::Result;
use itertools::{Itertools, chain};

use crate::judgement::{Event, Totals};
use crate::problem::{Case, Undecided};
use crate::runner::{History, Runner};
#[cfg(doc)]
use crate::solution::Solution;
use crate::solution::Verdict;
use crate::trial::Trial;

/// A warm run is not charged for its system calls, and there cannot be many with an input and an output this short.
const MOST_BYTES: usize = 16 << 10;

/// With fewer cases than this, most would be run plainly anyway.
pub const LEAST_CASES: usize = 9;

/// What the warm runs so far have shown.
pub struct WarmRuns {
    /// Only an input that is shorter than this is run warm. It drops when one turns out to be slow.
    bytes: usize,
    has_differed: bool,
    /// The runs that passed since the last audit.
    passed: Vec<Trial>,
}

impl Default for WarmRuns {
    fn default() -> Self {
        Self { bytes: MOST_BYTES, has_differed: false, passed: Vec::new() }
    }
}

impl WarmRuns {
    pub fn stop(&mut self) {
        self.bytes = 0;
    }

    /// Compares the verdicts of a `warm` run and a `plain` one on the same case.
    pub fn compare(&mut self, warm: Verdict, plain: Verdict) {
        if warm != plain {
            log::info!("a warm run gave {warm:?} and a plain one {plain:?}, so no more are made");
            (self.bytes, self.has_differed) = (0, true);
        }
    }

    /// The cases to run plainly too: the largest, the two slowest, and one from the middle.
    fn take_sample(&mut self) -> Vec<Case> {
        let passed = mem::take(&mut self.passed);
        let largest = passed.iter().max_by_key(|trial| trial.case.input.len());
        let slowest = passed.iter().k_smallest_by_key(2, |trial| Reverse(trial.time));
        let sample = chain!(slowest, largest, passed.get(passed.len() / 2));
        sample.map(|trial| trial.case.clone()).unique().collect()
    }
}

impl Runner<'_> {
    /// A warm run on `case`, if there is one.
    pub fn run_warm(&self, case: &Case) -> Result<Option<Trial>> {
        if case.input.len() >= self.history().warm.bytes {
            return Ok(None);
        }
        let run = self.solution.run_warm(&case.input)?.filter(|it| it.output.len() < MOST_BYTES);
        let trial = match run.map(|run| Trial::of(self.problem, case, run)).transpose() {
            Err(error) if error.is::<Undecided>() => None,
            trial => trial?,
        };
        let mut history = self.history();
        let Some(trial) = trial else {
            history.warm.bytes = history.warm.bytes.min(case.input.len());
            return Ok(None);
        };

        if trial.has_passed() {
            history.add_pass(case);
            history.warm.passed.push(trial.clone());
            drop(history);
            (self.on_event)(Event::Ran);
        }
        Ok(Some(trial))
    }

    /// The result of `hunt`, which is made again if its warm runs turn out to be unlike plain ones.
    pub fn audited<T>(&self, hunt: impl Fn() -> Result<T>) -> Result<T> {
        let before = self.history().totals;
        let found = hunt()?;
        let sample = self.history().warm.take_sample();
        let apart = Runner { history: &Mutex::default(), on_event: &|_| (), ..*self };
        apart.history().warm.stop();
        let failures = apart.search(sample.iter(), |&it| Ok(it.clone()), Verdict::is_failure)?;

        let (mut history, plain) = (self.history(), apart.history().totals);
        failures.iter().for_each(|(_, it)| history.warm.compare(Verdict::Accepted, it.verdict));
        if !history.warm.has_differed {
            let Totals { time, memory_kib, .. } = &mut history.totals;
            (*time, *memory_kib) = (plain.time.max(*time), plain.memory_kib.max(*memory_kib));
            return Ok(found);
        }
        *history = History::default();
        history.totals = before;
        history.warm.stop();
        drop(history);
        hunt()
    }
}
