//! Baekjoon 2933 and 18500.

mod constraints;
mod generate;
mod mistakes;
mod situations;
mod suite;
mod vary;

use std::ops::{Range, RangeInclusive};

use cave_sim::{Cave, Cell, Game};
use grid::{Board, Symmetry};
use itertools::{Itertools, chain};

use super::cuts::{spans, without};
use crate::judged::Quantity;
use crate::judged::{Judged, Kind, Mistake, Rng};
pub use constraints::{Hooks, Illegal, Violation};

pub enum Reduction {
    /// Keeps only this many throws.
    Keep(usize),
    /// Starts from the cave after this many throws, mirrored if the next is from the right.
    Skip(usize),
    Rows(Range<usize>),
    Columns(Range<usize>),
    Throws(Range<usize>),
    /// Takes out these minerals, counted in reading order.
    Minerals(Range<usize>),
}

impl Judged for Game {
    type Variant = Hooks;
    type Reduction = Reduction;
    type Violation = Violation;

    const PACKAGE: &str = "cave-sim";
    const KINDS: &[Kind<Self>] = generate::KINDS;
    const SIDES: RangeInclusive<usize> = 1..=constraints::MOST;
    const MISTAKES: &[Mistake<Self>] = mistakes::MISTAKES;
    const SAMPLES: fn() -> Vec<Self> = suite::samples;
    const SUITE: fn(&mut Rng, Hooks) -> Vec<Self> = suite::suite;
    const SMALL: fn(&mut Rng, Hooks) -> Self = suite::small;

    fn options(_: Hooks) {}

    fn reference(&self, _: Hooks) -> String {
        cave_sim::reference::solve(self).to_string()
    }

    fn idle_answer(&self) -> String {
        mistakes::without_falls(self)
    }

    fn tiny() -> Vec<Self> {
        generate::tiny()
    }

    fn violations(&self, hooks: Hooks) -> Vec<Violation> {
        constraints::violations(self, hooks)
    }

    fn repaired(self, hooks: Hooks) -> Option<Self> {
        constraints::repaired(&self, hooks)
    }

    fn varied(&self, rng: &mut Rng) -> Option<Self> {
        Some(vary::varied(self, rng))
    }

    fn board_size(&self) -> (usize, usize) {
        (self.board().height(), self.board().width())
    }

    fn quantities(&self) -> Vec<(Quantity, usize)> {
        let mut cave = self.cave().clone();
        let throws = self.throws().filter_map(|(side, height)| cave.throw(side, height).ok());
        let largest = throws.filter_map(|throw| Some(throw.falls().first()?.size())).max();
        let falling = largest.map(|cells| (Quantity::FallingCells, cells));
        chain!([(Quantity::Throws, self.throws().len())], falling).collect()
    }

    fn after_each_throw(&self) -> Vec<Self> {
        (0..=self.throws().len())
            .filter_map(|throws| {
                Game::new(self.cave().clone(), self.heights()[..throws].iter().copied()).ok()
            })
            .collect()
    }

    fn complexity(&self) -> [u64; 2] {
        let minerals = self.board().cells().iter().filter(|&&cell| cell == Cell::Mineral);
        [self.throws().len() as u64, minerals.count() as u64]
    }

    fn reductions(&self) -> Vec<Reduction> {
        let [throws, minerals] = self.complexity().map(|count| count as usize);
        let (rows, cols) = (self.board().height(), self.board().width());
        // Two throws at a time, so that the later ones keep their sides.
        let pairs = (2..=throws).map(|end| end - 2..end);
        chain!(
            (1..throws).map(Reduction::Keep),
            (1..throws).rev().map(Reduction::Skip),
            spans(rows).map(Reduction::Rows).interleave(spans(cols).map(Reduction::Columns)),
            pairs.chain(spans(throws)).map(Reduction::Throws),
            spans(minerals).map(Reduction::Minerals),
        )
        .collect()
    }

    fn reduced(&self, reduction: &Reduction) -> Option<Self> {
        let (mut board, mut heights) = (minerals(self.cave()), self.heights().to_vec());
        match reduction {
            Reduction::Keep(throws) => heights.truncate(*throws),
            Reduction::Skip(throws) => {
                let later = Game::new(self.cave().clone(), heights.drain(..throws)).ok()?.solve();
                board = minerals(&later)
                    .transformed([Symmetry::Identity, Symmetry::FlipLeftRight][throws % 2]);
            }
            Reduction::Rows(rows) => {
                let (old, new) = (board.height(), board.height() - rows.len());
                for height in &mut heights {
                    let cut_below = rows.clone().filter(|row| old - row < *height).count();
                    *height = (*height - cut_below).min(new);
                }
                board = without(&board, rows, &(0..0));
            }
            Reduction::Columns(cols) => board = without(&board, &(0..0), cols),
            Reduction::Throws(throws) => drop(heights.drain(throws.clone())),
            Reduction::Minerals(span) => {
                let minerals = board.cells_mut().iter_mut().filter(|is_mineral| **is_mineral);
                minerals.skip(span.start).take(span.len()).for_each(|cell| *cell = false);
            }
        }
        (!board.cells().is_empty()).then(|| generate::game(&board, heights))
    }
}

fn minerals(cave: &Cave) -> Board<bool> {
    cave.board().map(|&cell| cell == Cell::Mineral)
}
