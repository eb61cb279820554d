//! Finds the blocks of a file, and the statements of each. All ranges here are indexes of tokens.

use std::iter::successors;
use std::ops::Range;

use crate::Statements;
use crate::layout::MARGIN;
use crate::lexer::{Kind, Token};

/// Blocks that are nested deeper than this are not parsed, so that no file can overflow our stack.
const MAX_DEPTH: usize = 60;

/// The index of the block that is the whole file.
pub const FILE_BLOCK: usize = 0;

/// What kind of statement a block is the body of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The file itself, a class or a namespace.
    Declarations,
    Function,
    Loop,
    Branch,
    /// A list of cases, of which one is chosen by a value.
    Cases,
}

pub struct Block {
    /// The block's tokens, not counting its braces.
    pub tokens: Range<usize>,
    pub role: Role,
    /// A block without braces is the single statement after an `if` or a `for`. No other statement
    /// can be added to it.
    pub has_braces: bool,
    /// The statement whose body this block is. Only the file's own block has none.
    pub owner: Option<usize>,
    pub statements: Vec<usize>,
}

pub struct Statement {
    pub tokens: Range<usize>,
    pub block: usize,
    pub has_body: bool,
}

pub struct Outline {
    pub blocks: Vec<Block>,
    pub statements: Vec<Statement>,
    /// For each token, the innermost statement that contains it.
    pub statement_of: Vec<usize>,
    /// For each token that is a bracket, the bracket that matches it.
    pub partner: Vec<Option<usize>>,
}

impl Outline {
    pub fn new(tokens: &[Token], syntax: &Statements) -> Self {
        let (mut partner, mut open) = (vec![None; tokens.len()], Vec::new());
        for (index, token) in tokens.iter().enumerate() {
            match &*token.text {
                "(" | "[" | "{" => open.push(index),
                ")" | "]" | "}" => {
                    partner[index] = open.pop().inspect(|&start| partner[start] = Some(index));
                }
                _ => {}
            }
        }
        let statement_of = vec![0; tokens.len()];
        let outline = Self { blocks: Vec::new(), statements: Vec::new(), statement_of, partner };
        let mut parser = Parser { tokens, syntax, outline };
        parser.block(MARGIN..tokens.len() - MARGIN, Role::Declarations, true, None);
        parser.outline
    }

    pub fn block_of(&self, token: usize) -> usize {
        self.statements[self.statement_of[token]].block
    }

    /// `block`, and then each block around it.
    pub fn outward(&self, block: usize) -> impl Iterator<Item = usize> + Clone {
        successors(Some(block), |&it| Some(self.statements[self.blocks[it].owner?].block))
    }

    /// The body of the innermost function around `block`, or [`FILE_BLOCK`] if there is none.
    pub fn function_of(&self, block: usize) -> usize {
        self.outward(block).find(|&it| self.blocks[it].role == Role::Function).unwrap_or(FILE_BLOCK)
    }

    /// The tokens of the whole statement that `block` is the body of, header included.
    pub fn with_header(&self, block: usize) -> Range<usize> {
        let Block { owner, tokens, .. } = &self.blocks[block];
        owner.map_or(tokens, |owner| &self.statements[owner].tokens).clone()
    }
}

struct Parser<'a> {
    tokens: &'a [Token],
    syntax: &'a Statements,
    outline: Outline,
}

