//! Samples the line that a program is running, in a language whose runtime tells that.

use std::time::{Duration, Instant};

use super::form::{File, Submission};
use super::inspect::roomy;
use super::program::Program;

const TIME_TO_SAMPLE: Duration = Duration::from_millis(2500);

/// The line that a copy of `program` was running at each of many moments on `input`.
pub fn samples(program: &Program, input: &str, cutoff: Instant) -> Option<Vec<usize>> {
    let submission = &program.submission;
    submission.file().filter(|file| file.language.can_be_sampled)?;
    let sampled = submission.with_file(|file| File { is_sampled: true, ..file });
    let copy = program
        .rebuild(Submission { allowance: roomy(submission.allowance), ..sampled }, cutoff)?;
    let folder = copy.folder().join("sampled");
    copy.execute(input, &folder, Some(cutoff.min(Instant::now() + TIME_TO_SAMPLE))).ok()?;
    let lines = process::read_all(&folder.join("judge-samples"));
    Some(lines.lines().flat_map(str::parse).filter(|&line| line > 0).collect())
}
