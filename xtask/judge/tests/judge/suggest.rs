//! `--suggest`, with real toolchains. `tests/engine` tests the edits and the search, and `bugs/` how often they work.

use std::fs;
#[cfg(unix)]
use std::io::{BufRead, BufReader};
use std::process::Command;
#[cfg(unix)]
use std::process::Stdio;

use serde_json::Value;

use crate::{CAVE, Desk, SLIDE, SLIDE_IN_PYTHON, patched, text};

/// Checks that `right`, with these bugs in it, gets a suggestion that `patch` turns into an
/// accepted file, and returns the lines that it names.
fn repaired(problem: &str, name: &str, right: &str, bugs: &[(&str, &str)]) -> Value {
    let wrong = patched(right, bugs);
    let desk = Desk::with(&[(name, &wrong)]);
    let line = desk.judge(&[problem, name, "--suggest", "--save", "."]).remove(0);
    let read = |path: &str| fs::read_to_string(desk.home.path().join(path)).unwrap();
    assert!(line["suggestion"].is_object() && read(name) == wrong, "{line}");

    let diff = line["saved"].as_str().unwrap().replace(".in", ".diff");
    assert_eq!(line["suggestion"]["diff"], read(&diff));
    let mut patch = Command::new("patch");
    assert!(
        patch
            .args(["--binary", "-i", &diff])
            .current_dir(&desk.home)
            .output()
            .unwrap()
            .status
            .success()
    );
    assert_eq!(read(name), right);
    line["suggestion"]["lines"].clone()
}

/// A right solution to 42894, in any language with braces once its few words are filled in.
fn blocks(words: &[(&str, &str)]) -> String {
    let template = "HEADER {
    VAR n = LENGTH;
    VAR removed = 0;
    VAR corner = 0;
    WHILE (corner < 2 * n * n) {
        VAR top = HALF(corner, 2 * n);
        VAR left = HALF(corner, 2) % n;
        VAR bottom = top + 1 + corner % 2;
        VAR right = left + 2 - corner % 2;
        corner += 1;
        if (bottom >= n || right >= n) { continue; }
        VAR id = b[bottom][left];
        VAR score = 0;
        FOR(r, 0, bottom) {
            FOR(c, left, right) {
                if (b[r][c] == id && r >= top) { score += 1; }
                if (b[r][c] != 0 && b[top][c] != id && (b[r][c] != id || r < top)) { score -= 9; }
                if (b[r][c] != id && (r == bottom || (r >= top && b[top][c] == id))) { score -= 9; }
            }
        }
        if (id > 0 && score == 4) {
            FOR(r, top, bottom) {
                FOR(c, left, right) { b[r][c] = 0; }
            }
            removed += 1;
            corner = 0;
        }
    }
    return removed;
}FOOTER
";
    // A word with brackets is a macro, whose arguments are $0, $1 and $2.
    words.iter().fold(template.to_owned(), |mut source, (word, meaning)| {
        while let Some(start) = source.find(word) {
            let rest = &source[start + word.len()..];
            let (arguments, len) = match word.ends_with('(') {
                true => rest.split_once(')').map(|(inner, _)| (inner, inner.len() + 1)).unwrap(),
                false => ("", 0),
            };
            let arguments = arguments.split(", ").enumerate();
            let filled = arguments
                .fold(meaning.to_string(), |it, (n, value)| it.replace(&format!("${n}"), value));
            source.replace_range(start..start + word.len() + len, &filled);
        }
        source
    })
}

const LIKE_C: [(&str, &str); 3] =
    [("WHILE", "while"), ("HALF(", "$0 / ($1)"), ("FOR(", "for (VAR $0 = $1; $0 <= $2; $0++)")];

/// Checks one language, given its own words. It takes the rest from C.
fn repairs_a_constant(name: &str, words: &[(&str, &str)]) {
    let right = blocks(&[words, &LIKE_C, &[("FOOTER", "")], words].concat());
    assert_eq!(
        repaired("42894", name, &right, &[("removed += 1", "removed += 2")]),
        serde_json::json!([25])
    );
}

