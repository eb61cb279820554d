//! What must hold of every parser, whatever bytes it is given.

use std::fmt::Debug;

use grid::Puzzle;
use grid_cli::Refusal;

/// An accepted puzzle reads back from its own print. A refusal is short and safe to show.
pub fn check<P: Puzzle + PartialEq + Debug>(bytes: &[u8]) {
    let Ok(text) = grid::text::decode(bytes) else { return };
    match P::parse(&text) {
        Ok(parsed) => {
            let again = P::parse(&parsed.value().to_string()).map(|again| again.into_value());
            assert_eq!(again.ok().as_ref(), Some(parsed.value()));
        }
        Err(error) => {
            let cause = error.to_string();
            assert!(!cause.contains(char::is_control), "{cause:?}");
            let shown = Refusal::of(&error, "file", Some(&text)).to_string();
            assert!(shown.len() < 1500, "{shown}");
        }
    }
}
