//! Names the misreading of the rules that explains a solution's wrong answers, if one does.
//!
//! One wrong number fits many mistakes by chance. So each model that fits any wrong answer is put
//! to the test: the solution is run on cases where that model goes wrong, and the model is run on
//! the cases where the solution did. It is named only if the two agree on nearly all of those, and
//! on more than any other mistake does.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;

use crate::difference::same;
use crate::hunt::Runner;
use crate::problem::{Case, Model, Problem};
use crate::solution::{Trial, Verdict};

/// How many of the solution's wrong answers are used, and how many cases are sought for a model.
const WRONG_ANSWERS: usize = 10;
const PROBES: usize = 8;

/// How many mistakes have cases sought for them.
const MOST_SUSPECTS: usize = 8;

/// A model must predict this many wrong answers, and this share of all that either gives. Some
/// slack is needed, since what a program does after its first mistake depends on its details.
const LEAST_MATCHES: usize = 3;
const LEAST_SHARE: f64 = 0.8;

pub fn diagnose(
    problem: &dyn Problem,
    runner: &Runner<'_>,
    suite: &[Case],
    failure: &Trial,
) -> Result<Option<Model>> {
    let wrong = runner.tally().wrong.clone();
    let smallest = wrong
        .into_iter()
        .sorted_by_key(|trial| trial.case.size)
        .unique_by(|trial| trial.case.input.clone());
    let mut evidence = smallest.take(WRONG_ANSWERS).collect_vec();

    let predicts = |model, trial: &Trial| {
        problem.predict(model, &trial.case.input).is_some_and(|it| same(&it, &trial.actual))
    };
    let fits = problem
        .models()
        .into_iter()
        .map(|model| (evidence.iter().take(4).filter(|it| predicts(model, it)).count(), model));
    let best_first =
        fits.filter(|&(fits, _)| fits > 0).sorted_by_key(|&(fits, _)| std::cmp::Reverse(fits));
    let suspects = best_first.map(|(_, model)| model).collect_vec();

    let mut put_to_test = |tells: &dyn Fn(&Case) -> bool| -> Result<Vec<(f64, Model)>> {
        for case in probes(problem, suite, failure, tells) {
            if evidence.iter().all(|trial| trial.case != case) {
                // A crash says nothing of which answer was meant.
                let has_answer = |trial: &Trial| {
                    matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer)
                };
                evidence.extend(Some(runner.run(&case)?).filter(has_answer));
            }
        }
        let scored =
            suspects.iter().filter_map(|&model| Some((score(problem, model, &evidence)?, model)));
        Ok(scored
            .sorted_by(|a, b| b.0.total_cmp(&a.0))
            .unique_by(|(_, model)| model.name)
            .collect())
    };
    let answer = |model, case: &Case| problem.predict(model, &case.input);
    let mut ranked = Vec::new();
    for &model in suspects.iter().unique_by(|model| model.name).take(MOST_SUSPECTS) {
        ranked =
            put_to_test(&|case| answer(model, case).is_some_and(|it| !same(&it, &case.expected)))?;
    }
    // Those that are left have agreed nearly everywhere so far, so look for where they do not.
    for [(_, a), (_, b)] in ranked.clone().into_iter().take(4).array_combinations() {
        ranked =
            put_to_test(&|case| answer(a, case).zip(answer(b, case)).is_some_and(|(a, b)| a != b))?;
    }
    Ok(match ranked[..] {
        [(best, _), (second, _), ..] if best == second => None,
        _ => ranked.first().map(|&(_, model)| model),
    })
}

/// Cases that `tell` something: random ones, those of the suite, and some like the `failure`.
fn probes(
    problem: &dyn Problem,
    suite: &[Case],
    failure: &Trial,
    tells: &dyn Fn(&Case) -> bool,
) -> Vec<Case> {
    let deadline = Instant::now() + Duration::from_secs(1);
    let nearby = problem.smaller(&failure.case, 0).map(|(_, case)| case).take(20);
    let random = (0..3000).map(|index| problem.small(0, index));
    let pool = random.interleave(suite.iter().cloned().chain(nearby));
    pool.take_while(|_| Instant::now() < deadline)
        .filter(|case| tells(case))
        .unique()
        .take(PROBES)
        .collect()
}

/// The share of the cases that either gets wrong on which `model` and the solution agree, if that
/// is enough to name it.
fn score(problem: &dyn Problem, model: Model, evidence: &[Trial]) -> Option<f64> {
    let agreements = evidence.iter().filter_map(|trial| {
        let predicted = problem.predict(model, &trial.case.input)?;
        let tells =
            trial.verdict == Verdict::WrongAnswer || !same(&predicted, &trial.case.expected);
        tells.then(|| same(&predicted, &trial.actual))
    });
    let (matches, all) =
        agreements.fold((0, 0), |(matches, all), agrees| (matches + usize::from(agrees), all + 1));
    let share = matches as f64 / f64::from(all);
    (matches >= LEAST_MATCHES && share >= LEAST_SHARE).then_some(share)
}
