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

pub fn how_to_add_reference() -> String {
    tr!(
        "name a right solution by --against, or save one as correct.py, or the like, in a folder here that has the problem's number",
        "--against로 정답 코드를 지정하거나, 현재 폴더에 문제 번호로 폴더를 만들고 correct.py 같은 이름으로 넣어 두세요"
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
        | FaultKind::NeedsWideLong
        | FaultKind::Unreadable(_)
        | FaultKind::NoInput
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
        FaultKind::Crashed(said) => {
            let said = if said.is_empty() { String::new() } else { format!(" ({})", quoted(said)) };
            tr!("{file} crashed{said}", "{file} 프로그램이 비정상 종료했습니다{said}")
        }
        FaultKind::NeedsWideLong => tr!(
            "{file} uses `long`, which has 64 bits on Baekjoon but 32 here",
            "{file} 파일이 쓰는 `long`은 백준에서는 64비트지만 이 컴퓨터에서는 32비트입니다"
        ),
        FaultKind::AcceptsNonsense => tr!(
            "{file} accepts even nonsense: a checker must exit with 1 for a wrong output",
            "{file} 프로그램은 엉터리 출력도 정답으로 판정합니다. 채점기는 오답이면 종료 코드 1로 끝나야 합니다"
        ),
        FaultKind::Unreadable(why) => refused(why),
        FaultKind::NoInput => tr!(
            "{file} looks like an answer, but no input goes with it",
            "{file} 파일은 정답으로 보이는데 짝이 되는 입력이 없습니다"
        ),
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
    | Refused::UnsupportedSetting(path, _)
    | Refused::TwoAnswers(path, _)
    | Refused::HoldsAnother(path)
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
        Refused::UnsupportedSetting(_, setting) => tr!(
            "{path} has `{setting}`, which we do not follow",
            "{path} 파일의 `{setting}` 설정은 지원하지 않습니다"
        ),
        Refused::TwoAnswers(_, other) => {
            let other = other.display();
            tr!(
                "{path} and {other} are different answers to one input",
                "{path}, {other} 파일은 같은 입력에 대한 서로 다른 정답입니다"
            )
        }
        Refused::HoldsAnother(_) => tr!(
            "{path} looks like a problem of its own: name one problem's folder, or give the folder of them all to --problems",
            "{path} 폴더는 별개의 문제로 보입니다. 문제 하나의 폴더를 적거나, 문제들이 든 폴더는 --problems로 지정하세요"
        ),
        Refused::Unsupported(_) => tr!(
            "{path} shows that this problem needs an interactor, a grader, an output validator or extra files, and we have none of those",
            "{path} 경로로 보아 인터랙터, 그레이더, output validator, 추가 파일 중 하나가 필요한 문제인데, 이런 문제는 채점하지 못합니다"
        ),
    }
}
