//! Runs a solution on many cases, on all cores, until one fails.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use indicatif::ProgressBar;

use crate::problem::Case;
use crate::solution::{Solution, Trial, Verdict};

/// A solution, and a folder for each thread to run it in.
pub struct Runner<'a> {
    solution: &'a Solution,
    pub progress: &'a ProgressBar,
    folders: Vec<PathBuf>,
    tally: Mutex<Tally>,
}

/// What all the runs so far come to.
#[derive(Debug, Default)]
pub struct Tally {
    pub passed: usize,
    /// The longest time and the most memory of those that passed.
    pub time: Duration,
    pub memory_kib: Option<u64>,
    /// The first few thousand inputs that passed, which need not be tried again.
    pub accepted: HashSet<String>,
    /// Every wrong answer.
    pub wrong: Vec<Trial>,
}

impl<'a> Runner<'a> {
    pub fn new(solution: &'a Solution, progress: &'a ProgressBar, scratch: &Path) -> Result<Self> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let folders: Vec<_> =
            (0..cores).map(|index| scratch.join(format!("run-{index}"))).collect();
        folders.iter().try_for_each(std::fs::create_dir)?;
        Ok(Self { solution, progress, folders, tally: Mutex::default() })
    }

    pub fn tally(&self) -> MutexGuard<'_, Tally> {
        lock(&self.tally)
    }

    /// Runs one case, with nothing else running.
    pub fn run(&self, case: &Case) -> Result<Trial> {
        self.run_in(&self.folders[0], case)
    }

    fn run_in(&self, folder: &Path, case: &Case) -> Result<Trial> {
        let trial = self.solution.try_on(case, folder)?;
        let mut tally = self.tally();
        match trial.verdict {
            Verdict::Accepted => {
                tally.passed += 1;
                if tally.passed <= 4000 {
                    tally.accepted.insert(case.input.clone());
                }
                tally.time = tally.time.max(trial.time);
                tally.memory_kib = tally.memory_kib.max(trial.memory_kib);
            }
            Verdict::WrongAnswer => tally.wrong.push(trial.clone()),
            _ => {}
        }
        self.progress.inc(1);
        Ok(trial)
    }

    /// Takes `items` in order, makes a case of each, and runs those until a trial is `wanted`.
    /// Returns all the wanted trials that were under way by then, in order, so the first is the
    /// same however the threads were scheduled.
    pub fn search<T: Send>(
        &self,
        mut items: impl Iterator<Item = T> + Send,
        case: impl Fn(&T) -> Case + Sync,
        wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Vec<(T, Trial)>> {
        loop {
            let found = self.search_on_all_cores(&mut items, &case, &wanted)?;
            if found.is_empty() {
                return Ok(found);
            }
            let mut confirmed = Vec::new();
            for (item, mut trial) in found {
                // Our other runs share its caches and memory, so it has a second chance alone.
                if trial.verdict == Verdict::TimeLimit && confirmed.is_empty() {
                    trial = self.run(&trial.case)?;
                }
                if wanted(&trial) {
                    confirmed.push((item, trial));
                }
            }
            if !confirmed.is_empty() {
                return Ok(confirmed);
            }
        }
    }

    fn search_on_all_cores<T: Send>(
        &self,
        items: &mut (dyn Iterator<Item = T> + Send),
        case: impl Fn(&T) -> Case + Sync,
        wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Vec<(T, Trial)>> {
        let (items, is_over) = (Mutex::new(items.enumerate()), AtomicBool::new(false));
        let work = |folder: &Path| -> Result<_> {
            while !is_over.load(Relaxed) {
                let Some((index, item)) = lock(&items).next() else { break };
                let trial = self
                    .run_in(folder, &case(&item))
                    .inspect_err(|_| is_over.store(true, Relaxed))?;
                if wanted(&trial) {
                    is_over.store(true, Relaxed);
                    return Ok(Some((index, item, trial)));
                }
            }
            Ok(None)
        };
        let results: Result<Vec<_>> = std::thread::scope(|scope| {
            let threads: Vec<_> =
                self.folders.iter().map(|folder| scope.spawn(|| work(folder))).collect();
            threads
                .into_iter()
                .map(|thread| {
                    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                })
                .collect()
        });
        crate::process::end_strays();
        let mut found: Vec<_> = results?.into_iter().flatten().collect();
        found.sort_by_key(|&(index, ..)| index);
        Ok(found.into_iter().map(|(_, item, trial)| (item, trial)).collect())
    }

    /// The first of `items` whose case the solution fails.
    pub fn first_failure<T: Send>(
        &self,
        items: impl Iterator<Item = T> + Send,
        case: impl Fn(&T) -> Case + Sync,
    ) -> Result<Option<Trial>> {
        let found = self.search(items, case, |trial| trial.verdict != Verdict::Accepted)?;
        Ok(found.into_iter().next().map(|(_, trial)| trial))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
