//! Scratch folders that are known to have room.

use tempfile::TempDir;

use crate::Error;

/// The room that a run needs for its input and its answer.
pub const ROOM_TO_RUN: usize = 64 << 10;

/// The room that a compiler needs for its files.
pub const ROOM_TO_BUILD: usize = 8 << 20;

/// A new folder, which is deleted when this is dropped.
pub fn scratch_folder() -> Result<TempDir, Error> {
    let folder = process::scratch_folder().map_err(Error::Scratch)?;
    process::check_room(folder.path(), ROOM_TO_RUN).map_err(Error::Scratch)?;
    Ok(folder)
}
