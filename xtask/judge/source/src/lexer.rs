//! Splits source code into tokens, and leaves out its comments.

use std::ops::Range;

use crate::{Lexicon, Syntax};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    /// A string or a character.
    Quoted,
    Symbol,
    /// Part of a type's arguments, as in `<int, int>`, which is never edited.
    TypeArgument,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub text: String,
    pub kind: Kind,
    /// Where the token is in the text. The span is empty if the layout only implies the token.
    pub span: Range<usize>,
    /// The number of the token's line, counted from 1.
    pub line: usize,
    /// How far the token is indented, if it is the first on its line.
    pub indent: Option<usize>,
}

/// The three bytes that mark a file as UTF-8.
pub const BOM: &str = "\u{EF}\u{BB}\u{BF}";

pub fn tokens(text: &str, syntax: &Syntax) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut at = if text.starts_with(BOM) { BOM.len() } else { 0 };
    let (mut line, mut line_start) = (1, Some(at));
    while at < text.len() {
        let (kind, len) = next_piece(&text[at..], &syntax.lexicon);
        let piece = &text[at..at + len];
        if let Some(kind) = kind {
            let indent = line_start.take().map(|start| at - start);
            tokens.push(Token { text: piece.to_owned(), kind, span: at..at + len, line, indent });
        }
        at += len;
        let is_lone_return = piece == "\r" && !text[at..].starts_with('\n');
        line += piece.matches('\n').count() + usize::from(is_lone_return);
        if piece == "\n" || is_lone_return {
            line_start = Some(at);
        }
    }
    mark_type_arguments(&mut tokens, syntax);
    tokens
}

/// The kind and the length of the token that `rest` starts with. White space and comments have a
/// length but no kind.
fn next_piece(rest: &str, lexicon: &Lexicon) -> (Option<Kind>, usize) {
    let length_while = |is_part: fn(char) -> bool| rest.find(|c| !is_part(c)).unwrap_or(rest.len());
    let length_through =
        |from: usize, end: &str| rest[from..].find(end).map(|at| from + at + end.len());
    let opening = |candidates: &[&'static str]| {
        candidates.iter().copied().find(|candidate| rest.starts_with(candidate))
    };
    let is_word_part = |c: char| c.is_ascii_alphanumeric() || "_$".contains(c) || !c.is_ascii();

    if opening(lexicon.line_comments).is_some() {
        return (None, length_while(|c| !matches!(c, '\r' | '\n')));
    }
    if let Some((open, close)) = lexicon.block_comment
        && rest.starts_with(open)
    {
        return (None, length_through(open.len(), close).unwrap_or(rest.len()));
    }
    if let Some(quote) = opening(lexicon.long_quotes) {
        return (Some(Kind::Quoted), length_through(quote.len(), quote).unwrap_or(rest.len()));
    }
    match rest.chars().next().unwrap_or_default() {
        c if c.is_ascii_whitespace() => (None, 1),
        // A backslash at the end of a line joins the next line to it.
        '\\' if rest[1..].starts_with(['\r', '\n']) => (None, length_through(1, "\n").unwrap_or(1)),
        c if matches!(c, '"' | '\'') || lexicon.multiline_quote == Some(c) => {
            match string_length(rest, lexicon) {
                Some(length) => (Some(Kind::Quoted), length),
                // A mark that is never closed has some other use, as in a regular expression.
                None => (Some(Kind::Symbol), 1),
            }
        }
        '0'..='9' => (Some(Kind::Number), length_while(is_word_part)),
        c if is_word_part(c) => (Some(Kind::Word), length_while(is_word_part)),
        _ => (Some(Kind::Symbol), opening(lexicon.long_symbols).map_or(1, str::len)),
    }
}

/// The length of the string that `rest` starts with, or `None` if the string is not closed.
fn string_length(rest: &str, lexicon: &Lexicon) -> Option<usize> {
    let mut chars = rest.char_indices();
    let (_, quote) = chars.next()?;
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' => drop(chars.next()),
            '\n' if lexicon.multiline_quote != Some(quote) => return None,
            _ if c == quote => return Some(at + 1),
            _ => {}
        }
    }
    None
}

/// Tells the angle brackets of a type from comparisons. A `<` after a word opens a type's arguments
/// if every token up to the matching `>` could be part of a type.
fn mark_type_arguments(tokens: &mut [Token], syntax: &Syntax) {
    for open in 1..tokens.len() {
        if tokens[open].text != "<" || tokens[open - 1].kind != Kind::Word {
            continue;
        }
        let (mut depth, mut before) = (0, "");
        for (len, token) in (1..).zip(&tokens[open..]) {
            match &*token.text {
                "<" => depth += 1,
                ">" | ">>" | ">>>" => depth -= token.text.len().cast_signed(),
                "if" | "else" => break,
                word if syntax.expressions.connectives.contains(&word) => break,
                symbol if syntax.lexicon.type_symbols.contains(&symbol) => {}
                "]" if before == "[" => {}
                _ if token.kind != Kind::Symbol && token.indent.is_none() => {}
                _ => break,
            }
            before = &token.text;
            if depth <= 0 {
                tokens[open..open + len].iter_mut().for_each(|it| it.kind = Kind::TypeArgument);
                break;
            }
        }
    }
}
