//! Edits that add a missing statement.
//!
//! The missing statement can often be found elsewhere in the file, such as in a sibling branch, so
//! each existing statement is a donor that may be copied. `invented` makes up the others.

use std::ops::{Range, RangeInclusive};

use itertools::{Itertools, chain};
use source::lexer;
use source::outline::{Role, Statement};

use super::statements::Slot;
use super::{Edit, Editor};

/// How many tokens a statement may have, to be copied elsewhere.
const DONOR_TOKENS: RangeInclusive<usize> = 2..=70;

/// Two statements that start with the same word are alike if their lengths differ by no more
/// tokens than this.
const MAX_LENGTH_DIFFERENCE: usize = 4;

/// The statement around a block counts as nearby if it adds fewer tokens than this.
const NEARBY_TOKENS: usize = 50;

/// A statement that could be added.
struct Addition<'a> {
    code: String,
    /// The indentation that the later lines of the code were written with.
    indent: &'a str,
    weight: f64,
}

impl Editor<'_> {
    pub(super) fn add_statements(&mut self) {
        let (source, slots) = (self.source, self.slots());
        let is_reusable = |statement: &Statement| self.is_reusable(statement);
        let donors =
            slots.iter().filter(|&&slot| self.neighbours(slot)[1].is_some_and(is_reusable));
        let donors = donors.copied().collect_vec();
        let mut edits = Vec::new();
        for &slot in slots.iter().filter(|&&slot| !self.is_unreachable(slot)) {
            let block = &source.outline().blocks[slot.block];
            let squeezed = |code: &str| code.replace([' ', ';'], "");
            let present = block.statements.iter().map(|&it| &source.outline().statements[it]);
            let present = present.map(|it| squeezed(source.slice(it.tokens.clone()))).collect_vec();
            // Most statements would work anywhere in their block, so its two ends are tried first.
            let position = match self.neighbours(slot) {
                [_, None] | [None, _] => 1.0,
                [_, Some(next)] if self.is_jump(next) || next.has_body => 0.6,
                _ => 0.3,
            };
            let borrowed = donors.iter().flat_map(|&donor| self.borrowed(donor, slot));
            let invented =
                self.invented(slot).map(|(code, weight)| Addition { code, indent: "", weight });
            for Addition { code, indent, weight } in chain!(borrowed, invented) {
                // A block seldom needs a statement twice, unless it has several cases.
                let is_repeat = block.role != Role::Cases && present.contains(&squeezed(&code));
                let novelty = if is_repeat { 0.1 } else { 1.0 };
                edits.extend(self.insertion(slot, &code, indent).map(|change| Edit {
                    changes: vec![change],
                    block: slot.block,
                    tokens: slot.token..slot.token,
                    weight: weight * position * novelty,
                    line: source.tokens()[slot.token].line,
                    size: lexer::tokens(&code, source.syntax()).len(),
                    is_growth: false,
                    is_reliable: true,
                }));
            }
        }
        self.edits.extend(edits);
    }

    /// Whether a second copy of `statement` could be a fix. One that reads or prints would only
    /// spoil the input or the output.
    fn is_reusable(&self, statement: &Statement) -> bool {
        let syntax = self.source.syntax();
        let forbids_copy = |word: &str| {
            syntax.idioms.input_and_output.contains(&word)
                || syntax.statements.never_repeated.contains(&word)
                || syntax.statements.fixed.contains(&word)
                || syntax.statements.is_case_label(word)
        };
        DONOR_TOKENS.contains(&statement.tokens.len())
            && !statement.tokens.clone().any(|at| forbids_copy(self.source.word(at)))
    }

    /// The tokens that count as near `block`: the statement that it is the body of, or the next
    /// statement outward if that is not much longer.
    pub(super) fn surroundings(&self, block: usize) -> Range<usize> {
        let outline = self.source.outline();
        let mut around = outline.outward(block).map(|block| outline.with_header(block));
        let own = around.next().unwrap_or_default();
        around.next().filter(|outer| outer.len() < own.len() + NEARBY_TOKENS).unwrap_or(own)
    }

    /// Copies for `slot` of the statement that follows the slot `donor`: one as it is, and others
    /// with the subscripts that are used near `slot`.
    fn borrowed(&self, donor: Slot, slot: Slot) -> Vec<Addition<'_>> {
        let source = self.source;
        let [_, Some(statement)] = self.neighbours(donor) else { return vec![] };
        let [_, after] = self.neighbours(slot);
        let mut tokens = statement.tokens.clone();
        if !statement.has_body && self.is_declaration(tokens.clone()) {
            // A declaration is copied without its type, which makes it reset the variable.
            let name =
                tokens.clone().find(|&at| source.is_declared_at(at) && source.word(at + 1) == "=");
            let Some(name) =
                name.filter(|_| !source.slice(tokens.clone()).contains(", ") || tokens.len() > 12)
            else {
                return vec![];
            };
            tokens.start = name;
        }
        let first = source.word(tokens.start);
        let has_jump = tokens.clone().any(|at| matches!(source.word(at), "break" | "continue"));
        if (self.is_jump(statement) && after.is_some())
            || (has_jump && first == "if" && !self.is_in_loop(slot.block))
            || tokens.contains(&slot.token)
        {
            return vec![];
        }

        let nearby = self.surroundings(slot.block);
        let target = tokens.clone().find_map(|at| source.name_key(at));
        let is_relevant =
            target.is_none_or(|key| self.names[&key].uses.iter().any(|at| nearby.contains(at)));
        let weight = super::weights::COPIED_STATEMENT[self.likeness(donor, slot)]
            * if is_relevant { 1.0 } else { 0.4 };

        let (code, indent) =
            (source.slice(tokens.clone()), self.indent(statement.tokens.start).unwrap_or(""));
        let mut additions = Vec::new();
        if self.are_in_scope(tokens.clone(), slot.token)
            && self.names_exist(&tokens, statement, slot)
        {
            additions.push(Addition { code: code.to_owned(), indent, weight });
        }
        // Sibling branches often do the same thing to different cells.
        let (dimensions, end) = source.subscripts(tokens.start + 1);
        if dimensions > 0
            && !statement.has_body
            && self.are_in_scope(tokens.start..tokens.start + 1, slot.token)
            && self.are_in_scope(end..tokens.end, slot.token)
        {
            let old = source.slice(tokens.start + 1..end);
            let is_constant = tokens.end - end <= 3;
            let weight = if is_constant { weight.max(0.7) } else { weight / 2.0 };
            for cell in self.cells(nearby, dimensions, slot.token) {
                additions.push(Addition { code: code.replace(old, cell), indent, weight });
            }
        }
        additions
    }

    /// Compares the statements on each side of `slot` with those on each side of the statement
    /// that follows `donor`, and returns on how many sides they are alike: 0, 1 or 2.
    fn likeness(&self, donor: Slot, slot: Slot) -> usize {
        let [their_before, _] = self.neighbours(donor);
        let [_, their_after] = self.neighbours(Slot { position: donor.position + 1, ..donor });
        let [before, after] = self.neighbours(slot);
        let pairs = [(before, their_before), (after, their_after)];
        let are_alike = |(a, b): &(&Statement, &Statement)| {
            self.source.word(a.tokens.start) == self.source.word(b.tokens.start)
                && a.tokens.len().abs_diff(b.tokens.len()) <= MAX_LENGTH_DIFFERENCE
        };
        let alike =
            pairs.iter().filter_map(|&(ours, theirs)| ours.zip(theirs)).filter(are_alike).count();
        // Being at the same end of a block is common, so it counts only if the other side is alike.
        let is_at_same_end = pairs.iter().any(|(ours, theirs)| ours.is_none() && theirs.is_none());
        alike + usize::from(alike == 1 && is_at_same_end)
    }

    /// If `tokens` are the declaration `statement` without its type, tells whether the variable is
    /// in scope at `slot`. For any other statement, this is true.
    fn names_exist(&self, tokens: &Range<usize>, statement: &Statement, slot: Slot) -> bool {
        let name = self.source.name_key(tokens.start).filter(|_| *tokens != statement.tokens);
        name.is_none_or(|key| self.names[&key].is_in_scope(slot.token))
    }

    /// The variables and elements that are assigned to among `tokens`.
    pub(super) fn targets(&self, tokens: Range<usize>) -> Vec<Range<usize>> {
        let source = self.source;
        let names =
            tokens.filter(|&at| source.name_key(at).is_some_and(|key| !key.starts_with('.')));
        let values = names.map(|at| at..source.subscripts(at + 1).1);
        values.filter(|value| self.is_assigned_at(value.end - 1)).collect()
    }

    pub(super) fn is_in_loop_header(&self, token: usize) -> bool {
        let statement = self.source.statement_at(token);
        // A label and its colon may come before the `for`.
        [0, 2].iter().any(|skip| self.source.word(statement.tokens.start + skip) == "for")
    }
}
