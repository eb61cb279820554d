//! Changes to many cells, and walks from either end, against plain twins.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use puzzle_grid::{Board, Direction, Pos, Rect, Symmetry};

/// Of loose cells from 2 up, walls of 1 and gaps of 0. A side may be 0.
fn boards() -> impl Strategy<Value = Board<u8>> {
    (0..6_usize, 0..6_usize).prop_flat_map(|(height, width)| {
        let cell = prop_oneof![2 => Just(0), 1 => Just(1), 2 => 2..9_u8];
        vec(cell, height * width)
            .prop_map(move |cells| Board::from_cells(height, width, cells).unwrap())
    })
}

fn boards_with_areas() -> impl Strategy<Value = (Board<u8>, Rect)> {
    boards().prop_filter("it needs a cell", |it| !it.cells().is_empty()).prop_flat_map(|board| {
        let corner = || select(board.positions().collect_vec());
        (Just(board.clone()), (corner(), corner()).prop_map(|(a, b)| Rect::new(a, b)))
    })
}

proptest! {
    #[test]
    fn to_slide_is_to_take_single_steps_until_none_is_left(board in boards(), way in select(&Direction::ALL[..])) {
        let (mut slid, mut plain) = (board.clone(), board.clone());
        while let Some((from, to)) = plain.positions().find_map(|from| {
            Some((from, plain.step(from, way).filter(|&to| plain[from] > 1 && plain[to] == 0)?))
        }) {
            plain.swap(from, to);
        }
        prop_assert_eq!(slid.slide(way, 0, |&cell| cell > 1), plain != board);
        prop_assert_eq!(slid, plain);
    }

    #[test]
    fn a_ring_turns_as_a_list_of_its_cells_does((board, area) in boards_with_areas(), steps in -30..30_isize) {
        let ring = area.border().collect_vec();
        let (first, last) = (area.top_left(), area.bottom_right());
        let is_on_edge = |pos: &Pos| [first.row, last.row].contains(&pos.row) || [first.col, last.col].contains(&pos.col);
        prop_assert!(ring.iter().copied().sorted().eq(area.positions().filter(is_on_edge)));
        prop_assert!(ring.array_windows().all(|[a, b]| a.manhattan_distance(*b) == 1));

        let (mut turned, mut plain) = (board.clone(), board.clone());
        turned.rotate_along(area.border(), steps);
        for (index, &pos) in (0..).zip(&ring) {
            plain[ring[(index + steps).rem_euclid(ring.len() as isize) as usize]] = board[pos];
        }
        prop_assert_eq!(turned, plain);
    }

    #[test]
    fn a_crop_keeps_the_cells_of_its_area((mut board, area) in boards_with_areas()) {
        let corner = area.top_left();
        let plain = Board::from_fn(area.height(), area.width(), |pos| board[(corner.row + pos.row, corner.col + pos.col)]);
        prop_assert_eq!(&board.cropped(area), &plain);
        board.crop(area);
        prop_assert_eq!(board, plain);
    }

    #[test]
    fn a_transform_in_place_equals_the_copy(mut board in boards(), symmetry in select(&Symmetry::ALL[..])) {
        let copy = board.transformed(symmetry);
        board.transform(symmetry);
        prop_assert_eq!((board.cells(), &board), (copy.cells(), &copy));
    }

    #[test]
    fn a_wrapping_step_is_many_single_ones((board, area) in boards_with_areas(), rows in -20..20_isize, cols in -20..20_isize) {
        let mut plain = area.top_left();
        for (count, ways) in [(rows, [Direction::Down, Direction::Up]), (cols, [Direction::Right, Direction::Left])] {
            let way = ways[usize::from(count < 0)];
            for _ in 0..count.abs() {
                plain = board.step(plain, way).or(board.ray(plain, way.opposite()).last()).unwrap_or(plain);
            }
        }
        prop_assert_eq!(board.step_wrapping(area.top_left(), (rows, cols)), plain);
    }

    #[test]
    fn walks_go_from_either_end_and_know_their_length(mut board in boards(), from_back in vec(any::<bool>(), 30)) {
        let plain = (0..board.height()).cartesian_product(0..board.width()).map(|pos| (Pos::from(pos), &board[pos]));
        let (mut walk, mut plain) = (board.iter(), plain.collect_vec().into_iter());
        for from_back in from_back {
            prop_assert_eq!(walk.len(), plain.len());
            match from_back {
                true => prop_assert_eq!(walk.next_back(), plain.next_back()),
                false => prop_assert_eq!(walk.next(), plain.next()),
            }
        }
        let rows = board.rows().rev().map(<[u8]>::to_vec).collect_vec();
        prop_assert_eq!(board.rows_mut().rev().map(|row| row.to_vec()).collect_vec(), rows);
    }
}

#[test]
#[should_panic = "is outside a 1×2 board"]
fn a_path_must_stay_on_the_board() {
    Board::from([[1, 2]]).rotate_along([(0, 0), (0, 2)], 1);
}
