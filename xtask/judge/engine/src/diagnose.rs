//! Names the misreading of the rules that explains a solution's wrong answers, if one does.
//!
//! One wrong number fits many mistakes by chance. So each hypothesis that fits any wrong answer is
//! tested: the solution is run on cases where the hypothesis goes wrong, and the hypothesis on
//! cases where the solution did. It is named only if the two agree on nearly all of those, and on
//! more than any other mistake does.
//!
//! A solution that hardly works agrees with many hypotheses too: one whose clusters never fall is
//! wrong wherever a misreading keeps a cluster up. So last, the two must also agree on *controls*,
//! where the hypothesis does more than a program that plays no rule at all.
//!
//! Many programs treat a board of one cell as a special case. What they answer there may support a
//! hypothesis, but never counts against it.

use std::cmp::Reverse;
use std::time::Duration;

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::problem::{Case, Hypothesis, Mistakes, Scale, is_same_answer};
use crate::runner::Runner;
use crate::solution::{OutOfTime, Verdict};
use crate::trial::Trial;

/// How many of the solution's wrong answers are used.
const WRONG_ANSWERS: usize = 10;

/// How many hypotheses are tested.
const MOST_TESTED: usize = 10;

/// How many of the best hypotheses are then tested against each other.
const FINALISTS: usize = 4;

/// How many cases are sought for each test.
const CASES_PER_TEST: usize = 8;

/// They are sought among the suite, this many reductions of the failure, and this many random cases.
const NEARBY_CASES: usize = 20;
const RANDOM_CASES: u64 = 3000;

/// For how long random cases are searched for each test.
const RANDOM_SEARCH_TIME: Duration = Duration::from_millis(700);

/// The suite and the reductions are likelier to have useful cases, so they are searched for longer.
const SEARCH_TIME: Duration = Duration::from_millis(2800);

/// A hypothesis must predict this many wrong answers.
const LEAST_MATCHES: usize = 3;

/// It must also predict this share of the answers that either it or the solution gets wrong. Some
/// slack is needed, since what a program does after its first mistake depends on its details.
const LEAST_SHARE: f64 = 0.8;

/// It must predict this share of the answers to the controls.
const LEAST_SHARE_OF_CONTROLS: f64 = 2.0 / 3.0;

/// The id of the mistake.
pub fn diagnose(
    runner: Runner<'_>,
    mistakes: &dyn Mistakes,
    suite: &[Case],
    failure: &Trial,
) -> Result<Option<&'static str>> {
    let wrong = runner.history().wrong_answers.clone().into_iter().sorted_by_key(|it| it.case.size);
    let (special, usual): (Vec<_>, Vec<_>) =
        wrong.unique_by(|it| it.case.clone()).partition(|it| is_special(&it.case));
    let trials = special.into_iter().take(LEAST_MATCHES).chain(usual).take(WRONG_ANSWERS).collect();
    let mut evidence = Evidence { runner, mistakes, suite, failure: &failure.case, trials };

    let fits = mistakes.hypotheses().into_iter().map(|it| (evidence.agreement(it).matches, it));
    let fits = fits.filter(|&(matches, _)| matches > 0);
    let mut tested: Vec<Hypothesis> = Vec::new();
    for (_, hypothesis) in fits.sorted_by_key(|&(matches, _)| Reverse(matches)) {
        let Agreement { matches, share } = evidence.agreement(hypothesis);
        let is_ruled_out = matches < LEAST_MATCHES && share < 0.5;
        // A second form of a mistake is tested only if it fits better than those tested before.
        let fits_as_well = |&other: &Hypothesis| {
            other.id == hypothesis.id && evidence.agreement(other).share >= share
        };
        if tested.len() < MOST_TESTED && !is_ruled_out && !tested.iter().any(fits_as_well) {
            evidence.gather(|case| {
                let predicted = mistakes.predict(hypothesis, case);
                predicted.is_some_and(|it| !is_same_answer(&it, &case.expected))
            })?;
            tested.push(hypothesis);
        }
    }
    // The best few all fit the evidence so far, so run cases on which their predictions differ.
    let finalists = evidence.ranked(&tested).into_iter().take(FINALISTS);
    for [(_, a), (_, b)] in finalists.array_combinations() {
        let predictions = |case: &Case| mistakes.predict(a, case).zip(mistakes.predict(b, case));
        evidence.gather(|case| predictions(case).is_some_and(|(a, b)| a != b))?;
    }
    Ok(match evidence.ranked(&tested)[..] {
        [(best, _), (second, _), ..] if best == second => None,
        [(_, best), ..] => evidence.passes_controls(best, &failure.actual)?.then_some(best.id),
        [] => None,
    })
}

