//! The block game's rules, misread.

use std::collections::HashMap;

use block_game::{Block, Game};
use grid::{Board, Pos, Rect};
use itertools::Itertools;

use super::LARGEST_ID;
use crate::judged::{Mistake, mistake};

pub const MISTAKES: &[Mistake<Game>] = &[
    mistake!(
        "single-pass",
        [OnePass(Order::FirstCell), OnePass(Order::Corner), OnePass(Order::Id)]
    ),
    mistake!(
        "removal-frees-nothing",
        [NeverFreed, FreesOwnCells(Tried::AllShapes), FreesOwnCells(Tried::OpenShapes)]
    ),
    mistake!("ignores-above-gaps", [GapsOnly, GapsOfAnyShape]),
    mistake!("ignores-block-in-gap", [AboveGapsOnly, AboveRectangleOnly]),
    mistake!("own-columns-clear", [OwnColumnsToo]),
    mistake!(
        "black-cells-reused",
        [
            LeftBlack(Black::Rectangle, Tried::AllShapes),
            LeftBlack(Black::Cells, Tried::AllShapes),
            LeftBlack(Black::Rectangle, Tried::OpenShapes),
            LeftBlack(Black::Cells, Tried::OpenShapes)
        ]
    ),
    mistake!(
        "misses-left-edge",
        [LeftEdge(None), LeftEdge(Some(2)), LeftEdge(Some(3)), FirstColumn]
    ),
    Mistake {
        id: "cycle-counts-as-free",
        forms: 2,
        answer: |game, (), form| Some(with_cycles(game, form)),
    },
    Mistake {
        id: "marker-is-an-id",
        forms: 2 * LARGEST_ID as usize,
        answer: |game, (), form| {
            play(game, (), Marker { id: form as u32 / 2 + 1, is_solid: form % 2 == 0 })
        },
    },
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Misreading {
    OnePass(Order),
    NeverFreed,
    /// Black cells are dropped once, at the start. A removal adds its own cells to them, but not
    /// the empty cells under those.
    FreesOwnCells(Tried),
    GapsOnly,
    GapsOfAnyShape,
    AboveGapsOnly,
    AboveRectangleOnly,
    OwnColumnsToo,
    /// What a removed block leaves black, and which shapes are tried.
    LeftBlack(Black, Tried),
    /// Misses a block that touches the left edge by a cell other than its first: any such block, or
    /// only one of this width.
    LeftEdge(Option<usize>),
    FirstColumn,
    /// Takes the cells of `id` for black ones, through which others may or may not drop.
    Marker {
        id: u32,
        is_solid: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Black {
    Cells,
    Rectangle,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tried {
    AllShapes,
    OpenShapes,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    FirstCell,
    Corner,
    Id,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Empty,
    Block,
    Black,
}

use Misreading::*;

fn play(game: &Game, (): (), misreading: Misreading) -> Option<String> {
    let is_marker = |found| matches!(misreading, Marker { id, .. } if id == found);
    let mut board = game.board().map(|&id| match id {
        0 => Cell::Empty,
        _ if is_marker(id) => Cell::Black,
        _ => Cell::Block,
    });
    if matches!(misreading, FreesOwnCells(_)) {
        for col in 0..board.width() {
            let column = (0..board.height()).map(|row| Pos::new(row, col));
            column
                .take_while(|&pos| game.board()[pos] == 0)
                .for_each(|pos| board[pos] = Cell::Black);
        }
    }
    let mut blocks = game.blocks().filter(|block| !is_marker(block.id())).collect_vec();
    match misreading {
        OnePass(Order::Corner) => blocks.sort_by_key(|block| rectangle(block).top_left()),
        OnePass(Order::Id) => blocks.sort_by_key(Block::id),
        _ => {}
    }
    let all = blocks.len();
    loop {
        let before = blocks.len();
        blocks.retain(|block| {
            let goes = can_go(&board, block, misreading);
            if goes && misreading != NeverFreed {
                let (cell, gap) = match misreading {
                    LeftBlack(Black::Rectangle, _) | FreesOwnCells(_) => (Cell::Black, Cell::Black),
                    LeftBlack(Black::Cells, _) => (Cell::Black, Cell::Empty),
                    _ => (Cell::Empty, Cell::Empty),
                };
                block.cells().into_iter().for_each(|pos| board[pos] = cell);
                for pos in
                    block.gaps().into_iter().filter(|&pos| board[pos] != Cell::Block).collect_vec()
                {
                    board[pos] = gap;
                }
            }
            !goes
        });
        if blocks.len() == before || matches!(misreading, OnePass(_)) {
            return Some((all - blocks.len()).to_string());
        }
    }
}

/// The answer of a search that asks of each block whether those in its way can go, and takes a block
/// that it is still asking about for one that can. Form 0 starts in reading order, and form 1 by id.
fn with_cycles(game: &Game, form: usize) -> String {
    fn can_go(game: &Game, block: Block, known: &mut HashMap<u32, bool>) -> bool {
        if let Some(&answer) = known.get(&block.id()) {
            return answer;
        }
        known.insert(block.id(), true);
        let upward = |gap: Pos| (0..=gap.row).rev().map(move |row| Pos::new(row, gap.col));
        let mut in_the_way =
            block.gaps().into_iter().flat_map(upward).filter_map(|pos| game.block_at(pos));
        let answer = in_the_way.all(|other| other.id() != block.id() && can_go(game, other, known));
        known.insert(block.id(), answer);
        answer
    }
    let blocks = game.blocks().sorted_by_key(|block| if form == 0 { 0 } else { block.id() });
    let mut known = HashMap::new();
    blocks.filter(|&block| can_go(game, block, &mut known)).count().to_string()
}

fn rectangle(block: &Block) -> Rect {
    Rect::around(block.cells()).expect("a block has cells")
}

fn can_go(board: &Board<Cell>, block: &Block, misreading: Misreading) -> bool {
    let (rect, gaps, cells) = (rectangle(block), block.gaps(), block.cells());
    let corner = rect.top_left();
    let is_roofed =
        gaps.iter().any(|gap| cells.iter().any(|cell| cell.col == gap.col && cell.row < gap.row));
    let lets_through = |cell| {
        cell == Cell::Empty
            || (cell == Cell::Black && !matches!(misreading, Marker { is_solid: true, .. }))
    };
    let is_clear = |rows: usize, col| (0..rows).all(|row| lets_through(board[Pos::new(row, col)]));
    let is_filled = |gap: &Pos| board[*gap] == Cell::Black || is_clear(gap.row + 1, gap.col);
    let is_empty = |gap: &Pos| board[*gap] == Cell::Empty;
    match misreading {
        GapsOnly => !is_roofed && gaps.iter().all(is_empty),
        GapsOfAnyShape => gaps.iter().all(is_empty),
        AboveGapsOnly => !is_roofed && gaps.iter().all(|gap| is_clear(gap.row, gap.col)),
        AboveRectangleOnly => !is_roofed && gaps.iter().all(|gap| is_clear(corner.row, gap.col)),
        OwnColumnsToo if !cells.iter().all(|cell| is_clear(corner.row, cell.col)) => false,
        LeftEdge(width)
            if corner.col == 0 && cells[0].col > 0 && width.is_none_or(|w| w == rect.width()) =>
        {
            false
        }
        LeftBlack(_, Tried::OpenShapes) | FreesOwnCells(Tried::OpenShapes) if is_roofed => false,
        FreesOwnCells(_) => gaps.iter().all(|&gap| board[gap] == Cell::Black),
        FirstColumn if corner.col == 0 => false,
        _ => gaps.iter().all(is_filled),
    }
}
