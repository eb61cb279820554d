//! Where an input came from, and what it takes to trust one that we made from a validator's limits.

use super::Case;
use crate::Verdict;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Origin {
    /// The file that holds or prints it.
    Test(String),
    Generator {
        file: String,
        seed: u64,
    },
    Limits(FromLimits),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct FromLimits {
    pub shape: Shape,
    /// How large it is, by the validator's names for its sizes.
    pub sizes: Vec<(String, i64)>,
    /// How to make it again. Only its problem can read this.
    pub recipe: String,
}

/// What the values of an input are like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Shape {
    Random,
    Rising,
    Falling,
    Highest,
    Lowest,
    Distinct,
    Alternating,
    /// Nearly all are one value, as in an open grid.
    Repeated,
    Path,
    Star,
    Tree,
    /// Each pair spans its whole range.
    Wide,
    /// Some number is at an end of its range, or half way.
    Edge,
    ManyCases,
    LargeCases,
    /// The items of one of the problem's own inputs, repeated.
    Grown,
}

/// How far the inputs of a suite take one size.
#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Reach {
    pub name: String,
    pub reached: i64,
    pub limit: i64,
}

/// A validator may allow more than its statement does, so an input that was made from its limits may
/// be illegal after all. This finds evidence of that, and is asked only once a solution has failed.
pub trait Limits: Sync {
    /// Whether `case` may be given this `verdict`: the validator accepts it and, unless the verdict rests
    /// on time alone, the right solution is clean on it under the sanitizers.
    fn is_sound(&self, case: &Case, verdict: Verdict) -> bool;

    /// Plain random cases that were made in the same way, but are no larger than those of the problem's own
    /// generators. A solution that passes those and fails these relies on a rule that only they know.
    fn controls(&self) -> &[Case];

    /// `case` made again at smaller sizes, from the smallest up.
    fn rescaled<'a>(&'a self, case: &Case) -> Box<dyn Iterator<Item = Case> + Send + 'a>;
}
