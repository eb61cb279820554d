//! Keeps built programs, generated suites and a study's verdicts in the user's cache folder, under a hash of all that went
//! into them. Any of it may be deleted at any time, and if it cannot be written, it is made again.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use itertools::Itertools;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tempfile::{NamedTempFile, TempDir};
use walkdir::WalkDir;

/// Raise this when the same sources would be built or generated differently.
const FORMAT: u32 = 3;

/// The cache is cut back to this whenever an entry is stored. That leaves room under 1 GiB for those that are being made.
const MOST_BYTES: u64 = 768 << 20;

/// The name of one entry.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key(u64);

impl Key {
    pub fn of(ingredients: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        (FORMAT, env!("CARGO_PKG_VERSION"), ingredients).hash(&mut hasher);
        Self(hasher.finish())
    }

    /// Stands for the program at `path`. One that is upgraded in place keeps its path, but not its date.
    pub fn of_tool(path: &Path) -> Self {
        Self::of((
            path,
            path.canonicalize().ok(),
            path.metadata().and_then(|it| it.modified()).ok(),
        ))
    }

    /// Stands for the names and the contents of all the files under `folder`.
    pub fn of_folder(folder: &Path) -> Self {
        let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
        let file = |path: PathBuf| Self::of((fs::read(&path).ok(), path));
        Self::of(entries.map(|entry| file(entry.into_path())).collect_vec())
    }

    pub fn load<T: DeserializeOwned>(self) -> Option<T> {
        let mut file = File::options().read(true).append(true).open(self.path()?).ok()?;
        // Its date says when it was last used.
        let _ = file.set_modified(SystemTime::now());
        serde_json::from_str(&io::read_to_string(&mut file).ok()?).ok()
    }

    /// The entry is written under another name first, so another judge never reads half of it.
    pub fn store(self, entry: &impl Serialize) -> Option<()> {
        let mut file = NamedTempFile::new_in(folder()?).ok()?;
        file.write_all(&serde_json::to_vec(entry).ok()?).ok()?;
        file.persist(self.path()?).ok()?;
        trim(&folder()?)
    }

    /// A new folder for the files of this entry.
    pub fn new_folder(self) -> Option<TempDir> {
        TempDir::with_prefix_in(format!("{:016x}-", self.0), folder()?).ok()
    }

    fn path(self) -> Option<PathBuf> {
        Some(folder()?.join(format!("{:016x}.json", self.0)))
    }
}

/// For a compiler that would build its standard library anew each time: the variable that names its own cache,
/// and the folder that it is given.
pub fn of_compiler(tool: &Path) -> Option<(&'static str, PathBuf)> {
    const VARIABLES: [(&str, &str); 3] =
        [("go", "GOCACHE"), ("zig", "ZIG_GLOBAL_CACHE_DIR"), ("swiftc", "CLANG_MODULE_CACHE_PATH")];
    let (name, variable) =
        VARIABLES.into_iter().find(|(name, _)| tool.file_stem() == Some(name.as_ref()))?;
    // With no cache, it has its own folder as its home.
    let own = folder()?.join(name);
    fs::create_dir_all(&own).ok()?;
    // This file's date says when it was last used.
    File::create(own.with_extension("json")).ok()?;
    Some((variable, own))
}

fn folder() -> Option<PathBuf> {
    let folder = etcetera::choose_base_strategy().ok()?.cache_dir().join("puzzle-judge");
    fs::create_dir_all(&folder).ok().map(|()| folder)
}

/// Deletes the entries that were used longest ago, until the rest fit.
fn trim(cache: &Path) -> Option<()> {
    let last_used = |path: &PathBuf| path.metadata().and_then(|it| it.modified()).ok();
    // The names of an entry's record and of its folders all start with its key.
    let key = |path: &PathBuf| path.file_stem()?.to_str()?.split('-').next().map(str::to_owned);
    let paths = fs::read_dir(cache).ok()?.flatten().map(|entry| entry.path());
    let entries = paths.into_group_map_by(key).into_values();
    let mut total = 0;
    for paths in entries.sorted_by_cached_key(|paths| paths.iter().map(last_used).max()).rev() {
        total += paths.iter().map(|path| process::disk_bytes(path)).sum::<u64>();
        for path in paths.iter().filter(|_| total > MOST_BYTES) {
            let _ = fs::remove_dir_all(path).or_else(|_| fs::remove_file(path));
        }
    }
    Some(())
}
