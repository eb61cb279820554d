//! Breadth-first search: distances and shortest paths.
//!
//! A general graph search keeps the cells that it has seen in a hash map. On a board a second board
//! will do, and what is written there is the answer: a distance, or the way back.

use std::collections::VecDeque;
use std::iter::successors;

use crate::{Board, Connectivity, Pos};

impl<T> Board<T> {
    /// For each cell, the fewest steps to it from any of `starts`, or `None` if it cannot be reached.
    /// A step from one cell to the next can be made if `passes(from, to)`. A start is 0 steps away
    /// whatever it holds, and one that is off the board is left out. [`Board::positions_where`]
    /// has an example with several. A `(row, column)` becomes a start by `into`.
    ///
    /// ```
    /// use puzzle_grid::{Board, Connectivity};
    ///
    /// let maze: Board<char> = "..#.\n#.#.\n#...".parse()?;
    /// let far = maze.distances([(0, 0).into()], Connectivity::Four, |_from, to| *to == '.');
    /// assert_eq!((far[(0, 3)], far[(0, 2)]), (Some(7), None));
    /// # Ok::<(), puzzle_grid::ShapeError>(())
    /// ```
    ///
    /// # Panics
    /// If a distance is more than `u32::MAX`.
    #[doc(alias("bfs", "breadth_first_search"))]
    pub fn distances(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        connectivity: Connectivity,
        mut passes: impl FnMut(&T, &T) -> bool,
    ) -> Board<Option<u32>> {
        self.breadth_first(
            starts,
            connectivity,
            |(_, from), (_, to)| passes(from, to),
            None,
            one_more,
        )
    }

    /// As [`Board::distances`], but `passes` is given the two positions of a step, and not their cells.
    /// Each start is a [`Pos`] or a `(row, column)`.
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
        mut passes: impl FnMut(Pos, Pos) -> bool,
    ) -> Board<Option<u32>> {
        let starts = starts.into_iter().map(Into::into);
        self.breadth_first(
            starts,
            connectivity,
            |(from, _), (to, _)| passes(from, to),
            None,
            one_more,
        )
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
        starts: impl IntoIterator<Item = Pos>,
        goal: Pos,
        connectivity: Connectivity,
        mut passes: impl FnMut(&T, &T) -> bool,
    ) -> Option<Vec<Pos>> {
        // Each cell holds the step back toward a start, in two bytes. A start's is to itself.
        let step_back = |to: Pos, from: Option<(Pos, _)>| {
            let from = from.map_or(to, |(from, _)| from);
            (from.row.cmp(&to.row), from.col.cmp(&to.col))
        };
        let back = self.breadth_first(
            starts,
            connectivity,
            |(_, from), (_, to)| passes(from, to),
            Some(goal),
            step_back,
        );
        back.get(goal)?.as_ref()?;
        let before = |&pos: &Pos| {
            let (rows, cols) = back[pos]?;
            pos.offset(rows as isize, cols as isize).filter(|&before| before != pos)
        };
        let mut path: Vec<Pos> = successors(Some(goal), before).collect();
        path.reverse();
        Some(path)
    }

    /// Visits cells from the nearest on, until it has reached the `goal` or all that it can. Each gets
    /// the mark that `mark` makes of its position, and of the position and mark of the one before it.
    pub(super) fn breadth_first<M: Copy>(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        connectivity: Connectivity,
        mut passes: impl FnMut((Pos, &T), (Pos, &T)) -> bool,
        goal: Option<Pos>,
        mut mark: impl FnMut(Pos, Option<(Pos, M)>) -> M,
    ) -> Board<Option<M>> {
        let (height, width, cells) = (self.height(), self.width(), self.cells());
        let mut board = Board::filled(height, width, None);
        let mut queue = VecDeque::new();
        for start in starts {
            if let Some(unmarked @ None) = board.get_mut(start) {
                queue.push_back((start, *unmarked.insert(mark(start, None))));
            }
        }
        let marks = &mut board.cells_mut()[..cells.len()];
        let (edges, corners) = const { Connectivity::Eight.offsets().split_at(4) };
        while let Some((from, from_mark)) = queue.pop_front().filter(|&(pos, _)| Some(pos) != goal)
        {
            let from_cell = &cells[from.row * width + from.col];
            let mut step = |&(rows, cols): &(isize, isize)| {
                // A step off the top or the left wraps round to a number that is too large.
                let to = Pos::new(
                    from.row.wrapping_add_signed(rows),
                    from.col.wrapping_add_signed(cols),
                );
                if to.row < height && to.col < width {
                    let index = to.row * width + to.col;
                    if marks[index].is_none() && passes((from, from_cell), (to, &cells[index])) {
                        queue.push_back((
                            to,
                            *marks[index].insert(mark(to, Some((from, from_mark)))),
                        ));
                    }
                }
            };
            // Two loops of a known length, which the compiler unrolls.
            edges.iter().for_each(&mut step);
            if connectivity == Connectivity::Eight {
                corners.iter().for_each(step);
            }
        }
        board
    }
}

/// The distance of a cell, given the one that it is reached `from`.
fn one_more(_: Pos, from: Option<(Pos, u32)>) -> u32 {
    from.map_or(0, |(_, far)| far.strict_add(1))
}
