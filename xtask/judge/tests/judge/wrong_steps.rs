//! The first wrong step of a solution, from the boards that it prints or is watched to write.

use std::fs;

use serde_json::{Value, json};

use crate::{CAVE, Desk, SLIDE, SLIDE_IN_PYTHON, line_of, patched, right_solution};

/// Boards of 2048 on which much moves, and on which nothing does.
const LIVELY: &str = "4\n2 2 4 0\n0 4 4 8\n2 0 2 2\n8 0 0 8\n";
const FROZEN: &str = "2\n2 4\n4 2\n";

fn wrong_step(problem: &str, name: &str, source: &str, input: &str) -> Value {
    let desk = Desk::with(&[("a.in", input), (name, source)]);
    let mut line = desk.judge(&[problem, name, "--input", "a.in"]).remove(0);
    assert_eq!(line["verdict"], "WA", "{line}");
    line["wrong_step"].take()
}

#[test]
#[ignore = "needs Python"]
fn a_board_that_is_turned_and_made_of_tuples_is_watched() {
    let source = patched(
        SLIDE_IN_PYTHON,
        &[
            ("tile += tiles.pop(0)", "tile += 3 * tiles.pop(0)"),
            ("largest << moves <= best", "moves == 0"),
        ],
    );
    let step = wrong_step("12100", "a.py", &source, "3\n2 0 2\n0 0 0\n0 0 0\n");
    assert_eq!(step["line"], line_of(&source, "after = "), "{step}");
    assert!(
        step["actual"].as_str().unwrap().contains('8') && step["actual"] != step["expected"],
        "{step}"
    );
}

/// Slides a board that is padded and holds exponents.
const PADDED: &str = "import java.util.*;
public class Main {
    static int n, best;
    static int[][] turned(int[][] from) {
        int[][] to = new int[n + 2][n + 2];
        for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) to[r][c] = from[n + 1 - c][r];
        return to;
    }
    static void slide(int[][] board) {
        for (int r = 1; r <= n; r++)
            for (int c = 1, wall = 0, open = 0; c <= n; c++) {
                int tile = board[r][c];
                board[r][c] = 0;
                if (tile == 0) continue;
                if (tile == open) { board[r][wall]++; open = 0; }
                else
                    board[r][++wall] = open = tile;
            }
    }
    static void search(int[][] board, int moves) {
        for (int[] row : board) for (int tile : row) best = Math.max(best, tile);
        for (int way = 0; way < 4 && moves > 0; way++) {
            int[][] next = turned(board);
            board = turned(board);
            slide(next);
            search(next, moves - 1);
        }
    }
    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int[][] board = new int[n + 2][n + 2];
        for (int i = 0; i < n * n; i++) board[1 + i / n][1 + i % n] = Integer.numberOfTrailingZeros(in.nextInt()) % 32;
        search(board, 5);
        System.out.println(1 << best);
    }
}";

#[test]
#[ignore = "needs a JDK"]
fn a_board_that_is_padded_and_recoded_is_watched() {
    let source = patched(PADDED, &[("board[r][wall]++", "board[r][wall] += 2")]);
    let step = wrong_step("12100", "a.java", &source, "2\n2 2\n0 0\n");
    assert_eq!(step["line"], line_of(&source, "+= 2"), "{step}");
    assert!(
        step["actual"].as_str().unwrap().contains('8')
            && step["expected"].as_str().unwrap().contains('4'),
        "{step}"
    );
}

#[test]
#[ignore = "needs Python, Node and a JDK"]
fn a_solution_whose_moves_are_right_is_never_accused() {
    let copied = ["12100-four-ways.py", "12100-lines.js"].map(|it| (it, right_solution(it)));
    check_never_accused(
        copied.into_iter().chain([("a.py", SLIDE_IN_PYTHON.into()), ("a.java", PADDED.into())]),
    );
}

#[test]
#[ignore = "needs Python, Node and a JDK"]
fn slowly_nor_is_any_other() {
    let names = ["12100-rotate.py", "12100-readline.js", "12100-deque.java", "12100-switch.java"];
    check_never_accused(names.map(|it| (it, right_solution(it))));
}

