//! Flood fill and components.

use itertools::Itertools;
use proptest::prelude::*;
use puzzle_grid::Connectivity::{Eight, Four};
use puzzle_grid::{Board, Pos, Rect};

fn same_colour(a: &u8, b: &u8) -> bool {
    *a != 0 && a == b
}

#[test]
fn a_fill_with_the_colour_already_there_ends() {
    let mut board = Board::from([[1, 1], [0, 1]]);
    assert_eq!(board.flood_fill(Pos::new(0, 0), Four, 1), 3);
    assert_eq!(board.flood_fill(Pos::new(0, 0), Four, 7), 3);

    assert_eq!(board, Board::from([[7, 7], [0, 7]]));
}

#[test]
fn the_smallest_boards_can_be_labelled() {
    for (height, width, colour, count) in [(1, 1, 1, 1), (1, 1, 0, 0), (0, 0, 1, 0), (3, 0, 1, 0)] {
        let components = Board::filled(height, width, colour).components(Eight, same_colour);
        assert_eq!((components.len(), components.is_empty()), (count, count == 0));
        assert_eq!(components.get(0).map(|component| component.size()), (count > 0).then_some(1));
    }
}

#[test]
fn corners_join_only_with_eight() {
    let board = Board::from([[1, 0, 1], [0, 1, 0]]);
    assert_eq!(board.components(Four, same_colour).len(), 3);
    assert_eq!(board.components(Eight, same_colour).len(), 1);
}

#[test]
fn a_shape_is_free_of_position() {
    let board = Board::from([[1, 0, 0, 0], [1, 1, 2, 0], [0, 0, 2, 2]]);
    let components = board.components(Four, same_colour);
    for component in components.iter() {
        assert_eq!(component.shape(), Board::from([[true, false], [true, true]]));
    }
    assert_eq!(components.at(Pos::new(2, 3)).map(|found| found.index()), Some(1));
    assert!(components.at(Pos::new(2, 0)).is_none());
}

#[test]
fn a_long_snake_needs_no_stack() {
    let is_path = |pos: Pos| pos.row.is_multiple_of(2) || pos.col == [999, 0][pos.row / 2 % 2];
    let snake = Board::from_fn(999, 1000, |pos| u8::from(is_path(pos)));
    let length = 500 * 1000 + 499;
    assert_eq!(snake.flood([Pos::new(0, 0)], Four, same_colour).len(), length);
    assert_eq!(
        snake.components(Four, same_colour).iter().map(|c| c.size()).collect_vec(),
        [length]
    );
}

/// Widths on both sides of one and of two words of 64 cells.
fn boards() -> impl Strategy<Value = Board<u8>> {
    let width = prop_oneof![1..6_usize, 62..67_usize, 127..131_usize];
    (1..9_usize, width, 2..5_u8).prop_flat_map(|(height, width, kinds)| {
        prop::collection::vec(
            (0..kinds).prop_map(|kind| [0, 1, 1, 2][usize::from(kind)]),
            height * width,
        )
        .prop_map(move |cells| Board::from_cells(height, width, cells).unwrap())
    })
}

#[test]
fn vertical_stripes_join_only_where_the_test_says() {
    let board = Board::from([[1, 0, 2, 0, 1], [1, 0, 2, 2, 1], [1, 0, 1, 0, 1]]);
    let labels = board.components(Four, same_colour).to_labels();
    assert_eq!(labels, Board::from([[1, 0, 2, 0, 3], [1, 0, 2, 2, 3], [1, 0, 4, 0, 3]]));
}

#[test]
#[should_panic = "is outside a 2×2 board"]
fn a_fill_off_the_board_panics() {
    Board::filled(2, 2, 0).flood_fill((2, 0), Four, 1);
}

/// A search keeps marks only for the rows that it has come near, and widens that band as it goes.
#[test]
fn a_search_from_any_rows_of_a_tall_board_reaches_both_ends() {
    let board = Board::filled(700, 90, ());
    for rows in [[0, 0], [350, 351], [699, 699], [699, 0], [3, 500]] {
        let starts = rows.map(|row| Pos::new(row, 5));
        let far = |pos: Pos| starts.iter().map(|&it| pos.manhattan_distance(it) as u32).min();
        assert!(board.distances(starts, Four, |_, _| true) == Board::from_fn(700, 90, far));
    }
}

proptest! {
    #[test]
    fn a_fill_paints_what_a_flood_finds(mut board in boards(), start: prop::sample::Index, corners: bool) {
        let connectivity = if corners { Eight } else { Four };
        let start = board.positions().nth(start.index(board.cells().len())).unwrap();
        let (mut expected, region) = (board.clone(), board.flood([start], connectivity, u8::eq));
        region.iter().for_each(|&pos| expected[pos] = 2);
        prop_assert_eq!((board.flood_fill(start, connectivity, 2), board), (region.len(), expected));
    }

    /// As in Baekjoon 16234, where a cell is too like itself to be joined to it.
    #[test]
    fn cells_can_be_joined_by_their_positions(board in boards()) {
        let joins = |a: Pos, b: Pos| board[a].abs_diff(board[b]) == 1;
        let components = board.components_by(Four, joins);
        prop_assert_eq!(components.iter().map(|it| it.size()).sum::<usize>(), board.cells().len());
        for component in components.iter() {
            let flooded = board.flood_by(component.cells().take(1), Four, joins);
            prop_assert!(component.cells().eq(flooded.into_iter().sorted()));
        }
    }

    #[test]
    fn components_are_what_floods_find(board in boards(), corners: bool) {
        let connectivity = if corners { Eight } else { Four };
        let components = board.components(connectivity, same_colour);
        let mut firsts = Vec::new();
        for component in components.iter() {
            let cells = component.cells().collect_vec();
            let flooded = board.flood([cells[0]], connectivity, same_colour);
            prop_assert_eq!(&cells, &flooded.into_iter().sorted().collect_vec());
            prop_assert_eq!(component.size(), cells.len());
            prop_assert_eq!(Some(component.bounds()), Rect::around(cells.iter().copied()));
            firsts.push(cells[0]);
        }
        prop_assert!(firsts.is_sorted());
        let label = |pos| components.at(pos).map_or(0, |found| found.index() as u32 + 1);
        prop_assert_eq!(components.to_labels(), Board::from_fn(board.height(), board.width(), label));
        prop_assert!(board.iter().all(|(pos, &cell)| components.at(pos).is_some() == (cell != 0)));
    }

    /// A test that is not an equivalence: `a` may join `b`, and `b` join `c`, but `a` not `c`.
    #[test]
    fn joining_need_not_be_transitive(board in boards(), corners: bool) {
        let connectivity = if corners { Eight } else { Four };
        let near = |a: &u8, b: &u8| a.abs_diff(*b) <= 1;
        for component in board.components(connectivity, near).iter() {
            let flooded = board.flood(component.cells().take(1), connectivity, near);
            prop_assert_eq!(component.size(), flooded.len());
        }
    }
}

#[test]
fn no_component_is_off_the_board() {
    let components = Board::filled(2, 64, 1).components(Four, same_colour);
    assert!(components.at(Pos::new(0, 64)).is_none() && components.at(Pos::new(2, 0)).is_none());
}

#[test]
fn background_joins_nothing_across_words() {
    // Any two different cells would be joined, but a 0 is not joined to itself.
    let joins = |a: &u8, b: &u8| a | b != 0;
    for filled in [[62, 64], [63, 65]] {
        let board = Board::from_fn(1, 70, |pos| u8::from(filled.contains(&pos.col)));
        assert_eq!(board.components(Four, joins).len(), 2);
    }
}
