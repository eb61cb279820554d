//! Breadth-first search: distances and shortest paths.
//!
//! A general graph search keeps the cells that it has seen in a hash map. On a board a byte for each
//! cell will do, and that byte is also the way back.

use std::iter::successors;
use std::mem;

use super::band::Band;
use crate::{Board, Connectivity, Pos};

/// A cell's mark is 0 until it is reached, and then one more than the index of the step that did so, or this.
const START: u8 = 9;

impl<T> Board<T> {
    /// For each cell, the fewest steps to it from any of `starts`, or `None` if it cannot be reached.
    /// A step from one cell to the next can be made if `passes(from, to)`. A start is 0 steps away
    /// whatever it holds, and one that is off the board is left out. [`Board::positions_where`]
    /// has an example with several.
    ///
    /// ```
    /// use puzzle_grid::{Board, Connectivity};
    ///
    /// let maze: Board<char> = "..#.\n#.#.\n#...".parse()?;
    /// let far = maze.distances([(0, 0)], Connectivity::Four, |_from, to| *to == '.');
    /// assert_eq!((far[(0, 3)], far[(0, 2)]), (Some(7), None));
    /// # Ok::<(), puzzle_grid::ShapeError>(())
    /// ```
    ///
    /// # Panics
    /// If a distance is more than `u32::MAX`.
    #[doc(alias("bfs", "breadth_first_search"))]
    pub fn distances(
        &self,
        starts: impl IntoIterator<Item = impl Into<Pos>>,
        connectivity: Connectivity,
        passes: impl FnMut(&T, &T) -> bool,
    ) -> Board<Option<u32>> {
        self.distances_by(starts, connectivity, self.by_cells(passes))
    }

    /// As [`Board::distances`], but `passes` is given the two positions of a step, and not their cells.
    ///
    /// ```
    /// use puzzle_grid::{Board, Connectivity};
    ///
    /// // Never upward.
    /// let maze: Board<char> = ".#.\n...".parse()?;
    /// let far = maze.distances_by([(0, 0)], Connectivity::Four, |from, to| to.row >= from.row && maze[to] == '.');
    /// assert_eq!((far[(1, 2)], far[(0, 2)]), (Some(3), None));
    /// # Ok::<(), puzzle_grid::ShapeError>(())
    /// ```
    ///
    /// # Panics
    /// If a distance is more than `u32::MAX`.
    pub fn distances_by(
        &self,
        starts: impl IntoIterator<Item = impl Into<Pos>>,
        connectivity: Connectivity,
        passes: impl FnMut(Pos, Pos) -> bool,
    ) -> Board<Option<u32>> {
        let mut distances = Board::filled(self.height(), self.width(), None);
        let (cells, width) = (distances.cells_mut(), self.width());
        self.breadth_first(starts, connectivity, passes, |pos, far| {
            cells[pos.row * width + pos.col] = Some(far);
            true
        });
        distances
    }

    /// A shortest path from any of `starts` to `goal`, with both its ends, or `None` if there is
    /// none. The steps are as for [`Board::distances`]. If they have costs, see [`Board::cheapest_path`].
    ///
    /// ```
    /// use puzzle_grid::{Board, Connectivity, Pos};
    ///
    /// let maze: Board<char> = ".#\n..".parse()?;
    /// let (start, goal) = (Pos::new(0, 0), Pos::new(1, 1));
    /// let path = maze.shortest_path([start], goal, Connectivity::Four, |_from, to| *to == '.');
    /// assert_eq!(path, Some(vec![start, Pos::new(1, 0), goal]));
    /// # Ok::<(), puzzle_grid::ShapeError>(())
    /// ```
    #[doc(alias("bfs", "path"))]
    pub fn shortest_path(
        &self,
        starts: impl IntoIterator<Item = impl Into<Pos>>,
        goal: impl Into<Pos>,
        connectivity: Connectivity,
        passes: impl FnMut(&T, &T) -> bool,
    ) -> Option<Vec<Pos>> {
        self.shortest_path_by(starts, goal, connectivity, self.by_cells(passes))
    }

    /// As [`Board::shortest_path`], but `passes` is given the two positions of a step, and not their cells.
    pub fn shortest_path_by(
        &self,
        starts: impl IntoIterator<Item = impl Into<Pos>>,
        goal: impl Into<Pos>,
        connectivity: Connectivity,
        passes: impl FnMut(Pos, Pos) -> bool,
    ) -> Option<Vec<Pos>> {
        let (goal, mut is_found) = (goal.into(), false);
        let mut marks = self.breadth_first(starts, connectivity, passes, |pos, _| {
            is_found = pos == goal;
            !is_found
        });
        let before = |&pos: &Pos| {
            let (rows, cols) =
                Connectivity::Eight.offsets().get(usize::from(*marks.at(pos)) - 1)?;
            Some(pos + (-rows, -cols))
        };
        let mut path: Vec<Pos> = successors(Some(is_found.then_some(goal)?), before).collect();
        path.reverse();
        Some(path)
    }

    /// A test on two cells, as one on their positions.
    pub(super) fn by_cells(
        &self,
        mut test: impl FnMut(&T, &T) -> bool,
    ) -> impl FnMut(Pos, Pos) -> bool {
        move |from, to| test(&self[from], &self[to])
    }

    /// Calls `visit` with each cell and its distance, from the nearest on, for as long as that returns true.
    pub(super) fn breadth_first(
        &self,
        starts: impl IntoIterator<Item = impl Into<Pos>>,
        connectivity: Connectivity,
        mut passes: impl FnMut(Pos, Pos) -> bool,
        mut visit: impl FnMut(Pos, u32) -> bool,
    ) -> Band<u8> {
        let (height, width) = (self.height(), self.width());
        let (mut marks, mut layer, mut next) =
            (Band::new(height, width), Vec::with_capacity(16), Vec::with_capacity(16));
        for start in starts.into_iter().map(Into::into).filter(|&it| self.contains(it)) {
            marks.reach(start.row);
            layer.extend((mem::replace(marks.at(start), START) == 0).then_some(start));
        }
        let (edges, corners) = const { Connectivity::Eight.offsets().split_at(4) };
        let mut far = 0_u32;
        while !layer.is_empty() {
            for &from in &layer {
                if !visit(from, far) {
                    return marks;
                }
                marks.reach(from.row);
                let mut step = |(&step, mark): (&(isize, isize), u8)| {
                    let to = from + step;
                    if to.row < height && to.col < width && *marks.at(to) == 0 && passes(from, to) {
                        *marks.at(to) = mark;
                        next.push(to);
                    }
                };
                // Two loops of a known length, which the compiler unrolls.
                edges.iter().zip(1..).for_each(&mut step);
                if connectivity == Connectivity::Eight {
                    corners.iter().zip(5..).for_each(step);
                }
            }
            mem::swap(&mut layer, &mut next);
            next.clear();
            far = far.strict_add(1);
        }
        marks
    }
}
