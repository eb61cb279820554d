//! Playing each puzzle a move at a time.

use std::hint::black_box;

use block_game::Shape;
use cave_sim::{Cave, Cell};
use grid::{Board, Direction};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::{Bench, plain};

pub(crate) fn run(bench: &mut Bench) {
    for part in [cave, blocks, tiles] {
        part(bench);
    }
}

fn cave(bench: &mut Bench) {
    let side = bench.side;
    let mut cave =
        Cave::new(Board::from_fn(side, side, |_| Cell::from(bench.rng.random_bool(0.62)))).unwrap();
    cave.settle();
    let heights = (0..side).map(|_| bench.rng.random_range(1..=side));
    let game = &cave_sim::Game::new(cave, heights).unwrap();
    let (whole, solve) = ("`Game::solve`", || game.solve());
    let played = |each: &dyn Fn(&mut Cave, cave_sim::Side, usize)| {
        let mut cave = game.cave().clone();
        game.throws().for_each(|(side, height)| each(&mut cave, side, height));
        cave
    };
    bench.against(
        "`Cave::throw`, a side's worth of times",
        whole,
        || played(&|cave, side, height| _ = cave.throw(side, height)),
        solve,
        Cave::eq,
    );
    let watched = |cave: &mut Cave, side, height| {
        _ = black_box((cave.board().height(), cave.throw(side, height)))
    };
    bench.against(
        "The same, with `board` before each",
        whole,
        || played(&watched),
        solve,
        Cave::eq,
    );
    let previewed = |cave: &mut Cave, side, height| {
        _ = black_box((cave.preview(side, height), cave.throw(side, height)))
    };
    bench.against(
        "The same, with `preview` before each",
        whole,
        || played(&previewed),
        solve,
        Cave::eq,
    );
    bench.against(
        "The cave's `explain`",
        whole,
        || game.explain(),
        solve,
        |steps, cave| steps.answer() == cave,
    );
    let cells = game.board();
    let built = || {
        let mut cave = Cave::new(Board::filled(side, side, Cell::Empty)).unwrap();
        cells.iter().for_each(|(pos, &cell)| _ = cave.set(pos, cell));
        cave
    };
    let copied = || {
        let mut copy = Board::filled(side, side, Cell::Empty);
        cells
            .iter()
            .filter(|(_, cell)| **cell == Cell::Mineral)
            .for_each(|(pos, &cell)| *black_box(&mut copy[pos]) = cell);
        Cave::new(copy).unwrap()
    };
    bench.against("`Cave::set` of every cell", "filling a board", built, copied, Cave::eq);
}

fn blocks(bench: &mut Bench) {
    let side = bench.side;
    let corners = (0..side - 2)
        .step_by(3)
        .flat_map(|row| (0..side - 2).step_by(3).map(move |col| (row, col)));
    let open = || Shape::all().filter(|shape| !shape.is_roofed());
    let blocks: Vec<_> = corners
        .zip(1..)
        .map(|(corner, id)| (open().choose(&mut bench.rng).unwrap(), corner, id))
        .collect();
    let placed = || {
        let mut game = block_game::Game::new(Board::filled(side, side, 0)).unwrap();
        blocks.iter().for_each(|&(shape, corner, id)| _ = game.place(shape, corner, id));
        game
    };
    let filled = || {
        let mut board = Board::filled(side, side, 0);
        blocks.iter().for_each(|&(shape, (row, col), id)| {
            shape.cells().iter().for_each(|it| board[(row + it.row, col + it.col)] = id)
        });
        block_game::Game::new(board).unwrap()
    };
    bench.against(
        "`place` of every block",
        "filling a board",
        placed,
        filled,
        block_game::Game::eq,
    );
    let game = &filled();
    let cleared = || {
        let (mut game, mut count) = (game.clone(), 0);
        while let Some(block) = game.removable() {
            count += usize::from(game.remove(block.cells()[0]).is_ok());
        }
        count
    };
    bench.against(
        "The loop of `removable` and `remove`",
        "`explain`",
        cleared,
        || game.explain().answer(),
        usize::eq,
    );
    let groups = || {
        game.board()
            .components(grid::Connectivity::Four, |a, b| *a != 0 && a == b)
            .iter()
            .flat_map(|it| it.cells())
            .count()
    };
    bench.against(
        "`blocks`",
        "`components`",
        || game.blocks().flat_map(|it| it.cells()).count(),
        groups,
        usize::eq,
    );
}

fn tiles(bench: &mut Bench) {
    // So many boards that the processor cannot learn their branches, as it cannot in a search.
    let powers: Vec<[u8; 16]> = (0..4096)
        .map(|_| std::array::from_fn(|_| bench.rng.random_range(0..6_u8).saturating_sub(1)))
        .collect();
    let game = |powers: &[u8; 16]| {
        let board = Board::from_cells(4, 4, powers.map(|it| (1 << it) & !1).to_vec());
        slide2048::Game::new(board.unwrap()).unwrap()
    };
    let games: Vec<_> = powers.iter().map(game).collect();
    let moved = |mut tiles: [u8; 16], way| {
        let has_moved = match way {
            Direction::Up => plain::slide(&mut tiles, 4, |line, far| 4 * far + line),
            Direction::Right => plain::slide(&mut tiles, 4, |line, far| 4 * line + 3 - far),
            Direction::Down => plain::slide(&mut tiles, 4, |line, far| 4 * (3 - far) + line),
            Direction::Left => plain::slide(&mut tiles, 4, |line, far| 4 * line + far),
        };
        black_box(tiles);
        has_moved
    };
    let plain = || {
        powers
            .iter()
            .flat_map(|&it| Direction::ALL.map(|way| moved(it, way)))
            .filter(|&it| it)
            .count()
    };
    let count = |test: &dyn Fn(&slide2048::Game, Direction) -> bool| {
        games.iter().flat_map(|it| Direction::ALL.map(|way| test(it, way))).filter(|&it| it).count()
    };
    let slides = |game: &slide2048::Game, way| !game.clone().slide(way).shifts().is_empty();
    bench.against(
        "2048's `clone` and `slide`, on 4×4",
        "a `[u8; 16]`",
        || count(&slides),
        plain,
        usize::eq,
    );
    bench.against(
        "2048's `can_slide`, on 4×4",
        "a `[u8; 16]`",
        || count(&slide2048::Game::can_slide),
        plain,
        usize::eq,
    );
}
