//! One move, and the record of what it did.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::hint::select_unpredictable;

use grid::{Board, Direction, Pos};
use itertools::Itertools;

/// What one move did.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    direction: Direction,
    shifts: List<Shift>,
    merges: List<Merge>,
}

/// The usual board has no more cells than this, and a move on it takes no memory from the heap.
const SMALL_AREA: usize = 16;

#[derive(Clone)]
enum List<T> {
    Small { items: [T; SMALL_AREA], len: usize },
    Large(Vec<T>),
}

impl<T> List<T> {
    #[inline]
    fn as_slice(&self) -> &[T] {
        match self {
            Self::Small { items, len } => &items[..*len],
            Self::Large(items) => items,
        }
    }
}

impl<T: PartialEq> PartialEq for List<T> {
    fn eq(&self, other: &Self) -> bool {
        self.as_slice() == other.as_slice()
    }
}

impl<T: Eq> Eq for List<T> {}

impl<T: Hash> Hash for List<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_slice().hash(state);
    }
}

impl<T: fmt::Debug> fmt::Debug for List<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}

/// A position in two bytes, which is enough for any board.
type Place = [u8; 2];

const _: () = assert!(crate::MAX_SIDE <= 1 << u8::BITS);

#[inline]
fn widen([row, col]: Place) -> Pos {
    Pos::new(row.into(), col.into())
}

impl Move {
    /// Which way the tiles slid.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// Every tile that changed its cell. If there is none, the move changed nothing.
    #[inline]
    pub fn shifts(&self) -> &[Shift] {
        self.shifts.as_slice()
    }

    /// Every tile that was made of two.
    #[inline]
    pub fn merges(&self) -> &[Merge] {
        self.merges.as_slice()
    }

    /// The sum of the tiles that it made. [`Game::score`](crate::Game::score) tells that beforehand.
    ///
    /// ```
    /// let mut game: slide2048::Game = "2\n2 2\n4 4".parse()?;
    /// assert_eq!(game.slide(slide2048::Direction::Left).score(), 4 + 8);
    /// # Ok::<(), slide2048::Error>(())
    /// ```
    pub fn score(&self) -> u64 {
        self.merges().iter().map(Merge::tile).sum()
    }
}

/// One tile's movement. Two tiles that merge end in the same cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shift {
    from: Place,
    to: Place,
}

impl Shift {
    /// Where the tile was.
    pub fn from(&self) -> Pos {
        widen(self.from)
    }

    /// Where it stopped.
    pub fn to(&self) -> Pos {
        widen(self.to)
    }
}

/// A tile that was made of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Merge {
    pos: Place,
    /// The tile is 2 to this power.
    power: u8,
}

impl Merge {
    /// Where it is.
    pub fn pos(&self) -> Pos {
        widen(self.pos)
    }

    /// Its value.
    pub fn tile(&self) -> u64 {
        1 << self.power
    }
}

pub(crate) fn slide(board: &mut Board<u64>, direction: Direction) -> Move {
    const NO_SHIFT: Shift = Shift { from: [0; 2], to: [0; 2] };
    const NO_MERGE: Merge = Merge { pos: [0; 2], power: 0 };
    let (side, cells) = (board.height(), board.cells_mut());
    if cells.len() <= SMALL_AREA {
        let (mut shifts, mut merges) = ([NO_SHIFT; SMALL_AREA], [NO_MERGE; SMALL_AREA]);
        let lens = match side {
            // With the usual side as a constant, the loops are unrolled.
            4 => slide_each_way(&mut cells[..16], 4, direction, &mut shifts, &mut merges),
            _ => slide_each_way(cells, side, direction, &mut shifts, &mut merges),
        };
        let (shifts, merges) = (
            List::Small { items: shifts, len: lens.0 },
            List::Small { items: merges, len: lens.1 },
        );
        return Move { direction, shifts, merges };
    }
    let (mut shifts, mut merges) =
        (vec![NO_SHIFT; cells.len()], vec![NO_MERGE; cells.len() / 2 + 1]);
    let lens = slide_each_way(cells, side, direction, &mut shifts, &mut merges);
    shifts.truncate(lens.0);
    merges.truncate(lens.1);
    Move { direction, shifts: List::Large(shifts), merges: List::Large(merges) }
}

/// Returns how many of `shifts` and of `merges` it has filled.
#[inline(always)]
fn slide_each_way(
    cells: &mut [u64],
    side: usize,
    direction: Direction,
    shifts: &mut [Shift],
    merges: &mut [Merge],
) -> (usize, usize) {
    let last = side - 1;
    match direction {
        Direction::Up => slide_lines(cells, side, shifts, merges, |line, far| (far, line)),
        Direction::Right => {
            slide_lines(cells, side, shifts, merges, |line, far| (line, last - far))
        }
        Direction::Down => slide_lines(cells, side, shifts, merges, |line, far| (last - far, line)),
        Direction::Left => slide_lines(cells, side, shifts, merges, |line, far| (line, far)),
    }
}

/// `cell` gives the row and the column of the cell of a line that is so far from the wall that the tiles slide toward.
#[inline(always)]
fn slide_lines(
    cells: &mut [u64],
    side: usize,
    shifts: &mut [Shift],
    merges: &mut [Merge],
    cell: impl Fn(usize, usize) -> (usize, usize),
) -> (usize, usize) {
    let (mut shifted, mut merged) = (0, 0);
    for line in 0..side {
        let index = |far| cell(line, far).0 * side + cell(line, far).1;
        let place = |far| [cell(line, far).0 as u8, cell(line, far).1 as u8];
        // `unmerged` is the last tile stacked, for as long as it may still merge, and else 0.
        let (mut stacked, mut unmerged) = (0, 0);
        for from in 0..side {
            let tile = std::mem::take(&mut cells[index(from)]);
            // Tiles are too random for branches. Each record is written, and counted only if it is true.
            let is_merge = (tile == unmerged) & (tile != 0);
            let to = stacked - usize::from(is_merge);
            cells[index(to)] += tile;
            shifts[shifted] = Shift { from: place(from), to: place(to) };
            merges[merged] = Merge { pos: place(to), power: tile.trailing_zeros() as u8 + 1 };
            shifted += usize::from((tile != 0) & (to != from));
            merged += usize::from(is_merge);
            stacked += usize::from((tile != 0) & !is_merge);
            unmerged =
                select_unpredictable(tile == 0, unmerged, select_unpredictable(is_merge, 0, tile));
        }
    }
    (shifted, merged)
}

/// The sum of the tiles that a move along `line` makes.
pub(crate) fn score<'a>(line: impl IntoIterator<Item = &'a u64>) -> u64 {
    let runs = line.into_iter().filter(|&&tile| tile != 0).dedup_with_count();
    runs.map(|(count, tile)| count as u64 / 2 * 2 * tile).sum()
}
