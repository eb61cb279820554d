//! Draws a scene as text.
//!
//! ```text
//! Throw 1, from the left at height 2, breaks the mineral at row 2, column 2. …
//!   height row | 1 2 3        height row | 1 2 3
//!        3   1 | o o .             3   1 | . . .
//!        2   2 | > * .  ->         2   2 | o o .
//!        1   3 | . x .             1   3 | . # .
//! ```
//!
//! A board is drawn in ASCII, so that it lines up in any console, and colour only repeats what a symbol
//! already says.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use itertools::{Itertools, chain};
use textwrap::core::display_width;

use super::paragraph::wrap;
use super::step::{Line, LineKind};
use super::{Cells, Look, Mark, Scene, Sign, Step};
use crate::lang::pick;
use crate::text::printable;
use crate::{Board, Direction, Rect, tr};

/// A taller board is cropped, to `CROPPED_ROWS`.
const MAX_UNCROPPED_ROWS: usize = 24;
const CROPPED_ROWS: usize = 12;

/// The width that the caller asks for is clamped to this range.
const MIN_WIDTH_COLUMNS: usize = 40;
const MAX_WIDTH_COLUMNS: usize = 10_000;

const BETWEEN_PANELS: &str = "  ->  ";
const FAINT: Style = Style::new().dimmed();
const PIECES: [AnsiColor; 5] = [
    AnsiColor::Magenta,
    AnsiColor::Cyan,
    AnsiColor::Green,
    AnsiColor::BrightBlue,
    AnsiColor::BrightMagenta,
];

impl Scene<'_> {
    /// Writes each step as plain text, in lines of about `width` columns: before and after side by
    /// side where they fit, and cropped to the action where the board does not. Needs the
    /// feature `draw`.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_text(self, mut out: impl Write, width: usize) -> io::Result<()> {
        self.write(&mut out, width, false)
    }

    /// The same as [`Scene::write_text`], coloured by ANSI codes.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_ansi(self, mut out: impl Write, width: usize) -> io::Result<()> {
        self.write(&mut out, width, true)
    }

    fn write(self, out: &mut dyn Write, width: usize, is_coloured: bool) -> io::Result<()> {
        let Self { title, conclusion, mut board, look, steps } = self;
        let mut renderer = Renderer {
            look: &look,
            width: width.clamp(MIN_WIDTH_COLUMNS, MAX_WIDTH_COLUMNS),
            is_coloured,
            label_width: 1,
        };
        renderer.widen_labels(board.cells().iter().copied().filter(|&piece| piece != 0).dedup());
        writeln!(out, "{}", renderer.paragraph(&title, Style::new().bold()))?;
        let key = look.legend.iter().filter_map(|(sign, meaning)| match sign {
            Sign::Mark(mark) => Some(format!("{} {meaning}", symbol(*mark).0)),
            _ => None,
        });
        let (mut key, mut steps) = (key.collect_vec(), steps.peekable());
        if steps.peek().is_none() {
            renderer.draw(out, &mut board, &Step::new(""))?;
        }
        let mut arrows_in_key = Vec::new();
        for step in steps {
            // Steps are made one at a time, so a kind of arrow joins the key when it is first drawn.
            let rays = step.lines.iter().filter(|line| line.kind == LineKind::Ray);
            for arrows in rays.map(|ray| arrows_like(ray.direction)) {
                if let Some(meaning) = look.meaning(Sign::Ray)
                    && !arrows_in_key.contains(&arrows)
                {
                    arrows_in_key.push(arrows);
                    key.push(format!("{arrows} {meaning}"));
                }
            }
            if !key.is_empty() {
                let key = std::mem::take(&mut key).join("; ");
                writeln!(out, "{}", renderer.paragraph(&tr!("Key: {key}", "기호: {key}"), FAINT))?;
            }
            let step = step.clipped(&board);
            writeln!(out, "\n{}", renderer.paragraph(&step.caption, Style::new()))?;
            renderer.widen_labels(step.set.iter().map(|&(_, piece)| piece));
            renderer.draw(out, &mut board, &step)?;
        }
        writeln!(out, "\n{}", renderer.paragraph(&conclusion, Style::new().bold()))
    }
}

