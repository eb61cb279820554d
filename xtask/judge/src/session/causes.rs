//! Tests whether code that looks suspicious has any part in a failure.
//!
//! Many programs have such code and come to no harm. So it is blamed only if, once it has been changed,
//! the program does something else on its counterexample.

use std::time::Instant;

use engine::Trial;
use languages::submission::Program;
use repair::search::MutantRunner;
use repair::{Lint, Mutants};
use source::Source;

use crate::inspection::Line;

/// Each of these takes a build, so no more are tested.
const MOST_LINTS: usize = 3;

/// The lines because of which `program` ignores its input, such as a `freopen` that was left in.
pub fn redirections(program: &Program, failure: &Trial, cutoff: Instant) -> Vec<Line> {
    let Some(mutants) = Mutants::new(program) else { return Vec::new() };
    let (lines, without) = mutants.source().without_redirections();
    match !lines.is_empty() && changes_result(&mutants, &without, failure, cutoff) {
        true => mutants.source().with_texts(lines),
        false => Vec::new(),
    }
}

/// The first lint that could explain the `failure`, with its line.
pub fn lint(program: &Program, failure: &Trial, cutoff: Instant) -> Option<(Lint, Line)> {
    let mutants = Mutants::new(program)?;
    let source = mutants.source();
    let mut lints = repair::lints(source).into_iter().take(MOST_LINTS);
    let (lint, fix) =
        lints.find(|(_, fix)| changes_result(&mutants, &fix.mutant(source), failure, cutoff))?;
    Some((lint, source.with_texts(vec![fix.line]).pop()?))
}

fn changes_result(mutants: &Mutants, changed: &Source, failure: &Trial, cutoff: Instant) -> bool {
    let run =
        || mutants.build_solution(changed).ok()??.run(&failure.case.input, 0, Some(cutoff)).ok();
    Instant::now() < cutoff
        && run().is_some_and(|run| {
            run.failure.is_none() && (run.output != failure.actual || failure.exit.is_some())
        })
}
