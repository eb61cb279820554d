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

use super::lexer::Kind;
use super::outline::Statement;
use super::{Patterns, Source, Words, bytes_of};

/// How a program in one language reaches outside itself.
pub struct Effects {
    /// Code that can write, delete or start something.
    pub risky: Patterns,
    /// The forms of that code which cannot, such as a call that opens a file only to read it.
    pub harmless: Patterns,
    /// For a language whose modules are too many to list: those that can do nothing but what is in
    /// `risky`. Whatever is imported from any other is risky too.
    pub harmless_modules: Option<Words>,
    /// A statement that ends the program with an error.
    pub trap: &'static str,
    /// Code that may replace standard input or standard output by something else.
    pub redirections: Patterns,
}

/// The first words of statements that bring in a name.
const IMPORTS: Words = &["import", "using", "use"];

/// With one of these, an import lets the file use something without spelling out its usual name.
const ALIASES: Words = &["as", "static", "="];

/// A name between one of these and a bracket is that of a function of the file's own.
const BEFORE_A_DEFINITION: Words = &["void", "int", "bool", "boolean", "def", "function"];

impl Source {
    /// The lines that could write, delete or start something.
    pub fn risky_lines(&self) -> Vec<usize> {
        self.risky_tokens().into_iter().map(|at| self.tokens[at].line).dedup().collect()
    }

    /// Whether any edit of this file could make one of its lines risky.
    pub fn may_become_risky(&self) -> bool {
        let effects = &self.syntax.effects;
        let names: HashSet<_> = effects.risky.split(" | ").filter_map(first_name).collect();
        self.tokens.iter().any(|token| names.contains(&*token.text))
            || !self.uses_of_unknown_modules().is_empty()
    }

    /// The file with its traps. `None` if a risky line is where no statement can precede it.
    pub fn with_traps(&self) -> Option<Vec<u8>> {
        let statements = self.risky_tokens().into_iter().map(|at| self.outline.statement_of[at]);
        let trap_before =
            |it| self.insertion_before(&self.outline.statements[it], self.syntax.effects.trap);
        let traps: Vec<_> = statements.unique().map(trap_before).collect::<Option<_>>()?;
        Some(self.with_insertions(traps.concat()))
    }

    /// The lines that may redirect a standard stream, and the file without their statements.
    pub fn without_redirections(&self) -> (Vec<usize>, Self) {
        let found = self.matches(self.syntax.effects.redirections).into_iter().map(|it| it[0]);
        let statements = found.map(|at| self.statement_at(at)).filter(|it| !it.has_body);
        let statements = statements.map(|it| it.tokens.clone()).dedup().collect_vec();
        let mut text = self.text.clone();
        for tokens in statements.iter().rev() {
            text.replace_range(self.span(tokens.clone()), self.syntax.statements.empty);
        }
        let lines = statements.iter().map(|tokens| self.tokens[tokens.start].line).collect();
        (lines, Self::new(&bytes_of(&text), self.syntax))
    }

    /// The indexes of the tokens at which risky code starts, in order.
    fn risky_tokens(&self) -> Vec<usize> {
        let effects = &self.syntax.effects;
        let harmless: HashSet<_> = self.matches(effects.harmless).into_iter().flatten().collect();
        let name_in = |found: Vec<usize>| found.into_iter().find(|&at| self.is_name(at));
        let listed = self.matches(effects.risky).into_iter().filter_map(name_in);
        let listed = listed.filter(|&at| !self.is_plain_import(at) && !self.calls_own_function(at));
        let all = chain!(listed, self.uses_of_unknown_modules());
        all.filter(|at| !harmless.contains(at)).sorted().collect()
    }

    fn is_name(&self, at: usize) -> bool {
        self.tokens[at].kind == Kind::Word && self.word(at) != "new"
    }

    fn is_plain_import(&self, at: usize) -> bool {
        let mut words = self.statement_at(at).tokens.clone().map(|at| self.word(at));
        words.next().is_some_and(|first| IMPORTS.contains(&first))
            && !words.any(|word| ALIASES.contains(&word) || word == "(")
    }

    /// Whether the name `at` is that of the file's own function, such as `remove(row, col)`, and not
    /// the library's. It must be called with as many arguments as that takes, and not with a path.
    fn calls_own_function(&self, at: usize) -> bool {
        let is_definition = |&other: &usize| {
            self.word(other) == self.word(at)
                && BEFORE_A_DEFINITION.contains(&self.word_before(other))
                && self.word(other + 1) == "("
                && self.argument_count(other + 1) == self.argument_count(at + 1)
        };
        self.word(at + 1) == "("
            && !matches!(self.word_before(at), "." | "::")
            && self.string(at + 2).is_none()
            && (1..self.tokens.len()).any(|other| is_definition(&other))
    }

    /// Each use of a name that was imported from a module which is not known to be harmless. If all
    /// of such a module's names are imported at once, the import itself counts.
    fn uses_of_unknown_modules(&self) -> Vec<usize> {
        let Some(harmless) = self.syntax.effects.harmless_modules else { return Vec::new() };
        let is_import = |it: &Statement| matches!(self.word(it.tokens.start), "import" | "from");
        let (mut names, mut uses) = (HashSet::new(), Vec::new());
        for statement in self.outline.statements.iter().filter(|it| is_import(it)) {
            let words = statement.tokens.clone().map(|at| self.word(at));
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
        let named = (1..self.tokens.len()).filter(|&at| names.contains(self.word(at)));
        uses.extend(
            named.filter(|&at| self.word_before(at) != "." && !is_import(self.statement_at(at))),
        );
        uses
    }
}

/// The name that a pattern is about.
fn first_name(pattern: &str) -> Option<&str> {
    pattern.split_whitespace().find(|word| word.starts_with(char::is_alphabetic) && *word != "new")
}
