//! `puzzle-judge study DIR`: judges each file by the problem that its path names.

mod layout;
mod members;
mod memory;
mod paths;

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::mem;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use engine::problem::Case;
use engine::{Interrupted, Judgement, Plan};
use folder::{Additions, Refused};
use grid::lang::pick;
use grid_cli::Refusal;
use grid_cli::print;
use itertools::Itertools;
use languages::cache::Key;
use languages::submission::{Loader, Toolchains};

use super::args::quoted;
use super::entry::{Entry, Judged};
use super::json::{Line, StudyLine};
use super::problems::{Found, Shelf};
use super::status::Status;
use super::{json, sandbox, sources};
use crate::session::{Session, is_interruption};
use crate::wording::{self, Message, Report, StudyTable};
use layout::Layout;
use members::Members;
use memory::Record;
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
    toolchains: Toolchains,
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
    let mut study = Study {
        args,
        command,
        members,
        toolchains: Toolchains::new(),
        table: StudyTable::default(),
        statuses: Vec::new(),
    };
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
        let found = match self.args.shelf.find(number.as_ref(), &Additions::default()) {
            Ok(found) => found,
            Err(error) => {
                return files.iter().try_for_each(|it| self.list_judged(it, number, &error));
            }
        };
        let toolchains = mem::take(&mut self.toolchains);
        let mut loader = Loader { toolchains, ..Loader::new(found.problem().statement()) };
        // The suite takes a while to make, and is needed only for a file that is not remembered.
        let suite = LazyCell::new(|| found.usable_suite());
        for file in files {
            let (entry, member) = (Entry::of_file(file.clone(), &mut loader), self.member(file));
            let repeat = format!("{} {} {}", self.command, found.words, quoted(file.as_ref()));
            let wording = (&*member, &*repeat, self.args.json);
            let key =
                entry.submission.as_ref().ok().map(|it| memory::key(found.key(), it, wording));
            let record = match key.and_then(Key::load) {
                Some(record) => Ok(record),
                None => match &*suite {
                    Ok(suite) => self.record(entry, &found, suite, (&member, number, &repeat), key),
                    Err(error) => {
                        self.list_judged(file, number, error)?;
                        continue;
                    }
                },
            };
            match record {
                Ok(Record { verdict, has_passed, shortfall, json }) => {
                    self.table.add(
                        &member,
                        number,
                        shortfall,
                        &verdict,
                        (!has_passed).then_some(repeat),
                    );
                    self.statuses.push(has_passed.into());
                    json.iter().try_for_each(|line| print(|out| writeln!(out, "{line}")))?;
                }
                Err(error) => self.list_judged(file, number, &error)?,
            }
        }
        self.toolchains = loader.toolchains;
        Ok(())
    }

    /// Judges `entry`, and remembers the result under `key` if it would come out the same again.
    fn record(
        &self,
        entry: Entry,
        found: &Found,
        suite: &[Case],
        (member, number, repeat): (&str, &str, &str),
        key: Option<Key>,
    ) -> Result<Record> {
        let (problem, basis) = (found.problem(), found.problem().basis());
        let plan = Plan { problem, cases: suite, suite: Some(suite), stress: None, seed: 0 };
        let session = Session {
            plan,
            inspects_failure: self.args.json,
            other_problems: Vec::new(),
            slack: problem.slack(),
        };
        let Judged { name, outcome, .. } = entry.judge(&session, None)?;
        let (outcome, basis, repeat) = (outcome?, basis.as_ref(), repeat.to_owned());
        let report =
            Report { name: &name, problem, basis, saved: None, could_suggest: false, repeat };
        let line = Line::new(&report, &outcome, None, plan.seed);
        let line = StudyLine { member: member.to_owned(), problem: Some(number), line };
        let record = Record {
            verdict: wording::labels(&outcome.judgement).0.to_owned(),
            has_passed: matches!(outcome.judgement, Judgement::Accepted(_)),
            shortfall: basis.and_then(wording::shortfall),
            json: self.args.json.then(|| serde_json::to_string(&line)).transpose()?,
        };
        if let Some(key) = key
            .filter(|_| found.is_settled() && outcome.would_repeat() && !process::is_interrupted())
        {
            key.store(&record);
        }
        Ok(record)
    }

    /// Lists a `file` for the problem with this `number`, to which `error` has denied a verdict.
    fn list_judged(&mut self, file: &Path, number: &str, error: &anyhow::Error) -> Result<()> {
        ensure!(!is_interruption(error), Interrupted);
        self.statuses.extend((!is_absent(error)).then_some(Status::NoVerdict));
        self.list(file, Some(number), error)
    }

    /// Lists a `file` that has no verdict.
    fn list(&mut self, file: &Path, number: Option<&str>, why: &anyhow::Error) -> Result<()> {
        self.table.add_not_judged(file, number, why);
        if self.args.json {
            let name = file.display().to_string();
            let line = Line::with_no_verdict(&name, 0, why);
            json::print(&StudyLine { member: self.member(file), problem: number, line })?;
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
