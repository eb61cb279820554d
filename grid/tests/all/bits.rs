//! Bit boards, against plain boards of `bool`.

use proptest::prelude::*;
use puzzle_grid::{BitBoard, Board, Connectivity, Direction, Pos};

fn boards() -> impl Strategy<Value = Board<bool>> {
    let width = prop_oneof![0..4_usize, 62..67_usize, 126..131_usize];
    (0..7_usize, width, 0.3..1.0).prop_flat_map(|(height, width, fullness)| {
        prop::collection::vec(prop::bool::weighted(fullness), height * width)
            .prop_map(move |cells| Board::from_cells(height, width, cells).unwrap())
    })
}

fn packed(board: &Board<bool>) -> BitBoard {
    BitBoard::from_board(board, |&cell| cell)
}

#[test]
fn it_is_drawn() {
    let mut bits = BitBoard::new(2, 3);
    bits.set(Pos::new(0, 2), true);
    bits.set(Pos::new(1, 1), true);
    bits.set(Pos::new(1, 1), false);
    assert_eq!(format!("{bits:?}"), "BitBoard 2×3\n..#\n...\n");
}

#[test]
#[should_panic = "outside a 2×3 board"]
fn a_spare_bit_cannot_be_set() {
    BitBoard::new(2, 3).set(Pos::new(0, 3), true);
}

#[test]
fn a_corner_joins_two_words() {
    for cells in [[(0, 63), (1, 64)], [(0, 64), (1, 63)]] {
        let cells = cells.map(|(row, col)| Pos::new(row, col));
        let bits = packed(&Board::from_fn(2, 65, |pos| cells.contains(&pos)));
        for start in cells {
            assert_eq!(bits.flood([start], Connectivity::Eight), bits);
            assert_eq!(bits.flood([start], Connectivity::Four).count(), 1);
        }
    }
}

proptest! {
    #[test]
    fn it_holds_the_same_cells(board in boards()) {
        let bits = packed(&board);
        prop_assert_eq!(&bits.to_board(|bit| bit), &board);
        prop_assert!(bits.iter().eq(board.positions().filter(|&pos| board[pos])));
        prop_assert_eq!(bits.count(), bits.iter().count());
        for pos in Board::filled(board.height() + 1, board.width() + 1, ()).positions() {
            prop_assert_eq!(bits.get(pos), board.get(pos) == Some(&true));
            let window = (0..64).map(|at| u64::from(bits.get(Pos::new(pos.row, pos.col + at))) << at);
            prop_assert_eq!(bits.window(pos), window.sum::<u64>());
        }
    }

    #[test]
    fn it_shifts_and_combines(board in boards()) {
        let like = |cell: &dyn Fn(Pos) -> bool| packed(&Board::from_fn(board.height(), board.width(), cell));
        for direction in Direction::ALL {
            let bits = packed(&board);
            let shifted = bits.shifted(direction);
            let comes = |pos| board.step(pos, direction.opposite()).is_some_and(|from| board[from]);
            prop_assert_eq!(&shifted, &like(&comes));

            let [mut both, mut either, mut only] = [bits.clone(), bits.clone(), bits];
            both &= &shifted;
            either |= &shifted;
            only -= &shifted;
            prop_assert_eq!(both, like(&|pos| board[pos] && comes(pos)));
            prop_assert_eq!(either, like(&|pos| board[pos] || comes(pos)));
            prop_assert_eq!(only, like(&|pos| board[pos] && !comes(pos)));
        }
    }

    #[test]
    fn it_floods(board in boards(), starts in prop::collection::vec((0..7_usize, 0..131_usize), 0..9)) {
        let starts = starts.into_iter().map(|(row, col)| Pos::new(row, col));
        let on_cells = starts.clone().filter(|&pos| board.get(pos) == Some(&true));
        for connectivity in [Connectivity::Four, Connectivity::Eight] {
            let mut expected = board.flood(on_cells.clone(), connectivity, |_, &to| to);
            expected.sort();
            prop_assert!(packed(&board).flood(starts.clone(), connectivity).iter().eq(expected));
        }
    }
}

proptest! {
    #[test]
    fn operators_work_cell_by_cell(board in boards()) {
        let other = board.transformed(puzzle_grid::Symmetry::RotateHalf);
        let plain = |op: fn(bool, bool) -> bool| {
            packed(&Board::from_fn(board.height(), board.width(), |pos| op(board[pos], other[pos])))
        };
        let (a, b) = (packed(&board), packed(&other));
        prop_assert_eq!(&a & &b, plain(|a, b| a & b));
        prop_assert_eq!(a.clone() | &b, plain(|a, b| a | b));
        prop_assert_eq!(&a - b, plain(|a, b| a & !b));
        prop_assert_eq!(!a, plain(|a, _| !a));
    }
}
