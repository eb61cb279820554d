//! Solutions that misbehave get their verdict, and leave nothing behind.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::Desk;

/// The time limit, in seconds, for a script that is meant to get `verdict`. One that is meant to be
/// too slow never ends, so any limit will do. Any other gets more than the slowest machine needs.
fn time_limit(verdict: &str) -> &'static str {
    if verdict == "TLE" { "0.3" } else { "60" }
}

/// Checks the verdict on a shell script, for an input whose answer is 2, and returns the report.
#[track_caller]
fn check(desk: &Desk, script: &str, verdict: &str) -> Value {
    fs::write(desk.home.path().join("a.in"), "1\n2").unwrap();
    let flags = ["12100", "--input", "a.in", "--time-limit", time_limit(verdict)];
    let line = desk.judge(&[&flags[..], &["--", "sh", "-c", script]].concat()).remove(0);
    assert_eq!(line["verdict"], verdict, "{script}");
    line
}

fn assert_all_gone(desk: &Desk) {
    let pids = fs::read_to_string(desk.home.path().join("pids")).unwrap();
    assert!(pids.lines().count() > 0);
    assert!(pids.lines().all(|pid| !Path::new("/proc").join(pid).exists()), "{pids}");
}

#[test]
fn each_kind_of_misbehaviour() {
    for (script, verdict) in [
        ("echo 2", "AC"),
        ("head -c 300000 /dev/zero >&2; echo 2", "AC"),
        ("tail -n 1 /dev/stdin", "AC"),
        ("true", "WA"),
        ("echo 2; yes '' | head -c 200000; echo 2", "WA"),
        ("head -c 300000 /dev/zero", "WA"),
        ("while :; do :; done", "TLE"),
        ("sh -c 'while :; do :; done'; echo 2", "TLE"),
        ("sleep 100", "TLE"),
        ("kill -STOP $$", "TLE"),
        ("truncate -s 40M /dev/stdout; sleep 100", "OLE"),
        ("echo 2; exit 3", "RE"),
    ] {
        check(&Desk::with(&[]), script, verdict);
    }
}

#[test]
fn floods_and_memory_are_cut_short() {
    let desk = Desk::with(&[("a.in", "1 1\nx\n1\n1")]);
    let line = |script| {
        desk.judge(&["2933", "--input", "a.in", "--time-limit", "20", "--", "sh", "-c", script])
            .remove(0)
    };
    assert_eq!(line("yes")["verdict"], "OLE");
    assert_eq!(line("yes >&2")["verdict"], "OLE");
    let greedy = line("head -c 400M /dev/zero | tail -n 1 | sleep 100");
    assert!(
        greedy["verdict"] == "MLE" && greedy["memory_kib"].as_u64() > Some(128 << 10),
        "{greedy}"
    );
}

#[test]
fn a_crash_comes_with_the_end_of_standard_error() {
    let line = check(&Desk::with(&[]), "seq 1000 >&2; printf '\\033[2Jlast' >&2; exit 3", "RE");
    assert!(
        line["message"].as_str().unwrap().ends_with("1000\n<U+001B>[2Jlast\n(exit status: 3)"),
        "{line}"
    );
}

#[test]
fn children_do_not_outlive_the_run() {
    let desk = Desk::with(&[]);
    let spawn = "sleep 100 & echo $! >>pids; setsid sleep 100 & echo $! >>pids";
    check(&desk, &format!("{spawn}; echo 2"), "AC");
    check(&desk, &format!("{spawn}; wait"), "TLE");
    assert_all_gone(&desk);
}

#[test]
fn a_child_that_the_judge_did_not_start_is_left_alone() {
    let desk = Desk::with(&[("a.in", "1\n2")]);
    let script = r#"{ sleep 1; echo spared; } & exec "$0" 12100 --input a.in -- echo 2"#;
    let mut shell = Command::new("sh");
    shell
        .args(["-c", script, env!("CARGO_BIN_EXE_puzzle-judge")])
        .current_dir(&desk.home)
        .env("PUZZLE_LANG", "en");
    let said = String::from_utf8(shell.output().unwrap().stdout).unwrap();
    assert!(said.contains("accepted") && said.contains("spared"), "{said}");
}

#[test]
fn a_solution_that_changes_its_answer_is_called_unrepeatable() {
    let line = check(&Desk::with(&[]), "echo $$", "WA");
    assert_eq!(line["repeatable"], false, "{line}");
}

#[test]
fn ctrl_c_ends_everything_and_shows_any_failure_so_far() {
    // The solution sends the signal itself, on its first run or on the first after a failure.
    const CTRL_C: &str = "sleep 100 & echo $! >>pids; kill -INT $PPID; wait";
    for (script, status) in [(CTRL_C.to_owned(), 130), (format!("mkdir ran || {{ {CTRL_C}; }}"), 1)]
    {
        let desk = Desk::with(&[("a.in", "3\n2 2 2\n2 2 2\n2 2 2")]);
        let flags = ["12100", "--input", "a.in", "--shrink", "--time-limit", "60"];
        let output = desk.run(&[&flags[..], &["--", "sh", "-c", &script]].concat());
        assert_eq!(output.status.code(), Some(status));
        assert_eq!(output.stdout.starts_with(b"WA"), status == 1);
        assert_all_gone(&desk);
    }
}

#[test]
fn a_usual_cause_is_pointed_out() {
    let desk = Desk::with(&[("a.in", "1\n2"), ("._a.in", "\0")]);
    for (script, advice) in [
        ("true", "printed nothing"),
        ("echo; echo 2", "blank lines or spaces come before it"),
        ("echo here >&2; echo 4", "It also printed:\nhere\n"),
        ("kill -SEGV $$", "an index out of range"),
        ("echo RecursionError >&2; exit 1", "Check that it ends"),
        ("sleep 100", "The limit is 0.3 s for each input"),
    ] {
        let limit = time_limit(if script == "sleep 100" { "TLE" } else { "WA" });
        let args = ["12100", "--input", ".", "--time-limit", limit, "--", "sh", "-c", script];
        let report = String::from_utf8(desk.run(&args).stdout).unwrap();
        assert!(report.contains(advice) && !report.contains("own example"), "{report}");
    }
    let report = String::from_utf8(desk.run(&["2933", "--", "echo", "16"]).stdout).unwrap();
    assert!(report.starts_with("WA") && !report.contains("meant for"), "{report}");
}
