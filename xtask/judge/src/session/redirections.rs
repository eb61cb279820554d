//! Finds the lines because of which a solution ignores its input, such as a `freopen` that was left in.

use std::time::Instant;

use crate::engine::Trial;
use crate::engine::repair::MutantRunner;
use crate::submission::{Mutants, Program};

/// The lines of `program` that redirect a stream, with their texts. They are blamed only if, without
/// them, it prints something else than it did in its `failure`.
pub fn to_blame(program: &Program, failure: &Trial, cutoff: Instant) -> Vec<(usize, String)> {
    let blamed = || {
        let mutants = Mutants::new(program).filter(|_| Instant::now() < cutoff)?;
        let (lines, without) = mutants.source().without_redirections();
        (!lines.is_empty()).then_some(())?;
        let solution = mutants.build_solution(&without).ok()??;
        let run = solution.run(&failure.case.input, 0, Some(cutoff)).ok()?;
        let has_changed = run.failure.is_none() && run.output != failure.actual;
        has_changed.then(|| mutants.source().with_texts(lines))
    };
    blamed().unwrap_or_default()
}
