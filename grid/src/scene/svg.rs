//! Draws a scene as one SVG sheet: the first board, then a captioned panel for each step.
//!
//! A panel shows the board after its step. What was marked before the step is dashed.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use itertools::Itertools;

use super::picture::{self, PALETTE, TooLarge, escaped, mark_name};
use super::{Look, Mark, Scene, Step};
use crate::{Board, Direction, Pos};

/// The most cells that the panels may have, all told: 100×100 after each of 100 steps, and some.
const MAX_DRAWN: usize = 1_100_000;

/// A board is drawn in units, this many to a cell, and then scaled.
const UNIT: usize = 20;

// These are in pixels.
const SHEET_WIDTH: usize = 900;
const MARGIN: usize = 20;
const GUTTER: usize = 24;
const LINE: usize = 17;
const CHARACTER: usize = 7;

const STYLE: &str = include_str!("sheet.css");

/// Appends to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{ let _ = write!($out, $($format)*); }};
}

impl Scene<'_> {
    /// The steps as one captioned SVG picture, on a white ground.
    ///
    /// # Errors
    /// If the scene is too large for a page, or its panels would have more than 1,100,000 cells.
    pub fn into_svg(self) -> Result<String, TooLarge> {
        let Self { title, conclusion, mut board, look, steps } = self;
        let steps = picture::collect(&board, steps)?;
        TooLarge::check(
            board.cells().len() * (steps.len() + 1),
            MAX_DRAWN,
            "cells in all its panels",
        )?;

        let side = board.width().max(board.height()).max(1);
        let least =
            if board.cells().iter().any(|&p| p != 0 && look.name(p).is_some()) { 16 } else { 4 };
        let cell = (190 / side).clamp(
            if side <= 20 && !look.is_joined { 26 } else { least.max(320 / side).min(18) },
            44,
        );
        let panel_width = (board.width() * cell + 2 * GUTTER).max(195);
        let across = ((SHEET_WIDTH - MARGIN) / (panel_width + MARGIN)).clamp(1, steps.len() + 1);
        let width = (across * (panel_width + MARGIN) + MARGIN).max(460);

        let mut body = String::new();
        let mut y = MARGIN
            + paragraph(&mut body, &title, "title", (MARGIN, MARGIN), (width - 2 * MARGIN) * 4 / 5);
        y += legend(&mut body, &look, y + 8, width) + MARGIN;
        let first = Step::new("The start.");
        for row in &[&first].into_iter().chain(&steps).chunks(across) {
            let (top, mut tallest) = (y + LINE + board.height() * cell + 10, 0);
            for (step, x) in row.zip((MARGIN..).step_by(panel_width + MARGIN)) {
                step.apply(&mut board);
                let scale = cell as f64 / UNIT as f64;
                put!(body, "<g transform=\"translate({} {})\">", x + GUTTER, y + LINE);
                rulers(&mut body, &board, &look, cell);
                put!(
                    body,
                    "<g transform=\"scale({scale})\">{}</g></g>\n",
                    panel(&board, step, &look)
                );
                tallest = tallest.max(paragraph(
                    &mut body,
                    &step.caption,
                    "caption",
                    (x, top),
                    panel_width,
                ));
            }
            y = top + tallest + MARGIN;
        }
        let height = y
            + paragraph(&mut body, &conclusion, "title", (MARGIN, y), (width - 2 * MARGIN) * 4 / 5)
            + MARGIN;
        Ok(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\">\n<title>{}</title>\n<style>\n{STYLE}</style>\n\
             <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{body}</svg>\n",
            escaped(&title)
        ))
    }
}

/// Writes `text` in lines of `width` pixels, and returns its height.
fn paragraph(
    out: &mut String,
    text: &str,
    class: &str,
    (x, y): (usize, usize),
    width: usize,
) -> usize {
    let lines =
        picture::wrap(text.split(' ').map(str::to_owned), width / CHARACTER + 2).collect_vec();
    for (line, y) in lines.iter().zip((y + 13..).step_by(LINE)) {
        put!(out, "<text class=\"{class}\" x=\"{x}\" y=\"{y}\">{}</text>\n", escaped(line));
    }
    lines.len() * LINE
}

/// Writes the key to the marks, and returns its height.
fn legend(out: &mut String, look: &Look, top: usize, width: usize) -> usize {
    let (mut x, mut y) = (MARGIN, top);
    for (mark, meaning) in &look.legend {
        let length = 36 + meaning.chars().count() * CHARACTER;
        if x + length > width && x > MARGIN {
            (x, y) = (MARGIN, y + LINE + 4);
        }
        let swatch = marking(*mark, &[Pos::default()], "", look.name(1).is_none());
        put!(out, "<g transform=\"translate({x} {y}) scale(0.75)\">{swatch}</g>");
        paragraph(out, meaning, "caption", (x + 21, y - 1), width);
        x += length;
    }
    y - top + LINE
}