#[test]
#[ignore = "needs a C++ compiler"]
fn in_cpp() {
    let header = "int solution(std::vector<std::vector<int>> b)";
    repairs_a_constant("a b.cpp", &[("HEADER", header), ("VAR", "int"), ("LENGTH", "b.size()")]);
}

#[test]
#[ignore = "needs a JDK"]
fn slowly_in_java() {
    let header = "class Solution { int solution(int[][] b)";
    repairs_a_constant(
        "a.java",
        &[("HEADER", header), ("FOOTER", "}"), ("VAR", "int"), ("LENGTH", "b.length")],
    );
}

#[test]
#[ignore = "needs Node"]
fn in_javascript() {
    let half = ("HALF(", "Math.floor($0 / ($1))");
    repairs_a_constant(
        "a.js",
        &[("HEADER", "function solution(b)"), ("VAR", "let"), ("LENGTH", "b.length"), half],
    );
}

#[test]
#[ignore = "needs Go"]
fn slowly_in_go() {
    let (header, each) = ("func solution(b [][]int) int", "for $0 := $1; $0 <= $2; $0++");
    repairs_a_constant(
        "a.go",
        &[
            ("HEADER", header),
            ("VAR", "var"),
            ("LENGTH", "len(b)"),
            ("WHILE", "for"),
            ("FOR(", each),
        ],
    );
}

#[test]
#[ignore = "needs Kotlin, and takes minutes"]
fn slowly_in_kotlin() {
    let (header, each) = ("fun solution(b: Array<IntArray>): Int", "for ($0 in $1..$2)");
    repairs_a_constant(
        "a.kt",
        &[("HEADER", header), ("VAR", "var"), ("LENGTH", "b.size"), ("FOR(", each)],
    );
}

#[test]
#[ignore = "needs C#, and takes minutes"]
fn slowly_in_c_sharp() {
    let header = "class Solution { int solution(int[][] b)";
    repairs_a_constant(
        "a.cs",
        &[("HEADER", header), ("FOOTER", "}"), ("VAR", "int"), ("LENGTH", "b.Length")],
    );
}

#[test]
#[ignore = "needs Python"]
fn slowly_in_python_with_the_line_ends_of_windows() {
    let right = SLIDE_IN_PYTHON.replace('\n', "\r\n");
    repaired("12100", "풀이.py", &right, &[("range(4)", "range(3)")]);
}

#[test]
#[ignore = "needs a C compiler"]
fn two_bugs_or_an_array_too_small() {
    let both = [
        ("c = 0; c < cols; c++) gather(r, c)", "c = 1; c < cols; c++) gather(r, c)"),
        ("while (can_fall", "if (can_fall"),
    ];
    repaired("2933", "a.c", CAVE, &both);
    let desk = Desk::with(&[("a.c", &patched(SLIDE, &[("tile[20][20]", "tile[20][19]")]))]);
    let report = desk.run(&["12100", "a.c", "--suggest"]).stdout;
    assert!(text(&report).contains("+ typedef struct { int tile[20][20];"), "{}", text(&report));
}

