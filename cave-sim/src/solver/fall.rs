//! Lowers floating clusters until they land.
//!
//! A cluster is not moved row by row. It is removed from the cave, and at tick `n` it is tested
//! against the cave `n` rows lower. Clusters that fall together never touch each other, so those
//! that land in the same tick can be put back in any order.
//!
//! Only a cluster's *feet* are tested: the cells with none of its own under them. Any other cell
//! has that one under it at every tick, and so nothing else.

use grid::Pos;

use super::fill::Fill;
use super::strips::{Block, Patch, Strips};
use crate::Fall;

/// A cluster that is about to be put back into the cave.
pub(crate) struct Landing<'a> {
    /// The cave without it.
    minerals: &'a Strips,
    /// Where it was before it fell.
    cluster: &'a [Block],
    pub rows: usize,
}

impl Landing<'_> {
    pub fn record(&self) -> Option<Fall> {
        let Self { minerals, cluster, rows } = *self;
        let supports = cluster.iter().map(|block| minerals.within(block.lowered(rows + 1)));
        let words = cluster.iter().flat_map(|block| block.words);
        let start = cluster.iter().filter_map(|&block| minerals.first_cell(block)).min()?;
        let size = words.map(|word| word.count_ones() as usize).sum();
        let blocker = supports.filter_map(|block| minerals.first_cell(block)).min();
        Some(Fall::new(start, size, rows, blocker.filter(|pos| pos.row < minerals.height)))
    }

    /// Its cells before it fell, and after.
    pub(super) fn changed_blocks(&self) -> impl Iterator<Item = Block> {
        self.cluster.iter().flat_map(|&block| [block, block.lowered(self.rows)])
    }

    /// Its cells before it fell, as words of 64 with the first cell of each.
    pub fn words(&self) -> impl Iterator<Item = (Pos, u64)> {
        let words = self.cluster.iter().flat_map(|block| {
            let Pos { row, col } = self.minerals.pos(block.index, 0);
            (row..).map(move |row| Pos::new(row, col)).zip(block.words)
        });
        words.filter(|&(_, bits)| bits != 0)
    }
}

/// Drops the few `clusters` that one throw has cut loose. `scratch` is empty, and is left so.
pub(super) fn drop_clusters(
    minerals: &mut Strips,
    clusters: Vec<Vec<Block>>,
    scratch: &mut Strips,
    mut on_landing: impl FnMut(Landing<'_>),
) {
    clusters.iter().for_each(|cluster| minerals.toggle_all(cluster));
    let mut falling: Vec<_> = clusters.into_iter().map(|cluster| (cluster, None)).collect();
    let mut rows = 0;
    while !falling.is_empty() {
        rows += 1;
        falling.retain_mut(|(cluster, known_feet)| {
            let mut tested = known_feet.as_ref().unwrap_or(cluster).iter();
            let lands = tested.any(|block| minerals.overlaps_block(block.lowered(rows + 1)));
            if lands {
                land(minerals, cluster, rows, &mut on_landing);
            } else if known_feet.is_none() {
                // Most clusters fall just one row, so the feet are only found now.
                scratch.toggle_all(cluster);
                *known_feet = Some(feet(cluster, scratch));
                scratch.toggle_all(cluster);
            }
            !lands
        });
    }
}

/// Drops all the `loose` blocks. They may be millions of clusters, so those are not listed first:
/// when a cell is stopped, a fill from that cell finds its cluster.
pub(super) fn drop_everything(
    minerals: &mut Strips,
    loose: Vec<Block>,
    mut on_landing: impl FnMut(Landing<'_>),
) {
    let mut floating = minerals.empty();
    minerals.toggle_all(&loose);
    floating.toggle_all(&loose);
    let mut feet = feet(&loose, &floating);
    drop(loose);
    let (mut fill, mut cluster) = (Fill::new(&floating), Vec::new());
    let mut rows = 0;
    while !feet.is_empty() {
        rows += 1;
        feet.retain(|&foot| {
            loop {
                let in_the_air = floating.within(foot);
                if in_the_air.is_empty() {
                    return false;
                }
                let supports = minerals.within(in_the_air.lowered(rows + 1));
                if supports.is_empty() {
                    return true;
                }
                let stopped = (foot.index..).zip(supports.words).find(|&(_, bits)| bits != 0);
                let (index, bits) = stopped.unwrap_or_default();
                // This fill never asks how low it has gone, so any row will do.
                fill.seed(
                    &floating,
                    Patch { index, row: minerals.height, bits: 1 << bits.trailing_zeros() },
                );
                fill.finish(&floating);
                cluster.clear();
                cluster.extend(fill.blocks());
                fill.clear();
                floating.toggle_all(&cluster);
                land(minerals, &cluster, rows, &mut on_landing);
            }
        });
    }
}

/// The feet of `blocks`, which are all that `floating` holds.
fn feet(blocks: &[Block], floating: &Strips) -> Vec<Block> {
    let foot = |block: &Block| Block { index: block.index, ..floating.outside(block.lowered(1)) };
    blocks.iter().map(foot).filter(|foot| !foot.is_empty()).collect()
}

fn land(
    minerals: &mut Strips,
    cluster: &[Block],
    rows: usize,
    on_landing: &mut impl FnMut(Landing<'_>),
) {
    on_landing(Landing { minerals, cluster, rows });
    cluster.iter().for_each(|block| minerals.toggle(block.lowered(rows)));
}
