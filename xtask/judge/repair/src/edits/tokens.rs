//! Edits of one token: an operator, a keyword, a constant or a name.

use std::collections::HashMap;

use itertools::{Itertools, chain, iproduct};
use source::lexer::Kind;
use source::names::Name;
use source::{MixUps, Syntax};

use super::Editor;
use super::weights;

/// Tokens that are typed in place of each other in any language.
const COMMON_MIX_UPS: &[MixUps] = &[
    (weights::COMMONEST_MIX_UP, "< <=, > >=, break continue"),
    (weights::COMMON_MIX_UP, "min max, if while"),
    (weights::USUAL_MIX_UP, "== !=, + -, += -=, ++ --, << >>, < >, <= >=, front back, floor ceil"),
    (weights::RARE_MIX_UP, "= +=, += *=, = |=, < >=, > <=, return break continue"),
    (weights::RAREST_MIX_UP, "== <= >=, != < >, = ==, + *, * /, / %, = *=, = -=, & |"),
];

/// A number of at least this value is more likely the size of an array than part of the logic.
const MIN_ARRAY_SIZE: i64 = 19;

/// One of the edits that enlarge an array gives it at least this size.
const ROOMY_ARRAY_SIZE: i64 = 10_001;

/// No size is enlarged past this, so that it still fits a 32-bit integer.
const MAX_ARRAY_SIZE: i64 = 1 << 30;

/// A list of 0, 1 and -1 is taken for a table of directions if it has at least this many numbers.
const MIN_DIRECTIONS: usize = 4;

/// For each token, the tokens that may have been meant in its place, the heaviest first.
pub(super) fn mix_ups_by_token(syntax: &Syntax) -> HashMap<&'static str, Vec<(&'static str, f64)>> {
    let listed = chain!(COMMON_MIX_UPS, syntax.idioms.mix_ups).flat_map(|&(weight, groups)| {
        groups.split(", ").map(move |group| (weight, group.split(' ').collect_vec()))
    });
    let expressions = &syntax.expressions;
    let opposites = [
        (weights::COMMON_MIX_UP, vec![expressions.and, expressions.or]),
        (weights::COMMON_MIX_UP, vec![expressions.true_literal, expressions.false_literal]),
    ];
    let groups = chain!(listed, opposites).sorted_by(|(a, _), (b, _)| b.total_cmp(a));
    let pairs = groups.flat_map(|(weight, group)| {
        iproduct!(group.clone(), group).map(move |(typed, meant)| (typed, (meant, weight)))
    });
    pairs.into_group_map()
}

