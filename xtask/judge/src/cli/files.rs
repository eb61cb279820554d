//! Cases as files: those that a user gives, and a whole suite.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use engine::Interrupted;
use engine::problem::{Case, NoCase, Problem};
use grid::text::Inputs;
use grid_cli::{Refusal, Source, note};
use itertools::{Itertools, chain};

use crate::wording::{self, Message};

/// What `check` makes of the legal inputs in `source`, and the constraints that the others break.
pub fn load<T>(
    problem: &dyn Problem,
    source: &Source<'_>,
    check: impl Fn(&str) -> Result<T, NoCase>,
) -> Result<(Vec<T>, Vec<String>)> {
    let inputs = read_inputs(problem, source)?;
    let summary = inputs.summary();
    let own_notes = inputs.all.iter().flat_map(|(_, parsed)| parsed.notes());
    let notes = chain!(own_notes, &inputs.notes).map(ToString::to_string).unique();
    for message in chain!(summary.clone(), notes) {
        note(format!("{}: {message}", source.name()));
    }
    let (mut cases, mut violations) = (Vec::new(), Vec::new());
    for (line, parsed) in inputs.all {
        match check(parsed.value()) {
            Ok(case) => cases.push(case),
            Err(NoCase::Illegal(found)) => {
                violations.extend(found.iter().map(|it| match summary {
                    Some(_) => Message::InInput(line, wording::violation(it)).to_string(),
                    None => wording::violation(it),
                }))
            }
            Err(why) => return Err(as_error(problem, why)),
        }
    }
    Ok((cases, violations))
}

/// The inputs in `source`, legal or not.
pub fn read_inputs(problem: &dyn Problem, source: &Source<'_>) -> Result<Inputs<String>, Refusal> {
    let file = if let Source::File(path) = *source { Some(path) } else { None };
    grid_cli::load_with(source, |text| problem.read_inputs(text, file))
}

/// Why `problem` gave no case, as the error of a command that needed one.
pub fn as_error(problem: &dyn Problem, why: NoCase) -> anyhow::Error {
    let number = problem.statement().name;
    match why {
        NoCase::Illegal(found) => {
            let violations = found.iter().map(wording::violation).collect();
            Message::Invalid { number, violations }.into()
        }
        NoCase::NoGenerator => Message::NoGenerator(number).into(),

        NoCase::NoValidator => Message::NoValidator(number).into(),
        NoCase::Fault(error) => error,
        NoCase::Interrupted => Interrupted.into(),
    }
}

/// The cases in the file `path`, or in each `.in` file of that folder and of its NUMBER/.
pub fn given(problem: &dyn Problem, path: &Path) -> Result<Vec<Case>> {
    let (number, mut files) = (problem.statement().name, vec![path.to_owned()]);
    if path.is_dir() {
        let numbered = fs::read_dir(path.join(&number)).into_iter().flatten();
        let entries: Vec<_> = fs::read_dir(path)?.chain(numbered).try_collect()?;
        files = entries.iter().map(fs::DirEntry::path).filter(|it| is_input(it)).sorted().collect();
        ensure!(!files.is_empty(), Message::NoInputs(path.into(), number));
    }
    let legal = |file: PathBuf| {
        let (cases, violations) = load(problem, &Source::new(Some(&file)), |it| problem.case(it))?;
        let number = || number.clone();
        ensure!(
            !cases.is_empty(),
            Message::IllegalFile { file: file.into(), number: number(), violations }
        );
        for violation in violations {
            note(Message::InputSkipped { file: (&file).into(), number: number(), violation });
        }
        Ok(cases)
    };
    files.into_iter().map(legal).flatten_ok().collect()
}

/// Whether `path` is a `NAME.in`. Hidden files are not: macOS leaves a `._NAME.in` beside each.
fn is_input(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
}

/// Writes `suite` as `001.in`, `001.out` and so on.
pub fn write_suite(suite: &[Case], folder: &Path) -> Result<()> {
    let files = (1..).zip(suite).flat_map(|(number, case)| {
        chain!([("in", &*case.input)], case.has_answer.then_some(("out", &*case.expected)))
            .map(move |(extension, text)| (folder.join(format!("{number:03}.{extension}")), text))
    });
    // A file that holds the right text already is kept. Any other stops this before it writes.
    let mut missing = Vec::new();
    for (path, text) in files {
        match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => missing.push((path, text)),
            found => {
                ensure!(found.is_ok_and(|it| it == text.as_bytes()), Message::InTheWay(path.into()))
            }
        }
    }
    make_folder(folder)?;
    missing.iter().try_for_each(|(path, text)| write_new(path, text))
}

/// Whether `path`, which need not exist yet, is `folder` or is under it.
pub fn is_within(path: &Path, folder: &Path) -> bool {
    let Ok((path, folder)) =
        std::path::absolute(path).and_then(|it| Ok((it, folder.canonicalize()?)))
    else {
        return false;
    };
    path.ancestors().find_map(|it| it.canonicalize().ok()).is_some_and(|it| it.starts_with(folder))
}

pub fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| Message::CannotMakeFolder(folder.into()))
}

pub fn write_new(path: &Path, text: impl AsRef<[u8]>) -> Result<()> {
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_ref()));
    written.with_context(|| Message::CannotWrite(path.into()))
}
