//! What the page and the SVG sheet have in common.

use itertools::{Itertools, chain};

use super::step::LineKind;
use super::{Cells, Look, Mark, Sign, Step};
use crate::lang::pick;
use crate::text::printable;
use crate::{Board, tr};

/// The colours that pieces are tinted with. This is the Okabe-Ito palette, which people with any
/// common colour blindness can tell apart.
pub(super) const PALETTE: [&str; 7] =
    ["#cc79a7", "#56b4e9", "#e69f00", "#009e73", "#f0e442", "#0072b2", "#d55e00"];

/// A scene with too much in it for a page or a sheet. Needs the feature `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.sentence())]
pub struct TooLarge(Limit);

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Cells,
    Steps,
    Changes,
    PanelCells,
}

impl Limit {
    /// # Errors
    /// If `count` is over this limit.
    pub fn check(self, count: usize) -> Result<(), TooLarge> {
        if count <= self.most() { Ok(()) } else { Err(TooLarge(self)) }
    }

    fn most(self) -> usize {
        match self {
            Self::Cells => 256 * 256,
            Self::Steps => 5000,
            Self::Changes => 4_000_000,
            Self::PanelCells => 1_500_000,
        }
    }

    fn sentence(self) -> String {
        let most = self.most();
        match self {
            Self::Cells => tr!(
                "a replay cannot have more than {most} cells on its board",
                "보드가 {most}칸을 넘으면 재생 파일을 만들 수 없습니다"
            ),
            Self::Steps => tr!(
                "a replay cannot have more than {most} steps",
                "과정이 {most}단계를 넘으면 재생 파일을 만들 수 없습니다"
            ),
            Self::Changes => tr!(
                "a replay cannot have more than {most} cells moved or marked",
                "움직이거나 표시할 칸이 {most}개를 넘으면 재생 파일을 만들 수 없습니다"
            ),
            Self::PanelCells => tr!(
                "a replay cannot have more than {most} cells in all its panels",
                "그릴 칸이 모두 {most}개를 넘으면 그림을 만들 수 없습니다"
            ),
        }
    }
}

/// Collects `steps`, dropping any cells that are off `board`. Fails as soon as a limit is exceeded.
pub(super) fn collect(
    board: &Board<u64>,
    steps: impl Iterator<Item = Step>,
) -> Result<Vec<Step>, TooLarge> {
    // A board with no rows still has its columns numbered.
    Limit::Cells.check(board.height().max(1).saturating_mul(board.width().max(1)))?;
    if let (known, Some(_)) = steps.size_hint() {
        Limit::Steps.check(known)?;
    }
    let mut changes = 0;
    let checked = steps.enumerate().map(|(index, step)| {
        let step = step.clipped(board);
        let marks = chain!(&step.before, &step.after).map(|(_, cells)| cells);
        let shifts = step.shifts.iter().map(|shift| &shift.cells);
        changes += chain!(marks, shifts, [&step.cleared]).map(weight).sum::<usize>();
        changes += step.set.len() + step.lines.len();
        Limit::Steps.check(index + 1)?;
        Limit::Changes.check(changes)?;
        Ok(step)
    });
    checked.collect()
}

/// How much `cells` count toward [`Limit::Changes`]. A page stores a bit for each cell of their
/// bounding box, so a few cells that are far apart count as more.
fn weight(cells: &Cells) -> usize {
    cells.len().max(cells.bounds().map_or(0, |it| it.height() * it.width()) / 64)
}

/// Every piece that is ever on the board, in order of first appearance.
pub(super) fn pieces(board: &Board<u64>, steps: &[Step]) -> Vec<u64> {
    let added = steps.iter().flat_map(|step| &step.set).map(|(_, piece)| piece);
    chain!(board.cells(), added).copied().filter(|&piece| piece != 0).unique().collect()
}

pub(super) fn start_caption() -> &'static str {
    pick("The start.", "처음 상태입니다.")
}

pub(super) fn end_caption() -> &'static str {
    pick("The end.", "마지막 상태입니다.")
}

impl Step {
    /// The marks from before the step that a picture of its result still shows. When a whole board slides,
    /// only the pieces that the step is about leave a trace.
    pub(super) fn ghosts(&self) -> impl Iterator<Item = &(Mark, Cells)> {
        self.before.iter().filter(|(mark, _)| self.heading.is_none() || *mark == Mark::Target)
    }

    /// Each sign that has a meaning, in a picture of the result.
    pub(super) fn legend<'a>(&self, look: &'a Look<'_>) -> Vec<(Sign, &'a str)> {
        let has = |kind| self.lines.iter().any(|line| line.kind == kind);
        let signs = chain!(
            has(LineKind::Ray).then_some(Sign::Ray),
            self.heading.map(|_| Sign::Heading),
            self.ghosts().map(|(mark, _)| Sign::Ghost(*mark)),
            self.after.iter().map(|(mark, _)| Sign::Mark(*mark)),
            has(LineKind::Trail).then_some(Sign::Trail),
            has(LineKind::Link).then_some(Sign::Link),
        );
        signs.unique().filter_map(|sign| Some((sign, look.meaning(sign)?))).collect()
    }
}

pub(super) fn line_name(kind: LineKind) -> &'static str {
    match kind {
        LineKind::Ray => "ray",
        LineKind::Trail => "trail",
        LineKind::Link => "link",
    }
}

pub(super) fn mark_name(mark: Mark) -> &'static str {
    match mark {
        Mark::Target => "target",
        Mark::Moved => "moved",
        Mark::Blocker => "blocker",
        Mark::Gap => "gap",
        Mark::Changed => "changed",
    }
}

/// `text` escaped for HTML or XML.
pub(super) fn escaped(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
