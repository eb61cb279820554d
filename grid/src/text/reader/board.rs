//! Reads a board row by row, as symbols or as tokens.

use std::iter::repeat_n;

use super::{Reader, Separator};
use crate::text::alphabet::{Kind, is_invisible};
use crate::text::{Error, Token};
use crate::wording::refusals::{self, Last, row_length};
use crate::{Board, Pos};

/// An error counts a row's extra cells up to this many. Beyond that it just says "more than".
const MAX_EXTRA_CELLS: usize = 10_000;

impl<'a> Reader<'a> {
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
        let mut cells = self.allocate(height, width);
        self.symbol_rows(height, width, expected, cell, |_, row| cells.extend_from_slice(row))?;
        self.end_board(height, width, cells)
    }

    /// Like [`symbols`](Self::symbols), but gives each row to `take_row` with its index, and stores no board.
    ///
    /// # Errors
    /// As for [`symbols`](Self::symbols).
    #[doc(hidden)]
    pub fn symbol_rows<T: Clone>(
        &mut self,
        height: usize,
        width: usize,
        expected: &str,
        cell: impl Fn(char) -> Option<T>,
        mut take_row: impl FnMut(usize, &[T]),
    ) -> Result<(), Error> {
        let mut cells = Vec::new();
        for row in 0..height {
            self.start_row(row, height, width)?;
            cells.clear();
            if !self.take_clean_row(width, &cell, &mut cells) {
                self.take_pasted_row(
                    width,
                    (row == 0).then_some(height),
                    expected,
                    &cell,
                    &mut cells,
                )?;
            }
            take_row(row, &cells);
        }
        self.end_rows(height, width);
        Ok(())
    }

    /// Takes a row of `width` symbols in any pasted form. If it is the first row, `height` is that of
    /// the board, to tell whether the two sizes were swapped.
    fn take_pasted_row<T>(
        &mut self,
        width: usize,
        height: Option<usize>,
        expected: &str,
        cell: impl Fn(char) -> Option<T>,
        cells: &mut Vec<T>,
    ) -> Result<(), Error> {
        let (mut found, mut pieces, first) = (0, 0, self.cursor.peek().1);
        // A row is several tokens if its cells are spaced out. If one token fills the row, the
        // next row may follow on the same line.
        while let Some(token) = self.take()? {
            let counts = |&(_, c): &(usize, char)| token.is_strict || !is_invisible(c);
            for (at, c) in token.text().char_indices().filter(counts) {
                let start = token.start + at;
                let symbol = self.cursor.slice(start..start + c.len_utf8());
                let dots = c == '…' && self.cursor.alphabet.has(c);
                for c in if dots { repeat_n('.', 3) } else { repeat_n(c, 1) } {
                    let value = cell(c).ok_or_else(|| symbol.unexpected(expected))?;
                    found += 1;
                    cells.extend((found <= width).then_some(value));
                }
                if found > width.saturating_add(MAX_EXTRA_CELLS) {
                    return Err(row_length(first, None, width, "cell"));
                }
            }
            pieces += 1;
            if (pieces, found) == (1, width) {
                break;
            }
        }
        if found != width {
            let whole = self.cursor.slice(first.start..self.cursor.at);
            return Err(match Some(found) == height {
                true => refusals::swapped_size(whole, found, width),
                false => row_length(whole, Some(found), width, "cell"),
            });
        }
        Ok(())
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
        let mut cells = self.allocate(height, width);
        for row in 0..height {
            self.start_row(row, height, width)?;
            let all = height.saturating_mul(width);
            if row == 0 && height > 1 && self.is_one_line(width, all) {
                self.regroup()?;
                let at = |index| Pos::new(index / width, index % width);
                self.row(all, noun, &mut cells, |index, token| cell(at(index), token))?;
                break;
            }
            self.row(width, noun, &mut cells, |col, token| cell(Pos { row, col }, token))?;
        }
        Ok(self.end_board(height, width, cells)?)
    }

    /// Reads the rest of this line as exactly `width` tokens.
    pub(in crate::text) fn row<T, E: From<Error>>(
        &mut self,
        width: usize,
        noun: &str,
        cells: &mut Vec<T>,
        mut cell: impl FnMut(usize, Token<'a>) -> Result<T, E>,
    ) -> Result<(), E> {
        for col in 0..width {
            if let Some(token) = self.take_clean_number() {
                cells.push(cell(col, token)?);
                continue;
            }
            let Some(token) = self.take()? else {
                return Err(row_length(self.cursor.here(), Some(col), width, noun).into());
            };
            cells.push(cell(col, token)?);
        }
        let extra = match self.cursor.peek() {
            (Kind::Data, extra) => extra,
            (Kind::Other, word) => return Err(refusals::nearly_data(word).into()),
            _ => return Ok(()),
        };
        let more = self.cursor.tokens().take(MAX_EXTRA_CELLS).count();
        let found = (more < MAX_EXTRA_CELLS).then_some(width + more);
        Err(row_length(extra, found, width, noun).into())
    }

    pub(in crate::text) fn end_board<T>(
        &mut self,
        height: usize,
        width: usize,
        cells: Vec<T>,
    ) -> Result<Board<T>, Error> {
        self.end_rows(height, width);
        // Every row was checked, but a board with none may still be too wide for ndarray.
        Board::from_cells(height, width, cells)
            .map_err(|error| Error::new(self.cursor.here().place(), error.to_string()))
    }

    fn end_rows(&mut self, height: usize, width: usize) {
        (self.progress.cells, self.last) = (height * width, Last::Board(height));
        self.end_line();
    }

    fn start_row(&mut self, row: usize, height: usize, width: usize) -> Result<(), Error> {
        (self.progress.width, self.progress.cells) = (width, row * width);
        if row > 0 {
            self.separator = Separator::NextRow;
        }
        let is_found = self.seek()?;
        if row == 0 {
            self.progress.has_size_line = self.progress.spacing.is_some() && !self.is_regrouped;
        }
        is_found.then_some(()).ok_or_else(|| self.missing(&refusals::nth_row(row + 1, height)))
    }

    /// The fast path for a token: takes ASCII digits that have a space or a line break after them, and at most a space before.
    #[inline]
    fn take_clean_number(&mut self) -> Option<Token<'a>> {
        let bytes = self.cursor.text.as_bytes();
        let start = self.cursor.at + usize::from(bytes.get(self.cursor.at) == Some(&b' '));
        let end = start + bytes[start..].iter().take(20).position(|byte| !byte.is_ascii_digit())?;
        (end > start && matches!(bytes[end], b' ' | b'\n' | b'\r')).then(|| {
            self.cursor.at = end;
            self.cursor.slice(start..end)
        })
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
        let valid = |byte: &u8| byte.is_ascii_graphic() & cell(byte).is_some();
        let is_clean = row.iter().fold(true, |all, byte| all & valid(byte));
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
}
