//! Edits for values in the wrong places: two that are swapped, or the indexes of the wrong cell.

use itertools::Itertools;

use super::Editor;
use super::weights;

impl Editor<'_> {
    /// Swaps two subscripts, two items of a list, or the sides of a subtraction or an assignment.
    pub(super) fn swap_neighbours(&mut self, index: usize) {
        let source = self.source;
        let mut pairs = Vec::new();
        match (source.word(index), source.outline().partner[index]) {
            ("(" | "[" | "{", Some(close)) if !source.tokens()[index].span.is_empty() => {
                let next = source
                    .outline()
                    .partner
                    .get(close + 1)
                    .filter(|_| source.word(close + 1) == "[");
                pairs.extend(
                    next.copied()
                        .flatten()
                        .map(|end| (index + 1..close, close + 2..end, weights::SWAPPED_INDEXES)),
                );
                if (index..close).all(|at| source.word(at) != ";") {
                    let arguments = self.split(index + 1..close, &[","]).into_iter();
                    pairs.extend(
                        arguments.tuple_windows().map(|(a, b)| (a, b, weights::SWAPPED_ITEMS)),
                    );
                }
            }
            _ if source.name_key(index).is_some() && source.word_before(index) != "." => {
                let end = self.value_end(index);
                let weight = match source.word(end) {
                    "-" | "=" if !source.is_declared_at(index) => weights::SWAPPED_OPERANDS,
                    "," | ">>" => weights::SWAPPED_ITEMS,
                    _ => return,
                };
                let second = source.name_key(end + 1).map(|_| end + 1..self.value_end(end + 1));
                pairs.extend(second.map(|second| (index..end, second, weight)));
            }
            _ => {}
        }
        for (a, b, weight) in pairs.into_iter().filter(|(a, b, _)| !a.is_empty() && !b.is_empty()) {
            let between = &source.text()[source.span(a.clone()).end..source.span(b.clone()).start];
            let swapped = [source.slice(b.clone()), between, source.slice(a.clone())].concat();
            self.replace(a.start..b.end, &swapped, weight);
        }
    }

    /// Replaces the subscripts of the array at `index` with others that are used nearby, such as
    /// `[x][y]` with `[nx][ny]`.
    pub(super) fn use_another_cell(&mut self, index: usize) {
        let source = self.source;
        let (dimensions, end) = source.subscripts(index + 1);
        if dimensions > 0 && source.name_key(index).is_some() && !source.is_declared_at(index) {
            let nearby = self.surroundings(source.outline().block_of(index));
            for cell in self.cells(nearby, dimensions, index) {
                self.replace(index + 1..end, cell, weights::OTHER_CELL);
            }
        }
    }
}