#[test]
#[ignore = "needs Python"]
fn printing_the_largest_tile_gets_no_suggestion() {
    let lazy = "n = int(input())\nprint(max(max(map(int, input().split())) for _ in range(n)))\n";
    let desk = Desk::with(&[("a.py", lazy)]);
    let report = desk.run(&["12100", "a.py", "--suggest"]).stdout;
    assert!(text(&report).contains("No change was found"), "{}", text(&report));
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn ctrl_c_ends_the_search_and_keeps_the_verdict() {
    let desk =
        Desk::with(&[("a.py", &patched(SLIDE_IN_PYTHON, &[("print(best)", "print(best % 7)")]))]);
    let mut judge =
        desk.command(&["12100", "a.py", "--suggest"]).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(judge.stdout.take().unwrap()).lines().map(Result::unwrap);
    // The search starts when the report has been printed.
    lines.find(|line| line.starts_with("To repeat")).unwrap();
    Command::new("sh").args(["-c", &format!("kill -INT {}", judge.id())]).status().unwrap();
    assert_eq!(lines.last().unwrap(), "The search for a change was interrupted.");
    assert_eq!(judge.wait().unwrap().code(), Some(1));
}

#[test]
#[ignore = "needs a C compiler"]
fn a_message_is_mended_from_the_expected_output() {
    let source = "#include <stdio.h>\nint main() { float x; scanf(\"%f\", &x);
        if (x > 0) printf(\"%f is Positive\\n\", x);\nelse printf(\"%f is Negative\\n\", x); }";
    let tests = [
        ("t/1.in", "2"),
        ("t/1.out", "2.00 is positive."),
        ("t/2.in", "-1"),
        ("t/2.out", "-1.00 is negative."),
    ];
    let report =
        Desk::with(&[&tests[..], &[("a.c", source)]].concat()).report(&["./t", "a.c", "--suggest"]);
    assert!(report.contains("a.c:3 +") && report.contains("\"%.2f is negative.\\n\""), "{report}");
}

#[test]
#[ignore = "needs a C compiler"]
fn in_c_a_change_that_writes_out_of_range_is_no_fix() {
    // With `<=` every answer is right, but `seen[4]` is written.
    let source = "struct { int seen[4], spare[9]; } all;\nint main() {\nint a, b; scanf(\"%d %d\", &a, &b);\n\
        for (int i = 0; i < 4; i++) all.seen[i] = a++;\nprintf(\"%d\", a + b - 5);\n}";
    let desk = Desk::with(&crate::SUMS);
    desk.add_many_sums();
    desk.write("a.c", source);
    let report = desk.report(&["sums", "a.c", "--suggest"]);
    let overruns = |report: &str| report.contains("i <= 4") || report.contains("i < 5");
    assert!(report.starts_with("WA") && !overruns(&report), "{report}");
    let unchecked = desk.report(&["sums", "a.c", "--suggest", "--flags", "-fno-sanitize=all"]);
    assert!(overruns(&unchecked), "{unchecked}");
}

#[test]
#[ignore = "needs Python"]
fn in_python_a_stray_print_is_deleted_and_not_hidden() {
    let source = "a, b = map(int, input().split())\nfor i in range(2):\n    if a > 10**9:\n        break\n    print(a)\nprint(a + b)\n";
    let desk = Desk::with(&crate::SUMS);
    desk.add_many_sums();
    desk.write("a.py", source);
    let report = desk.report(&["sums", "a.py", "--suggest"]);
    assert!(
        report.contains("With this change") && !report.contains(" +         print(a)"),
        "{report}"
    );
}

#[test]
#[ignore = "needs Python"]
fn in_python_a_short_input_that_is_much_work_kills_no_fix() {
    let desk = Desk::with(&crate::SUMS);
    desk.add_many_sums();
    desk.write("sums/9.in", "60 1\n");
    desk.write("sums/9.out", "61\n");
    let slow = "import time\na, b = map(int, input().split())\nif a == 60:\n    time.sleep(1)\n";
    desk.write("a.py", &format!("{slow}print(a - b)\n"));
    let report = desk.report(&["sums", "a.py", "--suggest", "--time-limit", "20"]);
    assert!(report.contains("+ print(a + b)"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn in_python_an_operator_is_changed_only_if_there_are_many_tests() {
    let desk = Desk::with(&crate::SUMS);
    desk.write("a.py", "a, b = map(int, input().split())\nprint(a - b)\n");
    let is_fixed = || desk.report(&["sums", "a.py", "--suggest"]).contains("+ print(a + b)");
    assert!(!is_fixed());
    desk.add_many_sums();
    assert!(is_fixed());
}
