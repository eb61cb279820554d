//! Kinds of cave, as `gen --list` describes them.
//!
//! Nothing floats in any of them, but their throws may break the constraints.

use cave_sim::{Cave, Cell, Game};
use grid::{BitBoard, Board, Connectivity, Pos};
use itertools::{Itertools, iproduct};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::judged::{Kind, Rng};
use crate::random::every_board;

pub const KINDS: &[Kind<Game>] = &[
    Kind {
        name: "random",
        make: |rng, side| {
            let fullness = rng.random_range(0.6..0.7);
            scattered(rng, side, side, fullness)
        },
    },
    Kind { name: "dense", make: |rng, side| scattered(rng, side, side, 0.93) },
    Kind { name: "towers", make: towers },
    Kind { name: "hooks", make: hooks },
    Kind { name: "snake", make: snake },
    Kind { name: "column-snake", make: column_snake },
    Kind { name: "trees", make: |rng, side| trees(rng, side, side) },
    Kind { name: "pillar", make: pillar },
    Kind { name: "rings", make: rings },
];

/// The game with these `minerals`, less those that float.
pub fn game(minerals: &Board<bool>, heights: impl IntoIterator<Item = usize>) -> Game {
    let bottom_row = (0..minerals.width()).map(|col| Pos::new(minerals.height() - 1, col));
    let standing = BitBoard::from_board(minerals, |&is_mineral| is_mineral)
        .flood(bottom_row, Connectivity::Four);
    let cave = Cave::new(standing.to_board(Cell::from)).expect("the sides are within the limits");
    Game::new(cave, heights).expect("the heights are within the cave")
}

/// The game with these `minerals`, and as many random throws as its longer side.
fn thrown_at(rng: &mut Rng, minerals: &Board<bool>) -> Game {
    let throws = minerals.height().max(minerals.width());
    game(minerals, (0..throws).map(|_| rng.random_range(1..=minerals.height())))
}

pub fn scattered(rng: &mut Rng, rows: usize, cols: usize, fullness: f64) -> Game {
    let minerals = Board::from_fn(rows, cols, |_| rng.random_bool(fullness));
    thrown_at(rng, &minerals)
}

fn towers(rng: &mut Rng, side: usize) -> Game {
    let legs: Vec<usize> =
        (0..rng.random_range(1..=3)).map(|_| rng.random_range(0..side)).collect();
    let minerals = Board::from_fn(side, side, |pos| match (pos.row + 1).cmp(&(side / 2)) {
        std::cmp::Ordering::Less => rng.random_bool(0.85),
        std::cmp::Ordering::Equal => true,
        std::cmp::Ordering::Greater => legs.contains(&pos.col),
    });
    let cuts = std::iter::repeat_with(|| rng.random_range(1..=side.min(side / 16 + 2)));
    game(&minerals, cuts.flat_map(|height| std::iter::repeat_n(height, legs.len())).take(side))
}

/// ```text
/// x x x x . . x      Cut loose, the C falls until its upper arm catches on the ledge.
/// x . . . . . x
/// x . . x x x x
/// x . . . . . x
/// x x x x . . x
/// . . . x x x x   ←  what holds it
/// ```
fn hooks(rng: &mut Rng, side: usize) -> Game {
    let post = side / 2;
    let mut minerals = Board::from_fn(side, side, |pos| pos.col == post);
    for is_left in [true, false] {
        let reach = if is_left { post } else { side - 1 - post };
        let mut top = rng.random_range(0..=side.min(12) / 6);
        while reach >= 4 && top + 7 <= side {
            // Columns are counted out from the post.
            let jaws = rng.random_range(2..=(reach / 6).max(2));
            let back = rng.random_range(jaws + 2..=reach);
            let ledge = top + 2;
            let bottom = ledge + rng.random_range(2..=3);
            let mut draw = |rows: std::ops::RangeInclusive<usize>, from: usize, to: usize| {
                for (row, out) in iproduct!(rows, from..=to) {
                    minerals[Pos::new(row, if is_left { post - out } else { post + out })] = true;
                }
            };
            draw(top..=top, jaws, back);
            draw(top..=bottom, back, back);
            draw(bottom..=bottom, jaws, back);
            draw(ledge..=ledge, 1, jaws);
            draw(bottom + 1..=bottom + 1, 1, jaws);
            top = bottom + 3;
        }
    }
    thrown_at(rng, &minerals)
}

