//! One token, and its value as a number.

use std::fmt;
use std::ops::Range;

use super::alphabet::is_invisible;
use super::{Error, Place, printable};

/// A number or a run of symbols, which knows where it stands.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    whole: &'a str,
    start: usize,
    end: usize,
}

impl<'a> Token<'a> {
    pub(super) fn new(whole: &'a str, span: Range<usize>) -> Self {
        Self { whole, start: span.start, end: span.end }
    }

    pub(super) fn span(self) -> Range<usize> {
        self.start..self.end
    }

    /// The token as it is written.
    pub fn text(self) -> &'a str {
        &self.whole[self.span()]
    }

    /// Where it stands. This counts lines from the top, so keep it for errors.
    pub fn place(self) -> Place {
        Place::of(self.whole, self.span())
    }

    /// Its value as a whole number. `what` names it in an error: `"a tile"`.
    ///
    /// # Errors
    /// If it is not a whole number, or is one that `T` cannot hold.
    pub fn number<T: TryFrom<i64>>(self, what: &str) -> Result<T, Error> {
        let (negative, digits) = split_number(self.text()).ok_or_else(|| self.unexpected(what))?;
        let mut digits = digits.bytes().filter(u8::is_ascii_digit).map(|d| i64::from(d - b'0'));
        let size = digits.try_fold(0_i64, |sum, digit| sum.checked_mul(10)?.checked_add(digit));
        let value = size.map(|size| if negative { -size } else { size });
        value.and_then(|value| T::try_from(value).ok()).ok_or_else(|| {
            let (place, excess) = (self.place(), if negative { "small" } else { "large" });
            let (number, line) = (self.shown(), place.line());
            Error::new(place, format!("{number}, on line {line}, is too {excess} for {what}"))
                .with_cure("look for a stray sign, or for two numbers run together")
        })
    }

    /// The error for finding this token where `what` should be.
    pub fn unexpected(self, what: &str) -> Error {
        let place = self.place();
        let (line, found) = (place.line(), self.shown());
        Error::new(place, format!("expected {what} on line {line}, found `{found}`"))
            .with_cure("correct it, or take it out")
    }

    /// The text, cut short and made safe for a message.
    pub(super) fn shown(self) -> String {
        const LONGEST: usize = 24;
        let mut chars = self.text().chars().map(printable);
        let start: String = chars.by_ref().take(LONGEST).collect();
        if chars.next().is_some() { start + "…" } else { start }
    }
}

impl fmt::Debug for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Token").field(&self.shown()).finish()
    }
}

/// The sign and the digits of a whole number as programs and spreadsheets write one: `-1`, `4.0`,
/// `1_024`, `2u32`, `2L`. `1.000` is not one, since it may mean a thousand.
fn split_number(text: &str) -> Option<(bool, &str)> {
    const ENDINGS: [&str; 16] = [
        "", ".0", ".00", "u8", "u16", "u32", "u64", "usize", "i16", "i32", "i64", "u", "l", "ul",
        "ll", "ull",
    ];
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let ending = unsigned.trim_start_matches(|c| matches!(c, '0'..='9' | '_') || is_invisible(c));
    let digits = &unsigned[..unsigned.len() - ending.len()];
    let ending = ending.trim_end_matches(is_invisible);
    let whole = digits.starts_with(|c: char| c.is_ascii_digit())
        && ENDINGS.iter().any(|known| known.eq_ignore_ascii_case(ending));
    whole.then_some((text.starts_with('-'), digits))
}
