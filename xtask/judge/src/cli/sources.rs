//! The solutions that the command line names: files, and the source files under folders.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use crate::wording::Message;

/// Folders that tools fill with other people's code.
const DEPENDENCIES: [&str; 3] = ["node_modules", "site-packages", "CMakeFiles"];

/// Each source file under `folder`, in the order of their names.
pub fn under(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_users = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || DEPENDENCIES.contains(&&*name))
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_users);
    let paths = entries.map_ok(DirEntry::into_path);
    let files = paths.filter_ok(|it| languages::is_source(it) && !it.is_dir()).try_collect();
    let files: Vec<_> = files.map_err(|error| {
        let path = error.path().unwrap_or(folder).into();
        Message::CannotRead(path, error.into())
    })?;
    ensure!(!files.is_empty(), Message::NoSources(folder.into()).help(Message::NameASolution));
    Ok(files)
}

/// What the solution at `path` holds, if it is a file in one of our languages.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let unreadable = |error| Message::CannotRead(path.into(), error);
    let found = fs::metadata(path).map_err(|it| unreadable(it).help(Message::NameTheFile))?;
    ensure!(found.is_file(), Message::NotAFile(path.into()));
    let refusal = || match languages::is_source(path) {
        _ if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ipynb")) => {
            Message::Notebook(path.into()).help(Message::WriteTheCell)
        }
        true => Message::OtherLanguage(path.into()).help(Message::RunItAsACommand),
        false => Message::UnknownLanguage(path.into()).help(Message::NameASolution),
    };
    ensure!(!languages::for_file(path).is_empty(), refusal());
    Ok(fs::read(path).map_err(unreadable)?)
}
