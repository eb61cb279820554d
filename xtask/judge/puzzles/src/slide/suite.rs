//! The boards that every solution is tried on.
//!
//! At ten moves, an ordinary solution in Python cannot finish a full board much above side 12, so
//! the largest boards of 12094 have few tiles, or none that can move.

use grid::{Board, Direction, Pos, Symmetry};
use itertools::iproduct;
use rand::{RngExt, SeedableRng};
use slide2048::Game;

use super::generate::{KINDS, anywhere, game, ladder, random, tiles};
use crate::judged::{Judged, Rng};

fn drawn(rows: &str) -> Game {
    let rows = rows.split('/').map(|row| row.split(' ').filter_map(|tile| tile.parse().ok()));
    game(Board::from_rows(rows).expect("the rows are equally long"))
}

fn best(game: &Game, moves: usize) -> u64 {
    game.solve_with(&Game::options(moves)).answer()
}

/// From the statements of Baekjoon 12100 and 12094.
pub fn samples() -> Vec<Game> {
    vec![drawn("2 2 2/4 4 4/8 8 8")]
}

/// Boards that show one rule each at five moves.
const RULES: [&str; 17] = [
    "2",
    "1024",
    "2 4/4 2",
    "4 2/2 0",
    "2 0/0 0",
    "1024 1024/1024 1024",
    "2 0 4/4 4 0/2 0 0",
    "0 2 8/4 4 4/0 4 2",
    "2 0 2/2 0 0/0 2 2",
    "8 0 0/0 0 0/2 4 2",
    "2 0 0/16 0 2/0 4 8",
    "2 0 2 0/0 0 2 0/2 0 2 4/2 2 0 0",
    "2 4 0/2 0 4/2 4 0",
    "0 2 8/0 4 0/0 2 0",
    "0 0 2/0 4 0/0 2 0",
    "2 4 0/0 0 0/0 2 0",
    // On the way to its answer, a line has two merges, so the tile behind them slides two cells.
    "0 0 0 0 0/0 4 8 8 8/8 2 4 4 16/2 0 0 4 0/0 0 4 8 0",
];

/// At ten moves, the best list of moves has a smaller largest tile than others until near its end.
const SLOW_START: &str =
    "2 16 16 64 4 0/32 32 32 4 16 2/16 2 64 32 0 0/0 64 4 2 32 2/32 0 32 2 64 2/2 16 64 32 0 8";

pub fn suite(rng: &mut Rng, moves: usize) -> Vec<Game> {
    let is_deep = moves > 5;
    // A fault may be in one direction's code alone, so each rule is shown four ways round.
    let turns =
        [Symmetry::Identity, Symmetry::RotateHalf, Symmetry::Transpose, Symmetry::AntiTranspose];
    let mut suite: Vec<Game> = iproduct!(RULES, turns)
        .map(|(rows, turn)| game(drawn(rows).board().transformed(turn)))
        .collect();
    suite.extend((0..if is_deep { 190 } else { 100 }).map(|_| small(rng, moves)));
    suite.extend((0..if is_deep { 60 } else { 140 }).map(|_| narrowest(rng, moves, sparse)));
    suite.extend((0..if is_deep { 0 } else { 50 }).map(|_| narrowest(rng, moves, crowded)));
    suite.extend((0..24).map(|index| lengthwise(rng, index % 8, moves)));
    for side in [5, 6, 8, 12, 16, 17, 20].into_iter().filter(|&side| !is_deep || side <= 12) {
        suite.push(game(Board::filled(side, side, 1024)));
    }
    for (side, turn) in iproduct!([7, 20], Symmetry::ALL) {
        // Two tiles at the far ends of an edge, and one that is only in a corner.
        let far = Board::from_fn(side, side, |pos| {
            if pos.row == side - 1 && pos.col % (side - 1) == 0 { 1024 } else { 0 }
        });
        let mut corner = Board::filled(side, side, 0);
        corner[Pos::new(side - 1, side - 1)] = 512;
        corner[Pos::new(side - 1, side - 2)] = if is_deep { 0 } else { 2 };
        suite.extend([far, corner].map(|board| game(board.transformed(turn))));
    }
    if is_deep {
        suite.extend([drawn(SLOW_START), frozen()]);
        suite.extend([7, 8, 9, 10].map(|side| game(tiles(rng, side, 9..=10, 0.9))));
    } else {
        suite.extend(iproduct!(KINDS, [6, 8, 10, 20]).map(|(kind, side)| (kind.make)(rng, side)));
    }
    suite
}

