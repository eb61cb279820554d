//! The errors for a text that is refused: for each, a cause and a help that fits it.
//!
//! A `what` is a noun phrase in the reader's language. A `noun` says in English what a row is made
//! of, which in Korean is always 칸.

use std::fmt::Display;

use super::counted;
use crate::lang::{pick, subject};
use crate::text::{Error, Place, Token};
use crate::tr;

fn refusal(at: Token<'_>, cause: impl FnOnce(usize) -> String, help: impl Into<String>) -> Error {
    let place = at.place();
    Error::new(place, cause(place.line())).with_cure(help)
}

// Names for what was expected

pub fn a_number(noun: &str) -> String {
    tr!("a {noun}", "숫자")
}

pub fn a_length() -> &'static str {
    pick("a length", "길이")
}

pub fn the_size() -> &'static str {
    pick("the size", "보드의 크기")
}

/// What an error calls the number that gives a board's rows.
pub fn the_height() -> &'static str {
    pick("the number of rows", "행의 수")
}

/// What an error calls the number that gives its columns.
pub fn the_width() -> &'static str {
    pick("the number of columns", "열의 수")
}

pub fn nth_row(row: usize, height: usize) -> String {
    tr!("row {row} of {height}", "전체 {height}행 중 {row}번째 행")
}

// The text as a whole

pub fn too_large() -> Error {
    Error::without_place(pick(
        "the input is larger than the limit of 256 MiB",
        "입력이 한도인 256 MiB보다 큽니다",
    ))
    .with_cure(pick(
        "check that this is the right file, and that its writer ever stops",
        "파일을 맞게 골랐는지, 입력을 만드는 프로그램이 끝나기는 하는지 확인하세요",
    ))
}

pub fn not_text(place: Place) -> Error {
    let line = place.line();
    let cause = tr!(
        "the input is not text: line {line} has a NUL byte",
        "입력이 텍스트가 아닙니다. {line}번째 줄에 NUL 바이트가 있습니다"
    );
    Error::new(place, cause)
        .with_cure(pick("save it as plain text, in UTF-8", "UTF-8 일반 텍스트로 저장하세요"))
}

fn paste_only_the_input() -> &'static str {
    pick(
        "paste only the input, as the online judge would give it",
        "문제의 입력 형식대로, 입력만 붙여 넣으세요",
    )
}

pub fn no_board(at: Token<'_>, is_empty: bool) -> Error {
    if is_empty {
        let cause = pick("the input is empty", "입력이 비어 있습니다");
        return refusal(at, |_| cause.into(), paste_only_the_input());
    }
    let help = pick(
        "put the input on lines of its own: numbers within a sentence, a string or code are not read",
        "입력만 따로 줄을 나누어 적으세요. 문장, 문자열, 코드 안에 있는 수는 읽지 않습니다",
    );
    refusal(at, |_| tr!("the input holds no board", "입력에 보드가 없습니다"), help)
}

pub fn too_much_text(at: Token<'_>) -> Error {
    let cause = |line| {
        tr!(
            "by line {line}, the text holds too many inputs, or too much that is none",
            "{line}번째 줄까지 입력이 너무 많거나, 입력이 아닌 내용이 너무 많습니다"
        )
    };
    refusal(at, cause, paste_only_the_input())
}

pub fn second_input(at: Place) -> Error {
    let line = at.line();
    let cause =
        tr!("a second input starts on line {line}", "{line}번째 줄에서 두 번째 입력이 시작됩니다");
    Error::new(at, cause)
        .with_cure(pick("paste only the one that you mean", "풀려는 입력 하나만 붙여 넣으세요"))
}

pub fn nearly_data(stray: Token<'_>) -> Error {
    let found = stray.shown();
    let cause = |line| {
        tr!(
            "line {line} is nearly data, but has `{found}`",
            "{line}번째 줄은 데이터로 보이는데 `{found}` 부분이 형식에 맞지 않습니다"
        )
    };
    let help = pick(
        "correct the typo, or take out the title or the label: a line of an input holds nothing else",
        "오타라면 고치고, 제목이나 설명이라면 지우세요. 입력의 줄에는 데이터만 적어야 합니다",
    );
    refusal(stray, cause, help)
}

