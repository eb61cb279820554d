//! The problem that a command names.

use anyhow::{Result, ensure};
use grid::tr;

use crate::puzzles::{self, BuiltIn, PROBLEMS};
use crate::wording::{self, Message};

pub fn problem_help() -> String {
    let all = wording::numbers();
    tr!("One of {all}; a crate's name stands for its first number", "문제 번호입니다({all})")
}

/// The problem with this number, or the first of the crate with this name.
pub fn find_problem(name: &str) -> Result<&'static dyn BuiltIn> {
    ensure!(!name.contains('.'), Message::FileBeforeProblem);
    let names = PROBLEMS.iter().flat_map(|it| [it.number(), it.package()]);
    Ok(puzzles::find(name)
        .ok_or_else(|| Message::UnknownProblem { nearest: nearest(name, names) })?)
}

/// The one of `names` that is closest to what was `typed`, if any is close.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let score = |name: &str| strsim::jaro(typed, name) + f64::from(name.contains(typed));
    let close = names.into_iter().filter(|name| score(name) > 0.7);
    close.min_by(|a, b| score(b).total_cmp(&score(a)))
}
