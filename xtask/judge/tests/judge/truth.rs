//! Things that a report once said, and that were not so.

use std::fs;
use std::process::Command;

use crate::{BLOCKS, BLOCKS_IN, CAVE, Desk, SLIDE, SLIDE_IN_PYTHON, SUMS, TILES_IN, patched, text};

#[test]
#[ignore = "needs Node"]
fn a_fix_passes_in_plain_runs_and_the_search_changes_no_verdict() {
    // Node refuses to write a number, and the server once took one.
    let source = "const [a, b] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number);
if (a === 4) process.stdout.write(a + b);
else console.log(a - b);";
    let desk = Desk::with(&[&SUMS[..], &[("a.js", source)]].concat());
    let [plain, searched] = [&[][..], &["--suggest"]]
        .map(|flag| desk.judge(&[&["./sums", "a.js"], flag].concat()).remove(0));
    for key in ["verdict", "passed", "counterexample"] {
        assert_eq!(plain[key], searched[key]);
    }
    if let Some(diff) = searched["suggestion"]["diff"].as_str() {
        desk.write("a.diff", diff);
        apply(&desk, "a.diff");
        assert_eq!(desk.judge(&["./sums", "a.js"])[0]["verdict"], "AC", "{diff}");
    }
}

fn apply(desk: &Desk, diff: &str) {
    let patch =
        Command::new("patch").args(["--binary", "-i", diff]).current_dir(&desk.home).output();
    assert!(patch.unwrap().status.success());
}

#[test]
#[ignore = "needs Node"]
fn a_diff_of_a_file_with_carriage_returns_alone_applies() {
    let right = "// Adds.\rconst [a, b] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number);\rconsole.log(a + b);\r";
    let desk = Desk::with(&[&SUMS[..], &[("a.js", &right.replace('+', "-"))]].concat());
    desk.add_many_sums();
    let line = &desk.judge(&["./sums", "a.js", "--suggest", "--save", "saved"])[0];
    assert_eq!(line["suggestion"]["lines"][0], 3, "{line}");
    apply(&desk, "saved/sums/a-1.diff");
    assert_eq!(fs::read_to_string(desk.home.path().join("a.js")).unwrap(), right);
}

#[test]
#[ignore = "needs a C compiler"]
fn a_cluster_that_touches_the_broken_cell_on_two_sides_is_in_the_suite() {
    // Such a cluster is dropped a second time, from where it was.
    let twice = "paint(drop, 'x');
    int sides = 0;
    for (int i = 0; i < count; i++) sides += abs(cell_row[i] - hit_row) + abs(cell_col[i] - hit_col) == 1;
    if (sides > 1 && drop > 1) { paint(0, '.'); for (drop = 0; can_fall(drop + 1);) drop++; paint(drop, 'x'); }";
    let patches = [
        ("int rows,", "#include <stdlib.h>\nint hit_row, hit_col, rows,"),
        ("paint(drop, 'x');", twice),
        ("*hit = '.';", "*hit = '.', hit_row = rows - height, hit_col = hit - cave[hit_row];"),
    ];
    let desk = Desk::with(&[("a.c", &patched(CAVE, &patches))]);
    assert_eq!(desk.judge(&["2933", "a.c", "--flags", "-fno-sanitize=all"])[0]["verdict"], "WA");
}

#[test]
#[ignore = "needs a C compiler"]
fn four_empty_cells_that_look_like_a_block_are_in_the_suite_and_in_stress() {
    // If the only empty cells are four that fill a rectangle, they count as a block that can go.
    let counted = "int empty = 0, top = n, left = n, bottom = 0, right = 0;
    for (int i = 0; i < total; i++) {
        if (numbers[i] != 0) continue;
        empty++, bottom = i / n;
        if (i / n < top) top = i / n;
        if (i % n < left) left = i % n;
        if (i % n > right) right = i % n;
    }
    int removed = empty == 4 && (bottom - top + 1) * (right - left + 1) == 4,";
    let source = patched(BLOCKS, &[("int removed = 0,", counted)]);
    let desk = Desk::with(&[("a.c", &source), BLOCKS_IN]);
    for inputs in [&[][..], &["--input", BLOCKS_IN.0, "--stress", "60", "--seed", "1"]] {
        let arguments = [&["42894", "a.c", "--flags", "-fno-sanitize=all"], inputs].concat();
        assert_eq!(desk.judge(&arguments)[0]["verdict"], "WA", "with {inputs:?}");
    }
}

