//! Edits of conditions: one that is negated, has a part too many or too few, or lacks an `else`.

use std::ops::Range;

use itertools::Itertools;
use source::Expressions;
use source::outline::FILE_BLOCK;

use super::Editor;
use super::weights;

impl Editor<'_> {
    /// The condition after the `if` or `while` at `index`.
    fn condition(&self, index: usize) -> Option<Range<usize>> {
        let source = self.source;
        match source.outline().partner.get(index + 1) {
            Some(&Some(close)) if source.syntax().layout.has_braces() => Some(index + 2..close),
            _ => {
                let statement = source.statement_at(index);
                let rest = (index + 1..statement.tokens.end)
                    .take_while(|&at| source.outline().partner[at].is_none_or(|it| it > index));
                self.split(index + 1..rest.last()? + 1, &[":", "{", "else", ";"]).into_iter().next()
            }
        }
    }

    /// Negates or drops each part of a condition, or adds a part that another condition has.
    pub(super) fn edit_condition(&mut self, index: usize) {
        let source = self.source;
        let Some(condition) = self.condition(index) else { return };
        let Expressions { not, and, or, connectives, .. } = source.syntax().expressions;
        let parts = self.split(condition.clone(), connectives);
        for part in parts.iter().filter(|it| self.value_end(it.start) == it.end).collect_vec() {
            self.replace(
                part.clone(),
                &format!("{not}{}", source.slice(part.clone())),
                weights::NEGATED_TEST,
            );
        }
        for (a, b) in parts.iter().tuple_windows() {
            let [a_text, b_text] = [a, b].map(|part| source.slice(part.clone()));
            let swapped = format!("{b_text} {} {a_text}", source.word(a.end));
            for (new, weight) in [
                (a_text, weights::DROPPED_TEST),
                (b_text, weights::DROPPED_TEST),
                (&swapped, weights::SWAPPED_TESTS),
            ] {
                self.replace(a.start..b.end, new, weight);
            }
        }

        let headers = (0..source.tokens().len())
            .filter(|&at| source.syntax().statements.takes_condition(source.word(at)));
        let mut additions = Vec::new();
        for other in headers.filter_map(|at| self.condition(at)) {
            let theirs = self.split(other, connectives);
            // A longer condition with a part of the same shape is likely what this one should be.
            let shape = |part: &Range<usize>| (source.word(part.start), part.len());
            let is_sibling = theirs.iter().any(|a| parts.iter().any(|b| shape(a) == shape(b)));
            for part in
                theirs.iter().filter(|part| self.are_in_scope((*part).clone(), condition.end))
            {
                let weight = if is_sibling && theirs.len() > parts.len() {
                    weights::TEST_OF_SIBLING
                } else {
                    weights::TEST_FROM_ELSEWHERE
                };
                additions.push((source.slice(part.clone()).to_owned(), weight));
            }
        }
        let nearby = source.statement_at(index).tokens.clone();
        additions.extend(self.state_tests(nearby, condition.end));
        let whole = source.slice(condition.clone());
        for (part, weight) in additions.into_iter().filter(|(part, _)| !whole.contains(part)) {
            for connective in [and, or] {
                self.replace(
                    condition.end..condition.end,
                    &format!(" {connective} {part}"),
                    weight,
                );
                self.replace(
                    condition.clone(),
                    &format!("{part} {connective} {whole}"),
                    weight / 4.0,
                );
            }
        }
    }

    /// Turns `side = side` into `side = !side`.
    pub(super) fn toggle(&mut self, index: usize) {
        let source = self.source;
        let not = source.syntax().expressions.not;
        let name = source.word(index);
        if [index - 2, index - 1, index + 1].map(|at| source.word(at)) == [name, "=", ";"] {
            self.replace(index..index + 1, &format!("{not}{name}"), weights::TOGGLED_FLAG);
        }
    }

    /// Makes the `if` at `index` the `else` of the one before it.
    pub(super) fn join_ifs(&mut self, index: usize) {
        let (source, outline) = (self.source, self.source.outline());
        let statement = source.statement_at(index);
        let siblings = outline.blocks[statement.block]
            .statements
            .iter()
            .map(|&it| &outline.statements[it].tokens);
        let earlier =
            siblings.filter(|_| statement.tokens.start == index).find(|it| it.end == index);
        let is_last_else = |at| source.word(at) == "else" && source.word(at + 1) != "if";
        let can_take_else = earlier
            .is_some_and(|it| source.word(it.start) == "if" && !it.clone().any(is_last_else));
        // Where `else if` is a single word, `edit_token` makes this edit.
        if can_take_else && source.syntax().statements.else_if.is_none() {
            // The edit starts a token early, so that it belongs to both statements.
            let gap = source.slice(index - 1..index + 1).trim_end_matches("if");
            self.replace(index - 1..index + 1, &format!("{gap}else if"), weights::JOINED_IFS);
        }
    }

    /// Weighted conditions that could be written at the token `there`. Each tests a flag, or a cell
    /// that is mentioned in `nearby`, for a value that the file assigns to it somewhere.
    pub(super) fn state_tests(&self, nearby: Range<usize>, there: usize) -> Vec<(String, f64)> {
        let source = self.source;
        let Expressions { not, true_literal, false_literal, .. } = source.syntax().expressions;
        let mut tests = Vec::new();
        for target in self.targets(source.outline().blocks[FILE_BLOCK].tokens.clone()) {
            let (name, value) = (target.start..target.start + 1, target.end + 1..target.end + 2);
            let is_plain = source.word(target.end) == "=" && source.word(value.end) == ";";
            if !is_plain
                || !self.names[source.word(name.start)].is_in_scope(there)
                || !self.are_in_scope(value.clone(), there)
            {
                continue;
            }
            let (dimensions, _) = source.subscripts(name.end);
            let weight = if nearby.contains(&name.start) {
                weights::TEST_OF_NEAR_CELL
            } else {
                weights::TEST_OF_FAR_CELL
            };
            let cells = if dimensions == 0 {
                vec![""]
            } else {
                self.cells(nearby.clone(), dimensions, there)
            };
            for cell in cells.into_iter().map(|cell| format!("{}{cell}", source.word(name.start))) {
                match source.word(value.start) {
                    value if value == true_literal => {
                        tests.extend([(format!("{not}{cell}"), weight), (cell, weight / 2.0)])
                    }
                    value if value == false_literal || dimensions == 0 => {}
                    value => tests.extend(
                        ["==", "!="].map(|sign| (format!("{cell} {sign} {value}"), weight / 2.0)),
                    ),
                }
            }
        }
        tests
    }
}
