//! Edits for a beginner's first bugs: a stray semicolon, missing braces, a variable with no first value,
//! and arithmetic in the wrong type.

use itertools::Itertools;

use super::Editor;
use crate::source::lexer::Kind;

impl Editor<'_> {
    /// Turns `if (a); b;` into `if (a) b;`.
    pub(super) fn drop_a_semicolon(&mut self, index: usize) {
        let source = self.source;
        let header = source.outline.partner[index]
            .filter(|_| source.word(index) == ")")
            .map(|open| source.word(open - 1));
        let is_typed = source.word(index + 1) == ";" && !source.tokens[index + 1].span.is_empty();
        if is_typed
            && header.is_some_and(|word| source.syntax.statements.bracketed_headers.contains(&word))
        {
            self.replace(index..index + 3, &format!(") {}", source.word(index + 2)), 20.0);
        }
    }

    /// Turns `if (a) b; c;` into `if (a) { b; c; }`.
    pub(super) fn add_braces(&mut self) {
        let outline = &self.source.outline;
        for block in outline.blocks.iter().filter(|block| !block.has_braces) {
            let Some(owner) = block.owner.map(|it| &outline.statements[it]) else { continue };
            let mut siblings = outline.blocks[owner.block]
                .statements
                .iter()
                .map(|&it| &outline.statements[it].tokens);
            if let Some(next) = siblings.find(|it| it.start == block.tokens.end) {
                let [first, last] = [block.tokens.start, next.end - 1];
                let opening = (first - 1..first, format!("{} {{", self.source.word(first - 1)));
                self.replace_all(
                    vec![opening, (last..last + 1, format!("{} }}", self.source.word(last)))],
                    2.0,
                );
            }
        }
    }

    /// Turns `int sum;` into `int sum = 0;`.
    pub(super) fn initialise(&mut self, index: usize) {
        let source = self.source;
        let is_local = source.outline.function_of(source.outline.block_of(index)) != 0;
        let is_bare =
            matches!(source.word(index + 1), "," | ";") && !source.statement_at(index).has_body;
        if is_local && is_bare && source.is_declared_at(index) {
            for (value, weight) in [("0", 4.0), ("1", 1.5)] {
                self.replace(
                    index..index + 1,
                    &format!("{} = {value}", source.word(index)),
                    weight,
                );
            }
        }
    }

    /// Gives a declaration a wider type, or makes a division keep its fraction.
    pub(super) fn widen(&mut self, index: usize) {
        let source = self.source;
        let (word, wider) = (source.word(index), source.syntax.declarations.wider_types);
        if word == source.syntax.declarations.integer
            && source.is_declared_at(index + 1)
            && source.word(index + 2) != "("
        {
            wider.iter().for_each(|other| self.replace(index..index + 1, other, 0.6));
        }
        if word == "/" && !wider.is_empty() {
            self.replace(index..index + 1, "* 1.0 /", 2.0);
        }
    }

    /// Squares a variable, or takes the absolute value of what is assigned.
    pub(super) fn complete_a_formula(&mut self, index: usize) {
        let source = self.source;
        let is_term =
            matches!(source.word_before(index), "+" | "-" | "<" | ">" | "==" | "<=" | ">=");
        let is_scalar = source.name_key(index).is_some_and(|key| self.names[&key].is_scalar());
        if is_term && is_scalar && source.tokens[index + 1].kind == Kind::Symbol {
            self.replace(index..index + 1, &format!("{0} * {0}", source.word(index)), 0.15);
        }
        let statement = source.statement_at(index);
        if let (Some(absolute), "=", false) =
            (source.syntax.idioms.absolute, source.word(index), statement.has_body)
            && let Some(value) =
                self.split(index + 1..statement.tokens.end, &[",", ";"]).into_iter().next()
            && value.clone().any(|at| matches!(source.word(at), "-" | "*"))
        {
            self.replace(value.clone(), &absolute.replace('@', source.slice(value)), 0.7);
        }
    }

    /// Turns every "or" of one statement into "and", or the other way round.
    pub(super) fn flip_connectives(&mut self, index: usize) {
        let source = self.source;
        let (and, or) = (source.syntax.expressions.and, source.syntax.expressions.or);
        let own = source.statement_at(index).tokens.clone().skip_while(|&at| at < index);
        let own = own.take_while(|&at| !matches!(source.word(at), "{" | ";")).collect_vec();
        for (old, new) in [(and, or), (or, and)] {
            let parts = own
                .iter()
                .filter(|&&at| source.word(at) == old)
                .map(|&at| (at..at + 1, new.to_owned()));
            self.replace_all(parts.collect(), 3.0);
        }
    }
}
