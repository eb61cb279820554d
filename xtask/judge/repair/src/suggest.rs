//! One search, for one failing file: from its program to the diff that fixes it.

use std::time::Duration;

use anyhow::Result;
use engine::{Event, OnEvent, Plan, Trial};
use itertools::{Itertools, chain};
use languages::submission::Program;
use source::Diff;

use crate::Mutants;
use crate::search::{Context, Repair, Search};

pub enum Suggestion {
    Fix {
        diff: Diff,
        /// How many inputs the fixed file passed.
        passed: usize,
        /// Whether `patch` can apply the diff, which it cannot to a file in UTF-16.
        can_be_patched: bool,
    },
    NotFound {
        /// How many mutants were tried.
        tried: usize,
    },
    FileTooLong,
    /// The counterexample has no answer, so nothing could tell a fix from a change that only hides the fault.
    NoAnswer,
    Interrupted,
}

impl Suggestion {
    pub fn diff(&self) -> Option<&Diff> {
        if let Self::Fix { diff, .. } = self { Some(diff) } else { None }
    }
}

pub struct Suggester<'a> {
    pub plan: Plan<'a>,
    pub program: &'a Program,
    /// Its smallest known failing run.
    pub failure: &'a Trial,
    /// The line near which the bug most likely is.
    pub fault_line: Option<usize>,
    /// As for a [`Search`].
    pub budget: Duration,
    pub check_time: Duration,
    pub on_event: OnEvent<'a>,
}

impl Suggester<'_> {
    pub fn search(&self) -> Result<Suggestion> {
        let Self { plan, program, failure, fault_line, budget, check_time, on_event } = *self;
        if !failure.case.has_answer {
            return Ok(Suggestion::NoAnswer);
        }
        let Some(mut mutants) = Mutants::new(program) else { return Ok(Suggestion::FileTooLong) };
        let suite = plan.suite.map_or_else(|| plan.problem.suite(), <[_]>::to_vec);
        let cases = chain!(suite, plan.cases.iter().cloned());
        let cases = &cases.unique_by(|case| case.input.clone()).collect_vec();
        on_event(Event::Repairing { budget });

        mutants.start_server(&failure.case.input)?;

        let source = mutants.source();
        let context = Context { problem: plan.problem, runner: &mutants, cases, on_event };
        let search = Search { context, seed: plan.seed, budget, check_time };
        Ok(match search.run(source, failure, fault_line)? {
            Repair::Found { fixed, passed } => Suggestion::Fix {
                diff: source.diff(&fixed, &program.submission.name),
                passed,
                can_be_patched: !program.submission.is_utf16(),
            },
            Repair::NotFound { tried } => Suggestion::NotFound { tried },
        })
    }
}
