//! What a solution was seen to do: its first wrong step, where its time goes, and a lint.

use std::slice;

use grid::Direction;
use grid::lang::{ordinal, pick};
use grid::text::counted;
use grid::tr;
use itertools::{Itertools, chain};
use unicode_width::UnicodeWidthStr;

use super::{listing, padded, place};
use crate::inspection::{Inspection, Line, Pace, Slowness};
use crate::problem::{Quantity, StepFault, WrongStep};
use crate::source::Lint;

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
    let at = step
        .line
        .map(|line| place(file, line))
        .map(|it| tr!(" at {it}", "({it})"))
        .unwrap_or_default();
    let sentence = match step.fault {
        StepFault::Move(None) => tr!(
            "Your program first goes wrong{at}, in a move that the rules do not allow:",
            "내 프로그램은 다음 이동에서 처음 틀립니다{at}:"
        ),
        StepFault::Move(Some(way)) => {
            let way = direction(way);
            tr!(
                "Your program first goes wrong{at}, in a move {way}:",
                "내 프로그램은 {way} 이동할 때 처음 틀립니다{at}:"
            )
        }
        StepFault::MissingMove(way) => {
            let way = direction(way);
            tr!(
                "The answer needs this move {way}. Your program reaches the first board, but never the second:",
                "정답을 만들려면 다음처럼 {way} 이동해야 합니다. 내 프로그램은 왼쪽 보드까지는 만들지만 오른쪽 보드는 만들지 못합니다:"
            )
        }
        StepFault::Hit(throw) => {
            let nth = ordinal(throw);
            tr!(
                "Your program first goes wrong{at}, in what throw {throw} breaks:",
                "내 프로그램은 {nth} 막대로 미네랄을 부술 때 처음 틀립니다{at}:"
            )
        }
        StepFault::Fall(throw) => {
            let nth = ordinal(throw);
            tr!(
                "Your program first goes wrong{at}, in what falls after throw {throw}:",
                "내 프로그램은 {nth} 막대를 던진 뒤 클러스터를 떨어뜨릴 때 처음 틀립니다{at}:"
            )
        }
        StepFault::MissingFall(throw) => {
            let nth = ordinal(throw);
            tr!(
                "In your program, nothing fell after throw {throw}:",
                "내 프로그램에서는 {nth} 막대를 던진 뒤 아무것도 떨어지지 않습니다:"
            )
        }
        StepFault::Removal(id) => tr!(
            "Your program first goes wrong{at}, by removing block {id}, which cannot go here:",
            "내 프로그램은 아직 없앨 수 없는 {id}번 블록을 없앱니다{at}:"
        ),
        StepFault::MissingRemoval(id) => tr!(
            "Your program stops here, although block {id} can still go:",
            "내 프로그램은 {id}번 블록을 더 없앨 수 있는데도 여기서 멈춥니다:"
        ),
    };
    [sentence, side_by_side(step)]
}

fn direction(way: Direction) -> &'static str {
    match way {
        Direction::Up => pick("up", "위쪽으로"),
        Direction::Right => pick("to the right", "오른쪽으로"),
        Direction::Down => pick("down", "아래쪽으로"),
        Direction::Left => pick("to the left", "왼쪽으로"),
    }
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
    let step_by = if matches!(step.fault, StepFault::MissingMove(_)) { 2 } else { 1 };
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

fn slowness(file: &str, Slowness { pace, board, line }: &Slowness) -> impl Iterator<Item = String> {
    let pace = pace.map(|pace| match pace {
        Pace::Loops => tr!(
            "It does not finish even on an input this small, so a loop most likely never ends.",
            "이렇게 작은 입력에서도 끝나지 않으므로, 무한 루프일 가능성이 높습니다."
        ),
        Pace::Slow => tr!(
            "It passes smaller inputs, so it is most likely slow, and not stuck in a loop.",
            "작은 입력은 통과하므로, 무한 루프보다는 느린 풀이일 가능성이 높습니다."
        ),
    });
    let input = board.as_ref().map(|((rows, cols), quantities)| {
        let parts =
            quantities.iter().map(|&(kind, count)| quantity(kind, count)).join(pick(" and ", ", "));
        tr!(
            "The input is a board of {rows}×{cols}, with {parts}.",
            "이 입력: {rows}×{cols} 보드, {parts}."
        )
    });
    let line = line.as_ref().map(|line| {
        let line = listing(file, slice::from_ref(line));
        tr!(
            "Most of the time goes here:\n{line}",
            "다음 줄 근처에서 시간이 가장 많이 걸립니다:\n{line}"
        )
    });
    chain!(pace, input, line)
}

fn quantity(kind: Quantity, count: usize) -> String {
    let (english, korean) = match kind {
        Quantity::Throws => (counted(count, "throw"), format!("막대 {count}개")),
        Quantity::Blocks => (counted(count, "block"), format!("블록 {count}개")),
        Quantity::Tiles => (counted(count, "tile"), format!("블록 {count}개")),
        Quantity::FallingCells => (
            format!("a falling cluster of {}", counted(count, "cell")),
            format!("떨어지는 클러스터는 최대 {count}칸"),
        ),
    };
    pick(english, korean)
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
