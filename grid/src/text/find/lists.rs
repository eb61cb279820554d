//! A candidate that is a nested list: where it ends, and what [`Confidence`] it has.
//!
//! Source code has lists that are no boards, and most of them are small tables of offsets or of
//! flags. Those are told from a board by their numbers and their shape:
//!
//! ```text
//! seen  = [[0, 0], [0, 0]]                    a table of flags
//! shape = [[0, 0], [1, 0], [1, 1], [1, 2]]    a table of offsets
//! case2 = [[2, 2, 2], [4, 4], [8, 8, 8]]      a board with a typo
//! ```

use super::attempt::{Attempt, Parser};
use super::rank::{Candidate, Confidence};
use crate::text::cursor::Cursor;
use crate::text::list::{List, Outline};

/// A table of flags, whose numbers are all 0, 1 or -1, has a side shorter than this.
const FLAG_TABLE_SIDE: usize = 4;

/// No offset within a piece, and no number of a direction, is larger than this.
const LARGEST_OFFSET: u64 = 3;

/// Outside code, a broken list with this many commas is a board, whatever its shape.
const MANY_COMMAS: usize = 8;

/// The names that problem statements give the board, and the function that takes it.
const BOARD_NAMES: [&str; 2] = ["board", "solution"];

/// What stands just before a list.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Context {
    Prose,
    Code,
    /// Code that says what the list is, as in `board = ` or `solution(`.
    NamedBoard,
}

/// Tries the `list` at `start`. Returns where it ends, and the candidate, unless it is none.
pub(super) fn candidate<T, E>(
    parser: &mut Parser<'_, T, E>,
    start: Cursor<'_>,
    list: List,
) -> (usize, Option<Candidate<T, E>>) {
    let mut attempt = parser.attempt(start, Some(list));
    let context = context(start);
    let (confidence, is_notable) = if attempt.result.is_ok() {
        let Some(confidence) = confidence_in_input(start, list, &attempt, context) else {
            return (attempt.end, None);
        };
        (confidence, true)
    } else {
        let outline = Outline::of(start, list);
        parser.spend(attempt.end.max(outline.end) - start.at);
        attempt.end = outline.end;
        let commas = start.text[start.at..outline.end].matches(',').count();
        let is_long = commas.max(attempt.progress.cells) >= MANY_COMMAS;
        let confidence = match context {
            Context::Prose if is_long => Confidence::High,
            _ => confidence_in_broken(&outline, list, context),
        };
        (confidence, is_long || confidence > Confidence::Noise)
    };
    (attempt.end, Some(Candidate { attempt, confidence, is_commented: false, is_notable }))
}

/// The confidence of a list that the puzzle accepts. `None` if it is no board even when there is no other.
fn confidence_in_input<T, E>(
    start: Cursor<'_>,
    list: List,
    attempt: &Attempt<T, E>,
    context: Context,
) -> Option<Confidence> {
    let (written, width) = (&start.text[start.at..attempt.end], attempt.progress.width);
    let height = attempt.progress.cells / width.max(1);
    let is_coordinates = list == List::Bare && written.starts_with('(') && width == 2;
    if is_coordinates {
        return Some(Confidence::Noise);
    } else if context == Context::Prose {
        return Some(Confidence::High);
    } else if width.min(height) >= FLAG_TABLE_SIDE {
        let is_zeros = context == Context::Code && !written.contains(|c| matches!(c, '1'..='9'));
        return Some(if is_zeros { Confidence::Low } else { Confidence::High });
    }
    match Outline::of(start, list).largest {
        // `int board[20][20] = {{0}};` only fills an array.
        ..=1 if height == 1 && written.starts_with('{') => None,
        1 if context == Context::NamedBoard => Some(Confidence::High),
        ..=1 => Some(Confidence::Noise),
        _ => Some(Confidence::High),
    }
}

/// The confidence of a list that the puzzle refuses.
fn confidence_in_broken(outline: &Outline, list: List, context: Context) -> Confidence {
    let &Outline { rows, width, names, largest, has_one, has_negative, .. } = outline;
    // A typo makes one stray name at most. With more, the list is computed, as by a loop.
    let is_literal = if rows > 1 { names <= 1 } else { names == 0 && width == 1 };
    let is_coordinates = list == List::Bare && width == 2 && context == Context::Prose;
    let is_flags = largest <= 1 && rows.min(width) < FLAG_TABLE_SIDE;
    let could_be_offsets = has_one && largest <= LARGEST_OFFSET;
    // The judges' boards are square, and a typo may lose a row or add a cell.
    let is_nearly_square = rows == width || rows + 1 == width;

    if !is_literal || is_coordinates {
        Confidence::Noise
    } else if context == Context::NamedBoard && largest > 0 {
        Confidence::High
    } else if is_flags || (could_be_offsets && (has_negative || !is_nearly_square)) {
        Confidence::Noise
    } else if context == Context::Code && is_nearly_square && !could_be_offsets {
        Confidence::High
    } else {
        Confidence::Medium
    }
}

fn context(start: Cursor<'_>) -> Context {
    let (touching, before) = (&start.text[..start.at], start.text_before());
    let is_code = touching.ends_with(|c: char| c.is_alphabetic() || c == '!')
        || touching.trim_end_matches(' ').ends_with("[]")
        || (before.ends_with(['=', '(', '[', '{', ',']) && !before.ends_with("=="));
    let mut words = start.last_line_before().split(|c: char| !c.is_alphanumeric() && c != '_');
    match is_code {
        true if words.any(|word| BOARD_NAMES.contains(&word)) => Context::NamedBoard,
        true => Context::Code,
        false => Context::Prose,
    }
}
