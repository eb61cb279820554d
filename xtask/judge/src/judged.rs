//! What the judge must know of a puzzle, beyond how to solve it.

use std::ops::RangeInclusive;
use std::time::Duration;

use grid::Puzzle;

/// The same seed gives the same numbers on every machine.
pub type Rng = rand_chacha::ChaCha8Rng;

/// A puzzle that solutions can be judged on.
pub trait Judged: Puzzle + Clone + Send + 'static {
    /// What tells this puzzle's problems apart, such as the number of moves.
    type Variant: Copy + Send + Sync;
    /// One way to make an input smaller.
    type Edit: Send;

    /// The puzzle's crate, its folder and its command.
    const PACKAGE: &str;
    /// The kinds of input that can be generated. The first is the default.
    const KINDS: &[Kind<Self>];
    /// What `cargo xtask bench` times.
    const BENCH: Bench;
    /// The sides that the judge allows.
    const SIDES: RangeInclusive<usize>;
    /// The misreadings of the rules that can be named. A test wants each form to fail in the suite.
    const MISTAKES: &[Mistake<Self>];

    /// The time and memory that the statement allows.
    fn limits(variant: Self::Variant) -> Limits;

    /// What the solver must be told.
    fn options(variant: Self::Variant) -> Self::Options;

    /// The same options, as arguments to the puzzle's command.
    fn arguments(_variant: Self::Variant) -> Vec<String> {
        Vec::new()
    }

    /// The answer by the crate's plain method.
    fn reference(&self, variant: Self::Variant) -> String;

    /// Each of the judge's promises that this input breaks, as a phrase. `SIDES` is one of them.
    fn broken_promises(&self, variant: Self::Variant) -> Vec<String>;

    /// A generated input, changed as little as will make it keep the judge's promises. It is
    /// dropped if it still breaks one.
    fn repaired(self, _variant: Self::Variant) -> Option<Self> {
        Some(self)
    }

    /// The statement's examples.
    fn samples() -> Vec<Self>;

    /// The rest of the suite, in any order. Once they are repaired, 350 to 460 must differ.
    fn suite(rng: &mut Rng, variant: Self::Variant) -> Vec<Self>;

    /// A small input with a good chance of showing a fault. It need not keep the promises.
    fn small(rng: &mut Rng, variant: Self::Variant) -> Self;

    /// The longest side at which every kind is quick for an ordinary right solution.
    fn quick_side(_variant: Self::Variant) -> usize {
        *Self::SIDES.end()
    }

    /// What is left to shrink once the board is as small as it gets, the most important first.
    fn clutter(&self) -> [u64; 2];

    /// The edits to try on this input, the boldest first.
    fn edits(&self) -> Vec<Self::Edit>;

    /// This input after `edit`. The result is only used if it is smaller, and keeps the promises.
    fn edited(&self, edit: &Self::Edit, variant: Self::Variant) -> Option<Self>;
}

/// A family of inputs.
pub struct Kind<P> {
    pub name: &'static str,
    pub about: &'static str,
    /// Makes one with the side given, of any size within our own limits.
    pub make: fn(&mut Rng, usize) -> P,
}

/// The kinds that are timed, and at what sizes.
#[derive(Clone, Copy, Debug)]
pub struct Bench {
    /// Their names.
    pub kinds: &'static [&'static str],
    /// The sides to time against a peer.
    pub sizes: &'static [usize],
    /// A side that the reference can finish.
    pub reference_size: usize,
    /// The longest side that our solver takes.
    pub largest_size: usize,
}

/// What a problem allows a solution in C.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The time for one input.
    pub time: Duration,
    /// The memory, in MiB.
    pub memory_mib: u64,
    /// Whether a solution is a function `solution(board)` of a list of rows of `int`.
    pub is_function: bool,
}

/// A misreading of the rules.
pub struct Mistake<P: Judged> {
    /// An id that is kept for good.
    pub name: &'static str,
    /// One sentence.
    pub hint: &'static str,
    /// In how many slightly different ways programs make it.
    pub forms: usize,
    /// The answer under the misread rules in one of those forms, unless it is too slow to find.
    pub answer: fn(&P, P::Variant, usize) -> Option<String>,
}

/// A [`Mistake`] with a form for each of `$forms`. `play(game, variant, form)`, in the caller's module,
/// gives the answer.
macro_rules! mistake {
    ($name:literal, $forms:expr, $hint:literal) => {
        $crate::judged::Mistake {
            name: $name,
            hint: $hint,
            forms: $forms.len(),
            answer: |game, variant, form| play(game, variant, $forms[form]),
        }
    };
}

pub(crate) use mistake;
