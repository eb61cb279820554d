//! The caves that every solution is tried on.

use cave_sim::{Game, Side};
use grid::{Board, Pos};
use itertools::Itertools;
use rand::RngExt;

use super::generate::{KINDS, game, scattered, trees};
use super::vary::{from_the_right, with_repeated_lines};
use super::{Hooks, constraints, minerals, situations};
use crate::judged::Rng;

fn drawn(rows: &str, heights: &[usize]) -> Game {
    let rows = rows.split('/').map(|row| row.chars().map(|cell| cell == 'x'));
    game(&Board::from_rows(rows).expect("the rows are equally long"), heights.iter().copied())
}

/// From the statement of Baekjoon 2933.
pub fn samples() -> Vec<Game> {
    vec![
        drawn("....../..xx../..x.../..xx../.xxxx.", &[3]),
        drawn(
            "......../......../...x.xx./...xxx../..xxx.../..x.xxx./..x...x./.xxx..x.",
            &[6, 6, 4, 3, 1],
        ),
        drawn("....../....../xx..../.xx.../..xx../...xx./....x.", &[6, 4]),
    ]
}

/// Caves that show one rule each.
fn rules() -> Vec<Game> {
    vec![
        drawn("x", &[1]),
        drawn(".", &[1]),
        drawn("x", &[1, 1, 1]),
        drawn(".../x.x", &[2, 1]),
        drawn("xx/x./x./x.", &[4]),
        drawn(".x.x/xx.x", &[1, 1]),
        drawn("xx/xx/x./x.", &[2]),
        drawn("xxx/x../x.x/x.x", &[1]),
        drawn("xx../x.../x.x./x.x./x.x.", &[5]),
        drawn("xx./x.x/x.x/xxx", &[4, 1]),
        drawn("xxx../x..../x.xxx/x...x/xxx.x/..xxx/....x", &[2]),
        drawn("xx../x.../x.xx/x..x/xx.x/.xxx/...x", &[2]),
    ]
}

pub fn suite(rng: &mut Rng, hooks: Hooks) -> Vec<Game> {
    let mut suite = rules();
    suite.extend(rules().iter().map(from_the_right));
    suite.extend((0..250).map(|_| small(rng, hooks)));
    for _ in 0..if hooks == Hooks::Occur { 24 } else { 0 } {
        suite.push(with_repeated_lines(&hooked(rng), rng));
    }
    for (kind, side) in itertools::iproduct!(KINDS, [9, 12, 17, 24, 33]) {
        suite.push((kind.make)(rng, side));
    }
    // Each limit on its own, on a board that is quick.
    for (rows, cols) in
        [(100, 1), (1, 100), (100, 2), (2, 100), (100, 5), (5, 100), (65, 7), (7, 65), (10, 10)]
    {
        let (thin, solid) = (trees(rng, rows, cols), scattered(rng, rows, cols, 0.9));
        suite.extend([aimed(rng, &thin, 100, hooks), solid]);
    }
    let far = Board::from_fn(100, 2, |pos| pos.col == 0 || pos.row == 0);
    let wide = Board::from_fn(3, 100, |pos| pos.col == 0 || pos.row == 0);
    let last_column =
        Board::from_fn(100, 100, |pos| pos.col == 99 || (pos.row == 0 && pos.col > 96));
    for edge in [
        game(&far, [100]),
        game(&wide, [2]),
        game(&wide, [3]),
        game(&last_column, [1, 99, 100, 99]),
    ] {
        suite.extend([from_the_right(&edge), edge]);
    }
    suite.extend(situations::games(rng, hooks));
    // The slow ones: all limits at once.
    suite.extend(KINDS.iter().map(|kind| (kind.make)(rng, 100)));
    suite.extend([0.0, 1.0].map(|fullness| scattered(rng, 100, 100, fullness)));
    suite
}

pub fn small(rng: &mut Rng, hooks: Hooks) -> Game {
    let (rows, cols) = (rng.random_range(2..=8), rng.random_range(2..=7));
    let start = match rng.random_range(0..10) {
        0..2 if hooks == Hooks::Occur => return hooked(rng),
        0..4 => trees(rng, rows, cols),
        4..8 => game(&minerals(&situations::overhang(rng)), []),
        _ => scattered(rng, rows, cols, 0.7),
    };
    let throws =
        if rng.random_bool(0.8) { rng.random_range(1..=3) } else { rng.random_range(4..=12) };
    aimed(rng, &start, throws, hooks)
}

/// The cave of `start` with new throws, most of them picked to drop something.
fn aimed(rng: &mut Rng, start: &Game, throws: usize, hooks: Hooks) -> Game {
    let mut cave = start.cave().clone();
    let heights = [Side::Left, Side::Right].into_iter().cycle().take(throws).map_while(|side| {
        let tries = if rng.random_bool(0.75) { 4 } else { 1 };
        let heights = (0..tries).map(|_| rng.random_range(1..=cave.board().height()));
        let legal =
            heights.filter_map(|height| constraints::throw(&cave, side, height, hooks).ok());
        let (after, made) = legal.max_by_key(|(_, made)| {
            made.falls().first().map(|fall| fall.size().min(4) + fall.rows())
        })?;
        cave = after;
        Some(made.height())
    });
    game(&minerals(start.cave()), heights.collect_vec())
}

/// A C or an E round a ledge, of random proportions and with stray minerals, cut loose from below.
fn hooked(rng: &mut Rng) -> Game {
    // The rows of the teeth that it has over and under the two of a C, which are two apart.
    let [over, under] = [(); 2].map(|()| [0, 0, 0, 2, 4][rng.random_range(0..5)]);
    let mut stretch = |least: usize| least + rng.random_range(0..2);
    let (tip, room) = (stretch(2), stretch(2));
    let (post, ledge) = (tip + stretch(2), over + room);
    let jaw = ledge + stretch(2);
    let arm = jaw + under;
    let (rows, stub) = (arm + room + stretch(1), stretch(0));
    let board = Board::from_fn(rows, post + 1, |Pos { row, col }| {
        let is_tooth = (row <= over && row % 2 == 0) || (row >= jaw && (row - jaw) % 2 == 0);
        let is_hook = row <= arm && (col == 0 || (is_tooth && col <= tip));
        let is_held = (row == ledge || row == arm + 1) && col >= tip;
        is_hook
            || is_held
            || (col == post && row + stub >= ledge)
            || (row > arm + 1 && rng.random_bool(0.1))
    });
    let cut = game(&board, [rows - arm - 1]);
    if rng.random() { cut } else { from_the_right(&cut) }
}
