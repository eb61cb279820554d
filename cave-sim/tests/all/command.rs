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
    let output = SOLVER.command(&["samples/18500/hook.in"]).output().unwrap();
    assert_eq!(output.stdout, include_bytes!("../../samples/18500/hook.out"));
    assert!(output.stderr.is_empty() && output.status.success());
}

#[test]
fn answers_from_standard_input_and_warns_of_what_floats() {
    assert_cmd_snapshot!(SOLVER.command(&["-"]).pass_stdin("2 2\nx.\n..\n1\n1\n"));
}

#[test]
fn refuses_a_missing_file_and_a_folder() {
    for path in ["no-such-file.in", "samples"] {
        let output = SOLVER.command(&[path]).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(output.stderr.starts_with(format!("error: cannot read {path}: ").as_bytes()));
    }
}

#[test]
fn refuses_a_height_above_the_cave() {
    assert_cmd_snapshot!(SOLVER.command(&[]).pass_stdin("2 2\nx.\nx.\n3\n1 3 2\n"));
}

#[test]
fn refuses_a_strange_cell() {
    assert_cmd_snapshot!(SOLVER.command(&[]).pass_stdin("2 4\nx...\nx.o.\n1\n1\n"));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    use std::io::Write;
    use std::process::Stdio;

    let mut child = SOLVER.command(&[]);
    let mut child =
        child.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"1 1\nx\n0").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.stderr.is_empty() && output.status.success());
}

const HOOK: &str = "samples/18500/hook.in";

#[test]
fn prints_json() {
    assert_cmd_snapshot!(SOLVER.command(&[HOOK, "--json"]));
}

#[test]
fn colours_its_drawing_only_when_that_is_wanted() {
    let is_coloured = |variables: &[&str]| {
        let mut command = SOLVER.command(&[HOOK, "--explain"]);
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        let output = command.envs(variables.iter().map(|name| (name, "1"))).output().unwrap();
        assert!(output.stdout.ends_with(include_bytes!("../../samples/18500/hook.out")));
        output.stdout.contains(&0x1B)
    };
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&[]) && !is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn a_replay_replaces_an_earlier_one_but_never_the_input() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    let run = |input: &str, replay: &str| {
        let output =
            SOLVER.command(&[input, "--replay", replay]).current_dir(&folder).output().unwrap();
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    };
    let large = format!("300 300\n{}0", format!("{}\n", ".".repeat(300)).repeat(300));
    for (name, text) in [("in.svg", "1 1\nx\n0"), ("large.in", &large), ("old.html", "old")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    for (input, replay, cause) in [
        ("in.svg", "./in.svg", "is the input"),
        ("missing.in", "steps.png", "cannot tell what to write"),
        ("missing.in", "no/such/folder.svg", "cannot write"),
        ("missing.in", "old.html", "cannot read"),
        ("large.in", "old.html", "--json gives the steps"),
    ] {
        let (status, message) = run(input, replay);
        assert!(status == Some(2) && message.contains(cause), "{message}");
    }
    assert_eq!([read("in.svg"), read("old.html")], ["1 1\nx\n0", "old"]);
    assert_eq!(run("in.svg", "old.html"), (Some(0), String::new()));
    assert!(read("old.html").starts_with("<!doctype html>"));
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 3, "no temporary file is left behind");
}
