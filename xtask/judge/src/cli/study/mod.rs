//! `puzzle-judge study DIR`: judges each file by the problem that its path names.

mod paths;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use engine::Plan;
use grid::lang::pick;
use grid_cli::print;
use languages::submission::Loader;

use super::entry::{self, Entry, Judged};
use super::json::{Line, StudyLine};
use super::problems::Shelf;
use super::status::Status;
use super::{json, sources};
use crate::session::{Session, is_interruption};
use crate::wording::{Message, Report, StudyTable};
pub use paths::problems_in;

#[derive(clap::Args)]
#[group(id = "study")]
pub struct Args {
    #[arg(value_name = "DIR")]
    #[arg(help = pick(
        "The group's solutions, with a folder for each member",
        "스터디원마다 폴더가 하나씩 있는, 풀이가 든 폴더입니다",
    ))]
    folder: PathBuf,

    #[command(flatten)]
    shelf: Shelf,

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
    table: StudyTable,
    /// That of each file whose problem was found.
    statuses: Vec<Status>,
}

/// A file that is for no known problem is only listed: a group's folder has templates and scripts too.
pub fn run(args: &Args) -> Result<Status> {
    let folder = &args.folder;
    std::fs::read_dir(folder).map_err(|error| Message::CannotRead(folder.into(), error))?;
    let files = sources::under(folder)?;
    process::prepare()?;
    let mut study = Study { args, table: StudyTable::default(), statuses: Vec::new() };
    // The length comes first in the key, so that the numbers are in order.
    let mut by_problem = BTreeMap::<_, Vec<_>>::new();
    for file in files {
        match problems_in(study.relative(&file)) {
            none if none.is_empty() => study.list(&file, None, &Message::NoProblemInPath.into())?,
            mut one if one.len() == 1 => {
                by_problem.entry((one[0].len(), one.remove(0))).or_default().push(file)
            }
            several => study.list(&file, None, &Message::SeveralProblemsInPath(several).into())?,
        }
    }
    for ((_, number), files) in by_problem {
        study.judge(&number, &files)?;
    }
    if !args.json {
        print(|out| study.table.write(out, args.markdown))?;
    }
    Ok(study.statuses.into_iter().max().unwrap_or(Status::NoVerdict))
}

impl Study<'_> {
    /// Judges the `files` that are all named for the problem with this `number`.
    fn judge(&mut self, number: &str, files: &[PathBuf]) -> Result<()> {
        let prepared =
            self.args.shelf.find_number(number).and_then(|it| Ok((it.usable_suite()?, it)));
        let (suite, found) = match prepared {
            Ok(prepared) => prepared,
            Err(error) if is_interruption(&error) => return Err(error),
            Err(error) => {
                return files.iter().try_for_each(|it| self.list(it, Some(number), &error));
            }
        };
        let (problem, basis) = (found.problem(), found.problem().basis());
        let plan = Plan {
            problem,
            cases: &suite,
            is_exhaustive: false,
            suite: Some(&suite),
            stress: None,
            seed: 0,
        };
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
                    self.table.add(&self.member(file), number, basis, &outcome.judgement);
                    let report = Report {
                        name: &name,
                        problem,
                        basis,
                        saved: None,
                        could_suggest: false,
                        repeat: String::new(),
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
        self.table.add_not_judged(&self.relative(file).display().to_string(), why);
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
        paths::member_in(self.relative(file)).unwrap_or_else(|| {
            let folder = self.args.folder.canonicalize().unwrap_or_default();
            folder.file_name().unwrap_or_default().to_string_lossy().into_owned()
        })
    }

    fn relative<'f>(&self, file: &'f Path) -> &'f Path {
        file.strip_prefix(&self.args.folder).unwrap_or(file)
    }
}
