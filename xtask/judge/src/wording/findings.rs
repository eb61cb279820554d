//! Verdicts, stages of the work, and advice.

use std::time::Duration;

use engine::{Event, Exit, Judgement, Verdict};
use grid::lang::pick;

use grid::tr;
use languages::{Dialect, Symptom, Workaround};
use puzzles::wording::speed_hint;

use super::{code_of, listing, place};
use crate::advice::{Advice, TimeLimit};

/// The verdict's abbreviation, and what that stands for.
pub fn labels(judgement: &Judgement) -> (&'static str, &'static str) {
    match judgement {
        Judgement::CompileError(_) => ("CE", pick("compile error", "컴파일 에러")),
        Judgement::Accepted(_) => verdict(Verdict::Accepted),
        Judgement::Failed(failure) => verdict(failure.trial.verdict),
    }
}

pub fn verdict(verdict: Verdict) -> (&'static str, &'static str) {
    match verdict {
        Verdict::Accepted => ("AC", pick("accepted", "맞았습니다!!")),
        Verdict::WrongAnswer => ("WA", pick("wrong answer", "틀렸습니다")),
        Verdict::TimeLimit => ("TLE", pick("time limit exceeded", "시간 초과")),
        Verdict::MemoryLimit => ("MLE", pick("memory limit exceeded", "메모리 초과")),
        Verdict::OutputLimit => ("OLE", pick("output limit exceeded", "출력 초과")),
        Verdict::RuntimeError => ("RE", pick("runtime error", "런타임 에러")),
    }
}

/// How a program ended, as the last line of what it printed.
pub fn exit(exit: &Exit) -> String {
    match exit {
        Exit::Status(code) if cfg!(windows) => {
            // Windows documents the codes of crashes in hexadecimal.
            let code = if *code < 0 { format!("{code:#x}") } else { code.to_string() };
            tr!("(exit code: {code})", "(종료 코드: {code})")
        }
        Exit::Status(code) => tr!("(exit status: {code})", "(종료 코드: {code})"),
        Exit::Signal { number, name } => {
            let name = name.map(|name| format!(" ({name})")).unwrap_or_default();
            tr!("(signal: {number}{name})", "(시그널: {number}{name})")
        }
        Exit::NoFunction(signature) => {
            tr!(
                "this problem needs a function {signature}",
                "이 문제에는 {signature} 함수가 있어야 합니다"
            )
        }
    }
}

/// What the line of progress says from this event on, if that changes.
pub fn stage(event: Event) -> Option<String> {
    Some(match event {
        Event::Preparing => tr!("preparing the problem's inputs", "문제의 입력을 준비하는 중"),
        Event::Building => tr!("building", "컴파일하는 중"),
        Event::Trying { cases } => tr!("trying {cases} inputs", "입력 {cases}개로 채점하는 중"),
        Event::Stressing { time, seed } => {
            let seconds = time.as_secs_f64();
            tr!(
                "trying fresh inputs for {time:?}, seed {seed}",
                "새 입력으로 {seconds}초 동안 채점하는 중(시드 {seed})"
            )
        }
        Event::Shrinking(found) => {
            let (code, _) = verdict(found);
            tr!("{code}, shrinking the input", "{code}, 반례를 줄이는 중")
        }
        Event::Diagnosing => tr!("looking for the mistake", "원인을 찾는 중"),
        Event::Repairing { budget } => {
            let seconds = budget.as_secs();
            tr!(
                "trying small changes, for up to {budget:?}",
                "코드를 조금씩 바꿔 보는 중(최대 {seconds}초)"
            )
        }
        Event::Checking => {
            tr!("checking a change on all inputs", "바꾼 코드를 모든 입력으로 확인하는 중")
        }
        _ => return None,
    })
}

/// Why the user is kept waiting.
pub fn zig_is_warming_up() -> String {
    tr!(
        "Zig is compiling its own libraries. That takes a few minutes, but only this once",
        "Zig가 기본 라이브러리를 컴파일하고 있습니다. 처음 한 번만 몇 분 걸립니다"
    )
}

/// What the user is told at once, if the event is news.
pub fn news(event: Event) -> Option<String> {
    Some(match event {
        Event::NoSingleFix { tried } => {
            let tried = super::with_commas(tried);
            tr!(
                "none of the {tried} likeliest single changes makes it pass",
                "한 곳만 바꾸는 수정 {tried}가지를 시도했지만 모두 통과하지 못했습니다"
            )
        }
        Event::CounterexampleFixed => tr!(
            "the last counterexample now passes; trying all the other inputs",
            "직전 반례는 이제 통과합니다. 나머지 입력으로 채점합니다"
        ),
        _ => return None,
    })
}

