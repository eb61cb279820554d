//! A copy of a program that was built with the sanitizers.

use std::time::{Duration, Instant};

use engine::problem::Case;
use itertools::Itertools;
use process::Ending;

use super::inspect::{observe, rebuild};
use super::program::Program;
use super::scratch::scratch_folder;
use crate::sanitizers::{self, Finding};
use crate::{Rebuild, TracedFile};

/// Sanitizers that have not started after this long have hung.
const START_TIME: Duration = Duration::from_secs(1);

pub struct Sanitized {
    program: Program,
    file: TracedFile,
}

impl Sanitized {
    /// `None` if its language or its compiler has no sanitizers, or the user has turned them off.
    pub fn build(original: &Program, cutoff: Instant) -> Option<Self> {
        let file = original.submission.file()?;
        let has_opted_out = file.flags.iter().any(|flag| flag == sanitizers::OPT_OUT);
        if has_opted_out || !matches!(file.language.tracing.rebuild, Rebuild::WithSanitizers) {
            return None;
        }
        let (scratch, tool) = (scratch_folder().ok()?, &original.submission.tool);
        let flags = sanitizers::prepare(tool, original.invocation.dialect, scratch.path()).ok()?;
        let flags = flags.iter().map(String::as_str).collect_vec();
        let with_addresses =
            rebuild(original, &[&flags[..], &sanitizers::ADDRESS_FLAGS].concat(), cutoff);
        let program = with_addresses.filter(does_start).or_else(|| {
            log::info!("the address sanitizer does not work here, so the other is tried alone");
            rebuild(original, &flags, cutoff)
        })?;
        Some(Self {
            file: file.language.traced_file(program.folder(), file.text().lines().count()),
            program,
        })
    }

    /// What the sanitizers find on `case` by the `cutoff`, and the end of its standard output.
    pub fn run(&self, case: &Case, cutoff: Instant) -> Option<(Vec<Finding>, String)> {
        let streams = observe(self.program.clone(), case, &sanitizers::environment(), cutoff)?;
        Some((sanitizers::findings(&streams.stderr, &self.file), streams.stdout))
    }
}

/// Whether the sanitizers in `program` get as far as its own code.
fn does_start(program: &Program) -> bool {
    let mut program = program.clone();
    program.submission.allowance.time = START_TIME;
    program.environment = [sanitizers::environment(), vec![sanitizers::ONLY_START]].concat();
    let run = program.execute("", &program.folder().join("inspect"), None);
    run.is_ok_and(|run| matches!(run.ending, Ending::Exited(status) if status.success()))
}
