//! The stack, memory and time that a solution gets, and the flags that change them.

use std::fs;

use crate::{Desk, SLIDE, TILES_IN, check_with, patched, text};

#[test]
#[ignore = "needs GCC, Python and Node"]
#[rustfmt::skip]
fn the_stack_is_as_large_as_the_memory_limit() {
    let files = [
        ("a.cpp", "#include <cstdio>\nint main() { volatile char a[100 << 20]; for (auto &c : a) c = 64; printf(\"%d\", a[9]); }"),
        // A call through C code, as the cache makes, uses the real stack in every version.
        ("a.py", "import sys, functools\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n): return f(n - 1) if n else 64\nprint(f(100000))"),
        ("a.js", "const f = (n) => (n ? f(n - 1) + 0 : 64);\nconsole.log(f(1e6));"),
    ];
    let desk = Desk::with(&[&files[..], &[TILES_IN]].concat());
    // With a hard limit, the main thread's stack is out of our hands, as on Windows and macOS.
    for script in [r#""$@""#, r#"ulimit -s 8192; "$@""#] {
        let output = desk.in_shell(script, &["12100", "a.cpp", "a.py", "a.js", "--input", TILES_IN.0]);
        assert!(output.status.success(), "{script}\n{}", text(&output.stdout));
    }
}

#[test]
#[ignore = "needs Python and PyPy"]
fn memory_is_the_languages_or_the_users() {
    let greedy = b"ballast = b'x' * (330 << 20)\nprint(64)";
    let desk = Desk::with(&[("a.in", "1 1\n.\n1\n1")]);
    let on_2933 = |mib: u32, args: &[&str]| {
        let source = format!("ballast = b'x' * ({mib} << 20)\nprint('.')");
        fs::write(desk.home.path().join("a.py"), source).unwrap();
        desk.judge(&[&["2933", "--input", "a.in"], args].concat()).remove(0)["verdict"].clone()
    };
    // C has 128 MiB here, CPython 288, and PyPy 384.
    assert_eq!(on_2933(200, &["--", "python3", "a.py"]), "AC");
    assert_eq!(on_2933(200, &["--memory-limit", "128", "--", "python3", "a.py"]), "MLE");
    assert_eq!(on_2933(300, &["a.py"]), "MLE");
    assert_eq!(on_2933(300, &["a.py", "--with", "pypy3"]), "AC");
    check_with("12100", &["--memory-limit", "64"], &[("a.py", "MLE", greedy)]);
}

#[test]
#[ignore = "needs Python"]
fn a_command_gets_the_time_of_its_language() {
    let desk = Desk::with(&[TILES_IN, ("a.py", "import time\ntime.sleep(1.5)\nprint(64)")]);
    let judge = |command: &[&str]| {
        desk.judge(&[&["12100", "--input", TILES_IN.0, "--"], command].concat()).remove(0)
    };
    assert_eq!(judge(&["python3", "a.py"])["verdict"], "AC");
    assert_eq!(judge(&["sh", "-c", "sleep 1.5; echo 64"])["verdict"], "TLE");
}

#[test]
#[ignore = "needs GCC, Python and a JDK"]
#[rustfmt::skip]
fn flags_reach_the_compiler_or_the_interpreter() {
    check_with("12100", &["--flags", "-DANSWER='60 + 4'"], &[("a.c", "AC", b"#include <stdio.h>\nint main() { printf(\"%d\", ANSWER); }")]);
    check_with("12100", &["--flags", "-O"], &[("a.py", "AC", b"assert False\nprint(64)")]);
    check_with("12100", &["--flags", "-g -Danswer=64"], &[
        ("a.java", "AC", b"class Main { public static void main(String[] a) { System.out.println(System.getProperty(\"answer\")); } }"),
    ]);
}

#[test]
#[ignore = "needs a C compiler"]
fn a_search_that_is_too_slow_only_on_the_largest_board_is_told_to_prune() {
    let slow = [
        ("MOVES 5", "MOVES 10"),
        ("Board next = b;", "while (n == 20) getchar(); Board next = b;"),
    ];
    let report = Desk::with(&[("a.c", &patched(SLIDE, &slow))]).run(&["12094", "a.c"]).stdout;
    let report = text(&report);
    assert!(report.starts_with("TLE") && report.contains("the search must prune"), "{report}");
}
