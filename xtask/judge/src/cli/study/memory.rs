//! Remembers the verdict on a file by all that it rests on, so that a study is judged only where it has changed.

use std::sync::LazyLock;
use std::{env, fs};

use languages::cache::Key;
use languages::submission::Submission;
use serde::{Deserialize, Serialize};

/// All that is printed of one file.
#[derive(Serialize, Deserialize)]
pub struct Record {
    /// Such as `AC`.
    pub verdict: String,
    pub has_passed: bool,
    /// Why the verdicts on its problem rest on little, if they do.
    pub shortfall: Option<String>,
    /// Its line of `--json`, if that was asked for.
    pub json: Option<String>,
}

/// `problem` stands for the problem's files, and `wording` has whatever else the record's texts are made of.
pub fn key(problem: Key, submission: &Submission, wording: (&str, &str, bool)) -> Key {
    /// Tells apart two builds of one version. A date would change each time that a workflow installs it.
    static JUDGE: LazyLock<Option<Key>> =
        LazyLock::new(|| Some(Key::of(fs::read(env::current_exe().ok()?).ok()?)));
    let file = submission.file().map(|file| &file.bytes);
    // After a timeout another tool is tried, which may have been installed since.
    let faster = submission.file().and_then(|file| file.faster);
    let faster = faster.map(|(it, _)| languages::locate(it.language.tools[0].as_ref()).ok());
    let settings = (grid::lang::pick("en", "ko"), process::confine::is_turned_off());
    Key::of((&*JUDGE, problem, file, submission.tool_key(), faster, settings, wording))
}
