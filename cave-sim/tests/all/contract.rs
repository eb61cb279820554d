//! The flags, exit statuses and JSON keys that the manual shows.

#![cfg(feature = "cli")]

use serde_json::json;

use crate::SOLVER;

#[test]
fn flags_and_exit_statuses() {
    SOLVER.check_common_flags();
}

#[test]
fn json_keys() {
    let keys = [
        ("/answer", json!(["...", "xx.", ".x."])),
        ("/throws/0/side", json!("left")),
        ("/throws/0/height", json!(2)),
        ("/throws/0/hit", json!([1, 1])),
        ("/throws/0/falls/0/cells", json!(2)),
        ("/throws/0/falls/0/rows", json!(1)),
        ("/throws/0/falls/0/start", json!([0, 0])),
        ("/throws/0/falls/0/blocker", json!([2, 1])),
        ("/throws/1/side", json!("right")),
        ("/throws/1/hit", json!(null)),
        ("/throws/1/falls", json!([])),
    ];
    SOLVER.check_keys("--json", &keys);
}
