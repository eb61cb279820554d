//! Verdicts on closures.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::time::Duration;

use engine::problem::{Case, Problem};
use engine::{Diagnosis, Event, Failure, Interrupted, Judgement, Plan, Solution, Verdict};

use crate::closure::Reply::{self, *};
use crate::closure::{Closure, closure};
use crate::sum::{Sum, numbers};

const MINUTE: Duration = Duration::from_secs(60);

/// Eight lists of twelve numbers, to stand for the suite.
fn cases() -> Vec<Case> {
    (0..8).map(|first| Sum::of(first..first + 12)).collect()
}

fn plan(cases: &[Case]) -> Plan<'_> {
    Plan { problem: &Sum, cases, suite: Some(cases), stress: None, seed: 0 }
}

fn judge(plan: &Plan<'_>, solution: &dyn Solution) -> anyhow::Result<Judgement> {
    plan.judge(solution, MINUTE, &|_| {})
}

fn failure(solution: &dyn Solution) -> Failure {
    failure_of(&plan(&cases()), solution)
}

fn failure_of(plan: &Plan<'_>, solution: &dyn Solution) -> Failure {
    match judge(plan, solution).unwrap() {
        Judgement::Failed(failure) => *failure,
        _ => panic!("it should have failed"),
    }
}

fn right(input: &str) -> Reply {
    Prints(numbers(input).iter().sum::<u64>().to_string())
}

/// Crashes on three numbers or more.
fn crashes_if_long(input: &str) -> Reply {
    if numbers(input).len() >= 3 { Ends(Verdict::RuntimeError) } else { right(input) }
}

/// The failure of a solution to 18500, which is a problem with known mistakes.
fn failure_in_caves(answer: impl Fn(&dyn Problem, &Case) -> String + Sync) -> Failure {
    let problem: &dyn Problem = puzzle_judge::find_problem("18500").unwrap();
    let generators = problem.generators().unwrap();
    let trees = generators.kinds().iter().position(|kind| kind == "trees").unwrap();
    let cases = Vec::from_iter(
        (0..8).map(|seed| problem.case(&generators.generate(trees, 12, seed).unwrap()).unwrap()),
    );
    let solution = closure(|input, _| Prints(answer(problem, &problem.case(input).unwrap())));
    failure_of(&Plan { problem, ..plan(&cases) }, &solution)
}

#[test]
fn a_right_solution_is_stressed_until_the_time_is_up() {
    let (cases, time) = (cases(), Duration::from_millis(30));
    let plan = Plan { stress: Some(time), seed: 5, ..plan(&cases) };
    let solution = closure(|input, _| right(input));
    let events = Mutex::new(Vec::new());
    let record = |event| events.lock().unwrap().push(event);
    let judgement = plan.judge(&solution, MINUTE, &record).unwrap();
    assert!(matches!(judgement, Judgement::Accepted(totals) if totals.passed == 8 + 30));
    let trying = [&[Event::Trying { cases: 8 }][..], &[Event::Ran; 8]].concat();
    let stressing = [&[Event::Stressing { time, seed: 5 }][..], &[Event::Ran; 30]].concat();
    assert_eq!(events.into_inner().unwrap(), [trying, stressing].concat());
}

#[test]
fn shrinking_reaches_the_smallest_failing_case_on_any_number_of_workers() {
    for workers in [1, 4] {
        let found = failure(&Closure { workers, ..closure(|input, _| crashes_if_long(input)) });
        assert_eq!(found.trial.case, Sum::of([0, 0, 0]));
        assert!(found.fails_example && found.diagnosis == Diagnosis::Unknown);
        assert!(!found.is_shrinking_cut_short);
    }
}

#[test]
fn shrinking_keeps_the_verdict() {
    let found = failure(&closure(|input, _| match crashes_if_long(input) {
        Prints(_) => Prints("wrong".to_owned()),
        crash => crash,
    }));
    assert_eq!((found.trial.verdict, found.trial.case.size.items), (Verdict::RuntimeError, 3));
}

#[test]
fn shrinking_a_slow_solution_stops_at_its_budget() {
    let slow = closure(|_, _| Ends(Verdict::TimeLimit));
    let slow = Closure { time_per_run: Duration::from_secs(1), ..slow };
    let found = failure(&slow);
    assert!(found.trial.case.size.items > 1 && found.is_shrinking_cut_short);
    // Two runs to find it, four seconds of shrinking, and one run to see that it repeats.
    assert_eq!(slow.runs.into_inner(), 2 + 4 + 1);
}

#[test]
fn given_cases_are_not_shrunk_unless_there_is_a_suite() {
    let cases = cases();
    let plan = Plan { suite: None, ..plan(&cases) };
    let judgement = judge(&plan, &closure(|input, _| crashes_if_long(input))).unwrap();
    assert_eq!(judgement.failure().unwrap().trial.case, cases[0]);
}

