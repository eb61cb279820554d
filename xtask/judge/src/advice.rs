//! What to try next, where the verdict or a tool's message has a usual cause. Advice that does
//! not fit sends a learner the wrong way, so each kind is given only on evidence.

use std::time::Duration;

use itertools::{Itertools, chain};

use crate::crash::Crash;
use crate::engine::{Diagnosis, Judgement, Trial, Verdict};
use crate::languages::{self, Symptom};
use crate::problem::{Judged, Problem, answer_lines, is_same_answer};

#[derive(Clone, Debug)]
pub enum Advice {
    /// With the limit that was exceeded.
    RaiseTimeLimit(Duration),
    /// With the number of this problem.
    SpeedUp(&'static str),
    Skipped {
        cases: usize,
        time_limit: Duration,
    },
    Symptom(Symptom),
    NoResult,
    NoOutput,
    LeadingBlanks,
    ExtraLines,
    CloseToTimeLimit,
    Unrepeatable,
    /// With the numbers of the other problems whose inputs it passes.
    MeantFor(Vec<&'static str>),
}

/// A search of a board with fewer cells than this has no need of a thousand nested calls.
const CELLS_FOR_DEEP_RECURSION: usize = 250;

/// `solved` are the other problems whose inputs the solution passes.
pub fn advice<P: Judged>(
    problem: &Problem<P>,
    it: &Judgement<P>,
    limit: Duration,
    crash: &Crash,
    solved: Vec<&'static str>,
) -> Vec<Advice> {
    if !solved.is_empty() {
        return vec![Advice::MeantFor(solved)];
    }
    let failure = it.failure();
    let has_verdict = |verdict| failure.is_some_and(|it| it.trial.verdict == verdict);
    let is_too_slow = has_verdict(Verdict::TimeLimit);
    let is_unrepeatable = it.diagnosis() == Diagnosis::Unrepeatable;
    let skipped = it.totals().map_or(0, |totals| totals.skipped);
    let signs =
        languages::symptoms(it.message()).filter_map(|sign| supported(sign, problem, it, crash));
    let wrong_answer =
        failure.filter(|_| has_verdict(Verdict::WrongAnswer) && crash.line_number().is_none());
    chain!(
        is_too_slow.then_some(Advice::RaiseTimeLimit(limit)),
        is_too_slow.then_some(Advice::SpeedUp(problem.number)),
        (skipped > 0).then_some(Advice::Skipped { cases: skipped, time_limit: limit }),
        signs.sorted().dedup().map(Advice::Symptom),
        wrong_answer.and_then(|it| on_format(&it.trial, problem.is_function)),
        (is_unrepeatable && is_too_slow).then_some(Advice::CloseToTimeLimit),
        (is_unrepeatable && !is_too_slow).then_some(Advice::Unrepeatable),
    )
    .collect()
}

/// What a `sign` in the message means, given the verdict. A compiler may quote any words from the
/// source, and a solution may print any, so the words alone are not enough.
fn supported<P: Judged>(
    sign: Symptom,
    problem: &Problem<P>,
    it: &Judgement<P>,
    crash: &Crash,
) -> Option<Symptom> {
    let trial = it.failure().map(|failure| &failure.trial);
    let has_crashed =
        trial.is_some_and(|it| it.verdict != Verdict::WrongAnswer || crash.line_number().is_some());
    let is_refused = matches!(it, Judgement::CompileError(_));
    let is_small = trial.is_some_and(|it| it.case.size.cells < CELLS_FOR_DEEP_RECURSION);
    match sign {
        // A higher limit would only put the crash off.
        Symptom::RecursionLimit if is_small => has_crashed.then_some(Symptom::StackOverflow),
        Symptom::OutOfMemory | Symptom::RecursionLimit | Symptom::StackOverflow => {
            has_crashed.then_some(sign)
        }
        // A sanitizer's finding says the same, and more exactly.
        Symptom::BadAddress => (has_crashed && crash.fault.is_none()).then_some(sign),
        Symptom::NoMain => (is_refused || has_crashed).then_some(sign),
        Symptom::NoFunction => (problem.is_function && (is_refused || has_crashed)).then_some(sign),
        Symptom::OldCSharp => is_refused.then_some(sign),
    }
}

/// What is odd about the format of a wrong answer.
fn on_format<P>(trial: &Trial<P>, is_function: bool) -> Option<Advice> {
    let (expected, actual) = (trial.case.expected.trim_end(), trial.actual.trim_end());
    if actual.is_empty() {
        Some(if is_function { Advice::NoResult } else { Advice::NoOutput })
    } else if is_same_answer(expected, actual.trim_start()) {
        Some(Advice::LeadingBlanks)
    } else {
        // The right lines must all be there, in order, among the others.
        let mut printed = answer_lines(actual);
        answer_lines(expected).all(|line| printed.contains(&line)).then_some(Advice::ExtraLines)
    }
}
