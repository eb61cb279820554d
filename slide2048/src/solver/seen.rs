//! The boards that a search has met, in bounded memory.

use std::collections::HashMap;

use super::tiles::Tiles;

/// What an entry takes besides its cells: a slot in a table that may be half empty or being
/// moved, and the allocator's own bytes.
const ENTRY_BYTES: usize = 112;

/// Whole boards, each with the most moves that were left when it was met.
pub(super) struct Seen {
    boards: HashMap<Box<[u8]>, usize>,
    key: Vec<u8>,
    bytes: usize,
    budget: usize,
}

impl Seen {
    pub fn new(budget: usize) -> Self {
        Self { boards: HashMap::new(), key: Vec::new(), bytes: 0, budget }
    }

    /// Records `tiles`. False if they have been met before with at least `left` moves left.
    pub fn is_new(&mut self, tiles: &Tiles, left: usize) -> bool {
        // With the width in it, the key's length gives the height.
        self.key.clear();
        self.key.extend((tiles.width as u16).to_le_bytes());
        tiles.cells().for_each(|cells| self.key.extend_from_slice(cells));
        if let Some(most) = self.boards.get_mut(self.key.as_slice()) {
            return left > std::mem::replace(most, left.max(*most));
        }
        // To forget is always safe: it only means that a board may be searched twice.
        if self.bytes > self.budget {
            self.boards.clear();
            self.bytes = 0;
        }
        self.bytes += self.key.len() + ENTRY_BYTES;
        self.boards.insert(self.key.as_slice().into(), left);
        true
    }
}
