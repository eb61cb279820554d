//! A board of blocks, and the rule for removing one.

use std::fmt;
use std::str::FromStr;

use grid::scene::Scene;
use grid::text::{self, Parsed};
use grid::{Board, Pos, Puzzle};
use itertools::Itertools;

use crate::{Block, Error, Reason, Shape, Steps, Stuck, parse, solver};

/// The most rows, and the most columns, that a board may have.
pub const MAX_SIDE: usize = 4096;

/// A board on which every cell is 0, for empty, or part of a [`Block`]. `Display` prints it as
/// Programmers' input: one line of JSON.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    board: Board<u32>,
    /// How many blocks can be removed. It is found while the board is checked, from the same bits.
    removable: usize,
}

impl Game {
    /// The game on `board`. Blocks that do not touch may share an id.
    ///
    /// # Errors
    /// If a side of the board is 0 or more than [`MAX_SIDE`], or if a group of cells with one id
    /// is not one of the twelve shapes.
    pub fn new(board: Board<u32>) -> Result<Self, Error> {
        let (height, width) = (board.height(), board.width());
        if [height, width].iter().any(|side| !(1..=MAX_SIDE).contains(side)) {
            return Err(Error::Size { height, width });
        }
        match solver::solve(&board) {
            Ok(removable) => Ok(Self { board, removable }),
            Err(pos) => Err(Error::Shape { id: board[pos], pos, place: None }),
        }
    }

    /// Reads Programmers' input, clean or pasted, and returns the game with notes on how it was
    /// read.
    ///
    /// # Errors
    /// If the input is not a board of blocks, within the limits.
    pub fn read(input: impl AsRef<[u8]>) -> Result<Parsed<Self>, Error> {
        Self::parse(&text::decode(input.as_ref())?)
    }

    /// The ids in the cells.
    pub fn board(&self) -> &Board<u32> {
        &self.board
    }

    /// Every block, in the reading order of their first cells.
    pub fn blocks(&self) -> impl Iterator<Item = Block> + Clone {
        let blocks = self.board.positions().filter_map(|pos| Some((pos, self.block_at(pos)?)));
        blocks.filter(|(pos, block)| block.cells()[0] == *pos).map(|(_, block)| block)
    }

    /// The block that holds `pos`, unless that cell is empty or off the board.
    pub fn block_at(&self, pos: Pos) -> Option<Block> {
        Block::at(&self.board, pos)
    }

    /// Whether [`Game::remove`] would succeed now at `pos`. [`Game::obstacle`] has an example.
    pub fn can_remove(&self, pos: Pos) -> bool {
        self.obstacle(pos) == Ok(None)
    }

    /// What keeps the block that holds `pos` on the board, or `None` if it can be removed now.
    ///
    /// ```
    /// use block_game::grid::Pos;
    ///
    /// let game: block_game::Game = "[[2,1,0,0],[2,1,1,1],[2,2,0,0]]".parse()?;
    /// let stuck = game.obstacle(Pos::new(0, 0))?.expect("block 1 is in its gaps");
    /// assert!(game.can_remove(stuck.blocker()) && !game.can_remove(Pos::new(0, 0)));
    /// # Ok::<(), block_game::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is no block there.
    pub fn obstacle(&self, pos: Pos) -> Result<Option<Stuck>, Error> {
        Ok(self.why_stuck(self.block_at(pos).ok_or(Error::NoBlock { pos })?))
    }

    /// Fills the gaps of the block that holds `pos`, so that it vanishes, and returns it.
    ///
    /// # Errors
    /// If there is no block there, or if one of its gaps cannot be reached from the top.
    pub fn remove(&mut self, pos: Pos) -> Result<Block, Error> {
        let block = self.block_at(pos).ok_or(Error::NoBlock { pos })?;
        if let Some(stuck) = self.why_stuck(block) {
            return Err(Error::Stuck(stuck));
        }
        self.erase(block);
        Ok(block)
    }