#[test]
#[ignore = "needs a C compiler"]
#[cfg(all(target_os = "linux", target_env = "gnu", target_pointer_width = "64"))]
fn a_read_past_the_end_of_a_row_changes_an_answer_in_the_suite() {
    // Each row is allocated alone, as those of a vector of vectors are.
    let read_past = "int **rows = malloc(n * sizeof *rows), same = 0;
    for (int r = 0; r < n; r++) rows[r] = malloc(n * sizeof **rows);
    for (int r = 0; r < n; r++) same += board[r][n - 1] > 0 && ((volatile int *)rows[r])[n] == board[r][n - 1];
    int removed = n == 6 && same > 0,";
    let patches = [("int n,", "#include <stdlib.h>\nint n,"), ("int removed = 0,", read_past)];
    let desk = Desk::with(&[("a.c", &patched(BLOCKS, &patches))]);
    assert_eq!(desk.judge(&["42894", "a.c", "--flags", "-fno-sanitize=all"])[0]["verdict"], "WA");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_tile_behind_two_merges_is_in_the_suite_for_each_direction() {
    for way in 0..4 {
        // In this direction alone, such a tile stops one cell short.
        let stops_short = format!("top += 1 + (way == {way} && merges - earlier == 2 && !gap++);");
        let patches = [
            ("int top = -1;", "int top = -1, earlier = merges, gap = 0;"),
            ("top++;", stops_short.as_str()),
        ];
        let desk = Desk::with(&[("a.c", &patched(SLIDE, &patches))]);
        let judgement = desk.judge(&["12100", "a.c", "--flags", "-fno-sanitize=all"]).remove(0);
        assert_eq!(judgement["verdict"], "WA", "direction {way}");
    }
}

#[test]
#[ignore = "needs a C compiler and Python"]
fn a_solution_that_ignores_its_input_gets_no_named_mistake() {
    let left_in = patched(
        SLIDE,
        &[("int main(void) {", "int main(void) {\nfreopen(\"in.txt\", \"r\", stdin);")],
    );
    let pasted = format!("import io, sys\nsys.stdin = io.StringIO('1\\n16')\n{SLIDE_IN_PYTHON}");
    for (name, source, place) in
        [("a.py", "print(0)", ""), ("a.c", &left_in, "| freopen("), ("a.py", &pasted, "a.py:2 |")]
    {
        let report = Desk::with(&[(name, source)]).report(&["12100", name]);
        assert!(
            report.contains(if place.is_empty() {
                "this same output"
            } else {
                "It ignores its input"
            }) && report.contains(place),
            "{report}"
        );
        assert!(!report.contains("Likely mistake"), "{report}");
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn a_cave_in_which_nothing_falls_gets_no_named_mistake() {
    let desk = Desk::with(&[("a.c", &patched(CAVE, &[("        settle();\n", "")]))]);
    let report = desk.report(&["2933", "a.c", "--flags", "-fno-sanitize=all"]);
    assert!(report.starts_with("WA") && !report.contains("Likely mistake"), "{report}");
}

#[test]
#[ignore = "needs Python, Node, a JDK and GCC"]
fn endless_recursion_is_blamed_on_the_call_that_repeats() {
    for (name, source) in [
        (
            "a.py",
            "def leaf(n): return [n for _ in range(2)]\ndef f(n):\n    leaf(n)\n    f(n + 1)\nf(0)",
        ),
        (
            "a.js",
            "const leaf = (n) => Math.max(n, 1);\nfunction f(n) {\n  leaf(n);\n  f(n + 1);\n}\nf(0);",
        ),
        (
            "a.java",
            "class Main { static int leaf(int n) { return n; }\nstatic void f(int n) {\nleaf(n);\nf(n + 1); }\npublic static void main(String[] a) { f(0); } }",
        ),
        (
            "a.c",
            "void leaf(int n) { volatile int a[99]; a[0] = n; }\nint f(int n) {\nvolatile int a[9] = {n}; leaf(n);\nf(n + 1);\nreturn a[0]; } int main() { f(0); }",
        ),
    ] {
        let desk = Desk::with(&[TILES_IN, (name, source)]);
        let report = desk.report(&["12100", name, "--input", TILES_IN.0, "--time-limit", "30"]);
        assert!(
            report.contains(&format!("repeats until the stack runs out:\n  {name}:4 |")),
            "{report}"
        );
        assert!(!report.contains("visited"), "{report}");
    }
}

#[test]
#[ignore = "needs Python, Node and a JDK"]
fn the_users_own_settings_do_not_reach_a_runtime() {
    let java = "class Main { public static void main(String[] a) { System.out.println(new byte[64 << 20].length >> 20); } }";
    let desk = Desk::with(&[
        TILES_IN,
        ("a.js", "console.log(64)"),
        ("a.py", "assert not print(64)"),
        ("a.java", java),
    ]);
    let mut command = desk.command(&["12100", "a.js", "a.py", "a.java", "--input", TILES_IN.0]);
    let output = command
        .envs([("FORCE_COLOR", "1"), ("PYTHONOPTIMIZE", "1"), ("_JAVA_OPTIONS", "-Xmx32m")])
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", text(&output.stdout));
}

#[test]
#[ignore = "needs Python and GCC"]
fn an_invisible_character_is_shown_by_its_code() {
    let report = |name, source| {
        Desk::with(&[TILES_IN, (name, source)]).report(&["12100", name, "--input", TILES_IN.0])
    };
    let output = report("a.py", "print('\\ufeff64')");
    assert!(
        output.contains("<U+FEFF>64") && output.contains("invisible character, U+FEFF"),
        "{output}"
    );
    for (name, source, finding) in [
        (
            "a.c",
            "// \u{200B}\nint main() {\n\u{200B}\n}",
            "a.c:3 has an invisible character, U+200B",
        ),
        ("a.py", "if 1:\n\u{A0}print('\u{200B}')", "a.py:2 has an invisible character, U+00A0"),
    ] {
        assert!(report(name, source).contains(finding), "{}", report(name, source));
    }
    assert!(!report("a.py", "print('\u{200B}')\nprint(").contains("has an invisible"));
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[ignore = "needs GCC"]
fn a_global_array_too_large_to_link_gets_advice() {
    let source = "int before[9], huge[1000][1000][1000], after[9];\nint main(int n) { return before[n] + huge[n][0][0] + after[n]; }";
    let report = Desk::with(&[("a.c", source)]).report(&["12100", "a.c"]);
    assert!(report.contains("A global array is too large"), "{report}");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_path_among_the_flags_is_from_the_users_folder() {
    let source =
        "#include <stdio.h>\n#include \"answer.h\"\nint main() { printf(\"%d\", ANSWER * lib); }";
    let desk = Desk::with(&[TILES_IN, ("a.c", source), ("lib/answer.h", "#define ANSWER 64")]);
    for flags in ["-I lib -D lib", "-Ilib -Dlib"] {
        assert_eq!(
            desk.judge(&["12100", "a.c", "--input", TILES_IN.0, "--flags", flags])[0]["verdict"],
            "AC"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_case_that_cannot_be_saved_does_not_end_a_folders_run() {
    let files = [
        TILES_IN,
        ("week/a.py", "print(1)"),
        ("week/b.py", "print(64)"),
        ("saved/12100", "in the way"),
    ];
    let output =
        Desk::with(&files).run(&["12100", "week", "--input", TILES_IN.0, "--save", "saved"]);
    let verdicts: Vec<_> = text(&output.stdout).lines().map(|row| &row[..2]).collect();
    assert_eq!((verdicts, output.status.code()), (vec!["WA", "AC"], Some(2)));
    assert!(text(&output.stderr).contains("cannot make the folder"));
}

#[test]
fn a_notebook_is_told_how_to_write_a_file() {
    let output = Desk::with(&[("a.ipynb", "{}")]).run(&["12100", "a.ipynb"]);
    assert!(text(&output.stderr).contains("%%writefile") && !text(&output.stderr).contains("ruby"));
}