pub fn wrong_count(count: Token<'_>, found: usize) -> Error {
    let (stated, inputs) = (count.shown(), counted(found, "input"));
    let cause = |line| {
        tr!(
            "the {stated} on line {line} is neither a size nor the count of what follows, which is {inputs}",
            "{line}번째 줄의 수({stated})는 크기도 아니고, 뒤에 오는 입력의 개수({found}개)도 아닙니다"
        )
    };
    refusal(count, cause, pick("correct it, or take it out", "고치거나 지우세요"))
}

pub fn table_of_zeros(at: Token<'_>) -> Error {
    let cause = |line| {
        tr!(
            "the list on line {line} has only zeros, so it may be a table of the code and no input",
            "{line}번째 줄의 리스트는 0뿐이어서, 입력이 아니라 코드에서 쓰는 배열일 수 있습니다"
        )
    };
    refusal(at, cause, paste_only_the_input())
}

/// `found` is empty at the end of the text.
pub fn missing(found: Token<'_>, what: &str) -> Error {
    let help = pick(
        "check that all of the input was copied, and that its sizes are right",
        "입력을 끝까지 복사했는지, 크기를 맞게 적었는지 확인하세요",
    );
    let expected = subject(what);
    let cause = |line| {
        tr!(
            "the input ends on line {line}, before {what}",
            "{expected} 나오기 전에 입력이 {line}번째 줄에서 끝납니다"
        )
    };
    match found.text() {
        "" => refusal(found, cause, help),
        _ => unexpected(found, what).with_cure(help),
    }
}

/// What was read before some data that is left over.
#[derive(Default)]
pub enum Last {
    #[default]
    Nothing,
    Number(String),
    Series(usize, String),
    Board(usize),
}

pub fn more_data(at: Token<'_>, last: &Last) -> Error {
    let cause = |line| match last {
        Last::Nothing => {
            tr!("there is more data on line {line}", "{line}번째 줄에 데이터가 더 있습니다")
        }
        Last::Number(what) => tr!(
            "{what} is followed by more data on line {line}",
            "{what} 뒤에 데이터가 더 있습니다({line}번째 줄)"
        ),
        Last::Series(count, noun) => {
            let (all, noun) = (counted(*count, noun), subject(noun));
            tr!(
                "{all} announced, but more data follows on line {line}",
                "{noun} {count}개라고 했는데 {line}번째 줄에 데이터가 더 있습니다"
            )
        }
        Last::Board(height) => {
            let rows = counted(*height, "row");
            tr!(
                "a board of {rows} is followed by more data on line {line}",
                "{height}행짜리 보드 뒤에 데이터가 더 있습니다({line}번째 줄)"
            )
        }
    };
    let help = match last {
        Last::Nothing | Last::Number(_) => {
            pick("take the extra data out", "남는 데이터를 지우세요")
        }
        Last::Series(..) => pick(
            "raise the count, or put `=>` before an expected answer",
            "개수를 늘리세요. 정답을 적은 것이라면 그 앞에 `=>`를 붙이세요",
        ),
        Last::Board(_) => pick(
            "correct the size, or put `=>` before an expected answer",
            "크기를 고치세요. 정답을 적은 것이라면 그 앞에 `=>`를 붙이세요",
        ),
    };
    refusal(at, cause, help)
}

pub fn line_break(at: Token<'_>) -> Error {
    let line = at.place().line();
    Error::new(
        at.place(),
        tr!(
            "line {line} is not broken as the format has it",
            "{line}번째 줄의 줄바꿈이 입력 형식과 다릅니다"
        ),
    )
}

/// This `noun` is in the reader's language.
pub fn short_series(at: Token<'_>, count: usize, found: usize, noun: &str) -> Error {
    let (all, these) = (counted(count, noun), subject(noun));
    let cause =
        |_| tr!("{all} announced, {found} found", "{these} {count}개여야 하는데 {found}개뿐입니다");
    refusal(
        at,
        cause,
        tr!("add the missing {noun}s, or lower the count", "빠진 것을 채우거나 개수를 줄이세요"),
    )
}

// One token

