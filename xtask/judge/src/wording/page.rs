//! The document at the top of a saved page.

use std::path::Path;

use engine::characters::visible;
use engine::problem::answer_lines;
use engine::{Trial, Verdict};
use grid::scene::Part;
use itertools::{Itertools, chain};

use super::causes::{self, Cause};
use super::inspection::{step_headings, step_sentence};
use crate::session::Outcome;

/// `name` is the solution's path, or its command if it has no `file`.
pub fn preface(name: &str, file: Option<&Path>, outcome: &Outcome, trial: &Trial) -> Vec<Part> {
    let short = file.and_then(Path::file_name).map_or(name.into(), |it| it.to_string_lossy());
    let ((code, verdict), [before, expected, actual]) =
        (super::verdict(trial.verdict), step_headings());
    let answer = |text| answer_lines(text).map(visible).join("\n");
    let answers = (trial.verdict == Verdict::WrongAnswer)
        .then(|| [(expected, answer(&trial.case.expected)), (actual, answer(&trial.actual))]);
    let causes = causes::of(&short, outcome).into_iter().flat_map(|cause| match cause {
        Cause::Paragraph(text) => vec![Part::Paragraph(text)],
        Cause::Printed(heading, text) => chain!(
            heading.map(|it| Part::Paragraph(it.into())),
            [Part::Printed(text.replace(name, &short))]
        )
        .collect(),
        Cause::WrongStep(step) => {
            let boards =
                [(before, &step.before), (expected, &step.expected), (actual, &step.actual)];
            vec![
                Part::Paragraph(step_sentence(step)),
                Part::Step(boards.map(|(title, it)| (title, it.clone()))),
            ]
        }
    });
    let top = [
        Part::Heading(format!("{code} {}: {verdict}", visible(&short))),
        Part::Case { input: trial.case.input.to_string(), answers },
    ];
    chain!(top, causes).collect()
}
