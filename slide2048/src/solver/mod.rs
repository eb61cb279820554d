//! The fast method: cheap moves, and few of them.
//!
//! **Cheap moves.** A tile is one byte, a row is one vector, and a move slides all columns at once
//! with no branch ([`kernel`]). Only "up" is ever made. A mirrored or transposed board has the same
//! answer, so "down" reads the rows backwards, "left" and "right" transpose first, and nothing is
//! turned back ([`tiles`]).
//!
//! ```text
//!                    board
//!           ┌──────────┴──────────┐
//!        as it is             transposed      one survey for each axis: can it still win?
//!       ┌───┴───┐             ┌───┴───┐
//!      up   backwards        up   backwards   only then, the slides
//! ```
//!
//! **Few of them.** The search only ever asks for the *target*: the tile after the best found so
//! far. It leaves out a move if one of these shows that no shortest way to the target starts so:
//!
//! 1. *The move is toward row 0, and changes nothing.* The same list without it is shorter.
//! 2. *The move before it merged nothing, and was on the same axis.* That kept the order of the
//!    tiles in every line, so the same list without it is shorter. Or the opposite move is
//!    known to lead to the same boards ([`branch::Branch::may_repeat_after`]).
//! 3. *The board has been met before with at least as many moves left* ([`seen`]). Whole boards
//!    are compared, never just hashes. The earlier visit goes on as this one would, but for what
//!    cut 2 left out there, which a shorter or an earlier list reaches.
//! 4. *The tiles are too small* ([`tiles::Census::ceiling`]). Both directions of an axis merge the
//!    same values, half of each run of equal tiles, so one survey answers for both.
//! 5. *The last two partners are not in line* ([`kernel::Kernel::may_line_up`]).
//!
//! A greedy [`beam`] goes first, since a high target makes cut 4 bite. Then [`breadth`] makes the
//! first moves, which on a small board is all of them, and [`depth`] shares the rest among threads.

mod beam;
mod branch;
mod breadth;
mod depth;
mod kernel;
mod monitor;
mod seen;
mod tiles;

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use grid::Direction;

use crate::{Game, Outcome, Progress, Search};
use kernel::Kernel;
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
    kernel: Kernel,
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
            kernel: Kernel::fastest(),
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

    /// Looks for tiles above `known`, which no tile of `game` may exceed, and stops at `enough`.
    fn run(&self, game: &Game, moves: usize, known: Rank, enough: Rank) -> Found {
        let root = Tiles::of(game);
        let monitor = Monitor::new(self, known, root.census().ceiling(moves).min(enough));
        beam::probe(&root, moves, self.kernel, &monitor);
        let (frontier, left) = breadth::expand(root, moves, self.kernel, &monitor);
        depth::explore(&frontier, left, self.kernel, &monitor);
        monitor.into_found()
    }
}

#[cfg(test)]
mod tests;
