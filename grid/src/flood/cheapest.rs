//! Dijkstra's search: the cheapest path, where steps have costs and a walker has a state.
//!
//! The same cell can be reached in many states. Each pair of a position and a state is a node, and gets a
//! number when it is first met. The first few nodes of each cell are linked in a list, and only the others are found by hashing.

use std::cmp::Reverse;

use std::collections::BinaryHeap;
use std::hash::Hash;
use std::iter::successors;

use rustc_hash::FxHashMap;

use super::band::Band;
use crate::{Board, Direction, Pos};

/// A path with the state at each of its positions, and its cost.
type Route<S> = (Vec<(Pos, S)>, u64);

/// How many nodes of one cell are listed. That is enough for a heading.
const LISTED: usize = 4;

struct Node<S> {
    pos: Pos,
    state: S,
    /// Of the cheapest way to it so far.
    cost: u64,
    /// A start is its own parent.
    parent: u32,
    /// The next in the list of its cell. As the first of all nodes is no other's next, 0 ends the list.
    sibling: u32,
}

impl<T> Board<T> {
    /// The cheapest path across edges from any of `starts` to a goal, with both its ends, and its cost.
    /// `None` if no goal can be reached.
    ///
    /// A walker has a state, such as its heading or the keys in its hand. Use `()` if there is none. Each
    /// start is a position with a state, and one that is off the board is left out. For each step that
    /// stays on the board, `step(state, direction, to)` gives the new state and the cost, or `None` to
    /// forbid it.
    ///
    /// ```
    /// use puzzle_grid::{Board, Pos};
    ///
    /// // To enter a cell costs its number.
    /// let tolls = Board::from([[0, 9, 1], [1, 1, 1]]);
    /// let goal = |pos, _: &()| pos == Pos::new(0, 2);
    /// let (path, cost) = tolls.cheapest_path([((0, 0), ())], goal, |_, _, to| Some(((), tolls[to]))).unwrap();
    /// assert_eq!((path.len(), cost), (5, 4));
    ///
    /// // One wall may be broken. The state is whether one has been.
    /// let maze: Board<char> = ".#.#.".parse()?;
    /// let to_column = |col| {
    ///     maze.cheapest_path([((0, 0), false)], |pos, _| pos.col == col, |&has_broken, _, to| {
    ///         let is_wall = maze[to] == '#';
    ///         (!(has_broken && is_wall)).then_some((has_broken || is_wall, 1))
    ///     })
    /// };
    /// assert!(to_column(2).is_some() && to_column(4).is_none());
    /// # Ok::<(), puzzle_grid::ShapeError>(())
    /// ```
    ///
    /// # Panics
    /// If the cost of a path is more than `u64::MAX`, or 2³² pairs of a position and a state are met.
    #[doc(alias("dijkstra", "weighted"))]
    pub fn cheapest_path<S: Clone + Eq + Hash>(
        &self,
        starts: impl IntoIterator<Item = (impl Into<Pos>, S)>,
        is_goal: impl FnMut(Pos, &S) -> bool,
        step: impl FnMut(&S, Direction, Pos) -> Option<(S, u64)>,
    ) -> Option<(Vec<Pos>, u64)> {
        let (path, cost) = self.cheapest_path_with_states(starts, is_goal, step)?;
        Some((path.into_iter().map(|(pos, _)| pos).collect(), cost))
    }

