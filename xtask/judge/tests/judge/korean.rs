//! The judge and `solve` in Korean, and how the language is chosen.

use itertools::Itertools;
use puzzles::PROBLEMS;
use puzzles::wording;

use crate::{Desk, text};

/// A problem, an input with a step to draw, and one with an error.
const CASES: [[&str; 3]; 3] = [
    ["18500", "3 3\nxx.\n.x.\n.x.\n1\n2\n", "2 3\n...\nx가x\n1\n1\n"],
    [
        "42894",
        "[[0,0,0,0],[2,2,2,0],[0,0,2,1],[0,1,1,1]]",
        "[[0,0,0,0],[0,0,0,0],[0,0,0,0],[1,1,1,1]]",
    ],
    ["12100", "예제\n2\n2 2\n4 0\n답: 8\n", "2\n2 2\n4 6\n"],
];

fn has_hangul(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

/// All that the judge prints for `args`, which must have no three English words in a row.
fn said(desk: &Desk, args: &[&str]) -> String {
    let output = desk.run(&[&["--lang", "ko"], args].concat());
    let said = format!("{}{}", text(&output.stderr), text(&output.stdout));
    let is_word = |word: &&str| word.len() > 1 && word.bytes().all(|it| it.is_ascii_lowercase());
    let words = said.split([' ', '\n']).collect_vec();
    assert!(has_hangul(&said) && !words.windows(3).any(|it| it.iter().all(is_word)), "{said}");
    said
}

#[test]
fn a_failing_report() {
    let desk = Desk::with(&[("sol.rs", r#"fn main() { println!("3"); }"#)]);
    for [problem, input, _] in CASES {
        std::fs::write(desk.home.path().join("a.in"), input).unwrap();
        let report = said(&desk, &[problem, "sol.rs", "--input", "a.in"]);
        // The time and the memory differ from run to run.
        let lines = report.lines().map(|it| it.split_once(", 최대 ").map_or(it, |it| it.0));
        insta::assert_snapshot!(format!("report_{problem}"), lines.format("\n").to_string());
    }
}

#[test]
#[cfg(unix)]
fn a_runtime_error() {
    let desk = Desk::with(&[("a.in", "1\n2")]);
    let report = said(&desk, &["12100", "--input", "a.in", "--", "false"]);
    assert!(report.contains("런타임 에러") && report.contains("(종료 코드: 1)"), "{report}");
}

#[test]
fn the_steps_and_an_input_error() {
    for [problem, input, bad] in CASES {
        let desk = Desk::with(&[("a.in", input), ("bad.in", bad)]);
        let steps = said(&desk, &["solve", problem, "a.in", "--explain"]);
        let error = said(&desk, &["solve", problem, "bad.in"]);
        insta::assert_snapshot!(format!("solve_{problem}"), format!("{steps}\n{error}"));
    }
}

#[test]
fn help_and_mistakes_in_the_arguments() {
    let desk = Desk::with(&[]);
    let all = |lines: &[&str]| {
        let run =
            |line: &&str| format!("$ {line}\n{}", said(&desk, &line.split(' ').collect_vec()));
        lines.iter().map(run).join("\n")
    };
    insta::assert_snapshot!(all(&["--help", "solve --help", "gen --help", "validate --help"]));
    insta::assert_snapshot!(all(&[
        "12100",
        "1210 a.py",
        "12100 a.py",
        "12100 a.py --sugest",
        "12100 a.py --explain",
        "12100 a.py --seed x",
        "12100 a.py --save",
        "12100 a.py --lang fr",
        "solve 12100 --json --explain",
        "gen 12100 --size 21",
    ]));
}

#[test]
fn every_kind_and_mistake_has_its_korean() {
    for problem in PROBLEMS {
        let kinds = said(&Desk::with(&[]), &["gen", problem.number(), "--list"]);
        assert!(kinds.lines().all(has_hangul), "{kinds}");
        let mistakes = problem.mistakes().unwrap().hypotheses();
        assert!(mistakes.iter().all(|it| has_hangul(wording::hints(it.id).unwrap()[1])));
    }
}

#[test]
fn answers_and_json_are_the_same_in_both_languages() {
    for [problem, input, _] in CASES {
        let desk = Desk::with(&[("a.in", input)]);
        for flags in [&[][..], &["--json"]] {
            let run = |lang| desk.run(&[&["solve", problem, "a.in", lang], flags].concat()).stdout;
            assert_eq!(run("--lang=ko"), run("--lang=en"));
        }
    }
    let desk = Desk::with(&[("sol.rs", include_str!("../fixtures/double_merge.rs"))]);
    let mistake = &desk.judge(&["12100", "sol.rs", "--lang", "ko"])[0]["mistake"];
    assert_eq!(mistake["hint"], wording::hints("double-merge").unwrap()[0]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_flag_comes_before_the_variable_and_that_before_the_system() {
    let run = |flags: &[&str], variable, system| {
        let mut command = Desk::with(&[]).command(&[flags, &["--help"]].concat());
        command.current_dir("/").env("LANGUAGE", "").env("LC_ALL", system);
        command.env("PUZZLE_LANG", variable).output().unwrap()
    };
    let is_korean =
        |flags, variable, system| has_hangul(text(&run(flags, variable, system).stdout));
    assert!(is_korean(&[], "", "ko_KR.UTF-8") && !is_korean(&[], "", "kok_IN.UTF-8"));
    assert!(is_korean(&[], "KO", "C") && !is_korean(&[], "en", "ko_KR.UTF-8"));
    assert!(is_korean(&["--lang", "ko"], "en", "C") && !is_korean(&["--lang=en"], "ko", "C"));
    assert_eq!(run(&[], "korean", "C").status.code(), Some(2));
}

#[test]
#[cfg(unix)]
fn a_commands_own_lang_flag_is_left_to_it() {
    let desk = Desk::with(&[("a.in", "1\n2")]);
    let script = r#"test "$0 $1" = "--lang ko" && echo 2"#;
    let output = desk.run(&["12100", "--input", "a.in", "--", "sh", "-c", script, "--lang", "ko"]);
    assert!(text(&output.stdout).contains("accepted"));
}
