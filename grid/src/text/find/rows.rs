//! A candidate of plain lines: where it ends, and how much [`Confidence`] it earns.

use super::attempt::{Attempt, Parser};
use super::rank::{Candidate, Confidence};
use crate::text::alphabet::{Kind, is_comma, line_breaks};
use crate::text::cursor::{Cursor, Line, Skip};
use crate::text::reader::Progress;
use crate::text::{Error, extent};
use crate::wording::refusals;

/// A sentence or a label may well hold this many numbers without being a board.
const FEW_NUMBERS: usize = 5;

/// Tries the plain input that starts on this `line`, if any does, and moves `line` to where the
/// search goes on. `is_first` tells that the text has no candidate before it.
pub(super) fn candidate<T, E: From<Error>>(
    parser: &mut Parser<'_, T, E>,
    line: &mut Cursor<'_>,
    is_first: bool,
) -> Option<Candidate<T, E>> {
    let is_data = line.line() == Line::Data;
    let start = if is_data { line.on_token() } else { line.data_after_label()? };
    let mut rows = Rows { start, first_line_has_words: !is_data || line.is_title() };
    let mut attempt = rows.read(parser);
    let (confidence, is_notable) = if attempt.result.is_ok() {
        if rows.is_expression(&attempt) {
            return None;
        }
        line.at = attempt.end;
        (rows.confidence_in_input(&attempt), true)
    } else if rows.is_count(parser) {
        let number = start.peek().1;
        (attempt.result, attempt.end) = (Err(refusals::lone_number(number).into()), number.end);
        (Confidence::Noise, is_first)
    } else {
        attempt.end = rows.end_of_broken(parser, &attempt, is_first);
        parser.spend(attempt.end - start.at);
        // If no row was read, a title's numbers may have nothing to do with the lines below.
        if !rows.first_line_has_words || attempt.progress.has_whole_row() {
            line.at = attempt.end;
        }
        rows.confidence_in_broken(&attempt)
    };
    Some(Candidate { attempt, confidence, is_commented: false, is_notable })
}

/// The place where a candidate starts.
#[derive(Clone, Copy)]
struct Rows<'a> {
    start: Cursor<'a>,
    /// Whether its first line has words too, as in `input: 3` or `2048 (Easy)`.
    first_line_has_words: bool,
}

/// Where a candidate ends.
impl<'a> Rows<'a> {
    /// Runs the grammar. If that fails after running into the next input, the text is cut off before
    /// that input and the grammar is run again, so that any error is about this one alone.
    fn read<T, E: From<Error>>(&mut self, parser: &mut Parser<'_, T, E>) -> Attempt<T, E> {
        let attempt = read_whole(parser, self.start);
        let cut = attempt.result.is_err().then(|| self.next_input(parser, &attempt)).flatten();
        let Some(cut) = cut else { return attempt };
        self.start.text = &self.start.text[..cut];
        read_whole(parser, self.start)
    }

    /// If another input starts within what a failed `attempt` read, the end of the line before it.
    fn next_input<T, E: From<Error>>(
        self,
        parser: &mut Parser<'_, T, E>,
        attempt: &Attempt<T, E>,
    ) -> Option<usize> {
        if self.first_line_has_words && self.is_title_of_input(parser) {
            return Some(self.start.end_of_line());
        } else if attempt.progress.lacks_size || !attempt.progress.has_whole_row() {
            // Here a short row could pass for a size, and half a board for an input.
            return None;
        }
        let mut line = self.start;
        loop {
            let end = line.end_of_line();
            if !line.leave_line() || line.at >= attempt.end || parser.is_exhausted() {
                return None;
            } else if line.line() == Line::Data && parser.starts_input(line.on_token()) {
                return Some(end);
            }
        }
    }

    /// Whether the lines below this one are an input without it.
    fn is_title_of_input<T, E: From<Error>>(self, parser: &mut Parser<'_, T, E>) -> bool {
        let Some(below) = self.start.following_line() else { return false };
        let Attempt { result, progress, end, .. } = read_whole(parser, below);
        if result.is_err() {
            parser.spend(end - below.at);
            return parser.starts_input(below);
        }
        // Unless the board is square, a line about as long as its rows may be one, with a typo.
        let could_be_row = self.tokens_up_to(progress.width + 2).abs_diff(progress.width) <= 1;
        let is_square = progress.cells == progress.width * progress.width;
        !progress.lacks_size || is_square || !could_be_row
    }

