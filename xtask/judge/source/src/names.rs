//! The names in a file: what each is used as, and where it is in scope.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::lexer::Kind;
use crate::outline::{FILE_BLOCK, Role};
use crate::{Scope, Source};

/// How a name is used. An edit replaces a name only with another that is used in the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// The largest number of subscripts that follow the name anywhere.
    pub dimensions: usize,
    pub is_called: bool,
    pub is_member: bool,
}

#[derive(Default)]
pub struct Name {
    pub usage: Usage,
    pub has_members: bool,
    /// Whether a declaration of the name was recognised. If not, it may come from a library.
    pub is_declared: bool,
    /// The type in the first declaration that gives one. For an array, the type of its elements.
    pub declared_as: Option<String>,
    /// The index of each token that is this name.
    pub uses: Vec<usize>,
    /// Ranges of tokens in which the name is known to be in scope.
    scopes: Vec<Range<usize>>,
}

impl Name {
    pub fn is_scalar(&self) -> bool {
        self.usage == Usage::default() && !self.has_members
    }

    pub fn is_in_scope(&self, token: usize) -> bool {
        self.usage.is_called
            || self.usage.is_member
            || self.scopes.iter().any(|it| it.contains(&token))
    }
}

/// All the names of a file, keyed by their text. The key of a member starts with a dot.
pub type Names = BTreeMap<String, Name>;

impl Source {
    pub fn names(&self) -> Names {
        let declarations = &self.syntax.declarations;
        let mut names = Names::new();
        for (index, key) in (0..self.tokens.len()).filter_map(|it| Some((it, self.name_key(it)?))) {
            let name = names.entry(key).or_default();
            let (dimensions, end) = self.subscripts(index + 1);
            name.usage.dimensions = name.usage.dimensions.max(dimensions);
            name.usage.is_called |= self.word(index + 1) == "(" && !self.is_declared_at(index);
            name.usage.is_member = self.word_before(index) == ".";
            name.has_members |= end == index + 1 && self.word(end) == ".";
            if let Some(first) = self.first_declarator(index) {
                let mut before = (0..first).rev().map(|at| self.word(at));
                let type_word = before.find(|it| !matches!(*it, "[" | "]" | "&" | "*"));
                let type_word = type_word.filter(|word| !declarations.untyped.contains(word));
                name.is_declared = true;
                if name.declared_as.is_none() {
                    name.declared_as = type_word.map(str::to_owned);
                }
            }
            name.is_declared |= declarations.operators.contains(&self.word(index + 1));
            name.uses.push(index);
            name.scopes.push(self.known_scope(index));
        }
        names
    }

    /// The key in [`Names`] of the token at `index`, if that token names a variable or a function.
    pub fn name_key(&self, index: usize) -> Option<String> {
        let word = &self.tokens.get(index).filter(|token| token.kind == Kind::Word)?.text;
        let statement = &self.outline.statements[*self.outline.statement_of.get(index)?];
        let declarations = &self.syntax.declarations;
        let [before, next, second] = [index - 1, index + 1, index + 2].map(|at| self.word(at));
        let is_array_type = (next, second) == ("[", "]") && !self.is_declared_at(index);
        let is_type = is_array_type
            || self.follows_type(index + 1)
            || declarations.type_statements.contains(&self.word(statement.tokens.start))
            || declarations.before_a_type.contains(&before)
            || declarations.after_a_type.contains(&next)
            || self.tokens.get(index + 1).is_some_and(|next| next.kind == Kind::TypeArgument);
        let is_label = next == ":" && matches!(second, "for" | "while");
        let dot = if before == "." { "." } else { "" };
        let is_name = !self.is_keyword(word) && !is_type && !is_label;
        is_name.then(|| format!("{dot}{word}"))
    }

    fn is_keyword(&self, word: &str) -> bool {
        self.syntax.lexicon.keywords.contains(&word)
    }

    pub fn is_declared_at(&self, index: usize) -> bool {
        self.first_declarator(index).is_some()
    }

    /// If the token at `index` is a name that is being declared, returns the index of the first
    /// name in the same declaration. The type stands before that one.
    fn first_declarator(&self, index: usize) -> Option<usize> {
        let is_word = self.tokens.get(index)?.kind == Kind::Word;
        let is_listed = is_word && matches!(self.word_before(index), "," | "[");
        let before_a_pattern = self.syntax.declarations.before_a_pattern;
        // Walk back through a list of names, such as `TYPE a = f(b), c` or `TYPE [a, b]`.
        let mut at = index;
        while !self.follows_type(at) {
            if !is_listed {
                return None;
            }
            at -= 1;
            match self.word(at) {
                ")" | "]" => at = self.outline.partner[at]?,
                "[" if before_a_pattern.contains(&self.word_before(at)) => {
                    return Some(at + 1);
                }
                "(" | "[" | "{" | "}" | ";" | "" => return None,
                _ => {}
            }
        }
        Some(at)
    }

    /// Whether the token at `index` is a name that comes just after a type or a declaring keyword.
    fn follows_type(&self, index: usize) -> bool {
        let Some([before, token]) = self.tokens.get(index - 1..=index) else {
            return false;
        };
        let declarations = &self.syntax.declarations;
        let follows_type = match before.kind {
            Kind::Word => !declarations.before_a_value.contains(&&*before.text),
            Kind::TypeArgument => true,
            // These are operators too, so they count only after something that is surely a type.
            _ if matches!(&*before.text, "&" | "*") => {
                self.tokens[index - 2].kind == Kind::TypeArgument
                    || declarations.pointer_targets.contains(&self.word(index - 2))
            }
            _ => before.text == "]" && self.word_before(index - 1) == "[",
        };
        token.kind == Kind::Word && !self.is_keyword(&token.text) && follows_type
    }

    /// How many subscripts start at the token `from`, and where they end.
    pub fn subscripts(&self, from: usize) -> (usize, usize) {
        let (mut count, mut end) = (0, from);
        while let (true, Some(Some(close))) = (self.word(end) == "[", self.outline.partner.get(end))
        {
            (count, end) = (count + 1, close + 1);
        }
        (count, end)
    }

    /// The tokens in which a name is sure to be in scope, given that it appears at the token
    /// `index`. Working from uses means that no declaration has to be understood.
    fn known_scope(&self, index: usize) -> Range<usize> {
        let outline = &self.outline;
        let statement = &outline.statements[outline.statement_of[index]];
        let block = &outline.blocks[statement.block];
        let first_word = self.word(statement.tokens.start);
        let is_function_header = self.syntax.statements.functions.contains(&first_word);
        if self.syntax.declarations.scope == Scope::Function && !is_function_header {
            let function = outline.function_of(statement.block);
            let start = if function == FILE_BLOCK { 0 } else { index };
            start..outline.with_header(function).end + 1
        } else if statement.has_body {
            index..statement.tokens.end
        } else if block.role == Role::Declarations {
            block.tokens.start..block.tokens.end + 1
        } else {
            index..block.tokens.end + 1
        }
    }
}
