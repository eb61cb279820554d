//! Mutant schemata: many mutants in one program, the metamutant, so that they are compiled once.
//! A number that is read at run time chooses which mutant runs, and 0 chooses the original.
//!
//! Each mutant gets its own copy of the statement that it changes. That needs no knowledge of
//! types, and the same text is valid in every language with braces:
//!
//! ```text
//!                            if (EDIT >= 7 && EDIT <= 8) { if (EDIT < 8) {
//! if (a < b) break;     →        if (a <= b) break;       } else {
//!                                if (a < b) continue;     } } else {
//!                                if (a < b) break;        }
//! ```
//!
//! A declaration is copied together with the rest of its block, because that is its scope. Two
//! copied regions are therefore either disjoint or nested. Each copy has lines of its own, so the
//! line of a compiler's error tells which mutant to leave out.

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

use itertools::Itertools;
use languages::Schemata;
use source::lexer::BOM;
use source::outline::{FILE_BLOCK, Role, Statement};
use source::{Source, bytes_of};

use crate::Edit;

/// About how many tokens it takes to choose one mutant's copy: an `if`, its test and its braces.
const SELECTION_TOKENS: usize = 10;

/// How many tokens at the start of a block are searched for the end of a closure's parameters.
const PARAMETER_TOKENS: usize = 4;

/// One program that holds the original file and many mutants of it.
pub struct Metamutant {
    pub bytes: Vec<u8>,
    /// Where each mutant is, in the order in which their edits were given.
    pub copies: Vec<EditedCopy>,
}

/// One mutant's copy of the region that it changes.
#[derive(Clone)]
pub struct EditedCopy {
    /// The number that chooses this mutant, counted from 1.
    pub number: usize,
    lines: RangeInclusive<usize>,
    /// The line of the `if` that this copy shares with the other copies of its region.
    test_line: usize,
}

impl EditedCopy {
    /// Whether an error on this `line` of the metamutant may be this mutant's fault.
    pub fn has_line(&self, line: usize) -> bool {
        self.lines.contains(&line) || line == self.test_line
    }
}

/// The part of a file that is copied for a mutant.
struct Region {
    span: Range<usize>,
    token_count: usize,
}

impl Metamutant {
    /// How many tokens the mutant of `edit` adds to a metamutant. `None` if it cannot be part of
    /// one, because the edit is outside any function.
    pub fn cost(source: &Source, edit: &Edit) -> Option<usize> {
        Some(Regions { source }.region(edit)?.token_count + edit.size + SELECTION_TOKENS)
    }

    /// The metamutant that holds a mutant for each of `edits`.
    ///
    /// # Panics
    ///
    /// If one of the edits has no [`cost`](Self::cost).
    pub fn new(source: &Source, edits: &[&Edit], schemata: &Schemata) -> Self {
        let region = |&index: &usize| {
            Regions { source }.region(edits[index]).expect("the edit has a cost").span
        };
        let groups = (0..edits.len()).into_group_map_by(region);
        let marks = groups
            .iter()
            .flat_map(|(span, group)| [(span.start, Some((span, group))), (span.end, None)]);
        // Where several marks fall at one place, this order keeps the braces nested: first the
        // empty regions, then the ends of regions, then the starts of regions, the longest first.
        let marks = marks.sorted_by_key(|&(at, start)| match start {
            Some((span, _)) => (at, if span.is_empty() { 0 } else { 2 }, Reverse(span.len())),
            None => (at, 1, Reverse(0)),
        });

        let copies = vec![EditedCopy { number: 0, lines: 0..=0, test_line: 0 }; edits.len()];
        let mut writer =
            Writer { source, edits, value: schemata.value, text: String::new(), line: 1, copies };
        writer.write(schemata.prefix);
        let (mut from, mut first) = (if source.text().starts_with(BOM) { BOM.len() } else { 0 }, 1);
        for (at, start) in marks {
            writer.write(&source.text()[from..at]);
            from = at;
            let Some((span, group)) = start else {
                writer.write("\n}\n");
                continue;
            };
            let (value, last) = (schemata.value, first + group.len() - 1);
            writer.write(&format!("\nif ({value} >= {first} && {value} <= {last}) {{"));
            writer.write_copies(span, group, first, writer.line);
            writer.write("} else {\n");
            first = last + 1;
        }
        writer.write(&source.text()[from..]);
        writer.write(&format!("\n{}\n", schemata.suffix));
        Self { bytes: bytes_of(&writer.text), copies: writer.copies }
    }
}

/// Finds the [`Region`] of each edit of a file.
struct Regions<'a> {
    source: &'a Source,
}

