//! Characters that take no room on a terminal, or twice the usual.

use grid::text::printable;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Whether `c` looks like a plain space, or like nothing at all, although it is neither.
pub fn is_invisible(c: char) -> bool {
    // The first three are Hangul's fillers, and the last is a blank cell of Braille.
    let is_blank = matches!(c, '\u{115F}' | '\u{3164}' | '\u{FFA0}' | '\u{2800}');
    // These have no width either, but they are the parts of a syllable or an accent on a letter.
    let is_part = matches!(c, '\u{0300}'..='\u{036F}' | '\u{1161}'..='\u{11FF}');
    let has_no_width = c.width().is_none_or(|width| width == 0) && !is_part;
    !matches!(c, ' ' | '\t' | '\r' | '\n') && (c.is_whitespace() || is_blank || has_no_width)
}

/// `text`, safe for a terminal, with each invisible character written as its code: `<U+200B>`.
pub fn visible(text: &str) -> String {
    let shown = |c: char| if is_invisible(c) { format!("<{}>", code_of(c)) } else { c.to_string() };
    printable(&text.chars().map(shown).collect::<String>())
}

/// `U+200B`, and the like.
pub fn code_of(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

/// `text`, and then spaces up to `width` columns. `format!` would count Hangul as one column.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}