fn snake(_: &mut Rng, side: usize) -> Game {
    let minerals = Board::from_fn(side, side, |Pos { row, col }| {
        let up = side - 1 - row;
        // The top row is held in its middle, so that a hit at either end cuts nothing loose.
        up.is_multiple_of(2)
            || col == if row == 2 - side % 2 { side / 2 } else { [side - 1, 0][up / 2 % 2] }
    });
    game(&minerals, std::iter::repeat_n(side - (side - 1) % 2, side))
}

fn column_snake(rng: &mut Rng, side: usize) -> Game {
    // Only the first column reaches down to the floor.
    let last = side - 1 - side / 4;
    let minerals = Board::from_fn(side, side, |Pos { row, col }| match row > last {
        true => col == 0,
        false => col.is_multiple_of(2) || row == [0, last][col / 2 % 2],
    });
    thrown_at(rng, &minerals)
}

/// Grows from the floor, by cells that touch just one other.
pub fn trees(rng: &mut Rng, rows: usize, cols: usize) -> Game {
    let mut minerals = Board::filled(rows, cols, false);
    let roots = rng.random_range(1..=1 + cols / 4);
    let mut grown: Vec<Pos> =
        (0..roots).map(|_| Pos::new(rows - 1, rng.random_range(0..cols))).collect();
    grown.iter().for_each(|&root| minerals[root] = true);
    for _ in 0..6 * rows * cols {
        // Mostly a recent cell, which makes long branches.
        let from = if rng.random_bool(0.8) { grown.len().saturating_sub(3) } else { 0 };
        let step = grown[from..].choose(rng).zip(grid::Direction::ALL.choose(rng));
        if let Some(next) = step.and_then(|(&pos, &way)| minerals.step(pos, way))
            && !minerals[next]
            && minerals.neighbours(next).filter(|&(_, pos)| minerals[pos]).count() == 1
        {
            minerals[next] = true;
            grown.push(next);
        }
    }
    thrown_at(rng, &minerals)
}

fn pillar(rng: &mut Rng, side: usize) -> Game {
    let cols = side.min(rng.random_range(2..=4));
    let arms = rng.random_range(1..=side.div_ceil(8));
    let minerals = Board::from_fn(side, cols, |pos| {
        pos.col == 0 || pos.row == 0 || (pos.row < 2 * arms && pos.row % 2 == 0)
    });
    game(
        &minerals,
        (0..side).map(|throw| side - (throw / 2 + throw % 2 * rng.random_range(0..side)) % side),
    )
}

fn rings(rng: &mut Rng, side: usize) -> Game {
    let depth = |pos: Pos| pos.row.min(pos.col).min(side - 1 - pos.row).min(side - 1 - pos.col);
    let ties: Vec<usize> = (0..side).map(|_| rng.random_range(0..side)).collect();
    let minerals = Board::from_fn(side, side, |pos| {
        let ring = depth(pos);
        let tie =
            ties[ring].clamp((ring + 1).min(side / 2), side.saturating_sub(ring + 2).max(side / 2));
        ring % 2 == 0 || (pos.col == ring && pos.row == tie)
    });
    game(&minerals, (0..side).map(|throw| side - ties[(throw / 6 * 2 + 1) % side]))
}

/// Every cave of up to 3×3 or 4×2 cells with each single throw, and those of up to six cells with
/// each pair of throws.
pub fn tiny() -> Vec<Game> {
    let mut games = Vec::new();
    for (rows, cols) in iproduct!(1..=3, 1..=3).chain([(4, 2)]) {
        let throws = 1..=if rows * cols <= 6 { 2 } else { 1 };
        let lists =
            throws.flat_map(|throws| vec![1..=rows; throws].into_iter().multi_cartesian_product());
        let games_of = iproduct!(every_board(rows, cols, &[false, true]), lists.collect_vec());
        games.extend(games_of.map(|(minerals, heights)| game(&minerals, heights)));
    }
    games
}
