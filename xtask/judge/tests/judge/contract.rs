//! What the manual shows that scripts may rely on: flags, exit statuses, JSON keys, the ids of
//! mistakes, and saved cases.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use puzzle_judge::find_problem;
use serde_json::{Value, json};

use crate::{Desk, text};

/// Cases that `--save` wrote in version 1 of the format. Never write them again.
const SAVED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved-v1");
const DOUBLE_MERGE: &str = include_str!("../fixtures/double_merge.rs");
const ONE_TILE: (&str, &str) = ("a.in", "1\n2\n");

impl Desk {
    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.home.path().join(name)).unwrap()
    }

    /// Runs the judge in this `language`, checks its exit `status`, and returns its standard output.
    #[track_caller]
    fn output_in(&self, language: &str, arguments: &str, status: i32) -> String {
        let mut command = self.command(&arguments.split_whitespace().collect_vec());
        let output = command.env("PUZZLE_LANG", language).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}\n{}", text(&output.stderr));
        text(&output.stdout).to_owned()
    }

    #[track_caller]
    fn output(&self, arguments: &str, status: i32) -> String {
        self.output_in("en", arguments, status)
    }

    #[track_caller]
    fn json(&self, arguments: &str, status: i32) -> Value {
        serde_json::from_str(&self.output(arguments, status)).unwrap()
    }
}

#[track_caller]
fn assert_keys(report: &Value, keys: &[(&str, Value)]) {
    for (key, value) in keys {
        assert_eq!(report.pointer(key), Some(value), "{key} in {report}");
    }
}

#[test]
fn a_failure_as_json() {
    let desk = Desk::with(&[("a.rs", DOUBLE_MERGE), ("a.in", "3\n2 0 4\n4 4 0\n2 0 0\n")]);
    let flags = "--input a.in --shrink --seed 7 --time-limit 9 --with rustc --save found --json";
    let report = desk.json(&format!("12100 a.rs {flags}"), 1);
    let saved = Path::new("found").join("12100").join("a-1.in");
    let keys = [
        ("/file", json!("a.rs")),
        ("/verdict", json!("WA")),
        ("/seed", json!(7)),
        ("/mistake/name", json!("double-merge")),
        ("/counterexample/input", json!(desk.read("found/12100/a-1.in"))),
        ("/counterexample/expected", json!(desk.read("found/12100/a-1.out"))),
        ("/passed", json!(0)),
        ("/repeatable", json!(true)),
        ("/message", json!("")),
        ("/saved", json!(saved)),
    ];
    assert_keys(&report, &keys);
    assert!(
        report["mistake"]["hint"].is_string() && report["counterexample"]["actual"].is_string()
    );
    assert!(report["time_ms"].is_u64());
    assert!(report.get("memory_kib").is_some_and(|kib| kib.is_u64() || kib.is_null()));
    assert!(desk.read("found/12100/a-1.html").starts_with("<!doctype html>"));
}

