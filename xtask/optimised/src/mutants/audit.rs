//! Mutation testing: how many mutants of a *right* solution does a suite kill?
//!
//! A mutant that passes the suite is usually right too, so it is hunted with far more cases. If one
//! of those kills it, it has *escaped*, and that case is of a kind that the suite lacks.

use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Result, ensure};
use engine::problem::Case;
use engine::{in_parallel, lock};
use itertools::Itertools;
use repair::Edit;
use repair::search::{Context, Mutant, Queue, TestResult, Tester, Version};
use source::Source;

/// A mutant is given up if it takes this long on a case of the suite, plus the next factor times what
/// the original takes on one that is as large. It may be slow and not wrong, so it is not counted.
const LEAST_LIMIT: Duration = Duration::from_millis(40);
const LIMIT_PER_USUAL_TIME: u32 = 8;

/// What became of one mutant.
pub enum Fate {
    /// By the suite. It says whether the baseline kills it too.
    Killed { is_killed_by_baseline: bool },
    /// Only this case, which is not in the suite, kills it.
    Escaped { killer: Case, is_killed_by_baseline: bool },
    /// No case kills it.
    Survived,
    /// It does not compile, or is slow on the suite.
    NotCounted,
}

pub struct Audit<'a> {
    /// Its cases are the suite.
    pub context: Context<'a>,
    /// The cases to hunt with.
    pub others: &'a [Case],
    /// Another suite, to compare this one with. It may be empty.
    pub baseline: &'a [Case],
}

/// Cases in the order in which they are tried. One that kills a mutant moves to the front.
struct Killers<'a>(Vec<&'a Case>);

impl Audit<'_> {
    /// The fate of the mutant of `source` with each of `edits`, in no particular order.
    pub fn run(&self, source: &Source, edits: Vec<Edit>) -> Result<Vec<(Edit, Fate)>> {
        let runner = self.context.runner;
        let mut queue = Queue::new(runner.workers());
        queue.add(edits.into_iter().map(|edit| Mutant::new(runner, source, edit)));
        let queue = Mutex::new(queue);
        let work = |_| {
            let mut lists = [self.context.cases, self.others, self.baseline]
                .map(|it| Killers(it.iter().collect()));
            let mut fates = Vec::new();
            let take_batch = || lock(&queue).take_batch(1.0, 0.0);
            while let Some(mutants) = take_batch() {
                let edits = mutants.iter().map(|mutant| &mutant.edit).collect_vec();
                let tester = &mut self.context.build(source, &edits)?;
                let Some(limits) = Limits::measure(tester, self.context.cases)? else {
                    if mutants.len() > 1 {
                        lock(&queue).add(mutants.into_iter().map(Mutant::in_smaller_batch));
                    }
                    continue;
                };
                for (index, mutant) in mutants.into_iter().enumerate() {
                    let fate = fate(&mut lists, tester, Version::Mutant(index), &limits)?;
                    fates.push((mutant.edit, fate));
                }
            }
            Ok(fates)
        };
        in_parallel(runner.workers(), work).into_iter().flatten_ok().collect()
    }
}

fn fate(
    [suite, others, baseline]: &mut [Killers<'_>; 3],
    tester: &mut Tester<'_>,
    mutant: Version,
    limits: &Limits,
) -> Result<Fate> {
    // After the suite, a run gets all the time that the runner allows, and a timeout is a kill. With
    // a shorter limit, a mutant that loops on a rare case would not be seen to escape.
    let full_time = |_: &Case| Duration::MAX;
    let killer = match suite.first_failure(tester, mutant, |case| limits.for_case(case))? {
        Some((_, TestResult::TooSlow | TestResult::NotBuilt)) => return Ok(Fate::NotCounted),
        Some(_) => None,
        None => match others.first_failure(tester, mutant, full_time)? {
            Some((case, _)) => Some(case.clone()),
            None => return Ok(Fate::Survived),
        },
    };
    let is_killed_by_baseline = baseline.first_failure(tester, mutant, full_time)?.is_some();
    Ok(match killer {
        None => Fate::Killed { is_killed_by_baseline },
        Some(killer) => Fate::Escaped { killer, is_killed_by_baseline },
    })
}

impl<'a> Killers<'a> {
    /// The first case that `mutant` does not pass within its `limit`, and what happened there.
    fn first_failure(
        &mut self,
        tester: &mut Tester<'_>,
        mutant: Version,
        limit: impl Fn(&Case) -> Duration,
    ) -> Result<Option<(&'a Case, TestResult)>> {
        for (index, &case) in self.0.iter().enumerate() {
            let result = tester.test(mutant, case, limit(case))?;
            if result.has_passed() {
                continue;
            }
            if let TestResult::Failed(_) = result {
                self.0[..=index].rotate_right(1);
            }
            return Ok(Some((case, result)));
        }
        Ok(None)
    }
}

/// For each size of case in the suite, the longest that the original takes on any up to that size.
struct Limits(Vec<(usize, Duration)>);

impl Limits {
    /// `None` if the batch did not compile. It is an error if the original fails the `suite`.
    fn measure(tester: &mut Tester<'_>, suite: &[Case]) -> Result<Option<Self>> {
        let (mut times, mut longest) = (Vec::new(), Duration::ZERO);
        for case in suite.iter().sorted_by_key(|case| case.size) {
            let result = tester.test(Version::Original, case, Duration::MAX)?;
            let TestResult::Passed(time) = result else {
                ensure!(result == TestResult::NotBuilt, "the solution itself fails the suite");
                return Ok(None);
            };
            // The first run has warmed up the runtime.
            longest = if times.is_empty() { Duration::ZERO } else { longest.max(time) };
            times.push((case.size.items, longest));
        }
        Ok(Some(Self(times)))
    }

    fn for_case(&self, case: &Case) -> Duration {
        let as_large = self.0.partition_point(|&(items, _)| items <= case.size.items);
        LEAST_LIMIT + self.0[as_large.min(self.0.len() - 1)].1 * LIMIT_PER_USUAL_TIME
    }
}
