//! The fast solver, against the reference.

use crate::boards::games;
use cave_sim::grid::{Board, Direction, Pos};
use cave_sim::{Cave, Cell, Game, reference};
use proptest::prelude::*;

fn agrees(game: &Game) -> Result<(), TestCaseError> {
    prop_assert_eq!(game.solve(), reference::solve(game));
    let mut cave = game.cave().clone();
    for expected in reference::throws(game) {
        let before = cave.clone();
        prop_assert_eq!(cave.throw(expected.side(), expected.height())?, expected, "{:?}", before);
    }
    Ok(())
}

/// A cave whose rows are `width` wide and have minerals where `is_mineral` says.
fn drawn(height: usize, width: usize, heights: &[usize], is_mineral: impl Fn(Pos) -> bool) -> Game {
    let cave = Cave::new(Board::from_fn(height, width, |pos| Cell::from(is_mineral(pos)))).unwrap();
    Game::new(cave, heights.iter().map(|h| h % height + 1)).unwrap()
}

fn widths() -> impl Strategy<Value = usize> {
    prop_oneof![3..9_usize, 62..67_usize, 127..131_usize]
}

/// Long, thin, winding paths on a few legs, with a few loops. `choices` pick each turn and opening.
fn maze(rooms: (usize, usize), choices: &[usize]) -> Board<bool> {
    let mut cave = Board::filled(2 * rooms.0 + 1, 2 * rooms.1 - 1, false);
    let (mut choices, mut path) = (choices.iter().cycle(), vec![Pos::new(0, 0)]);
    let mut choose = |count: usize| choices.next().unwrap() % count;
    while let Some(&room) = path.last() {
        cave[room] = true;
        let doors = Direction::ALL.map(|way| Some((room.step(way)?, room.step(way)?.step(way)?)));
        let is_new =
            |(_, next): &(Pos, Pos)| next.row < 2 * rooms.0 && cave.get(*next) == Some(&false);
        let doors = Vec::from_iter(doors.into_iter().flatten().filter(is_new));
        match doors.get(choose(doors.len().max(1))) {
            Some(&(door, next)) => {
                cave[door] = true;
                path.push(next);
            }
            None => drop(path.pop()),
        }
    }
    for _ in 0..=choose(3) {
        let col = 2 * choose(rooms.1);
        (2 * rooms.0 - 1..=2 * rooms.0).for_each(|row| cave[Pos::new(row, col)] = true);
    }
    for _ in 0..choose(12) {
        cave[Pos::new(2 * choose(rooms.0) + 1, 2 * choose(rooms.1))] = true;
    }
    cave
}

/// Each string takes a step for each row, so races last long enough to change order more than once.
#[test]
fn on_zigzag_strings() {
    let is_string = |p: Pos| [&[0][..], &[0, 1], &[1], &[0, 1]][p.row % 4].contains(&(p.col % 64));
    // The first string is cut twice, and so is the last, so a piece of each falls.
    let heights = [700, 20, 1300, 650, 700, 700, 700, 700, 700, 700, 700, 700];
    let game = drawn(1400, 320, &heights, |p| p.row == 0 || is_string(p));
    assert_eq!(game.solve(), reference::solve(&game));
    assert!(reference::throws(&game).into_iter().any(|throw| !throw.falls().is_empty()));
}

