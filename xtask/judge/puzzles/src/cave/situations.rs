//! Small games that between them show every kind of fall.
//!
//! A program can go wrong in one rare situation alone, such as when a cluster touches the broken cell
//! on two sides and then falls far. Nobody can list those faults, but the situations can be listed.
//! So many caves are made, and a throw is kept only if its [`Situation`] has not been seen before.

use std::collections::HashSet;

use cave_sim::{Cave, Cell, Game, Side, Throw};
use grid::{Board, Pos, Symmetry};
use itertools::Itertools;
use rand::RngExt;

use super::generate::game;
use super::{Hooks, constraints, minerals};
use crate::judged::Rng;

/// How many caves are tried.
const CAVES: usize = 1500;

/// How many throws a cave gets. After more, a later one could hide what an earlier one did.
const THROWS: usize = 6;

/// A game is kept if it shows this many new situations. The last caves need show only one.
const NEW_SITUATIONS: [usize; 4] = [3, 2, 1, 1];

/// What is beside the broken cell, in one direction.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Neighbour {
    Nothing,
    Stays,
    Falls,
}

/// What tells one fall from another, in the eyes of a program.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Situation {
    side: Side,
    /// Above the broken cell, beyond it, and under it.
    neighbours: [Neighbour; 3],
    falls_far: bool,
    lands_on_floor: bool,
    /// Whether the cluster has a hole in some column, between two of its own cells.
    is_hollow: bool,
    /// Whether it comes to rest on a cell that it left beside the broken one.
    covers_its_start: bool,
}

pub fn games(rng: &mut Rng, hooks: Hooks) -> Vec<Game> {
    let (mut seen, mut games) = (HashSet::new(), Vec::new());
    for index in 0..CAVES {
        let start = overhang(rng);
        let (mut cave, mut heights, mut new) = (start.clone(), Vec::new(), Vec::new());
        let mut useful_throws = 0;
        for side in [Side::Left, Side::Right].into_iter().cycle().take(THROWS) {
            let rows = cave.board().height();
            let first = rng.random_range(0..rows);
            let tries = (0..rows).map(|up| (first + up) % rows + 1);
            let legal =
                tries.filter_map(|height| constraints::throw(&cave, side, height, hooks).ok());
            let made = legal.map(|(after, throw)| {
                let situation =
                    situation(&cave, &throw).filter(|it| !seen.contains(it) && !new.contains(it));
                (after, throw.height(), situation)
            });
            let Some((after, height, situation)) = made.find_or_first(|(.., it)| it.is_some())
            else {
                break;
            };
            cave = after;
            heights.push(height);
            if let Some(situation) = situation {
                new.push(situation);
                useful_throws = heights.len();
            }
        }
        if new.len() >= NEW_SITUATIONS[index * NEW_SITUATIONS.len() / CAVES] {
            seen.extend(new);
            games.push(game(&minerals(&start), heights.into_iter().take(useful_throws)));
        }
    }
    games
}

/// A wall that holds a porous roof over a hollow, so that what is cut loose has room to fall.
pub fn overhang(rng: &mut Rng) -> Cave {
    let (rows, cols) = (rng.random_range(5..=9), rng.random_range(3..=7));
    let (roof, fullness) = (rng.random_range(3..rows), rng.random_range(0.55..0.8));
    let wall = if rng.random() { 0 } else { rng.random_range(0..cols) };
    let board = Board::from_fn(rows, cols, |pos| {
        pos.col == wall || rng.random_bool(if pos.row < roof { fullness } else { 0.2 })
    });
    let flip = if rng.random() { Symmetry::FlipLeftRight } else { Symmetry::Identity };
    game(&board.transformed(flip), []).cave().clone()
}

/// `None` if the `throw` at the cave `before` drops nothing.
fn situation(before: &Cave, throw: &Throw) -> Option<Situation> {
    let (hit, fall) = (throw.hit()?, throw.falls().first()?);
    let (board, cluster) = (before.board(), fall.cells(before, Some(hit)));
    let beyond = if throw.side() == Side::Left { 1 } else { -1 };
    let beside = [(-1, 0), (0, beyond), (1, 0)].map(|(down, right)| hit.offset(down, right));
    let neighbours = beside.map(|pos| match pos {
        Some(pos) if cluster.contains(&pos) => Neighbour::Falls,
        Some(pos) if board.get(pos) == Some(&Cell::Mineral) => Neighbour::Stays,
        _ => Neighbour::Nothing,
    });
    let landed = |pos: &Pos| Pos::new(pos.row + fall.rows(), pos.col);
    let is_over_hole = |pos: &Pos| {
        let rows_under = cluster.iter().filter(|it| it.col == pos.col && it.row > pos.row);
        rows_under.map(|it| it.row).min().is_some_and(|row| row > pos.row + 1)
    };
    let starts = beside.into_iter().flatten().filter(|pos| cluster.contains(pos)).collect_vec();
    Some(Situation {
        side: throw.side(),
        neighbours,
        falls_far: fall.rows() > 1,
        lands_on_floor: cluster.iter().any(|pos| landed(pos).row + 1 == board.height()),
        is_hollow: cluster.iter().any(is_over_hole),
        covers_its_start: cluster.iter().any(|pos| starts.contains(&landed(pos))),
    })
}
