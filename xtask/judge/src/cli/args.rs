//! The flags for judging.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use grid::lang::pick;
use grid::tr;
use grid_cli::{seconds, whole};
use itertools::{Itertools, chain};

use crate::wording;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", required_unless_present = "command", help = files_help())]
    pub files: Vec<PathBuf>,

    #[arg(long, value_name = "FILE|DIR")]
    #[arg(help = pick(
        "Run just this input, or the .in files of this folder, in place of the suite",
        "내장 테스트 대신 이 입력이나 이 폴더의 .in 파일로만 채점합니다",
    ))]
    pub input: Vec<PathBuf>,

    #[arg(long, requires = "input")]
    #[arg(help = pick(
        "With --input: also shrink a failure and look for the mistake, which runs other inputs",
        "--input과 함께: 틀린 입력을 작게 줄이고 원인도 찾습니다. 다른 입력도 실행하게 됩니다",
    ))]
    pub shrink: bool,

    #[arg(long, conflicts_with = "command")]
    #[arg(help = pick(
        "Look for a small change with which a failing file passes; the file is never written",
        "조금 고쳐서 통과하는 방법을 찾습니다. 파일은 바꾸지 않습니다",
    ))]
    pub suggest: bool,

    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    #[arg(help = pick(
        "Then go on with fresh inputs for this long",
        "채점한 뒤 이 시간 동안 새 입력을 만들어 계속 채점합니다",
    ))]
    pub stress: Option<Duration>,

    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    #[arg(help = pick(
        "The seed of the fresh inputs [default: a new one each time]",
        "새 입력을 만들 시드입니다 [기본값: 매번 다름]",
    ))]
    pub seed: Option<u64>,

    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    #[arg(help = pick(
        "The time for each input, in place of the problem's",
        "입력 하나의 시간 제한을 바꿉니다",
    ))]
    pub time_limit: Option<Duration>,

    #[arg(long, value_name = "MIB", value_parser = whole(1..=1_u64 << 20))]
    #[arg(help = pick(
        "The memory, and so the stack, in place of the problem's",
        "메모리 제한과 스택 크기를 바꿉니다",
    ))]
    pub memory_limit: Option<u64>,

    #[arg(long, value_name = "PROGRAM", conflicts_with = "command")]
    #[arg(help = pick(
        "Another interpreter or compiler, such as pypy3",
        "pypy3처럼 다른 인터프리터나 컴파일러를 씁니다",
    ))]
    pub with: Option<OsString>,

    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true, conflicts_with = "command")]
    #[arg(help = pick(
        "More flags for the compiler or interpreter, such as \"-std=c++20 -DLOCAL\"",
        "\"-std=c++20 -DLOCAL\"처럼 컴파일러나 인터프리터에 넘길 옵션입니다",
    ))]
    pub flags: Option<String>,

    #[arg(long, value_name = "DIR")]
    #[arg(help = pick(
        "Write a failing input, its answer and its replay page into DIR/NUMBER/",
        "반례와 정답, 재생 페이지를 DIR/문제번호/에 저장합니다",
    ))]
    pub save: Option<PathBuf>,

    #[arg(long, conflicts_with = "command")]
    #[arg(help = pick(
        "Judge the file again whenever it is saved, starting with the last input that it failed",
        "파일을 저장할 때마다 직전 반례부터 다시 채점합니다",
    ))]
    pub watch: bool,

    #[arg(long)]
    #[arg(help = pick(
        "Print one line of JSON for each solution",
        "풀이마다 JSON 한 줄을 출력합니다",
    ))]
    pub json: bool,

    #[arg(last = true, conflicts_with = "files")]
    #[arg(help = pick(
        "Any other program that reads standard input, in place of a file",
        "파일 대신 채점할, 표준 입력을 읽는 프로그램입니다",
    ))]
    pub command: Vec<OsString>,
}

