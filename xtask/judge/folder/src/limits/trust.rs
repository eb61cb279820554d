//! What is done once a solution has failed an input that was made from the limits.

use std::time::{Duration, Instant};

use engine::Verdict;
use engine::problem::{Case, Limits, Problem, Shape};
use itertools::{Itertools, chain};
use languages::submission::{Sanitized, crash};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::backwards::Backwards;
use super::recipe::{Recipe, Rule};
use super::{How, LARGEST_BYTES, LimitMaker};
use crate::problem::Folder;
use crate::suite::each_in_parallel;

/// How many controls there are, and how many are tried to find those that the validator accepts.
pub const CONTROLS: usize = 16;
const CONTROLS_TRIED: u64 = 48;

/// For the sanitized build of a right solution, and for each run of it.
const TIME_TO_BUILD: Duration = Duration::from_secs(60);
const TIME_TO_RUN: Duration = Duration::from_secs(3);
/// What a right solution also does on this many of the problem's own inputs is taken to be harmless.
const INPUTS_COMPARED: usize = 6;

impl Limits for Folder {
    fn is_sound(&self, case: &Case, verdict: Verdict) -> bool {
        if let Err(why) = self.validate(&case.input) {
            log::info!("the real validator refuses that input: {why:?}");
            return false;
        }
        if verdict == Verdict::TimeLimit {
            return true;
        }
        let sanitized = self.sanitized.get_or_init(|| {
            let reference = self.programs.trusted(&self.faults).next()?.program().ok()?;
            Sanitized::build(reference, Instant::now() + TIME_TO_BUILD)
        });
        let findings =
            |case: &Case| Some(sanitized.as_ref()?.run(case, Instant::now() + TIME_TO_RUN)?.0);
        let own = self
            .suite
            .get()
            .into_iter()
            .flat_map(|suite| chain!(&suite.generated, &suite.fixed, &self.programs.answered));
        // An input with nothing to find stands first, so that an overflow counts even with none to compare.
        let usual = chain!([Vec::new()], own.take(INPUTS_COMPARED).filter_map(findings));
        let cause =
            findings(case).and_then(|found| crash::cause(found, Verdict::WrongAnswer, usual));
        cause
            .inspect(|it| log::info!("the right solution is not clean on that input: {it:?}"))
            .is_none()
    }

    fn controls(&self) -> &[Case] {
        self.controls.get_or_init(|| {
            let control = self.suite.get().and_then(|suite| suite.at_limits.control.as_ref());
            let Some((maker, control)) = self.limit_maker().zip(control) else { return Vec::new() };
            let cases = each_in_parallel(0..CONTROLS_TRIED, |seed| {
                maker.measured_case(Shape::Random, &with_random_sizes(control, seed))
            });
            cases.into_iter().unique_by(|case| case.input.clone()).take(CONTROLS).collect()
        })
    }

    fn rescaled<'a>(&'a self, case: &Case) -> Box<dyn Iterator<Item = Case> + Send + 'a> {
        let Some((made, maker)) = case.from_limits().cloned().zip(self.limit_maker()) else {
            return Box::new(std::iter::empty());
        };
        let (largest, size) =
            (made.sizes.iter().map(|&(_, size)| size).max().unwrap_or(0), case.size);
        let caps = std::iter::successors(Some(2), |cap| Some(cap + cap / 2))
            .take_while(move |&cap| cap < largest.min(LARGEST_BYTES as i64));
        let cases = caps.filter_map(move |cap| match How::of(&made)? {
            How::Backwards(recipe) => maker.measured_case(made.shape, &recipe.capped(cap)),
            How::Grown(growth) => maker.case(made.shape, &How::Grown(growth.capped(cap as usize))),
        });
        Box::new(cases.take_while(move |smaller| smaller.size < size))
    }
}

impl LimitMaker<'_> {
    fn measured_case(self, shape: Shape, recipe: &Recipe) -> Option<Case> {
        self.case(
            shape,
            &How::Backwards(Backwards(self.backwards?).measured(recipe, LARGEST_BYTES)?),
        )
    }
}

/// `recipe` with this `seed`, and with each size somewhere between its floor and its ceiling.
fn with_random_sizes(recipe: &Recipe, seed: u64) -> Recipe {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let sizes = recipe.rules.iter().filter(|(_, rule)| rule.is_size && rule.floor > i64::MIN);
    let chosen = sizes.map(|(&id, rule)| {
        (id, Rule { ceiling: rng.random_range(rule.floor..=rule.ceiling), ..rule.clone() })
    });
    Recipe { seed, ..recipe.with(chosen) }
}
