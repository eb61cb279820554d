//! What `--suggest` found.

use std::io::{self, Write};
use std::path::Path;

use grid::text::{counted, printable};
use grid::tr;
use repair::Suggestion;
use source::Diff;
use unicode_width::UnicodeWidthStr;

use super::{padded, place, visible};

/// `saved` is where the fix was written as a patch.
pub fn write_suggestion(
    out: &mut dyn Write,
    file: &str,
    suggestion: &Suggestion,
    saved: Option<&Path>,
) -> io::Result<()> {
    writeln!(out, "\n{}", heading(suggestion))?;
    match suggestion {
        Suggestion::Fix { diff, can_be_patched, .. } => {
            write_diff(out, file, diff)?;
            let Some(path) = saved.map(|it| printable(&it.to_string_lossy())) else {
                return Ok(());
            };
            let saved = match can_be_patched {
                true => tr!(
                    "Saved as {path}, for `patch`.",
                    "`patch`로 적용할 수 있게 {path}에 저장했습니다."
                ),
                false => tr!(
                    "Saved as {path}. `patch` cannot apply it, because the file is in UTF-16.",
                    "{path}에 저장했습니다. 파일이 UTF-16이라 `patch`로는 적용할 수 없습니다."
                ),
            };
            writeln!(out, "{saved}")
        }

        _ => Ok(()),
    }
}

fn heading(suggestion: &Suggestion) -> String {
    match *suggestion {
        Suggestion::Fix { passed, .. } => {
            let inputs = counted(passed, "input");
            tr!(
                "With this change it passes all {inputs}:",
                "이렇게 고치면 입력 {passed}개를 모두 통과합니다:"
            )
        }
        Suggestion::NotFound { tried } => {
            let (all, tried) = (counted(tried, "small one"), super::with_commas(tried));
            tr!(
                "No change was found that makes it pass, among {all}.",
                "수정 {tried}가지를 시도했지만 모두 통과하지 못했습니다."
            )
        }
        Suggestion::NoAnswer => tr!(
            "No change was tried, since nothing could tell whether it is right. Name a right solution by --against.",
            "고친 코드가 맞는지 확인할 방법이 없어서 고칠 곳을 찾지 않았습니다. --against로 정답 코드를 지정하세요."
        ),
        Suggestion::FileTooLong => tr!(
            "A file of over 100 kB is too long to search for a change.",
            "파일이 100 kB를 넘어서 고칠 곳을 찾을 수 없습니다."
        ),
        Suggestion::Interrupted => {
            tr!("The search for a change was interrupted.", "고칠 곳을 찾다가 중단되었습니다.")
        }
    }
}

fn write_diff(out: &mut dyn Write, file: &str, diff: &Diff) -> io::Result<()> {
    let places = diff.lines.iter().map(|line| place(file, line.number));
    let width = places.clone().map(|place| place.width()).max().unwrap_or(0);
    for (place, line) in places.zip(&diff.lines) {
        let (sign, text) = (if line.is_added { '+' } else { '-' }, line.text.replace('\t', "    "));
        writeln!(out, "  {} {sign} {}", padded(&place, width), visible(&text))?;
    }
    Ok(())
}
