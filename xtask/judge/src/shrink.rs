//! Makes a failing case as small as it will go, keeping its verdict.
//!
//! Edits alone stick at cases that no single edit can improve, which are often not small. So the
//! smaller cases of the suite are tried before them, and random small ones after.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;

use crate::problem::{Case, Problem};
use crate::runner::Runner;
use crate::solution::{Trial, Verdict};

/// How many random cases are made, of which those smaller than the best so far are run.
const RANDOM_TRIES: u64 = 3000;

struct Shrinker<'a> {
    problem: &'a dyn Problem,
    runner: &'a Runner<'a>,
    /// Kept up to date, so that there is something to show after Ctrl-C.
    best: &'a mut Trial,
    tried: HashSet<String>,
}

/// Replaces `best` by smaller and smaller trials with the same verdict.
pub fn shrink(
    problem: &dyn Problem,
    runner: &Runner<'_>,
    suite: &[Case],
    seed: u64,
    best: &mut Trial,
) -> Result<()> {
    // A slow starter such as Java gets longer. Each run that hits a limit is slow in any language.
    let hits_limit = !matches!(best.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    let budget = match hits_limit {
        true => Duration::from_secs(4),
        false => (best.time * 1500).clamp(Duration::from_secs(5), Duration::from_secs(35)),
    };
    let tried = runner.tally().accepted.clone();
    let mut shrinker = Shrinker { problem, runner, best, tried };
    let deadline = Instant::now() + budget;

    let smaller = suite.iter().filter(|case| case.size < shrinker.best.case.size);
    let smaller = smaller.sorted_by_key(|case| case.size).cloned();
    shrinker.take_first(smaller.enumerate(), deadline)?;
    shrinker.edit(deadline)?;
    if hits_limit {
        return Ok(());
    }

    let until = deadline.min(Instant::now() + budget.min(Duration::from_secs(16)) / 4);
    let mut random = (0..RANDOM_TRIES).map(|index| problem.small(seed, index));
    loop {
        let cells = shrinker.best.case.size.cells;
        let in_time = random.by_ref().take_while(|_| Instant::now() < until);
        let smaller = in_time.filter(|case| case.size.cells < cells);
        if shrinker.take_first(smaller.enumerate(), until)?.is_none() {
            return Ok(());
        }
        shrinker.edit(deadline)?;
    }
}

impl Shrinker<'_> {
    /// Goes round the edits until a whole round finds nothing.
    fn edit(&mut self, deadline: Instant) -> Result<()> {
        let mut first = 0;
        loop {
            // After a success the next edit has the same number, and those before have just failed.
            match self.take_first(self.problem.smaller(&self.best.case, first), deadline)? {
                Some(number) => first = number,
                None if first > 0 => first = 0,
                None => return Ok(()),
            }
        }
    }

    /// Makes the first of `candidates` that fails in the same way the best, and returns its number.
    fn take_first(
        &mut self,
        candidates: impl Iterator<Item = (usize, Case)> + Send,
        deadline: Instant,
    ) -> Result<Option<usize>> {
        let (verdict, tried) = (self.best.verdict, &mut self.tried);
        let new = candidates
            .take_while(|_| Instant::now() < deadline)
            .filter(|(_, case)| tried.insert(case.input.clone()));
        let found =
            self.runner.search(new, |(_, case)| case.clone(), |trial| trial.verdict == verdict)?;
        // Those that failed too may be met again, by another way.
        for (_, trial) in &found {
            self.tried.remove(&trial.case.input);
        }
        Ok(found.into_iter().next().map(|((number, _), trial)| {
            *self.best = trial;
            number
        }))
    }
}
