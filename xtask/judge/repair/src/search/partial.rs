//! Finds partial fixes: edits that make more failing tests pass than they break.
//!
//! If a file has two bugs, no single edit repairs it, but the fix for either one is a partial fix.
//! It may well break some tests, on which the two bugs cancel out.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use anyhow::Result;
use engine::Trial;
use engine::problem::Case;
use itertools::{Itertools, chain};
use source::Source;

use super::context::Context;
use super::mutant_runner::{BuildCost, MutantRun, Version};
use super::test_order::Test;
use super::tester::{Tester, TimeLimit};
use super::tuning;
use crate::Edit;

/// A mutant that passed the counterexample, and was then killed by a test that may show another bug.
pub struct Promising {
    pub edit: Edit,
    /// How many tests it passed before that.
    pub tests_passed: usize,
}

pub struct PartialFix {
    pub edit: Edit,
    /// The smallest case that fails both with and without the edit.
    pub counterexample: Case,
    /// How many more tests pass with the edit than without it.
    pub gain: usize,
    /// How many tests pass only without it.
    broken: usize,
}

impl PartialFix {
    /// Whether it breaks so few tests that it is worth a long search for a second edit.
    pub fn is_clean(&self) -> bool {
        self.gain > self.broken
    }
}

/// Runs the best of the `promising` mutants of `source` on some of `tests`, and returns those
/// that are partial fixes, the best first.
pub fn find(
    context: Context<'_>,
    source: &Source,
    promising: &[Promising],
    tests: &[Test],
    time_limit: &TimeLimit,
    deadline: Instant,
) -> Result<Vec<PartialFix>> {
    // The smallest tests are likeliest to show one bug without the other.
    let smallest = tests.iter().sorted_by_key(|test| test.case.size);
    let tests = smallest
        .interleave(tests)
        .unique_by(|test| &test.case)
        .take(tuning::TESTS_COMPARED)
        .collect_vec();
    let (mut fixes, mut original_passes) = (Vec::new(), Vec::new());
    for edits in batches(context, source, promising) {
        let mut tester = context.build(source, &edits)?;
        let limit = time_limit.get(&mut tester)?;
        let mut comparison = Comparison { context, tester, limit, deadline };
        if original_passes.is_empty() {
            let results = tests.iter().map(|test| comparison.passes(Version::Original, test));
            original_passes = results.try_collect()?;
        }
        for (index, edit) in edits.into_iter().enumerate() {
            let tests = tests.iter().copied().zip(original_passes.iter().copied());
            fixes.extend(comparison.as_partial_fix(Version::Mutant(index), edit, tests)?);
        }
    }
    fixes.sort_by_key(|fix| (!fix.is_clean(), Reverse(fix.gain)));
    Ok(fixes)
}

/// Some edits, such as a deep copy for a shallow one, nearly always fix a real bug, even if another
/// bug hides the gain. This returns those of `edits` with which `source` still gives a wrong answer in
/// its `failure`, and does not crash.
pub fn hunches(
    context: Context<'_>,
    source: &Source,
    edits: &[Edit],
    failure: &Trial,
) -> Result<Vec<PartialFix>> {
    let mut hunches = Vec::new();
    for edit in edits {
        let mut batch = context.runner.build_batch(source, &[edit])?;
        let run = batch.run(Version::Mutant(0), &failure.case.input, tuning::LIMIT_IF_UNTIMED)?;
        if let MutantRun::Answered { output, .. } = run
            && !context.problem.accepts(&failure.case, &output).unwrap_or(true)
        {
            hunches.push(PartialFix {
                edit: edit.clone(),
                counterexample: failure.case.clone(),
                gain: 0,
                broken: 0,
            });
        }
    }
    Ok(hunches)
}

/// The edits that are worth comparing, in groups that can be built together.
fn batches<'e>(
    context: Context<'_>,
    source: &Source,
    promising: &'e [Promising],
) -> Vec<Vec<&'e Edit>> {
    let score = |it: &Promising| {
        // Each test is first among others because it has killed a mutant, so to pass it is partly luck.
        (1.0 + it.tests_passed.min(tuning::TESTS_TO_SURVIVE) as f64).sqrt() * it.edit.weight
    };
    let best = promising.iter().sorted_by(|a, b| score(b).total_cmp(&score(a)));
    let (alone, shared): (Vec<_>, Vec<_>) = best
        .take(tuning::MUTANTS_COMPARED)
        .map(|it| &it.edit)
        .partition(|edit| context.runner.cost(source, edit) == BuildCost::Alone);
    let alone = alone.into_iter().take(tuning::COMPARED_ALONE).map(|edit| vec![edit]);
    chain!([shared], alone).filter(|edits| !edits.is_empty()).collect()
}

/// Compares the mutants of one batch with the original.
struct Comparison<'a> {
    context: Context<'a>,
    tester: Tester<'a>,
    limit: Duration,
    deadline: Instant,
}

impl Comparison<'_> {
    fn is_overdue(&self) -> bool {
        self.context.runner.now() >= self.deadline
    }

    /// After the deadline nothing is run, and the answer is no.
    fn passes(&mut self, version: Version, test: &Test) -> Result<bool> {
        Ok(!self.is_overdue()
            && self.tester.test(version, &test.case, test.limit(self.limit))?.has_passed())
    }

    /// Each of `tests` comes with whether the original passes it.
    fn as_partial_fix<'t>(
        &mut self,
        mutant: Version,
        edit: &Edit,
        tests: impl Iterator<Item = (&'t Test, bool)>,
    ) -> Result<Option<PartialFix>> {
        // The counterexample is not among the tests, and is known to be fixed.
        let (mut still_failing, mut fixed, mut broken) = (Vec::new(), 1, 0);
        for (test, passed_before) in tests {
            if self.is_overdue() {
                break;
            }
            match (passed_before, self.passes(mutant, test)?) {
                (true, true) => {}
                (false, true) => fixed += 1,
                (false, false) => still_failing.push(&test.case),
                (true, false) if broken == tuning::MOST_BROKEN => return Ok(None),
                (true, false) => broken += 1,
            }
        }
        let smallest = still_failing.into_iter().min_by_key(|case| case.size);
        Ok(smallest.filter(|_| fixed > broken).map(|case| PartialFix {
            edit: edit.clone(),
            counterexample: case.clone(),
            gain: fixed - broken,
            broken,
        }))
    }
}
