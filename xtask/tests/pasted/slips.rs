//! One slipped key never gives a puzzle that was made by dropping data.

use grid::{Board, Puzzle};
use itertools::{Itertools, chain, iproduct};
use proptest::prelude::*;

use crate::{blocks, caves, tiles};

/// Every text that is one insertion, deletion or replacement away from `text`, which is ASCII.
fn slips(text: &str) -> impl Iterator<Item = String> {
    let keys = chain!(' '..='~', ['\n', '\t', 'ㅇ']).map(String::from);
    let edits = iproduct!(0..=text.len(), chain!([String::new()], keys), [0, 1]);
    let slips = edits.filter_map(|(at, key, removed)| {
        Some([&text[..at], &key, text.get(at + removed..)?].concat())
    });
    // `2.0` and `2e0` are plainly one number, and Rust's `[0; 2]` two zeros, which `values` would not see.
    slips.filter(|it| !(it.contains('[') && it.contains(';'))).filter(|it| {
        !it.as_bytes()
            .array_windows()
            .any(|it| matches!(it, [b'0'..=b'9', b'.' | b'e' | b'E', b'0'..=b'9']))
    })
}

/// The numbers and the cave's cells in `text`, whatever stands between them.
fn values(text: &str, symbols: &str) -> Vec<String> {
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let runs = runs.map(|it| String::from_utf8_lossy(it).to_lowercase());
    runs.filter_map(|it| match it.parse::<u128>() {
        Ok(number) => Some(number.to_string()),
        Err(_) => symbols.contains(&it).then_some(it),
    })
    .collect()
}

/// Slips each key in pastes of the first of `games` and of both. `forms` gives the ways to write a game.
/// What is then read must be those games, or else have every value of the text in it.
fn check<P: Puzzle + PartialEq>(
    games: &[P; 2],
    symbols: &str,
    forms: impl Fn(&P) -> Vec<String>,
) -> Result<(), TestCaseError> {
    let [first, second] = games.each_ref().map(&forms);
    let (pairs, mut misread) = (first.iter().zip(&second), Vec::new());
    for ((first, second), title, between) in
        iproduct!(pairs, ["", "mine\n"], [None, Some("\n\n"), Some("\nsample\n")])
    {
        let rest = between.map(|it| format!("{it}{second}")).unwrap_or_default();
        let (clean, meant) =
            (format!("{title}{first}{rest}\n"), &games[..=usize::from(between.is_some())]);
        for text in chain!([clean.clone()], slips(&clean)) {
            let Ok(read) = P::find(&text) else {
                prop_assert_ne!(&text, &clean);
                continue;
            };
            let read = read.all.iter().map(|(_, it)| it.value());
            let mut written = read.clone().map(&forms).multi_cartesian_product();
            let all = values(&text, symbols);
            if !read.eq(meant) && !written.any(|it| values(&it.join(" "), symbols) == all) {
                misread.push(text);
            }
        }
    }
    prop_assert!(misread.is_empty(), "data is dropped from {misread:#?}");
    Ok(())
}

/// With its size, without, and as a list.
fn board_forms<T: std::fmt::Display>(board: &Board<T>) -> Vec<String> {
    let rows = |comma| board.rows().map(move |row| row.iter().join(comma));
    let plain = rows(" ").join("\n");
    vec![
        format!("{}\n{plain}", board.height()),
        plain,
        format!("[[{}]]", rows(",").join("],[")),
        format!("[[{}]]", rows(", ").join("],\n [")),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1))]

    #[test]
    fn in_a_cave(games in [caves::games(1..4, 1..4), caves::games(1..4, 1..4)]) {
        check(&games, ".x", |game| vec![game.to_string()])?;
    }

    #[test]
    fn in_blocks(games in [blocks::games(4..5, 4..5), blocks::games(3..4, 3..4)]) {
        check(&games, "", |game| board_forms(game.board()))?;
    }

    #[test]
    fn in_tiles(games in [tiles::games(2..4), tiles::games(2..4)]) {
        check(&games, "", |game| board_forms(game.board()))?;
    }
}
