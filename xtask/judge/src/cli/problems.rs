//! The problem that a command names: one of ours, a folder, or a folder among those of `--problems`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use engine::problem::{Case, Problem};
use engine::{Event, Interrupted};
use folder::{Additions, Faults, Folder};
use grid::lang::pick;
use grid::tr;
use grid_cli::note;
use itertools::{Itertools, chain};
use languages::cache::Key;
use puzzles::{BuiltIn, PROBLEMS};

use super::args::quoted;
use super::progress::Progress;
use crate::wording::{self, Message};

/// Stands for `--problems` where that is not given.
const PROBLEMS_VARIABLE: &str = "PUZZLE_PROBLEMS";

/// Where a problem's folder may be under `--problems`. Users name a clone of testcase-ac at any depth.
const SHELVES: [&str; 4] = ["testcase/boj", "testcase", "boj", ""];

#[derive(clap::Args)]
pub struct Shelf {
    #[arg(long, value_name = "DIR")]
    #[arg(help = pick(
        "A clone of testcase-ac, or any folder of problems' folders; a later one lies over the others [default: PUZZLE_PROBLEMS]",
        "testcase-ac를 받은 폴더, 또는 문제 폴더들이 든 폴더입니다. 여러 번 적으면 뒤의 것이 앞의 것 위에 겹칩니다 [기본값: PUZZLE_PROBLEMS]",
    ))]
    problems: Vec<PathBuf>,
}

#[derive(clap::Args)]
pub struct ProblemArgs {
    #[command(flatten)]
    shelf: Shelf,

    #[arg(long, value_name = "FILE")]
    #[arg(help = pick(
        "For a problem in a folder: a right solution, which gives the answers",
        "폴더로 된 문제에서, 답을 구하는 데 쓸 정답 코드입니다",
    ))]
    against: Option<PathBuf>,

    #[arg(long, value_name = "FILE")]
    #[arg(help = pick(
        "For a problem in a folder: a program that prints an input; its first argument is the seed",
        "폴더로 된 문제에서, 입력을 출력하는 프로그램입니다. 첫 인자로 시드를 받습니다",
    ))]
    generator: Option<PathBuf>,

    #[arg(long, value_name = "E", value_parser = tolerance)]
    #[arg(help = pick(
        "For a problem in a folder: numbers may differ by this, absolutely or relatively",
        "폴더로 된 문제에서, 수의 절대 오차나 상대 오차를 이만큼 허용합니다",
    ))]
    tolerance: Option<f64>,
}

fn tolerance(text: &str) -> Result<f64, Message> {
    text.parse().ok().filter(|it| (0.0..=1.0).contains(it)).ok_or(Message::NotATolerance)
}

/// A problem that has been found. What has gone wrong with its files is noted when this is dropped.
pub struct Found {
    place: Place,
    /// The words of a command that find it again.
    pub words: String,
}

enum Place {
    BuiltIn(&'static dyn BuiltIn),
    Folder { problem: Box<Folder>, own_folders: Vec<PathBuf>, faults: Arc<Faults> },
}

impl ProblemArgs {
    pub fn find(&self, name: &Path) -> Result<Found> {
        let Self { shelf, against, generator, tolerance } = self;
        let additions = Additions {
            against: against.clone(),
            generator: generator.clone(),
            tolerance: *tolerance,
        };
        let mut found = shelf.find(name, &additions)?;
        let flags = [
            ("--against", against.as_ref().map(|it| quoted(it.as_ref()))),
            ("--generator", generator.as_ref().map(|it| quoted(it.as_ref()))),
            ("--tolerance", tolerance.map(|it| format!("{it:e}"))),
        ];
        for (flag, value) in flags.into_iter().filter_map(|(flag, value)| Some((flag, value?))) {
            ensure!(found.is_folder(), Message::OnlyForFolders(flag, found.words.clone()));
            found.words += &format!(" {flag} {value}");
        }
        if found.is_folder() {
            super::sandbox::note_if_absent();
        }
        Ok(found)
    }
}

impl Shelf {
    fn roots(&self) -> Vec<PathBuf> {
        let variable = std::env::var_os(PROBLEMS_VARIABLE).filter(|_| self.problems.is_empty());
        let listed = variable.iter().flat_map(std::env::split_paths);
        chain!(self.problems.clone(), listed).filter(|it| !it.as_os_str().is_empty()).collect()
    }

