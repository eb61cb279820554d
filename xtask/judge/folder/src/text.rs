//! A problem's files as text.

use std::fs;
use std::path::Path;

use crate::fault::Refused;

/// The text of the file at `path`, with the line ends of Unix.
pub fn read(path: &Path) -> Result<String, Refused> {
    let bytes = fs::read(path).map_err(|error| Refused::Unreadable(path.into(), error))?;
    let text = grid::text::decode(&bytes)
        .map_err(|error| Refused::Malformed(path.into(), error.to_string()))?;
    Ok(with_unix_line_ends(&text))
}

/// `text` with each line ended by one LF, as validators demand and as solutions expect.
pub fn with_unix_line_ends(text: &str) -> String {
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

/// The last part of `path`, by which a report names a problem's file.
pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
