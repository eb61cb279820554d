//! All that is said of why a solution failed. The report in the terminal and the saved page both show this.

use engine::Verdict;
use grid::lang::pick;
use itertools::chain;

use super::report::{excerpt, mistake};
use super::{crash, findings, inspection};
use crate::inspection::WrongStep;
use crate::session::Outcome;

pub enum Cause<'a> {
    Paragraph(String),
    /// The words of a compiler or of the solution, perhaps under a heading.
    Printed(Option<&'static str>, String),
    WrongStep(&'a WrongStep),
}

/// In the order in which they are shown. `name` is what to call the solution.
pub fn of<'a>(name: &str, outcome: &'a Outcome) -> Vec<Cause<'a>> {
    let Outcome { judgement, inspection, advice, dialect, .. } = outcome;
    let message = excerpt(judgement);
    let is_wrong = judgement.failure().is_some_and(|it| it.trial.verdict == Verdict::WrongAnswer);
    let heading = is_wrong.then(|| pick("It also printed:", "표준 에러(stderr) 출력:"));
    let paragraphs = chain!(
        inspection::paragraphs(name, inspection),
        mistake(judgement.diagnosis()),
        dialect.and_then(findings::dialect),
        advice.iter().filter_map(|it| findings::advice(name, it)),
    );
    chain!(
        (!message.is_empty()).then(|| Cause::Printed(heading, message.join("\n"))),
        crash::causes(name, &inspection.crash, &message),
        inspection.wrong_step.as_ref().map(Cause::WrongStep),
        paragraphs.map(Cause::Paragraph),
    )
    .collect()
}
