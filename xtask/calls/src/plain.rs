//! What a programmer would write with no library, on a square whose cells are one flat vector.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// Calls `visit` with each neighbour of a cell, clockwise from the one above.
#[inline(always)]
pub fn around(row: usize, col: usize, side: usize, mut visit: impl FnMut(usize, usize)) {
    for (row, col) in
        [(row.wrapping_sub(1), col), (row, col + 1), (row + 1, col), (row, col.wrapping_sub(1))]
    {
        if row < side && col < side {
            visit(row, col);
        }
    }
}

pub fn from_fn<T>(side: usize, cell: impl Fn(usize, usize) -> T) -> Vec<T> {
    let mut cells = Vec::with_capacity(side * side);
    (0..side).for_each(|row| cells.extend((0..side).map(|col| cell(row, col))));
    cells
}

/// The distances from the first cell through those that are not 0. `u32::MAX` stands for no way.
pub fn distances(cells: &[u8], side: usize) -> Vec<u32> {
    let (mut distances, mut queue) = (vec![u32::MAX; cells.len()], VecDeque::from([(0, 0)]));
    distances[0] = 0;
    while let Some((row, col)) = queue.pop_front() {
        let far = distances[row * side + col] + 1;
        around(row, col, side, |row, col| {
            if cells[row * side + col] != 0 && distances[row * side + col] == u32::MAX {
                distances[row * side + col] = far;
                queue.push_back((row, col));
            }
        });
    }
    distances
}

/// The size of each island of 1s, in reading order.
pub fn islands(cells: &[u8], side: usize) -> Vec<usize> {
    let (mut cells, mut sizes, mut stack) = (cells.to_vec(), Vec::new(), Vec::new());
    for start in 0..cells.len() {
        if cells[start] == 1 {
            cells[start] = 2;
            stack.push((start / side, start % side));
            let mut size = 0;
            while let Some((row, col)) = stack.pop() {
                size += 1;
                around(row, col, side, |row, col| {
                    if cells[row * side + col] == 1 {
                        cells[row * side + col] = 2;
                        stack.push((row, col));
                    }
                });
            }
            sizes.push(size);
        }
    }
    sizes
}

/// The least sum of tolls from the first cell to the last, for a walker with so many `STATES`, whose state is its count of steps.
pub fn dijkstra<const STATES: usize>(tolls: &[u8], side: usize) -> Option<u64> {
    let (mut costs, mut queue) =
        (vec![[u64::MAX; STATES]; tolls.len()], BinaryHeap::from([Reverse((0, 0))]));
    costs[0][0] = 0;
    while let Some(Reverse((cost, node))) = queue.pop() {
        let (index, next) = (node / STATES, (node + 1) % STATES);
        if index == tolls.len() - 1 {
            return Some(cost);
        } else if cost == costs[index][node % STATES] {
            around(index / side, index % side, side, |row, col| {
                let (to, cost) = (row * side + col, cost + u64::from(tolls[row * side + col]));
                if cost < costs[to][next] {
                    costs[to][next] = cost;
                    queue.push(Reverse((cost, to * STATES + next)));
                }
            });
        }
    }
    None
}

/// A move of 2048, on exponents. `cell` gives the index of the cell of a line that is so far from the wall.
#[inline(always)]
pub fn slide(tiles: &mut [u8], side: usize, cell: impl Fn(usize, usize) -> usize) -> bool {
    let mut has_moved = false;
    for line in 0..side {
        let (mut stacked, mut may_merge) = (0, false);
        for from in 0..side {
            let tile = std::mem::take(&mut tiles[cell(line, from)]);
            if tile != 0 && may_merge && tiles[cell(line, stacked - 1)] == tile {
                tiles[cell(line, stacked - 1)] += 1;
                (may_merge, has_moved) = (false, true);
            } else if tile != 0 {
                tiles[cell(line, stacked)] = tile;
                has_moved |= stacked != from;
                (stacked, may_merge) = (stacked + 1, true);
            }
        }
    }
    has_moved
}
