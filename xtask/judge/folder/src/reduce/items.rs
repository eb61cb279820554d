//! Drops some of the items that a number counts, and lowers that number to match.
//!
//! Other numbers may refer to the items by their positions, as the edges of a graph do to its vertices.
//! So each drop is also tried with such numbers adjusted.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use itertools::{Itertools, chain};

use super::counts::{Count, Extent, Unit};
use super::document::{At, Document, Reduction, number};
use super::spans::spans;

/// Besides the count, one of this many other numbers in the headers may be lowered with it.
const MOST_COMPANIONS: usize = 6;

/// What else changes when items are dropped.
#[derive(Clone, Copy)]
enum Adjustment {
    None,
    /// The items were a permutation, and are renumbered so that they stay one. Each of the others does that too.
    Permute,
    /// The first this many numbers on each later line are positions, counted from `base`. Those past
    /// the dropped items move down. A line that refers to a dropped item goes too, if it is counted.
    Renumber {
        columns: usize,
        base: i64,
    },
    /// The same, but such a line is made to refer to the item before, which merges vertices.
    Merge {
        columns: usize,
        base: i64,
    },
    /// This number is lowered as the count is: a position in a grid, or a bound such as K ≤ N.
    Lower(At),
    /// In a square grid, the columns are dropped from the other side than the rows.
    Mirror,
}

/// The drops to try, those that take out the largest share first.
pub fn reductions(document: &Document, counts: &[Count]) -> Vec<Reduction> {
    let all = Arc::<[Count]>::from(counts);
    let mut drops = Vec::new();
    for count in counts {
        let renumberings = renumberings(document, count);
        let companions =
            counts.iter().filter(|it| it.at != count.at && it.at.line <= count.at.line + 2);
        let companions =
            companions.take(MOST_COMPANIONS).map(|it| Adjustment::Lower(it.at)).collect_vec();
        for (rank, extents) in choices(&count.extents).into_iter().enumerate() {
            let plain = chain!(
                [Adjustment::None, Adjustment::Permute],
                companions.iter().copied().filter(|_| rank < 2)
            );
            let is_square = rank == 0 && !extents.iter().map(|it| it.unit).all_equal();
            let mirror = is_square.then_some(Adjustment::Mirror);
            let adjustments =
                chain!(plain.filter(|_| !extents.is_empty()), mirror, renumberings.iter().copied());
            for (adjustment, span) in adjustments.cartesian_product(spans(count.value)) {
                let is_adjusted = !matches!(adjustment, Adjustment::None | Adjustment::Permute);
                let order = (is_adjusted, (count.value / span.len()).ilog2(), rank);
                let (at, value, extents, all) =
                    (count.at, count.value, extents.clone(), Arc::clone(&all));
                drops.push((order, Drop { at, value, extents, span, adjustment, all }));
            }
        }
    }
    drops.sort_by_key(|&(order, _)| order);
    drops
        .into_iter()
        .map(|(_, drop)| Box::new(move |it: &mut Document| drop.apply(it)) as Reduction)
        .collect()
}

/// The sets of `extents` that one number may count together, the likeliest first.
pub fn choices(extents: &[Extent]) -> Vec<Vec<Extent>> {
    let overlap = |a: &Extent, b: &Extent| {
        a.unit == b.unit && a.lines.start < b.lines.end && b.lines.start < a.lines.end
    };
    let mut compatible: Vec<Extent> = Vec::new();
    for extent in extents {
        if !compatible.iter().any(|other| overlap(extent, other)) {
            compatible.push(extent.clone());
        }
    }
    let singles = extents.iter().map(|extent| vec![extent.clone()]);
    let prefixes = (2..compatible.len()).map(|len| compatible[..len].to_vec());
    let with_first = extents.iter().skip(1).filter(|it| !overlap(it, &extents[0]));
    let pairs = with_first.map(|extent| vec![extents[0].clone(), extent.clone()]);
    chain!([compatible.clone()], singles, prefixes, pairs, [Vec::new()]).unique().collect()
}

/// The ways in which the lines after `count` may refer to its items. There are none unless the last
/// line, which is an edge or a query if any is, has a number that could be such a position.
fn renumberings(document: &Document, count: &Count) -> Vec<Adjustment> {
    let (last, positions) = (document.lines.len() - 1, 0..=count.value as i64);
    let is_position = |at| document.number(at).is_some_and(|it| positions.contains(&it));
    let most_words = document.lines.iter().map(Vec::len).sum::<usize>();
    if count.at.line >= last.min(2)
        || count.value > 2 * most_words
        || !document.places(last).take(3).any(is_position)
    {
        return Vec::new();
    }
    let has_zero = (count.at.line + 1..=last)
        .any(|line| document.places(line).take(2).any(|at| document.word(at) == "0"));
    let base = i64::from(!has_zero);
    let widths = chain!([2], (document.lines[last].len() > 2).then_some(usize::MAX));
    widths
        .flat_map(|columns| {
            [Adjustment::Renumber { columns, base }, Adjustment::Merge { columns, base }]
        })
        .collect()
}

struct Drop {
    /// Where the count is, and its value.
    at: At,
    value: usize,
    extents: Vec<Extent>,
    /// The items to drop.
    span: Range<usize>,
    adjustment: Adjustment,
    /// All the counts of the input.
    all: Arc<[Count]>,
}

