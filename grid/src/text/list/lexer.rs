//! Splits source code into the few kinds of lexeme that matter to a board.

use crate::text::Token;
use crate::text::alphabet::{Alphabet, is_line_break, is_space, number, run, token_window};
use crate::text::cursor::{Cursor, Dialect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lexeme {
    /// An opening bracket, given as the bracket that closes it.
    Open(char),
    Close(char),
    Comma,
    Number,
    /// A name with its punctuation: `vec!`, `int[]`, `std::array<int, 4>`, `.to_vec()`.
    Name,
    Other(char),
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Lexer<'a>(pub Cursor<'a>);

impl<'a> Lexer<'a> {
    pub fn peek(mut self) -> Lexeme {
        self.next().0
    }

    pub fn next(&mut self) -> (Lexeme, Token<'a>) {
        self.skip_space();
        let rest = token_window(self.0.rest());
        let digits = number(rest);
        let (lexeme, len) = match rest.chars().next() {
            None => (Lexeme::End, 0),
            Some('[') => (Lexeme::Open(']'), 1),
            Some('{') => (Lexeme::Open('}'), 1),
            Some('(') => (Lexeme::Open(')'), 1),
            Some(c @ (']' | '}' | ')')) => (Lexeme::Close(c), 1),
            Some(c @ (',' | '，')) => (Lexeme::Comma, c.len_utf8()),
            Some(_) if digits > 0 => {
                let ending = run(&rest[digits..], |c| c.is_alphanumeric() || c == '_' || c == '.');
                (Lexeme::Number, digits + ending)
            }
            Some(c) => match name(rest) {
                0 => (Lexeme::Other(c), c.len_utf8()),
                len => (Lexeme::Name, len),
            },
        };
        self.0.at += len;
        (lexeme, self.0.slice(self.0.at - len..self.0.at))
    }

    /// Consumes the next lexeme if it is `wanted`, and returns whether it was.
    pub fn skip(&mut self, wanted: Lexeme) -> bool {
        let mut ahead = *self;
        (ahead.next().0 == wanted).then(|| *self = ahead).is_some()
    }

    fn skip_space(&mut self) {
        let mut at_line_start = false;
        loop {
            let rest = self.0.rest();
            let is_line_comment = rest.starts_with("//") || rest.starts_with('#');
            let is_comment = is_line_comment || rest.starts_with("/*");
            // Numbers may be quoted, and a backslash only escapes a bracket or continues a line.
            let spaces =
                run(rest, |c| is_space(c) || is_line_break(c) || matches!(c, '"' | '\'' | '\\'));
            self.0.at += if spaces > 0 {
                at_line_start |= rest[..spaces].contains(is_line_break);
                spaces
            } else if std::mem::take(&mut at_line_start)
                && (self.0.dialect == Dialect::Commented || !is_comment)
            {
                // In a list, `;` at the start of a line is a comment marker, not a separator.
                Alphabet("").marker(rest).max(run(rest, |c| c == ';'))
            } else if !is_comment || (is_line_comment && hides_row(rest)) {
                return;
            } else if is_line_comment {
                run(rest, |c| !is_line_break(c))
            } else {
                rest[2..].find("*/").map_or(rest.len(), |inside| inside + 4)
            };
        }
    }
}

/// Whether the comment that starts `text` hides a row, which may or may not be meant as a part of the list.
fn hides_row(text: &str) -> bool {
    let text = token_window(text);
    let inside = text[..run(text, |c| !is_line_break(c))].trim_end_matches([',', ' ']);
    inside.ends_with([']', '}']) && inside.contains(',') && !inside.contains(char::is_alphabetic)
}

/// The length of the name that `text` starts with, or 0.
fn name(text: &str) -> usize {
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    let start = usize::from(text.starts_with(['.', '&']));
    if !text[start..].starts_with(|c: char| is_letter(c) && !c.is_ascii_digit()) {
        return usize::from(text.starts_with('&'));
    }
    let mut len = start;
    loop {
        len += run(&text[len..], |c| is_letter(c) || c == '.');
        let rest = &text[len..];
        len += match rest.as_bytes() {
            [b':', b':', ..] | [b'[', b']', ..] => 2,
            [b'(', b')', ..] if text.starts_with('.') => 2,
            [b' ', b'[', b']', ..] => 3,
            [b'!', ..] => return len + 1,
            [b'<', ..] if let Some(arguments) = type_arguments(rest) => arguments,
            _ => return len,
        };
    }
}

/// The length of the `<...>` that `text` starts with, if it closes soon and holds no brackets.
fn type_arguments(text: &str) -> Option<usize> {
    let mut depth = 0;
    let mut bytes = text.bytes().take(100).take_while(|byte| !b"[{(\n\r".contains(byte));
    let last = bytes.position(|byte| {
        depth += i32::from(byte == b'<') - i32::from(byte == b'>');
        depth == 0
    });
    last.map(|last| last + 1)
}
