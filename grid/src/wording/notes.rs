//! The notes on a text that is accepted.

use itertools::Itertools;

use super::counted;

use crate::text::{Note, Place};
use crate::tr;

/// How many inputs are named one by one.
const MOST_LISTED: usize = 20;

/// Where the inputs are, unless there is just one.
pub fn inputs(lines: &[usize]) -> Option<String> {
    let (last, others) = lines.split_last().filter(|(_, others)| !others.is_empty())?;
    let gap = if others.len() > MOST_LISTED { ", …" } else { "" };
    let (count, others) = (lines.len(), others.iter().take(MOST_LISTED).join(", "));
    Some(tr!(
        "the text holds {count} inputs, on lines {others}{gap} and {last}",
        "입력이 {count}개 있습니다({others}{gap}, {last}번째 줄)"
    ))
}

/// `all` is what [`inputs`] says.
pub fn taken(all: String, line: usize) -> Note {
    Note::new(tr!("{all}; that on line {line} is taken", "{all}. {line}번째 줄의 입력을 씁니다"))
}

pub fn ignored(from: Place, is_whole_line: bool) -> Note {
    let (line, column) = (from.line(), from.column());
    Note::new(match is_whole_line {
        true => tr!("the text from line {line} on is ignored", "{line}번째 줄부터는 무시합니다"),
        false => tr!(
            "the text from {from} on is ignored",
            "{line}번째 줄의 {column}번째 글자부터는 무시합니다"
        ),
    })
}

pub fn regrouped(at: Place) -> Note {
    let line = at.line();
    Note::new(tr!(
        "line {line} is not broken as the online judge would break it, so the data is regrouped",
        "{line}번째 줄의 줄바꿈이 문제의 입력 형식과 달라서, 형식에 맞게 다시 나누어 읽습니다"
    ))
}

pub fn inferred_size(height: usize, width: usize, noun: &str) -> Note {
    let (rows, cells) = (counted(height, "row"), counted(width, noun));
    Note::new(tr!(
        "no size is given, so the board is read as {rows} of {cells}",
        "크기가 적혀 있지 않아 {height}행 {width}열 보드로 읽습니다"
    ))
}
