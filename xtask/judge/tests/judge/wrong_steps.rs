//! The throw at which a solution goes wrong, and lints.

use serde_json::{Value, json};

use crate::{CAVE, Desk, patched};

fn wrong_step(source: &str, input: &str) -> Value {
    let desk = Desk::with(&[("a.in", input), ("a.c", source)]);
    let mut line = desk.judge(&["2933", "a.c", "--input", "a.in"]).remove(0);
    assert_eq!(line["verdict"], "WA", "{line}");
    line["wrong_step"].take()
}

#[test]
#[ignore = "needs a C compiler"]
fn a_cave_goes_wrong_at_one_throw_of_many() {
    let input = "5 2\n..\nxx\nx.\nx.\nx.\n4\n5 5 4 5\n";
    let step = wrong_step(&patched(CAVE, &[("while (can_fall", "if (can_fall")]), input);
    let [before, actual, expected] =
        ["..\nxx\nx.\nx.\nx.\n", "..\n..\nxx\nx.\nx.\n", "..\n..\nx.\nx.\nxx\n"];
    assert_eq!(
        step,
        json!({ "throw": 3, "before": before, "actual": actual, "expected": expected })
    );
    assert_eq!(wrong_step("int main() { puts(\"no cave\"); }", input), Value::Null);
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
