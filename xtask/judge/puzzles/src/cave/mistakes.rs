//! The cave's rules, misread.

use cave_sim::{Cave, Cell, Game, Side};
use grid::{Board, Connectivity, Pos};
use itertools::Itertools;

use super::{Hooks, minerals};
use crate::judged::{Mistake, mistake};

pub const MISTAKES: &[Mistake<Game>] = &[
    mistake!("lowest-cell-only", forms(LowestCells)),
    mistake!("drop-capped-at-width", [forms(AtMostWidth), forms(BelowWidth)].as_flattened()),
    mistake!("miss-keeps-side", forms(MissKeepsSide)),
    mistake!("own-cells-block", forms(OwnCellsBlock)),
    mistake!("falls-one-by-one", [forms(LooseCells), forms(AllCells)].as_flattened()),
    mistake!("bottom-row-only", forms(BottomRow)),
    mistake!("falls-one-row", forms(OneRow)),
    mistake!("sticks-in-passing", forms(Sticks)),
    mistake!("diagonals-join", forms(Diagonals)),
    mistake!("floor-before-minerals", forms(FloorFirst)),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Misreading {
    LowestCells,
    AtMostWidth,
    BelowWidth,
    MissKeepsSide,
    OwnCellsBlock,
    LooseCells,
    AllCells,
    BottomRow,
    OneRow,
    Sticks,
    Diagonals,
    /// A cluster that one more row would put on the floor takes that row, whatever is in the way.
    FloorFirst,
    NeverFalls,
}

use Misreading::*;

/// What a program does with several floating clusters. No legal input has any, but a
/// mistake can leave them.
#[derive(Clone, Copy)]
enum Leftovers {
    EachFalls,
    FirstFalls,
    FallAsOne,
}

/// When a program looks for floating clusters.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Looks {
    Always,
    AfterAHit,
}

type Form = (Misreading, Looks, Leftovers);

/// `misreading` in each kind of program.
const fn forms(misreading: Misreading) -> [Form; 6] {
    [
        (misreading, Looks::Always, Leftovers::EachFalls),
        (misreading, Looks::Always, Leftovers::FirstFalls),
        (misreading, Looks::Always, Leftovers::FallAsOne),
        (misreading, Looks::AfterAHit, Leftovers::EachFalls),
        (misreading, Looks::AfterAHit, Leftovers::FirstFalls),
        (misreading, Looks::AfterAHit, Leftovers::FallAsOne),
    ]
}

/// The cave after its throws, if nothing ever falls.
pub fn without_falls(game: &Game) -> String {
    play(game, Hooks::Occur, forms(NeverFalls)[0]).unwrap_or_default()
}

fn play(game: &Game, _: Hooks, (misreading, looks, leftovers): Form) -> Option<String> {
    let (mut board, mut side) = (minerals(game.cave()), Side::Left);
    for &height in game.heights() {
        let row = (0..board.width()).map(|col| Pos::new(board.height() - height, col));
        let mut in_the_way = row.filter(|&pos| board[pos]);
        let hit = if side == Side::Left { in_the_way.next() } else { in_the_way.next_back() };
        if let Some(pos) = hit {
            board[pos] = false;
        }
        if hit.is_some() || misreading != MissKeepsSide {
            side = side.opposite();
        }
        if hit.is_some() || looks == Looks::Always {
            let mut clusters = falling(&board, misreading);
            match leftovers {
                _ if matches!(misreading, LooseCells | AllCells) => {}
                Leftovers::EachFalls => {}
                Leftovers::FirstFalls => clusters.truncate(1),
                Leftovers::FallAsOne => clusters = vec![clusters.concat()],
            }
            clusters.iter().for_each(|cluster| fall(&mut board, cluster, misreading));
        }
    }
    Some(Cave::new(board.map(|&is_mineral| Cell::from(is_mineral))).ok()?.to_string())
}

/// The groups of cells that fall, in the order in which they do.
fn falling(board: &Board<bool>, misreading: Misreading) -> Vec<Vec<Pos>> {
    let connectivity =
        if misreading == Diagonals { Connectivity::Eight } else { Connectivity::Four };
    let clusters = board.components(connectivity, |a, b| a & b);
    let floating = clusters
        .iter()
        .filter(|it| misreading == AllCells || it.bounds().bottom_right().row + 1 < board.height());
    match misreading {
        LooseCells | AllCells => {
            floating.flat_map(|it| it.cells()).sorted().rev().map(|cell| vec![cell]).collect()
        }
        _ => floating.map(|it| it.cells().collect()).collect(),
    }
}

fn fall(board: &mut Board<bool>, cluster: &[Pos], misreading: Misreading) {
    if misreading != OwnCellsBlock {
        cluster.iter().for_each(|&pos| board[pos] = false);
    }
    let can_land = |pos: &&Pos| match misreading {
        LowestCells => !cluster.iter().any(|other| other.col == pos.col && other.row > pos.row),
        BottomRow => cluster.iter().all(|other| other.row <= pos.row),
        _ => true,
    };
    let feet = cluster.iter().filter(can_land).collect_vec();
    let stops = |rows: usize| {
        let at = |pos: &Pos, down, right| {
            pos.offset(rows.cast_signed() + down, right).and_then(|pos| board.get(pos))
        };
        let is_beside = |pos| [-1, 1].iter().any(|&right| at(pos, 0, right) == Some(&true));
        feet.iter()
            .any(|pos| at(pos, 1, 0) != Some(&false) || (misreading == Sticks && is_beside(pos)))
    };
    let most = match misreading {
        AtMostWidth => board.width(),
        BelowWidth => board.width() - 1,
        OneRow => 1,
        NeverFalls => 0,
        _ => board.height(),
    };
    let rows = (0..most).find(|&rows| stops(rows)).unwrap_or(most);
    let is_just_over_floor =
        cluster.iter().map(|pos| pos.row + rows + 2).max() == Some(board.height());
    let rows = rows + usize::from(misreading == FloorFirst && is_just_over_floor);
    cluster.iter().for_each(|&pos| board[pos] = false);
    cluster.iter().for_each(|pos| board[Pos::new(pos.row + rows, pos.col)] = true);
}
