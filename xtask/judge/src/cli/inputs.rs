//! `puzzle-judge gen` and `validate`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use grid::cli::{note, print, whole};
use grid::lang::pick;

use super::files;
use super::problems::nearest;
use super::status::Status;
use crate::problem::Problem;
use crate::wording::{self, Message};

#[derive(clap::Args)]
pub struct GenArgs {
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

pub fn generate(problem: &dyn Problem, args: &GenArgs) -> Result<Status> {
    let number = problem.statement().name;
    if let Some(folder) = &args.suite {
        let suite = problem.suite();
        files::write_suite(&suite, folder)?;
        note(Message::SuiteWritten(folder.into(), suite.len()));
        return Ok(Status::Passed);
    }
    let generators = problem.generators().with_context(|| Message::NoGenerator(number.clone()))?;
    let all = generators.kinds();
    if args.list {
        let about = |name| wording::kind(&number, name).unwrap_or_default();
        print(|out| all.iter().try_for_each(|name| writeln!(out, "{name:14}{}", about(name))))?;
        return Ok(Status::Passed);
    }

    let ((least, most), side) = (generators.sizes().into_inner(), args.size);
    ensure!((least..=most).contains(&side), Message::IllegalSide { number, least, most, side });
    let kind = args.kind.as_ref().unwrap_or(&all[0]).clone();
    let Some(index) = all.iter().position(|known| *known == kind) else {
        let nearest = nearest(&kind, all.iter().map(String::as_str)).map(str::to_owned);
        return Err(Message::UnknownKind { kind, all, nearest }.into());
    };
    let case =
        generators.generate(index, side, args.seed).ok().context(Message::NoGenerator(number))?;
    print(|out| out.write_all(case.input.as_bytes()))?;
    Ok(Status::Passed)
}

pub fn validate(problem: &dyn Problem, file: &Path) -> Result<Status> {
    let ((_, violations), number) = (files::load(problem, file)?, problem.statement().name);
    let is_valid = violations.is_empty();
    let verdict =
        if is_valid { Message::Valid(number) } else { Message::Invalid { number, violations } };
    print(|out| writeln!(out, "{verdict}"))?;
    Ok(is_valid.into())
}