#[test]
fn one_slow_run_is_no_verdict() {
    let once = closure(|input, run| if run == 2 { Ends(Verdict::TimeLimit) } else { right(input) });
    let judgement = judge(&plan(&cases()), &once).unwrap();
    assert!(matches!(judgement, Judgement::Accepted(totals) if totals.passed == 8));
}

#[test]
fn one_slow_run_is_no_verdict_even_when_shrinking() {
    // It never ends on the first case. On any other it is slow the first time only.
    let (given, met) = (cases().remove(0), Mutex::new(BTreeSet::new()));
    let found = failure(&closure(|input, _| {
        let is_first_time = met.lock().unwrap().insert(input.to_owned());
        if is_first_time || *input == *given.input {
            Ends(Verdict::TimeLimit)
        } else {
            right(input)
        }
    }));
    assert!(met.lock().unwrap().len() > 10, "smaller cases must have been tried");
    assert_eq!((&found.trial.case, found.trial.verdict), (&given, Verdict::TimeLimit));
    assert_eq!(found.diagnosis, Diagnosis::Unknown);
}

#[test]
fn a_known_mistake_is_named() {
    for id in ["falls-one-row", "sticks-in-passing", "diagonals-join"] {
        let found = failure_in_caves(|problem, case| {
            let mistakes = problem.mistakes().unwrap();
            let mistake = mistakes.hypotheses().into_iter().find(|it| it.id == id).unwrap();
            mistakes.predict(mistake, case).unwrap()
        });
        assert_eq!(found.diagnosis, Diagnosis::Mistake(id));
    }
}

#[test]
fn an_unrelated_fault_is_not_named() {
    let never_throws = failure_in_caves(|_, case| {
        case.input.parse::<cave_sim::Game>().unwrap().cave().to_string()
    });
    assert_eq!(never_throws.diagnosis, Diagnosis::Unknown);
}

#[test]
fn a_wrong_sum_is_shrunk_to_the_number_that_shows_it() {
    let wraps = closure(|input, _| Prints((numbers(input).iter().sum::<u64>() % 10).to_string()));
    let found = failure(&wraps);
    assert_eq!((found.trial.case, &*found.trial.actual), (Sum::of([10]), "0"));
    assert_eq!((found.trial.verdict, found.diagnosis), (Verdict::WrongAnswer, Diagnosis::Unknown));
}

#[test]
fn an_answer_that_changes_is_unrepeatable() {
    let found = failure(&closure(|_, run| Prints(format!("run {run}"))));
    assert_eq!(found.diagnosis, Diagnosis::Unrepeatable);
}

#[test]
fn ctrl_c_keeps_the_smallest_failure_so_far() {
    let after =
        |runs| closure(move |input, run| if run < runs { crashes_if_long(input) } else { CtrlC });
    assert!(judge(&plan(&cases()), &after(0)).is_err_and(|it| it.is::<Interrupted>()));
    let (first, later) = (failure(&after(1)).trial.case, failure(&after(4)).trial.case);
    assert!(first == cases()[0] && later.size < first.size && later.size.items > 3);
}

/// Two hundred cases, the largest last.
fn many_cases() -> Vec<Case> {
    (0..200).map(|first| Sum::of(first..first + 2 + first / 20)).collect()
}

#[test]
fn a_slow_solution_is_run_on_every_case() {
    let cases = many_cases();
    let failures = [Verdict::TimeLimit, Verdict::WrongAnswer, Verdict::RuntimeError];
    for verdict in failures {
        let reply =
            |input: &str, _| if *input == *cases[199].input { Ends(verdict) } else { right(input) };
        let slow = Closure { time_per_run: Duration::from_secs(14), ..closure(reply) };
        let found = failure_of(&plan(&cases), &slow);
        assert_eq!((found.trial.verdict, found.cases_before), (verdict, Some(199)));
    }
}

#[test]
fn a_long_timeout_is_awaited_only_once() {
    let endless = closure(|_, _| Ends(Verdict::TimeLimit));
    let endless = Closure { time_per_run: Duration::from_secs(8), ..endless };
    assert_eq!(failure(&endless).trial.verdict, Verdict::TimeLimit);
    assert_eq!(endless.runs.into_inner(), 1);
}

#[test]
fn the_cases_before_a_failure_are_counted_by_their_order() {
    let cases = many_cases();
    let cases_before = |workers, failing: &[usize]| {
        let reply = |input: &str, _| match failing.iter().any(|&it| *input == *cases[it].input) {
            true => {
                // Meanwhile the other workers pass later cases.
                std::thread::sleep(Duration::from_millis(5));
                Prints("wrong".to_owned())
            }
            false => right(input),
        };
        let solution = Closure { workers, ..closure(reply) };
        failure_of(&plan(&cases), &solution).cases_before
    };
    assert_eq!([1, 4].map(|workers| cases_before(workers, &[22, 199])), [Some(22); 2]);
}
