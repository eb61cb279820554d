//! Builds and runs the mutants of a user's file, for the search for a repair.
//!
//! | The language | Many mutants are | And run in |
//! |---|---|---|
//! | Is compiled | Built as one program, the metamutant | A process each, or a server |
//! | Is interpreted | Only written to files | A server |
//!
//! A mutant that fits neither way is built alone. A server only ever screens mutants: one that is
//! reported has been judged as any file is.

mod batch;
mod builder;
mod worker;

use std::cell::LazyCell;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use engine::problem::Case;
use engine::{Interrupted, OutOfTime, Solution};
use itertools::{Itertools, chain};
use languages::Invocation;
use languages::sanitizers::Fault;
use languages::submission::{Host, Program, Sanitized, scratch_folder};
use source::Source;
use tempfile::TempDir;

use crate::search::{BuildCost, MutantBatch, MutantRun, MutantRunner, Version};
use crate::{Edit, Metamutant};
use batch::Batch;
use builder::Builder;
use worker::{Launch, Worker};

/// A batch in an interpreted language has this many mutants: few, so that a survivor is soon checked.
const FILES_PER_BATCH: f64 = 40.0;

/// A mutant that would fill more of a metamutant than this is still counted as this much, so that
/// it can share a build.
const LARGEST_SHARE: f64 = 0.5;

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
    pub fn new(original: &Program) -> Option<Self> {
        let (file, source) = (original.submission.file()?, original.submission.source()?);

        let flags = file.language.mutation.flags.to_vec();
        let builder = Builder { original: original.clone(), file: file.clone(), flags };
        Some(Self { builder, source, server: None })
    }

    /// Makes builds slower and runs quicker.
    pub fn optimise(&mut self) {
        self.builder.flags.extend(self.builder.mutation().optimising_flags);
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Builds the language's server, and keeps it if the user's file does the same on `input` there
    /// as in a process.
    pub fn start_server(&mut self, input: &str) -> Result<()> {
        let folder = scratch_folder()?;
        let Some(server) = self.builder.server(folder.path())? else { return Ok(()) };
        self.server = Some((server, folder));
        let cutoff = Instant::now() + TIME_TO_TEST_SERVER;
        let plain = match self.builder.original.run(input, 0, Some(cutoff)) {
            Err(error) if error.is::<OutOfTime>() => return Ok(()),
            plain => plain?,
        };
        let mut batch = self.build_batch(&self.source, &[])?;
        let is_faithful = match batch.run(Version::Original, input, TIME_TO_TEST_SERVER)? {
            MutantRun::Answered { output, .. } => plain.failure.is_none() && output == plain.output,
            _ => plain.failure.is_some(),
        };
        drop(batch);
        if !is_faithful {
            log::info!("the server gives another result than a process, so it is not used");
            self.server = None;
        }
        Ok(())
    }
}

impl MutantRunner for Mutants {
    fn cost(&self, source: &Source, edit: &Edit) -> BuildCost {
        let mutation = self.builder.mutation();
        match (&mutation.schemata, Metamutant::cost(source, edit)) {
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
        let for_runs = folder.join("run");
        let mut host = self
            .server
            .as_ref()
            .map(|(server, _)| Host::of_runtime(server.clone(), for_runs.clone()));
        let launches = match (&builder.mutation().schemata, edits) {
            (None, _) if host.is_some() => {
                let files = chain!([source.bytes()], edits.iter().map(|edit| edit.bytes(source)));
                files.map(|bytes| builder.script(&bytes, folder).map(Some)).try_collect()?
            }
            (_, [] | [_]) => {
                // The user's own build serves for `source`, unless that has a partial fix in it.
                let mut built = vec![match source.bytes() {
                    bytes if bytes == self.source.bytes() => Some(original.invocation.clone()),
                    bytes => builder.plain(&bytes, &folder.join("unedited"))?,
                }];
                for edit in edits {
                    built.push(builder.plain(&edit.bytes(source), folder)?);
                }
                built.into_iter().map(|built| Some(Launch::numbered(0, &built?))).collect()
            }
            (Some(schemata), _) => {
                let launches = builder.metamutant(source, edits, schemata, folder)?;
                if let (true, Some(launch)) = (builder.mutation().serves_itself, &launches[0]) {
                    host = Some(Host::of_metamutant(launch.invocation.clone(), for_runs.clone()));
                }
                launches
            }
            (None, _) => vec![None; 1 + edits.len()],
        };
        let worker = Worker::new(original, host, folder, for_runs);
        let longest_limit = 2 * original.time_limit();
        Ok(Box::new(Batch { launches, longest_limit, worker, _scratch: scratch }))
    }

    fn build_solution(&self, source: &Source) -> Result<Option<Box<dyn Solution + '_>>> {
        let scratch = scratch_folder()?;
        let Some(built) = self.builder.plain(&source.bytes(), scratch.path())? else {
            return Ok(None);
        };
        Ok(Some(Box::new(Program::new(self.builder.original.submission.clone(), built, scratch))))
    }

    fn is_clean(&self, mutant: &Source, cases: &[&Case], cutoff: Instant) -> Result<bool> {
        let original = &self.builder.original;
        let mut changed = original.clone();
        changed.submission = original.submission.resaved(mutant.bytes());
        let Some(changed) = Sanitized::build(&changed, cutoff) else { return Ok(true) };
        let original = LazyCell::new(|| Sanitized::build(original, cutoff));
        let faults = |program: &Sanitized, case| {
            let findings =
                program.run(case, cutoff).map(|(findings, _)| findings).unwrap_or_default();
            // The sanitizers' own frames overflow a stack.
            findings
                .into_iter()
                .map(|it| it.fault)
                .filter(|it| !matches!(it, Fault::Recursion | Fault::StackOverflow))
                .collect_vec()
        };
        let is_clean = cases.iter().all(|case| {
            let new = faults(&changed, case);
            // Many accepted programs read past an array, or overflow a hash. A stray write is never excused.
            let is_old = || original.as_ref().is_some_and(|it| faults(it, case).starts_with(&new));
            new.is_empty() || (!new.contains(&Fault::WriteOutside) && is_old())
        });
        ensure!(!process::is_interrupted(), Interrupted);
        Ok(is_clean && Instant::now() < cutoff)
    }

    fn workers(&self) -> usize {
        process::cores()
    }

    fn now(&self) -> Instant {
        Instant::now()
    }
}
