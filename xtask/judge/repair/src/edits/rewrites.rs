//! Edits that a language lists as patterns, and integers that are too narrow.

use std::iter::zip;
use std::ops::Range;

use itertools::{Itertools, chain};
use source::lexer::Kind;

use super::{Editor, weights};

const COMMON_REWRITES: &[(f64, &str, &str)] = &[
    (weights::DROPPED_CLAMP, "min ( @a , @b )", "@a"),
    (weights::DROPPED_CLAMP, "min ( @a , @b )", "@b"),
    (weights::DROPPED_CLAMP, "max ( @a , @b )", "@a"),
    (weights::DROPPED_CLAMP, "max ( @a , @b )", "@b"),
    (weights::ADDED_BASE_CASE, "^ @n [ 1 ] =", "@n[0] = 1; @n[1] ="),
    (weights::FACTOR_BY_ONE, "* @v", "* (@v - 1)"),
    (weights::FACTOR_BY_ONE, "* @v", "* (@v + 1)"),
];

impl Editor<'_> {
    /// Applies each of the language's [rewrites](source::Idioms::rewrites) that fits at the token `index`.
    pub(super) fn rewrite(&mut self, index: usize) {
        for &(weight, pattern, template) in
            chain!(COMMON_REWRITES, self.source.syntax().idioms.rewrites)
        {
            if let Some((tokens, new)) = self.rewritten(index, pattern, template) {
                self.replace(tokens, &new, weight);
            }
        }
    }

    /// Turns `if hour >= 24: hour = 0` into `hour %= 24`, for a value that may go past its bound.
    pub(super) fn wrap_round(&mut self, index: usize) {
        let source = self.source;
        if (source.word_before(index), source.word(index)) != ("=", "0")
            || source.is_declared_at(index - 2)
        {
            return;
        }
        let header = source.outline().with_header(source.outline().block_of(index)).start;
        let is_test = |&at: &usize| {
            source.word(at) == source.word(index - 2)
                && matches!(source.word(at + 1), ">=" | ">" | "==")
        };
        let Some(test) = (header..index - 2).rfind(is_test) else { return };
        let bound = match (source.word(test + 1), source.word(test + 2).parse::<u32>()) {
            (">", Ok(largest)) => (u64::from(largest) + 1).to_string(),
            _ => source.word(test + 2).to_owned(),
        };
        self.replace(index - 1..index + 1, &format!("%= {bound}"), weights::WRAPPED_ROUND);
    }

    fn rewritten(
        &self,
        index: usize,
        pattern: &str,
        template: &str,
    ) -> Option<(Range<usize>, String)> {
        let source = self.source;
        let last = source.statement_at(index).tokens.end;
        let (mut at, mut new, mut parts) =
            (index, template.to_owned(), pattern.split(' ').peekable());
        while let Some(part) = parts.next() {
            let end = match part {
                "@e" => {
                    self.split(at..last, parts.peek().copied().as_slice())
                        .first()
                        .filter(|it| it.start == at)?
                        .end
                }
                "@a" | "@b" => Some(self.value_end(at)).filter(|_| self.starts_value(at))?,
                "@v" => Some(self.value_end(at)).filter(|&end| self.is_read_variable(at..end))?,
                "@n" => source.name_key(at).map(|_| at + 1)?,
                "^" => Some(at).filter(|_| source.statement_at(at).tokens.start == at)?,
                word => Some(at + 1).filter(|_| source.word(at) == word)?,
            };
            if end > last {
                return None;
            } else if part.starts_with('@') {
                new = new.replace(part, source.slice(at..end));
            }
            at = end;
        }
        Some((index..at, new))
    }

    fn starts_value(&self, index: usize) -> bool {
        let source = self.source;
        let is_constant = source
            .tokens()
            .get(index)
            .is_some_and(|it| matches!(it.kind, Kind::Number | Kind::Quoted));
        source.word_before(index) != "."
            && (is_constant || source.word(index) == "(" || source.name_key(index).is_some())
    }

    fn is_read_variable(&self, tokens: Range<usize>) -> bool {
        let (source, first) = (self.source, tokens.start);
        source.name_key(first).is_some()
            && !matches!(
                source.word_before(first),
                "." | "for" | "lambda" | "def" | "import" | ">>" | "&"
            )
            && source.word(first + 1) != "("
            && source.statement_at(first).tokens.start != first
            && !source.is_declared_at(first)
            && !self.is_assigned_at(tokens.end - 1)
    }

    /// Gives a wider type to the integers that are declared at `index`. At the file's first, also to all of them at once.
    pub(super) fn widen(&mut self, index: usize) {
        let source = self.source;
        let declarations = &source.syntax().declarations;
        let is_narrow = |&at: &usize| {
            source.word(at) == declarations.integer
                && source.word(at + 1) != declarations.entry_point
                && !declarations.other_integers.contains(&source.word_before(at))
                && !self.is_in_loop_header(at)
        };
        if !is_narrow(&index) {
            return;
        }
        let is_first = !(0..index).any(|at| is_narrow(&at));
        let all = is_first.then(|| (index..source.tokens().len()).filter(is_narrow).collect_vec());
        for (&(wide, format), share) in
            zip(source.syntax().idioms.wider_types, weights::WIDER_TYPES)
        {
            if let Some(narrow) = &all {
                let parts = (0..source.tokens().len()).filter_map(|at| match source.word(at) {
                    _ if narrow.contains(&at) => Some((at..at + 1, wide.to_owned())),
                    text => text.contains("%d").then(|| (at..at + 1, text.replace("%d", format))),
                });
                self.replace_all(parts.collect_vec(), share * weights::ALL_WIDENED);
            }
            self.replace(index..index + 1, wide, share * weights::ONE_WIDENED);
        }
    }
}
