//! Edits of source code, and their diffs, with no compiler.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use languages::{LANGUAGES, syntax_of};

use source::{Source, Syntax};

fn syntax(extension: &str) -> &'static Syntax {
    syntax_of(extension).unwrap()
}

/// Every mutant of `text`, the likeliest fix first.
fn mutants(text: &str, syntax: &'static Syntax) -> Vec<String> {
    let source = Source::new(text.as_bytes(), syntax);
    repair::edits(&source, &[])
        .iter()
        .map(|it| String::from_utf8(it.bytes(&source)).unwrap())
        .collect()
}

/// In each of `files`, `«old|new»` marks what one edit must be able to change.
fn check(syntax: &'static Syntax, files: &[&str]) {
    for file in files {
        let side = |index| {
            let parts = file.split(['«', '»']).enumerate();
            parts
                .map(
                    |(at, part)| {
                        if at % 2 == 0 { part } else { part.split('|').nth(index).unwrap() }
                    },
                )
                .join("")
        };
        assert!(mutants(&side(0), syntax).contains(&side(1)), "{file}");
    }
}

#[test]
fn each_kind_of_bug_is_fixed_in_cpp() {
    check(
        syntax("cpp"),
        &[
            "int f(int n) { for (int i = n; i «>|>=» 0; i--) g(i); }",
            "int f(int n) { return n« - 1|»; }",
            "int a[«3|4»];",
            "void f() { int a, b; scanf(\"%d %d\", «|&»a, «|&»b); }",
            "int f(int rows, int cols) { return «cols|rows» * 2; }",
            "int f(int r, int c) { return a«[c][r]|[r][c]»; }",
            "void f() { while (g()) { if (h()) «break|continue»; k(); } }",
            "void f(int x) { int sum = 0; sum «= +|+= »x; }",
            "void f(vector<int> «&|»board) { board[0] = 1; }",
            "vector<int> v;\nvoid f() {\n  «|v.clear();\n  »v.push_back(1);\n}",
            "void f() {\n«  int top = 0;\n|»  while (g()) {\n«|    int top = 0;\n»    h(top++);\n  }\n}",
            "void f(int r, int c) {\n  if (r) {\n    g(a[r][c]);\n    a[r][c] = 0;\n  } else {\n    g(a[c][r]);«|\n    a[c][r] = 0;»\n  }\n}",
            "void f(int r, int n) { if (r < 0 && r >= n) g(); if (r < 0«| && r >= n») h(); }",
            "void f(int n) { g(n «<|<=» 1); }\nvoid h(int n) { g(n «<|<=» 2); }",
        ],
    );
}

#[test]
fn each_kind_of_bug_is_fixed_by_layout() {
    check(
        syntax("py"),
        &[
            "def f(board):\n    g(«board[:]|[row[:] for row in board]»)\n",
            "for cell in «cells|reversed(cells)»:\n    g(cell)\n",
            "seen = «[[0] * n] * n|[[0] * n for _ in range(n)]»\n",
            "for i in range(3):\r\n\tif i:\r\n\t\tg(i)\r\n«\t|»\th(i)\r\n",
            "for i in range(n«| + 1»):\n    # i < 3\n    g(i)",
            "for i in a:\n    if i:\n        g(i)«|\n        break»\n",
        ],
    );
    check(
        syntax("js"),
        &[
            "const f = (board) => {\n  g(«[...board]|board.map((row) => [...row])»)\n}\n",
            "let top = 0\nfor (const row of a) {\n«|  top = 0\n»  g(top++)\n}\n",
        ],
    );
}

#[test]
fn a_statement_is_not_moved_between_an_if_and_its_else() {
    let edits = mutants(
        "void f(int a) { g(); if (a) a = 1; else if (a > 2) a = 2; else h(); }",
        syntax("cpp"),
    );
    assert!(edits.iter().all(|it| !it.contains("g(); else")) && edits.len() > 20);
}

#[test]
fn comments_strings_and_the_brackets_of_types_are_not_edited() {
    let file = |sign| {
        format!("// a < b\nvector<vector<int>> f() {{ /* 1 */ if (c {sign} d) return \"a < b\"; }}")
    };
    let edits = mutants(&file("<"), syntax("cpp"));
    assert!(edits.contains(&file("<=")), "the same sign in the code is edited");
    for edit in edits {
        let narrow = edit.replace("long long", "int").replace("double", "int");
        assert!(narrow.starts_with("// a < b\nvector<vector<int>> f()"), "{edit}");
        assert!(edit.contains("/* 1 */") && !edit.contains("<= b"), "{edit}");
    }
}

