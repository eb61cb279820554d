//! How a search is to run, and how it went.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::{Error, MAX_MOVES};

/// The settings of a search: how many moves, and how it is to be watched and stopped.
///
/// ```
/// use std::time::Duration;
/// use slide2048::{Game, Search};
///
/// let game: Game = "3\n2 0 0\n16 0 2\n0 4 8".parse()?;
/// let search = Search::new(10)?.with_threads(1).with_time_limit(Duration::from_secs(60));
/// let outcome = game.solve_with(&search);
/// assert_eq!((outcome.answer(), outcome.is_proved()), (32, true));
/// # Ok::<(), slide2048::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Search {
    pub(crate) moves: usize,
    pub(crate) threads: usize,
    pub(crate) time_limit: Option<Duration>,
    pub(crate) cancel: Option<Arc<AtomicBool>>,
    pub(crate) on_progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Search {
    /// A search of at most `moves` moves, on every core, with no time limit.
    ///
    /// # Errors
    /// If `moves` is more than [`MAX_MOVES`].
    pub fn new(moves: usize) -> Result<Self, Error> {
        Self::check_moves(moves)?;
        Ok(Self { moves, threads: 0, time_limit: None, cancel: None, on_progress: None })
    }

    pub(crate) fn check_moves(moves: usize) -> Result<(), Error> {
        if moves <= MAX_MOVES { Ok(()) } else { Err(Error::TooManyMoves { moves }) }
    }

    /// The most moves that it may make.
    pub fn max_moves(&self) -> usize {
        self.moves
    }

    /// Uses at most this many threads; 0 is one for each core. Without the feature `parallel`
    /// there is only ever one. A search that finishes gives the same result on any number.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Stops after about this long, with the best found by then.
    pub fn with_time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Stops soon after `flag` is set, with the best found by then.
    pub fn with_cancel_flag(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Calls `report` about ten times a second, from any of the threads, and once at the end.
    pub fn with_progress(self, report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { on_progress: Some(Arc::new(report)), ..self }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("moves", &self.moves)
            .field("threads", &self.threads)
            .field("time_limit", &self.time_limit)
            .finish_non_exhaustive()
    }
}

/// How far a search has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub(crate) tile: u64,
    pub(crate) fraction: f64,
    pub(crate) is_last: bool,
}

impl Progress {
    /// The largest tile found so far.
    pub fn answer(&self) -> u64 {
        self.tile
    }

    /// A rough share of the work that is done, from 0 to 1. In the last report it is 1, even if the
    /// search was stopped.
    pub fn fraction(&self) -> f64 {
        self.fraction
    }

    /// Whether the search has ended, so that this is the last report.
    pub fn is_last(&self) -> bool {
        self.is_last
    }
}

/// What a search found. `Display` prints the tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub(crate) tile: u64,
    pub(crate) is_proved: bool,
}

impl Outcome {
    /// The largest tile found. Some list of moves does make it.
    pub fn answer(&self) -> u64 {
        self.tile
    }

    /// Whether no larger tile can be made. False only if the search was stopped.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tile.fmt(f)
    }
}
