//! Kinds of board, as `gen --list` describes them.

use std::ops::RangeInclusive;

use grid::{Board, Pos};
use itertools::chain;
use rand::RngExt;
use slide2048::Game;

use crate::judged::{Kind, Rng};
use crate::random::every_board;

pub const KINDS: &[Kind<Game>] = &[
    Kind { name: "random", make: random },
    Kind { name: "dense", make: |rng, side| game(tiles(rng, side, 1..=10, 1.0)) },
    Kind { name: "half", make: |rng, side| game(tiles(rng, side, 1..=10, 0.5)) },
    Kind { name: "small", make: |rng, side| game(tiles(rng, side, 1..=3, 1.0)) },
    Kind { name: "mid", make: |rng, side| game(tiles(rng, side, 1..=6, 1.0)) },
    Kind { name: "lone", make: |rng, side| lone(rng, side, 3, 0.9) },
    Kind { name: "lone_dense", make: |rng, side| lone(rng, side, 6, 1.0) },
    Kind { name: "corners", make: corners },
    Kind { name: "ladder", make: ladder },
];

pub fn game(board: Board<u64>) -> Game {
    Game::new(board).expect("the board is a square of powers of two")
}

/// Two to one of the `powers`, in about `fullness` of the cells.
pub fn tiles(rng: &mut Rng, side: usize, powers: RangeInclusive<u32>, fullness: f64) -> Board<u64> {
    Board::from_fn(side, side, |_| {
        u64::from(rng.random_bool(fullness)) << rng.random_range(powers.clone())
    })
}

pub fn anywhere(rng: &mut Rng, side: usize) -> Pos {
    Pos::new(rng.random_range(0..side), rng.random_range(0..side))
}

pub fn random(rng: &mut Rng, side: usize) -> Game {
    let kinds = rng.random_range(2..=side.clamp(3, 6) as u32 + 1);
    let least = if rng.random_bool(0.7) { 1 } else { rng.random_range(1..=11 - kinds) };
    let fullness = rng.random_range(0.35..1.15_f64).min(1.0);
    game(tiles(rng, side, least..=least + kinds - 1, fullness))
}

fn lone(rng: &mut Rng, side: usize, most: u32, fullness: f64) -> Game {
    let mut board = tiles(rng, side, 1..=most, fullness);
    board[anywhere(rng, side)] = 1024;
    game(board)
}

fn corners(rng: &mut Rng, side: usize) -> Game {
    let mut board = tiles(rng, side, 1..=5, 1.0);
    board[Pos::new(0, 0)] = 1024;
    board[Pos::new(side - 1, side - 1)] = 1024;
    game(board)
}

/// Splits one tile in two, again and again, so that to make it every tile must merge.
pub fn ladder(rng: &mut Rng, side: usize) -> Game {
    let mut pieces: Vec<u64> = vec![1 << rng.random_range(5..=11)];
    for _ in 1..rng.random_range(4..=12).min(side * side) {
        let index =
            if rng.random_bool(0.7) { pieces.len() - 1 } else { rng.random_range(0..pieces.len()) };
        if pieces[index] > 2 {
            pieces[index] /= 2;
            pieces.push(pieces[index]);
        }
    }
    let mut board = Board::filled(side, side, 0);
    for (cell, piece) in rand::seq::index::sample(rng, side * side, pieces.len()).iter().zip(pieces)
    {
        board.cells_mut()[cell] = piece;
    }
    game(board)
}

/// Every board of side 1 or 2 with tiles up to 16, and of side 3 with 2s alone.
pub fn tiny() -> Vec<Game> {
    let tiles = &[0, 2, 4, 8, 16];
    let boards =
        chain!(every_board(1, 1, tiles), every_board(2, 2, tiles), every_board(3, 3, &[0, 2]));
    boards.map(game).collect()
}
