//! Baekjoon 12100 and 12094.

mod generate;
mod mistakes;
mod shared_board;
mod suite;
mod vary;

use std::ops::{Range, RangeInclusive};
use std::process::ExitCode;

use grid::{Direction, Pos};
use itertools::{Itertools, chain};
use slide2048::{Game, Play, Search};

use super::cuts::{spans, square_cuts, without};
use crate::judged::Quantity;
use crate::judged::{Judged, Kind, Mistake, Rng};

/// The tiles that the statement allows.
const TILES: RangeInclusive<u64> = 2..=1024;

#[derive(Debug)]
pub enum Violation {
    Side(usize),
    Tile(Pos, u64),
    NoTile,
}

pub enum Reduction {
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
    type Reduction = Reduction;
    type Violation = Violation;

    const PACKAGE: &str = "slide2048";
    const KINDS: &[Kind<Self>] = generate::KINDS;
    const SIDES: RangeInclusive<usize> = 1..=20;
    const MISTAKES: &[Mistake<Self>] = mistakes::MISTAKES;
    const SAMPLES: fn() -> Vec<Self> = suite::samples;
    const SUITE: fn(&mut Rng, usize) -> Vec<Self> = suite::suite;
    const SMALL: fn(&mut Rng, usize) -> Self = suite::small;

    /// One thread, since the others are running solutions.
    fn options(moves: usize) -> Search {
        Search::new(moves).expect("the table has few moves").with_threads(1)
    }

    fn reference(&self, moves: usize) -> String {
        slide2048::reference::solve(self, moves).expect("the table has few moves").to_string()
    }

    fn idle_answer(&self) -> String {
        self.largest().to_string()
    }

    fn tiny() -> Vec<Self> {
        generate::tiny()
    }

    fn violations(&self, _: usize) -> Vec<Violation> {
        let side = self.board().height();
        let odd = self.board().iter().find(|&(_, tile)| *tile != 0 && !TILES.contains(tile));
        chain!(
            (!Self::SIDES.contains(&side)).then_some(Violation::Side(side)),
            odd.map(|(pos, &tile)| Violation::Tile(pos, tile)),
            (self.largest() == 0).then_some(Violation::NoTile),
        )
        .collect()
    }

    fn varied(&self, rng: &mut Rng) -> Option<Self> {
        vary::varied(self, rng)
    }

    fn second_chance(&self, moves: usize) -> Option<Self> {
        (moves > 5 && *self == suite::frozen()).then(suite::quick_to_bound)
    }

    fn needs_pruning(moves: usize) -> bool {
        moves > 5
    }

    fn board_size(&self) -> (usize, usize) {
        (self.board().height(), self.board().width())
    }

    fn quantities(&self) -> Vec<(Quantity, usize)> {
        vec![(Quantity::Tiles, self.board().positions_where(|&tile| tile != 0).count())]
    }

    fn play_moves(args: &grid_cli::Args, moves: &[Direction]) -> Option<ExitCode> {
        Some(grid_cli::run::<Play>(args, &moves.to_vec()))
    }

    fn complexity(&self) -> [u64; 2] {
        let tiles = self.board().cells().iter().filter(|&&tile| tile != 0);
        [tiles.clone().count() as u64, tiles.sum()]
    }

    fn reductions(&self) -> Vec<Reduction> {
        let tiles = self.board().cells().iter().copied().filter(|&tile| tile != 0).collect_vec();
        chain!(
            square_cuts(self.board().height()).map(|(rows, cols)| Reduction::Lines(rows, cols)),
            spans(tiles.len()).map(Reduction::Clear),
            tiles.iter().copied().sorted().dedup().map(Reduction::HalveFrom),
            (0..tiles.len()).map(Reduction::Halve),
            Direction::ALL.map(Reduction::Slide),
        )
        .collect()
    }

    fn reduced(&self, reduction: &Reduction) -> Option<Self> {
        let mut board = self.board().clone();
        let mut tiles = board.cells_mut().iter_mut().filter(|tile| **tile != 0);
        match reduction {
            Reduction::Lines(rows, cols) => board = without(self.board(), rows, cols),
            Reduction::Clear(span) => {
                tiles.skip(span.start).take(span.len()).for_each(|tile| *tile = 0)
            }
            Reduction::HalveFrom(least) => {
                tiles.filter(|tile| **tile >= *least).for_each(|tile| *tile /= 2)
            }
            Reduction::Halve(index) => *tiles.nth(*index)? /= 2,
            Reduction::Slide(direction) => {
                let mut game = self.clone();
                game.slide(*direction);
                return Some(game);
            }
        }
        Game::new(board).ok()
    }
}
