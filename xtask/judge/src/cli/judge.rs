//! `puzzle-judge PROBLEM FILE...`

use std::ffi::{OsStr, OsString};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use grid::cli::{note, print, seconds};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::problem::Problem;
use crate::report::Report;
use crate::session::Session;
use crate::solution::{Interrupted, Submission, Verdict};
use crate::{cases, process};

#[derive(clap::Args)]
pub struct Args {
    /// Solutions as they were submitted: .py, .js, .java, .c, .cpp or .rs
    #[arg(value_name = "FILE", required_unless_present = "command")]
    files: Vec<PathBuf>,

    /// Run just this input, or the .in files of this folder, in place of the suite
    #[arg(long, value_name = "FILE|DIR")]
    input: Vec<PathBuf>,

    /// With --input: also shrink a failure and look for the mistake, which runs other inputs
    #[arg(long, requires = "input")]
    shrink: bool,

    /// Then go on with fresh inputs for this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    stress: Option<Duration>,

    /// The seed of the fresh inputs [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The time for each input, in place of the problem's
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// Another interpreter or compiler, such as pypy3
    #[arg(long, value_name = "PROGRAM", conflicts_with = "command")]
    with: Option<OsString>,

    /// Write a failing input, its answer and its replay page into DIR/NUMBER/
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,

    /// Print one line of JSON for each solution
    #[arg(long)]
    json: bool,

    /// Any other program that reads standard input, in place of a file
    #[arg(last = true, conflicts_with = "files")]
    command: Vec<OsString>,
}

/// True if every solution is accepted.
pub fn run(name: &str, problem: &dyn Problem, args: &Args) -> Result<bool> {
    // Whatever is wrong with the command is found before any solution is run.
    let submissions: Vec<Submission> = match args.command.split_first() {
        Some((program, arguments)) => vec![Submission::command(program, arguments)?],
        None => args
            .files
            .iter()
            .map(|file| Submission::file(file, args.with.as_deref()))
            .try_collect()?,
    };
    ensure!(
        args.with.is_none() || submissions.iter().map(Submission::language).all_equal(),
        "--with names the tool of one language, but these files are in several"
    );
    let given: Vec<_> =
        args.input.iter().map(|path| cases::given(problem, path)).flatten_ok().try_collect()?;
    let folder = args.save.as_ref().map(|dir| dir.join(problem.number()));
    if let Some(dir) = &args.save {
        cases::make_folder(dir)?;
    }
    process::prepare()?;

    let suite = (given.is_empty() || args.shrink || args.stress.is_some()).then(|| problem.suite());
    let any_seed = || RandomState::new().hash_one(()) % 1_000_000;
    let session = Session {
        problem,
        cases: suite.as_deref().filter(|_| given.is_empty()).unwrap_or(&given),
        suite: suite.as_deref(),
        stress: args.stress,
        seed: args.seed.or_else(|| args.stress.map(|_| any_seed())).unwrap_or(0),
        time_limit: args.time_limit,
    };

    let width = submissions.iter().map(|submission| submission.name.width()).max().unwrap_or(0);
    let mut all_accepted = true;
    for (index, submission) in submissions.iter().enumerate() {
        if process::is_interrupted() {
            return Err(Interrupted.into());
        }
        let (judgement, file) = (session.judge(submission)?, args.files.get(index));
        all_accepted &= judgement.verdict == Verdict::Accepted;
        // The verdict is worth printing even if it cannot be saved.
        let saved = judgement.failure.as_ref().zip(folder.as_ref()).map(|(failure, folder)| {
            let stem = file
                .and_then(|file| file.file_stem())
                .map_or("command".into(), OsStr::to_string_lossy);
            cases::make_folder(folder)
                .and_then(|()| cases::save(problem, &failure.case, folder, &stem))
        });
        let path = saved.as_ref().and_then(|saved| saved.as_deref().ok());
        let repeat =
            &format!("{name} {}", arguments_to_repeat(problem, args, file, path, session.seed));
        let report =
            Report { problem, judgement: &judgement, seed: session.seed, saved: path, repeat };
        print(|out| match submissions.len() {
            _ if args.json => report.json(out),
            1 => report.full(out),
            _ => report.row(out, width),
        })?;
        saved.transpose()?;
    }
    if process::is_interrupted() && !all_accepted {
        note("interrupted, so this input may not be the smallest");
    } else if submissions.len() > 1 && !all_accepted && !args.json {
        note("judge one file alone to see the input that it fails on");
    }
    Ok(all_accepted)
}

/// The arguments that show the same failure again.
fn arguments_to_repeat(
    problem: &dyn Problem,
    args: &Args,
    file: Option<&PathBuf>,
    saved: Option<&Path>,
    seed: u64,
) -> String {
    let mut words: Vec<OsString> = vec![problem.number().into()];
    words.extend(file.map(Into::into));
    let mut flag = |name: &str, value: OsString| words.extend([name.into(), value]);
    let in_seconds = |time: Duration| time.as_secs_f64().to_string().into();
    match saved {
        Some(saved) => flag("--input", saved.into()),
        None => args.input.iter().for_each(|input| flag("--input", input.into())),
    }
    if let (None, Some(stress)) = (saved, args.stress) {
        flag("--stress", in_seconds(stress));
    }
    if saved.is_none() && seed != 0 {
        flag("--seed", seed.to_string().into());
    }
    if let Some(limit) = args.time_limit {
        flag("--time-limit", in_seconds(limit));
    }
    if let Some(tool) = &args.with {
        flag("--with", tool.clone());
    }
    words.extend((args.shrink && saved.is_none()).then(|| "--shrink".into()));
    words.extend(
        file.is_none().then(|| "--".into()).into_iter().chain(args.command.iter().cloned()),
    );
    words.iter().map(|word| quoted(&word.to_string_lossy())).join(" ")
}

/// `word` as the platform's shells take it for one argument.
fn quoted(word: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_./:=+".contains(c) || (cfg!(windows) && c == '\\');
    match word {
        _ if !word.is_empty() && word.chars().all(is_plain) => word.to_owned(),
        _ if cfg!(windows) => format!("\"{word}\""),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
