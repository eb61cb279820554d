//! Makes a failing case as small as it will go, keeping its verdict.
//!
//! Edits alone stick at cases that no single edit can improve, which are often not small. So the
//! smaller cases of the suite are tried before them, and random small ones after.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::hunt::Runner;
use crate::problem::{Case, Problem};
use crate::solution::{Trial, Verdict};

/// How many random cases are made, of which those smaller than the best so far are run.
const RANDOM_TRIES: u64 = 3000;

struct Shrinker<'a> {
    problem: &'a dyn Problem,
    runner: &'a Runner<'a>,
    /// Kept up to date, so that there is something to show after Ctrl-C.
    best: &'a mut Trial,
    tried: HashSet<String>,
    deadline: Instant,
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
    let mut shrinker = Shrinker { problem, runner, best, tried, deadline: Instant::now() + budget };

    let mut smaller: Vec<_> =
        suite.iter().filter(|case| case.size < shrinker.best.case.size).cloned().collect();
    smaller.sort_by_key(|case| case.size);
    shrinker.take_first(smaller.into_iter().enumerate())?;
    shrinker.edit()?;

    if !hits_limit {
        let deadline = shrinker.deadline;
        shrinker.deadline = deadline.min(Instant::now() + budget.min(Duration::from_secs(16)) / 4);
        let mut random = (0..RANDOM_TRIES).map(|index| problem.small(seed, index));
        loop {
            let (limit, until) = (shrinker.best.case.size, shrinker.deadline);
            let in_time = random.by_ref().take_while(|_| Instant::now() < until);
            if shrinker
                .take_first(in_time.filter(|case| case.size[0] < limit[0]).enumerate())?
                .is_none()
            {
                break;
            }
            shrinker.deadline = deadline;
            shrinker.edit()?;
            shrinker.deadline = until;
        }
    }
    Ok(())
}

impl Shrinker<'_> {
    /// Goes round the edits until a whole round finds nothing.
    fn edit(&mut self) -> Result<()> {
        let mut first = 0;
        loop {
            // After a success the next edit has the same number, and those before have just failed.
            match self.take_first(self.problem.smaller(&self.best.case, first))? {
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
    ) -> Result<Option<usize>> {
        let (deadline, verdict, tried) = (self.deadline, self.best.verdict, &mut self.tried);
        let mut new = candidates
            .take_while(|_| Instant::now() < deadline)
            .filter(|(_, case)| tried.insert(case.input.clone()));
        let found = self.runner.search(
            &mut new,
            |(_, case)| case.clone(),
            |trial| trial.verdict == verdict,
        )?;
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
