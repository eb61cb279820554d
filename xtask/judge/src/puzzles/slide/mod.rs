//! Baekjoon 12100 and 12094.

mod generate;

use slide2048::{Game, Search};

use crate::judged::{Bench, Judged, Kind};

impl Judged for Game {
    /// The number of moves.
    type Variant = usize;

    const PACKAGE: &str = "slide2048";
    const KINDS: &[Kind<Self>] = generate::KINDS;
    const BENCH: Bench = Bench {
        kinds: &["dense", "half", "small", "mid", "corners", "lone", "lone_dense"],
        sizes: &[20],
        reference_size: 6,
        largest_size: slide2048::MAX_SIDE,
    };

    /// One thread, since the others are running solutions.
    fn options(moves: usize) -> Search {
        Search::new(moves).expect("the table has few moves").threads(1)
    }

    fn arguments(moves: usize) -> Vec<String> {
        ["--moves", &moves.to_string(), "--threads", "1"].map(String::from).into()
    }

    fn reference(&self, moves: usize) -> String {
        slide2048::reference::depth_first(self, moves).to_string()
    }
}
