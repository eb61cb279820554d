//! Times `grid`'s labelling.

use std::hint::black_box;

use anyhow::Result;
use grid::{Board, Connectivity, Pos, Symmetry};
use rand::{RngExt, SeedableRng};

use super::{fastest, millis};
use crate::say;

pub fn run(side: usize, seed: u64) -> Result<()> {
    let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(seed);
    let mut random = |fullness| Board::from_fn(side, side, |_| rng.random_bool(fullness));
    let snake = Board::from_fn(side, side, |Pos { row, col }| {
        row % 2 == 0 || col == [side - 1, 0][row / 2 % 2]
    });
    let boards = [
        ("30% full", random(0.3)),
        ("60% full", random(0.6)),
        ("90% full", random(0.9)),
        ("row snake", snake.clone()),
        ("column snake", snake.transformed(Symmetry::Transpose)),
    ];
    say(format!("\ngrid labelling, {side}×{side}, four-connected"))?;
    say(format!("{:14}{:>12}{:>14}{:>16}", "board", "components", "time", "with to_labels"))?;
    for (name, board) in boards {
        let label = || black_box(&board).components(Connectivity::Four, |a, b| a & b);
        let (time, components) = fastest(|| Ok(label()))?;
        let (with_labels, _) = fastest(|| Ok(black_box(label().to_labels())))?;
        say(format!("{name:14}{:12}{}  {}", components.len(), millis(time), millis(with_labels)))?;
    }
    Ok(())
}
