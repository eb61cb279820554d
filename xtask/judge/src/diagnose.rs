//! Names the misreading of the rules that explains a solution's wrong answers, if one does.
//!
//! One wrong number fits many mistakes by chance. So each theory that fits any wrong answer is put
//! to the test: the solution is run on cases where that theory goes wrong, and the theory is run on
//! the cases where the solution did. It is named only if the two agree on nearly all of those, and
//! on more than any other mistake does.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;

use crate::difference::same;
use crate::problem::{Case, Problem, Theory};
use crate::runner::Runner;
use crate::solution::{Trial, Verdict};

/// How many of the solution's wrong answers are used.
const WRONG_ANSWERS: usize = 10;

/// How many cases are sought to test a theory, and how many theories are tested so.
const PROBES: usize = 8;
const MOST_TESTED: usize = 10;

/// How long random cases are searched for each of those tests.
const PATIENCE: Duration = Duration::from_millis(700);

/// A theory must predict this many wrong answers, and this share of all that either gives. Some
/// slack is needed, since what a program does after its first mistake depends on its details.
const LEAST_MATCHES: usize = 3;
const LEAST_SHARE: f64 = 0.8;

pub fn diagnose(
    problem: &dyn Problem,
    runner: &Runner<'_>,
    suite: &[Case],
    failure: &Trial,
) -> Result<Option<Theory>> {
    let wrong = runner.tally().wrong.clone();
    let smallest = wrong
        .into_iter()
        .sorted_by_key(|trial| trial.case.size)
        .unique_by(|trial| trial.case.input.clone());
    let evidence = smallest.take(WRONG_ANSWERS).collect();
    let mut inquiry = Inquiry { problem, runner, suite, failure, evidence };
    let answer = |theory, case: &Case| problem.predict(theory, &case.input);

    let fits = problem.theories().into_iter().map(|theory| (inquiry.agreement(theory).0, theory));
    let best_first =
        fits.filter(|&(matches, _)| matches > 0).sorted_by_key(|&(matches, _)| Reverse(matches));
    let mut tested: Vec<Theory> = Vec::new();
    for (_, theory) in best_first.collect_vec() {
        // Another form of a mistake is only worth a turn if it does better than those tested.
        let (matches, share) = inquiry.agreement(theory);
        let is_outdone =
            |&other: &Theory| other.name == theory.name && inquiry.agreement(other).1 >= share;
        let is_refuted = matches < LEAST_MATCHES && share < 0.5;
        if tested.len() < MOST_TESTED && !is_refuted && !tested.iter().any(is_outdone) {
            inquiry
                .probe(|case| answer(theory, case).is_some_and(|it| !same(&it, &case.expected)))?;
            tested.push(theory);
        }
    }
    // Those that are left have agreed nearly everywhere so far, so look for where they do not.
    for [(_, a), (_, b)] in inquiry.ranked(&tested).into_iter().take(4).array_combinations() {
        inquiry.probe(|case| answer(a, case).zip(answer(b, case)).is_some_and(|(a, b)| a != b))?;
    }
    Ok(match inquiry.ranked(&tested)[..] {
        [(best, _), (second, _), ..] if best == second => None,
        [(_, theory), ..] => Some(theory),
        [] => None,
    })
}

struct Inquiry<'a> {
    problem: &'a dyn Problem,
    runner: &'a Runner<'a>,
    suite: &'a [Case],
    failure: &'a Trial,
    /// Trials that ended with an answer, right or wrong. A crash says nothing of what was meant.
    evidence: Vec<Trial>,
}

impl Inquiry<'_> {
    /// Runs the solution on a few cases that `tell` something: random ones, those of the suite,
    /// and some like the failure.
    fn probe(&mut self, tells: impl Fn(&Case) -> bool) -> Result<()> {
        let Self { problem, runner, suite, failure, .. } = *self;
        let started = Instant::now();
        let nearby = problem.smaller(&failure.case, 0).map(|(_, case)| case).take(20);
        let random = (0..3000).map(|index| problem.small(0, index));
        // The suite is the likeliest to have some, so it gets longer.
        let known =
            suite.iter().cloned().chain(nearby).take_while(|_| started.elapsed() < 4 * PATIENCE);
        let pool = random.take_while(|_| started.elapsed() < PATIENCE).interleave(known);
        for case in pool.filter(tells).unique().take(PROBES).collect_vec() {
            if self.evidence.iter().all(|trial| trial.case != case) {
                let has_answer = |trial: &Trial| {
                    matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer)
                };
                self.evidence.extend(Some(runner.run(&case)?).filter(has_answer));
            }
        }
        Ok(())
    }

    /// On how many of the cases that either gets wrong `theory` and the solution agree, and what
    /// share of those cases that is.
    fn agreement(&self, theory: Theory) -> (usize, f64) {
        let agreements = self.evidence.iter().filter_map(|trial| {
            let predicted = self.problem.predict(theory, &trial.case.input)?;
            let tells =
                trial.verdict == Verdict::WrongAnswer || !same(&predicted, &trial.case.expected);
            tells.then(|| same(&predicted, &trial.actual))
        });
        let (matches, all) = agreements
            .fold((0, 0), |(matches, all), agrees| (matches + usize::from(agrees), all + 1));
        (matches, matches as f64 / f64::from(all.max(1)))
    }

    /// The best form of each mistake that agrees well enough to be named, the best first.
    fn ranked(&self, theories: &[Theory]) -> Vec<(f64, Theory)> {
        let fit = theories.iter().filter_map(|&theory| {
            let (matches, share) = self.agreement(theory);
            (matches >= LEAST_MATCHES && share >= LEAST_SHARE).then_some((share, theory))
        });
        fit.sorted_by(|a, b| b.0.total_cmp(&a.0)).unique_by(|(_, theory)| theory.name).collect()
    }
}
