//! One window on the board, with its pieces, lines and marks.

use std::collections::BTreeMap;
use std::fmt::Write;

use itertools::Itertools;

use crate::scene::picture::{PALETTE, escaped, line_name, mark_name};
use crate::scene::step::{Line, LineKind};
use crate::scene::{Cells, Look, Mark, Step};
use crate::{Board, Direction, Pos, Rect};

/// The side of a cell in SVG user units. The finished panel is scaled to pixels.
pub(super) const CELL_UNITS: usize = 20;

/// What `window` shows of the board, as `step` has left it.
pub(super) struct Panel<'a> {
    pub look: &'a Look<'a>,
    /// Pieces need a colour only if they are not all alike.
    pub is_tinted: bool,
    pub before: &'a Board<u64>,
    pub after: &'a Board<u64>,
    pub step: &'a Step,
    pub window: Rect,
    pub has_labels: bool,
}

impl Panel<'_> {
    pub fn write(&self, out: &mut String) {
        let (width, height) = (self.window.width() * CELL_UNITS, self.window.height() * CELL_UNITS);
        put!(out, "<rect class=\"ground\" width=\"{width}\" height=\"{height}\"/>");
        let rows = (0..=height).step_by(CELL_UNITS).map(|y| format!("M0 {y}h{width}"));
        let cols = (0..=width).step_by(CELL_UNITS).map(|x| format!("M{x} 0v{height}"));
        path(out, "lines", &rows.chain(cols).join(""));
        self.pieces(out);
        for (mark, cells) in &self.step.after {
            self.marking(out, *mark, cells, false);
        }
        for (mark, cells) in self.step.ghosts() {
            self.marking(out, *mark, cells, true);
        }
        self.step.lines.iter().for_each(|line| self.line(out, line));
        if self.has_labels {
            self.labels(out);
        }
        if let Some(direction) = self.step.heading {
            self.heading(out, direction);
        }
    }

    /// The top left corner of the cell at `pos`, which is in the window.
    fn corner(&self, pos: Pos) -> (usize, usize) {
        let origin = self.window.top_left();
        ((pos.col - origin.col) * CELL_UNITS, (pos.row - origin.row) * CELL_UNITS)
    }

    /// A path that covers `cells`, which are in reading order, with one rectangle for each run.
    fn area(&self, cells: impl IntoIterator<Item = Pos>) -> String {
        let runs = cells.into_iter().map(|pos| (pos, 1)).coalesce(|(start, len), next| {
            let goes_on = next.0 == Pos::new(start.row, start.col + len);
            if goes_on { Ok((start, len + 1)) } else { Err(((start, len), next)) }
        });
        let mut path = String::new();
        for (start, len) in runs {
            let ((x, y), width) = (self.corner(start), len * CELL_UNITS);
            put!(path, "M{x} {y}h{width}v{CELL_UNITS}H{x}");
        }
        path
    }

    /// A path along each edge of the cell at `pos` that does not lead to a cell that `joins` it.
    fn edges(&self, pos: Pos, joins: impl Fn(Pos) -> bool) -> String {
        let (x, y) = self.corner(pos);
        let edges = [(x, y, 'h'), (x + CELL_UNITS, y, 'v'), (x, y + CELL_UNITS, 'h'), (x, y, 'v')];
        let edges = Direction::ALL.into_iter().zip(edges);
        let open = edges.filter(|&(way, _)| !pos.step(way).is_some_and(&joins));
        open.map(|(_, (x, y, line))| format!("M{x} {y}{line}{CELL_UNITS}")).collect()
    }

    fn pieces(&self, out: &mut String) {
        let occupied = || self.window.positions().filter(|&pos| self.after[pos] != 0);
        if !self.is_tinted {
            return path(out, "piece", &self.area(occupied()));
        }
        let mut by_colour = BTreeMap::<&str, Vec<Pos>>::new();
        for pos in occupied() {
            by_colour.entry(self.look.colour(self.after[pos], &PALETTE)).or_default().push(pos);
        }
        for (fill, cells) in by_colour {
            put!(out, "<path class=\"tint\" fill=\"{fill}\" d=\"{}\"/>", self.area(cells));
        }
        let edges = occupied().map(|pos| self.edges(pos, |next| self.are_joined(pos, next)));
        path(out, "edges", &edges.collect::<String>());
    }

    fn are_joined(&self, pos: Pos, next: Pos) -> bool {
        self.look.is_joined && self.after.get(next) == Some(&self.after[pos])
    }

    /// The colour, the outline and the sign of `mark`. None of them reaches the middle of a cell
    /// that has a name.
    fn marking(&self, out: &mut String, mark: Mark, cells: &Cells, is_ghost: bool) {
        let shown = self.window.positions().filter(|&pos| cells.contains(pos)).collect_vec();
        let (name, board) = (mark_name(mark), if is_ghost { self.before } else { self.after });
        let signs = |shape: &str, wanted: &dyn Fn(u64) -> bool| -> String {
            let corners =
                shown.iter().filter(|&&pos| wanted(board[pos])).map(|&it| self.corner(it));
            corners.map(|(x, y)| format!("M{x} {y}{shape}")).collect()
        };
        let (any, is_plain) = (&|_| true, &|piece| self.look.name(piece).is_none());
        if matches!(mark, Mark::Target | Mark::Moved | Mark::Blocker) {
            let filled = shown.iter().copied().filter(|&pos| !is_ghost || self.after[pos] == 0);
            let outline = shown.iter().map(|&pos| self.edges(pos, |next| cells.contains(next)));
            let (faint, dashed) = if is_ghost { (" ghost", " dashed") } else { ("", "") };
            path(out, &format!("{name}{faint}"), &self.area(filled));
            path(out, &format!("outline {name}{dashed}"), &outline.collect::<String>());
        }
        match (mark, is_ghost) {
            (Mark::Target, true) => {
                path(out, "outline target", &signs("m5 5l10 10m0-10l-10 10", is_plain))
            }
            (Mark::Target, false) => path(out, "outline inner", &signs("m3 3h14m-14 14h14", any)),
            (Mark::Moved, true) => {}
            (Mark::Moved, false) => path(out, "sign", &signs("m8 8h4v4h-4", is_plain)),
            (Mark::Blocker, _) => path(out, "white", &signs("m1 1h6l-6 4zm18 18h-6l6-4z", any)),
            (Mark::Changed, _) => path(out, "sign", &signs("m14 0h6v6z", any)),
            (Mark::Gap, _) => {
                path(out, "outline", &signs("m6 10h8m-4-4v8", &|piece| piece == 0));
                let corners = "m2 6v-4h4m8 0h4v4m0 8v4h-4m-8 0h-4v-4";
                path(out, "outline", &signs(corners, &|piece| piece == 0));
                path(out, "outline inner", &signs(corners, &|piece| piece != 0));
            }
        }
    }

    /// The part of `line` that is in the window, with its head if it ends there.
    fn line(&self, out: &mut String, line: &Line) {
        let is_passed = |pos: Pos| match line.start {
            Some(start) => pos.col == start.col && (start.row..line.end.row).contains(&pos.row),
            None => line.flies_through(pos) && pos != line.end,
        };
        let is_drawn =
            |&pos: &Pos| is_passed(pos) && (line.kind != LineKind::Link || self.after[pos] == 0);
        let (down, right) = line.direction.delta();
        let along = |pos: &Pos| pos.row.cast_signed() * down + pos.col.cast_signed() * right;
        let cells = self.window.positions().filter(is_drawn).collect_vec();
        let has_head = line.kind != LineKind::Link && self.window.contains(line.end);
        let (length, last) = (cells.len() * CELL_UNITS, cells.into_iter().max_by_key(along));
        // A ray that ends in the first cell is just a head, outside the board.
        let Some((pos, tip)) = last.map(|pos| (pos, 9)).or(has_head.then_some((line.end, -11)))
        else {
            return;
        };
        let head = if has_head { "m-5-4l5 4l-5 4" } else { "" };
        let ((x, y), shaft) = (self.corner(pos), length.max(10) - 2);
        let shape = format!("M{tip} 0h-{shaft}h{shaft}{head}");
        let shape = if has_head { shape } else { format!("M{tip} 0h-{shaft}") };
        turned(out, line_name(line.kind), (x + 10, y + 10), line.direction, &shape);
    }

    /// Arrowheads along the side of the window that the board slid toward.
    fn heading(&self, out: &mut String, direction: Direction) {
        let is_last = |pos: &Pos| !pos.step(direction).is_some_and(|it| self.window.contains(it));
        for (x, y) in self.window.positions().filter(is_last).map(|pos| self.corner(pos)) {
            turned(out, "heading", (x + 10, y + 10), direction, "M9-4l3 4l-3 4");
        }
    }

    /// The names of the pieces, and of the target if it has gone. Of a joined shape that is not
    /// marked, only the upper left ends are labelled.
    fn labels(&self, out: &mut String) {
        let has = |marks: &[(Mark, Cells)], wanted: &[Mark], pos| {
            marks.iter().any(|(mark, cells)| wanted.contains(mark) && cells.contains(pos))
        };
        *out += "<g class=\"labels\">";
        for pos in self.window.positions() {
            let is_dark = has(&self.step.after, &[Mark::Target, Mark::Blocker], pos);
            let has_gone = self.after[pos] == 0 && has(&self.step.before, &[Mark::Target], pos);
            let earlier =
                [Direction::Up, Direction::Left].into_iter().filter_map(|way| pos.step(way));
            let is_end =
                !earlier.filter(|&it| self.window.contains(it)).any(|it| self.are_joined(pos, it));
            let piece = if has_gone { self.before[pos] } else { self.after[pos] };
            let Some(name) = self.look.name(piece).filter(|_| is_end || is_dark || has_gone) else {
                continue;
            };
            let ((x, y), size) = (self.corner(pos), (28 / name.chars().count()).clamp(1, 10));
            let (x, y, class) = (x + 10, y + 10, if is_dark { " class=\"white\"" } else { "" });
            put!(
                out,
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{class}>{}</text>",
                escaped(&name)
            );
        }
        *out += "</g>";
    }
}

fn path(out: &mut String, class: &str, shape: &str) {
    if !shape.is_empty() {
        put!(out, "<path class=\"{class}\" d=\"{shape}\"/>");
    }
}

/// A line whose `shape` points to the right from the origin, turned to `direction` and put at (x, y).
pub(super) fn turned(
    out: &mut String,
    class: &str,
    (x, y): (usize, usize),
    direction: Direction,
    shape: &str,
) {
    let angle = match direction {
        Direction::Right => 0,
        Direction::Down => 90,
        Direction::Left => 180,
        Direction::Up => 270,
    };
    put!(
        out,
        "<path class=\"line {class}\" transform=\"translate({x} {y}) rotate({angle})\" d=\"{shape}\"/>"
    );
}
