//! `puzzle-judge study`.

use super::{Desk, text};

/// Checks the member and the problem of each path. The files are in a language that is never run.
#[track_caller]
fn check(flags: &[&str], paths: &[(&str, &str, &str)]) {
    let desk = Desk::with(&[]);
    paths.iter().for_each(|(path, ..)| desk.write(&format!("group/{path}.rb"), ""));
    let output = desk.run(&[&["study", "group", "--json"], flags].concat());
    let lines: Vec<serde_json::Value> =
        text(&output.stdout).lines().map(|it| it.parse().unwrap()).collect();
    assert_eq!(lines.len(), paths.len());
    for &(path, member, problem) in paths {
        let is_its = |line: &&serde_json::Value| {
            line["file"].as_str().unwrap().replace('\\', "/") == format!("group/{path}.rb")
        };
        let line = lines.iter().find(is_its).unwrap();
        let found = [&line["member"], &line["problem"]].map(|it| it.as_str().unwrap_or(""));
        assert_eq!(found, [member, problem], "{path}");
    }
}

#[test]
fn a_problem_is_guessed_only_where_it_is_certain() {
    for (path, problem) in [
        ("BOJ_2933_미네랄", "2933"),
        ("미네랄 2", "18500"),
        ("a/18500/미네랄", "18500"),
        ("\u{1106}\u{1175}\u{1102}\u{1166}\u{1105}\u{1161}\u{11af}", "2933"),
        ("백준/Gold/12100.\u{2005}2048\u{2005}（Easy）/2048\u{2005}（Easy）", "12100"),
        ("1203/lee/boj2206", "2206"),
        ("BOJ/1000-5000번/KIM_1008", "1008"),
        ("1001", "1001"),
        ("백준/12904", "12904"),
        ("12904", ""),
        ("string/P1000_kim", ""),
        ("lee/1225/sum", ""),
        ("lee/2024/a", ""),
        ("lee/programmers/12100", ""),
        ("lee/2048", ""),
        ("lee/2933/12100", ""),
    ] {
        check(&[], &[(path, "group", problem)]);
    }
}

#[test]
fn members_are_the_names_by_which_the_files_of_one_problem_differ() {
    let same = |paths: [&'static str; 2]| [(paths[0], "amy", "1000"), (paths[1], "bob", "1000")];
    check(&[], &same(["amy/1000", "bob/week 1/1000"]));
    check(&[], &same(["DFS/amy/1000", "DFS/bob/1000"]));
    check(&[], &same(["week1/1000/amy", "week1/1000/bob"]));
    check(&[], &same(["math/BOJ_1000_amy", "math/BOJ_1000_bob"]));
    check(
        &[],
        &[
            ("amy/백준/Bronze/1000. A+B/a", "amy", "1000"),
            ("bob/백준/Gold/1753. b/b", "bob", "1753"),
        ],
    );
    check(&[], &[("amy/1000", "amy", "1000")]);

    let alone =
        |paths: [&'static str; 2], other| [(paths[0], "group", "1000"), (paths[1], "group", other)];
    check(&[], &alone(["math/1000", "graph/1753"], "1753"));
    check(&[], &alone(["백준/Silver II/1000. A+B/a", "백준/Gold I/1753. b/b"], "1753"));
    check(&[], &alone(["Python/백준/Bronze/1000. A+B/a", "C++17/백준/Bronze/1000. A+B/a"], "1000"));
}

#[test]
fn a_layout_takes_the_place_of_the_guess() {
    check(
        &["--layout", "*/B{problem}_{member}", "--layout", "{member}/**/Main{problem}*"],
        &[
            ("math/B1008_kim", "kim", "1008"),
            ("lee/a/b/main1753v2", "lee", "1753"),
            ("lee/Main240315", "group", ""),
            ("1000", "group", ""),
        ],
    );
    for pattern in ["{member}/*", "{problem}/{problem}", "{name}/{problem}"] {
        let output = Desk::with(&[]).run(&["study", ".", "--layout", pattern]);
        assert!(text(&output.stderr).contains("has {problem} once"), "{pattern}");
    }
}

#[test]
#[ignore = "needs Python"]
fn many_problems_get_rows_and_one_that_cannot_be_read_is_no_success() {
    let desk = Desk::with(&[]);
    for number in 3000..3013 {
        desk.write(&format!("all/{number}/a.in"), "1");
        desk.write(&format!("all/{number}/a.out"), "");
        desk.write(&format!("group/amy/{number}.py"), "");
        desk.write(&format!("group/amy/{}.py", number + 1000), "");
    }
    let output = desk.run(&["study", "group", "--problems", "all"]);
    let table = text(&output.stdout);
    assert!(
        table.starts_with("Problem  amy\n3000     AC\n") && table.contains("13 files, such as"),
        "{table}"
    );
    assert_eq!(output.status.code(), Some(0));
    desk.write("all/3000/metadata.yaml", "a: [");
    assert_eq!(desk.run(&["study", "group", "--problems", "all"]).status.code(), Some(2));
}

#[test]
#[ignore = "needs Python"]
fn the_table_has_members_by_problems_and_lists_the_rest() {
    let desk = Desk::with(&[
        ("all/1000/a.in", "1 2\n"),
        ("all/1000/a.out", "3\n"),
        ("group/김/1000.py", "print(3)"),
        ("group/김/BOJ_2933_미네랄.py", "1 / 0"),
        ("group/a_[b]/1000.py", "print(4)"),
        ("group/a_[b]/1001.py", ""),
        ("group/a_[b]/2048.py", ""),
        ("group/template.py", ""),
    ]);
    let tables = [&[][..], &["--markdown"], &["--lang", "ko"]].map(|flags| {
        let output = desk.run(&[&["study", "group", "--problems", "all"], flags].concat());
        assert_eq!(output.status.code(), Some(1));
        text(&output.stdout).to_owned()
    });
    insta::assert_snapshot!(tables.join("\n\n"));
    let notes = desk.run(&["all/1000", "group/김"]).stderr;
    assert!(text(&notes).contains("미네랄.py is named for another problem; `puzzle-judge study"));
}
