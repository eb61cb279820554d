//! The engine, judging closures: no compiler, no process, and a clock that only runs advance.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use cave_sim::Game;
use puzzle_judge::engine::{
    Diagnosis, Event, Failure, Interrupted, Judgement, OutOfTime, Plan, Solution, Trial, Verdict,
};
use puzzle_judge::find_problem;
use puzzle_judge::problem::{Case, Problem, is_same_answer};
use puzzle_judge::puzzles::AnyProblem;

const MINUTE: Duration = Duration::from_secs(60);

/// What a closure does with a case.
enum Reply {
    Prints(String),
    Ends(Verdict),
    CtrlC,
}

use Reply::*;

/// A solution that is given each case, and how many runs came before it.
struct Closure<F> {
    reply: F,
    workers: usize,
    time_per_run: Duration,
    runs: AtomicU32,
    started: Instant,
}

fn closure<F: Fn(&Case<Game>, u32) -> Reply + Sync>(reply: F) -> Closure<F> {
    let (time_per_run, started) = (Duration::from_millis(1), Instant::now());
    Closure { reply, workers: 1, time_per_run, runs: AtomicU32::new(0), started }
}

impl<F: Fn(&Case<Game>, u32) -> Reply + Sync> Solution<Game> for Closure<F> {
    fn run(
        &self,
        case: &Case<Game>,
        _: usize,
        cutoff: Option<Instant>,
    ) -> anyhow::Result<Trial<Game>> {
        anyhow::ensure!(cutoff.is_none_or(|it| self.now() + self.time_per_run <= it), OutOfTime);
        let (verdict, actual) = match (self.reply)(case, self.runs.fetch_add(1, Relaxed)) {
            Prints(text) if is_same_answer(&case.expected, &text) => (Verdict::Accepted, text),
            Prints(text) => (Verdict::WrongAnswer, text),
            Ends(verdict) => (verdict, String::new()),
            CtrlC => return Err(Interrupted.into()),
        };
        let (case, time) = (case.clone(), self.time_per_run);
        Ok(Trial { case, verdict, actual, stderr: String::new(), time, memory_kib: None })
    }

    fn time_limit(&self) -> Duration {
        self.time_per_run
    }

    fn workers(&self) -> usize {
        self.workers
    }

    fn now(&self) -> Instant {
        self.started + self.time_per_run * self.runs.load(Relaxed)
    }
}

fn problem() -> &'static Problem<Game> {
    let Ok(AnyProblem::Cave(problem)) = find_problem("18500") else { unreachable!() };
    problem
}

/// Caves of side 12, to stand for the suite.
fn cases() -> Vec<Case<Game>> {
    (0..8).map(|seed| problem().generate("trees", 12, seed).unwrap()).collect()
}

fn plan(cases: &[Case<Game>]) -> Plan<'_, Game> {
    Plan {
        problem: problem(),
        cases,
        is_exhaustive: false,
        suite: Some(cases),
        stress: None,
        seed: 0,
    }
}

/// Judges within a minute by the solution's clock.
fn judge(plan: &Plan<'_, Game>, solution: &dyn Solution<Game>) -> anyhow::Result<Judgement<Game>> {
    plan.judge(solution, solution.now() + MINUTE, &|_| {})
}

fn failure(solution: &dyn Solution<Game>) -> Failure<Game> {
    match judge(&plan(&cases()), solution).unwrap() {
        Judgement::Failed(failure) => *failure,
        _ => panic!("it should have failed"),
    }
}

fn right(case: &Case<Game>) -> Reply {
    Prints(case.expected.clone())
}

/// Crashes on three rows or more.
fn crashes_if_tall(case: &Case<Game>) -> Reply {
    if case.puzzle.board().height() >= 3 { Ends(Verdict::RuntimeError) } else { right(case) }
}

#[test]
fn a_right_solution_is_stressed_until_the_time_is_up() {
    let (cases, time) = (cases(), Duration::from_millis(30));
    let plan = Plan { stress: Some(time), seed: 5, ..plan(&cases) };
    let solution = closure(|case, _| right(case));
    let events = Mutex::new(Vec::new());
    let record = |event| events.lock().unwrap().push(event);
    let judgement = plan.judge(&solution, solution.now() + MINUTE, &record).unwrap();
    assert!(matches!(judgement, Judgement::Accepted(totals) if totals.passed == 8 + 30));
    let trying = [&[Event::Trying { cases: 8 }][..], &[Event::Ran; 8]].concat();
    let stressing = [&[Event::Stressing { time, seed: 5 }][..], &[Event::Ran; 30]].concat();
    assert_eq!(events.into_inner().unwrap(), [trying, stressing].concat());
}

#[test]
fn shrinking_reaches_the_smallest_failing_case_on_any_number_of_workers() {
    for workers in [1, 4] {
        let found = failure(&Closure { workers, ..closure(|case, _| crashes_if_tall(case)) });
        assert!(found.trial.case.input().starts_with("3 1\n.\n.\n.\n1\n"), "{:?}", found.trial);
        assert!(found.fails_example && found.diagnosis == Diagnosis::Unknown);
    }
}

#[test]
fn shrinking_keeps_the_verdict() {
    let found = failure(&closure(|case, _| match crashes_if_tall(case) {
        Prints(_) => Prints("wrong".to_owned()),
        crash => crash,
    }));
    assert_eq!((found.trial.verdict, found.trial.case.size.cells), (Verdict::RuntimeError, 3));
}

