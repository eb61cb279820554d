//! Characters that do not belong in code, as come with code that is copied from a web page.

use grid::text::decode_lossy;

use crate::lexer::Kind;
use crate::{Source, bytes_of};

impl Source {
    /// Each character beyond ASCII outside the comments and the strings, with its line.
    pub fn unusual_characters(&self) -> impl Iterator<Item = (usize, char)> {
        let code = self.tokens.iter().filter(|it| it.kind != Kind::Quoted && !it.text.is_ascii());
        code.flat_map(|token| {
            // A mark of the byte order would be dropped if it came first, so a space does.
            let bytes = bytes_of(&format!(" {}", token.text));
            let text = decode_lossy(&bytes);
            text.chars().filter(|c| !c.is_ascii()).map(|c| (token.line, c)).collect::<Vec<_>>()
        })
    }
}
