//! The suites catch faults that nobody has listed.
//!
//! Each operator and constant of three right solutions is changed in turn. A mutant that the suite
//! accepts must be one that is right after all, as far as thousands of fresh inputs can tell.

use itertools::Itertools;

use crate::{BLOCKS, CAVE, Desk, SLIDE};

const CHANGES: [(&str, &str); 16] = [
    (" < ", " <= "),
    (" <= ", " < "),
    (" > ", " >= "),
    (" >= ", " > "),
    (" == ", " != "),
    (" != ", " == "),
    (" && ", " || "),
    (" || ", " && "),
    (" + 1", ""),
    (" - 1", ""),
    (" + ", " - "),
    (" = 0", " = 1"),
    ("return 0", "return 1"),
    ("[20]", "[19]"),
    ("[50]", "[49]"),
    ("[100]", "[99]"),
];

fn check(problem: &str, source: &str) {
    let mutants = CHANGES.iter().flat_map(|(from, to)| {
        source.match_indices(from).map(move |(at, _)| {
            (at, format!("{}{to}{}", &source[..at], &source[at + from.len()..]))
        })
    });
    let (mut all, mut accepted, mut missed) = (0, 0, Vec::new());
    let desk = Desk::with(&[]);
    assert!(desk.run(&["gen", problem, "--suite", "suite"]).status.success());
    for (at, mutant) in mutants {
        std::fs::write(desk.home.path().join("a.c"), &mutant).unwrap();
        // As given inputs, so that no time goes into shrinking.
        let is_accepted = |more: &[&str]| {
            let quick = ["--time-limit", "0.3", "--flags", "-fno-sanitize=all", "--input"];
            desk.judge(&[&[problem, "a.c"], &quick[..], more].concat())[0]["verdict"] == "AC"
        };
        all += 1;
        if is_accepted(&["suite"]) {
            accepted += 1;
            if !is_accepted(&["suite/001.in", "--stress", "1", "--seed", "1"]) {
                missed.push(
                    mutant
                        .lines()
                        .nth(source[..at].matches('\n').count())
                        .unwrap()
                        .trim()
                        .to_owned(),
                );
            }
        }
    }
    println!("{problem}: {all} mutants, {} caught, {} missed", all - accepted, missed.len());
    assert!(missed.is_empty(), "the suite missed:\n{}", missed.iter().join("\n"));
    assert!(3 * accepted < all, "{accepted} of {all} were accepted");
}

#[test]
#[ignore = "needs a C compiler"]
fn slowly_of_a_cave_solution() {
    check("18500", CAVE);
}

#[test]
#[ignore = "needs a C compiler"]
fn slowly_of_a_block_game_solution() {
    check("42894", BLOCKS);
}

#[test]
#[ignore = "needs a C compiler"]
fn slowly_of_a_2048_solution() {
    check("12100", SLIDE);
}
