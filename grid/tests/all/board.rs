//! Boards, positions and directions.

use std::hash::{BuildHasher, RandomState};

use puzzle_grid::ndarray::{Array2, array, s};
use puzzle_grid::{Board, Direction, Pos, Rect};

#[test]
fn a_turned_array_becomes_row_major() {
    let turned = array![[1, 2, 3], [4, 5, 6]].t().to_owned();
    assert!(!turned.is_standard_layout(), "`to_owned` keeps the transposed strides");
    let board = Board::from(turned);
    assert_eq!(board.cells(), [1, 4, 2, 5, 3, 6]);
    assert_eq!(Array2::from(board), array![[1, 4], [2, 5], [3, 6]]);
}

#[test]
fn a_sliced_array_keeps_only_its_own_cells() {
    let whole = array![[1, 2], [3, 4], [5, 6]];
    assert_eq!(Board::from(whole.clone().slice_move(s![1.., ..])).cells(), [3, 4, 5, 6]);
    assert_eq!(Board::from(whole.slice_move(s![..;-1, 1..])).cells(), [6, 4, 2]);
}

#[test]
fn equal_boards_hash_alike_after_a_transposition() {
    let plain = Board::from([[1, 4], [2, 5], [3, 6]]);
    let turned = Board::from(array![[1, 2, 3], [4, 5, 6]].reversed_axes());
    let hasher = RandomState::new();
    assert_eq!(plain, turned);
    assert_eq!(hasher.hash_one(&plain), hasher.hash_one(&turned));
    assert_ne!(plain, Board::from([[1, 4, 2], [5, 3, 6]]));
}

#[test]
fn cells_that_make_no_rectangle_are_refused() {
    let ragged = Board::try_from(vec![vec![1, 2], vec![3, 4], vec![5]]).unwrap_err();
    assert_eq!(ragged.to_string(), "row 3 has length 1, not 2");
    for count in [3, 5] {
        let error = Board::from_cells(2, 2, vec![0; count]).unwrap_err();
        assert_eq!(error.to_string(), format!("a 2×2 board cannot be made of {count} cells"));
    }
    assert!(Board::from_cells(usize::MAX, 2, vec![0]).is_err());
}

#[test]
fn empty_boards_work() {
    for (height, width) in [(0, 0), (0, 3), (2, 0)] {
        let board = Board::filled(height, width, 'a');
        assert_eq!((board.rows().len(), board.iter().count()), (height, 0));
        assert_eq!(board.get(Pos::new(0, 0)), None);
        assert_eq!(board.neighbours(Pos::new(0, 0)).count(), 0);
        assert_eq!(board.to_string().trim(), "");
    }
}

#[test]
fn neighbours_stop_at_the_edges() {
    let board = Board::filled(2, 3, ());
    let ways =
        |row, col| board.neighbours(Pos::new(row, col)).map(|(way, _)| way).collect::<Vec<_>>();
    assert_eq!(ways(1, 2), [Direction::Up, Direction::Left]);
    assert_eq!(ways(0, 1), [Direction::Right, Direction::Down, Direction::Left]);
    assert_eq!(Board::filled(1, 1, ()).neighbours(Pos::new(0, 0)).count(), 0);
}

#[test]
#[should_panic = "Pos { row: 0, col: 3 } is outside a 2×3 board"]
fn a_column_past_the_edge_does_not_land_in_the_next_row() {
    let _ = Board::filled(2, 3, 0)[Pos::new(0, 3)];
}

#[test]
fn directions_turn() {
    assert_eq!(Direction::ALL.map(|way| way.to_string()), ["up", "right", "down", "left"]);
    assert!("north".parse::<Direction>().is_err());
    assert_eq!(Direction::Left.turned_right(), Direction::Up);
    for way in Direction::ALL {
        assert_eq!(way.to_string().to_uppercase().parse(), Ok(way));
        assert_eq!(way.turned_right().turned_left(), way);
        assert_eq!(way.turned_left().turned_left(), way.opposite());
        assert_eq!(way.opposite().delta(), (-way.delta().0, -way.delta().1));
    }
}

#[test]
fn a_rectangle_holds_just_its_cells() {
    let rect = Rect::around([Pos::new(2, 1), Pos::new(1, 3), Pos::new(2, 2)]).unwrap();
    assert_eq!((rect.top_left(), rect.bottom_right()), (Pos::new(1, 1), Pos::new(2, 3)));
    assert_eq!((rect.height(), rect.width()), (2, 3));
    let inside = Board::filled(5, 5, ()).positions().filter(|&pos| rect.contains(pos));
    assert!(inside.eq(rect.positions()));
    assert_eq!(Rect::around(Vec::<Pos>::new()), None);
}

#[test]
fn debug_draws_the_board() {
    assert_eq!(format!("{:?}", Board::from([[1, 20], [3, 4]])), "Board 2×2\n 1 20\n 3  4\n");
}

#[test]
fn a_very_long_cell_is_drawn_too() {
    let board = Board::from([["a".repeat(70_000)], ["b".to_owned()]]);
    assert_eq!(board.to_string().lines().map(str::len).collect::<Vec<_>>(), [70_000; 2]);
}

#[test]
fn there_must_be_just_enough_cells() {
    for (height, width, count) in [(2, 2, 3), (2, 2, 5), (0, 2, 1), (usize::MAX, 2, 0)] {
        assert!(Board::from_cells(height, width, vec![0; count]).is_err(), "{height}×{width}");
    }
}

#[test]
fn cells_are_aligned_by_characters_and_keep_the_precision() {
    assert_eq!(Board::from([["é", "ab"], ["", "ééé"]]).to_string(), "  é  ab\n    ééé");
    assert_eq!(format!("{:.1}", Board::from([[0.26, 10.0]])), " 0.3 10.0");
    let maze: Board<char> = "#.é\n..#".parse().unwrap();
    assert_eq!(format!("{maze:#}").parse(), Ok(maze));
}

#[test]
fn positions_are_the_same_by_any_way_of_taking_them() {
    let board = Board::filled(3, 4, ());
    let all: Vec<_> = (0..12).map(|index| Pos::new(index / 4, index % 4)).collect();
    for (first, last) in itertools::iproduct!(0..7, 0..6) {
        let (mut positions, mut folded) = (board.positions(), Vec::new());
        (0..first).for_each(|_| _ = positions.next());
        (0..last).for_each(|_| _ = positions.next_back());
        positions.for_each(|pos| folded.push(pos));
        assert_eq!(folded, all[first..12 - last]);
    }
}
