//! Chooses the recipes of a suite: every shape at a small and a middle size, and the first few at the largest.

use engine::problem::Shape;
use itertools::{Itertools, chain};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::backwards::Backwards;
use super::fit::Fitter;
use super::format::{Format, Role, Site};
use super::recipe::{Pattern, Recipe, Rule, SiteId};
use super::{LARGEST_BYTES, SMALL_BYTES, highest_allowed, shapes};

/// The sizes at which a recipe is fitted. Each shows constraints that the one before met by chance.
/// They are even, and powers of two, as a size sometimes must be.
const SMALL_SIZE: i64 = 8;
const MIDDLE_SIZES: [i64; 4] = [2048, 256, 64, 16];
/// A small input has this many cases, so that state which is left over from one shows in the next.
const FEW_CASES: i64 = 3;
/// With a higher bound on their number, an input never has several cases of the largest size.
const MOST_LARGE_CASES: i64 = 50;
const MOST_SHAPES: usize = 40;
const RANDOM_INPUTS: u64 = 24;
/// The largest random input leaves this share of the bytes, for shapes with longer numbers.
const ROOMY_BYTES: usize = LARGEST_BYTES / 8 * 7;
/// No input has more values than bytes, so no search for a count goes beyond this.
const HIGHEST_COUNT: i64 = LARGEST_BYTES as i64;

pub struct Designer<'a> {
    fitter: Fitter<'a>,
    /// Random inputs that the validator accepts, at two sizes.
    small: Recipe,
    middle: Recipe,
    /// At the middle size. The first is random.
    shapes: Vec<(Shape, Recipe)>,
}

impl<'a> Designer<'a> {
    /// `None` if no recipe is found that the validator accepts.
    pub fn new(backwards: Backwards<'a>, format: &'a Format) -> Option<Self> {
        let fitter = Fitter { backwards, format, most_bytes: 4 * SMALL_BYTES };
        // Some inputs are large even at their least.
        let roomier = Fitter { most_bytes: 64 * SMALL_BYTES, ..fitter };
        let first = format.sized(&format.plain, FEW_CASES, SMALL_SIZE);
        let fitter =
            if backwards.measured(&first, fitter.most_bytes).is_some() { fitter } else { roomier };
        let small = fitter
            .fit(&first)
            .or_else(|| fitter.fit(&format.sized(&format.plain, 1, SMALL_SIZE / 2)))?;
        let middle = MIDDLE_SIZES.iter().map(|&size| format.sized(&small, 1, size));
        let middle = middle.filter(|it| backwards.measured(it, fitter.most_bytes / 2).is_some());
        let middle = middle.take(2).find_map(|it| fitter.fit(&it)).unwrap_or(small.clone());

        let hard = shapes::with_hard_scalars(fitter, &middle);
        let all = shapes::all(format, &hard)
            .into_iter()
            .map(|(shape, changes)| (shape, fitter.with_most(&hard, changes)));
        let shapes = all
            .unique_by(|(_, recipe)| backwards.make(recipe, fitter.most_bytes).text)
            .take(MOST_SHAPES)
            .collect();
        Some(Self { fitter, small, middle, shapes })
    }

    /// Moves up the shape whose `answer_length` is the greatest, if it is far greater than a random
    /// input's. A solution that prints slowly is caught only by that.
    pub fn prefer_long_answer(&mut self, answer_length: impl Fn(&Recipe) -> usize) {
        let lengths = self.shapes.iter().map(|(_, recipe)| answer_length(recipe)).collect_vec();
        let longest = lengths
            .iter()
            .position_max()
            .filter(|&at| lengths[at] > 2 * lengths[0].max(SMALL_BYTES / 32));
        longest.into_iter().for_each(|at| self.shapes[1..=at].rotate_right(1));
    }

