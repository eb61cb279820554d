//! What the judge must know of a puzzle, beyond how to solve it.

use std::ops::{Range, RangeInclusive};
use std::time::Duration;

use grid::ndarray::Axis;
use grid::{Board, Puzzle};

/// The same seed gives the same numbers on every machine.
pub type Rng = rand_chacha::ChaCha8Rng;

/// A puzzle that solutions can be judged on.
pub trait Judged: Puzzle + Clone + Send + 'static {
    /// What tells this puzzle's problems apart, such as the number of moves.
    type Variant: Copy + Send + Sync;
    /// One way to make an input smaller.
    type Edit: Send;

    /// The puzzle's crate and command.
    const PACKAGE: &str;
    /// The kinds of input that can be generated. The first is the default.
    const KINDS: &[Kind<Self>];
    /// What `cargo xtask bench` times.
    const BENCH: Bench;
    /// The sides that the judge allows.
    const SIDES: RangeInclusive<usize>;
    /// The misreadings of the rules that can be named.
    const MISTAKES: &[Mistake<Self>];

    fn limits(variant: Self::Variant) -> Limits;

    fn options(variant: Self::Variant) -> Self::Options;

    /// The same options, as arguments to the puzzle's command.
    fn arguments(_variant: Self::Variant) -> Vec<String> {
        Vec::new()
    }

    /// The answer by the crate's plain method.
    fn reference(&self, variant: Self::Variant) -> String;

    /// Each of the judge's promises that this input breaks, as a phrase.
    fn broken_promises(&self, variant: Self::Variant) -> Vec<String>;

    /// A generated input, changed as little as will make it keep the judge's promises.
    fn repaired(self, variant: Self::Variant) -> Option<Self>;

    /// The statement's examples.
    fn samples() -> Vec<Self>;

    /// The rest of the suite, in any order. Each is repaired, or else dropped.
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

/// Ranges that cut `0..len` into halves, then quarters, and so on down to single places.
pub fn spans(len: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let sizes = std::iter::successors(Some(len.div_ceil(2).max(1)), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    sizes
        .flat_map(move |size| (0..len).step_by(size).map(move |start| start..len.min(start + size)))
}

/// Pairs of equally long ranges of rows and of columns to take out of a square, the longest first.
pub fn square_cuts(side: usize) -> Vec<(Range<usize>, Range<usize>)> {
    let cuts = itertools::iproduct!(spans(side), spans(side)).filter(|(rows, cols)| {
        // On a large board, every pair would be too many.
        let is_aligned = rows == cols || rows.start == 0 || rows.end == side;
        rows.len() == cols.len() && (side <= 8 || is_aligned)
    });
    cuts.collect()
}

/// `board` without these `rows` and `cols`.
pub fn without<T: Clone>(board: &Board<T>, rows: &Range<usize>, cols: &Range<usize>) -> Board<T> {
    let kept =
        |len, cut: &Range<usize>| (0..len).filter(|index| !cut.contains(index)).collect::<Vec<_>>();
    let shorter = board.view().select(Axis(0), &kept(board.height(), rows));
    Board::from(shorter.select(Axis(1), &kept(board.width(), cols)))
}
