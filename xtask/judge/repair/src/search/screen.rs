//! Screens the mutants of one source: runs each on small tests until one kills it.
//!
//! Every mutant is first run on the counterexample, which kills nearly all of them. One that passes
//! is run on more tests, and if enough of those do not kill it either, it is a *survivor*.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;
use engine::problem::Case;
use engine::{Event, Trial, Verdict, in_parallel, lock};
use itertools::{Itertools, chain};
use source::Source;

use super::context::Context;
use super::mutant_runner::Version;
use super::partial::{self, PartialFix, Promising};
use super::queue::{Mutant, Queue};
use super::test_order::{Test, TestOrder};
use super::tester::{TestResult, Tester, TimeLimit};
use super::tuning;
use crate::Edit;

pub struct Screen<'a> {
    context: Context<'a>,
    pub source: &'a Source,
    /// A case that the source fails.
    counterexample: Case,
    time_limit: TimeLimit,
    /// What the workers share.
    state: Mutex<State>,
}

struct State {
    queue: Queue,
    tests: TestOrder,
    survivors: Vec<Edit>,
    promising: Vec<Promising>,
    /// How many mutants have been killed or have survived.
    tried: usize,
}

/// What became of one mutant.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Killed,
    TimedOut,
    Survived,
}

impl<'a> Screen<'a> {
    pub fn new(
        context: Context<'a>,
        source: &'a Source,
        counterexample: &Case,
        edits: Vec<Edit>,
    ) -> Self {
        let state = State {
            queue: Queue::new(context.runner.workers()),
            tests: TestOrder::new(context.cases, counterexample),
            survivors: Vec::new(),
            promising: Vec::new(),
            tried: 0,
        };
        let timed_cases = chain!([counterexample], context.cases.first()).cloned().collect();
        let screen = Self {
            context,
            source,
            counterexample: counterexample.clone(),
            time_limit: TimeLimit::new(timed_cases),
            state: Mutex::new(state),
        };
        screen.enqueue(edits);
        screen
    }

    pub fn tried(&self) -> usize {
        lock(&self.state).tried
    }

    /// The cases that are likeliest to kill a mutant.
    pub fn killers(&self) -> Vec<Case> {
        let state = lock(&self.state);
        let recent = state.tests.tests().iter().take(tuning::KILLERS_FIRST).map(|test| &test.case);
        chain!([&self.counterexample], recent).cloned().collect()
    }

    /// Screens batches until there are survivors, or the `deadline` is past. Returns the survivor with
    /// the most natural edit, and keeps the others for the next call. Mutants below the `least_priority` wait.
    pub fn next_survivor(
        &mut self,
        least_priority: f64,
        deadline: Instant,
    ) -> Result<Option<Edit>> {
        let work = |_| {
            while self.now() < deadline
                && let Some(batch) = self.take_batch(least_priority)
            {
                self.screen_batch(batch, deadline)?;
            }
            Ok(())
        };
        in_parallel(self.context.runner.workers(), work).into_iter().collect::<Result<()>>()?;
        let survivors = &mut lock(&self.state).survivors;
        survivors.sort_by(|a, b| a.naturalness().total_cmp(&b.naturalness()));
        Ok(survivors.pop())
    }

    /// Learns from the `trial` in which the survivor with `edit` failed its full check.
    pub fn learn(&mut self, edit: Edit, trial: &Trial) {
        let mut state = lock(&self.state);
        let first_test = state.tests.tests().first().map(|test| &test.case);
        if trial.case == self.counterexample || Some(&trial.case) == first_test {
            // Mutants meet this case first already, so there is nothing to learn.
            return;
        }
        // A run that was stopped does not show how long the case takes, so that is estimated.
        let extra_time = match trial.verdict {
            Verdict::TimeLimit => trial.time / tuning::SPEED_AGAINST_LIMIT,
            _ => trial.time,
        };
        state.tests.promote(Test { case: trial.case.clone(), extra_time });
        state.promising.push(Promising { edit, tests_passed: tuning::TESTS_TO_SURVIVE });
        // To screen the other survivors on this case is quicker than to build each of them.
        let others = std::mem::take(&mut state.survivors);
        drop(state);
        self.enqueue(others);
    }

    /// The partial fixes among the mutants that have been screened so far, the best first.
    pub fn partial_fixes(&self, deadline: Instant) -> Result<Vec<PartialFix>> {
        let state = lock(&self.state);
        let Self { context, source, ref time_limit, .. } = *self;
        partial::find(context, source, &state.promising, state.tests.tests(), time_limit, deadline)
    }

    fn now(&self) -> Instant {
        self.context.runner.now()
    }

    fn enqueue(&self, edits: Vec<Edit>) {
        let mutant = |edit| Mutant::new(self.context.runner, self.source, edit);
        self.requeue(edits.into_iter().map(mutant));
    }

    fn requeue(&self, mutants: impl IntoIterator<Item = Mutant>) {
        lock(&self.state).queue.add(mutants);
    }

    /// The next mutants to screen, unless a survivor is waiting for its full check.
    fn take_batch(&self, least_priority: f64) -> Option<Vec<Mutant>> {
        let mut state = lock(&self.state);
        if !state.survivors.is_empty() {
            return None;
        }
        let first_capacity =
            if self.context.runner.starts_slowly() { 1.0 } else { tuning::FIRST_CAPACITY };
        let capacity = first_capacity + state.tried as f64 / tuning::MUTANTS_PER_CAPACITY;
        state.queue.take_batch(capacity.min(1.0), least_priority)
    }

