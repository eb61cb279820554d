//! Making, walking, changing, printing and reading a board.

use std::fmt::Write;
use std::hint::black_box;

use grid::text::NumberBoard;
use grid::{BitBoard, Board, Connectivity, Direction, Pos, Rect, Symmetry};
use rand::RngExt;

use crate::{Bench, plain};

pub(crate) fn run(bench: &mut Bench) {
    let board = &Board::from_fn(bench.side, bench.side, |_| bench.rng.random_range(0..3_u8));
    for part in [making, walking, changing, text, bits] {
        part(bench, board);
    }
}

fn making(bench: &mut Bench, board: &Board<u8>) {
    let (side, cells, rows) = (bench.side, board.cells(), board.to_rows());
    bench.cells("`filled`", || Board::filled(side, side, 7_u8), || vec![7; side * side]);
    bench.cells(
        "`from_fn`",
        || Board::from_fn(side, side, |pos| pos.row ^ pos.col),
        || plain::from_fn(side, |row, col| row ^ col),
    );
    bench.cells(
        "`from_rows`",
        || Board::from_rows(rows.iter().map(|row| row.iter().copied())).unwrap(),
        || rows.concat(),
    );
    bench.plain(
        "`to_rows`",
        || board.to_rows(),
        || cells.chunks(side).map(<[u8]>::to_vec).collect::<Vec<_>>(),
    );
    bench.cells(
        "`map`",
        || board.map(|cell| cell + 1),
        || cells.iter().map(|cell| cell + 1).collect(),
    );
}

fn walking(bench: &mut Bench, board: &Board<u8>) {
    let (side, cells) = (bench.side, board.cells());
    let every = |visit: &mut dyn FnMut(usize) -> usize| (0..side).map(visit).sum::<usize>();
    let at = |row: usize, col: usize| usize::from(cells[row * side + col]);
    let weighted = || every(&mut |row| (0..side).map(|col| at(row, col) * (row ^ col)).sum());
    let weigh = |pos: Pos, cell: u8| usize::from(cell) * (pos.row ^ pos.col);
    bench.plain(
        "`positions`, with indexing",
        || board.positions().map(|pos| weigh(pos, board[pos])).sum::<usize>(),
        weighted,
    );
    bench.plain(
        "`iter`",
        || board.iter().map(|(pos, &cell)| weigh(pos, cell)).sum::<usize>(),
        weighted,
    );
    let whole = Rect::new((0, 0), (side - 1, side - 1));
    bench.plain(
        "`Rect::positions`, with `get`",
        || whole.positions().filter_map(|pos| Some(weigh(pos, *board.get(pos)?))).sum::<usize>(),
        weighted,
    );
    bench.plain(
        "`columns`",
        || {
            board
                .columns()
                .map(|column| column.iter().map(|&it| usize::from(it)).sum::<usize>())
                .sum::<usize>()
        },
        || every(&mut |col| (0..side).map(|row| at(row, col)).sum()),
    );
    bench.plain(
        "`positions_where`",
        || board.positions_where(|&cell| cell == 1).collect::<Vec<_>>(),
        || {
            (0..side * side)
                .filter(|&index| cells[index] == 1)
                .map(|index| Pos::new(index / side, index % side))
                .collect::<Vec<_>>()
        },
    );
    let near = || {
        let mut sum = 0;
        (0..side).for_each(|row| {
            (0..side).for_each(|col| plain::around(row, col, side, |row, col| sum += at(row, col)))
        });
        sum
    };
    let in_for_loops = || {
        let mut sum = 0;
        for pos in board.positions() {
            for (_, next) in board.neighbours(pos) {
                sum += usize::from(board[next]);
            }
        }
        sum
    };
    bench.plain("`neighbours` of every cell", in_for_loops, near);
    let value = |pos: Pos| usize::from(board[pos]);
    bench.plain(
        "`around` every cell",
        || {
            board
                .positions()
                .map(|pos| board.around(pos, Connectivity::Four).map(value).sum::<usize>())
                .sum::<usize>()
        },
        near,
    );
    bench.plain(
        "`ray` from each cell of the top row",
        || every(&mut |col| board.ray((0, col), (1, 1)).map(value).sum()),
        || every(&mut |col| (1..side - col).map(|far| at(far, col + far)).sum()),
    );
}