proptest! {
    /// Races are long here, so the floor joins in, and rows cut sides off.
    #[test]
    fn on_mazes(
        rooms in prop_oneof![(3..12_usize, 2..8_usize), (20..120_usize, 3..12_usize), (3..10_usize, 40..140_usize)],
        choices in prop::collection::vec(0..10_000_usize, 97),
        heights in prop::collection::vec(0..10_000_usize, 40),
    ) {
        let maze = maze(rooms, &choices);
        let game = drawn(maze.height(), maze.width(), &heights, |pos| maze[pos]);
        prop_assert_eq!(game.solve(), reference::solve(&game));
    }

    #[test]
    fn on_small_caves(game in games(1..14, 1..14)) {
        agrees(&game)?;
    }

    #[test]
    fn on_tall_caves(game in games(60..70, 1..6)) {
        prop_assert_eq!(game.solve(), reference::solve(&game));
    }

    #[test]
    fn on_both_sides_of_a_word(game in prop_oneof![games(2..7, 62..67), games(2..5, 127..131)]) {
        prop_assert_eq!(game.solve(), reference::solve(&game));
    }

    /// Straight bars at the edges of words, with the odd branch, roof and gap.
    #[test]
    fn on_upright_bars(
        width in widths(),
        flips in prop::collection::vec((0..22_usize, prop_oneof![0..4_usize, 61..67_usize]), 0..12),
        heights in prop::collection::vec(0..22_usize, 0..12),
        (shift, has_roof) in (0..2_usize, any::<bool>()),
    ) {
        let bars = |p: Pos| p.col % 2 == shift && (p.col < 2 || p.col > 60) || (has_roof && p.row == 0);
        agrees(&drawn(22, width, &heights, |p| bars(p) != flips.contains(&(p.row, p.col))))?;
    }

    /// Here the part that falls is the larger one, and the part that stands is found first.
    #[test]
    fn on_slabs_and_snakes(width in widths(), heights in prop::collection::vec(0..30_usize, 0..16)) {
        let slab = |p: Pos| (p.row < 9 && (p.row.is_multiple_of(2) || !p.col.is_multiple_of(3))) || p.col == 1 || p.col + 1 == width;
        agrees(&drawn(15, width, &heights, slab))?;
        let rows = |p: Pos| p.row.is_multiple_of(2) || p.col == [0, width - 1][p.row / 2 % 2];
        agrees(&drawn(14, width, &heights, rows))?;
        let columns = |p: Pos| match p.row {
            11.. => p.col == 0,
            _ => p.col.is_multiple_of(2) || p.row == [0, 10][p.col / 2 % 2],
        };
        agrees(&drawn(15, width, &heights, columns))?;
    }
}

proptest! {
    #[test]
    fn to_settle_is_to_throw_a_stick_that_misses(game in games(1..9, 1..9)) {
        let (board, mut settled) = (game.board(), game.cave().clone());
        let falls = settled.settle();
        let taller = |board: &Board<Cell>| {
            let cell = |pos: Pos| pos.step(Direction::Up).map_or(Cell::Empty, |pos| board[pos]);
            Cave::new(Board::from_fn(board.height() + 1, board.width(), cell)).unwrap()
        };
        let miss = Game::new(taller(board), [board.height() + 1])?;
        prop_assert_eq!(taller(settled.board()), reference::solve(&miss));
        prop_assert_eq!((falls.len(), settled.floating()), (reference::throws(&miss)[0].falls().len(), None));
    }

    #[test]
    fn the_cells_of_the_falls_are_all_that_a_throw_moves(game in games(1..9, 1..9)) {
        let mut cave = game.cave().clone();
        for (side, height) in game.throws() {
            let before = cave.clone();
            let (throw, mut replayed) = (cave.throw(side, height)?, before.board().clone());
            let clusters: Vec<_> = throw.falls().iter().map(|fall| (fall, fall.cells(&before, throw.hit()))).collect();
            clusters.iter().flat_map(|(_, cells)| cells).chain(&throw.hit()).for_each(|&pos| replayed[pos] = Cell::Empty);
            for (fall, cells) in clusters {
                prop_assert_eq!((cells.len(), cells[0]), (fall.size(), fall.start()));
                cells.iter().for_each(|pos| replayed[(pos.row + fall.rows(), pos.col)] = Cell::Mineral);
            }
            prop_assert_eq!(&replayed, cave.board());
        }
    }
}

proptest! {
    /// A cave keeps its board and its fills from one call to the next, and a new cave has neither.
    #[test]
    fn a_cave_in_use_is_like_a_new_one(
        game in prop_oneof![games(1..9, 1..9), games(2..5, 62..67)],
        edits in prop::collection::vec((0..9_usize, 0..67_usize, any::<bool>()), 8),
    ) {
        let mut cave = game.cave().clone();
        for ((side, height), (row, col, is_mineral)) in game.throws().zip(edits) {
            let mut board = cave.board().clone();
            let pos = Pos::new(row % board.height(), col % board.width());
            board[pos] = is_mineral.into();
            cave.set(pos, board[pos])?;
            let mut new = Cave::new(board)?;
            prop_assert_eq!(cave.floating(), new.floating());
            let expected = new.throw(side, height)?;
            prop_assert_eq!(&cave.preview(side, height)?, &expected);
            prop_assert_eq!(cave.throw(side, height)?, expected);
            let drawn_anew = new.clone();
            prop_assert_eq!(cave.board(), drawn_anew.board());
        }
    }
}
