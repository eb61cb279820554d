//! Makes a [`Problem`], whose cases are text, of a puzzle, whose games have a type.

use std::ops::RangeInclusive;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use engine::problem::{
    Case, Explanation, Generators, Hypothesis, Mistakes, NoCase, Problem, Reductions, Scale, Size,
    Statement, Steps, Violation,
};
use grid::Direction;
use grid::scene::Scene;
use grid::text::Inputs;
use grid_cli::{Refusal, Source};
use itertools::{Itertools, chain};
use rand::SeedableRng;

use crate::BuiltIn;
use crate::judged::{Judged, Rng};
use crate::random::Generator;
use crate::wording;

/// A puzzle, in the variant that has this number on Baekjoon or Programmers.
pub struct Adapter<P: Judged> {
    pub number: &'static str,
    pub variant: P::Variant,
    pub seconds: u64,
    pub memory_mib: u64,
    pub is_function: bool,
    /// See [`Generator::quick_side`].
    pub quick_side: usize,
}

impl<P: Judged> Adapter<P> {
    fn generator(&self) -> Generator<P> {
        Generator { variant: self.variant, quick_side: self.quick_side }
    }

    fn answer(&self, game: &P) -> String {
        format!("{}\n", game.answer(&P::options(self.variant)))
    }

    /// The case of a `game` that is known to be legal.
    fn case_of(&self, game: &P) -> Case {
        Case::new(text(game), self.answer(game), size(game))
    }

    fn checked_case_of(&self, game: &P) -> Result<Case, NoCase> {
        let violations = game.violations(self.variant).into_iter();
        let violations = violations.map(|it| Violation::Constraint(it.to_string())).collect_vec();
        if violations.is_empty() {
            Ok(self.case_of(game))
        } else {
            Err(NoCase::Illegal(violations))
        }
    }
}

fn text(game: &impl Judged) -> String {
    format!("{game}\n")
}

fn game<P: Judged>(case: &Case) -> P {
    P::parse(&case.input).expect("a game reads what it prints").into_value()
}

fn size(game: &impl Judged) -> Size {
    Size { items: game.area(), complexity: game.complexity() }
}

impl<P: Judged> Problem for Adapter<P> {
    fn statement(&self) -> Statement {
        Statement {
            name: self.number.to_owned(),
            time_limit: Duration::from_secs(self.seconds),
            // The one problem that is a function is not from Baekjoon.
            is_timed_on_baekjoon: !self.is_function,
            memory_limit_mib: self.memory_mib,
            is_function: self.is_function,

            needs_pruning: P::needs_pruning(self.variant),
        }
    }

    fn case(&self, input: &str) -> Result<Case, NoCase> {
        // A user's text goes through `read_inputs` first, which says why it cannot be read.
        let game = P::parse(input).map_err(|_| NoCase::Illegal(Vec::new()))?;
        self.checked_case_of(game.value())
    }

    fn suite(&self) -> Vec<Case> {
        let others = self.generator().suite().into_iter().map(|game| self.case_of(&game));
        chain!(self.examples(), others.sorted_by_key(|case| case.size)).unique().collect()
    }

    fn examples(&self) -> Vec<Case> {
        P::SAMPLES().iter().filter_map(|sample| self.checked_case_of(sample).ok()).collect()
    }

    fn random(&self, scale: Scale, seed: u64, index: u64) -> Result<Case, NoCase> {
        Ok(self.case_of(&match scale {
            Scale::Small => self.generator().small(seed, index),
            Scale::Mixed => self.generator().mixed(seed, index),
        }))
    }

