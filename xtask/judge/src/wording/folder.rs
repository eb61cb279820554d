//! What is said of a problem that was read from a folder: what a verdict rests on, and what is broken.

use engine::problem::Undecided;
use folder::{Fault, FaultKind, Refused};
use grid::lang::io_error;
use grid::text::{counted, printable};
use grid::tr;

use super::messages::toolchain_error;

/// The most characters that are quoted of what a problem's program said.
const QUOTED_CHARACTERS: usize = 200;

pub fn answer_from(file: &str) -> String {
    let file = printable(file);
    tr!("The expected answer is from {file}.", "정답의 출처: {file}")
}

pub fn checker_comment(said: &str) -> String {
    let said = quoted(said.lines().last().unwrap_or_default());
    tr!(
        "Other answers may be right too, but the checker refuses this one: {said}",
        "정답이 여러 가지일 수 있지만, 이 출력은 채점기(checker)가 오답으로 판정했습니다: {said}"
    )
}

pub fn rejection(said: &str) -> String {
    match quoted(said) {
        said if said.is_empty() => tr!("the validator refuses it", "검증기가 받아들이지 않습니다"),
        said => tr!("the validator says: {said}", "검증기의 메시지: {said}"),
    }
}

/// The note on a `fault` that has happened so many `times`, and that the judge has gone on without.
pub fn noted_fault(fault: &Fault, times: usize) -> String {
    let inputs = counted(times, "input");
    let result = match fault.kind {
        FaultKind::UnknownLanguage
        | FaultKind::NoTestlib
        | FaultKind::NotBuilt(_)
        | FaultKind::FailsTest(_) => {
            tr!("it is not used", "이 파일은 쓰지 않습니다")
        }
        FaultKind::Unanswered => {
            tr!("any output passes it", "이 입력에서는 출력을 확인하지 않습니다")
        }
        _ => tr!("that cost {inputs}", "입력 {times}개를 뺐습니다"),
    };
    let fault = self::fault(fault);
    tr!("in the problem, {fault}; {result}", "문제 쪽의 오류입니다. {fault}. {result}")
}

fn quoted(said: &str) -> String {
    printable(&said.trim().chars().take(QUOTED_CHARACTERS).collect::<String>())
}

pub fn fault(fault: &Fault) -> String {
    let file = &fault.file;
    match &fault.kind {
        FaultKind::UnknownLanguage => tr!(
            "{file} is in a language that we do not take",
            "{file} 파일의 언어는 지원하지 않습니다"
        ),
        FaultKind::NoTestlib => tr!(
            "{file} needs testlib.h, which is neither in the problem's folder nor in third_party/testlib above it",
            "{file} 파일에 필요한 testlib.h가 문제 폴더에도, 그 위의 third_party/testlib에도 없습니다"
        ),
        FaultKind::NotBuilt(error) => {
            let said = match &**error {
                languages::Error::Compile(message) => {
                    let error = message.lines().find(|line| line.to_lowercase().contains("error"));
                    quoted(error.or(message.lines().next()).unwrap_or_default())
                }
                other => toolchain_error(other),
            };
            tr!("{file} does not build ({said})", "{file} 파일을 컴파일할 수 없습니다({said})")
        }
        FaultKind::Crashed => tr!("{file} crashed", "{file} 프로그램이 비정상 종료했습니다"),
        FaultKind::TooSlow => {
            tr!("{file} ran out of time", "{file} 프로그램이 제한 시간을 넘겼습니다")
        }
        FaultKind::TooMuchOutput => {
            tr!("{file} printed too much", "{file} 프로그램의 출력이 너무 많습니다")
        }
        FaultKind::Illegal(said) => {
            let why = rejection(said);
            tr!(
                "{file} gives an illegal input ({why})",
                "{file} 파일의 입력이 제한을 어깁니다({why})"
            )
        }
        FaultKind::Disagrees(other) => {
            tr!("{file} and {other} disagree", "정답 코드 {file}, {other}의 답이 서로 다릅니다")
        }
        FaultKind::FailsTest(test) => tr!(
            "{file} does not give the answer in {test}",
            "{file} 프로그램의 답이 {test} 파일과 다릅니다"
        ),
        FaultKind::Unanswered => tr!(
            "{file} has no answer, and there is no working right solution",
            "{file} 파일에 대한 정답도, 쓸 수 있는 정답 코드도 없습니다"
        ),
        FaultKind::NoChecker => tr!(
            "{file} says that several answers are right, but there is no checker (for real numbers, add --tolerance 1e-6)",
            "{file} 파일에는 정답이 여러 가지라고 되어 있는데 채점기(checker)가 없습니다(답이 실수라면 --tolerance 1e-6을 붙이세요)"
        ),
    }
}

pub fn undecided(_: &Undecided) -> String {
    tr!(
        "there is no verdict, since the problem cannot tell whether an output is right",
        "출력이 맞는지 문제 쪽에서 판단하지 못해 채점할 수 없습니다",
    )
}

pub fn refused(refused: &Refused) -> String {
    let (Refused::Unreadable(path, _)
    | Refused::Malformed(path, _)
    | Refused::NotALimit(path, _)
    | Refused::NotASwitch(path, _)
    | Refused::Unsupported(path)) = refused;
    let path = path.display();
    match refused {
        Refused::Unreadable(_, error) => {
            let error = io_error(error);
            tr!("cannot read {path}: {error}", "{path} 경로를 읽을 수 없습니다: {error}")
        }
        Refused::Malformed(_, said) => {
            tr!("cannot read {path}: {said}", "{path} 파일을 읽을 수 없습니다: {said}")
        }
        Refused::NotALimit(_, key) => tr!(
            "in {path}, {key} must be a positive number",
            "{path} 파일의 {key} 값은 양수여야 합니다"
        ),
        Refused::NotASwitch(_, key) => tr!(
            "in {path}, {key} must be true or false",
            "{path} 파일의 {key} 값은 true나 false여야 합니다"
        ),
        Refused::Unsupported(_) => tr!(
            "{path} shows that this problem needs an interactor, a grader or an output validator, and we run none of those",
            "{path} 경로로 보아 인터랙터, 그레이더, output validator 중 하나가 필요한 문제인데, 이런 문제는 채점하지 못합니다"
        ),
    }
}