impl Regions<'_> {
    /// The smallest region around `edit` that can be wrapped in an `if`.
    fn region(&self, edit: &Edit) -> Option<Region> {
        let (outline, syntax) = (self.source.outline(), &self.source.syntax().statements);
        let (mut tokens, mut block) = (edit.tokens.clone(), edit.block);
        // Some compilers refuse a variable that may be read before it is assigned. They can only
        // tell that it is assigned if its declaration and its uses are in the same copy.
        if let Some(declaration) = self.uninitialised_declaration(&tokens) {
            (tokens.start, block) = (declaration, outline.block_of(declaration));
        }
        loop {
            let around = &outline.blocks[block];
            let statements = around.statements.iter().map(|&it| &outline.statements[it]);
            let mut touched = statements.skip_while(|it| it.tokens.end <= tokens.start);
            let first = touched.next();
            let only = first.filter(|it| tokens.end <= it.tokens.end && self.declares_nothing(it));
            // A closure may have its parameters inside its braces, and those cannot go in an `if`.
            let start = (around.tokens.start..around.tokens.start + PARAMETER_TOKENS)
                .map(|at| self.source.word(at))
                .collect_vec();
            let has_parameters =
                start[0] != "for" && start.iter().any(|word| syntax.parameter_ends.contains(word));
            let can_hold_if = match around.role {
                Role::Declarations => false,
                Role::Cases => {
                    start[0] == syntax.case
                        && !has_parameters
                        && (tokens.is_empty() || only.is_some())
                }
                _ => around.has_braces && !has_parameters,
            };
            match (only, first) {
                _ if !can_hold_if => {}
                _ if tokens.is_empty() => {
                    return Some(Region { span: edit.start()..edit.start(), token_count: 0 });
                }
                (Some(only), _) => {
                    let span = self.source.span(only.tokens.clone());
                    return Some(Region { span, token_count: only.tokens.len() });
                }
                (None, first) => {
                    let rest = first?.tokens.start..around.tokens.end;
                    let span = self.source.tokens()[rest.start].span.start
                        ..self.source.tokens()[rest.end].span.start;
                    return Some(Region { span, token_count: rest.len() });
                }
            }
            // This block will not do, so try the whole statement that it is the body of.
            let owner = &outline.statements[around.owner?];
            (tokens, block) = (owner.tokens.start..owner.tokens.end.max(tokens.end), owner.block);
        }
    }

    /// Whether `statement` is plainly a control statement, an assignment or a call.
    fn declares_nothing(&self, statement: &Statement) -> bool {
        let first = statement.tokens.start;
        let after = self.source.word(self.source.subscripts(first + 1).1);
        let is_assignment =
            after.ends_with('=') && !self.source.syntax().declarations.operators.contains(&after);
        let uses_first_word =
            is_assignment || matches!(after, "." | "(" | "++" | "--" | "<<" | ">>");
        self.source.syntax().statements.control.contains(&self.source.word(first))
            || matches!(self.source.word(first), "++" | "--")
            || (uses_first_word && self.source.name_key(first).is_some())
    }

    /// Among the local variables that `tokens` assign to, finds the earliest that was declared
    /// without a value, and returns the index of its name in that declaration.
    fn uninitialised_declaration(&self, tokens: &Range<usize>) -> Option<usize> {
        let outline = self.source.outline();
        let assigned = tokens
            .clone()
            .filter(|&at| self.source.word(at + 1) == "=" && !self.source.is_declared_at(at));
        let declarations = assigned.filter_map(|at| {
            let function = outline.function_of(outline.block_of(at));
            let mut earlier = outline.blocks[function].tokens.start..tokens.start;
            let first = earlier
                .find(|&it| self.source.word(it) == self.source.word(at))
                .filter(|_| function != FILE_BLOCK)?;
            let statement = &outline.statements[outline.statement_of[first]];
            let is_bare = matches!(self.source.word(first + 1), ";" | ",")
                && !self.declares_nothing(statement);
            (is_bare && outline.blocks[statement.block].tokens.end >= tokens.end).then_some(first)
        });
        declarations.min()
    }
}

/// A metamutant as it is being written.
struct Writer<'a> {
    source: &'a Source,
    edits: &'a [&'a Edit],
    value: &'a str,
    text: String,
    line: usize,
    copies: Vec<EditedCopy>,
}

impl Writer<'_> {
    fn write(&mut self, text: &str) {
        self.line += text.matches('\n').count();
        self.text += text;
    }

    /// Writes a copy of `span` for each edit of `group`, numbered from `first`. Nested `if`s choose
    /// among the copies by binary search, so that a run makes few tests and the nesting is shallow.
    fn write_copies(
        &mut self,
        span: &Range<usize>,
        group: &[usize],
        first: usize,
        test_line: usize,
    ) {
        if let &[index] = group {
            let start = self.line + 1;
            self.write(&format!(
                "\n{}\n",
                self.edits[index].applied(self.source.text(), span.clone())
            ));
            self.copies[index] = EditedCopy { number: first, lines: start..=self.line, test_line };
            return;
        }
        let (low, high) = group.split_at(group.len() / 2);
        self.write(&format!(" if ({} < {}) {{", self.value, first + low.len()));
        self.write_copies(span, low, first, test_line);
        self.write("} else {");
        self.write_copies(span, high, first + low.len(), test_line);
        self.write("}");
    }
}
