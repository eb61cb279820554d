//! Each language, in the odd forms in which people submit it.

use crate::{Desk, TILES_IN, check, check_with, patched};

#[test]
#[ignore = "needs Python"]
#[rustfmt::skip]
fn python() {
    check("12100", &[
        ("broken.py", "CE", b"print(1"),
        ("풀이 1.py", "AC", b"# \xB4\xE4\r\ninput()\r\nprint(input().split()[0], end=' \\r\\n\\n')"),
        ("cookie.py", "AC", b"# coding: cp949\n# \xB4\xE4\nprint(open('input.txt').read().split()[1])"),
        ("titled.py", "AC", b"# coding test\nword = '\xB4\xE4'\nprint(64)"),
        ("leading.py", "WA", b"print()\nprint(64)"),
        ("raises.py", "RE", b"[][0]"),
    ]);
    check("42894", &[
        ("a.py", "AC", b"def solution(board):\n  print('debug')\n  return board[3][1] - 16\nprint(9)"),
        ("none.py", "WA", b"def solution(board): pass"),
        ("missing.py", "RE", b"print(1)"),
    ]);
}

#[test]
#[ignore = "needs Python"]
fn a_whole_python_solution() {
    let right = include_str!("../fixtures/slide.py");
    let desk = Desk::with(&[("wrong.py", &patched(right, &[("MOVES = 5", "MOVES = 6")]))]);
    let line = &desk.judge(&["12100", "wrong.py", "--with", "python3"])[0];
    assert_eq!(line["mistake"]["name"], "one-move-too-many");
}

#[test]
#[ignore = "needs Node"]
#[rustfmt::skip]
fn javascript() {
    check("12100", &[
        ("stdin.js", "AC", br"console.log(require('fs').readFileSync('/dev/stdin').toString().split(/\s/)[1])"),
        ("file.js", "AC", br"console.log(require('fs').readFileSync(__dirname + '/input.txt', 'utf8').split(/\s/)[1])"),
        ("module.js", "AC", b"import fs from 'fs';\nconsole.log(fs.readFileSync(0, 'utf8').split(/\\s/)[1])"),
        ("own-path.js", "AC", br"console.log(require('fs').readFileSync(__dirname + '/my/ex.txt', 'utf8').split(/\s/)[1])"),
        ("comment.js", "AC", b"/*\nimport the file system\n*/\nconsole.log(require('fs').readFileSync(0, 'utf8').split(/\\s/)[1])"),
        ("broken.js", "CE", b"let let"),
        ("deep.js", "RE", b"const f = () => 1 + f(); f()"),
    ]);
    check("42894", &[("a.js", "AC", b"const solution = (b) => { console.log(b); return b[3][1] - 16 } // end")]);
}

#[test]
#[ignore = "needs Node"]
fn javascript_sees_linux_on_any_system() {
    let solution =
        "if (process.platform === 'linux' && require('os').EOL === '\\n') console.log(64)";
    let windows = "Object.defineProperty(process, 'platform', { value: 'win32' })";
    let desk = Desk::with(&[TILES_IN, ("a.js", solution), ("windows.cjs", windows)]);
    let flags = format!("--require '{}'", desk.home.path().join("windows.cjs").display());
    let line = &desk.judge(&["12100", "a.js", "--input", TILES_IN.0, "--flags", &flags])[0];
    assert_eq!(line["verdict"], "AC", "{line}");
}

