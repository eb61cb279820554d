//! Changes a recipe until the validator accepts its input.
//!
//! A validator says more than its ranges do: that values are distinct, or that edges make a tree. When
//! such a check fails, each site that was read lately tries other rules, and the change that gets
//! furthest is kept. That finds most constraints with no code for any one of them.

use std::cmp::Reverse;

use itertools::{Itertools, chain};

use super::backwards::{Backwards, Ending, Run};
use super::format::{Format, Role, Site};
use super::recipe::{Pattern, Recipe, Relation, Rule, SiteId};

/// How many changes are made to one recipe, and among how many sites each is sought.
const MOST_STEPS: usize = 8;
const MOST_SUSPECTS: usize = 6;
/// A value may be related to one of this many sites before it, or to a size.
const NEAR_SITES: i64 = 3;

/// New rules for a site or two.
pub type Change = Vec<(SiteId, Rule)>;

#[derive(Clone, Copy)]
pub struct Fitter<'a> {
    pub backwards: Backwards<'a>,
    pub format: &'a Format,
    pub most_bytes: usize,
}

impl Fitter<'_> {
    pub fn accepts(self, recipe: &Recipe) -> bool {
        self.backwards.make(recipe, self.most_bytes).is_accepted()
    }

    /// A recipe like this one that the validator accepts.
    pub fn fit(self, recipe: &Recipe) -> Option<Recipe> {
        let mut recipe = self.backwards.measured(recipe, self.most_bytes)?;
        let mut run = self.backwards.make(&recipe, self.most_bytes);
        for _ in 0..MOST_STEPS {
            if run.ending != Ending::Refused {
                break;
            }
            (recipe, run) = self.step(&recipe, &run)?;
        }
        run.is_accepted().then_some(recipe)
    }

    /// The first change with which the input is accepted, or else the one that gets furthest. A change
    /// that makes all values the same is the last resort, since it leaves little to test.
    fn step(self, recipe: &Recipe, refused: &Run) -> Option<(Recipe, Run)> {
        let lately = refused.sites.iter().sorted_by_key(|(_, reads)| Reverse(reads.last_read));
        let suspects = lately
            .filter_map(|(&id, _)| Some((id, self.format.sites.get(&id)?)))
            .take(MOST_SUSPECTS)
            .collect_vec();
        let varied = suspects.iter().flat_map(|&(id, site)| self.varied_changes(recipe, id, site));
        let constant = suspects.iter().flat_map(|&(id, site)| constant_changes(recipe, id, site));
        let resized = || {
            let changes =
                suspects.iter().flat_map(|&(id, site)| size_changes(recipe, id, site, refused));
            let recipes = changes.filter_map(|change| {
                self.backwards.measured(&recipe.with(change), self.most_bytes)
            });
            recipes.map(|recipe| self.with_run(recipe)).find(|(_, run)| run.is_accepted())
        };
        self.best(recipe, refused, varied)
            .or_else(resized)
            .or_else(|| self.best(recipe, refused, constant))
    }

    fn with_run(self, recipe: Recipe) -> (Recipe, Run) {
        let run = self.backwards.make(&recipe, self.most_bytes);
        (recipe, run)
    }

    fn best(
        self,
        recipe: &Recipe,
        refused: &Run,
        changes: impl Iterator<Item = Change>,
    ) -> Option<(Recipe, Run)> {
        let new =
            changes.filter(|change| change.iter().any(|(id, rule)| *rule != recipe.rule(*id)));
        let tried = new
            .map(|change| self.with_run(recipe.with(change)))
            .take_while_inclusive(|(_, run)| !run.is_accepted());
        let better = tried.filter(|(_, run)| {
            run.is_accepted() || (run.ending == Ending::Refused && run.progress > refused.progress)
        });
        better.min_by_key(|(_, run)| Reverse((run.is_accepted(), run.progress)))
    }

    fn varied_changes(self, recipe: &Recipe, id: SiteId, site: &Site) -> Vec<Change> {
        use Pattern::*;
        use Relation::*;
        let (rule, seen) = (recipe.rule(id), site.seen.as_ref());
        let others = self.format.sites.iter().filter(|(_, other)| {
            let distance = site.reads.order - other.reads.order;
            distance > 0 && (distance <= NEAR_SITES || other.role == Role::Size)
        });
        let relations = others.rev().flat_map(|(&other, _)| {
            [Unlike, AtLeast, AtMost, Above, Below, Equal].map(|it| (it, other))
        });
        let relations = relations.filter(|&(it, other)| {
            seen.is_none_or(|seen| seen.always(it, other)) && !rule.relations.contains(&(it, other))
        });
        let mut rules = relations
            .map(|it| Rule {
                relations: chain!(rule.relations.clone(), [it]).collect(),
                ..rule.clone()
            })
            .collect_vec();

        let is_list = site.role == Role::Item || site.reads.is_text;
        if is_list {
            let patterns = [
                Distinct,
                Random,
                Rising,
                Falling,
                Symmetric,
                MostlyHighest,
                MostlyLowest,
                Cycle,
                Alternating,
            ];
            rules.extend(patterns.map(|pattern| rule.with(pattern)));
        }
        if let Some(seen) = seen.filter(|_| is_list || site.role == Role::Scalar) {
            let with_symbols = seen.with_symbols(&rule, site.reads.is_text);
            rules.extend(
                [MostlyHighest, MostlyLowest]
                    .map(|it| with_symbols.with(it))
                    .into_iter()
                    .filter(|_| !seen.singles.is_empty()),
            );
            // A number that must be even, say, can still be as large as it may be.
            let strided = Rule { floor: seen.least, stride: seen.stride, ..rule.clone() };
            rules.splice(0..0, chain!((!site.reads.is_text).then_some(strided), [with_symbols]));
            if !rule.is_size {
                rules.push(Rule { floor: seen.least, ceiling: seen.most, ..rule.clone() });
                rules.push(Rule { words: seen.words.clone(), ..rule.clone() });
            }
        }

        let pairs = self.format.partner_before(id).map(|first| edges(recipe, first, id, Tree));
        let before = self.format.with_role(Role::Item).find(|(_, other)| {
            other.reads.order + 1 == site.reads.order && site.role == Role::Item
        });
        let cells = before.map(|(first, _)| {
            vec![(first, recipe.rule(first).with(Cycle)), (id, rule.with(Carry))]
        });
        chain!(rules.into_iter().map(|rule| vec![(id, rule)]), pairs, cells).collect()
    }

    /// `recipe` with all of `changes` if it is then accepted, and else with each in turn that is.
    pub fn with_most(self, recipe: &Recipe, changes: Vec<Change>) -> Recipe {
        let all = recipe.with(changes.concat());
        if self.accepts(&all) {
            return all;
        }
        let each = changes.iter().filter(|_| changes.len() > 1);
        each.fold(recipe.clone(), |so_far, change| {
            Some(so_far.with(change.clone())).filter(|it| self.accepts(it)).unwrap_or(so_far)
        })
    }
}

