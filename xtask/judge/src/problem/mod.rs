//! A problem on a judge, as the rest of the code sees it: text in, text out.

use std::ops::RangeInclusive;

use grid::cli::{Refusal, Source};
use grid::scene::Scene;
use grid::text::Parsed;
use itertools::Itertools;

pub use crate::judged::{Bench, Limits};
pub use crate::puzzles::PROBLEMS;

mod entry;
mod post;
pub(crate) use entry::Entry;

/// An input that keeps the judge's promises, and its answer, both in the judge's format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// What a solution reads.
    pub input: String,
    /// What it must print.
    pub expected: String,
    /// How simple it is.
    pub size: Size,
}

/// What shrinking makes less, in order of importance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    /// The board's cells.
    pub cells: usize,
    clutter: [u64; 2],
}

/// One form of one misreading of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theory {
    /// The mistake's id.
    pub name: &'static str,
    /// What to tell whoever made it.
    pub hint: &'static str,
    mistake: usize,
    form: usize,
}

/// A puzzle in one of its variants, with its types hidden so that all fit in one table. Every
/// `input` must be one that the same problem made or loaded.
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

    /// Reads the inputs of a file, clean or pasted, and rewrites each in the judge's format. There
    /// is at least one.
    ///
    /// # Errors
    /// If the first cannot be read, or is not within our limits.
    fn load(&self, source: &Source<'_>) -> Result<Parsed<Vec<String>>, Refusal>;
    /// An input of `kind` that keeps our limits, but perhaps not the judge's.
    fn workload(&self, kind: &str, size: usize, seed: u64) -> Option<String>;
    /// The answer.
    fn answer(&self, input: &str) -> String;
    /// The same answer, by the plain method.
    fn reference(&self, input: &str) -> String;
    /// Hands `draw` the scene of the right steps.
    fn explain(&self, input: &str, draw: &mut dyn FnMut(Scene<'_>));

    /// What a solution is allowed.
    fn limits(&self) -> Limits;
    /// The sides that the judge allows.
    fn sides(&self) -> RangeInclusive<usize>;
    /// The case of `input`.
    ///
    /// # Errors
    /// Each of the judge's promises that it breaks.
    fn case(&self, input: &str) -> Result<Case, Vec<String>>;
    /// A case of a kind, with a side that the judge allows.
    fn generate(&self, kind: &str, side: usize, seed: u64) -> Option<Case>;
    /// The samples, and then the other cases from the smallest up. The same on every call.
    fn suite(&self) -> Vec<Case>;
    /// Case number `index` of an endless series of small ones.
    fn small(&self, seed: u64, index: u64) -> Case;
    /// The same, but now and then of any kind and size.
    fn fresh(&self, seed: u64, index: u64) -> Case;
    /// Smaller cases that are like `case`, each with its edit's number, from number `first` on.
    fn smaller(
        &self,
        case: &Case,
        first: usize,
    ) -> Box<dyn Iterator<Item = (usize, Case)> + Send + '_>;

    /// Every form of every mistake.
    fn theories(&self) -> Vec<Theory>;
    /// What a solution with that mistake would print.
    fn predict(&self, theory: Theory, input: &str) -> Option<String>;
}

/// The numbers of all the problems, as a list for a message.
pub fn numbers() -> String {
    PROBLEMS.iter().map(|problem| problem.number()).join(", ")
}

/// The problem with this number, or the first of the crate with this name.
///
/// # Errors
/// If there is none. The message suggests the nearest.
pub fn find(name: &str) -> Result<&'static dyn Problem, String> {
    let found =
        PROBLEMS.iter().find(|problem| [problem.number(), problem.package()].contains(&name));
    found.copied().ok_or_else(|| {
        let packages = PROBLEMS.iter().map(|problem| problem.package());
        let names = PROBLEMS.iter().map(|problem| problem.number()).chain(packages);
        let advice = match nearest(name, names) {
            _ if name.contains('.') => "; the problem comes first, and then the file".to_owned(),
            Some(name) => format!("; did you mean {}?", with_numbers(name)),
            None => String::new(),
        };
        format!("the problems are {}{advice}", numbers())
    })
}

/// A number as it is, or a crate's name with the numbers of its problems.
fn with_numbers(name: &str) -> String {
    let problems = PROBLEMS.iter().filter(|problem| problem.package() == name);
    match problems.map(|problem| problem.number()).join(" or ") {
        numbers if numbers.is_empty() => name.to_owned(),
        numbers => format!("{name} ({numbers})"),
    }
}

/// The one of `names` that is closest to what was `typed`, if any is close.
pub(crate) fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let scored =
        names.map(|name| (strsim::jaro(typed, name) + f64::from(name.contains(typed)), name));
    let best = scored.filter(|(score, _)| *score > 0.7).min_by(|a, b| b.0.total_cmp(&a.0));
    best.map(|(_, name)| name)
}
