//! Flood fill, the distances and paths that it finds, and the components that it would find.
//!
//! Nothing here recurses, so a path that winds through millions of cells needs no deep stack.

mod band;
mod bucket;
mod cheapest;
mod components;
mod label;
mod runs;
mod search;

pub use components::{Component, Components, ComponentsIter};

use crate::{Board, Connectivity, Pos};

impl<T> Board<T> {
    /// Every position that can be reached from `starts`, nearest first, by steps from one cell to
    /// the next for which `passes(from, to)` holds. Starts that are off the board are left out.
    ///
    /// ```
    /// use puzzle_grid::{Board, Connectivity, Pos};
    ///
    /// let heights = Board::from([[5, 4, 9], [7, 3, 1]]);
    /// let downhill = heights.flood([Pos::new(0, 0)], Connectivity::Four, |from, to| to < from);
    /// assert_eq!(downhill.iter().map(|&pos| heights[pos]).collect::<Vec<_>>(), [5, 4, 3, 1]);
    /// ```
    #[doc(alias("bfs_reachable", "dfs_reachable", "reachable"))]
    pub fn flood(
        &self,
        starts: impl IntoIterator<Item = impl Into<Pos>>,
        connectivity: Connectivity,
        passes: impl FnMut(&T, &T) -> bool,
    ) -> Vec<Pos> {
        self.flood_by(starts, connectivity, self.by_cells(passes))
    }

    /// As [`Board::flood`], but `passes` is given the two positions of a step, and not their cells.
    pub fn flood_by(
        &self,
        starts: impl IntoIterator<Item = impl Into<Pos>>,
        connectivity: Connectivity,
        passes: impl FnMut(Pos, Pos) -> bool,
    ) -> Vec<Pos> {
        let mut reached = Vec::new();
        self.breadth_first(starts, connectivity, passes, |pos, _| {
            reached.push(pos);
            true
        });
        reached
    }

    /// Writes `value` over the region of equal cells around `start`, as a paint bucket does, and
    /// returns the size of that region.
    ///
    /// # Panics
    /// If `start` is outside the board.
    #[track_caller]
    pub fn flood_fill(
        &mut self,
        start: impl Into<Pos>,
        connectivity: Connectivity,
        value: T,
    ) -> usize
    where
        T: Clone + PartialEq,
    {
        let start = start.into();
        if self[start] != value {
            return bucket::paint(self, start, connectivity, &value);
        }
        // Paint that equals what is there would not show where it has been.
        let region = self.flood([start], connectivity, T::eq);
        region.iter().for_each(|&pos| self[pos].clone_from(&value));
        region.len()
    }

    /// Sorts the cells into components, in which neighbours are linked by `joins`.
    ///
    /// `joins` must give the same answer both ways round. A cell that it does not join to itself
    /// is background, and is in no component. For a test such as "differ by 1 or more", see [`Board::components_by`].
    ///
    /// ```
    /// use puzzle_grid::{Board, Connectivity};
    ///
    /// let board = Board::from([[7, 7, 0], [0, 7, 2], [7, 0, 2]]);
    /// let groups = board.components(Connectivity::Four, |a, b| *a != 0 && a == b);
    /// assert_eq!(groups.iter().map(|group| group.size()).collect::<Vec<_>>(), [3, 2, 1]);
    /// ```
    ///
    /// # Panics
    /// If the board has `u32::MAX` cells or more.
    #[doc(alias("connected_components", "label", "islands", "regions"))]
    pub fn components(
        &self,
        connectivity: Connectivity,
        joins: impl Fn(&T, &T) -> bool,
    ) -> Components {
        label::label(self, connectivity, joins)
    }

    /// As [`Board::components`], but `joins` is given the positions of two neighbours, and there is no
    /// background: a cell that is joined to none is a component of its own.
    ///
    /// ```
    /// use puzzle_grid::{Board, Connectivity};
    ///
    /// // Borders open between countries whose populations differ by 20 to 50.
    /// let people = Board::from([[50_u32, 30], [30, 40]]);
    /// let unions = people.components_by(Connectivity::Four, |a, b| (20..=50).contains(&people[a].abs_diff(people[b])));
    /// assert_eq!(unions.iter().map(|union| union.size()).collect::<Vec<_>>(), [3, 1]);
    /// ```
    ///
    /// # Panics
    /// If the board has `u32::MAX` cells or more.
    pub fn components_by(
        &self,
        connectivity: Connectivity,
        joins: impl Fn(Pos, Pos) -> bool,
    ) -> Components {
        let places =
            Board::from_fn(self.height(), self.width(), |pos| [pos.row as u32, pos.col as u32]);
        let pos = |place: &[u32; 2]| Pos::new(place[0] as usize, place[1] as usize);
        places.components(connectivity, |a, b| std::ptr::eq(a, b) || joins(pos(a), pos(b)))
    }
}
