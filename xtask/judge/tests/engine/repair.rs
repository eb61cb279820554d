//! The search for a repair. The edits are real, but a closure says what each version of the file does.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;
use engine::problem::{Case, Problem};
use engine::{Solution, Trial, Verdict};
use itertools::{Itertools, chain};
use languages::syntax_of;
use repair::Edit;
use repair::search::{
    BuildCost, Context, MutantBatch, MutantRun, MutantRunner, Repair, Search, Version,
};
use source::Source;

use crate::closure::{Reply, closure};
use crate::sum::{Sum, numbers};

const RIGHT: &str = "a, b = read()\nif a > 2:\n    print(a + b)\nelse:\n    print(b + a)\n";

/// Two bugs that can be planted in [`RIGHT`]. Each shows on some inputs, and the two never on the same.
const BUG_IF_LARGE: (&str, &str) = ("a + b", "a - b");
const BUG_IF_SMALL: (&str, &str) = ("b + a", "b - a");

const BUDGET: Duration = Duration::from_secs(90);
const BUILD_TIME: Duration = Duration::from_millis(200);
const RUN_TIME: Duration = Duration::from_millis(1);
const LONGEST_RUN: Duration = Duration::from_secs(2);

/// What a version of the file prints for `a b`, if it is one of those with the planted bugs.
fn interpret(text: &str, input: &str) -> Option<String> {
    let &[a, b] = &numbers(input)[..] else { return None };
    let unplanted =
        text.replace(BUG_IF_LARGE.1, BUG_IF_LARGE.0).replace(BUG_IF_SMALL.1, BUG_IF_SMALL.0);
    let (bug, difference) = if a > 2 {
        (BUG_IF_LARGE, a as i64 - b as i64)
    } else {
        (BUG_IF_SMALL, b as i64 - a as i64)
    };
    (unplanted == RIGHT)
        .then(|| if text.contains(bug.1) { difference.to_string() } else { (a + b).to_string() })
}

/// A compiler and a runtime, with a clock that only their work advances.
struct Fake {
    budget: Duration,
    /// The output of a text on an input. `None` is a crash.
    output: fn(&str, &str) -> Option<String>,
    /// How long a text takes on an input.
    time: fn(&str, &str) -> Duration,
    /// Whether a batch with these mutants compiles.
    compiles: fn(&[String]) -> bool,
    /// Whether the bug hides in a build of several mutants, as undefined behaviour can.
    hides_in_batches: bool,
    workers: usize,
    clock: Mutex<Instant>,
    /// The size of each batch, and the text of each full check.
    batches: Mutex<Vec<usize>>,
    checked: Mutex<Vec<String>>,
}

fn fake() -> Fake {
    Fake {
        budget: BUDGET,
        output: interpret,
        time: |_, _| RUN_TIME,
        compiles: |_| true,
        hides_in_batches: false,
        workers: 1,
        clock: Instant::now().into(),
        batches: Mutex::default(),
        checked: Mutex::default(),
    }
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

impl Fake {
    fn wait(&self, time: Duration) {
        *self.clock.lock().unwrap() += time;
    }

    /// Searches for a repair of [`RIGHT`] with these `bugs` in it, from the first of `cases` that it fails.
    fn search(&self, bugs: &[(&str, &str)], cases: &[Case]) -> Repair {
        let wrong =
            bugs.iter().fold(RIGHT.to_owned(), |text, (right, wrong)| text.replace(right, wrong));
        let source = Source::new(wrong.as_bytes(), syntax_of("py").unwrap());
        let solution = self.build_solution(&source).unwrap().unwrap();
        self.checked.lock().unwrap().clear();
        let mut trials =
            cases.iter().map(|case| Trial::run(&Sum, &*solution, case, 0, None).unwrap());
        let failure = trials.find(|trial| !trial.has_passed()).unwrap();
        let context = Context { problem: &Sum, runner: self, cases, on_event: &|_| {} };
        let search = Search { context, seed: 0, budget: self.budget, check_time: BUDGET };
        search.run(&source, &failure, None).unwrap()
    }

    /// The fixed file, if the search finds one with the usual suite.
    fn fix(&self, bugs: &[(&str, &str)]) -> Option<String> {
        match self.search(bugs, &Sum.suite()) {
            Repair::Found { fixed, .. } => Some(text(fixed.bytes())),
            Repair::NotFound { .. } => None,
        }
    }
}

impl MutantRunner for Fake {
    fn cost(&self, _: &Source, _: &Edit) -> BuildCost {
        BuildCost::Shared(0.01)
    }

    fn starts_slowly(&self) -> bool {
        false
    }

    fn build_batch(&self, source: &Source, edits: &[&Edit]) -> Result<Box<dyn MutantBatch + '_>> {
        self.wait(BUILD_TIME);
        self.batches.lock().unwrap().push(edits.len());
        let is_hidden = self.hides_in_batches && edits.len() > 1;
        let original = if is_hidden { RIGHT.to_owned() } else { text(source.bytes()) };
        let texts = chain!([original], edits.iter().map(|edit| text(edit.bytes(source)))).collect();
        Ok(Box::new(FakeBatch { fake: self, texts }))
    }

    fn build_solution(&self, source: &Source) -> Result<Option<Box<dyn Solution + '_>>> {
        self.wait(BUILD_TIME);
        let text = text(source.bytes());
        self.checked.lock().unwrap().push(text.clone());
        Ok(Some(Box::new(closure(move |input, _| {
            (self.output)(&text, input).map_or(Reply::Ends(Verdict::RuntimeError), Reply::Prints)
        }))))
    }

    fn is_clean(&self, _: &Source, _: &[&engine::problem::Case], _: Instant) -> Result<bool> {
        Ok(true)
    }

    fn workers(&self) -> usize {
        self.workers
    }

    fn now(&self) -> Instant {
        *self.clock.lock().unwrap()
    }
}

