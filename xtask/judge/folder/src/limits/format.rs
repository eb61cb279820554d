//! Learns an input's format: which sites are sizes, which count the cases, and which are plain values.
//!
//! It changes one number at a time, and watches what the validator then reads. If `N` goes from 2 to 3
//! and more values follow, `N` is a size.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::backwards::{Backwards, Ending, Reads, Run};
use super::examples::{Examples, Seen};
use super::recipe::{Mode, Pattern, Recipe, Relation, Rule, SiteId};
use super::{LARGEST_BYTES, SMALL_BYTES};

/// While one number is changed, all the others are as near to this as they can be.
const PROBE_VALUE: i64 = 6;
/// What testcase-ac's validators allow where a statement gives no bound on the number of cases.
const MADE_UP_CASES: i64 = 100_000;
/// A size whose bound is made up goes no further than this, unless the problem's own inputs do.
const MODEST_SIZE: i64 = 100;
/// With one of these, a comment above a site says that its bounds are not the statement's.
const ASSUMPTIONS: [&str; 9] = [
    "assum",
    "not specif",
    "unspecif",
    "no upper",
    "no bound",
    "not bound",
    "no stated",
    " cap ",
    " cap.",
];
/// The problem's own inputs show a rule only after this many values have kept it.
const LEAST_EVIDENCE: usize = 30;

pub struct Format {
    pub sites: BTreeMap<SiteId, Site>,
    /// The sites that read at random, within what is known of them.
    pub plain: Recipe,
    /// The most cases of an input that has no count of them. `None` if it has just one, or a count.
    pub most_rounds: Option<i64>,
}

pub struct Site {
    pub role: Role,
    /// What it read in a small input with one case.
    pub reads: Reads,
    pub seen: Option<Seen>,
    /// The highest value that we give it, as far as that does not depend on other values.
    pub limit: i64,
    /// Whether the validator's bound is not the statement's, or there is none.
    pub is_assumed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    CaseCount,
    /// It says how many values follow or how large they may be, or it is a text of any length.
    Size,
    /// Any other value that a case has just once.
    Scalar,
    /// A value of a list or a grid.
    Item,
}

impl Format {
    /// `source` is the validator's code. `None` if it reads nothing that we can choose.
    pub fn learn(backwards: Backwards<'_>, source: &str, examples: Examples) -> Option<Self> {
        let Examples { sites: mut seen, last_line } = examples;
        let mut plain = Recipe { rounds: 1, last_line, ..Recipe::default() };
        let (first, has_rounds) = survey(backwards, &mut plain, &seen)?;
        let probe = Probe::new(backwards, &plain, &first);
        if probe.usual.sites.is_empty() {
            return None;
        }
        let case_count = probe.case_count();
        let probe = probe.with_one_case(case_count);

        let mut sites = BTreeMap::new();
        for (&id, reads) in &first.sites {
            let (reads, seen) =
                (probe.usual.sites.get(&id).unwrap_or(reads).clone(), seen.remove(&id));
            let (mut rule, is_once) = (plain.rule(id), probe.is_once(id));
            let (role, bound) = match reads.is_text {
                _ if case_count == Some(id) => (Role::CaseCount, Some(reads.highest_bound)),
                true => probe.text_role(id, &reads, seen.as_ref()),
                false if probe.is_size(id) => (Role::Size, Some(i64::MAX)),
                false => (if is_once { Role::Scalar } else { Role::Item }, Some(i64::MAX)),
            };
            let is_assumed = bound.is_none()
                || is_assumed(source, reads.line)
                || (role == Role::CaseCount
                    && (bound == Some(MADE_UP_CASES) || bound > Some(10 * MADE_UP_CASES)));
            let most_seen = seen.as_ref().map_or(0, |seen| seen.most);
            let limit = bound.filter(|_| !is_assumed).unwrap_or(most_seen.max(MODEST_SIZE));
            rule.is_size = matches!(role, Role::Size | Role::CaseCount);
            if rule.is_size && !reads.is_text {
                rule.pattern = Pattern::Highest;
            } else if let Some(seen) =
                seen.as_ref().filter(|_| is_assumed && rule.relations.is_empty())
            {
                (rule.floor, rule.ceiling) = (seen.least, seen.most);
            }
            plain.rules.insert(id, rule);
            sites.insert(id, Site { role, reads, seen, limit, is_assumed });
        }
        let most_rounds = has_rounds.then(|| probe.most_rounds());
        let mut format = Self { sites, plain, most_rounds };
        format.keep_the_examples_rules();
        Some(format)
    }

