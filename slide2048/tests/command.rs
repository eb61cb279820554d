//! The command, run as a user runs it.

#![cfg(feature = "cli")]

use std::process::Command;

use insta_cmd::assert_cmd_snapshot;

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_slide2048"));
    command.args(args);
    command
}

#[test]
fn help() {
    assert_cmd_snapshot!(command(&["--help"]));
}

#[test]
fn makes_five_moves_unless_told() {
    let file = "samples/12094/needs-sixth-move.in";
    for (args, answer) in [(&[file][..], "16\n"), (&[file, "--moves", "6"], "32\n")] {
        let output = command(args).output().unwrap();
        assert_eq!(output.stdout, answer.as_bytes());
        assert!(output.stderr.is_empty() && output.status.success());
    }
}

#[test]
fn refuses_too_many_moves() {
    assert_cmd_snapshot!(command(&["--moves", "1001"]));
}

#[test]
fn refuses_a_tile_that_is_no_power_of_two() {
    assert_cmd_snapshot!(command(&[]).pass_stdin("2\n2 4\n8 12\n"));
}

#[test]
fn a_time_limit_gives_the_best_so_far_and_status_three() {
    assert_cmd_snapshot!(command(&["--time-limit", "0"]).pass_stdin("2\n2 2\n4 0\n"));
}