    /// Builds `mutants` together, and screens them if that build behaves as the real one does.
    fn screen_batch(&self, mutants: Vec<Mutant>, deadline: Instant) -> Result<()> {
        let edits = mutants.iter().map(|mutant| &mutant.edit).collect_vec();
        let tester = &mut self.context.build(self.source, &edits)?;
        let limit = self.time_limit.get(tester)?;
        match tester.test(
            Version::Original,
            &self.counterexample,
            limit * tuning::GENEROUS_FACTOR,
        )? {
            // The original passes in this build, though it really fails. That points to undefined
            // behaviour, which depends on the build, so each mutant is built as the real file is.
            TestResult::Passed(_) if mutants.len() > 1 => {
                self.requeue(mutants.into_iter().map(Mutant::alone));
            }
            // The original does not compile beside these mutants, so one of them spoils the build.
            TestResult::NotBuilt if mutants.len() > 1 => {
                self.requeue(mutants.into_iter().map(Mutant::in_smaller_batch));
            }
            // The original fails, as it should. A large batch runs more slowly than the one that was
            // timed, so the limit must allow for what this run took.
            TestResult::Failed(time) => {
                self.screen_each(tester, mutants, limit.max(2 * time), deadline)?
            }
            _ => self.screen_each(tester, mutants, limit, deadline)?,
        }
        Ok(())
    }

    /// Screens the `mutants` of a built batch in turn. Those that are not reached go back in the queue.
    fn screen_each(
        &self,
        tester: &mut Tester<'_>,
        mutants: Vec<Mutant>,
        limit: Duration,
        mut deadline: Instant,
    ) -> Result<()> {
        let mut postponed = Vec::new();
        for (index, mutant) in mutants.into_iter().enumerate() {
            // Once any worker has a survivor, only a more natural edit is worth a little more time.
            let to_beat =
                lock(&self.state).survivors.iter().map(Edit::naturalness).reduce(f64::max);
            if to_beat.is_some() {
                deadline = deadline.min(self.now() + tuning::TIME_FOR_BETTER);
            }
            if self.now() > deadline || to_beat >= Some(mutant.edit.naturalness()) {
                postponed.push(mutant);
                continue;
            }
            let limit = if mutant.is_retry { limit * tuning::RETRY_FACTOR } else { limit };
            let fate = self.screen_one(tester, Version::Mutant(index), &mutant.edit, limit)?;
            let deserves_retry =
                !mutant.is_retry && mutant.edit.weight >= tuning::LEAST_WEIGHT_TO_RETRY;
            if fate == Fate::TimedOut && deserves_retry {
                postponed.push(Mutant { is_retry: true, ..mutant });
                continue;
            }
            let mut state = lock(&self.state);
            state.survivors.extend((fate == Fate::Survived).then_some(mutant.edit));
            state.tried += 1;
            (self.context.on_event)(Event::Ran);
        }
        self.requeue(postponed);
        Ok(())
    }

    /// Runs one `mutant`, which has this `edit`, until a test kills it or it has survived.
    fn screen_one(
        &self,
        tester: &mut Tester<'_>,
        mutant: Version,
        edit: &Edit,
        limit: Duration,
    ) -> Result<Fate> {
        let fate_of =
            |result| if result == TestResult::TooSlow { Fate::TimedOut } else { Fate::Killed };
        let result = tester.test(mutant, &self.counterexample, limit)?;
        if !result.has_passed() {
            return Ok(fate_of(result));
        }
        let earliest_end = self.now() + tuning::TIME_TO_SURVIVE;
        let mut tests_passed = 0;
        while tests_passed < tuning::TESTS_TO_SURVIVE || self.now() <= earliest_end {
            let Some(test) = lock(&self.state).tests.tests().get(tests_passed).cloned() else {
                break;
            };
            let result = tester.test(mutant, &test.case, test.limit(limit))?;
            if result == TestResult::TooSlow && self.is_much_work(tester, &test, limit)? {
                lock(&self.state).tests.remove(&test.case);
                continue;
            }
            if !result.has_passed() {
                // This edit may have fixed one bug of two. A retry may have got as far before.
                let mut state = lock(&self.state);
                if state.promising.iter().all(|it| it.edit != *edit) {
                    state.promising.push(Promising { edit: edit.clone(), tests_passed });
                }
                state.tests.promote(test);
                return Ok(fate_of(result));
            }
            tests_passed += 1;
        }
        Ok(Fate::Survived)
    }

    /// Whether the original is slow on `test` too, as it may be on an input as short as `0 1000000`.
    /// A timeout there shows nothing, unless to be slow is the very bug.
    fn is_much_work(&self, tester: &mut Tester<'_>, test: &Test, limit: Duration) -> Result<bool> {
        let (half, generous) = (test.limit(limit) / 2, limit * tuning::GENEROUS_FACTOR);
        if tester.test(Version::Original, &self.counterexample, generous)? == TestResult::TooSlow {
            return Ok(false);
        }
        Ok(match tester.test(Version::Original, &test.case, half)? {
            TestResult::Passed(time) | TestResult::Failed(time) => time > half,
            other => other == TestResult::TooSlow,
        })
    }
}
