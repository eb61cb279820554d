//! Chooses the parts of a large board that a drawing of one step shows.

use itertools::chain;

use super::Step;
use crate::{Board, Pos, Rect};

/// Enough for the hit of a throw, and the four clusters that it can cut loose.
pub(super) const MAX_WINDOWS: usize = 5;

/// Spots that fit in a square of this side are seen together.
const GROUP_SIDE: usize = 6;

impl Step {
    /// The places that must be seen, starting with the one that matters most.
    pub(super) fn spots(&self) -> Vec<Rect> {
        if !self.spots.is_empty() {
            return self.spots.clone();
        }
        let mut candidates = chain!(
            self.first_marked,
            self.lines.iter().map(|line| line.end),
            self.shifts.iter().flat_map(|shift| shift.cells.iter()),
            self.cleared.iter(),
            self.set.iter().map(|&(pos, _)| pos),
        );
        Vec::from_iter(Rect::around(candidates.next()))
    }

    /// The rectangle around every spot and every mark.
    pub(super) fn extent(&self) -> Option<Rect> {
        let marks = chain!(&self.before, &self.after).filter_map(|(_, cells)| cells.bounds());
        chain!(self.spots(), marks).reduce(union)
    }

    /// The spots, with those that are close together joined. Where one view cannot hold all that is marked,
    /// each of these gets its own.
    pub(super) fn groups(&self) -> Vec<Rect> {
        let mut groups: Vec<Rect> = Vec::new();
        for spot in self.spots() {
            let is_close = |group: &&mut Rect| {
                let joined = union(**group, spot);
                joined == **group || joined.height().max(joined.width()) <= GROUP_SIDE
            };
            match groups.iter_mut().find(is_close) {
                Some(group) => *group = union(*group, spot),
                None => groups.push(spot),
            }
        }
        groups
    }

    /// Windows of `height` by `width` cells on `board`, which is at least that large: one that holds
    /// all that is marked if it can, or else enough to hold the [groups](Self::groups).
    pub(super) fn windows(&self, board: &Board<u64>, height: usize, width: usize) -> Vec<Rect> {
        // A spot at the very edge of a window would be seen without its neighbours.
        let spare = |size: usize, all: usize| if size < all { 2 } else { 0 };
        let fits = |area: Rect| {
            area.height() + spare(height, board.height()) <= height
                && area.width() + spare(width, board.width()) <= width
        };
        let centred = |first: usize, len: usize, size: usize, all: usize| {
            (2 * first + len).saturating_sub(size).div_euclid(2).min(all - size)
        };
        let around = |area: Rect| {
            let row = centred(area.top_left().row, area.height(), height, board.height());
            let col = centred(area.top_left().col, area.width(), width, board.width());
            Rect::spanning(Pos::new(row, col), Pos::new(row + height - 1, col + width - 1))
        };
        let mut windows = Vec::from_iter(self.extent().filter(|&extent| fits(extent)).map(around));
        for group in self.groups() {
            if windows.len() < MAX_WINDOWS
                && windows.iter().all(|&window| union(window, group) != window)
            {
                windows.push(around(group));
            }
        }
        if windows.is_empty() {
            windows.push(around(Rect::new((0, 0), (0, 0))));
        }
        windows.dedup();
        windows
    }
}

fn union(a: Rect, b: Rect) -> Rect {
    let corners = [a.top_left(), a.bottom_right(), b.top_left(), b.bottom_right()];
    Rect::around(corners).unwrap_or(a)
}
