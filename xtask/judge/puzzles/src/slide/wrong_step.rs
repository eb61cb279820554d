//! Finds the first move of a solution that the rules of 2048 do not allow.
//!
//! A board in the middle of a right move is unreachable too, so the work is to tell those from the
//! boards on which a move has *settled*:
//!
//! - A solution that is watched is first run on a [control], where every direction moves and merges.
//!   The line at which it holds reachable boards most reliably is where its moves settle. Only the
//!   boards that it holds there are judged.
//! - A printed board may be from any moment. It is wrong only if no right move passes through it, or if
//!   it leads to a board of which that is true.

use std::cmp::Reverse;
use std::collections::HashSet;

use engine::problem::{Observation, Trace, Value, WrongStep};
use grid::{Board, Direction, Symmetry};
use itertools::{Itertools, chain, iproduct};
use slide2048::Game;

use super::generate::game;
use super::reachable::{Reachable, Tiles, canonical, follows, moved};
use crate::decode::{Code, Decoder, Seen, as_numbers, line_of_wrong_cell};
use crate::judged::Judged;
use crate::judged::StepFault;

/// A cell holds a tile, or its exponent.
const CODES: &[Code] = &[
    |value| match value {
        Value::Number(0) | Value::Character('.' | '_' | '-') => Some(0),
        Value::Number(tile @ 2..=0xFFFF_FFFF) => {
            Some(tile.cast_unsigned()).filter(|it| it.is_power_of_two())
        }
        _ => None,
    },
    |value| match value {
        Value::Number(0) => Some(0),
        Value::Number(exponent @ 1..32) => Some(1 << exponent),
        _ => None,
    },
];

/// Moves settle at a line only if it shows this many different reachable boards of the control, and
/// at least a third as many as any other line.
const LEAST_BOARDS: usize = 4;

/// At least this share of its boards must follow from earlier ones.
const LEAST_SHARE: f64 = 0.5;

/// Of the printed boards that are not reachable, this many are examined.
const MOST_EXAMINED: usize = 300;

pub fn control() -> Game {
    game(Board::from([[2, 4, 4], [0, 8, 2], [2, 0, 8]]))
}

pub fn first(game: &Game, moves: usize, seen: &Observation<'_>) -> Option<WrongStep> {
    let reachable = Reachable::new(game.board(), moves)?;
    let search = Search { start: game.board(), reachable: &reachable };
    let (watched, line) =
        (search.boards(seen.watched), line_where_moves_settle(seen.control, moves));
    let is_settled = |it: &Seen| line.is_some_and(|line| it.lines_after.contains(&line));
    let settled = watched.iter().positions(is_settled).collect_vec();
    if let Some(&wrong) = search.unexplained(&watched, &settled).first() {
        return Some(search.wrong_move(&watched, &settled[..=wrong]));
    }
    if line.is_none() {
        return search.in_printed(&search.boards(seen.printed));
    }
    let answer: u64 = seen.output.trim().parse().ok()?;
    let is_too_low = answer < game.solve_with(&Game::options(moves)).answer();
    search
        .missing_move(&watched, &settled, moves)
        .filter(|_| is_too_low && seen.watched.is_complete)
}

fn line_where_moves_settle(trace: &Trace, moves: usize) -> Option<usize> {
    let control = control();
    let search =
        Search { start: control.board(), reachable: &Reachable::new(control.board(), moves)? };
    let boards = search.boards(trace);
    let pairs = boards
        .iter()
        .enumerate()
        .flat_map(|(index, it)| it.lines_after.iter().map(move |&line| (line, index)));
    let lines = pairs.into_group_map().into_iter().map(|(line, indexes)| {
        let different = indexes.into_iter().unique_by(|&index| &boards[index].board).collect_vec();
        let reachable =
            different.iter().filter(|&&it| search.reachable.contains(&boards[it].board)).count();
        (line, reachable, different)
    });
    let lines = lines.collect_vec();
    let least = LEAST_BOARDS.max(lines.iter().map(|&(_, reachable, _)| reachable / 3).max()?);
    let rich = lines.into_iter().filter(|&(_, reachable, _)| reachable >= least);
    let shares = rich.map(|(line, reachable, different)| {
        let share =
            1.0 - search.unexplained(&boards, &different).len() as f64 / different.len() as f64;
        (share, (reachable, Reverse(line)))
    });
    let (share, (_, Reverse(line))) =
        shares.max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))?;
    (share >= LEAST_SHARE).then_some(line)
}

/// What a right search from one board may see.
struct Search<'a> {
    start: &'a Tiles,
    reachable: &'a Reachable,
}

