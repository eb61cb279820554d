//! Builds edited copies of a file for `--suggest`: many at once to screen them, or one to check it.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::{Itertools, chain};
use tempfile::TempDir;

use super::batch::{Batch, Request};
use super::program::Program;
use super::warm::WarmSolution;
use super::{File, Submission, scratch_folder};
use crate::engine::suggest;
use crate::engine::{Interrupted, OutOfTime, Solution, Trial, Verdict};
use crate::languages::{Build, Error, Invocation};
use crate::problem::{Case, Judged};
use crate::process;
use crate::source::{Edit, Schemata, Source};

/// Of an interpreted language. They are few, so that a survivor is soon checked.
const FILES_PER_BATCH: f64 = 40.0;

/// Compilers report errors in stages, so to leave out those edits can take a few builds.
const MOST_BUILDS: usize = 5;

/// A longer file is not searched.
const MOST_SOURCE_BYTES: usize = 100_000;

pub struct Workshop {
    pub(super) submission: Submission,
    file: File,
    source: Source,
    /// The user's file as it was built, and where.
    invocation: Invocation,
    scratch: Arc<TempDir>,
    /// The language's server, and its folder, if it gives the same results as a process does.
    pub(super) server: Option<(Invocation, TempDir)>,
}

impl Workshop {
    /// For `program`, which was built in `scratch`. `None` for a command, or too long a file.
    pub fn new(program: &Program<'_>, scratch: Arc<TempDir>) -> Result<Option<Self>> {
        let submission = program.submission.clone();
        let Some(file) =
            submission.file().filter(|it| it.bytes.len() <= MOST_SOURCE_BYTES).cloned()
        else {
            return Ok(None);
        };
        // UTF-16 is the one encoding in which code is not ASCII.
        let bytes = if file.bytes.contains(&0) { as_utf8(&file.bytes) } else { file.bytes.clone() };
        let source = Source::new(&bytes, &file.language.mutation.syntax);
        let invocation = program.invocation.clone();
        let mut workshop = Self { submission, file, source, invocation, scratch, server: None };
        if let Some(make) = workshop.file.language.mutation.server {
            let folder = scratch_folder()?;
            let made =
                without_failure(make(&workshop.recipe(folder.path(), &[], &workshop.file.flags)))?;
            workshop.server = made.map(|server| (server, folder));
        }
        Ok(Some(workshop))
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn name(&self) -> &str {
        &self.submission.name
    }

    pub(super) fn program(&self) -> Program<'_> {
        self.submission.program(self.invocation.clone(), self.scratch.path())
    }

    /// The user's file, run in the server, if there is one.
    pub fn warm_solution(&self) -> Result<Option<WarmSolution<'_>>> {
        if self.server.is_none() {
            return Ok(None);
        }
        let request = self.request(&self.source.bytes(), &self.invocation, self.scratch.path())?;
        Ok(Some(WarmSolution::new(
            self,
            self.invocation.clone(),
            request,
            Arc::clone(&self.scratch),
        )))
    }

    /// Runs `case` in a process of its own. If the server gives another result, it is given up.
    pub fn test_server<P: Judged>(&mut self, case: &Case<P>) -> Result<()> {
        let Some(warm) = self.warm_solution()? else { return Ok(()) };
        let is_faithful =
            match self.program().run(case, 0, Some(Instant::now() + Duration::from_secs(2))) {
                Ok(Trial { verdict: Verdict::Accepted | Verdict::WrongAnswer, actual, .. }) => {
                    warm.answer(case, 0)? == Ok(actual)
                }
                Err(error) if !error.is::<OutOfTime>() => return Err(error),
                _ => true,
            };
        drop(warm);
        self.server.take_if(|_| !is_faithful);
        Ok(())
    }

    fn recipe<'b>(&'b self, folder: &'b Path, bytes: &'b [u8], flags: &'b [String]) -> Build<'b> {
        let dialect = self.invocation.dialect;
        Build { bytes, flags, dialect, ..self.submission.recipe(&self.file, folder) }
    }

    /// What to ask the server, to run the file with these `bytes`, which was built as `built`.
    fn request(&self, bytes: &[u8], built: &Invocation, folder: &Path) -> Result<String, Error> {
        if self.file.language.mutation.schemata.is_some() {
            return Ok(Request::switched(0, built).line);
        }
        let path = tempfile::Builder::new().disable_cleanup(true).tempfile_in(folder);
        let path = path.map_err(Error::Scratch)?.path().to_owned();
        fs::write(&path, as_utf8(bytes)).map_err(Error::Scratch)?;
        Ok(path.to_string_lossy().into_owned())
    }

    /// Builds `bytes` just as the user's file was.
    fn build_in(&self, bytes: &[u8], folder: &Path) -> Result<Option<Invocation>> {
        fs::create_dir_all(folder).map_err(Error::Scratch)?;
        without_failure((self.file.language.build)(&self.recipe(folder, bytes, &self.file.flags)))
    }

    /// Builds all `edits` at once, less those that do not compile, and tells how to run each.
    fn build_switched(
        &self,
        source: &Source,
        edits: &[&Edit],
        switch: &Schemata,
        folder: &Path,
    ) -> Result<Vec<Option<Request>>> {
        let mutation = self.file.language.mutation;
        let flags =
            chain!(self.file.flags.iter().cloned(), mutation.flags.iter().map(|&it| it.to_owned()))
                .collect_vec();
        let mut kept = (0..edits.len()).collect_vec();
        let mut requests = vec![None; 1 + edits.len()];
        for _ in 0..MOST_BUILDS {
            let switched =
                source.with_schemata(&kept.iter().map(|&index| edits[index]).collect_vec(), switch);
            let build = self.recipe(folder, &switched.bytes, &flags);
            mutation.files.iter().try_for_each(|(name, text)| build.write(name, text).map(drop))?;
            let built = (self.file.language.build)(&build);
            if let Err(Error::Compile(_)) = built {
                let lines = lines_with_errors(folder, self.file.language.extensions[0]);
                let clean = kept.iter().zip(&switched.copies);
                let clean =
                    clean.filter(|(_, copy)| !lines.iter().any(|&line| copy.has_line(line)));
                let clean = clean.map(|(&index, _)| index).collect_vec();
                if clean.len() == kept.len() {
                    break;
                }
                kept = clean;
                continue;
            }
            if let Some(built) = without_failure(built)? {
                requests[0] = Some(Request::switched(0, &built));
                for (index, copy) in kept.iter().zip(switched.copies) {
                    requests[1 + index] = Some(Request::switched(copy.number, &built));
                }
            }
            break;
        }
        Ok(requests)
    }
}