    /// Whether this is a lone number above an input: the count of inputs, or an answer.
    fn is_count<T, E>(self, parser: &mut Parser<'_, T, E>) -> bool {
        self.is_lone_number()
            && self.start.following_line().is_some_and(|below| parser.starts_input(below))
    }

    /// Where the lines of a broken candidate end: at words, at a wider gap than it has between its
    /// own lines, or at the size of the next input.
    fn end_of_broken<T, E>(
        self,
        parser: &mut Parser<'_, T, E>,
        attempt: &Attempt<T, E>,
        is_first: bool,
    ) -> usize {
        let start = self.start;
        let (from, spacing) = match start.following_line() {
            _ if attempt.progress.has_whole_row() => {
                (attempt.end, attempt.progress.spacing.unwrap_or(1))
            }
            // After an input a lone number is its answer. Before any, it is a size.
            Some(below) if is_first && self.is_lone_number() => {
                (start.at, line_breaks(&start.text[start.at..below.at]))
            }
            _ => (start.at, 1),
        };
        let mut stops = |line: Cursor<'_>| parser.is_exhausted() || parser.starts_input(line);
        let mut end = start.at(from).block(spacing, &mut stops);
        // What follows `...` belongs to it too, or half of a board would pass for an input.
        while let Some(row) = self.next_row(end, attempt.progress).filter(|&row| !stops(row)) {
            end = row.block(spacing, &mut stops);
        }
        end
    }

    /// If this candidate is rows with no size that are interrupted at `end`, the row with which they go on.
    fn next_row(self, end: usize, progress: Progress) -> Option<Cursor<'a>> {
        let (row, passed) = self.start.at(end).next_line(Skip::Labels)?;
        let length = self.tokens_up_to(row.tokens().count() + 1);
        // A sketch is often set off from the input by blank lines alone, and so is a title.
        let skipped_words = passed > Skip::Blanks;
        let is_same_board =
            progress.is_interrupted || (length > 2 && skipped_words && !self.first_line_has_words);
        let like_row =
            extent::next_row(self.start.at(end), length, false).filter(|_| is_same_board)?;
        (like_row.on_token().at == row.at).then_some(row)
    }

    fn is_lone_number(self) -> bool {
        !self.first_line_has_words && self.tokens_up_to(2) == 1
    }

    /// How many tokens the first line has, up to `most`.
    fn tokens_up_to(self, most: usize) -> usize {
        self.start.tokens().take(most).count()
    }
}

/// What a candidate looks like.
impl<'a> Rows<'a> {
    fn confidence_in_input<T, E>(self, attempt: &Attempt<T, E>) -> Confidence {
        match attempt.progress {
            Progress { spacing: None, .. } => self.confidence_in_line(attempt),
            // `1⏎2 apples`
            Progress { cells: ..=1, .. } if self.is_in_sentence(attempt.end) => Confidence::Noise,
            _ => Confidence::High,
        }
    }

    /// Its confidence, and whether it is notable.
    fn confidence_in_broken<T, E>(self, attempt: &Attempt<T, E>) -> (Confidence, bool) {
        let Progress { width, cells, is_regrouped, lacks_size, .. } = attempt.progress;
        let has_whole_row = attempt.progress.has_whole_row();
        if attempt.end <= self.start.end_of_line() {
            let confidence = self.confidence_in_line(attempt);
            return (confidence, has_whole_row || confidence > Confidence::Noise);
        }
        let below = || self.lines_below(attempt.end).filter(|line| !line.is_title());
        let has_size_line = !is_regrouped && width > 1;
        let has_digit = self.written(attempt.end).contains(|c: char| c.is_ascii_digit());
        // Answers, one to a line, have no line of several numbers.
        let has_wide_line =
            cells > 0 || self.tokens_up_to(2) > 1 || below().any(|it| it.tokens().count() > 1);
        let is_block = has_digit && (cells > 0 || !is_regrouped) && below().next().is_some();

        if !lacks_size && (has_whole_row || (has_size_line && below().nth(1).is_some())) {
            // A size, and rows that start to fit it: `3⏎2 2 2⏎4 4⏎8 8 8`.
            (Confidence::High, true)
        } else if is_block && has_wide_line && !self.is_in_list(attempt.end) {
            // Rows with no size, which may be a sketch: `2 2 2⏎4 4⏎8 8 8`.
            (Confidence::Medium, has_whole_row || !self.first_line_has_words)
        } else {
            // A column of answers, or the inside of a list in code: `16⏎32⏎8`.
            (Confidence::Noise, has_whole_row || (is_block && !self.first_line_has_words))
        }
    }

