//! The line at which a solution went wrong, and what it had printed by then.

use std::slice;

use grid::lang::pick;
use grid::text::printable;
use grid::tr;
use itertools::Itertools;
use languages::sanitizers::Fault;
use languages::submission::crash::Crash;

use super::causes::Cause;
use super::listing;

/// The most lines of output that are shown, and the most characters of any line.
const PRINTED_LINES: usize = 10;
const COLUMNS: usize = 200;

/// `message` is what the report has shown of the run already.
pub fn causes(file: &str, crash: &Crash, message: &[String]) -> Vec<Cause<'static>> {
    let mut causes = Vec::new();
    let shown = |line: &str| printable(&line.chars().take(COLUMNS).collect::<String>());
    let printed = crash.printed.trim_end().lines().tail(PRINTED_LINES).map(shown).collect_vec();
    if !printed.is_empty() && !message.windows(printed.len()).contains(&&printed[..]) {
        let heading = pick(
            "The end of what it printed before it crashed:",
            "런타임 에러가 나기 직전의 출력:",
        );
        causes.push(Cause::Printed(Some(heading), printed.join("\n")));
    }
    let Some(line) = &crash.line else { return causes };
    let heading = heading(crash.fault.unwrap_or(Fault::Other));
    let mut text = format!("{heading}\n{}", listing(file, slice::from_ref(line)));
    if crash.is_doubtful {
        let doubt = pick(
            "It does so on inputs that it passes too, so the cause may lie elsewhere.",
            "맞힌 입력에서도 같은 일이 일어나므로, 원인은 다른 곳에 있을 수 있습니다.",
        );
        text = format!("{text}\n{doubt}");
    }
    causes.push(Cause::Paragraph(text));
    causes
}

/// What goes wrong at the line that is shown next.
fn heading(fault: Fault) -> String {
    match fault {
        Fault::Index { index, length } => tr!(
            "On this input, this line uses index {index} of an array of length {length}:",
            "이 입력을 넣으면 다음 줄에서 길이가 {length}인 배열의 {index}번 인덱스에 접근합니다:"
        ),
        Fault::ReadOutside => tr!(
            "On this input, this line reaches outside an array:",
            "이 입력을 넣으면 다음 줄에서 배열의 범위 밖에 접근합니다:"
        ),
        Fault::WriteOutside => tr!(
            "On this input, this line writes outside an array:",
            "이 입력을 넣으면 다음 줄에서 배열의 범위 밖에 값을 씁니다:"
        ),
        Fault::UseAfterFree => tr!(
            "On this input, this line uses memory that has been freed, or has gone out of scope:",
            "이 입력을 넣으면 다음 줄에서 이미 해제되었거나 수명이 끝난 메모리에 접근합니다:"
        ),
        Fault::BadAddress => tr!(
            "On this input, this line uses a bad pointer, or an index that is far out of range:",
            "이 입력을 넣으면 다음 줄에서 잘못된 포인터나 범위를 크게 벗어난 인덱스를 사용합니다:"
        ),
        Fault::OutsideContainer => tr!(
            "On this input, this line asks a container for an element that it does not have:",
            "이 입력을 넣으면 다음 줄에서 인덱스가 범위를 벗어납니다:"
        ),
        Fault::DivisionByZero => tr!(
            "On this input, this line divides by zero:",
            "이 입력을 넣으면 다음 줄에서 0으로 나눕니다:"
        ),
        Fault::Overflow => tr!(
            "On this input, this line computes a number that is too large for its type:",
            "이 입력을 넣으면 다음 줄에서 정수 오버플로가 납니다:"
        ),
        Fault::NoReturn => tr!(
            "On this input, this line belongs to a function that ends without returning its value:",
            "이 입력을 넣으면 다음 줄에 있는 함수가 값을 반환하지 않고 끝납니다:"
        ),
        Fault::Recursion => tr!(
            "On this input, the call on this line repeats until the stack runs out:",
            "이 입력을 넣으면 다음 줄의 호출이 스택이 넘칠 때까지 반복됩니다:"
        ),
        Fault::StackOverflow => tr!(
            "On this input, this line runs out of stack, as a huge local array does:",
            "이 입력을 넣으면 다음 줄에서 스택이 넘칩니다. 지역 배열이 너무 크지 않은지 보세요:"
        ),
        Fault::Other => {
            tr!("It crashed at this line:", "다음 줄에서 런타임 에러가 났습니다:")
        }
    }
}
