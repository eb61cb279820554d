//! `puzzle-judge study`.

use super::{Desk, text};

#[test]
fn a_files_problem_and_member_are_read_from_its_path() {
    let decomposed = "최/\u{1106}\u{1175}\u{1102}\u{1166}\u{1105}\u{1161}\u{11af}.rb";
    let paths = [
        ("kim/BOJ_2933_미네랄.rb", "kim", "2933"),
        ("kim/미네랄 2.rb", "kim", "18500"),
        ("kim/18500/미네랄.rb", "kim", "18500"),
        (decomposed, "최", "2933"),
        ("백준/Gold/12100.\u{2005}2048\u{2005}（Easy）/2048\u{2005}（Easy）.rb", "group", "12100"),
        ("3주차/이/블록 게임.rb", "이", "42894"),
        ("2024-03/week 1/park1234/Main1753.rb", "park1234", "1753"),
        ("1203/lee/boj2206.rb", "lee", "2206"),
        ("lee/2024/a.rb", "lee", ""),
        ("lee/programmers/12100.rb", "lee", ""),
        ("lee/2048.rb", "lee", ""),
        ("lee/2933/12100.rb", "lee", ""),
    ];
    let desk = Desk::with(&[]);
    paths.iter().for_each(|(path, ..)| desk.write(&format!("group/{path}"), ""));
    let output = desk.run(&["study", "group", "--json"]);
    let lines: Vec<serde_json::Value> =
        text(&output.stdout).lines().map(|it| it.parse().unwrap()).collect();
    assert_eq!(lines.len(), paths.len());
    for (path, member, problem) in paths {
        let is_its = |line: &&serde_json::Value| {
            line["file"].as_str().unwrap().replace('\\', "/") == format!("group/{path}")
        };
        let line = lines.iter().find(is_its).unwrap();
        assert_eq!(
            [&line["member"], &line["problem"]].map(|it| it.as_str().unwrap_or("")),
            [member, problem],
            "{path}"
        );
    }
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
