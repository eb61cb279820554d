//! How far a suite's inputs go, for an AC to say.

use engine::problem::Reach;
use itertools::{Itertools, chain};

use super::backwards::{Backwards, Reads, Run};
use super::format::{Format, Role};
use super::recipe::{Mode, Recipe};
use super::{AtLimits, LARGEST_BYTES};

/// An input is near the limits if each size is within this factor of its own, or the input of the largest we make.
const NEAR: i64 = 2;

/// The sizes of the input that `recipe` made in this `run`. If it has none, its few numbers stand for them.
pub fn sizes(recipe: &Recipe, run: &Run) -> Vec<(String, i64)> {
    let all = run.sites.iter().sorted_by_key(|(_, reads)| reads.order);
    let (sizes, others): (Vec<_>, Vec<_>) = all.partition(|&(&id, _)| recipe.rule(id).is_size);
    let numbers = others
        .into_iter()
        .filter(|(_, reads)| sizes.is_empty() && reads.count == 1 && !reads.is_text)
        .collect_vec();
    chain!(sizes, numbers).map(|(_, reads)| (name(reads), reads.highest)).collect()
}

/// The validator's name for a value, or else the line on which it is read. Bars mark a text's length.
fn name(reads: &Reads) -> String {
    let name = if reads.name.is_empty() {
        format!("validator:{}", reads.line)
    } else {
        reads.name.clone()
    };
    if reads.is_text { format!("|{name}|") } else { name }
}

/// The reach of each size, and whether they are all near their limits. `own` are the problem's own inputs.
pub fn of(
    backwards: Backwards<'_>,
    format: &Format,
    made: &AtLimits,
    own: &[&str],
) -> (Vec<Reach>, bool) {
    let traced = own.iter().map(|input| backwards.run(&Recipe::default(), Mode::Trace(input), 0));
    let in_own = traced.flat_map(|run| run.sites.into_values()).map(|it| (name(&it), it.highest));
    let in_made =
        made.cases().filter_map(|case| case.from_limits()).flat_map(|it| it.sizes.clone());
    let reached = chain!(in_own, in_made).into_grouping_map().max();
    // A bound may depend on another size, so it is read where all are at their most.
    let at_most =
        backwards.run(&format.sized(&format.plain, 1, i64::MAX), Mode::Measure, LARGEST_BYTES / 16);

    let has_sizes =
        format.sites.values().any(|site| matches!(site.role, Role::Size | Role::CaseCount));
    let sizes = format
        .with_role(if has_sizes { Role::Size } else { Role::Scalar })
        .filter(|(_, site)| !site.is_assumed);
    let reach = sizes.map(|(id, site)| {
        let bound = at_most
            .sites
            .get(&id)
            .map_or(site.reads.highest_bound, |it| it.highest_bound.max(site.reads.highest_bound));
        let name = name(&site.reads);
        let reached = reached.get(&name).copied().unwrap_or(0);
        Reach { name, reached, limit: bound.min(site.limit).max(reached) }
    });
    let reach = reach.unique_by(|it| it.name.clone()).collect_vec();

    let longest = chain!(own.iter().copied(), made.cases().map(|case| &*case.input))
        .map(str::len)
        .max()
        .unwrap_or(0);
    // A text that the validator parses by hand may hide the sizes.
    let hides_sizes = reach.is_empty()
        && format
            .sites
            .values()
            .any(|site| site.reads.is_free_text || (site.is_assumed && site.role == Role::Size));
    let is_near = reach.iter().all(|it| it.reached >= it.limit / NEAR)
        || longest as i64 >= LARGEST_BYTES as i64 / NEAR;
    let has_inputs = !made.inputs.is_empty() || !reach.is_empty();
    (reach, is_near && has_inputs && !hides_sizes)
}
