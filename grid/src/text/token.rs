//! One token, and its value as a number.

use std::fmt;
use std::ops::RangeInclusive;

use super::alphabet::{digit, is_invisible, run};
use super::{Error, Place};
use crate::wording::{printable_char, refusals};

/// A number or a run of symbols, with its position in the text.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub(super) whole: &'a str,
    pub(super) start: usize,
    pub(super) end: usize,
    /// A place nearby, to count its own from.
    pub(super) anchor: &'a Place,
    /// Whether only plain digits make a number.
    pub(super) is_strict: bool,
}

impl<'a> Token<'a> {
    /// The token as it is written.
    #[inline]
    pub fn text(self) -> &'a str {
        &self.whole[self.start..self.end]
    }

    /// Where it stands. This counts lines, so keep it for errors.
    pub fn place(self) -> Place {
        self.anchor.moved(self.whole, self.start..self.end)
    }

    /// Its value as a whole number. `what` names it in an error: `"a tile"`.
    ///
    /// Under [`read_strict`](super::read_strict) that is digits, perhaps with a sign. In pasted text
    /// it may also be written as programs and spreadsheets do: `4.0`, `1.6E+01`, `1_024`, `2u32`,
    /// `2L` or `４`. `1.000` is never taken, since it may mean a thousand.
    ///
    /// # Errors
    /// If it is not a whole number, or is one that `T` cannot hold.
    #[inline]
    pub fn number<T: TryFrom<i128>>(self, what: &str) -> Result<T, Error> {
        let plain = self.text().parse::<u64>().ok().and_then(|it| T::try_from(it.into()).ok());
        plain.map_or_else(|| self.any_number(what), Ok)
    }

    #[cold]
    fn any_number<T: TryFrom<i128>>(self, what: &str) -> Result<T, Error> {
        let is_plain = || self.text().bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'+' | b'-'));
        let value = whole_number(self.text()).filter(|_| !self.is_strict || is_plain());
        let value = value.ok_or_else(|| self.unexpected(what))?;
        let fitted = T::try_from(value).ok().filter(|_| value.abs() < TOO_LARGE);
        fitted.ok_or_else(|| refusals::overflow(self, what, value < 0))
    }

    /// Its value as a [`number`](Self::number) that must lie in `range`.
    ///
    /// # Errors
    /// If it is not such a number.
    pub fn number_in<T>(self, what: &str, range: RangeInclusive<T>) -> Result<T, Error>
    where
        T: TryFrom<i128> + PartialOrd + fmt::Display,
    {
        let value: i128 = self.number(what)?;
        let fitted = T::try_from(value).ok().filter(|value| range.contains(value));
        fitted
            .ok_or_else(|| refusals::out_of_range(self, what, value, [range.start(), range.end()]))
    }

    /// The error for finding this token where `what` should be.
    pub fn unexpected(self, what: &str) -> Error {
        refusals::unexpected(self, what)
    }

    /// The text, cut short and made safe for a message.
    pub(crate) fn shown(self) -> String {
        const MAX_CHARS: usize = 24;
        let mut chars = self.text().chars().map(printable_char);
        let start: String = chars.by_ref().take(MAX_CHARS).collect();
        if chars.next().is_some() { start + "…" } else { start }
    }
}

impl fmt::Debug for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Token").field(&self.shown()).finish()
    }
}

/// The value that a number saturates to when it overflows.
const TOO_LARGE: i128 = i128::MAX;

/// The value of `text`, in any of the forms that [`Token::number`] lists.
fn whole_number(text: &str) -> Option<i128> {
    if let Ok(plain) = text.parse::<i64>() {
        return Some(plain.into());
    }
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    digit(unsigned.chars().next()?)?;
    let size = with_ending(unsigned).or_else(|| with_exponent(unsigned))?;
    Some(if text.starts_with('-') { -size } else { size })
}

/// `1_024`, `4.0`, `2u32`.
fn with_ending(text: &str) -> Option<i128> {
    const ENDINGS: &str = " . .0 .00 u8 u16 u32 u64 usize i16 i32 i64 u l ul ll ull";
    let len = run(text, |c| digit(c).is_some() || c == '_' || is_invisible(c));
    let ending = text[len..].trim_end_matches(is_invisible);
    ENDINGS.split(' ').any(|it| it.eq_ignore_ascii_case(ending)).then(|| value_of(&text[..len]))
}

/// `1.6E+01`. A float would round `1e-400` and the like to whole numbers.
fn with_exponent(text: &str) -> Option<i128> {
    let (mantissa, exponent) = text.split_once(['e', 'E'])?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [whole, fraction].concat();
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    // The index of the decimal point after applying the exponent. All digits after it must be 0.
    let point = whole.len().saturating_add_signed(exponent.parse::<i16>().ok()?.into());
    let (before, after) = digits.split_at(point.min(digits.len()));
    let scale = 10_i128.saturating_pow((point - before.len()) as u32);
    after.bytes().all(|byte| byte == b'0').then(|| value_of(before).saturating_mul(scale))
}

/// The number that the digits in `text` spell.
fn value_of(text: &str) -> i128 {
    let digits = text.chars().filter_map(digit).map(i128::from);
    digits.fold(0, |sum, digit| sum.saturating_mul(10).saturating_add(digit))
}
