//! The audit of one mutant, whose runs a function decides.

use std::time::{Duration, Instant};

use anyhow::Result;
use engine::Solution;
use repair::Edit;
use repair::search::{BuildCost, Context, MutantBatch, MutantRun, MutantRunner, Version};
use source::Source;

use super::audit::{Audit, Fate};

/// The only input of the suite, and the only one of the hunt and of the baseline. Both have the answer 2.
const IN_SUITE: &str = "1\n2\n";
const ELSEWHERE: &str = "2\n2 0\n0 0\n";

/// What the mutant does on an input, given this time limit.
#[derive(Clone, Copy)]
struct Fake(fn(&str, Duration) -> MutantRun);

fn prints(output: &str) -> MutantRun {
    MutantRun::Answered { output: output.into(), time: Duration::ZERO }
}

impl MutantBatch for Fake {
    fn run(&mut self, version: Version, input: &str, limit: Duration) -> Result<MutantRun> {
        Ok(if version == Version::Original { prints("2") } else { self.0(input, limit) })
    }
}

impl MutantRunner for Fake {
    fn cost(&self, _: &Source, _: &Edit) -> BuildCost {
        BuildCost::Alone
    }

    fn starts_slowly(&self) -> bool {
        false
    }

    fn build_batch(&self, _: &Source, _: &[&Edit]) -> Result<Box<dyn MutantBatch + '_>> {
        Ok(Box::new(*self))
    }

    fn build_solution(&self, _: &Source) -> Result<Option<Box<dyn Solution + '_>>> {
        Ok(None)
    }

    fn is_clean(&self, _: &Source, _: &[&engine::problem::Case], _: Instant) -> Result<bool> {
        Ok(true)
    }

    fn workers(&self) -> usize {
        1
    }

    fn now(&self) -> Instant {
        Instant::now()
    }
}

fn fate(mutant: fn(&str, Duration) -> MutantRun) -> Fate {
    let problem = puzzles::find("12100").unwrap();
    let [suite, others] = [IN_SUITE, ELSEWHERE].map(|input| [problem.case(input).unwrap()]);
    let source = Source::new(b"print(1 + 1)", languages::syntax_of("py").unwrap());
    let context = Context { problem, runner: &Fake(mutant), cases: &suite, on_event: &|_| {} };
    let audit = Audit { context, others: &others, baseline: &others };
    audit.run(&source, repair::edits(&source, &[])[..1].to_vec()).unwrap().remove(0).1
}

#[test]
fn a_mutant_that_escapes_the_suite_is_told_from_one_that_it_kills() {
    let killed = fate(|input, _| prints(if input == IN_SUITE { "4" } else { "2" }));
    assert!(matches!(killed, Fate::Killed { is_killed_by_baseline: false }));
    let escaped = fate(|input, _| prints(if input == IN_SUITE { "2" } else { "4" }));
    assert!(
        matches!(escaped, Fate::Escaped { killer, is_killed_by_baseline: true } if *killer.input == *ELSEWHERE)
    );
}

#[test]
fn a_mutant_that_loops_only_outside_the_suite_has_escaped() {
    let fate = fate(|input, _| if input == IN_SUITE { prints("2") } else { MutantRun::TooSlow });
    assert!(matches!(fate, Fate::Escaped { .. }));
}

#[test]
fn a_baseline_does_not_kill_a_mutant_that_is_only_slow_on_it() {
    let fate = fate(|input, limit| match input {
        IN_SUITE => prints("4"),
        _ if limit < Duration::from_secs(1) => MutantRun::TooSlow,
        _ => prints("2"),
    });
    assert!(matches!(fate, Fate::Killed { is_killed_by_baseline: false }));
}
