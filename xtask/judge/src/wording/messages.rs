//! Errors, notes, and whatever else is said outside a report.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use grid::lang::{io_error, pick};
use grid::text::counted;
use grid::tr;
use grid_cli::Refusal;
use itertools::Itertools;
use languages::{Error, LANGUAGES};
use puzzles::PROBLEMS;
use puzzles::wording::numbers;

use super::folder;

/// The layout of the line of progress, in indicatif's notation.
pub fn progress_layout() -> &'static str {
    pick(
        "{spinner} {prefix}: {msg}, {pos} runs, {elapsed}",
        "{spinner} {prefix}: {msg}, {pos}번 실행, {elapsed_precise}",
    )
}

/// A path that a sentence can name.
#[derive(Debug)]
pub struct FileName(PathBuf);

impl<P: AsRef<Path>> From<P> for FileName {
    fn from(path: P) -> Self {
        Self(path.as_ref().into())
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}

/// Not all of these are errors, but any can be raised as one.
#[derive(Debug, thiserror::Error)]
pub enum Message {
    UnknownProblem { nearest: Option<&'static str> },
    NoSuchProblem { name: String, nearest: Option<&'static str> },
    HowToGetProblems,
    NotAmongProblems { name: String, folder: FileName },
    FileBeforeProblem,
    OnlyForFolders(&'static str, String),
    NothingToJudgeBy(String),
    NoSandbox,
    NeedsSandbox(&'static str),
    NoAnswers(usize),
    TestsAreMissing(usize),
    NoReference(String),
    NoValidator(String),
    NoSizes(String),
    NoSteps(String),
    NoMoves(String),
    SaveIntoProblem(FileName),
    NotATolerance,
    UnknownKind { kind: String, all: Vec<String>, nearest: Option<String> },
    IllegalSide { number: String, least: usize, most: usize, side: usize },
    NoGenerator(String),
    StepsNeedNoFlag,
    SeveralLanguages(&'static str),
    OpenQuotation,

    CannotRead(FileName, io::Error),
    NameTheFile,
    NotAFile(FileName),
    UnknownLanguage(FileName),
    NameASolution,
    OtherLanguage(FileName),
    RunItAsACommand,
    Notebook(FileName),
    WriteTheCell,
    NoSources(FileName),

    InputSkipped { file: FileName, number: String, violation: String },
    NoInputs(FileName, String),
    InInput(usize, String),
    IllegalFile { file: FileName, number: String, violations: Vec<String> },
    Valid(String),
    Invalid { number: String, violations: Vec<String> },

    CannotMakeFolder(FileName),
    CannotWrite(FileName),
    InTheWay(FileName),
    SuiteWritten(FileName, usize),

    WatchOneFile,
    Watching(String),
    NewRun(usize),

    Interrupted,
    JudgeOneAlone,
    NamedForOthers(FileName),

    NoProblemInPath,
    SeveralProblemsInPath(Vec<String>),
    NotInLayout,
    NotALayout,
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::UnknownProblem { nearest } => {
                let (all, guess) = (numbers(), did_you_mean(*nearest));
                tr!(
                    "the problems are {all}{guess}",
                    "문제 번호는 {all} 중 하나입니다{guess}"
                )
            }
            Self::NoSuchProblem { name, nearest } => {
                let (all, guess) = (numbers(), did_you_mean(*nearest));
                tr!(
                    "{name} is neither a folder nor one of our own problems, which are {all}{guess}",
                    "{name} 문제는 폴더도 아니고 내장된 문제({all})도 아닙니다{guess}"
                )
            }
            Self::HowToGetProblems => tr!(
                "for other Baekjoon problems, run `git clone --depth 1 https://github.com/testcase-ac/testcase-ac`, and add `--problems testcase-ac`",
                "다른 백준 문제는 `git clone --depth 1 https://github.com/testcase-ac/testcase-ac`로 받은 뒤 `--problems testcase-ac`를 붙이세요"
            ),
            Self::NotAmongProblems { name, folder } => tr!(
                "{folder} has no problem {name}",
                "{folder} 폴더에 {name} 문제가 없습니다"
            ),
            Self::OnlyForFolders(flag, number) => tr!(
                "{flag} is for a problem in a folder, and {number} is built in",
                "{flag} 옵션은 폴더로 된 문제에만 쓸 수 있는데, {number}번은 내장된 문제입니다"
            ),
            Self::NothingToJudgeBy(name) => tr!(
                "{name} has no input with an answer: it needs NAME.in with NAME.out, or a right solution (--against) and a generator (--generator)",
                "{name} 문제에는 정답을 아는 입력이 없습니다. NAME.in과 NAME.out, 또는 정답 코드(--against)와 생성기(--generator)가 필요합니다"
            ),
            Self::NoReference(name) => {
                let how = folder::how_to_add_reference();
                tr!(
                    "{name} has no working right solution to answer an input with; {how}",
                    "{name} 문제에는 답을 구할 정답 코드가 없습니다. {how}"
                )
            }
            Self::NoAnswers(passed) => {
                let (inputs, how) = (counted(*passed, "input"), folder::how_to_add_reference());
                tr!(
                    "there is no verdict: it ran within the limits on {inputs}, but the problem has no input with an answer; {how}",
                    "입력 {passed}개에서 제한 안에 실행되었지만, 정답을 아는 입력이 없어 채점할 수 없습니다. {how}"
                )
            }
            Self::TestsAreMissing(passed) => {
                let inputs = counted(*passed, "input");
                tr!(
                    "there is no verdict: it passed {inputs}, but the problem's other tests cannot be used",
                    "입력 {passed}개는 통과했지만, 문제의 나머지 테스트를 쓸 수 없어 채점할 수 없습니다"
                )
            }
            Self::NoSandbox => tr!(
                "programs cannot be confined on this machine, so they can do whatever you can",
                "이 컴퓨터에서는 프로그램을 격리할 수 없어서, 내 권한 그대로 실행합니다"
            ),
            Self::NeedsSandbox(what) => {
                let what = if *what == "DIR" { pick("a folder of solutions", "풀이 폴더 채점") } else { what };
                tr!(
                    "{what} runs code that you may not have read, and programs cannot be confined on this machine; to run it anyway, add --no-sandbox",
                    "{what} 기능은 직접 확인하지 않은 코드도 실행하는데, 이 컴퓨터에서는 프로그램을 격리할 수 없습니다. 그래도 실행하려면 --no-sandbox를 붙이세요"
                )
            }
            Self::NotInLayout => tr!(
                "its path does not fit --layout",
                "경로가 --layout의 패턴과 맞지 않습니다"
            ),
            Self::NotALayout => tr!(
                "a pattern has {{problem}} once, and may have {{member}}, * and **, as in \"{{member}}/**/BOJ_{{problem}}*\"",
                "패턴에는 {{problem}}이 한 번 들어가야 하고, {{member}}, *, **도 쓸 수 있습니다. 예: \"{{member}}/**/BOJ_{{problem}}*\""
            ),
            Self::NoValidator(name) => tr!(
                "{name} has no working validator",
                "{name} 문제에는 쓸 수 있는 검증기가 없습니다"
            ),
            Self::NoSizes(name) => tr!(
                "the generators of {name} choose their own sizes, so leave out --size",
                "{name} 문제의 생성기는 크기를 스스로 정합니다. --size를 빼세요"
            ),
            Self::NoSteps(name) => {
                let all = numbers();
                tr!(
                    "steps are drawn only for {all}, not for {name}",
                    "과정은 {all}번만 그릴 수 있고, {name} 문제는 그리지 못합니다"
                )
            }
            Self::NoMoves(name) => tr!(
                "--play is for 2048, and {name} has no moves to choose",
                "--play 옵션은 2048에만 쓸 수 있습니다. {name} 문제에는 고를 이동이 없습니다"
            ),
            Self::SaveIntoProblem(path) => tr!(
                "{path} is in the problem's folder, which is never written: give --save another",
                "{path} 경로는 문제 폴더 안입니다. 문제 폴더에는 쓰지 않으니 --save에 다른 폴더를 지정하세요"
            ),
            Self::NotATolerance => tr!(
                "it must be a number from 0 to 1, such as 1e-6",
                "1e-6처럼 0 이상 1 이하의 수여야 합니다"
            ),
            Self::NamedForOthers(file) => tr!(
                "{file} is named for another problem; `puzzle-judge study DIR` judges each file by the problem in its path",
                "{file} 파일은 이름으로 보아 다른 문제의 풀이입니다. `puzzle-judge study DIR`은 파일마다 경로에 적힌 문제로 채점합니다"
            ),
            Self::NoProblemInPath => tr!(
                "its path does not name a problem for certain; describe your paths, as in --layout \"{{member}}/**/*{{problem}}*\"",
                "경로만으로는 문제를 확신할 수 없습니다. --layout \"{{member}}/**/*{{problem}}*\"처럼 경로의 꼴을 알려 주세요"
            ),
            Self::SeveralProblemsInPath(numbers) => {
                let all = numbers.join(pick(" or ", ", "));
                tr!("its path could mean {all}", "경로만으로는 {all} 중 어느 문제인지 알 수 없습니다")
            }
            Self::FileBeforeProblem => {
                let all = numbers();
                tr!(
                    "the problems are {all}; the problem comes first, and then the file",
                    "문제 번호({all})를 먼저 적고, 그 뒤에 파일을 적으세요"
                )
            }
            Self::UnknownKind { kind, all, nearest } => {
                let (all, guess) = (all.join(", "), did_you_mean(nearest.as_deref()));
                tr!(
                    "there is no kind `{kind}`: the kinds are {all}{guess}",
                    "`{kind}` 종류는 없습니다. {all} 중에서 고르세요{guess}"
                )
            }
            Self::IllegalSide { number, least, most, side } => tr!(
                "{number} allows sides from {least} to {most}, not {side}",
                "{number}번은 한 변이 {least} 이상 {most} 이하여야 하는데 {side}입니다"
            ),
            Self::NoGenerator(name) => tr!(
                "{name} has no generator of inputs",
                "{name} 문제에는 입력 생성기가 없습니다"
            ),
            Self::StepsNeedNoFlag => tr!(
                "a wrong answer comes with the right steps, and `puzzle-judge solve` draws those of any input",
                "틀리면 올바른 과정이 함께 나옵니다. 다른 입력의 과정은 `puzzle-judge solve`로 보세요"
            ),
            Self::SeveralLanguages(flag) => tr!(
                "{flag} is for the tool of one language, but these files are in several",
                "{flag} 옵션은 한 언어에만 쓸 수 있는데, 파일들의 언어가 서로 다릅니다"
            ),
            Self::OpenQuotation => tr!(
                "--flags has a quotation mark that is not closed",
                "--flags에 닫지 않은 따옴표가 있습니다"
            ),
            Self::CannotRead(path, error) => {
                let error = io_error(error);
                tr!(
                    "cannot read {path}: {error}",
                    "{path} 경로를 읽을 수 없습니다: {error}"
                )
            }
            Self::NameTheFile => tr!(
                "name just your solution's file, in quotation marks if it has a space",
                "풀이 파일의 경로가 맞는지, 다른 말이 섞이지 않았는지 확인하세요. 공백이 있으면 따옴표로 감싸세요"
            ),
            Self::NotAFile(path) => tr!(
                "{path} is not a file",
                "{path} 경로는 파일이 아닙니다"
            ),
            Self::UnknownLanguage(path) => tr!(
                "cannot tell the language of {path}",
                "{path} 파일이 어떤 언어인지 알 수 없습니다"
            ),
            Self::NameASolution => {
                let all = extensions();
                tr!(
                    "a solution is a {all} file; an input goes after --input, and any other program after --",
                    "풀이는 {all} 파일이어야 합니다. 입력 파일은 --input 뒤에, 그 밖의 프로그램은 -- 뒤에 적으세요"
                )
            }
            Self::OtherLanguage(path) => tr!(
                "{path} is in a language that we do not take",
                "{path} 파일의 언어는 지원하지 않습니다"
            ),
            Self::RunItAsACommand => tr!(
                "give the command that runs it after --, as in `puzzle-judge 12100 -- ruby sol.rb`",
                "`puzzle-judge 12100 -- ruby sol.rb`처럼 실행 명령을 -- 뒤에 적으세요"
            ),
            Self::Notebook(path) => tr!(
                "{path} is a notebook, not a program",
                "{path} 파일은 노트북이라 바로 채점할 수 없습니다"
            ),
            Self::WriteTheCell => tr!(
                "put `%%writefile sol.py` at the top of the cell with your solution, run that cell, and judge sol.py",
                "풀이가 든 셀의 첫 줄에 `%%writefile sol.py`를 적고 셀을 실행한 뒤, sol.py를 채점하세요"
            ),
            Self::NoSources(path) => tr!(
                "there is no source file under {path}",
                "{path} 폴더에 소스 파일이 없습니다"
            ),
            Self::InputSkipped { file, number, violation } => tr!(
                "{file}: {violation}; {number} could not have that input, so it is skipped",
                "{file}: {violation}. {number} 문제에 나올 수 없는 입력이라 건너뜁니다"
            ),
            Self::NoInputs(path, number) => tr!(
                "{path} has no NAME.in or {number}/NAME.in",
                "{path} 폴더와 그 안의 {number} 폴더에 .in 파일이 없습니다"
            ),
            Self::InInput(line, violation) => tr!(
                "in the input on line {line}, {violation}",
                "{line}번째 줄의 입력에서 {violation}"
            ),
            Self::IllegalFile { file, number, violations } => {
                let all = violations.join(pick("; ", ". "));
                tr!(
                    "{file} is not an input that {number} could have: {all}",
                    "{file} 파일은 {number} 문제에 나올 수 없는 입력입니다: {all}"
                )
            }
            Self::Valid(number) => tr!(
                "The input meets every constraint of {number}.",
                "{number} 문제의 제한을 모두 지키는 입력입니다."
            ),
            Self::Invalid { number, violations } => {
                let all = violations.join("\n  ");
                tr!(
                    "The input breaks a constraint of {number}:\n  {all}",
                    "{number} 문제의 제한을 어기는 입력입니다:\n  {all}"
                )
            }
            Self::CannotMakeFolder(path) => tr!(
                "cannot make the folder {path}",
                "{path} 폴더를 만들 수 없습니다"
            ),
            Self::CannotWrite(path) => tr!(
                "cannot write {path}",
                "{path} 파일을 쓸 수 없습니다"
            ),
            Self::InTheWay(path) => tr!(
                "{path} is in the way: name a new folder",
                "{path} 파일이 이미 있습니다. 새 폴더를 지정하세요"
            ),
            Self::SuiteWritten(path, count) => tr!(
                "{path} has the suite's {count} cases",
                "{path} 폴더에 테스트 케이스 {count}개를 저장했습니다"
            ),
            Self::WatchOneFile => tr!(
                "--watch takes one file, not several or a folder",
                "--watch에는 파일을 하나만 적을 수 있습니다"
            ),
            Self::Watching(name) => tr!(
                "waiting for {name} to be saved; Ctrl-C ends this",
                "{name} 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요"
            ),
            Self::NewRun(number) => {
                let (gap, rule) = (if *number > 1 { "\n" } else { "" }, "=".repeat(30));
                tr!("{gap}{rule} run {number} {rule}", "{gap}{rule} {number}번째 채점 {rule}")
            }
            Self::Interrupted => tr!(
                "interrupted before the next verdict",
                "채점이 끝나기 전에 중단되었습니다"
            ),
            Self::JudgeOneAlone => tr!(
                "judge one file alone to see the input that it fails on",
                "반례를 보려면 파일을 하나만 채점하세요"
            ),
        })
    }
}

impl Message {
    /// This error, with a line of `help`.
    pub fn help(self, help: Self) -> Refusal {
        Refusal::new(self.to_string()).with_cure(help.to_string())
    }
}

/// Why a solution could not be built or started.
pub fn toolchain_error(error: &Error) -> String {
    match error {
        Error::Compile(message) => message.clone(),
        Error::BrokenToolchain(tool, message) => {
            let (tool, lines) = (tool.display(), message.lines().map(str::trim));
            let said = lines.filter(|line| !line.is_empty()).take(4).join(" / ");
            tr!(
                "{tool} fails even on an empty program, so check it and any --flags: {said}",
                "{tool} 명령이 빈 프로그램에서도 실패합니다. 설치 상태와 --flags를 확인하세요: {said}"
            )
        }
        Error::MissingLibrary(library) => tr!(
            "it needs {library}, which this compiler does not have; pb_ds and rope come only with GCC, and Boost is installed apart. Name another compiler by --with",
            "이 컴파일러에는 {library} 라이브러리가 없습니다. pb_ds와 rope는 GCC에만 있고, Boost는 따로 설치해야 합니다. --with로 다른 컴파일러를 지정하세요"
        ),
        Error::CompilerOverLimit(tool) => {
            let (tool, seconds) = (tool.display(), languages::BUILD_TIME.as_secs());
            tr!(
                "{tool} was stopped, since the build took over {seconds} s or 4 GiB",
                "컴파일 시간이 {seconds}초를 넘거나 메모리가 4 GiB를 넘어서 {tool} 명령을 멈췄습니다"
            )
        }
        Error::Interrupted => Message::Interrupted.to_string(),
        Error::NoToolchain { name, zig_would_do: true, .. } => {
            let python = if cfg!(windows) { "py" } else { "python3" };
            tr!(
                "cannot find a {name} compiler: `{python} -m pip install ziglang` installs one, or name yours by --with",
                "{name} 컴파일러를 찾을 수 없습니다. `{python} -m pip install ziglang`으로 설치하거나 --with로 지정하세요"
            )
        }
        Error::NoToolchain { name, tried, .. } => {
            let tried = tried.join(", ");
            tr!(
                "cannot find the tools for {name} (tried {tried}): install them, or name one by --with",
                "{name} 컴파일러나 인터프리터를 찾을 수 없습니다(찾아본 명령: {tried}). 설치하거나 --with로 지정하세요"
            )
        }
        Error::NoProgram(name) => {
            let name = name.display();
            tr!("cannot find the program {name}", "{name} 프로그램을 찾을 수 없습니다")
        }
        Error::CannotRun(path, error) => {
            let (path, error) = (path.display(), io_error(error));
            tr!("cannot run {path}: {error}", "{path} 프로그램을 실행할 수 없습니다: {error}")
        }
        Error::Scratch(error) => {
            let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
            let (folder, error) = (FileName(std::env::temp_dir()), io_error(error));
            tr!(
                "cannot write scratch files in {folder}: {error}; make room there, or set {variable} to another folder",
                "{folder} 폴더에 임시 파일을 쓸 수 없습니다: {error}. 공간을 비우거나 {variable} 환경 변수를 다른 폴더로 바꾸세요"
            )
        }
    }
}

/// The usual extension of each language.
pub fn extensions() -> String {
    let all = LANGUAGES.iter().map(|it| format!(".{}", it.extensions[0]));
    let mut all = all.dedup().collect_vec();
    let last = all.pop().unwrap_or_default();
    let others = all.join(", ");
    tr!("{others} or {last}", "{others}, {last}")
}

/// A crate's name is followed by the numbers of its problems.
fn did_you_mean(name: Option<&str>) -> String {
    let Some(name) = name else { return String::new() };
    let problems = PROBLEMS.iter().filter(|problem| problem.package() == name);
    let guess = match problems.map(|problem| problem.number()).join(pick(" or ", ", ")) {
        numbers if numbers.is_empty() => name.to_owned(),
        numbers => format!("{name} ({numbers})"),
    };
    tr!("; did you mean {guess}?", ". 혹시 {guess}인가요?")
}

/// An error, and after it each error that caused it. Those of the other crates are worded here.
pub fn causes(error: &anyhow::Error) -> String {
    let sentence = |cause: &(dyn std::error::Error + 'static)| {
        (cause.downcast_ref().map(io_error))
            .or_else(|| cause.downcast_ref().map(toolchain_error))
            .or_else(|| cause.downcast_ref().map(folder::fault))
            .or_else(|| cause.downcast_ref().map(folder::refused))
            .or_else(|| cause.downcast_ref().map(folder::undecided))
            .unwrap_or_else(|| cause.to_string())
    };
    error.chain().map(sentence).join(": ")
}

/// An error in one line, without its help.
pub fn cause(error: &anyhow::Error) -> String {
    causes(error).lines().next().unwrap_or_default().to_owned()
}
