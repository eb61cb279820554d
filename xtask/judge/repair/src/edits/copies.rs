//! Edits for a list that is shared where it should be copied, or copied where it should be shared.

use itertools::iproduct;
use source::SharedRows;
use source::outline::FILE_BLOCK;

use super::Editor;
use super::weights;

/// The most tokens that a shallow copy may have on either side of the list's name.
const MAX_TOKENS_AROUND_LIST: usize = 4;

impl Editor<'_> {
    /// Makes a parameter a reference, so that the function changes its argument and not a copy.
    pub(super) fn pass_by_reference(&mut self, index: usize) {
        let source = self.source;
        let Some(reference) = source.syntax().idioms.reference_parameter else { return };
        let is_parameter =
            source.is_declared_at(index) && matches!(source.word(index + 1), "," | ")");
        let before = source.word_before(index);
        let is_object_by_value = before != source.syntax().declarations.integer
            && !matches!(before, "[" | "," | "&" | "*");
        if is_parameter && is_object_by_value {
            self.replace(
                index..index + 1,
                &reference.replace('@', source.word(index)),
                weights::BY_REFERENCE,
            );
        }
    }

    /// Copies a list, or a row of one, where it is assigned, passed or returned as it is.
    pub(super) fn copy_a_list(&mut self, index: usize) {
        let source = self.source;
        let Some(copies) = &source.syntax().idioms.copies else { return };
        let Some(name) = source.name_key(index).map(|key| &self.names[&key]) else { return };
        let (subscripts, end) = source.subscripts(index + 1);
        let is_handed_on =
            matches!(source.word_before(index), "=" | "(" | "," | "return" | "[" | "=>")
                && matches!(source.word(end), ";" | ")" | "," | "for")
                && !source.is_declared_at(index);
        let weight = match name.usage {
            usage if !is_handed_on || usage.is_called || usage.is_member => return,
            usage if subscripts >= usage.dimensions.max(1) => return,
            usage if usage.dimensions > 0 || name.has_members => weights::COPIED_LIST,
            _ if name.declared_as.as_deref() == Some(source.syntax().declarations.integer) => {
                return;
            }
            _ => weights::COPIED_VALUE,
        };
        for (copy, weight) in [(copies.shallow, weight / 2.0), (copies.deep, weight)] {
            self.replace(index..end, &copy.replace('@', source.slice(index..end)), weight);
        }
    }

    /// Turns a shallow copy of the list at `index` into a deep one, which copies the rows too.
    pub(super) fn deepen_a_copy(&mut self, index: usize) {
        let source = self.source;
        let Some(copies) = &source.syntax().idioms.copies else { return };
        if source.name_key(index).is_none() {
            return;
        }
        let (list, file) = (source.word(index), &source.outline().blocks[FILE_BLOCK].tokens);
        let starts = index.saturating_sub(MAX_TOKENS_AROUND_LIST).max(file.start)..=index;
        let ends = index + 1..=(index + 1 + MAX_TOKENS_AROUND_LIST).min(file.end);
        for (start, end) in iproduct!(starts, ends) {
            let code = source.slice(start..end);
            if copies.shallow_spellings.iter().any(|copy| copy.replace('@', list) == code) {
                self.replace(start..end, &copies.deep.replace('@', list), weights::UNSHARED_ROWS);
            }
        }
    }

    /// Gives a table separate rows, where it was made by repeating one and the same row.
    pub(super) fn unshare_rows(&mut self, index: usize) {
        let source = self.source;
        let Some(close) = source.outline().partner[index].filter(|&close| close > index + 2) else {
            return;
        };
        let row = source.slice(index + 1..close);
        match source.syntax().idioms.shared_rows {
            Some(SharedRows::Multiplied { fix })
                if source.word(index + 1) == "[" && source.word(close + 1) == "*" =>
            {
                let end = self.value_end(close + 2);
                self.replace(
                    index..end,
                    &fix(row, source.slice(close + 2..end)),
                    weights::UNSHARED_ROWS,
                );
            }
            Some(SharedRows::Filled { method, fix })
                if source.word_before(index) == method && row.contains(['[', '(']) =>
            {
                self.replace(index..close + 1, &fix(row), weights::UNSHARED_ROWS);
            }
            _ => {}
        }
    }
}
