//! Finds out where the time goes in a solution that is too slow.

use std::time::Instant;

use engine::Failure;
use engine::problem::Problem;
use itertools::Itertools;

use languages::submission::{Program, samples};

use crate::inspection::{Pace, Slowness};

/// On a board of up to this many cells, no solution needs a second unless it loops, or must prune.
const MOST_CELLS_IF_LOOPING: usize = 150;

/// An input of at least this many items is large enough to make a poor method slow.
const LEAST_ITEMS_IF_SLOW: usize = 400;

/// A line is named only if there are this many samples, and it and its neighbours have most of them.
const LEAST_SAMPLES: usize = 40;
const NEIGHBOURING_LINES: usize = 4;

pub fn find(
    problem: &dyn Problem,
    program: &Program,
    failure: &Failure,
    cutoff: Instant,
) -> Slowness {
    let (statement, case) = (problem.statement(), &failure.trial.case);
    if 2 * failure.trial.added_time > failure.trial.time {
        return Slowness { pace: Some(Pace::Flushes), input: None, line: None };
    }
    let pace = match case.size.items {
        _ if statement.needs_pruning => None,
        ..=MOST_CELLS_IF_LOOPING if problem.cells(case).is_some() => Some(Pace::Loops),
        LEAST_ITEMS_IF_SLOW.. if failure.totals.passed > 0 => Some(Pace::Slow),
        _ => None,
    };
    let line = samples(program, &case.input, cutoff).and_then(|it| busiest_line(&it));
    let line = line.and_then(|line| program.submission.source()?.with_texts(vec![line]).pop());
    let input = problem.steps().map(|steps| steps.describe(case));
    Slowness { pace, input, line }
}

fn busiest_line(samples: &[usize]) -> Option<usize> {
    let (line, _) =
        samples.iter().counts().into_iter().max_by_key(|&(line, count)| (count, line))?;
    let near = samples.iter().filter(|other| other.abs_diff(*line) <= NEIGHBOURING_LINES).count();
    log::info!("{near} of {} samples are near line {line}", samples.len());
    (samples.len() >= LEAST_SAMPLES && 2 * near > samples.len()).then_some(*line)
}
