//! `puzzle-judge PROBLEM FILE|DIR...`: hands each solution to a [`Session`], and prints what it finds.

use std::cell::Cell;
use std::ffi::OsStr;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use engine::Plan;
use engine::problem::{Basis, Problem};
use grid_cli::{note, print};
use itertools::Itertools;
use languages::submission::Loader;
use repair::Suggestion;
use unicode_width::UnicodeWidthStr;

use super::args::Args;
use super::entry::{Entry, Judged};
use super::problems::Found;
use super::progress::Progress;
use super::save::{self, Saving};
use super::status::Status;
use super::{files, json, sandbox, sources, study, watch};
use crate::session::{Outcome, Session, is_interruption};
use crate::wording::{self, Message, Report};

/// A seed that we choose is below this, so that it is short enough to type.
const SEEDS: u64 = 1_000_000;

/// How each solution's result is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Report,
    /// One row of a table, whose names are this wide.
    Row(usize),
    Json,
}

struct Judge<'a> {
    /// The start of a command that judges the same problem.
    command: String,
    args: &'a Args,
    session: Session<'a>,
    basis: Option<Basis>,
    format: Format,
    is_output_closed: Cell<bool>,
}

pub(super) fn run(command: &str, found: &Found, args: &Args) -> Result<Status> {
    let (problem, name) = (found.problem(), || found.problem().statement().name);
    // Whatever is wrong with the command is found before any solution is run.
    let given = args.input.iter().map(|path| files::given(problem, path));
    let given: Vec<_> = given.flatten_ok().try_collect()?;
    process::prepare()?;
    if args.suggest || args.has_folder() {
        sandbox::require(if args.suggest { "--suggest" } else { "DIR" })?;
    } else if args.command.is_empty() {
        sandbox::note_if_absent();
    }
    ensure!(!args.watch || (args.files.len() == 1 && !args.has_folder()), Message::WatchOneFile);
    let entries = entries(problem, args)?;
    ensure!(args.stress.is_none() || problem.generators().is_some(), Message::NoGenerator(name()));
    if let Some(save) = &args.save {
        let cases = save.join(name());
        let is_in_problem = found.own_folders().iter().any(|it| files::is_within(&cases, it));
        ensure!(!is_in_problem, Message::SaveIntoProblem(cases.into()));
        files::make_folder(save)?;
    }

    let suite = match given.is_empty() {
        true => Some(found.usable_suite()?),
        false => (args.shrink || args.stress.is_some()).then(|| found.suite()).transpose()?,
    };
    let basis = problem.basis();
    let can_answer = basis.as_ref().is_none_or(|it| !it.references.is_empty());
    ensure!(args.stress.is_none() || can_answer, Message::NoReference(name()));
    let any_seed = || RandomState::new().hash_one(()) % SEEDS;
    let plan = Plan {
        problem,
        cases: suite.as_deref().filter(|_| given.is_empty()).unwrap_or(&given),

        suite: suite.as_deref(),
        stress: args.stress,
        seed: args.seed.or_else(|| args.stress.map(|_| any_seed())).unwrap_or(0),
    };
    let format = match entries.iter().map(|entry| entry.name.width()).max() {
        _ if args.json => Format::Json,
        Some(width) if args.has_folder() || entries.len() > 1 => Format::Row(width),
        _ => Format::Report,
    };
    // A row has no room for a line, and only a report has advice.
    let session = Session {
        plan,
        slack: problem.slack(),
        inspects_failure: !matches!(format, Format::Row(_)),
        other_problems: if format == Format::Report {
            puzzles::unrelated_to(problem)
        } else {
            Vec::new()
        },
    };
    let (command, basis) =
        (format!("{command} {}", found.words), basis.filter(|_| given.is_empty()));
    let is_output_closed = Cell::new(false);
    let status =
        Judge { command, args, session, basis, format, is_output_closed }.judge_all(entries)?;
    if let Some(file) = named_for_another(args, &name()) {
        note(Message::NamedForOthers(file.into()));
    }
    Ok(status)
}

