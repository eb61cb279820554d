//! The files that stand for a run's three streams.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// How many bytes of a stream are read back.
pub const MAX_READ_BYTES: u64 = 128 << 10;

/// The files in a run's folder that are its streams. Many solutions open the first by name.
pub const INPUT: &str = "input.txt";
pub const STDOUT: &str = "judge-stdout";
pub const STDERR: &str = "judge-stderr";

/// An empty file in place of any earlier one. Truncating that instead would make some file systems
/// write it to the disk, which takes longer than a quick solution runs.
pub fn new_file(path: &Path) -> io::Result<File> {
    let _ = fs::remove_file(path);
    File::create(path)
}

/// The start of a file that a program wrote, or nothing if the program deleted it.
pub fn read_start(path: &Path) -> String {
    read(path, SeekFrom::Start(0))
}

/// The whole of such a file.
pub fn read_all(path: &Path) -> String {
    let bytes = fs::read(path).unwrap_or_default();
    String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
}

/// The end of such a file.
pub fn read_end(path: &Path) -> String {
    read(path, SeekFrom::End(-MAX_READ_BYTES.cast_signed()))
}

fn read(path: &Path, from: SeekFrom) -> String {
    let mut bytes = Vec::new();
    if let Ok(mut file) = File::open(path) {
        // A file that is too short to seek in is read from its start.
        let _ = file.seek(from);
        let _ = file.take(MAX_READ_BYTES).read_to_end(&mut bytes);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

pub fn is_disk_full(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge
    )
}

/// Fails if `folder` has no room for a file of this many bytes. A program seldom notices that its
/// output was lost, so this is how to tell.
pub fn check_room(folder: &Path, bytes: usize) -> io::Result<()> {
    let written =
        tempfile::tempfile_in(folder).and_then(|mut file| file.write_all(&vec![1; bytes]));
    written.or_else(|error| if is_disk_full(&error) { Err(error) } else { Ok(()) })
}
