//! Programmers 42894.

mod generate;
mod mistakes;
mod suite;

use std::ops::{Range, RangeInclusive};
use std::time::Duration;

use block_game::{Block, Game};
use grid::Board;
use itertools::{Itertools, chain};

use super::cuts::{spans, square_cuts, without};
use crate::judged::{Bench, Judged, Kind, Limits, Mistake, Rng};

/// The largest id that the judge allows, and so the most blocks.
const LARGEST_ID: u32 = 200;

pub enum Edit {
    /// Takes out these blocks, counted in reading order.
    Blocks(Range<usize>),
    /// Takes out these rows and columns, and any block with a cell in them.
    Lines(Range<usize>, Range<usize>),
    /// Numbers the blocks from 1, in the same order.
    Renumber,
    /// Gives this id's block the least id that is free.
    Lower(u32),
}

impl Judged for Game {
    type Variant = ();
    type Edit = Edit;

    const PACKAGE: &str = "block-game";
    const KINDS: &[Kind<Self>] = generate::KINDS;
    const BENCH: Bench = Bench {
        kinds: &["dense", "chain"],
        sizes: &[500, 2000],
        reference_size: 500,
        largest_size: block_game::MAX_SIDE,
    };
    const SIDES: RangeInclusive<usize> = 4..=50;
    const MISTAKES: &[Mistake<Self>] = mistakes::MISTAKES;

    /// The judge publishes none, so these are ours.
    fn limits((): ()) -> Limits {
        Limits { time: Duration::from_secs(10), memory_mib: 512, is_function: true }
    }

    fn options((): ()) {}

    fn reference(&self, (): ()) -> String {
        block_game::reference::solve(self).to_string()
    }

    fn broken_promises(&self, (): ()) -> Vec<String> {
        let (rows, cols) = (self.board().height(), self.board().width());
        let ids = self.blocks().map(|block| block.id()).collect_vec();
        let is_square = rows == cols && Self::SIDES.contains(&rows);
        chain!(
            (!is_square)
                .then(|| format!("the board is {rows}×{cols}, not a square of side 4 to 50")),
            ids.iter()
                .find(|&&id| id > LARGEST_ID)
                .map(|id| format!("id {id} is above {LARGEST_ID}")),
            ids.iter()
                .duplicates()
                .next()
                .map(|id| format!("id {id} is used by more than one block")),
        )
        .collect()
    }

    fn repaired(self, (): ()) -> Option<Self> {
        if self.broken_promises(()).is_empty() {
            return Some(self);
        }
        let kept = self.blocks().take(LARGEST_ID as usize).sorted_by_key(Block::id);
        Game::new(redrawn(&self, kept.zip(1..))).ok()
    }

    fn samples() -> Vec<Self> {
        suite::samples()
    }

    fn suite(rng: &mut Rng, (): ()) -> Vec<Self> {
        suite::suite(rng)
    }

    fn small(rng: &mut Rng, (): ()) -> Self {
        suite::small(rng)
    }

    fn quick_side((): ()) -> usize {
        30
    }

    fn clutter(&self) -> [u64; 2] {
        let ids = self.board().cells().iter().filter(|&&id| id != 0);
        [ids.clone().count() as u64, ids.map(|&id| u64::from(id)).sum()]
    }

    fn edits(&self) -> Vec<Edit> {
        chain!(
            spans(self.blocks().count()).map(Edit::Blocks),
            square_cuts(self.board().height())
                .into_iter()
                .map(|(rows, cols)| Edit::Lines(rows, cols)),
            [Edit::Renumber],
            self.blocks().map(|block| Edit::Lower(block.id())),
        )
        .collect()
    }

    fn edited(&self, edit: &Edit, (): ()) -> Option<Self> {
        let blocks = self.blocks().map(|block| (block, block.id()));
        let board = match edit {
            Edit::Blocks(span) => redrawn(
                self,
                blocks.enumerate().filter(|(index, _)| !span.contains(index)).map(|(_, kept)| kept),
            ),
            Edit::Lines(rows, cols) => {
                let is_cut = |block: &Block| {
                    block.cells().iter().any(|at| rows.contains(&at.row) || cols.contains(&at.col))
                };
                without(&redrawn(self, blocks.filter(|(block, _)| !is_cut(block))), rows, cols)
            }
            Edit::Renumber => redrawn(self, self.blocks().sorted_by_key(Block::id).zip(1..)),
            Edit::Lower(old) => {
                let free = (1..*old).find(|id| !self.board().cells().contains(id))?;
                self.board().map(|id| if id == old { free } else { *id })
            }
        };
        Game::new(board).ok()
    }
}

/// A board the size of `game`'s, with only these blocks, under these ids.
fn redrawn(game: &Game, blocks: impl Iterator<Item = (Block, u32)>) -> Board<u32> {
    let mut board = game.board().map(|_| 0);
    for (block, id) in blocks {
        block.cells().into_iter().for_each(|cell| board[cell] = id);
    }
    board
}
