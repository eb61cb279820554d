//! A judgement for people to read: in full, or as one row of a table.

use std::io::{self, Write};
use std::path::Path;

use engine::problem::difference;
use engine::problem::{Basis, Problem};
use engine::{Diagnosis, Failure, Judgement, Totals, Verdict};
use grid::lang::pick;
use grid::text::{counted, printable};
use grid::tr;
use itertools::{Itertools, chain};
use puzzles::wording::hints;
use source::Diff;

use super::causes::{self, Cause};
use super::inspection::{side_by_side, step_sentence};
use super::messages::cause;
use super::{basis, findings, folder, padded, visible};
use crate::session::Outcome;

/// The most lines of an input, of a message and of the right steps that are shown.
const INPUT_LINES: usize = 26;
const MESSAGE_LINES: usize = 14;
const STEP_LINES: usize = 80;

/// The most bytes of an input, and the most characters in a line of a message, that are shown.
const INPUT_BYTES: usize = 3000;
const MESSAGE_COLUMNS: usize = 200;

/// What a report says besides the [`Outcome`].
pub struct Report<'a> {
    /// The solution's file or command.
    pub name: &'a str,
    pub problem: &'a dyn Problem,
    /// What the suite is made of, if it was read from a folder and the solution was run on it.
    pub basis: Option<&'a Basis>,
    /// The input that `--save` wrote.
    pub saved: Option<&'a Path>,
    /// Whether to mention `--suggest`.
    pub could_suggest: bool,
    /// The command that gives this judgement again.
    pub repeat: String,
}

