//! Flood fill, the distances and paths that it finds, and the components that it would find.
//!
//! Nothing here recurses, so a path that winds through millions of cells needs no deep stack.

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
    /// Each call clears a flag for every cell. To find every region, use [`Board::components`].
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
        starts: impl IntoIterator<Item = Pos>,
        connectivity: Connectivity,
        mut passes: impl FnMut(&T, &T) -> bool,
    ) -> Vec<Pos> {
        let mut reached = Vec::new();
        self.breadth_first(
            starts,
            connectivity,
            |(_, from), (_, to)| passes(from, to),
            None,
            |pos, _| reached.push(pos),
        );
        reached
    }

    /// Writes `value` over the region of equal cells around `start`, as a paint bucket does, and
    /// returns the size of that region.
    pub fn flood_fill(&mut self, start: Pos, connectivity: Connectivity, value: T) -> usize
    where
        T: Clone + PartialEq,
    {
        let region = self.flood([start], connectivity, T::eq);
        for &pos in &region {
            self[pos] = value.clone();
        }
        region.len()
    }

    /// Sorts the cells into components, in which neighbours are linked by `joins`.
    ///
    /// `joins` must give the same answer both ways round. A cell that it does not join to itself
    /// is background, and is in no component.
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
}
