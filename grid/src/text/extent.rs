//! Checks for boards of numbers whose size is not stated as the format has it.
//!
//! A size or a closing bracket proves that a board is complete. Without one, the line that ends the
//! rows might only interrupt them. We refuse such input rather than solve half a board.

use itertools::Itertools;

use super::Error;
use super::alphabet::is_line_break;
use super::cursor::Cursor;
use super::line::Line;
use crate::wording::refusals::{blank_cells, other_size};

/// How many lines after the board are searched for more of it.
const LINES_AHEAD: usize = 3;

/// Another line of `length` cells that follows soon after a board that ends at `line`.
/// A square is complete, so only a few rows straight after it, short of a square, raise a doubt.
pub(super) fn next_row(mut line: Cursor<'_>, length: usize, is_square: bool) -> Option<Cursor<'_>> {
    let is_row = |row: &Cursor<'_>| row.tokens().take(length + 1).count() == length;
    if is_square {
        let next = line.next_line(false);
        let rows = std::iter::successors(next, |row| row.following_line()).take_while(is_row);
        let is_short = (1..length).contains(&rows.take(length).count());
        return next.filter(|_| is_short);
    }
    for _ in 0..LINES_AHEAD {
        line.leave_line();
        if line.line() == Line::Data && is_row(&line) {
            return Some(line);
        }
        // A heading starts something new, so stop there. `(omitted)` may replace rows, so go on.
        if line.rest().starts_with(char::is_alphabetic) {
            break;
        }
    }
    None
}

/// Refuses spreadsheet rows with blank cells: the cells after a blank would silently shift left.
pub(super) fn check_blank_cells(start: Cursor<'_>, end: Cursor<'_>) -> Result<(), Error> {
    let from = start.text[..start.at].rfind(is_line_break).map_or(0, |at| at + 1);
    let rows = start.text[from..end.at].split(is_line_break).filter(|row| !row.trim().is_empty());
    let indent = |row: &str| row.len() - row.trim_start_matches('\t').len();
    let has_hole = |row: &str| ["\t\t", "| |"].iter().any(|hole| row.trim().contains(hole));
    let is_whole = rows.clone().map(indent).all_equal() && !rows.clone().any(has_hole);
    if is_whole { Ok(()) } else { Err(blank_cells(start.here())) }
}

/// Refuses a board of `height` rows at `start` if a label just before it, such as `n = 4`, states
/// another size.
pub(super) fn check_label(start: Cursor<'_>, height: usize) -> Result<(), Error> {
    let from = start.text.floor_char_boundary(start.at.saturating_sub(200));
    let lines = start.text[from..start.at].rsplit(is_line_break).map(str::trim);
    // A line such as `board =` or a fence may lie between.
    let mut lines = lines.filter(|line| !line.is_empty()).take(3);
    let line = lines.find(|line| line.contains(|c: char| c.is_ascii_digit())).unwrap_or("");
    let size = line.split_once(['=', ':']).and_then(|(label, value)| {
        let label = label.trim_matches(|c: char| !c.is_alphanumeric()).trim_start_matches("int ");
        let is_size = ["n", "size", "크기"].contains(&&*label.to_lowercase());
        value.split([',', ';']).next().filter(|_| is_size).map(str::trim)
    });
    let differs = |size: &&str| size.parse().is_ok_and(|size: usize| size != height && size > 0);
    size.filter(differs).map_or(Ok(()), |size| {
        let at = size.as_ptr().addr() - start.text.as_ptr().addr();
        Err(other_size(start.slice(at..at + size.len()), height))
    })
}
