//! Errors and notes, laid out as rustc lays out its own.
//!
//! ```text
//! error: line 4 has 4 cells, not 5
//!  --> cave.in:4:1
//!   |
//! 4 | .x..
//!   | ^^^^
//!   = help: give it 5 cells, or correct the size
//! ```
//!
//! This does not use annotate-snippets, which counts the column in the text that it is given. A
//! line may be 256 MiB long and must be cropped first, so that column would be wrong.

use std::fmt::{self, Display};
use std::io::Write;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use grid::lang::pick;
use grid::text::{Diagnostic, Place};
use grid::text::{printable, printable_char};
use unicode_width::UnicodeWidthStr;

/// The exit status for bad input or usage.
pub(crate) const EXIT_BAD_INPUT: u8 = 2;

const ERROR: Style = AnsiColor::Red.on_default().bold();
const NOTE: Style = AnsiColor::Yellow.on_default().bold();
const MARGIN: Style = AnsiColor::Blue.on_default().bold();

/// How many characters of a line are shown on each side of the error's start.
const CONTEXT_CHARS: usize = 36;

/// Prints a note on standard error.
pub fn note(message: impl Display) {
    let (label, message) = (pick("note", "참고"), printable(&message.to_string()));
    // If stderr is closed, there is nowhere to report that.
    let _ = writeln!(anstream::stderr(), "{NOTE}{label}{NOTE:#}: {message}");
}

/// Why a command cannot go on. Its `Display` has styles, for `anstream` to keep or strip.
#[derive(Debug)]
pub struct Refusal {
    cause: String,
    location: Option<String>,
    excerpt: Option<Excerpt>,
    help: Option<String>,
}

#[derive(Debug)]
struct Excerpt {
    line: usize,
    text: String,
    indent: usize,
    carets: usize,
}

impl Refusal {
    /// A refusal that concerns no place in a file.
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), location: None, excerpt: None, help: None }
    }

    /// Adds a suggested fix: the text shown after `help:`.
    #[must_use]
    pub fn with_cure(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// The refusal of `file`, with an excerpt if its `text` is given.
    pub fn of(error: &impl Diagnostic, file: &str, text: Option<&str>) -> Self {
        let place = error.place();
        let suffix = place.map(|place| format!(":{}:{}", place.line(), place.column()));
        Self {
            cause: error.to_string(),
            location: Some(format!("{file}{}", suffix.unwrap_or_default())),
            excerpt: text.zip(place).and_then(|(text, place)| Excerpt::new(text, place)),
            help: error.cure(),
        }
    }

    /// Prints it on standard error, and returns the exit status for it.
    pub fn report(&self) -> ExitCode {
        let _ = writeln!(anstream::stderr(), "{ERROR}{}{ERROR:#}: {self}", pick("error", "오류"));
        ExitCode::from(EXIT_BAD_INPUT)
    }
}

impl Excerpt {
    fn new(text: &str, place: Place) -> Option<Self> {
        let (before, after) = text.split_at_checked(place.span().start)?;
        let before: String = within_context(before.chars().rev()).chars().rev().collect();
        let after = within_context(after.chars());
        let marked = text.get(place.span())?.chars().take(CONTEXT_CHARS).count();
        let marked: String = after.chars().take(marked).collect();
        let (indent, carets) = (before.width(), marked.width().max(1));
        Some(Self { line: place.line(), text: before + &after, indent, carets })
    }
}

/// The characters up to the next line break, made safe, with an ellipsis if there are too many.
fn within_context(chars: impl Iterator<Item = char>) -> String {
    let mut line = chars.take_while(|c| !matches!(c, '\n' | '\r')).map(printable_char);
    let shown: String = line.by_ref().take(CONTEXT_CHARS).collect();
    if line.next().is_some() { shown + "…" } else { shown }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.excerpt.as_ref().map_or(" ".to_owned(), |at| at.line.to_string());
        let pad = " ".repeat(number.len());
        f.write_str(&printable(&self.cause))?;
        if let Some(location) = &self.location {
            write!(f, "\n{pad}{MARGIN}-->{MARGIN:#} {}", printable(location))?;
        }
        if let Some(Excerpt { text, indent, carets, .. }) = &self.excerpt {
            let (indent, carets) = (" ".repeat(*indent), "^".repeat(*carets));
            write!(f, "\n{pad} {MARGIN}|{MARGIN:#}")?;
            write!(f, "\n{MARGIN}{number} |{MARGIN:#} {text}")?;
            write!(f, "\n{pad} {MARGIN}|{MARGIN:#} {indent}{ERROR}{carets}{ERROR:#}")?;
        }
        if let Some(help) = &self.help {
            write!(
                f,
                "\n{pad} {MARGIN}={MARGIN:#} {}: {}",
                pick("help", "도움말"),
                printable(help)
            )?;
        }
        Ok(())
    }
}

impl std::error::Error for Refusal {}
