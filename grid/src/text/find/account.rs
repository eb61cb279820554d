//! Goes through a text once, and accounts for all its data: as inputs, as their count, or as answers.

use super::attempt::{Attempt, Parser};
use crate::text::alphabet::{line_breaks, number};
use crate::text::cursor::{Cursor, Dialect};
use crate::text::line::Line;
use crate::text::list::{self, List};
use crate::text::{Error, Parsed, Place, Token};
use crate::wording::refusals;

/// The inputs, each with its place, and the offset at which the last ends.
type Settled<T> = (Vec<(Place, Parsed<T>)>, usize);

/// A title such as `1.` or `3x3` has at most this many numbers. A line with more may be a whole input.
const TITLE_VALUES: usize = 2;

/// To tell a line's kind takes about as long as to skip this many bytes.
const BYTES_PER_LINE: usize = 16;

pub(super) struct Account<'g, T, E> {
    parser: Parser<'g, T, E>,
    /// Whether an input is a board of numbers. Then it may be a nested list, and its answer is a number.
    is_numbers: bool,
    inputs: Vec<(Place, Parsed<T>)>,
    /// The offset at which the last input ends.
    end: usize,
    /// A number that stands before all the inputs, and why no input starts with it.
    count: Option<(Token<'g>, E)>,
    /// The first input, if that is a list.
    first_list: Option<FirstList<'g>>,
    /// Whether the last line that was not blank ended with rows, or with an answer.
    is_below_data: bool,
}

struct FirstList<'a> {
    bracket: Token<'a>,
    rows: usize,
    /// As `seen = [[0, 0], [0, 0]]` is.
    is_assigned_zeros: bool,
}

impl<'g, T, E: From<Error>> Account<'g, T, E> {
    pub fn new(parser: Parser<'g, T, E>, is_numbers: bool) -> Self {
        let (inputs, end, count, first_list, is_below_data) = Default::default();
        Self { parser, is_numbers, inputs, end, count, first_list, is_below_data }
    }

    /// The inputs from `line` on, of which there may be none.
    pub fn settle(mut self, mut line: Cursor<'g>) -> Result<Settled<T>, E> {
        while !line.rest().is_empty() {
            let (start, kind) = (line, line.line());
            if kind == Line::Data {
                self.data(&mut line)?;
            }
            let last_list = self.lists(&mut line)?;
            if kind == Line::NearlyData && last_list.is_none() {
                self.check_for_typo(start)?;
            }
            if kind != Line::Blank {
                self.is_below_data = kind == Line::Data || last_list == Some(List::Bare);
            }
            self.parser.spend(BYTES_PER_LINE);
            if self.parser.is_exhausted() {
                return Err(refusals::too_much_text(start.here()).into());
            }
            line.leave_line();
        }
        self.check_totals()
    }

