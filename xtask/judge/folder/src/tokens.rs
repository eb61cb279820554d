//! Compares two outputs word by word, as Kattis's default validator does.

use itertools::{EitherOrBoth, Itertools};

#[derive(Clone, Copy, Debug, Default)]
pub struct Tokens {
    pub is_case_sensitive: bool,
    pub is_space_sensitive: bool,
    /// A number is right if it is within either of these.
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
}

impl Tokens {
    /// Reads that validator's flags. The error is the first that it would not take.
    pub fn from_flags(flags: &str) -> Result<Self, &str> {
        let (mut tokens, mut words) = (Self::default(), flags.split_whitespace());
        while let Some(flag) = words.next() {
            let mut tolerance = || words.next().and_then(|it| it.parse().ok()).ok_or(flag);
            match flag {
                "case_sensitive" => tokens.is_case_sensitive = true,
                "space_change_sensitive" => tokens.is_space_sensitive = true,
                "float_absolute_tolerance" => tokens.absolute_tolerance = Some(tolerance()?),
                "float_relative_tolerance" => tokens.relative_tolerance = Some(tolerance()?),
                "float_tolerance" => tokens = tokens.with_tolerance(tolerance()?),
                _ => return Err(flag),
            }
        }
        Ok(tokens)
    }

    #[must_use]
    pub fn with_tolerance(self, tolerance: f64) -> Self {
        Self { absolute_tolerance: Some(tolerance), relative_tolerance: Some(tolerance), ..self }
    }

    pub fn accepts(&self, expected: &str, output: &str) -> bool {
        let spacing = |text: &str| {
            let marked = text.chars().map(|c| if c.is_ascii_whitespace() { c } else { 'x' });
            marked.dedup_by(|a, b| [*a, *b] == ['x'; 2]).collect::<String>()
        };
        let mut pairs =
            expected.split_ascii_whitespace().zip_longest(output.split_ascii_whitespace());
        pairs.all(
            |pair| matches!(pair, EitherOrBoth::Both(right, actual) if self.is_same(right, actual)),
        ) && (!self.is_space_sensitive || spacing(expected) == spacing(output))
    }

    fn is_same(&self, right: &str, actual: &str) -> bool {
        let number = |word: &str| word.parse::<f64>().ok().filter(|it| it.is_finite());
        match (number(right), self.absolute_tolerance.or(self.relative_tolerance)) {
            (Some(right), Some(_)) => number(actual).is_some_and(|actual| {
                let relative = self.relative_tolerance.map_or(0.0, |it| it * right.abs());
                let allowed = relative.max(self.absolute_tolerance.unwrap_or(0.0));
                // Decimals are rounded as they are read, so an error of exactly the tolerance may seem larger.
                let rounding = 2.0 * f64::EPSILON * right.abs().max(allowed);
                (right - actual).abs() <= allowed + rounding
            }),
            _ if self.is_case_sensitive => right == actual,
            _ => right.eq_ignore_ascii_case(actual),
        }
    }
}
