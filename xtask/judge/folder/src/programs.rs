//! A problem's programs working together: to make an input, to check that it is legal, and to answer it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use engine::problem::Case;
use engine::{Interrupted, in_parallel, lock};
use itertools::{Itertools, chain};

use crate::compare::Comparison;
use crate::fault::{Fault, FaultKind, Faults};
use crate::helper::{Helper, Role, Stop};
use crate::{reduce, text};

/// Each input is answered by this many right solutions, if there are as many. They must agree.
const MOST_REFERENCES: usize = 2;

/// To read more bytes than this, testlib takes longer with no optimisation than it takes to build with it.
const HUGE_BYTES: usize = 8 << 20;

/// A time limit is at least this many times what the quickest right solution takes, and the slowest.
const SAFE_MULTIPLES: (f64, f64) = (2.5, 1.25);

/// Why the programs gave no case.
#[derive(Clone, Debug)]
pub enum Dropped {
    /// With what the validator said.
    Illegal(String),
    Fault(Fault),

    Interrupted,
}

/// A program that is given up once it has hung or flooded, since each further try would take as long.
pub struct Fallible {
    pub helper: Helper,
    /// The same program, which is built only if it gets a huge input.
    optimised: Helper,
    is_given_up: AtomicBool,
}

impl Fallible {
    pub fn new(helper: Helper) -> Self {
        Self { optimised: helper.in_role(Role::OptimisedTool), helper, is_given_up: false.into() }
    }

    pub fn is_usable(&self) -> bool {
        !self.is_given_up.load(Relaxed) && self.helper.is_usable()
    }

    fn run(&self, input: &str, arguments: &[&str]) -> Result<String, Stop> {
        let helper = if input.len() > HUGE_BYTES { &self.optimised } else { &self.helper };
        helper.run(input, arguments, &[]).map(|run| run.output).inspect_err(|stop| {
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
    /// The most [slack](engine::problem::Problem::slack) that any case has called for.
    pub slack: Mutex<f64>,
}

impl Programs {
    /// Builds side by side those that make a case of an input, and `more`.
    pub fn build<'a>(&'a self, more: impl IntoIterator<Item = &'a Helper>) {
        let validator = self.validator.as_ref().map(|it| &it.helper);
        let checker =
            if let Comparison::Checker(it) = &self.comparison { Some(&it.helper) } else { None };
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
            reference.run(&case.input, &[], &[]).is_ok_and(|run| {
                matches!(
                    self.comparison.accepts(&case.input, &case.expected, &run.output),
                    Ok(false)
                )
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

    /// The case of a legal `input`, if all the trusted solutions agree on its answer. With none, it has no
    /// answer. Given a `share` of the time limit, one of them must be as quick as that, and all within the limit.
    pub fn case(&self, input: &str, share: Option<f64>, faults: &Faults) -> Result<Case, Dropped> {
        let run = |reference: &Helper| {
            let limit = reference.time_limit();
            let run = if share.is_some() {
                reference.run_for(limit, input, &[], &[])
            } else {
                reference.run(input, &[], &[])
            };
            run.map(|run| (run.output, run.time.div_duration_f64(limit)))
                .map_err(|stop| dropped(reference, stop))
        };
        let mut references = self.trusted(faults);
        let Some(first) = references.next() else {
            return Ok(Case { has_answer: false, ..Case::new(input, "", reduce::size(input)) });
        };
        let (output, mut quickest) = run(first)?;
        let (answer, mut slowest) = (text::with_unix_line_ends(&output), quickest);
        for other in references {
            let (output, taken) = run(other)?;
            (quickest, slowest) = (quickest.min(taken), slowest.max(taken));
            match self.comparison.accepts(input, &answer, &output) {
                Ok(true) => {}
                Err(error) if error.is::<Interrupted>() => return Err(Dropped::Interrupted),
                Err(ref error)
                    if let Some(fault) =
                        error.chain().find_map(|it| it.downcast_ref::<Fault>()) =>
                {
                    return Err(Dropped::Fault(fault.clone()));
                }
                _ => {
                    return Err(Dropped::Fault(
                        first.fault(FaultKind::Disagrees(other.name.clone())),
                    ));
                }
            }
        }
        if share.is_some_and(|share| quickest > share) {
            return Err(Dropped::Fault(first.fault(FaultKind::TooSlow)));
        }
        self.allow(f64::max(quickest * SAFE_MULTIPLES.0, slowest * SAFE_MULTIPLES.1));
        Ok(answered(input, &answer, &first.name))
    }

    /// The same, for an input that the validator has yet to accept. With no validator, it is taken to be legal.
    pub fn checked_case(
        &self,
        input: &str,
        share: Option<f64>,
        faults: &Faults,
    ) -> Result<Case, Dropped> {
        if let Some(validator) = self.working_validator() {
            Self::validate(validator, input)?;
        }
        self.case(input, share, faults)
    }

    pub fn allow(&self, slack: f64) {
        let mut most = lock(&self.slack);
        *most = most.max(slack);
    }
}

/// The case of `input`, with the `answer` that this `file` holds or printed.
pub fn answered(input: &str, answer: &str, file: &str) -> Case {
    Case { answer_from: Some(file.into()), ..Case::new(input, answer, reduce::size(input)) }
}

/// For a `helper` whose every status but 0 is a crash.
fn dropped(helper: &Helper, stop: Stop) -> Dropped {
    match stop {
        Stop::Interrupted => Dropped::Interrupted,
        stop => Dropped::Fault(helper.fault_of(stop)),
    }
}
