//! Adds the braces and semicolons that a language only implies, by line breaks or by indentation.
//! After that, one parser can read every language.

use crate::lexer::{Kind, Token};
use crate::{Syntax, Words};

/// What ends a statement, and what makes a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A semicolon ends a statement, and braces make a block.
    Semicolons,
    /// A semicolon or a line break ends a statement, and braces make a block.
    Lines,
    /// A line break ends a statement. A block is the indented lines after a header, which starts
    /// with one of the words in `headers` and ends with a colon.
    Indentation { headers: Words },
}

impl Layout {
    pub fn has_braces(self) -> bool {
        !matches!(self, Self::Indentation { .. })
    }
}

/// How many empty tokens are added before and after those of a file, so that code can look at a
/// token's neighbours without checking bounds.
pub const MARGIN: usize = 3;

pub fn with_implied_tokens(tokens: Vec<Token>, syntax: &Syntax) -> Vec<Token> {
    let mut all = Vec::new();
    (0..MARGIN).for_each(|_| imply(&mut all, ""));
    all.extend(match syntax.layout {
        Layout::Indentation { headers } => with_blocks(tokens, headers),
        Layout::Semicolons | Layout::Lines => with_semicolons(tokens, syntax),
    });
    (0..MARGIN).for_each(|_| imply(&mut all, ""));
    all
}

/// Appends `symbol` to `tokens`, as a token that covers no text.
fn imply(tokens: &mut Vec<Token>, symbol: &str) {
    let (end, line) = tokens.last().map_or((0, 1), |last| (last.span.end, last.line));
    let text = symbol.to_owned();
    tokens.push(Token { text, kind: Kind::Symbol, span: end..end, line, indent: None });
}

/// Adds a semicolon at each line break that ends a statement.
fn with_semicolons(tokens: Vec<Token>, syntax: &Syntax) -> Vec<Token> {
    let (mut all, mut is_directive) = (Vec::<Token>::new(), false);
    // `openers` has the word before each round bracket that is still open. `closed` is the word
    // before the pair that was closed last, which tells a header from a call.
    let (mut openers, mut closed) = (Vec::new(), String::new());
    for token in tokens {
        let last = all.last().map_or("", |last| &*last.text).to_owned();
        if token.indent.is_some() {
            let awaits_body = matches!(&*last, "else" | "do")
                || (last == ")" && matches!(&*closed, "if" | "for" | "while"));
            let may_end = all.last().is_some_and(|it| it.kind != Kind::Symbol)
                || matches!(&*last, ")" | "]" | "}" | "++" | "--");
            let may_start = token.kind != Kind::Symbol || matches!(&*token.text, "}" | "++" | "--");
            let is_end =
                may_end && may_start && !awaits_body && !(last == "}" && token.text == "else");
            if is_directive || (syntax.layout == Layout::Lines && is_end) {
                imply(&mut all, ";");
            }
            is_directive = syntax.lexicon.directive == Some(&token.text);
        }
        match &*token.text {
            "(" => openers.push(last),
            ")" => closed = openers.pop().unwrap_or_default(),
            _ => {}
        }
        all.push(token);
    }
    all
}

/// Adds a semicolon after each statement, and braces around each indented block.
fn with_blocks(tokens: Vec<Token>, header_words: Words) -> Vec<Token> {
    let mut all = Vec::<Token>::new();
    // The indentation of the header of each block that is open.
    let mut headers = Vec::new();
    let (mut brackets, mut header) = (0, None);
    let end_line = |all: &mut Vec<Token>, headers: &mut Vec<usize>, next_indent: usize| {
        if all.last().is_some_and(|last| last.text != "{" && last.text != ";") {
            imply(all, ";");
        }
        while headers.pop_if(|indent| *indent >= next_indent).is_some() {
            imply(all, "}");
        }
    };
    for token in tokens {
        if let Some(indent) = token.indent.filter(|_| brackets == 0) {
            end_line(&mut all, &mut headers, indent);
            header = header_words.contains(&&*token.text).then_some(indent);
        }
        match &*token.text {
            "(" | "[" | "{" => brackets += 1,
            ")" | "]" | "}" => brackets -= 1,
            _ => {}
        }
        let opened = header.take_if(|_| token.text == ":" && brackets == 0);
        all.push(token);
        if let Some(indent) = opened {
            headers.push(indent);
            imply(&mut all, "{");
        }
    }
    end_line(&mut all, &mut headers, 0);
    all
}
