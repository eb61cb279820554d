//! A solution's source code as tokens, statements and blocks: read just well enough to edit it, to put
//! probes in it, and to show how two versions differ.
//!
//! No language has a full grammar here. Tokens, brackets and statements are much alike in all of
//! them, and a [`Syntax`] supplies the differences. If a file is misread, the only cost is an edit
//! that does not compile.

#![doc(hidden)]
#![allow(missing_debug_implementations, reason = "it is not an API")]

mod characters;
mod diff;
mod insert;
mod layout;
pub mod lexer;
pub mod names;
pub mod outline;

mod redirections;
mod syntax;

use std::ops::Range;

pub use diff::{ChangedLine, Diff};
pub use layout::Layout;

pub use syntax::{
    Boxing, Copies, Declarations, Expressions, Idioms, Lexicon, MixUps, Reset, Scope, SharedRows,
    Sorting, Statements, Syntax, Template, Words,
};

use lexer::Token;
use outline::{Outline, Statement};

/// One file, split into tokens, statements and blocks.
pub struct Source {
    /// One `char` for each byte of the file. Code is ASCII in any encoding that learners use, so
    /// edits need no decoding, and they leave the encoding and the line ends as they were.
    text: String,
    syntax: &'static Syntax,
    tokens: Vec<Token>,
    outline: Outline,
}

impl Source {
    pub fn new(bytes: &[u8], syntax: &'static Syntax) -> Self {
        let text: String = bytes.iter().copied().map(char::from).collect();
        let tokens = layout::with_implied_tokens(lexer::tokens(&text, syntax), syntax);
        Self { outline: Outline::new(&tokens, &syntax.statements), text, syntax, tokens }
    }

    pub fn bytes(&self) -> Vec<u8> {
        bytes_of(&self.text)
    }

    /// The file with one `char` for each byte. [`bytes_of`] turns such a text back.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn syntax(&self) -> &'static Syntax {
        self.syntax
    }

    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// The text of the token at `index`, or an empty string if there is no such token.
    pub fn word(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |token| &token.text)
    }

    /// What is between the quotation marks of the token at `index`, if it is a string.
    pub fn string(&self, index: usize) -> Option<&str> {
        let token = self.tokens.get(index).filter(|token| token.kind == lexer::Kind::Quoted)?;
        Some(token.text.trim_matches(['"', '\'']))
    }

    pub fn word_before(&self, index: usize) -> &str {
        self.word(index - 1)
    }

    /// The innermost statement that the token at `index` is part of.
    pub fn statement_at(&self, index: usize) -> &Statement {
        &self.outline.statements[self.outline.statement_of[index]]
    }

    /// Whether `statement` is a directive, such as the definition of a macro.
    pub fn is_directive(&self, statement: &Statement) -> bool {
        self.syntax.lexicon.directive == Some(self.word(statement.tokens.start))
    }

    /// The part of the text that these tokens cover. An empty range of tokens gives the empty span
    /// just after the previous token.
    pub fn span(&self, tokens: Range<usize>) -> Range<usize> {
        let end = self.tokens[tokens.end - 1].span.end;
        if tokens.is_empty() { end..end } else { self.tokens[tokens.start].span.start..end }
    }

    pub fn slice(&self, tokens: Range<usize>) -> &str {
        &self.text[self.span(tokens)]
    }
}

pub fn bytes_of(text: &str) -> Vec<u8> {
    text.chars().map(|byte| byte as u8).collect()
}
