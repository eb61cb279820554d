//! The one trait that a new puzzle implements.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::process::ExitCode;

use grid::serde::Serialize;
use grid::{Direction, Puzzle};

/// The same seed gives the same numbers on every machine.
pub type Rng = rand::rngs::ChaCha8Rng;

/// What judging needs to know of a puzzle, beyond how to solve it. `Self` is one input.
pub trait Judged: Puzzle<Steps: Serialize + 'static> + Clone + Send + Sync + 'static {
    /// What tells this puzzle's problems apart, such as the number of moves.
    type Variant: Copy + Send + Sync;
    /// One way to make an input smaller.
    type Reduction: Send + Sync;
    /// A constraint of the statement that an input breaks.
    type Violation: Display;

    /// The puzzle's crate, its folder and its command.
    const PACKAGE: &str;
    /// The kinds of input that can be generated. The first is the default.
    const KINDS: &[Kind<Self>];
    /// The sides that the statement allows.
    const SIDES: RangeInclusive<usize>;
    /// The misreadings of the rules that can be named. Each form must fail somewhere in the suite.
    const MISTAKES: &[Mistake<Self>];
    /// Gives the statement's examples.
    const SAMPLES: fn() -> Vec<Self>;
    /// Makes more of the suite, in any order. With variations, a test wants 350 to 600 legal cases.
    const SUITE: fn(&mut Rng, Self::Variant) -> Vec<Self>;
    /// Makes a small input with a good chance of showing a fault. It need not meet the constraints.
    const SMALL: fn(&mut Rng, Self::Variant) -> Self;

    /// What the solver must be told.
    fn options(variant: Self::Variant) -> Self::Options;

    /// The answer by the crate's plain method.
    fn reference(&self, variant: Self::Variant) -> String;

    /// See [`Mistakes::idle_answer`](engine::problem::Mistakes::idle_answer).
    fn idle_answer(&self) -> String;

    /// Every input up to some tiny size, for testing the suite. They need not meet the constraints.
    fn tiny() -> Vec<Self>;

    /// Each of the statement's constraints that this input breaks. `SIDES` is one of them.
    fn violations(&self, variant: Self::Variant) -> Vec<Self::Violation>;

    /// A generated input, changed as little as will make it meet the constraints. It is dropped if
    /// it still breaks one.
    fn repaired(self, _variant: Self::Variant) -> Option<Self> {
        Some(self)
    }

    /// This input after one random change that keeps its idea, such as stretching or mirroring it.
    /// A generator draws few shapes, and a fault may show only in another. The result is repaired.
    fn varied(&self, rng: &mut Rng) -> Option<Self>;

    /// See [`Problem::second_chance`](engine::problem::Problem::second_chance).
    fn second_chance(&self, _variant: Self::Variant) -> Option<Self> {
        None
    }

    /// See [`Statement::needs_pruning`](engine::problem::Statement::needs_pruning).
    fn needs_pruning(_variant: Self::Variant) -> bool {
        false
    }

    /// This and the next two are the typed forms of the methods of [`Steps`](engine::problem::Steps).
    fn board_size(&self) -> (usize, usize);

    fn quantities(&self) -> Vec<(Quantity, usize)> {
        Vec::new()
    }

    fn after_each_throw(&self) -> Vec<Self> {
        Vec::new()
    }

    fn play_moves(_args: &grid_cli::Args, _moves: &[Direction]) -> Option<ExitCode> {
        None
    }

    /// Two counts that rank inputs with equally many cells. Shrinking lowers the first one first.
    fn complexity(&self) -> [u64; 2];

    /// The reductions to try on this input, starting with those that take out the most.
    fn reductions(&self) -> Vec<Self::Reduction>;

    /// This input after `reduction`. The result is used only if it is smaller, and meets the constraints.
    fn reduced(&self, reduction: &Self::Reduction) -> Option<Self>;
}

/// Something that an input has a number of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Throws,
    /// The cells of the largest cluster that falls.
    FallingCells,
    Blocks,
    Tiles,
}

/// A family of inputs. Its description is in `wording`.
pub struct Kind<P> {
    pub name: &'static str,
    /// Makes one with the side given, which may be any that our solver takes.
    pub make: fn(&mut Rng, usize) -> P,
}

/// A misreading of the rules. Its hint is in `wording`.
pub struct Mistake<P: Judged> {
    /// Unique among all puzzles. Scripts rely on it, so it never changes.
    pub id: &'static str,
    /// In how many slightly different ways programs make it.
    pub forms: usize,
    /// The answer under the misread rules in one of those forms, unless it is too slow to find.
    pub answer: fn(&P, P::Variant, usize) -> Option<String>,
}

/// A [`Mistake`] with a form for each of `$forms`. The caller's module must have a function
/// `play(game, variant, form)` that gives the answer.
macro_rules! mistake {
    ($id:literal, $forms:expr) => {
        $crate::judged::Mistake {
            id: $id,
            forms: $forms.len(),
            answer: |game, variant, form| play(game, variant, $forms[form]),
        }
    };
}

pub(crate) use mistake;