    /// A generator may know a rule that the validator does not check, such as that an edge is no loop.
    fn keep_the_examples_rules(&mut self) {
        let lists = self.with_role(Role::Item).filter(|(_, site)| !site.reads.is_text);
        let mut rules = Vec::new();
        for (id, site) in lists {
            let Some(seen) = site.seen.as_ref().filter(|it| it.count >= LEAST_EVIDENCE) else {
                continue;
            };
            let mut rule = self.plain.rule(id);
            if !seen.has_repeats {
                rule.pattern = Pattern::Distinct;
            }
            if let Some(other) = self.partner_before(id) {
                let relations = [
                    Relation::Above,
                    Relation::Below,
                    Relation::AtLeast,
                    Relation::AtMost,
                    Relation::Unlike,
                ];
                rule.relations.extend(
                    relations.into_iter().find(|&it| seen.always(it, other)).map(|it| (it, other)),
                );
            }
            rules.push((id, rule));
        }
        self.plain.rules.extend(rules);
    }

    /// In the order in which they are first read.
    pub fn with_role(&self, role: Role) -> impl Iterator<Item = (SiteId, &Site)> + Clone {
        let sites = self.sites.iter().filter(|(_, site)| site.role == role);
        sites.map(|(&id, site)| (id, site)).sorted_by_key(|(_, site)| site.reads.order)
    }

    /// The site just before `id`, if the two read items of one kind, as the ends of an edge are.
    pub fn partner_before(&self, id: SiteId) -> Option<SiteId> {
        let own = &self.sites.get(&id).filter(|site| site.role == Role::Item)?.reads;
        let is_partner = |other: &Reads| {
            other.order + 1 == own.order
                && other.count == own.count
                && !other.is_text
                && !own.is_text
                && (other.highest_bound - own.highest_bound).abs() <= 1
        };
        self.with_role(Role::Item).find(|(_, other)| is_partner(&other.reads)).map(|(id, _)| id)
    }

    /// `recipe` with so many `cases`, each as large as before.
    pub fn with_cases(&self, recipe: &Recipe, cases: i64) -> Recipe {
        let counts = self.with_role(Role::CaseCount);
        recipe.with(counts.map(|(id, _)| (id, Rule { ceiling: cases, ..recipe.rule(id) })))
    }

    /// `recipe` with so many `cases`, and with each other size at `size`, as far as they may be.
    pub fn sized(&self, recipe: &Recipe, cases: i64, size: i64) -> Recipe {
        let ceilings = self.sites.iter().filter_map(|(&id, site)| {
            let wanted = match site.role {
                Role::CaseCount => cases,
                Role::Size => size,
                _ => return None,
            };
            Some((id, Rule { ceiling: wanted.min(site.limit), ..recipe.rule(id) }))
        });
        // With no size inside them, the rounds are the items of a list.
        let rounds = if self.with_role(Role::Size).all(|(_, it)| it.reads.is_text) {
            size.max(cases)
        } else {
            cases
        };
        Recipe { rounds: rounds.min(self.most_rounds.unwrap_or(1)), ..recipe.with(ceilings) }
    }
}

