//! Runs a solution on many cases at once, until one fails.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::judgement::{Event, OnEvent, Totals};
use crate::parallel::{in_parallel, lock};
use crate::problem::{Case, NoCase, Problem};
use crate::solution::{Interrupted, OutOfTime, Solution, Verdict};
use crate::trial::Trial;
use crate::warm::WarmRuns;

/// How many inputs that passed are remembered.
const MOST_REMEMBERED: usize = 4000;

/// A bug that the generators never met is rare among inputs like theirs, so to fail this many controls is no bug.
const MANY_CONTROLS: usize = 5;

/// A timeout counts only if the run had the machine to itself. So a run among others is started again
/// alone once it has had this share of the limit, or this long if that is more.
const PATIENCE: (f64, Duration) = (0.2, Duration::from_secs(1));

/// Whether a timeout is forgiven if the solution passes the case's [`Problem::second_chance`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SecondChance {
    Given,
    /// For cases that the user chose, since nothing else may be run.
    Denied,
}

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub problem: &'a dyn Problem,
    pub solution: &'a dyn Solution,
    pub on_event: OnEvent<'a>,
    pub history: &'a Mutex<History>,
    pub second_chance: SecondChance,
    /// When a run that is under way is cancelled. There is none until a failure is known.
    pub cutoff: Option<Instant>,
}

/// What the runs so far have shown.
#[derive(Default)]
pub struct History {
    /// The totals of the runs that passed.
    pub totals: Totals,
    /// Inputs that passed, which need not be tried again.
    pub accepted: HashSet<Arc<str>>,
    pub wrong_answers: Vec<Trial>,
    pub warm: WarmRuns,
    /// Whether the solution fails many of the problem's [controls](crate::problem::Limits::controls), once that is known.
    fails_controls: Option<bool>,
    /// Whether a run that was started again alone has ended in time. Later runs are then awaited.
    is_slow_but_in_time: bool,
}

impl History {
    pub fn add_pass(&mut self, case: &Case) {
        self.totals.passed += 1;
        if self.totals.passed <= MOST_REMEMBERED {
            self.accepted.insert(Arc::clone(&case.input));
        }
    }
}

/// The first of `cases` that `solution` fails, and the totals of the runs that passed. The error is
/// [`OutOfTime`] if that is not known when it is `due`.
pub fn first_failure<I: Iterator<Item = Case> + Send>(
    problem: &dyn Problem,
    solution: &dyn Solution,
    cases: impl Fn() -> I,
    due: Instant,
    on_event: OnEvent<'_>,
) -> Result<(Option<Trial>, Totals)> {
    let (history, cutoff) = (&Mutex::default(), Some(due));
    let runner =
        Runner { problem, solution, on_event, history, second_chance: SecondChance::Given, cutoff };
    let found =
        runner.audited(|| runner.search(cases(), |case| Ok(case.clone()), Verdict::is_failure))?;
    let totals = runner.history().totals;
    Ok((found.into_iter().next().map(|(_, trial)| trial), totals))
}

