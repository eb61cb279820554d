//! The extent and the rough shape of a list, found even if it is malformed.

use super::List;
use super::lexer::{Lexeme, Lexer};
use crate::text::alphabet::line_breaks;
use crate::text::cursor::Cursor;

#[derive(Default)]
pub struct Outline {
    /// The offset after its last closing bracket, or failing that, of a blank line or of the end of
    /// the statement.
    pub end: usize,
    /// How many pairs of brackets have numbers directly inside.
    pub rows: usize,
    /// The length of the longest of those rows.
    pub width: usize,
    /// How many names stand where a number should.
    pub names: usize,
    /// The largest number, without its sign.
    pub largest: u64,
    /// Whether 1 or -1 is among the numbers.
    pub has_one: bool,
    pub has_negative: bool,
}

impl Outline {
    pub fn of(start: Cursor<'_>, list: List) -> Self {
        let mut outline = Self { end: start.at, ..Self::default() };
        let (mut lexer, mut depth) = (Lexer(start), 0);
        let mut length = 0;
        loop {
            let (lexeme, token) = lexer.next();
            let is_past_end = matches!(lexeme, Lexeme::End | Lexeme::Other('='))
                || (depth == 0 && !matches!(lexeme, Lexeme::Open(_) | Lexeme::Comma))
                || line_breaks(&start.text[outline.end..token.start]) > 1;
            if is_past_end || matches!(lexeme, Lexeme::Open(_) | Lexeme::Close(_)) {
                outline.rows += usize::from(length > 0);
                outline.width = outline.width.max(std::mem::take(&mut length));
            }
            if is_past_end {
                return outline;
            }
            outline.end = token.end;
            match lexeme {
                Lexeme::Open(_) => depth += 1,
                Lexeme::Close(_) if depth == 1 && list == List::Enclosed => return outline,
                Lexeme::Close(_) => depth -= 1,
                Lexeme::Number => {
                    length += 1;
                    outline.add_number(token.text());
                }
                // A name before a bracket, or a method after one, only makes the row.
                Lexeme::Name if !token.text().starts_with('.') && token.text() != "new" => {
                    outline.names += usize::from(!matches!(lexer.peek(), Lexeme::Open(_)));
                }
                _ => {}
            }
        }
    }

    fn add_number(&mut self, text: &str) {
        let digits = text.chars().skip_while(|c| matches!(c, '-' | '+'));
        let size = digits
            .map_while(|c| c.to_digit(10))
            .fold(0_u64, |size, digit| size.saturating_mul(10).saturating_add(digit.into()));
        self.largest = self.largest.max(size);
        self.has_one |= size == 1;
        self.has_negative |= text.starts_with('-');
    }
}