fn is_special(case: &Case) -> bool {
    case.size.items == 1
}

struct Evidence<'a> {
    runner: Runner<'a>,
    mistakes: &'a dyn Mistakes,
    suite: &'a [Case],
    failure: &'a Case,
    /// Runs that ended with an answer, right or wrong. A crash does not show how the rules were read.
    trials: Vec<Trial>,
}

/// How a hypothesis fares on the cases that either it or the solution gets wrong.
struct Agreement {
    /// On how many of them the two give the same answer.
    matches: usize,
    /// That number, as a share of them all.
    share: f64,
}

impl FromIterator<bool> for Agreement {
    fn from_iter<I: IntoIterator<Item = bool>>(agreements: I) -> Self {
        let agreements = Vec::from_iter(agreements);
        let matches = agreements.iter().filter(|&&agrees| agrees).count();
        Self { matches, share: matches as f64 / agreements.len().max(1) as f64 }
    }
}

impl Evidence<'_> {
    /// Runs the solution on a few cases that are `useful`.
    fn gather(&mut self, useful: impl Fn(&Case) -> bool) -> Result<()> {
        let Self { runner, suite, failure, .. } = *self;
        ensure!(runner.time_left() > SEARCH_TIME, OutOfTime);
        let started = runner.now();
        let nearby = runner.problem.smaller_cases(failure).take(NEARBY_CASES);
        let random = runner.problem.random_cases(Scale::Small, 0, RANDOM_CASES);
        let known = runner.until(started + SEARCH_TIME, suite.iter().cloned().chain(nearby));
        let pool = runner.until(started + RANDOM_SEARCH_TIME, random).interleave(known);
        let chosen = pool.filter(|case| !is_special(case) && useful(case)).unique();
        for case in chosen.take(CASES_PER_TEST).collect_vec() {
            if self.trials.iter().all(|trial| trial.case != case) {
                let trial = runner.run_warm(&case)?.map_or_else(|| runner.run_alone(&case), Ok)?;
                let has_answer = matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer);
                self.trials.extend(has_answer.then_some(trial));
            }
        }
        Ok(())
    }

    /// Whether the solution agrees with `hypothesis` where that predicts neither the answer of an idle
    /// program, nor the `wrong_answer` to the counterexample.
    fn passes_controls(&mut self, hypothesis: Hypothesis, wrong_answer: &str) -> Result<bool> {
        let mistakes = self.mistakes;
        let prediction_for_control = |case: &Case| {
            let predicted = mistakes.predict(hypothesis, case).filter(|_| !is_special(case))?;
            let is_trivial = is_same_answer(&predicted, wrong_answer)
                || is_same_answer(&predicted, &mistakes.idle_answer(case));
            (!is_trivial).then_some(predicted)
        };
        self.gather(|case| prediction_for_control(case).is_some())?;
        let agreements = self.trials.iter().filter_map(|trial| {
            Some(is_same_answer(&prediction_for_control(&trial.case)?, &trial.actual))
        });
        let Agreement { matches, share } = agreements.collect();
        Ok(matches >= LEAST_MATCHES && share >= LEAST_SHARE_OF_CONTROLS)
    }

    fn agreement(&self, hypothesis: Hypothesis) -> Agreement {
        let agreements = self.trials.iter().filter_map(|trial| {
            let predicted = self.mistakes.predict(hypothesis, &trial.case)?;
            let are_both_right =
                trial.has_passed() && is_same_answer(&predicted, &trial.case.expected);
            let agrees = is_same_answer(&predicted, &trial.actual);
            (!are_both_right && (agrees || !is_special(&trial.case))).then_some(agrees)
        });
        agreements.collect()
    }

    /// The best form of each mistake that agrees well enough to be named, with its share, the best first.
    fn ranked(&self, hypotheses: &[Hypothesis]) -> Vec<(f64, Hypothesis)> {
        let fit = hypotheses.iter().filter_map(|&hypothesis| {
            let Agreement { matches, share } = self.agreement(hypothesis);
            (matches >= LEAST_MATCHES && share >= LEAST_SHARE).then_some((share, hypothesis))
        });
        fit.sorted_by(|a, b| b.0.total_cmp(&a.0)).unique_by(|(_, it)| it.id).collect()
    }
}
