//! Depth first, from a few boards of a frontier at a time, on any number of threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::batch::MOST_LANES;
use super::layer::{MOST_CHILDREN, Node, next_layer};
use super::monitor::Monitor;
use super::seen::Seen;
use super::{ending, large};

/// The most memory for the sets of visited boards, shared out among the threads.
const SEEN_BUDGET_BYTES: usize = 32 << 20;

/// The most memory for the boards that wait along a thread's path, unless one at a time needs more.
const PATH_BUDGET_BYTES: usize = 16 << 20;

/// A frontier is divided into about this many shares, which keeps the threads and the progress even.
const SHARES: usize = 256;

/// A share that goes straight to the [`ending`] needs this many boards to fill its vectors soon.
const LEAST_SHARE_FOR_ENDING: usize = 16;

/// Searches `left` moves on from every board of `frontier`.
pub(super) fn explore(frontier: &[Node], left: usize, monitor: &Monitor<'_>) {
    if left == 0 || frontier.is_empty() {
        return;
    }
    let next = AtomicUsize::new(0);
    let work = |threads: usize| {
        let mut seen = Seen::new(SEEN_BUDGET_BYTES / threads);
        let least = if left > ending::MAX_MOVES { 1 } else { LEAST_SHARE_FOR_ENDING };
        let share = (frontier.len() / SHARES).max(least).min(frontier.len().div_ceil(threads));
        while monitor.target().is_some() {
            let index = next.fetch_add(1, Relaxed);
            let Some(nodes) = frontier.chunks(share).nth(index) else { break };
            monitor.advance((index * share) as f64 / frontier.len() as f64);
            visit(nodes, left, monitor, &mut seen);
        }
    };
    #[cfg(feature = "parallel")]
    if let Some(pool) = pool(frontier, left, monitor.threads()) {
        pool.broadcast(|thread| work(thread.num_threads()));
        return;
    }
    work(1);
}

/// Recurses at most [`MAX_MOVES`](crate::MAX_MOVES) deep, with the boards on the heap.
fn visit(nodes: &[Node], left: usize, monitor: &Monitor<'_>, seen: &mut Seen) {
    let Some(first) = nodes.first() else { return };
    if left <= ending::MAX_MOVES {
        let search = if large::is_faster(nodes) { large::search } else { ending::search };
        return search(nodes, left, monitor);
    }
    // A board's children wait while each of the later moves is made.
    let affordable = PATH_BUDGET_BYTES / (MOST_CHILDREN * left * first.bytes());
    for nodes in nodes.chunks(affordable.clamp(1, MOST_LANES)) {
        if monitor.target().is_some() {
            visit(&next_layer(nodes, left, monitor, seen), left - 1, monitor, seen);
        }
    }
}

/// A thread pool for the search. `None` if one thread is enough, or if threads cannot be started.
#[cfg(feature = "parallel")]
fn pool(frontier: &[Node], left: usize, allowed: usize) -> Option<rayon::ThreadPool> {
    /// The most memory for all threads' vectors, unless one thread needs more.
    const BUDGET_BYTES: usize = 256 << 20;

    /// A search of no more moves than this is over before threads would have started.
    const MOVES_FOR_ONE_THREAD: usize = 6;

    if left <= MOVES_FOR_ONE_THREAD || allowed == 1 {
        return None;
    }
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let affordable = BUDGET_BYTES / ending::bytes(super::layer::side(frontier));
    let threads = if allowed == 0 { cores } else { allowed }.min(affordable).min(frontier.len());
    (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok())?
}
