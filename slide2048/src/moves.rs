//! One move, and the record of what it did.

use grid::{Board, Direction, Pos};
use itertools::Itertools;

/// What one move did.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    direction: Direction,
    shifts: Vec<Shift>,
    merges: Vec<Merge>,
}

impl Move {
    /// Which way the tiles slid.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// Every tile that changed its cell. If there is none, the move changed nothing.
    pub fn shifts(&self) -> &[Shift] {
        &self.shifts
    }

    /// Every tile that was made of two.
    pub fn merges(&self) -> &[Merge] {
        &self.merges
    }

    /// The sum of the tiles that it made. [`Game::score`](crate::Game::score) tells that beforehand.
    ///
    /// ```
    /// let mut game: slide2048::Game = "2\n2 2\n4 4".parse()?;
    /// assert_eq!(game.slide(slide2048::Direction::Left).score(), 4 + 8);
    /// # Ok::<(), slide2048::Error>(())
    /// ```
    pub fn score(&self) -> u64 {
        self.merges.iter().map(Merge::tile).sum()
    }
}

/// One tile's movement. Two tiles that merge end in the same cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shift {
    from: Pos,
    to: Pos,
}

impl Shift {
    /// Where the tile was.
    pub fn from(&self) -> Pos {
        self.from
    }

    /// Where it stopped.
    pub fn to(&self) -> Pos {
        self.to
    }
}

/// A tile that was made of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Merge {
    pos: Pos,
    tile: u64,
}

impl Merge {
    /// Where it is.
    pub fn pos(&self) -> Pos {
        self.pos
    }

    /// Its value.
    pub fn tile(&self) -> u64 {
        self.tile
    }
}

pub(crate) fn slide(board: &mut Board<u64>, direction: Direction) -> Move {
    let side = board.height();
    let mut record = Move { direction, shifts: Vec::new(), merges: Vec::new() };
    for line in 0..side {
        // The cell of this line that is `distance` from the wall that the tiles slide toward.
        let cell = |distance: usize| match direction {
            Direction::Up => Pos::new(distance, line),
            Direction::Right => Pos::new(line, side - 1 - distance),
            Direction::Down => Pos::new(side - 1 - distance, line),
            Direction::Left => Pos::new(line, distance),
        };
        let mut stacked = 0;
        // The last tile stacked, for as long as it may still merge.
        let mut unmerged: Option<Pos> = None;
        for from in (0..side).map(cell) {
            let tile = std::mem::take(&mut board[from]);
            let to = match unmerged {
                _ if tile == 0 => continue,
                Some(pos) if board[pos] == tile => {
                    record.merges.push(Merge { pos, tile: 2 * tile });
                    unmerged = None;
                    pos
                }
                _ => {
                    stacked += 1;
                    *unmerged.insert(cell(stacked - 1))
                }
            };
            board[to] += tile;
            if to != from {
                record.shifts.push(Shift { from, to });
            }
        }
    }
    record
}

/// The sum of the tiles that a move along `line` makes.
pub(crate) fn score<'a>(line: impl IntoIterator<Item = &'a u64>) -> u64 {
    let runs = line.into_iter().filter(|&&tile| tile != 0).dedup_with_count();
    runs.map(|(count, tile)| count as u64 / 2 * 2 * tile).sum()
}
