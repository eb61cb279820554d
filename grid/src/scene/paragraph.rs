//! Breaks a caption into lines.

use itertools::Itertools;

/// `text` in lines of at most `width` characters, where no word is longer. A number stays
/// with the word before it.
pub(super) fn wrap(text: &str, width: usize) -> impl Iterator<Item = String> {
    let phrases = text.split(' ').map(str::to_owned).coalesce(|phrase, word| {
        let is_number = word.starts_with(|c: char| c.is_ascii_digit());
        if is_number && !phrase.contains(' ') {
            Ok(format!("{phrase} {word}"))
        } else {
            Err((phrase, word))
        }
    });
    phrases.coalesce(move |line, word| match line.chars().count() + word.chars().count() < width {
        true => Ok(format!("{line} {word}")),
        false => Err((line, word)),
    })
}
