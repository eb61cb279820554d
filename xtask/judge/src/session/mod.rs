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

use anyhow::Result;
use itertools::{Itertools, chain};

use crate::advice::{self, Advice};
use crate::crash::Crash;
use crate::engine::repair::{Context, Repair, Search};
use crate::engine::{
    Diagnosis, Event, Failure, Interrupted, Judgement, OnEvent, Plan, Trial, Verdict,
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
    /// Whether [`Session::repair`] will be called after a failure.
    pub will_repair: bool,
}

/// All that steps 1 to 4 found out about one solution.
pub struct Outcome {
    pub judgement: Judgement,
    pub crash: Crash,
    pub advice: Vec<Advice>,
    /// How its file was compiled.
    pub dialect: Option<Dialect>,
    budget: Budget,
    /// What step 5 needs, if that is to come and the file can be searched.
    mutants: Option<Mutants>,
}

/// How step 5 ended.
pub enum Suggestion {
    Fix {
        diff: Diff,
        /// How many inputs the fixed file passed.
        passed: usize,
    },
    NotFound {
        /// How many mutants were tried.
        tried: usize,
        /// The number and the text of each line that has a partial fix.
        lines: Vec<(usize, String)>,
    },
    FileTooLong,
    Interrupted,
}

impl Suggestion {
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
        let (mut crash, mut also_solves) = (Crash::default(), Vec::new());
        let (mut dialect, mut mutants) = (None, None);

        let judgement = match build(submission, on_event) {
            Err(Error::Compile(message)) => Judgement::CompileError(message),
            built => {
                let (program, budget) = (built?, budget.after_build());
                dialect = program.invocation.dialect;
                if self.will_repair {
                    let _guard = OrphanGuard;
                    mutants = Mutants::new(&program)?;
                }
                let earlier_failure = earlier.and_then(|it| it.judgement.failure());
                let judgement =
                    self.verdict(&program, mutants.as_mut(), earlier_failure, budget, on_event)?;
                if let Some(failure) = judgement.failure().filter(|_| self.inspects_failure) {
                    (crash, also_solves) =
                        self.inspect(&program, failure, earlier, budget, on_event);
                }
                judgement
            }
        };
        check_toolchain(submission, &judgement)?;

        let (statement, limit) = (self.plan.problem.statement(), submission.allowance.time);
        let advice = advice::advice(&statement, &judgement, limit, &crash, also_solves);
        Ok(Outcome { judgement, crash, advice, dialect, budget, mutants })
    }

    /// Step 2.
    fn verdict(
        &self,
        program: &Program,
        mutants: Option<&mut Mutants>,
        earlier: Option<&Failure>,
        budget: Budget,
        on_event: OnEvent<'_>,
    ) -> Result<Judgement> {
        let _guard = OrphanGuard;
        if let Some(earlier) = earlier {
            return self.plan.judge_again(earlier, program, budget.verdict_due(), on_event);
        }
        if let Some(mutants) = mutants
            && let Some(failure) = self.failure_in_server(program, mutants, budget, on_event)?
        {
            return Ok(Judgement::Failed(failure));
        }
        self.plan.judge(program, budget.verdict_due(), on_event)
    }

    /// A first try at step 2, for a language that is slow to start. Its mutants will run in a
    /// *server*, one process that runs a solution many times, and so can the solution itself. The
    /// try counts only if it finds a failure that also occurs in a fresh process.
    fn failure_in_server(
        &self,
        program: &Program,
        mutants: &mut Mutants,
        budget: Budget,
        on_event: OnEvent<'_>,
    ) -> Result<Option<Box<Failure>>> {
        mutants.test_server(&self.plan.cases[0].input)?;
        let Some(served) = mutants.served_original()? else { return Ok(None) };
        // Stress is left to the second try, or a right solution would get twice as much.
        let plan = Plan { stress: None, ..self.plan };
        let Judgement::Failed(mut failure) =
            plan.judge(&served, budget.first_try_due(), on_event)?
        else {
            return Ok(None);
        };
        // Any other verdict has come from a process already.
        if failure.trial.verdict == Verdict::WrongAnswer && !process::is_interrupted() {
            let trial = Trial::run(self.plan.problem, program, &failure.trial.case, 0, None)?;
            if trial.actual != failure.trial.actual || failure.diagnosis == Diagnosis::Unrepeatable
            {
                return Ok(None);
            }
            failure.trial = trial;
        }
        Ok(Some(failure))
    }

    /// Step 3. Returns the crash, and the names of the other problems that `program` solves.
    fn inspect(
        &self,
        program: &Program,
        failure: &Failure,
        earlier: Option<&Outcome>,
        budget: Budget,
        on_event: OnEvent<'_>,
    ) -> (Crash, Vec<String>) {
        let (_guard, due) = (OrphanGuard, budget.inspection_due());
        on_event(Event::Diagnosing);
        // Sanitizers take seconds, so they are skipped if they found nothing in this very failure before.
        let found_nothing_last_time = earlier.is_some_and(|earlier| {
            let is_same =
                earlier.judgement.failure().is_some_and(|it| it.has_same_wrong_answer(failure));
            is_same && earlier.crash.line.is_none()
        });
        let crash = match found_nothing_last_time {
            true => Crash::default(),
            false => submission::inspect(self.plan.problem, program, failure, due),
        };
        let is_explained = matches!(failure.diagnosis, Diagnosis::Mistake(_));
        let also_solves =
            match failure.fails_example && !is_explained && !self.other_problems.is_empty() {
                true => other_problems::solved_by(program, failure, &self.other_problems, due),
                false => Vec::new(),
            };
        (crash, also_solves)
    }

    /// Step 5, for the file that the user calls `name`. `None` if its `outcome` has no failure.
    pub fn repair(
        &self,
        name: &str,
        outcome: &mut Outcome,
        on_event: OnEvent<'_>,
    ) -> Result<Option<Suggestion>> {
        let _guard = OrphanGuard;
        let Some(failure) = outcome.judgement.failure() else { return Ok(None) };
        let Some(mutants) = &mut outcome.mutants else { return Ok(Some(Suggestion::FileTooLong)) };
        let Plan { problem, seed, .. } = self.plan;
        let suite = self.plan.suite.map_or_else(|| problem.suite(), <[_]>::to_vec);
        let cases = &chain!(suite, self.plan.cases.iter().cloned())
            .unique_by(|case| case.input.clone())
            .collect_vec();
        let (budget, check_time) =
            (outcome.budget.time_to_repair(), outcome.budget.time_to_check_mutant());

        on_event(Event::Repairing { budget });
        let repair = mutants.test_server(&failure.trial.case.input).and_then(|()| {
            let context = Context { problem, runner: mutants, cases, on_event };
            let search = Search { context, seed, budget, check_time };
            search.run(mutants.source(), &failure.trial, outcome.crash.line_number())
        });
        let source = mutants.source();
        Ok(Some(match repair {
            Ok(Repair::Found { fixed, passed }) => {
                Suggestion::Fix { diff: source.diff(&fixed, name), passed }
            }
            Ok(Repair::NotFound { tried, suspect_lines }) => {
                let lines = suspect_lines.into_iter().map(|line| (line, source.line(line)));
                Suggestion::NotFound { tried, lines: lines.collect() }
            }
            Err(error) if is_interruption(&error) => Suggestion::Interrupted,
            Err(error) => return Err(error),
        }))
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
