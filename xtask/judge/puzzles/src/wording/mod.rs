//! What is said of each puzzle, in English and in Korean: its kinds of input and its mistakes here, and
//! its constraints and its steps in a module each.

mod constraints;
mod steps;

use grid::lang::pick;
use itertools::Itertools;

use crate::PROBLEMS;
pub(crate) use steps::board_with;

/// The numbers of all the problems.
pub fn numbers() -> String {
    PROBLEMS.iter().map(|problem| problem.number()).join(", ")
}

/// What to tell whoever made the mistake with this id, in English and in Korean.
pub fn hints(id: &str) -> Option<[&'static str; 2]> {
    HINTS.iter().find(|&&(known, _)| known == id).map(|&(_, hint)| hint)
}

/// How to make a right solution to this problem fast enough, if that is the problem's point.
pub fn speed_hint(number: &str) -> Option<&'static str> {
    (number == "12094").then_some(pick(
        "Ten moves can be made in a million ways, so unless a loop never ends, the search must prune. Skip a move that\n\
         changes nothing, and give up where the largest tile, doubled for each move that is left, would not beat the best so far.",
        "10번 이동하는 방법은 백만 가지가 넘으므로, 무한 루프가 아니라면 가지치기가 필요합니다. 보드가 바뀌지 않는 이동은\n\
         건너뛰고, 가장 큰 블록이 남은 이동마다 두 배가 되어도 지금까지의 최댓값을 넘지 못하면 그 가지는 더 탐색하지 마세요.",
    ))
}

/// What a kind of input to this `problem` is like.
pub fn kind(problem: &str, name: &str) -> Option<&'static str> {
    Some(match (crate::find(problem)?.package(), name) {
        ("cave-sim", "random") => pick(
            "60 to 70% minerals, less those that would float",
            "미네랄 60~70%에서 떠 있는 것을 뺀 동굴",
        ),
        ("cave-sim", "dense") => pick("the same at 93%", "같은 방식으로 미네랄 93%"),
        ("cave-sim", "towers") => pick(
            "a slab on up to three thin legs, cut again and again",
            "가는 다리 세 개 이하가 받치는 판. 다리가 계속 끊어집니다",
        ),
        ("cave-sim", "hooks") => pick(
            "C shapes on a post, with their jaws round ledges",
            "기둥에 달린 C 모양이 선반을 물고 있는 동굴",
        ),
        ("cave-sim", "snake") => pick(
            "one path along the rows, nibbled at its far end",
            "행을 따라 구불구불한 한 줄. 먼 끝부터 부서집니다",
        ),
        ("cave-sim", "column-snake") => pick(
            "one path along the columns, cut anywhere",
            "열을 따라 구불구불한 한 줄. 아무 데나 끊어집니다",
        ),
        ("cave-sim", "trees") => pick(
            "thin branches, so that most throws cut one off",
            "가는 가지가 많아 막대를 던지면 대개 가지 하나가 떨어지는 동굴",
        ),
        ("cave-sim", "pillar") => {
            pick("narrow and tall, with long drops", "좁고 높아서 클러스터가 여러 칸 떨어지는 동굴")
        }
        ("cave-sim", "rings") => pick(
            "rings within rings, each held by one cell",
            "한 칸에 매달린 고리가 겹겹이 든 동굴",
        ),
        ("block-game", "random") => pick(
            "mostly shapes that can go, close together",
            "없앨 수 있는 모양 위주로 촘촘히 놓은 보드",
        ),
        ("block-game", "dense") => {
            pick("all shapes, until few more fit", "모든 모양을 섞어 거의 가득 채운 보드")
        }
        ("block-game", "sparse") => {
            pick("a few blocks, far apart", "블록 몇 개가 멀리 떨어진 보드")
        }
        ("block-game", "open") => pick(
            "only shapes that can go, until few more fit",
            "없앨 수 있는 모양만으로 거의 가득 채운 보드",
        ),
        ("block-game", "chain") => pick(
            "staircases of upright Ls that go one at a time",
            "세운 L이 계단을 이루어 하나씩 없어지는 보드",
        ),
        ("slide2048", "random") => pick(
            "a few neighbouring tiles, in any number of cells",
            "크기가 비슷한 블록 몇 가지를 아무 칸에나 놓은 보드",
        ),
        ("slide2048", "dense") => {
            pick("tiles 2 to 1024 in every cell", "2부터 1024까지의 블록으로 가득 찬 보드")
        }
        ("slide2048", "half") => {
            pick("the same in half the cells", "2부터 1024까지의 블록으로 절반만 채운 보드")
        }
        ("slide2048", "small") => {
            pick("tiles 2 to 8 in every cell", "2부터 8까지의 블록으로 가득 찬 보드")
        }
        ("slide2048", "mid") => {
            pick("tiles 2 to 64 in every cell", "2부터 64까지의 블록으로 가득 찬 보드")
        }
        ("slide2048", "lone") => {
            pick("one 1024 among tiles 2 to 8", "2부터 8까지의 블록 사이에 1024가 하나")
        }
        ("slide2048", "lone_dense") => {
            pick("one 1024 among tiles 2 to 64", "2부터 64까지의 블록 사이에 1024가 하나")
        }
        ("slide2048", "corners") => pick(
            "a 1024 in two opposite corners, and tiles 2 to 32",
            "마주 보는 두 구석에 1024, 나머지는 2부터 32까지",
        ),
        ("slide2048", "ladder") => pick(
            "tiles that add up to one large tile, scattered",
            "모두 합치면 큰 블록 하나가 되는 블록들을 흩어 놓은 보드",
        ),
        _ => return None,
    })
}

