//! A board of blocks, and the rule for removing one.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::OnceLock;

use grid::Direction::{Left, Up};
use grid::scene::Scene;
use grid::text::{self, Parsed};
use grid::{Board, Connectivity, Pos, Puzzle};
use itertools::Itertools;

use crate::skyline::Skyline;
use crate::{Block, Error, Reason, Shape, Steps, Stuck, parse, solver};

/// The most rows, and the most columns, that a board may have.
pub const MAX_SIDE: usize = 4096;

/// A board on which every cell is 0, for empty, or part of a [`Block`]. `Display` prints it as
/// Programmers' input: one line of JSON.
#[derive(Clone)]
pub struct Game {
    board: Board<u32>,
    /// How many blocks can be removed. It is found while the board is checked, from the same bits,
    /// and after a block has been placed, when it is asked for.
    removable: OnceLock<usize>,
    /// Made for the first move.
    skyline: OnceLock<Skyline>,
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
            Ok(removable) => {
                Ok(Self { board, removable: removable.into(), skyline: OnceLock::new() })
            }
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
        // A first cell has none of its own block above it or on its left.
        let may_be_first = |&(pos, id): &(Pos, &u32)| {
            *id != 0 && [Up, Left].iter().all(|&way| self.board.get(pos + way) != Some(id))
        };
        let blocks = self
            .board
            .iter()
            .filter(may_be_first)
            .filter_map(|(pos, _)| Some((pos, self.block_at(pos)?)));
        blocks.filter(|(pos, block)| block.cells()[0] == *pos).map(|(_, block)| block)
    }

    /// The block that holds `pos`, unless that cell is empty or off the board.
    pub fn block_at(&self, pos: impl Into<Pos>) -> Option<Block> {
        Block::at(&self.board, pos.into())
    }

    /// Whether [`Game::remove`] would succeed now at `pos`. [`Game::obstacle`] has an example.
    pub fn can_remove(&self, pos: impl Into<Pos>) -> bool {
        self.block_at(pos)
            .is_some_and(|block| block.gaps().iter().all(|&gap| self.skyline().is_open(gap)))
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
    pub fn obstacle(&self, pos: impl Into<Pos>) -> Result<Option<Stuck>, Error> {
        let pos = pos.into();
        Ok(self.why_stuck(self.block_at(pos).ok_or(Error::NoBlock { pos })?))
    }

    /// Fills the gaps of the block that holds `pos`, so that it vanishes, and returns it.
    ///
    /// # Errors
    /// If there is no block there, or if one of its gaps cannot be reached from the top.
    pub fn remove(&mut self, pos: impl Into<Pos>) -> Result<Block, Error> {
        let pos = pos.into();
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
        self.block_at(self.skyline().first_removable()?)
    }

    /// Adds a block of this `shape` and `id`, whose rectangle starts at `top_left`, and returns it.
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
        let corner = top_left.into();
        let cells = shape.cells().map(|it| {
            Pos::new(corner.row.saturating_add(it.row), corner.col.saturating_add(it.col))
        });
        if let Some(&pos) = cells.iter().find(|&&pos| self.board.get(pos) != Some(&0)) {
            return Err(Error::NoRoom { pos });
        }
        cells.iter().for_each(|&pos| self.board[pos] = id);
        let Some(block) = self.block_at(cells[0]) else {
            let group =
                self.board.flood(cells, Connectivity::Four, |_, &other| other == id && id != 0);
            cells.iter().for_each(|&pos| self.board[pos] = 0);
            let pos = group.into_iter().fold(cells[0], Pos::min);
            return Err(if id == 0 {
                Error::ZeroId
            } else {
                Error::Shape { id, pos, place: None }
            });
        };
        self.removable.take();
        self.skyline.get_mut().into_iter().for_each(|skyline| skyline.add(&self.board, block));
        Ok(block)
    }

    /// How many blocks can be removed.
    #[must_use]
    pub fn solve(&self) -> usize {
        // The board is valid, so the solver finds no fault in it.
        *self.removable.get_or_init(|| solver::solve(&self.board).unwrap_or_default())
    }

    fn skyline(&self) -> &Skyline {
        self.skyline.get_or_init(|| Skyline::of(&self.board))
    }

    /// Takes out a block that can go. That holds no other back, so the rest of those can still go.
    pub(crate) fn erase(&mut self, block: Block) {
        self.removable.get_mut().into_iter().for_each(|count| *count -= 1);
        block.cells().into_iter().for_each(|cell| self.board[cell] = 0);
        self.skyline.get_mut().into_iter().for_each(|skyline| skyline.remove(&self.board, block));
    }

    /// Why `block` cannot be removed now, if it cannot. If both its own shape and another block are
    /// in the way, this reports the shape, since that never changes.
    pub(crate) fn why_stuck(&self, block: Block) -> Option<Stuck> {
        let is_in_the_way = |pos: &Pos| match block.shape().is_roofed() {
            true => block.cells().contains(pos),
            false => self.board[*pos] != 0,
        };
        let is_covered = |gap: &Pos| match block.shape().is_roofed() {
            true => block.cells().iter().any(|cell| cell.col == gap.col && cell.row < gap.row),
            false => !self.skyline().is_open(*gap),
        };
        block.gaps().into_iter().filter(is_covered).find_map(|gap| {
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

/// From a list of rows, as Programmers gives it.
///
/// ```
/// let game = block_game::Game::try_from(vec![vec![1, 0, 0], vec![1, 1, 1]])?;
/// assert_eq!(game.solve(), 1);
/// assert!(block_game::Game::try_from(vec![vec![-1]]).is_err());
/// # Ok::<(), block_game::Error>(())
/// ```
impl TryFrom<Vec<Vec<i32>>> for Game {
    type Error = Error;

    fn try_from(rows: Vec<Vec<i32>>) -> Result<Self, Error> {
        let board = Board::from_rows(rows)?;
        match board.position(|&id| id < 0) {
            Some(pos) => Err(Error::NegativeId { pos }),
            None => Self::new(board.map(|id| id.cast_unsigned())),
        }
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.board.hash(state);
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("board", &self.board).finish_non_exhaustive()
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
