//! Falling minerals: Baekjoon 2933 (미네랄) and 18500 (미네랄 2).
//!
//! Sticks fly along the rows of a cave, from the left and the right in turn. Each breaks the first
//! mineral in its way. A cluster of minerals that no longer reaches the floor then falls, keeping
//! its shape, until any of its cells is directly above the floor or a mineral at rest. The answer
//! is the cave after the last throw.
//!
//! ```
//! let cave = cave_sim::solve("3 3\nxx.\n.x.\n.x.\n1\n2")?;
//! assert_eq!(cave.to_string(), "...\nxx.\n.x.");
//! # Ok::<(), cave_sim::Error>(())
//! ```
//!
//! Or build a [`Cave`], and throw one stick at a time:
//!
//! ```
//! use cave_sim::grid::{Board, Pos};
//! use cave_sim::{Cave, Cell::*, Side};
//!
//! let mut cave = Cave::new(Board::from([[Mineral, Mineral], [Empty, Mineral]]))?;
//! let throw = cave.throw(Side::Right, 2)?;
//! assert_eq!(throw.hit(), Some(Pos::new(0, 1)));
//! assert_eq!(throw.falls()[0].rows(), 1);
//! assert_eq!(cave.to_string(), "..\nxx");
//! # Ok::<(), cave_sim::Error>(())
//! ```
//!
//! Boards, positions and scenes come from the crate `puzzle-grid`, which is here as [`grid`].
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `encodings` | Input that is not UTF-8 |
//! | `draw` | [`Steps::scene`] drawn as text, as an SVG picture or as a web page |
//! | `serde` | `Serialize` for [`Steps`], with the keys of the command's `--json` |
//! | `cli` (default) | The `cave-sim` command, and all of the above |

mod cave;
mod error;
mod explain;
mod game;
#[cfg(feature = "serde")]
mod json;

mod parse;
pub mod reference;
mod solver;
mod throw;

pub use cave::{Cave, Cell, MAX_SIDE};
pub use error::Error;
pub use explain::Steps;
pub use game::{Game, MAX_THROWS};
pub use grid;

pub use throw::{Fall, Side, Throw};

/// The cave after the last throw of the input `text`. To see notes on how the text was read, use
/// [`Game::read`].
///
/// # Errors
/// If the text is not exactly one cave with its throws, within the limits.
pub fn solve(text: &str) -> Result<Cave, Error> {
    Ok(text.parse::<Game>()?.solve())
}