impl Search<'_> {
    fn boards(&self, trace: &Trace) -> Vec<Seen> {
        let (side, is_known) = (self.start.height(), &|it: &Tiles| self.reachable.contains(it));
        Decoder {
            rows: side,
            cols: side,
            codes: CODES,
            symmetries: &[Symmetry::Identity],
            is_known,
        }
        .boards(trace)
    }

    /// The places in `indexes` of those `boards` that are not reachable, and that follow from no
    /// earlier one among them. A solution may make more moves than it should, and each of them rightly.
    fn unexplained(&self, boards: &[Seen], indexes: &[usize]) -> Vec<usize> {
        let (mut expanded, mut explained) = (HashSet::new(), HashSet::new());
        let places = indexes.iter().positions(|&index| {
            let board = &boards[index].board;
            let key = canonical(board);
            // Before the input is read, and in a new array, every cell is empty.
            let is_right = explained.contains(&key)
                || self.reachable.contains(board)
                || key.iter().all(|&it| it == 0);
            if expanded.insert(key.clone()) {
                explained
                    .extend(chain!([key], Direction::ALL.map(|way| canonical(&moved(board, way)))));
            }
            !is_right
        });
        places.collect()
    }

    fn in_printed(&self, boards: &[Seen]) -> Option<WrongStep> {
        let all = (0..boards.len()).collect_vec();
        let unexplained = self.unexplained(boards, &all);
        let strays = all.iter().filter(|&&index| !self.reachable.contains(&boards[index].board));
        let mut strays = strays.unique_by(|&&index| &boards[index].board).take(MOST_EXAMINED);
        // Only what comes of an unexplained board can be wrong, but not what comes of too many moves.
        let &impossible = strays.find(|&&index| {
            unexplained.first().is_some_and(|&first| first <= index)
                && !self.reachable.has_on_the_way(&boards[index].board)
        })?;
        let parent = |&child: &usize| {
            let is_parent = |it: &Seen| {
                !self.reachable.contains(&it.board) && follows(&it.board, &boards[child].board)
            };
            boards[..child].iter().position(is_parent)
        };
        let origin = std::iter::successors(Some(impossible), parent).last()?;
        unexplained.contains(&origin).then(|| self.wrong_move(boards, &all[..=origin]))
    }

    /// The move that ends in the last of the `settled` boards, which is the first that is wrong.
    fn wrong_move(&self, boards: &[Seen], settled: &[usize]) -> WrongStep {
        let (&last, earlier) = settled.split_last().expect("there is a wrong board");
        let path = self.path(earlier.iter().map(|&index| &boards[index].board));
        // The move may have been made in another array, and turned or copied afterward.
        let since = earlier.last().copied().unwrap_or(0);
        let key = canonical(&boards[last].board);
        let end = (since..=last).find(|&it| canonical(&boards[it].board) == key).unwrap_or(last);
        let actual = &boards[end].board;

        // A solution that is watched has just copied or turned the board that it moves.
        let on_path = path.iter().map(|board| canonical(board)).collect_vec();
        let copy = (since + 1..end).rfind(|&it| on_path.contains(&canonical(&boards[it].board)));
        let starts =
            copy.map_or_else(|| path.into_iter().rev().collect(), |it| vec![&boards[it].board]);
        let attempts =
            iproduct!(Symmetry::ALL, starts, Direction::ALL).map(|(symmetry, start, way)| {
                let before = start.transformed(symmetry);
                let expected = moved(&before, way);
                let distance = distance(actual, &expected, way)
                    + if symmetry == Symmetry::Identity { 0 } else { TURN_COST };
                (distance, before, way, expected)
            });
        let likeliest = attempts.min_set_by_key(|&(distance, ..)| distance);
        let (_, before, way, expected) = &likeliest[0];
        let is_certain =
            likeliest.iter().all(|(_, other, other_way, _)| other != before || other_way == way);
        let line = line_of_wrong_cell(&boards[copy.unwrap_or(since)..=end], expected);
        WrongStep {
            fault: Box::new(StepFault::Move(is_certain.then_some(*way))),
            line: line.or(boards[end].written_at),
            before: as_numbers(before),
            actual: as_numbers(actual),
            expected: as_numbers(expected),
        }
    }

    /// The boards from the start to the last of `visited`, if a depth-first search visited them.
    fn path<'b>(&'b self, visited: impl Iterator<Item = &'b Tiles>) -> Vec<&'b Tiles> {
        let mut path = vec![self.start];
        for board in visited.filter(|board| self.reachable.contains(board)) {
            path.truncate(
                path.iter()
                    .rposition(|it| follows(it, board))
                    .map_or(path.len(), |parent| parent + 1),
            );
            path.push(board);
        }
        path
    }

    /// A move on the way to the answer, from a board on which the solution settles, to one that it
    /// never holds. The last move does not count, since it can be scored without being made.
    fn missing_move(&self, boards: &[Seen], settled: &[usize], moves: usize) -> Option<WrongStep> {
        let held: HashSet<_> = boards.iter().map(|it| &it.board).unique().map(canonical).collect();
        let mut best = self.reachable.best_moves().into_iter().take(moves - 1);
        let (before, way) =
            best.find(|&(board, way)| !held.contains(&canonical(&moved(board, way))))?;
        let key = canonical(before);
        let has_settled =
            before == self.start || settled.iter().any(|&it| canonical(&boards[it].board) == key);
        (has_settled && held.contains(&key)).then(|| WrongStep {
            fault: Box::new(StepFault::MissingMove(way)),
            line: None,
            before: as_numbers(before),
            actual: as_numbers(before),
            expected: as_numbers(&moved(before, way)),
        })
    }
}

/// To assume that the solution has turned the board costs as much as this much [`distance`].
const TURN_COST: usize = 5;

/// How unlike `actual` is to the `expected` result of a move this `way`. Besides the cells that
/// differ, each gap that the move should have closed counts.
fn distance(actual: &Tiles, expected: &Tiles, way: Direction) -> usize {
    let differing = actual.iter().filter(|&(pos, tile)| expected[pos] != *tile).count();
    let tiles = actual.positions_where(|&tile| tile != 0);
    let gaps =
        tiles.filter(|&pos| actual.step(pos, way).is_some_and(|next| actual[next] == 0)).count();
    2 * differing + 2 * gaps
}
