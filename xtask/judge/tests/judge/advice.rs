//! Advice is given only on evidence.

use crate::{Desk, SLIDE, TILES_IN, text};

fn report(arguments: &[&str], file: (&str, &str)) -> String {
    text(&Desk::with(&[TILES_IN, file]).run(arguments).stdout).to_owned()
}

#[test]
#[ignore = "needs a C compiler"]
fn another_problem_is_named_if_the_solution_passes_its_inputs() {
    let report = report(&["2933", "a.c", "--flags", "-fno-sanitize=all"], ("a.c", SLIDE));
    assert!(report.contains("Is it meant for 12100"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_function_is_called_to_see_whether_it_is_for_another_problem() {
    let source = "def solution(board):
    n = len(board)
    for block in {cell for row in board for cell in row} - {0}:
        cells = [(r, c) for r in range(n) for c in range(n) if board[r][c] == block]
        rows, cols = map(set, zip(*cells))
        gaps = [(r, c) for r in rows for c in cols if (r, c) not in cells]
        if not any(board[above][c] for r, c in gaps for above in range(r + 1)):
            return 1 + solution([[cell * (cell != block) for cell in row] for row in board])
    return 0";
    let report = report(&["12100", "a.py"], ("a.py", source));
    assert!(report.contains("Is it meant for 42894?"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_misspelt_name_gets_no_advice() {
    let report = report(&["42894", "a.py"], ("a.py", "def solution(board): return bord"));
    assert!(!report.contains("meant for") && !report.contains("calls your function"), "{report}");
    assert!(report.contains("It crashed at this line:\n  a.py:1 |"), "{report}");
}

#[test]
#[ignore = "needs Mono"]
fn mono_is_blamed_only_for_syntax() {
    for (source, is_blamed) in
        [("class P { static void Main() { x = 1; } }", false), ("System.Console.Write(1);", true)]
    {
        let arguments = ["12100", "a.cs", "--with", "mcs", "--input", TILES_IN.0];
        let report = report(&arguments, ("a.cs", source));
        assert_eq!(report.contains("only up to version 7"), is_blamed, "{report}");
    }
}

#[test]
#[cfg(unix)]
fn words_alone_are_no_evidence() {
    let large = format!("20\n{}", format!("{}\n", "2 ".repeat(20)).repeat(20));
    for (input, script, advice, is_given) in [
        ("a.in", "echo RecursionError >&2; exit 1", "sys.setrecursionlimit", true),
        (TILES_IN.0, "echo RecursionError >&2; exit 1", "sys.setrecursionlimit", false),
        (TILES_IN.0, "echo StackOverflowError >&2; echo 2", "recursion goes too deep", false),
        (TILES_IN.0, "echo 2; echo 64", "debugging", false),
        (TILES_IN.0, "true", "must read", false),
    ] {
        let arguments = ["12100", "--input", input, "--", "sh", "-c", script];
        let report = report(&arguments, ("a.in", &large));
        assert_eq!(report.contains(advice), is_given, "{report}");
    }
}
