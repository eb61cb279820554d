//! The block game: Programmers 42894 (블록 게임).
//!
//! A board holds blocks of four cells, each an L, a J or a T. A block fills a 2×3 rectangle but
//! for two *gaps*. Black cells dropped from the top can fill the gaps if nothing is in or above
//! them, and then the block vanishes. Nothing else ever falls. The answer is how many blocks can
//! be removed.
//!
//! ```
//! let removed = block_game::solve("[[2,1,0,0],[2,1,1,1],[2,2,0,0],[0,0,0,0]]")?;
//! assert_eq!(removed, 2);
//! # Ok::<(), block_game::Error>(())
//! ```
//!
//! Or build a [`Game`], and remove one block at a time:
//!
//! ```
//! use block_game::Game;
//! use block_game::grid::{Board, Pos};
//!
//! let mut game = Game::new(Board::from([[2, 1, 0, 0], [2, 1, 1, 1], [2, 2, 0, 0]]))?;
//! let too_soon = game.remove(Pos::new(0, 0)).unwrap_err();
//! assert_eq!(too_soon.to_string(), "block 2 stays: block 1 fills its gap at row 1, column 2");
//! assert_eq!(game.remove(Pos::new(0, 1))?.id(), 1);
//! assert_eq!(game.remove(Pos::new(0, 0))?.id(), 2);
//! # Ok::<(), block_game::Error>(())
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
//! | `cli` (default) | The `block-game` command, and all of the above |

mod block;
mod error;
mod explain;
mod game;
#[cfg(feature = "serde")]
mod json;
mod parse;
pub mod reference;
mod shape;
mod skyline;
mod solver;

pub use block::{Block, Reason, Stuck};
pub use error::Error;
pub use explain::Steps;
pub use game::{Game, MAX_SIDE};
pub use grid;
pub use shape::Shape;

/// How many blocks can be removed from the board in `text`. To see notes on how the text was
/// read, use [`Game::read`].
///
/// # Errors
/// If the text is not exactly one board of blocks, within the limits.
pub fn solve(text: &str) -> Result<usize, Error> {
    Ok(text.parse::<Game>()?.solve())
}
