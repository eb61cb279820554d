//! Baekjoon 2933 and 18500.

mod generate;

use cave_sim::Game;

use crate::judged::{Bench, Judged, Kind};

/// Whether a falling cluster may be stopped by nothing but cells that have more of it below them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hooks {
    Never,
    Occur,
}

impl Judged for Game {
    type Variant = Hooks;

    const PACKAGE: &str = "cave-sim";
    const KINDS: &[Kind<Self>] = generate::KINDS;
    const BENCH: Bench = Bench {
        kinds: &["random", "dense", "towers", "hooks", "snake", "column-snake"],
        sizes: &[1000],
        reference_size: 200,
        largest_size: cave_sim::MAX_SIDE,
    };

    fn options(_: Hooks) {}

    fn reference(&self, _: Hooks) -> String {
        cave_sim::reference::solve(self).to_string()
    }
}
