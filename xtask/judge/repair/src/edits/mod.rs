//! The mutation operators: small edits that might fix a bug, each weighted by how likely it is to.
//!
//! [`weights`] has those likelihoods.

mod additions;
mod bounds;
mod calls;
mod conditions;
mod copies;
mod expressions;
mod invented;
mod lints;
mod messages;
mod rewrites;
mod statements;
mod surplus;
mod swaps;
mod tokens;
mod weights;

use std::collections::HashMap;
use std::ops::{Range, RangeInclusive};

use itertools::{Itertools, chain};
use source::names::{Name, Names};
use source::outline::FILE_BLOCK;
use source::{Source, bytes_of, lexer};

pub use lints::Lint;

/// In a file with more tokens than this, no statement is added, moved or deleted. The number of
/// those edits grows with the square of the file's length.
const MAX_TOKENS_FOR_STATEMENT_EDITS: usize = 4000;

/// A directive with more tokens than this is taken for a macro with code in it, not a constant.
const MAX_TOKENS_IN_CONSTANT: usize = 5;

/// How many times likelier code is to be right if all of it appears elsewhere in the file too.
const MAX_FAMILIARITY: f64 = 4.0;

/// Only a larger size, or an edit of at least this weight, is also tried in several places at once.
const MIN_WEIGHT_TO_REPEAT: f64 = 2.0;

/// In how many places at once an edit may be made.
const REPEAT_COUNTS: RangeInclusive<usize> = 2..=8;

/// Puts `new` in place of a span of the text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Change {
    span: Range<usize>,
    new: String,
}

/// Ranges of tokens that do not overlap, in order, each with the code to put in its place.
type Parts = Vec<(Range<usize>, String)>;

/// A candidate fix, which turns a file into one mutant.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    /// The changes to the text. They are in order, and do not overlap.
    changes: Vec<Change>,
    /// The innermost block that holds all the changes.
    pub(crate) block: usize,
    /// The tokens from the first that is changed to the last. Empty if a statement is only added.
    pub(crate) tokens: Range<usize>,
    /// How likely the edit is to be the fix, compared with the others.
    pub weight: f64,
    /// The line of the main change, counted from 1.
    pub line: usize,
    /// About how many tokens are changed.
    pub size: usize,
    /// Whether the edit enlarges a number that may be the size of an array.
    pub is_growth: bool,
    /// Whether edits of its kind proved real when they passed only a few tests. Those of a token or of a
    /// statement's place often passed by chance.
    pub is_reliable: bool,
}

impl Edit {
    /// The bytes of `source` after this edit.
    pub fn bytes(&self, source: &Source) -> Vec<u8> {
        bytes_of(&self.applied(source.text(), 0..source.text().len()))
    }

    /// `source` after this edit.
    pub fn mutant(&self, source: &Source) -> Source {
        Source::new(&self.bytes(source), source.syntax())
    }

    /// Of two fixes, a person is likelier to write the one that has more of this.
    pub fn naturalness(&self) -> f64 {
        self.weight / (1 + self.size) as f64
    }

    /// If it moves a statement, the text of `source` with that statement deleted instead.
    pub fn as_deletion(&self, source: &Source) -> Option<Source> {
        let [first, second] = &self.changes[..] else { return None };
        let is_move = first.span.is_empty() != second.span.is_empty();
        let deletion = [first, second].into_iter().find(|it| is_move && it.new.is_empty())?;
        Some(Self { changes: vec![deletion.clone()], ..self.clone() }.mutant(source))
    }

    /// Where in the text its first change starts.
    pub(crate) fn start(&self) -> usize {
        self.changes[0].span.start
    }

    /// The `span` of `text` with this edit applied. The span is widened to cover every change.
    pub(crate) fn applied(&self, text: &str, span: Range<usize>) -> String {
        let (mut edited, mut from) = (String::new(), span.start.min(self.start()));
        for Change { span, new } in &self.changes {
            edited.extend([&text[from..span.start], new]);
            from = span.end;
        }
        edited + &text[from..span.end.max(from)]
    }
}

