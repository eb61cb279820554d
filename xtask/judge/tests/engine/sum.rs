//! A problem that is none of our puzzles: print the sum of the numbers on a line.

use std::time::Duration;

use engine::problem::{Case, NoCase, Problem, Reductions, Scale, Size, Statement};
use itertools::{Itertools, chain};

pub struct Sum;

pub fn numbers(input: &str) -> Vec<u64> {
    input.split_whitespace().map(|number| number.parse().unwrap()).collect()
}

impl Sum {
    pub fn of(numbers: impl IntoIterator<Item = u64>) -> Case {
        let numbers = Vec::from_iter(numbers);
        let sum: u64 = numbers.iter().sum();
        let size = Size { items: numbers.len(), complexity: [sum, 0] };
        Case::new(numbers.iter().join(" "), sum.to_string(), size)
    }
}

impl Problem for Sum {
    fn statement(&self) -> Statement {
        let time_limit = Duration::from_secs(1);
        Statement {
            name: "sum".into(),
            time_limit,
            is_timed_on_baekjoon: false,
            memory_limit_mib: 64,
            is_function: false,

            needs_pruning: false,
        }
    }

    fn case(&self, input: &str) -> Result<Case, NoCase> {
        if input.is_empty() {
            Err(NoCase::Illegal(Vec::new()))
        } else {
            Ok(Self::of(numbers(input)))
        }
    }

    fn suite(&self) -> Vec<Case> {
        (1..=6).cartesian_product(1..=6).map(|pair| Self::of(<[_; 2]>::from(pair))).collect()
    }

    fn random(&self, _: Scale, seed: u64, index: u64) -> Result<Case, NoCase> {
        Ok(Self::of([seed + index % 10, index / 10]))
    }

    /// Drops a number, or lowers it by one.
    fn smaller(&self, case: &Case, first: usize) -> Reductions<'_> {
        let all = numbers(&case.input);
        let with = |at: usize, new: Option<u64>| chain!(&all[..at], &new, &all[at + 1..]).join(" ");
        let dropped = (0..all.len()).map(|at| with(at, None));
        let lowered = all.iter().positions(|&it| it > 0).map(|at| with(at, Some(all[at] - 1)));
        Box::new(chain!(dropped, lowered).collect_vec().into_iter().enumerate().skip(first))
    }
}
