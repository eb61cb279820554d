//! Reads a puzzle from a file or from standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use grid::lang::{self, pick};
use grid::text::{self, Diagnostic, MAX_INPUT, Parsed};
use grid::{Puzzle, tr};

use crate::{Refusal, note};

/// Where an input comes from.
#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    /// Standard input.
    Stdin,
    /// A file.
    File(&'a Path),
}

impl<'a> Source<'a> {
    /// The source that a command's argument names: none, or `-`, is standard input.
    pub fn new(argument: Option<&'a Path>) -> Self {
        argument.filter(|&path| path != "-").map_or(Self::Stdin, Self::File)
    }

    /// What to call it in a message.
    pub fn name(self) -> String {
        match self {
            Self::Stdin => "<stdin>".to_owned(),
            Self::File(path) => path.display().to_string(),
        }
    }

    /// Reads at most one byte more than [`MAX_INPUT`], which is enough to show that it is too long.
    ///
    /// # Errors
    /// If it cannot be read.
    pub fn read(self) -> Result<Vec<u8>, Refusal> {
        let bytes = match self {
            Self::Stdin => {
                if io::stdin().is_terminal() {
                    let keys = if cfg!(windows) {
                        pick("Ctrl-Z and Enter", "Ctrl-Z와 Enter")
                    } else {
                        "Ctrl-D"
                    };
                    note(tr!(
                        "waiting for the puzzle: paste it, then press {keys} on a new line",
                        "입력을 기다립니다. 붙여 넣은 다음 새 줄에서 {keys}를 누르세요"
                    ));
                }
                read_limited(io::stdin().lock(), 0)
            }
            Self::File(path) => File::open(path).and_then(|file| {
                let size = file.metadata()?.len();
                read_limited(file, usize::try_from(size).unwrap_or(MAX_INPUT))
            }),
        };
        bytes.map_err(|error| {
            let (name, error) = (self.name(), lang::io_error(&error));
            Refusal::new(tr!(
                "cannot read {name}: {error}",
                "{name} 파일을 읽을 수 없습니다: {error}"
            ))
            .with_cure(pick(
                "name a file that holds the puzzle, or give it on standard input",
                "입력이 든 파일의 이름을 적거나, 표준 입력으로 넣으세요",
            ))
        })
    }
}

/// Reads at most one byte more than the limit, and never reserves room for more than that.
fn read_limited(mut source: impl Read, expected: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut wanted = expected.clamp(1 << 16, MAX_INPUT) + 1;
    while wanted > 0 {
        bytes.try_reserve_exact(wanted)?;
        if source.by_ref().take(wanted as u64).read_to_end(&mut bytes)? < wanted {
            break;
        }
        wanted = bytes.len().min(MAX_INPUT + 1 - bytes.len());
    }
    Ok(bytes)
}

/// Reads, decodes and parses a puzzle. The text is dropped before the puzzle is solved.
///
/// # Errors
/// If any of the three fails.
pub fn load<P: Puzzle>(source: &Source<'_>) -> Result<Parsed<P>, Refusal> {
    load_with(source, P::parse)
}

/// Like [`load`], but with the caller's own `parse`.
///
/// # Errors
/// If it cannot be read, decoded or parsed.
pub fn load_with<T, E: Diagnostic>(
    source: &Source<'_>,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, Refusal> {
    let bytes = source.read()?;
    let text = text::decode(&bytes).map_err(|error| Refusal::of(&error, &source.name(), None))?;
    parse(&text).map_err(|error| Refusal::of(&error, &source.name(), Some(&text)))
}