/// How a file was compiled, unless that was in the usual way.
pub fn dialect(Dialect { name, workaround, instead_of }: Dialect) -> Option<String> {
    let usual = instead_of?;
    Some(match workaround {
        Some(Workaround::FasterTool) => tr!(
            "It is too slow under {usual}, and passes under {name}. Submit it as {name}.",
            "{usual}에서는 시간 초과이고, {name}에서는 통과합니다. {name} 언어로 제출하세요."
        ),
        None => tr!(
            "It does not compile here as plain {usual}, so it was built as {name}.",
            "이 컴퓨터에서는 {usual} 그대로는 컴파일되지 않아 {name} 기준으로 컴파일했습니다."
        ),
        Some(Workaround::Headers) => tr!(
            "It does not compile here as plain {usual}, so it was built as {name}, with standard headers that it does not include.",
            "이 컴퓨터에서는 {usual} 그대로는 컴파일되지 않아, 빠진 표준 헤더를 넣고 {name} 기준으로 컴파일했습니다."
        ),
        Some(Workaround::OwnNamesFirst) => tr!(
            "It does not compile here as plain {usual}, so it was built as {name}, with its own names hiding the library's.",
            "이 컴퓨터에서는 {usual} 그대로는 컴파일되지 않아, 라이브러리와 겹치는 이름은 코드의 것을 쓰도록 하고 {name} 기준으로 컴파일했습니다."
        ),
    })
}

/// The limit that was used, and why, if that is not the one that the problem states.
pub fn time_limit(TimeLimit { used, stated }: TimeLimit) -> String {
    let rounded = |time: Duration| (time.as_secs_f64() * 1000.0).round() / 1000.0;
    let seconds = rounded(used);
    match stated.filter(|&stated| stated != used).map(rounded) {
        None => tr!(
            "The limit is {seconds} s for each input.",
            "시간 제한은 입력마다 {seconds}초입니다."
        ),
        Some(stated) => tr!(
            "The limit is {seconds} s for each input: the problem's {stated} s for this language, scaled to this machine.",
            "시간 제한은 입력마다 {seconds}초입니다. 이 언어의 원래 제한인 {stated}초를 이 컴퓨터의 속도에 맞춘 값입니다."
        ),
    }
}