fn changing(bench: &mut Bench, board: &Board<u8>) {
    let (side, cells) = (bench.side, board.cells());
    let at = |row: usize, col: usize| cells[row * side + col];
    let changed = |change: &dyn Fn(&mut Board<u8>)| {
        let mut copy = board.clone();
        change(&mut copy);
        copy
    };
    // The library gets the side that is hardest on a cache.
    let large_side = if side == 1000 { 4096 } else { side };
    let large = Board::from_fn(large_side, large_side, |pos| at(pos.row % side, pos.col % side));
    let by_crate = || {
        let mut turned = vec![0; large.cells().len()];
        transpose::transpose(large.cells(), &mut turned, large_side, large_side);
        turned
    };
    let (peer, is_same) = ("`transpose`", |a: &Board<u8>, b: &Vec<u8>| a.cells() == b);
    bench.against(
        "`transformed`, transposing (4096×4096 for 1000)",
        peer,
        || large.transformed(Symmetry::Transpose),
        by_crate,
        is_same,
    );
    let is_mirrored =
        |a: &Board<u8>, b: &Vec<u8>| a.transformed(Symmetry::FlipLeftRight).cells() == b;
    bench.against(
        "`transformed`, turning (likewise)",
        peer,
        || large.transformed(Symmetry::RotateRight),
        by_crate,
        is_mirrored,
    );
    let turned = || plain::from_fn(side, |row, col| at(side - 1 - col, row));
    bench.cells(
        "`transform`, turning a copy",
        || changed(&|it| it.transform(Symmetry::RotateRight)),
        turned,
    );
    bench.cells(
        "`transformed`, mirroring",
        || board.transformed(Symmetry::FlipLeftRight),
        || plain::from_fn(side, |row, col| at(row, side - 1 - col)),
    );

    let inner = Rect::new((1, 1), (side - 2, side - 2));
    let cut = || {
        cells
            .chunks(side)
            .skip(1)
            .take(side - 2)
            .map(|row| &row[1..side - 1])
            .collect::<Vec<_>>()
            .concat()
    };
    bench.cells("`cropped`", || board.cropped(inner), cut);
    let cut_in_place = || {
        let mut copy = cells.to_vec();
        (1..side - 1).for_each(|row| {
            copy.copy_within(row * side + 1..(row + 1) * side - 1, (row - 1) * (side - 2))
        });
        copy.truncate((side - 2) * (side - 2));
        copy
    };
    bench.cells("`crop` of a copy", || changed(&|it| it.crop(inner)), cut_in_place);
    let ring = || {
        let mut copy = cells.to_vec();
        let indexes: Vec<usize> = inner.border().map(|pos| pos.row * side + pos.col).collect();
        indexes
            .iter()
            .zip(indexes.iter().cycle().skip(1))
            .for_each(|(&from, &to)| copy[to] = cells[from]);
        copy
    };
    bench.cells(
        "`rotate_along` a ring of a copy",
        || changed(&|it| it.rotate_along(inner.border(), 1)),
        ring,
    );
    let fallen = || {
        let mut copy = cells.to_vec();
        for col in 0..side {
            let mut rest = 0;
            for row in 0..side {
                match copy[row * side + col] {
                    1 => (copy[row * side + col], copy[rest * side + col], rest) = (0, 1, rest + 1),
                    2 => rest = row + 1,
                    _ => {}
                }
            }
        }
        copy
    };
    bench.cells(
        "`slide` of a copy",
        || changed(&|it| _ = it.slide(Direction::Up, 0, |&cell| cell == 1)),
        fallen,
    );
}

fn text(bench: &mut Bench, board: &Board<u8>) {
    let side = bench.side;
    let (letters, numbers) =
        (board.map(|&cell| char::from(b'a' + cell)), board.map(|&cell| 100 + u32::from(cell)));
    fn lines<T>(board: &Board<T>, gap: &str, write: impl Fn(&mut String, &T)) -> String {
        let mut text = String::new();
        for row in board.rows() {
            for cell in row {
                write(&mut text, cell);
                text += gap;
            }
            text.truncate(text.len() - gap.len());
            text.push('\n');
        }
        text.pop();
        text
    }
    bench.plain(
        "`Display` of numbers",
        || numbers.to_string(),
        || lines(&numbers, " ", |text, cell| _ = write!(text, "{cell:3}")),
    );
    bench.plain(
        "`Display` of characters",
        || letters.to_string(),
        || lines(&letters, " ", |text, &cell| text.push(cell)),
    );
    bench.plain(
        "The same with `{:#}`",
        || format!("{letters:#}"),
        || lines(&letters, "", |text, &cell| text.push(cell)),
    );
    let (maze, rows) = (format!("{letters:#}"), format!("{side}\n{numbers}\n"));
    bench.cells(
        "`parse` of characters",
        || maze.parse().unwrap(),
        || maze.lines().flat_map(str::chars).collect(),
    );
    let read = || NumberBoard::square("cell", side).read::<u32>(&rows).unwrap().into_value();
    bench.cells("`NumberBoard::read`", read, || {
        rows.split_ascii_whitespace().skip(1).map(|it| it.parse().unwrap()).collect()
    });
}

fn bits(bench: &mut Bench, board: &Board<u8>) {
    let (side, cells) = (bench.side, board.cells());
    let [ones, twos] = &[1, 2].map(|value| BitBoard::from_board(board, |&cell| cell == value));
    let [is_one, is_two] =
        &[1, 2].map(|value| cells.iter().map(|&cell| cell == value).collect::<Vec<_>>());
    let (other, is_same) =
        ("a vector of `bool`", |a: &BitBoard, b: &Vec<bool>| a.to_board(|it| it).cells() == b);
    let word = |cells: &[u8]| cells.iter().rfold(0, |word, &cell| word << 1 | u64::from(cell == 1));
    bench.against(
        "`BitBoard::from_board`",
        "a plain loop",
        || BitBoard::from_board(board, |&cell| cell == 1),
        || cells.chunks(64).map(word).collect::<Vec<_>>(),
        |a, b| a.count() == b.iter().map(|word| word.count_ones() as usize).sum::<usize>(),
    );
    bench.against(
        "`BitBoard`'s operators",
        other,
        || ones ^ twos,
        || is_one.iter().zip(is_two).map(|(a, b)| a ^ b).collect(),
        is_same,
    );
    let shifted = || plain::from_fn(side, |row, col| col > 0 && is_one[row * side + col - 1]);
    bench.against(
        "`BitBoard::shifted`",
        other,
        || ones.shifted(black_box(Direction::Right)),
        shifted,
        is_same,
    );
    let columns =
        || is_one.chunks(side).flat_map(|row| (0..side).filter(|&col| row[col])).sum::<usize>();
    bench.against(
        "`BitBoard::iter`",
        other,
        || ones.iter().map(|pos| pos.col).sum::<usize>(),
        columns,
        usize::eq,
    );
    let drawn = || {
        is_one
            .chunks(side)
            .map(|row| row.iter().map(|&it| if it { '#' } else { '.' }).collect::<String>())
            .collect::<Vec<_>>()
            .join("\n")
    };
    bench.against("`BitBoard`'s `Display`", other, || ones.to_string(), drawn, String::eq);
}
