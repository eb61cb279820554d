//! What a grammar reads with: numbers, boards and series, each checked for its length.

use std::fmt;
use std::ops::RangeInclusive;

use super::alphabet::{Kind, is_comma, is_invisible};
use super::cursor::{Cursor, Dialect, Skip};
use super::{Error, Note, Parsed, Token, counted};
use crate::{Board, Pos};

/// Reads `text` by `grammar`, taking nothing but tokens that are apart by spaces or tabs, on the
/// lines where the grammar wants them. Blank lines and any kind of line end are allowed.
///
/// # Errors
/// If `grammar` fails, or if anything follows it.
pub fn read_strict<T, E: From<Error>>(
    text: &str,
    grammar: impl FnOnce(&mut Reader<'_>) -> Result<T, E>,
) -> Result<T, E> {
    let result = Reader::run(Cursor::new(text, "", Dialect::Strict), grammar);
    result.map(Parsed::into_value).map_err(|(error, _)| error)
}

/// What the judge's format has before the next token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Due {
    Space,
    NextRow,
    /// A line break between two parts of the input, where people put labels.
    NextPart,
}

/// Hands a grammar the parts of an input, in order. See the [module](super) for an example.
pub struct Reader<'a> {
    pub(super) cursor: Cursor<'a>,
    pub(super) notes: Vec<Note>,
    due: Due,
    regrouped: bool,
    /// The cause and the cure to give if data follows the part read last. The cause is completed
    /// by "on line N".
    surplus: (String, &'static str),
}

impl<'a> Reader<'a> {
    /// Reads a number that must lie in `range`. `what` names it in an error: `"the height"`.
    ///
    /// # Errors
    /// If the next token is missing, or is not such a number.
    pub fn number(&mut self, what: &str, range: RangeInclusive<usize>) -> Result<usize, Error> {
        let token = if self.seek()? { self.take()? } else { None };
        let token = token.ok_or_else(|| self.missing(what))?;
        self.surplus = (format!("{what} is followed by more data"), "take the extra data out");
        let value: i64 = token.number(what)?;
        usize::try_from(value).ok().filter(|value| range.contains(value)).ok_or_else(|| {
            let (place, (least, most)) = (token.place(), range.into_inner());
            Error::new(place, format!("{what}, on line {}, is {value}", place.line()))
                .with_cure(format!("it must be from {least} to {most}"))
        })
    }

    /// Says that the format ends a line here. Boards and series end their own.
    pub fn end_line(&mut self) {
        self.due = Due::NextPart;
    }

    /// Reads a board that has one character for each cell. `cell` gives a character's value, and
    /// `expected` lists the characters that it takes, for an error.
    ///
    /// # Errors
    /// If a row is missing, is not `width` long, or has a character that `cell` refuses.
    pub fn symbols<T: Clone>(
        &mut self,
        height: usize,
        width: usize,
        expected: &str,
        cell: impl Fn(char) -> Option<T>,
    ) -> Result<Board<T>, Error> {
        let mut cells = self.room_for(height, width);
        for row in 0..height {
            self.start_row(row, height)?;
            if self.take_clean_row(width, &cell, &mut cells) {
                continue;
            }
            let (mut found, mut pieces, first) = (0, 0, self.cursor.peek().1);
            // Cells may be spaced out, but a row in one piece may share its line with the next.
            while let Some(token) = self.take()? {
                for (at, c) in token.text().char_indices().filter(|&(_, c)| !is_invisible(c)) {
                    let start = token.span().start + at;
                    let symbol = Token::new(self.cursor.text, start..start + c.len_utf8());
                    let dots = c == '…' && self.cursor.alphabet.has(c);
                    for c in if dots { ['.'; 3].to_vec() } else { vec![c] } {
                        let value = cell(c).ok_or_else(|| symbol.unexpected(expected))?;
                        found += 1;
                        cells.extend((found <= width).then_some(value));
                    }
                    if found > width + LONGEST_COUNTED {
                        return Err(wrong_length(first, None, width, "cell"));
                    }
                }
                pieces += 1;
                if (pieces, found) == (1, width) {
                    break;
                }
            }
            if found != width {
                let whole = Token::new(self.cursor.text, first.span().start..self.cursor.at);
                let error = wrong_length(whole, Some(found), width, "cell");
                return Err(match (row, found == height) {
                    (0, true) => error.with_cure(format!(
                        "the rows are {found} wide, not {width}; the size is rows, then columns"
                    )),
                    _ => error,
                });
            }
        }
        Ok(self.end_board(height, width, cells))
    }

