//! How a changed file differs from the user's.

use grid::text::decode_lossy;
use itertools::Itertools;
use similar::{ChangeTag, TextDiff};

use crate::{Source, bytes_of};

/// How many unchanged lines a patch shows on each side of a change.
const CONTEXT_LINES: usize = 3;

pub struct Diff {
    /// A unified diff, in the file's own encoding and with its own line ends.
    pub patch: Vec<u8>,
    pub lines: Vec<ChangedLine>,
}

pub struct ChangedLine {
    /// The line's number in the user's file, counted from 1. An added line has the number of the
    /// line whose place it takes.
    pub number: usize,
    pub is_added: bool,
    pub text: String,
}

impl Source {
    /// The diff from this file, which the user calls `name`, to `changed`.
    pub fn diff(&self, changed: &Self, name: &str) -> Diff {
        let diff = TextDiff::from_lines(&self.text, &changed.text);
        let mut lines = Vec::new();
        for operation in diff.ops() {
            for change in diff.iter_changes(operation).filter(|it| it.tag() != ChangeTag::Equal) {
                let offset = change.new_index().map_or(0, |it| it - operation.new_range().start);
                let last = operation.old_range().len().saturating_sub(1);
                let index =
                    change.old_index().unwrap_or(operation.old_range().start + offset.min(last));
                let text = decode_lossy(&bytes_of(change.value())).trim_end().to_owned();
                lines.push(ChangedLine {
                    number: index + 1,
                    is_added: change.tag() == ChangeTag::Insert,
                    text,
                });
            }
        }
        // JSON can hold only UTF-8. A file in another encoding gets no lines of context, so that
        // the patch quotes as little of it as possible.
        let context = if str::from_utf8(&self.bytes()).is_ok() { CONTEXT_LINES } else { 0 };
        // `patch` takes only a line feed for the end of a line. To it, a file whose lines end in a
        // carriage return alone is one long line.
        let [old, new] = [self, changed].map(|it| it.text.split_inclusive('\n').collect_vec());
        let hunks = hunks(&old, &new, context);
        // `patch` accepts a name with spaces in it only if a tab ends the name.
        let name = name.replace(char::is_control, "?") + if name.contains(' ') { "\t" } else { "" };
        let header = format!("--- {name}\n+++ {name}\n");
        Diff { patch: [header.into_bytes(), bytes_of(&hunks)].concat(), lines }
    }

    /// Each of these line `numbers`, which are counted from 1, with the text of its line.
    pub fn with_texts(&self, numbers: Vec<usize>) -> Vec<(usize, String)> {
        let lines = self.text.lines().flat_map(|line| line.split('\r')).collect_vec();
        let text = |number: usize| {
            decode_lossy(&bytes_of(lines.get(number - 1).unwrap_or(&""))).into_owned()
        };
        numbers.into_iter().map(|number| (number, text(number).trim().to_owned())).collect()
    }
}

/// The hunks of a unified diff between two lists of lines, with this many lines of `context`.
fn hunks(old: &[&str], new: &[&str], context: usize) -> String {
    let mut text = String::new();
    for hunk in TextDiff::from_slices(old, new).unified_diff().context_radius(context).iter_hunks()
    {
        text += &format!("{}\n", hunk.header());
        for change in hunk.iter_changes() {
            text += &format!("{}{}", change.tag(), change.value());
            if !text.ends_with('\n') {
                text += "\n\\ No newline at end of file\n";
            }
        }
    }
    text
}

impl Diff {
    pub fn patch_as_text(&self) -> String {
        self.patch.split_inclusive(|&byte| byte == b'\n').map(decode_lossy).join("")
    }

    /// The numbers of the changed lines, in ascending order and without repeats.
    pub fn numbers(&self) -> Vec<usize> {
        self.lines.iter().map(|line| line.number).sorted().dedup().collect()
    }
}
