//! Searches for a repair: one or two small edits with which a failing solution passes.
//!
//! ```text
//! edits of the source ─► queue ─► screen ─► survivor ─► full check ─► fix
//!                                   ▲  │                    │
//!                                   │  └► partial fixes     │ fails on a case
//!                                   └───────────────────────┘ which screens the rest
//! ```
//!
//! Each edit gives a *mutant*, and a file has thousands. They wait in a [`queue`], the likeliest
//! first, and are built in batches. The [`screen`] runs each on small tests until one kills it. The
//! few that survive get a full check: they are built as any file is, and must pass every case.
//!
//! If none of the likely edits will do, the same search is made again on the source with a [`partial`]
//! fix. Only then are the unlikely ones tried, and the least likely never are.

mod context;
mod mutant_runner;
mod partial;
mod queue;
mod screen;
mod test_order;
mod tester;
mod tuning;
mod weights;

use std::mem;
use std::time::{Duration, Instant};

use anyhow::Result;
use engine::problem::{Case, Scale, Undecided};
use engine::{Event, OutOfTime, Trial};
use itertools::{Itertools, chain};
use source::Source;

use crate::Edit;
pub use context::Context;
pub use mutant_runner::{BuildCost, MutantBatch, MutantRun, MutantRunner, Version};
use partial::PartialFix;
pub use queue::{Mutant, Queue};
use screen::Screen;
pub use tester::{TestResult, Tester};

pub enum Repair {
    Found {
        fixed: Box<Source>,
        /// How many inputs it passed, which is all that it was run on.
        passed: usize,
    },
    NotFound {
        /// How many mutants were tried.
        tried: usize,
    },
}

pub struct Search<'a> {
    pub context: Context<'a>,
    /// For the random cases of a full check.
    pub seed: u64,
    /// For how long mutants are screened.
    pub budget: Duration,
    /// How long one full check may take. It may go on after the budget is spent.
    pub check_time: Duration,
}

/// The result of a full check.
enum Check {
    /// With the number of inputs.
    Passed(usize),
    Failed(Box<Trial>),
    /// The mutant does not compile, has a fault that the sanitizers see, is too slow to be run on every case, or cannot be judged.
    NoResult,
}

