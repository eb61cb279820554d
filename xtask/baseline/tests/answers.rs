//! The baselines give the statements' answers. `cargo xtask bench` compares them on large inputs.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Command, Stdio};

fn run(arguments: &[&str], sample: &str) -> (String, String) {
    let path = format!("{}/../../{}/samples/{sample}", env!("CARGO_MANIFEST_DIR"), arguments[0]);
    let input = File::open(format!("{path}.in")).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_baseline")).args(arguments).stdin(input).output();
    (String::from_utf8(output.unwrap().stdout).unwrap(), fs::read_to_string(path + ".out").unwrap())
}

#[test]
fn a_board_of_2048_may_be_as_large_as_the_benchmarks() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_baseline"));
    let mut baseline = command
        .args(["slide2048", "--moves", "1"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    write!(baseline.stdin.take().unwrap(), "100 {}", "2 ".repeat(100 * 100)).unwrap();
    assert_eq!(baseline.wait_with_output().unwrap().stdout, b"4\n");
}

#[test]
fn the_cave_and_2048_are_solved_and_the_blocks_are_read() {
    for (actual, expected) in [
        run(&["cave-sim"], "2933/statement-2"),
        run(&["slide2048", "--moves", "10"], "12094/needs-sixth-move"),
    ] {
        assert_eq!(actual, expected);
    }
    assert_eq!(run(&["block-game"], "42894/statement").0, "100\n");
}