#[test]
fn shrinking_a_slow_solution_stops_at_its_budget() {
    let slow = closure(|_, _| Ends(Verdict::TimeLimit));
    let slow = Closure { time_per_run: Duration::from_secs(1), ..slow };
    assert!(failure(&slow).trial.case.size.cells > 1);
    // Two runs to find it, four seconds of shrinking, and one run to see that it repeats.
    assert_eq!(slow.runs.into_inner(), 2 + 4 + 1);
}

#[test]
fn given_cases_are_not_shrunk_unless_there_is_a_suite() {
    let cases = cases();
    let plan = Plan { suite: None, ..plan(&cases) };
    let judgement = judge(&plan, &closure(|case, _| crashes_if_tall(case))).unwrap();
    assert_eq!(judgement.failure().unwrap().trial.case, cases[0]);
}

#[test]
fn one_slow_run_is_no_verdict() {
    let once = closure(|case, run| if run == 2 { Ends(Verdict::TimeLimit) } else { right(case) });
    let judgement = judge(&plan(&cases()), &once).unwrap();
    assert!(matches!(judgement, Judgement::Accepted(totals) if totals.passed == 8));
}

#[test]
fn one_slow_run_is_no_verdict_even_when_shrinking() {
    // It never ends on the first case. On any other it is slow the first time only.
    let (given, met) = (cases().remove(0), Mutex::new(BTreeSet::new()));
    let found = failure(&closure(|case, _| {
        let is_first_time = met.lock().unwrap().insert(case.input());
        if is_first_time || *case == given { Ends(Verdict::TimeLimit) } else { right(case) }
    }));
    assert!(met.lock().unwrap().len() > 10, "smaller cases must have been tried");
    assert_eq!((&found.trial.case, found.trial.verdict), (&given, Verdict::TimeLimit));
    assert_eq!(found.diagnosis, Diagnosis::Unknown);
}

#[test]
fn a_known_mistake_is_named() {
    for id in ["falls-one-row", "sticks-in-passing", "diagonals-join"] {
        let mistake = problem().candidates().find(|candidate| candidate.id == id).unwrap();
        let found = failure(&closure(|case, _| Prints(problem().predict(mistake, case).unwrap())));
        assert_eq!(found.diagnosis, Diagnosis::Mistake(id));
        assert_eq!(format!("{}\n", found.steps.answer()), found.trial.case.expected);
    }
}

#[test]
fn an_unrelated_fault_is_not_named() {
    let never_throws = closure(|case, _| Prints(case.puzzle.cave().to_string()));
    assert_eq!(failure(&never_throws).diagnosis, Diagnosis::Unknown);
}

#[test]
fn an_answer_that_changes_is_unrepeatable() {
    let found = failure(&closure(|_, run| Prints(run.to_string())));
    assert_eq!(found.diagnosis, Diagnosis::Unrepeatable);
}

#[test]
fn ctrl_c_keeps_the_smallest_failure_so_far() {
    let after =
        |runs| closure(move |case, run| if run < runs { crashes_if_tall(case) } else { CtrlC });
    assert!(judge(&plan(&cases()), &after(0)).is_err_and(|it| it.is::<Interrupted>()));
    let (first, later) = (failure(&after(1)).trial.case, failure(&after(4)).trial.case);
    assert!(first == cases()[0] && later.size < first.size && later.size.cells > 3);
}

/// Two hundred cases, the largest last.
fn many_cases() -> Vec<Case<Game>> {
    (0..200)
        .map(|seed| problem().generate("trees", 2 + seed as usize / 20, seed).unwrap())
        .collect()
}

#[test]
fn a_slow_solution_is_tried_on_all_sizes_and_told_of_what_was_skipped() {
    let (cases, sides) = (many_cases(), Mutex::new(BTreeSet::new()));
    let slow = || Closure {
        time_per_run: Duration::from_secs(1),
        ..closure(|case, _| {
            sides.lock().unwrap().insert(case.puzzle.board().height());
            right(case)
        })
    };
    let totals = judge(&plan(&cases), &slow()).unwrap().totals().unwrap();
    assert_eq!((totals.passed, totals.skipped), (50, 150));
    assert_eq!(*sides.lock().unwrap(), (2..12).collect());

    let exhaustive = Plan { is_exhaustive: true, ..plan(&cases) };
    let totals = judge(&exhaustive, &slow()).unwrap().totals().unwrap();
    assert_eq!((totals.passed, totals.skipped), (200, 0));
}

#[test]
fn every_verdict_comes_by_the_deadline() {
    let cases = many_cases();
    let failures = [Verdict::TimeLimit, Verdict::WrongAnswer, Verdict::RuntimeError];
    for (verdict, seconds) in itertools::iproduct!(failures, [1, 5, 14]) {
        // It fails only on the last case, which it would never reach in order.
        let reply =
            |case: &Case<_>, _| if *case == cases[199] { Ends(verdict) } else { right(case) };
        let slow = Closure { time_per_run: Duration::from_secs(seconds), ..closure(reply) };
        let judgement = judge(&plan(&cases), &slow).unwrap();
        assert_eq!(judgement.failure().map(|it| it.trial.verdict), Some(verdict));
        assert!(slow.now() <= slow.started + MINUTE, "{verdict:?} at {seconds} s a run");
    }
}

#[test]
fn a_timeout_stands_if_there_is_no_time_to_try_again() {
    let endless = closure(|_, _| Ends(Verdict::TimeLimit));
    let endless = Closure { time_per_run: Duration::from_secs(32), ..endless };
    assert_eq!(failure(&endless).trial.verdict, Verdict::TimeLimit);
    assert_eq!(endless.runs.into_inner(), 1);
}
