//! A study group's table of members by problems, as plain text or as Markdown.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use grid::lang::pick;
use grid::text::printable;
use grid::tr;
use itertools::{Itertools, chain};
use unicode_width::UnicodeWidthStr;

use super::{cause, padded};

/// With more problems than this, each gets a row and each member a column.
const MOST_COLUMNS: usize = 12;

#[derive(Default)]
pub struct StudyTable {
    /// In their order in the table.
    problems: Vec<String>,
    /// For each member, the problem and the verdict of each file.
    members: BTreeMap<String, Vec<(String, String)>>,
    /// The verdict of each file that failed, and the command that shows why.
    failures: Vec<(String, String)>,
    /// The problems whose verdicts rest on little, by how little.
    weak: BTreeMap<String, Vec<String>>,
    /// The files that have no verdict, by their kind of reason.
    not_judged: BTreeMap<String, NotJudged>,
}

struct NotJudged {
    count: usize,
    /// The first of them, and why.
    file: String,
    why: String,
}

impl StudyTable {
    /// `repeat` is the command that shows why a file failed, if it did.
    pub fn add(
        &mut self,
        member: &str,
        problem: &str,
        shortfall: Option<String>,
        verdict: &str,
        repeat: Option<String>,
    ) {
        if !self.problems.iter().any(|it| it == problem) {
            self.problems.push(problem.to_owned());
            if let Some(shortfall) = shortfall {
                self.weak.entry(shortfall).or_default().push(problem.to_owned());
            }
        }
        self.members
            .entry(member.to_owned())
            .or_default()
            .push((problem.to_owned(), verdict.to_owned()));
        self.failures.extend(repeat.map(|command| (verdict.to_owned(), command)));
    }

    pub fn add_not_judged(&mut self, file: &Path, problem: Option<&str>, error: &anyhow::Error) {
        let (file, why) = (file.display().to_string(), cause(error));
        // Reasons are of one kind if they differ only in the file and the problem that they name.
        let kind = chain!([&*file], problem).fold(why.clone(), |why, name| why.replace(name, ""));
        self.not_judged.entry(kind).or_insert(NotJudged { count: 0, file, why }).count += 1;
    }

    pub fn write(&self, out: &mut dyn Write, is_markdown: bool) -> io::Result<()> {
        let text = |it: &str| if is_markdown { escaped(&printable(it)) } else { printable(it) };
        let rows =
            self.rows().iter().map(|row| row.iter().map(|it| text(it)).collect()).collect_vec();
        match is_markdown {
            _ if self.members.is_empty() => {}
            true => write_markdown(out, &rows)?,
            false => write_columns(out, &rows)?,
        }
        let failures =
            self.failures.iter().map(|(verdict, command)| format!("{verdict}: {command}"));
        let weak =
            self.weak.iter().map(|(why, problems)| format!("{}: {why}", problems.join(", ")));
        let not_judged =
            self.not_judged.values().map(|NotJudged { count, file, why }| match count {
                1 => format!("{file}: {why}"),
                _ => tr!("{count} files, such as {file}: {why}", "{file} 등 {count}개: {why}"),
            });
        let lists = [
            (tr!("To see why each failed:", "틀린 풀이의 반례를 보려면:"), failures.collect_vec()),
            (tr!("Judged on few inputs:", "적은 입력으로만 채점한 문제:"), weak.collect()),
            (tr!("Not judged:", "채점하지 못한 파일:"), not_judged.collect()),
        ];
        for (heading, items) in lists.iter().filter(|(_, items)| !items.is_empty()) {
            writeln!(out, "\n{heading}")?;
            items.iter().try_for_each(|item| writeln!(out, "- {}", text(item)))?;
        }
        Ok(())
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let is_turned = self.problems.len() > MOST_COLUMNS.max(self.members.len());
        let corner = if is_turned { pick("Problem", "문제") } else { pick("Member", "이름") };
        let rows = self.members.iter().map(|(member, files)| {
            let cell = |problem: &String| {
                let verdicts = files
                    .iter()
                    .filter(|(it, _)| it == problem)
                    .map(|(_, verdict)| verdict)
                    .join(" ");
                if verdicts.is_empty() { "-".to_owned() } else { verdicts }
            };
            chain!([member.clone()], self.problems.iter().map(cell)).collect_vec()
        });
        let rows = chain!([chain!([corner.to_owned()], self.problems.clone()).collect()], rows)
            .collect_vec();
        let column = |index: usize| rows.iter().map(|row| row[index].clone()).collect();
        if is_turned { (0..rows[0].len()).map(column).collect() } else { rows }
    }
}

fn write_columns(out: &mut dyn Write, rows: &[Vec<String>]) -> io::Result<()> {
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths = (0..rows[0].len()).map(width).collect_vec();
    rows.iter().try_for_each(|row| {
        let line = row.iter().zip(&widths).map(|(cell, &width)| padded(cell, width)).join("  ");
        writeln!(out, "{}", line.trim_end())
    })
}

fn write_markdown(out: &mut dyn Write, rows: &[Vec<String>]) -> io::Result<()> {
    let rule = vec!["---".to_owned(); rows[0].len()];
    chain!(&rows[..1], [&rule], &rows[1..])
        .try_for_each(|row| writeln!(out, "| {} |", row.join(" | ")))
}

/// `text` such that Markdown shows it as it is.
fn escaped(text: &str) -> String {
    let escape = |c: char| chain!("\\`*_[]<>|&~#!$".contains(c).then_some('\\'), [c]);
    text.chars().flat_map(escape).collect()
}
