//! A square board of tiles.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use grid::scene::Scene;
use grid::text::{self, Parsed};
use grid::{Board, Direction, Pos, Puzzle};
use itertools::Itertools;

use crate::solver::Solver;
use crate::{Error, Move, Outcome, Search, Steps, moves, parse};

/// The longest side that a board may have.
pub const MAX_SIDE: usize = 256;

/// The largest tile that may be put on a board: 2⁴⁰. Merges may make larger ones, and a game that
/// has one can be played and solved, but its printed form cannot be parsed.
pub const MAX_TILE: u64 = 1 << 40;

/// The most moves that a search may be allowed.
pub const MAX_MOVES: usize = 1000;

/// The sum of the largest board full of the largest tile. While the sum of the tiles is no more
/// than this, no merge can overflow.
const MAX_SUM: u64 = MAX_TILE * (MAX_SIDE * MAX_SIDE) as u64;

/// A square board on which every cell is 0, for empty, or a power of two. `Display` prints it as
/// Baekjoon's input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    board: Board<u64>,
    sum: u64,
}

impl Game {
    /// The game on `board`.
    ///
    /// # Errors
    /// If the board is not a square with a side of 1 to [`MAX_SIDE`], or if a cell is neither 0
    /// nor a power of two up to [`MAX_TILE`].
    pub fn new(board: Board<u64>) -> Result<Self, Error> {
        let (height, width) = (board.height(), board.width());
        if height != width || !(1..=MAX_SIDE).contains(&height) {
            return Err(Error::Size { height, width });
        }
        board.iter().try_for_each(|(pos, &tile)| check_tile(pos, tile))?;
        Ok(Self { sum: board.cells().iter().sum(), board })
    }

    /// Reads Baekjoon's input, clean or pasted, and returns the game with notes on how it was read.
    ///
    /// # Errors
    /// If the input is not a board of tiles, within the limits.
    pub fn read(input: impl AsRef<[u8]>) -> Result<Parsed<Self>, Error> {
        Self::parse(&text::decode(input.as_ref())?)
    }

    /// The tiles.
    pub fn board(&self) -> &Board<u64> {
        &self.board
    }

    /// The largest tile on the board now, or 0 if there is none.
    pub fn largest(&self) -> u64 {
        self.board.cells().iter().copied().max().unwrap_or(0)
    }

    /// Puts `tile` at `pos`, or empties that cell if `tile` is 0, and returns what was there.
    ///
    /// # Errors
    /// If `pos` is off the board, if `tile` is not one that [`Game::new`] takes, or if the tiles
    /// would add up to more than those of any new game.
    pub fn set(&mut self, pos: impl Into<Pos>, tile: u64) -> Result<u64, Error> {
        let pos = pos.into();
        let cell = self.board.get_mut(pos).ok_or(Error::Outside { pos })?;
        check_tile(pos, tile)?;
        self.sum = Some(self.sum - *cell + tile)
            .filter(|&sum| sum <= MAX_SUM)
            .ok_or(Error::SumTooLarge)?;
        Ok(std::mem::replace(cell, tile))
    }

    /// Makes one move, and tells what moved and what merged.
    pub fn slide(&mut self, direction: Direction) -> Move {
        moves::slide(&mut self.board, direction)
    }

    /// Whether a move in `direction` would change the board.
    ///
    /// ```
    /// use slide2048::{Direction, Game};
    ///
    /// let game: Game = "2\n2 4\n4 0".parse()?;
    /// assert!(game.can_slide(Direction::Down) && !game.can_slide(Direction::Up));
    /// # Ok::<(), slide2048::Error>(())
    /// ```
    pub fn can_slide(&self, direction: Direction) -> bool {
        let has_room = |(pos, &tile)| {
            tile != 0
                && self
                    .board
                    .step(pos, direction)
                    .is_some_and(|next| [0, tile].contains(&self.board[next]))
        };
        self.board.iter().any(has_room)
    }

