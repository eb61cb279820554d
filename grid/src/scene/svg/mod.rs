//! Draws a scene as one SVG sheet: the first board, then a captioned panel for each step.
//!
//! A panel shows the board after its step. What was marked before the step is dashed. A large
//! board is drawn whole only at the start and at the end, and each step gets close-ups.

/// Appends to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{ let _ = write!($out, $($format)*); }};
}

mod panel;

use std::fmt::Write;

use itertools::{Itertools, chain};
use textwrap::core::display_width;

use super::paragraph::wrap;
use super::picture::{self, Limit, TooLarge, escaped};
use super::{Look, Mark, Scene, Sign, Step};
use crate::lang::pick;
use crate::text::printable;
use crate::{Board, Direction, Pos, Rect};
use panel::{CELL_UNITS, Panel, turned};

/// A board with a longer side than this gets close-ups, of that many cells a side.
const MAX_WHOLE_SIDE: usize = 20;
const CLOSE_UP_SIDE: usize = 14;

// These are in pixels.
const SHEET_WIDTH: usize = 900;
const MARGIN: usize = 20;
const GUTTER: usize = 26;
const MIN_CARD_WIDTH: usize = 195;
const LINE_HEIGHT: usize = 17;
const CHAR_WIDTH: usize = 7;

const STYLE: &str = include_str!("sheet.css");

impl Scene<'_> {
    /// The steps as one captioned SVG picture, on a white background. Needs the feature `draw`.
    ///
    /// # Errors
    /// If the scene is too large for a page, or its panels would have more than 1,500,000 cells.
    pub fn into_svg(self) -> Result<String, TooLarge> {
        let Self { title, conclusion, mut board, look, steps } = self;
        let steps = picture::collect(&board, steps)?;
        let is_large =
            board.height().max(board.width()) > MAX_WHOLE_SIDE && !board.cells().is_empty();
        let whole = Vec::from_iter(Rect::around(board.positions()));
        let (rows, cols) = (board.height().min(CLOSE_UP_SIDE), board.width().min(CLOSE_UP_SIDE));
        let windows =
            |step: &Step| if is_large { step.windows(&board, rows, cols) } else { whole.clone() };
        let (first, last) =
            (Step::new(picture::start_caption()), Step::new(picture::end_caption()));
        let cards = chain!(
            [(&first, whole.clone())],
            steps.iter().map(|step| (step, windows(step))),
            (is_large && !steps.is_empty()).then(|| (&last, whole.clone())),
        );
        let cards = cards.collect_vec();
        let all_windows = cards.iter().flat_map(|(_, windows)| windows);
        Limit::PanelCells.check(all_windows.map(|it| it.height() * it.width()).sum())?;

        let pieces = picture::pieces(&board, &steps);
        let names = pieces.iter().filter_map(|&piece| look.name(piece));
        let longest_name = names.map(|name| name.chars().count()).max();
        let sheet = Sheet {
            look: &look,
            is_tinted: pieces.len() > 1 || longest_name.is_some(),
            longest_name,
        };
        let widths =
            cards.iter().map(|(_, windows)| sheet.card_width(windows) + MARGIN).collect_vec();
        let one_row = widths.iter().sum::<usize>().clamp(SHEET_WIDTH / 2, SHEET_WIDTH - MARGIN);
        let width = MARGIN + widths.iter().copied().fold(one_row, usize::max);
        // A title's letters are wider than a caption's.
        let title_width = (width - 2 * MARGIN) * 4 / 5;

        let mut body = String::new();
        let mut y = MARGIN + paragraph(&mut body, &title, "title", (MARGIN, MARGIN), title_width);
        y += sheet.legend(&mut body, &steps, pieces.first().copied(), y + 8, width) + MARGIN;
        let (mut x, mut tallest) = (MARGIN, 0);
        for ((step, windows), card_width) in cards.iter().zip(widths) {
            if x + card_width > width {
                (x, y, tallest) = (MARGIN, y + tallest + MARGIN, 0);
            }
            let before = board.clone();
            step.apply(&mut board);
            tallest = tallest.max(sheet.card(&mut body, [&before, &board], step, windows, (x, y)));
            x += card_width;
        }
        y += tallest + MARGIN;
        let height =
            y + paragraph(&mut body, &conclusion, "title", (MARGIN, y), title_width) + MARGIN;
        Ok(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\">\n<title>{}</title>\n<style>\n{STYLE}</style>\n\
             <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{body}</svg>\n",
            escaped(&title)
        ))
    }
}

/// What all the cards of a sheet share. A card is one step: its panels, and its caption under them.
struct Sheet<'a> {
    look: &'a Look<'a>,
    is_tinted: bool,
    longest_name: Option<usize>,
}

