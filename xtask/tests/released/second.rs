//! What commit 7613a4b added, and scripts may rely on since.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::{Folder, assert_keys};

/// `--suggest --save` wrote this folder at commit 7613a4b. Never write it again.
const SAVED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/saved-with-diff");

/// The solution that it was written for.
const WRONG: &str = include_str!("../../judge/examples/wrong.py");

const ONE_TILE: (&str, &str) = ("a.in", "1\n2\n");

fn saved(extension: &str) -> String {
    fs::read_to_string(Path::new(SAVED).join(format!("12100/wrong-1.{extension}"))).unwrap()
}

#[test]
fn flags_and_keys_for_a_crash() {
    let crashes = "fn main() {\n    #[cfg(on)]\n    panic!();\n}\n";
    let folder = Folder::with(&[ONE_TILE, ("a.rs", crashes)]);
    let flags = "--input a.in --time-limit 60 --memory-limit 256 --flags --cfg=on --json";
    let keys = [
        ("/verdict", json!("RE")),
        ("/crash_line", json!(3)),
        ("/standard", json!("Rust 2021")),
        ("/skipped", json!(0)),
        ("/suggestion", json!(null)),
        ("/error", json!(null)),
    ];
    assert_keys(&folder.judge(&format!("12100 a.rs {flags}"), 1), &keys);
}

#[test]
fn a_folder_of_solutions_has_a_line_for_each() {
    let right = r#"fn main() { println!("2") }"#;
    let folder = Folder::with(&[ONE_TILE, ("week/a.rs", right), ("week/b.rb", "puts 2")]);
    let lines = folder.xtask("judge 12100 week --input a.in --time-limit 60 --json", 2);
    let lines: Vec<Value> = lines.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_keys(&lines[0], &[("/verdict", json!("AC")), ("/error", json!(null))]);
    assert_keys(&lines[1], &[("/verdict", json!(null)), ("/crash_line", json!(null))]);
    assert!(lines[1]["error"].is_string());
}

#[test]
fn solve() {
    let folder = Folder::with(&[ONE_TILE]);
    for flags in ["", "--explain", "--replay a.html", "--replay a.svg"] {
        assert!(folder.xtask(&format!("judge solve 12100 a.in {flags}"), 0).ends_with("2\n"));
    }
    assert_keys(&folder.judge("solve slide2048 a.in --json", 0), &[("/answer", json!(2))]);
    folder.xtask("judge solve 2933 a.in", 2);
}

#[test]
fn the_language_is_chosen_by_a_variable_or_a_flag() {
    let folder = Folder::with(&[ONE_TILE]);
    for (language, flag, is_korean) in
        [("ko", "", true), ("en", "", false), ("en", "--lang ko", true), ("ko", "--lang=en", false)]
    {
        let said = folder.xtask_in(language, &format!("judge validate 12100 a.in {flag}"), 0);
        assert_eq!(said.contains(|c| ('가'..='힣').contains(&c)), is_korean, "{language} {flag}");
    }
    folder.xtask_in("fr", "judge validate 12100 a.in", 2);
}

/// These would run for long, so each is given something that is refused only once its flags parse.
#[test]
fn the_flags_of_watch_and_dist() {
    let folder = Folder::with(&[("a.rs", ""), ("b.rs", "")]);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.args(["judge", "12100", "a.rs", "b.rs", "--watch", "--lang=en"]);
    let stderr = command.current_dir(&folder.0).output().unwrap().stderr;
    assert!(String::from_utf8(stderr).unwrap().contains("--watch takes one file"));
    folder.xtask("dist --target x86_64-pc-windows-gnu --profile quick --help", 0);
    folder.xtask("dist --profile release --help", 0);
}

#[test]
fn a_case_that_was_saved_with_a_diff_is_read_and_kept() {
    let folder = Folder::with(&[]);
    let name = |extension| format!("saved/12100/wrong-1.{extension}");
    let extensions = ["in", "out", "diff"];
    extensions.iter().for_each(|extension| folder.write(&name(extension), &saved(extension)));

    assert!(folder.xtask("verify saved", 0).contains("12100  slide2048     1 passed"));
    let report = folder.judge("12100 --input saved --save saved --json -- rustc --version", 1);
    assert_keys(&report, &[("/counterexample/input", json!(saved("in")))]);
    for extension in &extensions {
        assert_eq!(folder.read(&name(extension)), saved(extension));
    }
}

#[test]
#[ignore = "needs Python and patch"]
fn a_suggestion_is_saved_as_a_diff_and_an_old_diff_still_applies() {
    let folder = Folder::with(&[("wrong.py", WRONG), ("old.diff", &saved("diff"))]);
    let report = folder.judge("12100 wrong.py --suggest --save found --json", 1);
    let diff = folder.read("found/12100/wrong-1.diff");
    assert_keys(&report, &[("/suggestion/diff", json!(diff))]);
    assert!(report["suggestion"]["lines"][0].is_u64() && diff.starts_with("--- wrong.py"));

    let mut patch = std::process::Command::new("patch");
    patch.args(["--binary", "wrong.py", "old.diff"]).current_dir(&folder.0);
    assert!(patch.output().unwrap().status.success());
    folder.xtask("judge 12100 wrong.py --input found --time-limit 60", 0);
}
