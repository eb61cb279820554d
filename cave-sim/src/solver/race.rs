//! Finds what one broken mineral has cut loose.
//!
//! Before the throw everything stood, so any cluster that floats now touches the hole. A fill
//! starts from each side of the hole, and one more from the floor, and they take turns of
//! a few steps. A side is decided as soon as one of these holds:
//!
//! | Event | Verdict | Proof |
//! |---|---|---|
//! | Its fill reaches the floor, or what is known to stand | Stands | That is a path to the floor |
//! | Another side's fill reaches it | Whatever that side's is | They are one cluster |
//! | Its fill ends | Floats | The whole cluster was seen, and none of it is on the floor |
//! | It is the last, and none stands | Stands | The broken mineral stood, so one of its neighbours is the floor, or has a path to it that avoids the hole |
//! | A row cuts it off | Floats, with all that no other fill has above that row | See [`Race::walls`] |
//!
//! The last two spare the largest part from being filled at all: the rest of a long snake whose
//! tip is cut, a slab whose last leg is, or the top of a tree whose trunk is.

use itertools::iproduct;

use super::fill::{Fill, Order, unreached};
use super::hole::Hole;
use super::strips::{BLOCK_ROWS, Block, Patch, Strips};

/// Most races end quickly, so turns start short. They grow with the race, up to this many steps.
const MAX_TURN_STEPS: usize = 256;

/// The floor has its first turn once each side has had this many steps.
const FLOOR_START_STEPS: usize = 512;

/// The sides first go depth-first once each has had this many steps.
const DEPTH_START_STEPS: usize = 1024;

/// A race looks for a row that cuts a side off once it has taken a step for each this many words of
/// the cave. To list what the row cuts off is to scan them all, and a small cluster is cheaper to fill.
const WORDS_PER_STEP: usize = 512;

#[derive(Clone, Copy)]
enum Verdict {
    /// Not yet known for the side that starts at this cell.
    Open(Patch),
    Stands,
    Floats,
    /// There is no such side, or it is in the same cluster as another side, which decides for both.
    Out,
}

/// The fills, kept from throw to throw so that a throw costs only what it reaches.
pub(crate) struct Race {
    /// One for each side of the hole with the most sides so far. Few holes have more than two.
    sides: Vec<Fill>,
    floor: Fill,
}

impl Race {
    pub fn new(minerals: &Strips) -> Self {
        Self { sides: Vec::new(), floor: Fill::new(minerals) }
    }

    /// An empty cave, which is not needed between races.
    pub(super) fn scratch(&mut self) -> &mut Strips {
        &mut self.floor.reached
    }

    /// The clusters that float now that `hole` is empty, given that all stood before.
    pub(super) fn loosened_by(&mut self, hole: Hole, minerals: &Strips) -> Vec<Vec<Block>> {
        for (side, start) in hole.sides.into_iter().flatten().enumerate() {
            if side == self.sides.len() {
                self.sides.push(Fill::new(minerals));
            }
            self.sides[side].seed(minerals, start);
        }
        let mut verdicts = hole.sides.map(|start| start.map_or(Verdict::Out, Verdict::Open));
        let mut clusters = Vec::from_iter(self.run(&mut verdicts, hole, minerals));
        let floating =
            self.sides.iter().zip(verdicts).filter(|(_, is)| matches!(is, Verdict::Floats));
        clusters.extend(floating.map(|(fill, _)| fill.blocks().collect()));
        self.sides.iter_mut().chain([&mut self.floor]).for_each(Fill::clear);
        clusters
    }

    /// Runs until every side is decided. Returns the cluster of one that a row cuts off, if any.
    fn run(
        &mut self,
        verdicts: &mut [Verdict; 4],
        hole: Hole,
        minerals: &Strips,
    ) -> Option<Vec<Block>> {
        let scan_cost = minerals.words.len() / WORDS_PER_STEP;
        let mut taken = 0;
        loop {
            let steps = (2 + taken / 2).min(MAX_TURN_STEPS);
            let is_any_standing = verdicts.iter().any(|is| matches!(is, Verdict::Stands));
            let open = verdicts.iter().filter(|is| matches!(is, Verdict::Open(_))).count();
            // Of the open sides, one must stand if no other does.
            let may_float = open.saturating_sub(usize::from(!is_any_standing));
            if may_float == 0 {
                return None;
            } else if may_float == 1 && taken > scan_cost {
                for (side, row) in iproduct!(0..self.sides.len(), [hole.row, minerals.height]) {
                    if let Some(walls) = self.walls(side, row, verdicts, minerals) {
                        return Some(cut_off(&self.sides[side], &walls, row, minerals));
                    }
                }
            }
            for side in 0..4 {
                if matches!(verdicts[side], Verdict::Open(_)) {
                    self.sides[side].advance(minerals, steps, order(taken));
                    self.decide(side, verdicts);
                }
            }
            taken += steps;
            if taken >= FLOOR_START_STEPS {
                self.take_floors_turn(steps, verdicts, minerals);
            }
        }
    }

