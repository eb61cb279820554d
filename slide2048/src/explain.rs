//! A shortest way to the answer.
//!
//! The search's own list of moves may not be the shortest, since it prunes moves that only tie with
//! the best, and on several threads the list depends on timing. So here the search only answers one
//! question: can the tile be made within `n` moves? We lower `n` until it cannot. Then, one move at
//! a time, we choose the first of up, right, down and left that still makes the tile.

use grid::scene::Scene;
use grid::text::counted;
use grid::{Direction, lang, tr};
use itertools::Itertools;

use crate::solver::{Found, Solver, Stopped};
use crate::{Error, Game, Move, Outcome, Search, scene};

/// A shortest list of moves that makes the answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Steps {
    start: Game,
    allowed: usize,
    moves: Vec<Direction>,
    pub(crate) outcome: Outcome,
}

impl Game {
    /// Solves the game, and finds a shortest list of moves that makes the answer. Of several, it
    /// is the first in the order up, right, down, left.
    ///
    /// ```
    /// use slide2048::grid::Direction::{Right, Up};
    ///
    /// let game: slide2048::Game = "2\n2 2\n0 4".parse()?;
    /// assert_eq!(game.explain(5)?.moves(), [Right, Up]);
    /// # Ok::<(), slide2048::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `moves` is more than [`MAX_MOVES`](crate::MAX_MOVES).
    pub fn explain(&self, moves: usize) -> Result<Steps, Error> {
        Ok(self.explain_with(&Search::new(moves)?))
    }

    /// Like [`Game::explain`], with the settings of `search`. Proving that a list is the shortest
    /// can take far longer than finding the answer. If the search is stopped, the moves still make
    /// the tile reported.
    #[must_use]
    pub fn explain_with(&self, search: &Search) -> Steps {
        let solver = Solver::new(search);
        let Found { mut outcome, mut moves } = solver.largest(self);
        outcome.is_proved =
            outcome.is_proved && shorten(&solver, self, outcome.tile, &mut moves).is_ok();
        solver.finish(outcome.tile);
        Steps { start: self.clone(), allowed: search.moves, moves, outcome }
    }
}

/// Turns `moves` into the first of the shortest lists that make `tile` in `game`. They make that
/// tile after every change, so they are still valid if the search is stopped.
fn shorten(
    solver: &Solver<'_>,
    game: &Game,
    tile: u64,
    moves: &mut Vec<Direction>,
) -> Result<(), Stopped> {
    while let Some(fewer) = moves.len().checked_sub(1)
        && let Some(shorter) = solver.reach(game, fewer, tile)?
    {
        *moves = shorter;
    }
    let mut game = game.clone();
    for index in 0..moves.len() {
        for earlier in
            Direction::ALL.into_iter().take_while(|&way| way != moves[index]).collect_vec()
        {
            let mut next = game.clone();
            next.slide(earlier);
            if let Some(rest) = solver.reach(&next, moves.len() - index - 1, tile)? {
                moves.splice(index.., [earlier].into_iter().chain(rest));
                break;
            }
        }
        game.slide(moves[index]);
    }
    Ok(())
}

impl Steps {
    /// The largest tile found.
    pub fn answer(&self) -> u64 {
        self.outcome.tile
    }

    /// Whether that tile is the largest and the list the shortest. False only if the search was
    /// stopped.
    pub fn is_proved(&self) -> bool {
        self.outcome.is_proved
    }

    /// The moves. There are none if the tile is there from the start.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// Makes those moves from the start, and tells what each moves and merges.
    ///
    /// ```
    /// let steps = "2\n2 2\n0 4".parse::<slide2048::Game>()?.explain(5)?;
    /// let made: Vec<u64> = steps.play().map(|made| made.merges()[0].tile()).collect();
    /// assert_eq!(made, [4, 8]);
    /// # Ok::<(), slide2048::Error>(())
    /// ```
    pub fn play(&self) -> impl ExactSizeIterator<Item = Move> {
        let mut game = self.start.clone();
        self.moves.iter().map(move |&direction| game.slide(direction))
    }

    /// The steps, ready to be drawn.
    pub fn scene(&self) -> Scene<'_> {
        let (tile, count, allowed) = (self.answer(), self.moves.len(), self.allowed);
        let (needed, most, side) =
            (counted(count, "move"), counted(allowed, "move"), self.start.board().height());
        let times = lang::times(count);
        let conclusion = match (self.is_proved(), count) {
            (true, 0) => tr!(
                "The answer is {tile}: no moves make a larger tile than is there now.",
                "정답은 {tile}입니다. 주어진 횟수 안에서는 어떻게 이동해도 지금보다 큰 블록은 만들 수 없습니다."
            ),
            (true, _) => tr!(
                "The answer is {tile}, which takes {needed}.",
                "정답은 {tile}이고, {times} 이동하면 만들 수 있습니다."
            ),
            (false, _) => tr!(
                "The search was stopped. The best that it found is {tile}, in {needed}.",
                "탐색이 중단되었습니다. 그때까지 찾은 가장 큰 블록은 {tile}이고, {times} 이동하면 만들 수 있습니다."
            ),
        };
        let title = tr!(
            "2048: at most {most} on a board of {side} by {side}",
            "2048: {side}×{side} 보드에서 최대 {allowed}번 이동합니다"
        );
        scene::toward_answer(title, &self.start, &self.moves).with_conclusion(conclusion)
    }
}
