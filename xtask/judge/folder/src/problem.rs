//! A folder as a [`Problem`].

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};

use anyhow::Result;
use engine::lock;
use engine::problem::{
    Basis, Case, Generators, NoCase, Problem, Reductions, Scale, Statement, Violation, one_input,
};
use grid::text::Inputs;
use itertools::{Itertools, chain};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::cache::Key;
use crate::compare::{Comparison, Ruling};
use crate::fault::Faults;
use crate::programs::{Dropped, Programs};
use crate::suite::{self, Fixed, Maker, Suite};
use crate::{layout, reduce, text};

pub struct Folder {
    pub(super) statement: Statement,
    pub(super) has_no_input: bool,
    pub(super) programs: Programs,
    /// The fixed tests that did not come with both an input and an answer.
    pub(super) fixed: Vec<Fixed>,
    /// Stands for all that the suite is made from.
    pub(super) key: Key,
    pub(super) faults: Arc<Faults>,
    pub(super) suite: OnceLock<Suite>,
    /// The cases that the user has given with their answers, by input. They serve if there is no right solution.
    pub(super) given_answers: Mutex<HashMap<String, Case>>,
}

impl Folder {
    fn maker(&self) -> Maker<'_> {
        Maker { programs: &self.programs, fixed: &self.fixed, faults: &self.faults }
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
            Dropped::NoReference => Self::NoReference,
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
        match self.programs.answer(input, &self.faults) {
            Err(Dropped::NoReference) => {
                lock(&self.given_answers).get(input).cloned().ok_or(NoCase::NoReference)
            }
            answered => Ok(answered.map(|(answer, file)| suite::case(input, &answer, file))?),
        }
    }

    fn validate(&self, input: &str) -> Result<(), NoCase> {
        let validator = self.programs.validator.as_ref().filter(|it| it.helper.is_usable());
        Ok(Programs::validate(validator.ok_or(NoCase::NoValidator)?, input)?)
    }

    fn suite(&self) -> Vec<Case> {
        let Suite { fixed, generated } = self.suite.get_or_init(|| self.maker().suite(self.key));
        let is_example =
            |case: &Case| case.answer_from.as_ref().is_some_and(|it| it.starts_with("sample"));
        let all = chain!(&self.programs.answered, fixed, generated).unique_by(|case| &case.input);
        all.cloned().sorted_by_key(|case| (!is_example(case), case.size)).collect()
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
        let Suite { fixed, generated } = self.suite.get()?;
        let fixed = chain!(&self.programs.answered, fixed).map(|case| &case.input);
        let all = chain!(fixed.clone(), generated.iter().map(|case| &case.input)).unique().count();
        let fixed = fixed.unique().count();
        Some(Basis {
            fixed,
            generated: all - fixed,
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
        let usable = self
            .programs
            .generators
            .iter()
            .filter(|it| self.can_answer() && it.is_usable())
            .collect_vec();
        let generator =
            usable.get(index as usize % usable.len().max(1)).ok_or(NoCase::NoGenerator)?;
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(index);
        // Many generators read their seed as an `int`.
        let seed = rng.random_range(0..i32::MAX as u64);
        generator.generate(seed).and_then(|input| self.maker().case(&input)).map_err(|why| {
            suite::note(&self.faults, &generator.helper.name, why.clone());
            why.into()
        })
    }

    fn smaller(&self, case: &Case, first: usize) -> Reductions<'_> {
        match self.programs.working_validator().is_some() && self.can_answer() {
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
            && let Some(file) = layout::answer_file(path)
            && let Ok(answer) = text::read(&file)
        {
            lock(&self.given_answers)
                .insert(input.clone(), suite::case(&input, &answer, &text::name(&file)));
        }
        Ok(one_input(input))
    }

    fn generators(&self) -> Option<&dyn Generators> {
        (!self.programs.generators.is_empty()).then_some(self)
    }
}

impl Generators for Folder {
    fn kinds(&self) -> Vec<String> {
        self.programs.generators.iter().map(|it| it.helper.name.clone()).collect()
    }

    fn sizes(&self) -> Option<RangeInclusive<usize>> {
        None
    }

    fn generate(&self, kind: usize, _: usize, seed: u64) -> Result<String, NoCase> {
        let input = self.programs.generators[kind].generate(seed)?;
        match self.validate(&input) {
            Ok(()) | Err(NoCase::NoValidator) => Ok(input),
            Err(why) => Err(why),
        }
    }
}
