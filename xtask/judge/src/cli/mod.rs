//! The command line: `gen` and `validate` here, and judging in [`judge`].

mod judge;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use clap::Parser;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use grid::cli::{Refusal, note, print};
use itertools::{Itertools, chain};

use crate::cases;
use crate::problem::{self, Problem};
use crate::solution::Interrupted;

/// What shells report for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

const EXAMPLE: &str = "\
It is no sandbox: a solution can do whatever you can. Judge only code that you trust.

Example:
  puzzle-judge 12100 sol.py";

/// Judges a solution, and hands back a tiny input that shows its fault
#[derive(Parser)]
#[command(name = "puzzle-judge", bin_name = "puzzle-judge", version, after_help = EXAMPLE)]
#[command(
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true,
    disable_help_subcommand = true
)]
#[command(arg_required_else_help = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[arg(required = true, value_parser = problem::find, help = problem_help())]
    problem: Option<&'static dyn Problem>,

    #[command(flatten)]
    judge: judge::Args,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Prints an input that keeps the judge's promises
    #[command(after_help = "Example:\n  puzzle-judge gen 18500 --kind hooks --size 20 --seed 7")]
    Gen(Gen),

    /// Tells whether an input keeps the judge's promises, and if not, which it breaks
    #[command(after_help = "Example:\n  puzzle-judge validate 2933 cave.in")]
    Validate {
        #[arg(value_parser = problem::find, help = problem_help())]
        problem: &'static dyn Problem,
        /// The input, clean or pasted; "-" is standard input
        #[arg(default_value = "-")]
        file: PathBuf,
    },
}

#[derive(clap::Args)]
struct Gen {
    #[arg(value_parser = problem::find, help = problem_help())]
    problem: &'static dyn Problem,

    /// The kind of input [default: the first that --list gives]
    #[arg(long, value_name = "K")]
    kind: Option<String>,

    /// The side of the board
    #[arg(long, value_name = "N", default_value_t = 8)]
    size: usize,

    /// The same seed gives the same input on every machine
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// List the kinds instead
    #[arg(long)]
    list: bool,

    /// Write the whole suite into DIR instead, as .in and .out files
    #[arg(long, value_name = "DIR", conflicts_with_all = ["kind", "size", "seed", "list"])]
    suite: Option<PathBuf>,
}

/// Runs the command, which the user calls `name`, with the arguments that follow that name.
pub fn main(name: &str, arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let cli = Cli::try_parse_from(chain!([name.into()], arguments))
        .unwrap_or_else(|error| with_better_tip(error).exit());
    let passed = match (cli.command, cli.problem) {
        (Some(Command::Gen(args)), _) => generate(&args).map(|()| true),
        (Some(Command::Validate { problem, file }), _) => validate(problem, &file),
        (None, Some(problem)) => judge::run(name, problem, &cli.judge),
        (None, None) => Err(anyhow!("name a problem")),
    };
    match passed.map_err(anyhow::Error::downcast::<Refusal>) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(Ok(refusal)) => refusal.report(),
        Err(Err(error)) if error.is::<Interrupted>() => {
            note("interrupted before the next verdict");
            ExitCode::from(INTERRUPTED)
        }
        Err(Err(error)) => Refusal::new(format!("{error:#}")).report(),
    }
}

fn problem_help() -> String {
    format!("One of {}; a crate's name stands for its first number", problem::numbers())
}

/// To an unknown flag clap says to put `--` before it, which here would make it a program's name.
fn with_better_tip(mut error: clap::Error) -> clap::Error {
    const STEPS: &str =
        "a wrong answer comes with the right steps, and --save DIR writes a page that plays them";
    if error.kind() == ErrorKind::UnknownArgument {
        error.remove(ContextKind::Suggested);
        let flag = error.get(ContextKind::InvalidArg).map(ToString::to_string);
        if matches!(flag.as_deref(), Some("--explain" | "--replay")) {
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![STEPS.into()]));
        }
    }
    error
}

fn generate(Gen { problem, kind, size, seed, list, suite }: &Gen) -> Result<()> {
    let kinds = problem.kinds();
    if let Some(folder) = suite {
        note(format!(
            "{} has the suite's {} cases",
            folder.display(),
            cases::write_suite(*problem, folder)?
        ));
        return Ok(());
    }
    if *list {
        return Ok(print(|out| {
            kinds.iter().try_for_each(|(name, about)| writeln!(out, "{name:14}{about}"))
        })?);
    }
    let (least, most) = problem.sides().into_inner();
    ensure!(
        problem.sides().contains(size),
        "{} allows sides from {least} to {most}, not {size}",
        problem.number()
    );
    let (kind, names) =
        (kind.as_deref().unwrap_or(kinds[0].0), kinds.iter().map(|&(name, _)| name));
    let case = problem.generate(kind, *size, *seed).ok_or_else(|| {
        let advice =
            problem::nearest(kind, names.clone()).map(|it| format!("; did you mean {it}?"));
        let advice = advice.unwrap_or_default();
        anyhow!("there is no kind `{kind}`: the kinds are {}{advice}", names.format(", "))
    })?;
    Ok(print(|out| out.write_all(case.input.as_bytes()))?)
}

fn validate(problem: &dyn Problem, file: &std::path::Path) -> Result<bool> {
    let (checked, number) = (cases::load(problem, file)?, problem.number());
    print(|out| match &checked {
        Ok(_) => writeln!(out, "The input keeps every promise of {number}."),
        Err(broken) => {
            writeln!(out, "The input breaks a promise of {number}:\n  {}", broken.join("\n  "))
        }
    })?;
    Ok(checked.is_ok())
}