pub fn unexpected(at: Token<'_>, what: &str) -> Error {
    let (found, expected) = (at.shown(), subject(what));
    let cause = |line| {
        tr!(
            "expected {what} on line {line}, found `{found}`",
            "{line}번째 줄의 `{found}` 자리에는 {expected} 와야 합니다"
        )
    };
    refusal(at, cause, pick("correct it, or take it out", "고치거나 지우세요"))
}

pub fn overflow(at: Token<'_>, what: &str, is_negative: bool) -> Error {
    let (found, value) = (at.shown(), subject(what));
    let cause = |line| match is_negative {
        true => tr!(
            "{found}, on line {line}, is too small for {what}",
            "{line}번째 줄의 {value} 너무 작습니다: {found}"
        ),
        false => tr!(
            "{found}, on line {line}, is too large for {what}",
            "{line}번째 줄의 {value} 너무 큽니다: {found}"
        ),
    };
    refusal(
        at,
        cause,
        pick(
            "look for a stray sign, or for two numbers run together",
            "부호를 잘못 붙이지 않았는지, 두 수 사이의 공백을 빠뜨리지 않았는지 확인하세요",
        ),
    )
}

pub fn out_of_range(at: Token<'_>, what: &str, value: i128, ends: [impl Display; 2]) -> Error {
    let ([least, most], it) = (ends, subject(what));
    let help = tr!("it must be from {least} to {most}", "{least} 이상 {most} 이하여야 합니다");
    refusal(
        at,
        |line| tr!("{what}, on line {line}, is {value}", "{line}번째 줄의 {it} {value}입니다"),
        help,
    )
}

// Plain rows

/// With no `found`, the row is too long to count.
pub fn row_length(at: Token<'_>, found: Option<usize>, width: usize, noun: &str) -> Error {
    let wanted = counted(width, noun);
    let cause = |line| match found.map(|count| (count, counted(count, noun))) {
        Some((count, cells)) => tr!(
            "line {line} has {cells}, not {width}",
            "{line}번째 줄이 {width}칸이 아니라 {count}칸입니다"
        ),
        None => tr!("line {line} has more than {wanted}", "{line}번째 줄이 {width}칸보다 깁니다"),
    };
    refusal(
        at,
        cause,
        tr!("give it {wanted}, or correct the size", "{width}칸으로 맞추거나 크기를 고치세요"),
    )
}

pub fn swapped_size(at: Token<'_>, found: usize, width: usize) -> Error {
    row_length(at, Some(found), width, "cell").with_cure(tr!(
        "the rows are {found} wide, not {width}; the size is rows, then columns",
        "각 행이 {width}칸이 아니라 {found}칸입니다. 크기는 행의 수, 열의 수 순서로 적습니다"
    ))
}

pub fn unlikely_size(error: Error) -> Error {
    error.with_cure(pick(
        "the first number is read as the size: \
         take out a title or an answer, and put spaces between cells",
        "첫 번째 수를 크기로 읽었습니다. 제목이나 정답은 지우고, 칸 사이는 띄어 쓰세요",
    ))
}

pub fn other_size(size: Token<'_>, height: usize) -> Error {
    let (stated, rows) = (size.text(), counted(height, "row"));
    let cause = |line| {
        tr!(
            "the size on line {line} is {stated}, but the board has {rows}",
            "{line}번째 줄의 크기는 {stated}인데 보드는 {height}행입니다"
        )
    };
    refusal(size, cause, pick("correct the size, or take it out", "크기를 고치거나 지우세요"))
}

pub fn empty_cell(at: Token<'_>) -> Error {
    let help = pick("fill in every cell, the empty ones too", "빈칸도 빠짐없이 적으세요");
    refusal(
        at,
        |line| tr!("line {line} has an empty cell", "{line}번째 줄에 값이 없는 칸이 있습니다"),
        help,
    )
}

pub fn blank_cells(at: Token<'_>) -> Error {
    let cause = |line| {
        tr!(
            "the board from line {line} on seems to have empty cells",
            "{line}번째 줄에서 시작하는 보드에 값이 없는 칸이 있는 것 같습니다"
        )
    };
    refusal(
        at,
        cause,
        pick(
            "fill in every cell, or put the size before the rows",
            "모든 칸을 채우거나, 보드 앞에 크기를 적으세요",
        ),
    )
}

