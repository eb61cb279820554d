//! `cargo xtask verify`: solves saved cases, and compares with their answers.

use std::collections::BTreeSet;
use std::fmt::{Display, Write};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use engine::problem::{difference, is_same_answer};
use grid_cli::Source;
use itertools::Itertools;
use puzzles::wording;
use puzzles::{BuiltIn, PROBLEMS};

use crate::say;

/// Checks the samples and then `dirs`. True if all is well.
pub fn run(dirs: &[PathBuf]) -> Result<bool> {
    let mut report = Report::default();
    say("samples")?;
    for package in PROBLEMS.iter().map(|problem| problem.package()).unique() {
        report.folder(&crate::workspace().join(package).join("samples"))?;
    }
    for dir in dirs {
        say(dir.display())?;
        report.folder(dir)?;
    }
    say(format!("total: {} passed, {} failed", report.passed, report.failed))?;
    Ok(report.failed == 0)
}

#[derive(Default)]
struct Report {
    passed: usize,
    failed: usize,
}

impl Report {
    /// Checks `dir/NUMBER/NAME.in` for every NUMBER and NAME.
    fn folder(&mut self, dir: &Path) -> Result<()> {
        let (folders, files): (Vec<_>, Vec<_>) = match entries(dir) {
            Ok(entries) => entries.into_iter().partition(|path| path.is_dir()),
            Err(error) => return self.fail(dir, &error),
        };
        let place_in_table =
            |folder: &PathBuf| PROBLEMS.iter().position(|p| folder.ends_with(p.number()));
        for folder in folders.iter().sorted_by_key(|folder| place_in_table(folder)) {
            match place_in_table(folder) {
                Some(index) => self.problem(PROBLEMS[index], folder)?,
                None => {
                    let known = wording::numbers();
                    self.fail(
                        folder,
                        &format!("no problem has this number; the numbers are {known}"),
                    )?;
                }
            }
        }
        let misplaced = cases(&files);
        for case in &misplaced {
            self.fail(case, &"a case belongs in a folder that is named for its problem's number")?;
        }
        if folders.is_empty() && misplaced.is_empty() {
            self.fail(dir, &"there are no cases here: they go in NUMBER/NAME.in and NAME.out")?;
        }
        Ok(())
    }

    fn problem(&mut self, problem: &dyn BuiltIn, folder: &Path) -> Result<()> {
        let entries = match entries(folder) {
            Ok(entries) => entries,
            Err(error) => return self.fail(folder, &error),
        };
        let (passed, failed) = (self.passed, self.failed);
        for nested in entries.iter().filter(|path| path.is_dir()) {
            self.fail(nested, &"cases belong directly in the problem's folder")?;
        }
        let cases = cases(&entries);
        if cases.is_empty() {
            self.fail(folder, &"there are no cases here: they go in NAME.in and NAME.out")?;
        }
        for input in cases {
            match check(problem, &input) {
                Ok(()) => self.passed += 1,
                Err(error) => self.fail(&input, &error)?,
            }
        }
        let width = PROBLEMS.iter().map(|problem| problem.package().len()).max().unwrap_or(0);
        let mut line = format!(
            "{:>7}  {:width$} {:4} passed",
            problem.number(),
            problem.package(),
            self.passed - passed
        );
        if self.failed > failed {
            write!(line, ", {} failed", self.failed - failed)?;
        }
        say(line)
    }

    fn fail(&mut self, path: &Path, why: &dyn Display) -> Result<()> {
        self.failed += 1;
        let why = anstream::adapter::strip_str(&format!("{why:#}")).to_string();
        say(format!("FAILED {}\n    {}", path.display(), why.lines().format("\n    ")))
    }
}

/// What `dir` holds, but for hidden files.
fn entries(dir: &Path) -> Result<Vec<PathBuf>> {
    let entries: Vec<_> =
        fs::read_dir(dir).and_then(Iterator::collect).context("cannot read it")?;
    let visible =
        entries.iter().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    Ok(visible.map(fs::DirEntry::path).sorted().collect())
}

/// The input of each case that has either of its two files among `files`. Notepad's `NAME.in.txt`
/// counts as a sign of a case too, so that it is reported rather than passed over.
fn cases(files: &[PathBuf]) -> BTreeSet<PathBuf> {
    let has =
        |path: &Path, wanted| path.extension().is_some_and(|ext| ext.eq_ignore_ascii_case(wanted));
    let meant = files.iter().map(|f| if has(f, "txt") { f.with_extension("") } else { f.clone() });
    meant.filter(|f| has(f, "in") || has(f, "out")).map(|f| f.with_extension("in")).collect()
}

/// Checks one case. A post, `NAME.txt`, may stand for `NAME.in`: then `NAME.out` has the answer to
/// each of its inputs that keeps the constraints, with a blank line between answers that are boards.
fn check(problem: &dyn BuiltIn, input: &Path) -> Result<()> {
    let (output, post) = (input.with_extension("out"), input.with_extension("txt"));
    let is_post = !input.exists() && post.exists();
    for file in [if is_post { &post } else { input }, &output] {
        let name = file.file_name().unwrap_or_default().display();
        ensure!(file.exists(), "{name} is missing: a case is NAME.in with its answer in NAME.out");
    }
    let bytes = Source::File(&output).read()?;
    let expected = grid::text::decode(&bytes).context("cannot read the answer")?;
    let actual = if is_post {
        let inputs =
            grid_cli::load_with(&Source::File(&post), |text| problem.read_inputs(text, None))?
                .all
                .into_iter();
        let legal = inputs.filter_map(|(_, parsed)| problem.case(parsed.value()).ok());
        let answers = legal.map(|case| case.expected).collect_vec();
        let are_numbers = answers.iter().all(|answer| answer.trim().parse::<u64>().is_ok());
        answers.join(if are_numbers { "" } else { "\n" })
    } else {
        problem.solve_file(&Source::File(input))?
    };
    if !is_same_answer(&expected, &actual) {
        bail!("{}", difference(&expected, &actual));
    }
    Ok(())
}
