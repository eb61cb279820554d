//! Runs the grammar at one place in a text, and keeps count of what the reading has cost.

use crate::text::cursor::Cursor;
use crate::text::list::List;
use crate::text::reader::Progress;
use crate::text::{Error, Parsed, Place, Reader};

/// Reads one input: the list that is given, or else plain lines.
pub(super) type Grammar<'g, T, E> = dyn FnMut(&mut Reader<'_>, Option<List>) -> Result<T, E> + 'g;

/// A text is refused once this many bytes that were no input have been looked at, counting each as often
/// as it was. So no junk can take long.
const BUDGET_BYTES: usize = 16 << 20;

/// To start the grammar takes about as long as to skip this many bytes.
const BYTES_PER_ATTEMPT: usize = 64;

/// What the grammar made of the text at one place.
pub(super) struct Attempt<T, E> {
    pub place: Place,
    /// The offset at which the grammar stopped.
    pub end: usize,
    pub result: Result<Parsed<T>, E>,
    pub progress: Progress,
    /// If more follows on its last line, or data with only blank lines before it: its offset, and the error for it.
    pub overrun: Option<(usize, Error)>,
}

pub(super) struct Parser<'g, T, E> {
    text: &'g str,
    grammar: &'g mut Grammar<'g, T, E>,
    /// The place of the last attempt, from which the line of the next is counted.
    anchor: Place,
    spent_bytes: usize,
}

impl<'g, T, E> Parser<'g, T, E> {
    pub fn new(text: &'g str, grammar: &'g mut Grammar<'g, T, E>) -> Self {
        Self { text, grammar, anchor: Place::START, spent_bytes: 0 }
    }

    pub fn attempt(&mut self, start: Cursor<'_>, list: Option<List>) -> Attempt<T, E> {
        let place = self.anchor.moved(self.text, start.at..start.at);
        self.anchor = place;
        self.spend(BYTES_PER_ATTEMPT);
        let mut reader = Reader::new(Cursor { anchor: &place, ..start.on_token() });
        let result = (self.grammar)(&mut reader, list);
        let overrun = reader.overrun();
        let Reader { cursor, notes, progress, .. } = reader;
        let result = result.map(|value| Parsed::new(value, notes));
        Attempt { place, end: cursor.at, result, progress, overrun }
    }

    /// Whether the line at `start` is a size, of one or two numbers, with a whole row after it.
    pub fn starts_input(&mut self, start: Cursor<'_>) -> bool {
        if start.tokens().nth(2).is_some() {
            return false;
        }
        let Attempt { result, progress, end, .. } = self.attempt(start, None);
        let is_input = progress.has_size_line && (result.is_ok() || progress.cells > 1);
        if !is_input {
            self.spend(end - start.at);
        }
        is_input
    }

    /// Counts `bytes` that were looked at, and were no input.
    pub fn spend(&mut self, bytes: usize) {
        self.spent_bytes += bytes;
    }

    pub fn is_exhausted(&self) -> bool {
        self.spent_bytes >= BUDGET_BYTES
    }
}