#[test]
fn the_one_direction_that_differs_is_tried_first() {
    let line = |name, sign| {
        format!("void {name}(int n) {{ for (int i = n - 1; i {sign} 0; i--) g(i); }}\n")
    };
    let file = |odd| [line("a", ">="), line("b", ">="), line("c", odd), line("d", ">=")].concat();
    assert_eq!(mutants(&file(">"), syntax("cpp"))[0], file(">="));
    assert_eq!(
        mutants("int dx[] = {0, 1, 0, 1};", syntax("cpp"))[..2]
            .iter()
            .filter(|it| it.contains("-1"))
            .count(),
        2
    );
}

#[test]
fn any_scrap_of_any_file_can_be_edited() {
    let solutions =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("bugs/solutions")).unwrap();
    let (mut scraps, mut edited_scraps) = (0, 0);
    for (index, path) in solutions.map(|entry| entry.unwrap().path()).sorted().enumerate() {
        let bytes = fs::read(path).unwrap();
        for (start, syntax) in (index..bytes.len())
            .step_by(41)
            .zip(LANGUAGES.iter().map(|language| &language.mutation.syntax).cycle())
        {
            let source =
                Source::new(&bytes[start..bytes.len().min(start + 3 * (start % 60))], syntax);
            let results =
                repair::edits(&source, &[]).iter().map(|it| it.bytes(&source)).collect_vec();
            assert!(results.iter().all(|it| it.len() < 1000));
            drop(source.without_redirections());
            scraps += 1;
            edited_scraps += usize::from(results.iter().any(|it| *it != source.bytes()));
        }
    }
    assert!(2 * edited_scraps > scraps, "only {edited_scraps} of {scraps} scraps were edited");
}

#[test]
fn a_diff_keeps_the_files_encoding_and_line_ends() {
    // The comments are in CP949.
    let file = |sign: &[u8]| {
        Source::new(
            &[b"# \xB4\xE4\r\nprint(1 ", sign, b" 2)  # \xB4\xE4\r\n"].concat(),
            syntax("py"),
        )
    };
    let diff = file(b"<").diff(&file(b">"), "a b.py");
    let hunk = b"@@ -2 +2 @@\n-print(1 < 2)  # \xB4\xE4\r\n+print(1 > 2)  # \xB4\xE4\r\n";
    assert_eq!(diff.patch, [b"--- a b.py\t\n+++ a b.py\t\n", &hunk[..]].concat());
    assert!(diff.patch_as_text().ends_with("+print(1 > 2)  # 답\r\n") && diff.numbers() == [2]);
}

#[test]
fn the_edits_of_real_fixes_are_made() {
    for (extension, wrong, right) in [
        ("py", "a.sort(key=lambda p: p[0])\n", "a.sort(key=lambda p: int(p[0]))\n"),
        ("py", "for i in range(n):\n    f(i)\n", "for i in range(1, n):\n    f(i)\n"),
        ("py", "a = f()\nprint(sum(a))\n", "a = f()\nprint(sum(a[1:]))\n"),
        (
            "java",
            "class A { int a; void f() { g(\"%d\", a); } }",
            "class A { long a; void f() { g(\"%d\", a); } }",
        ),
        ("cpp", "int a; int main() { int b; }", "double a; int main() { double b; }"),
        ("py", "a, b = f()\nprint(a * b + 1)\n", "a, b = f()\nprint(a * (b - 1) + 1)\n"),
        ("c", "int x[1001], y[1001], n;", "int x[10010], y[10010], n;"),
        ("py", "int(input(), 16)\n", "print(int(input(), 16))\n"),
        ("py", "def main():\n    print(1)\n", "def main():\n    print(1)\nmain()\n"),
        ("c", "int d[9]; int main() { d[1] = 1; }", "int d[9]; int main() { d[0] = 1; d[1] = 1; }"),
        ("py", "if hour >= 24:\n    hour = 0\n", "if hour >= 24:\n    hour %= 24\n"),
        ("py", "if hour > 23:\n    hour = 0\n", "if hour > 23:\n    hour %= 24\n"),
        (
            "c",
            "int a; int main() { int b; printf(\"%d\", a); }",
            "long long a; int main() { long long b; printf(\"%lld\", a); }",
        ),
        (
            "cpp",
            "int main() { int best; best = f(1) + 2; }",
            "int main() { int best; best = max(best, f(1) + 2); }",
        ),
    ] {
        assert!(mutants(wrong, syntax(extension)).iter().any(|it| it == right), "{right}");
    }
}

#[test]
fn nothing_is_compared_with_itself() {
    let edits = mutants("int f(P a, P b, P c) { return a.y > b.y; }", syntax("cpp"));
    assert!(edits.iter().any(|it| it.contains("a.y > c.y")));
    assert!(edits.iter().all(|it| !it.contains("a.y > a.y") && !it.contains("b.y > b.y")));
}
