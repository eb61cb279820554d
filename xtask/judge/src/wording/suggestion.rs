//! What `--suggest` found.

use std::io::{self, Write};
use std::path::Path;

use grid::text::{counted, printable};
use grid::tr;

use crate::session::Suggestion;

/// `saved` is where the fix was written as a patch.
pub fn write_suggestion(
    out: &mut dyn Write,
    suggestion: &Suggestion,
    saved: Option<&Path>,
) -> io::Result<()> {
    writeln!(out, "\n{}", heading(suggestion))?;
    match suggestion {
        Suggestion::Fix { diff, .. } => {
            let sign = |is_added| if is_added { '+' } else { '-' };
            write_lines(
                out,
                diff.lines.iter().map(|it| (it.number, sign(it.is_added), &*it.text)),
            )?;
            let Some(path) = saved.map(Path::display) else { return Ok(()) };
            let saved = tr!(
                "Saved as {path}, for `patch`.",
                "`patch`로 적용할 수 있게 {path}에 저장했습니다."
            );
            writeln!(out, "{saved}")
        }
        Suggestion::NotFound { lines, .. } if !lines.is_empty() => {
            let lead = tr!(
                "A change to one of these lines fixes some inputs and breaks few or none, so look there first:",
                "다음 줄 중 하나를 바꾸면 맞는 입력이 늘어납니다. 여기부터 살펴보세요:"
            );
            writeln!(out, "{lead}")?;
            write_lines(out, lines.iter().map(|(number, text)| (*number, '|', &**text)))
        }
        _ => Ok(()),
    }
}

fn heading(suggestion: &Suggestion) -> String {
    match *suggestion {
        Suggestion::Fix { passed, .. } => tr!(
            "With this change it passes all {passed} inputs:",
            "이렇게 고치면 입력 {passed}개를 모두 통과합니다:"
        ),
        Suggestion::NotFound { tried, .. } => {
            let all = counted(tried, "small one");
            tr!(
                "No change was found that makes it pass, among {all}.",
                "코드를 {tried}가지로 조금씩 바꿔 보았지만 통과하는 것을 찾지 못했습니다."
            )
        }
        Suggestion::FileTooLong => tr!(
            "A file of over 100 kB is too long to search for a change.",
            "파일이 100 kB를 넘어서 고칠 곳을 찾을 수 없습니다."
        ),
        Suggestion::Interrupted => {
            tr!("The search for a change was interrupted.", "고칠 곳을 찾다가 중단되었습니다.")
        }
    }
}

fn write_lines<'a>(
    out: &mut dyn Write,
    lines: impl Iterator<Item = (usize, char, &'a str)> + Clone,
) -> io::Result<()> {
    let width = lines.clone().map(|(number, ..)| number.to_string().len()).max().unwrap_or(0);
    for (number, sign, text) in lines {
        writeln!(out, "  {number:width$} {sign} {}", printable(&text.replace('\t', "    ")))?;
    }
    Ok(())
}
