//! `puzzle-judge study DIR`: judges each file by the problem that its path names.

mod layout;
mod members;
mod paths;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use engine::Plan;
use folder::{Additions, Refused};
use grid::lang::pick;
use grid_cli::Refusal;
use grid_cli::print;
use itertools::Itertools;
use languages::submission::Loader;

use super::args::quoted;
use super::entry::{self, Entry, Judged};
use super::json::{Line, StudyLine};
use super::problems::Shelf;
use super::status::Status;
use super::{json, sandbox, sources};
use crate::session::{Session, is_interruption};
use crate::wording::{Message, Report, StudyTable};
use layout::Layout;
use members::Members;
pub use paths::problems_in;

#[derive(clap::Args)]
#[group(id = "study")]
pub struct Args {
    #[arg(value_name = "DIR")]
    #[arg(help = pick(
        "The folder with the group's solutions",
        "스터디원들의 풀이가 든 폴더입니다",
    ))]
    folder: PathBuf,

    #[command(flatten)]
    shelf: Shelf,

    #[arg(long, value_name = "PATTERN")]
    #[arg(help = pick(
        "Where a path has its problem and its member, as in \"{member}/**/BOJ_{problem}*\"; may be repeated",
        "경로에서 문제 번호와 이름이 있는 자리입니다. 예: \"{member}/**/BOJ_{problem}*\". 여러 번 적을 수 있습니다",
    ))]
    layout: Vec<Layout>,

    #[arg(long)]
    #[arg(help = pick(
        "Print the table in Markdown, for a README or a CI summary",
        "README나 CI 요약에 붙일 수 있게 표를 마크다운으로 출력합니다",
    ))]
    markdown: bool,

    #[arg(long, conflicts_with = "markdown")]
    #[arg(help = pick(
        "Print one line of JSON for each file instead",
        "표 대신 파일마다 JSON 한 줄을 출력합니다",
    ))]
    json: bool,
}

struct Study<'a> {
    args: &'a Args,
    /// The start of a command that judges one file.
    command: &'a str,
    members: Members,
    table: StudyTable,
    /// That of each file whose problem was found.
    statuses: Vec<Status>,
}

/// A file that is for no known problem is only listed: a group's folder has templates and scripts too.
pub fn run(command: &str, args: &Args) -> Result<Status> {
    let folder = &args.folder;
    std::fs::read_dir(folder).map_err(|error| Message::CannotRead(folder.into(), error))?;
    let files = sources::under(folder)?;
    process::prepare()?;
    sandbox::require("study")?;
    // The length comes first in the key, so that the numbers are in order.
    let (mut by_problem, mut others) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for file in files {
        match args.problem_of(&file) {
            Ok(number) => by_problem.entry((number.len(), number)).or_default().push(file),
            Err(why) => others.push((file, why)),
        }
    }
    let paths = by_problem.values().map(|files| files.iter().map(|it| args.relative(it)).collect());
    let members = Members::of(&paths.collect_vec());
    let mut study =
        Study { args, command, members, table: StudyTable::default(), statuses: Vec::new() };
    others.into_iter().try_for_each(|(file, why)| study.list(&file, None, &why.into()))?;
    for ((_, number), files) in by_problem {
        study.judge(&number, &files)?;
    }
    if !args.json {
        print(|out| study.table.write(out, args.markdown))?;
    }
    Ok(study.statuses.into_iter().max().unwrap_or(Status::NoVerdict))
}

impl Args {
    fn relative<'f>(&self, file: &'f Path) -> &'f Path {
        file.strip_prefix(&self.folder).unwrap_or(file)
    }

    fn by_layout(&self, file: &Path) -> Option<(String, Option<String>)> {
        self.layout.iter().find_map(|layout| layout.read(self.relative(file)))
    }

    fn problem_of(&self, file: &Path) -> Result<String, Message> {
        if !self.layout.is_empty() {
            return Ok(self.by_layout(file).ok_or(Message::NotInLayout)?.0);
        }
        match problems_in(self.relative(file)) {
            none if none.is_empty() => Err(Message::NoProblemInPath),
            mut one if one.len() == 1 => Ok(one.remove(0)),
            several => Err(Message::SeveralProblemsInPath(several)),
        }
    }
}

/// Whether this `error` only says that we have no such problem, which is nothing for the group to mend.
fn is_absent(error: &anyhow::Error) -> bool {
    error.is::<Refusal>()
        || matches!(error.downcast_ref(), Some(Message::NotAmongProblems { .. }))
        || matches!(error.downcast_ref(), Some(Refused::Unsupported(_)))
}

impl Study<'_> {
    /// Judges the `files` that are all named for the problem with this `number`.
    fn judge(&mut self, number: &str, files: &[PathBuf]) -> Result<()> {
        let prepared = self
            .args
            .shelf
            .find(number.as_ref(), &Additions::default())
            .and_then(|it| Ok((it.usable_suite()?, it)));
        let (suite, found) = match prepared {
            Ok(prepared) => prepared,
            Err(error) if is_interruption(&error) => return Err(error),
            Err(error) => {
                self.statuses.extend((!is_absent(&error)).then_some(Status::NoVerdict));
                return files.iter().try_for_each(|it| self.list(it, Some(number), &error));
            }
        };
        let (problem, basis) = (found.problem(), found.problem().basis());
        let plan = Plan { problem, cases: &suite, suite: Some(&suite), stress: None, seed: 0 };
        let session = Session {
            plan,
            inspects_failure: self.args.json,
            other_problems: Vec::new(),
            slack: problem.slack(),
        };
        let mut loader = Loader::new(problem.statement());
        let entries = files.iter().map(|file| Entry::of_file(file.clone(), &mut loader));
        let statuses = entry::judge_each(&session, entries, |judged| {
            let (status, Judged { name, file, outcome }) = (judged.status(), judged);
            let (file, basis) = (&file.unwrap_or_default(), basis.as_ref());
            match outcome {
                Err(error) => self.list(file, Some(number), &error)?,
                Ok(outcome) => {
                    let repeat =
                        format!("{} {} {}", self.command, found.words, quoted(file.as_ref()));
                    self.table.add(&self.member(file), number, basis, &outcome.judgement, &repeat);
                    let report = Report {
                        name: &name,
                        problem,
                        basis,
                        saved: None,
                        could_suggest: false,
                        repeat,
                    };
                    self.print_json(
                        Line::new(&report, &outcome, None, plan.seed),
                        file,
                        Some(number),
                    )?;
                }
            }
            Ok(status)
        })?;
        self.statuses.extend(statuses);
        Ok(())
    }

    /// Lists a `file` that has no verdict.
    fn list(&mut self, file: &Path, number: Option<&str>, why: &anyhow::Error) -> Result<()> {
        self.table.add_not_judged(file, number, why);
        self.print_json(Line::with_no_verdict(&file.display().to_string(), 0, why), file, number)
    }

    fn print_json(&self, line: Line<'_>, file: &Path, problem: Option<&str>) -> Result<()> {
        if self.args.json {
            json::print(&StudyLine { member: self.member(file), problem, line })?;
        }
        Ok(())
    }

    /// If the path of `file` names no member, the whole folder is taken to be one person's.
    fn member(&self, file: &Path) -> String {
        let named = match self.args.by_layout(file) {
            Some((_, member)) => member,
            None => self.members.in_path(self.args.relative(file)),
        };
        named.unwrap_or_else(|| {
            let folder = self.args.folder.canonicalize().unwrap_or_default();
            folder.file_name().unwrap_or_default().to_string_lossy().into_owned()
        })
    }
}
