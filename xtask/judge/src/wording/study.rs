//! A study group's table of members by problems, as plain text or as Markdown.

use std::collections::BTreeMap;
use std::io::{self, Write};

use engine::Judgement;
use engine::problem::Basis;
use grid::lang::pick;
use grid::text::printable;
use grid::tr;
use itertools::{Itertools, chain};
use unicode_width::UnicodeWidthStr;

use super::{basis, cause, labels, padded};

#[derive(Default)]
pub struct StudyTable {
    /// In the order of their columns.
    problems: Vec<String>,
    /// For each member, the problem and the verdict of each file.
    members: BTreeMap<String, Vec<(String, &'static str)>>,
    /// The problems whose verdicts rest on little, with how little.
    weak: Vec<(String, String)>,
    /// The files that have no verdict, with why.
    not_judged: Vec<(String, String)>,
}

impl StudyTable {
    pub fn add(
        &mut self,
        member: &str,
        problem: &str,
        basis: Option<&Basis>,
        judgement: &Judgement,
    ) {
        if !self.problems.iter().any(|it| it == problem) {
            self.problems.push(problem.to_owned());
            self.weak.extend(basis.and_then(basis::shortfall).map(|it| (problem.to_owned(), it)));
        }
        self.members
            .entry(member.to_owned())
            .or_default()
            .push((problem.to_owned(), labels(judgement).0));
    }

    pub fn add_not_judged(&mut self, file: &str, error: &anyhow::Error) {
        self.not_judged.push((file.to_owned(), cause(error)));
    }

    pub fn write(&self, out: &mut dyn Write, is_markdown: bool) -> io::Result<()> {
        let text = |it: &str| if is_markdown { escaped(&printable(it)) } else { printable(it) };
        let heading =
            chain!([pick("Member", "이름")], self.problems.iter().map(String::as_str)).map(text);
        let rows = self.members.iter().map(|(member, files)| {
            let cell = |problem: &String| {
                let verdicts = files
                    .iter()
                    .filter(|(it, _)| it == problem)
                    .map(|(_, verdict)| verdict)
                    .join(" ");
                if verdicts.is_empty() { "-".to_owned() } else { verdicts }
            };
            chain!([text(member)], self.problems.iter().map(cell)).collect_vec()
        });
        let rows = chain!([heading.collect_vec()], rows).collect_vec();
        match is_markdown {
            _ if self.members.is_empty() => {}
            true => write_markdown(out, &rows)?,
            false => write_columns(out, &rows)?,
        }
        let lists = [
            (tr!("Judged on few inputs:", "적은 입력으로만 채점한 문제:"), &self.weak),
            (tr!("Not judged:", "채점하지 못한 파일:"), &self.not_judged),
        ];
        for (heading, items) in lists.iter().filter(|(_, items)| !items.is_empty()) {
            writeln!(out, "\n{heading}")?;
            items
                .iter()
                .sorted()
                .try_for_each(|(name, why)| writeln!(out, "- {}: {}", text(name), text(why)))?;
        }
        Ok(())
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
