//! Builds and runs the mutants of a user's file, for the search for a repair.
//!
//! | The language | Many mutants are | And run in |
//! |---|---|---|
//! | Is compiled | Built as one program, the metamutant | A process each, or a server |
//! | Is interpreted | Only written to files | A server |
//!
//! A mutant that fits neither way is built alone.

mod batch;
mod builder;
mod served;
mod worker;

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::{Itertools, chain};
use tempfile::TempDir;

use super::program::Program;
use super::scratch::scratch_folder;
use crate::engine::repair::{BuildCost, MutantBatch, MutantRunner};
use crate::engine::{Execution, OutOfTime, Solution};
use crate::languages::Invocation;
use crate::process;
use crate::source::{Edit, Source};
use batch::Batch;
use builder::{Builder, as_utf8};
use served::Served;
use worker::{Launch, Worker};

/// A batch in an interpreted language has this many mutants: few, so that a survivor is soon checked.
const FILES_PER_BATCH: f64 = 40.0;

/// A mutant that would fill more of a metamutant than this is still counted as this much, so that
/// it can share a build.
const LARGEST_SHARE: f64 = 0.5;

/// A longer file is not searched.
const MOST_SOURCE_BYTES: usize = 100_000;

/// The server is compared with a process only on an input that takes less than this.
const TIME_TO_TEST_SERVER: Duration = Duration::from_secs(2);

pub struct Mutants {
    builder: Builder,
    source: Source,
    /// How to start the language's server, and the folder that it was built in.
    server: Option<(Invocation, TempDir)>,
}

impl Mutants {
    /// `None` if `original` is a command, or too long a file.
    pub fn new(original: &Program) -> Result<Option<Self>> {
        let Some(file) =
            original.submission.file().filter(|it| it.bytes.len() <= MOST_SOURCE_BYTES)
        else {
            return Ok(None);
        };
        // UTF-16 is the one encoding in which code is not ASCII.
        let bytes = if file.bytes.contains(&0) { as_utf8(&file.bytes) } else { file.bytes.clone() };
        let source = Source::new(&bytes, &file.language.mutation.syntax);
        let (builder, folder) =
            (Builder { original: original.clone(), file: file.clone() }, scratch_folder()?);
        let server = builder.server(folder.path())?.map(|server| (server, folder));
        Ok(Some(Self { builder, source, server }))
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The user's own file, run in the server, if there is one.
    pub fn served_original(&self) -> Result<Option<Served<'_>>> {
        let original = || self.served(self.builder.original.clone(), &self.source.bytes());
        self.server.as_ref().map(|_| original()).transpose()
    }

    /// Runs the user's file on `input` in both ways, and gives up the server if their outputs differ.
    pub fn test_server(&mut self, input: &str) -> Result<()> {
        let Some(served) = self.served_original()? else { return Ok(()) };
        let cutoff = Instant::now() + TIME_TO_TEST_SERVER;
        let is_faithful = match self.builder.original.run(input, 0, Some(cutoff)) {
            Ok(Execution { failure: None, output, .. }) => {
                served.answer(input, 0)?.is_some_and(|(served, _)| served == output)
            }
            Err(error) if !error.is::<OutOfTime>() => return Err(error),
            _ => true,
        };
        drop(served);
        self.server.take_if(|_| !is_faithful);
        Ok(())
    }

    fn server(&self) -> Option<&Invocation> {
        self.server.as_ref().map(|(invocation, _)| invocation)
    }

    /// `program`, which was built from these `bytes`, as a solution that uses the server if it can.
    fn served(&self, program: Program, bytes: &[u8]) -> Result<Served<'_>> {
        let launch = self.builder.launch(bytes, &program.invocation, program.folder())?;
        Ok(Served::new(&self.builder.original, self.server(), program, launch))
    }
}

impl MutantRunner for Mutants {
    fn cost(&self, source: &Source, edit: &Edit) -> BuildCost {
        let mutation = self.builder.mutation();
        match (&mutation.schemata, source.schemata_cost(edit)) {
            (Some(_), Some(tokens)) => {
                BuildCost::Shared((tokens as f64 / mutation.most_tokens as f64).min(LARGEST_SHARE))
            }
            (None, _) if self.server.is_some() => BuildCost::Shared(1.0 / FILES_PER_BATCH),
            _ => BuildCost::Alone,
        }
    }

    fn starts_slowly(&self) -> bool {
        self.builder.mutation().starts_slowly
    }

    fn build_batch(&self, source: &Source, edits: &[&Edit]) -> Result<Box<dyn MutantBatch + '_>> {
        let (Self { builder, .. }, scratch) = (self, scratch_folder()?);
        let (original, folder) = (&builder.original, scratch.path());
        let launches = match (&builder.mutation().schemata, edits) {
            (None, _) if self.server.is_some() => {
                let files =
                    chain!([source.bytes()], edits.iter().map(|edit| source.bytes_with(edit)));
                let launches =
                    files.map(|bytes| builder.launch(&bytes, &original.invocation, folder));
                launches.map_ok(Some).try_collect()?
            }
            (_, [edit]) => {
                // The user's own build serves for `source`, unless that has a partial fix in it.
                let unedited = match source.bytes() {
                    bytes if bytes == self.source.bytes() => Some(original.invocation.clone()),
                    bytes => builder.plain(&bytes, &folder.join("unedited"))?,
                };
                let mutant = builder.plain(&source.bytes_with(edit), folder)?;
                [unedited, mutant].map(|built| Some(Launch::numbered(0, &built?))).into()
            }
            (Some(schemata), _) => builder.metamutant(source, edits, schemata, folder)?,
            (None, _) => vec![None; 1 + edits.len()],
        };
        let worker = Worker::new(original, self.server(), folder.join("run"));
        let longest_limit = 2 * original.time_limit();
        Ok(Box::new(Batch { launches, longest_limit, worker, _scratch: scratch }))
    }

    fn build_solution(&self, source: &Source) -> Result<Option<Box<dyn Solution + '_>>> {
        let (scratch, bytes) = (scratch_folder()?, source.bytes());
        let Some(built) = self.builder.plain(&bytes, scratch.path())? else { return Ok(None) };
        let program = Program::new(self.builder.original.submission.clone(), built, scratch);
        Ok(Some(Box::new(self.served(program, &bytes)?)))
    }

    fn workers(&self) -> usize {
        process::cores()
    }

    fn now(&self) -> Instant {
        Instant::now()
    }
}
