//! Scratch folders, so that the user's own folders are never written.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::Path;
use std::sync::LazyLock;

use tempfile::TempDir;
use walkdir::WalkDir;

/// The names of this judge's scratch folders start with this, and no other judge's do.
pub static PREFIX: LazyLock<String> =
    LazyLock::new(|| format!("puzzle-judge-{:08x}-", RandomState::new().hash_one(()) as u32));

/// Even an empty file takes a block.
const LEAST_FILE_BYTES: u64 = 4096;

/// A new folder, which is deleted when this is dropped.
pub fn scratch_folder() -> io::Result<TempDir> {
    TempDir::with_prefix(&*PREFIX)
}

/// About how much of the disk `path` takes, with all that is under it.
pub fn disk_bytes(path: &Path) -> u64 {
    let files = WalkDir::new(path).into_iter().flatten().flat_map(|entry| entry.metadata());
    files.map(|file| file.len().max(LEAST_FILE_BYTES)).sum()
}
