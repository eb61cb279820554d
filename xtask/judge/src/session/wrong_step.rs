//! Finds the throw at which a solution goes wrong, by running it on fewer of them. Nothing is inferred:
//! each board that is shown as the solution's is one that it printed.

use std::time::Instant;

use engine::problem::{Case, Problem, answer_lines};
use engine::{Trial, Verdict};
use itertools::Itertools;
use languages::submission::Program;

use crate::inspection::WrongStep;

/// The first throw of `case` after which `program` prints a wrong board, if it is found by the `cutoff`.
pub fn find(
    problem: &dyn Problem,
    program: &Program,
    case: &Case,
    cutoff: Instant,
) -> Option<WrongStep> {
    for (throw, [before, after]) in
        (1..).zip(problem.steps()?.after_each_throw(case).array_windows())
    {
        cutoff.checked_duration_since(Instant::now())?;
        let trial = Trial::run(problem, program, after, 0, Some(cutoff)).ok()?;
        if !trial.has_passed() {
            let [before, actual, expected] = [&*before.expected, &trial.actual, &after.expected]
                .map(|board| answer_lines(board).map(|line| format!("{line}\n")).join(""));
            let cells = |board: &str| board.replace('x', ".");
            let is_board =
                trial.verdict == Verdict::WrongAnswer && cells(&actual) == cells(&expected);
            return is_board.then_some(WrongStep { throw, before, actual, expected });
        }
    }
    None
}
