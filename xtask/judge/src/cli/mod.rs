//! The command line: `solve`, `gen` and `validate` here, and judging in [`judge`].

mod args;
mod files;
mod json;
mod judge;
mod progress;
mod sources;
mod suggest;
mod watch;

use std::ffi::OsString;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Parser;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use grid::cli::{Refusal, note, print, whole};
use grid::lang::pick;
use grid::serde::Serialize;
use grid::tr;
use itertools::{Itertools, chain};

use crate::engine::Interrupted;
use crate::languages;
use crate::problem::{Judged, Problem};
use crate::puzzles::{AnyProblem, PROBLEMS};
use crate::with_problem;
use crate::wording::{self, Message};

/// An exit status. Of several solutions' statuses, the largest is the command's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Passed = 0,
    Failed = 1,
    NoVerdict = 2,
    /// What shells report for a program that Ctrl-C ended.
    Interrupted = 130,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

impl From<bool> for Status {
    fn from(has_passed: bool) -> Self {
        if has_passed { Self::Passed } else { Self::Failed }
    }
}

#[derive(Parser)]
#[command(name = "puzzle-judge", bin_name = "puzzle-judge", version)]
#[command(about = pick(
    "Judges a solution, and hands back a tiny input that shows its fault",
    "풀이를 채점하고, 틀렸다면 작은 반례를 찾아 줍니다",
))]
#[command(after_help = pick(
    "It is no sandbox: a solution can do whatever you can. Judge only code that you trust.\n\n\
     Example:\n  puzzle-judge 12100 sol.py",
    "풀이는 격리되지 않고 내 권한으로 실행됩니다. 믿을 수 있는 코드만 채점하세요.\n\n\
     예:\n  puzzle-judge 12100 sol.py",
))]
#[command(
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true,
    disable_help_subcommand = true
)]
#[command(arg_required_else_help = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[arg(required = true, value_parser = find_problem, help = problem_help())]
    problem: Option<&'static AnyProblem>,

    #[command(flatten)]
    judge: args::Args,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(after_help = example("solve 12100 board.in --explain"))]
    #[command(about = pick(
        "Prints the right answer to an input, and on request its steps",
        "입력의 정답을 출력하고, 원하면 그 과정도 보여 줍니다",
    ))]
    Solve {
        #[arg(value_parser = find_problem, help = problem_help())]
        problem: &'static AnyProblem,
        #[command(flatten)]
        args: grid::cli::Args,
    },

    #[command(after_help = example("gen 18500 --kind hooks --size 20 --seed 7"))]
    #[command(about = pick(
        "Prints an input that meets the problem's constraints",
        "문제의 제한을 지키는 입력을 만들어 출력합니다",
    ))]
    Gen(Gen),

    #[command(after_help = example("validate 2933 cave.in"))]
    #[command(about = pick(
        "Tells whether an input meets the problem's constraints, and if not, which it breaks",
        "입력이 문제의 제한을 지키는지, 아니라면 무엇을 어기는지 알려 줍니다",
    ))]
    Validate {
        #[arg(value_parser = find_problem, help = problem_help())]
        problem: &'static AnyProblem,
        #[arg(default_value = "-")]
        #[arg(help = pick(
            "The input, clean or pasted; \"-\" is standard input",
            "입력 파일입니다. 글에서 복사한 것도 됩니다. \"-\"는 표준 입력입니다",
        ))]
        file: PathBuf,
    },
}

#[derive(clap::Args)]
struct Gen {
    #[arg(value_parser = find_problem, help = problem_help())]
    problem: &'static AnyProblem,

    #[arg(long, value_name = "K")]
    #[arg(help = pick(
        "The kind of input [default: the first that --list gives]",
        "입력의 종류입니다 [기본값: --list의 첫 번째]",
    ))]
    kind: Option<String>,

    #[arg(long, value_name = "N", default_value_t = 8, value_parser = whole(0..=usize::from(u16::MAX)))]
    #[arg(help = pick(
        "The side of the board",
        "보드 한 변의 길이입니다",
    ))]
    size: usize,

    #[arg(long, value_name = "N", default_value_t = 0, value_parser = whole(0..=u64::MAX))]
    #[arg(help = pick(
        "The same seed gives the same input on every machine",
        "시드가 같으면 어느 컴퓨터에서나 같은 입력이 나옵니다",
    ))]
    seed: u64,

    #[arg(long)]
    #[arg(help = pick(
        "List the kinds instead",
        "입력의 종류를 나열합니다",
    ))]
    list: bool,

    #[arg(long, value_name = "DIR", conflicts_with_all = ["kind", "size", "seed", "list"])]
    #[arg(help = pick(
        "Write the whole suite into DIR instead, as .in and .out files",
        "내장 테스트 전체를 DIR에 .in과 .out 파일로 저장합니다",
    ))]
    suite: Option<PathBuf>,
}

