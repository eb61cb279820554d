//! The shapes of input that break programs, as changes to a recipe that the validator accepts.

use engine::problem::Shape;
use itertools::{Itertools, chain};

use super::fit::{Change, Fitter, edges};
use super::format::{Format, Role, Site};
use super::recipe::{Pattern, Recipe, Rule, SiteId};

/// A site with no more choices than this, such as the type of a query, is tried with each alone.
const MOST_CHOICES: usize = 6;

/// `plain` with each scalar where it most likely makes the most work. A bound that is some size, as in
/// K ≤ N, is worst half way. Any other is worst at its highest.
pub fn with_hard_scalars(fitter: Fitter<'_>, plain: &Recipe) -> Recipe {
    let run = fitter.backwards.make(plain, fitter.most_bytes);
    let changes = fitter.format.with_role(Role::Scalar).map(|(id, site)| {
        let is_relative =
            run.sites.get(&id).is_some_and(|it| it.highest_bound != site.reads.highest_bound)
                || !plain.rule(id).relations.is_empty();
        vec![(
            id,
            unworded(plain.rule(id)).with(if is_relative {
                Pattern::Middle
            } else {
                Pattern::Highest
            }),
        )]
    });
    fitter.with_most(plain, changes.collect())
}

/// A number that had to be taken from the examples, such as a multiple of 3, may still be legal at its ends.
fn unworded(rule: Rule) -> Rule {
    Rule { words: Vec::new(), ..rule }
}

/// Each shape as changes to `base`, of which the validator may refuse some. The likeliest to show a
/// fault come first.
pub fn all(format: &Format, base: &Recipe) -> Vec<(Shape, Vec<Change>)> {
    use Pattern::*;
    let lists = lists(format);
    let one = |id: SiteId, pattern| vec![(id, base.rule(id).with(pattern))];
    let each = |pattern| lists.iter().map(|&(id, _)| one(id, pattern)).collect_vec();
    let pairs = lists.iter().filter_map(|&(id, _)| Some((format.partner_before(id)?, id)));
    let pairs = pairs.coalesce(|a, b| if a.1 == b.0 { Ok(a) } else { Err((a, b)) }).collect_vec();
    let is_paired = |id| pairs.iter().any(|&(first, second)| id == first || id == second);
    let graph = |shape, pattern, weights: Pattern| {
        let weights =
            lists.iter().filter(|&&(id, _)| !is_paired(id)).map(|&(id, _)| one(id, weights));
        // Later pairs are most likely queries, which do the most work if they are far apart.
        let edges =
            pairs.iter().take(1).map(|&(first, second)| edges(base, first, second, pattern));
        (!pairs.is_empty()).then(|| (shape, chain!(edges, weights).collect_vec()))
    };
    let wide =
        pairs.iter().map(|&(first, second)| [one(first, Lowest), one(second, Highest)].concat());
    // The last four items, if they come together, may be two corners of a rectangle.
    let last_four = lists
        .last_chunk::<4>()
        .filter(|four| four.iter().map(|(_, site)| site.reads.count).all_equal());
    let corners =
        last_four.into_iter().flat_map(|four| four.iter().zip([Lowest, Lowest, Highest, Highest]));
    let corners = corners.map(|(&(id, _), pattern)| one(id, pattern));
    let scalars = format.with_role(Role::Scalar).map(|(id, _)| id).collect_vec();
    let with_scalars = |pattern| scalars.iter().map(|&id| one(id, pattern)).collect_vec();

    let mut shapes = vec![(Shape::Random, Vec::new())];
    shapes.extend(graph(Shape::Path, Path, Highest));
    shapes.extend([(Shape::Rising, each(Rising)), (Shape::Falling, each(Falling))]);
    shapes.extend([(Shape::Highest, each(Highest)), (Shape::Lowest, each(Lowest))]);
    shapes.extend(graph(Shape::Star, Star, Random));
    shapes.extend([(Shape::Wide, wide.collect()), (Shape::Wide, corners.collect())]);
    shapes.extend([Lowest, Highest, Middle].map(|pattern| (Shape::Edge, with_scalars(pattern))));
    shapes.extend(graph(Shape::Tree, Tree, Random));
    shapes.extend([(Shape::Distinct, each(Distinct)), (Shape::Alternating, each(Alternating))]);
    shapes.extend(
        lists
            .iter()
            .flat_map(|&(id, site)| choices(base, id, site))
            .map(|it| (Shape::Repeated, vec![it])),
    );
    shapes.extend([
        (Shape::Falling, each(SlopeDown)),
        (Shape::Rising, each(SlopeUp)),
        (Shape::Alternating, each(Cycle)),
    ]);
    shapes.extend([MostlyLowest, MostlyHighest].map(|pattern| (Shape::Repeated, each(pattern))));
    shapes.push((Shape::Edge, [each(Highest), with_scalars(Lowest)].concat()));
    shapes.push((Shape::Edge, [each(Lowest), with_scalars(Lowest)].concat()));
    for (shape, pattern) in [
        (Shape::Lowest, Lowest),
        (Shape::Highest, Highest),
        (Shape::Rising, Rising),
        (Shape::Falling, Falling),
    ] {
        shapes.extend(
            lists
                .iter()
                .filter(|_| lists.len() > 1)
                .map(|&(id, _)| (shape, vec![one(id, pattern)])),
        );
    }
    shapes
}

