//! Finds the inputs in a text, and says what was left out.
//!
//! [`search`] goes through the text, and has the grammar [`attempt`] each place where an input could
//! start. [`rows`] and [`lists`] make a candidate of each attempt, and [`rank`] chooses among them.

mod attempt;
mod lists;
mod rank;
mod rows;
mod search;

use itertools::Itertools;

use super::cursor::{Cursor, Dialect};
use super::{Error, Note, Parsed, Reader};
use crate::wording::{notes, refusals};
use attempt::{Attempt, Grammar, Parser};
use rank::{Candidate, Confidence};
use search::{Region, Search};

/// Reads `text` by `grammar`, taking the forms that people paste as well as clean input.
///
/// `symbols` are all the characters of the data besides whole numbers: those of the cells, and
/// the letters of any words such as `up`. They are always data, even those that would otherwise
/// start a comment, such as `#`. Any other word is taken for a label.
///
/// An input is any stretch that `grammar` accepts whole, and that no other data touches, so
/// `grammar` may be called many times. Of several inputs, the first that is clearly meant as one is
/// taken, and one outside a comment before one inside.
/// Notes tell of the others, of text that is ignored, and of lines that are split or joined.
///
/// # Errors
/// If there is no input, or if a stretch that is nearly one stands where it should be.
pub fn read_pasted<T, E: From<Error>>(
    text: &str,
    symbols: &str,
    mut grammar: impl FnMut(&mut Reader<'_>) -> Result<T, E>,
) -> Result<Parsed<T>, E> {
    let cause = |_: &E| notes::not_whole();
    Inputs::find(text, Some(symbols), cause, &mut |reader, _| grammar(reader)).map(Inputs::into_one)
}

/// The inputs in a text, of which there is at least one.
#[derive(Debug)]
pub struct Inputs<T> {
    /// Each with the line that it starts on.
    pub all: Vec<(usize, Parsed<T>)>,
    /// The index of the one that a solver answers.
    pub chosen: usize,
    /// The notes on the rest of the text.
    pub notes: Vec<Note>,
}

impl<T> Inputs<T> {
    /// Every input that [`read_pasted`] chooses from. `symbols` is `None` for a board of
    /// whole numbers, which may also be written as a nested list. `cause` words an error for a note.
    ///
    /// # Errors
    /// As for [`read_pasted`].
    pub fn find<'g, E: From<Error>>(
        text: &'g str,
        symbols: Option<&str>,
        cause: fn(&E) -> String,
        grammar: &'g mut Grammar<'g, T, E>,
    ) -> Result<Self, E> {
        let top = Cursor::new(text, symbols.unwrap_or(""), Dialect::Pasted);
        let parser = Parser::new(text, grammar);
        let mut search = Search { parser, has_lists: symbols.is_none(), candidates: Vec::new() };
        search.lines(top, Region::Open);
        let (is_cut_short, candidates) = (search.parser.is_exhausted(), search.candidates);
        let Some(best) = rank::choose(text, &candidates) else {
            let at = top.at(if top.rest().is_empty() { 0 } else { top.at }).here();
            return Err(refusals::no_board(at, top.rest().is_empty(), !is_cut_short).into());
        };

        let has_only_noise = candidates[best].confidence == Confidence::Noise;
        let (mut all, mut notes, mut chosen, mut last_end) = (Vec::new(), Vec::new(), 0, 0);
        for (index, Candidate { attempt, confidence, is_notable, .. }) in
            candidates.into_iter().enumerate()
        {
            let Attempt { place, end, result, .. } = attempt;
            match result {
                Err(error) if index == best => return Err(error),
                Ok(parsed) if confidence > Confidence::Noise || has_only_noise => {
                    chosen += usize::from(index < best);
                    last_end = end;
                    all.push((place.line(), parsed));
                }
                _ if !is_notable => {}
                other => notes.push(notes::skipped(place.line(), other.as_ref().err().map(cause))),
            }
        }
        notes::shorten(&mut notes);
        if all.len() == 1 || is_cut_short {
            notes.extend(ignored(top.at(last_end)));
        }
        Ok(Self { all, chosen, notes })
    }

    /// The same inputs in another form.
    pub fn map<U>(self, convert: impl Fn(T) -> U) -> Inputs<U> {
        let all = self.all.into_iter().map(|(line, parsed)| {
            let (value, notes) = parsed.into_parts();
            (line, Parsed::new(convert(value), notes))
        });
        Inputs { all: all.collect(), chosen: self.chosen, notes: self.notes }
    }

    /// A note on where they are, if there are several.
    pub fn summary(&self) -> Option<String> {
        notes::inputs(&self.all.iter().map(|&(line, _)| line).collect_vec())
    }

    /// The one that a solver answers, with a note on the others.
    pub fn into_one(mut self) -> Parsed<T> {
        let (summary, (line, parsed)) = (self.summary(), self.all.swap_remove(self.chosen));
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
