//! The order in which one solution is judged.
//!
//! 1. **Build** it.
//! 2. Get its **verdict** from the engine, which also shrinks a failure and names its mistake.
//! 3. **Inspect** a failure: find its first wrong step, the line at fault or where its time goes,
//!    and any other problem that it does solve.
//! 4. If it never got to run, **check the toolchain**, in case that is to blame.
//!
//! The caller can then print a report, and may ask for one more step:
//!
//! 5. Search for a **repair**.
//!
//! [`budget`] says how long the steps after a failure may take.

mod budget;
mod causes;
mod other_problems;
mod slowness;
mod wrong_step;

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use engine::problem::Problem;
use engine::{Diagnosis, Event, Failure, Interrupted, Judgement, OnEvent, Plan, Verdict};
use itertools::{Itertools, chain};
use languages::submission::{self, Printed, Program, Submission};
use languages::{Dialect, Error};
use process::confine;
use repair::{Suggester, Suggestion};

use crate::advice::{self, Advice, TimeLimit};
use crate::inspection::{Inspection, Pace};
use crate::wording::Message;

/// What is the same for all the solutions of one command.
pub struct Session<'a> {
    pub plan: Plan<'a>,
    /// Whether to take step 3.
    pub inspects_failure: bool,
    /// Other problems that a failing solution may have been written for.
    pub other_problems: Vec<&'a dyn Problem>,
    /// See [`Problem::slack`]. It is read once, so that all solutions get the same.
    pub slack: f64,
}

/// All that steps 1 to 4 found out about one solution.
pub struct Outcome {
    pub judgement: Judgement,
    pub inspection: Inspection,
    pub advice: Vec<Advice>,
    /// How its file was compiled.
    pub dialect: Option<Dialect>,
    pub time_limit: TimeLimit,
    needs_pruning: bool,
    /// What step 5 needs, if it failed.
    program: Option<Program>,
}

impl Outcome {
    /// Whether a small change could make the file pass, for all that is known.
    pub fn may_be_repaired(&self) -> bool {
        let is_slow = self
            .inspection
            .slowness
            .as_ref()
            .is_some_and(|it| matches!(it.pace, Some(Pace::Slow | Pace::Flushes)));
        let is_beyond_edits = |advice: &Advice| {
            use Advice::*;
            matches!(advice, MeantFor(_) | Denied(_) | CloseToTimeLimit | InvisibleInOutput { .. })
                || matches!(
                    advice,
                    Symptom(languages::Symptom::NoFunction | languages::Symptom::NoMain)
                )
                || matches!(advice, IgnoresInput(lines) if !lines.is_empty())
        };
        let must_prune = self.inspection.slowness.is_some() && self.needs_pruning;
        let has_answer = self.judgement.failure().is_none_or(|it| it.trial.case.has_answer);
        has_answer && !is_slow && !must_prune && !self.advice.iter().any(is_beyond_edits)
    }

    /// Whether to judge the file again would give the same verdict. That is unknown near the time limit.
    pub fn would_repeat(&self) -> bool {
        let is_far_within =
            self.judgement.totals().is_none_or(|it| it.time < self.time_limit.used / 2);
        match self.judgement.failure().zip(self.program.as_ref()) {
            Some((failure, _)) if failure.diagnosis == Diagnosis::Unrepeatable => false,
            Some((failure, program)) if failure.trial.verdict == Verdict::TimeLimit => {
                chain!([program.clone()], program.with_faster_tool()).all(|program| {
                    let time = program.submission.allowance.time.mul_f64(1.5);
                    let run = program.call(&failure.first.input, &[], &[], time);
                    run.is_ok_and(|run| run.failure == Some(Verdict::TimeLimit))
                })
            }
            _ => is_far_within,
        }
    }

    /// All that the solution prints on its counterexample, in a run of its own.
    pub fn printed(&self) -> Option<Printed> {
        self.program.as_ref()?.printed(&self.judgement.failure()?.trial.case.input, None).ok()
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
        let submission = &submission.with_slack(self.slack);
        let (mut inspection, mut dialect, mut failed_program) = (Inspection::default(), None, None);

        let mut allowance = submission.allowance;

        on_event(Event::Building);
        let judgement = match Program::build(submission) {
            Err(Error::Compile(message)) => {
                inspection = Inspection::of_compile_error(submission, &message);
                Judgement::CompileError(message)
            }
            built => {
                let mut program = built?;
                let mut judgement = self.verdict(&program, earlier, on_event)?;
                if let Some(passed) = self.with_faster_tool(&program, &judgement, on_event)? {
                    (program, judgement) = passed;
                }
                (dialect, allowance) = (program.invocation.dialect, program.submission.allowance);
                if let Some(failure) = judgement.failure() {
                    if self.inspects_failure {
                        on_event(Event::Diagnosing);
                        inspection = self.inspect(&program, failure, earlier);
                    }
                    failed_program = Some(program);
                }
                judgement
            }
        };
        check_toolchain(submission, &judgement)?;

        if let Judgement::Accepted(totals) = judgement {
            if let Some(cause) = self.plan.problem.missing_part() {
                return Err(cause).context(Message::TestsAreMissing(totals.passed));
            }
            let can_accept = self.plan.cases.iter().any(|case| case.has_answer);
            ensure!(can_accept, Message::NoAnswers(totals.passed));
        }

        let (statement, time_limit) = (
            self.plan.problem.statement(),
            TimeLimit { used: allowance.time, stated: submission.stated_time },
        );
        let is_confined =
            submission.file().is_some() && !confine::is_turned_off() && confine::is_working();
        let advice =
            advice::advice(self.plan.problem, &judgement, time_limit, &inspection, is_confined);
        let needs_pruning = statement.needs_pruning;
        Ok(Outcome {
            judgement,
            inspection,
            advice,
            dialect,
            time_limit,
            needs_pruning,
            program: failed_program,
        })
    }

