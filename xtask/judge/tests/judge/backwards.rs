//! Inputs at a problem's limits: made by its validator run backwards, or grown from its own inputs.

use serde_json::{Value, json};

use crate::{Desk, text};

/// N, and then N numbers.
const LIST: &str = r#"int n = inf.readInt(1, 100000, "N"); inf.readEoln();
for (int i = 0; i < n; i++) { inf.readInt(1, 1000000, "A"); inf.readEoln(); }"#;
const SHORT_LISTS: &str = "import sys\nk = int(sys.argv[1])\nprint(2 + k % 5)\nfor i in range(2 + k % 5): print(1 + k % 8 * i)";
const SUM: &str = "import sys\nprint(sum(map(int, sys.stdin.read().split()[1:])))";

/// A desk with the problem `p`, whose validator reads this `body`, and which has these `files`.
fn problem(body: &str, files: &[(&str, &str)]) -> Desk {
    let validator = format!(
        "#include \"testlib.h\"\nint main(int c, char **v) {{\nregisterValidation(c, v);\n{body}\ninf.readEof();\n}}"
    );
    let desk = Desk::with(&[
        ("p/testlib.h", include_str!("../fixtures/testlib.h")),
        ("p/validator.cpp", &validator),
    ]);
    files.iter().for_each(|(name, text)| desk.write(&format!("p/{name}"), text));
    desk
}

/// A whole program in C, which starts far sooner than Python. `get` reads a number.
fn in_c(body: &str) -> String {
    format!(
        "#include <stdio.h>\nint get() {{ int x = 0; scanf(\"%d\", &x); return x; }}\nint main() {{ {body} }}"
    )
}

fn judge(desk: &Desk, name: &str, source: &str) -> Value {
    desk.write(name, source);
    desk.judge(&["p", name]).remove(0)
}

fn sum_in_c(of: &str) -> String {
    in_c(&format!(
        "{of} sum = 0; for (int n = get(); n--;) sum += get(); printf(\"%lld\", (long long)sum);"
    ))
}

