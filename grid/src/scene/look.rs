//! How the pieces of a scene are shown.

use super::{Mark, Part};
use crate::Pos;
use crate::lang::pick;
use crate::wording::printable_char;

/// Long enough for any `u64`, and short enough that one label cannot take over a drawing.
const MAX_LABEL_CHARS: usize = 32;

/// Something in a picture that the legend explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    /// A mark on the board as it is after the step.
    Mark(Mark),
    /// A mark on the board as it was before, which is drawn dashed.
    Ghost(Mark),
    /// The arrow of [`Step::ray`](super::Step::ray).
    Ray,
    /// The arrowheads of [`Step::heading`](super::Step::heading).
    Heading,
    /// The arrow of [`Step::trail`](super::Step::trail).
    Trail,
    /// The dotted line of [`Step::link`](super::Step::link).
    Link,
}

/// The drawing options of a scene. The closures come from the caller, and are never called with 0.
pub(super) struct Look<'a> {
    pub label: Box<dyn Fn(u64) -> String + Send + 'a>,
    pub colour: Box<dyn Fn(u64) -> u64 + Send + 'a>,
    pub is_joined: bool,
    pub has_heights: bool,
    pub legend: Vec<(Sign, String)>,
    pub skipping: Option<&'static str>,
    pub preface: Vec<Part>,
    /// Where the last board holds the answer.
    pub answer: Option<Pos>,
}

impl Default for Look<'_> {
    fn default() -> Self {
        Self {
            label: Box::new(|piece| piece.to_string()),
            colour: Box::new(|piece| piece),
            is_joined: false,
            has_heights: false,
            legend: Vec::new(),
            skipping: None,
            preface: Vec::new(),
            answer: None,
        }
    }
}

impl Look<'_> {
    /// What `piece` is called, made safe to print.
    pub fn label(&self, piece: u64) -> String {
        (self.label)(piece).chars().take(MAX_LABEL_CHARS).map(printable_char).collect()
    }

    /// The label of the piece in `cell`. `None` if the cell is empty, or if the label is a symbol:
    /// a single character that is not a digit.
    pub fn name(&self, cell: u64) -> Option<String> {
        let label = (cell != 0).then(|| self.label(cell))?;
        (label.chars().count() > 1 || label.starts_with(|c: char| c.is_ascii_digit()))
            .then_some(label)
    }

    /// What the legend says of `sign`, if anything.
    pub fn meaning(&self, sign: Sign) -> Option<&str> {
        let given = self.legend.iter().find(|(known, _)| *known == sign);
        given.map(|(_, meaning)| &**meaning).or_else(|| match sign {
            Sign::Ghost(Mark::Moved) => Some(pick("was here", "움직이기 전")),
            Sign::Ghost(mark) => self.meaning(Sign::Mark(mark)),
            Sign::Heading => Some(pick("the way it slid", "이동 방향")),
            Sign::Trail => Some(pick("how far it fell", "떨어진 거리")),
            Sign::Link => Some(pick("what it covers", "가려진 칸까지")),
            Sign::Mark(_) | Sign::Ray => None,
        })
    }

    /// The colour of `piece` in `palette`.
    pub fn colour<T: Copy>(&self, piece: u64, palette: &[T]) -> T {
        palette[((self.colour)(piece) % palette.len() as u64) as usize]
    }
}
