//! The plain method, which every faster one is tested against.
//!
//! After each throw, flood the minerals from the floor. Any not reached float. Lift them out, and
//! lower them all a row at a time, putting each cluster back as soon as *any* of its cells has
//! something under it. Testing only the lowest cell of each column is enough for 2933, but lets
//! a hook pass through a ledge:
//!
//! ```text
//! o o o . .
//! o . . . .     The upper arm of the falling cluster lands on the ledge
//! o . x x x     after one row, although its lower arm has room for two.
//! o . . . x
//! o o o . x
//! . . . . x
//! . . . . x
//! ```
//!
//! Each throw costs the whole area of the cave, and each row of a fall the whole cluster.

use std::mem;

use grid::{Board, Connectivity, Direction, Pos};
use itertools::Itertools;

use crate::solver::Strips;
use crate::{Cave, Cell, Fall, Game, Side, Throw};

/// The cave after the last throw of `game`.
#[must_use]
pub fn solve(game: &Game) -> Cave {
    let mut board = game.board().clone();
    for (side, height) in game.throws() {
        throw(&mut board, side, height);
    }
    let floating = floating_clusters(&board).first().map(|cluster| cluster[0]);
    let minerals = Strips::new(&board);
    Cave { floating: floating.into(), board: board.into(), ..Cave::of(minerals) }
}

/// What each throw of `game` does.
#[must_use]
pub fn throws(game: &Game) -> Vec<Throw> {
    let mut board = game.board().clone();
    game.throws().map(|(side, height)| throw(&mut board, side, height)).collect()
}

fn throw(board: &mut Board<Cell>, side: Side, height: usize) -> Throw {
    let row = (0..board.width()).map(|col| Pos::new(board.height() - height, col));
    let mut minerals = row.filter(|&pos| board[pos] == Cell::Mineral);
    let hit = match side {
        Side::Left => minerals.next(),
        Side::Right => minerals.next_back(),
    };
    if let Some(pos) = hit {
        board[pos] = Cell::Empty;
    }
    Throw { side, height, hit, falls: let_fall(board) }
}

/// The cells of each cluster that does not reach the floor, all in reading order.
fn floating_clusters(board: &Board<Cell>) -> Vec<Vec<Pos>> {
    let joined = |a: &Cell, b: &Cell| *a == Cell::Mineral && *b == Cell::Mineral;
    let bottom_row = (0..board.width()).map(|col| Pos::new(board.height() - 1, col));
    let mut floating = board.clone();
    for grounded in board.flood(bottom_row, Connectivity::Four, joined) {
        floating[grounded] = Cell::Empty;
    }
    let clusters = floating.components(Connectivity::Four, joined);
    clusters.iter().map(|cluster| cluster.cells().collect()).collect()
}

fn let_fall(board: &mut Board<Cell>) -> Vec<Fall> {
    let mut in_the_air = floating_clusters(board);
    for &pos in in_the_air.iter().flatten() {
        board[pos] = Cell::Empty;
    }
    let mut falls = Vec::new();
    for rows in 1..board.height() {
        // Clusters that fall together stay apart, so within one tick their order does not matter.
        for cluster in mem::take(&mut in_the_air) {
            let cells = cluster.iter().map(|pos| Pos::new(pos.row + rows, pos.col)).collect_vec();
            let below = cells.iter().map(|&pos| board.step(pos, Direction::Down));
            let blocker = below.clone().flatten().find(|&pos| board[pos] == Cell::Mineral);
            if blocker.is_some() || below.clone().contains(&None) {
                cells.iter().for_each(|&pos| board[pos] = Cell::Mineral);
                falls.push(Fall::new(cluster[0], cells.len(), rows, blocker));
            } else {
                in_the_air.push(cluster);
            }
        }
    }
    falls
}
