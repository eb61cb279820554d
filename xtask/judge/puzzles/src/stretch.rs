//! Ways to make a board larger, for each puzzle's variations.

use grid::{Board, Pos};
use rand::RngExt;

use crate::judged::Rng;

/// `0..len` in order, with some of the lines that `may_repeat` there two to four times.
pub fn repeated_lines(rng: &mut Rng, len: usize, may_repeat: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut times = |line| match may_repeat(line) && rng.random_bool(0.4) {
        true => rng.random_range(2..=4),
        false => 1,
    };
    (0..len).flat_map(|line| std::iter::repeat_n(line, times(line))).collect()
}

/// The board that is made of these `rows` and `cols` of `board`.
pub fn stretched<T: Copy>(board: &Board<T>, rows: &[usize], cols: &[usize]) -> Board<T> {
    Board::from_fn(rows.len(), cols.len(), |pos| board[Pos::new(rows[pos.row], cols[pos.col])])
}

/// `outer`, with `inner` written over it from `corner` on.
pub fn nested<T: Copy>(mut outer: Board<T>, inner: &Board<T>, corner: Pos) -> Board<T> {
    for (pos, &cell) in inner.iter() {
        outer[Pos::new(corner.row + pos.row, corner.col + pos.col)] = cell;
    }
    outer
}
