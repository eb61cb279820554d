//! The flags, exit statuses and JSON keys that the manual shows.

#![cfg(feature = "cli")]

use serde_json::json;

use crate::SOLVER;

#[test]
fn flags_and_exit_statuses() {
    SOLVER.check_common_flags();
    assert_eq!(SOLVER.run("--moves 0 --threads 1 --time-limit 60", 0), "8\n");
    assert!(SOLVER.run("--time-limit 0 --json", 3).contains(r#""proved":false"#));
}

#[test]
fn json_keys() {
    let keys = [("/answer", json!(16)), ("/moves", json!(["right"])), ("/proved", json!(true))];
    SOLVER.check_keys("--json", &keys);
}

#[test]
fn play() {
    assert_eq!(SOLVER.run("--play R", 0), "0 2 4\n0 4 8\n0 8 16\n");
    let keys = [
        ("/answer", json!(16)),
        ("/moves", json!(["right", "up"])),
        ("/board", json!([[0, 2, 4], [0, 4, 8], [0, 8, 16]])),
    ];
    SOLVER.check_keys("--play r,U --json", &keys);
    assert_eq!(SOLVER.run("--play X", 2), "");
}
