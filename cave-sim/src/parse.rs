//! Baekjoon's input format.
//!
//! ```text
//! 2 3     rows and columns
//! xx.     a line for each row
//! .x.
//! 2       the number of throws
//! 1 2     their heights
//! ```

use grid::lang::{self, pick};
use grid::text::{self, Inputs, Note, Reader};
use grid::tr;

use crate::cave::check_height;
use crate::solver::Strips;
use crate::{Cave, Cell, Error, Game, MAX_SIDE, MAX_THROWS};

/// What a cell may be, for an error.
fn symbols() -> &'static str {
    pick("`.` or `x`", "`.` 또는 `x`")
}

/// Parses a cave with no size line and no throws. The first row gives the width.
pub(crate) fn cave(text: &str) -> Result<Cave, Error> {
    let mut lines = text.split(['\n', '\r']).filter(|line| !line.trim_ascii().is_empty());
    let rows = lines.clone().count();
    let cols = lines.next().unwrap_or("").chars().filter(|c| !c.is_ascii_whitespace()).count();
    text::read_strict(text, |reader| Cave::new(reader.symbols(rows, cols, symbols(), cell)?))
}

pub(crate) fn games(text: &str) -> Result<Inputs<Game>, Error> {
    let grammar = &mut |reader: &mut Reader<'_>, _| grammar(reader, text);
    let mut games = Inputs::find(text, Some(".xX"), grammar)?;
    let floats = games.all[0].1.value().cave.floating().map(lang::cell).map(|cell| {
        Note::new(tr!(
            "the cluster at {cell} floats, which Baekjoon never allows; \
             it falls after the first throw",
            "{cell}의 클러스터가 처음부터 떠 있습니다. 백준에는 없는 입력이며, 첫 막대를 던진 뒤에 떨어뜨립니다"
        ))
    });
    games.notes.extend(floats);
    Ok(games)
}

fn grammar(reader: &mut Reader<'_>, text: &str) -> Result<Game, Error> {
    let rows = reader.number(text::the_height(), 1..=MAX_SIDE).map_err(|error| {
        let is_row =
            error.place().is_some_and(|it| text[it.span()].starts_with(['.', 'x', 'X', '…']));
        let help = pick(
            "add a line `R C` above the cave, with its numbers of rows and columns",
            "동굴 위에 행의 수와 열의 수를 `R C`처럼 한 줄로 적으세요",
        );
        if is_row { error.with_cure(help) } else { error }
    })?;
    let cols = reader.number(text::the_width(), 1..=MAX_SIDE)?;
    reader.end_line();
    let minerals = minerals(reader, rows, cols)?;
    let throws = reader.number(pick("the number of throws", "막대를 던진 횟수"), 0..=MAX_THROWS)?;
    reader.end_line();
    let heights = reader.series(throws, pick("throw", "막대의 높이"), |index, token| {
        let height = token.number(pick("a height", "막대의 높이"))?;
        check_height(rows, Some(index), height)
            .map(|()| height)
            .map_err(|error| error.at(token.place()))
    })?;
    Ok(Game { cave: Cave::of(minerals), heights })
}

fn minerals(reader: &mut Reader<'_>, rows: usize, cols: usize) -> Result<Strips, Error> {
    // A count and the number after it are tried as a size, so no memory is taken until a row follows.
    let (mut minerals, empty) = (None, || Strips::with_floor(rows, cols));
    reader.symbol_rows(rows, cols, symbols(), cell, |row, cells| {
        minerals.get_or_insert_with(empty).set_row(row, cells);
    })?;
    Ok(minerals.unwrap_or_else(empty))
}

fn cell(symbol: char) -> Option<Cell> {
    // A `match` here would stop the compiler from vectorising the loop over a row.
    let is_mineral = (symbol == 'x') | (symbol == 'X');
    (is_mineral | (symbol == '.')).then_some(Cell::from(is_mineral))
}
