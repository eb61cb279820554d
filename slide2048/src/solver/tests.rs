//! Every width of vector that this CPU has, against the rules and the reference.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use grid::{Board, Direction, Symmetry};
use proptest::prelude::*;

use super::batch::{Batch, Lanes};
use super::layer::Node;
use super::line_up::may_line_up;
use super::outlook::Outlook;
use super::path::{Axis, End};
use super::seen::Seen;
use super::slide::{effects, slide};
use super::tiles::{Rank, Tiles};
use super::{Monitor, Solver, depth, ending, large, levels, lines};
use crate::{Game, Search, reference};

/// Boards from nearly empty to full, some with two large tiles that must find each other.
fn games(sides: impl Strategy<Value = usize>) -> impl Strategy<Value = Game> {
    (sides, 1..=9_u32, 0.05..1.3_f64, 0..3_usize).prop_flat_map(|(side, kinds, fullness, large)| {
        let is_tile = prop::bool::weighted(fullness.min(1.0));
        let cell = (is_tile, 0..kinds).prop_map(|(is_tile, power)| u64::from(is_tile) << power);
        let places = prop::collection::vec(0..side * side, 2 * large);
        (prop::collection::vec(cell, side * side), places).prop_map(move |(mut cells, places)| {
            places.into_iter().for_each(|place| cells[place] = 4096);
            Game::new(Board::from_cells(side, side, cells).unwrap()).unwrap()
        })
    })
}

/// Sides around each length that has specialised code, and around each step of a shift.
fn sides() -> impl Strategy<Value = usize> {
    prop_oneof![40 => 1..23_usize, 8 => 30..35_usize, 2 => 63..67_usize, 1 => 255..=256_usize]
}

/// A few boards of different sizes, to share one batch.
fn batches() -> impl Strategy<Value = Vec<Game>> {
    prop::collection::vec(games(sides()), 1..4)
}

/// Runs a check that is generic over the vectors, with each kind.
macro_rules! on_each_level {
    ($check:ident($($argument:expr),*)) => {
        for level in levels() {
            dispatch!(level, simd => $check(simd, $($argument),*))?;
        }
    };
}

fn batch<S: Simd>(simd: S, games: &[Game]) -> Batch<S> {
    let tiles: Vec<_> = games.iter().map(Tiles::of).collect();
    let mut batch = Batch::new(simd, tiles.iter().map(Tiles::longer_side).max().unwrap());
    batch.load(tiles.iter());
    batch
}

fn after<S: Simd>(batch: &Batch<S>, end: End) -> Batch<S> {
    let mut slid = Batch::new(batch.simd, batch.side);
    slide(batch, end, &mut slid);
    slid
}

/// The tiles of each row that has any, in order.
fn packed<T: Copy>(board: &Board<T>, tile: impl Fn(T) -> u64) -> Vec<Vec<u64>> {
    let rows = board.rows().map(|row| row.iter().map(|&cell| tile(cell)).collect::<Vec<_>>());
    let rows =
        rows.map(|row| row[..row.iter().rposition(|&it| it > 0).map_or(0, |it| it + 1)].to_vec());
    rows.filter(|row| !row.is_empty()).collect()
}

fn has(lanes: Lanes, lane: usize) -> bool {
    lanes >> lane & 1 == 1
}

/// The two real moves on each axis, for a board whose last move was along its rows.
const AXES: [(Axis, [Direction; 2]); 2] = [
    (Axis::Same, [Direction::Left, Direction::Right]),
    (Axis::Other, [Direction::Up, Direction::Down]),
];

fn moves_as_the_rules_do<S: Simd>(simd: S, games: &[Game]) -> Result<(), TestCaseError> {
    let first = after(&batch(simd, games), End::Front);
    for (axis, ways) in AXES {
        // Every board but the first, and then the first.
        let mut turned = Batch::new(simd, first.side);
        turned.append(&first, first.lanes() & !1, axis);
        turned.append(&first, 1, axis);
        for (end, way) in [End::Front, End::Back].into_iter().zip(ways) {
            for (lane, Tiles(ranks)) in after(&turned, end).unload(turned.lanes()) {
                let game = slid(&slid(&games[(lane + 1) % games.len()], Direction::Left), way);
                let board = game.board().transformed(if axis == Axis::Same {
                    Symmetry::Identity
                } else {
                    Symmetry::Transpose
                });
                let board = if end == End::Back {
                    board.transformed(Symmetry::FlipLeftRight)
                } else {
                    board
                };
                prop_assert_eq!(
                    packed(&ranks, |rank| Rank(rank).tile()),
                    packed(&board, |tile| tile)
                );
            }
        }
    }
    Ok(())
}