#[rustfmt::skip]
const HINTS: &[(&str, [&str; 2])] = &[
    ("lowest-cell-only", [
        "Any cell of a cluster can land, not just the lowest of each column: that is enough for 2933, but 18500 has hooks.",
        "각 열의 맨 아래 칸만이 아니라 클러스터의 어느 칸이든 먼저 닿을 수 있습니다. 2933번은 맨 아래 칸만 봐도 되지만 18500번에는 갈고리 모양이 나옵니다.",
    ]),
    ("drop-capped-at-width", [
        "A cluster can fall as far as the cave is high, so start its drop from the rows, not the columns.",
        "클러스터는 동굴의 높이만큼 떨어질 수 있습니다. 떨어지는 거리의 초깃값을 열의 수가 아니라 행의 수로 잡으세요.",
    ]),
    ("miss-keeps-side", [
        "The side changes after every throw, even one that hits nothing.",
        "막대가 아무것도 맞히지 못해도 다음 막대는 반대쪽에서 던집니다.",
    ]),
    ("own-cells-block", [
        "A falling cluster cannot land on itself, so lift it out of the cave before measuring its drop.",
        "떨어지는 클러스터는 자기 자신에 걸리지 않습니다. 거리를 재기 전에 클러스터를 동굴에서 지우세요.",
    ]),
    ("falls-one-by-one", [
        "A cluster keeps its shape as it falls, so all its minerals drop by the same number of rows.",
        "클러스터는 모양을 유지한 채 떨어집니다. 모든 미네랄이 같은 거리만큼 내려가야 합니다.",
    ]),
    ("bottom-row-only", [
        "Cells above a cluster's bottom row can land first, so measure the drop from all of them.",
        "클러스터의 맨 아래 행보다 위에 있는 칸이 먼저 닿을 수 있습니다. 모든 칸에서 거리를 재세요.",
    ]),
    ("falls-one-row", [
        "A cluster goes on falling until it lands, not just by one row.",
        "클러스터는 한 칸만이 아니라 무언가에 닿을 때까지 계속 떨어집니다.",
    ]),
    ("sticks-in-passing", [
        "Only something under a cluster stops it, not a mineral that it passes beside.",
        "클러스터는 바로 아래에 무언가가 있을 때만 멈춥니다. 옆을 스치는 미네랄에는 붙지 않습니다.",
    ]),
    ("diagonals-join", [
        "Minerals are joined only by their edges, not by their corners.",
        "미네랄은 상하좌우로 인접할 때만 같은 클러스터입니다. 대각선으로는 이어지지 않습니다.",
    ]),
    ("floor-before-minerals", [
        "A cluster that is one row from the floor may still be stopped by a mineral, so test all its cells against minerals before you let it reach the floor.",
        "바닥까지 한 칸 남은 클러스터도 미네랄에 먼저 걸릴 수 있습니다. 바닥에 닿는지 보기 전에 모든 칸이 미네랄과 부딪히는지부터 확인하세요.",
    ]),

    ("single-pass", [
        "A block can be freed by one that is looked at later, so repeat until nothing more goes.",
        "나중에 확인한 블록이 없어지면 앞서 확인한 블록도 없앨 수 있게 됩니다. 더 없어지는 블록이 없을 때까지 반복하세요.",
    ]),
    ("removal-frees-nothing", [
        "A removed block leaves the board, which can free the blocks under it, however far down they are.",
        "없앤 블록은 보드에서 사라지므로, 그 블록에 가려져 있던 블록은 아무리 아래에 있어도 다시 확인해야 합니다.",
    ]),
    ("ignores-above-gaps", [
        "Black cells come from the top, so every cell above a gap must be empty too.",
        "검은 블록은 맨 위에서 떨어지므로, 채워야 할 칸의 위쪽도 모두 비어 있어야 합니다.",
    ]),
    ("ignores-block-in-gap", [
        "The gaps themselves must be empty, as well as the cells above them.",
        "채워야 할 칸의 위쪽뿐 아니라 그 칸 자체도 비어 있어야 합니다.",
    ]),
    ("own-columns-clear", [
        "Only the columns of the gaps must be clear; it does not matter what is above the block's own cells.",
        "채워야 할 칸과 그 위쪽만 비어 있으면 됩니다. 블록 자신의 칸 위에는 무엇이 있어도 상관없습니다.",
    ]),
    ("black-cells-reused", [
        "A removed block's cells become empty, not black, so they fill no other block's gaps.",
        "없앤 블록의 자리는 검은 블록이 아니라 빈칸이 됩니다. 다른 블록의 채워야 할 칸을 메워 주지 않습니다.",
    ]),
    ("misses-left-edge", [
        "A block can touch the left edge although its top cell does not, so check the bounds of its whole rectangle.",
        "블록의 맨 위 칸은 왼쪽 끝에 없어도 블록은 왼쪽 끝에 닿을 수 있습니다. 직사각형 전체의 범위를 확인하세요.",
    ]),
    ("cycle-counts-as-free", [
        "Blocks that are in each other's way both stay, so a block that you are still checking must not count as removable.",
        "서로를 막고 있는 블록은 둘 다 없앨 수 없습니다. 아직 확인 중인 블록을 없앨 수 있는 블록으로 치면 안 됩니다.",
    ]),
    ("marker-is-an-id", [
        "Every number from 1 to 200 can be a block's id, so mark black cells with something else.",
        "1부터 200까지는 모두 블록의 번호일 수 있습니다. 검은 블록은 다른 값으로 표시하세요.",
    ]),

    ("double-merge", [
        "A tile merges at most once in a move, so 2 2 4 slides to 4 4, not to 8.",
        "한 번의 이동에서 이미 합쳐진 블록은 또 합쳐질 수 없습니다. 2 2 4는 8이 아니라 4 4가 됩니다.",
    ]),
    ("wrong-pair-of-three", [
        "Of three equal tiles, the two nearest the wall that they move toward merge.",
        "같은 수가 세 개 있으면 이동하려는 쪽의 두 개가 먼저 합쳐집니다.",
    ]),
    ("no-merge-across-gap", [
        "Equal tiles merge even if there are empty cells between them.",
        "같은 수의 블록은 사이에 빈칸이 있어도 합쳐집니다.",
    ]),
    ("stale-merge-flags", [
        "A merged tile may merge again in the next move, so clear the flags before each move.",
        "합쳐진 블록도 다음 이동에서는 다시 합쳐질 수 있습니다. 이동할 때마다 합쳐졌다는 표시를 지우세요.",
    ]),
    ("one-move-too-few", [
        "The search stops one move early, so check the depth at which it ends.",
        "정해진 횟수보다 한 번 덜 이동하고 탐색을 끝냅니다. 종료 조건의 깊이를 확인하세요.",
    ]),
    ("one-move-too-many", [
        "The search makes one move too many, so check the depth at which it ends.",
        "정해진 횟수보다 한 번 더 이동합니다. 종료 조건의 깊이를 확인하세요.",
    ]),
    ("sibling-problem", [
        "These are the answers to the sibling problem: 12100 allows five moves, and 12094 allows ten.",
        "이동 횟수만 다른 또 하나의 2048 문제에 맞는 답을 출력합니다. 12100번은 최대 5번, 12094번은 최대 10번 이동합니다.",
    ]),
    ("answer-not-always-read", [
        "The largest tile counts even if it never merges or nothing can move, so read it from every board, the first too.",
        "한 번도 합쳐지지 않거나 아무것도 움직일 수 없어도 가장 큰 블록은 답이 됩니다. 처음 보드를 포함한 모든 보드에서 최댓값을 갱신하세요.",
    ]),
    ("never-repeats-direction", [
        "The same direction twice in a row can merge tiles that the first move made.",
        "같은 방향으로 두 번 연달아 이동하면 첫 이동에서 생긴 블록끼리 합쳐질 수 있습니다.",
    ]),
    ("never-reverses-direction", [
        "A move followed by its opposite can be the only way, since it lines the tiles up differently.",
        "이동한 직후 반대 방향으로 이동해도 블록의 배치가 달라집니다. 그렇게 해야만 정답이 나오는 경우도 있습니다.",
    ]),
    ("one-idle-move", [
        "It can take two or more moves without a merge to bring a pair together.",
        "두 블록을 만나게 하려면 아무것도 합쳐지지 않는 이동이 두 번 이상 필요할 수 있습니다.",
    ]),
    ("shared-board", [
        "The four directions share one board, so each starts from what the last one left. Give each a copy of its own, with every row copied too.",
        "네 방향이 보드 하나를 함께 써서, 앞 방향으로 이동한 결과에서 다음 방향을 시작합니다. 방향마다 보드를 새로 복사하세요. 각 행까지 복사해야 합니다(깊은 복사).",
    ]),
    ("16-bit-overflow", [
        "Tiles grow past 32767, so they need more than 16 bits.",
        "블록은 32767보다 커질 수 있으므로 16비트 자료형으로는 모자랍니다.",
    ]),
];
