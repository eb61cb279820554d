//! The five problems that are built in: a folder for each puzzle, and [`PROBLEMS`], the table of them.
//! Each has its constraints, generators, reductions and usual mistakes. Nothing here runs a program.
//!
//! Each puzzle implements [`judged::Judged`] for its own type of game, and one [`adapter`] makes
//! a [`Problem`] of any of them. Nothing outside this crate is generic over a puzzle.

#![doc(hidden)]
#![allow(missing_debug_implementations, reason = "it is not an API")]

mod adapter;
mod blocks;
mod cave;
mod cuts;
mod judged;
mod random;
mod slide;
mod stretch;
mod titles;
pub mod wording;

use std::process::ExitCode;

use engine::problem::{Case, Problem};
use grid::Direction;
use grid_cli::{Refusal, Source};

use adapter::Adapter;
use cave::Hooks;
pub use judged::Rng;
pub use titles::with_title_in;

/// One of our own problems. The workspace's checks ask more of it than the judge does.
pub trait BuiltIn: Problem + Send {
    /// Its number on Baekjoon or Programmers.
    fn number(&self) -> &'static str;

    /// The puzzle's crate, its folder and its command.
    fn package(&self) -> &'static str;

    /// Our solver's answer to a file, which may be past the statement's limits.
    fn solve_file(&self, source: &Source<'_>) -> Result<String, Refusal>;

    /// Runs `puzzle-judge solve`, which draws the steps of any input if `args` ask for that.
    fn solve(&self, args: &grid_cli::Args) -> ExitCode;

    /// Runs `puzzle-judge solve --play`, if the problem has moves that a user can choose.
    fn play(&self, args: &grid_cli::Args, moves: &[Direction]) -> Option<ExitCode>;

    /// The answer by the crate's plain method.
    fn reference_answer(&self, case: &Case) -> String;

    /// Every legal case up to some tiny size.
    fn tiny_cases(&self) -> Vec<Case>;

    /// An input of this `kind` with any `side` that our solver takes, unless there is no such kind.
    fn generate_unchecked(&self, kind: &str, side: usize, seed: u64) -> Option<String>;
}

/// Every problem. A crate's name stands for the first of its problems. Programmers publishes no
/// limits, so those of 42894 are ours.
#[rustfmt::skip]
pub const PROBLEMS: &[&dyn BuiltIn] = &[
    &Adapter::<cave_sim::Game> { number: "2933", variant: Hooks::Never, seconds: 1, memory_mib: 128, is_function: false, quick_side: 40 },
    &Adapter::<cave_sim::Game> { number: "18500", variant: Hooks::Occur, seconds: 1, memory_mib: 512, is_function: false, quick_side: 40 },
    &Adapter::<block_game::Game> { number: "42894", variant: (), seconds: 10, memory_mib: 512, is_function: true, quick_side: 30 },
    &Adapter::<slide2048::Game> { number: "12100", variant: 5, seconds: 1, memory_mib: 512, is_function: false, quick_side: 20 },
    &Adapter::<slide2048::Game> { number: "12094", variant: 10, seconds: 1, memory_mib: 512, is_function: false, quick_side: 7 },
];

/// The problem with this number, or the first of the crate with this name.
pub fn find(name: &str) -> Option<&'static dyn BuiltIn> {
    PROBLEMS.iter().copied().find(|it| [it.number(), it.package()].contains(&name))
}

/// If `problem` is one of ours, those of the other puzzles. Its own puzzle's are left out, since to
/// solve one of them instead is a mistake with a name.
pub fn unrelated_to(problem: &dyn Problem) -> Vec<&'static dyn Problem> {
    let Some(own) = find(&problem.statement().name) else { return Vec::new() };
    let others = PROBLEMS.iter().filter(|other| other.package() != own.package());
    others.map(|&other| other as &dyn Problem).collect()
}
