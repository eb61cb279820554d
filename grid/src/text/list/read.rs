//! Reads a list that was found, and refuses whatever in it is not a row.

use super::digits::plain_numbers;
use super::lexer::{Lexeme, Lexer};
use super::{List, MAX_DEPTH};
use crate::text::{Error, MAX_INPUT, NumberBoard, Reader, Token};

use crate::wording::refusals::{self, a_length, unbalanced};
use crate::{Board, Pos};

/// Reads the `list` that `reader` is at. `cell` converts a token. `quick` is a fast path for
/// numbers already parsed. `repeated` counts the cells that `[0; 4]` and the like have made.
pub fn read<T>(
    reader: &mut Reader<'_>,
    (list, format): (List, NumberBoard),
    repeated: &mut usize,
    quick: impl Fn(i64) -> Option<T>,
    cell: impl FnMut(Pos, Token<'_>) -> Result<T, Error>,
) -> Result<Board<T>, Error> {
    let (start, cells) = (reader.cursor, Vec::new());
    let mut rows =
        Rows { lexer: Lexer(start), format, repeated, quick, cell, cells, height: 0, width: 0 };
    let result = if list == List::Bare { rows.bare() } else { rows.enclosed() };
    (reader.cursor, reader.progress.cells) = (rows.lexer.0, rows.cells.len());
    reader.progress.width = rows.width;
    result.and_then(|()| rows.check_end())?;

    let Rows { mut lexer, mut cells, height, width, .. } = rows;
    if format.square && height != width {
        let bracket = start.slice(start.at..start.at + 1);
        return Err(refusals::not_square(bracket, height, width, format.noun));
    } else if let (List::Bare, (Lexeme::Close(_), bracket)) = (list, lexer.next()) {
        // The first row may have been lost with the bracket that this closes.
        return Err(unbalanced(bracket));
    }
    cells.shrink_to_fit();
    Ok(Board::from_counted(height, width, cells))
}

struct Rows<'a, 'b, T, Q, C> {
    lexer: Lexer<'a>,
    format: NumberBoard,
    repeated: &'b mut usize,
    quick: Q,
    cell: C,
    cells: Vec<T>,
    height: usize,
    width: usize,
}

impl<'a, T, Q, C> Rows<'a, '_, T, Q, C>
where
    Q: Fn(i64) -> Option<T>,
    C: FnMut(Pos, Token<'_>) -> Result<T, Error>,
{
    fn enclosed(&mut self) -> Result<(), Error> {
        let closer = self.open()?;
        loop {
            self.element(0)?;
            self.lexer.skip(Lexeme::Comma);
            if self.lexer.skip(Lexeme::Close(closer)) {
                return Ok(());
            }
        }
    }

    /// Bare rows end where something else starts.
    fn bare(&mut self) -> Result<(), Error> {
        let start = self.lexer.0;
        let before = start.text[..start.at].trim_end().strip_suffix(',').map_or("", str::trim_end);
        if before.ends_with(|c: char| c == ']' || c == '}' || c.is_ascii_digit()) {
            return Err(unbalanced(start.slice(before.len() - 1..before.len())));
        }
        let bracket = self.lexer.peek();
        loop {
            self.element(0)?;
            self.lexer.skip(Lexeme::Comma);
            let mut ahead = self.lexer;
            let next = [ahead.next(), ahead.next(), ahead.next(), ahead.next()];
            match next.map(|(lexeme, _)| lexeme) {
                [open, Lexeme::Number, ..] | [open, _, Lexeme::Comma, _] if open == bracket => {}
                [open, Lexeme::Open(_) | Lexeme::End, ..] if open == bracket => {}
                [Lexeme::Name, open, Lexeme::Number, Lexeme::Comma] if open == bracket => {}
                [Lexeme::Number | Lexeme::Close(_), Lexeme::Comma, ..] => {
                    return Err(unbalanced(next[0].1));
                }
                _ => return Ok(()),
            }
        }
    }

    /// Refuses the list if another row follows it, after a stray bracket or an ellipsis.
    fn check_end(&self) -> Result<(), Error> {
        let mut ahead = self.lexer;
        if let [(Lexeme::Number, cell), (Lexeme::Comma, _), (Lexeme::Number, _)] =
            [(); 3].map(|()| ahead.next())
        {
            return Err(refusals::row_after_list(cell));
        }
        let mut ahead = self.lexer;
        let mut rest = std::iter::repeat_with(|| ahead.next()).take(4 * self.width + 8);
        let cut =
            rest.find(|(lexeme, _)| !matches!(lexeme, Lexeme::Comma | Lexeme::Other('.' | '…')));
        let Some((Lexeme::Open(_), bracket)) = cut else { return Ok(()) };
        let inside = rest.take_while(|it| matches!(it.0, Lexeme::Number | Lexeme::Comma));
        let numbers = inside.filter(|&(lexeme, _)| lexeme == Lexeme::Number).count();
        // It may be the longer, if the stray bracket took the place of a number.
        let is_row = numbers >= self.width.max(2);
        if is_row { Err(refusals::row_after_list(bracket)) } else { Ok(()) }
    }

    /// One row, with any names before it, brackets around it and methods after it.
    fn element(&mut self, depth: usize) -> Result<(), Error> {
        let closer = self.open()?;
        let mut ahead = self.lexer;
        while ahead.skip(Lexeme::Name) {}
        if let (Lexeme::Open(_), bracket) = ahead.next() {
            if depth + 2 == MAX_DEPTH {
                return Err(refusals::too_deep(bracket, MAX_DEPTH));
            }
            self.element(depth + 1)?;
            match self.lexer.next() {
                (Lexeme::Close(found), _) if found == closer => {}
                (Lexeme::End, _) => return Err(self.cut_off(None)),
                (_, token) => return Err(unbalanced(token)),
            }
        } else {
            self.row(closer)?;
        }
        let mut ahead = self.lexer;
        if matches!(ahead.next(), (Lexeme::Name, method) if method.text().starts_with('.')) {
            self.lexer = ahead;
        }
        Ok(())
    }

    /// Consumes any names and an opening bracket. Returns the matching closing bracket.
    fn open(&mut self) -> Result<char, Error> {
        let mut name = None;
        loop {
            match self.lexer.next() {
                (Lexeme::Open(closer), _) => return Ok(closer),
                (Lexeme::Name, token) => name = Some(token),
                (Lexeme::End, _) => return Err(self.cut_off(None)),
                (_, token) => return Err(refusals::not_a_row(name.unwrap_or(token))),
            }
        }
    }

    /// The numbers of a row, and its closing bracket.
    fn row(&mut self, closer: char) -> Result<(), Error> {
        let (first, row, max_side) = (self.cells.len(), self.height, self.format.max_side);
        let opening = self.lexer.0.slice(self.lexer.0.at - 1..self.lexer.0.at);
        if row == max_side {
            return Err(refusals::long_side(opening, max_side, "row"));
        }
        loop {
            self.take_plain_numbers(max_side - (self.cells.len() - first));
            let number = match self.lexer.next() {
                (Lexeme::Number, number) => number,
                (Lexeme::Close(found), _) if found == closer => break,
                (Lexeme::End, _) => return Err(self.cut_off(Some(row + 1))),
                (Lexeme::Open(_) | Lexeme::Close(_), bracket) => return Err(unbalanced(bracket)),
                (_, other) => return Err(other.unexpected(&refusals::a_number(self.format.noun))),
            };
            // Rust writes a row of four zeros `[0; 4]`.
            let col = self.cells.len() - first;
            let repeats = col == 0 && self.lexer.skip(Lexeme::Other(';'));
            let times: usize = if repeats { self.lexer.next().1.number(a_length())? } else { 1 };
            // Whatever `max_side` is, allow no more cells than the largest input could list.
            *self.repeated = self.repeated.saturating_add(times.saturating_sub(1));
            if times > max_side - col {
                return Err(refusals::long_side(number, max_side, self.format.noun));
            } else if *self.repeated > MAX_INPUT / 2 {
                return Err(refusals::too_many_cells(number, MAX_INPUT / 2));
            }
            for col in col..col + times {
                self.cells.push((self.cell)(Pos { row, col }, number)?);
            }
            self.lexer.skip(Lexeme::Comma);
        }
        self.end_row(self.cells.len() - first, opening)
    }

    /// The fast path: takes up to `most` numbers that are each just digits and then a comma.
    fn take_plain_numbers(&mut self, most: usize) {
        // Moving the vector out of `self` lets the compiler keep its length in a register.
        let mut cells = std::mem::take(&mut self.cells);
        let full = cells.len().saturating_add(most);
        self.lexer.0.at +=
            plain_numbers(&self.lexer.0.text.as_bytes()[self.lexer.0.at..], |value| {
                let cell = (self.quick)(value).filter(|_| cells.len() < full);
                cell.map(|cell| cells.push(cell)).is_some()
            });
        self.cells = cells;
    }

    fn end_row(&mut self, found: usize, opening: Token<'a>) -> Result<(), Error> {
        self.height += 1;
        if self.height == 1 {
            self.width = found;
            // Every number takes at least two bytes of the text.
            let room = (self.lexer.0.text.len() - self.lexer.0.at) / 2;
            self.cells.reserve_exact(room.min(found.saturating_mul(self.format.max_side - 1)));
        }
        if found == self.width && found > 0 {
            return Ok(());
        }
        let row = self.lexer.0.slice(opening.start..self.lexer.0.at);
        Err(refusals::ragged(row, self.height, found, self.width, self.format.noun))
    }

    fn cut_off(&self, row: Option<usize>) -> Error {
        let end = self.lexer.0.text.trim_end().len();
        refusals::cut_off(self.lexer.0.slice(end..end), row)
    }
}
