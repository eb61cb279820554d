//! Inputs that are hidden among prose and code all come back, and nothing else does.

use std::fmt::Debug;

use grid::Puzzle;
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::dress::literals;
use crate::{blocks, caves, tiles};

/// What posts and source files hold besides inputs.
const FILLERS: &[&str] = &[
    "",
    "반례 2개 드립니다. 3번째 이동에서 틀리네요",
    "It fails at 2%, after 5 tries in 2024.",
    "예제 입력 2",
    "expected: 16",
    "=> 4",
    "---",
    "int dx[4] = {0, 0, 1, -1};\nint dy[] = { 1, -1, 0, 0 };",
    "int seen[101][101] = {{0}};\nfor (int i = 0; i < 4; i++) {\n    go(i, 0, 1);\n}",
    "x, y = 0, 1\nfor i in range(4):\n    print(a[i][0], 2)",
    "seen = [[0] * 4 for _ in range(4)]",
    "if (cave[r][c] == 'x') cave[r][c] = '.';",
    "#include <stdio.h>\n#define MAX 20\n// 4 directions",
    "return 0;",
];

/// What stands before an input, before each of its lines, and after it.
const FRAMES: &[[&str; 3]] = &[
    ["", "", ""],
    ["```\n", "", "\n```"],
    ["/*\n", "", "\n*/"],
    ["/*\n", " * ", "\n */"],
    ["'''\n", "    ", "\n'''"],
    ["case\n", "// ", ""],
    ["case\n", "# ", ""],
];

type Surroundings = (Vec<&'static str>, [&'static str; 3]);

fn surroundings() -> impl Strategy<Value = Surroundings> {
    (vec(select(FILLERS), 0..4), select(FRAMES))
}

fn all_come_back<P: Puzzle + PartialEq + Debug>(
    hidden: &[(P, Surroundings)],
    write: impl Fn(&P) -> String,
) -> Result<(), TestCaseError> {
    let mut parts = hidden.iter().map(|(game, (fillers, [before, marker, after]))| {
        let lines = write(game).lines().map(|line| format!("{marker}{line}")).join("\n");
        format!("{}\n{before}{lines}{after}\n", fillers.join("\n"))
    });
    let text = parts.join("\n") + &hidden[0].1.0.join("\n");
    let found = P::find(&text).map_err(|error| TestCaseError::fail(format!("{error}:\n{text}")))?;
    let found = found.all.iter().map(|(_, parsed)| parsed.value()).collect_vec();
    prop_assert_eq!(found, hidden.iter().map(|(game, _)| game).collect_vec(), "\n{}", text);
    Ok(())
}

proptest! {
    #[test]
    fn caves_come_back(hidden in vec((caves::games(1..6, 1..6), surroundings()), 1..=3)) {
        all_come_back(&hidden, ToString::to_string)?;
    }

    #[test]
    fn blocks_come_back(hidden in vec((blocks::games(4..7, 4..7), surroundings()), 1..=3), literal in literals()) {
        // A first list of zeros may be a table of the code.
prop_assume!(hidden[0].0.blocks().next().is_some());
// Block comments do not nest.
        all_come_back(&hidden, |game| literal.write(game.board()).replace("/* [4] */", ""))?;
    }

    #[test]
    fn tiles_come_back(hidden in vec((tiles::games(1..5), surroundings()), 1..=3)) {
        all_come_back(&hidden, ToString::to_string)?;
    }
}
