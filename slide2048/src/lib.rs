//! 2048 without new tiles: Baekjoon 12100 (five moves) and 12094 (ten).
//!
//! A move slides every tile up, right, down or left as far as it goes. Two equal tiles that meet
//! become one of twice the value, which cannot merge again in that move; of three in a line, the
//! two nearest the wall merge. The answer is the largest tile that the moves allowed can make.
//!
//! ```
//! assert_eq!(slide2048::solve("3\n2 0 4\n4 4 0\n2 0 0", 5)?, 8);
//! # Ok::<(), slide2048::Error>(())
//! ```
//!
//! Or build a [`Game`], and make one move at a time:
//!
//! ```
//! use slide2048::Game;
//! use slide2048::grid::{Board, Direction, Pos};
//!
//! let mut game = Game::new(Board::from([[2, 2], [0, 4]]))?;
//! let right = game.slide(Direction::Right);
//! assert_eq!(right.merges()[0].pos(), Pos::new(0, 1));
//! game.set(Pos::new(0, 0), 2)?;
//! assert_eq!(game.board(), &Board::from([[2, 4], [0, 4]]));
//! # Ok::<(), slide2048::Error>(())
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
//! | `parallel` | Searches on more than one thread |
//! | `cli` (default) | The `slide2048` command, and all of the above |

mod error;
mod explain;
mod game;
#[cfg(feature = "serde")]
mod json;
mod moves;
mod parse;
#[cfg(feature = "serde")]
mod play;
pub mod reference;
mod scene;
mod search;
mod solver;

pub use error::Error;
pub use explain::Steps;
pub use game::{Game, MAX_MOVES, MAX_SIDE, MAX_TILE};
pub use grid::{self, Direction};
pub use moves::{Merge, Move, Shift};
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use play::Play;
pub use search::{Outcome, Progress, Search};
#[doc(hidden)]
pub use solver::vectors;

/// The largest tile that at most `moves` moves can make on the board in `text`. To see notes on
/// how the text was read, use [`Game::read`].
///
/// # Errors
/// If the text is not exactly one board of tiles within the limits, or `moves` is more than [`MAX_MOVES`].
pub fn solve(text: &str, moves: usize) -> Result<u64, Error> {
    text.parse::<Game>()?.solve(moves)
}
