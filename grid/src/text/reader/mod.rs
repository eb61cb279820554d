//! The reader that a grammar calls. It steps through the input and checks its line breaks.

mod board;

use std::fmt;
use std::ops::RangeInclusive;

use super::alphabet::{Kind, is_comma, line_breaks};
use super::cursor::{Cursor, Dialect};
use super::{Error, Note, Token};
use crate::wording::notes;
use crate::wording::refusals::{self, Last};

/// Reads `text` by `grammar`. Tokens must be separated by spaces or tabs, and be on the lines where
/// the grammar expects them. Blank lines and any kind of line end are allowed.
///
/// A closure that uses `?` must name its error, or the compiler cannot tell which is meant (E0282, E0283):
///
/// ```
/// use puzzle_grid::text::{self, read_strict};
///
/// let area = read_strict("2 3", |reader| -> Result<u32, text::Error> {
///     let height: u32 = reader.number("the height", 1..=9)?;
///     Ok(height * reader.number::<u32>("the width", 1..=9)?)
/// })?;
/// assert_eq!(area, 6);
/// # Ok::<(), text::Error>(())
/// ```
///
/// # Errors
/// If `grammar` fails, or if anything follows it.
pub fn read_strict<T, E: From<Error>>(
    text: &str,
    grammar: impl FnOnce(&mut Reader<'_>) -> Result<T, E>,
) -> Result<T, E> {
    let mut reader = Reader::new(Cursor::new(text, "", Dialect::Strict));
    let value = grammar(&mut reader)?;
    reader.overrun().map_or(Ok(value), |(_, error)| Err(error.into()))
}

/// The separator that the format expects before the next token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Separator {
    Space,
    NextRow,
    /// A line break between two parts of the input, where people put labels.
    NextPart,
}

/// What a reader has met, even in an input that is refused.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    /// The width of the board that was begun, and the cells in its whole rows.
    pub width: usize,
    pub cells: usize,
    /// The fewest line breaks between two of its lines, unless it is all on one.
    pub spacing: Option<usize>,
    /// Whether the first row came after a size, on a line of its own.
    pub has_size_line: bool,
}

/// Hands a grammar the parts of an input, in order. See the [module](super) for an example.
pub struct Reader<'a> {
    pub(super) cursor: Cursor<'a>,
    pub(super) notes: Vec<Note>,
    pub(super) progress: Progress,
    /// Whether lines have had to be split or joined.
    is_regrouped: bool,
    separator: Separator,
    last: Last,
}

impl<'a> Reader<'a> {
    /// Reads a number that must lie in `range`. `what` names it in an error: `"the height"`.
    ///
    /// # Errors
    /// If the next token is missing, or is not such a number.
    pub fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T, Error>
    where
        T: TryFrom<i128> + PartialOrd + fmt::Display,
    {
        let token = if self.seek()? { self.take()? } else { None };
        let token = token.ok_or_else(|| self.missing(what))?;
        self.last = Last::Number(what.to_owned());
        token.number_in(what, range)
    }

    /// Says that the format ends a line here. Boards and series end their own.
    pub fn end_line(&mut self) {
        self.separator = Separator::NextPart;
    }

    /// Reads `count` tokens that the format has on one line, and gives each to `item` with its
    /// index. `noun` names one in an error: `"throw"`.
    ///
    /// # Errors
    /// If there are too few, or if `item` fails.
    pub fn series<T, E: From<Error>>(
        &mut self,
        count: usize,
        noun: &str,
        mut item: impl FnMut(usize, Token<'a>) -> Result<T, E>,
    ) -> Result<Vec<T>, E> {
        let mut items = self.allocate(1, count);
        for index in 0..count {
            let token = if self.seek()? { self.take()? } else { None };
            let missing = || refusals::short_series(self.cursor.here(), count, index, noun);
            items.push(item(index, token.ok_or_else(missing)?)?);
        }
        self.last = Last::Series(count, noun.to_owned());
        self.end_line();
        Ok(items)
    }

    pub(super) fn new(cursor: Cursor<'a>) -> Self {
        let (notes, progress, is_regrouped, last) = Default::default();
        Self { cursor, notes, progress, is_regrouped, separator: Separator::Space, last }
    }

    /// A vector with capacity for the stated size, but no more than the remaining text could fill.
    pub(super) fn allocate<T>(&self, height: usize, width: usize) -> Vec<T> {
        Vec::with_capacity(height.saturating_mul(width).min(self.cursor.rest().len()))
    }

    /// Moves to the next token, on this line or a later one. False if there is none.
    fn seek(&mut self) -> Result<bool, Error> {
        let separator = std::mem::replace(&mut self.separator, Separator::Space);
        let same_line = self.cursor.tokens().next().is_some();
        if !same_line {
            let Some(next) = self.cursor.next_line(separator == Separator::NextPart) else {
                return Ok(false);
            };
            let gap = line_breaks(&next.text[self.cursor.at..next.at]).max(1);
            self.progress.spacing = Some(gap.min(self.progress.spacing.unwrap_or(gap)));
            self.cursor = next;
        }
        if same_line != (separator == Separator::Space) {
            self.regroup()?;
        }
        Ok(true)
    }

    /// Takes the next token of this line.
    fn take(&mut self) -> Result<Option<Token<'a>>, Error> {
        let before = self.cursor.at;
        let Some(token) = self.cursor.token() else { return Ok(None) };
        let gap = self.cursor.slice(before..token.start);
        let has_hole = gap.text().matches(is_comma).nth(1).is_some();
        if has_hole { Err(refusals::empty_cell(gap)) } else { Ok(Some(token)) }
    }

    /// Notes, once, that the lines are not broken where the format breaks them.
    fn regroup(&mut self) -> Result<(), Error> {
        if self.cursor.dialect == Dialect::Strict {
            return Err(refusals::line_break(self.cursor.peek().1));
        } else if !std::mem::replace(&mut self.is_regrouped, true) {
            self.notes.push(notes::regrouped(self.cursor.peek().1.place()));
        }
        Ok(())
    }

    /// The error for a missing `what`. It points at whatever was found instead.
    fn missing(&self, what: &str) -> Error {
        let mut next = self.cursor;
        if next.peek().0 == Kind::End {
            next.leave_line();
        }
        let (kind, found) = next.peek();
        refusals::missing(if kind == Kind::End { self.cursor.here() } else { found }, what)
    }

    /// If more follows on this line, or data with only blank lines before it, its offset and the error for it.
    pub(super) fn overrun(&self) -> Option<(usize, Error)> {
        let more = match self.cursor.peek() {
            (Kind::Data, token) => token,
            (Kind::Other, token) => return Some((token.start, refusals::nearly_data(token))),
            _ => self.cursor.next_line(false)?.peek().1,
        };
        Some((more.start, refusals::more_data(more, &self.last)))
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("at", &self.cursor.at).finish_non_exhaustive()
    }
}