impl Runner<'_> {
    pub fn history(&self) -> MutexGuard<'_, History> {
        lock(self.history)
    }

    pub fn now(&self) -> Instant {
        self.solution.now()
    }

    pub fn time_left(&self) -> Duration {
        self.cutoff.map_or(Duration::MAX, |due| due.saturating_duration_since(self.now()))
    }

    /// Those of `items` that are taken before the moment `end`.
    pub fn until<I: Iterator>(&self, end: Instant, items: I) -> impl Iterator<Item = I::Item> {
        items.take_while(move |_| self.now() < end)
    }

    /// Runs one case, with nothing else running.
    pub fn run_alone(&self, case: &Case) -> Result<Trial> {
        self.run(0, case, self.cutoff)
    }

    fn run(&self, worker: usize, case: &Case, cutoff: Option<Instant>) -> Result<Trial> {
        ensure!(cutoff.is_none_or(|cutoff| self.now() < cutoff), OutOfTime);
        let trial = Trial::run(self.problem, self.solution, case, worker, cutoff)?;
        (self.on_event)(Event::Ran);
        let mut history = self.history();
        match trial.verdict {
            Verdict::Accepted => {
                history.totals = history.totals.including(&trial);
                history.add_pass(case);
            }
            Verdict::WrongAnswer => history.wrong_answers.push(trial.clone()),
            _ => {}
        }
        Ok(trial)
    }

    /// A plain run on `case`, unless a warm one shows that its verdict is not `wanted`.
    fn try_case(
        &self,
        worker: usize,
        case: &Case,
        wanted: &dyn Fn(Verdict) -> bool,
    ) -> Result<Option<Trial>> {
        ensure!(!self.time_left().is_zero(), OutOfTime);
        let warm = self.run_warm(case)?.map(|trial| trial.verdict);
        if warm.is_some_and(|verdict| !wanted(verdict)) {
            return Ok(None);
        }
        let trial = match wanted(Verdict::TimeLimit) {
            true => self.run_briefly(worker, case)?,
            false => self.run(worker, case, self.cutoff)?,
        };
        warm.inspect(|&warm| self.history().warm.compare(warm, trial.verdict));
        Ok(Some(trial))
    }

    /// A plain run, but one that outlasts our [`PATIENCE`] is given up as a timeout, to be reconsidered.
    fn run_briefly(&self, worker: usize, case: &Case) -> Result<Trial> {
        let patience = self.solution.time_limit().mul_f64(PATIENCE.0).max(PATIENCE.1);
        let end = self.now() + patience;
        let is_awaited = self.history().is_slow_but_in_time
            || self.cutoff.is_some_and(|cutoff| cutoff <= end)
            || self.problem.second_chance(case).is_some();
        match self.run(worker, case, if is_awaited { self.cutoff } else { Some(end) }) {
            Err(error) if !is_awaited && error.is::<OutOfTime>() => {
                Ok(Trial::given_up(case, patience))
            }
            trial => trial,
        }
    }

    /// Takes `items` in order, makes a case of each that gives one, and runs those until a verdict
    /// is `wanted`. To make a case may be slow, so the workers do that too.
    ///
    /// The runs that are under way by then are finished, and all the wanted trials are returned in
    /// order, so the first does not depend on how the threads were scheduled.
    pub fn search<T: Send>(
        &self,
        mut items: impl Iterator<Item = T> + Send,
        make_case: impl Fn(&T) -> Result<Case, NoCase> + Sync,
        wanted: impl Fn(Verdict) -> bool + Sync,
    ) -> Result<Vec<(T, Trial)>> {
        loop {
            let found = self.search_in_parallel(&mut items, &make_case, &wanted)?;
            let (is_exhausted, mut confirmed) = (found.is_empty(), Vec::new());
            for (item, mut trial) in found {
                if trial.verdict == Verdict::TimeLimit && confirmed.is_empty() {
                    trial = self.reconsider_timeout(trial)?;
                    self.history().is_slow_but_in_time |= trial.verdict != Verdict::TimeLimit;
                }
                // Only the first is reported, so the others need no scrutiny.
                if wanted(trial.verdict) && (!confirmed.is_empty() || !self.is_excused(&trial)?) {
                    confirmed.push((item, trial));
                }
            }
            if is_exhausted || !confirmed.is_empty() {
                return Ok(confirmed);
            }
        }
    }

    /// Whether a `failure` does not count, since its case may break the statement.
    fn is_excused(&self, failure: &Trial) -> Result<bool> {
        let case = &failure.case;
        let Some(limits) = self.problem.limits().filter(|_| case.from_limits().is_some()) else {
            return Ok(false);
        };
        if self.history().fails_controls.is_none() {
            let fails_controls = self.fails_many(limits.controls())?;
            self.history().fails_controls = Some(fails_controls);
        }
        let is_excused = self.is_doubted(case) || !limits.is_sound(case, failure.verdict);
        self.history().totals.doubted += usize::from(is_excused);
        Ok(is_excused)
    }

    /// Whether `case` is not worth running, since the solution has failed the controls.
    fn is_doubted(&self, case: &Case) -> bool {
        case.from_limits().is_some() && self.history().fails_controls == Some(true)
    }

    fn fails_many(&self, controls: &[Case]) -> Result<bool> {
        let apart = Runner { history: &Mutex::default(), cutoff: None, ..*self };
        let trials = controls.iter().map(|case| apart.run_alone(case));
        let failures: Vec<_> =
            trials.filter_ok(|trial| !trial.has_passed()).take(MANY_CONTROLS).try_collect()?;
        log::info!(
            "it fails {} of {} controls, counting up to {MANY_CONTROLS}",
            failures.len(),
            controls.len()
        );
        Ok(failures.len() == MANY_CONTROLS)
    }

    /// Runs that overlap slow each other down, so a `timeout` counts only if it recurs alone.
    fn reconsider_timeout(&self, timeout: Trial) -> Result<Trial> {
        let other = self.problem.second_chance(&timeout.case);
        let other = other.filter(|_| self.second_chance == SecondChance::Given);
        match other.map(|other| self.run_alone(&other)).transpose()? {
            Some(trial) if trial.verdict != Verdict::TimeLimit => Ok(trial),
            _ => self.run_alone(&timeout.case),
        }
    }

    fn search_in_parallel<T: Send>(
        &self,
        items: &mut (dyn Iterator<Item = T> + Send),
        make_case: &(dyn Fn(&T) -> Result<Case, NoCase> + Sync),
        wanted: &(dyn Fn(Verdict) -> bool + Sync),
    ) -> Result<Vec<(T, Trial)>> {
        let (items, is_over) = (Mutex::new(items.enumerate()), AtomicBool::new(false));

        let work = |worker| {
            while !is_over.load(Relaxed) {
                let (index, item) = lock(&items).next()?;
                let trial = match make_case(&item) {
                    Ok(case) if self.is_doubted(&case) => {
                        self.history().totals.doubted += 1;
                        continue;
                    }
                    Ok(case) => match self.try_case(worker, &case, wanted).transpose() {
                        Some(trial) => trial,
                        None => continue,
                    },
                    Err(NoCase::Interrupted) => Err(Interrupted.into()),
                    Err(_) => continue,
                };
                if trial.as_ref().map_or(true, |trial| wanted(trial.verdict)) {
                    is_over.store(true, Relaxed);
                    return Some((index, trial.map(|trial| (item, trial))));
                }
            }
            None
        };
        let found = in_parallel(self.solution.workers(), work).into_iter().flatten();

        found.sorted_by_key(|&(index, _)| index).map(|(_, found)| found).collect()
    }
}
