//! Makes the suite of a folder: its fixed tests, and as many generated inputs as there is time for.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use itertools::{Itertools, chain};
use serde_json::{Value, json};

use super::cache::Key;
use super::fault::{Fault, FaultKind, Faults};
use super::programs::{Dropped, Fallible, Programs};
use super::reduce;
use crate::engine::{in_parallel, lock};
use crate::problem::Case;
use crate::process;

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

#[derive(Default)]
pub struct Suite {
    pub fixed: Vec<Case>,
    pub generated: Vec<Case>,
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

        let cached = key.load().and_then(|entry| from_json(&entry));
        let (suite, dropped) = cached.unwrap_or_else(|| {
            let dropped = Faults::default();
            let suite = Suite {
                fixed: self.fixed_cases(&dropped),
                generated: self.generated_cases(&dropped),
            };
            let dropped = dropped.take();
            if !process::is_interrupted() {
                key.store(&to_json(&suite, &dropped));
            }
            (suite, dropped)
        });
        dropped.into_iter().for_each(|(fault, times)| self.faults.add(fault, times));
        suite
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

fn to_json(suite: &Suite, dropped: &[(Fault, usize)]) -> Value {
    let cases = |cases: &[Case]| {
        cases
            .iter()
            .map(|it| json!([&*it.input, &*it.expected, it.answer_from.as_deref()]))
            .collect_vec()
    };
    let dropped = dropped.iter().map(|(Fault { file, kind }, times)| {
        let (kind, detail) = match kind {
            FaultKind::TooSlow => ("slow", ""),
            FaultKind::TooMuchOutput => ("flood", ""),
            FaultKind::Illegal(said) => ("illegal", &**said),
            FaultKind::Disagrees(other) => ("disagrees", &**other),
            FaultKind::Unanswered => ("unanswered", ""),
            _ => ("crashed", ""),
        };
        json!([file, kind, detail, times])
    });
    json!({ "fixed": cases(&suite.fixed), "generated": cases(&suite.generated), "dropped": dropped.collect_vec() })
}

fn from_json(entry: &Value) -> Option<(Suite, Vec<(Fault, usize)>)> {
    let cases = |key: &str| -> Option<Vec<Case>> {
        let all = entry[key].as_array()?.iter();
        all.map(|it| Some(case(it[0].as_str()?, it[1].as_str()?, it[2].as_str()?))).collect()
    };
    let dropped = entry["dropped"].as_array()?.iter().map(|it| {
        let detail = it[2].as_str()?.to_owned();
        let kind = match it[1].as_str()? {
            "slow" => FaultKind::TooSlow,
            "flood" => FaultKind::TooMuchOutput,
            "illegal" => FaultKind::Illegal(detail),
            "disagrees" => FaultKind::Disagrees(detail),
            "unanswered" => FaultKind::Unanswered,
            _ => FaultKind::Crashed,
        };
        Some((Fault { file: it[0].as_str()?.to_owned(), kind }, it[3].as_u64()? as usize))
    });
    Some((
        Suite { fixed: cases("fixed")?, generated: cases("generated")? },
        dropped.collect::<Option<_>>()?,
    ))
}