impl Report<'_> {
    /// One line, with the name padded to `width`.
    pub fn row(
        &self,
        out: &mut dyn Write,
        outcome: &Outcome,
        width: usize,
        suggestion: Option<&Diff>,
    ) -> io::Result<()> {
        let (code, verdict) = findings::labels(&outcome.judgement);
        start_row(out, code, self.name, width)?;
        let Some(totals) = &outcome.judgement.totals() else {
            let mut lines = excerpt(&outcome.judgement).into_iter();
            let first_error = lines.find(|line| line.to_lowercase().contains("error"));
            return writeln!(out, "{}", first_error.unwrap_or_default());
        };
        let remark = match outcome.judgement.diagnosis() {
            Diagnosis::Mistake(id) => id,
            Diagnosis::Unrepeatable => pick("not repeatable", "실행할 때마다 결과가 다름"),
            Diagnosis::IgnoresInput => pick("one output for many inputs", "여러 입력에 같은 출력"),
            Diagnosis::Unknown => verdict,
        };
        let (time, memory) = (totals.time.as_millis(), memory(totals).unwrap_or_default());
        let changed = suggestion.map(|it| it.numbers().iter().join(pick(" and ", ", ")));
        let dialect = outcome.dialect.filter(|it| it.instead_of.is_some()).map(|it| it.name);
        let remarks = chain!(
            [remark.to_owned()],
            self.basis.filter(|_| outcome.judgement.failure().is_none()).and_then(basis::shortfall),
            changed.map(|lines| tr!(
                "passes with a change at line {lines}",
                "{lines}번째 줄을 고치면 통과"
            )),
            dialect.map(|name| tr!("as {name}", "{name} 기준")),
        );
        writeln!(out, "{time:>6} ms  {memory:>9}  {}", remarks.format(", "))
    }

    pub fn full(&self, out: &mut dyn Write, outcome: &Outcome) -> io::Result<()> {
        let ((code, verdict), failure) =
            (findings::labels(&outcome.judgement), outcome.judgement.failure());
        writeln!(
            out,
            "{code}  {}: {}",
            printable(self.name),
            summary(&outcome.judgement, verdict)
        )?;
        if let Some(failure) = failure {
            self.counterexample(out, failure)?;
            if let Some(why) =
                self.basis.and_then(|it| basis::why_not_shrunk(it, &failure.trial.case))
            {
                writeln!(out, "\n{why}")?;
            } else if failure.is_shrinking_cut_short {
                let remark = pick(
                    "Shrinking was cut short, so a smaller input may fail too.",
                    "반례를 줄이다가 도중에 멈췄습니다. 이보다 작은 반례가 있을 수 있습니다.",
                );
                writeln!(out, "\n{remark}")?;
            }
        } else if let Judgement::Accepted(totals) = &outcome.judgement {
            let is_scaled =
                outcome.time_limit.stated.is_some_and(|it| it != outcome.time_limit.used);
            let limit = is_scaled.then(|| findings::time_limit(outcome.time_limit));
            chain!(self.basis.map(|it| basis::basis(it, totals.doubted)), limit)
                .try_for_each(|it| writeln!(out, "{it}"))?;
        }
        for cause in causes::of(self.name, outcome) {
            let text = match cause {
                Cause::Paragraph(text) | Cause::Printed(None, text) => text,
                Cause::Printed(Some(heading), text) => format!("{heading}\n{text}"),
                Cause::WrongStep(step) => {
                    format!("{}\n{}", step_sentence(step), side_by_side(step))
                }
            };
            writeln!(out, "\n{text}")?;
        }
        if failure.is_some() {
            writeln!(out, "\n{}", self.next_steps(outcome).join("\n"))?;
        }
        Ok(())
    }

    fn next_steps(&self, outcome: &Outcome) -> impl Iterator<Item = String> {
        let command = printable(&self.repeat);
        chain!(
            self.saved.map(|it| printable(&it.to_string_lossy())).map(|saved| {
                match self.problem.steps() {
                    Some(_) => tr!(
                        "Saved as {saved}, with its answer and its replay page beside it.",
                        "반례를 {saved}에 저장했습니다. 같은 폴더에 정답과 재생 페이지도 있습니다."
                    ),
                    None if outcome
                        .judgement
                        .failure()
                        .is_some_and(|it| !it.trial.case.has_answer) =>
                    {
                        tr!("Saved as {saved}.", "반례를 {saved}에 저장했습니다.")
                    }
                    None => tr!(
                        "Saved as {saved}, with its answer beside it.",
                        "반례를 {saved}에 저장했습니다. 같은 폴더에 정답도 있습니다."
                    ),
                }
            }),
            [tr!("To repeat: {command}", "다시 채점하기: {command}")],
            (self.could_suggest && outcome.may_be_repaired()).then(|| tr!(
                "Add --suggest to look for a small change that makes it pass.",
                "--suggest를 붙이면 어느 줄을 고쳐야 통과하는지 찾아봅니다."
            )),
        )
    }

    fn counterexample(&self, out: &mut dyn Write, failure: &Failure) -> io::Result<()> {
        let trial = &failure.trial;
        let unless_saved = |text| if self.saved.is_none() { text } else { "" };
        match input(&trial.case.input) {
            Ok(input) => write!(out, "\n{}\n{input}", pick("Input:", "반례:"))?,
            Err(too_large) => {
                let way = pick(
                    " --save DIR writes it to a file.",
                    " --save DIR 옵션을 붙이면 파일로 저장합니다.",
                );
                writeln!(out, "\n{too_large}{}", unless_saved(way))?;
            }
        }
        if let Some(origin) = basis::origin(&failure.first, &trial.case) {
            writeln!(out, "\n{origin}")?;
        }
        if trial.verdict != Verdict::WrongAnswer {
            return Ok(());
        }
        writeln!(out, "\n{}", difference(&trial.case.expected, &trial.actual))?;
        if let Some(file) = &trial.case.answer_from {
            writeln!(out, "\n{}", folder::answer_from(file))?;
        }
        if let Some(said) = self.problem.checker_comment(&trial.case, &trial.actual) {
            writeln!(out, "{}", folder::checker_comment(&said))?;
        }
        let Some(explanation) = self.problem.steps().map(|it| it.explain(&trial.case)) else {
            return Ok(());
        };
        let mut steps = Vec::new();
        grid_cli::draw(explanation.scene(), &mut steps)?;
        if steps.split(|&byte| byte == b'\n').count() <= STEP_LINES {
            let heading = pick("The right steps.", "올바른 과정은 다음과 같습니다.");
            write!(out, "\n{heading} {}", String::from_utf8_lossy(&steps))
        } else {
            let cause = pick(
                "The right steps are too long to show.",
                "올바른 과정은 너무 길어서 생략합니다.",
            );
            let way = pick(
                " --save DIR writes a page that plays them.",
                " --save DIR 옵션을 붙이면 재생 페이지로 저장합니다.",
            );
            writeln!(out, "\n{cause}{}", unless_saved(way))
        }
    }
}