/// Collects the edits of a source. Each module here adds methods for its own kinds.
struct Editor<'a> {
    source: &'a Source,
    names: Names,
    /// How often each run of three tokens occurs.
    trigrams: HashMap<[&'a str; 3], usize>,
    /// For each token, the tokens that may have been meant in its place, with their weights.
    mix_ups: HashMap<&'static str, Vec<(&'static str, f64)>>,
    edits: Vec<Edit>,
}

/// Every edit of `source`, in descending order of weight. The strings that it prints may be mended
/// from the right `answers` to some inputs.
pub fn edits(source: &Source, answers: &[&str]) -> Vec<Edit> {
    let mut editor = editor(source);
    for index in source.outline().blocks[FILE_BLOCK].tokens.clone() {
        editor.edit_at(index);
    }
    editor.reliably(|it| it.edit_messages(answers));
    editor.repeat_edits();
    editor.reliably(|it| drop(it.fix_lints()));
    if source.tokens().len() <= MAX_TOKENS_FOR_STATEMENT_EDITS {
        editor.delete_and_move_statements();
        editor.add_statements();
    }
    let edits = editor.edits.into_iter().sorted_by(|a, b| b.weight.total_cmp(&a.weight));
    edits.unique_by(|edit| edit.changes.clone()).collect()
}

/// Each piece of suspicious code in `source`, with the edit that would fix it.
pub fn lints(source: &Source) -> Vec<(Lint, Edit)> {
    editor(source).fix_lints()
}

fn editor(source: &Source) -> Editor<'_> {
    let trigrams = source.tokens().iter().map(|token| &*token.text).array_windows().counts();
    let mix_ups = tokens::mix_ups_by_token(source.syntax());
    Editor { source, names: source.names(), trigrams, mix_ups, edits: Vec::new() }
}