impl Editor<'_> {
    pub(super) fn edit_token(&mut self, index: usize) {
        let token = &self.source.tokens()[index];
        match token.kind {
            Kind::Number => self.edit_number(index),
            Kind::Quoted => self.edit_character(index),
            Kind::Word => self.edit_name(index),
            _ => {}
        }
        if matches!(&*token.text, "break" | "continue") {
            self.edit_label(index);
        }
        if token.kind != Kind::TypeArgument {
            self.undo_mix_ups(index);
        }
    }

    /// Replaces the token at `index` with each token that it is often typed in place of.
    fn undo_mix_ups(&mut self, index: usize) {
        let source = self.source;
        let candidates = self.mix_ups.get(source.word(index)).cloned().unwrap_or_default();
        for (other, weight) in candidates {
            if !self.may_compile(index, other) {
                continue;
            }
            // A symbol may touch the token before it, but a word in its place needs spaces.
            let needs_spaces = source.tokens()[index].kind == Kind::Symbol
                && other.starts_with(char::is_alphabetic)
                && !source.slice(index - 1..index + 1).contains(' ');
            let padding = if needs_spaces { " " } else { "" };
            self.replace(index..index + 1, &format!("{padding}{other}{padding}"), weight);
        }
    }

    /// Whether `new` has a chance to compile, and to help, in place of the token at `index`.
    fn may_compile(&self, index: usize, new: &str) -> bool {
        let (source, syntax) = (self.source, self.source.syntax());
        let statement = source.statement_at(index);
        let mut words = statement.tokens.clone().map(|index| source.word(index));
        let is_in_declaration = || {
            source.is_declared_at(index - 1)
                || (!statement.has_body && self.is_declaration(statement.tokens.clone()))
        };
        let is_in_condition = matches!(source.word(statement.tokens.start), "if" | "while");
        match (source.word(index), new) {
            ("=", _) if is_in_declaration() => false,
            ("=", _) if syntax.expressions.is_comparison(new) && !is_in_condition => false,
            ("<<" | ">>", _) => !words.any(|word| syntax.idioms.streams.contains(&word)),
            // A narrow type may need widening to the usual one, but never the other way round.
            (old, _) if old == syntax.declarations.integer => false,
            ("&" | "*", _) => self.ends_value(index - 1),
            (old, _) if syntax.expressions.is_strict_equality(new) => {
                syntax.expressions.is_strict_equality(old) || self.uses_strict_equality()
            }
            _ if syntax.statements.else_if == Some(new) => source.word_before(index) == "}",
            ("if", "while") => statement.tokens.start == index && !words.contains(&"else"),
            ("return", _) => source.word(index + 1) == ";" && self.is_in_loop(statement.block),
            _ => true,
        }
    }

    fn uses_strict_equality(&self) -> bool {
        let Some([equal, _]) = self.source.syntax().expressions.strict_equality else {
            return false;
        };
        self.source.tokens().iter().any(|token| token.text == equal)
    }

    /// Gives the `break` or `continue` at `index` the label of a loop around it, or takes its label
    /// away.
    fn edit_label(&mut self, index: usize) {
        let (source, outline) = (self.source, self.source.outline());
        let starts =
            outline.outward(outline.block_of(index)).map(|it| outline.with_header(it).start);
        // Where a colon ends each header, one after a word such as `else` does not make a label.
        let branches = source.syntax().statements.branches;
        let labels =
            starts.filter(|&at| source.word(at + 1) == ":" && !branches.contains(&source.word(at)));
        let jump = source.word(index);
        let has_label = source.word(index + 1) != ";" && source.word(index + 2) == ";";
        let end = index + 1 + usize::from(has_label);
        for label in labels.map(|at| source.word(at)) {
            self.replace(index..end, &format!("{jump} {label}"), weights::LOOP_LABEL);
            self.replace(index..end, jump, weights::LOOP_LABEL);
        }
    }

    /// Replaces a number with a larger size, a nearby or common value, or a variable.
    fn edit_number(&mut self, index: usize) {
        let source = self.source;
        let Ok(size) = source.word(index).parse::<i32>().map(i64::from) else { return };
        let is_negative = source.word_before(index) == "-" && !self.ends_value(index - 2);
        let (start, value) = if is_negative { (index - 1, -size) } else { (index, size) };
        let (before, after) = (source.word_before(start), source.word(index + 1));

        let is_subscript = before == "[" && after == "]";
        if value >= MIN_ARRAY_SIZE || (is_subscript && value >= 2) {
            let roomy = (value * value).max(ROOMY_ARRAY_SIZE);
            for (larger, weight) in [
                (value + 1, weights::SIZE_PLUS_ONE),
                (2 * value, weights::SIZE_MULTIPLIED),
                (10 * value, weights::SIZE_MULTIPLIED),
                (roomy, weights::SIZE_ROOMY),
            ] {
                let count = self.edits.len();
                self.replace(start..index + 1, &larger.min(MAX_ARRAY_SIZE).to_string(), weight);
                self.edits[count..].iter_mut().for_each(|edit| edit.is_growth = true);
            }
        }
        let imbalance = self.imbalance_of_directions(start).filter(|_| size <= 1);
        let others = [
            (value + 1, weights::NEXT_NUMBER),
            (value - 1, weights::NEXT_NUMBER),
            (0, weights::ZERO_OR_NEGATED),
            (-value, weights::ZERO_OR_NEGATED),
            (2 * value, weights::ONE_OR_DOUBLED),
            (1, weights::ONE_OR_DOUBLED),
            (100, weights::HUNDRED),
        ];
        for (other, weight) in
            chain!(others, [-1, 2, 4, 5, 10].map(|it| (it, weights::SMALL_NUMBER)))
        {
            let weight = match imbalance {
                // This value balances a table of directions, so it is almost surely the fix.
                Some(sum) if sum != 0 && other == value - sum => weights::BALANCED_DIRECTIONS,
                Some(_) if other.abs() <= 1 => weights::OTHER_DIRECTION,
                Some(_) => weight / 20.0,
                // Another edit drops such a term, which reads better than `n - 0`.
                None if other <= 0 && matches!(before, "-" | "+") => continue,
                None if value >= MIN_ARRAY_SIZE => weight / 10.0,
                None => weight,
            };
            self.replace(start..index + 1, &other.to_string(), weight);
        }
        // A constant where a variable was meant, such as 4 for the side of the board.
        let scalars = self.names.iter().filter(|(_, it)| {
            it.is_scalar() && it.is_in_scope(index) && (it.is_declared || source.syntax().is_script)
        });
        let scalars = scalars.map(|(word, name)| (word.clone(), self.nearness(name, index)));
        for (word, nearness) in scalars.filter(|_| imbalance.is_none()).collect_vec() {
            self.replace(
                start..index + 1,
                &word,
                nearness
                    * if value > 2 {
                        weights::NAME_FOR_NUMBER
                    } else {
                        weights::NAME_FOR_SMALL_NUMBER
                    },
            );
        }
    }

    /// If the token at `index` is in a table of directions such as `{0, 1, 0, -1}`, returns the sum
    /// of the table. In a correct table, opposite directions cancel and the sum is 0.
    fn imbalance_of_directions(&self, index: usize) -> Option<i64> {
        let source = self.source;
        let is_part = |index: &usize| {
            matches!(source.word(*index), "0" | "1" | "-" | "," | "(" | ")" | "[" | "]" | "{" | "}")
        };
        let start = (0..=index).rev().take_while(is_part).last()?;
        let parts = (start..source.tokens().len()).take_while(is_part);
        let steps = parts.filter_map(|index| {
            let step: i64 = source.word(index).parse().ok()?;
            Some(if source.word_before(index) == "-" { -step } else { step })
        });
        let steps = steps.collect_vec();
        (steps.len() >= MIN_DIRECTIONS).then(|| steps.iter().sum())
    }

    /// Replaces a quoted character with another that the file has, or that boards often have.
    fn edit_character(&mut self, index: usize) {
        let is_character = |word: &&str| word.len() == 3 && word.starts_with(['"', '\'']);
        let word = self.source.word(index);
        let all = self.source.tokens().iter().map(|token| &*token.text).filter(is_character);
        let others = chain!(all.map(|it| &it[1..2]), ["x", "."]).unique();
        for other in others.filter(|_| is_character(&word)) {
            self.replace(
                index..index + 1,
                &format!("{0}{other}{0}", &word[..1]),
                weights::OTHER_CHARACTER,
            );
        }
    }

    /// Replaces a name with another that is used in the same way, or with 0 or 1.
    fn edit_name(&mut self, index: usize) {
        let source = self.source;
        let Some((key, name)) = source.name_key(index).and_then(|it| self.names.get_key_value(&it))
        else {
            return;
        };
        if source.is_declared_at(index) {
            return;
        }
        let is_alike = |other: &Name| other.usage == name.usage && other.is_in_scope(index);
        let others = self.names.iter().filter(|(_, other)| is_alike(other));
        let others = others.filter_map(|(other_key, other)| {
            let weight = self.confusion_weight(key, other_key)? * self.nearness(other, index);
            Some((other_key.trim_start_matches('.').to_owned(), weight))
        });
        let is_read = name.is_scalar()
            && !self.is_library_variable(name)
            && source.word_before(index) != ">>"
            && !self.is_assigned_at(index);
        let constants = ["0", "1"]
            .map(|it| (it.to_owned(), weights::NUMBER_FOR_NAME))
            .into_iter()
            .filter(|_| is_read);
        let others = others.filter(|(word, _)| !self.would_repeat_operand(index, word));
        for (word, weight) in others.chain(constants).collect_vec() {
            self.replace(index..index + 1, &word, weight);
        }
    }

    /// Whether `word` in place of the name at `index` makes two operands the same. No one writes `min(n, n)` or `a.y < a.y`.
    fn would_repeat_operand(&self, index: usize, word: &str) -> bool {
        let source = self.source;
        let is_operator = |at| {
            matches!(source.word(at), "," | "-" | "/")
                || source.syntax().expressions.is_comparison(source.word(at))
        };
        let end = self.value_end(index);
        let is_at = |start: usize| {
            source.word(start) == word
                && self.value_end(start) == start + end - index
                && source.word_before(start) != "."
                && (1..end - index).all(|it| source.word(start + it) == source.word(index + it))
        };
        let before = (index - 1).checked_sub(end - index);
        source.word_before(index) != "."
            && ((is_operator(index - 1) && before.is_some_and(is_at))
                || (is_operator(end) && is_at(end + 1)))
    }

    /// How likely it is that one name was typed where another was meant. `None` if it cannot be.
    fn confusion_weight(&self, typed_key: &str, meant_key: &str) -> Option<f64> {
        let (typed, meant) = (&self.names[typed_key], &self.names[meant_key]);
        let are_twins = || self.are_twins(typed_key, meant_key);
        Some(match typed.declared_as.as_ref().zip(meant.declared_as.as_ref()) {
            // A name that appears only once is probably misspelt. So it is seldom the one that was
            // meant, and it is often a typing error for a similar name.
            _ if meant.uses.len() == 1 && !meant.usage.is_member && !meant.is_declared => {
                weights::NAME_USED_ONCE
            }
            _ if typed.uses.len() == 1 && strsim::osa_distance(typed_key, meant_key) <= 2 => {
                weights::RESPELT_NAME
            }
            Some((typed_type, meant_type)) if typed_type != meant_type => return None,
            _ if self.is_library_variable(typed) || self.is_library_variable(meant) => {
                weights::LIBRARY_NAME
            }
            _ if typed.usage.is_called && !(typed.is_declared && meant.is_declared) => return None,
            _ if typed.usage.is_member && !typed.is_declared && !are_twins() => {
                weights::UNLIKE_NAME
            }
            _ if are_twins() => weights::TWIN_NAME,
            _ if typed.has_members != meant.has_members => weights::UNLIKE_NAME,
            _ => weights::OTHER_NAME,
        })
    }

    /// Whether `name` is a variable that would need a declaration, and has none in this file.
    fn is_library_variable(&self, name: &Name) -> bool {
        let is_variable = !name.usage.is_member && !name.usage.is_called;
        is_variable && !name.is_declared && !self.source.syntax().is_script
    }

    /// Whether two names are a pair, such as `nx` and `ny`, or `rows` and `cols`: they differ in
    /// one letter, or are listed side by side.
    fn are_twins(&self, a: &str, b: &str) -> bool {
        let source = self.source;
        let is_before = |a: &str, b: &str| {
            let is_pair = |&at: &usize| {
                let (_, end) = source.subscripts(at + 1);
                let has_type = source.word(end + 1) == source.syntax().declarations.integer;
                let next = if has_type { end + 2 } else { end + 1 };
                let is_joined =
                    matches!(source.word(end), "," | ">>") || source.slice(end..end + 2) == "][";
                is_joined && (source.word(next) == b || source.word(end + 2) == b)
            };
            self.names[a].uses.iter().any(is_pair)
        };
        let is_spelt_alike = a.len() > 1 && strsim::hamming(a, b) == Ok(1);
        let members = a.strip_prefix('.').zip(b.strip_prefix('.'));
        let are_paired_members = members.is_some_and(|(a, b)| {
            let pairs = source.syntax().idioms.paired_members;
            pairs.contains(&[a, b]) || pairs.contains(&[b, a])
        });
        is_spelt_alike || is_before(a, b) || is_before(b, a) || are_paired_members
    }

    /// A factor for how close to the token `index` the nearest use of `name` is. It is 1 on the
    /// same line, and falls with the distance to no less than a quarter.
    fn nearness(&self, name: &Name, index: usize) -> f64 {
        let line = |index: usize| self.source.tokens()[index].line;
        let lines = name.uses.iter().map(|&at| line(at).abs_diff(line(index))).min().unwrap_or(0);
        (4.0 / (4.0 + lines as f64)).max(0.25)
    }
}
