//! Adjusts the weights of edits to what a failure says about the bug.

use engine::{Trial, Verdict};

use super::tuning;
use crate::Edit;

pub fn adjust(edits: &mut [Edit], failure: &Trial, fault_line: Option<usize>) {
    let may_overflow = fault_line.is_some() || failure.verdict != Verdict::WrongAnswer;
    let mut growth =
        if may_overflow { tuning::GROWTH_AFTER_CRASH } else { tuning::GROWTH_AFTER_WRONG_ANSWER };
    if failure.case.size.items >= tuning::LARGE_FAILURE_ITEMS {
        growth *= tuning::GROWTH_IF_LARGE;
    }
    for edit in edits {
        if edit.is_growth {
            edit.weight *= growth;
        }
        edit.weight *= match fault_line.map(|line| line.abs_diff(edit.line)) {
            Some(0) => tuning::AT_FAULT,
            Some(1..=tuning::LINES_NEAR_FAULT) => tuning::NEAR_FAULT,
            _ => 1.0,
        };
    }
}
