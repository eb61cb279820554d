//! `gen`, `validate`, the suites and the report, with nothing but Rust.

use std::fs;

use insta_cmd::assert_cmd_snapshot;
use itertools::Itertools;
use puzzle_judge::find_problem;
use puzzles::PROBLEMS;
use puzzles::wording;

use crate::{Desk, text};

const HOOK: &str = "7 5\nxxx..\nx....\nx.xxx\nx...x\nxxx.x\n..xxx\n....x\n1\n2\n";

/// A solution to 12100 in which a merged tile can merge again.
const DOUBLE_MERGE: &str = include_str!("../fixtures/double_merge.rs");

#[test]
fn help() {
    assert_cmd_snapshot!(
        std::process::Command::new(env!("CARGO_BIN_EXE_puzzle-judge"))
            .args(["--help", "--lang=en"])
    );
}

#[test]
fn solve_gives_each_problems_answer_and_steps() {
    let ladder = "7\n2 2 4 8 16 32 64\n".to_owned() + &"0 0 0 0 0 0 0\n".repeat(6);
    let desk = Desk::with(&[("hook.in", HOOK), ("ladder.in", &ladder), crate::BLOCKS_IN]);
    let solve = |args: &[&str]| text(&desk.run(&[&["solve"], args].concat()).stdout).to_owned();
    assert_eq!(solve(&["12100", "ladder.in"]), "64\n");
    assert_eq!(solve(&["12094", "ladder.in", "--replay", "steps.svg"]), "128\n");
    assert!(desk.home.path().join("steps.svg").exists());
    assert!(solve(&["42894", "blocks.in", "--json"]).starts_with(r#"{"answer":1,"removed":"#));
    assert!(solve(&["18500", "hook.in", "--explain"]).contains("Throw 1, from the left"));
    assert_eq!(desk.run(&["solve", "18500", "blocks.in"]).status.code(), Some(2));
}

#[test]
fn a_seed_gives_the_same_input_everywhere() {
    let desk = Desk::with(&[]);
    let inputs = ["18500", "block-game", "12100"].map(|problem| {
        let input = desk.run(&["gen", problem, "--size", "5", "--seed", "7"]).stdout;
        fs::write(desk.home.path().join("made.in"), &input).unwrap();
        assert!(desk.run(&["validate", problem, "made.in"]).status.success());
        text(&input).to_owned()
    });
    insta::assert_snapshot!(inputs.join("\n"));
}

#[test]
fn every_kind_can_be_made_at_every_size() {
    for problem in PROBLEMS {
        let generators = problem.generators().unwrap();
        let (kinds, (least, most)) = (generators.kinds(), generators.sizes().unwrap().into_inner());
        for (kind, side) in itertools::iproduct!(0..kinds.len(), (least..12).chain([most])) {
            let input = generators.generate(kind, side, side as u64).unwrap();
            let case = problem.case(&input).unwrap();
            assert_eq!(*case.input, input, "{}", kinds[kind]);
            assert!(case.size.items.is_multiple_of(side), "{}", kinds[kind]);
        }
    }
}

/// Checks that the suites of the puzzle in this `package` are the same every time and right, and that
/// each of its mistakes shows in one of them.
fn check_suites(package: &str) {
    let mut unseen = find_problem(package).unwrap().mistakes().unwrap().hypotheses();
    for problem in PROBLEMS.iter().filter(|it| it.package() == package) {
        let (suite, number) = (problem.suite(), problem.number());
        assert!((350..=600).contains(&suite.len()), "{number}: {}", suite.len());
        assert!(suite == problem.suite());
        for case in suite.iter().filter(|case| case.size.items <= 9 || number != "12094") {
            assert_eq!(problem.reference_answer(case), *case.expected);
        }
        unseen.retain(|&hypothesis| {
            !suite.iter().any(|case| {
                let predicted = problem.mistakes().unwrap().predict(hypothesis, case);
                predicted.is_some_and(|it| it.trim() != case.expected.trim())
            })
        });
    }
    assert_eq!(unseen, []);
}

#[test]
fn each_suite_is_the_same_every_time_and_right_and_shows_every_mistake() {
    std::thread::scope(|scope| {
        for package in PROBLEMS.iter().map(|it| it.package()).unique() {
            scope.spawn(|| check_suites(package));
        }
    });
}

#[test]
fn every_mistake_has_a_hint_and_every_kind_a_description() {
    let mut ids = Vec::new();
    for problem in PROBLEMS.iter().unique_by(|it| it.package()) {
        ids.extend(problem.mistakes().unwrap().hypotheses().iter().map(|it| it.id).dedup());
        for name in problem.generators().unwrap().kinds() {
            let description = wording::kind(problem.number(), &name);
            assert!(description.is_some(), "add {name} to puzzles/src/wording/mod.rs");
        }
    }
    for id in &ids {
        assert!(wording::hints(id).is_some(), "add {id} to puzzles/src/wording/mod.rs");
    }
    assert!(ids.iter().all_unique(), "two puzzles would share a hint");
}

#[test]
fn validate_names_the_constraint_that_is_broken() {
    let verdicts = [
        ("18500", HOOK),
        ("2933", HOOK),
        ("18500", "4 2\nx.\nxx\nx.\nx.\n1\n3"),
        ("18500", "2 1\nx\n.\n0"),
        ("42894", "[[1,0,0,0],[1,1,1,0],[0,0,0,0],[1,0,0,0],[1,1,1,0]]"),
        ("42894", "[[201,0,0,0],[201,201,201,0],[0,0,0,0],[0,0,0,0]]"),
        ("12100", "2\n1 2\n2 2"),
        ("12094", "1\n0"),
        ("12100", "1\n2\n=> 2\n\n1\n2048"),
    ];
    let report = verdicts.map(|(problem, input)| {
        let output = Desk::with(&[("a.in", input)]).run(&["validate", problem, "a.in"]);
        format!("status {}: {}", output.status.code().unwrap(), text(&output.stdout).trim_end())
    });
    insta::assert_snapshot!(report.join("\n"));
}

#[test]
fn a_command_that_cannot_work_is_refused_with_no_verdict() {
    let desk = Desk::with(&[("a.rs", ""), ("a.c", ""), ("a.txt", ""), ("hook.in", HOOK)]);
    for (args, cause) in [
        (&["12010", "a.rs"][..], "did you mean 12100?"),
        (&["slide", "a.rs"], "did you mean slide2048 (12100 or 12094)?"),
        (&["a.rs", "12100"], "the problem comes first"),
        (&["12100", "a.rs", "--explain"], "`puzzle-judge solve` draws"),
        (&["12100", "a.rs", "a.c", "--with", "rustc"], "these files are in several"),
        (&["12100", "a.rs", "--flags", "'-O"], "quotation mark that is not closed"),
        (&["12100", "a.rs", "--flags", "--no-such-flag"], "fails even on an empty program"),
        (&["12100", "a.rs", "--stres", "1"], "'--stress'"),
        (&["12100", "a.rs", "b.rs"], "cannot read b.rs"),
        (&["12100", "a.txt"], "cannot tell the language"),
        (&["12100", "a.rs", "--with", "no-such-compiler"], "cannot find the program"),
        (&["12100", "--", "no-such-program"], "cannot find the program"),
        (&["2933", "a.rs", "--input", "hook.in"], "drops a hook"),
        (&["12100", "a.rs", "--save", "a.txt"], "cannot make the folder"),
        (&["gen", "2933", "--kind", "hook"], "did you mean hooks?"),
        (&["gen", "42894", "--size", "3"], "sides from 4 to 50"),
    ] {
        let output = desk.run(args);
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""), "{args:?}");
        assert!(text(&output.stderr).contains(cause), "{}", text(&output.stderr));
    }
    let output = desk.command(&["12100", "a.rs"]).env("PATH", "").output().unwrap();
    assert!(output.status.code() == Some(2) && text(&output.stderr).contains("the tools for Rust"));
}

