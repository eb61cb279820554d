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
use super::speed::{SYSTEM_CALL_ON_BAEKJOON, speed};
use crate::{Error, Language, locate};

/// No limit is scaled to less than this, since to start a program is no quicker on a quick machine.
const LEAST_SCALED_TIME: Duration = Duration::from_millis(250);

/// An empty program is measured this much larger here than on Baekjoon, which matters for a limit of 4 MB.
const MEASURING_MIB: u64 = 2;

/// A limit below this is meant for tables. It is too little for a stack, or for a runtime's own use.
pub const SMALL_MEMORY_MIB: u64 = 64;

/// The toolchains that have been found so far, by the usual names of their tools.
pub type Toolchains = HashMap<&'static [&'static str], (&'static Language, PathBuf)>;

/// A problem's statement, and what the user has chosen for all its solutions.
pub struct Loader<'a> {
    pub statement: Statement,
    pub tool: Option<&'a OsStr>,
    pub flags: &'a [String],
    /// What each may read, such as the files that the flags name.
    pub readable: &'a [PathBuf],
    pub time_limit: Option<Duration>,
    pub memory_limit_mib: Option<u64>,
    pub toolchains: Toolchains,
}

impl Loader<'_> {
    /// With the statement's own limits, and the usual tools.
    pub fn new(statement: Statement) -> Self {
        Self {
            statement,
            tool: None,
            flags: &[],
            readable: &[],
            time_limit: None,
            memory_limit_mib: None,
            toolchains: HashMap::new(),
        }
    }

    /// `words` must not be empty.
    pub fn command(&self, words: &[OsString]) -> Result<Submission, Error> {
        let language = crate::of_command(words.iter().map(AsRef::as_ref));
        Ok(Submission {
            name: words.iter().map(|word| word.display()).join(" "),
            allowance: self.allowance(language, None),
            stated_time: self.stated_time(language),
            tool: locate(&words[0])?,
            form: Form::Command(words[1..].to_vec()),
        })
    }

    /// The file at `path`, which holds these `bytes`. It must be in one of our languages.
    pub fn file(&mut self, path: &Path, bytes: Vec<u8>) -> Result<Submission, Error> {
        let mut rows = crate::for_file(path);
        // A line such as `#!/usr/bin/env pypy3` puts that toolchain first.
        let text = grid::text::decode_lossy(&bytes).into_owned();
        let shebang = text.lines().next().and_then(|line| line.strip_prefix("#!"));
        let named = shebang.and_then(|line| crate::of_command([line.as_ref()].into_iter()));
        rows.sort_by_key(|row| named.is_none_or(|named| named.tools != row.tools));
        if !self.toolchains.contains_key(rows[0].tools) {
            let found = crate::toolchain(&rows, self.tool, scratch_folder()?.path())?;
            self.toolchains.insert(rows[0].tools, found);
        }
        let (language, tool) = self.toolchains[rows[0].tools].clone();
        let faster = language.faster.filter(|_| self.tool.is_none() && named.is_none());
        let faster = faster.map(|it| (it, self.allowance(Some(it.language), None)));
        let is_function = self.statement.is_function && language.calls_function;
        Ok(Submission {
            name: path.display().to_string(),
            allowance: self.allowance(Some(language), Some(&tool)),
            stated_time: self.stated_time(Some(language)),
            tool,
            form: Form::File(File {
                language,
                bytes,
                flags: self.flags.to_vec(),
                readable: self.readable.to_vec(),
                is_function,
                is_sampled: false,
                faster,
            }),
        })
    }

    /// With no language, the limits are those for C.
    fn stated_time(&self, language: Option<&Language>) -> Option<Duration> {
        let seconds = self.statement.time_limit.as_secs_f64();
        let seconds = language.map_or(seconds, |it| (it.seconds)(seconds));
        self.time_limit.is_none().then(|| Duration::from_secs_f64(seconds))
    }

    fn allowance(&self, language: Option<&Language>, tool: Option<&Path>) -> Allowance {
        let time = self.stated_time(language).or(self.time_limit).unwrap_or_default();
        let (time, time_per_write) =
            if self.statement.is_timed_on_baekjoon && self.time_limit.is_none() {
                let speed = speed(tool.zip(language.and_then(|it| it.benchmark.as_ref())));
                (
                    time.div_f64(speed).max(time.min(LEAST_SCALED_TIME)),
                    SYSTEM_CALL_ON_BAEKJOON.div_f64(speed),
                )
            } else {
                (time, Duration::ZERO)
            };
        let stated_mib = self.statement.memory_limit_mib;
        let margin = if stated_mib < SMALL_MEMORY_MIB { MEASURING_MIB } else { 0 };
        let usual_mib = language
            .map_or(stated_mib.max(SMALL_MEMORY_MIB), |it| (it.memory_mib)(stated_mib) + margin);
        Allowance {
            time,
            time_per_write,
            memory_mib: self.memory_limit_mib.unwrap_or(usual_mib),
            stack_mib: self.memory_limit_mib.unwrap_or(stated_mib.max(SMALL_MEMORY_MIB)),
        }
    }
}
