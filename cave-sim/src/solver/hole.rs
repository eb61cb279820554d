//! The place of a broken mineral, and the minerals around it.

use grid::Pos;

use super::strips::{Patch, Strips};

/// The cells around a hole, clockwise from the one above. The even ones share an edge with it.
const RING: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// A hole whose neighbours may no longer hold together.
#[derive(Clone, Copy)]
pub(super) struct Hole {
    pub row: usize,
    /// One mineral from each *side*: a group of neighbours that the cells around the hole connect.
    /// Any that are `None` come last.
    pub sides: [Option<Patch>; 4],
}

impl Hole {
    /// The hole at `pos`, unless it has at most one side, so that nothing can have come loose.
    pub fn between_sides(pos: Pos, minerals: &Strips) -> Option<Self> {
        let ring = RING.map(|(rows, cols)| minerals.mineral(pos.offset(rows, cols)?));
        // A neighbour is skipped if the corner before it joins it to the neighbour before that. A full
        // ring has no sides at all, and rightly so: nothing can have come loose.
        let mut sides: [_; 4] = std::array::from_fn(|side| {
            let is_joined =
                ring[(2 * side + 7) % 8].is_some() && ring[(2 * side + 6) % 8].is_some();
            ring[2 * side].filter(|_| !is_joined)
        });
        sides.sort_by_key(Option::is_none);
        sides[1].is_some().then_some(Self { row: pos.row, sides })
    }
}
