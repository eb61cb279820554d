//! Where an expression starts and ends, and what its parts are, as far as edits need to know.

use std::ops::Range;

use itertools::Itertools;
use source::lexer::Kind;

use super::Editor;

impl<'a> Editor<'a> {
    /// Whether the token at `index` can be the last token of a value.
    pub(super) fn ends_value(&self, index: usize) -> bool {
        let is_constant = self.source.tokens().get(index).is_some_and(|it| it.kind == Kind::Number);
        is_constant
            || matches!(self.source.word(index), ")" | "]")
            || self.source.name_key(index).is_some()
    }

    /// Whether the value that ends at the token `index` is assigned to or incremented there.
    pub(super) fn is_assigned_at(&self, index: usize) -> bool {
        let after = self.source.word(index + 1);
        let assigns =
            after.ends_with('=') && !self.source.syntax().expressions.is_comparison(after);
        assigns
            || [self.source.word_before(index), after].iter().any(|it| matches!(*it, "++" | "--"))
    }

    /// The end of the name or number at `index`, with its subscripts, arguments and members.
    pub(super) fn value_end(&self, index: usize) -> usize {
        let source = self.source;
        let mut end = if source.word(index) == "(" { index } else { index + 1 };
        loop {
            end = match (source.word(end), source.outline().partner.get(end)) {
                ("(" | "[", Some(Some(close))) => close + 1,
                (".", _) => end + 2,
                _ => return end,
            }
        }
    }

    /// Splits `tokens` at each of the `separators` that is not inside brackets.
    pub(super) fn split(&self, tokens: Range<usize>, separators: &[&str]) -> Vec<Range<usize>> {
        let (mut parts, mut start, mut at) = (Vec::new(), tokens.start, tokens.start);
        while at < tokens.end {
            if separators.contains(&self.source.word(at)) {
                parts.push(start..at);
                start = at + 1;
            }
            at = self.source.outline().partner[at].unwrap_or(at).max(at) + 1;
        }
        parts.push(start..tokens.end);
        parts.retain(|part| !part.is_empty());
        parts
    }

    /// The distinct runs of subscripts in `tokens`, such as `[r][c]`, that have this many
    /// `dimensions` and use only names that are in scope at the token `there`.
    pub(super) fn cells(
        &self,
        tokens: Range<usize>,
        dimensions: usize,
        there: usize,
    ) -> Vec<&'a str> {
        let source = self.source;
        let arrays =
            tokens.filter(|&at| source.name_key(at).is_some() && !source.is_declared_at(at));
        let cells = arrays
            .map(|at| (at + 1, source.subscripts(at + 1)))
            .filter(|(_, it)| it.0 == dimensions);
        let cells = cells
            .map(|(start, (_, end))| start..end)
            .filter(|it| self.are_in_scope(it.clone(), there));
        cells.map(|cell| source.slice(cell)).unique().collect()
    }

    /// How many arguments or parameters follow the name at `index`. A function that is only
    /// mentioned there, with no brackets, is taken to have one.
    pub(super) fn arguments(&self, index: usize) -> usize {
        let close =
            self.source.outline().partner[index + 1].filter(|_| self.source.word(index + 1) == "(");
        close.map_or(1, |close| self.split(index + 2..close, &[","]).len())
    }
}
