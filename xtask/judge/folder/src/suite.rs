//! Makes the suite of a folder: its fixed tests, and as many generated inputs as there is time for.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use engine::problem::Case;
use engine::{in_parallel, lock};
use itertools::{Itertools, chain};
use serde::{Deserialize, Serialize};

use crate::cache::Key;
use crate::fault::{Fault, FaultKind, Faults};
use crate::programs::{Dropped, Fallible, Programs};
use crate::reduce;

/// The generators are given this many seeds in all.
const SEEDS: u64 = 128;

/// They are stopped earlier once they have taken this long, or have made this much text. That keeps
/// down the time to run a solution on the suite too. Each is run once all the same, since it may be
/// the only one that makes a small input, or the largest.
const TIME_TO_GENERATE: Duration = Duration::from_secs(3);
const MOST_GENERATED_BYTES: usize = 16 << 20;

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

pub struct Suite {
    pub fixed: Vec<Case>,
    pub generated: Vec<Case>,
}

/// The cache's record of a suite. Each case is its input, its answer, and the file that gave that.
#[derive(Serialize, Deserialize)]
struct Record {
    fixed: Vec<[String; 3]>,
    generated: Vec<[String; 3]>,
    dropped: Vec<(Fault, usize)>,
}

pub fn case(input: &str, answer: &str, answer_from: &str) -> Case {
    Case {
        input: input.into(),
        expected: answer.into(),
        size: reduce::size(input),
        answer_from: Some(answer_from.into()),
    }
}

pub struct Maker<'a> {
    pub programs: &'a Programs,
    /// Those of the fixed tests that are not in `programs.answered`.
    pub fixed: &'a [Fixed],
    pub faults: &'a Faults,
}

impl Maker<'_> {
    /// The suite from the cache, or else a new one, which is stored there under `key`.
    pub fn suite(&self, key: Key) -> Suite {
        let printers = self.fixed.iter().filter_map(|it| match &it.input {
            Input::Printed(printer) => Some(&**printer),
            Input::Text(_) => None,
        });
        let generators =
            self.programs.generators.iter().filter(|_| !self.programs.references.is_empty());
        let printers = chain!(generators, printers).map(|it| &it.helper).collect_vec();
        self.programs.build(printers.iter().copied());
        // A program that could not be built last time, for want of a compiler, may change the suite.
        let usable = printers.iter().map(|it| it.is_usable()).collect_vec();
        let trusted = self.programs.trusted(self.faults).map(|it| &it.name).collect_vec();
        let key = Key::of((key, usable, trusted, self.programs.working_validator().is_some()));

        let Record { fixed, generated, dropped } = key.load().unwrap_or_else(|| {
            let texts = |cases: Vec<Case>| {
                cases
                    .iter()
                    .map(|it| {
                        [&*it.input, &it.expected, it.answer_from.as_deref().unwrap_or_default()]
                            .map(String::from)
                    })
                    .collect()
            };
            let dropped = Faults::default();
            let (fixed, generated) = (self.fixed_cases(&dropped), self.generated_cases(&dropped));
            let record = Record {
                fixed: texts(fixed),
                generated: texts(generated),
                dropped: dropped.take(),
            };
            if !process::is_interrupted() {
                key.store(&record);
            }
            record
        });
        dropped.into_iter().for_each(|(fault, times)| self.faults.add(fault, times));
        let cases = |texts: Vec<[String; 3]>| {
            texts.iter().map(|[input, answer, file]| case(input, answer, file)).collect()
        };
        Suite { fixed: cases(fixed), generated: cases(generated) }
    }

    fn fixed_cases(&self, dropped: &Faults) -> Vec<Case> {
        each_in_parallel(self.fixed.iter(), |test| {
            let made = match &test.input {
                Input::Printed(printer) if !printer.is_usable() => return None,
                Input::Printed(printer) => printer.generate(0),
                Input::Text(text) => Ok(text.clone()),
            };
            let made = made.and_then(|input| match &test.answer {
                Some((answer, file)) => Ok(case(&input, answer, file)),
                None => self.case(&input),
            });
            made.map_err(|why| note(dropped, &test.name, why)).ok()
        })
    }

    fn generated_cases(&self, dropped: &Faults) -> Vec<Case> {
        let generators = &self.programs.generators;
        if generators.is_empty() {
            return Vec::new();
        } else if self.programs.trusted(self.faults).next().is_none() {
            generators.iter().for_each(|it| note(dropped, &it.helper.name, Dropped::NoReference));
            return Vec::new();
        }
        let (deadline, bytes) = (Mutex::new(Instant::now() + TIME_TO_GENERATE), Mutex::new(0));
        let is_over = || Instant::now() > *lock(&deadline) || *lock(&bytes) > MOST_GENERATED_BYTES;
        let usable = generators
            .iter()
            .cycle()
            .take(generators.len() * SEEDS as usize)
            .filter(|it| it.is_usable());
        let seeds = (1..=SEEDS).zip(usable).take_while(|&(seed, _)| {
            (seed <= generators.len() as u64 || !is_over()) && !process::is_interrupted()
        });
        each_in_parallel(seeds, |(seed, generator)| {
            let usable_programs = || {
                chain!([generator], &self.programs.validator).filter(|it| it.is_usable()).count()
            };
            let before = usable_programs();
            let made = generator.generate(seed).and_then(|input| self.case(&input));
            if usable_programs() < before {
                // One has just been given up, and the time that it hung for is not held against the others.
                *lock(&deadline) = Instant::now() + TIME_TO_GENERATE;
            }
            let case = made.map_err(|why| note(dropped, &generator.helper.name, why)).ok()?;
            *lock(&bytes) += case.input.len() + case.expected.len();
            Some(case)
        })
    }

    /// The case of an input that came from the problem itself. With no validator, it is taken to be legal.
    pub fn case(&self, input: &str) -> Result<Case, Dropped> {
        if let Some(validator) = self.programs.working_validator() {
            Programs::validate(validator, input)?;
        }
        let (answer, file) = self.programs.answer(input, self.faults)?;
        Ok(case(input, &answer, file))
    }
}

/// Notes `why` the input from `file` was dropped.
pub fn note(faults: &Faults, file: &str, why: Dropped) {
    log::info!("an input from {file} is dropped: {why:?}");
    let own = |kind| Fault { file: file.to_owned(), kind };
    match why {
        Dropped::Illegal(said) => faults.add(own(FaultKind::Illegal(said)), 1),
        Dropped::NoReference => faults.add(own(FaultKind::Unanswered), 1),
        Dropped::Fault(fault) => faults.add(fault, 1),
        Dropped::Interrupted => {}
    }
}

/// The cases that `make` gives for `items`, in the order of those.
fn each_in_parallel<T>(
    items: impl Iterator<Item = T> + Send,
    make: impl Fn(T) -> Option<Case> + Sync,
) -> Vec<Case> {
    let items = Mutex::new(items.enumerate());
    let made = in_parallel(process::cores(), |_| {
        let taken = std::iter::from_fn(|| lock(&items).next());
        taken.filter_map(|(index, item)| Some((index, make(item)?))).collect_vec()
    });
    made.into_iter().flatten().sorted_by_key(|&(index, _)| index).map(|(_, case)| case).collect()
}