struct FakeBatch<'a> {
    fake: &'a Fake,
    /// The original, and then each mutant.
    texts: Vec<String>,
}

impl MutantBatch for FakeBatch<'_> {
    fn run(&mut self, version: Version, input: &str, limit: Duration) -> Result<MutantRun> {
        if !(self.fake.compiles)(&self.texts[1..]) {
            return Ok(MutantRun::NotBuilt);
        }
        let text = &self.texts[if let Version::Mutant(index) = version { 1 + index } else { 0 }];
        let (time, limit) = ((self.fake.time)(text, input), limit.min(LONGEST_RUN));
        self.fake.wait(time.min(limit));
        Ok(match (self.fake.output)(text, input) {
            _ if time > limit => MutantRun::TooSlow,
            Some(output) => MutantRun::Answered { output, time },
            None => MutantRun::Crashed { time },
        })
    }
}

#[test]
fn one_bug_is_fixed_on_any_number_of_workers_with_one_full_check() {
    for workers in [1, 3] {
        let fake = Fake { workers, ..fake() };
        let Repair::Found { fixed, passed } = fake.search(&[BUG_IF_LARGE], &Sum.suite()) else {
            panic!()
        };
        // The hundred random cases include all those of the suite.
        assert_eq!((&*text(fixed.bytes()), passed), (RIGHT, 100));
        assert_eq!(*fake.checked.lock().unwrap(), [RIGHT]);
    }
}

#[test]
fn two_bugs_are_fixed_one_after_the_other() {
    assert_eq!(fake().fix(&[BUG_IF_LARGE, BUG_IF_SMALL]).as_deref(), Some(RIGHT));
}

#[test]
fn a_fix_that_is_slower_than_the_original_gets_a_second_try() {
    let time = |text: &str, _: &str| if text == RIGHT { 100 * RUN_TIME } else { RUN_TIME };
    assert_eq!(Fake { time, ..fake() }.fix(&[BUG_IF_LARGE]).as_deref(), Some(RIGHT));
}

#[test]
fn a_batch_that_does_not_compile_is_split() {
    let fake = Fake { compiles: |mutants| mutants.len() <= 8, ..fake() };
    assert_eq!(fake.fix(&[BUG_IF_LARGE]).as_deref(), Some(RIGHT));
    assert!(fake.batches.lock().unwrap()[0] > 8);
}

#[test]
fn a_bug_that_hides_in_a_batch_is_sought_in_builds_of_one_mutant() {
    let fake = Fake { hides_in_batches: true, ..fake() };
    assert_eq!(fake.fix(&[BUG_IF_LARGE]).as_deref(), Some(RIGHT));
    assert_eq!(fake.batches.lock().unwrap().last(), Some(&1));
}

#[test]
fn a_case_that_fails_one_survivor_screens_all_the_others() {
    // Every mutant is right on small inputs, so only the long one can kill any.
    let output = |text: &str, input: &str| {
        let is_right = match numbers(input).len() {
            2 => text != RIGHT.replace(BUG_IF_LARGE.0, BUG_IF_LARGE.1),
            _ => text == RIGHT,
        };
        is_right.then(|| numbers(input).iter().sum::<u64>().to_string())
    };
    let fake = Fake { output, ..fake() };
    let cases = chain!(Sum.suite(), [Sum::of(0..1000)]).collect_vec();
    let Repair::Found { fixed, .. } = fake.search(&[BUG_IF_LARGE], &cases) else { panic!() };
    assert_eq!(text(fixed.bytes()), RIGHT);
    assert_eq!(fake.checked.lock().unwrap().len(), 2);
}

#[test]
fn the_search_ends_with_its_budget() {
    let fake = Fake {
        output: |_, _| None,
        time: |_, _| Duration::MAX,
        compiles: |it| it.len() == 1,
        budget: Duration::from_secs(15),
        ..fake()
    };
    let started = fake.now();
    assert_eq!(fake.fix(&[BUG_IF_LARGE]), None);
    let spent = fake.now() - started;
    // The last tenth is kept for pairs of edits, and here there are none to try.
    assert!(
        fake.budget * 9 / 10 <= spent && spent < fake.budget + Duration::from_secs(5),
        "{spent:?}"
    );
}
