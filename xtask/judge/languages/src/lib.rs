//! All that is true of a language, and a file that is built and run as the engine's `Solution`.
//!
//! Each language has a module, and each toolchain with limits of its own has a row of [`LANGUAGES`].
//! To add one, fill in a [`Language`]. [`submission`] does the rest in the same way for all of them, and
//! knows no problem beyond its limits.

#![doc(hidden)]
#![allow(missing_debug_implementations, reason = "it is not an API")]

mod build;
mod c;
pub mod cache;
mod cpp;
mod csharp;
mod dialects;

mod environment;
mod go;
mod java;
mod javascript;
mod kotlin;
mod language;
mod mutation;
mod python;
mod rust;
pub mod sanitizers;
pub mod submission;
mod swift;
mod syntax;
mod tool;
mod trace;
mod zig;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use source::Syntax;

pub use build::{BUILD_TIME, Build, Dialect, Invocation, Workaround};
pub use environment::command;
pub use language::{Language, Symptom};
pub use mutation::{MUTANT_VARIABLE, Mutation, Schemata};
pub use tool::{Error, UTF8_LOCALE, locate};
pub use trace::{Rebuild, TracedFile};
pub use zig::on_first_build;

/// Where two rows have the same extension, the first whose tool is installed is used.
pub const LANGUAGES: &[&Language] = &[
    &python::PYTHON,
    &python::PYPY,
    &javascript::JAVASCRIPT,
    &java::JAVA,
    &kotlin::KOTLIN,
    &c::C,
    &cpp::CPP,
    &csharp::DOTNET,
    &csharp::MONO,
    &go::GO,
    &rust::RUST,
    &swift::SWIFT,
];

/// Extensions of source files in languages that the judge does not support.
const OTHER_SOURCES: &str = "adb asm awk bas bf clj cob coffee cr d dart erl ex exs f f90 f95 fs \
    groovy gs hs ipynb jl kts lisp lua m ml mm nim pas php pl ps1 r rb rkt scala scm sh tcl ts vb zig";

/// The rows of [`LANGUAGES`] that match the extension of `file`.
pub fn for_file(file: &Path) -> Vec<&'static Language> {
    let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
    let takes = |language: &&Language| language.extensions.iter().any(|&it| extension == it);
    LANGUAGES.iter().copied().filter(takes).collect()
}

/// The syntax of files with this `extension`, which is in lower case and has no dot.
pub fn syntax_of(extension: &str) -> Option<&'static Syntax> {
    let language = LANGUAGES.iter().find(|language| language.extensions.contains(&extension))?;
    Some(&language.mutation.syntax)
}

/// Whether a file is source code, even in a language that the judge does not support.
pub fn is_source(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
    !for_file(file).is_empty() || OTHER_SOURCES.split(' ').any(|other| extension == other)
}

/// Guesses the language of a command, from the first of its words that names a runtime, a compiler
/// or a source file.
pub fn of_command<'a>(words: impl Iterator<Item = &'a OsStr>) -> Option<&'static Language> {
    // One word may be a whole command, as after `sh -c`.
    let words = words.flat_map(|word| word.to_str().unwrap_or_default().split_whitespace());
    words.map(Path::new).find_map(|word| {
        let named = LANGUAGES.iter().copied().find(|language| language.is_named_by(word));
        named.or_else(|| for_file(word).first().copied())
    })
}

/// Picks one of `rows`, and finds its compiler or interpreter. That is the tool which the user has
/// `chosen`, or else the first of the usual ones that works, or else Zig. Tools are tested in `scratch`.
pub fn toolchain(
    rows: &[&'static Language],
    chosen: Option<&OsStr>,
    scratch: &Path,
) -> Result<(&'static Language, PathBuf), Error> {
    let (language, tool) = find_tool(rows, chosen, scratch)?;
    if zig::is_zig(&tool) {
        zig::warm_up(&tool, language, scratch)?;
    }
    Ok((language, tool))
}

fn find_tool(
    rows: &[&'static Language],
    chosen: Option<&OsStr>,
    scratch: &Path,
) -> Result<(&'static Language, PathBuf), Error> {
    if let Some(name) = chosen {
        let path = locate(name)?;
        let path = rows[0].working(&path, scratch)?.unwrap_or(path);
        return Ok((rows.iter().find(|row| row.is_named_by(&path)).unwrap_or(&rows[0]), path));
    }
    let usual = rows.iter().flat_map(|&row| row.tools.iter().map(move |&name| (row, name)));
    for (row, name) in usual.clone() {
        if let Ok(path) = locate(name.as_ref())
            && let Some(path) = row.working(&path, scratch)?
        {
            return Ok((row, path));
        }
    }
    let zig_would_do = !rows[0].zig.is_empty();
    if zig_would_do && let Some(zig) = zig::find(scratch)? {
        return Ok((rows[0], zig));
    }
    let tried = usual.map(|(_, name)| name).collect_vec();
    Err(Error::NoToolchain { name: rows[0].toolchain, tried, zig_would_do })
}

/// The symptoms in what a tool or a solution printed. The phrases of every language are searched
/// for, because a user's own command may run any language.
pub fn symptoms(message: &str) -> impl Iterator<Item = Symptom> {
    let known = LANGUAGES.iter().flat_map(|language| language.symptoms);
    known.filter(move |(phrase, _)| message.contains(phrase)).map(|&(_, symptom)| symptom)
}

/// Whether `stderr` reports that a thread crashed, after which a program may still exit with
/// status 0. As in [`symptoms`], the phrases of every language are searched for.
pub fn has_crashed_thread(stderr: &str) -> bool {
    let mut phrases = LANGUAGES.iter().filter_map(|language| language.thread_crash);
    phrases.any(|phrase| stderr.contains(phrase))
}

/// The line of `message` which says that something was denied, as confinement does. It often has the path.
pub fn denial(message: &str) -> Option<&str> {
    const PHRASES: [&str; 6] = [
        "permission denied",
        "operation not permitted",
        "accessdenied",
        "unauthorizedaccess",
        "access is denied",
        "eacces",
    ];
    message.lines().find(|line| PHRASES.iter().any(|it| line.to_lowercase().contains(it)))
}
