//! The command, run as a user runs it.

#![cfg(feature = "cli")]

use std::io::Write;
use std::process::Stdio;

use insta_cmd::assert_cmd_snapshot;

use crate::SOLVER;

#[test]
fn help() {
    assert_cmd_snapshot!(SOLVER.command(&["--help"]));
}

#[test]
fn help_in_korean() {
    assert_cmd_snapshot!(SOLVER.command(&["--help", "--lang", "ko"]));
}

#[test]
fn makes_five_moves_unless_told() {
    let file = "samples/12094/needs-sixth-move.in";
    for (args, answer) in [(&[file][..], "16\n"), (&[file, "--moves", "6"], "32\n")] {
        let output = SOLVER.command(args).output().unwrap();
        assert_eq!(output.stdout, answer.as_bytes());
        assert!(output.stderr.is_empty() && output.status.success());
    }
}

#[test]
fn refuses_too_many_moves() {
    assert_cmd_snapshot!(SOLVER.command(&["--moves", "1001"]));
}

#[test]
fn refuses_a_tile_that_is_no_power_of_two() {
    assert_cmd_snapshot!(SOLVER.command(&[]).pass_stdin("2\n2 4\n8 12\n"));
}

#[test]
fn a_time_limit_gives_the_best_so_far_and_status_three() {
    assert_cmd_snapshot!(SOLVER.command(&["--time-limit", "0"]).pass_stdin("2\n2 2\n4 0\n"));
}

/// The location, the quoted line and the carets of the error for `input`.
fn excerpt(input: &str) -> [String; 3] {
    let mut child =
        SOLVER.command(&[]).stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let stderr = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    [1, 3, 4].map(|line| stderr.lines().nth(line).unwrap().to_owned())
}

#[test]
fn hangul_is_one_column_in_the_location_and_two_under_the_carets() {
    let [location, line, carets] = excerpt("입력: [[2,4],[8,여덟]]");
    assert_eq!(location, " --> <stdin>:1:15");
    assert_eq!(line, "1 | 입력: [[2,4],[8,여덟]]");
    assert_eq!(carets, format!("  | {}^^^^", " ".repeat(16)));
}

#[test]
fn a_long_line_is_cropped_but_keeps_its_column() {
    let [location, line, carets] = excerpt(&format!("{}: [[2,4],[8,?]]", "가".repeat(1000)));
    assert_eq!(location, " --> <stdin>:1:1013");
    assert_eq!(line, format!("1 | …{}: [[2,4],[8,?]]", "가".repeat(24)));
    assert_eq!(carets, format!("  | {}^", " ".repeat(1 + 2 * 24 + 12)));
}

#[test]
fn an_excerpt_is_one_line_without_control_characters() {
    for end in ["\n", "\r\n", "\r"] {
        let lines = excerpt(&["2", "2 4", "8\t\u{202E}\u{1B}", "=> 8"].join(end));
        assert_eq!(lines, [" --> <stdin>:3:3", "3 | 8 \u{FFFD}\u{FFFD}", "  |   ^^"]);
    }
}

/// What `--play` prints for a board on which each direction gives another result.
fn play(args: &[&str]) -> String {
    let mut child =
        SOLVER.command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"2\n2 2\n0 4\n").unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn play_prints_the_board_after_the_moves() {
    for (moves, board) in
        [("", "2 2\n0 4\n"), ("L", "4 0\n4 0\n"), ("D", "0 2\n2 4\n"), ("r, U", "0 8\n0 0\n")]
    {
        assert_eq!(play(&["--play", moves]), board);
    }
    assert_eq!(
        play(&["--play", "RU", "--json"]).trim(),
        r#"{"answer":8,"moves":["right","up"],"board":[[0,8],[0,0]]}"#
    );
}

#[test]
fn play_draws_each_move_even_one_that_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("a.html");
    insta::assert_snapshot!(play(&[
        "--play",
        "URU",
        "--explain",
        "--replay",
        page.to_str().unwrap()
    ]));
    assert!(std::fs::read_to_string(page).unwrap().contains("Move 3, up"));
}

#[test]
fn play_refuses_other_letters_and_the_flags_of_a_search() {
    for args in
        [&["--play", "UX"][..], &["--play", &"U".repeat(1001)], &["--play", "U", "--moves", "3"]]
    {
        assert_eq!(SOLVER.command(args).output().unwrap().status.code(), Some(2));
    }
}
