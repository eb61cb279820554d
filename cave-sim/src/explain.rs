//! The steps of a game, and their scene.

use grid::lang::{self, pick};
use grid::scene::{Cells, Mark, Scene, Sign, Step};
use grid::text::counted;
use grid::{Direction, Pos, tr};

use crate::{Cave, Cell, Fall, Game, Side, Throw};

/// A throw cuts at most four clusters loose. More fall only if they floated from the start.
const MAX_FALLS_DESCRIBED: usize = 4;

/// Every throw of a game, and the cave that they leave.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Steps {
    start: Cave,
    throws: Vec<Throw>,
    answer: Cave,
}

impl Game {
    /// Solves the game, and keeps what each throw did.
    ///
    /// ```
    /// let game: cave_sim::Game = "3 3\nxx.\n.x.\n.x.\n1\n2".parse()?;
    /// let fall = game.explain().throws()[0].falls()[0];
    /// assert_eq!((fall.size(), fall.rows()), (2, 1));
    /// # Ok::<(), cave_sim::Error>(())
    /// ```
    #[must_use]
    pub fn explain(&self) -> Steps {
        let mut cave = self.start();
        let throws =
            self.throws().map(|(side, height)| cave.recorded_throw(side, height)).collect();
        Steps { start: self.cave().clone(), throws, answer: cave }
    }
}

impl Steps {
    /// The cave after the last throw.
    pub fn answer(&self) -> &Cave {
        &self.answer
    }

    /// What each throw did.
    pub fn throws(&self) -> &[Throw] {
        &self.throws
    }

    /// The steps, ready to be drawn.
    pub fn scene(&self) -> Scene<'_> {
        let board = self.start.board();
        let (mut cave, size) = (self.start.clone(), (board.height(), board.width()));
        let steps = (1..).zip(&self.throws).map(move |(n, throw)| step(n, throw, size, &mut cave));
        let left =
            self.answer.board().cells().iter().filter(|&&cell| cell == Cell::Mineral).count();
        let ((rows, cols), count) = (size, self.throws.len());
        let (throws, minerals) = (counted(count, "throw"), counted(left, "mineral"));
        let times = lang::times(count);
        let title = tr!(
            "Falling minerals: {throws} into a cave {rows} high and {cols} wide",
            "미네랄: {rows}행 {cols}열 동굴에 막대를 {times} 던집니다"
        );
        Scene::new(title, board.map(|&cell| u64::from(cell == Cell::Mineral)), steps)
            .with_labels(|_| Cell::Mineral.to_string())
            .with_joined_pieces()
            .with_heights()
            .with_legend(Mark::Target, pick("is hit", "부서진 미네랄"))
            .with_legend(Mark::Moved, pick("falls", "떨어진 클러스터"))
            .with_legend(Mark::Blocker, pick("stops the fall", "받치는 미네랄"))
            .with_meaning(Sign::Ray, pick("the stick", "막대"))
            .with_skipping(pick("Skip throws where nothing falls", "떨어지는 것이 없으면 건너뛰기"))
            .with_conclusion(tr!(
                "The answer is the last cave, with {minerals}.",
                "정답은 마지막 동굴의 모양이고, 미네랄 {left}개가 남습니다."
            ))
    }
}

/// The scene's step for throw `number`, which is made again in a `cave` of this size.
fn step(number: usize, throw: &Throw, (height, width): (usize, usize), cave: &mut Cave) -> Step {
    let row = height - throw.height;
    let (direction, far_side) = match throw.side {
        Side::Left => (Direction::Right, Pos::new(row, width - 1)),
        Side::Right => (Direction::Left, Pos::new(row, 0)),
    };
    let end = throw.hit.unwrap_or(far_side);
    let mut step = Step::new(caption(number, throw)).ray(direction, end).spot([end]);
    let (groups, landings) = clusters(throw, cave);
    for (rows, cells) in groups {
        step = step.fall(cells, rows);
    }
    for (fall, lowest) in landings {
        let lowered = |pos: Pos| Pos::new(pos.row + fall.rows(), pos.col);
        step = step.spot([fall.blocker().unwrap_or(lowered(lowest))]);
        step = step.trail(fall.start(), lowered(fall.start()));
    }
    step.mark_before(Mark::Target, throw.hit)
        .clear(throw.hit)
        .mark_after(Mark::Blocker, throw.falls.iter().filter_map(Fall::blocker))
        .quiet(throw.falls.is_empty())
}

/// For each distance, all the cells that fall that far.
type Groups = Vec<(usize, Cells)>;

/// Makes `throw` again, since a [`Fall`] keeps only one cell of its cluster. Returns what falls,
/// and the first few falls, each with a lowest cell of its cluster.
fn clusters(throw: &Throw, cave: &mut Cave) -> (Groups, Vec<(Fall, Pos)>) {
    let (mut groups, mut landings, mut words, mut rows) = (Vec::new(), Vec::new(), Vec::new(), 0);
    cave.throw_with(throw.side, throw.height, |landing| {
        // Clusters land in the order of their distances.
        if landing.rows != rows && !words.is_empty() {
            groups.push((rows, Cells::from_words(words.drain(..))));
        }
        rows = landing.rows;
        let known = words.len();
        words.extend(landing.words());
        if landings.len() < MAX_FALLS_DESCRIBED {
            let lowest = words[known..].iter().max_by_key(|(start, _)| start.row);
            let lowest = lowest.map(|(at, bits)| Pos::new(at.row, at.col + bits.ilog2() as usize));
            landings.extend(landing.record().zip(lowest));
        }
    });
    groups.extend((!words.is_empty()).then(|| (rows, Cells::from_words(words))));
    (groups, landings)
}

fn caption(number: usize, Throw { side, height, hit, falls }: &Throw) -> String {
    let from = if *side == Side::Left { "왼쪽" } else { "오른쪽" };
    let (nth, level) = (lang::ordinal(number), lang::toward(*height));
    let mut caption = match hit.map(lang::cell) {
        Some(cell) => tr!(
            "Throw {number}, from the {side} at height {height}, breaks the mineral at {cell}.",
            "{nth} 막대를 {from}에서 높이 {level} 던져 {cell}의 미네랄을 부숩니다."
        ),
        None => tr!(
            "Throw {number}, from the {side} at height {height}, misses.",
            "{nth} 막대를 {from}에서 높이 {level} 던지지만 아무것도 맞히지 못합니다."
        ),
    };
    for fall in falls.iter().take(MAX_FALLS_DESCRIBED) {
        let (size, count, rows) = (fall.size(), fall.rows(), counted(fall.rows(), "row"));
        caption += &match fall.blocker().map(lang::cell) {
            Some(cell) => tr!(
                " A cluster of {size} falls {rows}, onto the mineral at {cell}.",
                " 미네랄 {size}개짜리 클러스터가 {count}칸 떨어져 {cell}의 미네랄에 닿습니다."
            ),
            None => tr!(
                " A cluster of {size} falls {rows}, onto the floor.",
                " 미네랄 {size}개짜리 클러스터가 {count}칸 떨어져 바닥에 닿습니다."
            ),
        };
    }
    match falls.len() {
        0 if hit.is_some() => caption + pick(" Nothing falls.", " 떨어지는 클러스터는 없습니다."),
        ..=MAX_FALLS_DESCRIBED => caption,
        all => {
            caption + &tr!(" In all, {all} clusters fall.", " 클러스터가 모두 {all}개 떨어집니다.")
        }
    }
}