impl<'a> Parser<'a> {
    fn word(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| &token.text)
    }

    /// Reads a block from `tokens`, and returns where it ends. A block with braces takes all of
    /// them, and a block without takes only the first statement.
    fn block(
        &mut self,
        tokens: Range<usize>,
        role: Role,
        has_braces: bool,
        owner: Option<usize>,
    ) -> usize {
        let (block, mut at) = (self.outline.blocks.len(), tokens.start);
        let statements = Vec::new();
        self.outline.blocks.push(Block {
            tokens: tokens.clone(),
            role,
            has_braces,
            owner,
            statements,
        });
        while at < tokens.end && (has_braces || at == tokens.start) {
            at = self.statement(at..tokens.end, block);
        }
        self.outline.blocks[block].tokens.end = at;
        at
    }

    /// Reads the statement that `rest` starts with, and returns its end.
    fn statement(&mut self, rest: Range<usize>, block: usize) -> usize {
        let (index, first) = (self.outline.statements.len(), self.word(rest.start));
        self.outline.statements.push(Statement { tokens: rest.clone(), block, has_body: false });
        self.outline.blocks[block].statements.push(index);
        let may_nest = self.outline.outward(block).count() < MAX_DEPTH;
        let header_may_have_semicolons = self.syntax.has_semicolons_in_headers
            && matches!(first, "for" | "if")
            && self.word(rest.start + 1) != "(";
        let (mut at, mut brackets) = (rest.start, 0);
        while at < rest.end {
            self.outline.statement_of[at] = index;
            let word = self.word(at);
            let body_end = match self.outline.partner[at] {
                _ if !may_nest => None,
                Some(close) if word == "{" && self.opens_block(rest.start..at, brackets) => {
                    let role = self.role_after(&self.tokens[rest.start..at]);
                    self.block(at + 1..close, role, true, Some(index));
                    self.outline.statement_of[close] = index;
                    Some(close + 1)
                }
                _ if brackets == usize::from(word == ")") && self.has_bare_body(at) => {
                    let role =
                        if matches!(first, "if" | "else") { Role::Branch } else { Role::Loop };
                    Some(self.block(at + 1..rest.end, role, false, Some(index)))
                }
                _ => None,
            };
            at = body_end.unwrap_or(at + 1);
            self.outline.statements[index].has_body |= body_end.is_some();
            match word {
                "(" | "[" | "{" if body_end.is_none() => brackets += 1,
                ")" | "]" | "}" => brackets = usize::saturating_sub(brackets, 1),
                _ => {}
            }
            let has_ended = match (body_end, self.word(at)) {
                (Some(_), ";" | "," | ".") => false,
                (Some(_), next) if self.syntax.continuations.contains(&next) => false,
                (Some(_), next) => !(first == "do" && next == "while"),
                (None, _) if word == ";" => {
                    !header_may_have_semicolons || self.outline.statements[index].has_body
                }
                (None, _) => word == ":" && self.syntax.is_case_label(first),
            };
            if has_ended && brackets == 0 {
                break;
            }
        }
        self.outline.statements[index].tokens.end = at;
        at
    }

    /// Whether the brace after `header` opens a block, and not a list of values.
    fn opens_block(&self, header: Range<usize>, brackets: usize) -> bool {
        let (brace, header) = (&self.tokens[header.end], &self.tokens[header]);
        let Some(last) = header.last() else { return true };
        let has_header_word = header.iter().any(|it| self.role_of_word(&it.text).is_some());
        brace.span.is_empty()
            || last.text == ")"
            || self.syntax.block_arrows.contains(&&*last.text)
            || (brackets == 0 && has_header_word && !matches!(&*last.text, "=" | "," | "in"))
    }

    /// Whether a body with no braces follows the token `at`.
    fn has_bare_body(&self, at: usize) -> bool {
        let Some(next) = self.tokens.get(at + 1) else { return false };
        let before_bracket = self.outline.partner[at].map(|open| self.word(open - 1));
        let ends_header = match self.word(at) {
            ")" => before_bracket.is_some_and(|word| self.syntax.bracketed_headers.contains(&word)),
            "else" => next.text != "if" && matches!(self.word(at - 1), ";" | "}"),
            _ => false,
        };
        let starts_statement = next.kind == Kind::Word || matches!(&*next.text, "++" | "--");
        ends_header && starts_statement && !self.syntax.header_operators.contains(&&*next.text)
    }

    /// The role of the block that follows `header`.
    fn role_after(&self, header: &[Token]) -> Role {
        let Some(last) = header.last() else { return Role::Branch };
        if self.syntax.function_arrows.contains(&&*last.text) {
            return Role::Function;
        }
        header.iter().find_map(|token| self.role_of_word(&token.text)).unwrap_or(Role::Function)
    }

    /// The role that `word` gives to a block when it appears in the block's header.
    fn role_of_word(&self, word: &str) -> Option<Role> {
        let roles = [
            (self.syntax.branches, Role::Branch),
            (self.syntax.loops, Role::Loop),
            (self.syntax.switches, Role::Cases),
            (self.syntax.functions, Role::Function),
            (self.syntax.containers, Role::Declarations),
        ];
        roles.into_iter().find(|(words, _)| words.contains(&word)).map(|(_, role)| role)
    }
}