    /// If `row` cuts `side` off from the floor, the other fills that prove it. Those are the *walls*.
    ///
    /// Here a throw has cut the trunk of a tree, which stands beside a post. A capital letter is on the
    /// frontier of its fill, and `x` is a mineral that no fill has reached.
    ///
    /// ```text
    ///  x x x x x . .
    ///  . x S x . . .      s  the fill of `side`: its whole frontier is above the row
    ///  . . s . . . w      w  a wall: its whole frontier is below the row
    ///  . . * . . . w   ◄  the row, on which `side` or a wall has reached every mineral
    ///  . . w w w w w
    ///  . . W . . . W
    ///  x x x x x x x
    /// ```
    ///
    /// So the crown of the tree falls, though it has hardly been filled, and the top of the post stays.
    ///
    /// *Why `side` floats.* A path can enter or leave what a fill has reached only at its frontier. So
    /// a path that leaves `side` does so above the row. To reach the floor it must cross the row, where
    /// every mineral outside `side` belongs to a wall, and it cannot enter a wall from above. Nor does
    /// `side` share a cell with a wall, since the turn in which they met would have decided one of them
    /// (see [`meets`]).
    ///
    /// *Why every other mineral above the row is part of it, unless a wall has reached it.* That mineral
    /// stood before the throw, so it has a path to the row or to the hole. That path enters no wall, so
    /// it meets `side`, or another side that is no wall. Such a side stands or is part of another, so its
    /// own path leads on in the same way.
    fn walls(
        &self,
        side: usize,
        row: usize,
        verdicts: &[Verdict; 4],
        minerals: &Strips,
    ) -> Option<Vec<&Fill>> {
        let fill = &self.sides[side];
        if !matches!(verdicts[side], Verdict::Open(_)) || fill.frontier_rows().any(|it| it >= row) {
            return None;
        }
        let is_below = |wall: &Fill| wall.frontier_rows().all(|it| it > row);
        let mut walls = Vec::from_iter(Some(&self.floor).filter(|floor| is_below(floor)));
        for (other, verdict) in
            self.sides.iter().zip(verdicts).filter(|(it, _)| !std::ptr::eq(*it, fill))
        {
            match verdict {
                Verdict::Open(_) if !is_below(other) => return None,
                Verdict::Open(_) | Verdict::Floats => walls.push(other),
                Verdict::Stands | Verdict::Out => {}
            }
        }
        let is_reached = |word: Patch| {
            let all = walls.iter().chain([&fill]);
            all.fold(word.bits, |bits, it| bits & !it.reached.words[word.index]) == 0
        };
        minerals.row(row).all(is_reached).then_some(walls)
    }

    /// Records what the turn that `side` has just had shows, of it and of the sides that it met.
    fn decide(&self, side: usize, verdicts: &mut [Verdict; 4]) {
        let fill = &self.sides[side];
        let mut stands = fill.has_reached_floor() || fill.runs_into(&self.floor);
        for other in (0..4).filter(|&other| other != side) {
            match verdicts[other] {
                Verdict::Stands => stands |= fill.runs_into(&self.sides[other]),
                Verdict::Open(start) if meets(fill, &self.sides[other], start) => {
                    verdicts[other] = Verdict::Out
                }
                _ => {}
            }
        }
        if stands {
            verdicts[side] = Verdict::Stands;
        } else if fill.is_finished() {
            verdicts[side] = Verdict::Floats;
        }
    }

    fn take_floors_turn(&mut self, steps: usize, verdicts: &mut [Verdict; 4], minerals: &Strips) {
        if !self.floor.has_reached_floor() {
            minerals.row(minerals.height).for_each(|word| self.floor.seed(minerals, word));
        }
        self.floor.advance(minerals, steps, Order::BreadthFirst);
        for (side, verdict) in self.sides.iter().zip(verdicts) {
            if matches!(*verdict, Verdict::Open(start) if meets(&self.floor, side, start)) {
                *verdict = Verdict::Stands;
            }
        }
    }
}

/// The order of the sides' fills, once each has had `taken` steps.
///
/// Breadth-first finds a short way round the hole, but where many long paths lead to the floor it
/// walks them all, and depth-first only one. So a long race changes order each time its length doubles.
fn order(taken: usize) -> Order {
    match (taken / DEPTH_START_STEPS).checked_ilog2() {
        Some(doublings) if doublings.is_multiple_of(2) => Order::DepthFirst,
        _ => Order::BreadthFirst,
    }
}

/// What `fill` has reached from `row` down, and every mineral above that row that no wall has.
fn cut_off(fill: &Fill, walls: &[&Fill], row: usize, minerals: &Strips) -> Vec<Block> {
    let mut cluster = unreached(minerals, row, walls);
    for mut block in fill.blocks() {
        let above = row.saturating_sub(block.index % minerals.stride).min(BLOCK_ROWS);
        block.words[..above].fill(0);
        cluster.extend((!block.is_empty()).then_some(block));
    }
    cluster
}

/// Whether `fill` shares a cell with `side`, which began at `start`.
///
/// From a shared cell, a path leads to `start` within `side`. Either `fill` has reached all of that
/// path, or its frontier lies on it. The floor's fill is tested likewise, with the floor as its start.
fn meets(fill: &Fill, side: &Fill, start: Patch) -> bool {
    fill.reached.overlaps(start) || fill.runs_into(side)
}
