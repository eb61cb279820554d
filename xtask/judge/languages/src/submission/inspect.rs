//! Runs a failing case again, to find the line at fault and what was printed before it.
//!
//! Whatever goes wrong here only means that less is found: the verdict is already known.

use std::time::{Duration, Instant};

use engine::problem::{Case, Problem, Scale};
use engine::{Diagnosis, Failure, Trial, Verdict};
use itertools::Itertools;
use process::{Allowance, Ending};

use super::crash::{self, Crash};
use super::form::File;
use super::program::Program;
use super::sanitized::Sanitized;
use crate::sanitizers::Fault;
use crate::{Rebuild, Symptom, TracedFile};

/// A sanitizer's findings are compared with those on up to this many inputs that the solution passes.
const MOST_PASSED: usize = 6;

/// This many inputs are tried, to find those that it passes.
const MOST_TRIED: usize = 40;

/// That comparison may take this long.
const COMPARISON_TIME: Duration = Duration::from_secs(5);

/// A run that is being checked is slower, so it gets at least this long.
const LEAST_TIME_LIMIT: Duration = Duration::from_secs(5);

/// Sanitizers need about this much memory besides the program's own.
const SANITIZER_MIB: u64 = 512;

/// What can be learned of the `failure` of `program` by the `cutoff`.
pub fn inspect(
    problem: &dyn Problem,
    program: &Program,
    failure: &Failure,
    cutoff: Instant,
) -> Crash {
    let trial = &failure.trial;
    let is_wrong = trial.verdict == Verdict::WrongAnswer;
    let has_crashed = trial.verdict == Verdict::RuntimeError
        || (is_wrong && crate::has_crashed_thread(&trial.stderr));
    let is_unexplained = is_wrong && !matches!(failure.diagnosis, Diagnosis::Mistake(_));
    let found = program.submission.file().and_then(|file| {
        let inspector = Inspector { problem, program, file, failure, cutoff };
        match file.language.tracing.rebuild {
            Rebuild::WithSanitizers if has_crashed || is_unexplained => inspector.sanitize(),
            _ if has_crashed => inspector.trace(),
            _ if trial.verdict == Verdict::MemoryLimit => inspector.endless_recursion(),
            _ => None,
        }
    });
    // A report shows the end of the output, and of a long one a trial has only the start.
    let is_whole = trial.actual.len() < process::MAX_READ_BYTES as usize;
    let printed = if is_whole { trial.actual.clone() } else { String::new() };
    let crash = found.unwrap_or(Crash { printed, ..Crash::default() });
    match trial.verdict {
        Verdict::RuntimeError => crash,
        // The output of a wrong answer is shown beside the right one.
        _ => Crash { printed: String::new(), ..crash },
    }
}

struct Inspector<'a> {
    problem: &'a dyn Problem,
    program: &'a Program,
    file: &'a File,
    failure: &'a Failure,
    cutoff: Instant,
}

