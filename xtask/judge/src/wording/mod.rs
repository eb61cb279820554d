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
mod inspection;
#[cfg(feature = "command")]
mod messages;
mod puzzles;
#[cfg(feature = "command")]
mod report;
#[cfg(feature = "command")]
mod study;
#[cfg(feature = "command")]
mod suggestion;

use grid::text::printable;
use unicode_width::UnicodeWidthStr;

use crate::problem::is_invisible;

pub use difference::difference;
#[cfg(feature = "command")]
pub(crate) use findings::{labels, news, stage, verdict, zig_is_warming_up};
#[cfg(feature = "command")]
pub(crate) use folder::fault;
#[cfg(feature = "command")]
pub(crate) use inspection::wrong_step;
#[cfg(feature = "command")]
pub(crate) use messages::{Message, cause, causes, extensions, progress_layout};
pub use puzzles::{hints, kind, numbers, speed_hint, violation};
#[cfg(feature = "command")]
pub(crate) use report::{Report, excerpt, mistake, row_with_no_verdict};
#[cfg(feature = "command")]
pub(crate) use study::StudyTable;
#[cfg(feature = "command")]
pub(crate) use suggestion::write_suggestion;

/// `text`, safe for a terminal, with each invisible character written as its code: `<U+200B>`.
pub fn visible(text: &str) -> String {
    let shown = |c: char| if is_invisible(c) { format!("<{}>", code_of(c)) } else { c.to_string() };
    printable(&text.chars().map(shown).collect::<String>())
}

/// `6208` as `6,208`.
#[cfg(feature = "command")]
fn with_commas(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}

fn code_of(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

/// Lines of the user's `file`, each after its place. Editors make a link of `file:line`.
#[cfg(feature = "command")]
fn listing(file: &str, lines: &[(usize, String)]) -> String {
    const COLUMNS: usize = 200;
    let row = |(number, text): &(usize, String)| {
        format!(
            "  {} | {}",
            place(file, *number),
            visible(&text.chars().take(COLUMNS).collect::<String>())
        )
    };
    lines.iter().map(row).collect::<Vec<_>>().join("\n")
}

#[cfg(feature = "command")]
fn place(file: &str, line: usize) -> String {
    format!("{}:{line}", printable(file))
}

/// `text`, and then spaces up to `width` columns. `format!` would count Hangul as one column.
fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}
