//! Tests a suite on the mutants of a right solution, for `cargo xtask mutants`.

use std::path::Path;

use anyhow::{Context as _, Result};

pub use crate::engine::repair::Fate;
use crate::engine::repair::{Audit, BuildCost, Context, MutantRunner};
use crate::problem::{Case, Problem};
use crate::process::{self, OrphanGuard};
use crate::source::Diff;
use crate::submission::{Loader, Mutants, Program};

/// What to run mutants on.
pub struct Cases {
    pub suite: Vec<Case>,
    /// To hunt those that pass the suite with.
    pub others: Vec<Case>,
    /// Another suite to compare with. It may be empty.
    pub baseline: Vec<Case>,
}

/// The fate of each mutant of `file`, with its change if it escaped. Given a number of `most`
/// mutants, only so many of the likeliest are run, and none that needs a build of its own.
pub fn run(
    problem: &dyn Problem,
    file: &Path,
    cases: &Cases,
    most: Option<usize>,
) -> Result<Vec<(Fate, Option<Diff>)>> {
    process::prepare()?;
    let _guard = OrphanGuard;
    let bytes = crate::cli::read_source(file)?;
    let program = Program::build(&Loader::new(problem.statement()).file(file, bytes)?)?;
    let mut mutants = Mutants::new(&program).context("the file is too long")?;
    mutants.optimise();
    mutants.start_server(&cases.suite[0].input)?;
    let source = mutants.source();
    let mut edits = source.edits(&[]);
    if let Some(most) = most {
        edits.retain(|edit| mutants.cost(source, edit) != BuildCost::Alone);
        edits.truncate(most);
    }
    let context = Context { problem, runner: &mutants, cases: &cases.suite, on_event: &|_| {} };
    let audit = Audit { context, others: &cases.others, baseline: &cases.baseline };
    let with_diff = |(edit, fate)| {
        let has_escaped = matches!(fate, Fate::Escaped { .. });
        (fate, has_escaped.then(|| source.diff(&source.with(&edit), "")))
    };
    Ok(audit.run(source, edits)?.into_iter().map(with_diff).collect())
}
