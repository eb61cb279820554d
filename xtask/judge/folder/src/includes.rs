//! The problem's own files that one of its programs includes.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::{Itertools, chain};
use languages::cache::Key;

pub struct Includes {
    pub files: Vec<PathBuf>,
    /// Where the compiler must look for them.
    pub folders: Vec<PathBuf>,
    /// Stands for their contents.
    pub key: Key,
}

impl Includes {
    /// Those of the program at `path`, and theirs in turn. Each is looked for beside the file that names it, and in the problem's `layers`.
    pub fn of(path: &Path, layers: &[PathBuf], testlib_folder: Option<&Path>) -> Self {
        let beside = path.canonicalize().ok().and_then(|it| Some(it.parent()?.to_owned()));
        let folders_of_problem = chain!(layers.iter().cloned(), beside).unique().collect_vec();
        let folders = chain!(folders_of_problem.iter().cloned(), testlib_folder.map(Into::into))
            .unique()
            .collect_vec();
        let (mut files, mut texts) = (vec![path.to_owned()], Vec::new());
        while let Some(file) = files.get(texts.len()).cloned() {
            let text = String::from_utf8_lossy(&fs::read(&file).unwrap_or_default()).into_owned();
            // The program itself is built from a copy, which has nothing beside it.
            let places =
                chain!(file.parent().filter(|_| !texts.is_empty()), folders.iter().map(|it| &**it));
            for name in names(&text) {
                let found = places
                    .clone()
                    .flat_map(|it| it.join(name).canonicalize())
                    .find(|it| it.is_file());
                // A program may not read the user's other files by naming them.
                let found = found.filter(|it| {
                    folders_of_problem.iter().any(|folder| it.starts_with(folder))
                        || it.ends_with("testlib.h")
                });
                files.extend(found.filter(|it| !files.contains(it)).into_iter().collect_vec());
            }
            texts.push(text);
        }
        files.remove(0);
        Self {
            folders: if files.is_empty() { Vec::new() } else { folders },
            files,
            key: Key::of(texts),
        }
    }

    pub fn testlib(&self) -> Option<&Path> {
        self.files.iter().map(|it| &**it).find(|it| it.ends_with("testlib.h"))
    }
}

/// The names in the `#include` lines of `text`.
pub fn names(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        rest.split(['"', '<', '>']).nth(1)
    })
}

/// The testlib at `path`, as it is on Linux. On Windows it would demand CRLF, and bring in macros with
/// names that programs use for their own.
pub fn portable_testlib(path: &Path) -> String {
    let text = fs::read(path).unwrap_or_default();
    let text = grid::text::decode_lossy(&text);
    format!("#pragma once\n#define FOR_LINUX\n{text}\n#undef near\n#undef far\n#undef small\n")
}
