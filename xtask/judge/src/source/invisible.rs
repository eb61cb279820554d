//! Characters that an editor does not show, as come with code that is copied from a web page.

use super::diff::readable;
use super::lexer::Kind;
use super::{Source, bytes_of};
use crate::problem::is_invisible;

impl Source {
    /// Each invisible character outside the comments and the strings, with its line.
    pub fn invisible_characters(&self) -> impl Iterator<Item = (usize, char)> {
        let code = self.tokens.iter().filter(|it| it.kind != Kind::Quoted && !it.text.is_ascii());
        code.filter_map(|token| {
            // A mark of the byte order would be dropped if it came first, so a space does.
            let text = readable(&bytes_of(&format!(" {}", token.text)));
            Some((token.line, text.chars().find(|&c| is_invisible(c))?))
        })
    }
}