/// Gives `plain` a first rule for each site. Returns a run that has met them all, and whether cases
/// follow each other with no count.
fn survey(
    backwards: Backwards<'_>,
    plain: &mut Recipe,
    seen: &BTreeMap<SiteId, Seen>,
) -> Option<(Run, bool)> {
    // Until a site is known to take a wide range of texts, it repeats the examples.
    let like_examples =
        seen.iter().map(|(&id, seen)| (id, Rule { words: seen.words.clone(), ..Rule::default() }));
    let small = (0..super::MOST_SITES)
        .map(|id| (id, Rule { floor: 1, ceiling: PROBE_VALUE, ..Rule::default() }));
    let recipes = [plain.with(small.clone()), plain.with(small).with(like_examples)];
    let runs = recipes.iter().cartesian_product(0..3).map(|(recipe, seed)| {
        backwards.run(&Recipe { seed, ..recipe.clone() }, Mode::Measure, 16 * SMALL_BYTES)
    });
    let met = runs.reduce(|mut all, run| {
        for (id, reads) in run.sites {
            all.sites.entry(id).or_insert(reads);
        }
        Run { reads_until_end: all.reads_until_end || run.reads_until_end, ..all }
    })?;

    for (&id, reads) in &met.sites {
        let mut rule = Rule::default();
        if let Some(seen) = seen.get(&id) {
            let earlier = met.sites.iter().filter(|(_, other)| other.order < reads.order);
            let as_long = earlier.filter(|&(&other, _)| {
                reads.is_text && seen.least < seen.most && seen.always(Relation::Equal, other)
            });
            rule.relations.extend(
                as_long
                    .min_by_key(|(_, other)| other.order)
                    .map(|(&other, _)| (Relation::Equal, other)),
            );
            match reads.is_free_text {
                true if rule.relations.is_empty() || !seen.alphabet.iter().all(char::is_ascii) => {
                    rule.words = seen.words.clone()
                }
                true => rule.alphabet = seen.alphabet.iter().collect(),
                // The value that ends the input must not come earlier.
                false
                    if !reads.is_text
                        && plain.last_line.as_ref().is_some_and(|it| it.0 == id)
                        && seen.least > reads.lowest_bound =>
                {
                    rule.floor = reads.lowest_bound + 1;
                }
                false => {}
            }
            if !seen.singles.is_empty() && seen.count >= LEAST_EVIDENCE && rule.words.is_empty() {
                rule = seen.with_symbols(&rule, reads.is_text);
            }
        }
        plain.rules.insert(id, rule);
    }
    let has_rounds = met.reads_until_end || plain.last_line.is_some();
    (!met.sites.is_empty()).then_some((met, has_rounds))
}

/// Whether a comment on this `line` of the validator, or just above it, says that a bound is made up.
fn is_assumed(source: &str, line: usize) -> bool {
    let mut lines = source.lines().take(line).collect_vec().into_iter().rev();
    let own = lines.next().and_then(|line| line.split_once("//")).map(|(_, comment)| comment);
    let above = lines.map_while(|line| line.trim_start().strip_prefix("//"));
    own.into_iter()
        .chain(above)
        .any(|comment| ASSUMPTIONS.iter().any(|words| comment.to_lowercase().contains(words)))
}

/// Compares small inputs that differ in one number.
struct Probe<'a> {
    backwards: Backwards<'a>,
    recipe: Recipe,
    /// What that recipe reads.
    usual: Run,
}

impl<'a> Probe<'a> {
    fn new(backwards: Backwards<'a>, plain: &Recipe, met: &Run) -> Self {
        let fixed = met
            .sites
            .keys()
            .map(|&id| (id, Rule { floor: PROBE_VALUE, ceiling: PROBE_VALUE, ..plain.rule(id) }));
        Self::of(backwards, plain.with(fixed))
    }

    fn of(backwards: Backwards<'a>, recipe: Recipe) -> Self {
        Self { backwards, usual: backwards.run(&recipe, Mode::Measure, 16 * SMALL_BYTES), recipe }
    }

    fn with(&self, id: SiteId, value: i64) -> Self {
        Self::of(
            self.backwards,
            self.recipe.with([(id, Rule { floor: value, ceiling: value, ..self.recipe.rule(id) })]),
        )
    }

    fn with_one_case(self, case_count: Option<SiteId>) -> Self {
        case_count.map(|id| self.with(id, 1)).unwrap_or(self)
    }

