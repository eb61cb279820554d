//! The last moves on a large board: depth first, with one board at a time in its [`lines`].

use fearless_simd::{Simd, dispatch};

use super::batch::Batch;
use super::layer::{Node, side};
use super::line_up::rows_may_line_up;
use super::lines::{self, Survey};
use super::monitor::Monitor;
use super::path::{Axis, End, Path};
use super::slide::{effects, slide};

/// From this side on, a batch of different boards no longer fits in a core's cache.
const SIDE_PAST_CACHE: usize = 120;

/// From this side on, one board has enough rows to fill most lanes of its vectors.
const SIDE_FILLING_LANES: usize = 60;

/// With no more boards than this to start from, a batch of different boards stays half empty for
/// several moves.
const FEW_BOARDS: usize = 8;

/// Whether this search is faster on `nodes` than that of [`ending`](super::ending).
pub(super) fn is_faster(nodes: &[Node]) -> bool {
    let least_side = if nodes.len() <= FEW_BOARDS { SIDE_FILLING_LANES } else { SIDE_PAST_CACHE };
    side(nodes) >= least_side
}

/// Searches `left` moves on from each of `nodes`.
pub(super) fn search(nodes: &[Node], left: usize, monitor: &Monitor<'_>) {
    dispatch!(monitor.level(), simd => search_with(simd, nodes, left, monitor));
}

fn search_with<S: Simd>(simd: S, nodes: &[Node], left: usize, monitor: &Monitor<'_>) {
    let empty = || lines::empty(simd, side(nodes));
    let mut root = empty();
    let mut room: Vec<_> = (1..left).map(|_| std::array::from_fn(|_| empty())).collect();
    for node in nodes {
        lines::load(&node.tiles, &mut root);
        let mut search = Search { monitor, start: &node.path, moves: Vec::new(), work: 0 };
        if let Some(survey) = search.survey(&root, left) {
            search.visit(&root, survey, &mut room);
        }
    }
}

/// For one move: the board after it toward each [`End`], and then each of those transposed.
type Children<S> = [Batch<S>; 4];

struct Search<'a> {
    monitor: &'a Monitor<'a>,
    /// How the board at which this search began was reached.
    start: &'a Path,
    /// The moves since then, each with the axis of the move after it.
    moves: Vec<(End, Axis)>,
    work: usize,
}

impl Search<'_> {
    /// Surveys a move along the rows of `board`, which has `left` moves left, and records the move if
    /// it makes the target. `None` if there is no use in going on with it.
    fn survey<S: Simd>(&mut self, board: &Batch<S>, left: usize) -> Option<Survey> {
        self.monitor.tick(&mut self.work, board.cells.len());
        loop {
            let target = self.monitor.target()?;
            let survey = Survey::of(board, target, left - 1);
            if !survey.makes_target {
                let is_hopeful =
                    left > 1 && survey.may_win && (left > 2 || rows_may_line_up(board, target));
                return is_hopeful.then_some(survey);
            }
            let path = self
                .moves
                .iter()
                .fold(self.start.clone(), |path, &(end, axis)| path.slid(end).turned(axis));
            self.monitor.record(target, &path.slid(End::Front));
        }
    }

    /// Makes the move that was surveyed toward both ends, and goes on from the most promising result
    /// first. `room` has an element for each move that is left, but the last, which is never made.
    fn visit<S: Simd>(&mut self, board: &Batch<S>, survey: Survey, room: &mut [Children<S>]) {
        let left = room.len();
        let Some(([front, back, front_turned, back_turned], later)) = room.split_first_mut() else {
            return;
        };
        if self.monitor.target().is_none() {
            return;
        }
        let effects = effects(board);
        let mut branches = Vec::with_capacity(4);
        for (end, slid, turned) in
            [(End::Front, front, front_turned), (End::Back, back, back_turned)]
        {
            // Rule 1.
            if end == End::Front && effects.changed == 0 {
                continue;
            }
            slide(board, end, slid);
            lines::transpose(slid, turned);
            // Rule 2, as `Outlook::branches` proves it.
            let may_repeat = if end == End::Front { survey.merges } else { effects.had_three != 0 };
            for (axis, child) in [(Axis::Other, &*turned), (Axis::Same, &*slid)] {
                if axis == Axis::Other || may_repeat {
                    self.moves.push((end, axis));
                    let next = self.survey(child, left);
                    self.moves.pop();
                    let is_new = |next: &Survey| {
                        axis == Axis::Other || next.merges || effects.had_three != 0
                    };
                    branches.extend(next.filter(is_new).map(|next| (end, axis, child, next)));
                }
            }
        }
        branches.sort_by_key(|(.., next)| std::cmp::Reverse(next.weight));
        for (end, axis, child, next) in branches {
            self.moves.push((end, axis));
            self.visit(child, next, later);
            self.moves.pop();
        }
    }
}
