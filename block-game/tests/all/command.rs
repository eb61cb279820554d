//! The command, run as a user runs it.

#![cfg(feature = "cli")]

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
fn answers_from_a_file_with_nothing_but_the_answer() {
    let output = SOLVER.command(&["samples/42894/statement.in"]).output().unwrap();
    assert_eq!(output.stdout, b"2\n");
    assert!(output.stderr.is_empty() && output.status.success());
}

#[test]
fn refuses_a_square_block() {
    assert_cmd_snapshot!(SOLVER.command(&[]).pass_stdin("[[0,0,0],[0,12,12],[0,12,12]]"));
}

#[test]
fn refuses_a_short_row() {
    assert_cmd_snapshot!(SOLVER.command(&[]).pass_stdin("[\n  [0, 0, 0],\n  [0, 0]\n]"));
}
