//! Finds what floats in a cave, when nothing is known about it yet.
//!
//! A [`Fill`] from the floor would come back to the same word many times, for a few cells each time.
//! Most of a cave is reached far sooner by sweeps: each goes through the rows in order, and lets every
//! word take over what its neighbours have reached. A winding path would need a sweep for each of its
//! turns, so once a sweep gains little, a fill does the rest.

use grid::Pos;
use grid::word::spread;

use super::fill::Fill;
use super::strips::{BLOCK_ROWS, Block, Patch, Strips};

/// Sweeps go on for as long as each adds to more than one word in this many.
const WORDS_PER_GAIN: usize = 8;

/// The first mineral, in reading order, whose cluster does not reach the floor.
pub(crate) fn first_floating(minerals: &Strips) -> Option<Pos> {
    floating(minerals).into_iter().filter_map(|block| minerals.first_cell(block)).min()
}

/// All the minerals whose clusters do not reach the floor.
pub(super) fn floating(minerals: &Strips) -> Vec<Block> {
    let mut standing = Strips::with_floor(minerals.height, minerals.width);
    let rows = 0..minerals.height;
    let is_worthwhile = |gains: usize| gains * WORDS_PER_GAIN > minerals.words.len();
    while is_worthwhile(sweep(&mut standing, minerals, rows.clone().rev()))
        && is_worthwhile(sweep(&mut standing, minerals, rows.clone()))
    {}

    let mut fill = Fill::starting_with(standing);
    for row in rows {
        for word in minerals.row(row) {
            fill.seed(minerals, Patch { bits: beside(&fill.reached, word.index), ..word });
        }
    }
    fill.finish(minerals);

    let blocks = (0..minerals.words.len()).step_by(BLOCK_ROWS).map(|index| minerals.block(index));
    blocks.map(|block| fill.reached.outside(block)).filter(|block| !block.is_empty()).collect()
}

/// Adds to `standing` the minerals of `rows` that touch it. Returns how many words gained any.
fn sweep(standing: &mut Strips, minerals: &Strips, rows: impl Iterator<Item = usize>) -> usize {
    let mut gains = 0;
    for row in rows {
        for Patch { index, bits, .. } in minerals.row(row) {
            let fresh = beside(standing, index) & bits & !standing.words[index];
            standing.words[index] |= spread(fresh, bits);
            gains += usize::from(fresh != 0);
        }
    }
    gains
}

/// The cells of the word at `index` that touch a cell of `set` in one of the four words around it.
#[inline(always)]
fn beside(set: &Strips, index: usize) -> u64 {
    let (left, right) = (set.words[index - set.stride], set.words[index + set.stride]);
    set.words[index - 1] | set.words[index + 1] | left >> 63 | right << 63
}
