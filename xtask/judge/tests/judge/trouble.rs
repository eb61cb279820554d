//! A failure of ours, or of a tool, is no verdict on a solution.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Output;

use crate::{Desk, TILES_IN, text};

fn assert_no_verdict(output: &Output, cause: &str) {
    assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""));
    assert!(text(&output.stderr).contains(cause), "{}", text(&output.stderr));
}

/// A desk with a Rust file, and a `compiler` that runs this script for anything but the probe.
fn with_compiler(script: &str) -> Desk {
    let script = format!("#!/bin/sh\n[ $1 = --print=sysroot ] && exit\n{script}");
    let desk = Desk::with(&[("a.rs", "fn main() {}"), ("compiler", &script)]);
    fs::set_permissions(desk.home.path().join("compiler"), PermissionsExt::from_mode(0o755))
        .unwrap();
    desk
}

#[test]
fn no_room_for_scratch_files() {
    let desk = Desk::with(&[TILES_IN, ("a.rs", "fn main() { println!(\"64\") }")]);
    // Too little for anything, and then too little for a compiler.
    for kib in [0, 128] {
        let script = format!(r#"ulimit -f {kib}; "$@""#);
        let output = desk.in_shell(&script, &["12100", "a.rs", "--input", TILES_IN.0]);
        assert_no_verdict(&output, "cannot write scratch files");
    }
}

#[test]
#[ignore = "needs the right to mount a file system"]
fn a_disk_that_fills_up_during_the_runs() {
    let desk = Desk::with(&[TILES_IN]);
    let script = r#"unshare -rm sh -c 'mount -t tmpfs -o size=1m tmpfs "$TMPDIR" && "$@"' sh "$@""#;
    let solution = r#"cat /dev/zero >"$TMPDIR/ballast"; echo 64; true"#;
    let output =
        desk.in_shell(script, &["12100", "--input", TILES_IN.0, "--", "sh", "-c", solution]);
    assert_no_verdict(&output, "No space left on device");
}

#[test]
fn a_compiler_that_crashes_or_refuses_everything() {
    for (script, cause) in
        [("kill -SEGV $$", "SIGSEGV"), ("echo no linker >&2; exit 1", "empty program")]
    {
        let output = with_compiler(script).run(&["12100", "a.rs", "--with", "./compiler"]);
        assert_no_verdict(&output, cause);
    }
}

#[test]
#[ignore = "waits for 45 s"]
fn slowly_a_compiler_that_hangs() {
    let output = with_compiler("sleep 1000").run(&["12100", "a.rs", "--with", "./compiler"]);
    assert_no_verdict(&output, "took over 45 s");
}

#[test]
fn any_signal_to_stop_leaves_nothing_behind() {
    for signal in ["QUIT", "TERM", "HUP"] {
        let desk = Desk::with(&[]);
        let solution = format!("sleep 100 & echo $! >>pids; kill -{signal} $PPID; wait");
        assert_eq!(desk.run(&["12100", "--", "sh", "-c", &solution]).status.code(), Some(130));
        let pids = fs::read_to_string(desk.home.path().join("pids")).unwrap();
        assert!(pids.lines().all(|pid| !Path::new("/proc").join(pid).exists()), "{signal}");
    }
}
