//! The fast method.
//!
//! The [reference](crate::reference) floods the whole cave after every throw. But before a throw
//! every cluster reaches the floor ("stands"), so only one that touches the broken mineral can come
//! loose, and usually none does. Three things keep the work near the hit:
//!
//! ```text
//!  x x x        x . x        . x .
//!  x * .        x * x        . * .       * the mineral just broken
//!  x x .        x . x        . x .
//!  one side     two sides    two sides
//! ```
//!
//! 1. The eight cells around the hit often show that its neighbours still hold together
//!    ([`hole`]). Then the throw is over.
//! 2. Otherwise a fill starts from each side, and they take turns ([`race`]), so that the cost
//!    depends on the size of the smaller part.
//! 3. The cave is bits ([`strips`]), so a [`fill`] takes 64 cells of a row at a time and runs
//!    down a column, and a test for landing or a move takes 512 ([`fall`]).

mod fall;
mod fill;
mod floating;
mod hole;
mod race;
mod strips;

use std::sync::{OnceLock, PoisonError};

use grid::{Direction, Pos};

use crate::{Cave, Cell, Side};
use fall::Landing;
pub(crate) use floating::first_floating;
use hole::Hole;
pub(crate) use race::Race;
pub(crate) use strips::Strips;

/// A cave's cells are changed along with its bits, unless over one block in this many has moved. Then they
/// are made anew if they are asked for.
const BLOCKS_PER_CHANGED_BLOCK: usize = 16;

impl Cave {
    /// Makes a throw, and returns what it hit.
    pub(crate) fn throw_with(
        &mut self,
        side: Side,
        height: usize,
        on_landing: impl FnMut(Landing<'_>),
    ) -> Option<Pos> {
        let all_stands = self.floating().is_none();
        let hit = self.minerals.first_in_row(side, self.minerals.height - height);
        hit.inspect(|&pos| self.toggle(pos));
        if !all_stands {
            self.drop_everything(on_landing);
        } else if let Some(hole) = hit.and_then(|hit| Hole::between_sides(hit, &self.minerals)) {
            let race = self.race.get_mut().unwrap_or_else(PoisonError::into_inner);
            let race = race.get_or_insert_with(|| Race::new(&self.minerals));
            let loose = race.loosened_by(hole, &self.minerals);
            let blocks = loose.iter().map(Vec::len).sum::<usize>();
            if blocks > 1 + self.minerals.blocks() / BLOCKS_PER_CHANGED_BLOCK {
                self.board.take();
            }
            let (mut changed, mut on_landing, has_board) =
                (Vec::new(), on_landing, self.board.get().is_some());
            fall::drop_clusters(&mut self.minerals, loose, race.scratch(), |landing| {
                changed.extend(has_board.then(|| landing.changed_blocks()).into_iter().flatten());
                on_landing(landing);
            });
            if let Some(board) = self.board.get_mut() {
                changed.into_iter().for_each(|block| self.minerals.copy_to(board, block));
            }
        }
        hit
    }

    /// Drops whatever floats.
    pub(crate) fn settle_with(&mut self, on_landing: impl FnMut(Landing<'_>)) {
        if self.floating.get() != Some(&None) {
            self.drop_everything(on_landing);
        }
    }

    fn drop_everything(&mut self, on_landing: impl FnMut(Landing<'_>)) {
        let floating = floating::floating(&self.minerals);
        if !floating.is_empty() {
            self.board.take();
            fall::drop_everything(&mut self.minerals, floating, on_landing);
        }
        self.floating = None.into();
    }

    /// Puts `cell` at `pos`, and returns what was there.
    pub(crate) fn replace(&mut self, pos: Pos, cell: Cell) -> Cell {
        let old = Cell::from(self.minerals.mineral(pos).is_some());
        if old != cell {
            self.toggle(pos);
            let minerals = &self.minerals;
            // If all stood, so does a new mineral that touches one, and so does what a hole leaves in one piece.
            let still_stands = || match cell {
                Cell::Mineral => Direction::ALL
                    .iter()
                    .filter_map(|&way| pos.step(way))
                    .any(|it| it.col < minerals.width && minerals.mineral(it).is_some()),
                Cell::Empty => Hole::between_sides(pos, minerals).is_none(),
            };
            if self.floating.get() != Some(&None) || !still_stands() {
                self.floating = OnceLock::new();
            }
        }
        old
    }

    fn toggle(&mut self, pos: Pos) {
        let cell = self.minerals.toggle_cell(pos);
        self.board.get_mut().into_iter().for_each(|board| board[pos] = cell);
    }

    pub(crate) fn race_mut(&mut self) -> &mut Option<Race> {
        self.race.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}
