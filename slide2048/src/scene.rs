//! Moves, ready to be drawn.
//!
//! One move of a full board merges dozens of pairs, and few of them matter. So the tiles that end
//! up in the answer are followed from the start, and only their merges are pointed out.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use grid::lang::{self, pick};
use grid::scene::{Mark, Scene, Sign, Step};
use grid::{Direction, Pos, tr};
use itertools::Itertools;

use crate::{Game, Merge, Move};

/// The scene of `moves`, which make the largest tile that they can from `start`.
pub(crate) fn toward_answer<'a>(title: String, start: &Game, moves: &'a [Direction]) -> Scene<'a> {
    let (answer, parts) = parts_of_answer(start, moves);
    scene(title, start, moves, Some(parts))
        .with_answer_at(answer)
        .with_legend(Mark::Target, pick("merges toward the answer", "정답을 만드는 데 쓰인 블록"))
        .with_legend(Mark::Moved, pick("will merge into it", "나중에 쓰일 블록"))
        .with_legend(Mark::Changed, pick("another merge", "그 밖에 합쳐진 블록"))
        .with_skipping(pick(
            "Skip moves that merge nothing toward the answer",
            "정답과 상관없는 이동 건너뛰기",
        ))
}

/// The scene of any `moves`, in which every merge counts alike.
#[cfg(feature = "serde")]
pub(crate) fn played<'a>(title: String, start: &Game, moves: &'a [Direction]) -> Scene<'a> {
    scene(title, start, moves, None)
        .with_legend(Mark::Target, pick("merges", "합쳐지는 블록"))
        .with_skipping(pick("Skip moves that merge nothing", "합쳐지는 블록이 없으면 건너뛰기"))
}

/// `parts` are the tiles to follow, if any.
fn scene<'a>(
    title: String,
    start: &Game,
    moves: &'a [Direction],
    mut parts: Option<BTreeSet<Pos>>,
) -> Scene<'a> {
    let mut game = start.clone();
    let steps = (1..)
        .zip(moves)
        .map(move |(number, &direction)| step(number, &game.slide(direction), parts.as_mut()));
    Scene::new(title, start.board().clone(), steps)
        .with_meaning(
            Sign::Ghost(Mark::Target),
            pick("its two tiles were here", "합쳐지기 전 자리"),
        )
        .with_colours(|tile| tile.trailing_zeros().into())
}

/// Where the first of the largest tiles is after `moves`, and the tiles of `start` that end up in it.
fn parts_of_answer(start: &Game, moves: &[Direction]) -> (Option<Pos>, BTreeSet<Pos>) {
    let tiles = start.board().iter().filter(|&(_, &tile)| tile != 0);
    let (mut game, mut journeys) = (start.clone(), tiles.map(|(pos, _)| (pos, pos)).collect_vec());
    for &direction in moves {
        let destination = destinations(&game.slide(direction));
        journeys.iter_mut().for_each(|(_, now)| *now = destination(*now));
    }
    let largest = game.largest();
    let answer = game.board().positions().find(|&pos| game.board()[pos] == largest);
    let parts = journeys.into_iter().filter(|&(_, end)| Some(end) == answer);
    (answer, parts.map(|(origin, _)| origin).collect())
}

/// Where the move takes the tile in each cell.
fn destinations(made: &Move) -> impl Fn(Pos) -> Pos + use<> {
    let shifts: HashMap<_, _> = made.shifts().iter().map(|it| (it.from(), it.to())).collect();
    move |pos| shifts.get(&pos).copied().unwrap_or(pos)
}

/// Where the two tiles of `merge` were. If only one of them moved, the other was already in place.
fn sources(made: &Move, merge: &Merge) -> impl Iterator<Item = Pos> {
    let arrivals = made.shifts().iter().filter(|shift| shift.to() == merge.pos());
    arrivals.map(|shift| shift.from()).chain([merge.pos()]).take(2)
}

