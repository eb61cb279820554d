//! `cargo xtask verify`, on folders of its own.

use std::fs;
use std::process::Command;

/// The exit status, and the report after the samples' part, for a folder `cases` with `files`.
fn verify(files: &[(&str, &str)]) -> (Option<i32>, String) {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("cases")).unwrap();
    for (name, text) in files {
        let path = home.path().join("cases").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    let output = command.args(["verify", "cases"]).current_dir(&home).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap().replace('\\', "/");
    let (samples, rest) = report.split_once("\ncases\n").unwrap();
    assert!(!samples.contains("FAILED"), "{samples}");
    (output.status.code(), rest.split("total: ").next().unwrap().to_owned())
}

const NEEDS_SIX_MOVES: &str = "3\n2 0 0\n16 0 2\n0 4 8\n";

#[test]
fn each_number_has_its_own_number_of_moves() {
    let (status, report) = verify(&[
        ("12100/a.in", NEEDS_SIX_MOVES),
        ("12100/a.out", "16"),
        ("12094/a.in", NEEDS_SIX_MOVES),
        ("12094/a.out", "\u{FEFF}32 \r\n\r\n"),
        ("12094/notes.md", "not a case"),
    ]);
    assert_eq!(status, Some(0));
    assert_eq!(report, "  12100  slide2048     1 passed\n  12094  slide2048     1 passed\n");
}

#[test]
fn every_kind_of_failure_is_reported() {
    let (status, report) = verify(&[
        ("2933/wrong.in", "3 3\nxx.\n.x.\n.x.\n1\n2\n"),
        ("2933/wrong.out", "xx.\n...\n.x.\n"),
        ("12100/wrong.in", NEEDS_SIX_MOVES),
        ("12100/wrong.out", "32"),
        ("12100/no-answer.in", NEEDS_SIX_MOVES),
        ("12100/no-input.out", "2"),
        ("12100/notepad.in.txt", NEEDS_SIX_MOVES),
        ("42894/malformed.in", "[[1,1]]"),
        ("42894/malformed.out", "0"),
        ("18500/deeper/a.in", ""),
        ("1000/a.in", "1 2"),
        ("stray.in", ""),
    ]);
    assert_eq!(status, Some(1));
    insta::assert_snapshot!(report);
}

#[test]
fn a_folder_with_no_cases_fails() {
    let (status, report) = verify(&[]);
    assert_eq!(status, Some(1));
    assert!(report.contains("there are no cases here"), "{report}");
}
