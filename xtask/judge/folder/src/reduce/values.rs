//! Makes the words of an input simpler: lower numbers, shorter strings and plainer characters.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use itertools::{Itertools, chain};

use super::counts::Count;
use super::document::{At, Document, Reduction};
use super::spans::spans;

/// Words are changed one at a time only among the first this many.
const MOST_WORDS: usize = 120;

/// A character is replaced by one of this many: the plainest that the input has.
const PLAIN_CHARACTERS: usize = 2;

/// How far from plain a character is. `.` is an empty cell in most grids.
pub fn oddness(c: char) -> u64 {
    if c == '.' { 0 } else { u64::from(c) }
}

pub fn reductions(document: &Document, counts: &[Count]) -> Vec<Reduction> {
    let sizes: HashSet<_> =
        counts.iter().filter(|it| it.at.line == 0 || is_sure(it)).map(|it| it.at).collect();
    let data =
        document.all_places().filter(|at| !sizes.contains(at) && document.number(*at).is_some());
    let data = Arc::<[At]>::from_iter(data);
    let words = document.all_places().take(MOST_WORDS);
    chain!(
        many_numbers(&data),
        words.clone().flat_map(|at| one_number(document, at)),
        equal_numbers(document),
        uncounted_words(document),
        strings(document, words.collect()),
    )
    .collect()
}

/// Whether the lines straight after `count` have just as many items as it says.
fn is_sure(count: &Count) -> bool {
    count.extents.first().is_some_and(|it| {
        it.items == count.value
            && it.lines.start <= count.at.line + 1
            && count.at.word == 0
            && count.value > 2
    })
}

/// Replaces each number at `places` by what `change` makes of it.
fn change_each(places: Vec<At>, change: impl Fn(i64) -> i64 + Send + Sync + 'static) -> Reduction {
    Box::new(move |document| {
        for &at in &places {
            document.set(at, change(document.number(at)?));
        }
        Some(())
    })
}

/// Changes all the `data`, or a part of it, at once.
fn many_numbers(data: &Arc<[At]>) -> Vec<Reduction> {
    // Each number is replaced by its rank, which keeps their order.
    let all = Arc::clone(data);
    let ranks: Reduction = Box::new(move |document| {
        let values =
            all.iter().filter_map(|&at| document.number(at)).sorted().dedup().collect_vec();
        for &at in &*all {
            document.set(at, 1 + values.binary_search(&document.number(at)?).ok()?);
        }
        Some(())
    });
    let parts = spans(data.len()).into_iter().filter(|span| span.len() > 1);
    let constants = parts
        .flat_map(|span| [0, 1].map(|to| change_each(data[span.clone()].to_vec(), move |_| to)));
    // A number that is not 0 stays so, since 0 is often not allowed.
    let divide = |by: i64| move |it: i64| if it / by == 0 { it.signum() } else { it / by };
    let divided = [1000, 10, 2].map(|by| change_each(data.to_vec(), divide(by)));
    chain!([ranks], divided, constants).collect()
}

/// Values nearer to zero than `value`, the nearest first. Repeated, they find the least that fails.
fn lower_values(value: i64) -> impl Iterator<Item = i64> {
    let steps = [2, 4, 16, 256].map(|share| value - value / share);
    let all = chain!(
        [0, 1, 2, value / 1000, value / 10],
        steps,
        [value - value.signum(), value.saturating_abs()]
    );
    all.filter(move |&it| it != value && it.unsigned_abs() <= value.unsigned_abs()).unique()
}

fn one_number(document: &Document, at: At) -> Vec<Reduction> {
    /// A larger number is lowered only by a quarter or more, or to fewer digits. Finding the very least
    /// that fails would take many runs, and tell little.
    const WORTH_EXACT: u64 = 1000;
    let Some(value) = document.number(at) else { return Vec::new() };
    let digits = |it: i64| it.to_string().len();
    let worthwhile = lower_values(value).filter(|&it| {
        value.unsigned_abs() < WORTH_EXACT
            || digits(it) < digits(value)
            || it.unsigned_abs() <= value.unsigned_abs() / 4 * 3 + 3
    });
    worthwhile.map(|to| change_each(vec![at], move |_| to)).collect()
}

/// Lowers all the places of one number together, since it may matter that they are equal.
fn equal_numbers(document: &Document) -> Vec<Reduction> {
    let places =
        document.all_places().take(MOST_WORDS).filter_map(|at| Some((document.number(at)?, at)));
    let groups = places.into_group_map().into_iter().filter(|(_, places)| places.len() > 1);
    let groups = groups.sorted_by_key(|&(value, _)| std::cmp::Reverse(value));
    let lowered = groups.flat_map(|(value, places)| {
        let few = chain!(
            [1, 2, 3, value / 10, value / 2],
            (value.unsigned_abs() < 100).then(|| value - value.signum())
        );
        few.map(move |to| change_each(places.clone(), move |_| to))
    });
    lowered.collect()
}

/// Drops words from a line, and changes nothing else. That serves a sentence, or a list that ends in 0.
fn uncounted_words(document: &Document) -> Vec<Reduction> {
    const MOST_LINES: usize = 4;
    let lines = document.lines.iter().enumerate().take(MOST_LINES);
    let parts = lines.flat_map(|(line, words)| {
        spans(words.len()).into_iter().skip(1).map(move |span| (line, span))
    });
    let cut = |(line, span): (usize, Range<usize>)| -> Reduction {
        Box::new(move |document| {
            document.lines[line].drain(span.clone());
            Some(())
        })
    };
    parts.map(cut).collect()
}

/// Takes characters out of the words at `places`, or makes them plainer. A long number may be a string
/// of digits, so it is treated as one too.
fn strings(document: &Document, places: Vec<At>) -> Vec<Reduction> {
    let is_string = |&at: &At| document.number(at).is_none_or(|it| it.unsigned_abs() >= 100);
    let places = places.into_iter().filter(is_string).collect_vec();
    let characters = places.iter().flat_map(|&at| document.word(at).chars());
    let plain =
        characters.sorted_by_key(|&c| oddness(c)).dedup().take(PLAIN_CHARACTERS).collect_vec();
    let mut edits = Vec::new();
    for at in places {
        let word = document.word(at).chars().collect_vec();
        // Brackets and the like can only go in pairs.
        let pairs = (2..=word.len().min(MOST_WORDS)).map(|end| end - 2..end);
        let cuts = chain!(spans(word.len()), pairs).filter(|span| span.len() < word.len());
        edits.extend(cuts.map(|span| (at, span, None)));
        for (span, &c) in spans(word.len()).into_iter().cartesian_product(&plain) {
            edits.push((at, span, Some(c)));
        }
    }
    edits.sort_by_key(|(_, span, to)| (to.is_some(), std::cmp::Reverse(span.len())));
    let edit = |(at, span, to): (At, Range<usize>, Option<char>)| -> Reduction {
        Box::new(move |document| {
            let changed = document.word(at).chars().enumerate();
            let changed: String = changed
                .filter_map(|(index, c)| if span.contains(&index) { to } else { Some(c) })
                .collect();
            document.set(at, changed);
            Some(())
        })
    };
    edits.into_iter().map(edit).collect()
}