    /// What a move in `direction` would score, as in the usual game: the sum of the tiles that it makes.
    ///
    /// ```
    /// use slide2048::{Direction, Game};
    ///
    /// let game: Game = "2\n2 2\n4 4".parse()?;
    /// assert_eq!((game.score(Direction::Left), game.score(Direction::Up)), (4 + 8, 0));
    /// # Ok::<(), slide2048::Error>(())
    /// ```
    pub fn score(&self, direction: Direction) -> u64 {
        // A run of equal tiles makes as many pairs from either end, so only the axis matters.
        match direction {
            Direction::Left | Direction::Right => self.board.rows().map(moves::score).sum(),
            Direction::Up | Direction::Down => self.board.columns().map(moves::score).sum(),
        }
    }

    /// Whether any move would change the board. If none would, the game is over.
    ///
    /// ```
    /// # use slide2048::Game;
    /// assert!("2\n2 4\n4 0".parse::<Game>()?.can_move());
    /// assert!(!"2\n2 4\n4 2".parse::<Game>()?.can_move());
    /// # Ok::<(), slide2048::Error>(())
    /// ```
    #[doc(alias = "is_over")]
    pub fn can_move(&self) -> bool {
        Direction::ALL.into_iter().any(|direction| self.can_slide(direction))
    }

    /// The best first move, when looking `moves` moves ahead: the one that starts the shortest way
    /// to the largest tile. If no larger tile is in reach, it is the move that merges most.
    /// It always changes the board, so it is `None` only if no move does.
    ///
    /// ```
    /// use slide2048::grid::Direction;
    ///
    /// let game: slide2048::Game = "2\n2 2\n0 4".parse()?;
    /// assert_eq!(game.hint(5)?, Some(Direction::Right));
    /// # Ok::<(), slide2048::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `moves` is more than [`MAX_MOVES`].
    #[doc(alias = "best_move")]
    pub fn hint(&self, moves: usize) -> Result<Option<Direction>, Error> {
        let most_merges = || self.changing_moves().min_by_key(|it| Reverse(it.merges().len()));
        let first = self.explain(moves)?.moves().first().copied();
        Ok(first.or_else(|| Some(most_merges()?.direction())))
    }

    fn changing_moves(&self) -> impl Iterator<Item = Move> {
        let all = Direction::ALL.into_iter().map(|direction| self.clone().slide(direction));
        all.filter(|made| !made.shifts().is_empty())
    }

    /// The largest tile that at most `moves` moves can make.
    ///
    /// Ten moves take milliseconds on Baekjoon's boards, but each further one may take nearly four
    /// times as long. For a deep search, give [`Game::solve_with`] a time limit.
    ///
    /// # Errors
    /// If `moves` is more than [`MAX_MOVES`].
    pub fn solve(&self, moves: usize) -> Result<u64, Error> {
        Ok(self.solve_with(&Search::new(moves)?).answer())
    }

    /// The largest tile that `search` finds, and whether that is proved to be the largest.
    #[must_use]
    pub fn solve_with(&self, search: &Search) -> Outcome {
        let solver = Solver::new(search);
        let outcome = solver.largest(self).outcome;
        solver.finish(outcome.tile);
        outcome
    }
}

#[inline]
fn check_tile(pos: Pos, tile: u64) -> Result<(), Error> {
    match tile == 0 || (tile.is_power_of_two() && tile <= MAX_TILE) {
        true => Ok(()),
        false => Err(Error::Tile { tile, pos, place: None }),
    }
}

impl TryFrom<Board<u64>> for Game {
    type Error = Error;

    fn try_from(board: Board<u64>) -> Result<Self, Error> {
        Self::new(board)
    }
}

impl From<Game> for Board<u64> {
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
        let rows = self.board.rows().map(|row| row.iter().format(" "));
        write!(f, "{}\n{}", self.board.height(), rows.format("\n"))
    }
}

#[doc(hidden)]
impl Puzzle for Game {
    type Options = Search;
    type Answer = Outcome;
    type Steps = Steps;
    type Error = Error;

    fn find(text: &str) -> Result<text::Inputs<Self>, Error> {
        parse::games(text)
    }

    fn answer(&self, search: &Search) -> Outcome {
        self.solve_with(search)
    }

    fn is_proved(outcome: &Outcome) -> bool {
        outcome.is_proved
    }

    fn steps(&self, search: &Search) -> (Outcome, Steps) {
        let steps = self.explain_with(search);
        (steps.outcome, steps)
    }

    fn scene(steps: &Steps) -> Scene<'_> {
        steps.scene()
    }

    fn area(&self) -> usize {
        self.board().cells().len()
    }
}
