//! The flags and exit statuses of `cargo xtask bench`, `mutants` and `judge`.

use std::process::Command;

#[test]
fn flags_and_exit_statuses() {
    for (arguments, status, phrase) in [
        ("bench 12100 --size 3 --seed 2", 0, "baseline"),
        ("bench --size 4", 0, "geometric mean"),
        ("bench 1000", 2, "the problems are"),
        ("bench grid --peer other --unchecked -- --moves 3", 2, "no command to time"),
        ("mutants 12100 missing.c --inputs 1", 2, "cannot read missing.c"),
        ("judge gen 12100 --size 1", 0, "1\n"),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xtask-optimised"));
        let output = command.env("PUZZLE_LANG", "en").args(arguments.split(' ')).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(
            output.status.code() == Some(status) && said.contains(phrase),
            "{arguments}: {said}"
        );
    }
}
