//! A problem's programs working together: to make an input, to check that it is legal, and to answer it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use engine::problem::Case;
use engine::{Interrupted, in_parallel, lock};
use itertools::{Itertools, chain};

use crate::compare::Comparison;
use crate::fault::{Fault, FaultKind, Faults};
use crate::helper::{Helper, Stop};
use crate::text;

/// Each input is answered by this many right solutions, if there are as many. They must agree.
const MOST_REFERENCES: usize = 2;

/// Why the programs gave no case.
#[derive(Clone, Debug)]
pub enum Dropped {
    /// With what the validator said.
    Illegal(String),
    Fault(Fault),
    NoReference,
    Interrupted,
}

/// A program that is given up once it has hung or flooded, since each further try would take as long.
pub struct Fallible {
    pub helper: Helper,
    is_given_up: AtomicBool,
}

impl Fallible {
    pub fn new(helper: Helper) -> Self {
        Self { helper, is_given_up: false.into() }
    }

    pub fn is_usable(&self) -> bool {
        !self.is_given_up.load(Relaxed) && self.helper.is_usable()
    }

    fn run(&self, input: &str, arguments: &[&str]) -> Result<String, Stop> {
        self.helper.run(input, arguments, &[]).inspect_err(|stop| {
            if let Stop::Fault(Fault {
                kind: FaultKind::TooSlow | FaultKind::TooMuchOutput, ..
            }) = stop
            {
                self.is_given_up.store(true, Relaxed);
            }
        })
    }

    /// As a generator, its input for this `seed`.
    pub fn generate(&self, seed: u64) -> Result<String, Dropped> {
        let output =
            self.run("", &[&seed.to_string()]).map_err(|stop| dropped(&self.helper, stop))?;
        Ok(text::with_unix_line_ends(&output))
    }
}

pub struct Programs {
    /// Every right solution, the one to prefer first.
    pub references: Vec<Helper>,
    pub generators: Vec<Fallible>,
    pub validator: Option<Fallible>,
    pub comparison: Comparison,
    /// The tests that came with their answers. A right solution that fails one is not used.
    pub answered: Vec<Case>,
    /// The indexes of the right solutions that are used.
    pub trusted: OnceLock<Vec<usize>>,
}

impl Programs {
    /// Builds side by side those that make a case of an input, and `more`.
    pub fn build<'a>(&'a self, more: impl IntoIterator<Item = &'a Helper>) {
        let validator = self.validator.as_ref().map(|it| &it.helper);
        let checker =
            if let Comparison::Checker(it) = &self.comparison { Some(&**it) } else { None };
        // The right solutions come last, since they are the quickest to build.
        let all = chain!(more, validator, checker, self.references.iter().take(MOST_REFERENCES));
        let waiting = all.filter(|helper| !helper.is_built()).collect_vec();
        let workers = process::cores().min(waiting.len());
        let waiting = Mutex::new(waiting.into_iter());
        in_parallel(workers, |_| {
            while let Some(helper) = { lock(&waiting).next() } {
                let _ = helper.program();
            }
        });
    }

    /// The first few right solutions that build, and that give the answers which came with the tests.
    pub fn trusted(&self, faults: &Faults) -> impl Iterator<Item = &Helper> {
        let indexes = self.trusted.get_or_init(|| {
            let is_trusted = |reference: &Helper| {
                let failed = reference.is_usable().then(|| self.first_failed_test(reference));
                if let Some(Some(file)) = &failed {
                    faults.add(reference.fault(FaultKind::FailsTest(file.clone())), 1);
                }
                failed == Some(None)
            };
            self.references.iter().positions(is_trusted).take(MOST_REFERENCES).collect()
        });
        indexes.iter().map(|&index| &self.references[index])
    }

    /// The answer file of the first test to which `reference` gives a wrong answer. Only the smallest
    /// are tried, since this is done at every start.
    fn first_failed_test(&self, reference: &Helper) -> Option<String> {
        const MOST_TESTS: usize = 8;
        let mut tests = self.answered.iter().sorted_by_key(|case| case.size).take(MOST_TESTS);
        let failed = tests.find(|case| {
            reference.run(&case.input, &[], &[]).is_ok_and(|output| {
                matches!(self.comparison.accepts(&case.input, &case.expected, &output), Ok(false))
            })
        });
        Some(failed?.answer_from.as_deref()?.to_owned())
    }

    /// The validator, if it can say whether an input is legal.
    pub fn working_validator(&self) -> Option<&Fallible> {
        self.validator.as_ref().filter(|it| it.is_usable())
    }

    /// Succeeds only if `validator` accepts `input`.
    pub fn validate(validator: &Fallible, input: &str) -> Result<(), Dropped> {
        if validator.is_given_up.load(Relaxed) {
            return Err(Dropped::Fault(validator.helper.fault(FaultKind::TooSlow)));
        }
        validator.run(input, &[]).map(drop).map_err(|stop| match stop {
            Stop::Status(_, said) => {
                Dropped::Illegal(said.stderr.lines().last().unwrap_or_default().to_owned())
            }
            stop => dropped(&validator.helper, stop),
        })
    }

    /// The answer to `input` and the file that gave it, if all the trusted solutions agree on one.
    pub fn answer(&self, input: &str, faults: &Faults) -> Result<(String, &str), Dropped> {
        let run = |reference: &Helper| {
            reference.run(input, &[], &[]).map_err(|stop| dropped(reference, stop))
        };
        let mut references = self.trusted(faults);
        let first = references.next().ok_or(Dropped::NoReference)?;
        let answer = text::with_unix_line_ends(&run(first)?);
        for other in references {
            match self.comparison.accepts(input, &answer, &run(other)?) {
                Ok(true) => {}
                Err(error) if error.is::<Interrupted>() => return Err(Dropped::Interrupted),
                _ => {
                    return Err(Dropped::Fault(
                        first.fault(FaultKind::Disagrees(other.name.clone())),
                    ));
                }
            }
        }
        Ok((answer, &first.name))
    }
}

/// For a `helper` whose every status but 0 is a crash.
fn dropped(helper: &Helper, stop: Stop) -> Dropped {
    match stop {
        Stop::Status(..) => Dropped::Fault(helper.fault(FaultKind::Crashed)),
        Stop::Fault(fault) => Dropped::Fault(fault),
        Stop::Interrupted => Dropped::Interrupted,
    }
}
