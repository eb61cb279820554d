//! A folder as a [`Problem`].

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};

use anyhow::Result;
use engine::lock;
use engine::problem::{
    Basis, Case, FromLimits, Generators, Limits, NoCase, Origin, Problem, Reductions, Scale,
    Statement, Violation,
};
use grid::text::Inputs;
use itertools::{Itertools, chain};
use languages::submission::Sanitized;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::compare::{Comparison, Ruling};
use crate::fault::{Fault, FaultKind, Faults};
use crate::helper::Helper;
use crate::limits::{AtLimits, LimitMaker};
use crate::programs::{Dropped, Programs, answered};
use crate::suite::{self, Fixed, Maker, Suite};
use crate::{pairs, reduce, text};
use languages::cache::Key;

/// The problem's own inputs of up to this many bytes come before any that we made.
const SMALL_BYTES: usize = 4096;
/// An input of more words is not cut down word by word, which would take too much memory.
const MOST_REDUCED_WORDS: usize = 1_200_000;
/// Of this many random cases, one is made from the validator's limits.
const ONE_FROM_LIMITS: u64 = 3;

pub struct Folder {
    pub(super) statement: Statement,
    pub(super) has_no_input: bool,
    pub(super) programs: Programs,
    /// The fixed tests that did not come with both an input and an answer.
    pub(super) fixed: Vec<Fixed>,
    /// Stands for all that the suite is made from.
    pub(super) key: Key,
    pub(super) faults: Arc<Faults>,
    /// The validator, if it can be built to run backwards.
    pub(super) backwards: Option<Helper>,
    pub(super) suite: OnceLock<Suite>,
    pub(super) controls: OnceLock<Vec<Case>>,
    /// The first right solution, with the sanitizers.
    pub(super) sanitized: OnceLock<Option<Sanitized>>,
    /// The cases that the user has given with their answers, by input. They serve if there is no right solution.
    pub(super) given_answers: Mutex<HashMap<String, Case>>,
}

impl Folder {
    /// Stands for all its files, and for how outputs are compared.
    pub fn key(&self) -> Key {
        self.key
    }

    fn maker(&self) -> Maker<'_> {
        Maker {
            programs: &self.programs,
            fixed: &self.fixed,
            limits: self.limit_maker(),
            faults: &self.faults,
        }
    }

    pub(super) fn limit_maker(&self) -> Option<LimitMaker<'_>> {
        let Self { programs, backwards, faults, .. } = self;
        programs.validator.as_ref().map(|validator| LimitMaker {
            programs,
            validator,
            backwards: backwards.as_ref(),
            faults,
        })
    }

    /// The cases that were made from the validator's limits, once the suite has been made.
    fn at_limits(&self) -> impl DoubleEndedIterator<Item = &Case> + Clone {
        self.suite.get().into_iter().flat_map(|suite| suite.at_limits.cases())
    }

    /// The largest of them of each shape.
    fn largest_shapes(&self) -> Vec<&FromLimits> {
        let largest =
            self.at_limits().sorted_by_key(|case| Reverse(case.size)).filter_map(Case::from_limits);
        largest.unique_by(|made| made.shape).sorted_by_key(|made| made.shape as u8).collect()
    }

    fn can_answer(&self) -> bool {
        self.programs.trusted(&self.faults).next().is_some()
    }
}

impl From<Dropped> for NoCase {
    fn from(why: Dropped) -> Self {
        match why {
            Dropped::Illegal(said) => Self::Illegal(vec![Violation::Rejected(said)]),
            Dropped::Fault(fault) => Self::Fault(fault.into()),

            Dropped::Interrupted => Self::Interrupted,
        }
    }
}

impl Problem for Folder {
    fn statement(&self) -> Statement {
        self.statement.clone()
    }

    fn case(&self, input: &str) -> Result<Case, NoCase> {
        self.programs.build([]);
        match self.validate(input) {
            // Only a user's input can get here then, since no smaller ones are made.
            Ok(()) | Err(NoCase::NoValidator) => {}
            Err(why) => return Err(why),
        }
        let case = self.programs.case(input, None, &self.faults)?;
        let given = lock(&self.given_answers).get(input).filter(|_| !case.has_answer).cloned();
        Ok(given.unwrap_or(case))
    }

    fn validate(&self, input: &str) -> Result<(), NoCase> {
        let validator = self.programs.validator.as_ref().filter(|it| it.helper.is_usable());
        Ok(Programs::validate(validator.ok_or(NoCase::NoValidator)?, input)?)
    }

    fn suite(&self) -> Vec<Case> {
        let Suite { fixed, generated, .. } =
            self.suite.get_or_init(|| self.maker().suite(self.key));
        let is_example =
            |case: &Case| case.answer_from.as_ref().is_some_and(|it| it.contains("sample"));
        let is_late = |case: &Case| case.from_limits().is_some() || case.input.len() > SMALL_BYTES;
        let all = chain!(&self.programs.answered, fixed, generated, self.at_limits())
            .unique_by(|case| &case.input);
        all.cloned().sorted_by_key(|case| (!is_example(case), is_late(case), case.size)).collect()
    }

    fn accepts(&self, case: &Case, output: &str) -> Result<bool> {
        self.programs.comparison.accepts(&case.input, &case.expected, output)
    }

    fn checker_comment(&self, case: &Case, output: &str) -> Option<String> {
        let Comparison::Checker(_) = self.programs.comparison else { return None };
        match self.programs.comparison.rule(&case.input, &case.expected, output) {
            Ok(Ruling::Wrong(said)) => Some(said),
            _ => None,
        }
    }

