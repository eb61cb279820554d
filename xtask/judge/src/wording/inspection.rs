//! What a solution was seen to do: its first wrong step, where its time goes, and a lint.

use std::slice;

use engine::problem::WrongStep;
use grid::lang::pick;
use grid::tr;
use itertools::{Itertools, chain};
use repair::Lint;
use unicode_width::UnicodeWidthStr;

use super::{listing, padded, place};
use crate::inspection::{Inspection, Line, Pace, Slowness};

/// A larger board is cropped to this many rows and columns, around its first wrong cell.
const MOST_SIDE: usize = 12;

/// The paragraphs of a report that say these things.
pub fn paragraphs(file: &str, inspection: &Inspection) -> impl Iterator<Item = String> {
    chain!(
        inspection.wrong_step.as_ref().map(|step| wrong_step(file, step).join("\n")),
        inspection.slowness.iter().flat_map(|it| slowness(file, it)).reduce(|a, b| a + "\n" + &b),
        inspection.lint.as_ref().map(|(found, line)| lint(file, found, line)),
    )
}

/// A sentence, and a drawing of the three boards.
pub fn wrong_step(file: &str, step: &WrongStep) -> [String; 2] {
    let place = step.line.map(|line| place(file, line));
    [step.fault.sentence(place.as_deref()), side_by_side(step)]
}

fn side_by_side(step: &WrongStep) -> String {
    let has_numbers = step.before.contains(|c: char| c.is_ascii_digit());
    let cells = |line: &'_ str| match has_numbers {
        true => {
            line.split(' ').map(|cell| if cell == "0" { "." } else { cell }.to_owned()).collect()
        }
        false => line.chars().map(String::from).collect_vec(),
    };
    let boards =
        [&step.before, &step.actual, &step.expected].map(|it| it.lines().map(cells).collect_vec());
    let (rows, cols) = (boards[0].len(), boards[0][0].len());
    let wrong = (0..rows)
        .cartesian_product(0..cols)
        .find(|&(row, col)| boards[1][row][col] != boards[2][row][col]);
    let window = |at: usize, len: usize| {
        let start = at.saturating_sub(MOST_SIDE / 2).min(len.saturating_sub(MOST_SIDE));
        start..len.min(start + MOST_SIDE)
    };
    let (row, col) = wrong.unwrap_or_default();
    let (shown_rows, shown_cols) = (window(row, rows), window(col, cols));

    let cell_width = boards.iter().flatten().flatten().map(String::len).max().unwrap_or(1);
    let draw = |row: &[String]| {
        row[shown_cols.clone()]
            .iter()
            .map(|cell| format!("{cell:>cell_width$}"))
            .join(if has_numbers { " " } else { "" })
    };
    let headings =
        pick(["before", "yours", "right"], ["직전", "내 보드", "올바른 보드"]).map(str::to_owned);
    let width = draw(&boards[0][0]).len().max(headings[1].width()).max(headings[0].width());
    let drawn = shown_rows.clone().map(|row| boards.each_ref().map(|board| draw(&board[row])));
    // Of a move that is missing, the solution has no result to show.
    let step_by = if step.fault.is_never_taken() { 2 } else { 1 };
    let line = |parts: [String; 3]| {
        parts.iter().step_by(step_by).map(|it| padded(it, width)).join("     ")
    };
    let lines = chain!([headings], drawn).map(|parts| format!("  {}", line(parts).trim_end()));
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
            "Most of the time goes here:\n{line}",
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
