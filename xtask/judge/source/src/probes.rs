//! Puts a *probe* before each statement of a file, so that a run can be watched.
//!
//! ```text
//! next[r][c] = tile;      →      at(12, next); next[r][c] = tile;
//! ```
//!
//! A probe is given the arrays that its statement subscripts. Those are sure to be in scope and to have
//! a value, so no declaration needs to be understood.

use itertools::Itertools;

use crate::Source;
use crate::outline::Statement;

impl Source {
    /// The file with its probes, or as it is in a language that needs none.
    pub fn with_probes(&self) -> Vec<u8> {
        let Some(probe) = self.syntax.statements.probe else { return self.bytes() };
        let probed = self.outline.statements.iter().filter(|it| self.takes_probe(it));
        let insertions = probed.filter_map(|statement| {
            let line = self.tokens[statement.tokens.start].line.to_string();
            let arrays =
                self.arrays_in(statement).iter().map(|array| format!(", {array}")).join("");
            self.insertion_before(statement, &probe.replace('#', &line).replace('@', &arrays))
        });
        self.with_insertions(insertions.flatten().collect())
    }

    fn takes_probe(&self, statement: &Statement) -> bool {
        let [first, second] = [0, 1].map(|ahead| self.word(statement.tokens.start + ahead));
        let syntax = &self.syntax.statements;
        let is_member = Some(first) == syntax.own_object && second == ".";
        (is_member || !syntax.unprobed.contains(&first))
            && !syntax.continuations.contains(&first)
            && first != syntax.empty
            && !syntax.is_case_label(first)
            && self.string(statement.tokens.start).is_none()
    }

    /// The names that `statement` subscripts, with the objects that they are members of. A statement
    /// with a body or a closure has none, since its names may be in scope only there.
    fn arrays_in(&self, statement: &Statement) -> Vec<&str> {
        let tokens = statement.tokens.clone();
        let arrows = self.syntax.statements.block_arrows;
        if statement.has_body || tokens.clone().any(|at| arrows.contains(&self.word(at))) {
            return Vec::new();
        }
        let is_object = |at: usize| {
            self.name_key(at).is_some() || Some(self.word(at)) == self.syntax.statements.own_object
        };
        let is_declared_here = |at: usize| {
            tokens
                .clone()
                .any(|other| self.word(other) == self.word(at) && self.is_declared_at(other))
        };
        let names =
            tokens.clone().filter(|&at| self.word(at + 1) == "[" && self.name_key(at).is_some());
        let arrays = names.filter_map(|name| {
            let owners = std::iter::successors(Some(name), |&at| {
                (self.word_before(at) == ".").then(|| at - 2)
            });
            let start = owners.clone().last()?;
            (owners.into_iter().all(is_object) && !is_declared_here(start))
                .then(|| self.slice(start..name + 1))
        });
        arrays.unique().collect()
    }
}
