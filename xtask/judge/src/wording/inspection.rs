//! What a solution was seen to do: its first wrong step, where its time goes, and a lint.

use std::slice;

use grid::lang::{ordinal, pick};
use grid::tr;
use itertools::{Itertools, chain};
use repair::Lint;
use unicode_width::UnicodeWidthStr;

use super::{listing, padded};
use crate::inspection::{Inspection, Line, Pace, Slowness, WrongStep};

/// A larger board is cropped to this many rows and columns, around its first wrong cell.
const MOST_SIDE: usize = 12;

/// The paragraphs of a report that say the last two.
pub fn paragraphs(file: &str, inspection: &Inspection) -> impl Iterator<Item = String> {
    chain!(
        inspection.slowness.iter().flat_map(|it| slowness(file, it)).reduce(|a, b| a + "\n" + &b),
        inspection.lint.as_ref().map(|(found, line)| lint(file, found, line)),
    )
}

pub fn step_sentence(step: &WrongStep) -> String {
    let (throw, nth) = (step.throw, ordinal(step.throw));
    tr!(
        "Your program first prints a wrong cave when the input ends with throw {throw}:",
        "{nth} 막대까지만 입력하면 내 프로그램이 처음으로 틀린 동굴을 출력합니다:"
    )
}

/// The words above the boards before a step, after it as is right, and after it as the solution has it.
pub fn step_headings() -> [&'static str; 3] {
    pick(["before", "expected", "actual"], ["직전", "정답", "내 출력"])
}

pub fn side_by_side(step: &WrongStep) -> String {
    let boards = [&step.before, &step.expected, &step.actual].map(|it| it.lines().collect_vec());
    let (rows, cols) = (boards[0].len(), boards[0][0].len());
    let differs = |&(row, col): &(usize, usize)| {
        boards[1][row].as_bytes()[col] != boards[2][row].as_bytes()[col]
    };
    let (row, col) = (0..rows).cartesian_product(0..cols).find(differs).unwrap_or_default();
    let window = |at: usize, len: usize| {
        let start = at.saturating_sub(MOST_SIDE / 2).min(len.saturating_sub(MOST_SIDE));
        start..len.min(start + MOST_SIDE)
    };
    let (shown_rows, shown_cols) = (window(row, rows), window(col, cols));

    let width = step_headings().iter().map(|it| it.width()).fold(shown_cols.len(), usize::max);
    let drawn = shown_rows
        .clone()
        .map(|row| boards.each_ref().map(|board| &board[row][shown_cols.clone()]));
    let line = |parts: [&str; 3]| parts.map(|it| padded(it, width)).join("     ");
    let lines =
        chain!([step_headings()], drawn).map(|parts| format!("  {}", line(parts).trim_end()));
    let (top, left) = (shown_rows.start + 1, shown_cols.start + 1);
    let cropped = (rows.max(cols) > MOST_SIDE).then(|| {
        tr!(
            "  (cropped: this part starts at row {top}, column {left})",
            "  ({top}행 {left}열부터 일부만 보입니다)"
        )
    });
    chain!(lines, cropped).join("\n")
}

fn slowness(file: &str, Slowness { pace, input, line }: &Slowness) -> impl Iterator<Item = String> {
    let pace = pace.map(|pace| match pace {
        Pace::Loops => tr!(
            "It does not finish even on an input this small, so a loop most likely never ends.",
            "이렇게 작은 입력에서도 끝나지 않으므로, 무한 루프일 가능성이 높습니다."
        ),
        Pace::Flushes => tr!(
            "Most of that time is added for its system calls, which are far slower on Baekjoon than here. It reads or prints line by line, with no buffer.\n\
             In Python, use sys.stdin.readline for input(). In C++, use '\\n' for endl, and cin.tie(nullptr). Elsewhere, print all of the output at once.",
            "이 시간의 대부분은 시스템 호출에 매긴 것입니다. 백준에서는 시스템 호출이 이 컴퓨터보다 훨씬 느린데, 이 풀이는 버퍼 없이 한 줄씩 읽거나 출력합니다.\n\
             파이썬은 input() 대신 sys.stdin.readline을, C++는 endl 대신 '\\n'과 cin.tie(nullptr)를 쓰세요. 다른 언어는 출력을 모아서 한 번에 하세요."
        ),
        Pace::Slow => tr!(
            "It passes smaller inputs, so it is most likely slow, and not stuck in a loop.",
            "작은 입력은 통과하므로, 무한 루프보다는 느린 풀이일 가능성이 높습니다."
        ),
    });
    let line = line.as_ref().map(|line| {
        let line = listing(file, slice::from_ref(line));
        tr!(
            "Most of the time goes in or near this line:\n{line}",
            "다음 줄 근처에서 시간이 가장 많이 걸립니다:\n{line}"
        )
    });
    chain!(pace, input.clone(), line)
}

fn lint(file: &str, lint: &Lint, line: &Line) -> String {
    let line = listing(file, slice::from_ref(line));
    match lint {
        Lint::LoopVariable(name) => tr!(
            "This changes `{name}`, which a loop around it still needs. With another name here, the output changes:\n{line}",
            "다음 줄은 바깥 반복문이 아직 쓰고 있는 변수 `{name}`의 값을 덮어씁니다. 다른 이름을 쓰면 출력이 달라집니다:\n{line}"
        ),
        Lint::BoxedComparison => tr!(
            "`==` on two `Integer`s compares objects, and is false for equal numbers from 128 on. Use `equals`:\n{line}",
            "`Integer`끼리 `==`로 비교하면 객체를 비교하므로, 128부터는 값이 같아도 false가 됩니다. `equals`를 쓰세요:\n{line}"
        ),
    }
}
