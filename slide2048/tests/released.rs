//! The flags, exit statuses and JSON keys that scripts may rely on since the releases.
//!
//! These are not snapshots, so that a break cannot be accepted by accident. Only ever add to them.

#![cfg(feature = "cli")]

use std::fs::{self, File};
use std::process::Command;

use serde_json::{Value, json};

const INPUT: &str = "3\n2 2 2\n4 4 4\n8 8 8\n";

/// Checks the exit status, and returns standard output. [`INPUT`] is in `a.in` and on standard input.
#[track_caller]
fn run(arguments: &str, status: i32) -> String {
    run_in("en", arguments, status)
}

/// The same, with `PUZZLE_LANG` set to `language`.
#[track_caller]
fn run_in(language: &str, arguments: &str, status: i32) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.in"), INPUT).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_slide2048"));
    command.env("PUZZLE_LANG", language).args(arguments.split_whitespace()).current_dir(&folder);
    let output = command.stdin(File::open(folder.path().join("a.in")).unwrap()).output().unwrap();
    assert_eq!(output.status.code(), Some(status), "{arguments}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn flags_and_exit_statuses() {
    for arguments in ["", "-", "a.in", "--explain", "--replay a.html", "--replay a.svg"] {
        assert!(run(arguments, 0).ends_with("16\n"), "{arguments}");
    }
    for arguments in ["-h", "--help", "-V", "--version"] {
        assert!(run(arguments, 0).contains("slide2048"), "{arguments}");
    }
    for arguments in ["missing.in", "--no-such-flag", "--replay a.png"] {
        assert_eq!(run(arguments, 2), "");
    }
    assert_eq!(run("--moves 0 --threads 1 --time-limit 60", 0), "8\n");
    assert!(run("--time-limit 0 --json", 3).contains(r#""proved":false"#));
}

#[test]
fn json_keys() {
    let steps: Value = serde_json::from_str(&run("--json", 0)).unwrap();
    for (key, value) in
        [("/answer", json!(16)), ("/moves", json!(["right"])), ("/proved", json!(true))]
    {
        assert_eq!(steps.pointer(key), Some(&value), "{key}");
    }
}

#[test]
fn the_language_is_chosen_by_a_variable_or_a_flag() {
    let is_korean = |text: String| text.contains(|c| ('가'..='힣').contains(&c));
    assert!(is_korean(run_in("ko", "--explain", 0)) && !is_korean(run_in("en", "--explain", 0)));
    assert!(is_korean(run_in("en", "--explain --lang ko", 0)));
    assert!(!is_korean(run_in("ko", "--explain --lang=en", 0)));
    assert_eq!(run_in("ko", "--json", 0), run("--json", 0));
    assert_eq!(run("--lang fr", 2), "");
}

#[test]
fn play() {
    assert_eq!(run("--play R", 0), "0 2 4\n0 4 8\n0 8 16\n");
    let played: Value = serde_json::from_str(&run("--play r,U --json", 0)).unwrap();
    assert_eq!(played["answer"], 16);
    assert_eq!(played["moves"], json!(["right", "up"]));
    assert_eq!(played["board"], json!([[0, 2, 4], [0, 4, 8], [0, 8, 16]]));
    assert_eq!(run("--play X", 2), "");
}
