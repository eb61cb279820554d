//! A position in a text that moves from token to token and from line to line.
//!
//! A cursor is `Copy`, so code looks ahead by advancing a copy of it.

use std::ops::Range;

use super::alphabet::{Alphabet, Kind, is_line_break, is_space, line_breaks, run, token_window};
use super::{Place, Token};

/// Words that label an expected answer. What follows them never continues an input.
const ANSWER_WORDS: &str =
    "ans answer out output stdout result expect expected 답 출력 결과 기댓값";

/// Which text counts as data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialect {
    /// All of it, split at ASCII spaces.
    Strict,
    /// What looks like data and is not in a comment.
    Pasted,
    /// The same, once each line's comment marker is taken off.
    Commented,
    /// The same, inside a string literal, whose lines end at an escape such as `\n`.
    Quoted,
}

/// The kind of a line, decided from how it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line {
    Blank,
    Data,
    Comment,
    Label,
}

/// What may be skipped to reach the next line of data. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Skip {
    Blanks,
    /// Comments too, and words after the data on a line.
    Remarks,
    /// Lines of words too, unless they label an expected answer.
    Labels,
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
            Dialect::Quoted => self.alphabet.scan(&rest[..run(rest, |c| c != '\\')]),
            _ => self.alphabet.scan(rest),
        };
        (kind, self.slice(start..start + len))
    }

    /// Takes the next token of this line, whether it is valid or malformed.
    pub fn token(&mut self) -> Option<Token<'a>> {
        let (Kind::Data | Kind::Malformed, token) = self.peek() else { return None };
        self.at = token.end;
        Some(token)
    }

    /// The tokens left on this line, up to any remark.
    pub fn tokens(mut self) -> impl Iterator<Item = Token<'a>> {
        std::iter::from_fn(move || self.token())
    }

    /// The first segments of the rest of this line: enough to tell what kind of line it is.
    pub fn segments(mut self) -> impl Iterator<Item = (Kind, Token<'a>)> {
        let next = move || Some(self.peek()).inspect(|(_, token)| self.at = token.end);
        std::iter::from_fn(next).take_while(|&(kind, _)| kind != Kind::End).take(64)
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

    /// The text before the cursor, without the spaces and line breaks at its end.
    pub fn text_before(&self) -> &'a str {
        self.text[..self.at].trim_end()
    }

    /// The last line of that text, or just the end of it if it is long.
    pub fn last_line_before(&self) -> &'a str {
        const MOST_BYTES: usize = 100;
        let before = self.text_before();
        let end = &before[before.floor_char_boundary(before.len().saturating_sub(MOST_BYTES))..];
        end.rsplit(is_line_break).next().unwrap_or_default()
    }

    pub fn ends_line(&self, at: usize) -> bool {
        let escape = if self.dialect == Dialect::Quoted { b'\\' } else { b'\n' };
        self.text.as_bytes().get(at).is_none_or(|byte| [b'\r', b'\n', escape].contains(byte))
    }

    /// Moves to the start of the next line that is not empty. False at the end of the text.
    pub fn leave_line(&mut self) -> bool {
        self.at += self.rest_of_line().len();
        if self.dialect == Dialect::Quoted {
            // The escape, and whatever joins this string to the next.
            self.at += self.rest().chars().take(2).map(char::len_utf8).sum::<usize>();
            self.at += run(self.rest(), |c| "\"'+".contains(c) || c.is_whitespace());
        }
        *self = self.entered();
        self.at < self.text.len()
    }

    /// This cursor, moved over empty lines, indentation and any marker that its dialect takes off.
    pub fn entered(mut self) -> Self {
        self.at = self.text.len() - self.rest().trim_ascii_start().len();
        if self.dialect != Dialect::Strict {
            self.at += run(self.rest(), is_space);
        }
        if self.dialect == Dialect::Commented {
            self.at += self.alphabet.marker(self.rest());
            self.at += run(self.rest(), is_space);
        }
        self
    }

    /// Classifies the line that starts at the cursor.
    pub fn line(&self) -> Line {
        let (rest, is_pasted) = (self.rest(), self.dialect != Dialect::Strict);
        let is_fence = || ["```", "\"\"\"", "'''"].iter().any(|fence| rest.starts_with(fence));
        // Sixteen symbols are enough to recognise a row, without scanning all of it.
        if rest.chars().take(16).filter(|&c| self.alphabet.has(c)).count() == 16 {
            return Line::Data;
        } else if is_pasted && (is_fence() || self.alphabet.marker(rest) > 0) {
            return if is_fence() { Line::Label } else { Line::Comment };
        }
        match self.peek() {
            (Kind::End, _) => Line::Blank,
            (Kind::Data, _) => Line::Data,
            (Kind::Comment, _) => Line::Comment,
            (Kind::Word | Kind::Arrow, _) => Line::Label,
            (Kind::Malformed, _) if rest.starts_with(['[', '{']) => Line::Label,
            // A row with a typo in its first cell must be refused, not skipped as a title.
            (Kind::Malformed, first) => {
                let votes =
                    self.segments().map(|(kind, _)| if kind == Kind::Data { 1 } else { -1 });
                let is_mistyped_row =
                    self.alphabet.is_mostly_symbols(first.text()) || votes.sum::<i32>() > 0;
                if is_mistyped_row { Line::Data } else { Line::Label }
            }
        }
    }

    /// Finds the next line of data, skipping at most `most`. Returns a cursor on its first token,
    /// and the highest level that was skipped. This line must have no tokens left.
    pub fn next_line(mut self, most: Skip) -> Option<(Self, Skip)> {
        let mut passed = match self.peek().0 {
            Kind::End => Skip::Blanks,
            Kind::Arrow => return None,
            _ => Skip::Remarks,
        };
        while passed <= most && self.leave_line() {
            match self.line() {
                Line::Blank => {}
                Line::Data => return Some((self.on_token(), passed)),
                Line::Comment => passed = passed.max(Skip::Remarks),
                Line::Label if most < Skip::Labels || self.labels_answer() => return None,
                Line::Label => match self.data_after_label() {
                    Some(data) => return Some((data, Skip::Labels)),
                    None => passed = Skip::Labels,
                },
            }
        }
        None
    }

    /// The next line of data, after skipping any tokens left on this line.
    pub fn following_line(mut self) -> Option<Self> {
        while self.token().is_some() {}
        self.next_line(Skip::Remarks).map(|(line, _)| line)
    }

    /// Where the lines of data from here on end: at a gap of more than `spacing` line breaks, or
    /// before a line that `stops` them.
    pub fn block(mut self, spacing: usize, mut stops: impl FnMut(Self) -> bool) -> usize {
        loop {
            let end = self.end_of_line();
            while self.leave_line() && self.line() == Line::Blank {}
            let gap = line_breaks(&self.text[end..self.at]);
            if self.line() != Line::Data || gap > spacing || stops(self.on_token()) {
                return end;
            }
        }
    }

    /// Whether this line, though it starts with data, is words or code: `2048 (Easy)`, `x, y = 0, 1`.
    pub fn is_title(self) -> bool {
        let other =
            self.segments().take(3).find(|it| !matches!(it.0, Kind::Data | Kind::Malformed));
        other.is_some_and(|(kind, token)| kind == Kind::Word || token.text() == "=")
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

    /// The data that follows a label on this line, as in `input: 4 5`, outside any brackets. Without
    /// punctuation between, one or two numbers count as part of the label, as in `example 2`.
    pub fn data_after_label(self) -> Option<Self> {
        for (kind, token) in self.segments() {
            let (label, data) = (&self.text[self.at..token.start], self.at(token.start));
            let is_case_number = token.text().strip_prefix('#').is_some_and(|n| !n.is_empty());
            let is_inside = label.rfind(['(', '[', '{']) > label.rfind([')', ']', '}']);
            if kind == Kind::Comment && !is_case_number {
                return None;
            } else if kind != Kind::Data || is_inside {
                continue;
            }
            let count = data.segments().take_while(|(kind, _)| *kind == Kind::Data).count();
            let ends_line = data.segments().nth(count).is_none_or(|it| it.0 == Kind::Comment);
            let label = label.trim_end_matches(|c| self.separates(c));
            if count > 2 || (ends_line && !label.ends_with(char::is_alphanumeric)) {
                return Some(data);
            }
        }
        None
    }

    fn labels_answer(self) -> bool {
        let label = token_window(self.rest_of_line()).to_lowercase();
        // A Korean word takes endings, but `out` in `layout` is no word at all.
        let has = |word: &str| match word.is_ascii() {
            true => label.split(|c: char| !c.is_ascii_alphabetic()).any(|it| it == word),
            false => label.contains(word),
        };
        self.peek().0 == Kind::Arrow || ANSWER_WORDS.split(' ').any(has)
    }
}
