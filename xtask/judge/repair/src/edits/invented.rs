//! Makes up statements that a file may be missing and has nowhere else: a reset, an increment, a
//! jump, a call or a guard.

use itertools::{Itertools, chain};
use source::lexer::Kind;
use source::names::Name;
use source::outline::Role;
use source::{Expressions, Reset};

use super::Editor;
use super::statements::Slot;
use super::weights;

/// Code, and its weight.
type Weighted = (String, f64);

impl Editor<'_> {
    /// The new statements that are worth trying in `slot`.
    pub(super) fn invented(&self, slot: Slot) -> impl Iterator<Item = Weighted> {
        let source = self.source;
        // Semicolons may be optional, so follow the file: it uses them if it has one for every
        // four statements.
        let has_semicolons = source.syntax().layout.has_braces()
            && source.text().matches(';').count() * 4 > source.outline().statements.len();
        let end = if has_semicolons { ";" } else { "" };
        let updates =
            self.variables(slot.token).flat_map(move |(word, name)| self.updates(word, name, slot));
        let all = chain!(updates, self.jumps(slot), self.calls(), self.guards(slot));
        all.map(move |(code, weight)| (code + end, weight))
    }

    /// Statements that assign, increment or empty the variable `word`.
    fn updates(&self, word: &str, name: &Name, slot: Slot) -> Vec<Weighted> {
        let source = self.source;
        let expressions = &source.syntax().expressions;
        let assignments =
            name.uses.iter().filter(|&&at| !self.targets(at..at + 1).is_empty()).collect_vec();
        let is_counter = assignments.iter().any(|&&at| self.is_in_loop_header(at));
        if name.is_scalar() && (is_counter || assignments.is_empty()) {
            return Vec::new();
        }
        let (nearby, [before, after]) = (self.surroundings(slot.block), self.neighbours(slot));
        let near = name.uses.iter().copied().filter(|at| nearby.contains(at)).collect_vec();
        let is_branch = source.outline().blocks[slot.block].role == Role::Branch;
        // State is usually reset at the start of a loop or a function, or just before a block.
        let is_place_for_reset =
            (before.is_none() && !is_branch) || after.is_some_and(|it| it.has_body);
        let relevance = if near.is_empty() { 0.15 } else { 1.0 };
        let weight = relevance * if is_place_for_reset { 1.5 } else { 1.0 };

        let (dimensions, constants) = (name.usage.dimensions, self.constants(name, &assignments));
        let cells = match dimensions {
            0 => Vec::from_iter(name.is_scalar().then_some("")),
            _ => near
                .iter()
                .flat_map(|&at| self.cells(at..at + 1, dimensions, slot.token))
                .unique()
                .collect(),
        };
        let values = cells.iter().cartesian_product(&constants);
        let mut all =
            values.map(|(cell, value)| (format!("{word}{cell} = {value}"), weight)).collect_vec();

        let is_flag = constants.iter().any(|constant| expressions.is_boolean(constant));
        if name.is_scalar() && is_flag {
            let not = expressions.not;
            all.push((format!("{word} = {not}{word}"), weight / 2.0));
        } else if name.is_scalar() && !near.is_empty() {
            all.extend(["+=", "-="].map(|step| (format!("{word} {step} 1"), weights::ADDED_STEP)));
        }

        let zero = constants.iter().find(|&&it| it == "0" || it == expressions.false_literal);
        let is_collection =
            name.has_members && dimensions < 2 && (name.is_declared || source.syntax().is_script);
        for reset in source.syntax().idioms.resets {
            let code = match (reset, zero) {
                (Reset::Clear(template), _) if is_collection => template.replace('@', word),
                (&Reset::Fill(depth, template), Some(zero)) if depth == dimensions => {
                    template.replace('@', word).replace('#', zero)
                }
                _ => continue,
            };
            all.push((code, weight * 0.7));
        }
        all
    }

    /// A `break` at the end of a case, or any jump at the end of a branch.
    fn jumps(&self, slot: Slot) -> Vec<Weighted> {
        let [_, after] = self.neighbours(slot);
        let next = after.map(|it| self.source.word(it.tokens.start));
        let jumps: &[_] = match (self.source.outline().blocks[slot.block].role, next) {
            (Role::Cases, Some(next)) if next == self.source.syntax().statements.case => {
                &[("break", weights::BREAK_IN_CASE)]
            }
            (Role::Loop | Role::Function, _) | (_, Some(_)) => &[],
            _ if self.is_in_loop(slot.block) => &[
                ("break", weights::ADDED_EXIT),
                ("continue", weights::ADDED_CONTINUE),
                ("return", weights::RETURN_IN_LOOP),
            ],
            _ => &[("return", weights::ADDED_EXIT)],
        };
        jumps.iter().map(|&(jump, weight)| (jump.to_owned(), weight)).collect()
    }

    /// A call of each function that takes no arguments.
    fn calls(&self) -> impl Iterator<Item = Weighted> {
        let functions = self.names.iter().filter(|(_, it)| it.is_declared);
        let syntax = self.source.syntax();
        let entry_point = if syntax.is_script { "" } else { syntax.declarations.entry_point };
        let procedures = functions
            .filter(move |(word, it)| *word != entry_point && self.arguments(it.uses[0]) == 0);
        procedures.map(|(word, it)| {
            (
                format!("{word}()"),
                if it.usage.is_called { weights::ADDED_CALL } else { weights::ONLY_CALL },
            )
        })
    }

    /// Statements that skip the rest of a loop's body, such as when a cell is already visited.
    fn guards(&self, slot: Slot) -> Vec<Weighted> {
        let is_loop = self.source.outline().blocks[slot.block].role == Role::Loop;
        if !is_loop || self.neighbours(slot)[1].is_none_or(|next| !next.has_body) {
            return Vec::new();
        }
        let guard = self.source.syntax().idioms.continue_if;
        let tests = self.state_tests(self.surroundings(slot.block), slot.token);
        tests.into_iter().map(|(test, weight)| (guard.replace('@', &test), weight)).collect()
    }

    /// The values worth assigning to `name`: each constant that its `assignments` give it, and a
    /// likely opposite of each. If there are none, the zero of its type.
    fn constants(&self, name: &Name, assignments: &[&usize]) -> Vec<&str> {
        let source = self.source;
        let (expressions, types) = (&source.syntax().expressions, &source.syntax().declarations);
        let Expressions { true_literal, false_literal, .. } = *expressions;
        let values = assignments.iter().filter_map(|&&at| {
            let start = source.subscripts(at + 1).1 + 1;
            let last = if source.word(start) == "-" { start + 1 } else { start };
            let is_constant =
                matches!(source.tokens().get(last)?.kind, Kind::Number | Kind::Quoted)
                    || expressions.is_boolean(source.word(last));
            let is_whole =
                source.word(start - 1) == "=" && matches!(source.word(last + 1), ";" | ",");
            (is_constant && is_whole).then(|| source.slice(start..last + 1))
        });
        let with_opposites = values.flat_map(|value| match value {
            _ if expressions.is_boolean(value) => [true_literal, false_literal],
            // A board of characters usually has a dot for an empty cell.
            _ if value.starts_with('\'') => [value, "'.'"],
            _ if value.starts_with('"') => [value, "\".\""],
            "0" => ["0", "1"],
            _ => [value, "0"],
        });
        let zero = match name.declared_as.as_deref() {
            None => Some("0"),
            Some(word) if word == types.integer || types.other_integers.contains(&word) => {
                Some("0")
            }
            Some(word) if types.boolean == Some(word) => Some(false_literal),
            Some(_) => None,
        };
        let all = with_opposites.unique().collect_vec();
        if all.is_empty() { Vec::from_iter(zero) } else { all }
    }
}
