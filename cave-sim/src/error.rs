//! Why a cave or a throw was refused.

use grid::text::{self, Diagnostic, Place};
use grid::{Pos, lang, tr};

use crate::{MAX_SIDE, MAX_THROWS};

/// Why a cave or a throw was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not in Baekjoon's format, or announces more than the limits allow.
    #[error(transparent)]
    Text(#[from] text::Error),
    /// The board is empty, or larger than [`MAX_SIDE`].
    #[error("a cave cannot be {height}×{width}: each side must be from 1 to {MAX_SIDE}")]
    #[non_exhaustive]
    Size {
        /// The board's rows.
        height: usize,
        /// Its columns.
        width: usize,
    },
    /// A throw would pass under the floor or over the ceiling.
    #[error("{}", wrong_height(*index, *height, *cave_height))]
    #[non_exhaustive]
    Height {
        /// Which throw of a game it is, counted from 0. `None` for a throw made by itself.
        index: Option<usize>,
        /// Its height.
        height: usize,
        /// The cave's rows.
        cave_height: usize,
        /// Where the height is, if it came from a text.
        place: Option<Place>,
    },
    /// There are more than [`MAX_THROWS`] throws.
    #[error("a game cannot have more than {MAX_THROWS} throws")]
    TooManyThrows,
    /// A cell to change is not in the cave.
    #[error("{pos} is outside the cave")]
    #[non_exhaustive]
    Outside {
        /// That cell.
        pos: Pos,
    },
}

fn wrong_height(index: Option<usize>, height: usize, cave_height: usize) -> String {
    match index.map(|index| (index + 1, lang::ordinal(index + 1))) {
        Some((number, nth)) => tr!(
            "throw {number} has height {height}, in a cave {cave_height} high",
            "동굴의 높이는 {cave_height}인데 {nth} 막대의 높이가 {height}입니다"
        ),
        None => format!("the throw has height {height}, in a cave {cave_height} high"),
    }
}

impl Error {
    /// Where the error is, if it came from a text.
    pub fn place(&self) -> Option<Place> {
        match self {
            Self::Text(error) => error.place(),
            Self::Height { place, .. } => *place,
            Self::Size { .. } | Self::TooManyThrows | Self::Outside { .. } => None,
        }
    }

    pub(crate) fn at(mut self, at: Place) -> Self {
        if let Self::Height { place, .. } = &mut self {
            *place = Some(at);
        }
        self
    }
}

impl Diagnostic for Error {
    fn place(&self) -> Option<Place> {
        self.place()
    }

    fn cure(&self) -> Option<String> {
        match self {
            Self::Text(error) => error.cure(),
            Self::Height { cave_height, .. } => Some(tr!(
                "heights go from 1, the bottom row, to {cave_height}, the top row",
                "높이는 맨 아래 행이 1이고 맨 위 행이 {cave_height}입니다"
            )),
            Self::Size { .. } | Self::TooManyThrows | Self::Outside { .. } => None,
        }
    }
}
