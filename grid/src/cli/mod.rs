//! The command line that every puzzle shares.
//!
//! A puzzle's `main` flattens [`Args`] into its own arguments, and calls [`run`].

mod input;
mod report;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

pub use input::{Source, load};
pub use report::{Refusal, note};

use crate::Puzzle;

/// The exit status for bad input or usage.
const REFUSED: u8 = 2;

/// The exit status for a search that a time limit ended.
const UNPROVED: u8 = 3;

/// The arguments that every puzzle's command takes.
#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Args {
    /// The input, clean or pasted; without it, or with "-", standard input
    file: Option<PathBuf>,
}

/// Reads the puzzle that `args` name, solves it, and prints the answer.
pub fn run<P: Puzzle>(args: &Args, options: &P::Options) -> ExitCode {
    match answer::<P>(args, options) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => {
            note("the time limit ended the search, so this is the best found, and is unproved");
            ExitCode::from(UNPROVED)
        }
        Err(refusal) => refusal.report(),
    }
}

/// Prints the answer, and returns whether it is proved.
fn answer<P: Puzzle>(args: &Args, options: &P::Options) -> Result<bool, Refusal> {
    let (puzzle, notes) = load::<P>(&Source::new(args.file.as_deref()))?.into_parts();
    notes.iter().for_each(note);
    let answer = puzzle.answer(options);
    print(|out| writeln!(out, "{answer}"))?;
    Ok(P::is_proved(&answer))
}

/// Reads an argument that is a number of seconds.
///
/// # Errors
/// If it is not a number, or is negative or beyond a century.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    const CENTURY: f64 = 100.0 * 365.25 * 24.0 * 3600.0;
    let seconds = text.parse().ok().filter(|seconds| (0.0..=CENTURY).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds, such as 2 or 0.5")
}

/// Writes to standard output. A reader that has seen enough, such as `head`, is no failure.
///
/// # Errors
/// If the output cannot be written for any other reason.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Refusal> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Refusal::new(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}
