//! `cargo xtask mutants`: tests a problem's suite on the mutants of right solutions.

mod audit;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use engine::problem::{Case, Problem, Scale};
use itertools::Itertools;
use languages::submission::{Loader, Program};
use repair::Mutants;
use repair::search::{self, BuildCost, MutantRunner};
use source::Diff;

use crate::say;
use audit::{Audit, Fate};

/// The share of the mutants that any input kills, which the suite must kill.
const REQUIRED_SHARE: f64 = 0.999;

#[derive(clap::Args)]
pub struct Args {
    /// The problem's number
    problem: String,
    /// Right solutions to it
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Run only this many of the likeliest mutants of each file
    #[arg(long, value_name = "N")]
    most: Option<usize>,
    /// Hunt a mutant that passes the suite with this many random inputs, and with every tiny one
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    inputs: u64,
    /// The seed of those inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Also count the kills of another suite, such as one that `puzzle-judge gen --suite` wrote earlier
    #[arg(long, value_name = "DIR")]
    baseline: Option<PathBuf>,
}

/// What to run mutants on.
struct Cases {
    suite: Vec<Case>,
    /// To hunt those that pass the suite with.
    others: Vec<Case>,
    /// Another suite to compare with. It may be empty.
    baseline: Vec<Case>,
}

#[derive(Default)]
struct Counts {
    killed: usize,
    escaped: usize,
    survived: usize,
    not_counted: usize,
    killed_by_baseline: usize,
}

/// Whether the suite kills enough.
pub fn run(args: &Args) -> Result<bool> {
    let built_in = puzzle_judge::find_problem(&args.problem)?;
    let problem: &dyn Problem = built_in;
    let random = problem.random_cases(Scale::Mixed, args.seed, args.inputs);
    let baseline = args.baseline.as_ref().map(|folder| puzzle_judge::read_cases(problem, folder));
    let cases = Cases {
        suite: problem.suite(),
        others: random.interleave(built_in.tiny_cases()).unique().collect(),
        baseline: baseline.transpose()?.unwrap_or_default(),
    };
    say(format!("{} inputs in the suite, {} to hunt with", cases.suite.len(), cases.others.len()))?;

    let mut all = Counts::default();
    for file in &args.files {
        let fates = fates(problem, file, &cases, args.most);
        let mut own = Counts::default();
        for (fate, diff) in fates.with_context(|| file.display().to_string())? {
            own.add(&fate);
            all.add(&fate);
            if let (Fate::Escaped { killer, .. }, Some(diff)) = (&fate, &diff) {
                show_escape(diff, killer)?;
            }
        }
        say(format!("{}: {}", file.display(), own.summary(args)))?;
    }
    say(format!("In all: {}", all.summary(args)))?;
    Ok(all.killed as f64 >= REQUIRED_SHARE * (all.killed + all.escaped) as f64)
}

/// The fate of each mutant of `file`, with its change if it escaped. Given a number of `most`
/// mutants, only so many of the likeliest are run, and none that needs a build of its own.
fn fates(
    problem: &dyn Problem,
    file: &Path,
    cases: &Cases,
    most: Option<usize>,
) -> Result<Vec<(Fate, Option<Diff>)>> {
    process::prepare()?;
    let bytes = puzzle_judge::read_source(file)?;
    let program = Program::build(&Loader::new(problem.statement()).file(file, bytes)?)?;
    let mut mutants = Mutants::new(&program).context("the file is too long")?;
    mutants.optimise();
    mutants.start_server(&cases.suite[0].input)?;

    let source = mutants.source();
    let mut edits = repair::edits(source, &[]);
    if let Some(most) = most {
        edits.retain(|edit| mutants.cost(source, edit) != BuildCost::Alone);
        edits.truncate(most);
    }
    let context =
        search::Context { problem, runner: &mutants, cases: &cases.suite, on_event: &|_| {} };
    let audit = Audit { context, others: &cases.others, baseline: &cases.baseline };
    let with_diff = |(edit, fate): (repair::Edit, Fate)| {
        let has_escaped = matches!(fate, Fate::Escaped { .. });
        (fate, has_escaped.then(|| source.diff(&edit.mutant(source), "")))
    };
    Ok(audit.run(source, edits)?.into_iter().map(with_diff).collect())
}

impl Counts {
    fn add(&mut self, fate: &Fate) {
        *match fate {
            Fate::Killed { .. } => &mut self.killed,
            Fate::Escaped { .. } => &mut self.escaped,
            Fate::Survived => &mut self.survived,
            Fate::NotCounted => &mut self.not_counted,
        } += 1;
        if let Fate::Killed { is_killed_by_baseline }
        | Fate::Escaped { is_killed_by_baseline, .. } = fate
        {
            self.killed_by_baseline += usize::from(*is_killed_by_baseline);
        }
    }

    fn summary(&self, args: &Args) -> String {
        let Self { killed, escaped, survived, not_counted, killed_by_baseline } = self;
        let baseline =
            args.baseline.as_ref().map(|_| format!(", and the baseline {killed_by_baseline}"));
        format!(
            "of {} mutants that an input kills, the suite kills {killed}{}; \
             {survived} pass every input, and {not_counted} are slow or do not compile",
            killed + escaped,
            baseline.unwrap_or_default(),
        )
    }
}

fn show_escape(diff: &Diff, killer: &Case) -> Result<()> {
    say("\nThis mutant passes the suite:")?;
    for line in &diff.lines {
        say(format!("{:5} {} {}", line.number, if line.is_added { '+' } else { '-' }, line.text))?;
    }
    say(format!("It fails on:\n{}", killer.input))
}
