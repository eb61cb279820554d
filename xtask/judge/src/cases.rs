//! Cases as files: those that a user gives, and those that are saved.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use grid::cli::Source;
use itertools::Itertools;

use crate::problem::{Case, Problem};

/// The cases in the file `path`, or else the promises that they break.
pub fn load(problem: &dyn Problem, path: &Path) -> Result<Result<Vec<Case>, Vec<String>>> {
    let source = Source::new(Some(path));
    let (inputs, notes) = problem.load(&source)?.into_parts();
    notes.iter().for_each(|note| grid::cli::note(format!("{}: {note}", source.name())));
    let (mut cases, mut broken) = (Vec::new(), Vec::new());
    for (number, input) in (1..).zip(&inputs) {
        let which = if inputs.len() > 1 { format!("in input {number}, ") } else { String::new() };
        match problem.case(input) {
            Ok(case) => cases.push(case),
            Err(promises) => broken.extend(promises.iter().map(|what| format!("{which}{what}"))),
        }
    }
    Ok(if broken.is_empty() { Ok(cases) } else { Err(broken) })
}

/// The cases in the file `path`, or in each `.in` file of that folder and of its NUMBER/.
pub fn given(problem: &dyn Problem, path: &Path) -> Result<Vec<Case>> {
    let mut files = vec![path.to_owned()];
    if path.is_dir() {
        let numbered = fs::read_dir(path.join(problem.number())).into_iter().flatten();
        let entries: Vec<_> = fs::read_dir(path)?.chain(numbered).try_collect()?;
        let paths = entries.iter().map(fs::DirEntry::path);
        files = paths.filter(|path| is_input(path)).sorted().collect();
        ensure!(
            !files.is_empty(),
            "{} has no NAME.in or {}/NAME.in",
            path.display(),
            problem.number()
        );
    }
    let legal = |file: &PathBuf| {
        load(problem, file)?.map_err(|broken| {
            anyhow!(
                "{} is not an input that {} could have: {}",
                file.display(),
                problem.number(),
                broken.join("; ")
            )
        })
    };
    files.iter().map(legal).flatten_ok().collect()
}

/// Whether `path` is a `NAME.in`. Hidden files are not: macOS leaves a `._NAME.in` beside each.
fn is_input(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
}

/// Writes `case` and its replay page into `folder` under a name that is free, starting with
/// `stem`, and returns the input's path.
pub fn save(problem: &dyn Problem, case: &Case, folder: &Path, stem: &str) -> Result<PathBuf> {
    let mut page = Ok(String::new());
    problem.explain(&case.input, &mut |scene| page = scene.into_html());
    let files = [("in", &case.input), ("out", &case.expected), ("html", &page?)];
    let path = |number: usize, extension| folder.join(format!("{stem}-{number}.{extension}"));
    let is_free = |&number: &usize| {
        files.iter().all(|(extension, _)| path(number, *extension).symlink_metadata().is_err())
    };
    let number = (1..usize::MAX).find(is_free).context("no name is free")?;
    for (extension, text) in files {
        write_new(&path(number, extension), text)?;
    }
    Ok(path(number, "in"))
}

/// Writes the suite as `001.in`, `001.out` and so on, and returns how many cases it has.
pub fn write_suite(problem: &dyn Problem, folder: &Path) -> Result<usize> {
    let suite = problem.suite();
    let files = (1..).zip(&suite).flat_map(|(number, case)| {
        [("in", &case.input), ("out", &case.expected)]
            .map(|(end, text)| (folder.join(format!("{number:03}.{end}")), text))
    });
    // Files from an earlier run are left as they are. Any others stop it before it writes.
    let mut missing = Vec::new();
    for (path, text) in files {
        match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => missing.push((path, text)),
            found => ensure!(
                found.is_ok_and(|bytes| bytes == text.as_bytes()),
                "{} is in the way: name a new folder",
                path.display()
            ),
        }
    }
    make_folder(folder)?;
    missing.iter().try_for_each(|(path, text)| write_new(path, text))?;
    Ok(suite.len())
}

pub fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))
}

fn write_new(path: &Path, text: &str) -> Result<()> {
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.with_context(|| format!("cannot write {}", path.display()))
}