#[test]
#[ignore = "needs Python and a C++ compiler"]
fn a_slow_solution_an_overflow_and_a_small_array_are_caught() {
    let right = sum_in_c("long long");
    let desk = problem(
        LIST,
        &[
            ("generator.py", SHORT_LISTS),
            ("correct.c", &right),
            ("metadata.yaml", "timeLimitMs: 500"),
        ],
    );
    let accepted = judge(&desk, "right.c", &right);
    assert_eq!(
        accepted["basis"]["reach"],
        json!([{ "name": "N", "reached": 100_000, "limit": 100_000 }])
    );
    assert!(desk.report(&["p", "right.c"]).contains("The inputs have N up to 100,000 of 100,000."));

    let overflow = judge(&desk, "int.c", &sum_in_c("int"));
    assert!(
        overflow["verdict"] == "WA" && overflow["input_from"]["kind"] == "limits",
        "{overflow}"
    );
    // It first fails at the largest size, and the same shape is then made smaller.
    assert!(overflow["counterexample"]["input"].as_str().unwrap().lines().count() < 50_000);

    // It is slow only if each number is larger than all before it.
    let scan = "static int a[100000]; long long sum = 0; int n = get(); \
        for (int i = 0; i < n; i++) { sum += a[i] = get(); for (volatile int j = i - 1; j >= 0 && a[j] < a[i];) j--; } printf(\"%lld\", sum);";
    desk.write("scan.c", &in_c(scan));
    let report = desk.report(&["p", "scan.c"]);
    assert!(
        report.starts_with("TLE")
            && report.contains("the validator's limits: N = 100,000, rising values"),
        "{report}"
    );

    let rising = desk.run(&["gen", "p", "--kind", "largest-rising"]).stdout;
    assert!(text(&rising).starts_with("100000\n1\n") && text(&rising).ends_with("\n1000000\n"));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn each_number_goes_to_its_ends() {
    let body = r#"int n = inf.readInt(1, 1000, "N"); inf.readSpace(); inf.readInt(0, n, "K"); inf.readEoln();"#;
    let desk = problem(body, &[("correct.c", &in_c("int n = get(); printf(\"%d\", n - get());"))]);
    for edge in ["k == 0 && n > 5", "n == 1000 && k == 1000", "n == 1"] {
        let wrong = in_c(&format!("int n = get(), k = get(); printf(\"%d\", n - k + ({edge}));"));
        assert_eq!(judge(&desk, "a.c", &wrong)["verdict"], "WA", "{edge}");
    }
}

#[test]
#[ignore = "needs Python and a C++ compiler"]
fn a_tree_is_found_from_the_validators_checks_and_a_deep_one_is_made_small() {
    let body = r#"int n = inf.readInt(2, 100000, "N"); inf.readEoln();
std::vector<int> up;
for (int v = 0; v <= n; v++) up.push_back(v);
auto root = [&](int v) { while (up[v] != v) v = up[v] = up[up[v]]; return v; };
for (int i = 1; i < n; i++) {
    int a = root(inf.readInt(1, n)); inf.readSpace();
    int b = root(inf.readInt(1, n)); inf.readEoln();
    ensuref(a != b, "a cycle"); up[b] = a;
}"#;
    let desk =
        problem(body, &[("correct.c", &in_c("printf(\"%d\", get());")), ("a.in", "2\n1 2\n")]);
    let count = "n = int(input())\nnear = [[] for _ in range(n + 1)]\nfor _ in range(n - 1):\n    a, b = map(int, input().split())\n    \
        near[a].append(b); near[b].append(a)\ndef size(v, up):\n    total = 1\n    for w in near[v]:\n        if w != up: total += size(w, v)\n    \
        return total\nprint(size(1, 0))";
    let line = judge(&desk, "a.py", count);
    let vertices: usize =
        line["counterexample"]["input"].as_str().unwrap().lines().next().unwrap().parse().unwrap();
    assert!(line["verdict"] == "RE" && vertices < 1500, "{vertices}");
}

#[test]
#[ignore = "needs Python and a C++ compiler"]
fn a_rule_that_only_the_generator_knows_is_not_held_against_a_solution() {
    // Each number is even, which the validator does not check.
    let even = "import sys\nk = int(sys.argv[1])\nprint(3 + k % 4)\nfor i in range(3 + k % 4): print(2 + 2 * (k % 9 * i))";
    let desk = problem(LIST, &[("generator.py", even), ("correct.c", &sum_in_c("long long"))]);
    let halves = in_c(
        "long long sum = 0; for (int n = get(); n--;) sum += get() / 2; printf(\"%lld\", 2 * sum);",
    );
    let line = judge(&desk, "a.c", &halves);
    assert!(line["verdict"] == "AC" && line["skipped"].as_u64() > Some(20), "{line}");
    assert!(desk.report(&["p", "a.c"]).contains("speed was not tested"));
}

#[test]
#[ignore = "needs Python and GCC"]
fn an_input_on_which_the_right_solution_overflows_does_not_count() {
    let desk = problem(LIST, &[("generator.py", SHORT_LISTS), ("correct.c", &sum_in_c("int"))]);
    let line = judge(&desk, "a.c", &sum_in_c("long long"));
    assert!(line["verdict"] == "AC" && line["skipped"].as_u64() > Some(0), "{line}");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_bound_on_cases_that_is_made_up_is_not_used() {
    let echo = in_c("for (int t = get(); t--;) printf(\"%d\\n\", get());");
    let up_to_1000 =
        in_c("int t = get(); if (t > 1000) return 1; while (t--) printf(\"%d\\n\", get());");
    for (comment, bound, verdict) in
        [("", 100_000, "AC"), ("// The statement has no bound.", 5000, "AC"), ("", 5000, "RE")]
    {
        let body = format!(
            "{comment}\nint t = inf.readInt(1, {bound}, \"T\"); inf.readEoln();\nwhile (t--) {{ inf.readInt(1, 10); inf.readEoln(); }}"
        );
        let desk = problem(&body, &[("correct.c", &echo)]);
        assert_eq!(judge(&desk, "a.c", &up_to_1000)["verdict"], verdict, "{comment} {bound}");
    }
}

#[test]
#[ignore = "needs Python"]
fn an_input_is_grown_if_the_validator_is_not_testlib_and_shows_a_limit() {
    for (check, verdict) in [("assert n <= 50000", "RE"), ("", "AC")] {
        let validator = format!("n = int(input())\nassert len(input().split()) == n\n{check}");
        let desk = Desk::with(&[
            ("p/validator.py", &validator),
            ("p/correct.py", SUM),
            ("p/a.in", "4\n7 5 9 6\n"),
        ]);
        let line = judge(
            &desk,
            "a.py",
            &SUM.replace("print(", "assert int(input()) < 40000\nprint(").replace("[1:]", ""),
        );
        assert!(
            line["verdict"] == verdict && line["basis"]["near_limits"] == (verdict == "RE"),
            "{check}: {}",
            line["basis"]
        );
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn with_no_right_solution_a_crash_is_a_verdict_and_an_answer_is_not() {
    let desk = problem(r#"inf.readInt(1, 500000, "N"); inf.readEoln();"#, &[]);
    let crash = judge(&desk, "a.c", &in_c("return get() == 1;"));
    assert_eq!(crash["counterexample"], json!({ "input": "1\n", "expected": null, "actual": "" }));
    desk.write("b.c", &in_c(""));
    let output = desk.run(&["p", "b.c"]);
    assert!(
        output.status.code() == Some(2) && text(&output.stderr).contains("ran within the limits")
    );
}

#[test]
#[ignore = "needs a C compiler"]
fn time_is_scaled_to_the_machine_but_leaves_room_for_the_right_solution() {
    let sleeps = |ms: u32| format!("#include <unistd.h>\nint main() {{ usleep({ms}000); }}");
    let limit_ms = |metadata: &str, reference_ms, flags: &[&str]| {
        let desk = Desk::with(&[
            ("p/metadata.yaml", metadata),
            ("p/a.in", "1"),
            ("p/correct.c", &sleeps(reference_ms)),
            ("a.c", &sleeps(0)),
        ]);
        let mut command = desk.command(&[&["p", "a.c", "--json"], flags].concat());
        let line: Value = serde_json::from_slice(
            &command.env("PUZZLE_JUDGE_TEST_SPEED", "2").output().unwrap().stdout,
        )
        .unwrap();
        line["time_limit_ms"].as_u64().unwrap()
    };
    assert_eq!(limit_ms("timeLimitMs: 1000", 0, &[]), 500);
    assert!(limit_ms("timeLimitMs: 1000", 600, &[]) >= 1200);
    assert_eq!(limit_ms("timeLimitMs: 1000", 600, &["--time-limit", "0.7"]), 700);
    // A limit that is not Baekjoon's is not scaled.
    assert_eq!(limit_ms("", 0, &[]), 2000);
}

#[test]
#[ignore = "needs a C compiler"]
fn a_memory_limit_of_a_few_megabytes_is_kept() {
    let desk =
        Desk::with(&[("p/metadata.yaml", "memoryLimitMb: 4"), ("p/a.in", "1"), ("p/a.out", "")]);
    let uses = |mib: u32| {
        format!(
            "#include <unistd.h>\nvolatile char a[{mib} << 20];\nint main() {{ for (int i = 0; i < sizeof a; i++) a[i] = 1; usleep(50000); }}"
        )
    };
    assert_eq!(
        [2, 10].map(|mib| judge(&desk, "a.c", &uses(mib))["verdict"].clone()),
        ["AC", "MLE"]
    );
}

#[test]
#[ignore = "needs Python and a C compiler"]
fn a_system_call_costs_what_it_did_on_baekjoon() {
    let (input, answer) = ("7\n".repeat(300_000), "7\n".repeat(300_000));
    let desk = Desk::with(&[
        ("p/metadata.yaml", "timeLimitMs: 500"),
        ("p/a.in", &input),
        ("p/a.out", &answer),
    ]);
    let echo = |end| in_c(&format!("for (int n = 300000; n--;) printf(\"%d\\n\", get()){end};"));
    let lines = |read| {
        format!("#!python3\nimport sys\nprint('\\n'.join({read}().strip() for _ in range(300000)))")
    };
    for (name, source, is_slow) in [
        ("a.c", echo(""), false),
        ("b.c", echo(", fflush(stdout)"), true),
        ("a.py", lines("sys.stdin.readline"), false),
        ("b.py", lines("input"), true),
    ] {
        desk.write(name, &source);
        let report = desk.report(&["p", name]);
        assert!(report.starts_with(if is_slow { "TLE" } else { "AC" }), "{report}");
        assert_eq!(report.contains("system calls"), is_slow, "{report}");
    }
    assert_eq!(desk.judge(&["p", "b.c", "--time-limit", "5"])[0]["verdict"], "AC");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_few_cases_may_each_be_of_the_largest_size() {
    let body =
        format!("int t = inf.readInt(1, 5, \"T\"); inf.readEoln();\nwhile (t--) {{ {LIST} }}");
    let counts = |most: i32| {
        in_c(&format!(
            "int all = 0; for (int t = get(); t--;) for (int n = get(); n--; all++) get(); return all > {most};"
        ))
    };
    let desk = problem(&body, &[("correct.c", &counts(500_000))]);
    assert_eq!(judge(&desk, "a.c", &counts(400_000))["verdict"], "RE");
}

#[test]
#[ignore = "needs Python and a C++ compiler"]
fn small_examples_do_not_keep_a_permutation_or_an_even_number_small() {
    let permutation = r#"int n = inf.readInt(1, 5000, "N"); inf.readEoln(); std::vector<int> seen(n + 1);
for (int i = 0; i < n; i++) { ensuref(!seen[inf.readInt(1, n)]++, "twice"); inf.readEoln(); }"#;
    let even = r#"ensuref(inf.readInt(1, 5000, "N") % 2 == 0, "odd"); inf.readEoln();"#;
    for (body, printed) in [(permutation, "k, *range(k, 0, -1)"), (even, "2 * k")] {
        let generator =
            format!("import sys\nk = 2 + int(sys.argv[1]) % 9\nprint({printed}, sep='\\n')");
        let desk = problem(body, &[("generator.py", &generator), ("correct.c", &in_c(""))]);
        assert_eq!(judge(&desk, "a.c", &in_c("return get() > 4000;"))["verdict"], "RE", "{body}");
    }
}
