//! Kinds of board, as `gen --list` describes them. They may break the limit of 200 blocks.

use block_game::Game;
use grid::{Board, Pos};
use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::judged::{Kind, Rng};

pub const KINDS: &[Kind<Game>] = &[
    Kind { name: "random", make: |rng, side| scattered(rng, side, 0.85, 1.0) },
    Kind { name: "dense", make: |rng, side| scattered(rng, side, 0.0, 3.0) },
    Kind { name: "sparse", make: |rng, side| scattered(rng, side, 0.5, 0.05) },
    Kind { name: "open", make: |rng, side| scattered(rng, side, 1.0, 3.0) },
    Kind { name: "chain", make: chain },
];

/// The cells of a shape, from the top left of its rectangle.
pub type Shape = [Pos; 4];

pub const UPRIGHT_L: Shape = [Pos::new(0, 0), Pos::new(1, 0), Pos::new(2, 0), Pos::new(2, 1)];

/// The twelve shapes, with the five that can go first.
pub fn shapes() -> Vec<Shape> {
    block_game::Shape::all().map(block_game::Shape::cells).collect()
}

/// Puts a block with `id` at `corner`, if it fits.
pub fn place(board: &mut Board<u32>, shape: Shape, corner: Pos, id: u32) -> bool {
    let cells = shape.map(|cell| Pos::new(corner.row + cell.row, corner.col + cell.col));
    let fits = cells.iter().all(|&cell| board.get(cell) == Some(&0));
    if fits {
        cells.into_iter().for_each(|cell| board[cell] = id);
    }
    fits
}

pub fn game(board: Board<u32>) -> Game {
    Game::new(board).expect("only whole blocks with ids of their own were placed")
}

pub fn scattered(rng: &mut Rng, side: usize, open: f64, tries: f64) -> Game {
    let mut board = Board::filled(side, side, 0);
    scatter(rng, &mut board, open, tries);
    game(board)
}

/// Adds blocks with new ids, trying `tries` places for each cell. A share `open` of the tries are
/// of shapes that can go.
pub fn scatter(rng: &mut Rng, board: &mut Board<u32>, open: f64, tries: f64) {
    let (shapes, side) = (shapes(), board.height());
    let mut last_id = board.cells().iter().copied().max().unwrap_or(0);
    for _ in 0..=(tries * (side * side) as f64) as usize + 2 {
        let choice = if rng.random_bool(open) { &shapes[..5] } else { &shapes };
        let corner = Pos::new(rng.random_range(0..side), rng.random_range(0..side));
        if let Some(&shape) = choice.choose(rng) {
            last_id += u32::from(place(board, shape, corner, last_id + 1));
        }
    }
}

/// Each L has its stem in the gap of the one to its left, and one row higher.
fn chain(rng: &mut Rng, side: usize) -> Game {
    let corners = (0..side)
        .flat_map(|col| ((4 - col % 4) % 4..side).step_by(4).map(move |row| Pos::new(row, col)));
    let mut corners = corners.collect_vec();
    corners.shuffle(rng);
    let mut board = Board::filled(side, side, 0);
    for (corner, id) in corners.into_iter().zip(1..) {
        place(&mut board, UPRIGHT_L, corner, id);
    }
    game(board)
}

/// Every board of side 4, with its blocks numbered in one way.
pub fn tiny() -> Vec<Game> {
    let mut boards = vec![Board::filled(4, 4, 0)];
    for (shape, corner) in
        shapes().into_iter().cartesian_product(boards[0].positions().collect_vec())
    {
        for mut board in boards.clone() {
            let id = board.cells().iter().max().map_or(1, |last| last + 1);
            if place(&mut board, shape, corner, id) {
                boards.push(board);
            }
        }
    }
    boards.into_iter().map(game).collect()
}
