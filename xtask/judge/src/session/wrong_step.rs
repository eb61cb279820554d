//! Gathers the boards that a solution passes through, for the problem to find the first wrong step in.

use std::time::Instant;

use engine::in_parallel;
use engine::problem::{Case, MOST_PADDING, Observation, Steps, Trace, WrongStep};
use itertools::Itertools;
use languages::Watching;
use languages::submission::{Program, Watched};

/// A board with a longer side than this is too slow to watch.
const LONGEST_WATCHED_SIDE: usize = 20;

/// The first wrong step of `program` on `case`, if it can be found by the `cutoff`.
pub fn find(
    steps: &dyn Steps,
    program: &Program,
    case: &Case,
    cutoff: Instant,
) -> Option<WrongStep> {
    let (rows, cols) = steps.board_size(case);
    let compare = |case: &Case, [watched, control]: &[Trace; 2]| {
        let all =
            program.printed(&case.input, Some(cutoff)).ok().filter(|_| Instant::now() < cutoff)?;
        let printed = &Trace::of_printed(&format!("{}\n\n{}", all.stderr, all.stdout), rows, cols);
        steps
            .first_wrong_step(case, &Observation { output: &all.answer, printed, watched, control })
    };
    // Bisection ends at a prefix whose last step is wrong, although the one before it came out right.
    let prefixes = steps.prefixes(case);
    let right = prefixes.partition_point(|prefix| compare(prefix, &Default::default()).is_none());
    let case = prefixes.get(right).unwrap_or(case);

    let is_small = rows.max(cols) <= LONGEST_WATCHED_SIDE;
    let watched = is_small.then(|| Watched::build(program, Watching::Tables, cutoff)).flatten();
    let traces: Option<[Trace; 2]> = watched.and_then(|watched| {
        let cases = [Some(case.clone()), steps.control()];
        let watch = |worker: usize| {
            let case = cases[worker].as_ref()?;
            let (rows, cols) = steps.board_size(case);
            Some(watched.tables(&case.input, rows.max(cols) + MOST_PADDING, worker))
        };
        in_parallel(cases.len(), watch).into_iter().map(Option::unwrap_or_default).collect_array()
    });
    let traces = traces.unwrap_or_default();
    let found = compare(case, &traces);
    if found.is_none() {
        log::info!(
            "no wrong step is among its prints, or the {} tables that were watched",
            traces[0].sightings.len()
        );
    }
    found
}
