//! The command line that every puzzle shares.
//!
//! A puzzle's `main` flattens [`Args`] into its own arguments, and calls [`run`].

mod input;
mod report;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

pub use input::{Source, load};
pub use report::{Refusal, note};

use crate::Puzzle;

/// The exit status for bad input or usage.
pub const REFUSED: u8 = 2;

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
        Ok(()) => ExitCode::SUCCESS,
        Err(refusal) => refusal.report(),
    }
}

fn answer<P: Puzzle>(args: &Args, options: &P::Options) -> Result<(), Refusal> {
    let (puzzle, notes) = load::<P>(&Source::new(args.file.as_deref()))?.into_parts();
    notes.iter().for_each(note);
    print(|out| writeln!(out, "{}", puzzle.answer(options)))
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
