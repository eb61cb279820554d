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

use grid::Pos;

use crate::{Cave, Fall, Side, Throw};
use fall::Landing;
pub(crate) use floating::first_floating;
use hole::Hole;
use race::Race;
pub(crate) use strips::Strips;

/// A cave in the middle of a game.
pub(crate) struct Solver {
    pub minerals: Strips,
    /// False until the first throw, if something floated from the start.
    all_stands: bool,
    /// Made at the first throw that needs it, since its fills take several times the cave's memory.
    race: Option<Race>,
}

impl Solver {
    pub fn new(cave: &Cave) -> Self {
        Self::of_minerals(Strips::new(cave.board()), cave.floating())
    }

    /// `floating` is the first of `minerals` that floats, if any does.
    pub fn of_minerals(minerals: Strips, floating: Option<Pos>) -> Self {
        Self { race: None, minerals, all_stands: floating.is_none() }
    }

    /// The cave as it is now, given the one that it was made from.
    pub fn into_cave(self, original: &Cave) -> Cave {
        let floating = original.floating().filter(|_| !self.all_stands);
        Cave { board: self.minerals.to_board(), floating }
    }

    /// Makes a throw at each of `heights`, from alternate sides, and keeps no record of them.
    pub fn after_throws(mut self, heights: &[usize]) -> Self {
        for (&height, side) in heights.iter().zip([Side::Left, Side::Right].into_iter().cycle()) {
            self.throw_with(side, height, |_| {});
        }
        self
    }

    /// Makes a throw, and returns what it hit and what fell.
    pub fn recorded_throw(&mut self, side: Side, height: usize) -> Throw {
        let mut falls = Vec::new();
        let hit = self.throw_with(side, height, |landing| falls.extend(landing.record()));
        Throw { side, height, hit, falls: in_order(falls) }
    }

    /// Drops whatever floats, and returns what fell.
    pub fn recorded_settling(&mut self) -> Vec<Fall> {
        let mut falls = Vec::new();
        self.settle(|landing| falls.extend(landing.record()));
        in_order(falls)
    }

    fn settle(&mut self, on_landing: impl FnMut(Landing<'_>)) {
        let floating = floating::floating(&self.minerals);
        fall::drop_everything(&mut self.minerals, floating, on_landing);
        self.all_stands = true;
    }

    /// Makes a throw, and returns what it hit.
    pub fn throw_with(
        &mut self,
        side: Side,
        height: usize,
        on_landing: impl FnMut(Landing<'_>),
    ) -> Option<Pos> {
        let hit = self.break_first_mineral(side, self.minerals.height - height);
        if !self.all_stands {
            self.settle(on_landing);
        } else if let Some(hole) = hit.and_then(|hit| Hole::between_sides(hit, &self.minerals)) {
            let race = self.race.get_or_insert_with(|| Race::new(&self.minerals));
            let loose = race.loosened_by(hole, &self.minerals);
            fall::drop_clusters(&mut self.minerals, loose, race.scratch(), on_landing);
        }
        hit
    }

    fn break_first_mineral(&mut self, side: Side, row: usize) -> Option<Pos> {
        let mut occupied = self.minerals.row(row).filter(|word| word.bits != 0);
        let (index, bit) = match side {
            Side::Left => occupied.next().map(|word| (word.index, word.bits.trailing_zeros()))?,
            Side::Right => occupied.next_back().map(|word| (word.index, word.bits.ilog2()))?,
        };
        drop(occupied);
        self.minerals.words[index] ^= 1 << bit;
        Some(self.minerals.pos(index, bit))
    }
}

/// In the order of their landing, and then in reading order.
fn in_order(mut falls: Vec<Fall>) -> Vec<Fall> {
    falls.sort_unstable_by_key(|fall| (fall.rows(), fall.start()));
    falls
}
