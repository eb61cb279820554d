//! Guesses which numbers of an input are counts, and what each of them counts.

use std::ops::Range;
use std::sync::Arc;

use itertools::{Itertools, chain};

use super::document::{At, Document};

/// A count stands on a line of at most this many words, unless it counts the rest of its own line.
const MOST_WORDS_IN_HEADER: usize = 6;

/// Only this many lines are taken for headers, and this many things for what one number counts.
const MOST_HEADERS: usize = 12;
const MOST_EXTENTS: usize = 6;

/// A number that may say how many there are of something.
#[derive(Clone, Debug)]
pub struct Count {
    pub at: At,
    pub value: usize,
    /// Whatever has about that many items, the nearest first. A number of vertices may have none.
    pub extents: Vec<Extent>,
}

/// A sequence of items in the input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Extent {
    pub lines: Range<usize>,
    pub unit: Unit,
    /// How many items it has. That is one less than its count for the edges of a tree, say.
    pub items: usize,
    /// How many units make one item.
    pub units_per_item: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unit {
    Line,
    /// The last words of each line.
    Word,
    /// The characters of the last word of each line.
    Character,
}

pub fn find(document: &Document) -> Vec<Count> {
    let (mut counts, mut headers) = (Vec::<Count>::new(), 0);
    let length = |line: usize| document.lines.get(line).map(Vec::len);
    for line in 0..document.lines.len() {
        // A header stands at the top, among lines of another length, or where a counted block ends.
        let mut extents = counts.iter().flat_map(|count| &count.extents);
        let is_header = document.lines[line].len() <= MOST_WORDS_IN_HEADER
            && (line < 2
                || (length(line) != length(line - 1) && length(line) != length(line + 1))
                || extents.any(|it| it.lines.end == line && it.lines.start > 0));
        let has_own_count =
            document.number(At { line, word: 0 }) == length(line).map(|it| it as i64 - 1);
        let places =
            document.places(line).take(if is_header { usize::MAX } else { has_own_count.into() });
        let before = counts.len();
        counts.extend(places.filter_map(|at| {
            let value = usize::try_from(document.number(at)?).ok().filter(|&value| value > 0)?;
            Some(Count { at, value, extents: extents_of(document, at, value) })
        }));
        headers += usize::from(counts.len() > before);
        if headers == MOST_HEADERS {
            break;
        }
    }
    counts
}

fn extents_of(document: &Document, at: At, value: usize) -> Vec<Extent> {
    let items_on = |line: &Vec<Arc<str>>| line.len().max(line.last().map_or(0, |it| it.len()));
    let most_items: usize = document.lines.iter().map(items_on).sum();
    if value > most_items + 1 {
        return Vec::new();
    }
    let all = chain!(
        on_own_line(document, at, value),
        in_rows(document, at.line, value),
        in_columns(document, at.line, value)
    );
    // One that has exactly as many items is likelier than one that is off by one.
    let sorted = all.sorted_by_key(|it| (it.items != value, it.units_per_item, it.lines.start));
    sorted.unique().take(MOST_EXTENTS).collect()
}

/// As in `3 10 20 30`, or `3 abc`.
fn on_own_line(document: &Document, at: At, value: usize) -> impl Iterator<Item = Extent> {
    let rest = &document.lines[at.line][at.word + 1..];
    let fits = [
        (Unit::Word, 1, rest.len() == value),
        (Unit::Word, 2, rest.len() == 2 * value),
        (
            Unit::Character,
            1,
            value > 1 && rest.last().is_some_and(|word| word.chars().count() == value),
        ),
    ];
    let fitting = fits.into_iter().filter(|&(.., fits)| fits);
    fitting.map(move |(unit, units_per_item, _)| Extent {
        lines: at.line..at.line + 1,
        unit,
        items: value,
        units_per_item,
    })
}

/// The runs of lines after the `header` line for which `key` is the same, each with that key.
fn runs(
    document: &Document,
    header: usize,
    key: impl Fn(usize) -> usize,
) -> Vec<(usize, Range<usize>)> {
    let runs = (header + 1..document.lines.len()).map(|line| (key(line), line..line + 1));
    runs.coalesce(|a, b| if a.0 == b.0 { Ok((a.0, a.1.start..b.1.end)) } else { Err((a, b)) })
        .collect()
}

/// Blocks of lines after the `header` line that start and end where something else does.
fn in_rows(document: &Document, header: usize, value: usize) -> Vec<Extent> {
    let (top, end) = (header + 1, document.lines.len());
    let runs = runs(document, header, |line| document.lines[line].len());
    let edges = chain!(runs.iter().map(|(_, run)| run.start), [end]).collect_vec();
    // Two blocks of like lines have no edge between them, but the header tells where the first one ends.
    let others =
        document.places(header).filter_map(|at| usize::try_from(document.number(at)?).ok());
    let after_others =
        others.flat_map(|other| [top + other, top + 1 + other]).filter(|&it| it < end);
    let starts = chain!(edges.iter().copied().take(2 * MOST_EXTENTS), after_others).collect_vec();

    let shapes = [(value, 1), (value - 1, 1), (value, 2), (value, 3)]
        .into_iter()
        .filter(|&(items, _)| items > 0);
    let mut extents = Vec::new();
    for (items, units_per_item) in shapes {
        let (len, is_plain) = (items * units_per_item, (items, units_per_item) == (value, 1));
        for start in
            chain!(starts.iter().copied(), end.checked_sub(len).filter(|&it| it >= top && is_plain))
        {
            let is_in_one_run =
                || runs.iter().any(|(_, run)| run.start == start && start + len <= run.end);
            let ends_at_edge = edges.binary_search(&(start + len)).is_ok();
            if ends_at_edge || (is_plain && start + len <= end && (start == top || is_in_one_run()))
            {
                extents.push(Extent {
                    lines: start..start + len,
                    unit: Unit::Line,
                    items,
                    units_per_item,
                });
            }
        }
    }
    extents
}

/// Runs of lines after the `header` line that each have about `value` words, or characters.
fn in_columns(document: &Document, header: usize, value: usize) -> Vec<Extent> {
    let mut extents = Vec::new();
    for (words, lines) in runs(document, header, |line| document.lines[line].len()) {
        let shapes = [(value, 1), (value - 1, 1), (value + 1, 1), (value, 2)].into_iter();
        // Any short line has nearly as many words as a small number, so only a single line may be off.
        let mut shapes = shapes.filter(|&shape| shape == (value, 1) || lines.len() == 1);
        let shape = shapes.find(|&(items, units)| items > 0 && items * units == words);
        extents.extend(shape.map(|(items, units_per_item)| Extent {
            lines,
            unit: Unit::Word,
            items,
            units_per_item,
        }));
    }
    let characters = |line: usize| match &document.lines[line][..] {
        [word] => word.chars().count(),
        _ => 0,
    };
    for (items, lines) in runs(document, header, characters) {
        if value > 1 && items == value {
            extents.push(Extent { lines, unit: Unit::Character, items, units_per_item: 1 });
        }
    }
    extents
}
