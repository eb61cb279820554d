//! A judgement for scripts to read. These keys never change.

use itertools::{Itertools, chain};
use serde_json::{Value, json};

use crate::engine::{Diagnosis, Failure};
use crate::session::{Outcome, Suggestion};
use crate::source::Diff;
use crate::wording::{self, Report};

pub fn json(
    report: &Report<'_>,
    outcome: &Outcome,
    suggestion: Option<&Suggestion>,
    seed: u64,
) -> Value {
    let judgement = &outcome.judgement;
    let (totals, diagnosis) = (judgement.totals().unwrap_or_default(), judgement.diagnosis());
    let inspection = &outcome.inspection;
    let lines = chain!(&inspection.redirections, inspection.lint.as_ref().map(|(_, line)| line));
    let suspect_lines = chain!(
        lines.map(|line| line.0),
        suggestion.into_iter().flat_map(Suggestion::suspect_lines)
    );
    json!({
        "file": report.name,
        "verdict": wording::labels(judgement).0,
        "time_ms": totals.time.as_millis() as u64,
        "memory_kib": totals.memory_kib,
        "seed": seed,
        "mistake": match diagnosis {
            Diagnosis::Mistake(id) => json!({ "name": id, "hint": wording::hints(id).map(|[english, _]| english) }),
            _ => Value::Null,
        },
        "counterexample": judgement.failure().map(counterexample),
        "suspect_lines": suspect_lines.sorted().dedup().collect_vec(),
        "slow_line": inspection.slow_line(),
        "wrong_step": inspection.wrong_step.as_ref().map(|it| json!({
            "line": it.line, "before": it.before, "actual": it.actual, "expected": it.expected,
        })),
        "partial_fix": suggestion.and_then(Suggestion::partial_fix).map(|it| {
            let mut fix = change(&it.diff);
            fix["counterexample"] = counterexample(&it.next);
            fix
        }),
        "shrinking_cut_short": judgement.failure().is_some_and(|it| it.is_shrinking_cut_short),
        "suggestion": suggestion.and_then(Suggestion::diff).map(change),
        "passed": judgement.passed(),
        "skipped": totals.skipped,
        "standard": outcome.dialect.map(|dialect| dialect.name),
        "repeatable": diagnosis != Diagnosis::Unrepeatable,
        "message": wording::excerpt(judgement).join("\n"),
        "saved": report.saved.map(|path| path.to_string_lossy()),
        "crash_line": inspection.crash.line_number(),
        "answer_from": judgement.failure().and_then(|it| it.trial.case.answer_from.as_deref()),
        "basis": report.basis.map(|it| json!({
            "fixed": it.fixed,
            "generated": it.generated,
            "references": it.references,
            "validator": it.has_validator,
        })),
        "error": null,
    })
}

fn counterexample(Failure { trial, .. }: &Failure) -> Value {
    json!({ "input": &*trial.case.input, "expected": &*trial.case.expected, "actual": trial.actual })
}

fn change(diff: &Diff) -> Value {
    json!({ "lines": diff.numbers(), "diff": diff.patch_as_text() })
}

/// The same keys, for a file in a folder that could not be judged.
pub fn no_verdict(name: &str, seed: u64, error: &anyhow::Error) -> Value {
    json!({
        "file": name, "verdict": null, "time_ms": 0, "memory_kib": null, "seed": seed,
        "mistake": null, "counterexample": null, "suggestion": null,
        "passed": 0, "skipped": 0, "standard": null,
        "repeatable": true, "message": "", "saved": null, "crash_line": null,
        "answer_from": null, "basis": null, "suspect_lines": [], "shrinking_cut_short": false,
        "slow_line": null, "wrong_step": null, "partial_fix": null,
        "error": wording::cause(error),
    })
}
