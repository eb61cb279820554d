//! Programmers 42894.

mod generate;
mod mistakes;
mod relays;
mod suite;
mod vary;

use std::ops::{Range, RangeInclusive};

use block_game::{Block, Game};
use grid::{Board, Direction, Pos};
use itertools::{Itertools, chain, iproduct};

use super::cuts::{spans, square_cuts, without};
use crate::judged::Quantity;
use crate::judged::{Judged, Kind, Mistake, Rng};

/// The largest id that the statement allows, and so the most blocks.
const LARGEST_ID: u32 = 200;

#[derive(Debug)]
pub enum Violation {
    Size { rows: usize, cols: usize },
    LargeId(u32),
    SharedId(u32),
}

pub enum Reduction {
    /// Takes out these blocks, counted in reading order.
    Blocks(Range<usize>),
    /// Takes out these rows and columns, and any block with a cell in them.
    Lines(Range<usize>, Range<usize>),
    /// Numbers the blocks from 1, in the same order.
    Renumber,
    /// Gives this id's block the least id that is free.
    Lower(u32),
    /// Moves one step up or left each block that lies wholly in this row or column and later ones.
    Pack(Direction, usize),
    /// Moves this id's block one step.
    Move(Direction, u32),
}

impl Judged for Game {
    type Variant = ();
    type Reduction = Reduction;
    type Violation = Violation;

    const PACKAGE: &str = "block-game";
    const KINDS: &[Kind<Self>] = generate::KINDS;
    const SIDES: RangeInclusive<usize> = 4..=50;
    const MISTAKES: &[Mistake<Self>] = mistakes::MISTAKES;
    const SAMPLES: fn() -> Vec<Self> = suite::samples;
    const SUITE: fn(&mut Rng, ()) -> Vec<Self> = suite::suite;
    const SMALL: fn(&mut Rng, ()) -> Self = suite::small;

    fn options((): ()) {}

    fn reference(&self, (): ()) -> String {
        block_game::reference::solve(self).to_string()
    }

    fn idle_answer(&self) -> String {
        "0".to_owned()
    }

    fn tiny() -> Vec<Self> {
        generate::tiny()
    }

    fn violations(&self, (): ()) -> Vec<Violation> {
        let (rows, cols) = (self.board().height(), self.board().width());
        let ids = self.blocks().map(|block| block.id()).collect_vec();
        let is_square = rows == cols && Self::SIDES.contains(&rows);
        chain!(
            (!is_square).then_some(Violation::Size { rows, cols }),
            ids.iter().find(|&&id| id > LARGEST_ID).map(|&id| Violation::LargeId(id)),
            ids.iter().duplicates().next().map(|&id| Violation::SharedId(id)),
        )
        .collect()
    }

    fn repaired(self, (): ()) -> Option<Self> {
        if self.violations(()).is_empty() {
            return Some(self);
        }
        let kept = self.blocks().take(LARGEST_ID as usize).sorted_by_key(Block::id);
        Game::new(redrawn(&self, kept.zip(1..))).ok()
    }

    fn varied(&self, rng: &mut Rng) -> Option<Self> {
        vary::varied(self, rng)
    }

    fn board_size(&self) -> (usize, usize) {
        (self.board().height(), self.board().width())
    }

    fn quantities(&self) -> Vec<(Quantity, usize)> {
        vec![(Quantity::Blocks, self.blocks().count())]
    }

    /// Blocks that are packed into the top left leave rows and columns that can be cut.
    fn complexity(&self) -> [u64; 2] {
        let cells = self.board().iter().filter(|&(_, &id)| id != 0);
        cells.fold([0, 0], |[count, sum], (pos, &id)| {
            [count + 1, sum + u64::from(id) + (pos.row + pos.col) as u64]
        })
    }

    fn reductions(&self) -> Vec<Reduction> {
        const INWARD: [Direction; 2] = [Direction::Up, Direction::Left];
        chain!(
            spans(self.blocks().count()).map(Reduction::Blocks),
            square_cuts(self.board().height()).map(|(rows, cols)| Reduction::Lines(rows, cols)),
            [Reduction::Renumber],
            self.blocks().map(|block| Reduction::Lower(block.id())),
            iproduct!(INWARD, 1..self.board().height())
                .map(|(way, from)| Reduction::Pack(way, from)),
            iproduct!(INWARD, self.blocks()).map(|(way, block)| Reduction::Move(way, block.id())),
        )
        .collect()
    }

    fn reduced(&self, reduction: &Reduction) -> Option<Self> {
        let blocks = self.blocks().map(|block| (block, block.id()));
        let board = match reduction {
            Reduction::Blocks(span) => redrawn(
                self,
                blocks.enumerate().filter(|(index, _)| !span.contains(index)).map(|(_, kept)| kept),
            ),
            Reduction::Lines(rows, cols) => {
                let is_cut = |block: &Block| {
                    block.cells().iter().any(|at| rows.contains(&at.row) || cols.contains(&at.col))
                };
                without(&redrawn(self, blocks.filter(|(block, _)| !is_cut(block))), rows, cols)
            }
            Reduction::Renumber => redrawn(self, self.blocks().sorted_by_key(Block::id).zip(1..)),
            Reduction::Lower(old) => {
                let free = (1..*old).find(|id| !self.board().cells().contains(id))?;
                self.board().map(|id| if id == old { free } else { *id })
            }
            Reduction::Pack(way, from) => {
                let line = |pos: &Pos| if *way == Direction::Up { pos.row } else { pos.col };
                moved(self, *way, |block| block.cells().iter().all(|pos| line(pos) >= *from))?
            }
            Reduction::Move(way, id) => moved(self, *way, |block| block.id() == *id)?,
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

/// The board after the blocks for which `moves` holds take one step, unless there is no room for that.
fn moved(game: &Game, way: Direction, moves: impl Fn(&Block) -> bool) -> Option<Board<u32>> {
    let mut board = game.board().map(|_| 0);
    for block in game.blocks() {
        for cell in block.cells() {
            let to = if moves(&block) { board.step(cell, way)? } else { cell };
            (std::mem::replace(&mut board[to], block.id()) == 0).then_some(())?;
        }
    }
    Some(board)
}
