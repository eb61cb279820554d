//! Goes through a text once, and tries the grammar wherever an input could start: on a line of
//! data, after a label, at a list, and so again inside each comment and each string literal
//! that could be an input: one that starts with a digit and has a `\n`.

use super::attempt::Parser;
use super::rank::Candidate;
use super::{lists, rows};
use crate::text::alphabet::{Kind, is_line_break, run};
use crate::text::cursor::{Cursor, Dialect, Line};
use crate::text::{Error, list};

pub(super) struct Search<'g, T, E> {
    pub parser: Parser<'g, T, E>,
    /// Whether the format allows a nested list in place of plain lines.
    pub has_lists: bool,
    pub candidates: Vec<Candidate<T, E>>,
}

/// The kind of text that is being searched.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Region {
    Open,
    Comment,
}

impl<T, E: From<Error>> Search<'_, T, E> {
    /// Searches from `line` to the end of its text, which may be just a comment or a string.
    pub fn lines(&mut self, mut line: Cursor<'_>, region: Region) {
        while line.at < line.text.len() && !self.parser.is_exhausted() {
            if line.dialect == Dialect::Pasted && line.line() == Line::Comment {
                let comment = comment(line, region);
                self.lines(comment, Region::Comment);
                line = line.at(comment.text.len()).entered();
                continue;
            }
            let start = line.at;
            if line.peek().0 != Kind::Data {
                self.literals(&mut line, region);
            }
            if line.at == start {
                let found =
                    rows::candidate(&mut self.parser, &mut line, self.candidates.is_empty());
                self.add(found, region);
                self.literals(&mut line, region);
            }
            self.parser.spend(1 + line.rest_of_line().len());
            line.leave_line();
        }
    }

    /// Searches the rest of this line for lists and strings, and moves to the end of the last.
    fn literals(&mut self, line: &mut Cursor<'_>, outer: Region) {
        let (mut at, mut region, mut is_in_block) = (line.at, outer, false);
        while !self.parser.is_exhausted() && !line.ends_line(at) {
            let mut ahead = line.at(at);
            match line.text.as_bytes()[at..] {
                // The slashes of a URL start no comment.
                [b'/', b'/', ..] if line.text.as_bytes()[..at].ends_with(b":") => {}
                [b'#', b' ', ..] | [b'/', b'/', ..] => region = Region::Comment,
                [b'/', b'*', ..] if region == Region::Open => {
                    (region, is_in_block) = (Region::Comment, true);
                }
                [b'*', b'/', ..] if is_in_block => (region, is_in_block) = (outer, false),
                [b'"' | b'\'', b'0'..=b'9', ..] if line.dialect != Dialect::Quoted => {
                    if let Some(string) = string(&mut ahead) {
                        self.lines(string, region);
                        line.at = ahead.at;
                    }
                }
                [b'[' | b'{' | b'(', ..] if self.has_lists => {
                    if let Some(list) = list::probe(&mut ahead) {
                        let (end, found) = lists::candidate(&mut self.parser, line.at(at), list);
                        self.add(found, region);
                        line.at = end;
                    }
                }
                _ => {}
            }
            if line.at <= at {
                self.parser.spend(1 + ahead.at - at);
            }
            at = line.at.max(at + 1);
        }
    }

    fn add(&mut self, found: Option<Candidate<T, E>>, region: Region) {
        let is_commented = region == Region::Comment;
        self.candidates.extend(found.map(|found| Candidate { is_commented, ..found }));
    }
}

/// The inside of the comment that starts at `line`: up to its `*/`, or as far as lines are marked.
fn comment(line: Cursor<'_>, region: Region) -> Cursor<'_> {
    let (mut end, mut inside) = (line, Cursor { dialect: Dialect::Commented, ..line });
    if line.rest().starts_with("/*") {
        let len = line.rest()[2..].find("*/").map_or(line.rest().len(), |inside| inside + 4);
        // Unless stars mark its lines, it may have comments of its own.
        if region == Region::Open && end.leave_line() && !end.rest().starts_with('*') {
            inside = line.at(line.at + 2);
        }
        end.at = line.at + len;
    } else {
        // A list that starts after a bullet goes on in lines that have none.
        let is_open = |at| ["],", "},"].iter().any(|it| line.text[..at].trim_end().ends_with(it));
        let is_marked = |line: Cursor<'_>| matches!(line.line(), Line::Comment | Line::Blank);
        while end.leave_line() && (is_marked(end) || is_open(end.at)) {}
    }
    Cursor { text: &line.text[..end.at], ..inside }.entered()
}

/// The inside of the string literal at `quote`, and of those joined to it, if it has a `\n`.
/// `quote` moves to its end.
fn string<'a>(quote: &mut Cursor<'a>) -> Option<Cursor<'a>> {
    let (at, mark) = (quote.at + 1, quote.rest().chars().next()?);
    loop {
        quote.at += 1 + run(&quote.rest()[1..], |c| c != mark && !is_line_break(c));
        let (text, after) = (&quote.text[..quote.at], quote.rest().strip_prefix(mark)?);
        let joint = run(after, |c| c == '+' || c.is_whitespace());
        if !text.ends_with("\\n") || !after[joint..].starts_with(mark) {
            let inside = Cursor { text, at, dialect: Dialect::Quoted, ..*quote };
            return text[at..].contains("\\n").then_some(inside);
        }
        quote.at += 1 + joint;
    }
}