fn files_help() -> String {
    let all = wording::extensions();
    tr!(
        "Solutions as they were submitted ({all}), or folders of them",
        "제출한 그대로의 풀이 파일({all})이나 그 폴더입니다"
    )
}

impl Args {
    /// Whether a folder is among the solutions.
    pub fn has_folder(&self) -> bool {
        self.files.iter().any(|path| path.is_dir())
    }

    /// The words of `--flags` and the paths that they name, unless a quotation mark is left open.
    pub fn flags(&self) -> Option<(Vec<String>, Vec<PathBuf>)> {
        let flags = self.flags.as_deref().unwrap_or_default();
        // On Windows a backslash is part of a path, and no escape.
        let flags = if cfg!(windows) { flags.replace('\\', r"\\") } else { flags.to_owned() };
        let words = shlex::split(&flags)?;
        let previous = chain!([""], words.iter().map(String::as_str));
        let (words, paths): (_, Vec<_>) =
            previous.zip(&words).map(|(previous, word)| anchored(previous, word)).unzip();
        Some((words, paths.into_iter().flatten().collect()))
    }

    /// The arguments after the problem that show the same failure again.
    pub fn to_repeat(&self, file: Option<&PathBuf>, saved: Option<&Path>, seed: u64) -> String {
        let flag = |name: &str, value: &OsStr| format!("{name} {}", quoted(value));
        let seconds = |name, time: Duration| format!("{name} {}", time.as_secs_f64());
        // A saved input takes the place of the flags that found it.
        let inputs = saved.map_or(self.input.clone(), |saved| vec![saved.to_owned()]);
        let mut words = chain!(
            file.map(|file| quoted(file.as_ref())),
            inputs.iter().map(|input| flag("--input", input.as_ref())),
            self.stress.filter(|_| saved.is_none()).map(|time| seconds("--stress", time)),
            (saved.is_none() && seed != 0).then(|| format!("--seed {seed}")),
            self.time_limit.map(|limit| seconds("--time-limit", limit)),
            self.memory_limit.map(|mib| format!("--memory-limit {mib}")),
            self.with.as_ref().map(|tool| flag("--with", tool)),
            self.flags.as_ref().map(|flags| flag("--flags", flags.as_ref())),
            (saved.is_none() && self.shrink).then(|| "--shrink".to_owned()),
            process::confine::is_turned_off().then(|| "--no-sandbox".to_owned()),
            file.is_none().then(|| "--".to_owned()),
            self.command.iter().map(|word| quoted(word)),
        );
        words.join(" ")
    }
}

/// A `word` of `--flags`, with the full path of any file or folder of the user's that it names. Tools
/// run in a scratch folder, where a relative path would lead nowhere.
fn anchored(previous: &str, word: &str) -> (String, Option<PathBuf>) {
    /// A path may follow these with no space.
    const PATH_PREFIXES: [&str; 6] = ["-I", "-L", "-iquote", "-isystem", "--require=", "--import="];
    /// What follows these is a name, even if the user has a file of that name.
    const BEFORE_A_NAME: [&str; 6] = ["-D", "-U", "-W", "-X", "-l", "-x"];
    let prefix = PATH_PREFIXES.into_iter().find(|it| word.starts_with(it)).unwrap_or_default();
    let path = Path::new(&word[prefix.len()..]);
    match std::path::absolute(path) {
        Ok(full) if path.exists() && !BEFORE_A_NAME.contains(&previous) => {
            (format!("{prefix}{}", full.display()), Some(full))
        }
        _ => (word.to_owned(), None),
    }
}

/// `word` quoted so that the platform's shells take it as one argument.
pub fn quoted(word: &OsStr) -> String {
    let word = &*word.to_string_lossy();
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_./:=+".contains(c) || (cfg!(windows) && c == '\\');
    match word {
        _ if !word.is_empty() && word.chars().all(is_plain) => word.to_owned(),
        _ if cfg!(windows) => format!("\"{word}\""),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
