//! The order in which one solution is judged.
//!
//! 1. **Build** it.
//! 2. Get its **verdict** from the engine, which also shrinks a failure and names its mistake.
//! 3. **Inspect** a failure: find the line at fault, and any other problem that it does solve.
//! 4. If it never got to run, **check the toolchain**, in case that is to blame.
//!
//! The caller can then print a report, and may ask for one more step:
//!
//! 5. Search for a **repair**.
//!
//! One [`Budget`] says when steps 2, 3 and 5 are due. A build has a limit of its own. Each step holds an [`OrphanGuard`], so that no process
//! which it has started outlives it.

mod budget;
mod other_problems;
mod redirections;

use anyhow::Result;
use itertools::{Itertools, chain};

use crate::advice::{self, Advice};
use crate::inspection::Inspection;
use crate::engine::repair::{Context, Repair, Search};
use crate::engine::{
    Diagnosis, Event, Failure, Interrupted, Judgement, OnEvent, Plan, Verdict,
};
use crate::languages::{Dialect, Error};
use crate::problem::Problem;
use crate::process::{self, OrphanGuard};
use crate::source::Diff;
use crate::submission::{self, Mutants, Program, Submission};
use budget::Budget;

/// What is the same for all the solutions of one command.
pub struct Session<'a> {
    pub plan: Plan<'a>,
    /// Whether to take step 3.
    pub inspects_failure: bool,
    /// Other problems that a failing solution may have been written for.
    pub other_problems: Vec<&'a dyn Problem>,
}

/// All that steps 1 to 4 found out about one solution.
pub struct Outcome {
    pub judgement: Judgement,
    pub inspection: Inspection,
    pub advice: Vec<Advice>,
    /// How its file was compiled.
    pub dialect: Option<Dialect>,
    budget: Budget,
    /// What step 5 needs, if it failed.
    program: Option<Program>,
}

/// How step 5 ended.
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
        /// The number and the text of each line that has a partial fix.
        lines: Vec<(usize, String)>,
    },
    FileTooLong,
    /// The file runs one of these lines, which could write, delete or start something.
    Risky(Vec<(usize, String)>),
    Interrupted,
}

impl Suggestion {
    pub fn suspect_lines(&self) -> Vec<usize> {
        let Self::NotFound { lines, .. } = self else { return Vec::new() };
        lines.iter().map(|&(number, _)| number).collect()
    }

    pub fn diff(&self) -> Option<&Diff> {
        if let Self::Fix { diff, .. } = self { Some(diff) } else { None }
    }
}

