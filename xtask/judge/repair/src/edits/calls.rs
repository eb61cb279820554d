//! Edits of calls: a result that is dropped, and a sort or a loop in the wrong order.

use super::Editor;
use super::weights;

impl Editor<'_> {
    /// Turns the statement `f(board)` into `board = f(board)`, `total += f(board)` or a `return`.
    pub(super) fn keep_a_result(&mut self, index: usize) {
        let (statement, function) = (self.source.statement_at(index), self.source.word(index));
        let is_call =
            self.names.get(function).is_some_and(|it| it.usage.is_called && it.is_declared);
        if !is_call || statement.tokens.start != index || statement.has_body {
            return;
        }
        let mut prefixes = vec![("return".to_owned(), weights::RETURNED_RESULT)];
        for (variable, name) in self.variables(index) {
            let is_set = |&at: &usize| self.is_assigned_at(at) && !self.is_in_loop_header(at);
            if name.uses.iter().any(|at| statement.tokens.contains(at)) {
                prefixes.push((format!("{variable} ="), weights::RESULT_INTO_ARGUMENT));
            }
            if name.is_scalar() && name.uses.iter().any(is_set) {
                prefixes.extend(
                    ["=", "+="]
                        .map(|sign| (format!("{variable} {sign}"), weights::RESULT_INTO_VARIABLE)),
                );
            }
        }
        for (prefix, weight) in prefixes {
            self.replace(index..index + 1, &format!("{prefix} {function}"), weight);
        }
    }

    /// Makes a loop go through its list from the other end, as it must if it moves the items along.
    pub(super) fn reverse_a_loop(&mut self, index: usize) {
        let source = self.source;
        let is_list = source.word_before(index) == "in"
            && self.is_in_loop_header(index)
            && source.word(index + 1) == ":";
        if let Some(reversed) = source.syntax().idioms.reversed.filter(|_| is_list) {
            self.replace(
                index..index + 1,
                &reversed.replace('@', source.word(index)),
                weights::REVERSED_LOOP,
            );
        }
    }

    /// Makes a call that sorts use the opposite order.
    pub(super) fn reverse_a_sort(&mut self, index: usize) {
        let source = self.source;
        let Some(sorting) = &source.syntax().idioms.sorting else { return };
        let is_sort =
            sorting.functions.contains(&source.word(index)) && source.word(index + 1) == "(";
        let Some(close) = source.outline().partner[index + 1].filter(|_| is_sort) else { return };
        let has_arguments = close > index + 2;
        let reversed = (sorting.reversed)(source.slice(index..close), has_arguments);
        self.replace(index..close, &reversed, weights::REVERSED_SORT);
    }
}
