//! Boards written as nested lists, in JSON or in a programming language.
//!
//! No language is parsed. In all of them a board is brackets around brackets around numbers, with
//! commas between and perhaps a name before each bracket:
//!
//! ```text
//! solution( new int[][] {  {0, 7},  {3, 7}  } );
//! let b2 =         vec![ vec![0, 7], vec![3, 7] ];
//!                      ^ the list      ^^^^^^^^ a row
//! ```
//!
//! So `find` asks of a bracket whether a row and the start of another lie just inside it, and
//! `read` then goes through the list, refusing whatever else it holds.

mod digits;
mod find;
mod lexer;

mod read;

pub(super) use find::probe;

pub(super) use read::read;

/// How deep brackets may nest.
const MAX_DEPTH: usize = 64;

/// The form of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    /// Rows within one pair of brackets.
    Enclosed,
    /// Rows side by side, with no brackets around them all.
    Bare,
}
