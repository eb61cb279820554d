//! Makes the suite of a folder: its fixed tests, its generators' inputs, and inputs at its limits.
//! What it holds does not depend on how busy the machine is, and it is cached.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use engine::problem::{Case, Origin};
use engine::{in_parallel, lock};
use itertools::{Itertools, chain};
use serde::{Deserialize, Serialize};

use crate::fault::{Fault, FaultKind, Faults};
use crate::helper::Helper;
use crate::limits::{AtLimits, LimitMaker};
use crate::programs::{Dropped, Fallible, Programs, answered};
use languages::cache::Key;

/// The generators are given this many seeds in all, so many at a time.
const SEEDS: u64 = 128;
const SEEDS_AT_ONCE: u64 = 8;

/// They are stopped earlier once they have made this much text, which keeps down the time to run a solution.
/// Each is run once all the same, since it may be the only one that makes a small input, or the largest.
const MOST_GENERATED_BYTES: usize = 8 << 20;
/// They are also stopped once this many seeds in a row have given no new case.
const MOST_FRUITLESS_SEEDS: u64 = 16;

/// A fixed input, which may still need to be printed or answered.
pub struct Fixed {
    pub name: String,
    pub input: Input,
    /// The answer, and the name of its file.
    pub answer: Option<(String, String)>,
}

pub enum Input {
    Text(String),
    Printed(Box<Fallible>),
}

#[derive(Serialize, Deserialize)]
pub struct Suite {
    pub fixed: Vec<Case>,
    pub generated: Vec<Case>,
    pub at_limits: AtLimits,
    slack: f64,
    /// Why inputs were dropped, and how many.
    dropped: Vec<(Fault, usize)>,
}

#[derive(Clone, Copy)]
pub struct Maker<'a> {
    pub programs: &'a Programs,
    /// Those of the fixed tests that are not in `programs.answered`.
    pub fixed: &'a [Fixed],
    pub limits: Option<LimitMaker<'a>>,
    pub faults: &'a Faults,
}

