//! Finds the first block that a solution removes against the rules, or one that it leaves.
//!
//! Solutions also erase blocks just to list them, and try removals out on copies. So an array is taken
//! for the board only if, at the end, as many blocks are gone from it as the solution answers.

use block_game::{Block, Game};
use engine::problem::{Observation, Value, WrongStep};
use grid::{Board, Symmetry};
use itertools::{Itertools, chain};

use super::LARGEST_ID;
use crate::decode::{Code, Decoder, Seen, as_numbers, line_of_wrong_cell};
use crate::judged::StepFault;

/// Whatever is no id stands for an empty cell, or a black one.
const CODES: &[Code] = &[|value| match value {
    Value::Number(id) => {
        Some(u64::try_from(id).ok().filter(|&id| id <= LARGEST_ID.into()).unwrap_or(0))
    }
    Value::Character(_) => Some(0),
    Value::Flag(_) => None,
}];

pub fn first(game: &Game, seen: &Observation<'_>) -> Option<WrongStep> {
    let answer: usize = seen.output.trim().parse().ok().filter(|&answer| answer != game.solve())?;
    let is_gone = |block: &Block, board: &Board<u64>| {
        block.cells().iter().all(|&cell| board[cell] != u64::from(block.id()))
    };
    let is_whole = |block: &Block, board: &Board<u64>| {
        block.cells().iter().all(|&cell| board[cell] == u64::from(block.id()))
    };
    let is_settled =
        |board: &Board<u64>| game.blocks().all(|it| is_whole(&it, board) || is_gone(&it, board));
    // At least one block must be there, to tell the board from a blank table.
    let is_known =
        |board: &Board<u64>| is_settled(board) && game.blocks().any(|it| is_whole(&it, board));
    let (rows, cols) = (game.board().height(), game.board().width());
    let decoder =
        Decoder { rows, cols, codes: CODES, symmetries: &Symmetry::ALL, is_known: &is_known };

    let traces = chain!([seen.watched].into_iter().filter(|it| it.is_complete), [seen.printed]);
    let histories = traces.flat_map(|trace| {
        let arrays = decoder.boards(trace).into_iter().into_group_map_by(|it| it.array);
        arrays.into_iter().sorted_by_key(|&(array, _)| array).map(|(_, history)| history)
    });
    let gone_at_end = |history: &Vec<Seen>| {
        let last = &history[history.len() - 1].board;
        is_settled(last).then(|| game.blocks().filter(|it| is_gone(it, last)).collect_vec())
    };
    let mut candidates = histories.filter(|it| it.iter().any(|seen| is_known(&seen.board)));
    let (history, gone) = candidates.find_map(|history| {
        gone_at_end(&history).filter(|gone| gone.len() == answer).map(|gone| (history, gone))
    })?;

    // When each block vanishes for good.
    let moment = |block: &Block| {
        history.iter().rposition(|it| !is_gone(block, &it.board)).map_or(0, |it| it + 1)
    };
    let (mut game, mut removals) =
        (game.clone(), gone.into_iter().sorted_by_key(moment).collect_vec());
    // Blocks that vanish between two sightings may go in any order.
    while let Some(index) = removals
        .iter()
        .position(|it| moment(it) == moment(&removals[0]) && game.can_remove(it.cells()[0]))
    {
        game.remove(removals.remove(index).cells()[0]).ok()?;
    }
    let before = game.board().map(|&id| u64::from(id));
    let without =
        |block: &Block| before.map(|&id| if id == u64::from(block.id()) { 0 } else { id });
    let (fault, line, actual, expected) = match removals.first() {
        Some(block) => {
            let until_gone = &history[..=moment(block)];
            let line =
                line_of_wrong_cell(until_gone, &restored(&history[moment(block)].board, block));
            (StepFault::Removal(block.id()), line, without(block), before.clone())
        }
        None => {
            let block = game.removable()?;
            (StepFault::MissingRemoval(block.id()), None, before.clone(), without(&block))
        }
    };
    let [before, actual, expected] = [before, actual, expected].map(|board| as_numbers(&board));
    Some(WrongStep { fault: Box::new(fault), line, before, actual, expected })
}

/// `board` with `block` put back.
fn restored(board: &Board<u64>, block: &Block) -> Board<u64> {
    let mut board = board.clone();
    block.cells().into_iter().for_each(|cell| board[cell] = block.id().into());
    board
}
