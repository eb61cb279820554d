//! The steps of a game, and their scene.

use grid::lang::{self, pick};
use grid::scene::{Mark, Scene, Sign, Step};
use grid::text::counted;
use grid::{Direction, Pos, tr};
use itertools::Itertools;

use crate::{Block, Game, Reason, Stuck};

/// An order in which all the blocks that can go are removed, and why the others stay.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Steps {
    start: Game,
    removed: Vec<Block>,
    stuck: Vec<Stuck>,
}

impl Game {
    /// Solves the game, and keeps what became of each block.
    ///
    /// ```
    /// let game: block_game::Game = "[[2,1,0,0],[2,1,1,1],[2,2,0,0]]".parse()?;
    /// let ids: Vec<u32> = game.explain().removed().iter().map(|block| block.id()).collect();
    /// assert_eq!(ids, [1, 2]);
    /// # Ok::<(), block_game::Error>(())
    /// ```
    #[must_use]
    pub fn explain(&self) -> Steps {
        // The same single pass as the solver's, but one block at a time. Roofed blocks come first,
        // since they always stay. The others follow in the order of their bottom rows.
        let in_order =
            self.blocks().sorted_by_key(|block| (!block.shape().is_roofed(), block.cells()[3]));
        let mut closed_from = vec![usize::MAX; self.board().width()];
        let (removed, staying): (Vec<_>, Vec<_>) = in_order.partition(|block| {
            let goes = !block.shape().is_roofed()
                && block.gaps().iter().all(|gap| gap.row < closed_from[gap.col]);
            for cell in block.cells().into_iter().filter(|_| !goes) {
                closed_from[cell.col] = closed_from[cell.col].min(cell.row);
            }
            goes
        });
        let mut end = self.clone();
        removed.iter().for_each(|&block| end.erase(block));
        let stuck = staying.into_iter().filter_map(|block| end.why_stuck(block)).collect();
        Steps { start: self.clone(), removed, stuck }
    }
}

impl Steps {
    /// How many blocks can be removed.
    pub fn answer(&self) -> usize {
        self.removed.len()
    }

    /// The blocks that go, in an order that can be played.
    pub fn removed(&self) -> &[Block] {
        &self.removed
    }

    /// The blocks that stay. Each comes after the block that is in its way.
    pub fn stuck(&self) -> &[Stuck] {
        &self.stuck
    }

    /// The steps, ready to be drawn.
    pub fn scene(&self) -> Scene<'_> {
        let board = self.start.board();
        let obstacles = self.stuck.iter().map(|stuck| obstacle(stuck, &self.start));
        let steps = self.removed.iter().map(removal).chain(obstacles);
        let count = self.removed.len() + self.stuck.len();
        let (rows, cols, answer) = (board.height(), board.width(), self.answer());
        let blocks = counted(count, "block");
        let title = tr!(
            "The block game: {blocks} on a board of {rows} by {cols}",
            "블록 게임: {rows}행 {cols}열 보드에 블록 {count}개"
        );
        Scene::new(title, board.map(|&id| id.into()), steps)
            .with_joined_pieces()
            .with_legend(Mark::Target, pick("this block", "이번 블록"))
            .with_legend(Mark::Gap, pick("its gap", "채워야 할 칸"))
            .with_legend(Mark::Blocker, pick("in the way", "가로막는 블록"))
            .with_meaning(Sign::Ghost(Mark::Target), pick("this block goes", "없어지는 블록"))
            .with_meaning(Sign::Ray, pick("a dropped cell", "떨어뜨린 검은 블록"))
            .with_skipping(pick("Skip blocks that stay", "남는 블록 건너뛰기"))
            .with_conclusion(tr!(
                "The answer is {answer}: of {blocks}, {answer} can be removed.",
                "정답은 {answer}입니다. 블록 {count}개 중 {answer}개를 없앨 수 있습니다."
            ))
    }
}

fn removal(block: &Block) -> Step {
    let (id, gaps) = (block.id(), block.gaps());
    let ([first, second], [left, right]) = (gaps.map(lang::cell), gaps.map(|gap| gap.col + 1));
    let caption = match left == right {
        true => tr!(
            "Block {id} goes: cells dropped down column {left} fill its gaps at {first} and {second}.",
            "{id}번 블록이 없어집니다. {left}열로 떨어뜨린 검은 블록이 {first}과 {second}을 채웁니다."
        ),
        false => tr!(
            "Block {id} goes: cells dropped down columns {left} and {right} fill its gaps at {first} and {second}.",
            "{id}번 블록이 없어집니다. {left}열과 {right}열로 떨어뜨린 검은 블록이 {first}과 {second}을 채웁니다."
        ),
    };
    let highest = gaps.into_iter().unique_by(|gap: &Pos| gap.col);
    highest
        .fold(Step::new(caption), |step, gap| step.ray(Direction::Down, gap))
        .mark_before(Mark::Target, block.cells())
        .mark_before(Mark::Gap, gaps)
        .clear(block.cells())
        .spot(block.cells())
}

fn obstacle(&Stuck { block, gap, blocker, reason }: &Stuck, game: &Game) -> Step {
    let (id, cell) = (block.id(), lang::cell(gap));
    let caption = match reason {
        Reason::Shape => tr!(
            "Block {id} stays: its own shape covers its gap at {cell}.",
            "{id}번 블록은 남습니다. {cell}은 이 블록에 가려 채울 수 없습니다."
        ),
        Reason::Covered { by } if blocker == gap => tr!(
            "Block {id} stays: block {by} fills its gap at {cell}.",
            "{id}번 블록은 남습니다. {cell}은 {by}번 블록이 차지하고 있어 채울 수 없습니다."
        ),
        Reason::Covered { by } => tr!(
            "Block {id} stays: block {by} covers its gap at {cell}.",
            "{id}번 블록은 남습니다. {cell}은 {by}번 블록에 가려 채울 수 없습니다."
        ),
    };
    let in_the_way = match game.block_at(blocker).filter(|_| reason != Reason::Shape) {
        Some(other) => other.cells().to_vec(),
        None => vec![blocker],
    };
    let step = Step::new(caption)
        .spot(block.cells())
        .spot(in_the_way.iter().copied())
        .mark_after(Mark::Target, block.cells())
        .mark_after(Mark::Blocker, in_the_way)
        .mark_after(Mark::Gap, [gap]);
    if blocker.row + 1 < gap.row { step.link(blocker, gap) } else { step }
}
