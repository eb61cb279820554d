//! What `--json` prints. Scripts rely on these keys, which `docs/judge.md` lists.

use std::borrow::Cow;
use std::io::{self, Write};

use engine::problem::{Case, Origin};
use engine::{Diagnosis, Verdict};
use grid_cli::Refusal;
use itertools::{Itertools, chain};
use serde::Serialize;
use source::Diff;

use crate::inspection::WrongStep;
use crate::session::Outcome;
use crate::wording::{self, Report};

/// The result of one solution.
#[derive(Default, Serialize)]
pub struct Line<'a> {
    file: &'a str,
    verdict: Option<&'static str>,
    time_ms: u128,
    time_limit_ms: Option<u128>,
    memory_kib: Option<u64>,
    seed: u64,
    mistake: Option<Mistake>,
    counterexample: Option<Counterexample<'a>>,
    passed: usize,
    skipped: usize,
    standard: Option<&'static str>,
    repeatable: bool,
    message: String,
    suggestion: Option<Suggestion>,
    crash_line: Option<usize>,
    slow_line: Option<usize>,
    wrong_step: Option<&'a WrongStep>,
    suspect_lines: Vec<usize>,
    shrinking_cut_short: bool,
    saved: Option<Cow<'a, str>>,
    input_from: Option<InputFrom<'a>>,
    answer_from: Option<&'a str>,
    checker_message: Option<String>,
    basis: Option<Basis<'a>>,
    error: Option<String>,
}

#[derive(Serialize)]
struct Mistake {
    name: &'static str,
    hint: Option<&'static str>,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: &'a str,
    expected: Option<&'a str>,
    actual: &'a str,
}

#[derive(Serialize)]
struct Suggestion {
    lines: Vec<usize>,
    diff: String,
}

#[derive(Serialize)]
struct Basis<'a> {
    fixed: usize,
    generated: usize,
    from_limits: usize,
    unanswered: usize,

    near_limits: bool,
    reach: Vec<Reach<'a>>,
    references: &'a [String],
    validator: bool,
}

#[derive(Serialize)]
struct Reach<'a> {
    name: &'a str,
    reached: i64,
    limit: i64,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum InputFrom<'a> {
    Test { file: &'a str },
    Generator { file: &'a str, seed: u64 },
    Limits { shape: String },
}

impl<'a> InputFrom<'a> {
    fn of(origin: &'a Origin) -> Self {
        match origin {
            Origin::Test(file) => Self::Test { file },
            Origin::Generator { file, seed } => Self::Generator { file, seed: *seed },
            Origin::Limits(made) => {
                Self::Limits { shape: format!("{:?}", made.shape).to_lowercase() }
            }
        }
    }
}

impl<'a> Line<'a> {
    pub fn new(report: &Report<'a>, outcome: &'a Outcome, fix: Option<&Diff>, seed: u64) -> Self {
        let Outcome { judgement, inspection, .. } = outcome;
        let (totals, diagnosis) = (judgement.totals().unwrap_or_default(), judgement.diagnosis());
        let trial = judgement.failure().map(|failure| &failure.trial);
        let suspects =
            chain!(&inspection.redirections, inspection.lint.as_ref().map(|(_, line)| line));
        Self {
            file: report.name,
            verdict: Some(wording::labels(judgement).0),
            time_ms: totals.time.as_millis(),
            time_limit_ms: Some(outcome.time_limit.used.as_millis()),
            memory_kib: totals.memory_kib,
            seed,
            mistake: match diagnosis {
                Diagnosis::Mistake(name) => Some(Mistake {
                    name,
                    hint: puzzles::wording::hints(name).map(|[english, _]| english),
                }),
                _ => None,
            },
            counterexample: trial.map(|trial| Counterexample {
                input: &trial.case.input,
                expected: trial.case.has_answer.then_some(&trial.case.expected),
                actual: &trial.actual,
            }),
            passed: judgement.passed(),
            skipped: totals.doubted,
            standard: outcome.dialect.map(|dialect| dialect.name),
            repeatable: diagnosis != Diagnosis::Unrepeatable,
            message: wording::excerpt(judgement).join("\n"),
            suggestion: fix
                .map(|diff| Suggestion { lines: diff.numbers(), diff: diff.patch_as_text() }),
            crash_line: inspection.crash.line_number(),
            slow_line: inspection.slow_line(),
            wrong_step: inspection.wrong_step.as_ref(),
            suspect_lines: suspects.map(|&(number, _)| number).sorted().dedup().collect(),
            shrinking_cut_short: judgement.failure().is_some_and(|it| it.is_shrinking_cut_short),
            saved: report.saved.map(|path| path.to_string_lossy()),
            input_from: judgement
                .failure()
                .and_then(|it| it.trial.case.origin.as_deref().or(it.first.origin.as_deref()))
                .map(InputFrom::of),
            answer_from: trial.and_then(|trial| trial.case.answer_from.as_deref()),
            checker_message: trial
                .filter(|it| it.verdict == Verdict::WrongAnswer)
                .and_then(|it| report.problem.checker_comment(&it.case, &it.actual)),
            basis: report.basis.map(|basis| Basis {
                fixed: basis.fixed,
                generated: basis.generated,
                from_limits: basis.from_limits,
                unanswered: basis.unanswered,

                near_limits: basis.is_near_limits,
                reach: basis
                    .reach
                    .iter()
                    .map(|it| Reach { name: &it.name, reached: it.reached, limit: it.limit })
                    .collect(),
                references: &basis.references,
                validator: basis.has_validator,
            }),
            error: None,
        }
    }

    /// For a file in a folder that could not be judged.
    pub fn with_no_verdict(file: &'a str, seed: u64, error: &anyhow::Error) -> Self {
        Self { file, seed, repeatable: true, error: Some(wording::cause(error)), ..Self::default() }
    }
}

/// The result of one file of a study group.
#[derive(Serialize)]
pub struct StudyLine<'a> {
    pub member: String,
    pub problem: Option<&'a str>,
    #[serde(flatten)]
    pub line: Line<'a>,
}

/// What `solve` prints for a problem in a folder.
#[derive(Serialize)]
pub struct Answer<'a> {
    answer: &'a str,
    answer_from: Option<&'a str>,
}

impl<'a> Answer<'a> {
    pub fn of(case: &'a Case) -> Self {
        Self { answer: &case.expected, answer_from: case.answer_from.as_deref() }
    }
}

pub fn write(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

pub fn print(value: &impl Serialize) -> Result<(), Refusal> {
    grid_cli::print(|out| write(out, value))
}