impl Session<'_> {
    /// Steps 1 to 4. Under `--watch`, `earlier` is the last outcome in which this file failed.
    pub fn judge(
        &self,
        submission: &Submission,
        earlier: Option<&Outcome>,
        on_event: OnEvent<'_>,
    ) -> Result<Outcome> {
        let budget = Budget::starting_now(&self.plan);
        let (mut inspection, mut dialect, mut failed_program) = (Inspection::default(), None, None);

        let judgement = match build(submission, on_event) {
            Err(Error::Compile(message)) => {
                inspection = Inspection::of_compile_error(submission, &message);
                Judgement::CompileError(message)
            }
            built => {
                let (program, budget) = (built?, budget.after_build());
                dialect = program.invocation.dialect;
                let judgement = self.verdict(&program, earlier, budget, on_event)?;
                if let Some(failure) = judgement.failure() {
                    if self.inspects_failure {
                        on_event(Event::Diagnosing);
                        inspection = self.inspect(&program, failure, earlier, budget);
                    }
                    failed_program = Some(program);
                }
                judgement
            }
        };
        check_toolchain(submission, &judgement)?;

        let (statement, limit) = (self.plan.problem.statement(), submission.allowance.time);
        let advice = advice::advice(&statement, &judgement, limit, &inspection);
        Ok(Outcome { judgement, inspection, advice, dialect, budget, program: failed_program })
    }

    /// Step 2.
    fn verdict(
        &self,
        program: &Program,
        earlier: Option<&Outcome>,
        budget: Budget,
        on_event: OnEvent<'_>,
    ) -> Result<Judgement> {
        let (_guard, due) = (OrphanGuard, budget.verdict_due());
        match earlier.and_then(|it| it.judgement.failure()) {
            Some(earlier) => self.plan.judge_again(earlier, program, due, on_event),
            None => self.plan.judge(program, due, on_event),
        }
    }

    /// Step 3.
    fn inspect(
        &self,
        program: &Program,
        failure: &Failure,
        earlier: Option<&Outcome>,
        budget: Budget,
    ) -> Inspection {
        let (_guard, due) = (OrphanGuard, budget.inspection_due());
        let mut inspection = Inspection::default();
        // Sanitizers take seconds, so they are skipped if they found nothing in this very failure before.
        let found_nothing_last_time = earlier.is_some_and(|earlier| {
            let is_same =
                earlier.judgement.failure().is_some_and(|it| it.has_same_wrong_answer(failure));
            is_same && earlier.inspection.crash.line.is_none()
        });
        if failure.diagnosis == Diagnosis::IgnoresInput {
            inspection.redirections = redirections::to_blame(program, &failure.trial, due);
        }
        if !found_nothing_last_time && inspection.redirections.is_empty() {
            inspection.crash = submission::inspect(self.plan.problem, program, failure, due);
        }
        let is_explained = matches!(failure.diagnosis, Diagnosis::Mistake(_));
        if failure.fails_example && !is_explained && !self.other_problems.is_empty() {
            inspection.also_solves =
                other_problems::solved_by(program, failure, &self.other_problems, due);
        }
        inspection
    }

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
        match self.search(name, program, failure, outcome, on_event) {
            Err(error) if is_interruption(&error) => Ok(Some(Suggestion::Interrupted)),
            suggestion => suggestion.map(Some),
        }
    }

    fn search(
        &self,
        name: &str,
        program: &Program,
        failure: &Failure,
        outcome: &Outcome,
        on_event: OnEvent<'_>,
    ) -> Result<Suggestion> {
        let Some(mut mutants) = Mutants::new(program) else { return Ok(Suggestion::FileTooLong) };
        let Plan { problem, seed, .. } = self.plan;
        let suite = self.plan.suite.map_or_else(|| problem.suite(), <[_]>::to_vec);
        let cases = &chain!(suite, self.plan.cases.iter().cloned())
            .unique_by(|case| case.input.clone())
            .collect_vec();
        let (budget, check_time) =
            (outcome.budget.time_to_repair(), outcome.budget.time_to_check_mutant());

        on_event(Event::Repairing { budget });
        let counterexample = &failure.trial.case.input;
        if !mutants.can_run_safely(counterexample)? || !mutants.can_run_safely(&cases[0].input)? {
            let source = mutants.source();
            return Ok(Suggestion::Risky(source.with_texts(source.risky_lines())));
        }
        mutants.start_server(counterexample)?;
        let source = mutants.source();
        let context = Context { problem, runner: &mutants, cases, on_event };
        let search = Search { context, seed, budget, check_time };
        Ok(match search.run(source, &failure.trial, outcome.inspection.crash.line_number())? {
            Repair::Found { fixed, passed } => {
                let can_be_patched = !program.submission.is_utf16();
                Suggestion::Fix { diff: source.diff(&fixed, name), passed, can_be_patched }
            }
            Repair::NotFound { tried, suspect_lines } => {
                Suggestion::NotFound { tried, lines: source.with_texts(suspect_lines) }
            }
        })
    }
}

/// Step 1.
fn build(submission: &Submission, on_event: OnEvent<'_>) -> Result<Program, Error> {
    let _guard = OrphanGuard;
    on_event(Event::Building);
    Program::build(submission)
}

/// Step 4.
fn check_toolchain(submission: &Submission, judgement: &Judgement) -> Result<(), Error> {
    let _guard = OrphanGuard;
    let has_never_run = match judgement {
        Judgement::CompileError(_) => true,
        Judgement::Failed(it) => it.totals.passed == 0 && it.trial.verdict == Verdict::RuntimeError,
        Judgement::Accepted(_) => false,
    };
    match has_never_run && !process::is_interrupted() {
        true => submission::check_toolchain(submission),
        false => Ok(()),
    }
}

/// Whether `error` stands for Ctrl-C.
pub fn is_interruption(error: &anyhow::Error) -> bool {
    error.is::<Interrupted>() || matches!(error.downcast_ref(), Some(Error::Interrupted))
}