#[test]
fn each_verdict_as_json() {
    let desk = Desk::with(&[("a.in", "1 1\nx\n1\n1\n")]);
    for (verdict, flags, body) in [
        ("AC", "--stress 0", r#"println!(".")"#),
        ("TLE", "--time-limit 0.1", "loop {}"),
        ("MLE", "", "std::hint::black_box(vec![1_u8; 1 << 60]);"),
        ("OLE", "--time-limit 20", r#"loop { print!("{}", "x".repeat(1 << 20)) }"#),
        ("RE", "", "panic!()"),
        ("CE", "", "1"),
    ] {
        desk.write("a.rs", &format!("fn main() {{ {body} }}"));
        let status = i32::from(verdict != "AC");
        let report = desk.json(&format!("2933 a.rs --input a.in --json {flags}"), status);
        let keys = [
            ("/verdict", json!(verdict)),
            ("/passed", json!(1 - status)),
            ("/mistake", json!(null)),
            ("/repeatable", json!(true)),
            ("/saved", json!(null)),
        ];
        assert_keys(&report, &keys);
        assert!(report["time_ms"].is_u64() && report.get("memory_kib").is_some(), "{report}");
        let has_counterexample = !["AC", "CE"].contains(&verdict);
        assert_eq!(report.get("counterexample").map(Value::is_object), Some(has_counterexample));
    }
}

#[test]
fn flags_and_exit_statuses() {
    let desk = Desk::with(&[("legal.in", "1\n2\n"), ("illegal.in", "1\n2048\n")]);
    for (arguments, status) in [
        ("-h", 0),
        ("--help", 0),
        ("-V", 0),
        ("--version", 0),
        ("12100 missing.py", 2),
        ("12100 --input legal.in -- rustc --version", 1),
        ("gen 12100 --suite suite", 0),
        ("validate 12100 legal.in", 0),
        ("validate 12100 illegal.in", 1),
        ("validate 12100 missing.in", 2),
    ] {
        desk.output(arguments, status);
    }
    assert_eq!(desk.read("suite/001.in"), "3\n2 2 2\n4 4 4\n8 8 8\n");
    assert_eq!(desk.read("suite/001.out"), "16\n");
}

#[test]
fn names_of_problems_and_kinds() {
    let desk = Desk::with(&[]);
    for (problems, kinds) in [
        ("2933 18500 cave-sim", "random dense towers hooks snake column-snake trees pillar rings"),
        ("42894 block-game", "random dense sparse open chain"),
        ("12100 12094 slide2048", "random dense half small mid lone lone_dense corners ladder"),
    ] {
        for (problem, kind) in problems.split(' ').cartesian_product(kinds.split(' ')) {
            let list = desk.output(&format!("gen {problem} --list"), 0);
            assert!(list.lines().any(|line| line.split(' ').next() == Some(kind)), "{kind}");
            desk.output(&format!("gen {problem} --kind {kind} --size 5 --seed 3"), 0);
        }
    }
}

#[test]
fn ids_of_mistakes() {
    const CAVE: &str = "lowest-cell-only drop-capped-at-width miss-keeps-side own-cells-block \
        falls-one-by-one bottom-row-only falls-one-row sticks-in-passing diagonals-join";
    const BLOCKS: &str = "single-pass removal-frees-nothing ignores-above-gaps ignores-block-in-gap \
        own-columns-clear black-cells-reused misses-left-edge marker-is-an-id";
    const SLIDE: &str = "double-merge wrong-pair-of-three no-merge-across-gap stale-merge-flags \
        one-move-too-few one-move-too-many sibling-problem answer-not-always-read \
        never-repeats-direction never-reverses-direction one-idle-move 16-bit-overflow";
    for (number, released) in
        [("2933", CAVE), ("18500", CAVE), ("42894", BLOCKS), ("12100", SLIDE), ("12094", SLIDE)]
    {
        let problem = find_problem(number).unwrap();
        let ids = problem.mistakes().unwrap().hypotheses().iter().map(|it| it.id).collect_vec();
        for id in released.split(' ') {
            assert!(ids.contains(&id), "{number} has lost {id}");
        }
    }
}

#[test]
fn flags_and_keys_for_a_crash() {
    let crashes = "fn main() {\n    #[cfg(on)]\n    panic!();\n}\n";
    let desk = Desk::with(&[ONE_TILE, ("a.rs", crashes)]);
    let flags = "--input a.in --time-limit 60 --memory-limit 256 --flags --cfg=on --json";
    let keys = [
        ("/verdict", json!("RE")),
        ("/crash_line", json!(3)),
        ("/standard", json!("Rust 2021")),
        ("/skipped", json!(0)),
        ("/suggestion", json!(null)),
        ("/error", json!(null)),
    ];
    assert_keys(&desk.json(&format!("12100 a.rs {flags}"), 1), &keys);
}

#[test]
fn a_folder_of_solutions_has_a_line_for_each() {
    let right = r#"fn main() { println!("2") }"#;
    let desk = Desk::with(&[ONE_TILE, ("week/a.rs", right), ("week/b.rb", "puts 2")]);
    let lines = desk.output("12100 week --input a.in --time-limit 60 --json", 2);
    let lines: Vec<Value> = lines.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_keys(&lines[0], &[("/verdict", json!("AC")), ("/error", json!(null))]);
    assert_keys(&lines[1], &[("/verdict", json!(null)), ("/crash_line", json!(null))]);
    assert!(lines[1]["error"].is_string());
}

#[test]
fn solve() {
    let desk = Desk::with(&[ONE_TILE]);
    for flags in ["", "--explain", "--replay a.html", "--replay a.svg"] {
        assert!(desk.output(&format!("solve 12100 a.in {flags}"), 0).ends_with("2\n"));
    }
    assert_keys(&desk.json("solve slide2048 a.in --json", 0), &[("/answer", json!(2))]);
    desk.output("solve 2933 a.in", 2);
}

#[test]
fn the_language_is_chosen_by_a_variable_or_a_flag() {
    let desk = Desk::with(&[ONE_TILE]);
    for (language, flag, is_korean) in
        [("ko", "", true), ("en", "", false), ("en", "--lang ko", true), ("ko", "--lang=en", false)]
    {
        let said = desk.output_in(language, &format!("validate 12100 a.in {flag}"), 0);
        assert_eq!(said.contains(|c| ('가'..='힣').contains(&c)), is_korean, "{language} {flag}");
    }
    desk.output_in("fr", "validate 12100 a.in", 2);
}

#[test]
fn cases_that_were_saved_in_version_1_are_read_and_kept() {
    let desk = Desk::with(&[]);
    let original = |name: &str| fs::read_to_string(Path::new(SAVED).join(name)).unwrap();
    for case in ["18500/command-1", "42894/command-1", "12100/wrong-1"] {
        let names = ["in", "out", "diff"].map(|extension| format!("{case}.{extension}"));
        let kept = names.iter().filter(|name| Path::new(SAVED).join(name).exists()).collect_vec();
        kept.iter().for_each(|name| desk.write(&format!("saved/{name}"), &original(name)));

        let (number, _) = case.split_once('/').unwrap();
        let report =
            desk.json(&format!("{number} --input saved --save saved --json -- rustc --version"), 1);
        let keys = [
            ("/counterexample/input", json!(original(&names[0]))),
            ("/counterexample/expected", json!(original(&names[1]))),
        ];
        assert_keys(&report, &keys);
        for name in kept {
            assert_eq!(desk.read(&format!("saved/{name}")), original(name));
        }
    }
}

#[test]
fn the_steps_are_logged_only_on_request() {
    let desk = Desk::with(&[ONE_TILE, ("a.rs", r#"fn main() { println!("4") }"#)]);
    let log = |flags: &[&str]| {
        text(&desk.run(&[&["12100", "a.rs", "--input", "a.in"], flags].concat()).stderr).to_owned()
    };
    assert!(log(&["--verbose"]).contains("inspecting a WrongAnswer"));
    assert_eq!(log(&[]), "");
}
