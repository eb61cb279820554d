//! The eight symmetries.

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use puzzle_grid::{Board, Direction, Pos, Symmetry};

/// A board on which every cell differs, so that only the identity leaves it as it was.
fn numbered(height: usize, width: usize) -> Board<usize> {
    Board::from_fn(height, width, |pos| pos.row * width + pos.col)
}

#[test]
fn each_on_a_lopsided_figure() {
    let figure = Board::from([['a', 'b', 'c'], ['d', '.', '.']]);
    assert_eq!(figure.transformed(Symmetry::RotateLeft).cells(), ['c', '.', 'b', '.', 'a', 'd']);
    let drawn = Symmetry::ALL.map(|one| format!("{one:?}\n{}", figure.transformed(one)));
    insta::assert_snapshot!(drawn.join("\n\n"));
}

#[test]
fn they_form_a_group() {
    let board = numbered(2, 3);
    assert!(Symmetry::ALL.map(|one| board.transformed(one)).iter().all_unique());
    for (a, b, c) in iproduct!(Symmetry::ALL, Symmetry::ALL, Symmetry::ALL) {
        assert_eq!(board.transformed(a).transformed(b), board.transformed(a.then(b)));
        assert_eq!(a.then(b).then(c), a.then(b.then(c)));
        assert_eq!(a.then(a.inverse()), Symmetry::Identity);
        assert_eq!(a.then(Symmetry::Identity), a);
    }
}

#[test]
fn a_view_copies_nothing() {
    let board = numbered(2, 3);
    let view = board.view_as(Symmetry::RotateHalf);
    assert!(std::ptr::eq(&view[(0, 0)], &board[Pos::new(1, 2)]));
}

#[test]
fn a_square_past_the_edge_panics() {
    for (row, col, side) in [(1, 0, 2), (0, 2, 2), (usize::MAX, 0, 1), (1, 1, usize::MAX)] {
        let turn = || numbered(2, 3).transform_square((row, col), side, Symmetry::Transpose);
        assert!(std::panic::catch_unwind(turn).is_err());
    }
}

/// A large board is turned a tile at a time.
#[test]
fn boards_on_both_sides_of_a_tile_turn_as_their_views_do() {
    let sides = [1, 7, 8, 9, 17, 63, 64, 65, 131];
    for (height, width, symmetry) in iproduct!(sides, sides, Symmetry::ALL) {
        let mut board = numbered(height, width);
        let expected = Board::from(board.view_as(symmetry).to_owned());
        assert_eq!(board.transformed(symmetry), expected);
        let byte = |cell: &usize| (cell % 251) as u8;
        assert_eq!(board.map(byte).transformed(symmetry), expected.map(byte));
        board.transform(symmetry);
        assert_eq!(board, expected);
    }
}

proptest! {
    #[test]
    fn positions_and_directions_follow_the_cells(height in 0..5_usize, width in 0..5_usize) {
        let board = numbered(height, width);
        for symmetry in Symmetry::ALL {
            let after = board.transformed(symmetry);
            let moved = |pos| symmetry.position(pos, height, width).unwrap();
            for (pos, way) in iproduct!(board.positions(), Direction::ALL) {
                prop_assert_eq!(after[moved(pos)], board[pos]);
                let next = after.step(moved(pos), symmetry.direction(way));
                prop_assert_eq!(next, board.step(pos, way).map(moved));
            }
            prop_assert_eq!(symmetry.position(Pos::new(height, 0), height, width), None);
        }
    }

    #[test]
    fn a_square_turns_in_place(row in 0..3_usize, col in 0..3_usize, side in 0..6_usize) {
        let before = numbered(7, 8);
        let outer = |pos: Pos| Pos::new(row + pos.row, col + pos.col);
        for symmetry in Symmetry::ALL {
            let square = Board::from_fn(side, side, |pos| before[outer(pos)]).transformed(symmetry);
            let (mut expected, mut actual) = (before.clone(), before.clone());
            square.iter().for_each(|(pos, &cell)| expected[outer(pos)] = cell);
            actual.transform_square(Pos::new(row, col), side, symmetry);
            prop_assert_eq!(actual, expected);
        }
    }
}