impl Editor<'_> {
    /// Adds the edits within one statement that start at the token `index`.
    fn edit_at(&mut self, index: usize) {
        self.edit_token(index);
        self.reliably(|it| {
            it.drop_a_part(index);
            it.keep_a_result(index);
            it.widen(index);
            it.take_addresses(index);
        });
        self.change_a_conversion(index);
        self.shift_by_one(index);
        self.swap_neighbours(index);
        self.use_another_cell(index);
        self.mirror(index);
        self.toggle(index);
        self.change_an_increment(index);
        self.rewrite(index);
        self.wrap_round(index);
        self.reverse_a_sort(index);
        self.reverse_a_loop(index);
        self.pass_by_reference(index);
        self.copy_a_list(index);
        self.deepen_a_copy(index);
        self.unshare_rows(index);
        if self.source.syntax().statements.takes_condition(self.source.word(index)) {
            self.edit_condition(index);
            self.reliably(|it| it.join_ifs(index));
        }
    }

    /// Marks the edits that `add` adds as [reliable](Edit::is_reliable).
    fn reliably(&mut self, add: impl FnOnce(&mut Self)) {
        let earlier = self.edits.len();
        add(self);
        self.edits[earlier..].iter_mut().for_each(|edit| edit.is_reliable = true);
    }

    /// The variables that are in scope at the token `index`.
    fn variables(&self, index: usize) -> impl Iterator<Item = (&String, &Name)> + Clone {
        let is_variable = |it: &Name| !it.usage.is_called && !it.usage.is_member;
        self.names.iter().filter(move |(_, it)| is_variable(it) && it.is_in_scope(index))
    }

    /// Adds the edit that puts `new` in place of `tokens`. If that range is empty, `new` is
    /// inserted after the previous token.
    fn replace(&mut self, tokens: Range<usize>, new: &str, weight: f64) {
        let source = self.source;
        if source.slice(tokens.clone()) == new {
            return;
        }
        let new_tokens = lexer::tokens(new, source.syntax());
        let words = |range: Range<usize>| range.map(|index| source.word(index));
        let around = |middle: Vec<_>| {
            let before = words(tokens.start - 2..tokens.start);
            chain!(before, middle, words(tokens.end..tokens.end + 2)).collect_vec()
        };
        let old_words = around(words(tokens.clone()).collect());
        let new_words = around(new_tokens.iter().map(|token| &*token.text).collect());
        // Programs are repetitive, so a bug is often the one place that differs from its likes.
        // An edit gains weight if it makes the code look more like the rest of the file.
        let conformity = self.familiarity(&new_words, 0) / self.familiarity(&old_words, 1);
        let at = if tokens.is_empty() { tokens.start - 1 } else { tokens.start };
        // Authors paste the same macros into every solution, so a macro is seldom the bug.
        let statement = source.statement_at(at);
        let is_macro =
            source.is_directive(statement) && statement.tokens.len() > MAX_TOKENS_IN_CONSTANT;
        let weight = if is_macro { weight / 10.0 } else { weight };
        self.edits.push(Edit {
            size: tokens.len().max(new_tokens.len()),
            tokens: at..tokens.end,
            changes: vec![Change { span: source.span(tokens), new: new.to_owned() }],
            block: source.outline().block_of(at),
            weight: weight * conformity,
            line: source.tokens()[at].line,
            is_growth: false,
            is_reliable: false,
        });
    }

    /// Adds one edit that makes all these replacements, unless there are none.
    fn replace_all(&mut self, parts: Parts, weight: f64) -> Option<&Edit> {
        let (source, outline) = (self.source, self.source.outline());
        let tokens = parts.first()?.0.start..parts.last()?.0.end;
        let holds_all =
            |&block: &usize| outline.outward(outline.block_of(tokens.end - 1)).contains(&block);
        let change = |(tokens, new): &(Range<usize>, String)| Change {
            span: source.span(tokens.clone()),
            new: new.clone(),
        };
        self.edits.push(Edit {
            changes: parts.iter().map(change).collect(),
            block: outline.outward(outline.block_of(tokens.start)).find(holds_all)?,
            weight,
            line: source.tokens()[tokens.start].line,
            size: parts.len(),
            is_growth: false,
            is_reliable: false,
            tokens,
        });
        self.edits.last()
    }

    /// How much `words` resemble the rest of the file, from 1 to [`MAX_FAMILIARITY`]. It grows with
    /// the share of their trigrams that occur elsewhere. `own` is how often the file has `words`
    /// themselves at this place: once for the old code, and never for the new.
    fn familiarity(&self, words: &[&str], own: usize) -> f64 {
        let is_usual = |run: &[&str; 3]| self.trigrams.get(run).is_some_and(|&count| count > own);
        let usual = words.array_windows().filter(|run| is_usual(run)).count();
        MAX_FAMILIARITY.powf(usual as f64 / words.len().saturating_sub(2).max(1) as f64)
    }

    /// Adds edits that make the same change in every similar place at once, because code that is
    /// copied and pasted takes its bug along.
    fn repeat_edits(&mut self) {
        let (text, tokens, outline) =
            (self.source.text(), self.source.tokens(), self.source.outline());
        let likeness = |edit: &Edit| {
            let Change { span, new } = &edit.changes[0];
            let first = tokens.partition_point(|token| token.span.end <= span.start);
            let context = if edit.is_growth { "" } else { self.source.word_before(first) };
            (context, &text[span.clone()], new.clone())
        };
        let likely = self
            .edits
            .iter()
            .filter(|edit| edit.is_growth || edit.weight >= MIN_WEIGHT_TO_REPEAT)
            .filter(|edit| edit.changes.len() == 1)
            .sorted_by_key(|it| likeness(it));
        let mut repeated = Vec::new();
        for (_, alike) in &likely.chunk_by(|edit| likeness(edit)) {
            let alike = alike.unique_by(|edit| &edit.changes).collect_vec();
            let changes = alike.iter().map(|edit| edit.changes[0].clone()).collect_vec();
            let are_apart = changes.array_windows().all(|[a, b]| a.span.end <= b.span.start);
            if REPEAT_COUNTS.contains(&alike.len()) && are_apart {
                let holds_all = |&block: &usize| {
                    alike.iter().all(|edit| outline.outward(edit.block).contains(&block))
                };
                repeated.push(Edit {
                    changes,
                    tokens: alike[0].tokens.start..alike[alike.len() - 1].tokens.end,
                    block: outline.outward(alike[0].block).find(holds_all).unwrap_or(FILE_BLOCK),
                    weight: alike[0].weight / if alike[0].is_growth { 2.0 } else { 8.0 },
                    size: alike.iter().map(|edit| edit.size).sum(),
                    ..alike[0].clone()
                });
            }
        }
        self.edits.extend(repeated);
    }
}
