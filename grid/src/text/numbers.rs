//! An input that is one board of numbers, in any layout.

use super::alphabet::line_breaks;
use super::cursor::Cursor;
use super::list::{self, List};
use super::{Error, Inputs, Parsed, Place, Reader, Token, extent};
use crate::wording::{notes, refusals};
use crate::{Board, Pos};

/// The format of an input that is just a board of whole numbers.
///
/// It reads plain rows with or without a size before them, a square board on one line, JSON, and
/// nested lists in the usual programming languages, with all that [`read_pasted`] allows around
/// them. A short text such as `[[0; 900]]` may expand to many cells, so memory use is bounded by
/// `max_side`, not by the text. A first line of two numbers is a size only if the rows have
/// more than two cells.
///
/// ```
/// use puzzle_grid::{Board, text::NumberBoard};
///
/// const FORMAT: NumberBoard = NumberBoard::square("tile", 100);
/// for text in ["2\n-1 0\n4 8", "[[-1,0],[4,8]]", "int b[2][2] = {{-1, 0}, {4, 8}};"] {
///     assert_eq!(FORMAT.read::<i32>(text)?.value(), &Board::from([[-1, 0], [4, 8]]));
/// }
/// # Ok::<(), puzzle_grid::text::Error>(())
/// ```
///
/// [`read_pasted`]: super::read_pasted
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NumberBoard {
    pub(super) noun: &'static str,
    pub(super) max_side: usize,
    pub(super) square: bool,
}

impl NumberBoard {
    /// A square with a side of 1 to `max_side`. `noun` names a cell in errors: `"tile"`.
    pub const fn square(noun: &'static str, max_side: usize) -> Self {
        Self { noun, max_side, square: true }
    }

    /// A rectangle with sides of 1 to `max_side`. `noun` names a cell in errors: `"cell"`.
    pub const fn rectangle(noun: &'static str, max_side: usize) -> Self {
        Self { noun, max_side, square: false }
    }

    /// Finds the board in `text`, and reads it. Of several it takes the first, as [`read_pasted`] does.
    ///
    /// # Errors
    /// If there is no board, if it has the wrong shape, or if a number does not fit in `T`.
    ///
    /// [`read_pasted`]: super::read_pasted
    pub fn read<T: TryFrom<i128>>(self, text: &str) -> Result<Parsed<Board<T>>, Error> {
        self.find(text, |board, _| Ok(board)).map(Inputs::into_first)
    }

    /// Where the cell at `pos` is in `text`. This parses the text again, which saves storing a
    /// place for every cell just in case one of them is invalid.
    pub fn locate(self, text: &str, pos: impl Into<Pos>) -> Option<Place> {
        let pos = pos.into();
        let found = self.find(text, |_: Board<i128>, locate| Ok::<_, Error>(locate(pos)));
        found.ok()?.into_first().into_value()
    }

    /// Every board in `text` that `accept` takes. That is also given a way to locate a cell.
    #[doc(hidden)]
    pub fn find<T: TryFrom<i128>, U, E: From<Error>>(
        self,
        text: &str,
        accept: impl Fn(Board<T>, &dyn Fn(Pos) -> Option<Place>) -> Result<U, E>,
    ) -> Result<Inputs<U>, E> {
        let (what, mut repeated) = (refusals::a_number(self.noun), 0);
        Inputs::find(text, None, &mut |reader, list| {
            let (start, quick) = (reader.cursor, |value: i64| T::try_from(value.into()).ok());
            let cell = |_, token: Token<'_>| token.number(&what);
            let board = match list {
                Some(list) => list::read(reader, (list, self), &mut repeated, quick, cell),
                None => self.read_rows(reader, cell),
            }?;
            extent::check_label(start, board.height())?;
            accept(board, &|pos| self.place_of(pos, start, list))
        })
    }

