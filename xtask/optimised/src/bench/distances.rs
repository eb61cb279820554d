//! Times `grid`'s distances against pathfinding's search, and against a loop written for the job.

use std::collections::VecDeque;
use std::hint::black_box;

use anyhow::Result;
use grid::{Board, Connectivity, Direction, Pos};
use pathfinding::matrix::Matrix;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::{fastest, millis};
use crate::say;

/// True if all answers agree.
pub fn run(side: usize, seed: u64) -> Result<bool> {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut walls = |share| {
        Board::from_fn(side, side, |pos| pos.row == 0 || pos.col == 0 || !rng.random_bool(share))
    };
    let boards = [("open", walls(0.0)), ("30% walls", walls(0.3)), ("maze", maze(rng, side))];
    say(format!("\ngrid distances, {side}×{side}, four-connected"))?;
    say(format!(
        "{:14}{:>14}{:>14}{:>14}{:>10}{:>10}",
        "board", "pathfinding", "flat loop", "ours", "ratio", "ratio"
    ))?;

    let mut all_agree = true;
    for (name, board) in boards {
        let search =
            || black_box(&board).distances([Pos::new(0, 0)], Connectivity::Four, |_, to| *to);
        let (ours, distances) = fastest(|| Ok(search()))?;
        let (flat, flat_distances) = fastest(|| Ok(flat_loop(black_box(board.cells()), side)))?;

        // To reach the farthest cell, it too must visit them all.
        let (goal, &most) =
            distances.iter().max_by_key(|&(_, far)| far).expect("a side is 1 or more");
        let matrix = Matrix::from_vec(side, side, board.cells().to_vec())?;
        let next = |&pos: &(usize, usize)| matrix.neighbours(pos, false).filter(|&to| matrix[to]);
        let (theirs, path) =
            fastest(|| Ok(pathfinding::prelude::bfs(&(0, 0), next, |&pos| pos == goal.into())))?;

        let agrees = distances.cells().iter().map(|far| far.unwrap_or(u32::MAX)).eq(flat_distances)
            && path.map(|path| path.len() as u32 - 1) == most;
        all_agree &= agrees;
        let times = [theirs, flat, ours].map(millis).concat();
        let ratios =
            [theirs, flat].map(|time| format!("{:9.1}×", time.div_duration_f64(ours))).concat();
        say(format!(
            "{name:14}{times}{ratios}{}",
            if agrees { "" } else { "  THE ANSWERS DIFFER" }
        ))?;
    }
    Ok(all_agree)
}

/// Winding corridors that reach every cell whose row and column are even.
fn maze(rng: &mut ChaCha8Rng, side: usize) -> Board<bool> {
    let mut is_open = Board::filled(side, side, false);
    let mut path = vec![Pos::new(0, 0)];
    while let Some(&here) = path.last() {
        is_open[here] = true;
        let ways = Direction::ALL.into_iter().filter_map(|way| {
            let wall = is_open.step(here, way)?;
            Some((wall, is_open.step(wall, way).filter(|&next| !is_open[next])?))
        });
        match ways.choose(rng) {
            Some((wall, next)) => {
                is_open[wall] = true;
                path.push(next);
            }
            None => drop(path.pop()),
        }
    }
    is_open
}

/// What a programmer would write with no library. `u32::MAX` stands for no way.
fn flat_loop(is_open: &[bool], side: usize) -> Vec<u32> {
    let mut distances = vec![u32::MAX; is_open.len()];
    let mut queue = VecDeque::from([(0_usize, 0_usize)]);
    distances[0] = 0;
    while let Some((row, col)) = queue.pop_front() {
        let far = distances[row * side + col] + 1;
        for (row, col) in
            [(row.wrapping_sub(1), col), (row, col + 1), (row + 1, col), (row, col.wrapping_sub(1))]
        {
            if row < side
                && col < side
                && is_open[row * side + col]
                && distances[row * side + col] == u32::MAX
            {
                distances[row * side + col] = far;
                queue.push_back((row, col));
            }
        }
    }
    distances
}
