//! Distances and shortest paths, against a plain twin.

use proptest::collection::vec;
use proptest::prelude::*;
use puzzle_grid::Connectivity::{self, Eight, Four};
use puzzle_grid::{Board, Pos};

/// Like a climber's: down any way, but up by one at most. So a step may be possible one way only.
fn passes(from: &u8, to: &u8) -> bool {
    *to <= from + 1
}

fn is_step(board: &Board<u8>, from: Pos, to: Pos, connectivity: Connectivity) -> bool {
    let apart = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let is_next = matches!((apart, connectivity), ((0, 1) | (1, 0), _) | ((1, 1), Eight));
    is_next && passes(&board[from], &board[to])
}

/// In round `far`, marks each cell that is one step from one marked in the round before.
fn plain_distances(
    board: &Board<u8>,
    starts: &[Pos],
    connectivity: Connectivity,
) -> Board<Option<u32>> {
    let mut all =
        Board::from_fn(board.height(), board.width(), |pos| starts.contains(&pos).then_some(0));
    for far in 0..board.cells().len() as u32 {
        let last_round: Vec<Pos> = board.positions().filter(|&pos| all[pos] == Some(far)).collect();
        for to in board.positions() {
            if last_round.iter().any(|&from| is_step(board, from, to, connectivity)) {
                all[to].get_or_insert(far + 1);
            }
        }
    }
    all
}

fn boards() -> impl Strategy<Value = Board<u8>> {
    (0..8_usize, 0..8_usize).prop_flat_map(|(height, width)| {
        vec(0..6_u8, height * width)
            .prop_map(move |cells| Board::from_cells(height, width, cells).unwrap())
    })
}

fn positions() -> impl Strategy<Value = Pos> {
    (0..6_usize, 0..6_usize).prop_map(Pos::from)
}

proptest! {
    #[test]
    fn distances_and_paths_are_the_shortest(
        board in boards(),
        starts in vec(positions(), 0..4),
        goal in positions(),
        connectivity in prop_oneof![Just(Four), Just(Eight)],
    ) {
        let expected = plain_distances(&board, &starts, connectivity);
        prop_assert_eq!(&board.distances(starts.clone(), connectivity, passes), &expected);

        let path = board.shortest_path(starts.clone(), goal, connectivity, passes);
        let steps = path.as_ref().map(|path| path.len() as u32 - 1);
        prop_assert_eq!(steps, expected.get(goal).copied().flatten());
        if let Some(path) = path {
            prop_assert!(starts.contains(&path[0]) && path.last() == Some(&goal));
            prop_assert!(path.array_windows().all(|&[from, to]| is_step(&board, from, to, connectivity)));
        }
    }

    #[test]
    fn every_way_through_a_board_meets_the_same_cells(mut board in boards(), from in positions()) {
        let positions: Vec<Pos> = board.positions().collect();
        prop_assert!(board.iter_mut().map(|(pos, _)| pos).eq(positions.clone()));
        prop_assert_eq!((board.columns().len(), board.iter().count()), (board.width(), positions.len()));
        for (pos @ Pos { row, col }, cell) in &board {
            prop_assert_eq!([board[pos], board[(row, col)], board.row(row)[col], board.column(col)[row]], [*cell; 4]);
        }
        let mut around: Vec<Pos> = board.around(from, Four).collect();
        around.sort();
        prop_assert!(positions.into_iter().filter(|pos| pos.manhattan_distance(from) == 1).eq(around));
        prop_assert_eq!(board.ray(from, (0, 0)).count(), 0);
    }
}

#[test]
#[should_panic = "is outside a 2×2 board"]
fn a_column_past_the_edge_does_not_wrap_into_the_next_row() {
    Board::filled(2, 2, 0).swap((0, 2), (0, 0));
}

proptest! {
    /// The state is the heading. A turn costs 3 more, a cell costs its number, and a 4 is a wall.
    #[test]
    fn the_cheapest_path_is_what_relaxing_every_step_again_and_again_finds(cells in vec(0..5_u64, 20)) {
        use puzzle_grid::Direction;
        let (board, goal) = (Board::from_cells(4, 5, cells).unwrap(), Pos::new(3, 4));
        let step = |&heading: &Direction, way, to: Pos| (board[to] < 4).then(|| (way, board[to] + 3 * u64::from(way != heading)));
        let mut costs = std::collections::BTreeMap::from([((Pos::new(0, 0), Direction::Right), 0)]);
        for _ in 0..80 {
            for ((from, heading), cost) in costs.clone() {
                for (way, to) in board.neighbours(from) {
                    if let Some((_, more)) = step(&heading, way, to) {
                        let known = costs.entry((to, way)).or_insert(u64::MAX);
                        *known = (cost + more).min(*known);
                    }
                }
            }
        }
        let plain = Direction::ALL.iter().filter_map(|&way| costs.get(&(goal, way)).copied()).min();
        let found = board.cheapest_path([((0, 0), Direction::Right)], |pos, _| pos == goal, step);
        prop_assert_eq!(found.as_ref().map(|(_, cost)| *cost), plain);
        if let Some((path, cost)) = found {
            let walked = path.array_windows().fold((Direction::Right, 0), |(heading, cost), &[from, to]| {
                let (way, _) = board.neighbours(from).find(|&(_, next)| next == to).unwrap();
                (way, cost + step(&heading, way, to).unwrap().1)
            });
            prop_assert_eq!((path[0], path[path.len() - 1], walked.1), (Pos::new(0, 0), goal, cost));
        }
    }

    #[test]
    fn a_step_can_be_tested_by_its_positions(cells in vec(0..4_u8, 20)) {
        let board = Board::from_cells(4, 5, cells).unwrap();
        let by_positions = board.distances_by([(0, 0)], Eight, |from, to| passes(&board[from], &board[to]));
        prop_assert_eq!(by_positions, plain_distances(&board, &[Pos::new(0, 0)], Eight));
    }
}

/// A cell's first few states are kept in one way, and the rest in another.
#[test]
fn a_cell_may_be_met_in_many_states() {
    let board = Board::filled(1, 2, ());
    for period in [1, 3, 4, 5, 6, 21] {
        let step = |&count: &u64, _, _| Some(((count + 1) % period, 1));
        let is_last = |pos: Pos, &count: &u64| pos.col == 1 && count == period - 1;
        let found = board.cheapest_path_with_states([((0, 0), 0)], is_last, step);
        let steps = (1..99).step_by(2).find(|steps| steps % period == period - 1).unwrap();
        let path = (0..=steps).map(|it| (Pos::new(0, it as usize % 2), it % period)).collect();
        assert_eq!(found, Some((path, steps)));
        assert_eq!(board.cheapest_path([((0, 0), 0)], |_, _| false, step), None);
    }
}
