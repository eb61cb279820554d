//! Programmers 42894.

mod generate;

use block_game::Game;

use crate::judged::{Bench, Judged, Kind};

impl Judged for Game {
    type Variant = ();

    const PACKAGE: &str = "block-game";
    const KINDS: &[Kind<Self>] = generate::KINDS;
    const BENCH: Bench = Bench {
        kinds: &["dense", "chain"],
        sizes: &[500, 2000],
        reference_size: 500,
        largest_size: block_game::MAX_SIDE,
    };

    fn options((): ()) {}

    fn reference(&self, (): ()) -> String {
        block_game::reference::solve(self).to_string()
    }
}
