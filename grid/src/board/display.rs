//! Boards as text.

use std::cell::RefCell;
use std::fmt::{self, Write};

use super::Board;

/// A line for each row, with the cells aligned and a space apart, and no final line break. `{:#}` leaves
/// out the spaces, so that a board of characters reads back. A precision is passed on to the cells.
///
/// ```
/// # use puzzle_grid::Board;
/// let maze: Board<char> = "#.\n..".parse()?;
/// assert_eq!((format!("{maze}"), format!("{maze:#}")), ("# .\n. .".into(), "#.\n..".into()));
/// assert_eq!(format!("{:.1}", Board::from([[0.26, 10.0]])), " 0.3 10.0");
/// # Ok::<(), puzzle_grid::ShapeError>(())
/// ```
impl<T: fmt::Display> fmt::Display for Board<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !f.alternate() {
            return self.write_aligned(f, T::fmt);
        }
        for (index, row) in self.rows().enumerate() {
            f.write_str(if index == 0 { "" } else { "\n" })?;
            row.iter().try_for_each(|cell| cell.fmt(f))?;
        }
        Ok(())
    }
}

/// Draws the board, so that a failed assertion can be read.
impl<T: fmt::Debug> fmt::Debug for Board<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Board {}×{}", self.height(), self.width())?;
        self.write_aligned(f, T::fmt)?;
        writeln!(f)
    }
}

/// The texts of all the cells, one after another. It is shared, so that its length can be read between two cells.
struct Texts<'a>(&'a RefCell<String>);

impl Write for Texts<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.borrow_mut().write_str(text)
    }

    fn write_char(&mut self, symbol: char) -> fmt::Result {
        self.0.borrow_mut().write_char(symbol)
    }
}

impl<T> Board<T> {
    fn write_aligned(
        &self,
        f: &mut fmt::Formatter<'_>,
        write_cell: impl Fn(&T, &mut fmt::Formatter<'_>) -> fmt::Result,
    ) -> fmt::Result {
        // One formatter serves all the cells, since to make one takes longer than to write most of them.
        let (texts, ends) =
            (RefCell::new(String::new()), RefCell::new(Vec::with_capacity(1 + self.cells().len())));
        let all = fmt::from_fn(|f| {
            let mut ends = ends.borrow_mut();
            ends.push(0);
            self.cells()
                .iter()
                .try_for_each(|cell| write_cell(cell, f).map(|()| ends.push(texts.borrow().len())))
        });
        match f.precision() {
            Some(precision) => write!(Texts(&texts), "{all:.precision$}")?,
            None => write!(Texts(&texts), "{all}")?,
        }

        let (texts, ends) = (texts.into_inner(), ends.into_inner());
        let (is_ascii, bytes) = (texts.is_ascii(), texts.as_bytes());
        let length = |&[start, end]: &[usize; 2]| {
            if is_ascii { end - start } else { texts[start..end].chars().count() }
        };
        let widest = ends.array_windows().map(length).max().unwrap_or(0);
        let mut line = Vec::new();
        for row in 0..self.height() {
            let ends = &ends[row * self.width()..][..=self.width()];
            let characters = length(&[ends[0], ends[self.width()]]);
            line.clear();
            line.resize(
                self.width() * (widest + 1) + ends[self.width()] - ends[0] - characters,
                b' ',
            );
            let mut at = 0;
            for span @ &[start, end] in ends.array_windows() {
                at += 1 + widest - length(span);
                for &byte in &bytes[start..end] {
                    (line[at], at) = (byte, at + 1);
                }
            }
            f.write_str(if row == 0 { "" } else { "\n" })?;
            f.write_str(
                str::from_utf8(line.get(1..).unwrap_or_default()).map_err(|_| fmt::Error)?,
            )?;
        }
        Ok(())
    }
}