/// `None` where the verdict says it all.
pub fn advice(file: &str, advice: &Advice) -> Option<String> {
    Some(match *advice {
        Advice::RaiseTimeLimit(limit) => {
            let (sentence, longer) =
                (time_limit(limit), (10.0 * limit.used.as_secs_f64()).ceil().max(1.0));
            tr!(
                "{sentence} To check just the answers, add --time-limit {longer}.",
                "{sentence} 답만 확인하려면 --time-limit {longer} 옵션을 붙이세요."
            )
        }
        Advice::MeantFor(ref numbers) => {
            let numbers = numbers.join(pick(" or ", "번이나 "));
            tr!(
                "It fails this problem's own example, but passes a dozen inputs of another. Is it meant for {numbers}?",
                "이 문제는 예제부터 틀리는데 다른 문제의 입력은 여러 개 맞힙니다. 혹시 {numbers}번의 풀이인가요?"
            )
        }
        Advice::SpeedUp(ref number) => return speed_hint(number).map(str::to_owned),
        Advice::Symptom(Symptom::OutOfMemory) => return None,
        Advice::Symptom(Symptom::RecursionLimit) => tr!(
            "Python allows 1,000 nested calls. Raise that by sys.setrecursionlimit, or use a queue.",
            "파이썬의 재귀 깊이는 기본 1,000까지입니다. sys.setrecursionlimit으로 늘리거나 큐를 쓰세요."
        ),
        Advice::Symptom(Symptom::StackOverflow) => tr!(
            "The recursion goes too deep. Check that it ends: each call must come nearer to a case that stops it.",
            "재귀가 너무 깊습니다. 호출할 때마다 종료 조건에 가까워지는지 확인하세요."
        ),
        Advice::Symptom(Symptom::HugeGlobal) => tr!(
            "A global array is too large to build. Multiply its sizes: a million ints take 4 MB, and all must fit the memory limit.",
            "전역 배열이 너무 커서 컴파일할 수 없습니다. 배열의 크기를 곱해 보세요. int 백만 개가 4 MB이고, 모두 합쳐 메모리 제한 안에 들어야 합니다."
        ),
        Advice::IgnoresInput(ref lines) if lines.is_empty() => tr!(
            "It gave this same output for inputs whose answers all differ.\n\
             Check that it reads the input that it is given, and that what it computes reaches the output.",
            "정답이 서로 다른 여러 입력에서 출력이 모두 같았습니다.\n\
             주어진 입력을 읽는지, 계산한 값이 출력까지 전달되는지 확인하세요."
        ),
        Advice::IgnoresInput(ref lines) => {
            let lines = listing(file, lines);
            tr!(
                "It ignores its input, because it does not read standard input or does not print to standard output. Take this out:\n{lines}",
                "표준 입출력을 다른 곳으로 돌려 놓아서, 입력과 상관없이 같은 답을 냅니다. 다음 줄을 지우세요:\n{lines}"
            )
        }
        Advice::InvisibleInSource { line, character } => {
            let (place, code) = (place(file, line), code_of(character));
            tr!(
                "{place} has an invisible character, {code}, as code from a web page often does. Type that line again.",
                "{place} 줄에 보이지 않는 문자({code})가 있습니다. 웹 페이지에서 복사한 코드에 흔합니다. 그 줄을 지우고 다시 입력하세요."
            )
        }
        Advice::InvisibleInOutput { line, character } => {
            let code = code_of(character);
            tr!(
                "Line {line} of the output has an invisible character, {code}.",
                "출력의 {line}번째 줄에 보이지 않는 문자({code})가 있습니다."
            )
        }
        Advice::Symptom(Symptom::BadAddress) => tr!(
            "It touched memory that is not its own. Look for an index out of range, or endless recursion.",
            "잘못된 메모리에 접근했습니다. 범위를 벗어난 인덱스나 무한 재귀가 없는지 보세요."
        ),
        Advice::Symptom(Symptom::NoMain) => tr!(
            "For this problem a solution is a whole program, which reads standard input and prints.",
            "이 문제를 이 언어로 풀 때는 풀이가 표준 입력을 읽고 답을 출력하는 완전한 프로그램이어야 합니다."
        ),
        Advice::Symptom(Symptom::NoFunction) => tr!(
            "For this problem the judge calls your function solution(board), and nothing reads input.",
            "이 문제는 solution(board) 함수를 호출해서 채점합니다. 입력을 직접 읽지 않습니다."
        ),
        Advice::Symptom(Symptom::OldCSharp) => tr!(
            "Mono knows C# only up to version 7. If the syntax that it refuses is newer, install the .NET SDK.",
            "Mono는 C# 7까지만 지원합니다. 그보다 새로운 문법을 썼다면 .NET SDK를 설치하세요."
        ),
        Advice::Denied(ref line) => {
            let line = grid::text::printable(line);
            tr!(
                "It was denied something, since a solution may use only its own folder, and no network:\n  {line}\n\
                 Read standard input, and print. If you trust the code, --no-sandbox lifts this.",
                "풀이는 자기 임시 폴더만 쓸 수 있고 네트워크도 쓸 수 없어서, 다음 접근이 거부되었습니다:\n  {line}\n\
                 표준 입력을 읽고 표준 출력에 쓰세요. 믿을 수 있는 코드라면 --no-sandbox로 제한을 풀 수 있습니다."
            )
        }
        Advice::NoResult => tr!("The solution gave no answer.", "함수가 답을 반환하지 않았습니다."),
        Advice::NoOutput => tr!(
            "On this input the solution printed nothing.",
            "이 입력에서는 아무것도 출력하지 않았습니다."
        ),
        Advice::LeadingBlanks => tr!(
            "The answer is right, but blank lines or spaces come before it.",
            "답은 맞지만 그 앞에 빈 줄이나 공백이 있습니다."
        ),
        Advice::CloseToTimeLimit => tr!(
            "The solution is not repeatable here, since it is close to the limit: another run finished in time.",
            "실행 시간이 제한에 가까워서 결과가 달라질 수 있습니다. 다시 실행했을 때는 제한 안에 끝났습니다."
        ),
        Advice::Unrepeatable => tr!(
            "The solution is not repeatable: on this same input it did something else when run again.\n\
             Look for memory that is read before it is set, or for random numbers.",
            "같은 입력으로 다시 실행했더니 결과가 달랐습니다.\n\
             초기화하지 않은 변수를 읽거나 난수를 쓰는 곳이 없는지 보세요."
        ),
    })
}