fn symbol(mark: Mark) -> (char, Style) {
    let (symbol, colour) = match mark {
        Mark::Target => ('*', AnsiColor::Red),
        Mark::Moved => ('o', AnsiColor::Yellow),
        Mark::Blocker => ('#', AnsiColor::Blue),
        Mark::Gap => ('+', AnsiColor::Yellow),
        Mark::Changed => ('\'', AnsiColor::Cyan),
    };
    (symbol, colour.on_default().bold())
}

struct Renderer<'a> {
    look: &'a Look<'a>,
    width: usize,
    is_coloured: bool,
    /// The columns that the longest label so far takes, with its mark.
    label_width: usize,
}

/// The lines of one drawing of the board, all `width` wide.
struct Panel {
    lines: Vec<String>,
    width: usize,
}

impl Renderer<'_> {
    /// Makes the cells wide enough for the labels of `pieces`.
    fn widen_labels(&mut self, pieces: impl Iterator<Item = u64>) {
        let names = pieces.filter_map(|piece| self.look.name(piece));
        self.label_width =
            names.map(|name| name.chars().count() + 1).fold(self.label_width, usize::max);
    }

    /// Draws `step`, and applies it to `board`.
    fn draw(&self, out: &mut dyn Write, board: &mut Board<u64>, step: &Step) -> io::Result<()> {
        let Some((height, width)) = self.window_size(board) else { return Ok(()) };
        let windows = step.windows(board, height, width);
        let panels = |board: &Board<u64>, marks: &[(Mark, Cells)], lines: &[Line]| {
            windows.iter().map(|&window| self.panel(board, window, marks, lines)).collect_vec()
        };
        let mut lines = if step.changes_board() {
            let before = panels(board, &step.before, &step.lines);
            step.apply(board);
            let pairs = before.into_iter().zip(panels(board, &step.after, &[]));
            pairs.flat_map(|(before, after)| self.pair(before, after)).collect_vec()
        } else {
            let marks = chain!(&step.before, &step.after).cloned().collect_vec();
            panels(board, &marks, &step.lines).into_iter().flat_map(|panel| panel.lines).collect()
        };
        let (rows, cols) = (board.height(), board.width());
        if (height, width) != (rows, cols) {
            let remark = tr!(
                "  (cropped: the board has {rows} rows and {cols} columns)",
                "  (일부만 표시했습니다. 전체는 {rows}행 {cols}열입니다)"
            );
            lines.push(self.styled(&remark, FAINT));
        }
        lines.iter().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
    }

    /// The two panels side by side if they fit, and otherwise one under the other.
    fn pair(&self, before: Panel, after: Panel) -> Vec<String> {
        if before.width + BETWEEN_PANELS.len() + after.width > self.width {
            let becomes = pick("  becomes", "  바뀐 뒤").to_owned();
            return chain!(before.lines, [becomes], after.lines).collect();
        }
        let gap = |line| if line == before.lines.len() / 2 { BETWEEN_PANELS } else { "      " };
        let pairs = before.lines.iter().zip(&after.lines).enumerate();
        pairs.map(|(line, (left, right))| format!("{left}{}{right}", gap(line))).collect()
    }

    /// How many rows and columns of `board` one panel shows. `None` if it has no cells.
    fn window_size(&self, board: &Board<u64>) -> Option<(usize, usize)> {
        let (rows, cols) = (board.height(), board.width());
        let gutter = display_width(&self.gutter(board, None));
        let fit = |room: usize| room.saturating_sub(gutter) / (self.label_width + 1);
        if board.cells().is_empty() {
            None
        } else if rows <= MAX_UNCROPPED_ROWS && cols <= fit(self.width) {
            Some((rows, cols))
        } else {
            let height = if rows <= MAX_UNCROPPED_ROWS { rows } else { CROPPED_ROWS };
            Some((height, fit((self.width - BETWEEN_PANELS.len()) / 2).clamp(1, cols)))
        }
    }

    fn panel(
        &self,
        board: &Board<u64>,
        window: Rect,
        marks: &[(Mark, Cells)],
        rays: &[Line],
    ) -> Panel {
        let header = self.gutter(board, None) + &self.ruler(window);
        let mut lines = vec![self.styled(&header, FAINT)];
        for (row, positions) in &window.positions().chunk_by(|pos| pos.row) {
            let mut line = self.styled(&self.gutter(board, Some(row)), FAINT);
            line.extend(positions.map(|pos| {
                let mark = marks.iter().rfind(|(_, cells)| cells.contains(pos));
                let ray = rays.iter().find(|ray| ray.flies_through(pos));
                self.cell(board[pos], mark.map(|(mark, _)| *mark), ray)
            }));
            lines.push(line);
        }
        Panel { lines, width: display_width(&header) }
    }

    fn cell(&self, piece: u64, mark: Option<Mark>, ray: Option<&Line>) -> String {
        let colour = || self.look.colour(piece, &PIECES).on_default();
        let (text, suffix, style) = match (self.look.name(piece), mark.map(symbol), ray) {
            (Some(name), Some((mark, style)), _) => (name, mark, style),
            (Some(name), None, _) => (name, ' ', colour()),
            (None, Some((mark, style)), _) => (mark.to_string(), ' ', style),
            (None, None, _) if piece != 0 => (self.look.label(piece), ' ', colour()),
            (None, None, Some(ray)) => {
                (arrow(ray.direction).to_string(), ' ', symbol(Mark::Target).1)
            }
            (None, None, None) => (".".to_owned(), ' ', FAINT),
        };
        let text: String = text.chars().chain((self.label_width > 1).then_some(suffix)).collect();
        self.styled(&format!(" {text:>0$}", self.label_width), style)
    }

    /// The numbers at the left of `row`, or their headings.
    fn gutter(&self, board: &Board<u64>, row: Option<usize>) -> String {
        let digits = board.height().to_string().len().max("row".len());
        let (height, row) = match row {
            Some(row) => ((board.height() - row).to_string(), (row + 1).to_string()),
            None => (pick("height", "높이").to_owned(), pick("row", "행").to_owned()),
        };
        let aligned = |text: String, width: usize| " ".repeat(width - display_width(&text)) + &text;
        let height = self.look.has_heights.then(|| aligned(height, digits.max(6)) + " ");
        format!("  {}{} |", height.unwrap_or_default(), aligned(row, digits))
    }

    /// The columns' numbers: all of them if they fit, and otherwise every fifth.
    fn ruler(&self, window: Rect) -> String {
        let (pitch, room) = (self.label_width + 1, self.label_width.max(2) - 1);
        let all_fit = (window.bottom_right().col + 1).to_string().len() < pitch;
        let mut ruler = String::new();
        for (index, number) in (window.top_left().col + 1..).take(window.width()).enumerate() {
            let (text, end) = (number.to_string(), index * pitch + 1 + room);
            if (all_fit || number % 5 == 0) && ruler.len() + text.len() < end {
                ruler += &format!("{text:>0$}", end - ruler.len());
            }
        }
        format!("{ruler:0$}", window.width() * pitch)
    }

    /// `text`, made safe and broken into lines.
    fn paragraph(&self, text: &str, style: Style) -> String {
        wrap(&printable(text), self.width).iter().map(|line| self.styled(line, style)).join("\n")
    }

    fn styled(&self, text: &str, style: Style) -> String {
        if self.is_coloured { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}

fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Up => '^',
        Direction::Right => '>',
        Direction::Down => 'v',
        Direction::Left => '<',
    }
}

/// The arrows that the key lists together with that of `direction`.
fn arrows_like(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "^",
        Direction::Down => "v",
        Direction::Left | Direction::Right => "> <",
    }
}