    /// The confidence of a candidate that is all on one line, whether it is broken or not.
    fn confidence_in_line<T, E>(self, attempt: &Attempt<T, E>) -> Confidence {
        let Progress { width, lacks_size, .. } = attempt.progress;
        let (numbers, is_in_sentence) =
            (self.tokens_up_to(FEW_NUMBERS + 1), self.is_in_sentence(attempt.end));
        let is_labelled = self.first_line_has_words && !self.is_assigned();
        let fits_its_size =
            !lacks_size && (attempt.result.is_ok() || attempt.progress.has_whole_row());
        if fits_its_size && !is_in_sentence {
            // `2 2 2 4 4` is a board. In `scores: 2 2 2 4 4` that may be chance.
            let is_in_label = is_labelled && numbers <= FEW_NUMBERS;
            return if is_in_label { Confidence::Low } else { Confidence::High };
        }
        // `tiles: 2 4 8 16 32 64` is a list of numbers, and no 2×2 board with a typo.
        let is_nearly_full = width > 2 && self.tokens_up_to(width * width) + 1 >= width * width;
        let is_board_like = is_nearly_full || !(is_labelled || is_in_sentence);
        match numbers >= FEW_NUMBERS && is_board_like && !self.is_in_list(attempt.end) {
            true => Confidence::Medium,
            false => Confidence::Noise,
        }
    }

    /// Whether the numbers have a word after them, or commas between them as in a sentence.
    fn is_in_sentence(self, end: usize) -> bool {
        (self.written(end).contains(is_comma) && !self.is_assigned())
            || self.start.at(end).peek().0 == Kind::Word
    }

    /// Whether an input of one line or one cell is a part of some code, as in `x, y = 1, 2`.
    fn is_expression<T, E>(self, attempt: &Attempt<T, E>) -> bool {
        let Progress { cells, spacing, .. } = attempt.progress;
        let has_several_names = || self.start.last_line_before().contains(',');
        (cells <= 1 || spacing.is_none())
            && self.written(attempt.end).contains(is_comma)
            && (self.is_in_list(attempt.end)
                || (self.is_assigned() && (cells <= 1 || has_several_names())))
    }

    fn is_assigned(self) -> bool {
        let before = self.start.text_before();
        before.ends_with('=') && !before.ends_with("==")
    }

    /// Whether it goes on with a list or a call that starts before it.
    fn is_in_list(self, end: usize) -> bool {
        let before = self.start.text_before();
        let is_item = |text: &str| !text.ends_with(char::is_alphabetic);
        self.written(end).contains(is_comma)
            && (before.ends_with(['(', '[', '{']) || before.strip_suffix(',').is_some_and(is_item))
    }

    fn written(self, end: usize) -> &'a str {
        &self.start.text[self.start.at..end]
    }

    /// The lines of data after the first, up to the offset `end`.
    fn lines_below(self, end: usize) -> impl Iterator<Item = Cursor<'a>> {
        let lines = std::iter::successors(self.start.following_line(), |it| it.following_line());
        lines.take_while(move |line| line.at < end)
    }
}

/// Runs the grammar, and refuses an input that more data touches, since then a size is wrong. Only
/// the size of the next input may touch it.
fn read_whole<T, E: From<Error>>(
    parser: &mut Parser<'_, T, E>,
    start: Cursor<'_>,
) -> Attempt<T, E> {
    let mut attempt = parser.attempt(start, None);
    if let Some((next, error)) = attempt.overrun.take().filter(|_| attempt.result.is_ok()) {
        let (gap, next) = (line_breaks(&start.text[attempt.end..next]), start.at(next));
        let is_next_row = gap <= attempt.progress.spacing.unwrap_or(1) && !next.is_title();
        if (gap == 0 || is_next_row) && !parser.starts_input(next) {
            attempt.result = Err(error.into());
        }
    }
    attempt
}
