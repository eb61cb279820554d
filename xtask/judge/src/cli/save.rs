//! `--save`: writes a counterexample, and what goes with it, under a name that is free.

use std::path::{Path, PathBuf};

use anyhow::Result;

use engine::Trial;
use engine::problem::{Problem, answer_lines};
use itertools::chain;

use super::files::{make_folder, write_new};
use crate::session::Outcome;
use crate::wording;

/// Every file that a saved case may have.
const EXTENSIONS: [&str; 6] = ["in", "out", "html", "diff", "stdout", "stderr"];

/// A failure to save.
pub struct Saving<'a> {
    pub problem: &'a dyn Problem,
    /// The solution's file or command.
    pub name: &'a str,
    pub file: Option<&'a Path>,
    pub outcome: &'a Outcome,
    pub trial: &'a Trial,
}

impl Saving<'_> {
    /// Writes its files into `folder`, under a name that starts with `stem`. Returns the input's path.
    pub fn write(&self, folder: &Path, stem: &str) -> Result<PathBuf> {
        make_folder(folder)?;
        let case = &self.trial.case;
        let page = self.page()?.map(|page| ("html", page));
        let files = chain!(
            [("in", case.input.to_string())],
            case.has_answer.then(|| ("out", case.expected.to_string())),
            page,
            self.streams()
        );
        let path = |number: u64, extension| folder.join(format!("{stem}-{number}.{extension}"));
        let is_free = |&number: &u64| {
            EXTENSIONS.iter().all(|it| path(number, *it).symlink_metadata().is_err())
        };
        let number = (1..).find(is_free).unwrap_or_default();
        for (extension, text) in files {
            write_new(&path(number, extension), text)?;
        }
        Ok(path(number, "in"))
    }

    /// Each stream on which the solution prints more than an answer, whole.
    fn streams(&self) -> Vec<(&'static str, String)> {
        let Trial { case, actual, stderr, .. } = self.trial;
        let has_extra_lines = answer_lines(actual).count() > answer_lines(&case.expected).count();
        let is_worth_a_run = has_extra_lines || !stderr.is_empty();
        let Some(printed) = is_worth_a_run.then(|| self.outcome.printed()).flatten() else {
            return Vec::new();
        };
        let streams = [("stdout", printed.stdout), ("stderr", printed.stderr)];
        streams.into_iter().filter(|(_, text)| !text.is_empty()).collect()
    }

    /// The right steps as a page, under a report of what the solution did instead.
    fn page(&self) -> Result<Option<String>> {
        let Self { problem, name, file, outcome, trial } = *self;
        let Some(steps) = problem.steps().map(|it| it.explain(&trial.case)) else {
            return Ok(None);
        };
        Ok(Some(
            steps.scene().with_preface(wording::preface(name, file, outcome, trial)).into_html()?,
        ))
    }
}

/// Writes a suggested change beside the saved `input`, and returns its path.
pub fn patch(input: &Path, patch: &[u8]) -> Result<PathBuf> {
    let path = input.with_extension("diff");
    write_new(&path, patch).map(|()| path)
}
