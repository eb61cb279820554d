//! Changes to a cave after which the same throws mostly cut the same things loose.

use cave_sim::Game;
use grid::{Board, Pos, Symmetry};
use itertools::Itertools;
use rand::RngExt;

use super::generate::game;
use super::{constraints, minerals};
use crate::judged::Rng;
use crate::stretch::{nested, repeated_lines, stretched};

pub fn varied(original: &Game, rng: &mut Rng) -> Game {
    match rng.random_range(0..5) {
        0 => from_the_right(original),
        1 => thickened(original, rng),
        2 => on_a_pedestal(original, rng),
        _ => with_repeated_lines(original, rng),
    }
}

/// The mirror image of `original`, after one throw that misses if the cave has room for that.
pub fn from_the_right(original: &Game) -> Game {
    let mirrored = minerals(original.cave()).transformed(Symmetry::FlipLeftRight);
    let spare = usize::from(mirrored.height() < constraints::MOST);
    let empty = Board::filled(mirrored.height() + spare, mirrored.width(), false);
    let taller = nested(empty, &mirrored, Pos::new(spare, 0));
    let miss = if spare == 1 { taller.height() } else { 1 };
    game(&taller, [miss].into_iter().chain(original.heights().iter().copied()))
}

/// Repeats rows that no stick is thrown at, and columns in which none hits.
pub fn with_repeated_lines(original: &Game, rng: &mut Rng) -> Game {
    let (board, mut cave) = (minerals(original.cave()), original.cave().clone());
    let hits = original.throws().filter_map(|(side, height)| cave.throw(side, height).ok()?.hit());
    let hit_cols = hits.map(|pos| pos.col).collect_vec();
    let rows = repeated_lines(rng, board.height(), |row| !is_thrown_at(original, row));
    let cols = repeated_lines(rng, board.width(), |col| !hit_cols.contains(&col));
    let raised = |height| rows.iter().filter(|&&row| row >= board.height() - height).count();
    game(&stretched(&board, &rows, &cols), original.heights().iter().copied().map(raised))
}

/// Adds minerals that touch just one other, and so join nothing, out of the sticks' way.
fn thickened(original: &Game, rng: &mut Rng) -> Game {
    let mut board = minerals(original.cave());
    for pos in board.positions().filter(|pos| !is_thrown_at(original, pos.row)) {
        let touched = board.neighbours(pos).filter(|&(_, next)| board[next]).count();
        board[pos] |= touched == 1 && pos.row + 1 < board.height() && rng.random_bool(0.5);
    }
    game(&board, original.heights().iter().copied())
}

/// Nests it in a larger cave, where what landed on the floor lands on minerals.
fn on_a_pedestal(original: &Game, rng: &mut Rng) -> Game {
    let inner = minerals(original.cave());
    let [above, below, left, right] = [(); 4].map(|()| rng.random_range(0..=3));
    let floor = above + inner.height();
    let outer = Board::from_fn(floor + below, left + inner.width() + right, |pos| pos.row >= floor);
    let heights = original.heights().iter().map(|height| height + below);
    game(&nested(outer, &inner, Pos::new(above, left)), heights)
}

fn is_thrown_at(game: &Game, row: usize) -> bool {
    game.heights().contains(&(game.board().height() - row))
}
