//! The boards that every solution is tried on.

use std::iter;
use std::sync::LazyLock;

use block_game::{Block, Game};
use grid::{Board, Pos, Rect, Symmetry};
use itertools::{Itertools, iproduct};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::generate::{KINDS, UPRIGHT_L, game, place, scattered, shapes, tiny};
use super::relays::{ORDERS, relay};
use super::{LARGEST_ID, redrawn};
use crate::judged::Rng;

/// The smallest boards with at most four empty cells, which a solution may take for a block with
/// the id 0. There is one for each rectangle that those cells can span.
static NEARLY_FULL: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let span = |game: &Game| Rect::around(game.board().positions_where(|&id| id == 0));
    tiny().into_iter().filter(|game| game.blocks().count() >= 3).unique_by(span).collect()
});

/// A side, and an id that a read past either end of a row finds on a board of that side. With glibc,
/// rows of six `int`s lie one after another with this number, the allocator's own, between them.
const ID_BESIDE_A_ROW: (usize, u32) = (6, 33);

fn drawn(rows: &str) -> Game {
    let rows = rows.split('/').map(|row| row.chars().filter_map(|cell| cell.to_digit(10)));
    game(Board::from_rows(rows).expect("the rows are equally long"))
}

/// From the statement of Programmers 42894.
pub fn samples() -> Vec<Game> {
    let lower = "0000004000/0000044000/0000304000/0002300055/1222330005/1110000005";
    vec![drawn(&("0000000000/".repeat(4) + lower))]
}

pub fn suite(rng: &mut Rng, (): ()) -> Vec<Game> {
    const RULES: [&str; 10] = [
        "0000/0000/0000/0000",
        "2100/2111/2200/0000",
        "1120/1020/1220/0000",
        "2000/2220/1000/1110",
        "0222/1002/1110/0000",
        "1222/1112/0000/0000",
        "2200/2100/2111/0000",
        "0100/0100/1100/0000",
        "3300/3111/3201/0222",
        "22200/20100/00100/00113/00333",
    ];
    let mut suite = RULES.map(drawn).to_vec();
    suite.extend(RULES.map(|rows| game(drawn(rows).board().transformed(Symmetry::FlipLeftRight))));
    suite.extend(in_corners());
    suite.extend(each_gap_covered());
    suite.extend(NEARLY_FULL.iter().cloned());
    suite.extend((0..130).map(|_| small(rng, ())));
    let crowded = iter::repeat_with(|| {
        let side = rng.random_range(5..=7);
        scattered(rng, side, 0.6, 3.0)
    });
    suite.extend(crowded.filter(has_covered_block_that_frees_another).take(60));
    let sides = [5, 6, 7, 8, 9, 10, 14, 22, 50];
    suite.extend(iproduct!(sides, ORDERS).map(|(side, order)| relay(rng, side, order)));
    suite.extend(each_id_in_a_gap());
    for (kind, side) in iproduct!(KINDS, [9, 13, 20, 29, 33, 49, 50]) {
        let made = (kind.make)(rng, side);
        suite.push(with_any_ids(rng, &made));
    }
    suite.extend([Symmetry::Identity, Symmetry::FlipLeftRight].map(staircase));
    suite
}

pub fn small(rng: &mut Rng, (): ()) -> Game {
    let (side, open) = (rng.random_range(4..=8), *[0.5, 0.85, 1.0].choose(rng).unwrap_or(&1.0));
    let made = match NEARLY_FULL.choose(rng).filter(|_| rng.random_bool(0.04)) {
        Some(nearly_full) => nearly_full.clone(),
        None => scattered(rng, side, open, 1.0),
    };
    if rng.random_bool(0.25) { with_any_ids(rng, &made) } else { made }
}

/// The topmost 200 blocks of `made`, under random ids.
fn with_any_ids(rng: &mut Rng, made: &Game) -> Game {
    let mut ids = (1..=LARGEST_ID).collect_vec();
    ids.shuffle(rng);
    game(redrawn(made, made.blocks().zip(ids)))
}