    /// Reads a board that has one token for each cell. `noun` names a cell in an error: `"tile"`.
    ///
    /// ```
    /// use puzzle_grid::{Board, text};
    ///
    /// let board = text::read_strict("-1 0\n3 -1", |reader| {
    ///     reader.tokens(2, 2, "block", |_, token| token.number::<i8>("a block"))
    /// })?;
    /// assert_eq!(board, Board::from([[-1, 0], [3, -1]]));
    /// # Ok::<(), text::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a row is missing or does not have `width` tokens, or if `cell` fails.
    pub fn tokens<T, E: From<Error>>(
        &mut self,
        height: usize,
        width: usize,
        noun: &str,
        mut cell: impl FnMut(Pos, Token<'a>) -> Result<T, E>,
    ) -> Result<Board<T>, E> {
        let mut cells = self.room_for(height, width);
        for row in 0..height {
            self.start_row(row, height)?;
            let all = height.saturating_mul(width);
            if row == 0 && height > 1 && self.is_one_line(width, all) {
                self.regroup()?;
                let at = |index| Pos::new(index / width, index % width);
                self.row(all, noun, &mut cells, |index, token| cell(at(index), token))?;
                break;
            }
            self.row(width, noun, &mut cells, |col, token| cell(Pos { row, col }, token))?;
        }
        Ok(self.end_board(height, width, cells))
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
        let announced = counted(count, noun);
        let mut items = self.room_for(1, count);
        for index in 0..count {
            let token = if self.seek()? { self.take()? } else { None };
            let token = token.ok_or_else(|| {
                Error::new(
                    self.cursor.here().place(),
                    format!("{announced} announced, {index} found"),
                )
                .with_cure(format!("add the missing {noun}s, or lower the count"))
            })?;
            items.push(item(index, token)?);
        }
        self.surplus = (
            format!("{announced} announced, but more data follows"),
            "raise the count, or put a label before an expected answer",
        );
        self.end_line();
        Ok(items)
    }

    /// Runs `grammar` from `cursor`. A failure comes with how far into the text it got.
    pub(super) fn run<T, E: From<Error>>(
        cursor: Cursor<'a>,
        grammar: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<Parsed<T>, (E, usize)> {
        let surplus = ("there is more data".to_owned(), "take the extra data out");
        let mut reader =
            Self { cursor, notes: Vec::new(), due: Due::Space, regrouped: false, surplus };
        match grammar(&mut reader).and_then(|value| Ok(reader.finish().map(|()| value)?)) {
            Ok(value) => Ok(Parsed::new(value, reader.notes)),
            Err(error) => Err((error, reader.cursor.at)),
        }
    }

    /// Reads the rest of this line as exactly `width` tokens.
    pub(super) fn row<T, E: From<Error>>(
        &mut self,
        width: usize,
        noun: &str,
        cells: &mut Vec<T>,
        mut cell: impl FnMut(usize, Token<'a>) -> Result<T, E>,
    ) -> Result<(), E> {
        for col in 0..width {
            let Some(token) = self.take()? else {
                return Err(E::from(match self.cursor.peek() {
                    (Kind::Word, word) => word.unexpected(&format!("a {noun}")),
                    _ => wrong_length(self.cursor.here(), Some(col), width, noun),
                }));
            };
            cells.push(cell(col, token)?);
        }
        let Some(extra) = self.cursor.tokens().next() else { return Ok(()) };
        let more = self.cursor.tokens().take(LONGEST_COUNTED).count();
        let found = (more < LONGEST_COUNTED).then_some(width + more);
        Err(wrong_length(extra, found, width, noun).into())
    }

    /// Room for the cells announced, but for no more than the rest of the text could hold.
    pub(super) fn room_for<T>(&self, height: usize, width: usize) -> Vec<T> {
        Vec::with_capacity(height.saturating_mul(width).min(self.cursor.rest().len()))
    }

    pub(super) fn end_board<T>(&mut self, height: usize, width: usize, cells: Vec<T>) -> Board<T> {
        self.surplus = (
            format!("a board of {} is followed by more data", counted(height, "row")),
            "correct the size, or put a label before an expected answer",
        );
        self.end_line();
        Board::from_cells(height, width, cells)
            .unwrap_or_else(|_| unreachable!("every row was checked for its length"))
    }

    /// Moves to the next token, on this line or a later one. False if there is none.
    fn seek(&mut self) -> Result<bool, Error> {
        let due = std::mem::replace(&mut self.due, Due::Space);
        let same_line = self.cursor.tokens().next().is_some();
        if !same_line {
            let most = if due == Due::NextPart { Skip::Labels } else { Skip::Remarks };
            let Some((next, passed)) = self.cursor.next_line(most) else { return Ok(false) };
            self.cursor = next;
            if passed == Skip::Labels {
                let line = next.here().place().line();
                self.notes
                    .push(Note::new(format!("the input goes on at line {line}, after a label")));
            }
        }
        if same_line != (due == Due::Space) {
            self.regroup()?;
        }
        Ok(true)
    }

    /// Takes the next token of this line.
    fn take(&mut self) -> Result<Option<Token<'a>>, Error> {
        let before = self.cursor.at;
        let Some(token) = self.cursor.token() else { return Ok(None) };
        let gap = Token::new(self.cursor.text, before..token.span().start);
        if gap.text().matches(is_comma).nth(1).is_some() {
            let place = gap.place();
            return Err(Error::new(place, format!("line {} has an empty cell", place.line()))
                .with_cure("fill in every cell, the empty ones too"));
        }
        Ok(Some(token))
    }

    fn start_row(&mut self, row: usize, height: usize) -> Result<(), Error> {
        if row > 0 {
            self.due = Due::NextRow;
        }
        match self.seek()? {
            true => Ok(()),
            false => Err(self.missing(&format!("row {} of {height}", row + 1))),
        }
    }

    /// The fast path: takes a row that is `width` ASCII symbols and then a line break.
    fn take_clean_row<T: Clone>(
        &mut self,
        width: usize,
        cell: impl Fn(char) -> Option<T>,
        cells: &mut Vec<T>,
    ) -> bool {
        let rest = self.cursor.rest().as_bytes();
        let Some((row, [b'\n' | b'\r', ..])) = rest.split_at_checked(width) else { return false };
        // Neither loop has an early exit, so both become vector code.
        let cell = |&byte: &u8| cell(char::from(byte));
        let sound = |byte: &u8| byte.is_ascii_graphic() & cell(byte).is_some();
        let is_clean = row.iter().fold(true, |all, byte| all & sound(byte));
        let Some(first) = row.first().and_then(cell).filter(|_| is_clean) else { return false };
        cells.extend(row.iter().map(|byte| cell(byte).unwrap_or_else(|| first.clone())));
        self.cursor.at += width;
        true
    }

    /// Whether this line is meant to hold `all` the cells of a board, rather than a row of them.
    fn is_one_line(&self, width: usize, all: usize) -> bool {
        let found = self.cursor.tokens().take(all.saturating_add(1)).count();
        let alone = || found < all && self.cursor.following_line().is_none();
        width > 0 && (found >= all || (found > width && alone()))
    }

    /// Notes, once, that the lines are not broken where the format breaks them.
    fn regroup(&mut self) -> Result<(), Error> {
        if !std::mem::replace(&mut self.regrouped, true) {
            let place = self.cursor.peek().1.place();
            let line = place.line();
            if self.cursor.dialect == Dialect::Strict {
                return Err(Error::new(
                    place,
                    format!("line {line} is not broken as the format has it"),
                ));
            }
            self.notes.push(Note::new(format!(
                "line {line} is not broken as the judge would break it, so the data is regrouped"
            )));
        }
        Ok(())
    }

    /// The error for finding no data where `what` is due. It points at whatever is there instead.
    fn missing(&self, what: &str) -> Error {
        let mut next = self.cursor;
        if next.peek().0 == Kind::End {
            next.leave_line();
        }
        let error = match next.peek() {
            (Kind::End, _) => {
                let place = self.cursor.here().place();
                Error::new(place, format!("the input ends on line {}, before {what}", place.line()))
            }
            (_, found) => found.unexpected(what),
        };
        error.with_cure("check that all of the input was copied, and that its sizes are right")
    }

    /// Refuses more data after the input, and notes any other text.
    fn finish(&mut self) -> Result<(), Error> {
        let more = match self.cursor.peek() {
            (Kind::Data, token) => Some(token),
            _ => self.cursor.next_line(Skip::Blanks).map(|(line, _)| line.peek().1),
        };
        if let Some(token) = more {
            let (place, (cause, cure)) = (token.place(), &self.surplus);
            return Err(
                Error::new(place, format!("{cause} on line {}", place.line())).with_cure(*cure)
            );
        }
        self.notes.extend(ignored(self.cursor));
        Ok(())
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("at", &self.cursor.at).finish_non_exhaustive()
    }
}

/// How many cells too many are counted for an error, before it just says "more".
const LONGEST_COUNTED: usize = 10_000;

fn wrong_length(at: Token<'_>, found: Option<usize>, width: usize, noun: &str) -> Error {
    let place = at.place();
    let length = match found {
        Some(found) => format!("{}, not {width}", counted(found, noun)),
        None => format!("more than {}", counted(width, noun)),
    };
    Error::new(place, format!("line {} has {length}", place.line()))
        .with_cure(format!("give it {}, or correct the size", counted(width, noun)))
}

/// The note on the text after `end`, unless that is only spaces and punctuation.
pub(super) fn ignored(end: Cursor<'_>) -> Option<Note> {
    end.rest().find(|c: char| c.is_alphanumeric() || end.alphabet.has(c))?;
    let mut start = end;
    let place = if end.peek().0 == Kind::End && start.leave_line() {
        format!("line {}", start.here().place().line())
    } else {
        end.on_token().here().place().to_string()
    };
    Some(Note::new(format!("the text from {place} on is ignored")))
}
