//! What goes wrong on Windows and macOS, as far as Linux can be made to show it.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Output};

use serde_json::Value;

use crate::{Desk, SUMS, TILES_IN, text};

/// The command that judges `file` on one input, as it is done on the other systems.
fn portable(desk: &Desk, file: &str) -> Command {
    let mut command = desk.command(&["12100", file, "--input", TILES_IN.0, "--json"]);
    command.env("PUZZLE_JUDGE_TEST_PORTABLE", "1");
    command
}

fn json(command: &mut Command) -> Value {
    let output = command.output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", text(&output.stderr)))
}

fn judge(file: &str, source: &str) -> Value {
    json(&mut portable(&Desk::with(&[TILES_IN, (file, source)]), file))
}

fn install(desk: &Desk, name: &str, script: &str) {
    desk.write(name, &format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(desk.home.path().join(name), Permissions::from_mode(0o755)).unwrap();
}

#[test]
#[ignore = "needs Python"]
fn pythons_launcher_is_not_seen() {
    let crash = judge("a.py", "def f():\n    [][0]\nf()");
    let message = crash["message"].as_str().unwrap();
    assert_eq!(message.matches("File \"a.py\"").count(), 2, "{message}");
    assert_eq!(message.matches("File \"").count(), 2, "{message}");

    let late = "import threading, time\ndef f():\n    time.sleep(0.2)\n    print(64)\nthreading.Thread(target=f).start()";
    assert_eq!(judge("a.py", late)["verdict"], "AC");
    let is_main =
        "import __main__\nanswer = 64\nif __name__ == '__main__': print(__main__.answer)\nexit()";
    assert_eq!(judge("a.py", is_main)["verdict"], "AC");
    assert_eq!(judge("a.py", "print(64)\nexit(3)")["verdict"], "RE");
}

#[test]
#[ignore = "needs Node"]
fn node_reads_standard_input_in_every_way() {
    for source in [
        r"console.log(require('fs').readFileSync(process.stdin.fd, 'utf8').split(/\s/)[1])",
        r"process.stdin.on('data', (text) => console.log(String(text).split(/\s/)[1]))",
        "require('readline').createInterface({ input: process.stdin }).on('line', (it) => it.startsWith('64') && console.log(64))",
    ] {
        assert_eq!(judge("a.js", source)["verdict"], "AC", "{source}");
    }
}

#[test]
#[ignore = "needs Node"]
fn a_scratch_folder_behind_a_link_is_not_named() {
    let desk = Desk::with(&[TILES_IN, ("a.js", "null.x")]);
    let link = desk.home.path().join("link");
    symlink(desk.scratch.path(), &link).unwrap();
    let line = json(portable(&desk, "a.js").env("TMPDIR", link));
    let message = line["message"].as_str().unwrap();
    assert!(message.contains("(a.js:1:") && !message.contains("puzzle-judge-"), "{message}");
}

#[test]
#[ignore = "needs GCC"]
fn a_compiler_gets_a_temporary_folder_in_ascii() {
    let desk = Desk::with(&[TILES_IN, ("a.c", "int main() { puts(\"64\"); }")]);
    install(&desk, "mingw", r#"case "$TMP" in *풀이*) exit 1;; esac; exec gcc "$@""#);
    let public = tempfile::tempdir().unwrap();
    let line =
        json(portable(&desk, "a.c").args(["--with", "./mingw"]).env("PUBLIC", public.path()));
    assert_eq!(line["verdict"], "AC");
    assert_eq!(fs::read_dir(public.path()).unwrap().count(), 0);
}

#[test]
#[ignore = "needs Clang and libc++"]
fn a_silent_trap_has_its_line() {
    let source = "#include <vector>\nint main() {\n  std::vector<int> none;\n  return none[3];\n}";
    // An Arm processor raises this signal where an Intel one raises SIGILL.
    let on_arm = "#include <csignal>\nint main() {\n  raise(SIGTRAP);\n}";
    let desk = Desk::with(&[TILES_IN, ("a.cpp", source), ("b.cpp", on_arm)]);
    let flags = ["--input", TILES_IN.0, "--with", "clang++-19", "--flags", "-stdlib=libc++"];
    let report = desk.report(&[&["12100", "a.cpp"], &flags[..]].concat());
    assert!(report.contains("a.cpp:4 |") && report.contains("asks a container"), "{report}");
    assert_eq!(desk.judge(&[&["12100", "b.cpp"], &flags[..]].concat())[0]["crash_line"], 3);
}

#[test]
#[ignore = "needs Clang"]
fn an_address_sanitizer_that_hangs_is_done_without() {
    let desk = Desk::with(&[TILES_IN, ("a.c", "int main() {\n  *(volatile int *)0 = 1;\n}")]);
    install(
        &desk,
        "tahoe",
        r#"case "$*" in *=address*) echo '__attribute__((constructor(101))) static void hang(void) { for (;;); }' >hang.c; set -- "$@" hang.c;; esac; exec clang-19 "$@""#,
    );
    assert_eq!(json(portable(&desk, "a.c").args(["--with", "./tahoe"]))["crash_line"], 2);
}

/// A desk whose `PATH` has only Python. If `has_zig`, that has a `ziglang` which passes its work to GCC.
fn with_only_python(has_zig: bool) -> Desk {
    let desk = Desk::with(&SUMS);
    let python = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    install(
        &desk,
        "bin/python3",
        &format!(r#"exec '{}' -S "$@""#, text(&python.unwrap().stdout).trim()),
    );
    if has_zig {
        desk.write("site/ziglang/__init__.py", "");
        install(
            &desk,
            "site/ziglang/zig",
            r#"[ "$1" = c++ ] && shift && PATH=/usr/bin:/bin exec g++ "$@""#,
        );
    }
    desk
}

/// Runs the judge on such a desk.
fn run(desk: &Desk, args: &[&str]) -> Output {
    let [path, site] = ["bin", "site"].map(|name| desk.home.path().join(name));
    desk.command(args).env("PATH", path).env("PYTHONPATH", site).output().unwrap()
}

const SUM_IN_CPP: &str =
    "#include <cstdio>\nint main() { int a, b; scanf(\"%d%d\", &a, &b); printf(\"%d\", a + b); }";

#[test]
#[ignore = "needs Python and GCC"]
fn with_no_compiler_zig_is_used() {
    let desk = with_only_python(true);
    desk.write("a.cpp", SUM_IN_CPP);
    let output = run(&desk, &["./sums", "a.cpp"]);
    assert!(output.status.success(), "{}{}", text(&output.stdout), text(&output.stderr));
}

#[test]
#[ignore = "needs Python"]
fn with_neither_there_is_no_verdict_and_the_report_says_what_to_install() {
    let desk = with_only_python(false);
    desk.write("a.py", "print(sum(map(int, input().split())))");
    desk.write("sums/correct.cpp", SUM_IN_CPP);
    desk.write("sums/generator.py", "print(1, 2)");
    let output = run(&desk, &["./sums", "a.py"]);
    assert_eq!(output.status.code(), Some(2));
    assert!(text(&output.stderr).contains("pip install ziglang"), "{}", text(&output.stderr));
}
