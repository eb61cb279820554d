//! Doubts about where a board ends, when nothing in the text says so.
//!
//! A size or a closing bracket proves that a board is complete. Without one, whatever stops the
//! rows might be in the middle of them, and to answer for the part above it would be a guess.

use itertools::Itertools;

use super::alphabet::{Kind, is_line_break};
use super::cursor::{Cursor, Line};
use super::{Error, Token};

/// How many lines after the board are searched for more of it.
const LINES_AHEAD: usize = 3;

/// Refuses a board whose lines of `length` cells stop at `end`, if another such line soon follows.
pub(super) fn check_end(end: Cursor<'_>, length: usize) -> Result<(), Error> {
    let mut line = end;
    for _ in 0..LINES_AHEAD {
        if !line.leave_line() {
            break;
        }
        let row = if line.line() == Line::Data { Some(line) } else { line.data_after_label() };
        if let Some(row) = row.filter(|row| row.tokens().take(length + 1).count() == length) {
            let place = row.peek().1.place();
            let cause = format!("line {} may be another row of the board above it", place.line());
            return Err(Error::new(place, cause)
                .with_cure("leave only the rows, or put the size before them"));
        }
        // A heading starts something new, but `(omitted)` only stands for rows.
        if matches!(line.peek(), (Kind::Word, word) if !word.text().starts_with('(')) {
            break;
        }
    }
    Ok(())
}

/// The error for rows that go on at `next`, after a wider gap, when those above make a square.
pub(super) fn second_board(next: Cursor<'_>) -> Error {
    let place = next.peek().1.place();
    let cause = format!("line {} may start a second board, or go on with the first", place.line());
    Error::new(place, cause).with_cure("give one board, with its rows evenly spaced")
}

/// Refuses rows from a spreadsheet in which zeros were left blank, since those close up unseen.
pub(super) fn check_blank_cells(start: Cursor<'_>, end: Cursor<'_>) -> Result<(), Error> {
    let from = start.text[..start.at].rfind(is_line_break).map_or(0, |at| at + 1);
    let rows = start.text[from..end.at].split(is_line_break).filter(|row| !row.trim().is_empty());
    let indent = |row: &str| row.len() - row.trim_start_matches('\t').len();
    let has_hole = |row: &str| ["\t\t", "| |"].iter().any(|hole| row.trim().contains(hole));
    if rows.clone().map(indent).all_equal() && !rows.clone().any(has_hole) {
        return Ok(());
    }
    let place = Token::new(start.text, start.at..start.at).place();
    Err(Error::new(
        place,
        format!("the board from line {} on seems to have empty cells", place.line()),
    )
    .with_cure("fill in every cell, or put the size before the rows"))
}