/// Runs the command, which the user calls `name`, with the arguments that follow that name.
/// It is not generic, or each caller would compile the whole judge again.
pub fn main(name: &str, arguments: Vec<OsString>) -> ExitCode {
    let cli: Cli = grid::cli::parse_from(chain!([name.into()], arguments), with_better_tip);
    let run = || match (cli.command, cli.problem) {
        (Some(Command::Solve { problem, args }), _) => {
            Ok(with_problem!(problem, |it| solve(it, &args)))
        }
        (Some(Command::Gen(args)), _) => {
            with_problem!(args.problem, |it| generate(it, &args)).map(ExitCode::from)
        }
        (Some(Command::Validate { problem, file }), _) => {
            with_problem!(problem, |it| validate(it, &file)).map(ExitCode::from)
        }
        (None, Some(problem)) => {
            with_problem!(problem, |it| judge::run(name, it, &cli.judge)).map(ExitCode::from)
        }
        (None, None) => unreachable!("clap requires a problem or a subcommand"),
    };
    // A panic has printed its message by now. It is our fault, and so no verdict.
    let status = panic::catch_unwind(AssertUnwindSafe(run)).unwrap_or(Ok(Status::NoVerdict.into()));
    match status.map_err(anyhow::Error::downcast::<Refusal>) {
        Ok(status) => status,
        Err(Ok(refusal)) => refusal.report(),
        Err(Err(error)) if is_interruption(&error) => {
            note(Message::Interrupted);
            Status::Interrupted.into()
        }
        Err(Err(error)) => Refusal::new(wording::causes(&error)).report(),
    }
}

fn is_interruption(error: &anyhow::Error) -> bool {
    error.is::<Interrupted>() || matches!(error.downcast_ref(), Some(languages::Error::Interrupted))
}

fn problem_help() -> String {
    let all = wording::numbers();
    tr!("One of {all}; a crate's name stands for its first number", "문제 번호입니다({all})")
}

fn example(arguments: &str) -> String {
    tr!("Example:\n  puzzle-judge {arguments}", "예:\n  puzzle-judge {arguments}")
}

/// The problem with this number, or the first of the crate with this name.
pub fn find_problem(name: &str) -> Result<&'static AnyProblem> {
    let found = PROBLEMS.iter().find(|it| [it.number(), it.package()].contains(&name));
    ensure!(!name.contains('.'), Message::FileBeforeProblem);
    let names = PROBLEMS.iter().flat_map(|it| [it.number(), it.package()]);
    Ok(found.ok_or_else(|| Message::UnknownProblem { nearest: nearest(name, names) })?)
}

/// The one of `names` that is closest to what was `typed`, if any is close.
fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let score = |name: &str| strsim::jaro(typed, name) + f64::from(name.contains(typed));
    let close = names.into_iter().filter(|name| score(name) > 0.7);
    close.min_by(|a, b| score(b).total_cmp(&score(a)))
}

/// For an unknown flag clap suggests a `--` before it, which here would make it a program's name.
fn with_better_tip(mut error: clap::Error) -> clap::Error {
    if error.kind() == ErrorKind::UnknownArgument {
        error.remove(ContextKind::Suggested);
        let flag = error.get(ContextKind::InvalidArg).map(ToString::to_string);
        if matches!(flag.as_deref(), Some("--explain" | "--replay")) {
            let tip = Message::StepsNeedNoFlag.to_string().into();
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip]));
        }
    }
    error
}

fn solve<P: Judged<Steps: Serialize>>(problem: &Problem<P>, args: &grid::cli::Args) -> ExitCode {
    grid::cli::run::<P>(args, &P::options(problem.variant))
}

fn generate<P: Judged>(problem: &Problem<P>, args: &Gen) -> Result<Status> {
    let all = P::KINDS.iter().map(|kind| kind.name).collect_vec();
    if let Some(folder) = &args.suite {
        let suite = problem.suite();
        files::write_suite(&suite, folder)?;
        note(Message::SuiteWritten(folder.into(), suite.len()));
    } else if args.list {
        let about = |name| wording::kind(P::PACKAGE, name).unwrap_or_default();
        print(|out| all.iter().try_for_each(|name| writeln!(out, "{name:14}{}", about(name))))?;
    } else {
        let ((least, most), number, side) = (P::SIDES.into_inner(), problem.number, args.size);
        ensure!(P::SIDES.contains(&side), Message::IllegalSide { number, least, most, side });
        let kind = args.kind.as_deref().unwrap_or(all[0]).to_owned();
        let nearest = nearest(&kind, all.clone());
        let case = problem.generate(&kind, side, args.seed);
        let case = case.ok_or(Message::UnknownKind { kind, all, nearest })?;
        print(|out| out.write_all(case.input().as_bytes()))?;
    }
    Ok(Status::Passed)
}

fn validate<P: Judged>(problem: &Problem<P>, file: &Path) -> Result<Status> {
    let ((_, violations), number) = (files::load(problem, file)?, problem.number);
    let is_valid = violations.is_empty();
    let verdict =
        if is_valid { Message::Valid(number) } else { Message::Invalid { number, violations } };
    print(|out| writeln!(out, "{verdict}"))?;
    Ok(is_valid.into())
}
