//! Problems that are read from folders. The one here asks for the largest of a list of numbers.

use std::fs;
use std::process::Output;

use serde_json::json;

use super::{Desk, text};

const RIGHT: &str = "input()\nprint(max(map(int, input().split())))\n";

/// It is wrong if every number is negative.
const WRONG: &str = "input()\nbest = 0\nfor x in map(int, input().split()):\n    best = max(best, x)\nprint(best)\n";

/// It has few different inputs, so that a suite is soon run.
const GENERATOR: &str = "import sys\nk = int(sys.argv[1]) % 4\nprint(5 + k)\nprint(*(7 * i - 20 * k - 9 for i in range(5 + k)))\n";

/// A list has at least two numbers, so a smaller counterexample would be false.
const VALIDATOR: &str = "n, xs = int(input()), input().split()\nassert n >= 2, 'n is under 2'\nassert len(xs) == n <= 10\n";

const SAMPLE: [(&str, &str); 2] = [("sample_1.in", "3\n1 5 2\n"), ("sample_1.out", "5\n")];
const PROGRAMS: [(&str, &str); 3] =
    [("correct_1.py", RIGHT), ("generator_1.py", GENERATOR), ("validator.py", VALIDATOR)];

/// A desk with both solutions, and with the problem `max`, made of these `parts`.
fn desk_with(parts: &[&[(&str, &str)]]) -> Desk {
    let desk = Desk::with(&[("right.py", RIGHT), ("wrong.py", WRONG)]);
    parts.concat().iter().for_each(|(name, text)| desk.write(&format!("max/{name}"), text));
    desk
}

#[track_caller]
pub fn check(output: &Output, status: i32, phrases: &[&str]) {
    let said = [text(&output.stdout), text(&output.stderr)].concat();
    assert_eq!(output.status.code(), Some(status), "{said}");
    phrases.iter().for_each(|phrase| assert!(said.contains(phrase), "no `{phrase}` in:\n{said}"));
}

#[test]
#[ignore = "needs Python"]
fn a_failure_is_shrunk_as_far_as_the_validator_allows_and_then_fixed() {
    let desk = desk_with(&[&SAMPLE, &PROGRAMS]);
    desk.write("min.py", &RIGHT.replace("max", "min"));
    let lines = desk.judge(&["max", "wrong.py", "right.py", "--save", "cases"]);
    assert_eq!(
        lines[0]["counterexample"],
        json!({ "input": "2\n-1 -1\n", "expected": "-1\n", "actual": "0\n" })
    );
    assert_eq!(lines[0]["answer_from"], "correct_1.py");
    assert_eq!(
        lines[1]["basis"],
        json!({ "fixed": 1, "generated": 4, "from_limits": 3, "unanswered": 0, "near_limits": false, "reach": [], "references": ["correct_1.py"], "validator": true })
    );
    check(
        &desk.run(&["max", "wrong.py", "--input", "cases"]),
        1,
        &["-1 -1", "is from correct_1.py"],
    );
    check(&desk.run(&["max", "min.py", "--suggest"]), 1, &["+ print(max("]);
    check(
        &desk.run(&["max", "right.py", "--stress", "0.3", "--lang", "ko"]),
        0,
        &["생성한 입력 4개"],
    );
    assert_eq!(fs::read_dir(desk.home.path().join("max")).unwrap().count(), 5);
    check(&desk.run(&["max", "wrong.py", "--save", "."]), 2, &["in the problem's folder"]);
}

#[test]
#[ignore = "needs Python"]
fn each_part_that_is_added_allows_more() {
    let desk = desk_with(&[&[("tests/a.IN", "3\r\n1 5 2"), ("tests/a.ans", "5 \r\n\r\n")]]);
    desk.write("gen.py", GENERATOR);
    check(
        &desk.run(&["max", "wrong.py"]),
        0,
        &["only 1 fixed test", "--against FILE --generator FILE"],
    );
    check(&desk.run(&["max", "wrong.py", "--stress", "1"]), 2, &["no generator"]);
    let output = desk.run(&["max", "wrong.py", "--against", "right.py", "--generator", "gen.py"]);
    let repeat = "puzzle-judge max --against right.py --generator gen.py wrong.py";
    check(&output, 1, &["7\n-49 -42 -35 -28 -21 -14 -7\n", "no working validator", repeat]);
}

