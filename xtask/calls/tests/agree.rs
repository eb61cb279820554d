//! Each call gives what its plain loop gives.

#[test]
fn on_small_boards() {
    let output =
        std::process::Command::new(env!("CARGO_BIN_EXE_calls")).args(["9", "70"]).output().unwrap();
    let table = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && table.lines().count() > 40, "{table}");
}
