//! Why a board, a removal or a new block was refused.

use grid::text::{self, Diagnostic, Place};
use grid::{Pos, lang, tr};

use crate::{MAX_SIDE, Stuck};

/// Why a board, a removal or a new block was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a board of numbers within the limits.
    #[error(transparent)]
    Text(#[from] text::Error),
    /// The board is empty, or larger than [`MAX_SIDE`].
    #[error("a board cannot be {height}×{width}: each side must be from 1 to {MAX_SIDE}")]
    #[non_exhaustive]
    Size {
        /// The board's rows.
        height: usize,
        /// Its columns.
        width: usize,
    },
    /// A group of cells with one id is not an L, a J or a T.
    #[error("{}", wrong_shape(*id, *pos))]
    #[non_exhaustive]
    Shape {
        /// The id.
        id: u32,
        /// The group's first cell.
        pos: Pos,
        /// Where that cell is written, if it came from a text.
        place: Option<Place>,
    },
    /// The cell is empty, or off the board.
    #[error("there is no block at {pos}")]
    #[non_exhaustive]
    NoBlock {
        /// The cell.
        pos: Pos,
    },
    /// The block cannot be removed from the board as it is.
    #[error("{0}")]
    Stuck(Stuck),
    /// A new block would have a cell that is taken, or off the board.
    #[error("there is no room for a block at {pos}")]
    #[non_exhaustive]
    NoRoom {
        /// The cell.
        pos: Pos,
    },
    /// A new block would have the id of an empty cell.
    #[error("a block's id cannot be 0")]
    ZeroId,
    /// The rows differ in length.
    #[error(transparent)]
    Ragged(#[from] grid::ShapeError),
    /// A cell holds a number below 0.
    #[error("the id at {pos} is negative")]
    #[non_exhaustive]
    NegativeId {
        /// The cell.
        pos: Pos,
    },
}

fn wrong_shape(id: u32, pos: Pos) -> String {
    let cell = lang::cell(pos);
    tr!(
        "block {id}, at {cell}, is none of the 12 shapes",
        "{cell}의 {id}번 블록은 12가지 모양 중 어느 것도 아닙니다"
    )
}

impl Error {
    /// Where the error is, if it came from a text.
    pub fn place(&self) -> Option<Place> {
        match self {
            Self::Text(error) => error.place(),
            Self::Shape { place, .. } => *place,
            _ => None,
        }
    }
}

impl Diagnostic for Error {
    fn place(&self) -> Option<Place> {
        self.place()
    }

    fn cure(&self) -> Option<String> {
        match self {
            Self::Text(error) => error.cure(),
            Self::Shape { .. } => Some(tr!(
                "a block is four cells in an L, a J or a T; blocks that touch need different ids",
                "블록은 L, J, T 모양의 네 칸입니다. 맞닿은 블록은 번호가 서로 달라야 합니다"
            )),
            _ => None,
        }
    }
}
