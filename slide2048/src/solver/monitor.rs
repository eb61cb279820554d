//! What the threads of one search share: the best tile so far, and whether to go on.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use fearless_simd::{Level, Simd};
use grid::Direction;

use super::batch::{Batch, each};
use super::outlook::Outlook;
use super::path::Path;
use super::tiles::Rank;
use super::{Found, Solver};
use crate::{Outcome, Progress};

const REPORT_EVERY: Duration = Duration::from_millis(100);

/// How many vectors are worked on between looks at the clock: about a millisecond's worth.
const VECTORS_PER_CHECK: usize = 1 << 16;

/// Relaxed atomics are enough: each value is either a hint or only ever grows.
pub(super) struct Monitor<'a> {
    solver: &'a Solver<'a>,
    best: AtomicU8,
    upper_bound: Rank,
    /// Moves that make `best`, which only changes under this lock.
    moves: Mutex<Vec<Direction>>,
    is_stopped: AtomicBool,
    /// The bits of an `f64`.
    fraction: AtomicU64,
}

impl<'a> Monitor<'a> {
    pub fn new(solver: &'a Solver<'a>, best: Rank, upper_bound: Rank) -> Self {
        let monitor = Self {
            solver,
            best: best.0.into(),
            upper_bound,
            moves: Mutex::default(),
            is_stopped: false.into(),
            fraction: 0.into(),
        };
        monitor.check();
        monitor
    }

    /// How many threads the caller allows; 0 is any number.
    #[cfg(feature = "parallel")]
    pub fn threads(&self) -> usize {
        self.solver.search.threads
    }

    /// The rank to look for, or `None` if the search is over.
    #[inline]
    pub fn target(&self) -> Option<Rank> {
        let best = self.best.load(Relaxed);
        (best < self.upper_bound.0 && !self.is_stopped.load(Relaxed)).then_some(Rank(best + 1))
    }

    /// The vectors to search with.
    pub fn level(&self) -> Level {
        self.solver.level
    }

    /// The outlook of `boards`, which have `left` moves left, or `None` if the search is over.
    /// If one holds the target, that is recorded with its `path`, and the target is raised.
    pub fn outlook<S: Simd>(
        &self,
        boards: &Batch<S>,
        left: usize,
        path: impl Fn(usize) -> Path,
    ) -> Option<Outlook> {
        loop {
            let target = self.target()?;
            let outlook = Outlook::of(boards, target, left.saturating_sub(1));
            let Some(lane) = each(outlook.has_target).next() else { return Some(outlook) };
            self.record(target, &path(lane));
        }
    }

    /// Takes note that `path` makes a tile of this `rank`, if that is the best so far.
    pub fn record(&self, rank: Rank, path: &Path) {
        let mut moves = self.moves.lock().unwrap_or_else(PoisonError::into_inner);
        if self.best.fetch_max(rank.0, Relaxed) < rank.0 {
            moves.clone_from(&path.moves);
        }
    }

    /// Adds `vectors` to `work`, the calling thread's count. Calls [`Monitor::check`] whenever that
    /// reaches [`VECTORS_PER_CHECK`].
    pub fn tick(&self, work: &mut usize, vectors: usize) {
        *work += vectors;
        if *work >= VECTORS_PER_CHECK {
            *work = 0;
            self.check();
        }
    }

    /// Says what share of the work has been handed out.
    pub fn advance(&self, fraction: f64) {
        // Non-negative floats sort in the same order as their bit patterns.
        self.fraction.fetch_max(fraction.to_bits(), Relaxed);
    }

    /// Stops the search if it is time to, and reports progress if that is due.
    pub fn check(&self) {
        let (search, now) = (self.solver.search, self.solver.started.elapsed());
        let is_cancelled = search.cancel.as_ref().is_some_and(|flag| flag.load(Relaxed));
        if is_cancelled || search.time_limit.is_some_and(|limit| now >= limit) {
            self.is_stopped.store(true, Relaxed);
        }
        if let Some(report) = &search.on_progress
            && let Ok(mut last) = self.solver.last_report.try_lock()
            && now >= *last + REPORT_EVERY
        {
            *last = now;
            let tile = Rank(self.best.load(Relaxed)).tile().max(self.solver.answer.load(Relaxed));
            report(Progress {
                tile,
                fraction: f64::from_bits(self.fraction.load(Relaxed)),
                is_last: false,
            });
        }
    }

    pub fn into_found(self) -> Found {
        let best = Rank(self.best.into_inner());
        let is_proved = best >= self.upper_bound || !self.is_stopped.into_inner();
        let moves = self.moves.into_inner().unwrap_or_else(PoisonError::into_inner);
        Found { outcome: Outcome { tile: best.tile(), is_proved }, moves }
    }
}
