//! Two bugs that can be seen in the text alone, each with the edit that fixes it.

use std::ops::Range;

use itertools::Itertools;
use source::Scope;
use source::outline::Role;

use super::{Edit, Editor, Parts};

/// Code that is often wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lint {
    /// An inner loop assigns to this variable of a loop around it, which is then read again.
    LoopVariable(String),
    /// `==` compares two boxed numbers, and so asks whether they are the same object.
    BoxedComparison,
}

impl Editor<'_> {
    /// Adds the fix for each lint, and returns them.
    pub(super) fn fix_lints(&mut self) -> Vec<(Lint, Edit)> {
        let mut fixes = self.overwritten_loop_variables();
        fixes.extend(self.boxed_comparisons());
        let edit =
            |(lint, parts)| Some((lint, self.replace_all(parts, super::weights::LINT)?.clone()));
        fixes.into_iter().filter_map(edit).collect()
    }

    /// ```text
    /// for r in range(rows):              ← sets r once for a whole row
    ///     for c in range(cols):          ← reads r again for each cell
    ///         while queue:
    ///             r, c = queue.pop()     ← and this has changed it by then
    /// ```
    ///
    /// The fix gives the innermost loop variables of its own.
    fn overwritten_loop_variables(&self) -> Vec<(Lint, Parts)> {
        let (source, outline) = (self.source, self.source.outline());
        if source.syntax().declarations.scope != Scope::Function {
            return Vec::new();
        }
        let loops = (0..outline.blocks.len()).filter(|&it| outline.blocks[it].role == Role::Loop);
        let fixes = loops.filter_map(|inner| {
            let around = outline
                .outward(inner)
                .skip(1)
                .take_while(|&it| outline.blocks[it].role != Role::Function);
            let around = around.filter(|&it| outline.blocks[it].role == Role::Loop).collect_vec();
            let tokens = outline.with_header(inner);
            let assigned = tokens.clone().filter(|&at| self.is_target(at, inner)).collect_vec();
            // The variable of the nearest loop is set afresh for each round, so only others can be harmed.
            let is_harmed = |at: &usize| {
                around.iter().skip(1).any(|&it| self.counts_with(it, source.word(*at)))
            };
            let harmed = *assigned.iter().find(|at| is_harmed(at))?;
            let is_of_a_loop =
                |at: &&usize| around.iter().any(|&it| self.counts_with(it, source.word(**at)));
            let names =
                assigned.iter().filter(is_of_a_loop).map(|&at| source.word(at)).collect_vec();
            let first = *assigned.iter().find(|&&at| names.contains(&source.word(at)))?;
            let uses = (first..tokens.end)
                .filter(|&at| names.contains(&source.word(at)) && source.word_before(at) != ".");
            let parts = uses.map(|at| (at..at + 1, format!("inner_{}", source.word(at))));
            Some((Lint::LoopVariable(source.word(harmed).to_owned()), parts.collect()))
        });
        fixes.collect()
    }

    /// Whether the token `at` is a name that the loop `block` assigns to: in its header, or on the left
    /// of a statement of its own body.
    fn is_target(&self, at: usize, block: usize) -> bool {
        let (source, statement) = (self.source, self.source.statement_at(at));
        let is_header = statement.tokens == source.outline().with_header(block);
        let is_in_list = |other: usize| {
            source.name_key(other).is_some() || matches!(source.word(other), "," | "(" | ")")
        };
        let first = statement.tokens.start + usize::from(is_header);
        let end = (first..statement.tokens.end).find(|&other| !is_in_list(other)).unwrap_or(first);
        let sign = if is_header { "in" } else { "=" };
        (is_header || statement.block == block)
            && (first..end).contains(&at)
            && source.name_key(at).is_some()
            && source.word(end) == sign
    }

    /// Whether the header of the loop `block` assigns to `name`.
    fn counts_with(&self, block: usize, name: &str) -> bool {
        let mut header = self.source.outline().with_header(block).start
            ..self.source.outline().blocks[block].tokens.start;
        header.any(|at| self.source.word(at) == name && self.is_target(at, block))
    }

    /// One fix for all of them, since a comparison is usually pasted into each direction.
    fn boxed_comparisons(&self) -> Option<(Lint, Parts)> {
        let source = self.source;
        let boxing = source.syntax().idioms.boxing.as_ref()?;
        let is_boxed = |value: &Range<usize>| {
            let call = source.outline().partner[value.end - 1]
                .filter(|_| source.word(value.end - 1) == ")");
            let declared = source
                .name_key(value.start)
                .and_then(|key| self.names[&key].declared_as.as_deref());
            match call {
                Some(open) => boxing.getters.contains(&source.word(open - 1)),
                None => declared.is_some_and(|it| boxing.types.contains(&it)),
            }
        };
        let starts = source.outline().blocks[0]
            .tokens
            .clone()
            .filter(|&at| source.name_key(at).is_some() && source.word_before(at) != ".");
        let parts = starts.filter_map(|start| {
            let sign = self.value_end(start);
            let not = ["==", "!="].iter().position(|&it| it == source.word(sign))?;
            let [left, right] = [start..sign, sign + 1..self.value_end(sign + 1)];
            let is_operand = |word: &str| !matches!(word, "+" | "-" | "*" | "/");
            (is_boxed(&left)
                && is_boxed(&right)
                && is_operand(source.word_before(start))
                && is_operand(source.word(right.end)))
            .then_some(())?;
            let (not, end) = (["", "!"][not], right.end);
            Some((
                start..end,
                format!("{not}{}.equals({})", source.slice(left), source.slice(right)),
            ))
        });
        let parts = parts.collect_vec();
        (!parts.is_empty()).then_some((Lint::BoxedComparison, parts))
    }
}
