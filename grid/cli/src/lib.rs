//! The command line that every puzzle shares: its flags, its language, reading the input, and the
//! layout of errors and notes. It is for this workspace's commands, and is not an API.
//!
//! A puzzle's `main` flattens [`Args`] into its own arguments, and calls [`parse`] and [`run`].

mod arguments;
mod input;
mod replay;
mod report;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use grid::lang::{self, pick};
use grid::scene::{Limit, Scene};
use grid::{Puzzle, tr};

pub use arguments::{parse, parse_from, seconds, whole};
pub use input::{Source, load, load_with};
use replay::Replay;
pub use report::{Refusal, note};

/// The exit status for a search that a time limit ended.
const EXIT_UNPROVED: u8 = 3;

/// The arguments that every puzzle's command takes.
#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(help = pick(
        "The input, clean or pasted; without it, or with \"-\", standard input",
        "입력 파일입니다. 글에서 복사한 것도 됩니다. 생략하거나 \"-\"이면 표준 입력을 읽습니다",
    ))]
    file: Option<PathBuf>,

    #[arg(long, help = pick("Draw the steps, with captions", "과정을 설명과 함께 그립니다"))]
    explain: bool,

    #[arg(long, value_name = "PATH", help = pick(
        "Write the steps as a page that plays them (.html), or as one picture (.svg)",
        "과정을 재생 페이지(.html)나 그림 한 장(.svg)으로 저장합니다",
    ))]
    replay: Option<PathBuf>,

    #[arg(long, conflicts_with = "explain", help = pick(
        "Print the answer and the steps as one JSON object",
        "정답과 과정을 JSON 객체 하나로 출력합니다",
    ))]
    json: bool,
}

/// For the judge, which also solves problems that are no [`Puzzle`].
impl Args {
    /// Where the input is.
    pub fn source(&self) -> Source<'_> {
        Source::new(self.file.as_deref())
    }

    /// Whether the steps are to be drawn, as text or into a file.
    pub fn wants_drawing(&self) -> bool {
        self.explain || self.replay.is_some()
    }

    /// Whether the output is to be JSON.
    pub fn wants_json(&self) -> bool {
        self.json
    }
}

/// Reads the puzzle that `args` name, solves it, and prints the answer.
pub fn run<P: Puzzle<Steps: serde::Serialize>>(args: &Args, options: &P::Options) -> ExitCode {
    match answer::<P>(args, options) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => {
            note(pick(
                "the time limit ended the search, so this is the best found, and is unproved",
                "시간 제한으로 탐색을 멈췄습니다. 지금까지 찾은 가장 좋은 답이고, 더 좋은 답이 있을 수 있습니다",
            ));
            ExitCode::from(EXIT_UNPROVED)
        }
        Err(refusal) => refusal.report(),
    }
}

/// Prints the answer, and returns whether it is proved.
fn answer<P: Puzzle<Steps: serde::Serialize>>(
    args: &Args,
    options: &P::Options,
) -> Result<bool, Refusal> {
    let source = args.source();
    let replay = args.replay.as_deref().map(|path| Replay::new(path, source)).transpose()?;
    let (puzzle, notes) = load::<P>(&source)?.into_parts();
    notes.iter().for_each(note);
    if !args.explain && !args.json && replay.is_none() {
        let answer = puzzle.answer(options);
        print(|out| writeln!(out, "{answer}"))?;
        return Ok(P::is_proved(&answer));
    }

    if replay.is_some() {
        Limit::Cells.check(puzzle.area())?;
    }
    let (answer, steps) = puzzle.steps(options);
    if let Some(replay) = replay {
        replay.write(P::scene(&steps))?;
    }
    print(|out| {
        if args.json {
            serde_json::to_writer(&mut *out, &steps)?;
            return writeln!(out);
        }
        if args.explain {
            draw(P::scene(&steps), out)?;
        }
        writeln!(out, "{answer}")
    })?;
    Ok(P::is_proved(&answer))
}

/// Draws `scene` for standard output: at the terminal's width, and in colour if that is enabled.
///
/// # Errors
/// If `out` fails.
pub fn draw(scene: Scene<'_>, out: &mut dyn Write) -> io::Result<()> {
    const PIPE_COLUMNS: usize = 100;
    let width = terminal_size::terminal_size_of(io::stdout())
        .map_or(PIPE_COLUMNS, |(width, _)| width.0.into());
    // Making the stream is also what turns ANSI codes on in a Windows console.
    match anstream::stdout().current_choice() {
        anstream::ColorChoice::AlwaysAnsi => scene.write_ansi(out, width),
        _ => scene.write_text(out, width),
    }
}

/// Writes to standard output. A broken pipe, as when piping into `head`, is not an error.
///
/// # Errors
/// If the output cannot be written for any other reason.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Refusal> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let error = lang::io_error(&error);
            Err(Refusal::new(tr!(
                "cannot write to standard output: {error}",
                "표준 출력에 쓸 수 없습니다: {error}"
            )))
        }
        _ => Ok(()),
    }
}
