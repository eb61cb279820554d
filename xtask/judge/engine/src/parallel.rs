//! Threads for the engine's workers.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{panic, thread};

use itertools::Itertools;

/// What `work` returns for each of the workers, which are numbered from 0.
pub fn in_parallel<T: Send>(workers: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let work = &work;
        let threads = (0..workers).map(|worker| scope.spawn(move || work(worker))).collect_vec();
        let joined = threads.into_iter().map(|thread| thread.join());
        joined.map(|it| it.unwrap_or_else(|it| panic::resume_unwind(it))).collect()
    })
}

/// Poisoning is ignored, since [`in_parallel`] passes on the panic that caused it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
