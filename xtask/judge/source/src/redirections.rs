//! Code that points a standard stream elsewhere, such as a `freopen` that was left in.

use itertools::Itertools;

use crate::{Source, bytes_of};

impl Source {
    /// The lines that may redirect a standard stream, and the file without their statements.
    pub fn without_redirections(&self) -> (Vec<usize>, Self) {
        let is_at = |start: usize, run: &str| {
            (start..).zip(run.split(' ')).all(|(at, word)| self.word(at) == word)
        };
        let runs = self.syntax.redirections.split_terminator(" | ");
        let found =
            (0..self.tokens.len()).filter(|&start| runs.clone().any(|run| is_at(start, run)));
        let statements = found.map(|at| self.statement_at(at)).filter(|it| !it.has_body);
        let statements = statements.map(|it| it.tokens.clone()).dedup().collect_vec();
        let mut text = self.text.clone();
        for tokens in statements.iter().rev() {
            text.replace_range(self.span(tokens.clone()), self.syntax.statements.empty);
        }
        let lines = statements.iter().map(|tokens| self.tokens[tokens.start].line).collect();
        (lines, Self::new(&bytes_of(&text), self.syntax))
    }
}
