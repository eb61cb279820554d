//! Tells the kinds of line in a pasted text apart: data, what is nearly data, and words.

use itertools::Itertools;

use super::Token;
use super::alphabet::{Kind, digit, is_line_break, number, run, token_window};
use super::cursor::Cursor;

/// Words that label an expected answer.
const ANSWER_WORDS: &str =
    "ans answer out output stdout result expect expected 답 출력 결과 기댓값";

/// This many symbols at its start make a line a row, without a look at the rest of it.
const ROW_SYMBOLS: usize = 16;

/// This many of its tokens or words tell a line's kind.
const MOST_SEGMENTS: usize = 64;

/// What a line holds, once its comment marks and its indentation are taken off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line {
    Blank,
    /// Only the puzzle's tokens, and perhaps a comment or an arrow after them.
    Data,
    /// It would be data but for one character, or it starts as a row does, or half of it is numbers.
    NearlyData,
    /// A title, a sentence or code.
    Words,
}

/// Each of these is called at the start of a line's contents.
impl<'a> Cursor<'a> {
    pub fn line(self) -> Line {
        if self.is_blank() {
            return Line::Blank;
        } else if self.is_long_row() {
            return Line::Data;
        }
        let kinds =
            self.segments().map(|it| it.0).take_while(|&it| it != Kind::Comment).collect_vec();
        let leading = kinds.iter().take_while(|&&it| it == Kind::Data).count();
        if leading > 0 && kinds.get(leading).is_none_or(|&it| it == Kind::Arrow) {
            return if self.is_heading() { Line::NearlyData } else { Line::Data };
        }
        let numbers = self
            .segments()
            .filter(|&(kind, token)| kind == Kind::Data && number(token.text()) > 0)
            .count();
        let is_mostly_data = leading > 1 || (numbers > 1 && 2 * numbers >= kinds.len());
        let is_near = is_mostly_data || (self.values() > 0 && self.strays("[]{}()") <= 1);
        if is_near && !(self.values() == 1 && self.labels_answer()) {
            Line::NearlyData
        } else {
            Line::Words
        }
    }

    /// A code fence is not blank, since it sets its contents apart.
    pub fn is_blank(self) -> bool {
        let is_fence = || ["```", "\"\"\"", "'''"].iter().any(|it| self.rest().starts_with(it));
        let is_row = self.rest().starts_with(|c| self.alphabet.has(c));
        !is_row && self.peek().0 == Kind::End && !is_fence()
    }

    pub fn starts_with_data(self) -> bool {
        self.is_long_row() || self.peek().0 == Kind::Data
    }

    pub fn is_lone_number(self) -> bool {
        number(self.on_token().rest()) > 0 && self.tokens().nth(1).is_none()
    }

    /// Whether it names the next part of an input, as `rows:` does.
    pub fn is_label(self) -> bool {
        let line = self.start_of_line().trim_end();
        line.starts_with(char::is_alphabetic)
            && line.ends_with([':', '：'])
            && self.line() == Line::Words
            && !self.labels_answer()
    }

    /// What stands before the cursor on this line, which at its start is the comment marks.
    pub fn marks(self) -> &'a str {
        const MOST_BYTES: usize = 200;
        let before =
            &self.text[self.text.floor_char_boundary(self.at.saturating_sub(MOST_BYTES))..self.at];
        before.rsplit(is_line_break).next().unwrap_or_default().trim()
    }

    /// How many numbers and runs of symbols it has, counting those within words, up to [`MOST_SEGMENTS`].
    pub fn values(self) -> usize {
        let values = self.start_of_line().split(|c| digit(c).is_none() && !self.alphabet.has(c));
        values.filter(|it| !it.is_empty()).take(MOST_SEGMENTS).count()
    }

    /// How many of its characters cannot be in a line of data, other than these `brackets`.
    pub fn strays(self, brackets: &str) -> usize {
        let is_data = |c| digit(c).is_some() || self.alphabet.has(c) || self.alphabet.separates(c);
        self.start_of_line().chars().filter(|&c| !is_data(c) && !brackets.contains(c)).count()
    }

    /// Its first token that is no data, or else its first.
    pub fn first_stray(self) -> Token<'a> {
        self.segments().find(|it| it.0 != Kind::Data).unwrap_or_else(|| self.peek()).1
    }

    fn is_long_row(self) -> bool {
        let start = self.rest().chars().take(ROW_SYMBOLS);
        start.take_while(|&c| self.alphabet.has(c)).count() == ROW_SYMBOLS
    }

    /// Whether it is a number such as `# 12100` or `#1`, above data that is not commented out.
    fn is_heading(self) -> bool {
        let is_live = |below: Self| {
            below.marks().is_empty() && (below.starts_with_data() || below.rest().starts_with('['))
        };
        self.marks().starts_with('#')
            && self.is_lone_number()
            && self.line_below().is_some_and(is_live)
    }

    fn labels_answer(self) -> bool {
        let label = self.start_of_line().to_lowercase();
        // A Korean word takes endings, but `out` in `layout` is no word at all.
        let has = |word: &str| match word.is_ascii() {
            true => label.split(|c: char| !c.is_ascii_alphabetic()).any(|it| it == word),
            false => label.contains(word),
        };
        let (kind, first) = self.peek();
        // A lone `=` is as likely a slip of the finger.
        (kind == Kind::Arrow && first.text() != "=") || ANSWER_WORDS.split(' ').any(has)
    }

    /// The line, or enough of a long one to tell its kind.
    fn start_of_line(self) -> &'a str {
        let window = token_window(self.rest());
        &window[..run(window, |c| !is_line_break(c))]
    }

    /// Likewise its first segments.
    fn segments(mut self) -> impl Iterator<Item = (Kind, Token<'a>)> {
        let next = move || Some(self.peek()).inspect(|(_, token)| self.at = token.end);
        std::iter::from_fn(next).take_while(|&(kind, _)| kind != Kind::End).take(MOST_SEGMENTS)
    }
}