/// The first file, in the folders that were judged, whose path names a problem other than `number`.
fn named_for_another(args: &Args, number: &str) -> Option<PathBuf> {
    args.files.iter().filter(|path| path.is_dir()).find_map(|folder| {
        sources::under(folder).ok()?.into_iter().find(|file| {
            let named = study::problems_in(file.strip_prefix(folder).unwrap_or(file));
            !named.is_empty() && !named.iter().any(|it| it == number)
        })
    })
}

impl Judge<'_> {
    fn judge_all(&self, mut entries: Vec<Entry>) -> Result<Status> {
        if self.args.watch {
            return self.watch(entries.remove(0));
        }
        let judge = |entry: Entry| self.report(entry.judge(&self.session, None)?, &mut None);
        let statuses: Vec<_> = entries.into_iter().map(judge).try_collect()?;
        let any_failed = statuses.contains(&Status::Failed);
        if matches!(self.format, Format::Row(_)) && any_failed {
            note(Message::JudgeOneAlone);
        }
        Ok(statuses.into_iter().max().unwrap_or(Status::Passed))
    }

    /// Prints the result of one solution. If that is a failure, it becomes the `last_failure`.
    fn report(&self, judged: Judged, last_failure: &mut Option<Outcome>) -> Result<Status> {
        let (status, Judged { name, file, outcome }) = (judged.status(), judged);
        let outcome = match outcome {
            // In a folder, a file that cannot be judged gets a row that says why, and the rest go on.
            Err(error) if self.args.has_folder() => return self.print_no_verdict(&name, &error),
            outcome => outcome?,
        };
        let printed = self.save_and_print(&name, file.as_ref(), &outcome);
        if outcome.judgement.failure().is_some() {
            *last_failure = Some(outcome);
        }
        match printed {
            // In a folder, a case that cannot be saved does not keep the other files from their verdicts.
            Err(error) if self.args.has_folder() && !is_interruption(&error) => {
                note(wording::cause(&error));
                Ok(Status::NoVerdict)
            }
            printed => printed.map(|()| status),
        }
    }

    /// Does what `--save` and `--suggest` ask for too. The result is printed even if saving fails.
    fn save_and_print(&self, name: &str, file: Option<&PathBuf>, outcome: &Outcome) -> Result<()> {
        let (args, Plan { problem, seed, .. }) = (self.args, self.session.plan);
        let problem_name = problem.statement().name;
        let saving =
            outcome.judgement.failure().zip(args.save.as_ref()).map(|(failure, folder)| {
                let stem = file.and_then(|it| it.file_stem()).unwrap_or(OsStr::new("command"));
                let saving = Saving {
                    problem,
                    name,
                    file: file.map(PathBuf::as_path),
                    outcome,
                    trial: &failure.trial,
                };
                saving.write(&folder.join(&problem_name), &stem.to_string_lossy())
            });
        let saved = saving.as_ref().and_then(|saved| saved.as_deref().ok());
        let report = Report {
            name,
            problem,
            basis: self.basis.as_ref(),
            saved,
            could_suggest: !args.suggest && file.is_some(),
            repeat: format!("{} {}", self.command, args.to_repeat(file, saved, seed)),
        };
        // The search takes a while, so a full report is shown before it.
        if self.format == Format::Report {
            self.print(|out| report.full(out, outcome))?;
        }

        let mut suggestion = None;
        if args.suggest {
            let progress = Progress::new(name);
            suggestion = self.session.repair(outcome, &|event| progress.show(event))?;
        }
        let diff = suggestion.as_ref().and_then(Suggestion::diff);
        let patching = saved.zip(diff).map(|(input, diff)| save::patch(input, &diff.patch));
        let patch = patching.as_ref().and_then(|it| it.as_deref().ok());
        self.print(|out| match (self.format, &suggestion) {
            (Format::Json, _) => json::write(out, &json::Line::new(&report, outcome, diff, seed)),
            (Format::Row(width), _) => report.row(out, outcome, width, diff),
            (Format::Report, Some(suggestion)) => {
                wording::write_suggestion(out, name, suggestion, patch)
            }
            (Format::Report, None) => Ok(()),
        })?;
        saving.transpose().and(patching.transpose()).map(drop)
    }

    /// Writes to standard output, and notes it if nobody reads that any more.
    fn print(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        Ok(print(|out| {
            let written = write(out).and_then(|()| out.flush());
            written.inspect_err(|it| self.is_output_closed.set(it.kind() == ErrorKind::BrokenPipe))
        })?)
    }

    fn print_no_verdict(&self, name: &str, error: &anyhow::Error) -> Result<Status> {
        print(|out| match self.format {
            Format::Row(width) => wording::row_with_no_verdict(out, name, width, error),
            _ => {
                json::write(out, &json::Line::with_no_verdict(name, self.session.plan.seed, error))
            }
        })?;
        Ok(Status::NoVerdict)
    }

    /// Judges the file now, and at each save until Ctrl-C, or until nobody reads the output.
    fn watch(&self, Entry { name, file, submission }: Entry) -> Result<Status> {
        let (path, submission) = (file.context(Message::WatchOneFile)?, submission?);
        let (mut seen, mut last_failure) = (None, None);
        let is_unread = || self.is_output_closed.get() || process::is_output_closed();
        let is_over = || process::is_interrupted() || is_unread();
        let (mut status, mut runs) = (Status::NoVerdict, 0);
        while let Some(save) = watch::next_save(&path, seen.as_ref(), is_over) {
            runs += 1;
            if self.format == Format::Report {
                self.print(|out| writeln!(out, "{}", Message::NewRun(runs)))?;
            }
            let submission = Ok(submission.resaved(save.bytes.clone()));
            let entry = Entry { name: name.clone(), file: Some(path.clone()), submission };
            let judged = entry.judge(&self.session, last_failure.as_ref());
            match judged.and_then(|judged| self.report(judged, &mut last_failure)) {
                _ if process::is_interrupted() => break,
                // The next save may fix it, as when a file was too much for the compiler.
                Err(error) => note(wording::cause(&error)),
                Ok(judged) => status = judged,
            }
            note(Message::Watching(name.clone()));
            seen = Some(save);
        }
        Ok(if process::is_interrupted() { Status::Interrupted } else { status })
    }
}