    fn smaller(&self, case: &Case, first: usize) -> Reductions<'_> {
        let (game, old_size) = (game::<P>(case), case.size);
        let reductions = game.reductions().into_iter().enumerate().skip(first);
        Box::new(reductions.filter_map(move |(index, reduction)| {
            let reduced = game.reduced(&reduction).filter(|it| size(it) < old_size)?;
            Some((index, text(&reduced)))
        }))
    }

    fn second_chance(&self, case: &Case) -> Option<Case> {
        self.checked_case_of(&game::<P>(case).second_chance(self.variant)?).ok()
    }

    fn read_inputs(
        &self,
        whole: &str,
        _: Option<&Path>,
    ) -> Result<Inputs<String>, grid::text::Error> {
        Ok(P::find(whole).map_err(|error| grid::text::Error::of(&error))?.map(|game| text(&game)))
    }

    fn generators(&self) -> Option<&dyn Generators> {
        Some(self)
    }

    fn steps(&self) -> Option<&dyn Steps> {
        Some(self)
    }

    fn mistakes(&self) -> Option<&dyn Mistakes> {
        Some(self)
    }
}

impl<P: Judged> Generators for Adapter<P> {
    fn kinds(&self) -> Vec<String> {
        P::KINDS.iter().map(|kind| kind.name.to_owned()).collect()
    }

    fn sizes(&self) -> Option<RangeInclusive<usize>> {
        Some(P::SIDES)
    }

    fn generate(&self, kind: usize, side: usize, seed: u64) -> Result<String, NoCase> {
        let make = |rng: &mut Rng| (P::KINDS[kind].make)(rng, side);
        Ok(text(&self.generator().first_legal(seed, 0, make)))
    }
}

impl<P: Judged> Steps for Adapter<P> {
    fn explain(&self, case: &Case) -> Box<dyn Explanation> {
        Box::new(StepsOf::<P>(game::<P>(case).steps(&P::options(self.variant)).1))
    }

    fn board_size(&self, case: &Case) -> (usize, usize) {
        game::<P>(case).board_size()
    }

    fn describe(&self, case: &Case) -> String {
        let game = game::<P>(case);
        wording::board_with(game.board_size(), &game.quantities())
    }

    fn after_each_throw(&self, case: &Case) -> Vec<Case> {
        game::<P>(case).after_each_throw().iter().map(|prefix| self.case_of(prefix)).collect()
    }
}

struct StepsOf<P: Judged>(P::Steps);

impl<P: Judged> Explanation for StepsOf<P> {
    fn scene(&self) -> Scene<'_> {
        P::scene(&self.0)
    }
}

impl<P: Judged> Mistakes for Adapter<P> {
    fn hypotheses(&self) -> Vec<Hypothesis> {
        let forms = P::MISTAKES
            .iter()
            .flat_map(|mistake| (0..mistake.forms).map(|form| Hypothesis { id: mistake.id, form }));
        forms.collect()
    }

    fn predict(&self, Hypothesis { id, form }: Hypothesis, case: &Case) -> Option<String> {
        let mistake = P::MISTAKES.iter().find(|mistake| mistake.id == id)?;
        (mistake.answer)(&game(case), self.variant, form)
    }

    fn idle_answer(&self, case: &Case) -> String {
        game::<P>(case).idle_answer()
    }
}

impl<P: Judged> BuiltIn for Adapter<P> {
    fn number(&self) -> &'static str {
        self.number
    }

    fn package(&self) -> &'static str {
        P::PACKAGE
    }

    fn solve_file(&self, source: &Source<'_>) -> Result<String, Refusal> {
        Ok(self.answer(grid_cli::load(source)?.value()))
    }

    fn solve(&self, args: &grid_cli::Args) -> ExitCode {
        grid_cli::run::<P>(args, &P::options(self.variant))
    }

    fn play(&self, args: &grid_cli::Args, moves: &[Direction]) -> Option<ExitCode> {
        P::play_moves(args, moves)
    }

    fn reference_answer(&self, case: &Case) -> String {
        game::<P>(case).reference(self.variant) + "\n"
    }

    fn tiny_cases(&self) -> Vec<Case> {
        P::tiny().iter().filter_map(|game| self.checked_case_of(game).ok()).unique().collect()
    }

    fn generate_unchecked(&self, kind: &str, side: usize, seed: u64) -> Option<String> {
        let kind = P::KINDS.iter().find(|known| known.name == kind)?;
        Some(text(&(kind.make)(&mut Rng::seed_from_u64(seed), side)))
    }
}
