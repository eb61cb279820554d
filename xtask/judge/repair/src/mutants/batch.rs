//! Mutants that were built together.

use std::time::Duration;

use anyhow::Result;
use tempfile::TempDir;

use super::worker::{Launch, Worker};
use crate::search::{MutantBatch, MutantRun, Version};

pub struct Batch<'a> {
    /// For the original, and then for each mutant. `None` for one that did not compile.
    pub launches: Vec<Option<Launch>>,
    /// No run gets longer than this, whatever the search asks for.
    pub longest_limit: Duration,
    pub worker: Worker<'a>,
    /// The folder that holds the build. It comes last, so that the worker's server has ended before it goes.
    pub _scratch: TempDir,
}

impl MutantBatch for Batch<'_> {
    fn run(&mut self, version: Version, input: &str, limit: Duration) -> Result<MutantRun> {
        let index = match version {
            Version::Original => 0,
            Version::Mutant(index) => 1 + index,
        };
        match &self.launches[index] {
            Some(launch) => self.worker.run(launch, input, limit.min(self.longest_limit)),
            None => Ok(MutantRun::NotBuilt),
        }
    }
}