/// Each number at its least and at its most, on its own.
pub fn edges_of_ranges(format: &Format, small: &Recipe) -> Vec<Recipe> {
    let scalars = format.with_role(Role::Scalar).flat_map(|(id, site)| {
        let (rule, second) = (unworded(small.rule(id)), site.reads.lowest_bound.saturating_add(1));
        [
            rule.with(Pattern::Lowest),
            rule.with(Pattern::Highest),
            Rule { floor: second, ceiling: second, ..rule },
        ]
        .map(|it| small.with([(id, it)]))
    });
    let sizes = format
        .with_role(Role::Size)
        .cartesian_product(0..=2)
        .map(|((id, _), ceiling)| small.with([(id, Rule { ceiling, ..small.rule(id) })]));
    let least = [Pattern::Lowest, Pattern::Highest, Pattern::Random]
        .into_iter()
        .cartesian_product(0..=2)
        .map(|(pattern, size)| format.sized(&with_values(format, small, pattern), 1, size));
    chain!(least, scalars, sizes).collect()
}

/// `recipe` with this `pattern` for each value that is now chosen freely.
pub fn with_values(format: &Format, recipe: &Recipe, pattern: Pattern) -> Recipe {
    let free = format
        .sites
        .keys()
        .map(|&id| (id, recipe.rule(id)))
        .filter(|(_, rule)| matches!(rule.pattern, Pattern::Random | Pattern::Distinct));
    recipe.with(free.map(|(id, rule)| (id, rule.with(pattern))))
}

/// The sites whose values have an order: the items of lists, and the characters of texts.
fn lists(format: &Format) -> Vec<(SiteId, &Site)> {
    let texts = format.with_role(Role::Size).filter(|(_, site)| site.reads.is_text);
    chain!(format.with_role(Role::Item), texts)
        .sorted_by_key(|(_, site)| site.reads.order)
        .collect()
}

/// One value throughout, and the same after one other value, as in an open grid with one source.
fn choices(base: &Recipe, id: SiteId, site: &Site) -> Vec<Change> {
    let (rule, reads) = (base.rule(id), &site.reads);
    let by_character = reads.is_text && rule.words.is_empty();
    let symbols = match &site.seen {
        Some(seen) if by_character => seen.alphabet.iter().map(char::to_string).collect_vec(),
        Some(seen) if reads.is_text => {
            seen.words.iter().unique_by(|it| it.split(' ').next()).cloned().collect()
        }
        _ if reads.is_text
            || site.seen.as_ref().is_some_and(|seen| seen.most > reads.highest_bound) =>
        {
            Vec::new()
        }
        _ => (reads.lowest_bound..=reads.highest_bound)
            .take(MOST_CHOICES + 1)
            .map(|it| it.to_string())
            .collect(),
    };
    let symbols =
        symbols.into_iter().filter(|it| it.is_ascii() && !rule.singles.contains(it)).collect_vec();
    let rules = symbols.iter().filter(|_| symbols.len() <= MOST_CHOICES).flat_map(|symbol| {
        let alone = match by_character {
            true => Rule { alphabet: symbol.clone(), ..rule.clone() },
            false => Rule { words: vec![symbol.clone()], ..rule.clone() },
        };
        let other = symbols.iter().rfind(|&it| it != symbol).filter(|_| rule.singles.is_empty());
        chain!(other.map(|other| Rule { singles: vec![other.clone()], ..alone.clone() }), [alone])
    });
    rules.map(|rule| vec![(id, rule)]).collect()
}
