//! What every part of the search works with.

use anyhow::Result;
use engine::OnEvent;
use engine::problem::{Case, Problem};
use source::Source;

use super::mutant_runner::MutantRunner;
use super::tester::Tester;
use crate::Edit;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub problem: &'a dyn Problem,
    pub runner: &'a dyn MutantRunner,
    /// All that a repaired file must pass, besides random cases.
    pub cases: &'a [Case],
    pub on_event: OnEvent<'a>,
}

impl<'a> Context<'a> {
    /// A quick build of `source`, and of its mutant with each of `edits`.
    pub fn build(self, source: &Source, edits: &[&Edit]) -> Result<Tester<'a>> {
        Ok(Tester { problem: self.problem, batch: self.runner.build_batch(source, edits)? })
    }
}
