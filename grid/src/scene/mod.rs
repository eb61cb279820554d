//! A puzzle's steps, described independently of the output format.
//!
//! A [`Scene`] is a first board and then captioned [`Step`]s, each made of a few general changes.
//! With the feature `draw` it can be written as text, as an SVG sheet or as a page that plays it.
//! Steps are made one at a time as they are drawn, so as text a long scene takes no more memory
//! than a short one.
//!
//! ```
//! use puzzle_grid::scene::{Mark, Scene, Step};
//! use puzzle_grid::{Board, Pos};
//!
//! let (top, bottom) = (Pos::new(0, 1), Pos::new(1, 1));
//! let fall = Step::new("The 7 falls.").shift([top], 1, 0).mark_after(Mark::Moved, [bottom]);
//! let scene = Scene::new("Gravity", Board::from([[0, 7], [3, 0]]), [fall])
//!     .with_legend(Mark::Moved, "has fallen")
//!     .with_conclusion("Nothing floats.");
//! # #[cfg(feature = "draw")]
//! scene.write_text(std::io::stdout(), 80)?;
//! # Ok::<(), std::io::Error>(())
//! ```

#![cfg_attr(not(feature = "draw"), allow(dead_code, reason = "only drawings read a scene"))]

mod cells;
mod focus;
mod look;
#[cfg(feature = "draw")]
mod page;
#[cfg(feature = "draw")]
mod paragraph;
#[cfg(feature = "draw")]
mod picture;
mod preface;
mod step;
#[cfg(feature = "draw")]
mod svg;
#[cfg(feature = "draw")]
mod terminal;

use std::fmt;

#[doc(hidden)]
pub use cells::Cells;
#[doc(hidden)]
pub use look::Sign;
#[cfg(feature = "draw")]
#[doc(hidden)]
pub use picture::Limit;
#[cfg(feature = "draw")]
pub use picture::TooLarge;
#[doc(hidden)]
pub use preface::{Part, Titled};
pub use step::{Mark, Step};

use crate::{Board, Pos};
use look::Look;

/// A board of pieces, and the steps that change it. A piece is any number but 0, which is empty.
#[must_use]
pub struct Scene<'a> {
    title: String,
    conclusion: String,
    board: Board<u64>,
    look: Look<'a>,
    steps: Box<dyn Iterator<Item = Step> + Send + 'a>,
}

impl<'a> Scene<'a> {
    /// A scene that starts with `board`. Unless told otherwise, each piece is labelled with its
    /// number, takes its colour from that, and is drawn apart from its neighbours.
    pub fn new(
        title: impl Into<String>,
        board: Board<u64>,
        steps: impl IntoIterator<Item = Step, IntoIter: Send + 'a>,
    ) -> Self {
        let steps = Box::new(steps.into_iter());
        Self { title: title.into(), conclusion: String::new(), board, look: Look::default(), steps }
    }

    /// Sets the sentence that ends the scene.
    pub fn with_conclusion(self, conclusion: impl Into<String>) -> Self {
        Self { conclusion: conclusion.into(), ..self }
    }

    /// Sets what each piece is called, in at most 32 characters. A label that is one character other
    /// than a digit is a symbol: pictures leave it out, and in text a mark takes its place.
    pub fn with_labels(mut self, label: impl Fn(u64) -> String + Send + 'a) -> Self {
        self.look.label = Box::new(label);
        self
    }

    /// Sets the number of each piece's colour. Colours repeat after a few.
    pub fn with_colours(mut self, colour: impl Fn(u64) -> u64 + Send + 'a) -> Self {
        self.look.colour = Box::new(colour);
        self
    }

    /// Draws equal pieces that share an edge as one shape.
    pub fn with_joined_pieces(mut self) -> Self {
        self.look.is_joined = true;
        self
    }

    /// Numbers the rows from the bottom, as heights, as well as from the top.
    pub fn with_heights(mut self) -> Self {
        self.look.has_heights = true;
        self
    }

    /// Says what `mark` means in this scene.
    pub fn with_legend(self, mark: Mark, meaning: impl Into<String>) -> Self {
        self.with_meaning(Sign::Mark(mark), meaning)
    }
}

/// What the workspace's own crates use besides.
#[doc(hidden)]
impl Scene<'_> {
    /// Says what `sign` means in this scene.
    pub fn with_meaning(mut self, sign: Sign, meaning: impl Into<String>) -> Self {
        self.look.legend.push((sign, meaning.into()));
        self
    }

    /// Words the page's offer to skip the steps that are [quiet](Step::quiet).
    pub fn with_skipping(mut self, offer: &'static str) -> Self {
        self.look.skipping = Some(offer);
        self
    }

    /// Puts a document above the page's player.
    pub fn with_preface(mut self, parts: Vec<Part>) -> Self {
        self.look.preface = parts;
        self
    }

    /// Has the page end on the piece at `pos`, which is the answer.
    pub fn with_answer_at(mut self, pos: Option<Pos>) -> Self {
        self.look.answer = pos;
        self
    }

    /// The board after the last step. The puzzles' tests use it to check their scenes.
    pub fn into_last_board(mut self) -> Board<u64> {
        self.steps.for_each(|step| step.apply(&mut self.board));
        self.board
    }
}

impl fmt::Debug for Scene<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scene").field("title", &self.title).finish_non_exhaustive()
    }
}