/// The lines of an input, or else a sentence on why they are not shown.
fn input(input: &str) -> Result<String, String> {
    if input.lines().count() <= INPUT_LINES && input.len() <= INPUT_BYTES {
        return Ok(input.lines().map(|line| printable(line) + "\n").collect());
    }
    let start = printable(&input.lines().next().unwrap_or_default().chars().take(40).join(""));
    Err(tr!(
        "The input starts `{start}`, and is too large to show.",
        "반례가 너무 커서 생략합니다. 시작 부분은 `{start}`입니다."
    ))
}

pub fn mistake(diagnosis: Diagnosis) -> Option<String> {
    let Diagnosis::Mistake(id) = diagnosis else { return None };
    let [english, korean] = hints(id).unwrap_or_default();
    Some(tr!("Likely mistake ({id}):\n  {english}", "의심되는 실수 ({id}):\n  {korean}"))
}

/// The `verdict`, with how far the solution got.
fn summary(judgement: &Judgement, verdict: &str) -> String {
    let Some(totals) = judgement.totals() else { return verdict.to_owned() };
    let (count, inputs) = (judgement.passed(), counted(judgement.passed(), "input"));
    let most = chain!([format!("{} ms", totals.time.as_millis())], memory(&totals)).join(", ");
    match judgement.failure() {
        None => {
            tr!("{verdict} on {inputs} (at most {most})", "{verdict} (입력 {count}개, 최대 {most})")
        }
        Some(failure) if failure.cases_before.is_none() => {
            tr!("{verdict} (at most {most})", "{verdict} (최대 {most})")
        }
        Some(_) => tr!(
            "{verdict}, after passing {inputs} (at most {most})",
            "{verdict} (그 전까지 입력 {count}개 통과, 최대 {most})"
        ),
    }
}

/// The row of a file that could not be judged.
pub fn row_with_no_verdict(
    out: &mut dyn Write,
    name: &str,
    width: usize,
    error: &anyhow::Error,
) -> io::Result<()> {
    start_row(out, "--", name, width)?;
    let cause = printable(&cause(error));
    writeln!(out, "{}", tr!("not judged: {cause}", "채점하지 못함: {cause}"))
}

fn start_row(out: &mut dyn Write, code: &str, name: &str, width: usize) -> io::Result<()> {
    write!(out, "{code:3}  {}  ", padded(&printable(name), width))
}

/// The first lines of a compiler's message, or the last of a crash's.
pub fn excerpt(judgement: &Judgement) -> Vec<String> {
    let exit = judgement.failure().and_then(|it| it.trial.exit.as_ref()).map(findings::exit);
    let lines = chain!(judgement.message().trim_start_matches('\n').lines(), exit.as_deref());
    let lines =
        lines.map(|line| visible(&line.chars().take(MESSAGE_COLUMNS).join(""))).collect_vec();
    let (cut, kept) = lines.split_at(lines.len().saturating_sub(MESSAGE_LINES));
    if cut.is_empty() || matches!(judgement, Judgement::CompileError(_)) {
        return lines.into_iter().take(MESSAGE_LINES).collect();
    }
    // Some runtimes name the error before a stack trace that may be long.
    let error = cut.iter().rfind(|line| line.contains("Error") || line.contains("Exception"));
    chain!(error.cloned(), ["...".to_owned()], kept.iter().cloned()).collect()
}

fn memory(totals: &Totals) -> Option<String> {
    totals.memory_kib.map(|kib| format!("{:.1} MiB", kib as f64 / 1024.0))
}
