//! The command, run as a user runs it.

use std::process::Command;

use insta_cmd::assert_cmd_snapshot;

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cave-sim"));
    command.args(args);
    command
}

#[test]
fn help() {
    assert_cmd_snapshot!(command(&["--help"]));
}

#[test]
fn answers_from_a_file_with_nothing_but_the_answer() {
    let output = command(&["samples/18500/hook.in"]).output().unwrap();
    assert_eq!(output.stdout, include_bytes!("../samples/18500/hook.out"));
    assert!(output.stderr.is_empty() && output.status.success());
}

#[test]
fn answers_from_standard_input_and_warns_of_what_floats() {
    assert_cmd_snapshot!(command(&["-"]).pass_stdin("2 2\nx.\n..\n1\n1\n"));
}

#[test]
fn refuses_a_missing_file_and_a_folder() {
    for path in ["no-such-file.in", "samples"] {
        let output = command(&[path]).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(output.stderr.starts_with(format!("error: cannot read {path}: ").as_bytes()));
    }
}

#[test]
fn refuses_a_height_above_the_cave() {
    assert_cmd_snapshot!(command(&[]).pass_stdin("2 2\nx.\nx.\n3\n1 3 2\n"));
}

#[test]
fn refuses_a_strange_cell() {
    assert_cmd_snapshot!(command(&[]).pass_stdin("2 4\nx...\nx.o.\n1\n1\n"));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    use std::io::Write;
    use std::process::Stdio;

    let mut child = command(&[]);
    let mut child =
        child.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"1 1\nx\n0").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.stderr.is_empty() && output.status.success());
}
