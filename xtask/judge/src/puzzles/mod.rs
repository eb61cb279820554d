//! A folder for each puzzle, and the table of problems.

mod blocks;
mod cave;
mod cuts;
mod slide;

use crate::problem::{Entry, Problem};

/// Every problem. A crate's name stands for the first of its problems.
pub const PROBLEMS: &[&dyn Problem] = &[
    &Entry::<cave_sim::Game>::new("2933", cave::Hooks::Never),
    &Entry::<cave_sim::Game>::new("18500", cave::Hooks::Occur),
    &Entry::<block_game::Game>::new("42894", ()),
    &Entry::<slide2048::Game>::new("12100", 5),
    &Entry::<slide2048::Game>::new("12094", 10),
];
