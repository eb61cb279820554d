//! What the judge must know of a puzzle, beyond how to solve it.

use grid::Puzzle;

/// The same seed gives the same numbers on every machine.
pub type Rng = rand_chacha::ChaCha8Rng;

/// A puzzle that solutions can be judged on.
pub trait Judged: Puzzle + Clone + 'static {
    /// What tells this puzzle's problems apart, such as the number of moves.
    type Variant: Copy + Send + Sync;

    /// The puzzle's crate and command.
    const PACKAGE: &str;
    /// The kinds of input that can be generated. The first is the default.
    const KINDS: &[Kind<Self>];
    /// What `cargo xtask bench` times.
    const BENCH: Bench;

    fn options(variant: Self::Variant) -> Self::Options;

    /// The same options, as arguments to the puzzle's command.
    fn arguments(_variant: Self::Variant) -> Vec<String> {
        Vec::new()
    }

    /// The answer by the crate's plain method.
    fn reference(&self, variant: Self::Variant) -> String;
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
