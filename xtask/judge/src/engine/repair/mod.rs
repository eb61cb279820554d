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

mod audit;
mod context;
mod mutant_runner;
mod partial;
mod queue;
mod screen;
mod test_order;
mod tester;
mod tuning;
mod weights;

use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::{Itertools, chain};

pub use audit::{Audit, Fate};
pub use context::Context;
pub use mutant_runner::{BuildCost, MutantBatch, MutantRun, MutantRunner, Version};

use super::runner::{Deadline, Runner, SecondChance};
use super::{Event, OutOfTime, Trial};
use crate::problem::{Case, Scale, Undecided};
use crate::source::{Outputs, Source};
use partial::PartialFix;
use screen::Screen;

pub enum Repair {
    Found {
        fixed: Box<Source>,
        /// How many inputs it passed, which is all that it was run on.
        passed: usize,
    },
    NotFound {
        /// How many mutants were tried.
        tried: usize,
        /// The source with each of the best partial fixes.
        partly_fixed: Vec<Source>,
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
    /// The mutant does not compile, is too slow to be run on every case, or cannot be judged.
    NoResult,
}

impl Search<'_> {
    /// `failure` is the smallest known failing run of `source`. The `fault_line` is where it crashed,
    /// or where its first wrong step or its time went.
    pub fn run(&self, source: &Source, failure: &Trial, fault_line: Option<usize>) -> Result<Repair> {
        let started = self.now();
        let after = |share: f64| started + self.budget.mul_f64(share);
        let tell = self.context.on_event;

        let mut edits = source.edits(&self.outputs(Some(failure)));
        weights::adjust(&mut edits, failure, fault_line);
        let mut singles = Screen::new(self.context, source, &failure.case, edits);
        let (mut partial_fixes, mut pairs_tried) = (Vec::<PartialFix>::new(), 0);
        for (least_priority, end_of_singles, end_of_pairs) in tuning::ROUNDS {
            if let Some(found) = self.find_fix(&mut singles, least_priority, after(end_of_singles))? {
                return Ok(found);
            }
            tell(Event::NoSingleFix { tried: singles.tried() });

            let time_to_compare = self.budget.mul_f64(tuning::SHARE_FOR_PARTIAL_FIXES);
            let found = singles.partial_fixes(after(end_of_pairs).min(self.now() + time_to_compare))?;
            let best_gain = partial_fixes.iter().map(|fix| fix.gain).max().unwrap_or(0);
            let better = found.into_iter().filter(|fix| fix.gain > best_gain);
            let better = better.unique_by(|fix| fix.edit.line).take(tuning::PARTIAL_FIXES_TRIED).collect_vec();
            for (index, fix) in better.iter().enumerate() {
                tell(Event::PartialFix { line: fix.edit.line });
                let partly_fixed = source.with(&fix.edit);
                let edits = partly_fixed.edits(&self.outputs(None));
                let mut pairs = Screen::new(self.context, &partly_fixed, &fix.counterexample, edits);
                // Each gets half of the time that is left, so that the next has some too.
                let left = after(end_of_pairs).saturating_duration_since(self.now());
                let time = if index + 1 == better.len() { left } else { left / 2 };
                if let Some(found) = self.find_fix(&mut pairs, tuning::LIKELY, self.now() + time)? {
                    return Ok(found);
                }
                pairs_tried += pairs.tried();
            }
            partial_fixes.splice(..0, better);
        }
        let partly_fixed = partial_fixes.iter().map(|fix| source.with(&fix.edit)).collect();
        Ok(Repair::NotFound { tried: singles.tried() + pairs_tried, partly_fixed })
    }

    /// What printed strings may be mended from. The answers to our own puzzles have no words.
    fn outputs<'b>(&'b self, failure: Option<&'b Trial>) -> Outputs<'b> {
        if self.context.problem.statement().is_on_a_board {
            return Outputs::default();
        }
        Outputs {
            expected: self.context.cases.iter().map(|case| &*case.expected).collect(),
            failure: failure.map(|trial| [&*trial.case.expected, &trial.actual]),
        }
    }

    fn now(&self) -> Instant {
        self.context.runner.now()
    }

    /// Checks the survivors of `screen` in turn, until one passes, the `deadline` is past, or no mutant
    /// with the `least_priority` is left.
    fn find_fix(&self, screen: &mut Screen<'_>, least_priority: f64, deadline: Instant) -> Result<Option<Repair>> {
        while self.now() < deadline {
            (self.context.on_event)(Event::Repairing { budget: self.budget });
            let Some(edit) = screen.next_survivor(least_priority, deadline)? else { break };
            let mutant = screen.source.with(&edit);
            match self.check(&mutant, &screen.killers())? {
                Check::Passed(passed) => {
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
        let Context { problem, runner: builder, cases, on_event } = self.context;
        on_event(Event::Checking);
        let Some(solution) = builder.build_solution(mutant)? else { return Ok(Check::NoResult) };
        let runner = Runner {
            problem,
            solution: &*solution,
            on_event,
            history: &Mutex::default(),
            second_chance: SecondChance::Given,
            deadline: Deadline::Hard(solution.now() + self.check_time),
        };
        let random = self.random_cases();
        let all =
            chain!(killers, cases).cloned().chain(random).unique_by(|case| case.input.clone());
        Ok(match runner.first_failure(all) {
            Ok(None) => Check::Passed(runner.history().totals.passed),
            Ok(Some(trial)) => Check::Failed(Box::new(trial)),
            Err(error) if error.is::<OutOfTime>() || error.is::<Undecided>() => Check::NoResult,
            Err(error) => return Err(error),
        })
    }
}
