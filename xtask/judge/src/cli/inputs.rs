//! `puzzle-judge gen`, `validate` and `solve`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use engine::Verdict;
use engine::problem::Problem;
use grid::Direction;
use grid::lang::pick;
use grid_cli::{Source, note, print, whole};

use super::problems::{Found, nearest};
use super::status::Status;
use super::{files, json};
use crate::wording::Message;

const DEFAULT_SIDE: usize = 8;

#[derive(clap::Args)]
pub struct GenArgs {
    #[arg(long, value_name = "K")]
    #[arg(help = pick(
        "The kind of input [default: the first that --list gives]",
        "입력의 종류입니다 [기본값: --list의 첫 번째]",
    ))]
    kind: Option<String>,

    #[arg(long, value_name = "N", value_parser = whole(0..=usize::from(u16::MAX)))]
    #[arg(help = pick(
        "The side of the board, for one of our own problems [default: 8]",
        "내장된 문제에서, 보드 한 변의 길이입니다 [기본값: 8]",
    ))]
    size: Option<usize>,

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

pub fn generate(found: &Found, args: &GenArgs) -> Result<Status> {
    let problem = found.problem();
    let number = problem.statement().name;
    if let Some(folder) = &args.suite {
        let mut suite = found.usable_suite()?;
        suite.retain(|case| {
            case.from_limits().is_none()
                || problem.limits().is_none_or(|it| it.is_sound(case, Verdict::WrongAnswer))
        });
        files::write_suite(&suite, folder)?;
        note(Message::SuiteWritten(folder.into(), suite.len()));
        return Ok(Status::Passed);
    }
    let generators = problem.generators().with_context(|| Message::NoGenerator(number.clone()))?;
    // The kinds that come from a validator's limits are known only once the suite has been made.
    let is_known =
        |all: Vec<String>| args.kind.as_ref().map_or(!all.is_empty(), |kind| all.contains(kind));
    if found.is_folder() && (args.list || !is_known(generators.kinds())) {
        found.suite()?;
    }
    let all = generators.kinds();
    ensure!(!all.is_empty(), Message::NoGenerator(number));
    if args.list {
        let about = |name| puzzles::wording::kind(&number, name).unwrap_or_default();
        print(|out| all.iter().try_for_each(|name| writeln!(out, "{name:14}{}", about(name))))?;
        return Ok(Status::Passed);
    }

    let side = args.size.unwrap_or(DEFAULT_SIDE);
    match generators.sizes().map(|sizes| sizes.into_inner()) {
        Some((least, most)) => ensure!(
            (least..=most).contains(&side),
            Message::IllegalSide { number, least, most, side }
        ),
        None => ensure!(args.size.is_none(), Message::NoSizes(number)),
    }
    let kind = args.kind.as_ref().unwrap_or(&all[0]).clone();
    let Some(index) = all.iter().position(|known| *known == kind) else {
        let nearest = nearest(&kind, all.iter().map(String::as_str)).map(str::to_owned);
        return Err(Message::UnknownKind { kind, all, nearest }.into());
    };
    let input =
        generators.generate(index, side, args.seed).map_err(|why| files::as_error(problem, why))?;
    print(|out| out.write_all(input.as_bytes()))?;
    Ok(Status::Passed)
}

pub fn validate(problem: &dyn Problem, file: &Path) -> Result<Status> {
    let (_, violations) =
        files::load(problem, &Source::new(Some(file)), |it| problem.validate(it))?;
    let number = problem.statement().name;
    let is_valid = violations.is_empty();
    let verdict =
        if is_valid { Message::Valid(number) } else { Message::Invalid { number, violations } };
    print(|out| writeln!(out, "{verdict}"))?;
    Ok(is_valid.into())
}

pub fn solve(
    found: &Found,
    args: &grid_cli::Args,
    moves: Option<&[Direction]>,
) -> Result<ExitCode> {
    let problem = found.problem();
    if let Some(moves) = moves {
        let played = found.built_in().and_then(|built_in| built_in.play(args, moves));
        return played.with_context(|| Message::NoMoves(problem.statement().name));
    }
    if let Some(built_in) = found.built_in() {
        return Ok(built_in.solve(args));
    }
    ensure!(!args.wants_drawing(), Message::NoSteps(problem.statement().name));
    let input = files::read_inputs(problem, &args.source())?.into_first().into_value();
    let case = problem.case(&input).map_err(|why| files::as_error(problem, why))?;
    ensure!(case.has_answer, Message::NoReference(problem.statement().name));
    match args.wants_json() {
        true => json::print(&json::Answer::of(&case))?,
        false => print(|out| out.write_all(case.expected.as_bytes()))?,
    }
    Ok(Status::Passed.into())
}
