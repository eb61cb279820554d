//! Draws how two answers differ.

use grid::lang::pick;
use grid::tr;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::answer_lines;
use crate::characters::{padded, visible};

/// The most lines, and the most columns, that a drawing shows.
const ROWS: usize = 12;
const COLUMNS: usize = 24;

/// The two answers side by side, and a map of the cells that differ. Large answers are cropped
/// to the first difference.
pub fn difference(expected: &str, actual: &str) -> String {
    let [expected, actual] = &[expected, actual].map(|it| answer_lines(it).map(visible).join("\n"));
    let rows = answer_lines(expected).zip_longest(answer_lines(actual)).map(|pair| pair.or("", ""));
    let (row, col) = rows
        .clone()
        .enumerate()
        .find_map(|(row, (a, b))| Some((row, differences(a, b).position(|differs| differs)?)))
        .unwrap_or_default();
    let height = rows.clone().count();
    let width = rows.clone().map(|(a, b)| differences(a, b).count()).max().unwrap_or(0);
    let top = row.saturating_sub(ROWS / 2).min(height.saturating_sub(ROWS));
    let left = col.saturating_sub(COLUMNS / 2).min(width.saturating_sub(COLUMNS));

    let crop = |line: &str| line.chars().skip(left).take(COLUMNS).collect::<String>();
    let headings = pick(["expected", "actual", "differences"], ["정답", "내 출력", "다른 칸"]);
    let pad = width.clamp(headings[0].width().max(headings[1].width()), COLUMNS);
    let is_board = height > 1;
    let line = |a: &str, b: &str, map: &str| {
        let (a, b) = (padded(a, pad), padded(b, pad));
        format!("{a}   {b}   {}", if is_board { map } else { "" }).trim_end().to_owned()
    };
    let mut drawn = vec![line(headings[0], headings[1], headings[2])];
    drawn.extend(rows.skip(top).take(ROWS).map(|(a, b)| {
        let map = differences(a, b).skip(left).take(COLUMNS).map(|d| if d { '!' } else { '.' });
        line(&crop(a), &crop(b), &map.collect::<String>())
    }));
    if height > ROWS || width > COLUMNS {
        let (line, column) = (top + 1, left + 1);
        drawn.push(tr!(
            "(cropped: this part starts at line {line}, column {column})",
            "({line}번째 줄의 {column}번째 글자부터 일부만 보입니다)"
        ));
    }
    drawn.join("\n")
}

fn differences<'a>(a: &'a str, b: &'a str) -> impl Iterator<Item = bool> + 'a {
    a.chars().zip_longest(b.chars()).map(|pair| pair.both().is_none_or(|(a, b)| a != b))
}
