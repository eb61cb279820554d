//! The sentence for each constraint that an input can break.

use std::fmt;

use grid::{lang, tr};

use crate::{blocks, cave, slide};

impl fmt::Display for cave::Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use cave::Violation::*;
        f.write_str(&match self {
        Rows(count) => tr!(
            "there are {count} rows, not from 1 to 100",
            "행은 1개 이상 100개 이하여야 하는데 {count}개입니다"
        ),
        Columns(count) => tr!(
            "there are {count} columns, not from 1 to 100",
            "열은 1개 이상 100개 이하여야 하는데 {count}개입니다"
        ),
        Throws(count) => tr!(
            "there are {count} throws, not from 1 to 100",
            "막대는 1번 이상 100번 이하로 던져야 하는데 {count}번 던집니다"
        ),
        Floats(pos) => {
            let cell = lang::cell(*pos);
            tr!(
                "the cluster at {cell} floats at the start",
                "{cell}의 클러스터가 처음부터 떠 있습니다"
            )
        }
        Throw(number, cave::Illegal::SeveralClusters) => {
            let nth = lang::ordinal(*number);
            tr!(
                "throw {number} drops two or more clusters at once",
                "{nth} 막대를 던지면 클러스터가 두 개 이상 동시에 떨어집니다"
            )
        }
        Throw(number, cave::Illegal::Hook) => {
            let nth = lang::ordinal(*number);
            tr!(
                "throw {number} drops a hook: \
             no cell that is its cluster's lowest in its column lands on anything",
                "{nth} 막대를 던지면 갈고리 모양의 클러스터가 떨어집니다(클러스터 각 열의 맨 아래 칸은 어디에도 닿지 않습니다)"
            )
        }
})
    }
}

impl fmt::Display for blocks::Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use blocks::Violation::*;
        f.write_str(&match self {
            Size { rows, cols } => tr!(
                "the board is {rows}×{cols}, not a square of side 4 to 50",
                "보드는 한 변이 4 이상 50 이하인 정사각형이어야 하는데 {rows}×{cols}입니다"
            ),
            LargeId(id) => {
                tr!("id {id} is above 200", "블록의 번호는 200 이하여야 하는데 {id}번이 있습니다")
            }
            SharedId(id) => {
                tr!("id {id} is used by more than one block", "{id}번 블록이 두 개 이상입니다")
            }
        })
    }
}

impl fmt::Display for slide::Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use slide::Violation::*;
        f.write_str(&match self {
            Side(side) => tr!(
                "the side is {side}, not from 1 to 20",
                "보드의 크기는 1 이상 20 이하여야 하는데 {side}입니다"
            ),
            Tile(pos, tile) => {
                let cell = lang::cell(*pos);
                tr!(
                    "the tile at {cell} is {tile}, not from 2 to 1024",
                    "블록은 2 이상 1024 이하여야 하는데 {cell}의 블록은 {tile}입니다"
                )
            }
            NoTile => tr!(
                "there is no tile, but there must be at least one",
                "블록이 적어도 하나 있어야 하는데 하나도 없습니다"
            ),
        })
    }
}
