//! Fills, components and paths.

use grid::Connectivity::Four;
use grid::{BitBoard, Board, Pos};
use rand::RngExt;

use crate::{Bench, plain};

pub(crate) fn run(bench: &mut Bench) {
    let side = bench.side;
    let mut land = |share| {
        Board::from_fn(side, side, |pos| {
            u8::from(pos.row == 0 || pos.col == side - 1 || bench.rng.random_bool(share))
        })
    };
    let (maze, sea) = (&land(0.7), &land(0.45));
    let tolls = &Board::from_fn(side, side, |_| bench.rng.random_range(1..10_u8));
    let (goal, is_open) = (Pos::new(side - 1, side - 1), |_: &u8, to: &u8| *to != 0);

    let distances = || plain::distances(maze.cells(), side);
    let is_same =
        |a: &Board<Option<u32>>, b: &Vec<u32>| a.map(|far| far.unwrap_or(u32::MAX)).cells() == b;
    bench.against(
        "`distances`",
        "a plain loop",
        || maze.distances([(0, 0)], Four, is_open),
        distances,
        is_same,
    );
    let is_as_long = |a: &Option<Vec<Pos>>, b: &Vec<u32>| {
        a.as_ref().map(Vec::len) == b.last().map(|&far| far as usize + 1)
    };
    bench.against(
        "`shortest_path`",
        "a plain loop",
        || maze.shortest_path([(0, 0)], goal, Four, is_open),
        distances,
        is_as_long,
    );
    let is_as_many =
        |&a: &usize, b: &Vec<u32>| a == b.iter().filter(|&&far| far != u32::MAX).count();
    bench.against(
        "`flood` of most of the board",
        "a plain loop",
        || maze.flood([(0, 0)], Four, is_open).len(),
        distances,
        is_as_many,
    );
    let bits = BitBoard::from_board(maze, |&cell| cell != 0);
    bench.against(
        "`BitBoard::flood`",
        "a plain loop",
        || bits.flood([(0, 0)], Four).count(),
        distances,
        is_as_many,
    );

    let islands = || plain::islands(sea.cells(), side);
    let each_in_turn = |take: &dyn Fn(&mut Board<u8>, Pos) -> usize| {
        let (mut board, mut sizes) = (sea.clone(), Vec::new());
        for pos in board.positions() {
            if board[pos] == 1 {
                sizes.push(take(&mut board, pos));
            }
        }
        sizes
    };
    bench.plain(
        "`flood_fill` of each island in turn",
        || each_in_turn(&|board, pos| board.flood_fill(pos, Four, 2)),
        islands,
    );
    let flooded = |board: &mut Board<u8>, pos| {
        board.flood([pos], Four, is_open).into_iter().map(|it| board[it] = 2).count()
    };
    bench.plain("`flood` of each island in turn", || each_in_turn(&flooded), islands);
    let sizes = |all: grid::Components| all.iter().map(|it| it.size()).collect::<Vec<_>>();
    bench.plain("`components`", || sizes(sea.components(Four, |a, b| a & b == 1)), islands);
    let by_positions = || sea.components_by(Four, |a, b| sea[a] & sea[b] == 1);
    let is_as_large = |a: &grid::Components, b: &Vec<usize>| {
        a.iter().map(|it| it.size()).max() == b.iter().copied().max()
    };
    bench.against("`components_by`", "a plain loop", by_positions, islands, is_as_large);

    let bands = Board::from_fn(side, side, |pos| (pos.row + pos.col) / 3 % 2 == 0);
    let label = || bands.components(Four, |a, b| a & b);
    let labelled = label();
    let columns = |all: &grid::Components| {
        all.iter().map(|it| it.cells().map(|pos| pos.col).sum::<usize>()).sum::<usize>()
    };
    let is_whole =
        |&a: &usize, _: &_| a == bands.positions_where(|&it| it).map(|pos| pos.col).sum::<usize>();
    bench.against(
        "`Component::cells` of all, on diagonal bands",
        "labelling",
        || columns(&labelled.clone()),
        label,
        is_whole,
    );

    let stateless = || {
        tolls.cheapest_path(
            [((0, 0), ())],
            |pos, ()| pos == goal,
            |(), _, to| Some(((), tolls[to].into())),
        )
    };
    bench.plain(
        "`cheapest_path` with no state",
        || stateless().map(|it| it.1),
        || plain::dijkstra::<1>(tolls.cells(), side),
    );
    let step = |&count: &u8, _, to: Pos| Some(((count + 1) % 3, tolls[to].into()));
    let counting = || tolls.cheapest_path([((0, 0), 0)], |pos, _| pos == goal, step);
    bench.plain(
        "`cheapest_path` with three states",
        || counting().map(|it| it.1),
        || plain::dijkstra::<3>(tolls.cells(), side),
    );
}
