//! Every sentence that the judge prints, except `--help`, in English and in Korean.
//! The other modules hand over typed findings. What is said of a single puzzle is in `puzzles::wording`.
mod basis;
mod causes;
mod crash;
mod findings;
mod folder;
mod inspection;
mod messages;
mod page;
mod report;
mod study;
mod suggestion;

use engine::characters::{code_of, padded, visible};
use engine::problem::Violation;
use grid::text::printable;

pub use basis::shortfall;
pub use findings::{labels, news, stage, verdict, zig_is_warming_up};
pub use folder::noted_fault;
pub use messages::{Message, cause, causes, extensions, progress_layout};
pub use page::preface;
pub use report::{Report, excerpt, row_with_no_verdict};
pub use study::StudyTable;
pub use suggestion::write_suggestion;

/// Why an input is illegal.
pub fn violation(violation: &Violation) -> String {
    match violation {
        Violation::Constraint(sentence) => sentence.clone(),
        Violation::Rejected(said) => folder::rejection(said),
    }
}

/// `6208` as `6,208`.
fn with_commas(number: impl TryInto<i64>) -> String {
    match number.try_into().unwrap_or(i64::MAX) {
        small @ -999..=999 => small.to_string(),
        number => format!("{},{:03}", with_commas(number / 1000), (number % 1000).abs()),
    }
}

/// Lines of the user's `file`, each after its place. Editors make a link of `file:line`.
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
fn place(file: &str, line: usize) -> String {
    format!("{}:{line}", printable(file))
}