/// A wrong pruning rule seldom changes an answer, since most answers can be reached in many ways.
/// So this and the next two test the rules' claims directly.
fn skips_only_repeats<S: Simd>(simd: S, game: &Game) -> Result<(), TestCaseError> {
    let next = |game: &Game| AXES[0].1.map(|way| slid(game, way));
    let boards = batch(simd, std::slice::from_ref(game));
    let mut searched = next(game).to_vec();
    for (end, child) in [End::Front, End::Back].into_iter().zip(next(game)) {
        let outlook = Outlook::of(&after(&boards, end), Rank::MAX, 100);
        let [(_, other), (_, same)] = outlook.branches(effects(&boards), end);
        prop_assert!(has(other, 0) || child == *game);
        if has(same, 0) {
            searched.extend(next(&child));
        }
        prop_assert!(next(&child).iter().all(|board| searched.contains(board)));
    }
    Ok(())
}

fn bounds_the_tiles<S: Simd>(
    simd: S,
    games: &[Game],
    above: u8,
    left: usize,
) -> Result<(), TestCaseError> {
    let children: Vec<_> = games.iter().map(|game| slid(game, Direction::Left)).collect();
    let target = Rank(Rank::of(children.iter().map(Game::largest).max().unwrap()).0.max(1) + above);
    let outlook = Outlook::of(&after(&batch(simd, games), End::Front), target, left);
    for (lane, child) in children.iter().enumerate() {
        prop_assert_eq!(has(outlook.has_target, lane), child.largest() == target.tile());
        for (axis, [way, _]) in AXES {
            let may_win = Tiles::of(&slid(child, way)).histogram().upper_bound(left) >= target;
            let claim = has(outlook.may_win[axis as usize], lane);
            // For the last move the bound is exact.
            prop_assert!(claim == may_win || (claim && (left > 0 || target.0 == 1)));
        }
    }
    Ok(())
}

fn never_misses_two_halves<S: Simd>(simd: S, game: &Game, above: u8) -> Result<(), TestCaseError> {
    let child = slid(game, Direction::Left);
    let target = Rank(Rank::of(child.largest()).0.max(1) + above);
    let boards = after(&batch(simd, std::slice::from_ref(game)), End::Front);
    for (axis, ways) in AXES {
        let wins = ways.into_iter().map(|way| slid(&child, way)).any(|board| {
            let two =
                |row: &[u64]| row.iter().filter(|&&tile| 2 * tile == target.tile()).count() > 1;
            let columns = board.board().transformed(Symmetry::Transpose);
            board.largest() == target.tile() || board.board().rows().chain(columns.rows()).any(two)
        });
        prop_assert!(has(may_line_up(&boards, axis, target), 0) || !wins);
    }
    Ok(())
}

/// Slides and transposes one board whose rows are in the lanes, in room that another board has used.
fn turns_one_board<S: Simd>(simd: S, game: &Game) -> Result<(), TestCaseError> {
    let side = game.board().height();
    let [mut board, mut moved, mut turned] = std::array::from_fn(|_| lines::empty(simd, side));
    for stale in [&mut moved, &mut turned] {
        lines::load(&Tiles(Board::filled(side, side, 9)), stale);
    }
    lines::load(&Tiles::of(game), &mut board);
    slide(&board, End::Front, &mut moved);
    lines::transpose(&moved, &mut turned);

    let (bands, lanes) = (Vec::from_iter(turned.rows()), Batch::<S>::CAPACITY);
    let found = Board::from_fn(side, side, |pos| {
        let cell = bands.get(pos.row / lanes).and_then(|band| band.get(pos.col));
        cell.map_or(0, |cell| Rank(cell.as_slice()[pos.row % lanes]).tile())
    });
    prop_assert_eq!(found, slid(game, Direction::Left).board().transformed(Symmetry::Transpose));
    Ok(())
}

fn slid(game: &Game, direction: Direction) -> Game {
    let mut game = game.clone();
    game.slide(direction);
    game
}

