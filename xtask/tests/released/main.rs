//! What scripts may rely on since the releases, in `cargo xtask` and in the judge: flags, exit
//! statuses, JSON keys, the ids of mistakes, and saved cases. Each solver has a file like this one.
//!
//! These are not snapshots, so that a break cannot be accepted by accident. Only ever add to them.
//! This file pins commit 9757098, and `second` pins what commit 7613a4b added.

mod second;

use std::fs;
use std::path::Path;
use std::process::Command;

use itertools::Itertools;
use puzzle_judge::find_problem;
use serde_json::{Value, json};
use tempfile::TempDir;

/// `--save` wrote this folder at commit 9757098, in version 1 of the format. Never write it again.
const SAVED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/saved");

const DOUBLE_MERGE: &str = include_str!("../../judge/tests/fixtures/double_merge.rs");

/// A folder to run commands in.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Runs `cargo xtask ARGUMENTS`, checks its exit status, and returns its standard output.
    #[track_caller]
    fn xtask(&self, arguments: &str, status: i32) -> String {
        self.xtask_in("en", arguments, status)
    }

    /// The same, with `PUZZLE_LANG` set to `language`.
    #[track_caller]
    fn xtask_in(&self, language: &str, arguments: &str, status: i32) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
        command
            .env("PUZZLE_LANG", language)
            .args(arguments.split_whitespace())
            .current_dir(&self.0);
        let output = command.output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{arguments}\n{stderr}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn judge(&self, arguments: &str, status: i32) -> Value {
        serde_json::from_str(&self.xtask(&format!("judge {arguments}"), status)).unwrap()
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
    let folder = Folder::with(&[("a.rs", DOUBLE_MERGE), ("a.in", "3\n2 0 4\n4 4 0\n2 0 0\n")]);
    let flags = "--input a.in --shrink --seed 7 --time-limit 9 --with rustc --save found --json";
    let report = folder.judge(&format!("12100 a.rs {flags}"), 1);
    let saved = Path::new("found").join("12100").join("a-1.in");
    let keys = [
        ("/file", json!("a.rs")),
        ("/verdict", json!("WA")),
        ("/seed", json!(7)),
        ("/mistake/name", json!("double-merge")),
        ("/counterexample/input", json!(folder.read("found/12100/a-1.in"))),
        ("/counterexample/expected", json!(folder.read("found/12100/a-1.out"))),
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
    assert!(folder.read("found/12100/a-1.html").starts_with("<!doctype html>"));
}

#[test]
fn each_verdict_as_json() {
    let folder = Folder::with(&[("a.in", "1 1\nx\n1\n1\n")]);
    for (verdict, flags, body) in [
        ("AC", "--stress 0", r#"println!(".")"#),
        ("TLE", "--time-limit 0.1", "loop {}"),
        ("MLE", "", "std::hint::black_box(vec![1_u8; 1 << 60]);"),
        ("OLE", "--time-limit 20", r#"loop { print!("{}", "x".repeat(1 << 20)) }"#),
        ("RE", "", "panic!()"),
        ("CE", "", "1"),
    ] {
        folder.write("a.rs", &format!("fn main() {{ {body} }}"));
        let status = i32::from(verdict != "AC");
        let report = folder.judge(&format!("2933 a.rs --input a.in --json {flags}"), status);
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
    let folder = Folder::with(&[
        ("legal.in", "1\n2\n"),
        ("illegal.in", "1\n2048\n"),
        ("wrong/12100/a.in", "1\n2\n"),
        ("wrong/12100/a.out", "4\n"),
    ]);
    for (arguments, status) in [
        ("verify", 0),
        ("verify wrong", 1),
        ("no-such-command", 2),
        ("bench 12100 --size 3 --seed 2", 0),
        ("bench grid --size 8", 0),
        ("bench --size 4", 0),
        ("bench 1000", 2),
        ("judge -h", 0),
        ("judge --help", 0),
        ("judge -V", 0),
        ("judge --version", 0),
        ("judge 12100 missing.py", 2),
        ("judge 12100 --input legal.in -- rustc --version", 1),
        ("judge gen 12100 --suite suite", 0),
        ("judge validate 12100 legal.in", 0),
        ("judge validate 12100 illegal.in", 1),
        ("judge validate 12100 missing.in", 2),
    ] {
        folder.xtask(arguments, status);
    }
    assert_eq!(folder.read("suite/001.in"), "3\n2 2 2\n4 4 4\n8 8 8\n");
    assert_eq!(folder.read("suite/001.out"), "16\n");
}

#[test]
fn the_flags_of_a_bench_against_a_peer() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.args(["bench", "grid", "--peer", "other", "--unchecked", "--", "--moves", "3"]);
    // A real run would start an optimised build. Only flags that parse get as far as this refusal.
    let stderr = String::from_utf8(command.output().unwrap().stderr).unwrap();
    assert!(stderr.contains("no command to time"), "{stderr}");
}

#[test]
fn names_of_problems_and_kinds() {
    let folder = Folder::with(&[]);
    for (problems, kinds) in [
        ("2933 18500 cave-sim", "random dense towers hooks snake column-snake trees pillar rings"),
        ("42894 block-game", "random dense sparse open chain"),
        ("12100 12094 slide2048", "random dense half small mid lone lone_dense corners ladder"),
    ] {
        for (problem, kind) in problems.split(' ').cartesian_product(kinds.split(' ')) {
            let list = folder.xtask(&format!("judge gen {problem} --list"), 0);
            assert!(list.lines().any(|line| line.split(' ').next() == Some(kind)), "{kind}");
            folder.xtask(&format!("judge gen {problem} --kind {kind} --size 5 --seed 3"), 0);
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
fn a_folder_that_the_release_saved_is_read_and_kept() {
    let cases = ["2933/command", "18500/command", "42894/command", "12100/wrong", "12094/command"];
    let names = cases.iter().cartesian_product(["in", "out"]);
    // A page is never read, so one of them shows as well as five that it is left alone.
    let names = names.chain([(&cases[3], "html")]);
    let names = names.map(|(case, extension)| format!("{case}-1.{extension}")).collect_vec();
    let original = |name: &str| fs::read_to_string(Path::new(SAVED).join(name)).unwrap();
    let folder = Folder::with(&[]);
    names.iter().for_each(|name| folder.write(&format!("saved/{name}"), &original(name)));

    let report = folder.xtask("verify saved", 0);
    let (_, after_samples) = report.split_once("\nsaved\n").unwrap();
    assert_eq!(after_samples.matches(" 1 passed").count(), cases.len(), "{report}");
    for case in cases {
        let (number, _) = case.split_once('/').unwrap();
        let arguments = format!("{number} --input saved --save saved --json -- rustc --version");
        let keys = [
            ("/counterexample/input", json!(original(&format!("{case}-1.in")))),
            ("/counterexample/expected", json!(original(&format!("{case}-1.out")))),
        ];
        assert_keys(&folder.judge(&arguments, 1), &keys);
    }
    for name in names {
        assert!(folder.read(&format!("saved/{name}")) == original(&name), "{name} was changed");
    }
}

/// `grid` re-exports ndarray and uses its types, and cargo-semver-checks does not look at those.
#[test]
fn the_version_of_ndarray() {
    let lock = include_str!("../../../Cargo.lock");
    let versions = lock.split("name = \"ndarray\"\nversion = \"").skip(1).collect_vec();
    assert!(matches!(versions[..], [version] if version.starts_with("0.17.")));
}