    /// Takes the answer, the input or the count that starts at this `line` of data, and moves to its end.
    fn data(&mut self, line: &mut Cursor<'g>) -> Result<(), E> {
        if !self.inputs.is_empty() && self.is_answer(*line) {
            line.at = line.end_of_line();
            return Ok(());
        }
        let Attempt { place, end, result, .. } = self.whole_input(line.on_token());
        let may_be_count = self.inputs.is_empty() && self.count.is_none();
        match result {
            Ok(input) => {
                self.inputs.push((place, input));
                (self.end, line.at) = (end, end);
            }
            Err(error) if may_be_count && self.stands_alone(*line) => {
                self.count = Some((line.peek().1, error));
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Runs the grammar, and refuses an input that more data touches, since then a size is wrong. Only
    /// the size of the next input may touch it.
    fn whole_input(&mut self, start: Cursor<'g>) -> Attempt<T, E> {
        let mut attempt = self.parser.attempt(start, None);
        if let Some((next, error)) = attempt.overrun.take().filter(|_| attempt.result.is_ok()) {
            let (gap, next) = (line_breaks(&start.text[attempt.end..next]), start.at(next));
            let is_next_row =
                gap <= attempt.progress.spacing.unwrap_or(1) && next.line() == Line::Data;
            if gap == 0 || (is_next_row && !self.parser.starts_input(next)) {
                attempt.result = Err(error.into());
            }
        }
        attempt
    }

    /// An answer is a number, or rows of symbols. Among symbols a bare number is more likely a part of the
    /// input, so there it needs a label.
    fn is_answer(&mut self, line: Cursor<'g>) -> bool {
        let is_symbols = || line.tokens().take(2).all(|token| number(token.text()) == 0);
        // Two numbers on lines of their own may be a size and the start of a tile.
        let touches_below = || {
            line.line_below().is_some_and(|below| {
                below.starts_with_data() && line_breaks(&line.text[line.at..below.at]) == 1
            })
        };
        match line.is_lone_number() {
            true => {
                (self.is_numbers || !self.is_below_data)
                    && !touches_below()
                    && self.stands_alone(line)
            }
            false => !self.is_numbers && is_symbols(),
        }
    }

    /// Whether this line is one number, which cannot be the size of what follows.
    fn stands_alone(&mut self, line: Cursor<'g>) -> bool {
        let data_below = || line.line_below().filter(|it| it.starts_with_data());
        line.is_lone_number() && data_below().is_none_or(|it| self.parser.starts_input(it))
    }

    /// Refuses this `line`, which is nearly data, if it could be an input or a part of one.
    fn check_for_typo(&mut self, line: Cursor<'g>) -> Result<(), Error> {
        let below = line.line_below();
        let rows_below = below.filter(|it| it.line() == Line::Data);
        let is_short = line.values() <= TITLE_VALUES;
        // An input that has its size is whole without the line above it.
        let is_title = is_short && rows_below.is_some_and(|it| self.parser.starts_input(it));
        let touches_data = self.is_below_data
            || rows_below.is_some()
            || below.is_some_and(|mut it| self.list_at(&mut it) == Some(List::Bare));
        let is_whole = !is_short && line.strays(if self.is_numbers { "[]{}" } else { "" }) <= 1;
        match is_whole || (touches_data && !is_title) {
            true => Err(refusals::nearly_data(line.first_stray())),
            false => Ok(()),
        }
    }

    /// Takes the lists in the rest of this `line`, and moves to the end of the last. Returns its form.
    fn lists(&mut self, line: &mut Cursor<'g>) -> Result<Option<List>, E> {
        let (start, mut last) = (*line, None);
        while !line.ends_line(line.at) && !self.parser.is_exhausted() {
            let mut ahead = *line;
            // Within a sentence, `(1, 2), (3, 4)` names cells.
            let are_cells = line.rest().starts_with('(') && line.at > start.on_token().at;
            match self.list_at(&mut ahead).filter(|&it| !(it == List::Bare && are_cells)) {
                Some(list) => (line.at, last) = (self.list(*line, list)?, Some(list)),
                None => {
                    self.parser.spend(1 + ahead.at - line.at);
                    line.at = line.text.ceil_char_boundary(line.at + 1);
                }
            }
        }
        Ok(last)
    }

    /// The list that starts at `cursor`, if any. The cursor moves over what was looked at.
    fn list_at(&self, cursor: &mut Cursor<'g>) -> Option<List> {
        if !self.is_numbers || !cursor.rest().starts_with(['[', '{', '(']) {
            return None;
        }
        *cursor = in_list(*cursor);
        list::probe(cursor)
    }

    /// Takes the `list` at `start`, and returns the offset of its end.
    fn list(&mut self, start: Cursor<'g>, list: List) -> Result<usize, E> {
        let Attempt { place, end, result, progress, .. } =
            self.parser.attempt(in_list(start), Some(list));
        let (input, rows) = (result?, progress.cells / progress.width);
        let is_zeros = !start.text[start.at..end].contains(|c| matches!(c, '1'..='9'));
        let is_assigned_zeros = is_zeros && start.text[..start.at].trim_end().ends_with('=');
        // `int seen[20][20] = {{0}};` only fills an array.
        if is_assigned_zeros && rows == 1 && start.rest().starts_with('{') {
            return Ok(end);
        } else if self.inputs.is_empty() {
            let bracket = start.slice(start.at..start.at + 1);
            self.first_list = Some(FirstList { bracket, rows, is_assigned_zeros });
        }
        self.inputs.push((place, input));
        self.end = end;
        Ok(end)
    }

    fn check_totals(self) -> Result<Settled<T>, E> {
        let found = self.inputs.len();
        if let Some((count, error)) = self.count {
            // Above one list, the number may also be its size.
            let size = self.first_list.as_ref().filter(|_| found == 1).map(|it| it.rows);
            match count.number::<usize>("").ok() {
                _ if found == 0 => return Err(error),
                Some(stated) if stated == found || Some(stated) == size => {}
                _ => return Err(refusals::wrong_count(count, found).into()),
            }
        }
        match self.first_list.filter(|it| it.is_assigned_zeros && found > 1) {
            Some(table) => Err(refusals::table_of_zeros(table.bracket).into()),
            None => Ok((self.inputs, self.end)),
        }
    }
}

/// A list that starts on a line with a comment mark has one on each line. Any other may hold comments.
fn in_list(start: Cursor<'_>) -> Cursor<'_> {
    let line = start.marks();
    let is_marked = start.alphabet.marker(line) > 0 && !line.starts_with("/*");
    Cursor { dialect: if is_marked { Dialect::Commented } else { Dialect::Pasted }, ..start }
}