impl Maker<'_> {
    /// The suite from the cache, or else a new one, which is stored there under `key`.
    pub fn suite(self, key: Key) -> Suite {
        let printers = self.fixed.iter().filter_map(|it| match &it.input {
            Input::Printed(printer) => Some(&**printer),
            Input::Text(_) => None,
        });
        let printers = chain!(&self.programs.generators, printers).map(|it| &it.helper);
        let helpers = chain!(self.limits.and_then(|it| it.backwards), printers).collect_vec();
        self.programs.build(helpers.iter().copied());
        // A program that could not be built last time, for want of a compiler, may change the suite.
        let validator = self.programs.working_validator().map(|it| &it.helper);
        let used = chain!(helpers, self.programs.trusted(self.faults), validator);
        let key = Key::of((key, used.map(Helper::built_key).collect_vec()));

        let cached = key.load().and_then(|mut suite: Suite| {
            self.limits.map_or(Some(()), |limits| limits.make_again(&mut suite.at_limits))?;
            Some(suite)
        });
        let suite = cached.unwrap_or_else(|| {
            let suite = self.new_suite();
            if !process::is_interrupted()
                && !suite.dropped.iter().any(|(fault, _)| fault.kind.may_pass())
            {
                key.store(&suite);
            }
            suite
        });
        suite.dropped.iter().for_each(|(fault, times)| self.faults.add(fault.clone(), *times));
        *lock(&self.programs.slack) = suite.slack;
        suite
    }

    fn new_suite(self) -> Suite {
        let dropped = Faults::default();
        let (fixed, generated) = (self.fixed_cases(&dropped), self.generated_cases(&dropped));
        let own = chain!(&self.programs.answered, &fixed, &generated).collect_vec();
        let at_limits = self.limits.map(|limits| limits.make(&own)).unwrap_or_default();
        Suite {
            fixed,
            generated,
            at_limits,
            slack: *lock(&self.programs.slack),
            dropped: dropped.take(),
        }
    }

    fn fixed_cases(self, dropped: &Faults) -> Vec<Case> {
        each_in_parallel(self.fixed, |test| {
            let made = match &test.input {
                Input::Printed(printer) if !printer.is_usable() => return None,
                Input::Printed(printer) => printer.generate(0),
                Input::Text(text) => Ok(text.clone()),
            };
            let made = made.and_then(|input| match &test.answer {
                Some((answer, file)) => Ok(answered(&input, answer, file)),
                None => self.programs.checked_case(&input, None, self.faults),
            });
            let case = made.map_err(|why| note(dropped, &test.name, why)).ok()?;
            if !case.has_answer {
                dropped.add(Fault { file: test.name.clone(), kind: FaultKind::Unanswered }, 1);
            }
            Some(with_origin(case, Origin::Test(test.name.clone())))
        })
    }

    fn generated_cases(self, dropped: &Faults) -> Vec<Case> {
        let (mut cases, mut known, mut last_new) = (Vec::<Case>::new(), HashSet::new(), 0);
        for done in (0..SEEDS).step_by(SEEDS_AT_ONCE as usize) {
            let usable = self.programs.generators.iter().filter(|it| it.is_usable()).collect_vec();
            let bytes: usize =
                cases.iter().map(|case| case.input.len() + case.expected.len()).sum();
            let is_enough = bytes > MOST_GENERATED_BYTES || done - last_new >= MOST_FRUITLESS_SEEDS;
            if usable.is_empty() || (is_enough && done >= usable.len() as u64) {
                break;
            }
            let printed = each_in_parallel(done..done + SEEDS_AT_ONCE, |index| {
                let generator =
                    Some(usable[index as usize % usable.len()]).filter(|it| it.is_usable())?;
                let input = generator
                    .generate(index + 1)
                    .map_err(|why| note(dropped, &generator.helper.name, why));
                Some((generator, index + 1, input.ok()?))
            });
            let new = printed.into_iter().filter(|(_, _, input)| known.insert(Key::of(input)));
            let new = each_in_parallel(new, |(generator, seed, input)| {
                let case = self.generated(generator, seed, &input);
                case.map_err(|why| note(dropped, &generator.helper.name, why)).ok()
            });
            if !new.is_empty() {
                last_new = done + SEEDS_AT_ONCE;
            }
            cases.extend(new);
        }
        cases
    }

    /// The case for the `input` that `generator` has printed for this `seed`.
    pub fn generated(self, generator: &Fallible, seed: u64, input: &str) -> Result<Case, Dropped> {
        let case = self.programs.checked_case(input, None, self.faults)?;
        Ok(with_origin(case, Origin::Generator { file: generator.helper.name.clone(), seed }))
    }
}

pub fn with_origin(case: Case, origin: Origin) -> Case {
    Case { origin: Some(Arc::new(origin)), ..case }
}

/// Notes `why` the input from `file` was dropped.
pub fn note(faults: &Faults, file: &str, why: Dropped) {
    log::info!("an input from {file} is dropped: {why:?}");
    match why {
        Dropped::Illegal(said) => {
            faults.add(Fault { file: file.to_owned(), kind: FaultKind::Illegal(said) }, 1)
        }
        Dropped::Fault(fault) => faults.add(fault, 1),
        Dropped::Interrupted => {}
    }
}

/// What `make` gives for `items`, in the order of those. Ctrl-C cuts it short.
pub fn each_in_parallel<T, U: Send>(
    items: impl IntoIterator<Item = T, IntoIter: Send>,
    make: impl Fn(T) -> Option<U> + Sync,
) -> Vec<U> {
    let items = Mutex::new(items.into_iter().enumerate());
    let made = in_parallel(process::cores(), |_| {
        let taken =
            std::iter::from_fn(|| lock(&items).next()).take_while(|_| !process::is_interrupted());
        taken.filter_map(|(index, item)| Some((index, make(item)?))).collect_vec()
    });
    made.into_iter().flatten().sorted_by_key(|&(index, _)| index).map(|(_, made)| made).collect()
}
