//! A position in a text that moves from token to token and from line to line.
//!
//! A cursor is `Copy`, so code looks ahead by advancing a copy of it.

use std::ops::Range;

use super::alphabet::{Alphabet, Kind, is_line_break, is_space, run, token_window};
use super::line::Line;
use super::{Place, Token};

/// No look for the next line goes past this many blank ones.
const MOST_BLANK_LINES: usize = 1 << 12;

/// Which text counts as data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialect {
    /// All of it, split at ASCII spaces.
    Strict,
    /// What looks like data, once each line's comment marks are taken off.
    Pasted,
    /// Within a list that is commented out, and so has no comments of its own at the start of a line.
    Commented,
}

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
    pub alphabet: Alphabet<'a>,
    pub dialect: Dialect,
    pub anchor: &'a Place,
}

impl<'a> Cursor<'a> {
    /// A cursor on the first line of `text` that is not empty.
    pub fn new(text: &'a str, symbols: &'a str, dialect: Dialect) -> Self {
        Self { text, at: 0, alphabet: Alphabet(symbols), dialect, anchor: &Place::START }.entered()
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    #[inline]
    pub fn slice(&self, Range { start, end }: Range<usize>) -> Token<'a> {
        let is_strict = self.dialect == Dialect::Strict;
        Token { whole: self.text, start, end, anchor: self.anchor, is_strict }
    }

    /// An empty token at the cursor, for an error about something missing.
    pub fn here(&self) -> Token<'a> {
        self.slice(self.at..self.at)
    }

    /// The next segment of this line.
    pub fn peek(&self) -> (Kind, Token<'a>) {
        let start = self.on_token().at;
        let rest = token_window(&self.text[start..]);
        let (kind, len) = match self.dialect {
            Dialect::Strict => {
                let len = run(rest, |c| !self.separates(c) && !is_line_break(c));
                (if len == 0 { Kind::End } else { Kind::Data }, len)
            }
            _ => self.alphabet.scan(rest),
        };
        (kind, self.slice(start..start + len))
    }

    /// Takes the next token of this line, whether it is data or not.
    pub fn token(&mut self) -> Option<Token<'a>> {
        let (Kind::Data | Kind::Other, token) = self.peek() else { return None };
        self.at = token.end;
        Some(token)
    }

    /// The tokens left on this line, up to any remark.
    pub fn tokens(mut self) -> impl Iterator<Item = Token<'a>> {
        std::iter::from_fn(move || self.token())
    }

    /// The rest of this line.
    pub fn rest_of_line(&self) -> &'a str {
        let end = (self.at..=self.text.len()).find(|&at| self.ends_line(at));
        &self.text[self.at..end.unwrap_or(self.at)]
    }

    /// The offset at which this line ends.
    pub fn end_of_line(&self) -> usize {
        self.at + self.rest_of_line().len()
    }

    pub fn ends_line(&self, at: usize) -> bool {
        self.text.as_bytes().get(at).is_none_or(|byte| b"\r\n".contains(byte))
    }

    /// Moves to the start of the next line that is not empty. False at the end of the text.
    pub fn leave_line(&mut self) -> bool {
        self.at += self.rest_of_line().len();
        *self = self.entered();
        self.at < self.text.len()
    }

    /// This cursor, moved over empty lines, indentation and any comment marks.
    pub fn entered(mut self) -> Self {
        self.at = self.text.len() - self.rest().trim_ascii_start().len();
        if self.dialect != Dialect::Strict {
            self.at += run(self.rest(), is_space);
            self.at += self.alphabet.marker(self.rest());
            self.at += run(self.rest(), is_space);
        }
        self
    }

    /// The next line that is not blank.
    pub fn line_below(mut self) -> Option<Self> {
        let lines = std::iter::from_fn(|| self.leave_line().then_some(self));
        lines
            .enumerate()
            .find(|&(skipped, line)| !line.is_blank() || skipped == MOST_BLANK_LINES)
            .map(|it| it.1)
    }

    /// The first token of the line on which an input goes on, if it does. A line with a typo counts, so
    /// that the grammar can say what is wrong. This line must have no tokens left.
    pub fn next_line(self, may_have_label: bool) -> Option<Self> {
        let mut below =
            self.line_below().filter(|_| matches!(self.peek().0, Kind::End | Kind::Comment))?;
        if may_have_label && !below.starts_with_data() && below.is_label() {
            below = below.line_below()?;
        }
        (below.starts_with_data() || below.line() == Line::NearlyData).then(|| below.on_token())
    }

    /// The same, after skipping any tokens left on this line.
    pub fn following_line(mut self) -> Option<Self> {
        while self.token().is_some() {}
        self.next_line(false)
    }

    pub fn at(self, at: usize) -> Self {
        Self { at, ..self }
    }

    /// This cursor, moved over any separators.
    pub fn on_token(self) -> Self {
        self.at(self.at + run(self.rest(), |c| self.separates(c)))
    }

    fn separates(&self, c: char) -> bool {
        matches!(c, ' ' | '\t') || (self.dialect != Dialect::Strict && self.alphabet.separates(c))
    }
}
