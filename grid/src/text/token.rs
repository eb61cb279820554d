//! One token, and its value as a number.

use std::fmt;
use std::ops::Range;

use super::alphabet::{digit, is_invisible, run};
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
        let value = whole_number(self.text()).ok_or_else(|| self.unexpected(what))?;
        i64::try_from(value).ok().and_then(|value| T::try_from(value).ok()).ok_or_else(|| {
            let (place, excess) = (self.place(), if value < 0 { "small" } else { "large" });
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

/// The value of a whole number as programs and spreadsheets write one: `-1`, `4.0`, `1.6E+01`,
/// `1_024`, `2u32`, `2L`. `1.000` is not one, since it may mean a thousand. Far too large a
/// number comes back as the largest there is.
fn whole_number(text: &str) -> Option<i128> {
    const ENDINGS: [&str; 17] = [
        "", ".", ".0", ".00", "u8", "u16", "u32", "u64", "usize", "i16", "i32", "i64", "u", "l",
        "ul", "ll", "ull",
    ];
    if let Ok(plain) = text.parse::<i64>() {
        return Some(plain.into());
    }
    if text.contains('e') || text.contains('E') {
        // Below 2^53 a float holds every whole number exactly.
        let is_exact = |value: &f64| value.fract() == 0.0 && value.abs() < (1_u64 << 53) as f64;
        if let Some(value) = text.parse().ok().filter(is_exact) {
            return Some(value as i128);
        }
    }
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    digit(unsigned.chars().next()?)?;
    let len = run(unsigned, |c| digit(c).is_some() || c == '_' || is_invisible(c));
    let ending = unsigned[len..].trim_end_matches(is_invisible);
    ENDINGS.iter().find(|known| known.eq_ignore_ascii_case(ending))?;
    let mut digits = unsigned[..len].chars().filter_map(digit).map(i128::from);
    let size = digits.try_fold(0_i128, |sum, digit| sum.checked_mul(10)?.checked_add(digit));
    Some(size.unwrap_or(i128::MAX) * if text.starts_with('-') { -1 } else { 1 })
}
