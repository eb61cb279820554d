//! Dijkstra's search: the cheapest path, where steps have costs and a walker has a state.
//!
//! The same cell can be reached in many states, so a second board no longer does for what has been
//! seen. Each pair of a position and a state is a node, and gets a number when it is first met.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::hash::Hash;
use std::iter::successors;

use crate::{Board, Direction, Pos};

struct Node<S> {
    pos: Pos,
    state: S,
    /// Of the cheapest way to it so far.
    cost: u64,
    parent: Option<usize>,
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
    /// If the cost of a path is more than `u64::MAX`.
    #[doc(alias("dijkstra", "weighted"))]
    pub fn cheapest_path<S: Clone + Eq + Hash>(
        &self,
        starts: impl IntoIterator<Item = (impl Into<Pos>, S)>,
        mut is_goal: impl FnMut(Pos, &S) -> bool,
        mut step: impl FnMut(&S, Direction, Pos) -> Option<(S, u64)>,
    ) -> Option<(Vec<Pos>, u64)> {
        let mut search =
            Search { nodes: Vec::new(), numbers: HashMap::new(), queue: BinaryHeap::new() };
        let starts = starts.into_iter().map(|(pos, state)| (pos.into(), state));
        for (pos, state) in starts.filter(|&(pos, _)| self.contains(pos)) {
            search.offer(Node { pos, state, cost: 0, parent: None });
        }
        while let Some(Reverse((cost, number))) = search.queue.pop() {
            let node = &search.nodes[number];
            // A cheaper way to this node was found while it was in the queue.
            if cost > node.cost {
                continue;
            }
            if is_goal(node.pos, &node.state) {
                return Some((search.path_to(number), cost));
            }
            for (direction, pos) in self.neighbours(node.pos) {
                if let Some((state, more)) = step(&search.nodes[number].state, direction, pos) {
                    search.offer(Node {
                        pos,
                        state,
                        cost: cost.strict_add(more),
                        parent: Some(number),
                    });
                }
            }
        }
        None
    }
}

struct Search<S> {
    nodes: Vec<Node<S>>,
    numbers: HashMap<(Pos, S), usize>,
    /// Costs with the numbers of their nodes, the cheapest on top.
    queue: BinaryHeap<Reverse<(u64, usize)>>,
}

impl<S: Clone + Eq + Hash> Search<S> {
    /// Takes this way to `node`, if it is the first or the cheapest.
    fn offer(&mut self, node: Node<S>) {
        let number =
            *self.numbers.entry((node.pos, node.state.clone())).or_insert(self.nodes.len());
        let entry = Reverse((node.cost, number));
        match self.nodes.get_mut(number) {
            Some(known) if known.cost <= node.cost => return,
            Some(known) => *known = node,
            None => self.nodes.push(node),
        }
        self.queue.push(entry);
    }

    fn path_to(&self, number: usize) -> Vec<Pos> {
        let back = successors(Some(number), |&it| self.nodes[it].parent);
        let mut path: Vec<Pos> = back.map(|it| self.nodes[it].pos).collect();
        path.reverse();
        path
    }
}
