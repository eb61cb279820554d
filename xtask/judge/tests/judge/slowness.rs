//! After a TLE, the report says whether the solution loops or is slow, and where its time goes.

use crate::{Desk, TILES_IN};

#[test]
#[ignore = "needs Python, Node, a JDK and a C++ compiler"]
fn an_endless_loop_is_found() {
    for (name, source) in [
        ("a.py", "n = int(input())\n\nwhile n: n = n * 2 % 7\nprint(n)"),
        ("a.js", "let n = 2\n\nwhile (n) n = (n * 2) % 7\nconsole.log(n)"),
        (
            "a.java",
            "class Main { public static void main(String[] a) {\nint n = 2;\nwhile (n > 0) n = n * 2 % 7;\n} }",
        ),
        ("a.cpp", "int main() {\nvolatile int n = 2;\nwhile (n) n = n * 2 % 7;\n}"),
    ] {
        let desk = Desk::with(&[TILES_IN, (name, source)]);
        let report = desk.report(&["12100", name, "--input", TILES_IN.0, "--time-limit", "0.5"]);
        assert!(
            report.contains("a loop most likely never ends") && report.contains("--suggest"),
            "{report}"
        );
        let has_line = report.contains(&format!("in or near this line:\n  {name}:3 |"));
        assert_eq!(has_line, name == "a.py", "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_slow_solution_is_told_of_its_input_and_not_of_suggest() {
    let source = "n = int(input())\nif n > 2:\n    for i in range(10**12): n += i\nprint(64)";
    let large = format!("20\n{}", format!("{}\n", "2 ".repeat(20)).repeat(20));
    let desk = Desk::with(&[("1.in", TILES_IN.1), ("2.in", &large), ("a.py", source)]);
    let args = ["12100", "a.py", "--input", ".", "--time-limit", "0.5"];
    let report = desk.report(&args);
    assert!(
        report.contains("most likely slow") && report.contains("20×20, with 400 tiles"),
        "{report}"
    );
    assert!(!report.contains("--suggest"), "{report}");
    assert_eq!(desk.judge(&args)[0]["slow_line"], 3);
}

#[test]
#[ignore = "needs Python"]
fn a_loop_that_ends_in_a_branch_has_its_line() {
    let source =
        "n = 1\nwhile n:\n    for i in range(99):\n        if i < 0 and n:\n            n = 0\n";
    let desk = Desk::with(&[TILES_IN, ("a.py", source)]);
    let line = &desk.judge(&["12100", "a.py", "--input", TILES_IN.0, "--time-limit", "0.3"])[0];
    assert!(line["slow_line"].as_u64().is_some_and(|line| (3..=4).contains(&line)), "{line}");
}
