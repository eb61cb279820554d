//! The fast method: cheap moves, and few of them.
//!
//! **Cheap moves.** A tile is one byte. A [`batch`] holds a vector for each cell, with a different
//! board in each lane, so one pass with no branch moves 16, 32 or 64 boards at once ([`slide`]).
//! Only "left" is ever made. A mirrored or transposed board has the same answer, so "right" reads
//! the rows backwards, "up" and "down" transpose first, and nothing is turned back ([`path`]).
//!
//! ```text
//!                     boards
//!             ┌──────────┴──────────┐
//!         to the front          to the back      two slides
//!          ┌──┴──┐               ┌──┴──┐
//!        same  other           same  other       for each axis: can a move on it still win?
//! ```
//!
//! **Few of them.** The search only looks for the *target*: twice the best tile found so far. Five
//! pruning rules each skip a move that cannot start a shortest way to the target:
//!
//! 1. *The move before it changed nothing.* The same list without that one is shorter.
//! 2. *It is on the same axis as the move before, and a list that is shorter, or starts toward the
//!    front, gives the same boards* ([`outlook::Outlook::branches`]).
//! 3. *The board has been met before, turned for the same move, with at least as many moves left*
//!    ([`seen`]). Whole boards are compared, never just hashes.
//! 4. *The tiles would be too small* ([`tiles::Histogram::upper_bound`]). Both directions of an axis
//!    merge the same values, half of each run of equal tiles, so one [`outlook`] serves both.
//! 5. *The last two tiles cannot meet* ([`line_up`]).
//!
//! Greedy [`beam`] searches go first, since rule 4 prunes more when the target is high. Then
//! [`breadth`] makes the first moves, which on a small board is nearly all of them, [`depth`] shares
//! the rest among threads, and [`ending`] makes the last nine. On a board of many rows, [`large`] makes
//! those instead, with one board at a time and a different row in each lane.

mod batch;
mod beam;
mod breadth;
mod depth;
mod ending;
mod large;
mod layer;
mod line_up;
mod lines;
mod monitor;
mod outlook;
mod path;
mod seen;
mod slide;
mod tiles;

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use fearless_simd::Level;
use grid::Direction;

use crate::{Game, Outcome, Progress, Search};
use layer::Node;
use monitor::Monitor;
use tiles::{Rank, Tiles};

/// What a search found, and moves that make it.
pub(crate) struct Found {
    pub outcome: Outcome,
    pub moves: Vec<Direction>,
}

/// A search that was cancelled, or ran out of time.
pub(crate) struct Stopped;

/// One or more searches under the same settings and the same clock.
pub(crate) struct Solver<'a> {
    search: &'a Search,
    level: Level,
    started: Instant,
    /// When progress was last reported, counted from `started`.
    last_report: Mutex<Duration>,
    /// The largest tile, once it is known. The searches after that only look for shorter ways to it.
    answer: AtomicU64,
}

impl<'a> Solver<'a> {
    pub fn new(search: &'a Search) -> Self {
        Self {
            search,
            level: levels()[0],
            started: Instant::now(),
            last_report: Mutex::default(),
            answer: 0.into(),
        }
    }

    /// The largest tile that the search's moves can make in `game`.
    pub fn largest(&self, game: &Game) -> Found {
        let found = self.run(game, self.search.moves, Rank::of(game.largest()), Rank::MAX);
        self.answer.store(found.outcome.tile, Ordering::Relaxed);
        found
    }

    /// At most `moves` moves that make `tile` in `game`, if there are any.
    pub fn reach(
        &self,
        game: &Game,
        moves: usize,
        tile: u64,
    ) -> Result<Option<Vec<Direction>>, Stopped> {
        if game.largest() >= tile {
            return Ok(Some(Vec::new()));
        }
        match self.run(game, moves, Rank::of(tile / 2), Rank::of(tile)) {
            found if found.outcome.tile == tile => Ok(Some(found.moves)),
            found if found.outcome.is_proved => Ok(None),
            _ => Err(Stopped),
        }
    }

    /// Makes the last report of progress.
    pub fn finish(self, tile: u64) {
        if let Some(report) = &self.search.on_progress {
            report(Progress { tile, fraction: 1.0, is_last: true });
        }
    }

    /// Searches for tiles above `known`, and stops once it finds `enough`. No tile of `game` may be
    /// above `known`.
    fn run(&self, game: &Game, moves: usize, known: Rank, enough: Rank) -> Found {
        let root = Tiles::of(game);
        let monitor = Monitor::new(self, known, root.histogram().upper_bound(moves).min(enough));
        let roots = Node::roots(&root);
        if !beam::search(&roots, moves, &monitor) {
            let (frontier, left) = breadth::expand(roots, moves, &monitor);
            depth::explore(&frontier, left, &monitor);
        }
        monitor.into_found()
    }
}

/// The name of the vectors that searches use on this CPU.
pub fn vectors() -> String {
    let level = format!("{:?}", levels()[0]);
    level
        .split('(')
        .next()
        .unwrap_or_default()
        .to_uppercase()
        .replace('_', ".")
        .replace("512", "-512")
}

/// The kinds of vector that this CPU has, the widest first. `RUSTFLAGS="--cfg portable"` leaves
/// those of 128 bits, and `--cfg disable_dispatch_avx512` those of up to 256.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        let widest = best.as_avx512().filter(|_| !cfg!(disable_dispatch_avx512));
        let wide = [widest.map(Level::Avx512), best.as_avx2().map(Level::Avx2)];
        let narrow = [best.as_sse4_2().map(Level::Sse4_2), Some(Level::baseline())];
        wide.into_iter().filter(|_| !cfg!(portable)).chain(narrow).flatten().collect()
    }
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    vec![best]
}

#[cfg(test)]
mod tests;