impl<P: Judged> suggest::Workshop<P> for Workshop {
    fn share(&self, source: &Source, edit: &Edit) -> f64 {
        let mutation = self.file.language.mutation;
        match (&mutation.schemata, source.schemata_cost(edit)) {
            (Some(_), Some(tokens)) => (tokens as f64 / mutation.most_tokens as f64).min(0.5),
            (None, _) if self.server.is_some() => 1.0 / FILES_PER_BATCH,
            _ => 1.0,
        }
    }

    fn first_fill(&self) -> f64 {
        if self.file.language.mutation.starts_slowly { 1.0 } else { 0.3 }
    }

    fn batch(&self, source: &Source, edits: &[&Edit]) -> Result<Box<dyn suggest::Batch<P> + '_>> {
        let scratch = scratch_folder()?;
        let folder = scratch.path();
        let requests = match (&self.file.language.mutation.schemata, edits) {
            (None, _) if self.server.is_some() => {
                let files =
                    chain!([source.bytes()], edits.iter().map(|edit| source.bytes_with(edit)));
                let lines = files.map(|bytes| self.request(&bytes, &self.invocation, folder));
                lines
                    .map_ok(|line| Some(Request { line, ..Request::switched(0, &self.invocation) }))
                    .try_collect()?
            }
            (_, [edit]) => {
                // The user's own build serves for the source, unless that has an edit already.
                let unchanged = match source.bytes() {
                    bytes if bytes == self.source.bytes() => Some(self.invocation.clone()),
                    bytes => self.build_in(&bytes, &folder.join("unchanged"))?,
                };
                let built = self.build_in(&source.bytes_with(edit), folder)?;
                [unchanged, built].map(|it| Some(Request::switched(0, &it?))).into()
            }
            (Some(switch), _) => self.build_switched(source, edits, switch, folder)?,
            (None, _) => vec![None; 1 + edits.len()],
        };
        Ok(Box::new(Batch::new(self, requests, scratch)))
    }

    fn build(&self, source: &Source) -> Result<Option<Box<dyn Solution<P> + '_>>> {
        let (scratch, bytes) = (scratch_folder()?, source.bytes());
        let Some(invocation) = self.build_in(&bytes, scratch.path())? else { return Ok(None) };
        let request = self.request(&bytes, &invocation, scratch.path())?;
        Ok(Some(Box::new(WarmSolution::new(self, invocation, request, scratch.into()))))
    }

    fn workers(&self) -> usize {
        super::cores()
    }

    fn now(&self) -> Instant {
        Instant::now()
    }
}

/// What was built. That an edit does not build is no error, but Ctrl-C and a full disk are.
fn without_failure(built: Result<Invocation, Error>) -> Result<Option<Invocation>> {
    match built {
        Err(Error::Interrupted) => Err(Interrupted.into()),
        Err(error @ Error::Scratch(_)) => Err(error.into()),
        built => Ok(built.ok()),
    }
}

fn as_utf8(bytes: &[u8]) -> Vec<u8> {
    grid::text::decode(bytes).map_or(bytes.into(), |text| text.as_bytes().into())
}

/// The lines that the last tool in `folder` named, as in `a.cpp:12:5` or `a.cs(12,5)`.
fn lines_with_errors(folder: &Path, extension: &str) -> Vec<usize> {
    let said = [process::STDERR, process::STDOUT]
        .map(|name| fs::read(folder.join(name)).unwrap_or_default());
    let said = String::from_utf8_lossy(&said.concat()).into_owned();
    let number = |line: &str| {
        let (_, place) = line.split_once(&format!(".{extension}"))?;
        place.strip_prefix([':', '('])?.split([':', ',']).next()?.parse().ok()
    };
    said.lines().filter_map(number).dedup().collect()
}
