//! One move from many boards, each of which is stored on its own.

use fearless_simd::{Simd, dispatch};

use super::batch::Batch;
use super::monitor::Monitor;
use super::path::{Axis, End, Path};
use super::seen::Seen;
use super::slide::{effects, slide};
use super::tiles::Tiles;

/// The most memory for one layer, and separately for the set of boards in the layers before it.
pub(super) const LAYER_BUDGET_BYTES: usize = 24 << 20;

/// A board has a child for each end of its rows, turned for each axis.
pub(super) const MOST_CHILDREN: usize = 4;

/// A board whose next move is along its rows, and how it was reached.
#[derive(Clone)]
pub(super) struct Node {
    pub tiles: Tiles,
    pub path: Path,
    pub score: f64,
}

impl Node {
    /// Where a search starts: the board, once for each axis.
    pub fn roots(tiles: &Tiles) -> Vec<Self> {
        let node = |tiles, axis| Self { tiles, path: Path::START.turned(axis), score: 0.0 };
        vec![node(tiles.clone(), Axis::Same), node(tiles.transposed(), Axis::Other)]
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.tiles.bytes() + self.path.moves.len()
    }
}

/// The longest side of any board in `layer`.
pub(super) fn side(layer: &[Node]) -> usize {
    layer.iter().map(|node| node.tiles.longer_side()).max().unwrap_or(0).max(1)
}

/// The new boards one move on from `layer`, which has `left` moves left, best first.
pub(super) fn next_layer(
    layer: &[Node],
    left: usize,
    monitor: &Monitor<'_>,
    seen: &mut Seen,
) -> Vec<Node> {
    let mut next = dispatch!(monitor.level(), simd => children(simd, layer, left, monitor, seen));
    next.sort_by(|a, b| b.score.total_cmp(&a.score));
    next
}

fn children<S: Simd>(
    simd: S,
    layer: &[Node],
    left: usize,
    monitor: &Monitor<'_>,
    seen: &mut Seen,
) -> Vec<Node> {
    let (mut batch, mut slid) = (Batch::new(simd, side(layer)), Batch::new(simd, side(layer)));
    let mut next = Vec::new();
    for nodes in layer.chunks(Batch::<S>::CAPACITY) {
        batch.load(nodes.iter().map(|node| &node.tiles));
        let effects = effects(&batch);
        for end in [End::Front, End::Back] {
            slide(&batch, end, &mut slid);
            monitor.check();
            let Some(outlook) = monitor.outlook(&slid, left - 1, |lane| nodes[lane].path.slid(end))
            else {
                return Vec::new();
            };
            let branches = outlook.branches(effects, end);
            for (lane, tiles) in slid.unload((branches[0].1 | branches[1].1) & slid.lanes()) {
                let histogram = tiles.histogram();
                if monitor.target().is_none_or(|target| histogram.upper_bound(left - 1) < target) {
                    continue;
                }
                for (axis, _) in branches.into_iter().filter(|(_, lanes)| lanes >> lane & 1 == 1) {
                    let tiles = if axis == Axis::Same { tiles.clone() } else { tiles.transposed() };
                    if seen.is_new(&tiles, left - 1) {
                        let path = nodes[lane].path.slid(end).turned(axis);
                        next.push(Node { tiles, path, score: histogram.score() });
                    }
                }
            }
        }
    }
    next
}
