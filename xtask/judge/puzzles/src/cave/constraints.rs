//! What the statements guarantee of a cave and its throws.

use cave_sim::{Cave, Cell, Game, Side, Throw};
use grid::{Connectivity, Pos};
use itertools::Itertools;

/// The most rows, columns and throws.
pub const MOST: usize = 100;

/// A hook is a falling cluster that catches by an upper cell, while its lowest cell in each column
/// is still in the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hooks {
    Never,
    Occur,
}

#[derive(Debug)]
pub enum Violation {
    Rows(usize),
    Columns(usize),
    Throws(usize),
    Floats(Pos),
    /// With its number, from 1.
    Throw(usize, Illegal),
}

/// What a throw must not drop.
#[derive(Debug)]
pub enum Illegal {
    SeveralClusters,
    Hook,
}

pub fn violations(game: &Game, hooks: Hooks) -> Vec<Violation> {
    let illegal = |count: usize| (!(1..=MOST).contains(&count)).then_some(count);
    let at_start = itertools::chain!(
        illegal(game.board().height()).map(Violation::Rows),
        illegal(game.board().width()).map(Violation::Columns),
        illegal(game.throws().len()).map(Violation::Throws),
        game.cave().floating().map(Violation::Floats),
    );
    let violations = at_start.collect_vec();
    if !violations.is_empty() {
        return violations;
    }
    let mut cave = game.cave().clone();
    for (number, (side, height)) in (1..).zip(game.throws()) {
        match throw(&cave, side, height, hooks) {
            Ok((after, _)) => cave = after,
            Err(illegal) => return vec![Violation::Throw(number, illegal)],
        }
    }
    Vec::new()
}

/// `game` with each throw that breaks a constraint moved up to the next height that does not.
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

/// The cave after a throw, or else why the throw is not allowed.
pub fn throw(
    cave: &Cave,
    side: Side,
    height: usize,
    hooks: Hooks,
) -> Result<(Cave, Throw), Illegal> {
    let mut after = cave.clone();
    let made = after.throw(side, height).expect("the height is within the cave");
    if made.falls().len() > 1 {
        Err(Illegal::SeveralClusters)
    } else if hooks == Hooks::Never && is_hooked(cave, &made) {
        Err(Illegal::Hook)
    } else {
        Ok((after, made))
    }
}

/// Whether the cluster that `made` dropped from `before` is a hook.
fn is_hooked(before: &Cave, made: &Throw) -> bool {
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