impl Drop {
    fn apply(&self, document: &mut Document) -> Option<()> {
        let mut dropped_lines = HashSet::new();
        document.lower(self.at, self.span.len())?;
        match self.adjustment {
            Adjustment::None | Adjustment::Permute | Adjustment::Mirror => {}
            Adjustment::Lower(at) => document.lower(at, self.span.len())?,
            Adjustment::Renumber { columns, base } | Adjustment::Merge { columns, base } => {
                dropped_lines = self.renumber(document, columns, base)?;
            }
        }
        let mut has_permuted = false;
        for extent in &self.extents {
            let is_mirrored =
                matches!(self.adjustment, Adjustment::Mirror) && extent.unit != Unit::Line;
            let start = if is_mirrored { self.value - self.span.end } else { self.span.start };
            // With one item fewer than its count, it is the first that is missing, as the root has no parent.
            let start = start.saturating_sub(self.value.saturating_sub(extent.items));
            let units =
                start * extent.units_per_item..(start + self.span.len()) * extent.units_per_item;
            if start + self.span.len() > extent.items {
                return None;
            } else if extent.unit == Unit::Line {
                dropped_lines.extend(units.map(|line| extent.lines.start + line));
                continue;
            }
            for words in &mut document.lines[extent.lines.clone()] {
                match extent.unit {
                    Unit::Word => {
                        let start =
                            words.len().checked_sub(extent.items * extent.units_per_item)?;
                        let may_permute = !matches!(self.adjustment, Adjustment::None);
                        let least =
                            may_permute.then(|| least_of_permutation(&words[start..])).flatten();
                        words.drain(start + units.start..start + units.end);
                        if let Some(least) = least {
                            renumber_from(least, &mut words[start..])?;
                            has_permuted = true;
                        }
                    }
                    _ => drop_characters(words.last_mut()?, &units),
                }
            }
        }
        (has_permuted || !matches!(self.adjustment, Adjustment::Permute)).then_some(())?;
        let mut lines = 0..;
        document.lines.retain(|_| lines.next().is_some_and(|line| !dropped_lines.contains(&line)));
        Some(())
    }

    /// Adjusts the positions on the lines that are none of the items. Returns the lines that must go,
    /// having lowered their counts.
    fn renumber(
        &self,
        document: &mut Document,
        columns: usize,
        base: i64,
    ) -> Option<HashSet<usize>> {
        let span = self.span.start as i64 + base..self.span.end as i64 + base;
        let is_merge = matches!(self.adjustment, Adjustment::Merge { .. });
        let mut dropped_lines = HashSet::new();
        for line in self.at.line + 1..document.lines.len() {
            let is_item = self.extents.iter().any(|extent| extent.lines.contains(&line));
            if is_item || self.is_count_of_next_lines(document, line) {
                continue;
            }
            let (mut refers_to_dropped, mut positions) = (false, Vec::new());
            for at in document.places(line).take(columns) {
                let Some(old) =
                    document.number(at).filter(|it| (base..self.value as i64 + base).contains(it))
                else {
                    continue;
                };
                refers_to_dropped |= span.contains(&old);
                let new = if old >= span.end {
                    old - self.span.len() as i64
                } else {
                    old.min(span.start - 1).max(base)
                };
                document.set(at, new);
                positions.push(new);
            }
            // An edge between merged vertices has become a loop.
            let is_loop = positions.len() >= 2 && positions[0] == positions[1];
            if refers_to_dropped && (!is_merge || is_loop) {
                match self.count_of(line) {
                    // The edges of a tree are counted by its number of vertices, which is lowered already.
                    Some(at) if at == self.at => {}
                    Some(at) => document.lower(at, 1)?,
                    None => continue,
                }
                dropped_lines.insert(line);
            }
        }
        Some(dropped_lines)
    }

    /// Whether `line` is one number that says how many lines follow it, and so is no position.
    fn is_count_of_next_lines(&self, document: &Document, line: usize) -> bool {
        let starts_below = |it: &Extent| it.unit == Unit::Line && it.lines.start == line + 1;
        let is_count =
            |count: &Count| count.at.line == line && count.extents.iter().any(starts_below);
        let is_before_block =
            line > self.at.line + 1 || self.count_of(line + 1).is_none_or(|at| at.line == line);
        document.lines[line].len() == 1 && self.all.iter().any(is_count) && is_before_block
    }

    /// The count of the longest block that `line` may be in. Such a block has as many lines as another
    /// number says, or is the edges of a tree, one fewer than this count.
    fn count_of(&self, line: usize) -> Option<At> {
        let has_line = |count: &&Count| {
            let items = if count.at == self.at { count.value - 1 } else { count.value };
            let is_block =
                |it: &&Extent| it.unit == Unit::Line && it.units_per_item == 1 && it.items == items;
            count.extents.iter().filter(is_block).any(|it| it.lines.contains(&line) && items > 0)
        };
        let holders = self.all.iter().filter(|it| it.at.line < line).filter(has_line);
        holders.max_by_key(|count| count.value).map(|count| count.at)
    }
}

fn sorted_numbers(words: &[Arc<str>]) -> Vec<i64> {
    words.iter().filter_map(|word| number(word)).sorted().collect()
}

/// 0 or 1, if `words` are all the numbers from that on, each once.
fn least_of_permutation(words: &[Arc<str>]) -> Option<i64> {
    let sorted = sorted_numbers(words);
    let least = *sorted.first().filter(|least| matches!(least, 0 | 1) && words.len() > 2)?;
    sorted.into_iter().eq(least..least + words.len() as i64).then_some(least)
}

/// Replaces each number by its rank.
fn renumber_from(least: i64, words: &mut [Arc<str>]) -> Option<()> {
    let sorted = sorted_numbers(words);
    for word in words {
        *word = (least + sorted.binary_search(&number(word)?).ok()? as i64).to_string().into();
    }
    Some(())
}

fn drop_characters(word: &mut Arc<str>, span: &Range<usize>) {
    *word = word
        .chars()
        .enumerate()
        .filter(|(index, _)| !span.contains(index))
        .map(|(_, c)| c)
        .collect::<String>()
        .into();
}
