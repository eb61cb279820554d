//! The command line: its subcommands, and how an error becomes an exit status.

mod args;
mod entry;
mod files;
mod inputs;
mod json;
mod judge;
mod problems;
mod progress;
mod sandbox;
mod save;
mod sources;
mod status;
mod study;
mod watch;

use std::ffi::OsString;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use grid::lang::pick;
use grid::tr;
use grid_cli::{Refusal, note};
use itertools::chain;

pub use files::given as read_cases;
pub use problems::find_problem;
pub use sources::read as read_source;

use crate::session::is_interruption;
use crate::wording::{self, Message};
use problems::{ProblemArgs, problem_help};
use status::Status;

#[derive(Parser)]
#[command(name = "puzzle-judge", bin_name = "puzzle-judge", version)]
#[command(about = pick(
    "Judges a solution, and hands back a tiny input that shows its fault",
    "풀이를 채점하고, 틀렸다면 작은 반례를 찾아 줍니다",
))]
#[command(after_help = pick(
    "Examples:\n  puzzle-judge 12100 sol.py\n  puzzle-judge 13460 sol.py --problems testcase-ac",
    "예:\n  puzzle-judge 12100 sol.py\n  puzzle-judge 13460 sol.py --problems testcase-ac",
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

    #[arg(required = true, help = problem_help())]
    problem: Option<PathBuf>,

    #[command(flatten)]
    judge: args::Args,

    #[command(flatten)]
    parts: ProblemArgs,

    #[arg(long, global = true, display_order = 100)]
    #[arg(help = pick(
    "Log each step to standard error, and why one found nothing",
    "단계마다 한 일과, 아무것도 찾지 못한 까닭을 표준 에러에 기록합니다",
))]
    verbose: bool,

    #[arg(long, global = true, display_order = 99)]
    #[arg(help = pick(
        "Run programs unconfined, with all your files, variables and network",
        "프로그램을 격리하지 않고 실행합니다. 내 파일과 환경 변수, 네트워크를 모두 쓸 수 있게 됩니다",
    ))]
    no_sandbox: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(after_help = example("solve 12100 board.in --explain"))]
    #[command(about = pick(
        "Prints the right answer to an input, and on request its steps",
        "입력의 정답을 출력하고, 원하면 그 과정도 보여 줍니다",
    ))]
    Solve {
        #[arg(help = problem_help())]
        problem: PathBuf,
        #[arg(long, value_name = "MOVES", value_parser = slide2048::Play::read_moves)]
        #[arg(help = pick(
            "For 2048: make these moves (letters U, R, D, L) and print the board",
            "2048에서, 적은 대로(U, R, D, L) 이동한 뒤 보드를 출력합니다",
        ))]
        play: Option<Moves>,
        #[command(flatten)]
        args: grid_cli::Args,
        #[command(flatten)]
        parts: ProblemArgs,
    },

    #[command(after_help = example("gen 18500 --kind hooks --size 20 --seed 7"))]
    #[command(about = pick(
        "Prints an input that meets the problem's constraints",
        "문제의 제한을 지키는 입력을 만들어 출력합니다",
    ))]
    Gen {
        #[arg(help = problem_help())]
        problem: PathBuf,
        #[command(flatten)]
        args: inputs::GenArgs,
        #[command(flatten)]
        parts: ProblemArgs,
    },

    #[command(after_help = example("validate 2933 cave.in"))]
    #[command(about = pick(
        "Tells whether an input meets the problem's constraints, and if not, which it breaks",
        "입력이 문제의 제한을 지키는지, 아니라면 무엇을 어기는지 알려 줍니다",
    ))]
    Validate {
        #[arg(help = problem_help())]
        problem: PathBuf,
        #[arg(default_value = "-")]
        #[arg(help = pick(
            "The input, clean or pasted; \"-\" is standard input",
            "입력 파일입니다. 글에서 복사한 것도 됩니다. \"-\"는 표준 입력입니다",
        ))]
        file: PathBuf,
        #[command(flatten)]
        parts: ProblemArgs,
    },

    #[command(after_help = example("study . --problems testcase-ac --markdown"))]
    #[command(about = pick(
        "Judges each file by the problem in its path, and prints a table of members by problems",
        "파일마다 경로에 적힌 문제로 채점해, 스터디원과 문제의 표를 출력합니다",
    ))]
    Study(study::Args),
}

/// Under this name, clap takes the list for one value and not for a flag that repeats.
type Moves = Vec<grid::Direction>;

/// Runs the command, which the user calls `name`, with the arguments that follow that name.
/// It is not generic, or each caller would compile the whole judge again.
pub fn main(name: &str, arguments: Vec<OsString>) -> ExitCode {
    let cli: Cli = grid_cli::parse_from(chain!([name.into()], arguments), with_better_tip);
    if cli.verbose {
        progress::show_log();
    }
    if cli.no_sandbox {
        process::confine::turn_off();
    }
    languages::on_first_build(|| progress::announce(wording::zig_is_warming_up()));
    let run = || match (cli.command, cli.problem) {
        (Some(Command::Solve { problem, play, args, parts }), _) => {
            inputs::solve(&parts.find(&problem)?, &args, play.as_deref())
        }
        (Some(Command::Gen { problem, args, parts }), _) => {
            inputs::generate(&parts.find(&problem)?, &args).map(ExitCode::from)
        }
        (Some(Command::Validate { problem, file, parts }), _) => {
            inputs::validate(parts.find(&problem)?.problem(), &file).map(ExitCode::from)
        }
        (Some(Command::Study(args)), _) => study::run(name, &args).map(ExitCode::from),
        (None, Some(problem)) => {
            judge::run(name, &cli.parts.find(&problem)?, &cli.judge).map(ExitCode::from)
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

fn example(arguments: &str) -> String {
    tr!("Example:\n  puzzle-judge {arguments}", "예:\n  puzzle-judge {arguments}")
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
