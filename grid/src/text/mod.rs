//! Boards read from text, with errors that give their line and column.
//!
//! A *grammar* is a function that asks a [`Reader`] for numbers and boards. It works with both
//! [`read_strict`], which accepts only an online judge's exact format, and [`read_pasted`], which
//! also accepts what people copy from posts, chats and spreadsheets. That takes three steps:
//!
//! 1. **Decode** the bytes ([`decode`]).
//! 2. **Account for the data**: each line of it belongs to an input, or is their count or an answer.
//! 3. **Read tokens** where they stand. Nothing is rewritten first, so every place in an error is
//!    a place in the user's file.
//!
//! ```
//! use puzzle_grid::{Board, text};
//!
//! fn maze(reader: &mut text::Reader) -> Result<Board<char>, text::Error> {
//!     let height = reader.number("the height", 1..=100)?;
//!     let width = reader.number("the width", 1..=100)?;
//!     reader.end_line();
//!     reader.symbols(height, width, "`#` or `.`", |c| "#.".contains(c).then_some(c))
//! }
//!
//! let clean = text::read_strict("2 3\n###\n#..\n", maze)?;
//! let pasted = text::read_pasted("Maze 7:\n2 3\n###\n#..\n=> 4", "#.", maze)?;
//! assert_eq!(pasted.value(), &clean);
//! assert_eq!(pasted.notes()[0].to_string(), "the text from line 5 on is ignored");
//!
//! let error = text::read_strict("2 3\n###\n#.\n", maze).unwrap_err();
//! assert_eq!(error.to_string(), "line 3 has 2 cells, not 3");
//! # Ok::<(), text::Error>(())
//! ```
//!
//! An input that is just one board of numbers may also be a list in some programming language.
//! [`NumberBoard`] reads those.

mod alphabet;
mod cursor;
mod decode;
mod error;
mod extent;
mod find;
mod line;
mod list;
mod note;
mod numbers;
mod place;
mod reader;
mod token;

#[doc(hidden)]
pub use decode::decode_lossy;
pub use decode::{MAX_INPUT, decode};
pub use error::{Diagnostic, Error};
#[doc(hidden)]
pub use find::Inputs;
pub use find::read_pasted;
pub use note::{Note, Parsed};
pub use numbers::NumberBoard;
pub use place::Place;
pub use reader::{Reader, read_strict};
pub use token::Token;

#[doc(hidden)]
pub use crate::wording::{
    counted, printable, printable_char, refusals::the_height, refusals::the_width,
};
