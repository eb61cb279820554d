//! A crash names the innermost line of the user's file, and shows what was printed before it.
//! Java, Kotlin and C# are slow to compile, so their crashes are among the tests of `languages`.

use crate::{BLOCKS_IN, Desk, TILES_IN, text};

/// The report on `source`, which must show the line that is marked `HERE`, or none if none is.
#[track_caller]
fn report(problem: &str, name: &str, flags: &[&str], source: &str) -> String {
    let input = if problem == "42894" { BLOCKS_IN } else { TILES_IN };
    let desk = Desk::with(&[input, (name, source)]);
    let output = desk.run(&[&[problem, name, "--input", input.0], flags].concat());
    let report = text(&output.stdout).to_owned();
    assert_eq!(output.status.code(), Some(1), "{report}{}", text(&output.stderr));
    match (1..).zip(source.lines()).find(|(_, line)| line.contains("HERE")) {
        Some((number, line)) => {
            assert!(
                report.contains(&format!(":\n  {name}:{number} | {}\n", line.trim())),
                "{report}"
            );
        }
        None => assert!(!report.contains("this line"), "{report}"),
    }
    report
}

#[track_caller]
fn assert_has(report: &str, texts: &[&str]) {
    assert!(texts.iter().all(|text| report.contains(text)), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn in_python() {
    let source =
        "import json\ndef f():\n    json.loads('?') # HERE\nfor i in range(50000): print(i)\nf()";
    assert_has(&report("12100", "decoder.py", &[], source), &["crashed:\n49990\n", "49999\n"]);
    let thread = "import threading\ndef f():\n    [][0] # HERE\nthreading.Thread(target=f).start()";
    assert!(!report("12100", "a.py", &[], thread).contains("must read standard input"));

    let desk = Desk::with(&[TILES_IN, ("a.py", "\n[][0]"), ("b.py", "print(1)"), ("c.rb", "")]);
    let output = desk.run(&["12100", ".", "--input", TILES_IN.0, "--json"]);
    let lines = text(&output.stdout).lines().zip(["2", "null", "null"]);
    let has_key = |(line, value): &(&str, &str)| line.contains(&format!("\"crash_line\":{value},"));
    assert_eq!(lines.filter(has_key).count(), 3, "{}", text(&output.stdout));
}

#[test]
#[ignore = "needs Node"]
fn in_javascript() {
    let source = "console.trace('mine');\nconst f = () => Buffer.alloc(-1); // HERE\nf();";
    report("12100", "a.js", &[], source);
    assert_has(&report("42894", "a.js", &[], "let a;"), &["calls your function"]);
}

/// Node keeps no such trace in a worker, where the other systems must run a solution.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Node"]
fn a_thrown_number_has_its_line() {
    report("42894", "a.js", &[], "function solution() {\n  throw 5; // HERE\n}");
}

#[test]
#[ignore = "needs Go"]
fn in_go() {
    let source = "package main\nfunc f(a []int) {\n a[0] = 1 // HERE\n}\nfunc main() { f(nil) }";
    report("12100", "a.go", &[], source);
}

#[test]
fn in_rust() {
    // The panic's own message names a line of the standard library.
    let source = "fn main() {\n let _ = (0..9).step_by(0).count(); // HERE\n}";
    report("12100", "a.rs", &[], source);
}

#[test]
#[ignore = "needs GCC and Clang"]
fn in_c() {
    let source = "#include <stdio.h>\nint a[2];\nint main() {
        int n; scanf(\"%d\", &n); printf(\"so far\\n\");
        volatile int harmless = a[n];
        return 7 / (n - 2); // HERE\n}";
    for tool in ["gcc", "clang-19"] {
        let report = report("12100", "a.c", &["--with", tool], source);
        assert_has(&report, &["crashed:\nso far\n", "this line divides by zero"]);
    }
    // A compiler that refuses the sanitizers costs only the line.
    let crash = "int main() { *(volatile int *)0 = 1; }";
    assert!(report("12100", "a.c", &["--flags", "-static"], crash).starts_with("RE"));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn in_cpp() {
    let source = "#include <iostream>\n#include <vector>\nint main() {
        std::ios::sync_with_stdio(false); std::cout << \"so far\\n\";
        std::vector<int> none;
        return none[3]; // HERE\n}";
    assert_has(&report("12100", "a.cpp", &[], source), &["crashed:\nso far\n", "asks a container"]);
}

#[test]
#[ignore = "needs a C compiler"]
fn a_wrong_answer_is_blamed_only_on_what_right_answers_lack() {
    // It prints the largest tile, and so passes many inputs. On every one it leaks, overflows, and
    // reads before an array.
    let source = |last: &str| {
        format!(
            "#include <stdio.h>\n#include <stdlib.h>\nint n, tile, best, seen[64], pad[2000];
            int main() {{
            scanf(\"%d\", &n);
            volatile int hash = 2147483647, before = -1; hash += n; hash = seen[before]; malloc(9);
            while (scanf(\"%d\", &tile) == 1) if (tile > best) best = tile;
            {last}
            printf(\"%d\", best - (n == 2 && best == 64));\n}}"
        )
    };
    assert!(report("12100", "a.c", &[], &source("")).starts_with("WA"));
    let stray = source("if (n == 2 && best == 64) hash = seen[best]; // HERE");
    assert_has(&report("12100", "a.c", &[], &stray), &["uses index 64 of an array of length 64"]);
    let always = source("pad[before] = 0; // HERE");
    assert_has(&report("12100", "a.c", &[], &always), &["writes outside", "may lie elsewhere"]);
}