/// The solutions to judge. Unless a folder is named, one that cannot be judged is an error for all.
fn entries(problem: &dyn Problem, args: &Args) -> Result<Vec<Entry>> {
    let (flags, readable) = &args.flags().context(Message::OpenQuotation)?;
    let mut loader = Loader {
        tool: args.with.as_deref(),
        flags,
        readable,
        time_limit: args.time_limit,
        memory_limit_mib: args.memory_limit,
        ..Loader::new(problem.statement())
    };
    if !args.command.is_empty() {
        let submission = loader.command(&args.command)?;
        let name = submission.name.clone();
        return Ok(vec![Entry { name, file: None, submission: Ok(submission) }]);
    }
    let expand =
        |path: &PathBuf| if path.is_dir() { sources::under(path) } else { Ok(vec![path.clone()]) };
    let files: Vec<_> = args.files.iter().map(expand).flatten_ok().try_collect()?;
    let rows = files.iter().filter_map(|file| languages::for_file(file).first().copied());
    let is_one_language = rows.map(|row| row.extensions).all_equal();
    ensure!(args.with.is_none() || is_one_language, Message::SeveralLanguages("--with"));
    ensure!(args.flags.is_none() || is_one_language, Message::SeveralLanguages("--flags"));
    let entry = |file| match Entry::of_file(file, &mut loader) {
        Entry { submission: Err(error), .. } if !args.has_folder() => Err(error),
        entry => Ok(entry),
    };
    files.into_iter().map(entry).collect()
}
