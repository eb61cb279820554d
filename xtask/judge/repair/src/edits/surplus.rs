//! Edits that take out something that should not be there.

use source::lexer::Kind;
use source::outline::FILE_BLOCK;

use super::Editor;
use super::weights;

impl Editor<'_> {
    /// Takes out an operator with its operand, or a word that changes what follows it.
    pub(super) fn drop_a_part(&mut self, index: usize) {
        let source = self.source;
        let [before, word, after] = [index - 1, index, index + 1].map(|at| source.word(at));
        if after.is_empty() || source.tokens()[index].kind == Kind::TypeArgument {
            return;
        }
        let syntax = source.syntax();
        let is_local = source.outline().function_of(source.outline().block_of(index)) != FILE_BLOCK;
        let with_next = index..index + 2;
        match word {
            // `= +x` may have been typed in place of `+= x`.
            "+" | "-" if before == "=" && !source.is_declared_at(index - 2) => {
                self.replace(
                    index - 1..index + 2,
                    &format!("{word}= {after}"),
                    weights::COMPOUND_ASSIGNMENT,
                );
                self.replace(with_next, after, weights::DROPPED_SIGN_OR_ELSE);
            }
            "+" | "-" | "*" | "/" | "%" if self.ends_value(index - 1) => {
                let weight =
                    if after == "1" { weights::DROPPED_ONE } else { weights::DROPPED_OPERAND };
                self.replace(index - 1..self.value_end(index + 1), before, weight);
            }
            _ if syntax.expressions.removable_prefixes.contains(&word) => {
                self.replace(with_next, after, weights::DROPPED_PREFIX)
            }
            "else" if after == "if" => {
                self.replace(with_next, after, weights::DROPPED_SIGN_OR_ELSE)
            }
            // The last two cases make calls share a variable that each should have to itself: one
            // by keeping it between calls, and the other by taking a reference to it.
            _ if is_local && syntax.idioms.static_local == Some(word) => {
                self.replace(with_next, after, weights::UNSHARED_VARIABLE)
            }
            "&" if before != "(" && before != "," => self.replace(
                index - 1..index + 2,
                &format!("{before} {after}"),
                weights::UNSHARED_VARIABLE,
            ),
            _ => {}
        }
    }
}
