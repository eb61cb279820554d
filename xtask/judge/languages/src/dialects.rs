//! Baekjoon let people choose a standard, and a file does not say which. So each is tried in turn.

use crate::build::{Build, Dialect, Invocation, Workaround};
use crate::tool::Error;

/// Builds the file with the first of `attempts` that compiles.
///
/// An attempt is a dialect's name, a workaround, and whatever `compile` needs to apply the two. If
/// `build` names a dialect, only that one is tried. If none compiles, the error is that of the
/// attempt with the fewest errors, which is most likely the dialect that the file was written in.
pub fn first_that_compiles<T>(
    build: &Build<'_>,
    attempts: impl IntoIterator<Item = (&'static str, Option<Workaround>, T)>,
    compile: impl Fn(T) -> Result<Invocation, Error>,
) -> Result<Invocation, Error> {
    const LINKER_FAILED: [&str; 5] =
        ["lld: error", "lld-link: ", "ld returned", "linker command failed", "linking with"];
    let errors = |message: &str| message.lines().filter(|line| line.contains("error")).count();
    let (mut first, mut best) = (None, String::new());
    for (name, workaround, attempt) in attempts {
        if build
            .dialect
            .is_some_and(|pinned| (pinned.name, pinned.workaround) != (name, workaround))
        {
            continue;
        }
        let dialect = build.dialect.or(Some(Dialect { name, workaround, instead_of: first }));
        let message = match compile(attempt) {
            Err(Error::Compile(message)) => message,
            built => return built.map(|invocation| Invocation { dialect, ..invocation }),
        };
        if let Some(library) = missing_library(&message) {
            return Err(Error::MissingLibrary(library));
        }
        // The file did compile, so another dialect would not help.
        if LINKER_FAILED.iter().any(|text| message.contains(text)) {
            return Err(Error::Compile(message));
        }
        // A compiler that does not know the dialect says so without naming the file.
        let rank = |message: &str| (!message.contains("solution."), errors(message));
        if first.is_none() || rank(&message) < rank(&best) {
            best = message;
        }
        first = first.or(Some(name));
    }
    Err(Error::Compile(best))
}

fn missing_library(message: &str) -> Option<&'static str> {
    const LIBRARIES: [(&str, &str); 4] = [
        ("ext/pb_ds/", "pb_ds"),
        ("bits/extc++.h", "pb_ds"),
        ("ext/rope", "rope"),
        ("boost/", "Boost"),
    ];
    let is_missing = |line: &&str| line.contains("No such file") || line.contains("file not found");
    let line = message.lines().find(is_missing)?;
    LIBRARIES.iter().find(|(header, _)| line.contains(header)).map(|&(_, name)| name)
}
