//! Where a solution went wrong, and which of a sanitizer's findings is to blame.
//!
//! Many accepted programs read one cell past an array, or overflow a hash, and come to no harm.
//! So a finding is dropped if the same line also does that on inputs that the solution passes.
//! Only a stray write is still shown then, since whether it does harm is a matter of luck.

use std::mem;

use engine::Verdict;

use crate::sanitizers::{Fault, Finding};

/// What running a failing case again has shown. Any part of it may be missing.
#[derive(Clone, Debug, Default)]
pub struct Crash {
    /// The number and the text of a line of the user's file.
    pub line: Option<(usize, String)>,
    /// What a sanitizer saw that line do.
    pub fault: Option<Fault>,
    /// Whether the line does that on inputs that pass too, and so may not be the cause.
    pub is_doubtful: bool,
    /// The end of standard output.
    pub printed: String,
}

impl Crash {
    pub fn new(source: &str, line: Option<usize>, fault: Option<Fault>, printed: String) -> Self {
        let with_text = |number: usize| {
            Some((number, source.lines().nth(number.checked_sub(1)?)?.trim().to_owned()))
        };
        Self { line: line.and_then(with_text), fault, is_doubtful: false, printed }
    }

    /// The line that is blamed.
    pub fn line_number(&self) -> Option<usize> {
        self.line.as_ref().filter(|_| !self.is_doubtful).map(|&(number, _)| number)
    }
}

/// The one of the `suspects` that best explains the `verdict`. `on_passed` has the findings on each of
/// some inputs that the solution passes. Each costs a run, so no more are taken than are needed.
pub fn cause(
    mut suspects: Vec<Finding>,
    verdict: Verdict,
    mut on_passed: impl Iterator<Item = Vec<Finding>>,
) -> Option<Finding> {
    let has_crashed = verdict == Verdict::RuntimeError;
    // These say nothing of a run that did not crash. Sanitizers make stack frames larger, for one.
    suspects.retain(|it| match it.fault {
        Fault::Recursion | Fault::StackOverflow => has_crashed,
        Fault::Other => has_crashed && it.is_fatal,
        _ => true,
    });
    let is_the_crash = |it: &Finding| has_crashed && it.is_fatal;
    // The library's assertions also end runs that the usual build gets through.
    let is_in_doubt = |it: &Finding| !is_the_crash(it) || it.fault == Fault::OutsideContainer;
    let kind = |it: &Finding| (it.line, mem::discriminant(&it.fault));
    let mut has_compared = false;
    while suspects.iter().any(is_in_doubt)
        && let Some(harmless) = on_passed.next()
    {
        suspects.retain(|it| harmless.iter().all(|other| kind(other) != kind(it)));
        has_compared = true;
    }
    // With no input to compare with, an overflow is more likely a hash than a fault.
    suspects.retain(|it| has_compared || it.fault != Fault::Overflow);

    // A stray write spoils whatever follows it. A stray read matters less than the crash itself.
    let write = suspects.iter().find(|it| it.fault == Fault::WriteOutside);
    let chosen = write.or(suspects.iter().find(|it| is_the_crash(it))).or(suspects.first())?;
    // Of two findings on one line, the one that knows the index says more.
    let has_index =
        |it: &&Finding| it.line == chosen.line && matches!(it.fault, Fault::Index { .. });
    Some(*suspects.iter().find(has_index).unwrap_or(chosen))
}
