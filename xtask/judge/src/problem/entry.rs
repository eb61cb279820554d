//! Makes a [`Problem`] of any puzzle that is [`Judged`].

use std::ops::RangeInclusive;

use grid::cli::{Refusal, Source};
use grid::scene::Scene;
use grid::text::Parsed;
use itertools::Itertools;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Bench, Case, Limits, Problem, Size, Theory, post};
use crate::judged::{Judged, Rng};

/// A line of the table of problems.
pub(crate) struct Entry<P: Judged> {
    number: &'static str,
    variant: P::Variant,
}

impl<P: Judged> Entry<P> {
    pub const fn new(number: &'static str, variant: P::Variant) -> Self {
        Self { number, variant }
    }

    /// The only way to make a [`Case`], so that no solution is ever run on an illegal input.
    fn checked(&self, puzzle: &P) -> Result<Case, Vec<String>> {
        let broken = puzzle.broken_promises(self.variant);
        if !broken.is_empty() {
            return Err(broken);
        }
        let expected = format!("{}\n", puzzle.answer(&P::options(self.variant)));
        Ok(Case { input: format!("{puzzle}\n"), expected, size: size(puzzle) })
    }

    fn repaired(&self, puzzle: P) -> Option<Case> {
        self.checked(&puzzle.repaired(self.variant)?).ok()
    }

    fn first_legal(&self, seed: u64, index: u64, make: impl Fn(&mut Rng) -> P) -> Case {
        let mut rng = Rng::seed_from_u64(seed);
        rng.set_stream(index);
        (0..1000).find_map(|_| self.repaired(make(&mut rng))).expect("most inputs can be repaired")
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

    fn load(&self, source: &Source<'_>) -> Result<Parsed<Vec<String>>, Refusal> {
        let (puzzles, notes) = grid::cli::load_with(source, post::inputs::<P>)?.into_parts();
        Ok(Parsed::new(puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect(), notes))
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

    fn explain(&self, input: &str, draw: &mut dyn FnMut(Scene<'_>)) {
        draw(P::scene(&Self::parse(input).steps(&P::options(self.variant)).1));
    }

    fn limits(&self) -> Limits {
        P::limits(self.variant)
    }

    fn sides(&self) -> RangeInclusive<usize> {
        P::SIDES
    }

    fn case(&self, input: &str) -> Result<Case, Vec<String>> {
        self.checked(&Self::parse(input))
    }

    fn generate(&self, kind: &str, side: usize, seed: u64) -> Option<Case> {
        let kind = P::KINDS.iter().find(|known| known.name == kind && P::SIDES.contains(&side))?;
        Some(self.first_legal(seed, 0, |rng| (kind.make)(rng, side)))
    }

    fn suite(&self) -> Vec<Case> {
        let rest = P::suite(&mut Rng::seed_from_u64(0), self.variant);
        let rest = rest
            .into_iter()
            .filter_map(|puzzle| self.repaired(puzzle))
            .sorted_by_key(|case| case.size);
        let samples = P::samples().into_iter().filter_map(|sample| self.checked(&sample).ok());
        samples.chain(rest).unique().collect()
    }

    fn small(&self, seed: u64, index: u64) -> Case {
        self.first_legal(seed, index, |rng| P::small(rng, self.variant))
    }

    fn fresh(&self, seed: u64, index: u64) -> Case {
        self.first_legal(seed, index, |rng| {
            match P::KINDS.choose(rng).filter(|_| rng.random_ratio(1, 8)) {
                Some(kind) => {
                    // The lesser of two, so that large inputs are rare.
                    let mut side =
                        || rng.random_range(*P::SIDES.start()..=P::quick_side(self.variant));
                    let side = side().min(side());
                    (kind.make)(rng, side)
                }
                None => P::small(rng, self.variant),
            }
        })
    }

    fn smaller(
        &self,
        case: &Case,
        first: usize,
    ) -> Box<dyn Iterator<Item = (usize, Case)> + Send + '_> {
        let (puzzle, limit) = (Self::parse(&case.input), case.size);
        let edits = puzzle.edits().into_iter().enumerate().skip(first).collect_vec();
        Box::new(edits.into_iter().filter_map(move |(number, edit)| {
            let edited =
                puzzle.edited(&edit, self.variant).filter(|edited| size(edited) < limit)?;
            Some((number, self.checked(&edited).ok()?))
        }))
    }

    fn theories(&self) -> Vec<Theory> {
        let all = P::MISTAKES.iter().enumerate().flat_map(|(mistake, known)| {
            (0..known.forms).map(move |form| Theory {
                name: known.name,
                hint: known.hint,
                mistake,
                form,
            })
        });
        all.collect()
    }

    fn predict(&self, theory: Theory, input: &str) -> Option<String> {
        (P::MISTAKES[theory.mistake].answer)(&Self::parse(input), self.variant, theory.form)
    }
}

fn size(puzzle: &impl Judged) -> Size {
    Size { cells: puzzle.area(), clutter: puzzle.clutter() }
}
