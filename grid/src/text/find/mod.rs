//! Finds the inputs in a text. Nothing is chosen among them, and no data is passed over.
//!
//! An [`account`] is kept of the text's lines, and the grammar makes an [`attempt`] wherever data starts.

mod account;
mod attempt;

use itertools::Itertools;

use super::cursor::{Cursor, Dialect};
use super::{Error, Note, Parsed, Place, Reader};
use crate::wording::{notes, refusals};
use account::Account;
use attempt::{Grammar, Parser};

/// Reads `text` by `grammar`, taking the forms that people paste as well as clean input.
///
/// `symbols` are all the characters of the data besides whole numbers: those of the cells, and
/// the letters of any words such as `up`. They are always data, even those that would otherwise
/// start a comment, such as `#`.
///
/// A line is data if it holds only those, once its comment marks are taken off. All the data must be
/// whole inputs, their count before them, or an answer after one, so `grammar` may be called many times.
/// Of several inputs the first is taken. Notes tell of the others, and of lines that are split or joined.
///
/// # Errors
/// If there is no input, if any data is left over, or if a line that is nearly data touches data.
pub fn read_pasted<T, E: From<Error>>(
    text: &str,
    symbols: &str,
    mut grammar: impl FnMut(&mut Reader<'_>) -> Result<T, E>,
) -> Result<Parsed<T>, E> {
    Inputs::find(text, Some(symbols), &mut |reader, _| grammar(reader)).map(Inputs::into_first)
}

/// The inputs in a text, of which there is at least one.
#[derive(Debug)]
pub struct Inputs<T> {
    /// Each with the line that it starts on.
    pub all: Vec<(usize, Parsed<T>)>,
    /// The notes on the rest of the text.
    pub notes: Vec<Note>,
    /// Where the second starts.
    second: Option<Place>,
}

impl<T> Inputs<T> {
    /// Every input, by the rule of [`read_pasted`]. `symbols` is `None` for a board of whole numbers,
    /// which may also be written as a nested list.
    ///
    /// # Errors
    /// As for [`read_pasted`].
    pub fn find<'g, E: From<Error>>(
        text: &'g str,
        symbols: Option<&'g str>,
        grammar: &'g mut Grammar<'g, T, E>,
    ) -> Result<Self, E> {
        let top = Cursor::new(text, symbols.unwrap_or(""), Dialect::Pasted);
        let (all, end) = Account::new(Parser::new(text, grammar), symbols.is_none()).settle(top)?;
        if all.is_empty() {
            let is_empty = top.rest().is_empty();
            return Err(refusals::no_board(
                top.at(if is_empty { 0 } else { top.at }).here(),
                is_empty,
            )
            .into());
        }
        let second = all.get(1).map(|&(place, _)| place);
        let notes = second.is_none().then(|| ignored(top.at(end))).flatten().into_iter().collect();
        let all = all.into_iter().map(|(place, input)| (place.line(), input)).collect();
        Ok(Self { all, notes, second })
    }

    /// A text that is this `input` and nothing else.
    pub fn one(input: T) -> Self {
        Self { all: vec![(1, Parsed::new(input, Vec::new()))], notes: Vec::new(), second: None }
    }

    /// The same inputs in another form.
    pub fn map<U>(self, convert: impl Fn(T) -> U) -> Inputs<U> {
        let all = self.all.into_iter().map(|(line, parsed)| {
            let (value, notes) = parsed.into_parts();
            (line, Parsed::new(convert(value), notes))
        });
        Inputs { all: all.collect(), notes: self.notes, second: self.second }
    }

    /// A note on where they are, if there are several.
    pub fn summary(&self) -> Option<String> {
        notes::inputs(&self.all.iter().map(|&(line, _)| line).collect_vec())
    }

    /// The input, for a caller that has no way to show a note.
    ///
    /// # Errors
    /// If there are several.
    pub fn into_only(self) -> Result<T, Error> {
        match self.second {
            Some(second) => Err(refusals::second_input(second)),
            None => Ok(self.into_first().into_value()),
        }
    }

    /// The first, with a note on the others.
    pub fn into_first(mut self) -> Parsed<T> {
        let (summary, (line, parsed)) = (self.summary(), self.all.swap_remove(0));
        let (value, mut notes) = parsed.into_parts();
        notes.extend(summary.map(|all| notes::taken(all, line)).into_iter().chain(self.notes));
        Parsed::new(value, notes)
    }
}

/// The note on the text after `end`, unless that is only spaces and punctuation.
fn ignored(mut end: Cursor<'_>) -> Option<Note> {
    end.rest().find(|c: char| c.is_alphanumeric() || end.alphabet.has(c))?;
    let is_whole_line = end.on_token().rest_of_line().is_empty() && end.leave_line();
    Some(notes::ignored(end.on_token().here().place(), is_whole_line))
}
