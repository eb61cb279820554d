//! Step 5 of a session: the search for a repair.

use std::time::Instant;

use anyhow::Result;
use itertools::{Itertools, chain};

use super::{Outcome, Session, is_interruption};
use crate::engine::repair::{Context, MutantRunner, Repair, Search};
use crate::engine::{Event, Failure, Judgement, OnEvent, Plan, Trial};
use crate::inspection::Line;
use crate::process::OrphanGuard;
use crate::source::{Diff, Source};
use crate::submission::{Mutants, Program};

/// How many partial fixes are confirmed in plain runs, at most, to find one that holds.
const MOST_CONFIRMED: usize = 2;

/// A partial fix makes its lines suspects only if this many cases pass with it before one fails.
/// On fewer, an edit that merely fits them does as well as the right one.
const LEAST_PASSED_TO_SUSPECT: usize = 10;

pub enum Suggestion {
    Fix {
        diff: Diff,
        /// How many inputs the fixed file passed.
        passed: usize,
        /// Whether `patch` can apply the diff, which it cannot to a file in UTF-16.
        can_be_patched: bool,
    },
    NotFound {
        /// How many mutants were tried.
        tried: usize,
        partial_fix: Option<PartialFix>,
    },
    FileTooLong,
    /// The file runs one of these lines, which could write, delete or start something.
    Risky(Vec<Line>),
    Interrupted,
}

/// A change with which the counterexample passes, and so does every case that passed before that.
pub struct PartialFix {
    pub diff: Diff,
    /// A case that fails both with and without it.
    pub next: Box<Failure>,
}

impl Suggestion {
    pub fn diff(&self) -> Option<&Diff> {
        if let Self::Fix { diff, .. } = self { Some(diff) } else { None }
    }

    pub fn partial_fix(&self) -> Option<&PartialFix> {
        if let Self::NotFound { partial_fix, .. } = self { partial_fix.as_ref() } else { None }
    }

    /// The lines that are most likely wrong, although no fix was found.
    pub fn suspect_lines(&self) -> Vec<usize> {
        let fix = self.partial_fix().filter(|it| it.next.totals.passed >= LEAST_PASSED_TO_SUSPECT);
        fix.map(|it| it.diff.numbers()).unwrap_or_default()
    }
}

/// One search, for one failing file.
struct Suggester<'a> {
    plan: Plan<'a>,
    /// What the user calls the file.
    name: &'a str,
    outcome: &'a Outcome,
    program: &'a Program,
    failure: &'a Failure,
    on_event: OnEvent<'a>,
}

impl Session<'_> {
    /// Step 5, for the file that the user calls `name`. `None` if its `outcome` has no failure.
    pub fn repair(
        &self,
        name: &str,
        outcome: &Outcome,
        on_event: OnEvent<'_>,
    ) -> Result<Option<Suggestion>> {
        let _guard = OrphanGuard;
        let Some((failure, program)) = outcome.judgement.failure().zip(outcome.program.as_ref())
        else {
            return Ok(None);
        };
        match (Suggester { plan: self.plan, name, outcome, program, failure, on_event }).search() {
            Err(error) if is_interruption(&error) => Ok(Some(Suggestion::Interrupted)),
            suggestion => suggestion.map(Some),
        }
    }
}

impl Suggester<'_> {
    fn search(&self) -> Result<Suggestion> {
        let Self { plan: Plan { problem, seed, .. }, name, outcome, program, failure, on_event } =
            *self;
        let Some(mut mutants) = Mutants::new(program) else { return Ok(Suggestion::FileTooLong) };
        let suite = self.plan.suite.map_or_else(|| problem.suite(), <[_]>::to_vec);
        let cases = chain!(suite, self.plan.cases.iter().cloned());
        let cases = &cases.unique_by(|case| case.input.clone()).collect_vec();
        let budget = outcome.budget.time_to_repair();

        on_event(Event::Repairing { budget });
        let counterexample = &failure.trial.case.input;
        if !mutants.can_run_safely(counterexample)? || !mutants.can_run_safely(&cases[0].input)? {
            let source = mutants.source();
            return Ok(Suggestion::Risky(source.with_texts(source.risky_lines())));
        }
        mutants.start_server(counterexample)?;
        let source = mutants.source();
        let context = Context { problem, runner: &mutants, cases, on_event };
        let search =
            Search { context, seed, budget, check_time: outcome.budget.time_to_check_mutant() };
        Ok(match search.run(source, &failure.trial, outcome.inspection.fault_line())? {
            Repair::Found { fixed, passed } => {
                let can_be_patched = !program.submission.is_utf16();
                Suggestion::Fix { diff: source.diff(&fixed, name), passed, can_be_patched }
            }
            Repair::NotFound { tried, partly_fixed } => {
                let confirmed =
                    partly_fixed.iter().take(MOST_CONFIRMED).map(|it| self.confirm(&mutants, it));
                Suggestion::NotFound {
                    tried,
                    partial_fix: confirmed.flatten_ok().next().transpose()?,
                }
            }
        })
    }

    /// Judges the `changed` file in plain runs, and returns it if it is a partial fix there too.
    fn confirm(&self, mutants: &Mutants, changed: &Source) -> Result<Option<PartialFix>> {
        let Self { plan, program, failure, .. } = *self;
        let Some(solution) = mutants.build_solution(changed)? else { return Ok(None) };
        if !Trial::run(plan.problem, &*solution, &failure.trial.case, 0, None)?.has_passed() {
            return Ok(None);
        }
        let due = Instant::now() + self.outcome.budget.time_to_judge_partial_fix();
        let Judgement::Failed(next) =
            (Plan { stress: None, ..plan }).judge(&*solution, due, self.on_event)?
        else {
            return Ok(None);
        };
        let gets_as_far = next.cases_before.is_some() && next.cases_before >= failure.cases_before;
        let failed_before =
            !Trial::run(plan.problem, program, &next.trial.case, 0, None)?.has_passed();
        Ok((gets_as_far && failed_before)
            .then(|| PartialFix { diff: mutants.source().diff(changed, self.name), next }))
    }
}
