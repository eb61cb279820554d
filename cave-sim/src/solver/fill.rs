//! A flood fill that can be paused, and that works on many cells at once.
//!
//! The usual fill has a queue of cells. This one has a queue of *patches*, the *frontier*: each patch
//! is some of the 64 cells of one word, and is spread along its row by a few operations on that word.
//! A straight vertical bar would still take a step for each row, so it is followed eight rows at a time.

use std::collections::VecDeque;

use grid::word::spread;

use super::strips::{BLOCK_ROWS, Block, Patch, Strips};

/// Which patch of the frontier is visited next.
#[derive(Clone, Copy)]
pub(super) enum Order {
    /// The oldest, which finds what is near.
    BreadthFirst,
    /// The newest, which follows one path, and downward where it has the choice.
    DepthFirst,
}

/// A fill of minerals. It does not borrow the cave, so each call is given the same one.
///
/// Filling and clearing take time in proportion to the cells reached, not to the size of the cave.
/// So one `Fill` can be reused for a million small searches in a large cave.
pub(super) struct Fill {
    pub reached: Strips,
    /// The indexes of the blocks of `reached` that this fill has written to, so that only those need
    /// to be listed or cleared.
    touched: Vec<usize>,
    /// For each block, whether it is in `touched`.
    is_touched: Vec<bool>,
    /// The patches that have been reached, but whose neighbours have not been visited yet.
    frontier: VecDeque<Patch>,
    /// The row nearest to the floor that has been reached.
    lowest_row: usize,
}

impl Fill {
    pub fn new(minerals: &Strips) -> Self {
        Self::starting_with(minerals.empty())
    }

    /// A fill that never enters the cells of `reached`. It neither lists nor clears those.
    pub fn starting_with(reached: Strips) -> Self {
        let is_touched = vec![false; reached.words.len() / BLOCK_ROWS];
        Self { reached, touched: Vec::new(), is_touched, frontier: VecDeque::new(), lowest_row: 0 }
    }

    /// Adds the minerals among `seeds`, with those that are joined to them within their word.
    #[inline(always)]
    pub fn seed(&mut self, minerals: &Strips, seeds: Patch) {
        let (open, reached) = (minerals.words[seeds.index], &mut self.reached.words[seeds.index]);
        let fresh = seeds.bits & open & !*reached;
        if fresh != 0 {
            let bits = spread(fresh, open);
            *reached |= bits;
            self.touch(seeds.index / BLOCK_ROWS);
            self.lowest_row = self.lowest_row.max(seeds.row);
            self.frontier.push_back(Patch { bits, ..seeds });
        }
    }

    /// Reaches all that is joined to the seeds.
    pub fn finish(&mut self, minerals: &Strips) {
        self.advance(minerals, usize::MAX, Order::BreadthFirst);
    }

    /// Visits the neighbours of about `steps` patches of the frontier.
    pub fn advance(&mut self, minerals: &Strips, steps: usize, order: Order) {
        let mut taken = 0;
        while taken < steps
            && let Some(patch) = match order {
                Order::BreadthFirst => self.frontier.pop_front(),
                Order::DepthFirst => self.frontier.pop_back(),
            }
        {
            let Patch { index, row, bits } = patch;
            // The rows that a bar passes through are skipped, and the fill goes on beyond its ends.
            let down = self.follow_bar::<true>(minerals, patch);
            let up = self.follow_bar::<false>(minerals, patch);
            // The row above row 0 is a spare one with no mineral, so its wrapped number is never used.
            let above = Patch { index: index - up - 1, row: row.wrapping_sub(up + 1), bits };
            self.seed(minerals, above);
            if bits & 1 != 0 {
                self.seed(minerals, Patch { index: index - minerals.stride, row, bits: 1 << 63 });
            }
            if bits >> 63 != 0 {
                self.seed(minerals, Patch { index: index + minerals.stride, row, bits: 1 });
            }
            // The cells below are added last, so that a depth-first fill visits them next.
            self.seed(minerals, Patch { index: index + down + 1, row: row + down + 1, bits });
            taken += 1 + (down + up) / BLOCK_ROWS;
        }
    }

