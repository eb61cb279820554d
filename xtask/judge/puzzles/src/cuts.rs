//! Ways to cut a board down, for each puzzle's edits.

use std::ops::Range;

use grid::Board;
use grid::ndarray::Axis;

/// Ranges that cut `0..len` into halves, then quarters, and so on down to single places.
pub fn spans(len: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let sizes = std::iter::successors(Some(len.div_ceil(2).max(1)), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    sizes
        .flat_map(move |size| (0..len).step_by(size).map(move |start| start..len.min(start + size)))
}

/// Pairs of equally long ranges of rows and of columns to take out of a square, the longest first.
pub fn square_cuts(side: usize) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
    itertools::iproduct!(spans(side), spans(side)).filter(move |(rows, cols)| {
        // On a large board, every pair would be too many.
        let is_aligned = rows == cols || rows.start == 0 || rows.end == side;
        rows.len() == cols.len() && (side <= 8 || is_aligned)
    })
}

/// `board` without these `rows` and `cols`.
pub fn without<T: Clone>(board: &Board<T>, rows: &Range<usize>, cols: &Range<usize>) -> Board<T> {
    let kept =
        |len, cut: &Range<usize>| (0..len).filter(|index| !cut.contains(index)).collect::<Vec<_>>();
    let shorter = board.view().select(Axis(0), &kept(board.height(), rows));
    Board::from(shorter.select(Axis(1), &kept(board.width(), cols)))
}
