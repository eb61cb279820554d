//! Finds the tables among what a solution printed while it was being debugged.
//!
//! ```text
//! move 2 [[2, 4], [4, 2]]        after the throw        2 4
//!                                ['x', '.']             4 2
//!                                ['x', 'x']
//! ```
//!
//! A row is a line, or a list in brackets. Anything else ends a table, as does a row of another width.

use grid::Board;
use itertools::Itertools;

use super::{MOST_PADDING, Sighting, Trace, Value};

/// No more tables than this are read.
const MOST_TABLES: usize = 20_000;

impl Trace {
    /// The tables in `text` that could hold a board with this many `rows` and `cols`.
    pub fn of_printed(text: &str, rows: usize, cols: usize) -> Self {
        let found = text.lines().flat_map(|line| rows_in(line, cols));
        let runs = found.chunk_by(|row| row.as_ref().map(Vec::len));
        let tables = runs.into_iter().flat_map(|(width, run)| {
            let run = run.flatten().collect_vec();
            let extra =
                width.and_then(|width| width.checked_sub(cols)).filter(|&it| it <= MOST_PADDING);
            // Boards may follow each other with nothing between them.
            let height = extra
                .and_then(|extra| [rows + extra, rows].into_iter().find(|it| run.len() % it == 0));
            let tables = height.into_iter().flat_map(|height| run.chunks(height));
            tables.filter_map(|rows| Board::from_rows(rows.to_vec()).ok()).collect_vec()
        });
        let sighting =
            |table| Sighting { table, array: 0, written_at: None, lines_after: Vec::new() };
        Self { sightings: tables.take(MOST_TABLES).map(sighting).collect(), is_complete: false }
    }
}

/// The rows on one line. A `None` stands for whatever ends a table.
fn rows_in(line: &str, cols: usize) -> Vec<Option<Vec<Value>>> {
    let Some((label, lists)) = line.split_once('[') else { return vec![row(line, cols)] };
    let mut rows = Vec::from_iter((!label.trim().is_empty()).then_some(None));
    for piece in lists.split('[').filter(|piece| !piece.trim().is_empty()) {
        let (cells, after) = piece.split_once(']').unwrap_or((piece, ""));
        rows.push(row(cells, cols));
        rows.extend(after.contains(|c: char| c != ',' && c != ' ').then_some(None));
    }
    rows
}

fn row(text: &str, cols: usize) -> Option<Vec<Value>> {
    let words = text.split(|c: char| c.is_whitespace() || ",|'\"".contains(c));
    match words.filter(|word| !word.is_empty()).collect_vec()[..] {
        [] => None,
        // One character to a cell, with nothing between them.
        [word] if cols > 1 => word.chars().map(|c| Value::of(&c.to_string())).collect(),
        ref words => words.iter().copied().map(Value::of).collect(),
    }
}
