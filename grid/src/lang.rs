//! English or Korean, for whatever a person reads.
//!
//! Each sentence is written in both languages at once, with [`tr!`](crate::tr) or [`pick`], so one
//! that lacks a translation does not compile. Only the commands call [`speak_korean`]. In any other
//! program, all that the libraries say is English.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::Pos;

static IS_KOREAN: AtomicBool = AtomicBool::new(false);

/// From now on, this process words everything in Korean.
pub fn speak_korean() {
    IS_KOREAN.store(true, Ordering::Relaxed);
}

/// The one of the two that is in the language of this process.
pub fn pick<T>(english: T, korean: T) -> T {
    if IS_KOREAN.load(Ordering::Relaxed) { korean } else { english }
}

/// `format!` of the English or of the Korean. Each names the variables that it needs.
#[doc(hidden)]
#[macro_export]
macro_rules! tr {
    ($english:literal, $korean:literal $(,)?) => {
        ::std::fmt::format($crate::lang::pick(format_args!($english), format_args!($korean)))
    };
}

/// `row 2, column 3`, or `2행 3열`.
pub fn cell(pos: Pos) -> String {
    let (row, col) = (pos.row as u128 + 1, pos.col as u128 + 1);
    tr!("{pos}", "{row}행 {col}열")
}

/// Why a file or a program could not be used. Rare causes stay in the system's own words.
pub fn io_error(error: &io::Error) -> String {
    let korean = match error.kind() {
        ErrorKind::NotFound => "그런 파일이나 폴더가 없습니다",
        ErrorKind::PermissionDenied => "권한이 없습니다",
        ErrorKind::AlreadyExists => "같은 이름의 파일이 이미 있습니다",
        ErrorKind::IsADirectory => "파일이 아니라 폴더입니다",
        ErrorKind::NotADirectory => "폴더가 아닙니다",
        ErrorKind::StorageFull => "디스크에 남은 공간이 없습니다",
        ErrorKind::ReadOnlyFilesystem => "읽기 전용 디스크입니다",
        ErrorKind::OutOfMemory => "메모리가 모자랍니다",
        _ => return error.to_string(),
    };
    tr!("{error}", "{korean}")
}

/// `word` as the subject of a Korean sentence: `8이`, `2가`.
pub fn subject(word: impl Display) -> String {
    with_particle(word.to_string(), '이', '가')
}

/// `word` as the object of a Korean sentence: `8을`, `2를`.
pub fn object(word: impl Display) -> String {
    with_particle(word.to_string(), '을', '를')
}

/// `number` as where something goes in a Korean sentence: `3으로`, `2로`.
pub fn toward(number: usize) -> String {
    // 1, 7 and 8 end in ㄹ, which this particle treats as a vowel.
    format!("{number}{}", if matches!(number % 10, 0 | 3 | 6) { "으로" } else { "로" })
}

/// `첫 번째`, `두 번째`, and from five on, `5번째`.
pub fn ordinal(number: usize) -> String {
    if number == 1 { "첫 번째".to_owned() } else { times(number) + "째" }
}

/// `한 번`, `두 번`, and from five on, `5번`. With a small digit, `1번` reads as "number 1".
pub fn times(count: usize) -> String {
    match ["한", "두", "세", "네"].get(count.wrapping_sub(1)) {
        Some(word) => format!("{word} 번"),
        None => format!("{count}번"),
    }
}

/// A particle has one form after a consonant and another after a vowel. A number is read aloud as
/// ending in its last digit, or in a power of ten such as 십 or 백 if that is 0.
fn with_particle(mut word: String, after_consonant: char, after_vowel: char) -> String {
    /// Unicode has each syllable with no final consonant, and then with each of the 27.
    const FINALS: u32 = 28;
    let ends_in_consonant = match word.chars().next_back() {
        Some(syllable @ '가'..='힣') => !(syllable as u32 - '가' as u32).is_multiple_of(FINALS),
        last => matches!(last, Some('0' | '1' | '3' | '6' | '7' | '8')),
    };
    word.push(if ends_in_consonant { after_consonant } else { after_vowel });
    word
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn a_particle_agrees_with_the_word_before_it() {
        assert_eq!((0..=10).map(subject).join(" "), "0이 1이 2가 3이 4가 5가 6이 7이 8이 9가 10이");
        assert_eq!([512, 2048].map(object), ["512를", "2048을"]);
        assert_eq!(["블록", "높이", "칸"].map(subject), ["블록이", "높이가", "칸이"]);
        assert_eq!(
            [1, 2, 3, 6, 7, 10].map(toward),
            ["1로", "2로", "3으로", "6으로", "7로", "10으로"]
        );
    }

    #[test]
    fn small_counts_are_words() {
        assert_eq!([0, 1, 4, 5].map(times), ["0번", "한 번", "네 번", "5번"]);
        assert_eq!([1, 2, 12].map(ordinal), ["첫 번째", "두 번째", "12번째"]);
    }
}
