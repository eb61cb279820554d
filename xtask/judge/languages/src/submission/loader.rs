//! Makes a [`Submission`] of a file or a command: finds its tool, and works out its limits.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use engine::problem::Statement;
use itertools::Itertools;
use process::Allowance;

use super::form::{File, Form, Submission};
use super::scratch::scratch_folder;
use crate::{Error, Language, locate};

/// A problem's statement, and what the user has chosen for all its solutions.
pub struct Loader<'a> {
    pub statement: Statement,
    pub tool: Option<&'a OsStr>,
    pub flags: &'a [String],
    pub time_limit: Option<Duration>,
    pub memory_limit_mib: Option<u64>,
    /// The toolchains that have been found so far, by their language's usual extension.
    pub toolchains: HashMap<&'static str, (&'static Language, PathBuf)>,
}

impl Loader<'_> {
    /// With the statement's own limits, and the usual tools.
    pub fn new(statement: Statement) -> Self {
        Self {
            statement,
            tool: None,
            flags: &[],
            time_limit: None,
            memory_limit_mib: None,
            toolchains: HashMap::new(),
        }
    }

    /// `words` must not be empty.
    pub fn command(&self, words: &[OsString]) -> Result<Submission, Error> {
        Ok(Submission {
            name: words.iter().map(|word| word.display()).join(" "),
            allowance: self.allowance(crate::of_command(words.iter().map(AsRef::as_ref))),
            tool: locate(&words[0])?,
            form: Form::Command(words[1..].to_vec()),
        })
    }

    /// The file at `path`, which holds these `bytes`. It must be in one of our languages.
    pub fn file(&mut self, path: &Path, bytes: Vec<u8>) -> Result<Submission, Error> {
        let rows = crate::for_file(path);
        let extension = rows[0].extensions[0];
        if !self.toolchains.contains_key(extension) {
            let found = crate::toolchain(&rows, self.tool, scratch_folder()?.path())?;
            self.toolchains.insert(extension, found);
        }
        let (language, tool) = self.toolchains[extension].clone();
        let is_function = self.statement.is_function && language.calls_function;
        Ok(Submission {
            name: path.display().to_string(),
            allowance: self.allowance(Some(language)),
            tool,
            form: Form::File(File {
                language,
                bytes,
                flags: self.flags.to_vec(),
                is_function,
                is_watched: false,
            }),
        })
    }

    /// With no language, the limits are those for C.
    fn allowance(&self, language: Option<&Language>) -> Allowance {
        let (seconds, memory_mib) =
            (self.statement.time_limit.as_secs_f64(), self.statement.memory_limit_mib);
        let usual_seconds = language.map_or(seconds, |it| (it.seconds)(seconds));
        let usual_mib = language.map_or(memory_mib, |it| (it.memory_mib)(memory_mib));
        Allowance {
            time: self.time_limit.unwrap_or(Duration::from_secs_f64(usual_seconds)),
            memory_mib: self.memory_limit_mib.unwrap_or(usual_mib),
            stack_mib: self.memory_limit_mib.unwrap_or(memory_mib),
        }
    }
}