    /// The first block, in reading order, that can be removed now. It does not borrow the game:
    ///
    /// ```
    /// let mut game: block_game::Game = "[[2,1,0,0],[2,1,1,1],[2,2,0,0]]".parse()?;
    /// let mut order = Vec::new();
    /// while let Some(block) = game.removable() {
    ///     order.push(game.remove(block.cells()[0])?.id());
    /// }
    /// assert_eq!(order, [1, 2]);
    /// # Ok::<(), block_game::Error>(())
    /// ```
    pub fn removable(&self) -> Option<Block> {
        self.blocks().find(|&block| self.why_stuck(block).is_none())
    }

    /// Adds a block of this `shape` and `id`, whose rectangle starts at `top_left`, and returns it. Each
    /// call passes over the whole board, so for many blocks it is quicker to fill a [`Board`].
    ///
    /// ```
    /// use block_game::grid::Board;
    /// use block_game::{Game, Shape};
    ///
    /// let mut game = Game::new(Board::filled(4, 4, 0))?;
    /// let shape = Shape::all().find(|shape| shape.to_string() == ".#.\n###").unwrap();
    /// game.place(shape, (2, 1), 7)?;
    /// assert_eq!(game.solve(), 1);
    /// assert!(game.place(shape, (2, 0), 8).is_err());
    /// # Ok::<(), block_game::Error>(())
    /// ```
    ///
    /// # Errors
    /// If one of its cells is taken or off the board, if `id` is 0, or if it would touch a block with the
    /// same id. The game is then left as it was.
    pub fn place(
        &mut self,
        shape: Shape,
        top_left: impl Into<Pos>,
        id: u32,
    ) -> Result<Block, Error> {
        let (corner, mut board) = (top_left.into(), self.board.clone());
        let cells = shape.cells().map(|it| {
            Pos::new(corner.row.saturating_add(it.row), corner.col.saturating_add(it.col))
        });
        for pos in cells {
            *board.get_mut(pos).filter(|cell| **cell == 0).ok_or(Error::NoRoom { pos })? = id;
        }
        let game = Self::new(board)?;
        let block = game.block_at(cells[0]).ok_or(Error::ZeroId)?;
        *self = game;
        Ok(block)
    }

    /// How many blocks can be removed.
    #[must_use]
    pub fn solve(&self) -> usize {
        self.removable
    }

    /// Takes out a block that can go. That holds no other back, so the rest of those can still go.
    pub(crate) fn erase(&mut self, block: Block) {
        self.removable -= 1;
        block.cells().into_iter().for_each(|cell| self.board[cell] = 0);
    }

    /// Why `block` cannot be removed now, if it cannot. If both its own shape and another block are
    /// in the way, this reports the shape, since that never changes.
    pub(crate) fn why_stuck(&self, block: Block) -> Option<Stuck> {
        let is_in_the_way = |pos: &Pos| match block.shape().is_roofed() {
            true => block.cells().contains(pos),
            false => self.board[*pos] != 0,
        };
        block.gaps().into_iter().find_map(|gap| {
            let blocker =
                (0..=gap.row).rev().map(|row| Pos::new(row, gap.col)).find(is_in_the_way)?;
            let by = self.board[blocker];
            let reason =
                if block.shape().is_roofed() { Reason::Shape } else { Reason::Covered { by } };
            Some(Stuck { block, gap, blocker, reason })
        })
    }
}

impl TryFrom<Board<u32>> for Game {
    type Error = Error;

    fn try_from(board: Board<u32>) -> Result<Self, Error> {
        Self::new(board)
    }
}

impl From<Game> for Board<u32> {
    fn from(game: Game) -> Self {
        game.board
    }
}

/// Reads as [`Game::read`] does, but the text must hold exactly one input.
impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self::find(text)?.into_only()?)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[[{}]]", self.board.rows().map(|row| row.iter().format(",")).format("],["))
    }
}

#[doc(hidden)]
impl Puzzle for Game {
    type Options = ();
    type Answer = usize;
    type Steps = Steps;
    type Error = Error;

    fn find(text: &str) -> Result<text::Inputs<Self>, Error> {
        parse::games(text)
    }

    fn answer(&self, (): &()) -> usize {
        self.solve()
    }

    fn steps(&self, (): &()) -> (usize, Steps) {
        let steps = self.explain();
        (steps.answer(), steps)
    }

    fn scene(steps: &Steps) -> Scene<'_> {
        steps.scene()
    }

    fn area(&self) -> usize {
        self.board().cells().len()
    }
}
