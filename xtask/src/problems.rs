//! The table of problems.

use std::path::Path;

use grid::Puzzle;
use grid::cli::{Refusal, Source};

/// A problem on a judge, and the crate that solves it.
pub struct Problem {
    pub number: &'static str,
    pub package: &'static str,
    /// The answer to the input in a file.
    pub answer: fn(&Path) -> Result<String, Refusal>,
}

pub const PROBLEMS: [Problem; 5] = [
    Problem { number: "2933", package: "cave-sim", answer: |f| answer::<cave_sim::Game>(f, &()) },
    Problem { number: "18500", package: "cave-sim", answer: |f| answer::<cave_sim::Game>(f, &()) },
    Problem {
        number: "42894",
        package: "block-game",
        answer: |f| answer::<block_game::Game>(f, &()),
    },
    Problem { number: "12100", package: "slide2048", answer: |f| answer::<slide2048::Game>(f, &5) },
    Problem {
        number: "12094",
        package: "slide2048",
        answer: |f| answer::<slide2048::Game>(f, &10),
    },
];

fn answer<P: Puzzle>(file: &Path, options: &P::Options) -> Result<String, Refusal> {
    Ok(grid::cli::load::<P>(&Source::File(file))?.value().answer(options).to_string())
}