    fn basis(&self) -> Option<Basis> {
        let AtLimits { reach, is_near, .. } = &self.suite.get()?.at_limits;
        let suite = self.suite();
        let count = |is_it: fn(&Origin) -> bool| {
            suite.iter().filter(|case| case.origin.as_deref().is_some_and(is_it)).count()
        };
        Some(Basis {
            fixed: count(|it| matches!(it, Origin::Test(_))),
            generated: count(|it| matches!(it, Origin::Generator { .. })),
            from_limits: count(|it| matches!(it, Origin::Limits(_))),
            unanswered: suite.iter().filter(|case| !case.has_answer).count(),
            reach: reach.clone(),
            is_near_limits: *is_near,
            is_complete: self.has_no_input,
            references: self.programs.trusted(&self.faults).map(|it| it.name.clone()).collect(),
            has_validator: self.programs.working_validator().is_some(),
        })
    }

    fn random(&self, scale: Scale, seed: u64, index: u64) -> Result<Case, NoCase> {
        if scale == Scale::Small {
            // A generator cannot be asked for a small input, so these are the smallest that they have made.
            let generated = self.suite.get().into_iter().flat_map(|suite| &suite.generated);
            let mut smallest = generated.sorted_by_key(|case| case.size);
            return smallest.nth(index as usize).cloned().ok_or(NoCase::NoGenerator);
        }
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(index);
        // Many generators read their seed as an `int`.
        let seed = rng.random_range(0..i32::MAX as u64);
        let usable = self.programs.generators.iter().filter(|it| it.is_usable()).collect_vec();
        let shapes = self.at_limits().filter_map(Case::from_limits);
        let made = shapes
            .choose(&mut rng)
            .filter(|_| usable.is_empty() || index.is_multiple_of(ONE_FROM_LIMITS));
        if let Some((made, limits)) = made.zip(self.limit_maker()) {
            return limits.like(made, seed).ok_or(NoCase::NoGenerator);
        }
        let generator = usable.choose(&mut rng).ok_or(NoCase::NoGenerator)?;
        let case = generator
            .generate(seed)
            .and_then(|input| self.maker().generated(generator, seed, &input));
        case.map_err(|why| {
            suite::note(&self.faults, &generator.helper.name, why.clone());
            why.into()
        })
    }

    fn smaller(&self, case: &Case, first: usize) -> Reductions<'_> {
        match self.programs.working_validator().is_some()
            && case.input.split_ascii_whitespace().nth(MOST_REDUCED_WORDS).is_none()
            && (self.can_answer() || !case.has_answer)
        {
            true => Box::new(reduce::smaller(&case.input, first)),
            false => Box::new(std::iter::empty()),
        }
    }

    fn read_inputs(
        &self,
        whole: &str,
        file: Option<&Path>,
    ) -> Result<Inputs<String>, grid::text::Error> {
        let as_saved = text::with_unix_line_ends(whole);
        // A validator refuses the spaces and blank lines that typing leaves, but a few problems need them.
        let trimmed = text::with_unix_line_ends(&as_saved.trim().lines().map(str::trim).join("\n"));
        let is_better = trimmed != as_saved
            && matches!(self.validate(&as_saved), Err(NoCase::Illegal(_)))
            && self.validate(&trimmed).is_ok();
        let input = if is_better { trimmed } else { as_saved };
        if let Some(path) = file
            && let Some(file) = pairs::answer_file(path)
            && let Ok(answer) = text::read(&file)
        {
            lock(&self.given_answers)
                .insert(input.clone(), answered(&input, &answer, &text::name(&file)));
        }
        Ok(Inputs::one(input))
    }

    fn missing_part(&self) -> Option<anyhow::Error> {
        let Suite { fixed, generated, at_limits, .. } = self.suite.get()?;
        let is_lost_test =
            |it: &Fault| matches!(it.kind, FaultKind::Unreadable(_) | FaultKind::NoInput);
        // That an input has no answer is no breakage, since the folder may never have had a right solution.
        let is_broken = |it: &Fault| !matches!(it.kind, FaultKind::Unanswered);

        let has_inputs = !self.programs.generators.is_empty()
            || self.programs.validator.is_some()
            || !self.fixed.is_empty();
        let could_make_more = has_inputs && !self.programs.references.is_empty();
        let has_more = chain!(generated, at_limits.cases()).any(|case| case.has_answer)
            || (self.programs.generators.is_empty()
                && fixed.len() == self.fixed.len()
                && self.can_answer());
        let broken = || self.faults.find(is_broken).filter(|_| could_make_more && !has_more);
        Some(self.faults.find(is_lost_test).or_else(broken)?.into())
    }

    fn slack(&self) -> f64 {
        *lock(&self.programs.slack)
    }

    fn limits(&self) -> Option<&dyn Limits> {
        Some(self)
    }

    fn generators(&self) -> Option<&dyn Generators> {
        (!self.programs.generators.is_empty() || self.programs.validator.is_some()).then_some(self)
    }
}

impl Generators for Folder {
    fn kinds(&self) -> Vec<String> {
        let shapes = self
            .largest_shapes()
            .into_iter()
            .map(|made| format!("largest-{:?}", made.shape).to_lowercase());
        self.programs.generators.iter().map(|it| it.helper.name.clone()).chain(shapes).collect()
    }

    fn sizes(&self) -> Option<RangeInclusive<usize>> {
        None
    }

    fn generate(&self, kind: usize, _: usize, seed: u64) -> Result<String, NoCase> {
        let input = match kind.checked_sub(self.programs.generators.len()) {
            None => self.programs.generators[kind].generate(seed)?,
            Some(shape) => self
                .limit_maker()
                .and_then(|it| it.text(self.largest_shapes()[shape], seed))
                .ok_or(NoCase::NoGenerator)?,
        };
        match self.validate(&input) {
            Ok(()) | Err(NoCase::NoValidator) => Ok(input),
            Err(why) => Err(why),
        }
    }
}
