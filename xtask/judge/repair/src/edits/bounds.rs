//! Edits of a bound or an index: off by one, counted from the wrong end, or incremented too late.

use itertools::Itertools;

use super::Editor;
use super::weights;

impl Editor<'_> {
    /// Adds one to the value at `index`, subtracts one from it, or doubles it.
    pub(super) fn shift_by_one(&mut self, index: usize) {
        let source = self.source;
        let Some(name) = source.name_key(index).map(|key| &self.names[&key]) else { return };
        let end = self.value_end(index);
        let (before, after) = (source.word_before(index), source.word(end));
        let is_length = |at| source.syntax().idioms.lengths.contains(&source.word(at));
        let is_number = (name.is_scalar() && end == index + 1) || (index..end).any(is_length);
        let is_element = name.usage.dimensions > 0 && source.word(end - 1) == "]";
        let expressions = &source.syntax().expressions;
        let ends_operand = matches!(after, ")" | "]" | "," | ";" | ":" | "{")
            || expressions.is_comparison(after)
            || expressions.connectives.contains(&after);
        let starts_statement = source.statement_at(index).tokens.start == index;
        let is_read = before != "."
            && !starts_statement
            && !source.is_declared_at(index)
            && !self.is_assigned_at(end - 1);
        let weight = match before {
            _ if !ends_operand
                || !is_read
                || matches!(before, "++" | "--" | ">>" | "&" | "for") =>
            {
                return;
            }
            "<" | "<=" | ">" | ">=" if is_number => weights::BOUND_BY_ONE,
            _ if is_number => weights::NUMBER_BY_ONE,
            _ if is_element => weights::ELEMENT_BY_ONE,
            _ => return,
        };
        for (shift, weight) in
            [(" + 1", weight), (" - 1", weight), (" * 2", weights::DOUBLED_VALUE)]
        {
            self.replace(end..end, shift, weight);
        }
    }

    /// Turns the subscript `i` into `n - 1 - i`, for each `n` that is the bound of some loop. Also
    /// turns `n - 1 - i` into `i`.
    pub(super) fn mirror(&mut self, index: usize) {
        let source = self.source;
        let is_scalar = source.name_key(index).is_some_and(|key| self.names[&key].is_scalar());
        if is_scalar && (source.word_before(index), source.word(index + 1)) == ("[", "]") {
            let is_bound = |&at: &usize| {
                self.is_in_loop_header(at)
                    && (matches!(source.word(at - 1), "<" | "=")
                        || source.syntax().idioms.ranges.contains(&source.word(at - 2)))
            };
            let sides = self
                .variables(index)
                .filter(|(_, it)| it.is_scalar() && it.uses.iter().any(is_bound));
            let mirrored = sides.map(|(side, _)| format!("{side} - 1 - {}", source.word(index)));
            for mirrored in mirrored.collect_vec() {
                self.replace(index..index + 1, &mirrored, weights::MIRRORED_INDEX);
            }
        }
        if is_scalar && [1, 2, 3].map(|ahead| source.word(index + ahead)) == ["-", "1", "-"] {
            self.replace(index..index + 5, source.word(index + 4), weights::UNMIRRORED_INDEX);
        }
    }

    /// Turns the subscript or argument `top++` into `++top`, `top` or `top + 1`, and so on.
    pub(super) fn change_an_increment(&mut self, index: usize) {
        let source = self.source;
        if source.name_key(index).is_none() || !source.syntax().expressions.tries_increments {
            return;
        }
        let is_increment = |at| matches!(source.word(at), "++" | "--");
        let start = index - usize::from(is_increment(index - 1));
        let end = index + 1 + usize::from(is_increment(index + 1));
        let weight = match (end - start, source.word(end)) {
            (1, "]") if source.word_before(index) == "[" => weights::NEW_INCREMENT,
            (2, "]") => weights::INCREMENT_IN_INDEX,
            (2, ")" | ",") if !self.is_in_loop_header(index) => weights::INCREMENT_IN_CALL,
            _ => return,
        };
        let name = source.word(index);
        // A bare name may go either way, but an increment or a decrement keeps its direction.
        let is_allowed = |sign: &&str| end - start == 1 || source.slice(start..end).contains(sign);
        for sign in ["+", "-"].into_iter().filter(is_allowed) {
            let forms = [
                format!("{name}{sign}{sign}"),
                format!("{sign}{sign}{name}"),
                format!("{name} {sign} 1"),
                name.to_owned(),
            ];
            forms.iter().for_each(|form| self.replace(start..end, form, weight));
        }
    }
}
