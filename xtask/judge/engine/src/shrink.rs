//! Makes a failing case as small as it will go, keeping its verdict.
//!
//! Reductions alone get stuck at a case that no single reduction improves, and that is often not
//! small. So the smaller cases of the suite are tried before them, and random small cases after.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;

use crate::problem::{Case, NoCase, Scale};
use crate::runner::Runner;
use crate::solution::Verdict;
use crate::trial::Trial;

/// Shrinking gets the time of this many runs, so a language that starts slowly gets longer.
const BUDGET_RUNS: u32 = 1500;

/// That time is kept within these bounds.
const BUDGET: RangeInclusive<Duration> = Duration::from_secs(5)..=Duration::from_secs(35);

/// A run that goes over a limit is slow in any language, so such a failure gets only this long.
const BUDGET_OVER_LIMIT: Duration = Duration::from_secs(4);

/// How many random cases are made. Only those smaller than the best so far are run.
const RANDOM_TRIES: u64 = 3000;

/// Random cases get a quarter of the budget, but no more than this.
const MOST_RANDOM_TIME: Duration = Duration::from_secs(4);

/// An input that gets little smaller in this long fails because it is large.
const BUDGET_WHILE_LARGE: Duration = Duration::from_secs(4);
const LARGE_BYTES: usize = 16 << 10;

/// Whether shrinking is worth its time. Past a limit, a large input would stay large, and a smaller one
/// is adopted only after two runs as long as this one.
pub fn is_worth_trying(trial: &Trial) -> bool {
    let is_over_limit = matches!(trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
    !is_over_limit || (trial.case.input.len() <= LARGE_BYTES && 2 * trial.time <= BUDGET_OVER_LIMIT)
}

/// How far a case was shrunk.
#[derive(PartialEq, Eq)]
pub enum Shrunk {
    /// No reduction makes a smaller one that fails.
    Fully,
    UntilOutOfTime,
}

/// Replaces `best` by smaller and smaller trials with the same verdict. It is changed in place, so
/// that there is something to show after Ctrl-C.
pub fn shrink(runner: Runner<'_>, suite: &[Case], seed: u64, best: &mut Trial) -> Result<Shrunk> {
    let is_over_limit = !matches!(best.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    let budget = match is_over_limit {
        true => BUDGET_OVER_LIMIT,
        false => (best.time * BUDGET_RUNS).clamp(*BUDGET.start(), *BUDGET.end()),
    };
    // A third of the time that is left is kept for the diagnosis.
    let deadline = runner.now() + budget.min(runner.time_left() / 3 * 2);
    let smaller = suite.iter().filter(|case| case.size < best.case.size);
    let smaller = smaller.sorted_by_key(|case| case.size).cloned();
    let mut shrinker = Shrinker { runner, best, tried: runner.history().accepted.clone() };
    shrinker.adopt_first_case(smaller, deadline)?;
    if let Some(limits) = runner.problem.limits() {
        let rescaled = limits.rescaled(&shrinker.best.case);
        shrinker.adopt_first_case(rescaled, deadline)?;
    }
    let mut shrunk = shrinker.reduce(deadline)?;
    if is_over_limit {
        return Ok(shrunk);
    }

    let random_deadline = deadline.min(runner.now() + MOST_RANDOM_TIME.min(budget / 4));
    let mut indexes = runner.until(random_deadline, 0..RANDOM_TRIES);
    loop {
        let items = shrinker.best.case.size.items;
        let random = indexes.by_ref().map(|index| runner.problem.random(Scale::Small, seed, index));
        let smaller = random.flatten().filter(|case| case.size.items < items);
        if !shrinker.adopt_first_case(smaller, random_deadline)? {
            return Ok(shrunk);
        }
        shrunk = shrinker.reduce(deadline)?;
    }
}

struct Shrinker<'a> {
    runner: Runner<'a>,
    best: &'a mut Trial,
    /// Inputs that are known not to fail in the same way. Large ones are not kept.
    tried: HashSet<Arc<str>>,
}

impl Shrinker<'_> {
    /// Applies reductions until none makes a smaller case that still fails.
    fn reduce(&mut self, deadline: Instant) -> Result<Shrunk> {
        let (problem, mut first) = (self.runner.problem, 0);
        let (mut last_bytes, mut deadline_if_large) = (usize::MAX, deadline);
        loop {
            // A large input is given more time, and the boldest reductions again, each time that it has lost a third.
            let bytes = self.best.case.input.len();
            if bytes > LARGE_BYTES && bytes <= last_bytes / 3 * 2 {
                (last_bytes, first) = (bytes, 0);
                deadline_if_large = deadline.min(self.runner.now() + BUDGET_WHILE_LARGE);
            }
            let deadline = if bytes > LARGE_BYTES { deadline_if_large } else { deadline };
            let inputs = problem.smaller(&self.best.case, first);
            let inputs = inputs.map(|(index, input)| (input.into(), index));
            match self.adopt_first(inputs, |(input, _)| problem.case(input), deadline)? {
                // The reductions before this index were no help just now, so go on from here, and
                // come back to them once the rest are used up.
                Some(index) => first = index,
                None if self.runner.now() >= deadline => {
                    let has_reductions = problem.smaller(&self.best.case, 0).next().is_some();
                    return Ok(if has_reductions { Shrunk::UntilOutOfTime } else { Shrunk::Fully });
                }
                None if first > 0 => first = 0,
                None => return Ok(Shrunk::Fully),
            }
        }
    }

    /// Adopts the first of `cases` that fails in the same way. False if none does.
    fn adopt_first_case(
        &mut self,
        cases: impl Iterator<Item = Case> + Send,
        deadline: Instant,
    ) -> Result<bool> {
        let inputs = cases.map(|case| (Arc::clone(&case.input), case));
        Ok(self.adopt_first(inputs, |(_, case)| Ok(case.clone()), deadline)?.is_some())
    }

    /// Makes the first of `inputs` that fails in the same way the best, and returns what came with it.
    fn adopt_first<T: Send>(
        &mut self,
        inputs: impl Iterator<Item = (Arc<str>, T)> + Send,
        make_case: impl Fn(&(Arc<str>, T)) -> Result<Case, NoCase> + Sync,
        deadline: Instant,
    ) -> Result<Option<T>> {
        let (verdict, tried) = (self.best.verdict, &mut self.tried);
        let in_time = self.runner.until(deadline, inputs);
        let untried = in_time
            .filter(|(input, _)| input.len() > LARGE_BYTES || tried.insert(Arc::clone(input)));
        let found = self.runner.search(untried, make_case, |it| it == verdict)?;
        // Only the first is adopted. The others fail too, so a later reduction may still use them.
        for ((input, _), _) in &found {
            self.tried.remove(input);
        }
        Ok(found.into_iter().next().map(|((_, companion), trial)| {
            *self.best = trial;
            companion
        }))
    }
}