impl Search<'_> {
    /// `failure` is the smallest known failing run of `source`. The `fault_line` is where it crashed,
    /// or where its time went.
    pub fn run(
        &self,
        source: &Source,
        failure: &Trial,
        fault_line: Option<usize>,
    ) -> Result<Repair> {
        let started = self.now();
        let after = |share: f64| started + self.budget.mul_f64(share);

        let mut edits = crate::edits(source, &self.answers());
        let heaviest =
            edits.iter().take(tuning::HUNCHES).filter(|it| it.weight >= tuning::WEIGHT_OF_A_HUNCH);
        let mut heaviest = heaviest.cloned().collect_vec();
        let weigh = |edits: &mut [Edit]| weights::adjust(edits, failure, fault_line);
        weigh(&mut edits);
        if self.has_few_cases() {
            edits.retain(|edit| edit.is_reliable && edit.weight >= tuning::LEAST_WEIGHT_IF_FEW);
        }
        let mut singles = Screen::new(self.context, source, &failure.case, edits);
        let (mut partial_fixes, mut pairs_tried) = (Vec::<PartialFix>::new(), 0);
        for (least_priority, end_of_singles, end_of_pairs) in tuning::ROUNDS {
            if let Some(found) =
                self.find_fix(&mut singles, least_priority, after(end_of_singles))?
            {
                return Ok(found);
            }
            if least_priority == tuning::LIKELY {
                (self.context.on_event)(Event::NoSingleFix { tried: singles.tried() });
            }

            if self.has_few_cases() {
                continue;
            }
            let time_to_compare = self.budget.mul_f64(tuning::SHARE_FOR_PARTIAL_FIXES);
            let found =
                singles.partial_fixes(after(end_of_pairs).min(self.now() + time_to_compare))?;
            let is_new = |fix: &PartialFix| {
                partial_fixes
                    .iter()
                    .all(|earlier| earlier.edit != fix.edit && earlier.gain < fix.gain)
            };
            let mut new =
                found.into_iter().filter(is_new).take(tuning::BRIEF_SEARCHES).collect_vec();
            new.extend(partial::hunches(self.context, source, &mem::take(&mut heaviest), failure)?);
            if let Some(found) =
                self.find_pair(source, &new, &weigh, after(end_of_pairs), &mut pairs_tried)?
            {
                return Ok(found);
            }
            partial_fixes.splice(..0, new);
        }
        Ok(Repair::NotFound { tried: singles.tried() + pairs_tried })
    }

    /// Looks for a second edit to go with one of the partial `fixes`: briefly with each, and then in
    /// full with the best. It adds to the number of mutants `tried`.
    fn find_pair(
        &self,
        source: &Source,
        fixes: &[PartialFix],
        weigh: &dyn Fn(&mut [Edit]),
        deadline: Instant,
        tried: &mut usize,
    ) -> Result<Option<Repair>> {
        let sources = fixes.iter().map(|fix| fix.edit.mutant(source)).collect_vec();
        let mut screens = Vec::new();
        for (fix, source) in fixes.iter().zip(&sources) {
            let mut edits = crate::edits(source, &self.answers());
            // After a hunch, the failure that was inspected is still there to fix.
            if fix.gain == 0 {
                weigh(&mut edits);
            }
            let mut screen = Screen::new(self.context, source, &fix.counterexample, edits);
            if let Some(found) = self.find_fix(&mut screen, tuning::VERY_LIKELY, deadline)? {
                return Ok(Some(found));
            }
            screens.push(screen);
        }
        let full = fixes.iter().take(tuning::FULL_SEARCHES).filter(|fix| fix.is_clean()).count();
        for (index, screen) in screens.iter_mut().take(full).enumerate() {
            // They share the time that is left.
            let time = deadline.saturating_duration_since(self.now()) / (full - index) as u32;
            if let Some(found) = self.find_fix(screen, tuning::LIKELY, self.now() + time)? {
                return Ok(Some(found));
            }
        }
        *tried += screens.iter().map(Screen::tried).sum::<usize>();
        Ok(None)
    }

    /// Whether some edit is likely to pass every case by chance.
    fn has_few_cases(&self) -> bool {
        let Context { problem, cases, .. } = self.context;
        let answered = cases.iter().filter(|case| case.has_answer).count();
        // If generators find only a few inputs, those are all that there are.
        let is_complete = problem.generators().is_some() && answered == cases.len();
        answered < tuning::FEW_CASES && !is_complete
    }

    /// What printed strings may be mended from.
    fn answers(&self) -> Vec<&str> {
        let answers = self.context.cases.iter().map(|case| &*case.expected);
        answers.filter(|answer| answer.len() <= tuning::LONGEST_MESSAGES).collect()
    }

    fn now(&self) -> Instant {
        self.context.runner.now()
    }

    /// Checks the survivors of `screen` in turn, until one passes, the `deadline` is past, or no mutant
    /// with the `least_priority` is left.
    fn find_fix(
        &self,
        screen: &mut Screen<'_>,
        least_priority: f64,
        deadline: Instant,
    ) -> Result<Option<Repair>> {
        while self.now() < deadline {
            (self.context.on_event)(Event::Repairing { budget: self.budget });
            let Some(edit) = screen.next_survivor(least_priority, deadline)? else { break };
            let mutant = edit.mutant(screen.source);
            log::info!("checking an edit of line {} that weighs {:.2}", edit.line, edit.weight);
            match self.check(&mutant, &screen.killers())? {
                Check::Passed(passed) => {
                    // A statement may only have been moved to where it does nothing.
                    if let Some(plainer) = edit.as_deletion(screen.source)
                        && let Check::Passed(passed) = self.check(&plainer, &screen.killers())?
                    {
                        return Ok(Some(Repair::Found { fixed: plainer.into(), passed }));
                    }
                    return Ok(Some(Repair::Found { fixed: mutant.into(), passed }));
                }
                Check::Failed(trial) => screen.learn(edit, &trial),
                Check::NoResult => {}
            }
        }
        Ok(None)
    }

    /// The cases that end a full check. A problem whose generators are slow gives fewer.
    fn random_cases(&self) -> impl Iterator<Item = Case> + Send {
        let mut spent = Duration::ZERO;
        let made = (0..tuning::RANDOM_CASES).map_while(move |index| {
            (spent < tuning::TIME_TO_MAKE_RANDOM_CASES).then(|| {
                let started = self.now();
                let case = self.context.problem.random(Scale::Mixed, self.seed, index);
                spent += self.now() - started;
                case.ok()
            })
        });
        made.flatten()
    }

    /// Builds `mutant` as any file is built, and runs it on every case, starting with the `killers`.
    fn check(&self, mutant: &Source, killers: &[Case]) -> Result<Check> {
        let Context { problem, runner, cases, on_event } = self.context;
        on_event(Event::Checking);
        let Some(solution) = runner.build_solution(mutant)? else { return Ok(Check::NoResult) };
        let due = solution.now() + self.check_time;
        let all = || {
            chain!(killers, cases)
                .cloned()
                .chain(self.random_cases())
                .unique_by(|case| case.input.clone())
        };
        Ok(match engine::first_failure(problem, &*solution, all, due, on_event) {
            Ok((None, totals)) => {
                // The cases are in order of size.
                let spread = cases
                    .iter()
                    .rev()
                    .step_by(cases.len().div_ceil(tuning::SANITIZED_CASES).max(1));
                let largest = cases.iter().rev().take(tuning::SANITIZED_CASES / 4);
                let chosen =
                    chain!(killers, largest, spread).unique_by(|it| &it.input).collect_vec();
                if runner.is_clean(mutant, &chosen, due)? {
                    Check::Passed(totals.passed)
                } else {
                    Check::NoResult
                }
            }
            Ok((Some(trial), _)) => Check::Failed(Box::new(trial)),
            Err(error) if error.is::<OutOfTime>() || error.is::<Undecided>() => Check::NoResult,
            Err(error) => return Err(error),
        })
    }
}