    /// Whether a case has just one value of this site.
    fn is_once(&self, id: SiteId) -> bool {
        let in_last_line = i64::from(self.recipe.last_line.is_some());
        self.usual.sites.get(&id).is_some_and(|reads| reads.count <= 1 + in_last_line)
    }

    fn is_size(&self, id: SiteId) -> bool {
        let Some(reads) = self.usual.sites.get(&id) else { return false };
        let (least, is_once) = (reads.lowest_bound.max(1), self.is_once(id));
        // The few values of an item, such as the type of a query, may each be followed by one more.
        if reads.highest_bound < least.saturating_add(if is_once { 2 } else { 4 }) {
            return false;
        }
        let measures = [0, 1, 2].map(|more| {
            let run = self.with(id, least + more).usual;
            let others =
                run.sites.iter().filter(|&(&other, _)| other != id).map(|(_, reads)| reads);
            let bounds = others.clone().map(|it| i128::from(it.highest_bound)).sum::<i128>();
            (others.map(|it| it.elements).sum::<i64>(), if is_once { bounds } else { 0 })
        });
        measures.is_sorted_by(|a, b| a < b)
    }

    /// The first site counts cases if all else repeats with it, and the validator calls it so.
    fn case_count(&self) -> Option<SiteId> {
        let (&id, reads) = self
            .usual
            .sites
            .iter()
            .find(|(_, it)| it.order == 0 && !it.is_text && it.count == 1)?;
        let name = reads.name.to_lowercase();
        let is_named = self.usual.has_cases
            || matches!(&*name, "t" | "tc")
            || name.contains("test")
            || name.contains("case");
        let repeats = self
            .usual
            .sites
            .iter()
            .all(|(&other, it)| other == id || it.count % reads.highest.max(1) == 0);
        (is_named && repeats && self.usual.sites.len() > 1).then_some(id)
    }

    /// The role of a text, and the greatest length that the validator allows, if it has a bound.
    fn text_role(&self, id: SiteId, reads: &Reads, seen: Option<&Seen>) -> (Role, Option<i64>) {
        let (rule, most_seen) = (self.recipe.rule(id), seen.map_or(1, |seen| seen.most));
        let is_unbounded = reads.highest_bound >= i32::MAX.into();
        let is_long = reads.highest_bound
            >= if rule.words.is_empty() { 2 * PROBE_VALUE } else { 4 * most_seen.max(PROBE_VALUE) };
        match is_long && rule.relations.is_empty() && reads.lowest_bound < reads.highest_bound {
            false => (Role::Item, Some(reads.highest_bound)),
            true if !is_unbounded => (Role::Size, Some(reads.highest_bound)),
            true => {
                let with_length = |length| {
                    self.recipe.with([(
                        id,
                        Rule { floor: length, ceiling: length, is_size: true, ..rule.clone() },
                    )])
                };
                match self.bound(most_seen, 2_000_000, with_length) {
                    Some(bound)
                        if bound > 2 * most_seen
                            || (rule.words.is_empty() && bound >= 2 * PROBE_VALUE) =>
                    {
                        (Role::Size, Some(bound))
                    }
                    _ => (Role::Item, None),
                }
            }
        }
    }

    fn most_rounds(&self) -> i64 {
        let bound = self.bound(1, MADE_UP_CASES, |rounds| Recipe { rounds, ..self.recipe.clone() });
        bound.unwrap_or(MODEST_SIZE)
    }

    /// For a length or a number of rounds that no call bounds, the highest value above `least` with which
    /// a check gets no less far. `None` if there is no such bound below `most`.
    fn bound(&self, least: i64, most: i64, recipe_with: impl Fn(i64) -> Recipe) -> Option<i64> {
        let run = |value| self.backwards.make(&recipe_with(value), LARGEST_BYTES / 4);
        let usual = run(least);
        let is_allowed = |value| {
            let run = run(value);
            run.ending != Ending::Refused
                || (!usual.is_accepted() && run.progress >= usual.progress)
        };
        (!is_allowed(most)).then(|| super::highest_allowed(least, most, is_allowed))
    }
}
