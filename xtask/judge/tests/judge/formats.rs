//! A problem's folder gives no false verdict, however its tests are named, compared, layered or cached.

use std::fs;

use crate::problems::check;
use crate::{Desk, text};

const RIGHT: &str = "print(sum(map(int, input().split())))";
/// It is wrong from a sum of 100 on.
const WRONG: &str = "print(sum(map(int, input().split())) % 100)";
const EASY: [(&str, &str); 4] =
    [("p/easy.in", "1 2"), ("p/easy.out", "3"), ("right.py", RIGHT), ("wrong.py", WRONG)];

fn desk_with(files: &[(&str, &str)]) -> Desk {
    Desk::with(&[&EASY[..], files].concat())
}

#[test]
#[ignore = "needs Python"]
fn a_test_is_found_under_any_usual_name() {
    for (input, answer) in [
        ("input1.txt", "output1.txt"),
        ("testcases/1.in", "testcases/1.ANS"),
        ("in/1.txt", "out/1.txt"),
        ("input/input00.txt", "output/output00.txt"),
        ("sum.in.2", "sum.out.2"),
        ("tests/01", "tests/01.a"),
        ("sampleInput1.txt", "sampleOutput1.txt"),
        ("sign-in.in", "sign-in.out"),
        ("예제입력1.txt", "예제출력1.txt"),
    ] {
        let desk = desk_with(&[(&format!("p/{input}"), "70 70"), (&format!("p/{answer}"), "140")]);
        let line = desk.judge(&["p", "wrong.py"]).remove(0);
        assert_eq!([&line["input_from"]["file"], &line["answer_from"]], [input, answer]);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn links_are_followed() {
    let desk = desk_with(&[("elsewhere/1.in", "70 70"), ("elsewhere/1.out", "140")]);
    std::os::unix::fs::symlink("../elsewhere", desk.home.path().join("p/tests")).unwrap();
    std::os::unix::fs::symlink(".", desk.home.path().join("p/again")).unwrap();
    check(&desk.run(&["p", "wrong.py"]), 1, &["tests/1.in"]);
}

#[test]
#[ignore = "needs Python"]
fn a_test_that_cannot_be_used_keeps_a_solution_from_ac() {
    let run = |files: &[(&str, &str)]| desk_with(files).run(&["p", "right.py"]);
    check(&run(&[("p/7.out", "1")]), 2, &["7.out looks like an answer"]);
    check(&run(&[("p/easy.ans", "4")]), 2, &["easy.ans and", "easy.out are different answers"]);
    check(&run(&[("p/again.in", "1 2"), ("p/again.out", "4")]), 2, &["again.out and easy.out"]);
    check(&run(&[("p/easy.ans", "3"), ("p/a.out", "a program")]), 0, &["AC"]);
    check(&run(&[("p/2.in", "\0\0\0"), ("p/2.out", "0")]), 2, &["no verdict", "2.in"]);
}

/// The verdict on this `output`, in a folder with these `files` whose one test has this `answer`.
fn verdict(files: &[(&str, &str)], answer: &str, output: &str, flags: &[&str]) -> String {
    let source = format!("print({output:?}, end='')");
    let test =
        [("p/data/secret/g/1.in", "1"), ("p/data/secret/g/1.ans", answer), ("a.py", &source)];
    let desk = Desk::with(&[&test[..], files].concat());
    desk.report(&[&["p", "a.py"], flags].concat()).split(' ').next().unwrap().to_owned()
}

#[test]
#[ignore = "needs Python"]
fn outputs_are_compared_as_the_owner_of_the_format_does() {
    let kattis = |flags| [("p/problem.yaml", flags)];
    let (absolute, relative) = (
        kattis("validator_flags: float_absolute_tolerance 1e-3"),
        kattis("validator_flags: float_relative_tolerance 1e-3"),
    );
    let group =
        |name, text| [("p/problem.yaml", ""), (name, text), ("p/data/invalid_input/1.in", "x")];
    for (files, answer, output, wanted) in [
        (&[][..], "1\n2\n", "1 2", "WA"),
        (&[], "1\n2\n", "1  \n2\n\n", "AC"),
        (&[("p/metadata.yaml", "")], "1\n2\n", "1 2", "AC"),
        (&[("p/metadata.yaml", "")], "1 \n2\n", "1 2", "WA"),
        (&kattis(""), "YES 1", "\nyes\n1", "AC"),
        (&kattis("validator_flags: case_sensitive"), "YES", "yes", "WA"),
        (&kattis("validator_flags: space_change_sensitive"), "1 2", "1  2\n", "WA"),
        (&absolute, "1000000", "1000900", "WA"),
        (&absolute, "0", "0.001", "AC"),
        (&relative, "1000000", "1000900", "AC"),
        (&relative, "0.00001", "0", "WA"),
        (
            &group("p/data/testdata.yaml", "output_validator_flags: float_tolerance 0.1"),
            "1",
            "1.05",
            "AC",
        ),
        (
            &group(
                "p/data/secret/g/test_group.yaml",
                "output_validator_args: [float_tolerance, 0.1]",
            ),
            "1",
            "1.05",
            "AC",
        ),
        (
            &group(
                "p/data/secret/h/test_group.yaml",
                "output_validator_args: [float_tolerance, 0.1]",
            ),
            "1",
            "1.05",
            "WA",
        ),
    ] {
        assert_eq!(verdict(files, answer, output, &[]), wanted, "{files:?} {answer:?} {output:?}");
    }
    assert_eq!(verdict(&[], "0.100000000", "0.100001000", &["--tolerance", "1e-6"]), "AC");
    let desk = desk_with(&[("p/problem.yaml", ""), ("p/.timelimit", "1.5"), ("p/easy.ans", "3")]);
    assert_eq!(desk.judge(&["p", "right.py"])[0]["time_limit_ms"], 6500);
}

#[test]
#[ignore = "needs Python"]
fn a_checker_gets_clean_outputs_and_must_be_able_to_say_no() {
    let strict =
        "import sys\nif open(sys.argv[2]).read() not in ('1\\n2', '2\\n1'): sys.exit('no order')";
    let files = [("p/metadata.yaml", ""), ("p/checker.py", strict)];
    assert_eq!(verdict(&files, "1 \n2\n", "2 \n1 \n\n", &[]), "AC");
    assert!(verdict(&files, "1\n2", "3", &["--json"]).contains("WA"));
    let desk = desk_with(&[
        ("p/checker.py", "import sys\nif open(sys.argv[2]).read() != '3\\n': sys.exit('not 3')"),
        ("a.py", "print(4)"),
    ]);
    assert_eq!(desk.judge(&["p", "a.py"])[0]["checker_message"], "not 3");
    desk.write("p/checker.py", "print(0.0)");
    check(&desk.run(&["p", "a.py"]), 2, &["checker.py accepts even nonsense"]);
}

#[test]
#[ignore = "needs Python"]
fn each_run_starts_in_an_empty_folder() {
    let desk = desk_with(&[("a.py", &format!("open('log', 'x')\n{RIGHT}"))]);
    for number in 0..9 {
        desk.write(&format!("p/{number}.in"), &number.to_string());
        desk.write(&format!("p/{number}.out"), &number.to_string());
    }
    check(&desk.run(&["p", "a.py"]), 0, &["on 10 inputs"]);
}

#[test]
#[ignore = "needs Python"]
fn folders_lie_over_each_other() {
    let desk = Desk::with(&[
        ("all/1000/a.in", "70 70"),
        ("all/1000/a.out", "140"),
        ("all/1000/b.in", "700 700"),
        ("all/1000/correct_1.py", WRONG.replace("100", "1000").as_str()),
        ("ours/1000/correct.py", RIGHT),
        ("right.py", RIGHT),
        ("wrong.py", WRONG),
    ]);
    let judge = |more: &[&str]| desk.run(&[&["1000", "--problems", "all"], more].concat());
    check(&judge(&["right.py"]), 1, &["is from correct_1.py"]);
    check(&judge(&["right.py", "--problems", "ours"]), 0, &["on 2 inputs"]);
    check(&judge(&["right.py", "--against", "right.py"]), 0, &["on 2 inputs"]);
    let listed = std::env::join_paths(["all", "ours"]).unwrap();
    check(
        &desk.command(&["1000", "right.py"]).env("PUZZLE_PROBLEMS", listed).output().unwrap(),
        0,
        &["AC"],
    );

    // A saved case is added to the problem, and a file of the same name takes the other's place.
    check(&judge(&["wrong.py", "--save", "."]), 1, &["Saved as"]);
    check(&judge(&["right.py"]), 1, &["700 700"]);
    desk.write("1000/b.in", "7 7");
    check(&judge(&["right.py"]), 0, &["on 2 inputs"]);
}

#[test]
#[ignore = "needs Python and a C compiler"]
fn the_cache_never_changes_a_verdict() {
    let reference = "#include <stdio.h>\n#include \"a.inc\"\nint main() { printf(\"%d\", N); }";
    let desk = Desk::with(&[
        ("p/1.in", "70 70"),
        ("p/correct.c", reference),
        ("p/a.inc", "#include \"deep/b.inc\""),
        ("p/deep/b.inc", "#define N 40"),
        ("right.py", RIGHT),
    ]);
    check(&desk.run(&["p", "right.py"]), 1, &["WA"]);
    desk.write("p/deep/b.inc", "#define N 140");
    check(&desk.run(&["p", "right.py"]), 0, &["AC"]);

    let cache = desk.cache.path().join("puzzle-judge");
    for entry in fs::read_dir(&cache).unwrap().map(|it| it.unwrap().path()).filter(|it| it.is_dir())
    {
        fs::write(entry.join("solution"), "").unwrap();
    }
    assert_eq!(text(&desk.run(&["solve", "p", "p/1.in"]).stdout), "140\n");

    let old = fs::File::create(cache.join("old.json")).unwrap();
    old.set_len(1 << 30).and_then(|()| old.set_modified(std::time::UNIX_EPOCH)).unwrap();
    fs::rename(desk.home.path().join("p/1.in"), desk.home.path().join("p/2.in")).unwrap();
    desk.write("zero.py", "print(0)");
    check(&desk.run(&["p", "zero.py"]), 1, &["from 2.in"]);
    assert!(!cache.join("old.json").exists());
}

#[test]
#[ignore = "needs Python"]
fn a_crash_is_not_kept_in_the_cache() {
    let time = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() + 4;
    let generator = format!("import time\nassert time.time() > {time}\nprint(70, 70)");
    let desk = desk_with(&[("p/correct.py", RIGHT), ("p/generator.py", &generator)]);
    // On a slow machine the generator may be mended already.
    assert_ne!(desk.run(&["p", "wrong.py"]).status.code(), Some(0));
    std::thread::sleep(
        std::time::Duration::from_secs(time + 1)
            .saturating_sub(std::time::UNIX_EPOCH.elapsed().unwrap()),
    );
    check(&desk.run(&["p", "wrong.py"]), 1, &["WA"]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python and a C++ compiler"]
fn a_problems_programs_work_as_they_would_on_baekjoon() {
    let generator = "#include \"testlib.h\"\n#include <cstdio>\nint main(int c, char **v) { int near = c; printf(\"%d %s\", near, v[c - 1]); }";
    let sum = |of| {
        format!(
            "#include <stdio.h>\nint main() {{ int a, b; scanf(\"%d %d\", &a, &b); {of} s = a + b; printf(\"%d\", (int)s); }}"
        )
    };
    let desk = desk_with(&[
        ("p/testlib.h", "#ifndef FOR_LINUX\n#error CRLF\n#endif\n#define near"),
        ("p/generator.cpp", generator),
        ("p/correct_1.c", &sum("long")),
        ("p/correct_2.c", &sum("long long")),
    ]);
    let output = desk.command(&["p", "wrong.py"]).env("PUZZLE_JUDGE_TEST_PORTABLE", "1").output();
    check(&output.unwrap(), 1, &["with seed 98", "is from correct_2.c", "correct_1.c uses `long`"]);

    desk.write("a.cpp", "#include <boost/no_such_header.hpp>");
    check(&desk.run(&["p", "a.cpp", "--input", "p/easy.in"]), 2, &["it needs Boost"]);
}

#[test]
#[ignore = "needs Python and PyPy"]
fn pypy_is_used_if_the_first_line_asks_or_after_a_timeout() {
    let source = format!("import sys\nwhile sys.implementation.name != 'pypy': pass\n{RIGHT}");
    let judge = |first_line| {
        let desk = desk_with(&[("a.py", &format!("{first_line}\n{source}"))]);
        let line = desk.judge(&["p", "a.py", "--time-limit", "0.6"]).remove(0);
        format!("{} {}", line["verdict"], line["standard"]).replace('"', "")
    };
    assert_eq!(
        ["#!/usr/bin/env pypy3", "", "#!/usr/bin/python3"].map(judge),
        ["AC null", "AC PyPy", "TLE null"]
    );
}

#[test]
#[ignore = "needs a C compiler"]
fn one_long_line_is_shrunk() {
    let sum = |unless| {
        format!(
            "#include <stdio.h>\nint main() {{ int n, x, s = 0; scanf(\"%d\", &n); while (n--) scanf(\"%d\", &x), s ^= x * (x != {unless}); printf(\"%d\", s); }}"
        )
    };
    let validator = "#include <stdio.h>\nint main() { int n, x; scanf(\"%d\", &n); while (scanf(\"%d\", &x) == 1) n--; return n != 0; }";
    let input = format!("300000\n{}", itertools::join(1..=300_000, " "));
    let desk = Desk::with(&[
        ("p/correct.c", &sum(0)),
        ("p/validator.c", validator),
        ("p/1.in", &input),
        ("a.c", &sum(177_777)),
    ]);
    assert_eq!(desk.judge(&["p", "a.c"])[0]["counterexample"]["input"], "1\n177777\n");
}
