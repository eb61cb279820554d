//! Every sentence that the judge prints, except `--help`, in English and in Korean.
//! The other modules hand over typed findings.

#[cfg(feature = "command")]
mod crash;
mod difference;
#[cfg(feature = "command")]
mod findings;
#[cfg(feature = "command")]
mod folder;
#[cfg(feature = "command")]
mod messages;
mod puzzles;
#[cfg(feature = "command")]
mod report;
#[cfg(feature = "command")]
mod study;
#[cfg(feature = "command")]
mod suggestion;

use unicode_width::UnicodeWidthStr;

pub use difference::difference;
#[cfg(feature = "command")]
pub(crate) use findings::{labels, stage};
#[cfg(feature = "command")]
pub(crate) use folder::fault;
#[cfg(feature = "command")]
pub(crate) use messages::{Message, cause, causes, extensions, progress_layout};
pub use puzzles::{hints, kind, numbers, speed_hint, violation};
#[cfg(feature = "command")]
pub(crate) use report::{Report, excerpt, row_with_no_verdict};
#[cfg(feature = "command")]
pub(crate) use study::StudyTable;
#[cfg(feature = "command")]
pub(crate) use suggestion::write_suggestion;

/// `text`, and then spaces up to `width` columns. `format!` would count Hangul as one column.
fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}