    /// As [`Board::cheapest_path`], but each position of the path comes with the walker's state there.
    ///
    /// ```
    /// use puzzle_grid::{Board, Direction::*, Pos};
    ///
    /// // A turn costs 10, so the state is the heading.
    /// let step = |&heading: &_, way, _| Some((way, if way == heading { 1 } else { 11 }));
    /// let found = Board::filled(2, 2, ()).cheapest_path_with_states([((0, 0), Down)], |pos, _| pos == Pos::new(1, 1), step);
    /// let (path, cost) = found.unwrap();
    /// assert_eq!((path[1], path[2].1, cost), ((Pos::new(1, 0), Down), Right, 12));
    /// ```
    ///
    /// # Panics
    /// If the cost of a path is more than `u64::MAX`, or 2³² pairs of a position and a state are met.
    pub fn cheapest_path_with_states<S: Clone + Eq + Hash>(
        &self,
        starts: impl IntoIterator<Item = (impl Into<Pos>, S)>,
        mut is_goal: impl FnMut(Pos, &S) -> bool,
        mut step: impl FnMut(&S, Direction, Pos) -> Option<(S, u64)>,
    ) -> Option<Route<S>> {
        let mut search = Search {
            nodes: Vec::with_capacity(64),
            firsts: Band::new(self.height(), self.width()),
            others: FxHashMap::default(),
            queue: BinaryHeap::with_capacity(64),
        };
        let starts = starts.into_iter().map(|(pos, state)| (pos.into(), state));
        for (pos, state) in starts.filter(|&(pos, _)| self.contains(pos)) {
            search.firsts.reach(pos.row);
            search.offer(Node { pos, state, cost: 0, parent: search.unused(), sibling: 0 });
        }
        while let Some(Reverse(entry)) = search.queue.pop() {
            let (cost, parent) = ((entry >> 64) as u64, entry as u32);
            let node = &search.nodes[parent as usize];
            // A cheaper way to this node was found while it was in the queue.
            if cost > node.cost {
                continue;
            }
            if is_goal(node.pos, &node.state) {
                return Some((search.path_to(parent), cost));
            }
            search.firsts.reach(node.pos.row);
            for (direction, pos) in self.neighbours(node.pos) {
                if let Some((state, more)) =
                    step(&search.nodes[parent as usize].state, direction, pos)
                {
                    search.offer(Node {
                        pos,
                        state,
                        cost: cost.strict_add(more),
                        parent,
                        sibling: 0,
                    });
                }
            }
        }
        None
    }
}

struct Search<S> {
    nodes: Vec<Node<S>>,
    /// For each cell, one more than the number of its first node.
    firsts: Band<u32>,
    others: FxHashMap<(Pos, S), u32>,
    /// The cheapest is on top. Each entry is a cost above the number of a node, so that two compare with no branch.
    queue: BinaryHeap<Reverse<u128>>,
}

impl<S: Clone + Eq + Hash> Search<S> {
    /// Takes this way to `node`, if it is the first or the cheapest.
    #[inline]
    fn offer(&mut self, node: Node<S>) {
        let (number, cost) = (self.number(&node), node.cost);
        match self.nodes.get_mut(number as usize) {
            Some(known) if known.cost <= cost => return,
            Some(known) => (known.cost, known.parent) = (cost, node.parent),
            None => self.nodes.push(node),
        }
        self.queue.push(Reverse(u128::from(cost) << 64 | u128::from(number)));
    }

    /// The number of `node`. If it is new, that is the next unused, and it must be pushed.
    #[inline]
    fn number(&mut self, node: &Node<S>) -> u32 {
        let (new, first) = (self.unused(), self.firsts.at(node.pos));
        if *first == 0 {
            *first = new + 1;
        }
        let mut number = *first - 1;
        for _ in 0..LISTED {
            let Some(known) =
                self.nodes.get_mut(number as usize).filter(|it| it.state != node.state)
            else {
                return number;
            };
            if known.sibling == 0 {
                known.sibling = new;
            }
            number = known.sibling;
        }
        *self.others.entry((node.pos, node.state.clone())).or_insert(new)
    }

    fn unused(&self) -> u32 {
        assert!(self.nodes.len() < u32::MAX as usize, "a search has fewer than 2³² nodes");
        self.nodes.len() as u32
    }

    fn path_to(&self, number: u32) -> Vec<(Pos, S)> {
        let back = successors(Some(number as usize), |&it| {
            Some(self.nodes[it].parent as usize).filter(|&parent| parent != it)
        });
        let mut path: Vec<_> =
            back.map(|it| (self.nodes[it].pos, self.nodes[it].state.clone())).collect();
        path.reverse();
        path
    }
}
