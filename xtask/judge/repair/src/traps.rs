//! Keeps a mutant from writing, deleting or starting anything outside its own folder.
//!
//! An edit can switch on code that the user switched off, or hand a call another path. So before a
//! mutant is built, each statement that could have such an effect gets a *trap* in front of it, which
//! ends the program:
//!
//! ```text
//! if LOCAL:                       if LOCAL:
//!     os.remove(path)      →          raise SystemExit(86)
//!                                     os.remove(path)
//! ```
//!
//! A mutant that reaches a trap fails its test. One that passes has reached none, and so behaves
//! just as it would without them. This works on the text, and so on every system. It knows each
//! language's own library, and is no defence against code that hides what it calls.

use std::collections::HashSet;

use itertools::{Itertools, chain};
use source::Source;
use source::lexer::Kind;
use source::outline::Statement;

/// The traps of one file.
pub struct Traps<'a> {
    pub source: &'a Source,
}

impl Traps<'_> {
    /// The lines that could write, delete or start something.
    pub fn risky_lines(&self) -> Vec<usize> {
        self.risky_tokens().into_iter().map(|at| self.source.tokens()[at].line).dedup().collect()
    }

    /// Whether any edit of this file could make one of its lines risky.
    pub fn may_become_risky(&self) -> bool {
        let effects = &self.source.syntax().effects;
        let names: HashSet<_> = effects.risky.split(" | ").filter_map(first_name).collect();
        self.source.tokens().iter().any(|token| names.contains(&*token.text))
            || !self.uses_of_unknown_modules().is_empty()
    }

    /// The file with its traps. `None` if a risky line is where no statement can precede it.
    pub fn inserted(&self) -> Option<Vec<u8>> {
        let statements =
            self.risky_tokens().into_iter().map(|at| self.source.outline().statement_of[at]);
        let trap_before = |it| {
            self.source.insertion_before(
                &self.source.outline().statements[it],
                self.source.syntax().effects.trap,
            )
        };
        let traps: Vec<_> = statements.unique().map(trap_before).collect::<Option<_>>()?;
        Some(self.source.with_insertions(traps.concat()))
    }

    /// The indexes of the tokens at which risky code starts, in order.
    fn risky_tokens(&self) -> Vec<usize> {
        let effects = &self.source.syntax().effects;
        let harmless: HashSet<_> =
            self.source.matches(effects.harmless).into_iter().flatten().collect();
        let name_in = |found: Vec<usize>| found.into_iter().find(|&at| self.is_name(at));
        let listed = self.source.matches(effects.risky).into_iter().filter_map(name_in);
        let listed = listed.filter(|&at| !self.is_plain_import(at) && !self.calls_own_function(at));
        let all = chain!(listed, self.uses_of_unknown_modules());
        all.filter(|at| !harmless.contains(at)).sorted().collect()
    }

    fn is_name(&self, at: usize) -> bool {
        self.source.tokens()[at].kind == Kind::Word && self.source.word(at) != "new"
    }

    fn is_plain_import(&self, at: usize) -> bool {
        let effects = &self.source.syntax().effects;
        let mut words = self.source.statement_at(at).tokens.clone().map(|at| self.source.word(at));
        words.next().is_some_and(|first| effects.imports.contains(&first))
            && !words.any(|word| effects.aliases.contains(&word) || word == "(")
    }

    /// Whether the name `at` is that of the file's own function, such as `remove(row, col)`, and not
    /// the library's. It must be called with as many arguments as that takes, and not with a path.
    fn calls_own_function(&self, at: usize) -> bool {
        let is_definition = |&other: &usize| {
            self.source.word(other) == self.source.word(at)
                && self
                    .source
                    .syntax()
                    .effects
                    .before_a_definition
                    .contains(&self.source.word_before(other))
                && self.source.word(other + 1) == "("
                && self.source.argument_count(other + 1) == self.source.argument_count(at + 1)
        };
        self.source.word(at + 1) == "("
            && !matches!(self.source.word_before(at), "." | "::")
            && self.source.string(at + 2).is_none()
            && (1..self.source.tokens().len()).any(|other| is_definition(&other))
    }

    /// Each use of a name that was imported from a module which is not known to be harmless. If all
    /// of such a module's names are imported at once, the import itself counts.
    fn uses_of_unknown_modules(&self) -> Vec<usize> {
        let Some(harmless) = self.source.syntax().effects.harmless_modules else {
            return Vec::new();
        };
        let is_import =
            |it: &Statement| matches!(self.source.word(it.tokens.start), "import" | "from");
        let (mut names, mut uses) = (HashSet::new(), Vec::new());
        for statement in self.source.outline().statements.iter().filter(|it| is_import(it)) {
            let words = statement.tokens.clone().map(|at| self.source.word(at));
            let words = words.filter(|it| !matches!(*it, "(" | ")" | ";")).collect_vec();
            let (package, list) =
                words.split_at(words.iter().position(|&it| it == "import").unwrap_or(0));
            for part in list[1..].split(|&word| word == ",").filter(|part| !part.is_empty()) {
                if harmless.contains(package.get(1).unwrap_or(&part[0])) {
                    continue;
                }
                match part {
                    ["*"] => uses.push(statement.tokens.start),
                    [.., "as", name] | [name, ..] => drop(names.insert(*name)),
                    [] => {}
                }
            }
        }
        let named =
            (1..self.source.tokens().len()).filter(|&at| names.contains(self.source.word(at)));
        uses.extend(named.filter(|&at| {
            self.source.word_before(at) != "." && !is_import(self.source.statement_at(at))
        }));
        uses
    }
}

/// The name that a pattern is about.
fn first_name(pattern: &str) -> Option<&str> {
    pattern.split_whitespace().find(|word| word.starts_with(char::is_alphabetic) && *word != "new")
}
