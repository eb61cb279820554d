//! What makes a verdict quick never changes it.

use std::fs;

use crate::{Desk, text};

/// The problem `sums`, with enough tests to be run warm, and this solution.
fn desk(name: &str, source: &str) -> Desk {
    let desk = Desk::with(&[(name, source)]);
    desk.add_many_sums();
    desk
}

/// The verdict, and whether a warm run was found to differ from a plain one.
fn judge(name: &str, source: &str) -> (String, bool) {
    let output = desk(name, source).run(&["sums", name, "--verbose"]);
    let verdict = text(&output.stdout).split(' ').next().unwrap_or_default();
    (verdict.to_owned(), text(&output.stderr).contains("a warm run gave"))
}

#[test]
#[ignore = "needs Python"]
fn in_python_each_run_starts_afresh_and_is_judged_as_a_process() {
    let adds = |more: &str| {
        format!("import math, sys\na, b = map(int, input().split())\nprint(a + b + ({more}))")
    };
    let leaks = adds("hasattr(math, 'seen')") + "\nmath.seen = 1";
    assert_eq!(judge("a.py", &leaks), ("AC".into(), !cfg!(unix)));
    assert_eq!(judge("a.py", &adds("a == 37")), ("WA".into(), false));
    // These two can tell how they are run.
    assert_eq!(judge("a.py", &adds("'serve' in sys.argv[0]")), ("AC".into(), true));
    assert_eq!(judge("a.py", &adds("'serve' not in sys.argv[0]")), ("WA".into(), true));
    let hoards = adds("a == 37 and len(b'x' * (1500 << 20)) * 0");
    assert_eq!(judge("a.py", &hoards).0, "MLE");
}

#[test]
#[ignore = "needs a JDK"]
fn in_java_each_run_starts_afresh_and_is_judged_as_a_process() {
    let program = |body: &str| {
        format!(
            "public class Main {{ static int runs; public static void main(String[] a) {{
            java.util.Scanner in = new java.util.Scanner(System.in); int sum = in.nextInt() + in.nextInt(); {body} }} }}"
        )
    };
    let counts = program("System.out.println(sum + runs++); if (sum == 20) System.exit(0);");
    assert_eq!(judge("Main.java", &counts), ("AC".into(), false));
    let leaks = program(
        "System.out.println(sum + Integer.getInteger(\"n\", 0)); System.setProperty(\"n\", \"1\");",
    );
    assert_eq!(judge("Main.java", &leaks), ("AC".into(), true));
}

#[test]
#[ignore = "needs Python"]
fn a_study_is_judged_again_only_where_it_has_changed() {
    let file = "group/kim/BOJ_1000.py";
    let desk = desk(file, "print(sum(map(int, input().split())))");
    fs::rename(desk.home.path().join("sums"), desk.home.path().join("1000")).unwrap();
    let study = || {
        let output = desk.run(&["study", "group", "--json", "--verbose"]);
        let line: serde_json::Value = text(&output.stdout).parse().unwrap();
        (line["verdict"].as_str().unwrap().to_owned(), text(&output.stderr).contains("building"))
    };
    assert_eq!([study(), study()], [("AC".into(), true), ("AC".into(), false)]);
    desk.write("1000/33.out", "0\n");
    assert_eq!([study(), study()], [("WA".into(), true), ("WA".into(), false)]);
    desk.write(file, "import os\nprint(os.urandom(8).hex())");
    assert_eq!([study(), study()], [("WA".into(), true), ("WA".into(), true)]);
}
