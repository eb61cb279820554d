//! `cargo xtask bench calls`: times each public call of the libraries beside what a programmer would
//! write without them, and checks that the two agree. Its arguments are the sides of the boards.

mod boards;
mod plain;
mod puzzles;
mod searches;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

const USUAL_SIDES: [usize; 2] = [10, 1000];

const ROUNDS: usize = 7;
const LEAST_ROUND: Duration = Duration::from_millis(2);

/// Collects one column of the table.
struct Bench {
    side: usize,
    rng: ChaCha8Rng,
    /// Each call, what it is timed against, and how many times as long it takes. `None` if the two differ.
    rows: Vec<(&'static str, &'static str, Option<f64>)>,
}

impl Bench {
    /// Times a call beside a plain loop that gives the same result.
    fn plain<A: PartialEq<B>, B>(
        &mut self,
        call: &'static str,
        ours: impl FnMut() -> A,
        plain: impl FnMut() -> B,
    ) {
        self.against(call, "a plain loop", ours, plain, |a, b| a == b);
    }

    /// The same for a call that gives a board, where the loop gives its cells.
    fn cells<T: PartialEq>(
        &mut self,
        call: &'static str,
        ours: impl FnMut() -> grid::Board<T>,
        plain: impl FnMut() -> Vec<T>,
    ) {
        self.against(call, "a plain loop", ours, plain, |a, b| a.cells() == b);
    }

    fn against<A, B>(
        &mut self,
        call: &'static str,
        other: &'static str,
        mut ours: impl FnMut() -> A,
        mut theirs: impl FnMut() -> B,
        agree: impl Fn(&A, &B) -> bool,
    ) {
        let (agrees, mut best) = (agree(&ours(), &theirs()), [f64::INFINITY; 2]);
        // They take turns, so that both meet the same noise.
        for _ in 0..ROUNDS {
            best = [best[0].min(seconds(&mut ours)), best[1].min(seconds(&mut theirs))];
        }
        self.rows.push((call, other, agrees.then_some(best[0] / best[1])));
    }
}

fn seconds<T>(work: &mut impl FnMut() -> T) -> f64 {
    let (started, mut runs) = (Instant::now(), 0);
    while runs == 0 || started.elapsed() < LEAST_ROUND {
        let more = runs.max(1);
        (0..more).for_each(|_| drop(black_box(black_box(&mut *work)())));
        runs += more;
    }
    started.elapsed().as_secs_f64() / f64::from(runs)
}

fn main() -> ExitCode {
    let given: Vec<usize> = std::env::args().flat_map(|word| word.parse()).collect();
    let sides = if given.is_empty() { USUAL_SIDES.to_vec() } else { given };
    let column = |&side: &usize| {
        let mut bench =
            Bench { side: side.max(4), rng: ChaCha8Rng::seed_from_u64(1), rows: Vec::new() };
        for part in [boards::run, searches::run, puzzles::run] {
            part(&mut bench);
        }
        bench.rows
    };
    let columns: Vec<_> = sides.iter().map(column).collect();
    let headings: String = sides.iter().map(|side| format!(" {side}×{side} |")).collect();
    println!("| Call | Takes, against |{headings}\n|---|---|{}", "--:|".repeat(sides.len()));
    for (index, (call, other, _)) in columns[0].iter().enumerate() {
        let cell = |ratio: Option<f64>| {
            ratio.map_or(" THE RESULTS DIFFER |".into(), |it| format!(" {it:.2}× |"))
        };
        println!(
            "| {call} | {other} |{}",
            columns.iter().map(|rows| cell(rows[index].2)).collect::<String>()
        );
    }
    ExitCode::from(u8::from(columns.iter().flatten().any(|row| row.2.is_none())))
}