/// Each of these right solutions to 12100 comes with its file's name.
fn check_never_accused(solutions: impl IntoIterator<Item = (&'static str, String)>) {
    for (name, source) in solutions {
        // One more line of output makes it WA.
        let source = match name.rsplit('.').next() {
            Some("py") => source + "\nprint(0)",
            Some("js") => source + "\nconsole.log(0)",
            _ => patched(
                &source,
                &[("System.out.println(", "System.out.println(0); System.out.println(")],
            ),
        };
        for input in [LIVELY, FROZEN] {
            assert_eq!(wrong_step("12100", name, &source, input), Value::Null, "{name}");
        }
    }
}

const PRINT: &str = "for (int i = 0; i < n * n; i++) fprintf(stderr, \"%d%c\", b->tile[i / n][i % n], (i + 1) % n ? ' ' : '\\n');";

#[test]
#[ignore = "needs a C compiler"]
fn printed_boards_are_compared_in_any_language_and_saved_whole() {
    let after_move =
        format!("slide(&next, way); {{ Board *b = &next; fputs(\"moved\\n\", stderr); {PRINT} }}");
    let source = patched(
        SLIDE,
        &[
            ("slide(&next, way);", &after_move),
            ("= tile * 2;", "= tile * 4;"),
            (" || largest << (MOVES - made) <= best", ""),
        ],
    );
    let desk = Desk::with(&[("a.in", "2\n2 2\n0 0\n"), ("a.c", &source)]);
    let line = &desk.judge(&["12100", "a.c", "--input", "a.in", "--save", "."])[0];
    assert!(
        line["wrong_step"]["actual"].as_str().unwrap().contains('8')
            && line["wrong_step"]["line"].is_null(),
        "{line}"
    );
    let read = |name: &str| fs::read_to_string(desk.home.path().join("12100").join(name)).unwrap();
    assert!(read("a-1.stderr").matches("moved").count() > 30);
    assert!(read("a-1.html").contains("Your program first goes wrong"));
}

#[test]
#[ignore = "needs a C compiler"]
fn boards_that_are_printed_half_moved_are_not_accused() {
    let in_mid_move = format!("AT(b->tile, k) = 0; if (k == 1) {{ {PRINT} }}");
    let source = patched(
        SLIDE,
        &[
            ("AT(b->tile, k) = 0;", &in_mid_move),
            ("int main(void) {", "int main(void) { puts(\"0\");"),
        ],
    );
    for input in [LIVELY, FROZEN] {
        assert_eq!(wrong_step("12100", "a.c", &source, input), Value::Null);
    }
    // With no board printed, there is nothing to say.
    assert_eq!(
        wrong_step("12100", "a.c", &patched(SLIDE, &[("= tile * 2;", "= tile * 4;")]), LIVELY),
        Value::Null
    );
}

#[test]
#[ignore = "needs Python"]
fn a_move_that_is_left_out_is_a_finding() {
    let source = patched(
        SLIDE_IN_PYTHON,
        &[(
            "board = tuple(zip(*board[::-1]))",
            "board = tuple(row[::-1] for row in board) if _ else tuple(zip(*board)) if moves == 4 else board",
        )],
    );
    let step = wrong_step("12100", "a.py", &source, "3\n8 0 0\n0 0 0\n2 4 2\n");
    assert!(
        step["line"].is_null() && step["before"] == step["actual"] && step["before"].is_string(),
        "{step}"
    );
}

#[test]
#[ignore = "needs a C compiler and Python"]
fn a_cave_goes_wrong_at_one_throw_of_many() {
    let input = "5 2\n..\nxx\nx.\nx.\nx.\n4\n5 5 4 5\n";
    let step =
        wrong_step("2933", "a.c", &patched(CAVE, &[("while (can_fall", "if (can_fall")]), input);
    let [before, actual, expected] =
        ["..\nxx\nx.\nx.\nx.\n", "..\n..\nxx\nx.\nx.\n", "..\n..\nx.\nx.\nxx\n"];
    let boards = json!({ "line": null, "before": before, "actual": actual, "expected": expected });
    assert_eq!(step, boards);

    let source = "rows, cols = map(int, input().split())
cave = [[int(c == 'x') for c in input()] for _ in range(rows)][::-1]
input()
for height in map(int, input().split()):
    cave[height - 1][cols - 1] = 0
for row in cave[::-1]: print(''.join('.x'[cell] for cell in row))";
    assert_eq!(wrong_step("2933", "a.py", source, "2 3\n..x\nxxx\n1\n1\n")["line"], 5);
}

#[test]
#[ignore = "needs Python"]
fn a_block_is_removed_too_soon_or_left() {
    let source = "def solution(board):
    n, removed = len(board), 0
    for block in range(1, 3):
        cells = [(r, c) for r in range(n) for c in range(n) if board[r][c] == block]
        rows, cols = map(set, zip(*cells))
        gaps = [(r, c) for r in rows for c in cols if (r, c) not in cells]
        if not any(board[above][c] for r, c in gaps for above in range(TOP, r + 1)):
            for r, c in cells:
                board[r][c] = 0
            removed += 1
    return removed";
    let step = wrong_step(
        "42894",
        "a.py",
        &source.replace("TOP", "r"),
        "[[0,2,2,2],[1,0,0,2],[1,1,1,0],[0,0,0,0]]",
    );
    assert!(step["line"] == 9 && step["before"] == step["expected"], "{step}");
    let step = wrong_step(
        "42894",
        "a.py",
        &source.replace("TOP", "0"),
        "[[1,2,0,0],[1,2,2,2],[1,1,0,0],[0,0,0,0]]",
    );
    assert_eq!(
        (&step["before"], &step["line"]),
        (&json!("1 0 0 0\n1 0 0 0\n1 1 0 0\n0 0 0 0\n"), &Value::Null)
    );
}

#[test]
#[ignore = "needs Python and a JDK"]
fn a_lint_is_shown_only_if_it_changes_the_result() {
    let java = "import java.util.*;
class Main { public static void main(String[] words) {
    Scanner in = new Scanner(System.in); in.nextInt();
    List<Integer> row = List.of(in.nextInt(), in.nextInt());
    System.out.println(row.get(0) == row.get(1) ? 2 * row.get(0) : 2);
} }";
    let python = "n = int(input())\nboard = [input().split() for _ in range(n)]\ntotal = 0
for r in range(n):
    for c in range(n):
        queue = [(r, c), (1, 1)][::-1]
        total += int(board[r][c])
        while queue:
            r, c = queue.pop()
print(total)";
    for (name, source, input, suspects) in [
        ("a.java", java, "2\n128 128\n0 0", json!([5])),
        ("a.java", java, "2\n128 256\n0 0", json!([])),
        ("a.py", python, "2\n8 8\n0 0", json!([9])),
        ("a.py", python, "2\n2 4\n2 4", json!([])),
    ] {
        let desk = Desk::with(&[("a.in", input), (name, source)]);
        assert_eq!(
            desk.judge(&["12100", name, "--input", "a.in"])[0]["suspect_lines"],
            suspects,
            "{name} {input}"
        );
    }
}
