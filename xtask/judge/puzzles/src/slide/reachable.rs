//! The boards that the rules of 2048 can reach, and those that lie halfway between two of them.
//!
//! Many solutions turn the board, and slide only to the left. The rules are the same from every side,
//! so a board and its seven images count as one.

use std::collections::HashMap;

use grid::{Board, Direction, Symmetry};
use itertools::{Itertools, iproduct};
use slide2048::Game;

pub type Tiles = Board<u64>;

/// No more cells than this are kept, over all boards.
const MOST_CELLS: usize = 600_000;

/// The same for a board and each of its images.
pub fn canonical(board: &Tiles) -> Vec<u64> {
    let images =
        Symmetry::ALL.map(|symmetry| board.view_as(symmetry).iter().copied().collect_vec());
    images.into_iter().min().unwrap_or_default()
}

pub fn moved(board: &Tiles, direction: Direction) -> Tiles {
    let mut game = Game::new(board.clone()).expect("a decoded board is a square of powers of two");
    game.slide(direction);
    game.board().clone()
}

/// Whether `next` is `board`, or one move away from it.
pub fn follows(board: &Tiles, next: &Tiles) -> bool {
    let next = canonical(next);
    canonical(board) == next
        || Direction::ALL.iter().any(|&way| canonical(&moved(board, way)) == next)
}

pub struct Reachable {
    /// In the order of a breadth-first search, each with the index of its parent and the move from that.
    boards: Vec<(Tiles, Option<(usize, Direction)>)>,
    indexes: HashMap<Vec<u64>, usize>,
}

impl Reachable {
    /// The boards within `moves` of `start`, unless they are too many.
    pub fn new(start: &Tiles, moves: usize) -> Option<Self> {
        let indexes = HashMap::from([(canonical(start), 0)]);
        let (mut all, mut layer) = (Self { boards: vec![(start.clone(), None)], indexes }, 0..1);
        for _ in 0..moves {
            for (parent, direction) in iproduct!(layer.clone(), Direction::ALL) {
                let board = moved(&all.boards[parent].0, direction);
                if *all.indexes.entry(canonical(&board)).or_insert(all.boards.len())
                    == all.boards.len()
                {
                    all.boards.push((board, Some((parent, direction))));
                }
                (all.boards.len() * start.cells().len() <= MOST_CELLS).then_some(())?;
            }
            layer = layer.end..all.boards.len();
        }
        Some(all)
    }

    pub fn contains(&self, board: &Tiles) -> bool {
        self.indexes.contains_key(&canonical(board))
    }

    /// The fewest moves that make the largest tile, each with the board that it is made on.
    pub fn best_moves(&self) -> Vec<(&Tiles, Direction)> {
        let largest = |(board, _): &&(Tiles, _)| board.cells().iter().copied().max();
        let best = self.boards.iter().rev().max_by_key(largest).and_then(|(_, step)| *step);
        let steps = std::iter::successors(best, |&(parent, _)| self.boards[parent].1);
        let mut moves = steps.map(|(parent, way)| (&self.boards[parent].0, way)).collect_vec();
        moves.reverse();
        moves
    }

    /// Whether a right move from one of these boards could pass through `board`.
    pub fn has_on_the_way(&self, board: &Tiles) -> bool {
        let images = Symmetry::ALL.map(|symmetry| board.transformed(symmetry));
        iproduct!(&self.boards, Symmetry::ALL).any(|((start, _), symmetry)| {
            let start = start.transformed(symmetry);
            images.iter().any(|image| {
                start.rows().zip(image.rows()).all(|(from, to)| is_on_the_way(from, to))
            })
        })
    }
}

/// Whether a line may look like `now` while the tiles of `start` slide to the left. Gaps can be
/// anywhere, and only the first few merges may have been made. Tiles may be missing too: the last
/// ones, from a line that is being built, or any one, which is being carried.
fn is_on_the_way(start: &[u64], now: &[u64]) -> bool {
    let tiles = |line: &[u64]| line.iter().copied().filter(|&tile| tile != 0).collect_vec();
    let (mut line, now, mut next) = (tiles(start), tiles(now), 0);
    loop {
        let same = line.iter().zip(&now).take_while(|(a, b)| a == b).count();
        if same == now.len() || line.get(same + 1..) == Some(&now[same..]) {
            return true;
        }
        let Some(pair) = (next..line.len().saturating_sub(1)).find(|&at| line[at] == line[at + 1])
        else {
            return false;
        };
        line.remove(pair + 1);
        line[pair] *= 2;
        next = pair + 1;
    }
}
