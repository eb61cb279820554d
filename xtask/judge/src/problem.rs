//! A problem on a judge, as the rest of the code sees it: text in, text out.

use grid::cli::{Refusal, Source};
use grid::text::Parsed;
use itertools::Itertools;
use rand::SeedableRng;

pub use crate::judged::Bench;
use crate::judged::{Judged, Rng};
pub use crate::puzzles::PROBLEMS;

/// A [`Judged`] puzzle in one of its variants, with its types hidden so that all fit in one table.
pub trait Problem: Sync {
    /// Its number on its judge.
    fn number(&self) -> &'static str;
    /// The crate and command that solve it.
    fn package(&self) -> &'static str;
    /// What that command must be told to solve it.
    fn arguments(&self) -> Vec<String>;
    /// What to time.
    fn bench(&self) -> Bench;
    /// The name and description of each kind of input.
    fn kinds(&self) -> Vec<(&'static str, &'static str)>;

    /// Reads an input, clean or pasted, and rewrites it in the judge's format.
    ///
    /// # Errors
    /// If it cannot be read, or is not within our limits.
    fn load(&self, source: &Source<'_>) -> Result<Parsed<String>, Refusal>;
    /// An input of `kind` that keeps our limits, but perhaps not the judge's.
    fn workload(&self, kind: &str, size: usize, seed: u64) -> Option<String>;
    /// The answer to an input that this problem made or loaded.
    fn answer(&self, input: &str) -> String;
    /// The same answer, by the plain method.
    fn reference(&self, input: &str) -> String;
}

/// The problem with this number, or the first of the crate with this name.
///
/// # Errors
/// If there is none. The message suggests the nearest.
pub fn find(name: &str) -> Result<&'static dyn Problem, String> {
    let found =
        PROBLEMS.iter().find(|problem| [problem.number(), problem.package()].contains(&name));
    found.copied().ok_or_else(|| {
        let numbers = PROBLEMS.iter().map(|problem| problem.number());
        let names = numbers.clone().chain(PROBLEMS.iter().map(|problem| problem.package()));
        format!("the problems are {}{}", numbers.clone().join(", "), suggestion(name, names))
    })
}

/// `; did you mean …?`, if one of `names` is close to what was `typed`.
pub(crate) fn suggestion<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> String {
    let scored =
        names.map(|name| (strsim::jaro(typed, name) + f64::from(name.contains(typed)), name));
    let nearest = scored.filter(|(score, _)| *score > 0.7).min_by(|a, b| b.0.total_cmp(&a.0));
    nearest.map(|(_, name)| format!("; did you mean {name}?")).unwrap_or_default()
}

/// A line of the table of problems.
pub(crate) struct Entry<P: Judged> {
    number: &'static str,
    variant: P::Variant,
}

impl<P: Judged> Entry<P> {
    pub const fn new(number: &'static str, variant: P::Variant) -> Self {
        Self { number, variant }
    }

    fn parse(input: &str) -> P {
        P::parse(input).expect("a puzzle reads back what it printed").into_value()
    }
}

impl<P: Judged> Problem for Entry<P> {
    fn number(&self) -> &'static str {
        self.number
    }

    fn package(&self) -> &'static str {
        P::PACKAGE
    }

    fn arguments(&self) -> Vec<String> {
        P::arguments(self.variant)
    }

    fn bench(&self) -> Bench {
        P::BENCH
    }

    fn kinds(&self) -> Vec<(&'static str, &'static str)> {
        P::KINDS.iter().map(|kind| (kind.name, kind.about)).collect()
    }

    fn load(&self, source: &Source<'_>) -> Result<Parsed<String>, Refusal> {
        let (puzzle, notes) = grid::cli::load::<P>(source)?.into_parts();
        Ok(Parsed::new(format!("{puzzle}\n"), notes))
    }

    fn workload(&self, kind: &str, size: usize, seed: u64) -> Option<String> {
        let kind =
            P::KINDS.iter().find(|known| known.name == kind && size <= P::BENCH.largest_size)?;
        Some(format!("{}\n", (kind.make)(&mut Rng::seed_from_u64(seed), size)))
    }

    fn answer(&self, input: &str) -> String {
        format!("{}\n", Self::parse(input).answer(&P::options(self.variant)))
    }

    fn reference(&self, input: &str) -> String {
        format!("{}\n", Self::parse(input).reference(self.variant))
    }
}