    fn place_of(self, pos: Pos, start: Cursor<'_>, list: Option<List>) -> Option<Place> {
        let (mut place, reader) = (None, &mut Reader::new(start));
        let record = |at, token: Token<'_>| {
            place = place.or((at == pos).then(|| token.place()));
            Ok(())
        };
        let read = match list {
            Some(list) => list::read(reader, (list, self), &mut 0, |_| None, record),
            None => self.read_rows(reader, record),
        };
        read.ok().and(place)
    }

    /// Reads plain rows. The lengths of the first two lines tell whether a size comes first.
    fn read_rows<T>(
        self,
        reader: &mut Reader<'_>,
        cell: impl FnMut(Pos, Token<'_>) -> Result<T, Error>,
    ) -> Result<Board<T>, Error> {
        let most = self.max_side.saturating_mul(self.max_side).saturating_add(2);
        let length = |line: Cursor<'_>| line.tokens().take(most).count();
        let top = reader.cursor;
        let first = length(top);
        let second = if first < most { top.following_line().map_or(0, length) } else { 0 };
        let value = |index| top.tokens().nth(index)?.number::<usize>("a size").ok();
        let sides = 1..=self.max_side;

        let both_sides = first == 2 && second > 2 && value(1) == Some(second);
        if both_sides && (!self.square || value(0) == value(1)) {
            let height = reader.number(refusals::the_height(), sides.clone())?;
            let width = reader.number(refusals::the_width(), sides)?;
            reader.end_line();
            return reader.tokens(height, width, self.noun, cell);
        }
        let side_of_one_line =
            (second == 0).then(|| first.isqrt()).filter(|side| side * side == first);
        let has_size = match second {
            _ if first <= 1 => true,
            0 => side_of_one_line.is_none(),
            _ => first == second + 1 && value(0) == Some(second),
        };
        if has_size {
            let sized = reader.number(refusals::the_size(), sides).and_then(|side| {
                reader.end_line();
                reader.tokens(side, side, self.noun, cell)
            });
            // If the next line is a single number too, the first is probably not a size.
            let is_unlikely = second == 1 && !matches!(value(0), Some(1..=3));
            return if is_unlikely { sized.map_err(refusals::unlikely_size) } else { sized };
        }

        let width = side_of_one_line.unwrap_or(first);
        if width > self.max_side {
            return Err(refusals::long_side(top.peek().1, self.max_side, self.noun));
        }
        let board = if self.square || side_of_one_line.is_some() {
            reader.tokens(width, width, self.noun, cell)?
        } else {
            self.read_all_rows(reader, width, cell)?
        };
        extent::check_blank_cells(top, reader.cursor)?;
        let is_square = board.height() == width && second > 0;
        if let Some(row) = extent::next_row(reader.cursor, first, is_square) {
            return Err(refusals::another_row(row.peek().1));
        }
        reader.notes = vec![notes::inferred_size(board.height(), width, self.noun)];
        Ok(board)
    }

    /// Reads rows of `width` cells for as long as there are any.
    fn read_all_rows<T>(
        self,
        reader: &mut Reader<'_>,
        width: usize,
        mut cell: impl FnMut(Pos, Token<'_>) -> Result<T, Error>,
    ) -> Result<Board<T>, Error> {
        let (mut cells, mut after_gap) = (reader.allocate(self.max_side, width), None);
        for row in 0..self.max_side {
            reader.row(width, self.noun, &mut cells, |col, token| cell(Pos { row, col }, token))?;
            let (end, is_square) = (reader.cursor, row + 1 == width);
            let mut next = end.next_line(false);
            if let Some(line) = next {
                let gap = line_breaks(&end.text[end.at..line.at]).max(1);
                if gap > *reader.progress.spacing.get_or_insert(gap) {
                    // A wider gap ends a square, and comes before an answer. Elsewhere it may part two boards.
                    next = next.filter(|it| !is_square && !it.is_lone_number());
                    after_gap = after_gap.or(next);
                }
            }
            match (next, after_gap) {
                (Some(line), _) => reader.cursor = line,
                (None, Some(line)) if !is_square => {
                    return Err(refusals::another_row(line.peek().1));
                }
                (None, _) => {
                    cells.shrink_to_fit();
                    return reader.end_board(row + 1, width, cells);
                }
            }
        }
        Err(refusals::long_side(reader.cursor.peek().1, self.max_side, "row"))
    }
}