/// The step for move `number`, which also carries the `parts` along.
fn step(number: usize, made: &Move, parts: Option<&mut BTreeSet<Pos>>) -> Step {
    let destination = destinations(made);
    let before = parts.as_deref().cloned();
    let after = parts.map(|parts| {
        *parts = parts.iter().map(|&pos| destination(pos)).collect();
        &*parts
    });
    let merges = made.merges().iter().sorted_by_key(|merge| (Reverse(merge.tile()), merge.pos()));
    let (chief, others): (Vec<&Merge>, Vec<&Merge>) =
        merges.partition(|merge| after.is_none_or(|parts| parts.contains(&merge.pos())));

    let mut step = Step::new(caption(number, made, &chief, after.is_some()))
        .carry(made.shifts().iter().map(|shift| (shift.from(), shift.to())))
        .heading(made.direction())
        .quiet(chief.is_empty())
        .mark_after(Mark::Changed, others.iter().map(|merge| merge.pos()));
    for merge in made.merges() {
        step = step.set(merge.pos(), merge.tile());
    }
    // Each tile is marked by itself, so that neighbours do not share an outline.
    for (index, merge) in chief.iter().enumerate() {
        step = step.mark_after(Mark::Target, [merge.pos()]).spot([merge.pos()]);
        for from in sources(made, merge) {
            step = step.mark_before(Mark::Target, [from]);
            // The caption tells of the first merge, so its tiles matter more than the other merges.
            if index == 0 && from != merge.pos() {
                step = step.spot([from]);
            }
        }
    }
    let merged: BTreeSet<Pos> = chief.iter().map(|merge| merge.pos()).collect();
    for from in before.into_iter().flatten().filter(|&from| !merged.contains(&destination(from))) {
        let to = destination(from);
        step = step.mark_before(Mark::Moved, [from]).mark_after(Mark::Moved, [to]);
        if merged.is_empty() {
            step = step.spot([to]);
        }
    }
    step
}

/// `chief` are the merges that matter, from the largest down.
fn caption(number: usize, made: &Move, chief: &[&Merge], has_answer: bool) -> String {
    let (direction, pairs) = (made.direction(), made.merges().len());
    let nth = lang::ordinal(number);
    let way = match direction {
        Direction::Up => "위",
        Direction::Right => "오른쪽",
        Direction::Down => "아래",
        Direction::Left => "왼쪽",
    };
    let Some(best) = chief.first() else {
        return match pairs {
            0 => tr!(
                "Move {number}, {direction}: nothing merges.",
                "{nth} 이동({way}): 합쳐지는 블록이 없습니다."
            ),
            1 => tr!(
                "Move {number}, {direction}: one pair merges, which does not lead to the answer.",
                "{nth} 이동({way}): 한 쌍이 합쳐지지만 정답을 만드는 데 쓰이지는 않습니다."
            ),
            _ => tr!(
                "Move {number}, {direction}: {pairs} pairs merge, none of which leads to the answer.",
                "{nth} 이동({way}): {pairs}쌍이 합쳐지지만 정답을 만드는 데 쓰이는 것은 없습니다."
            ),
        };
    };
    let (tile, half, cell, count) =
        (best.tile(), best.tile() / 2, lang::cell(best.pos()), chief.len());
    let made = lang::subject(tile);
    match (pairs, count) {
        (1, _) => tr!(
            "Move {number}, {direction}: two {half}s merge into {tile}, at {cell}.",
            "{nth} 이동({way}): {cell}에서 {half} 두 개가 합쳐져 {made} 됩니다."
        ),
        _ if !has_answer => tr!(
            "Move {number}, {direction}: {pairs} pairs merge; the largest makes {tile}, at {cell}.",
            "{nth} 이동({way}): {pairs}쌍이 합쳐집니다. 가장 큰 쌍은 {cell}에서 {made} 됩니다."
        ),
        (_, 1) => tr!(
            "Move {number}, {direction}: {pairs} pairs merge; the one that leads to the answer makes {tile}, at {cell}.",
            "{nth} 이동({way}): {pairs}쌍이 합쳐집니다. 정답을 만드는 데 쓰이는 쌍은 {cell}에서 {made} 됩니다."
        ),
        _ => tr!(
            "Move {number}, {direction}: {pairs} pairs merge; of the {count} that lead to the answer, the largest makes {tile}, at {cell}.",
            "{nth} 이동({way}): {pairs}쌍이 합쳐집니다. 정답을 만드는 데 쓰이는 {count}쌍 중 가장 큰 쌍은 {cell}에서 {made} 됩니다."
        ),
    }
}
