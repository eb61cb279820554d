//! `--watch`: waits for a file to be saved.
//!
//! The file is polled by its path. That works on any file system, and also when an editor saves by
//! renaming a new file over the old one.

use std::path::Path;
use std::time::{Duration, SystemTime};
use std::{fs, thread};

const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// A file as it was at one moment.
#[derive(PartialEq, Eq)]
pub struct Save {
    modified: Option<SystemTime>,
    pub bytes: Vec<u8>,
}

/// Waits until `path` is a file that differs from `last`. It must look the same twice in a row, so
/// that one that is half written is not judged. `None` as soon as the watch `is_over`.
pub fn next_save(path: &Path, last: Option<&Save>, is_over: impl Fn() -> bool) -> Option<Save> {
    let mut before = None;
    while !is_over() {
        match read(path) {
            Some(now) if Some(&now) == before.as_ref() && Some(&now) != last => return Some(now),
            now => before = now,
        }
        thread::sleep(POLL_INTERVAL);
    }
    None
}

fn read(path: &Path) -> Option<Save> {
    // To read a named pipe would block.
    let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some(Save { modified: metadata.modified().ok(), bytes: fs::read(path).ok()? })
}
