//! Each known mistake, made in a real program, is caught, shrunk and named.

use puzzle_judge::find_problem;

use crate::{BLOCKS, CAVE, Desk, SLIDE, patched};

/// The mistake that must be named, if any; the most cells of the counterexample; and the patches.
type Row<'a> = (Option<&'a str>, usize, &'a [(&'a str, &'a str)]);

fn check(problem: &str, source: &str, rows: &[Row<'_>]) {
    let mut faults = Vec::new();
    for &(name, most_cells, patches) in rows {
        let desk = Desk::with(&[("a.c", &patched(source, patches))]);
        let line = &desk.judge(&[problem, "a.c"])[0];
        let input = line["counterexample"]["input"].as_str();
        let problem = find_problem(problem).unwrap();
        let cells = input.map(|input| problem.case(input).unwrap().size.items);
        if line["verdict"] != "WA"
            || line["mistake"]["name"].as_str() != name
            || cells > Some(most_cells)
        {
            faults.push(format!("{name:?} {patches:?}\n  {line}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

const STOPS: &str = "if (r >= rows || cave[r][c] == 'x') return 0;";
const FALLS: &str = "while (can_fall(drop + 1))";
const LOWEST_ONLY: (&str, &str) = (
    STOPS,
    "int lowest = 1;
    for (int j = 0; j < count && count < 200; j++) if (cell_col[j] == c && cell_row[j] > cell_row[i]) lowest = 0;
    if (r >= rows || (lowest && cave[r][c] == 'x')) return 0;",
);

#[test]
#[ignore = "needs a C compiler"]
fn right_solutions_are_accepted() {
    let ten = patched(SLIDE, &[("MOVES 5", "MOVES 10")]);
    let without_hooks = patched(CAVE, &[LOWEST_ONLY]);
    for (problem, source) in [
        ("2933", &*without_hooks),
        ("18500", CAVE),
        ("42894", BLOCKS),
        ("12100", SLIDE),
        ("12094", &ten),
    ] {
        // With a time limit of our own, every input is run, however slow the machine is.
        let flags = [problem, "a.c", "--time-limit", "60", "--stress", "1"];
        let line = &Desk::with(&[("a.c", source)]).judge(&flags)[0];
        let suite = find_problem(problem).unwrap().suite().len() as u64;
        assert!(
            line["verdict"] == "AC" && line["passed"].as_u64() >= Some(suite),
            "{problem}: {line}"
        );
    }
}

#[test]
#[ignore = "needs a C compiler"]
#[rustfmt::skip]
fn in_caves() {
    check("18500", CAVE, &[(Some("lowest-cell-only"), 35, &[LOWEST_ONLY])]);
    check("2933", CAVE, &[
        (Some("drop-capped-at-width"), 8, &[(FALLS, "while (drop < cols && can_fall(drop + 1))")]),
        (Some("miss-keeps-side"), 6, &[("from_left = !from_left", "if (hit) from_left = !from_left")]),
        (Some("own-cells-block"), 6, &[("paint(0, '.');", ""), ("paint(drop, 'x');", "paint(0, '.'); paint(drop, 'x');")]),
        (Some("falls-one-by-one"), 8, &[("paint(drop, 'x');", "
            for (int r = rows; r--;) for (int i = 0; i < count; i++) if (cell_row[i] == r) {
                int to = r;
                while (to + 1 < rows && cave[to + 1][cell_col[i]] == '.') to++;
                cave[to][cell_col[i]] = 'x';
            }")]),
        (Some("bottom-row-only"), 12, &[(STOPS, "int bottom = 0;
            for (int j = 0; j < count; j++) if (cell_row[j] > bottom) bottom = cell_row[j];
            if (cell_row[i] == bottom && (r >= rows || cave[r][c] == 'x')) return 0;")]),
        (Some("falls-one-row"), 6, &[(FALLS, "if (can_fall(drop + 1))")]),
        (Some("sticks-in-passing"), 8, &[(STOPS, "if (r >= rows || cave[r][c] == 'x' || cave[r - 1][c + 1] == 'x' || (c && cave[r - 1][c - 1] == 'x')) return 0;")]),
        (Some("diagonals-join"), 6, &[("gather(r - 1, c);", "for (int d = 0; d < 4; d++) gather(r + d / 2 * 2 - 1, c + d % 2 * 2 - 1); gather(r - 1, c);")]),
        (Some("floor-before-minerals"), 12, &[("int can_fall(int by) {", "int can_fall(int by) {
            int bottom = 0;
            for (int i = 0; i < count; i++) if (cell_row[i] > bottom) bottom = cell_row[i];
            if (bottom + by == rows - 1) return 1;")]),
        (None, 8, &[("for (int c = 0; c < cols; c++) gather(r, c);", "for (int c = 1; c < cols; c++) gather(r, c);")]),
        (None, 4, &[("from_left = 1", "from_left = 0")]),
    ]);
}

#[test]
#[ignore = "needs a C compiler"]
#[rustfmt::skip]
fn in_the_block_game() {
    const CLEAR: &str = "if (board[r][c] == id) board[r][c] = 0;";
    check("42894", BLOCKS, &[
        (Some("single-pass"), 16, &[("removed != before", "0")]),
        (Some("removal-frees-nothing"), 16, &[("removed != before", "0"), (CLEAR, ";")]),
        (Some("ignores-above-gaps"), 16, &[("above = 0", "above = r")]),
        (Some("ignores-block-in-gap"), 16, &[("above <= r", "above < r")]),
        (Some("own-columns-clear"), 16, &[("own++;", "{ own++; if (!is_open(top - 1, c)) return 0; }")]),
        (Some("black-cells-reused"), 25, &[(CLEAR, "board[r][c] = -1;"), ("[c] != 0", "[c] > 0 && board[r][c] != -1")]),
        (Some("misses-left-edge"), 16, &[("if (id <= 0)", "if (id <= 0 || (left == 0 && board[top][left] != id))")]),
        (Some("marker-is-an-id"), 16, &[("if (id <= 0)", "if (id <= 0 || id == 9)"), ("[c] != 0", "[c] != 0 && board[above][c] != 9")]),
        (None, 16, &[("top + height > n", "top + height >= n")]),
    ]);
}

#[test]
#[ignore = "needs a C compiler"]
#[rustfmt::skip]
fn in_2048() {
    const NEXT: &str = "Board next = b;";
    const GO_ON: &str = "search(next, made + 1";
    const CUT: (&str, &str) = (" || largest << (MOVES - made) <= best", "");
    check("12100", SLIDE, &[
        (Some("double-merge"), 9, &[(" && !AT(b->merged, top)", ""), CUT]),
        (Some("wrong-pair-of-three"), 9, &[("AT(b->tile, k) = 0;", "AT(b->tile, k) = 0; int run = 0;
            for (int j = k + 1; j < n && (!AT(b->tile, j) || AT(b->tile, j) == tile); j++) run += AT(b->tile, j) != 0;"),
            ("if (top >= 0 &&", "if (run % 2 == 0 && top >= 0 &&")]),
        (Some("no-merge-across-gap"), 9, &[("int top = -1;", "int top = -1, gap = 0;"), ("if (tile == 0) continue;", "int apart = gap; gap = !tile; if (gap) continue;"), ("if (top >= 0 &&", "if (!apart && top >= 0 &&")]),
        (Some("stale-merge-flags"), 9, &[("memset(b->merged, 0, sizeof b->merged);", "")]),
        (Some("one-move-too-few"), 9, &[("MOVES 5", "MOVES 4")]),
        (Some("one-move-too-many"), 9, &[("MOVES 5", "MOVES 6")]),
        (Some("sibling-problem"), 9, &[("MOVES 5", "MOVES 10")]),
        (Some("answer-not-always-read"), 1, &[("if (largest > best)", "if (made == MOVES && largest > best)")]),
        (Some("answer-not-always-read"), 1, &[("if (largest > best) best = largest;", ""), ("merges++;", "if (tile * 2 > best) best = tile * 2;")]),
        (Some("never-repeats-direction"), 16, &[(NEXT, "if (way == last) continue; Board next = b;")]),
        (Some("never-reverses-direction"), 9, &[(NEXT, "if (way == (last ^ 2)) continue; Board next = b;")]),
        (Some("one-idle-move"), 9, &[(GO_ON, "if (merges || !idle) search(next, made + 1")]),
        (Some("16-bit-overflow"), 64, &[("= tile * 2;", "= (short)(tile * 2);")]),
        (Some("shared-board"), 9, &[CUT, ("slide(&next, way);", "slide(&next, way); Board old = b; b = next; if (merges >= 0) { search(next, made + 1, way, 0); continue; }")]),
        (None, 16, &[(NEXT, "static Board met[2000]; static int count; int is_met = 0;
            for (int i = 0; i < count && way == 0; i++) is_met |= !memcmp(met[i].tile, b.tile, sizeof b.tile);
            if (is_met) return;
            if (way == 0) met[count++] = b;
            Board next = b;")]),
        (None, 9, &[("way < 4", "way < 2")]),
    ]);
    check("12094", SLIDE, &[
        (Some("sibling-problem"), 9, &[]),
        (None, 36, &[("MOVES 5", "MOVES 10"), ("for (int way", "static int at_depth[11];
            if (largest < at_depth[made]) return;
            at_depth[made] = largest;
            for (int way")]),
    ]);
}

#[test]
#[ignore = "needs a C compiler"]
fn a_hook_is_caught_however_thick_its_jaw() {
    for thickness in [2, 3, 4] {
        let near_the_bottom = format!(
            "int under = 0;
            for (int j = 0; j < count && count < 400; j++) under += cell_col[j] == c && cell_row[j] > cell_row[i];
            if (r >= rows || (under < {thickness} + 1 && cave[r][c] == 'x')) return 0;"
        );
        let desk = Desk::with(&[("a.c", &patched(CAVE, &[(STOPS, &near_the_bottom)]))]);
        assert_eq!(desk.judge(&["18500", "a.c"])[0]["verdict"], "WA", "{thickness}");
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn a_fixed_number_of_passes_shrinks_to_a_small_board() {
    const SCAN: &str = "try_remove(r, c, 2, 3) + try_remove(r, c, 3, 2)";
    let by_columns = "try_remove(c, r, 2, 3) + try_remove(c, r, 3, 2)";
    let upward = "try_remove(n - 1 - r, c, 2, 3) + try_remove(n - 1 - r, c, 3, 2)";
    for (scan, passes) in [(SCAN, 2), (SCAN, 3), (SCAN, 4), (by_columns, 5), (upward, 5)] {
        let fixed = format!("++passes < {passes}");
        let patches = [(SCAN, scan), ("removed != before", &fixed), ("int n,", "int passes, n,")];
        check("42894", BLOCKS, &[(None, 100, &patches)]);
    }
}

#[test]
#[ignore = "needs a C compiler"]
#[rustfmt::skip]
fn a_mistake_with_a_twist_is_still_named() {
    const SEARCH: &str = "search(b, 0, -9, 0);";
    let one_cell = (SEARCH, "if (n == 1) best = b.tile[0][0]; else search(b, 0, -9, 0);");
    check("12100", SLIDE, &[
        (Some("answer-not-always-read"), 4, &[("if (largest > best)", "if (made == MOVES && largest > best)"), one_cell]),
        // To be wrong only on one cell is not that mistake.
        (None, 1, &[(SEARCH, "if (n > 1) search(b, 0, -9, 0);")]),
    ]);
    // Cells that black ones can reach are marked once, and then only where a block was.
    check("42894", BLOCKS, &[(Some("removal-frees-nothing"), 36, &[
        ("int removed = 0,", "for (int c = 0; c < n; c++) for (int r = 0; r < n && !board[r][c]; r++) board[r][c] = -1;\nint removed = 0,"),
        ("!is_open(r, c)", "board[r][c] != -1"),
        ("board[r][c] = 0;", "board[r][c] = -1;"),
    ])]);
}
