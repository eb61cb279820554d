//! Tells a list of rows from the other brackets of a program or a post.

use super::lexer::{Lexeme, Lexer};
use super::{List, MAX_DEPTH};
use crate::text::cursor::Cursor;

/// The list that starts at the bracket under `cursor`, if any. It moves over what was looked at.
pub fn probe(cursor: &mut Cursor<'_>) -> Option<List> {
    let mut lexer = Lexer(*cursor);
    let list = list(&mut lexer);
    *cursor = lexer.0;
    list
}

fn list(lexer: &mut Lexer<'_>) -> Option<List> {
    // Go down to the first row, and through it.
    let (mut open, mut numbers, mut others) = (Vec::new(), 0, 0);
    let is_closed = loop {
        match lexer.next() {
            (Lexeme::Open(_), _) if open.len() == MAX_DEPTH => return Some(List::Enclosed),
            (Lexeme::Open(closer), bracket) if numbers == 0 => {
                open.push((closer, &bracket.whole[..bracket.start]));
                others = 0;
            }
            (Lexeme::Close(_), _) => break true,
            (Lexeme::Open(_) | Lexeme::End, _) => break false,
            (Lexeme::Number, _) => numbers += 1,
            (Lexeme::Comma, _) if numbers + others > 0 => {}
            (Lexeme::Name, _) if others <= numbers + 3 => others += 1,
            _ if numbers > others => others += 1,
            _ => return None,
        }
    };
    // A row need only be mostly numbers, so that one with a typo is refused, not skipped.
    let is_row = numbers > others || (is_closed && (numbers, others) == (1, 1));
    let &(closer, before) = open.last().filter(|_| is_row)?;
    let is_named = before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == ']' || c == '>');
    let is_index = closer == ']' && is_named && numbers == 1;
    let is_call = closer == ')' && if is_named { !makes_list(before) } else { numbers == 1 };
    if is_index || is_call {
        return None;
    }

    // A last row, as in `], [0, 8]]`, shows a list whose start is broken. To read it refuses it.
    let follows_row =
        before.trim_end().strip_suffix(',').is_some_and(|it| it.trim_end().ends_with(closer));
    if follows_row
        && closer != ')'
        && open.len() == 1
        && numbers > 1
        && lexer.peek() == Lexeme::Close(closer)
    {
        return Some(List::Bare);
    }

    // Go up over the brackets that wrap this row alone. If another row follows, this is the list.
    let (mut depth, mut has_comma) = (open.len() - 1, false);
    loop {
        match lexer.next().0 {
            _ if !is_closed => break,
            Lexeme::Name => {}
            Lexeme::Comma if !has_comma => has_comma = true,
            Lexeme::Close(_) if depth > 0 => (depth, has_comma) = (depth - 1, false),
            Lexeme::Open(next) if has_comma || (depth + 1 == open.len() && next == closer) => {
                match depth {
                    0 if numbers > 1 => return Some(List::Bare),
                    1 => return Some(List::Enclosed),
                    _ => break,
                }
            }
            _ => break,
        }
    }
    // Otherwise it must start as nothing else does: `[[0, 0`, `{{2}}` or `listOf(listOf(2))`.
    let &[(outer, before_outer), _] = &open[..] else { return None };
    let is_alike = outer == closer && (closer != ')' || (makes_list(before_outer) && is_named));
    (is_alike && (numbers > 1 || depth == 0)).then_some(List::Enclosed)
}

/// Whether the call that `code` ends with makes a list, as `List.of` does and `range` does not.
fn makes_list(code: &str) -> bool {
    let end = code[code.floor_char_boundary(code.len().saturating_sub(5))..].to_ascii_lowercase();
    ["of", "list", "array", ">"].iter().any(|ending| end.ends_with(ending))
}
