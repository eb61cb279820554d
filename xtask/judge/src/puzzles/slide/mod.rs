//! Baekjoon 12100 and 12094.

mod generate;
mod mistakes;
mod suite;

use std::ops::{Range, RangeInclusive};
use std::time::Duration;

use grid::Direction;
use itertools::{Itertools, chain};
use slide2048::{Game, Search};

use super::cuts::{spans, square_cuts, without};
use crate::judged::{Bench, Judged, Kind, Limits, Mistake, Rng};

/// The tiles that the judge allows.
const TILES: RangeInclusive<u64> = 2..=1024;

pub enum Edit {
    /// Takes out these rows and columns.
    Lines(Range<usize>, Range<usize>),
    /// Takes out these tiles, counted in reading order.
    Clear(Range<usize>),
    /// Halves every tile that is this large or larger.
    HalveFrom(u64),
    /// Halves this tile, counted in reading order.
    Halve(usize),
    Slide(Direction),
}

impl Judged for Game {
    /// The number of moves.
    type Variant = usize;
    type Edit = Edit;

    const PACKAGE: &str = "slide2048";
    const KINDS: &[Kind<Self>] = generate::KINDS;
    const BENCH: Bench = Bench {
        kinds: &["dense", "half", "small", "mid", "corners", "lone", "lone_dense"],
        sizes: &[20],
        reference_size: 6,
        largest_size: slide2048::MAX_SIDE,
    };
    const SIDES: RangeInclusive<usize> = 1..=20;
    const MISTAKES: &[Mistake<Self>] = mistakes::MISTAKES;

    fn limits(_: usize) -> Limits {
        Limits { time: Duration::from_secs(1), memory_mib: 512, is_function: false }
    }

    /// One thread, since the others are running solutions.
    fn options(moves: usize) -> Search {
        Search::new(moves).expect("the table has few moves").with_threads(1)
    }

    fn arguments(moves: usize) -> Vec<String> {
        ["--moves", &moves.to_string(), "--threads", "1"].map(String::from).into()
    }

    fn reference(&self, moves: usize) -> String {
        slide2048::reference::solve(self, moves).expect("the table has few moves").to_string()
    }

    fn broken_promises(&self, _: usize) -> Vec<String> {
        let side = self.board().height();
        let odd = self.board().iter().find(|&(_, tile)| *tile != 0 && !TILES.contains(tile));
        chain!(
            (!Self::SIDES.contains(&side)).then(|| format!("the side is {side}, not from 1 to 20")),
            odd.map(|(pos, tile)| format!("the tile at {pos} is {tile}, not from 2 to 1024")),
            (self.largest() == 0)
                .then(|| "there is no tile, but there must be at least one".to_owned()),
        )
        .collect()
    }

    fn samples() -> Vec<Self> {
        suite::samples()
    }

    fn suite(rng: &mut Rng, moves: usize) -> Vec<Self> {
        suite::suite(rng, moves)
    }

    fn small(rng: &mut Rng, moves: usize) -> Self {
        suite::small(rng, moves)
    }

    fn quick_side(moves: usize) -> usize {
        if moves > 5 { 7 } else { 20 }
    }

    fn clutter(&self) -> [u64; 2] {
        let tiles = self.board().cells().iter().filter(|&&tile| tile != 0);
        [tiles.clone().count() as u64, tiles.sum()]
    }

    fn edits(&self) -> Vec<Edit> {
        let tiles = self.board().cells().iter().copied().filter(|&tile| tile != 0).collect_vec();
        chain!(
            square_cuts(self.board().height())
                .into_iter()
                .map(|(rows, cols)| Edit::Lines(rows, cols)),
            spans(tiles.len()).map(Edit::Clear),
            tiles.iter().copied().sorted().dedup().map(Edit::HalveFrom),
            (0..tiles.len()).map(Edit::Halve),
            Direction::ALL.map(Edit::Slide),
        )
        .collect()
    }

    fn edited(&self, edit: &Edit, _: usize) -> Option<Self> {
        let mut board = self.board().clone();
        let mut tiles = board.cells_mut().iter_mut().filter(|tile| **tile != 0);
        match edit {
            Edit::Lines(rows, cols) => board = without(self.board(), rows, cols),
            Edit::Clear(span) => tiles.skip(span.start).take(span.len()).for_each(|tile| *tile = 0),
            Edit::HalveFrom(least) => {
                tiles.filter(|tile| **tile >= *least).for_each(|tile| *tile /= 2)
            }
            Edit::Halve(index) => *tiles.nth(*index)? /= 2,
            Edit::Slide(direction) => {
                let mut game = self.clone();
                game.slide(*direction);
                return Some(game);
            }
        }
        Game::new(board).ok()
    }
}
