//! One board, as the search stores it.

use grid::{Board, Symmetry};

use crate::Game;

/// A tile as its number of binary digits: 0, 1, 2, 4, 8 are 0, 1, 2, 3, 4. A merge adds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(pub u8);

impl Rank {
    /// Above that of any tile.
    pub const MAX: Self = Self(63);

    pub fn of(tile: u64) -> Self {
        Self((u64::BITS - tile.leading_zeros()) as u8)
    }

    pub fn tile(self) -> u64 {
        (1 << self.0) >> 1
    }
}

/// The ranks of a board's tiles, turned so that the next move is along its rows.
///
/// Empty rows at the bottom and empty columns at the right are left out, since an empty line
/// changes no move. So boards shrink as the search goes on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Tiles(pub Board<u8>);

impl Tiles {
    pub fn of(game: &Game) -> Self {
        Self(game.board().map(|&tile| Rank::of(tile).0))
    }

    pub fn transposed(&self) -> Self {
        Self(self.0.transformed(Symmetry::Transpose))
    }

    pub fn longer_side(&self) -> usize {
        self.0.height().max(self.0.width())
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.0.cells().len()
    }

    pub fn histogram(&self) -> Histogram {
        let mut counts = [0; 64];
        self.0.cells().iter().for_each(|&rank| counts[usize::from(rank % 64)] += 1);
        Histogram(counts)
    }
}

/// In a board's score, a tile is worth this many of the next smaller size. Any number above 2 makes
/// a merge raise the score.
const SCORE_RATIO: f64 = 3.0;

/// How many tiles there are of each rank.
pub(super) struct Histogram([u32; 64]);

impl Histogram {
    /// An upper bound on the rank of any tile after `moves` moves.
    ///
    /// A tile merges once in a move, so it at most doubles. A tile `T` made within `k` moves is
    /// therefore the sum of tiles that are each at least `T / 2^k` now, and the tiles of that size
    /// must add up to `T` or more.
    pub fn upper_bound(&self, moves: usize) -> Rank {
        let mut sum = 0;
        let bounds = (1..self.0.len()).rev().map(|smallest| {
            sum += u64::from(self.0[smallest]) * Rank(smallest as u8).tile();
            usize::from(Rank::of(sum).0).min(smallest + moves)
        });
        Rank(bounds.max().unwrap_or(0) as u8)
    }

    /// How promising the board looks. Any merge raises this, and one of larger tiles raises it more.
    pub fn score(&self) -> f64 {
        self.0[1..].iter().rev().fold(0.0, |score, &count| SCORE_RATIO * score + f64::from(count))
    }
}
