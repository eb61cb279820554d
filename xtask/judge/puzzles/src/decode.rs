//! Reads a solution's tables as boards.
//!
//! Solutions pad their boards, turn them over, and have their own codes for the cells. None of that is
//! guessed from the source. Each way to read a kind of table is tried, and the one that most often
//! gives a board that the rules know is taken:
//!
//! ```text
//! 0 0 0 0
//! 0 1 2 0      from row 1, column 1,      2 4
//! 0 0 1 0      as exponents           →   0 2
//! 0 0 0 0
//! ```

use std::collections::HashMap;
use std::mem::{self, Discriminant};

use engine::problem::{MOST_PADDING, Trace, Value};
use grid::{Board, Pos, Symmetry};
use itertools::{Itertools, iproduct};

/// The ways to read a kind of table are compared on this many of its sightings.
const SIGHTINGS_COMPARED: usize = 400;

/// What a cell of a table stands for. An empty cell is 0.
pub type Code = fn(Value) -> Option<u64>;

/// The ways in which a table may hold one puzzle's board.
pub struct Decoder<'a> {
    pub rows: usize,
    pub cols: usize,
    /// Of the codes and the symmetries that fit equally well, the first is taken.
    pub codes: &'a [Code],
    pub symmetries: &'a [Symmetry],
    /// Whether a right solution may hold this board.
    pub is_known: &'a dyn Fn(&Board<u64>) -> bool,
}

/// A sighting that is a board.
#[derive(Clone)]
pub struct Seen {
    pub board: Board<u64>,
    pub array: usize,
    pub written_at: Option<usize>,
    /// The lines that ran before the next board was written.
    pub lines_after: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Layout {
    symmetry: Symmetry,
    corner: Pos,
    code: Code,
}

/// Tables of one kind have the same size and the same type of cell, and are read in the same way.
type TableKind = (usize, usize, Discriminant<Value>);

fn kind_of(table: &Board<Value>) -> TableKind {
    // Padding may be zeros even in a table of characters.
    let cells = table.cells().iter().find_or_first(|cell| !matches!(cell, Value::Number(_)));
    (table.height(), table.width(), mem::discriminant(cells.unwrap_or(&Value::Number(0))))
}

impl Decoder<'_> {
    /// The boards in `trace`. A kind of table that never holds a known board is left out.
    pub fn boards(&self, trace: &Trace) -> Vec<Seen> {
        let kinds = trace.sightings.iter().map(|it| &it.table).into_group_map_by(|it| kind_of(it));
        let layouts =
            kinds.into_iter().filter_map(|(kind, tables)| Some((kind, self.layout(&tables)?)));
        let layouts: HashMap<_, _> = layouts.collect();
        let mut all: Vec<Seen> = Vec::new();
        for sighting in &trace.sightings {
            let layout = layouts.get(&kind_of(&sighting.table));
            if let Some(board) = layout.and_then(|&layout| self.read(&sighting.table, layout)) {
                let (array, written_at) = (sighting.array, sighting.written_at);
                all.push(Seen { board, array, written_at, lines_after: Vec::new() });
            }
            if let Some(latest) = all.last_mut() {
                latest.lines_after.extend(&sighting.lines_after);
            }
        }
        all
    }

    fn layout(&self, tables: &[&Board<Value>]) -> Option<Layout> {
        let corners =
            iproduct!(0..=MOST_PADDING, 0..=MOST_PADDING).sorted_by_key(|(row, col)| row != col);
        let layouts = iproduct!(self.symmetries, corners, self.codes)
            .map(|(&symmetry, corner, &code)| Layout { symmetry, corner: corner.into(), code });
        let sample = tables.iter().unique().take(SIGHTINGS_COMPARED).collect_vec();
        let fit = |layout: Layout| {
            let boards = sample.iter().filter_map(|table| self.read(table, layout));
            boards.filter(|board| (self.is_known)(board)).count()
        };
        let fits = layouts.map(|layout| (fit(layout), layout)).filter(|&(fit, _)| fit > 0);
        fits.min_by_key(|&(fit, _)| usize::MAX - fit).map(|(_, layout)| layout)
    }

    fn read(
        &self,
        table: &Board<Value>,
        Layout { symmetry, corner, code }: Layout,
    ) -> Option<Board<u64>> {
        let cell = |(row, col)| {
            let pos = symmetry.position(Pos::new(row, col), self.rows, self.cols)?;
            code(*table.get(Pos::new(corner.row + pos.row, corner.col + pos.col))?)
        };
        let cells = iproduct!(0..self.rows, 0..self.cols).map(cell).collect::<Option<_>>()?;
        Board::from_cells(self.rows, self.cols, cells).ok()
    }
}

/// The line that last wrote a cell in which the last board of `history` differs from `expected`. A
/// piece in the wrong place says more than a missing one. `None` if no such cell was ever written.
pub fn line_of_wrong_cell(history: &[Seen], expected: &Board<u64>) -> Option<usize> {
    let last = history.last()?;
    let versions = history.iter().filter(|it| it.array == last.array).collect_vec();
    if versions.len() == 1 {
        // The whole array was made at once.
        return last.written_at;
    }
    let wrong = last.board.iter().filter(|&(pos, cell)| expected[pos] != *cell);
    let (missing, misplaced): (Vec<_>, Vec<_>) = wrong.partition(|&(_, &cell)| cell == 0);
    [misplaced, missing].into_iter().find_map(|cells| {
        let changes_one = |[old, new]: &&[&Seen; 2]| {
            cells.iter().any(|&(pos, _)| old.board[pos] != new.board[pos])
        };
        versions.array_windows().rfind(changes_one)?[1].written_at
    })
}

/// A board of numbers as a problem's input has it.
pub fn as_numbers(board: &Board<u64>) -> String {
    board.rows().map(|row| row.iter().join(" ") + "\n").collect()
}
