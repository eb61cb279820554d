//! What the judge promises of a cave and its throws.

use cave_sim::{Cave, Cell, Game, Side, Throw};
use grid::{Connectivity, Pos};
use itertools::Itertools;

use super::Hooks;

/// The most rows, columns and throws.
pub const MOST: usize = 100;

pub fn broken(game: &Game, hooks: Hooks) -> Vec<String> {
    let counts = [
        ("rows", game.board().height()),
        ("columns", game.board().width()),
        ("throws", game.throws().len()),
    ];
    let wrong = counts.into_iter().filter(|(_, count)| !(1..=MOST).contains(count));
    let mut broken = wrong
        .map(|(what, count)| format!("there are {count} {what}, not from 1 to {MOST}"))
        .collect_vec();
    broken.extend(
        game.cave().floating().map(|pos| format!("the cluster at {pos} floats at the start")),
    );
    if !broken.is_empty() {
        return broken;
    }
    let mut cave = game.cave().clone();
    for (number, (side, height)) in (1..).zip(game.throws()) {
        match throw(&cave, side, height, hooks) {
            Ok((after, _)) => cave = after,
            Err(what) => return vec![format!("throw {number} {what}")],
        }
    }
    Vec::new()
}

/// `game` with each throw that breaks a promise moved up to the next height that does not.
pub fn repaired(game: &Game, hooks: Hooks) -> Option<Game> {
    let (mut cave, rows) = (game.cave().clone(), game.board().height());
    let heights = game.throws().take(MOST).map_while(|(side, height)| {
        let mut tries = (0..rows).map(|up| (height - 1 + up) % rows + 1);
        let (after, made) = tries.find_map(|height| throw(&cave, side, height, hooks).ok())?;
        cave = after;
        Some(made.height())
    });
    Game::new(game.cave().clone(), heights).ok()
}

/// The cave after a throw, or else the promise that the throw breaks.
pub fn throw(
    cave: &Cave,
    side: Side,
    height: usize,
    hooks: Hooks,
) -> Result<(Cave, Throw), &'static str> {
    let mut after = cave.clone();
    let made = after.throw(side, height).map_err(|_| "is outside the cave")?;
    if made.falls().len() > 1 {
        Err("drops two or more clusters at once")
    } else if hooks == Hooks::Never && is_hooked(cave, &made) {
        Err("drops a hook: no cell that is its cluster's lowest in its column lands on anything")
    } else {
        Ok((after, made))
    }
}

/// Whether the cluster that `made` dropped from `before` was stopped only by cells that have more
/// of it below them.
pub fn is_hooked(before: &Cave, made: &Throw) -> bool {
    let (Some(hit), Some(fall)) = (made.hit(), made.falls().first()) else { return false };
    let mut board = before.board().clone();
    board[hit] = Cell::Empty;
    let cluster = board.flood([fall.start()], Connectivity::Four, Cell::eq);
    cluster.iter().for_each(|&pos| board[pos] = Cell::Empty);
    let lowest = cluster.iter().map(|pos| (pos.col, pos.row)).into_grouping_map().max();
    lowest
        .into_iter()
        .all(|(col, row)| board.get(Pos::new(row + fall.rows() + 1, col)) == Some(&Cell::Empty))
}