pub fn another_row(at: Token<'_>) -> Error {
    let cause = |line| {
        tr!(
            "line {line} may be another row of the board above it",
            "{line}번째 줄도 그 위 보드의 행일 수 있습니다"
        )
    };
    refusal(
        at,
        cause,
        pick(
            "leave only the rows, or put the size before them",
            "보드의 행만 남기거나, 보드 앞에 크기를 적으세요",
        ),
    )
}

pub fn long_side(at: Token<'_>, most: usize, noun: &str) -> Error {
    let cells = counted(most, noun);
    let cause =
        |_| tr!("the board has more than {cells} on a side", "보드의 한 변이 {most}칸보다 깁니다");
    refusal(
        at,
        cause,
        tr!("a side must be from 1 to {most}", "한 변은 1 이상 {most} 이하여야 합니다"),
    )
}

// Lists

fn write_out() -> &'static str {
    pick(
        "write every row out in numbers, and check that the brackets match",
        "모든 행을 숫자로 풀어 적고, 괄호의 짝이 맞는지 확인하세요",
    )
}

pub fn not_a_row(at: Token<'_>) -> Error {
    unexpected(at, pick("a row in brackets", "괄호로 묶은 행")).with_cure(write_out())
}

pub fn row_after_list(at: Token<'_>) -> Error {
    let cause = |line| {
        tr!(
            "another row follows the end of the list, on line {line}",
            "리스트가 끝난 뒤 {line}번째 줄에 행이 더 있습니다"
        )
    };
    refusal(at, cause, write_out())
}

pub fn not_square(at: Token<'_>, height: usize, width: usize, noun: &str) -> Error {
    let (rows, cells) = (counted(height, "row"), counted(width, noun));
    let cause = |_| {
        tr!(
            "the board has {rows} of {cells}, so it is not square",
            "보드가 {height}행 {width}열이라 정사각형이 아닙니다"
        )
    };
    refusal(at, cause, pick("give it as many rows as columns", "행과 열의 수를 같게 맞추세요"))
}

pub fn ragged(at: Token<'_>, row: usize, found: usize, width: usize, noun: &str) -> Error {
    let cells = counted(found, noun);
    let cause = |_| match row {
        1 => tr!("row 1 is empty", "1행이 비어 있습니다"),
        _ => tr!(
            "row {row} has {cells}, not {width}",
            "{row}행이 {width}칸이 아니라 {found}칸입니다"
        ),
    };
    refusal(
        at,
        cause,
        pick("every row must be as long as the first", "모든 행의 길이가 첫 행과 같아야 합니다"),
    )
}

pub fn cut_off(end: Token<'_>, row: Option<usize>) -> Error {
    let cause = |_| match row {
        Some(row) => tr!("the text ends inside row {row}", "입력이 {row}행의 중간에서 끝납니다"),
        None => tr!("the text ends inside the list", "입력이 리스트의 중간에서 끝납니다"),
    };
    refusal(
        end,
        cause,
        pick(
            "copy the whole board, up to its last bracket",
            "마지막 괄호까지 보드 전체를 복사하세요",
        ),
    )
}

pub fn unbalanced(at: Token<'_>) -> Error {
    let found = at.shown();
    let cause = |line| {
        tr!(
            "the brackets do not match at `{found}` on line {line}",
            "{line}번째 줄의 `{found}`에서 괄호의 짝이 맞지 않습니다"
        )
    };
    refusal(
        at,
        cause,
        pick(
            "give each row one opening and one closing bracket",
            "행마다 여는 괄호와 닫는 괄호를 하나씩 쓰세요",
        ),
    )
}

pub fn too_deep(at: Token<'_>, most: usize) -> Error {
    let cause =
        |_| tr!("brackets are nested more than {most} deep", "괄호가 {most}겹보다 깊습니다");
    refusal(at, cause, pick("a board is a list of rows", "보드는 행들의 리스트여야 합니다"))
}

pub fn too_many_cells(at: Token<'_>, most: usize) -> Error {
    let cause = |_| tr!("the board has more than {most} cells", "보드가 {most}칸보다 큽니다");
    refusal(at, cause, pick("give a smaller board", "더 작은 보드를 넣으세요"))
}