    /// Inputs that cost little to run. The validator may refuse some.
    pub fn small_inputs(&self) -> Vec<(Shape, Recipe)> {
        let Fitter { format, .. } = self.fitter;
        let edges =
            shapes::edges_of_ranges(format, &self.small).into_iter().map(|it| (Shape::Edge, it));
        let random = (1..=RANDOM_INPUTS).map(|seed| {
            let pattern = if seed % 2 == 0 { Pattern::Random } else { Pattern::AnyMagnitude };
            let (rng, most) = (
                &mut ChaCha8Rng::seed_from_u64(seed),
                if seed % 3 == 0 { 8 * SMALL_SIZE } else { SMALL_SIZE },
            );
            let recipe =
                with_sizes(format, &shapes::with_values(format, &self.middle, pattern), |site| {
                    match site.role {
                        Role::CaseCount => FEW_CASES,
                        _ => rng.random_range(1..=most),
                    }
                });
            (Shape::Random, Recipe { seed, rounds: self.small.rounds, ..recipe })
        });
        let measured =
            chain!(edges, random).filter_map(|(shape, it)| Some((shape, self.measured(&it)?)));
        let shrunk =
            self.shapes.iter().map(|(shape, recipe)| (*shape, recipe.sized_like(&self.small)));
        chain!(measured, shrunk, self.shapes.clone()).collect()
    }

    fn measured(&self, recipe: &Recipe) -> Option<Recipe> {
        self.fitter.backwards.measured(recipe, self.fitter.most_bytes)
    }

    /// Plain random inputs within all the ranges that the problem's own inputs show.
    pub fn control(&self) -> Recipe {
        let rules = self.fitter.format.sites.iter().filter_map(|(&id, site)| {
            let (seen, rule) = (site.seen.as_ref()?, self.middle.rule(id));
            let ceiling = if site.role == Role::CaseCount { 1 } else { seen.most };
            Some((
                id,
                Rule { floor: seen.least.min(ceiling), ceiling, has_random_length: true, ..rule },
            ))
        });
        Recipe { rounds: self.small.rounds.min(FEW_CASES), ..self.middle.with(rules) }
    }

    /// Each shape with one case that is as large as the validator allows, and on which the right solution
    /// `is_quick`. Among them are each size at its most on its own, and the most cases there may be.
    pub fn large_inputs(&self, is_quick: impl Fn(Shape, &Recipe) -> bool) -> Vec<(Shape, Recipe)> {
        let format = self.fitter.format;
        let largest = self.largest(&self.shapes[0].1);
        let quick = |shape, recipe: Recipe| {
            let halved = std::iter::successors(Some(recipe), |it| self.accepted(&self.halved(it)));
            halved.take(5).find(|it| is_quick(shape, it))
        };
        let largest = quick(Shape::Random, largest).unwrap_or(self.shapes[0].1.clone());
        let mut inputs =
            self.shapes.iter().map(|(shape, it)| (*shape, it.sized_like(&largest))).collect_vec();

        let sizes = format.with_role(Role::Size).collect_vec();
        let alone = sizes.iter().filter(|_| sizes.len() > 1).filter_map(|&(id, site)| {
            let with_others = |size| {
                self.accepted(&with_ceiling(&format.sized(&largest, 1, size), id, site.limit))
            };
            Some((Shape::Edge, with_others(SMALL_SIZE).or_else(|| with_others(1))?))
        });
        let has_cases =
            format.most_rounds.is_some() || format.with_role(Role::CaseCount).next().is_some();
        let many = has_cases.then(|| {
            let with_cases = |cases| format.sized(&self.middle, cases, SMALL_SIZE / 2);
            let most = chain!(
                format.most_rounds,
                format.with_role(Role::CaseCount).map(|(_, it)| it.limit)
            )
            .max()?;
            let cases =
                highest_allowed(1, most, |cases| self.accepted(&with_cases(cases)).is_some());
            Some((Shape::ManyCases, quick(Shape::ManyCases, self.accepted(&with_cases(cases))?)?))
        });
        let at = inputs.len().min(4);
        // Real tests keep to a small stated number of cases even when each is large.
        let counts = format.with_role(Role::CaseCount).map(|(_, site)| site);
        let stated = counts.filter(|site| !site.is_assumed && site.limit <= MOST_LARGE_CASES);
        let several = stated.filter_map(|site| {
            let with_cases = |cases| self.accepted(&format.with_cases(&largest, cases));
            let fewer = std::iter::successors(Some(site.limit), |cases| Some(cases / 2));
            let recipes = fewer.take_while(|&cases| cases > 1).filter_map(with_cases);
            Some((Shape::LargeCases, recipes.take(3).find(|it| is_quick(Shape::LargeCases, it))?))
        });
        inputs.splice(at..at, chain!(many.flatten(), several, alone));
        inputs
    }

