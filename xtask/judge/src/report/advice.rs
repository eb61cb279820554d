//! What to try next, where the verdict or the tool's message has a usual cause.

use itertools::chain;

use crate::difference::same;
use crate::problem::Problem;
use crate::session::Judgement;
use crate::solution::{Trial, Verdict};

const NEEDS_FUNCTION: &str =
    "For this problem the judge calls your function solution(board), and nothing reads input.";
const NEEDS_MAIN: &str =
    "For this problem a solution is a whole program, which reads standard input and prints.";

/// What compilers and runtimes print, and what it usually means.
const SIGNS: [(&[&str], &str); 4] = [
    (
        &["RecursionError"],
        "Python allows 1,000 nested calls. Raise that by sys.setrecursionlimit, or use a queue.",
    ),
    (
        &["StackOverflowError", "Maximum call stack", "overflowed its stack", "0xc00000fd"],
        "The recursion goes too deep. Check that it ends, and that it marks the cells it has seen.",
    ),
    (
        &["SIGSEGV", "SIGBUS", "0xc0000005"],
        "It touched memory that is not its own. Look for an index out of range, or endless recursion.",
    ),
    (&["undefined reference to `main'", "\"_main\", referenced", "WinMain"], NEEDS_MAIN),
];

/// A sentence or two for each thing that is worth saying.
pub fn advice(problem: &dyn Problem, it: &Judgement) -> Vec<String> {
    let is_function = problem.limits().is_function;
    let has_sign = |signs: &[&str]| signs.iter().any(|sign| it.message.contains(sign));
    let lacks_function = has_sign(&["'solution'", "‘solution’", "solution is not defined"]);
    let never_worked = it.fails_example && it.mistake.is_none() && it.verdict != Verdict::TimeLimit;
    let wrong = it.failure.as_ref().filter(|_| it.verdict == Verdict::WrongAnswer);
    let fixed = chain!(
        SIGNS.iter().filter(|(signs, _)| has_sign(signs)).map(|&(_, meaning)| meaning),
        wrong.and_then(|trial| on_output(trial, is_function)),
        (is_function && (lacks_function || never_worked)).then_some(NEEDS_FUNCTION),
        (!it.is_repeatable).then(|| on_change(it.verdict)),
    );
    chain!(
        (it.verdict == Verdict::TimeLimit).then(|| on_time(it)),
        fixed.map(str::to_owned),
        never_worked.then(|| format!(
            "It fails the statement's own example too. Is it meant for {}?",
            problem.number()
        )),
    )
    .collect()
}

/// What is odd about the form of a wrong answer.
fn on_output(trial: &Trial, is_function: bool) -> Option<&'static str> {
    let (expected, actual) = (trial.case.expected.trim_end(), trial.actual.trim_end());
    let lines = |text: &str| text.lines().count();
    if actual.is_empty() {
        Some(if is_function { "The solution gave no answer." } else { NO_OUTPUT })
    } else if same(expected, actual.trim_start()) {
        Some("The answer is right, but blank lines or spaces come before it.")
    } else if lines(actual) > lines(expected) {
        Some("It prints more lines than the answer has. Take out any prints for debugging.")
    } else {
        None
    }
}

const NO_OUTPUT: &str = "The solution printed nothing. It must read standard input, and print.";

fn on_time(it: &Judgement) -> String {
    let seconds = it.time_limit.as_secs_f64();
    format!(
        "The limit is {seconds} s for each input. To check just the answers, add --time-limit {}.",
        (10.0 * seconds).ceil().max(1.0)
    )
}

fn on_change(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::TimeLimit => {
            "The solution is not repeatable here, since it is close to the limit: another run ended."
        }
        _ => {
            "The solution is not repeatable: on this same input it did something else when run again.\n\
             Look for memory that is read before it is set, or for random numbers."
        }
    }
}
