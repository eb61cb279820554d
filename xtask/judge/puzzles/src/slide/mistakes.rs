//! The rules of 2048, misread.

use std::collections::HashSet;

use grid::Direction;
use itertools::{Itertools, iproduct};
use slide2048::Game;

use super::shared_board;
use crate::judged::{Mistake, mistake};

pub const MISTAKES: &[Mistake<Game>] = &[
    mistake!("double-merge", [MergesOnward, MergesBothWays, MergesUntilStill]),
    mistake!("wrong-pair-of-three", [FarPair]),
    mistake!("no-merge-across-gap", [NeighboursOnly]),
    mistake!("stale-merge-flags", [TilesStayMerged, CellsStayMerged, CellsStayMergedFromAfar]),
    mistake!("one-move-too-few", [Moves(-1)]),
    mistake!("one-move-too-many", [Moves(1)]),
    mistake!("sibling-problem", [OtherProblem]),
    mistake!("answer-not-always-read", [OnlyMerges, OnlyAtFullDepth]),
    mistake!("never-repeats-direction", [NeverRepeats]),
    mistake!("never-reverses-direction", [NeverReverses]),
    mistake!("one-idle-move", [OneIdleMove]),
    mistake!("16-bit-overflow", [Signed16, Unsigned16]),
    Mistake { id: "shared-board", forms: shared_board::FORMS, answer: shared_board::play },
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Misreading {
    MergesOnward,
    MergesBothWays,
    MergesUntilStill,
    FarPair,
    NeighboursOnly,
    TilesStayMerged,
    /// A cell that has had a merge takes no other.
    CellsStayMerged,
    /// Nor does a tile that starts from such a cell merge.
    CellsStayMergedFromAfar,
    Moves(isize),
    OtherProblem,
    OnlyMerges,
    OnlyAtFullDepth,
    NeverRepeats,
    NeverReverses,
    OneIdleMove,
    Signed16,
    Unsigned16,
}

use Misreading::*;

/// A prediction that would take more than this is given up.
pub const MOST_CELLS_VISITED: usize = 4_000_000;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Cell {
    tile: i32,
    is_flagged: bool,
}

/// A board in reading order, and what the misreading remembers of the move before.
#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    cells: Vec<Cell>,
    last: Option<Direction>,
    was_idle: bool,
}

fn play(game: &Game, moves: usize, misreading: Misreading) -> Option<String> {
    let moves = match misreading {
        Moves(more) => moves.saturating_add_signed(more),
        OtherProblem => 5 + 10 - moves,
        _ => moves,
    };
    let cells = game
        .board()
        .cells()
        .iter()
        .map(|&tile| Cell { tile: tile as i32, is_flagged: false })
        .collect();
    let mut layer = HashSet::from([State { cells, last: None, was_idle: false }]);
    let largest = |layer: &HashSet<State>| {
        layer.iter().flat_map(|state| &state.cells).map(|cell| cell.tile).max()
    };
    let (mut best, mut best_merge, mut visited) = (largest(&layer), 0, 0);
    for _ in 0..moves {
        visited += 4 * layer.len() * game.board().cells().len();
        if visited > MOST_CELLS_VISITED {
            return None;
        }
        let next = iproduct!(&layer, Direction::ALL).filter_map(|(state, direction)| {
            let (cells, merge) = slide(&state.cells, direction, misreading);
            let is_barred = match misreading {
                NeverRepeats => state.last == Some(direction),
                NeverReverses => state.last == Some(direction.opposite()),
                OneIdleMove => state.was_idle && merge.is_none(),
                OnlyAtFullDepth => cells == state.cells,
                _ => false,
            };
            best_merge = best_merge.max(merge.unwrap_or(0));
            let last = matches!(misreading, NeverRepeats | NeverReverses).then_some(direction);
            (!is_barred).then_some(State {
                cells,
                last,
                was_idle: misreading == OneIdleMove && merge.is_none(),
            })
        });
        layer = next.collect();
        best = best.max(largest(&layer));
    }
    let answer = match misreading {
        OnlyMerges => best_merge,
        OnlyAtFullDepth => largest(&layer).unwrap_or(0),
        _ => best?,
    };
    Some(answer.to_string())
}

/// The place in reading order of the cell of this `line` that is `distance` from the wall ahead.
pub fn index(side: usize, direction: Direction, line: usize, distance: usize) -> usize {
    match direction {
        Direction::Up => distance * side + line,
        Direction::Right => line * side + side - 1 - distance,
        Direction::Down => (side - 1 - distance) * side + line,
        Direction::Left => line * side + distance,
    }
}

/// The cells after a move, and the largest tile that it made.
fn slide(cells: &[Cell], direction: Direction, misreading: Misreading) -> (Vec<Cell>, Option<i32>) {
    let (side, mut after, mut best) = (cells.len().isqrt(), cells.to_vec(), None);
    for line in 0..side {
        let index = |distance| index(side, direction, line, distance);
        let before = (0..side).map(|distance| cells[index(distance)]).collect_vec();
        let stack = stack(&before, misreading, &mut best);
        for (distance, old) in before.iter().enumerate() {
            let new = stack.get(distance).copied().unwrap_or_default();
            let is_flagged = match misreading {
                TilesStayMerged => new.is_flagged,
                CellsStayMerged | CellsStayMergedFromAfar => new.is_flagged || old.is_flagged,
                _ => false,
            };
            after[index(distance)] = Cell { is_flagged, ..new };
        }
    }
    (after, best)
}

/// The tiles of `line` after they slide toward its start. Those that have merged are flagged.
fn stack(line: &[Cell], misreading: Misreading, best: &mut Option<i32>) -> Vec<Cell> {
    let mut tiles =
        line.iter().copied().enumerate().filter(|(_, cell)| cell.tile != 0).collect_vec();
    if misreading == FarPair {
        tiles.reverse();
    }
    let (mut stack, mut last_place): (Vec<Cell>, _) = (Vec::new(), 0);
    for (place, cell) in tiles {
        let may_merge = |stack: &[Cell], top: &Cell| match misreading {
            MergesOnward | MergesBothWays => true,
            NeighboursOnly => !top.is_flagged && place == last_place + 1,
            TilesStayMerged => !top.is_flagged && !cell.is_flagged,
            CellsStayMerged => !top.is_flagged && !line[stack.len() - 1].is_flagged,
            CellsStayMergedFromAfar => {
                !top.is_flagged && !line[stack.len() - 1].is_flagged && !cell.is_flagged
            }
            _ => !top.is_flagged,
        };
        let mut new = Cell { is_flagged: cell.is_flagged && misreading == TilesStayMerged, ..cell };
        while stack.last().is_some_and(|top| top.tile == new.tile && may_merge(&stack, top)) {
            stack.pop();
            let tile = match (misreading, 2 * new.tile) {
                (Signed16, tile) => i32::from(tile as i16),
                (Unsigned16, tile) => i32::from(tile as u16),
                (_, tile) => tile,
            };
            (new, *best) = (Cell { tile, is_flagged: true }, Some(tile).max(*best));
            if misreading != MergesBothWays {
                break;
            }
        }
        stack.push(new);
        last_place = place;
    }
    match misreading {
        FarPair => stack.into_iter().rev().collect(),
        MergesUntilStill if stack.iter().any(|cell| cell.is_flagged) => {
            self::stack(&stack, misreading, best)
        }
        _ => stack,
    }
}