/// Whether a block goes while its top cell is covered, and so opens the gap of another. The columns
/// that it leaves are then not all alike: some are open to the sky, and one is not.
fn has_covered_block_that_frees_another(game: &Game) -> bool {
    let mut game = game.clone();
    while let Some(block) = game.removable() {
        let top = block.cells()[0];
        let is_covered = (0..top.row).any(|row| game.board()[Pos::new(row, top.col)] != 0);
        let can_go = |game: &Game, other: &Block| game.can_remove(other.cells()[0]);
        let waiting = game.blocks().filter(|other| !can_go(&game, other)).collect_vec();
        game.remove(top).expect("the block is removable");
        if is_covered && waiting.iter().any(|other| can_go(&game, other)) {
            return true;
        }
    }
    false
}

/// Each shape alone in each corner of two small boards, and each that can go in the last corner
/// of the largest.
fn in_corners() -> impl Iterator<Item = Game> {
    let small = iproduct!(shapes(), [(4, 1), ID_BESIDE_A_ROW], [false, true], [false, true]);
    let large = iproduct!(shapes().into_iter().take(5), [(50, 1)], [true], [true]);
    small.chain(large).map(|(shape, (side, id), is_low, is_right)| {
        let [rows, cols] = [|pos: &Pos| pos.row, |pos: &Pos| pos.col]
            .map(|axis| shape.iter().map(axis).max().unwrap_or(0));
        let corner = Pos::new(
            if is_low { side - 1 - rows } else { 0 },
            if is_right { side - 1 - cols } else { 0 },
        );
        let mut board = Board::filled(side, side, 0);
        place(&mut board, shape, corner, id);
        game(board)
    })
}

/// Each shape that can go, with a roofed block over or in each of its columns in turn: reaching
/// down as far as it can, just clear of it, and at the top of the largest board.
fn each_gap_covered() -> Vec<Game> {
    let left = [(0, 0), (0, 1), (1, 0), (2, 0)].map(|(row, col)| Pos::new(row, col));
    let right = [(0, 0), (0, 1), (1, 1), (2, 1)].map(|(row, col)| Pos::new(row, col));
    let mut games = Vec::new();
    for (shape, col) in iproduct!(shapes().into_iter().take(5), 0..4) {
        for (side, tops, roof) in
            [(7, 0..5, left), (7, 0..5, right), (7, 0..1, left), (50, 0..1, right)]
        {
            let mut board = Board::filled(side, side, 0);
            place(&mut board, shape, Pos::new(side - 3, 1), 1);
            for top in tops.rev() {
                if place(&mut board, roof, Pos::new(top, col), 2) {
                    break;
                }
            }
            games.push(game(board));
        }
    }
    games
}

/// Every id on a roofed block that fills another's gaps, in case a solution uses that id as a marker.
fn each_id_in_a_gap() -> Vec<Game> {
    let pair = drawn("1222/1112");
    let boards = (1..=LARGEST_ID).chunks(12).into_iter().map(Itertools::collect_vec).collect_vec();
    let side_by_side = |ids: &Vec<u32>| {
        Board::from_fn(50, 50, |pos| {
            match (pair.board().get(Pos::new(pos.row, pos.col % 4)), ids.get(pos.col / 4)) {
                (Some(1), Some(&id)) => (id + 99) % LARGEST_ID + 1,
                (Some(2), Some(&id)) => id,
                _ => 0,
            }
        })
    };
    boards.iter().map(side_by_side).map(game).collect()
}

/// The longest chain in which each block must wait for the next.
fn staircase(symmetry: Symmetry) -> Game {
    let mut board = Board::filled(50, 50, 0);
    for step in 0..48 {
        place(&mut board, UPRIGHT_L, Pos::new(47 - step, step), step as u32 + 1);
    }
    game(board.transformed(symmetry))
}