impl Inspector<'_> {
    /// Reads the runtime's stack trace, from a build with line numbers if this one has none.
    fn trace(&self) -> Option<Crash> {
        let (tracing, traced) = (&self.file.language.tracing, self.traced_file());
        let run =
            |program| observe(program, &self.failure.trial.case, tracing.environment, self.cutoff);
        let streams = run(self.program.clone())?;
        let is_too_deep = |it| matches!(it, Symptom::StackOverflow | Symptom::RecursionLimit);
        if crate::symptoms(&self.failure.trial.stderr).any(is_too_deep) {
            let line = traced.repeated_call(streams.stderr.lines());
            return Some(Crash::new(
                &self.file.text(),
                line,
                Some(Fault::Recursion),
                streams.stdout,
            ));
        }
        let line = tracing.line(&streams.stderr, &traced).or_else(|| {
            let Rebuild::WithFlags(flags) = tracing.rebuild else { return None };
            tracing.line(&run(self.rebuild(flags)?)?.stderr, &traced)
        });
        Some(Crash::new(&self.file.text(), line, None, streams.stdout))
    }

    /// A JVM's stack is so large that to fill it ends as MLE. With a smaller one, it gets as far as
    /// its stack trace.
    fn endless_recursion(&self) -> Option<Crash> {
        let program = self.rebuild(&[self.file.language.tracing.small_stack_flag?])?;
        let streams = observe(
            program,
            &self.failure.trial.case,
            self.file.language.tracing.environment,
            self.cutoff,
        )?;
        let has_overflowed = crate::symptoms(&streams.stderr).contains(&Symptom::StackOverflow);
        let line =
            self.traced_file().repeated_call(streams.stderr.lines()).filter(|_| has_overflowed)?;
        Some(Crash::new(&self.file.text(), Some(line), Some(Fault::Recursion), streams.stdout))
    }

    /// Builds the file with sanitizers, and picks the finding that explains the failure.
    fn sanitize(&self) -> Option<Crash> {
        let sanitized = Sanitized::build(self.program, self.cutoff)?;
        let run = |case: &Case, cutoff| sanitized.run(case, cutoff);
        let Failure { trial, diagnosis, .. } = self.failure;
        let (findings, printed) = run(&trial.case, self.cutoff)?;
        log::info!("the sanitizers found {findings:?}");
        let cutoff = self.cutoff.min(Instant::now() + COMPARISON_TIME);
        let on_passed = self.passed_cases(cutoff).filter_map(|case| Some(run(&case, cutoff)?.0));
        let write = findings.iter().copied().find(|it| it.fault == Fault::WriteOutside);
        let cause = crash::cause(findings, trial.verdict, on_passed);
        let (line, fault) = cause.or(write).map(|it| (it.line, it.fault)).unzip();
        // A stray write that also happens on inputs that pass may still explain a crash, or an answer
        // that changes from run to run. It hardly explains an answer that is always the same.
        let is_steady =
            trial.verdict == Verdict::WrongAnswer && *diagnosis != Diagnosis::Unrepeatable;
        let is_doubtful = cause.is_none() && is_steady;
        Some(Crash { is_doubtful, ..Crash::new(&self.file.text(), line, fault, printed) })
    }

    /// A few cases that the program passes: some like the one that it fails, and some random ones.
    fn passed_cases(&self, cutoff: Instant) -> impl Iterator<Item = Case> {
        let Self { problem, program, failure, .. } = *self;
        let random = problem.random_cases(Scale::Small, 0, MOST_TRIED as u64);
        let cases = random.interleave(problem.smaller_cases(&failure.trial.case)).take(MOST_TRIED);
        let in_time = cases.take_while(move |_| Instant::now() < cutoff);
        let trials = in_time
            .map_while(move |case| Trial::run(problem, program, &case, 0, Some(cutoff)).ok());
        trials.filter(Trial::has_passed).map(|it| it.case).take(MOST_PASSED)
    }

    fn rebuild(&self, flags: &[&str]) -> Option<Program> {
        rebuild(self.program, flags, self.cutoff)
    }

    fn traced_file(&self) -> TracedFile {
        self.file.language.traced_file(self.program.folder(), self.file.text().lines().count())
    }
}

/// The ends of the two streams of a run.
pub(super) struct Streams {
    pub stdout: String,
    pub stderr: String,
}

/// Runs `program` with more variables in its `environment`. Its streams count even if it is stopped,
/// since a program that goes on after a sanitizer's finding may never end.
pub(super) fn observe(
    mut program: Program,
    case: &Case,
    environment: &[(&'static str, &'static str)],
    cutoff: Instant,
) -> Option<Streams> {
    program.submission.allowance = roomy(program.submission.allowance);
    program.environment = environment.to_vec();
    let folder = program.folder().join("inspect");
    let run = program.execute(&case.input, &folder, Some(cutoff));
    log::info!("a run that is inspected gave {run:?}");
    let run = run.ok()?;
    let read = |stream| process::read_end(&folder.join(stream));
    (run.ending != Ending::Interrupted)
        .then(|| Streams { stdout: read(process::STDOUT), stderr: read(process::STDERR) })
}

/// Limits for a run that is slower and larger for being checked. Its cutoff still ends it.
pub(super) fn roomy(usual: Allowance) -> Allowance {
    let memory_mib = usual.memory_mib.max(usual.stack_mib * 2 + SANITIZER_MIB);
    Allowance {
        time: usual.time.max(LEAST_TIME_LIMIT),
        memory_mib,
        time_per_write: Duration::ZERO,
        ..usual
    }
}

/// `program`, built again with more `flags` and with [`roomy`] limits.
pub(super) fn rebuild(program: &Program, flags: &[&str], cutoff: Instant) -> Option<Program> {
    let mut variant = program.submission.with_flags(flags);
    variant.allowance = roomy(variant.allowance);
    program.rebuild(variant, cutoff)
}