    /// Follows a straight vertical bar down or up from `patch`, a whole block at a time, and marks it
    /// as reached. Returns the number of rows. In a bar, each row has minerals in exactly the columns
    /// of `patch` and none beside them, so those rows lead nowhere else and need no visit.
    #[inline(always)]
    fn follow_bar<const IS_DOWN: bool>(
        &mut self,
        minerals: &Strips,
        Patch { index, row, bits }: Patch,
    ) -> usize {
        // The index of the next block, once the bar has been followed for this many rows.
        let next_block = |rows| if IS_DOWN { index + rows + 1 } else { index - rows - BLOCK_ROWS };
        let around = bits | bits << 1 | bits >> 1;
        // A bar must start at the edge of a block, and still be there a block further on. Most patches
        // fail one of those tests, and the two are joined by `|` so that there is one predictable branch.
        let far = minerals.words[if IS_DOWN { index + BLOCK_ROWS } else { index - BLOCK_ROWS }];
        if (next_block(0) % BLOCK_ROWS) as u64 | (far & around ^ bits) != 0 {
            return 0;
        }
        let mut rows = 0;
        loop {
            let bars = Block { index: next_block(rows), words: [bits; BLOCK_ROWS] };
            // A bar in the first or last column of a word has neighbours in the next strip.
            let is_beside = |index, bits| {
                bits != 0 && minerals.overlaps_block(Block { index, words: [bits; BLOCK_ROWS] })
            };
            let bends = minerals
                .block(bars.index)
                .words
                .iter()
                .fold(0, |any, word| any | word & around ^ bits);
            if bends != 0
                || self.reached.overlaps_block(bars)
                || is_beside(bars.index - minerals.stride, bits << 63)
                || is_beside(bars.index + minerals.stride, bits >> 63)
            {
                self.lowest_row = self.lowest_row.max(row + if IS_DOWN { rows } else { 0 });
                return rows;
            }
            self.reached.toggle(bars);
            self.touch(bars.index / BLOCK_ROWS);
            rows += BLOCK_ROWS;
        }
    }

    #[inline(always)]
    fn touch(&mut self, block: usize) {
        if !std::mem::replace(&mut self.is_touched[block], true) {
            self.touched.push(block);
        }
    }

    /// Whether the frontier has run into what `other` has reached.
    pub fn runs_into(&self, other: &Self) -> bool {
        self.frontier.iter().any(|&patch| other.reached.overlaps(patch))
    }

    /// The rows of the frontier.
    pub fn frontier_rows(&self) -> impl Iterator<Item = usize> {
        self.frontier.iter().map(|patch| patch.row)
    }

    pub fn has_reached_floor(&self) -> bool {
        self.lowest_row == self.reached.height
    }

    /// Whether all that is joined to the seeds has been reached.
    pub fn is_finished(&self) -> bool {
        self.frontier.is_empty()
    }

    /// What has been reached, in no particular order.
    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        self.touched.iter().map(|&block| self.reached.block(block * BLOCK_ROWS))
    }

    /// Forgets what has been reached.
    pub fn clear(&mut self) {
        for block in self.touched.drain(..) {
            self.reached.words[block * BLOCK_ROWS..][..BLOCK_ROWS].fill(0);
            self.is_touched[block] = false;
        }
        self.frontier.clear();
        self.lowest_row = 0;
    }
}

/// The minerals above `row` that none of `fills` has reached.
pub(super) fn unreached(minerals: &Strips, row: usize, fills: &[&Fill]) -> Vec<Block> {
    let per_strip = row.div_ceil(BLOCK_ROWS);
    let mut blocks = Vec::with_capacity(minerals.words.len() / BLOCK_ROWS);
    for top in minerals.row(0).map(|word| word.index) {
        blocks.extend((0..per_strip).map(|number| minerals.block(top + number * BLOCK_ROWS)));
        if let Some(last) = blocks.last_mut() {
            last.words[BLOCK_ROWS - (per_strip * BLOCK_ROWS - row)..].fill(0);
        }
    }
    for (fill, block) in fills.iter().flat_map(|fill| fill.touched.iter().map(move |it| (fill, it)))
    {
        let pos = minerals.pos(block * BLOCK_ROWS, 0);
        if pos.row < row {
            let block = &mut blocks[pos.col / 64 * per_strip + pos.row / BLOCK_ROWS];
            *block = fill.reached.outside(*block);
        }
    }
    blocks.retain(|block| !block.is_empty());
    blocks
}
