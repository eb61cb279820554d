//! Finds runs of tokens, such as the calls of one function.

use itertools::Itertools;

use crate::Source;
use crate::lexer::Kind;

/// Runs of tokens. A space separates tokens, and ` | ` separates patterns: `"system ( | popen ("`.
///
/// | In a pattern | Matches |
/// |---|---|
/// | `"r"` | That string, in either kind of quotation marks |
/// | `$name` | Any one word |
/// | `$argument` | Everything up to the comma or the bracket that ends an argument |
/// | `$file` | An argument that can only name a file in the working folder, or an open stream |
pub type Patterns = &'static str;

impl Source {
    /// Each match of one of `patterns`, as the indexes of the tokens that the pattern spells out.
    pub fn matches(&self, patterns: Patterns) -> Vec<Vec<usize>> {
        let patterns = patterns.split(" | ").map(|it| it.split_whitespace().collect_vec());
        let patterns = patterns.filter(|it| !it.is_empty()).collect_vec();
        let places = (0..self.tokens.len()).cartesian_product(&patterns);
        places.filter_map(|(start, pattern)| self.match_at(start, pattern)).collect()
    }

    fn match_at(&self, mut at: usize, pattern: &[&str]) -> Option<Vec<usize>> {
        let mut spelt_out = Vec::new();
        for &part in pattern {
            let token = self.tokens.get(at)?;
            let is_match = match part {
                "$argument" => {
                    at = self.argument_end(at)?;
                    continue;
                }
                "$name" => token.kind == Kind::Word,
                "$file" => self.argument_end(at)? == at + 1 && self.is_local_file(at),
                _ if part.starts_with('"') => self.string(at) == Some(part.trim_matches('"')),
                _ => token.text == part,
            };
            is_match.then_some(())?;
            spelt_out.extend((!part.starts_with('$')).then_some(at));
            at += 1;
        }
        Some(spelt_out)
    }

    /// The comma or the closing bracket after the argument that starts at the token `at`.
    fn argument_end(&self, mut at: usize) -> Option<usize> {
        while !matches!(self.word(at), "," | ")") {
            at = self.outline.partner.get(at)?.unwrap_or(at).max(at) + 1;
        }
        Some(at)
    }

    /// How many arguments or parameters are in the brackets that open at the token `open`.
    pub fn argument_count(&self, open: usize) -> usize {
        let next = |&end: &usize| self.argument_end(end + 1).filter(|_| self.word(end) != ")");
        let is_empty = self.word(open + 1) == ")";
        std::iter::successors(Some(open), next).count() - 1 - usize::from(is_empty)
    }

    /// What is between the quotation marks of the token `at`, if it is a string.
    pub fn string(&self, at: usize) -> Option<&str> {
        let token = self.tokens.get(at).filter(|token| token.kind == Kind::Quoted)?;
        Some(token.text.trim_matches(['"', '\'']))
    }

    fn is_local_file(&self, at: usize) -> bool {
        let is_plain = |c: char| c.is_alphanumeric() || "._- ".contains(c);
        let is_local = |name: &str| name.trim_start_matches("./").chars().all(is_plain);
        let is_stream = |name: &str| name.starts_with("/dev/std");
        self.tokens[at].kind == Kind::Number
            || self.string(at).is_some_and(|name| is_stream(name) || is_local(name))
    }
}