#[test]
#[ignore = "needs Python"]
fn a_folder_solves_generates_and_validates() {
    let desk = desk_with(&[&PROGRAMS]);
    desk.write("typed.txt", "\n 2\n3 4 \n\n");
    desk.write("short.txt", "1\n3\n");
    assert_eq!(text(&desk.run(&["solve", "max", "typed.txt"]).stdout), "4\n");
    assert_eq!(text(&desk.run(&["gen", "max", "--seed", "4"]).stdout), "5\n-9 -2 5 12 19\n");
    check(&desk.run(&["validate", "max", "typed.txt"]), 0, &["meets every constraint"]);
    check(&desk.run(&["validate", "max", "short.txt"]), 1, &["n is under 2"]);
    check(&desk.run(&["solve", "max", "short.txt"]), 2, &["n is under 2"]);
    check(&desk.run(&["solve", "max", "typed.txt", "--explain"]), 2, &["steps are drawn only for"]);
    check(&desk.run(&["gen", "max", "--size", "3"]), 2, &["leave out --size"]);
}

#[test]
#[ignore = "needs Python"]
fn a_changed_program_is_not_taken_from_the_cache() {
    let desk = desk_with(&[&[("correct.py", "print(1)"), ("metadata.yaml", "outputOnly: true")]]);
    desk.write("one.py", "print(1)");
    check(&desk.run(&["max", "one.py"]), 0, &["has no input"]);
    desk.write("max/correct.py", "print(2)");
    check(&desk.run(&["max", "one.py"]), 1, &["WA"]);
}

/// Checks that with this one `file` added or replaced, the right solution passes, with a `note`.
#[track_caller]
fn goes_on_without(file: (&str, &str), note: &str) {
    let limit = [("metadata.yaml", "timeLimitMs: 100")];
    let desk = desk_with(&[&SAMPLE, &PROGRAMS, &limit, &[file]]);
    check(&desk.run(&["max", "right.py"]), 0, &[note]);
}

/// The same, but the file leaves only the sample, and so there is no verdict.
#[track_caller]
fn is_lost_without(file: (&str, &str), cause: &str) {
    let desk = desk_with(&[&SAMPLE, &PROGRAMS[..2], &[file]]);
    check(&desk.run(&["max", "right.py"]), 2, &["no verdict: it passed", cause]);
    desk.write("zero.py", "print(0)");
    check(&desk.run(&["max", "zero.py"]), 1, &["WA"]);
}

#[test]
#[ignore = "needs Python"]
fn to_pass_only_the_samples_of_a_broken_problem_is_no_verdict() {
    is_lost_without(("generator_1.py", "def"), "generator_1.py does not build");
    is_lost_without(("generator_1.py", "1 / 0"), "generator_1.py crashed (ZeroDivisionError");
    is_lost_without(("generator_1.py", "while 1: print('1' * 9999)"), "printed too much");
    is_lost_without(("correct_1.py", "def"), "correct_1.py does not build");
    is_lost_without(("correct_1.py", "print(0)"), "does not give the answer in sample_1.out");
    is_lost_without(("validator.py", "import os\nos.abort()"), "validator.py crashed");
}

#[test]
#[ignore = "needs Python"]
fn a_broken_generator_is_not_the_solutions_fault() {
    goes_on_without(("generator_2.py", "1 / 0"), "generator_2.py crashed");
    goes_on_without(("generator_2.py", "print('1\\n1')"), "n is under 2");
    goes_on_without(("generator_2.rb", "puts 1"), "generator_2.rb is in a language");
    goes_on_without(("singlegen_1.cpp", "#include \"testlib.h\""), "needs testlib.h");
}

#[test]
#[ignore = "needs Python"]
fn a_broken_validator_is_not_the_solutions_fault() {
    goes_on_without(("validator.py", "def"), "validator.py does not build");
    goes_on_without(
        ("validator.py", "import time\ntime.sleep(99)"),
        "validator.py ran out of time",
    );
}