/// Numbers the columns above the board, the rows to its left, and any heights to its right.
fn rulers(out: &mut String, board: &Board<u64>, look: &Look, cell: usize) {
    let every = if cell >= 14 { 1 } else { 10 };
    let mut number = |n: usize, x: isize, y: isize| {
        if n == 1 || n.is_multiple_of(every) {
            put!(out, "<text class=\"ruler\" x=\"{x}\" y=\"{y}\">{n}</text>");
        }
    };
    let middle = |index: usize| (index * cell + cell / 2).cast_signed();
    (0..board.width()).for_each(|col| number(col + 1, middle(col), -6));
    for row in 0..board.height() {
        number(row + 1, -11, middle(row) + 3);
        if look.has_heights {
            number(
                board.height() - row,
                (board.width() * cell + 11).cast_signed(),
                middle(row) + 3,
            );
        }
    }
    if look.has_heights {
        put!(
            out,
            "<text class=\"ruler\" x=\"{}\" y=\"-6\">height</text>",
            board.width() * cell + 24
        );
    }
}

fn panel(board: &Board<u64>, step: &Step, look: &Look) -> String {
    let (width, height) = (board.width() * UNIT, board.height() * UNIT);
    let mut out = format!(
        "<rect class=\"ground\" width=\"{width}\" height=\"{height}\"/><path class=\"lines\" d=\""
    );
    (0..=height).step_by(UNIT).for_each(|y| put!(out, "M0 {y}h{width}"));
    (0..=width).step_by(UNIT).for_each(|x| put!(out, "M{x} 0v{height}"));
    out += "\"/>";
    pieces(&mut out, board, look);
    for ray in &step.rays {
        let (x, y) = (ray.end.col * UNIT + UNIT / 2, ray.end.row * UNIT + UNIT / 2);
        let (length, angle) = match ray.direction {
            Direction::Right => (x, 0),
            Direction::Down => (y, 90),
            Direction::Left => (width - x, 180),
            Direction::Up => (height - y, 270),
        };
        let arrow = format!("M-{length} 0H0m-5 -4l5 4l-5 4");
        put!(
            out,
            "<path class=\"ray\" transform=\"translate({x} {y}) rotate({angle})\" d=\"{arrow}\"/>"
        );
    }
    let is_plain =
        |cells: &[Pos]| cells.iter().all(|&pos| board[pos] != 0 && look.name(board[pos]).is_none());
    out.extend(step.before.iter().map(|(mark, cells)| marking(*mark, cells, " before", false)));
    out.extend(step.after.iter().map(|(mark, cells)| marking(*mark, cells, "", is_plain(cells))));
    out
}

/// One path for each colour, and then the labels.
fn pieces(out: &mut String, board: &Board<u64>, look: &Look) {
    let mut paths = BTreeMap::<&str, String>::new();
    let mut labels = String::new();
    for (pos, &piece) in board.iter().filter(|(_, piece)| **piece != 0) {
        let joins =
            |way| look.is_joined && board.step(pos, way).is_some_and(|next| board[next] == piece);
        let [up, right, down, left] = Direction::ALL.map(|way| usize::from(!joins(way)));
        let [fill, ink] = PALETTE[((look.colour)(piece) % PALETTE.len() as u64) as usize];
        let (x, y, across) = (pos.col * UNIT, pos.row * UNIT, UNIT - left - right);
        put!(
            paths.entry(fill).or_default(),
            "M{} {}h{across}v{}h-{across}z",
            x + left,
            y + up,
            UNIT - up - down
        );
        // On a large board, a shape is labelled at its upper left ends only.
        if let Some(name) =
            look.name(piece).filter(|_| up + left == 2 || board.cells().len() <= 400)
        {
            let size = (25 / name.chars().count()).clamp(2, 10);
            let (x, y, name) = (x + UNIT / 2, y + UNIT / 2, escaped(&name));
            put!(
                labels,
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{ink}\">{name}</text>"
            );
        }
    }
    paths.iter().for_each(|(fill, path)| put!(out, "<path fill=\"{fill}\" d=\"{path}\"/>"));
    put!(out, "<g class=\"labels\">{labels}</g>");
}

/// The outline of `cells`, and the sign of `mark` in each. Only `plain` cells have room for a dot.
fn marking(mark: Mark, cells: &[Pos], class: &str, plain: bool) -> String {
    let set: BTreeSet<Pos> = cells.iter().copied().collect();
    let (mut outline, mut signs) = (String::new(), String::new());
    for &pos in &set {
        let (x, y) = (pos.col * UNIT, pos.row * UNIT);
        let edges = [(x, y, 'h'), (x + UNIT, y, 'v'), (x, y + UNIT, 'h'), (x, y, 'v')];
        for ((rows, cols), (x, y, line)) in
            Direction::ALL.map(Direction::delta).into_iter().zip(edges)
        {
            if mark != Mark::Gap && !pos.offset(rows, cols).is_some_and(|next| set.contains(&next))
            {
                put!(outline, "M{x} {y}{line}{UNIT}");
            }
        }
        match mark {
            Mark::Gap => put!(signs, "M{} {}h10v10h-10z", x + 5, y + 5),
            Mark::Blocker => put!(signs, "M{x} {y}h8l-8 8zm20 20h-8l8 -8z"),
            Mark::Moved if plain => put!(signs, "M{} {}a3 3 0 1 0 0.1 0z", x + 10, y + 7),
            Mark::Moved | Mark::Target => {}
        }
    }
    let name = mark_name(mark);
    // A white rim keeps the mark clear on a piece of any colour.
    let rim = if mark == Mark::Target && class.is_empty() {
        format!("<path class=\"rim\" d=\"{outline}\"/>")
    } else {
        String::new()
    };
    format!(
        "{rim}<path class=\"outline {name}{class}\" d=\"{outline}\"/><path class=\"sign\" d=\"{signs}\"/>"
    )
}
