//! Writes a preface as plain HTML. Nothing in it scrolls by itself: what is too large is cut, and says so.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use crate::lang::pick;
use crate::scene::picture::escaped;
use crate::scene::{Part, Titled};
use crate::tr;

/// With no more of each text than this, an input and both its answers fit on a phone.
const MOST_LINES: usize = 10;
const MOST_CHARS: usize = 140;

/// The most rows and columns of a board that are shown.
const WINDOW: (usize, usize) = (8, 12);

pub fn html(parts: &[Part]) -> String {
    let part = |part: &Part| match part {
        Part::Heading(text) => format!("<h2>{}</h2>", lines(text)),
        Part::Paragraph(text) => format!("<p>{}</p>", lines(text)),
        Part::Printed(text) => format!("<pre>\n{}</pre>", lines(text)),
        Part::Case { input, answers } => {
            let (title, copy) = (pick("Input", "반례"), pick("Copy", "복사"));
            format!(
                "<div class=\"row\"><section><h3>{title} <button id=\"copy\" type=\"button\">{copy}</button></h3>{}\
                 <textarea id=\"whole-input\" readonly hidden>\n{}</textarea></section>{}</div>",
                cut(input),
                lines(input),
                answers.as_ref().map(|it| compared(it)).unwrap_or_default()
            )
        }
        Part::Step(boards) => compared(boards),
    };
    match parts {
        [] => String::new(),
        _ => format!("<article id=\"preface\">\n{}\n</article>", parts.iter().map(part).join("\n")),
    }
}

fn lines(text: &str) -> String {
    text.split('\n').map(escaped).join("\n")
}

fn cut(text: &str) -> String {
    let whole = text.trim_end();
    let start: String =
        whole.lines().take(MOST_LINES).join("\n").chars().take(MOST_CHARS).collect();
    match whole.len() {
        0 => remark(pick("nothing was printed", "출력 없음")),
        len if len == start.len() => format!("<pre>\n{}</pre>", lines(&start)),
        _ => format!(
            "<pre>\n{}…</pre>{}",
            lines(&start),
            remark(pick("only its start is shown", "앞부분만 보입니다"))
        ),
    }
}

fn remark(text: &str) -> String {
    format!("<p class=\"remark\">({text})</p>")
}

/// `texts` side by side. The last two are the right one and a wrong one, and if they are boards, the cells that differ are framed.
fn compared(texts: &[Titled]) -> String {
    let cells =
        |(_, text): &Titled| text.lines().map(|line| line.chars().collect_vec()).collect_vec();
    let boards = texts.iter().map(cells).collect_vec();
    let [.., right, wrong] = &boards[..] else { return String::new() };
    let is_board = !wrong.is_empty() && right.iter().flatten().any(|cell| !cell.is_ascii_digit());
    let at = |board: &[Vec<char>], row: usize, col: usize| board.get(row)?.get(col).copied();
    let differs = |row, col| at(right, row, col) != at(wrong, row, col);

    let rows = right.len().max(wrong.len());
    let width = |row: usize| {
        [right, wrong].iter().flat_map(|it| it.get(row)).map(Vec::len).max().unwrap_or(0)
    };
    let cols = (0..rows).map(width).max().unwrap_or(0);
    let mut all = (0..rows).flat_map(|row| iproduct!([row], 0..width(row)));
    let (row, col) = all.find(|&(row, col)| differs(row, col)).unwrap_or_default();
    let shown = (around(row, WINDOW.0, rows), around(col, WINDOW.1, cols));

    let table = |index: usize| {
        let cell = |row, col| {
            let symbol = at(&boards[index], row, col).unwrap_or(' ');
            let filled = if matches!(symbol, '.' | ' ') { "" } else { "filled" };
            let framed =
                if index + 2 >= boards.len() && differs(row, col) { " differs" } else { "" };
            format!("<td class=\"{filled}{framed}\">{}</td>", escaped(&symbol.to_string()))
        };
        let row = |row| format!("<tr>{}</tr>", shown.1.clone().map(|col| cell(row, col)).join(""));
        format!("<table>{}</table>", shown.0.clone().map(row).join(""))
    };
    let sections = texts.iter().enumerate().map(|(index, (title, text))| {
        format!(
            "<section><h3>{}</h3>{}</section>",
            escaped(title),
            if is_board { table(index) } else { cut(text) }
        )
    });
    let (top, left) = (shown.0.start + 1, shown.1.start + 1);
    let cropped = tr!(
        "cropped: this part starts at row {top}, column {left}",
        "{top}행 {left}열부터 일부만 보입니다"
    );
    let is_cropped = is_board && (rows > WINDOW.0 || cols > WINDOW.1);
    format!(
        "<div class=\"compared\"><div class=\"row\">{}</div>{}</div>",
        sections.format(""),
        if is_cropped { remark(&cropped) } else { String::new() }
    )
}

/// As many as `most` of `all` places, with `middle` among them.
fn around(middle: usize, most: usize, all: usize) -> Range<usize> {
    let start = middle.saturating_sub(most / 2).min(all.saturating_sub(most));
    start..all.min(start + most)
}
