//! Chooses one of the candidates in a text.
//!
//! 1. Boards outside comments rank highest, then boards in comments, and then whatever is unlikely
//!    to be a board; within each group, more [`Confidence`] ranks higher.
//! 2. The first candidate of the highest rank is chosen; if there is only noise, a broken one
//!    that has a whole row, or else a notable one, or else the longest.
//! 3. If that candidate is broken, the text is refused, and no other candidate takes its place. So it
//!    is if only blank lines part it from a broken board of several lines and high confidence.

use std::cmp::Reverse;

use itertools::Itertools;

use super::attempt::Attempt;

/// A stretch of the text that is an input, or is nearly one. The latter is *broken*.
pub(super) struct Candidate<T, E> {
    /// Its `end` is that of the whole stretch, even if the grammar stopped earlier.
    pub attempt: Attempt<T, E>,
    pub confidence: Confidence,
    pub is_commented: bool,
    /// Whether to tell the user if it is skipped. Most stray numbers are not worth a note.
    pub is_notable: bool,
}

/// How much a candidate looks as if it were meant as the input, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Confidence {
    /// What prose and code are full of: a few numbers, an answer, a small table of offsets.
    Noise,
    /// An input that is hardly meant as one: a few numbers in a label, or an array of zeros in code.
    Low,
    /// It could as well be a sketch or a list of numbers: broken rows with no size, say.
    Medium,
    /// A board, perhaps with a typo.
    High,
}

impl<T, E> Candidate<T, E> {
    pub fn is_broken(&self) -> bool {
        self.attempt.result.is_err()
    }

    /// Rule 1.
    fn rank(&self) -> (bool, Confidence) {
        let is_board_in_the_open = self.confidence >= Confidence::Medium && !self.is_commented;
        (is_board_in_the_open, self.confidence)
    }

    fn start(&self) -> usize {
        self.attempt.place.span().start
    }
}

/// The index of the candidate to answer, or of the broken one that the text is refused for.
/// `candidates` are in the order of the `text`.
pub(super) fn choose<T, E>(text: &str, candidates: &[Candidate<T, E>]) -> Option<usize> {
    let best = best(candidates)?;
    Some(best + broken_follower(text, &candidates[best..]).unwrap_or(0))
}

/// Rule 2.
fn best<T, E>(candidates: &[Candidate<T, E>]) -> Option<usize> {
    if candidates.iter().any(|it| it.confidence > Confidence::Noise) {
        return candidates.iter().position_min_by_key(|it| Reverse(it.rank()));
    }
    candidates.iter().position_min_by_key(|it| {
        let has_row = it.attempt.progress.has_whole_row();
        Reverse((it.is_broken() && has_row, it.is_notable, it.attempt.end - it.start()))
    })
}

/// Rule 3: the index of the first board of plain rows that is broken, among those that follow
/// `candidates[0]` with only blank lines between. It may show that a size before it is wrong.
fn broken_follower<T, E>(text: &str, candidates: &[Candidate<T, E>]) -> Option<usize> {
    let is_broken_board =
        |it: &Candidate<T, E>| it.is_broken() && it.confidence == Confidence::High;
    let mut run = candidates.iter().tuple_windows().take_while(|(before, after)| {
        let gap = text.get(before.attempt.end..after.start());
        !is_broken_board(before) && gap.is_some_and(|it| it.trim().is_empty())
    });
    let has_lines = |it: &Candidate<T, E>| it.attempt.progress.spacing.is_some();
    run.position(|(_, it)| is_broken_board(it) && has_lines(it)).map(|index| index + 1)
}
