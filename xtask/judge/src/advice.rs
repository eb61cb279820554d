//! What to try next, where the verdict or a tool's message has a usual cause. Advice that does
//! not fit sends a learner the wrong way, so each kind is given only on evidence.

use std::time::Duration;

use engine::characters::is_invisible;
use engine::problem::{Problem, answer_lines, is_same_answer};
use engine::{Diagnosis, Exit, Judgement, Trial, Verdict};
use itertools::{Itertools, chain};
use languages::Symptom;
use languages::submission::crash::Crash;

use crate::inspection::Inspection;

/// The time that a solution had for each input.
#[derive(Clone, Copy, Debug)]
pub struct TimeLimit {
    pub used: Duration,
    /// What the problem states for its language, unless the user chose the limit.
    pub stated: Option<Duration>,
}

#[derive(Clone, Debug)]
pub enum Advice {
    /// With the limit that was exceeded.
    RaiseTimeLimit(TimeLimit),
    /// With the name of this problem.
    SpeedUp(String),
    Symptom(Symptom),
    /// With the number and the text of each line that is to blame, if any is known.
    IgnoresInput(Vec<(usize, String)>),
    InvisibleInSource {
        line: usize,
        character: char,
    },
    InvisibleInOutput {
        line: usize,
        character: char,
    },
    /// With the line of its error that says so.
    Denied(String),
    NoResult,
    NoOutput,
    LeadingBlanks,

    CloseToTimeLimit,
    Unrepeatable,
    /// With the names of the other problems whose inputs it passes.
    MeantFor(Vec<String>),
}

/// A search of a board with fewer cells than this has no need of a thousand nested calls.
const CELLS_FOR_DEEP_RECURSION: usize = 250;

pub fn advice(
    problem: &dyn Problem,
    it: &Judgement,
    limit: TimeLimit,
    inspection: &Inspection,
    is_confined: bool,
) -> Vec<Advice> {
    let Inspection { crash, also_solves, redirections, invisible_character, .. } = inspection;
    if !also_solves.is_empty() {
        return vec![Advice::MeantFor(also_solves.clone())];
    }
    if !redirections.is_empty() {
        return vec![Advice::IgnoresInput(redirections.clone())];
    }
    if let Some(line) = languages::denial(it.message()).filter(|_| is_confined) {
        return vec![Advice::Denied(line.trim().to_owned())];
    }
    let failure = it.failure();
    let has_verdict = |verdict| failure.is_some_and(|it| it.trial.verdict == verdict);
    let is_too_slow = has_verdict(Verdict::TimeLimit);
    let is_unrepeatable = it.diagnosis() == Diagnosis::Unrepeatable;
    let exit = failure.and_then(|it| it.trial.exit.as_ref());
    let symptoms = chain!(languages::symptoms(it.message()), exit.and_then(symptom_of_exit))
        .filter_map(|symptom| supported(symptom, problem, it, crash));
    let wrong_answer =
        failure.filter(|_| has_verdict(Verdict::WrongAnswer) && crash.line_number().is_none());
    chain!(
        is_too_slow.then_some(Advice::RaiseTimeLimit(limit)),
        is_too_slow.then_some(Advice::SpeedUp(problem.statement().name.clone())),
        symptoms.sorted().dedup().map(Advice::Symptom),
        invisible_character.map(|(line, character)| Advice::InvisibleInSource { line, character }),
        wrong_answer.and_then(|it| on_format(&it.trial, problem.statement().is_function).or_else(
            || {
                (it.diagnosis == Diagnosis::IgnoresInput)
                    .then_some(Advice::IgnoresInput(Vec::new()))
            }
        )),
        (is_unrepeatable && is_too_slow).then_some(Advice::CloseToTimeLimit),
        (is_unrepeatable && !is_too_slow).then_some(Advice::Unrepeatable),
    )
    .collect()
}

/// Windows reports a crash by an exit code.
const WINDOWS_STACK_OVERFLOW: i32 = 0xC000_00FD_u32.cast_signed();
const WINDOWS_ACCESS_VIOLATION: i32 = 0xC000_0005_u32.cast_signed();

fn symptom_of_exit(exit: &Exit) -> Option<Symptom> {
    match exit {
        Exit::Status(WINDOWS_STACK_OVERFLOW) => Some(Symptom::StackOverflow),
        Exit::Status(WINDOWS_ACCESS_VIOLATION)
        | Exit::Signal { name: Some("SIGSEGV" | "SIGBUS"), .. } => Some(Symptom::BadAddress),
        Exit::NoFunction(_) => Some(Symptom::NoFunction),
        _ => None,
    }
}

/// What a `symptom` in the message means, given the verdict. A compiler may quote any words from the
/// source, and a solution may print any, so the words alone are not enough.
fn supported(
    symptom: Symptom,
    problem: &dyn Problem,
    it: &Judgement,
    crash: &Crash,
) -> Option<Symptom> {
    let trial = it.failure().map(|failure| &failure.trial);
    let has_crashed =
        trial.is_some_and(|it| it.verdict != Verdict::WrongAnswer || crash.line_number().is_some());
    let is_refused = matches!(it, Judgement::CompileError(_));
    let is_small = trial
        .and_then(|it| problem.cells(&it.case))
        .is_some_and(|it| it < CELLS_FOR_DEEP_RECURSION);
    match symptom {
        // A higher limit would only put the crash off.
        Symptom::RecursionLimit if is_small => has_crashed.then_some(Symptom::StackOverflow),
        Symptom::OutOfMemory | Symptom::RecursionLimit | Symptom::StackOverflow => {
            has_crashed.then_some(symptom)
        }
        // A sanitizer's finding says the same, and more exactly.
        Symptom::BadAddress => (has_crashed && crash.fault.is_none()).then_some(symptom),
        Symptom::NoMain => (is_refused || has_crashed).then_some(symptom),
        Symptom::NoFunction => {
            (problem.statement().is_function && (is_refused || has_crashed)).then_some(symptom)
        }
        Symptom::HugeGlobal | Symptom::OldCSharp => is_refused.then_some(symptom),
    }
}

/// What is odd about the format of a wrong answer.
fn on_format(trial: &Trial, is_function: bool) -> Option<Advice> {
    let (expected, actual) = (trial.case.expected.trim_end(), trial.actual.trim_end());
    let is_stray = |&c: &char| is_invisible(c) && !expected.contains(c);
    let mut lines = (1..).zip(answer_lines(actual));
    let invisible = lines.find_map(|(line, text)| Some((line, text.chars().find(is_stray)?)));
    if actual.is_empty() {
        Some(if is_function { Advice::NoResult } else { Advice::NoOutput })
    } else if let Some((line, character)) = invisible {
        Some(Advice::InvisibleInOutput { line, character })
    } else {
        is_same_answer(expected, actual.trim_start()).then_some(Advice::LeadingBlanks)
    }
}