    /// `recipe`, measured, if the validator accepts it.
    fn accepted(&self, recipe: &Recipe) -> Option<Recipe> {
        let fitter = Fitter { most_bytes: ROOMY_BYTES, ..self.fitter };
        fitter.backwards.measured(recipe, ROOMY_BYTES).filter(|it| fitter.accepts(it))
    }

    /// All the sizes are raised together as far as they go, and then each on its own.
    fn largest(&self, recipe: &Recipe) -> Recipe {
        let Fitter { format, .. } = self.fitter;
        if let Some(at_limits) = self.accepted(&format.sized(recipe, 1, i64::MAX)) {
            return at_limits;
        }
        let mut best = recipe.clone();
        let raise =
            |best: &mut Recipe, from: i64, to: i64, with: &dyn Fn(&Recipe, i64) -> Recipe| {
                let start = best.clone();
                highest_allowed(from, to, |size| {
                    self.accepted(&with(&start, size)).map(|it| *best = it).is_some()
                });
            };
        let ceilings = |recipe: &Recipe| {
            format.with_role(Role::Size).map(|(id, _)| (id, recipe.rule(id).ceiling)).collect_vec()
        };
        let from = ceilings(&best).iter().map(|&(_, ceiling)| ceiling).max().unwrap_or(best.rounds);
        raise(&mut best, from, HIGHEST_COUNT, &|start, size| format.sized(start, 1, size));
        for (id, _) in ceilings(&best) {
            // A size that has reached its bound is not tried again.
            let run = self.fitter.backwards.make(&best, ROOMY_BYTES);
            let Some(reads) = run.sites.get(&id).filter(|_| run.text.len() < ROOMY_BYTES / 3)
            else {
                continue;
            };
            let to = reads.highest_bound.min(format.sites[&id].limit);
            raise(&mut best, reads.highest, to, &|start, size| with_ceiling(start, id, size));
        }
        best
    }

    fn halved(&self, recipe: &Recipe) -> Recipe {
        let run = self.fitter.backwards.make(recipe, ROOMY_BYTES);
        let sizes = run
            .sites
            .iter()
            .filter(|&(&id, _)| recipe.rule(id).is_size)
            .map(|(_, reads)| reads.highest);
        recipe.capped(chain!(sizes, [recipe.rounds]).max().unwrap_or(0) / 2)
    }
}

fn with_ceiling(recipe: &Recipe, id: SiteId, ceiling: i64) -> Recipe {
    recipe.with([(id, Rule { ceiling, ..recipe.rule(id) })])
}

/// `recipe` with what `choose` gives for each size, and with texts of any length up to that.
fn with_sizes(format: &Format, recipe: &Recipe, mut choose: impl FnMut(&Site) -> i64) -> Recipe {
    let sizes = format.sites.iter().filter(|&(&id, _)| recipe.rule(id).is_size);
    recipe.with(sizes.map(|(&id, site)| {
        (
            id,
            Rule {
                ceiling: choose(site).min(site.limit),
                has_random_length: true,
                ..recipe.rule(id)
            },
        )
    }))
}
