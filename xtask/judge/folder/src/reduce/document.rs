//! An input as lines of words.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

/// A change that makes a document smaller. It gives `None` if it does not apply after all.
pub type Reduction = Box<dyn Fn(&mut Document) -> Option<()> + Send + Sync>;

/// Words are split at single spaces, so that any other spacing is kept as it is.
#[derive(Clone)]
pub struct Document {
    pub lines: Vec<Vec<Arc<str>>>,
}

/// Where a word is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct At {
    pub line: usize,
    pub word: usize,
}

/// The value of `word`, if it is a whole number as a program would print it. `007` is more likely a row of digits.
pub fn number(word: &str) -> Option<i64> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let is_plain = word == "0" || !digits.starts_with(['0', '+']);
    word.parse().ok().filter(|_| is_plain)
}

impl Document {
    pub fn new(text: &str) -> Self {
        let words =
            |line: &str| line.split(' ').filter(|_| !line.is_empty()).map(Arc::from).collect();
        Self { lines: text.lines().map(words).collect() }
    }

    pub fn word(&self, at: At) -> &str {
        &self.lines[at.line][at.word]
    }

    pub fn number(&self, at: At) -> Option<i64> {
        number(self.lines.get(at.line)?.get(at.word)?)
    }

    pub fn set(&mut self, at: At, word: impl ToString) {
        self.lines[at.line][at.word] = word.to_string().into();
    }

    /// Subtracts `amount` from the number `at` this place, unless that would leave it below 0.
    pub fn lower(&mut self, at: At, amount: usize) -> Option<()> {
        let lowered = usize::try_from(self.number(at)?).ok()?.checked_sub(amount)?;
        self.set(at, lowered);
        Some(())
    }

    /// The places of the words on one `line`.
    pub fn places(&self, line: usize) -> impl Iterator<Item = At> + Clone + use<> {
        (0..self.lines[line].len()).map(move |word| At { line, word })
    }

    pub fn all_places(&self) -> impl Iterator<Item = At> + Clone {
        (0..self.lines.len()).flat_map(|line| self.places(line))
    }
}

impl fmt::Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|words| writeln!(f, "{}", words.iter().format(" ")))
    }
}