impl Sheet<'_> {
    /// The side of a cell of `window`, in pixels.
    fn cell_size(&self, window: Rect) -> usize {
        /// A small board is about this wide, so that a caption fits under it.
        const SMALL_BOARD_WIDTH: usize = 190;
        let side = window.width().max(window.height());
        let least = match self.longest_name {
            Some(length) => (7 * length + 3).clamp(18, 44),
            None => ((SHEET_WIDTH - 2 * MARGIN - 2 * GUTTER) / side).clamp(3, 15),
        };
        (SMALL_BOARD_WIDTH / side).clamp(least, 44)
    }

    fn panel_width(&self, window: Rect) -> usize {
        window.width() * self.cell_size(window) + 2 * GUTTER
    }

    fn card_width(&self, windows: &[Rect]) -> usize {
        windows.iter().map(|&window| self.panel_width(window)).sum::<usize>().max(MIN_CARD_WIDTH)
    }

    /// Writes the card of `step` at (x, y), and returns its height.
    fn card(
        &self,
        out: &mut String,
        [before, after]: [&Board<u64>; 2],
        step: &Step,
        windows: &[Rect],
        (x, y): (usize, usize),
    ) -> usize {
        let Self { look, is_tinted, .. } = *self;
        let (mut left, mut height) = (x, 0);
        for &window in windows {
            let cell = self.cell_size(window);
            put!(out, "<g transform=\"translate({} {})\">", left + GUTTER, y + LINE_HEIGHT);
            rulers(out, window, cell, look.has_heights.then_some(after.height()));
            put!(out, "<g transform=\"scale({})\">", cell as f64 / CELL_UNITS as f64);
            Panel { look, is_tinted, before, after, step, window, has_labels: true }.write(out);
            *out += "</g></g>\n";
            (left, height) =
                (left + self.panel_width(window), LINE_HEIGHT + window.height() * cell + 10);
        }
        height + paragraph(out, &step.caption, "caption", (x, y + height), self.card_width(windows))
    }

    /// Writes the key to the signs that `steps` have, each on a `piece`, and returns its height.
    fn legend(
        &self,
        out: &mut String,
        steps: &[Step],
        piece: Option<u64>,
        top: usize,
        width: usize,
    ) -> usize {
        let Self { look, is_tinted, .. } = *self;
        let (mut x, mut y) = (MARGIN, top);
        let entries = steps.iter().flat_map(|step| step.legend(look));
        let same_look = |&(sign, _): &(Sign, _)| {
            if sign == Sign::Ghost(Mark::Gap) { Sign::Mark(Mark::Gap) } else { sign }
        };
        for (sign, meaning) in entries.unique_by(same_look) {
            let length = 36 + display_width(&printable(meaning)) * CHAR_WIDTH;
            if x + length > width && x > MARGIN {
                (x, y) = (MARGIN, y + LINE_HEIGHT + 4);
            }
            put!(out, "<g transform=\"translate({x} {y}) scale(0.8)\">");
            let (pos, blank) = (Pos::default(), Step::new(""));
            let (window, full, empty) =
                (Rect::spanning(pos, pos), Board::from([[piece.unwrap_or(0)]]), Board::from([[0]]));
            let mut swatch = |step: Step, before, after| {
                Panel { look, is_tinted, before, after, step: &step, window, has_labels: false }
                    .write(out);
            };
            match sign {
                Sign::Mark(Mark::Gap) | Sign::Ghost(Mark::Gap) => {
                    swatch(blank.mark_after(Mark::Gap, [pos]), &empty, &empty)
                }
                Sign::Mark(mark) => swatch(blank.mark_after(mark, [pos]), &full, &full),
                Sign::Ghost(mark) => swatch(blank.mark_before(mark, [pos]), &full, &empty),
                Sign::Ray => {
                    turned(out, "ray", (10, 10), Direction::Right, "M-9 0H9m-5-4l5 4l-5 4")
                }
                Sign::Trail => {
                    turned(out, "trail", (10, 10), Direction::Down, "M-9 0H9m-5-4l5 4l-5 4")
                }
                Sign::Link => turned(out, "link", (10, 10), Direction::Down, "M-9 0H9"),
                Sign::Heading => {
                    turned(out, "heading", (10, 10), Direction::Right, "M0-6l5 6l-5 6")
                }
            }
            *out += "</g>";
            paragraph(out, meaning, "caption", (x + 22, y - 1), width);
            x += length;
        }
        y - top + LINE_HEIGHT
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
    let lines = wrap(&printable(text), width / CHAR_WIDTH + 2);
    for (line, y) in lines.iter().zip((y + 13..).step_by(LINE_HEIGHT)) {
        put!(out, "<text class=\"{class}\" x=\"{x}\" y=\"{y}\">{}</text>\n", escaped(line));
    }
    lines.len() * LINE_HEIGHT
}

/// Numbers the columns above a window and the rows to its left. If the board's `height` is given,
/// heights go to its right.
fn rulers(out: &mut String, window: Rect, cell: usize, height: Option<usize>) {
    let (first, last) = (window.top_left(), window.bottom_right());
    let every = |room: usize| {
        if cell >= room {
            1
        } else if cell >= 6 {
            5
        } else {
            10
        }
    };
    let middle = |index: usize| index * cell + cell / 2;
    let right = window.width() * cell + 12;
    *out += "<g class=\"ruler\">";
    let column_room = 5 * (last.col + 1).to_string().len() + 4;
    for (index, col) in (first.col + 1..=last.col + 1).enumerate() {
        if col.is_multiple_of(every(column_room)) {
            put!(out, "<text x=\"{}\" y=\"-7\">{col}</text>", middle(index));
        }
    }
    for (index, row) in (first.row..=last.row).enumerate() {
        let y = middle(index) + 3;
        if (row + 1).is_multiple_of(every(12)) {
            put!(out, "<text x=\"-13\" y=\"{y}\">{}</text>", row + 1);
        }
        if let Some(height) = height.map(|it| it - row).filter(|it| it.is_multiple_of(every(12))) {
            put!(out, "<text x=\"{right}\" y=\"{y}\">{height}</text>");
        }
    }
    if height.is_some() {
        put!(out, "<text x=\"{}\" y=\"-7\">{}</text>", right + 8, pick("height", "높이"));
    }
    *out += "</g>";
}