#[test]
fn a_suite_is_written_but_overwrites_nothing() {
    let desk = Desk::with(&[("002.out", "mine")]);
    let read = |name| fs::read_to_string(desk.home.path().join(name)).ok();
    assert_eq!(desk.run(&["gen", "12100", "--suite", "."]).status.code(), Some(2));
    assert_eq!((read("001.in"), read("002.out")), (None, Some("mine".into())));
    assert!(desk.run(&["gen", "12100", "--suite", "all"]).status.success());
    assert_eq!(read("all/001.out"), Some("16\n".into()));
}

#[test]
fn a_wrong_answer_is_shrunk_explained_and_saved() {
    let desk = Desk::with(&[("sol.rs", DOUBLE_MERGE)]);
    let output = desk.run(&["12100", "sol.rs", "--save", "found"]);
    assert_eq!(output.status.code(), Some(1));
    let (first, rest) = text(&output.stdout).split_once('\n').unwrap();
    assert!(first.starts_with("WA  sol.rs: wrong answer, after passing "), "{first}");
    insta::assert_snapshot!(rest.replace('\\', "/"));

    let again = &desk.judge(&["12100", "sol.rs", "--input", "found", "--save", "found"])[0];
    let saved = |name| fs::read_to_string(desk.home.path().join("found/12100").join(name)).unwrap();
    assert_eq!(again["passed"], 0);
    assert_eq!(again["counterexample"]["input"], saved("sol-1.in"));
    assert_eq!(again["counterexample"]["expected"], saved("sol-2.out"));
    assert!(saved("sol-1.html").starts_with("<!doctype html>"));
    let [right, wrong] = ["expected", "actual"].map(|key| &again["counterexample"][key]);
    let [right, wrong] = [right, wrong].map(|answer| answer.as_str().unwrap().trim());
    for (title, answer) in [("expected", right), ("actual", wrong)] {
        assert!(saved("sol-1.html").contains(&format!("<h3>{title}</h3><pre>\n{answer}</pre>")));
    }
}

#[test]
#[cfg(unix)]
fn every_legal_input_of_a_post_is_run() {
    let post = "반례 1\r\n1\r\n2\r\n답: 2\r\n\r\n1\r\n2048\r\n\r\n2\r\n2 2\r\n4 0\r\n";
    let desk = Desk::with(&[("post.txt", post), ("illegal.txt", "1\n2048")]);
    // This solution is right on the first input alone.
    let run = |file| desk.run(&["12100", "--json", "--input", file, "--", "echo", "2"]);

    let output = run("post.txt");
    let (report, notes) = (text(&output.stdout), text(&output.stderr));
    assert!(report.contains(r#""verdict":"WA""#) && report.contains(r#""passed":1"#), "{report}");
    assert!(notes.contains("3 inputs, on lines 2, 6 and 9"), "{notes}");
    assert!(notes.contains("on line 6") && notes.contains("so it is skipped"), "{notes}");
    assert_eq!(run("illegal.txt").status.code(), Some(2));
}

#[test]
fn solve_plays_the_moves_of_2048() {
    let desk = Desk::with(&[("a.in", "2\n2 2\n0 4")]);
    assert_eq!(desk.report(&["solve", "12100", "a.in", "--play", "r d"]), "0 0\n0 8\n");
    assert_eq!(desk.run(&["solve", "2933", "a.in", "--play", "R"]).status.code(), Some(2));
}
