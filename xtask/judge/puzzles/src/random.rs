//! Makes legal games of any puzzle at random, and varies them.

use grid::Board;
use itertools::Itertools;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::judged::{Judged, Rng};

/// How many variations of its own games a suite gets.
const VARIATIONS: usize = 70;

/// Generators make a game that can be repaired nearly every time, so this many tries never fail.
const MOST_TRIES: usize = 1000;

pub struct Generator<P: Judged> {
    pub variant: P::Variant,
    /// The longest side at which every kind of input is quick for an ordinary right solution.
    pub quick_side: usize,
}

impl<P: Judged> Generator<P> {
    /// The games of the suite besides the statement's examples, in no particular order.
    pub fn suite(&self) -> Vec<P> {
        let rng = &mut Rng::seed_from_u64(0);
        let made = P::SUITE(rng, self.variant).into_iter();
        let mut games = made.filter_map(|game| self.legal(game)).collect_vec();
        let quick = games.iter().filter(|game| self.is_quick(game)).collect_vec();
        let originals = quick.sample(rng, VARIATIONS).collect_vec();
        let varied = originals.into_iter().map(|&game| self.varied(rng, game.clone()));
        games.extend(varied.filter_map(|game| self.legal(game)).collect_vec());
        games
    }

    pub fn small(&self, seed: u64, index: u64) -> P {
        self.first_legal(seed, index, |rng| P::SMALL(rng, self.variant))
    }

    /// Usually a small game, but one in eight is of any kind and size. Half are varied.
    pub fn mixed(&self, seed: u64, index: u64) -> P {
        let sides = *P::SIDES.start()..=self.quick_side;
        let make = |rng: &mut Rng| match P::KINDS.choose(rng).filter(|_| rng.random_ratio(1, 8)) {
            Some(kind) => {
                // The lesser of two, so that large inputs are rare.
                let side = rng.random_range(sides.clone()).min(rng.random_range(sides.clone()));
                (kind.make)(rng, side)
            }
            None => P::SMALL(rng, self.variant),
        };
        self.first_legal(seed, index, |rng| {
            let made = make(rng);
            if rng.random() { self.varied(rng, made) } else { made }
        })
    }

    /// The first game that `make` gives from this `seed` and `index`, and that can be made legal.
    pub fn first_legal(&self, seed: u64, index: u64, make: impl Fn(&mut Rng) -> P) -> P {
        let mut rng = Rng::seed_from_u64(seed);
        rng.set_stream(index);
        let game = (0..MOST_TRIES).find_map(|_| self.legal(make(&mut rng)));
        game.expect("most inputs can be repaired")
    }

    /// `game` after up to three changes, none of which may make it slow.
    fn varied(&self, rng: &mut Rng, game: P) -> P {
        (0..rng.random_range(1..=3))
            .fold(game, |game, _| game.varied(rng).filter(|it| self.is_quick(it)).unwrap_or(game))
    }

    fn is_quick(&self, game: &P) -> bool {
        game.area() <= self.quick_side * self.quick_side
    }

    fn legal(&self, game: P) -> Option<P> {
        game.repaired(self.variant).filter(|game| game.violations(self.variant).is_empty())
    }
}

/// Every board of this size whose cells are among `values`.
pub fn every_board<T: Copy>(
    rows: usize,
    cols: usize,
    values: &[T],
) -> impl Iterator<Item = Board<T>> {
    let fillings = vec![values.iter(); rows * cols].into_iter().multi_cartesian_product();
    fillings.map(move |cells| Board::from_fn(rows, cols, |pos| *cells[pos.row * cols + pos.col]))
}
