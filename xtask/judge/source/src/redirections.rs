//! Code that points a standard stream elsewhere, such as a `freopen` that was left in.

use itertools::Itertools;

use crate::{Source, bytes_of};

impl Source {
    /// The lines that may redirect a standard stream, and the file without their statements.
    pub fn without_redirections(&self) -> (Vec<usize>, Self) {
        let found = self.matches(self.syntax.effects.redirections).into_iter().map(|it| it[0]);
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