/// Makes two sites the ends of the edges of a graph with this `pattern`.
pub fn edges(recipe: &Recipe, first: SiteId, second: SiteId, pattern: Pattern) -> Change {
    let end = |id, pattern| {
        (id, Rule { pattern, run_length: recipe.rule(id).run_length, ..Rule::default() })
    };
    vec![end(first, pattern), end(second, Pattern::Partner)]
}

fn constant_changes(recipe: &Recipe, id: SiteId, site: &Site) -> Vec<Change> {
    let may_change = matches!(site.role, Role::Scalar | Role::Item) || site.reads.is_text;
    let patterns =
        [Pattern::Highest, Pattern::Middle, Pattern::Lowest].into_iter().filter(|_| may_change);
    patterns.map(|pattern| vec![(id, recipe.rule(id).with(pattern))]).collect()
}

/// A size may have to be odd, say, or half of another.
fn size_changes(recipe: &Recipe, id: SiteId, site: &Site, refused: &Run) -> Vec<Change> {
    let value = refused.sites[&id].highest;
    let ceilings = [value - 1, value - 2, value / 2, 2 * value.min(site.limit / 2), value / 8]
        .into_iter()
        .filter(|_| site.role == Role::Size);
    ceilings.map(|ceiling| vec![(id, Rule { ceiling, ..recipe.rule(id) })]).collect()
}