    /// Step 5. `None` if the `outcome` has no failure.
    pub fn repair(&self, outcome: &Outcome, on_event: OnEvent<'_>) -> Result<Option<Suggestion>> {
        let Some((failure, program)) = outcome.judgement.failure().zip(outcome.program.as_ref())
        else {
            return Ok(None);
        };
        let suggester = Suggester {
            plan: self.plan,
            program,
            failure: &failure.trial,
            fault_line: outcome.inspection.fault_line(),
            budget: budget::to_repair(),
            check_time: budget::to_check_mutant(),
            on_event,
        };
        match suggester.search() {
            Err(error) if is_interruption(&error) => Ok(Some(Suggestion::Interrupted)),
            suggestion => suggestion.map(Some),
        }
    }

    /// Step 2.
    fn verdict(
        &self,
        program: &Program,
        earlier: Option<&Outcome>,
        on_event: OnEvent<'_>,
    ) -> Result<Judgement> {
        let time = budget::to_examine();
        match earlier.and_then(|it| it.judgement.failure()) {
            Some(earlier) => self.plan.judge_again(earlier, program, time, on_event),
            None => self.plan.judge(program, time, on_event),
        }
    }

    /// After a timeout, the same file under PyPy, if it passes there. Baekjoon let people choose that, and a
    /// file does not say whether they did.
    fn with_faster_tool(
        &self,
        program: &Program,
        judgement: &Judgement,
        on_event: OnEvent<'_>,
    ) -> Result<Option<(Program, Judgement)>> {
        let timeout = judgement.failure().filter(|it| it.trial.verdict == Verdict::TimeLimit);
        let Some((timeout, faster)) =
            timeout.and_then(|it| Some((it, program.with_faster_tool()?)))
        else {
            return Ok(None);
        };
        log::info!("trying {:?}", faster.submission.tool());
        let cases = chain!([&timeout.trial.case], self.plan.cases)
            .unique_by(|it| &it.input)
            .cloned()
            .collect_vec();
        let judgement =
            Plan { cases: &cases, ..self.plan }.judge(&faster, Duration::ZERO, on_event)?;
        Ok(judgement.failure().is_none().then_some((faster, judgement)))
    }

    /// Step 3.
    fn inspect(
        &self,
        program: &Program,
        failure: &Failure,
        earlier: Option<&Outcome>,
    ) -> Inspection {
        let due = Instant::now() + budget::to_inspect();
        let mut inspection = Inspection::default();
        // Sanitizers take seconds, so they are skipped if they found nothing in this very failure before.
        let found_nothing_last_time = earlier.is_some_and(|earlier| {
            let is_same =
                earlier.judgement.failure().is_some_and(|it| it.has_same_wrong_answer(failure));
            is_same && earlier.inspection.crash.line.is_none()
        });
        let (problem, trial) = (self.plan.problem, &failure.trial);
        log::info!("inspecting a {:?}, whose diagnosis is {:?}", trial.verdict, failure.diagnosis);
        let is_explained = matches!(failure.diagnosis, Diagnosis::Mistake(_));
        match (trial.verdict, failure.diagnosis) {
            (_, Diagnosis::Unrepeatable) => {}
            (_, Diagnosis::IgnoresInput) => {
                inspection.redirections = causes::redirections(program, trial, due);
            }
            (Verdict::TimeLimit, _) => {
                inspection.slowness = Some(slowness::find(problem, program, failure, due));
            }
            (Verdict::WrongAnswer, _) => {
                inspection.wrong_step = wrong_step::find(problem, program, &trial.case, due)
            }
            _ => {}
        }
        if matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
            && failure.diagnosis == Diagnosis::Unknown
        {
            inspection.lint = causes::lint(program, trial, due);
        }
        if !found_nothing_last_time && inspection.redirections.is_empty() {
            inspection.crash = submission::inspect(problem, program, failure, due);
        }
        if failure.fails_example && !is_explained && !self.other_problems.is_empty() {
            inspection.also_solves =
                other_problems::solved_by(program, failure, &self.other_problems, due);
        }
        inspection
    }
}

/// Step 4.
fn check_toolchain(submission: &Submission, judgement: &Judgement) -> Result<(), Error> {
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
