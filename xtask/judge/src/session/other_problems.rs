//! Finds out whether a solution was written for another problem, by running it on that one's inputs.

use std::time::{Duration, Instant};

use engine::problem::{Problem, Scale};
use engine::{Failure, Trial, Verdict};
use itertools::chain;
use languages::submission::Program;

/// How many small inputs it must pass, besides the statement's examples.
const SMALL_INPUTS: u64 = 12;

/// A program may well hang on the input of a problem that is not its own.
const TIME_PER_INPUT: Duration = Duration::from_secs(3);

/// The names of those of `others` whose inputs `program` passes by the `cutoff`.
pub fn solved_by(
    program: &Program,
    failure: &Failure,
    others: &[&dyn Problem],
    cutoff: Instant,
) -> Vec<String> {
    // A whole program and a function are built differently. The other build is made only if it could
    // help: if the file contains the word `solution`, or if it crashed when it was called as a function.
    let submission = &program.submission;
    let may_be_whole_program =
        submission.is_function() && failure.trial.verdict == Verdict::RuntimeError;
    let other_form = (may_be_whole_program || submission.may_hold_function())
        .then(|| program.rebuild(submission.in_other_form(), cutoff))
        .flatten();

    let solved = others.iter().filter(|&&problem| {
        let wants_function = problem.statement().is_function;
        let mut fitting =
            chain!([program], &other_form).filter(|it| it.submission.fits(wants_function));
        fitting.any(|program| passes(problem, program, cutoff))
    });
    solved.map(|problem| problem.statement().name).collect()
}

fn passes(problem: &dyn Problem, program: &Program, cutoff: Instant) -> bool {
    chain!(problem.examples(), problem.random_cases(Scale::Small, 0, SMALL_INPUTS)).all(|case| {
        let cutoff = cutoff.min(Instant::now() + TIME_PER_INPUT);
        Trial::run(problem, program, &case, 0, Some(cutoff)).is_ok_and(|it| it.has_passed())
    })
}