fn check(game: &Game, moves: usize, expected: u64) -> Result<(), TestCaseError> {
    let search = Search::new(moves)?;
    for level in levels() {
        let solver = Solver { level, ..Solver::new(&search) };
        let found = solver.largest(game);
        prop_assert_eq!(
            (found.outcome.tile, found.outcome.is_proved),
            (expected, true),
            "{:?}",
            level
        );
        prop_assert!(found.moves.len() <= moves);
        prop_assert_eq!(
            found.moves.iter().fold(game.clone(), |g, &way| slid(&g, way)).largest(),
            expected
        );

        // Also run each depth-first search alone. The beam often finds the answer first, which would
        // hide a wrong pruning rule, and the search for large boards is chosen for few of these.
        let searches: &[fn(&[Node], usize, &Monitor<'_>)] = match moves {
            1..=ending::MAX_MOVES => &[depth::explore, large::search],
            _ => &[depth::explore],
        };
        for (index, search) in searches.iter().enumerate() {
            let known = Rank::of(game.largest().max(expected / 2));
            let monitor = Monitor::new(&solver, known, Rank::of(expected));
            search(&Node::roots(&Tiles::of(game)), moves, &monitor);
            let found = monitor.into_found();
            prop_assert_eq!(found.outcome.tile, expected, "{:?}, search {}", level, index);
            prop_assert_eq!(
                found.moves.iter().fold(game.clone(), |g, &way| slid(&g, way)).largest(),
                expected
            );
        }
    }
    Ok(())
}

#[test]
fn vectors_of_128_bits_are_always_tested() {
    fn lanes<S: Simd>(_: S) -> usize {
        Batch::<S>::CAPACITY
    }
    let lanes: Vec<_> =
        levels().into_iter().map(|level| dispatch!(level, simd => lanes(simd))).collect();
    assert!(lanes.contains(&16) && (lanes[0] == 16 || !cfg!(portable)), "{lanes:?}");
}

#[test]
fn a_search_is_stopped_in_the_middle_of_one_board() {
    let board = Board::from_fn(20, 20, |pos| 2 << ((pos.row * 31 + pos.col * 17).pow(3) % 101 % 8));
    let (game, cancel) = (Game::new(board).unwrap(), Arc::new(AtomicBool::new(false)));
    let search = Search::new(13).unwrap().with_cancel_flag(cancel.clone());
    let (solver, root) = (Solver::new(&search), Tiles::of(&game));
    let monitor = Monitor::new(&solver, Rank::of(game.largest()), root.histogram().upper_bound(13));
    cancel.store(true, Ordering::Relaxed);
    depth::explore(&Node::roots(&root), 13, &monitor);
    assert!(!monitor.into_found().outcome.is_proved);
}

#[test]
fn a_beam_reaches_the_ceiling_that_a_full_search_never_would() {
    let board =
        Board::from_fn(12, 12, |pos| 1 << ((pos.row * 31 + pos.col * 17).pow(3) % 101 % 41));
    let (game, search) = (Game::new(board).unwrap(), Search::new(1000).unwrap());
    let (solver, root) = (Solver::new(&search), Tiles::of(&game));
    let ceiling = root.histogram().upper_bound(1000);
    let monitor = Monitor::new(&solver, Rank::of(game.largest()), ceiling);
    super::beam::search(&Node::roots(&root), 1000, &monitor);
    assert_eq!(monitor.into_found().outcome.tile, ceiling.tile());
}

#[test]
fn a_board_is_new_again_with_more_moves_left() {
    let [a, b] = [2, 4].map(|tile| Tiles::of(&Game::new(Board::from([[tile]])).unwrap()));
    let mut seen = Seen::new(1 << 20);
    let visits = [(&a, 3), (&a, 3), (&a, 2), (&b, 2), (&a, 4), (&a, 3), (&a, 4)];
    let are_new = visits.map(|(tiles, left)| seen.is_new(tiles, left));
    assert_eq!(are_new, [true, false, false, true, true, false, false]);

    let mut without_memory = Seen::new(0);
    assert_eq!([&a, &b, &a].map(|tiles| without_memory.is_new(tiles, 1)), [true; 3]);
}

proptest! {
    #[test]
    fn every_width_moves_as_the_rules_do(games in batches()) {
        on_each_level!(moves_as_the_rules_do(&games));
    }

    #[test]
    fn every_width_turns_one_board_as_the_rules_do(game in games(sides())) {
        on_each_level!(turns_one_board(&game));
    }

    #[test]
    fn a_pruned_repeat_leads_nowhere_new(game in games(2..7_usize), is_repeat: bool) {
        let game = if is_repeat { slid(&game, Direction::Left) } else { game };
        on_each_level!(skips_only_repeats(&game));
    }

    #[test]
    fn an_outlook_keeps_every_board_that_may_win(games in batches(), above in 0..5_u8, left in 0..10_usize) {
        on_each_level!(bounds_the_tiles(&games, above, left));
    }

    #[test]
    fn two_halves_in_line_are_never_missed(game in games(prop_oneof![4 => 2..7_usize, 1 => sides()]), above in 1..3_u8) {
        on_each_level!(never_misses_two_halves(&game, above));
    }

    #[test]
    fn small_boards_at_depths_where_pruning_matters(game in games(2..6_usize), moves in 0..13_usize) {
        check(&game, moves, reference::solve_breadth_first(&game, moves)?)?;
    }

    #[test]
    fn medium_boards(game in games(5..10_usize), moves in 2..7_usize) {
        check(&game, moves, reference::solve_breadth_first(&game, moves)?)?;
    }

    #[test]
    fn large_boards(game in games(prop_oneof![8 => 15..22_usize, 8 => 31..35_usize, 1 => 63..67_usize]), moves in 1..5_usize) {
        check(&game, moves, reference::solve(&game, moves)?)?;
    }

    #[test]
    fn tiny_boards_with_endless_moves(game in games(2..4_usize), moves in 13..=1000_usize) {
        prop_assert_eq!(game.solve(moves)?, reference::solve_breadth_first(&game, moves)?);
    }
}
