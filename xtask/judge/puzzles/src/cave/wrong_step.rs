//! Finds what a solution does wrong in the last throw of a game.
//!
//! Its answer is the cave after that throw, so the step is known in any language. The boards that
//! it was watched to write add the line.

use cave_sim::{Cave, Cell, Game};
use engine::problem::{Observation, Value, WrongStep};
use grid::{Board, Symmetry};
use itertools::Itertools;

use crate::decode::{Code, Decoder, Seen, line_of_wrong_cell};
use crate::judged::StepFault;

/// Codes differ only in what stands for an empty cell, since a mineral may bear its cluster's number.
const CODES: &[Code] = &[
    |value| {
        matches!(value, Value::Character(_)).then_some(u64::from(value != Value::Character('.')))
    },
    |value| Some(u64::from(!matches!(value, Value::Number(0) | Value::Flag(false)))),
    |value| Some(u64::from(value != Value::Number(-1))),
];

pub fn in_last_throw(game: &Game, seen: &Observation<'_>) -> Option<WrongStep> {
    let (number, (side, height)) = (game.throws().len(), game.throws().last()?);
    let earlier = game.heights()[..number - 1].iter().copied();
    let mut cave = Game::new(game.cave().clone(), earlier).ok()?.solve();
    let before = minerals(&cave);
    let throw = cave.throw(side, height).ok()?;
    let expected = minerals(&cave);
    let actual = last_cave(seen.output, before.height(), before.width())?;

    let start = minerals(game.cave());
    let decoder = Decoder {
        rows: start.height(),
        cols: start.width(),
        codes: CODES,
        symmetries: &Symmetry::ALL,
        is_known: &|board| *board == start || *board == actual,
    };
    let history = history_of_cave(decoder.boards(seen.watched), &start, &actual);
    // It holds the right cave and prints another, or prints the right one upside down.
    let is_misprinted = history.last().is_some_and(|it| it.board == expected)
        || actual == expected.transformed(Symmetry::FlipUpDown);
    if actual == expected || (is_misprinted && actual != before) {
        return None;
    }

    let mut broken = before.clone();
    if let Some(hit) = throw.hit() {
        broken[hit] = 0;
    }
    let lost = before.iter().filter(|&(pos, &cell)| cell != actual[pos]).map(|(pos, _)| pos);
    let fault = match lost.at_most_one() {
        _ if actual == broken => StepFault::MissingFall(number),
        Ok(None) => StepFault::Hit(number),
        Ok(Some(pos)) if before[pos] == 1 && Some(pos) != throw.hit() => StepFault::Hit(number),
        _ => StepFault::Fall(number),
    };
    let since = history.iter().rposition(|it| it.board == before);
    let step = since.map(|since| &history[since..]).filter(|it| it[it.len() - 1].board == actual);
    let line = step.filter(|it| it.len() > 1).and_then(|step| line_of_wrong_cell(step, &expected));
    let [before, actual, expected] = [before, actual, expected].map(|board| as_text(&board));
    Some(WrongStep { fault: Box::new(fault), line, before, actual, expected })
}

fn minerals(cave: &Cave) -> Board<u64> {
    cave.board().map(|&cell| u64::from(cell == Cell::Mineral))
}

/// The cave that `output` ends with.
fn last_cave(output: &str, rows: usize, cols: usize) -> Option<Board<u64>> {
    let cell = |c: char| ['.', 'x'].iter().position(|&it| it == c).map(|it| it as u64);
    let lines = output.trim_end().lines().tail(rows).map(str::trim_end);
    let cells: Vec<Vec<u64>> =
        lines.map(|line| line.chars().map(cell).collect()).collect::<Option<_>>()?;
    Board::from_rows(cells).ok().filter(|it| (it.height(), it.width()) == (rows, cols))
}

/// The versions of the array that is the cave, and not a copy or a table of visited cells: the first
/// that holds the `start`. One that goes on to hold the answer, `actual`, is preferred.
fn history_of_cave(boards: Vec<Seen>, start: &Board<u64>, actual: &Board<u64>) -> Vec<Seen> {
    let ends_as_answer = |&array: &usize| {
        boards.iter().rfind(|it| it.array == array).is_some_and(|it| it.board == *actual)
    };
    let arrays = boards.iter().filter(|it| it.board == *start).map(|it| it.array);
    let array = arrays.find_or_first(ends_as_answer);
    boards.iter().filter(|it| Some(it.array) == array).cloned().collect()
}

fn as_text(board: &Board<u64>) -> String {
    board
        .rows()
        .map(|row| row.iter().map(|&cell| ['.', 'x'][cell as usize]).join("") + "\n")
        .collect()
}
