//! Drops lines that no number counts one by one: whole cases, or lines that are read until the input ends.

use std::ops::Range;

use itertools::chain;

use super::document::{At, Document, Reduction};
use super::spans;

/// The first case is looked for among this many places where it could end.
const MOST_ENDS: usize = 60;

/// For an input that starts with its number of cases: keeps only the first or the last of them, or drops
/// that one. Where a case ends is not known, so each line that is like the first of a case is tried.
pub fn cases(document: &Document) -> Vec<Reduction> {
    const COUNT: At = At { line: 0, word: 0 };
    let (lines, cases) = (&document.lines, document.number(COUNT).unwrap_or(0));
    // With one line for each case, `items` does better.
    if cases < 2 || lines[0].len() != 1 || lines.len() as i64 <= cases.saturating_mul(2) {
        return Vec::new();
    }
    let starts = (3..lines.len() - 1).filter(|&line| lines[line].len() == lines[1].len());
    let (early, late) = (starts.clone().take(MOST_ENDS), starts.rev().take(MOST_ENDS));
    let cut = |dropped: Range<usize>, left: i64| -> Reduction {
        Box::new(move |document| {
            document.set(COUNT, left);
            document.lines.drain(dropped.clone());
            Some(())
        })
    };
    let first = early.flat_map(|end| [cut(end..lines.len(), 1), cut(1..end, cases - 1)]);
    let last = late.flat_map(|start| [cut(1..start, 1), cut(start..lines.len(), cases - 1)]);
    chain!(first, last).collect()
}

/// Drops some lines, and changes nothing else.
pub fn spans(document: &Document) -> Vec<Reduction> {
    /// In a short input every span is tried, since the cases before a closing `0` may have any lengths.
    const LINES_FOR_EVERY_SPAN: usize = 12;
    let len = document.lines.len();
    // A long input is cut where a line is like its first, which may be where a case starts.
    let is_like_first = |&line: &usize| document.lines[line].len() == document.lines[0].len();
    let starts = (1..len).filter(is_like_first).take(MOST_ENDS);
    let cases = starts.flat_map(|start| [0..start, start..len, start..len - 1]);
    let short = (0..len)
        .filter(|_| len <= LINES_FOR_EVERY_SPAN)
        .flat_map(|start| (start + 1..=len).map(move |end| start..end));
    let all = chain!(cases, spans::spans(len), short).filter(|span| span.len() < len);
    let cut = |span: Range<usize>| -> Reduction {
        Box::new(move |document| {
            document.lines.drain(span.clone());
            Some(())
        })
    };
    all.map(cut).collect()
}
