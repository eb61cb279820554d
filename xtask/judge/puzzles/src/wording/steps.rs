//! What is said of a wrong step, and of an input that takes too long.

use engine::problem;
use grid::lang::{ordinal, pick};
use grid::text::counted;
use grid::{Direction, tr};
use itertools::Itertools;

use crate::judged::{Quantity, StepFault};

impl problem::StepFault for StepFault {
    fn sentence(&self, place: Option<&str>) -> String {
        let at = place.map(|place| tr!(" at {place}", "({place})")).unwrap_or_default();
        match *self {
            Self::Move(None) => tr!(
                "Your program first goes wrong{at}, in a move that the rules do not allow:",
                "내 프로그램은 다음 이동에서 처음 틀립니다{at}:"
            ),
            Self::Move(Some(way)) => {
                let way = direction(way);
                tr!(
                    "Your program first goes wrong{at}, in a move {way}:",
                    "내 프로그램은 {way} 이동할 때 처음 틀립니다{at}:"
                )
            }
            Self::MissingMove(way) => {
                let way = direction(way);
                tr!(
                    "The answer needs this move {way}. Your program reaches the first board, but never the second:",
                    "정답을 만들려면 다음처럼 {way} 이동해야 합니다. 내 프로그램은 왼쪽 보드까지는 만들지만 오른쪽 보드는 만들지 못합니다:"
                )
            }
            Self::Hit(throw) => {
                let nth = ordinal(throw);
                tr!(
                    "Your program first goes wrong{at}, in what throw {throw} breaks:",
                    "내 프로그램은 {nth} 막대로 미네랄을 부술 때 처음 틀립니다{at}:"
                )
            }
            Self::Fall(throw) => {
                let nth = ordinal(throw);
                tr!(
                    "Your program first goes wrong{at}, in what falls after throw {throw}:",
                    "내 프로그램은 {nth} 막대를 던진 뒤 클러스터를 떨어뜨릴 때 처음 틀립니다{at}:"
                )
            }
            Self::MissingFall(throw) => {
                let nth = ordinal(throw);
                tr!(
                    "In your program, nothing fell after throw {throw}:",
                    "내 프로그램에서는 {nth} 막대를 던진 뒤 아무것도 떨어지지 않습니다:"
                )
            }
            Self::Removal(id) => tr!(
                "Your program first goes wrong{at}, by removing block {id}, which cannot go here:",
                "내 프로그램은 아직 없앨 수 없는 {id}번 블록을 없앱니다{at}:"
            ),
            Self::MissingRemoval(id) => tr!(
                "Your program stops here, although block {id} can still go:",
                "내 프로그램은 {id}번 블록을 더 없앨 수 있는데도 여기서 멈춥니다:"
            ),
        }
    }

    fn is_never_taken(&self) -> bool {
        matches!(self, Self::MissingMove(_))
    }
}

fn direction(way: Direction) -> &'static str {
    match way {
        Direction::Up => pick("up", "위쪽으로"),
        Direction::Right => pick("to the right", "오른쪽으로"),
        Direction::Down => pick("down", "아래쪽으로"),
        Direction::Left => pick("to the left", "왼쪽으로"),
    }
}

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