#[test]
#[ignore = "needs a JDK"]
#[rustfmt::skip]
fn java() {
    let body = "{ public static void main(String[] a) { java.util.Scanner in = new java.util.Scanner(System.in); in.next(); System.out.println(in.next()); } }";
    let lines = check_with("12100", &[], &[
        ("a.java", "AC", format!("\u{FEFF}package boj.gold;\npublic class BOJ_12100_이공사팔 {body}").as_bytes()),
        ("b.java", "AC", &[b"// \xB4\xE4\nclass Helper {}\nclass Solver ", body.as_bytes()].concat()),
        ("c.java", "CE", b"public class Main { int x = \"\"; }"),
        ("d.java", "RE", b"package p;\npublic class Game {\nstatic int n = Integer.parseInt(\"?\");\npublic static void main(String[] a) {} }"),
        ("e.java", "MLE", b"public class Main { public static void main(String[] a) { a = new String[1 << 30]; } }"),
    ]);
    assert_eq!(lines[3]["crash_line"], 3);
    check("42894", &[
        ("a.java", "AC", b"class Solution { public int solution(int[][] b) { System.out.println(7); return b[3][1] - 16; } }"),
        ("b.java", "AC", b"package p;\npublic class Game { static int solution(int[][] b) { return b.length - 3; } }"),
        ("c.java", "AC", b"public class Week3 { class Solution { int solution(int[][] b) { return b.length - 3; } } }"),
    ]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_message_is_in_utf8_whatever_the_code_page() {
    let desk = Desk::with(&[TILES_IN, ("a.java", "class Main { int x = 없는변수; }")]);
    let mut judge = desk.command(&["12100", "a.java"]);
    let korean = "-Dfile.encoding=MS949 -Dsun.stderr.encoding=MS949 -Dstderr.encoding=MS949";
    let report = judge.env("JAVA_TOOL_OPTIONS", korean).env("LC_ALL", "C").output().unwrap().stdout;
    assert!(crate::text(&report).contains("variable 없는변수"), "{}", crate::text(&report));
}

#[test]
#[ignore = "needs Kotlin"]
#[rustfmt::skip]
fn kotlin() {
    // Kotlin is slow to compile, so one file both passes an input and crashes on the next.
    let source = "package boj.gold\nfun main() { readln()\nprintln(readln().split(' ').take(2).drop(1).first().toInt() * 16) }";
    let desk = Desk::with(&[TILES_IN, ("one.in", "1\n2"), ("풀이.kt", source)]);
    let line = &desk.judge(&["12100", "풀이.kt", "--input", TILES_IN.0, "--input", "one.in"])[0];
    assert!(line["passed"] == 1 && line["crash_line"] == 3, "{line}");
    check("42894", &[("a.kt", "AC", b"class Solution { fun solution(board: Array<IntArray>): Int { println(7); return board[3][1] - 16 } }")]);
}

#[test]
#[ignore = "needs Mono and the .NET SDK"]
#[rustfmt::skip]
fn c_sharp() {
    for with in [["--with", "mcs"], ["--with", "dotnet"]] {
        let lines = check_with("12100", &with, &[
            ("a.cs", "AC", b"using System;\nnamespace N { class P { static void Main() { Console.ReadLine(); Console.WriteLine(Console.ReadLine().Split()[0]); } } }"),
            ("b.cs", "CE", b"class P { static void Main() { int x = \"\"; } }"),
            ("c.cs", "RE", b"class P { static int F() {\nreturn int.Parse(\"?\");\n}\nstatic void Main() { F(); } }"),
        ]);
        assert_eq!(lines[2]["crash_line"], 2);
        check_with("42894", &with, &[("a.cs", "AC", b"public class Solution { public int solution(int[,] board) { return board[3, 1] - 16; } }")]);
    }
    check_with("12100", &["--with", "dotnet"], &[("top.cs", "AC", b"List<int> tiles = new() { 64 };\nConsole.WriteLine(tiles.Max());")]);
}

#[test]
#[ignore = "needs Go"]
#[rustfmt::skip]
fn go() {
    check("12100", &[
        ("a_test.go", "AC", b"package boj\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n, &n); fmt.Println(n) }"),
        ("b.go", "CE", b"package main\nfunc main() { nothing }"),
        ("c.go", "RE", b"package main\nfunc main() { var a []int; a[0] = 1 }"),
    ]);
    check("42894", &[("a.go", "AC", b"func solution(board [][]int) int { return board[3][1] - 16 }")]);
}

#[test]
#[ignore = "needs Swift"]
#[rustfmt::skip]
fn swift() {
    check("12100", &[
        ("a.swift", "AC", b"_ = readLine()\nprint(readLine()!.split(separator: \" \")[0])"),
        ("b.swift", "CE", b"let x: Int = \"\""),
        ("c.swift", "RE", b"let a = [1]\nprint(a[Int(readLine()!)!])"),
    ]);
    check("42894", &[("a.swift", "AC", b"func solution(_ board: [[Int]]) -> Int { board[3][1] - 16 }")]);
}

#[test]
#[ignore = "needs a C++ compiler"]
#[rustfmt::skip]
fn c_and_cpp() {
    check("12100", &[
        ("a.cpp", "AC", b"#include <bits/stdc++.h>\nint main() {\n#ifndef ONLINE_JUDGE\nreturn 1;\n#endif\nint n; std::cin >> n >> n; std::cout << n; }"),
        ("b.c", "AC", b"#include <math.h>\n#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%.0f\", pow(n, 6)); }"),
        ("leaky.cpp", "AC", b"#include <vector>\nint main() { printf(\"%d\", 60 + (int)strlen(\"four\")); }"),
        ("c.cc", "CE", b"int main() { nothing; }"),
        ("d.c", "RE", b"int main() { *(volatile int *)0 = 1; }"),
        ("own-header.cpp", "AC", &[include_bytes!("../../languages/src/support/bits/stdc++.h"), &b"int main() { std::cout << 64; }"[..]].concat()),
    ]);
    check("42894", &[
        ("a.cpp", "AC", b"#include <vector>\n#define int long long\nint solution(std::vector<std::vector<signed>> &b) { return b[3][1] - 16 + b[3].size() - b.size(); }\nsigned main() { return 1; }"),
    ]);
}

#[test]
#[rustfmt::skip]
fn rust() {
    check("42894", &[
        ("broken.rs", "CE", b"fn main() { 1 }"),
        ("a.rs", "AC", b"fn main() { let json = std::io::stdin().lines().next().unwrap().unwrap(); println!(\"{}\", json.matches(\"],[\").count() - 2) }"),
    ]);
}