    /// One of our own problems, or else each folder of this `name` under `--problems`, with the user's own on top.
    pub fn find(&self, name: &Path, additions: &Additions) -> Result<Found> {
        if let Some(problem) = name.to_str().and_then(puzzles::find) {
            return Ok(Found {
                place: Place::BuiltIn(problem),
                words: problem.number().to_owned(),
            });
        }
        let (roots, mut layers) = (self.roots(), Vec::new());
        for root in &roots {
            let unreadable =
                |error| Message::CannotRead(root.into(), error).help(Message::HowToGetProblems);
            std::fs::read_dir(root).map_err(unreadable)?;
            // The top of a clone has folders such as `tests`, which are no problems.
            let shelves =
                &SHELVES[..if root.join(SHELVES[0]).is_dir() { 2 } else { SHELVES.len() }];
            layers.extend(
                shelves.iter().map(|shelf| root.join(shelf).join(name)).find(|it| it.is_dir()),
            );
        }
        layers.retain(|layer| layer.canonicalize().ok() != name.canonicalize().ok());
        // `--save .` writes into the folder on top, unless that is all there is.
        let own_folders = if layers.is_empty() { vec![name.to_owned()] } else { layers.clone() };
        // A learner's folder `13460` of solutions is no part of the problem 13460.
        if name.is_dir() && (layers.is_empty() || folder::has_problem(name)) {
            layers.push(name.to_owned());
        }
        let lowest = layers.first().ok_or_else(|| not_found(name, &roots))?.canonicalize()?;
        let last_part = lowest.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let faults = Arc::<Faults>::default();
        let problem = Box::new(folder::open(&layers, last_part, additions, Arc::clone(&faults))?);
        let flags = self.problems.iter().map(|it| format!("--problems {}", quoted(it.as_ref())));
        let words = chain!([quoted(name.as_ref())], flags).join(" ");
        Ok(Found { place: Place::Folder { problem, own_folders, faults }, words })
    }
}

fn not_found(name: &Path, roots: &[PathBuf]) -> anyhow::Error {
    let text = name.display().to_string();
    match roots {
        _ if name.is_file() || languages::is_source(name) => Message::FileBeforeProblem.into(),
        [root, ..] => Message::NotAmongProblems { name: text, folder: root.into() }.into(),
        [] => anyhow::Error::from(
            Message::NoSuchProblem { nearest: nearest_problem(&text), name: text }
                .help(Message::HowToGetProblems),
        ),
    }
}

impl Found {
    pub fn problem(&self) -> &dyn Problem {
        match &self.place {
            Place::BuiltIn(problem) => *problem,
            Place::Folder { problem, .. } => &**problem,
        }
    }

    pub fn built_in(&self) -> Option<&'static dyn BuiltIn> {
        if let Place::BuiltIn(problem) = self.place { Some(problem) } else { None }
    }

    pub fn is_folder(&self) -> bool {
        self.built_in().is_none()
    }

    /// Stands for all that the problem is made of.
    pub fn key(&self) -> Key {
        match &self.place {
            Place::BuiltIn(problem) => Key::of(problem.number()),
            Place::Folder { problem, .. } => problem.key(),
        }
    }

    /// Whether its suite would be the same on another day.
    pub fn is_settled(&self) -> bool {
        !matches!(&self.place, Place::Folder { faults, .. } if faults.may_pass())
    }

    /// The folders that are the problem's own, and are never written.
    pub fn own_folders(&self) -> &[PathBuf] {
        if let Place::Folder { own_folders, .. } = &self.place { own_folders } else { &[] }
    }

    /// The problem's suite, which may be empty. For a folder this takes a while, so progress is shown.
    pub fn suite(&self) -> Result<Vec<Case>> {
        let progress = self.is_folder().then(|| Progress::new(&self.problem().statement().name));
        progress.as_ref().inspect(|it| it.show(Event::Preparing));
        let suite = self.problem().suite();
        drop(progress);
        ensure!(!process::is_interrupted(), Interrupted);
        self.note_faults();
        Ok(suite)
    }

    /// As [`Found::suite`], but an empty suite is an error.
    pub fn usable_suite(&self) -> Result<Vec<Case>> {
        match self.suite()? {
            suite if suite.is_empty() => {
                let nothing = Message::NothingToJudgeBy(self.problem().statement().name);
                Err(self.problem().missing_part().unwrap_or(nothing.into()))
            }
            suite => Ok(suite),
        }
    }

    fn note_faults(&self) {
        if let Place::Folder { faults, .. } = &self.place {
            faults
                .take()
                .iter()
                .for_each(|(fault, times)| note(wording::noted_fault(fault, *times)));
        }
    }
}

impl Drop for Found {
    fn drop(&mut self) {
        self.note_faults();
    }
}

pub fn problem_help() -> String {
    let all = puzzles::wording::numbers();
    tr!(
        "One of {all}; or a problem's folder; or a number under --problems",
        "내장된 문제의 번호({all}), 문제 폴더, 또는 --problems 안의 문제 번호입니다"
    )
}

/// Our own problem with this number, or the first of the crate with this name.
pub fn find_problem(name: &str) -> Result<&'static dyn BuiltIn> {
    Ok(puzzles::find(name)
        .ok_or_else(|| Message::UnknownProblem { nearest: nearest_problem(name) })?)
}

fn nearest_problem(typed: &str) -> Option<&'static str> {
    nearest(typed, PROBLEMS.iter().flat_map(|it| [it.number(), it.package()]))
}

/// The one of `names` that is closest to what was `typed`, if any is close.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let score = |name: &str| strsim::jaro(typed, name) + f64::from(name.contains(typed));
    let close = names.into_iter().filter(|name| score(name) > 0.7);
    close.min_by(|a, b| score(b).total_cmp(&score(a)))
}
