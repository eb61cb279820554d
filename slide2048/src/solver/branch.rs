//! Which moves from a board are worth making: cuts 1, 2 and 4.

use grid::Direction;

use super::kernel::{End, Kernel, Survey};
use super::monitor::Monitor;
use super::tiles::Tiles;

/// An axis along which a move may lead to the target.
#[derive(Clone, Copy)]
pub(super) struct Branch<'a> {
    /// The board, turned so that the axis is that of its columns.
    pub tiles: &'a Tiles,
    pub merges: bool,
    /// Whether the move before was on this axis too, so that the columns have no holes.
    pub is_repeat: bool,
}

impl Branch<'_> {
    /// The ends to slide toward.
    #[inline]
    pub fn ends(self) -> &'static [End] {
        let is_stuck = !self.merges && self.tiles.is_packed();
        if is_stuck { &[End::Back] } else { &[End::Front, End::Back] }
    }

    /// Whether a move toward `end` is worth following by another on the same axis.
    ///
    /// The two ends leave a column's tiles in different orders only if three equal tiles meet. If
    /// none do, the moves along the axis that follow the slide to the back give the very boards
    /// that follow the slide to the front, which is searched first. That is only common on a repeat.
    #[inline]
    pub fn may_repeat_after(self, end: End) -> bool {
        self.merges && (end == End::Front || !self.is_repeat || self.tiles.has_three_stacked())
    }
}

/// Surveys both axes of `tiles`, which `path` led to and which have `left` moves left; `turned`
/// is their transposition. If one move makes the target, the monitor is told.
#[inline]
pub(super) fn branches<'a>(
    tiles: &'a Tiles,
    turned: &'a Tiles,
    may_repeat_axis: bool,
    left: usize,
    path: &[Direction],
    kernel: Kernel,
    monitor: &Monitor<'_>,
) -> impl Iterator<Item = Branch<'a>> + use<'a> {
    let survey = |tiles: &'a Tiles, is_repeat| loop {
        let target = monitor.target()?;
        let Survey { merges, makes_target, may_make_target } =
            kernel.survey(tiles, target, left - 1);
        if !makes_target {
            break Some((may_make_target, Branch { tiles, merges, is_repeat }));
        }
        monitor.found(target, path, tiles.front);
    };
    // Making both surveys before looking at either lets the CPU overlap them.
    let along = if may_repeat_axis { survey(tiles, !path.is_empty()) } else { None };
    let both = [survey(turned, false), along].into_iter().flatten();
    both.filter_map(|(is_hopeful, branch)| is_hopeful.then_some(branch))
}
