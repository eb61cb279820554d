//! Connected-component labelling, with a union-find over runs of cells.
//!
//! A flood for each component would visit every cell, and mispredict a branch at most of them.
//! Instead the caller's test is asked for 64 cells at a time, giving words of bits, and all later
//! work is on *runs*: stretches of a row, within one word, that are joined from left to right.
//!
//! ```text
//! above   . a a a a . b b .      Runs are numbered in reading order, so counting the starts up
//! row     c c . d d d d . e      to a cell gives its run. A union-find joins c to a, d to a and
//! links   . 1 . 1 - . 1 . .      d to b; the link marked - repeats its neighbour, and is dropped.
//! ```
//!
//! The earliest run of a component is always its root, so one more pass in order numbers the
//! components and measures them.

use super::components::{Components, Extent};
use super::runs::{Runs, for_each_run};
use crate::bits::{ones, pack, pack_pairs};
use crate::{Board, Connectivity};

pub(super) fn label<T>(
    board: &Board<T>,
    connectivity: Connectivity,
    joins: impl Fn(&T, &T) -> bool,
) -> Components {
    assert!(board.cells().len() < u32::MAX as usize, "the board has too many cells to label");
    let (height, width) = (board.height(), board.width());
    let stride = width.div_ceil(64);
    let mut words: Vec<Runs> = Vec::with_capacity(height * stride);
    let mut sets = UnionFind(Vec::new());
    let mut above: Option<&[T]> = None;

    for row in board.rows() {
        for (cells, col) in row.chunks(64).zip((0..).step_by(64)) {
            let filled = pack(cells, |cell| joins(cell, cell));
            let continuing = ((pack_pairs(cells, &cells[1..], &joins) & filled) << 1) & filled;
            let runs = sets.add_runs(filled, filled & !continuing);
            let index = words.len();
            words.push(runs);
            if filled == 0 {
                continue;
            }
            if let Some(above) = above {
                let (over, upper) = (&above[col..][..cells.len()], words[index - stride]);
                sets.link_down(runs, upper, pack_pairs(over, cells, &joins));
                if connectivity == Connectivity::Eight {
                    sets.link(runs, upper, pack_pairs(over, &cells[1..], &joins) << 1, -1);
                    sets.link(runs, upper, pack_pairs(&over[1..], cells, &joins), 1);
                }
            }
            // Joins a cell of this word to a cell in the word to the left or right. The bit masks
            // above only cover neighbours within the same 64 columns.
            let mut join_across = |bit: u32, other: &T, there: Runs, other_bit: u32| {
                let both_filled = (filled >> bit) & (there.filled >> other_bit) & 1 == 1;
                if both_filled && joins(other, &cells[bit as usize]) {
                    sets.join(runs.at(bit), there.at(other_bit));
                }
            };
            if col > 0 {
                join_across(0, &row[col - 1], words[index - 1], 63);
            }
            if let (Some(above), Connectivity::Eight) = (above, connectivity) {
                if col > 0 {
                    join_across(0, &above[col - 1], words[index - stride - 1], 63);
                }
                if let Some(corner) = above.get(col + 64) {
                    join_across(63, corner, words[index - stride + 1], 0);
                }
            }
        }
        above = Some(row);
    }
    let (labels, extents) = sets.number(&words, stride);
    Components { height, width, words, labels, extents, sorted: Default::default() }
}

/// A union-find of runs, in which a run's parent never comes after it.
struct UnionFind(Vec<u32>);

impl UnionFind {
    /// Adds the runs of one word, each as a set of its own.
    fn add_runs(&mut self, filled: u64, starts: u64) -> Runs {
        let first = self.0.len() as u32;
        self.0.extend(first..first + starts.count_ones());
        Runs { filled, starts, first }
    }

    /// Joins each cell in `links` to the one above it. `runs` must not have been joined to any yet.
    #[inline]
    fn link_down(&mut self, runs: Runs, upper: Runs, links: u64) {
        // Fast path for vertical stripes, which have the most runs per word. If the runs of both
        // rows start in the same columns, each can only touch the run directly above it. When all
        // of them are linked, they can copy those runs' parents.
        if runs.starts == upper.starts && links & runs.starts == runs.starts {
            let (from, len) = (upper.first as usize, runs.starts.count_ones() as usize);
            self.0.copy_within(from..from + len, runs.first as usize);
            return;
        }
        self.link(runs, upper, links, 0);
    }

    /// Joins each cell in `links` to the cell of `upper` that is `offset` columns to its right.
    #[inline]
    fn link(&mut self, runs: Runs, upper: Runs, links: u64, offset: i32) {
        let aligned = |word: u64| if offset < 0 { word << 1 } else { word >> offset };
        let links = links & runs.filled & aligned(upper.filled);
        let repeats = (links << 1) & runs.continuing() & aligned(upper.continuing());
        for bit in ones(links & !repeats) {
            self.join(runs.at(bit), upper.at(bit.wrapping_add_signed(offset)));
        }
    }

    #[inline]
    fn join(&mut self, a: u32, b: u32) {
        let (root_a, root_b) = (self.root(a), self.root(b));
        let root = root_a.min(root_b);
        for run in [root_a, root_b, b] {
            self.0[run as usize] = root;
        }
    }

    #[inline]
    fn root(&mut self, run: u32) -> u32 {
        // Two unconditional steps nearly always reach the root, so the loop's branch predicts well.
        let mut run = self.0[self.0[run as usize] as usize];
        while self.0[run as usize] != run {
            let grandparent = self.0[self.0[run as usize] as usize];
            self.0[run as usize] = grandparent;
            run = grandparent;
        }
        run
    }

    /// Replaces each run's parent by its component's index, and measures the components.
    fn number(self, words: &[Runs], stride: usize) -> (Vec<u32>, Vec<Extent>) {
        let mut labels = self.0;
        let roots = (0..).zip(&labels).filter(|(run, parent)| run == *parent).count();
        let empty = Extent { size: 0, top: u32::MAX, bottom: 0, left: u32::MAX, right: 0 };
        let mut extents = vec![empty; roots];
        let mut next = 0;
        for_each_run(words, stride, |run, row, cols| {
            // A parent never comes after its child, so its entry is already a label.
            // Storing `next` first makes that true for a root too, which is its own parent.
            // That avoids a branch.
            let parent = std::mem::replace(&mut labels[run as usize], next);
            let label = labels[parent as usize];
            labels[run as usize] = label;
            next += u32::from(parent == run);

            let extent = &mut extents[label as usize];
            extent.size += cols.end - cols.start;
            extent.top = extent.top.min(row);
            extent.bottom = row;
            extent.left = extent.left.min(cols.start);
            extent.right = extent.right.max(cols.end - 1);
        });
        (labels, extents)
    }
}
