//! Keeps built programs and generated suites in the user's cache folder, under a hash of all that went
//! into them. Any of it may be deleted at any time, and if it cannot be written, it is made again.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tempfile::{NamedTempFile, TempDir};

/// Raise this when the same sources would be built or generated differently.
const FORMAT: u32 = 3;

/// The name of one entry.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key(u64);

impl Key {
    pub fn of(ingredients: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        (FORMAT, env!("CARGO_PKG_VERSION"), ingredients).hash(&mut hasher);
        Self(hasher.finish())
    }

    pub fn load<T: DeserializeOwned>(self) -> Option<T> {
        serde_json::from_slice(&fs::read(self.path()?).ok()?).ok()
    }

    /// The entry is written under another name first, so another judge never reads half of it.
    pub fn store(self, entry: &impl Serialize) -> Option<()> {
        let mut file = NamedTempFile::new_in(folder()?).ok()?;
        file.write_all(&serde_json::to_vec(entry).ok()?).ok()?;
        file.persist(self.path()?).ok().map(drop)
    }

    /// A new folder for the files of this entry.
    pub fn new_folder(self) -> Option<TempDir> {
        TempDir::with_prefix_in(format!("{:016x}-", self.0), folder()?).ok()
    }

    fn path(self) -> Option<PathBuf> {
        Some(folder()?.join(format!("{:016x}.json", self.0)))
    }
}

fn folder() -> Option<PathBuf> {
    let folder = etcetera::choose_base_strategy().ok()?.cache_dir().join("puzzle-judge");
    fs::create_dir_all(&folder).ok().map(|()| folder)
}
