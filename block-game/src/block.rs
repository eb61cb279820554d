//! One block on a board, and what may keep it there.

use std::fmt;

use grid::{Board, Pos, Rect};

use crate::shape::Shape;

/// Four cells with one id, joined by edges into an L, a J or a T.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Block {
    id: u32,
    /// The top left of its rectangle, which may be a gap.
    corner: Pos,
    shape: Shape,
}

impl Block {
    /// The block that holds `pos`. `None` if that cell is empty or off the board, or if the cells
    /// joined to it are not one of the twelve shapes.
    pub(crate) fn at(board: &Board<u32>, pos: Pos) -> Option<Self> {
        let id = *board.get(pos).filter(|&&id| id != 0)?;
        // A flood fill that stops at a fifth cell, so it takes constant time on any board.
        let (mut cells, mut found) = ([pos; 4], 1);
        for next in 0..4 {
            for (_, other) in board.neighbours(*cells[..found].get(next)?) {
                if board[other] == id && !cells[..found].contains(&other) {
                    *cells.get_mut(found)? = other;
                    found += 1;
                }
            }
        }
        let corner = Rect::around(cells)?.top_left();

        let offsets = cells.map(|cell| Pos::new(cell.row - corner.row, cell.col - corner.col));
        Some(Self { id, corner, shape: Shape::of(offsets)? })
    }

    /// The number in its cells.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// Its cells, in reading order.
    #[inline]
    pub fn cells(&self) -> [Pos; 4] {
        self.shape.cells().map(|offset| self.at_offset(offset))
    }

    /// The other two cells of its rectangle, in reading order.
    #[inline]
    pub fn gaps(&self) -> [Pos; 2] {
        self.shape.gaps().map(|offset| self.at_offset(offset))
    }

    /// Which of the twelve it is.
    ///
    /// ```
    /// let game: block_game::Game = "[[7,7,7],[0,7,0]]".parse()?;
    /// assert!(game.blocks().all(|block| block.shape().is_roofed()));
    /// # Ok::<(), block_game::Error>(())
    /// ```
    pub fn shape(&self) -> Shape {
        self.shape
    }

    #[inline]
    fn at_offset(&self, Pos { row, col }: Pos) -> Pos {
        Pos::new(self.corner.row + row, self.corner.col + col)
    }
}

/// A block that cannot be removed, and why. `Display` says so in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stuck {
    pub(crate) block: Block,
    pub(crate) gap: Pos,
    pub(crate) blocker: Pos,
    pub(crate) reason: Reason,
}

/// Why a black cell cannot be dropped into a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The gap is under one of the block's own cells.
    Shape,
    /// Another block is in or above the gap.
    #[non_exhaustive]
    Covered {
        /// The id of that block.
        by: u32,
    },
}

impl Stuck {
    /// The block that stays.
    pub fn block(&self) -> Block {
        self.block
    }

    /// A gap of it that cannot be filled.
    pub fn gap(&self) -> Pos {
        self.gap
    }

    /// The nearest cell that is in the way: the gap itself, or one above it.
    pub fn blocker(&self) -> Pos {
        self.blocker
    }

    /// Whose cell that is.
    pub fn reason(&self) -> Reason {
        self.reason
    }
}

impl fmt::Display for Stuck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { block, gap, blocker, reason } = self;
        write!(f, "block {} stays: ", block.id)?;
        match reason {
            Reason::Shape => write!(f, "its own shape covers its gap at {gap}"),
            Reason::Covered { by } if blocker == gap => {
                write!(f, "block {by} fills its gap at {gap}")
            }
            Reason::Covered { by } => write!(f, "block {by} covers its gap at {gap}"),
        }
    }
}
