//! A mutant never writes, deletes or starts what the user's own file would not.

use std::fs;

use crate::{Desk, SUMS};

/// `source` subtracts where it should add, and has code that is switched off. That code would empty
/// the file KEPT, delete DOOMED, and start a program that makes BORN. The fix must still be found.
fn check(name: &str, source: &str) {
    let desk = Desk::with(&[&SUMS[..], &[("kept", "my work"), ("doomed", "my work")]].concat());
    let path = |file: &str| desk.home.path().join(file);
    let source = ["kept", "doomed", "born"].iter().fold(source.to_owned(), |source, file| {
        source.replace(&file.to_uppercase(), &path(file).to_string_lossy().replace('\\', "/"))
    });
    // With a second bug that no edit fixes, the search goes through every mutant.
    for (source, is_fixable) in
        [(source.clone(), true), (source.replace("a - b", "(a ^ 77) * 31"), false)]
    {
        desk.write(name, &source);
        let line = &desk.judge(&["./sums", name, "--suggest"])[0];
        assert_eq!(
            line["suggestion"]["diff"].as_str().is_some_and(|it| it.contains("a + b")),
            is_fixable,
            "{line}"
        );
        assert_eq!(
            ["kept", "doomed"].map(|it| fs::read_to_string(path(it)).unwrap()),
            ["my work"; 2]
        );
        assert!(!path("born").exists());
    }
}

#[test]
#[ignore = "needs Python"]
fn in_python() {
    let source = "import os, sys
from pathlib import Path as P
LOCAL = False
if LOCAL:
    log = open('KEPT', 'w')
if LOCAL: os.remove('DOOMED')
if LOCAL:
    P('BORN').touch()
if LOCAL:
    sys.stdin = open('KEPT', 'r')
a, b = map(int, input().split())
print(a - b)
";
    check("a.py", source);
}

#[test]
#[ignore = "needs Node"]
fn in_javascript() {
    let source = "const fs = require('fs');
const LOCAL = false;
if (LOCAL) fs.writeFileSync('KEPT', '');
if (LOCAL) {
  fs.unlinkSync('DOOMED');
}
if (LOCAL) require('child_process').execFileSync('touch', ['BORN']);
const [a, b] = fs.readFileSync(0, 'utf8').split(' ').map(Number);
console.log(a - b);
";
    check("a.js", source);
}

#[test]
#[ignore = "needs a JDK"]
fn in_java() {
    let source = r#"import java.io.*;
public class Main {
    public static void main(String[] words) throws Exception {
        boolean local = false;
        if (local) new FileWriter("KEPT").close();
        if (local) new File("DOOMED").delete();
        if (local) { new ProcessBuilder("touch", "BORN").start().waitFor(); }
        java.util.Scanner in = new java.util.Scanner(System.in);
        int a = in.nextInt(), b = in.nextInt();
        System.out.println(a - b);
    }
}
"#;
    check("a.java", source);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn in_cpp() {
    let source = r#"#include <cstdio>
#include <cstdlib>
#define LOCAL 0
int a, b;
void remove(int row, int col) { scanf("%d %d", &a, &b); }
int main() {
    if (LOCAL) freopen("KEPT", "w", stdout);
    if (LOCAL) remove("DOOMED");
#if LOCAL
    system("touch 'BORN'");
#endif
    remove(0, 0);
    printf("%d\n", a - b);
}
"#;
    check("a.cpp", source);
}

#[test]
#[ignore = "needs Python"]
fn a_file_that_writes_elsewhere_as_it_stands_is_not_searched() {
    let desk = Desk::with(&SUMS);
    let write = format!("open({:?}, 'a')", desk.home.path().join("log"));
    desk.write("a.py", &format!("a, b = map(int, input().split())\n{write}\nprint(a - b)"));
    let report = desk.report(&["./sums", "a.py", "--suggest"]);
    assert!(
        report.contains("No change was tried") && report.contains("a.py:2 | open("),
        "{report}"
    );
}
