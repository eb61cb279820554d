//! What is said of an input that takes too long.

use grid::lang::pick;
use grid::text::counted;
use grid::tr;
use itertools::Itertools;

use crate::judged::Quantity;

/// The sentence on an input with a board of this size, and these `quantities`.
pub fn board_with((rows, cols): (usize, usize), quantities: &[(Quantity, usize)]) -> String {
    let parts =
        quantities.iter().map(|&(kind, count)| quantity(kind, count)).join(pick(" and ", ", "));
    tr!(
        "The input is a board of {rows}×{cols}, with {parts}.",
        "이 입력: {rows}×{cols} 보드, {parts}."
    )
}

fn quantity(kind: Quantity, count: usize) -> String {
    let (english, korean) = match kind {
        Quantity::Throws => (counted(count, "throw"), format!("막대 {count}개")),
        Quantity::Blocks => (counted(count, "block"), format!("블록 {count}개")),
        Quantity::Tiles => (counted(count, "tile"), format!("블록 {count}개")),
        Quantity::FallingCells => (
            format!("a falling cluster of {}", counted(count, "cell")),
            format!("떨어지는 클러스터는 최대 {count}칸"),
        ),
    };
    pick(english, korean)
}
