//! Judges one solution from start to end: build, hunt, shrink, run again, diagnose.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

use crate::problem::{Case, Problem, Theory};
use crate::runner::{Runner, Tally};
use crate::solution::{Built, Interrupted, Submission, Trial, Verdict};
use crate::{diagnose, process, shrink};

/// What is the same for every solution of one command.
pub struct Session<'a> {
    pub problem: &'a dyn Problem,
    pub cases: &'a [Case],
    /// The suite to shrink and diagnose with, unless only `cases` may be run.
    pub suite: Option<&'a [Case]>,
    pub stress: Option<Duration>,
    pub seed: u64,
    pub time_limit: Option<Duration>,
}

pub struct Judgement {
    pub name: String,
    pub verdict: Verdict,
    /// How many cases passed before any failed.
    pub passed: usize,
    /// The most that those and the first failure took.
    pub time: Duration,
    pub memory_kib: Option<u64>,
    /// The time that each input was allowed.
    pub time_limit: Duration,
    /// Whether the failure was first seen on the statement's example.
    pub fails_example: bool,
    /// What the compiler said, or the end of what the solution printed besides its answer.
    pub message: String,
    pub failure: Option<Trial>,
    pub is_repeatable: bool,
    pub mistake: Option<Theory>,
}

impl Session<'_> {
    pub fn judge(&self, submission: &Submission) -> Result<Judgement> {
        let scratch = tempfile::Builder::new()
            .prefix("puzzle-judge-")
            .tempdir()
            .context("cannot make a scratch folder")?;
        let style =
            ProgressStyle::with_template("{spinner} {prefix}: {msg}, {pos} runs, {elapsed}")?;
        let progress =
            ProgressBar::new_spinner().with_style(style).with_prefix(submission.name.clone());
        progress.enable_steady_tick(Duration::from_millis(120));
        let judgement = self.judge_in(submission, scratch.path(), &progress);
        progress.finish_and_clear();
        process::end_strays();
        judgement
    }

    fn judge_in(
        &self,
        submission: &Submission,
        scratch: &std::path::Path,
        progress: &ProgressBar,
    ) -> Result<Judgement> {
        let mut judgement = Judgement {
            name: submission.name.clone(),
            verdict: Verdict::Accepted,
            passed: 0,
            time: Duration::ZERO,
            memory_kib: None,
            time_limit: Duration::ZERO,
            fails_example: false,
            message: String::new(),
            failure: None,
            is_repeatable: true,
            mistake: None,
        };
        progress.set_message("building");
        let mut solution = match submission.build(self.problem.limits(), scratch)? {
            Built::Ready(solution) => solution,
            Built::Refused(message) => {
                let message = submission.with_own_name(&message);
                return Ok(Judgement { verdict: Verdict::CompileError, message, ..judgement });
            }
        };
        solution.allowance.time = self.time_limit.unwrap_or(solution.allowance.time);
        let runner = Runner::new(&solution, progress, scratch)?;

        let failure = self.hunt(&runner)?;
        let Tally { passed, time, memory_kib, .. } = *runner.tally();
        let time_limit = solution.allowance.time;
        judgement = Judgement { passed, time, memory_kib, time_limit, ..judgement };
        if let Some(mut failure) = failure {
            judgement.verdict = failure.verdict;
            judgement.fails_example = self.suite.and_then(<[Case]>::first) == Some(&failure.case);
            judgement.time = judgement.time.max(failure.time);
            judgement.memory_kib = judgement.memory_kib.max(failure.memory_kib);
            // After Ctrl-C there is still the best so far to report.
            self.examine(&runner, &mut failure, &mut judgement)
                .or_else(|error| error.downcast::<Interrupted>().map(drop))?;
            judgement.message = submission.with_own_name(&failure.message);
            judgement.failure = Some(failure);
        }
        Ok(judgement)
    }

    fn hunt(&self, runner: &Runner<'_>) -> Result<Option<Trial>> {
        runner.progress.set_message(format!("trying {} inputs", self.cases.len()));
        let failure = runner.first_failure(self.cases.iter(), |&case| case.clone())?;
        let (None, Some(stress)) = (&failure, self.stress) else { return Ok(failure) };
        runner
            .progress
            .set_message(format!("trying fresh inputs for {stress:?}, seed {}", self.seed));
        let deadline = Instant::now() + stress;
        let indexes = (0..).take_while(|_| Instant::now() < deadline);
        runner.first_failure(indexes, |&index| self.problem.fresh(self.seed, index))
    }

    fn examine(
        &self,
        runner: &Runner<'_>,
        failure: &mut Trial,
        judgement: &mut Judgement,
    ) -> Result<()> {
        if let Some(suite) = self.suite {
            runner.progress.set_message(format!("{}, shrinking the input", failure.verdict.code()));
            shrink::shrink(self.problem, runner, suite, self.seed, failure)?;
        }
        let is_quick = failure.time < Duration::from_millis(500);
        for _ in 0..if is_quick { 5 } else { 1 } {
            let again = runner.run(&failure.case)?;
            let is_alike =
                failure.verdict != Verdict::WrongAnswer || again.actual == failure.actual;
            judgement.is_repeatable &= again.verdict == failure.verdict && is_alike;
        }
        if let Some(suite) = self
            .suite
            .filter(|_| failure.verdict == Verdict::WrongAnswer && judgement.is_repeatable)
        {
            runner.progress.set_message("looking for the mistake");
            judgement.mistake = diagnose::diagnose(self.problem, runner, suite, failure)?;
        }
        Ok(())
    }
}
