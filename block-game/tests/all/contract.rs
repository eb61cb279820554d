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
        ("/answer", json!(1)),
        ("/removed/0/id", json!(1)),
        ("/removed/0/cells", json!([[1, 3], [2, 3], [3, 3], [3, 4]])),
        ("/removed/0/gaps", json!([[1, 4], [2, 4]])),
        ("/stuck/0/reason", json!("shape")),
        ("/stuck/0/by", json!(null)),
        ("/stuck/1/id", json!(2)),
        ("/stuck/1/cells", json!([[1, 1], [2, 1], [3, 0], [3, 1]])),
        ("/stuck/1/gaps", json!([[1, 0], [2, 0]])),
        ("/stuck/1/reason", json!("covered")),
        ("/stuck/1/by", json!(3)),
        ("/stuck/1/gap", json!([1, 0])),
        ("/stuck/1/blocker", json!([0, 0])),
    ];
    SOLVER.check_keys("--json", &keys);
}