#[test]
#[ignore = "needs Python"]
fn an_input_is_dropped_unless_the_right_solutions_agree_on_it() {
    goes_on_without(("correct_0.py", WRONG), "correct_0.py and correct_1.py disagree");
    goes_on_without(
        ("correct_0.py", "print(0)"),
        "correct_0.py does not give the answer in sample_1.out",
    );
    let fragile = format!("{WRONG}assert best > 0\n");
    goes_on_without(("correct_1.py", &fragile), "correct_1.py crashed");
    let slow = format!("{WRONG}while best == 0: pass\n");
    goes_on_without(("correct_1.py", &slow), "correct_1.py ran out of time");
}

#[test]
#[ignore = "needs Python"]
fn a_checker_decides_and_a_broken_one_gives_no_verdict() {
    let checker = "import sys\nout, ans = (float(open(p).read()) for p in sys.argv[2:])\nif out != ans: sys.exit('off by ' + str(out - ans))";
    let with = |file, flags: &[&str], printed: &str| {
        let desk = desk_with(&[&SAMPLE, &[file]]);
        desk.write("a.py", &format!("print('{printed}')"));
        desk.run(&[&["max", "a.py"], flags].concat())
    };
    check(&with(("checker.py", checker), &[], "5.0"), 0, &["AC"]);
    check(&with(("checker.py", checker), &[], "7"), 1, &["off by 2.0"]);
    check(&with(("checker.py", "1 / 0"), &[], "7"), 2, &["no verdict", "checker.py crashed"]);
    check(&with(("checker.py", "def"), &[], "7"), 2, &["checker.py does not build"]);
    let special = ("metadata.yaml", "isSpecialJudge: true");
    check(&with(special, &[], "5.001"), 2, &["there is no checker"]);
    check(&with(special, &["--tolerance", "1e-3"], "5.001"), 0, &["AC"]);
    check(&with(special, &["--tolerance", "1e-4"], "5.001"), 1, &["WA"]);
}

#[test]
fn a_folder_that_cannot_be_judged_is_refused_by_name() {
    for (file, cause) in [
        (("interactor.cpp", ""), "interactor.cpp shows that"),
        (("output_validators/a/a.cpp", ""), "output_validators shows that"),
        (("problem.yaml", "validation: custom"), "has `validation: custom`"),
        (("metadata.yaml", "a: [1"), "metadata.yaml: while parsing"),
        (("metadata.yaml", "timeLimitMs: soon"), "timeLimitMs must be a positive number"),
        (("metadata.yaml", "outputOnly: 3"), "outputOnly must be true or false"),
        (("a.in", "1"), "a.in has no answer"),
        (("problem.yaml", "validator_flags: fuzzy"), "has `fuzzy`"),
        (("data/secret/1.files/a.txt", ""), "1.files shows that"),
        (("1000/a.in", ""), "a problem of its own"),
        (("notes.md", ""), "has no input with an answer"),
    ] {
        let desk = desk_with(&[&[file]]);
        desk.write("a.rs", "fn main() {}");
        check(&desk.run(&["max", "a.rs"]), 2, &[cause]);
    }
}

#[test]
fn a_number_is_looked_for_among_the_problems() {
    let desk = Desk::with(&[
        ("clone/testcase/boj/1000/a.in", "1"),
        ("clone/testcase/boj/1000/a.out", "1"),
        ("1000/a.rs", ""),
    ]);
    check(&desk.run(&["1001", "1000/a.rs"]), 2, &["git clone"]);
    check(
        &desk.run(&["1001", "1000/a.rs", "--problems", "clone"]),
        2,
        &["clone has no problem 1001"],
    );
    check(&desk.run(&["1001", "1000/a.rs", "--problems", "typo"]), 2, &["cannot read typo"]);
    check(&desk.run(&["12100", "1000/a.rs", "--tolerance", "0.1"]), 2, &["12100 is built in"]);
    for root in ["clone", "clone/testcase", "clone/testcase/boj"] {
        let output =
            desk.command(&["gen", "1000", "--suite", "out"]).env("PUZZLE_PROBLEMS", root).output();
        check(&output.unwrap(), 0, &["1 cases"]);
    }
}