/// A full board of the largest size, on which no move changes anything. A search that skips such
/// moves ends at once in any language, while one with no cuts slides 400 tiles a million times.
pub fn frozen() -> Game {
    game(Board::from_fn(20, 20, |pos| 2 << ((3 * pos.row + pos.col) % 9)))
}

/// A full board for a search whose only cut is that the largest tile at most doubles in a move. Of
/// 60 seeds, this one left such a search the fewest boards to visit: about one in thirteen.
pub fn quick_to_bound() -> Game {
    game(tiles(&mut Rng::seed_from_u64(7), 20, 1..=3, 1.0))
}

/// A small board, often one whose answer would change with one move fewer, or with one more.
pub fn small(rng: &mut Rng, moves: usize) -> Game {
    let side = [2, 3, 3, 3, 3, 4, 4, if moves > 5 { 3 } else { 5 }][rng.random_range(0..8)];
    let wanted = rng.random_range(0..3);
    let is_crowded = moves <= 5 && side > 3 && rng.random_bool(0.3);
    let mut make = || if is_crowded { crowded(rng, side) } else { sparse(rng, side) };
    let is_tight = |game: &Game| best(game, moves + wanted - 2) != best(game, moves + wanted - 1);
    let tries = if wanted == 0 || side == 2 { 0 } else { 6 };
    (0..tries).map(|_| make()).find(is_tight).unwrap_or_else(make)
}

fn sparse(rng: &mut Rng, side: usize) -> Game {
    if rng.random() { ladder(rng, side) } else { random(rng, side) }
}

/// Many tiles of two or three kinds, so that the largest can double in move after move. A bound that
/// cuts too much shows only on such a board.
fn crowded(rng: &mut Rng, side: usize) -> Game {
    let (least, fullness) = (rng.random_range(1..=8), rng.random_range(0.5..1.0));
    let most = least + rng.random_range(1..=2);
    game(tiles(rng, side.max(4), least..=most, fullness))
}

/// Of some boards that need every move, the one where the fewest openings reach the answer. A bug in
/// one move or in pruning shows only if no other list of moves reaches the same tile.
fn narrowest(rng: &mut Rng, moves: usize, make: fn(&mut Rng, usize) -> Game) -> Game {
    let side = if moves > 5 { 4 } else { rng.random_range(3..=5) };
    let boards = (0..30).map(|_| make(rng, side));
    let ways = |game: &Game| {
        let answer = best(game, moves);
        let starts = iproduct!(Direction::ALL, Direction::ALL).filter(|&(first, second)| {
            let mut game = game.clone();
            game.slide(first);
            game.slide(second);
            best(&game, moves - 2) == answer
        });
        if best(game, moves - 1) == answer { usize::MAX } else { starts.count() }
    };
    boards.min_by_key(ways).expect("there are boards")
}

/// One line that needs the same direction again and again: 2 2 4 8 16 and so on, with holes.
fn lengthwise(rng: &mut Rng, turn: usize, moves: usize) -> Game {
    let tiles = if moves > 5 { rng.random_range(3..=6) } else { rng.random_range(4..=7) };
    let side = if moves > 5 { tiles } else { rng.random_range(tiles..=12) };
    let mut board = Board::filled(side, side, 0);
    let row = anywhere(rng, side).row;
    let mut cols = rand::seq::index::sample(rng, side, tiles).into_vec();
    cols.sort_unstable();
    for (power, col) in cols.into_iter().enumerate() {
        board[Pos::new(row, col)] = 1 << power.max(1);
    }
    game(board.transformed(Symmetry::ALL[turn]))
}
