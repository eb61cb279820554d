//! Edits of whole statements: deleting one, and moving one, such as a reset in the wrong loop.

use std::ops::Range;

use itertools::Itertools;
use source::Layout;
use source::outline::{FILE_BLOCK, Role, Statement};

use super::weights;
use super::{Change, Edit, Editor};

/// A statement with more tokens than this is neither deleted nor moved.
const MAX_TOKENS_TO_MOVE: usize = 90;

/// A statement with fewer tokens than this is likelier than a longer one to be there by mistake.
const SHORT_STATEMENT_TOKENS: usize = 30;

/// A move within one block counts as short if it passes fewer tokens than this.
const SHORT_MOVE_TOKENS: usize = 120;

/// A move within one block counts as short only if it passes at most this many slots.
const SHORT_MOVE_SLOTS: usize = 12;

/// The size that is given to any move, however long the statement, since no token changes.
const SIZE_OF_A_MOVE: usize = 3;

/// A place for a statement: before the one at `position` in a block, or after them all.
#[derive(Clone, Copy)]
pub struct Slot {
    pub block: usize,
    pub position: usize,
    /// The index of the token that follows the slot.
    pub token: usize,
}

impl Editor<'_> {
    /// Every place where a statement could stand, in the order of the text.
    pub(super) fn slots(&self) -> Vec<Slot> {
        let outline = self.source.outline();
        let blocks = outline.blocks.iter().enumerate().filter(|(index, block)| {
            let is_code = block.role != Role::Declarations
                || (*index == FILE_BLOCK && self.source.syntax().is_script);
            is_code && block.has_braces && !block.statements.is_empty()
        });
        let slots = blocks.flat_map(|(index, block)| {
            let starts = block.statements.iter().map(|&it| outline.statements[it].tokens.start);
            let tokens = starts.chain([block.tokens.end]).enumerate();
            tokens.map(move |(position, token)| Slot { block: index, position, token })
        });
        // In a block of cases, nothing may come before the first label.
        let slots =
            slots.filter(|it| it.position > 0 || outline.blocks[it.block].role != Role::Cases);
        slots.sorted_by_key(|slot| slot.token).collect()
    }

    /// The statements just before and just after `slot`, in its block.
    pub(super) fn neighbours(&self, slot: Slot) -> [Option<&Statement>; 2] {
        let outline = self.source.outline();
        let statement =
            |at| Some(&outline.statements[*outline.blocks[slot.block].statements.get(at)?]);
        [slot.position.wrapping_sub(1), slot.position].map(|at: usize| statement(at))
    }

    pub(super) fn is_in_loop(&self, block: usize) -> bool {
        let outline = self.source.outline();
        let roles = outline.outward(block).map(|block| outline.blocks[block].role);
        roles.take_while(|&role| role != Role::Function).contains(&Role::Loop)
    }

    pub(super) fn is_declaration(&self, tokens: Range<usize>) -> bool {
        let mut start = tokens.take_while(|&at| !matches!(self.source.word(at), "=" | "{"));
        start.any(|at| self.source.is_declared_at(at))
    }

    /// Whether each name that `tokens` read is in scope at the token `there`.
    pub(super) fn are_in_scope(&self, tokens: Range<usize>, there: usize) -> bool {
        let names = tokens.clone().filter_map(|at| self.source.name_key(at));
        names.map(|key| &self.names[&key]).all(|name| {
            // A name that they set or declare themselves is not read from outside.
            let first = name.uses.iter().find(|at| tokens.contains(at));
            let is_own = |&at: &usize| {
                self.source.is_declared_at(at)
                    || self.source.word_before(at) == "for"
                    || (self.source.syntax().is_script && self.source.word(at + 1) == "=")
            };
            name.is_in_scope(there)
                || first.is_some_and(is_own)
                || name.uses.iter().all(|at| tokens.contains(at))
        })
    }

    /// Whether control can never reach `slot` from the statement before it.
    pub(super) fn is_unreachable(&self, slot: Slot) -> bool {
        self.neighbours(slot)[0].is_some_and(|before| {
            // Where statements need a semicolon, an expression without one is its block's value.
            let is_value = !matches!(self.source.word(before.tokens.end - 1), ";" | "}" | ":");
            self.is_jump(before) || (is_value && self.source.syntax().layout == Layout::Semicolons)
        })
    }

    pub(super) fn is_jump(&self, statement: &Statement) -> bool {
        matches!(self.source.word(statement.tokens.start), "return" | "break" | "continue")
    }

    /// The spaces before the token at `index`, if it is the first on its line.
    pub(super) fn indent(&self, index: usize) -> Option<&str> {
        let token = &self.source.tokens()[index];
        self.source
            .text()
            .get(token.span.start - token.indent?..token.span.start)
            .filter(|it| it.trim().is_empty())
    }

    /// Where the line of the last token of `statement` ends, unless other code follows it there.
    fn line_end(&self, statement: &Statement) -> Option<usize> {
        let (source, end) = (self.source, self.source.span(statement.tokens.clone()).end);
        let next = source.tokens()[statement.tokens.end..].iter().find(|it| !it.span.is_empty());
        let rest = source.text()[end..].find(['\r', '\n']).unwrap_or(source.text().len() - end);
        next.is_none_or(|next| next.indent.is_some()).then_some(end + rest)
    }

    fn line_break(&self) -> &'static str {
        if self.source.text().contains("\r\n") { "\r\n" } else { "\n" }
    }

    /// The change that inserts `code` in `slot`, on a line of its own if the neighbouring statement
    /// has one. `old_indent` is the indentation that `code` was written with: on its later lines,
    /// that is replaced with the neighbour's.
    pub(super) fn insertion(&self, slot: Slot, code: &str, old_indent: &str) -> Option<Change> {
        let [before, after] = self.neighbours(slot);
        // A case's label is indented less than its statements, so it is no guide to indentation.
        let syntax = &self.source.syntax().statements;
        let after = after.filter(|it| !syntax.is_case_label(self.source.word(it.tokens.start)));
        let (neighbour, line_break) = (after.or(before)?, self.line_break());
        let span = self.source.span(neighbour.tokens.clone());
        let indented = |indent| code.replace(&format!("\n{old_indent}"), &format!("\n{indent}"));
        let inline = if code.ends_with([';', '}']) { code.to_owned() } else { format!("{code};") };
        let (at, new) = match (after, self.indent(neighbour.tokens.start), self.line_end(neighbour))
        {
            (Some(_), Some(indent), _) => {
                (span.start, format!("{}{line_break}{indent}", indented(indent)))
            }
            (None, Some(indent), Some(end)) => {
                (end, format!("{line_break}{indent}{}", indented(indent)))
            }
            _ if code.contains('\n') => return None,
            (Some(_), ..) => (span.start, format!("{inline} ")),
            _ if self.source.text()[span.clone()].ends_with([';', '}']) => {
                (span.end, format!(" {inline}"))
            }
            _ => (span.end, format!("; {code}")),
        };
        Some(Change { span: at..at, new })
    }

    /// The change that deletes `statement`, and its lines too if no other code is on them.
    fn deletion(&self, statement: &Statement) -> Change {
        let mut span = self.source.span(statement.tokens.clone());
        if let Some((indent, end)) =
            self.indent(statement.tokens.start).zip(self.line_end(statement))
            && let Some(above) = self.source.text()[..span.start - indent.len()].strip_suffix('\n')
        {
            span = above.strip_suffix('\r').unwrap_or(above).len()..end;
        }
        Change { span, new: String::new() }
    }

    pub(super) fn delete_and_move_statements(&mut self) {
        let (source, slots) = (self.source, self.slots());
        let mut edits = Vec::new();
        for (order, &home) in slots.iter().enumerate() {
            let [_, Some(statement)] = self.neighbours(home) else { continue };
            if self.must_stay(statement) {
                continue;
            }
            let deletion = Edit {
                changes: vec![self.deletion(statement)],
                block: home.block,
                tokens: statement.tokens.clone(),
                weight: match statement.tokens.len() {
                    _ if self.is_jump(statement) => weights::DELETED_JUMP,
                    ..SHORT_STATEMENT_TOKENS => weights::DELETED_SHORT,
                    _ => weights::DELETED_LONG,
                },
                line: source.tokens()[statement.tokens.start].line,
                size: statement.tokens.len(),
                is_growth: false,
                is_reliable: false,
            };
            for (other, &slot) in slots.iter().enumerate() {
                edits.extend(self.moved(statement, &deletion, slot, order.abs_diff(other)));
            }
            let is_declaration =
                !statement.has_body && self.is_declaration(statement.tokens.clone());
            edits.extend((!is_declaration).then_some(Edit { is_reliable: true, ..deletion }));
        }
        self.edits.extend(edits);
    }

    /// Whether `statement` should be neither deleted nor moved. That is so if it is long, if it is
    /// a function's last `return` of a value, or if it does no work, like a label or an import.
    fn must_stay(&self, statement: &Statement) -> bool {
        let (source, tokens) = (self.source, statement.tokens.clone());
        let outline = source.outline();
        let blocks = outline.outward(statement.block).map(|block| &outline.blocks[block]);
        let mut ends = blocks.take_while_inclusive(|it| it.role == Role::Branch);
        let is_last = ends.all(|block| {
            let last = block.statements.last().map(|&it| &outline.statements[it].tokens);
            block.role != Role::Loop && last.is_some_and(|last| last.contains(&tokens.start))
        });
        let returns =
            tokens.clone().any(|at| source.word(at) == "return" && source.word(at + 1) != ";");
        let (first, syntax) = (source.word(tokens.start), &source.syntax().statements);
        tokens.len() > MAX_TOKENS_TO_MOVE
            || (is_last && returns && !source.syntax().is_script)
            || first == ";"
            || syntax.is_case_label(first)
            || syntax.fixed.contains(&first)
    }

    /// The edit that moves `statement` to `slot`, which is `distance` slots away, if the move makes
    /// sense. `deletion` is the edit that takes the statement from where it is now.
    fn moved(
        &self,
        statement: &Statement,
        deletion: &Edit,
        slot: Slot,
        distance: usize,
    ) -> Option<Edit> {
        let (outline, tokens) = (self.source.outline(), statement.tokens.clone());
        let is_home = tokens.contains(&slot.token)
            || (slot.block == statement.block && slot.token == tokens.end);
        let is_declaration = !statement.has_body && self.is_declaration(tokens.clone());
        let is_possible = !is_home
            && outline.function_of(slot.block) == outline.function_of(statement.block)
            && !self.is_unreachable(slot)
            && (self.neighbours(slot)[1].is_none() || !self.is_jump(statement))
            && self.are_in_scope(tokens.clone(), slot.token)
            && (!is_declaration || self.keeps_scope(statement, slot));
        let weight = is_possible.then(|| self.move_weight(statement, slot, distance))??;

        let (code, indent) = (self.source.slice(tokens.clone()), self.indent(tokens.start));
        let mut changes =
            vec![self.insertion(slot, code, indent.unwrap_or(""))?, deletion.changes[0].clone()];
        changes.sort_by_key(|change| (change.span.start, change.span.end));
        (changes[0].span.end <= changes[1].span.start).then_some(())?;
        Some(Edit {
            changes,
            block: outline
                .outward(slot.block)
                .find(|it| outline.outward(statement.block).contains(it))?,
            tokens: tokens.start.min(slot.token)..tokens.end.max(slot.token),
            weight,
            size: SIZE_OF_A_MOVE,
            ..*deletion
        })
    }

    /// How likely it is that `statement` belongs in `slot`, which is `distance` slots away.
    fn move_weight(&self, statement: &Statement, slot: Slot, distance: usize) -> Option<f64> {
        let outline = self.source.outline();
        let depth = |inner, outer| outline.outward(inner).position(|block| block == outer);
        let between = match slot.token < statement.tokens.start {
            true => slot.token..statement.tokens.start,
            false => statement.tokens.end..slot.token,
        };
        let [before, after] = self.neighbours(slot);
        let is_beside_own_loop =
            [before, after].iter().flatten().any(|it| it.tokens.contains(&statement.tokens.start));
        let is_at_edge = before.is_none() || after.is_none();
        Some(match (depth(slot.block, statement.block), depth(statement.block, slot.block)) {
            // Only the ends of blocks lie between: a misplaced brace, or wrong indentation.
            _ if between.clone().all(|at| self.source.word(at) == "}") => weights::MOVED_PAST_BRACE,
            // A short way within the same block.
            (Some(0), _) if between.len() < SHORT_MOVE_TOKENS && distance <= SHORT_MOVE_SLOTS => {
                weights::MOVED_IN_BLOCK / (1.0 + distance.min(4) as f64)
            }
            // Inward, to the start or the end of a nested block.
            (Some(depth @ 1..=3), _) if is_at_edge => {
                (if before.is_none() { weights::MOVED_TO_START } else { 1.0 }) / depth as f64
            }
            // Outward, to just before or just after a statement that it is now inside.
            (_, Some(depth @ 1..=3)) if is_beside_own_loop => {
                weights::MOVED_BESIDE_LOOP / depth as f64
            }
            (Some(0..=2), _) | (_, Some(1)) => weights::MOVED_TO_OTHER_BLOCK,
            _ if distance <= 4 => weights::MOVED_NEARBY,
            _ => return None,
        })
    }

    /// Whether every use of the names that `statement` declares would still be in scope, if the
    /// statement were moved to `slot`.
    fn keeps_scope(&self, statement: &Statement, slot: Slot) -> bool {
        let (source, blocks) = (self.source, &self.source.outline().blocks);
        let declared = statement.tokens.clone().filter(|&at| source.is_declared_at(at));
        let mut names = declared.filter_map(|at| source.name_key(at));
        let old = statement.tokens.end..blocks[statement.block].tokens.end;
        let new = slot.token..blocks[slot.block].tokens.end;
        names
            .all(|key| self.names[&key].uses.iter().all(|at| !old.contains(at) || new.contains(at)))
    }
}
