//! Inserts code before statements, for probes.

use itertools::Itertools;

use crate::outline::{FILE_BLOCK, Role, Statement};
use crate::{Source, bytes_of};

/// Code, and its place in the text.
pub type Insertion = (usize, String);

impl Source {
    /// What makes `code` run just before `statement`. `None` if that is not among statements that run,
    /// as in the body of a class. In a language with braces no line is added, so that lines keep their
    /// numbers.
    pub fn insertion_before(&self, statement: &Statement, code: &str) -> Option<Vec<Insertion>> {
        let block = &self.outline.blocks[statement.block];
        let holds_code = block.role != Role::Declarations
            || (statement.block == FILE_BLOCK && self.syntax.is_script);
        (holds_code && !self.is_directive(statement)).then_some(())?;
        let span = self.span(statement.tokens.clone());
        let indent = self.tokens[statement.tokens.start].indent;
        Some(match indent.filter(|_| !self.syntax.layout.has_braces()) {
            Some(indent) => {
                let indent = &self.text[span.start - indent..span.start];
                vec![(span.start, format!("{code}\n{indent}"))]
            }
            None if block.has_braces => vec![(span.start, format!("{code}; "))],
            None => vec![(span.start, format!("{{ {code}; ")), (span.end, " }".to_owned())],
        })
    }

    pub fn with_insertions(&self, insertions: Vec<Insertion>) -> Vec<u8> {
        let (mut text, mut from) = (String::new(), 0);
        // Where one statement ends and the next begins, the closing brace sorts first by its space.
        for (at, code) in insertions.into_iter().sorted() {
            text.extend([&self.text[from..at], &code]);
            from = at;
        }
        bytes_of(&(text + &self.text[from..]))
    }
}
