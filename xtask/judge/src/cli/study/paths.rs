//! What a solution's path says: which problem it is for, and whose it is.
//!
//! The strongest evidence in the whole path decides the problem. If that names two, so does the result.

use std::ops::RangeInclusive;
use std::path::Path;

use itertools::{Itertools, chain};
use unicode_normalization::UnicodeNormalization;

const BAEKJOON: [&str; 6] = ["boj", "bj", "baekjoon", "baekjun", "백준", "acmicpc"];

/// Sites that number their problems in another way. Of these we have only one, from Programmers.
const OTHER_SITES: [&str; 10] = [
    "programmers",
    "프로그래머스",
    "pgs",
    "pg",
    "swea",
    "leetcode",
    "codeforces",
    "jungol",
    "정올",
    "codetree",
];
const FROM_PROGRAMMERS: &str = "42894";

/// Words that name folders by which solutions are sorted, and so no member.
const GROUPINGS: [&str; 24] = [
    "bronze",
    "silver",
    "gold",
    "platinum",
    "diamond",
    "ruby",
    "unrated",
    "브론즈",
    "실버",
    "골드",
    "플래티넘",
    "level",
    "lv",
    "week",
    "주차",
    "주",
    "day",
    "일차",
    "년",
    "월",
    "일",
    "src",
    "solutions",
    "members",
];

const PROBLEM_NUMBERS: RangeInclusive<u32> = 1000..=99_999;
const YEARS: RangeInclusive<u32> = 2015..=2035;

/// What shows the problem, from the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// `2048.py`
    SharedTitle,
    /// `미네랄.py`
    Title,
    /// `2933/a.py`
    Number,
    /// `BOJ_2933.py`
    NumberAfterSite,
}

/// The numbers of the problems that `path` may be named for.
pub fn problems_in(path: &Path) -> Vec<String> {
    let names = names(&path.with_extension(""));
    let is_elsewhere =
        names.iter().flat_map(|name| words(name)).any(|it| OTHER_SITES.contains(&&*it));
    let found =
        names.iter().enumerate().flat_map(|(index, name)| evidence(name, index + 1 == names.len()));
    let found = found.filter(|(_, number)| !is_elsewhere || number == FROM_PROGRAMMERS);
    found
        .max_set_by_key(|&(evidence, _)| evidence)
        .into_iter()
        .map(|(_, number)| number)
        .unique()
        .collect()
}

/// The first folder in `path` that is not named for a site, a grouping or a problem.
pub fn member_in(path: &Path) -> Option<String> {
    names(path.parent()?).into_iter().find(|name| {
        let is_own = |word: &String| {
            !is_number(word) && !chain!(BAEKJOON, OTHER_SITES, GROUPINGS).contains(&&**word)
        };
        evidence(name, false).is_empty() && words(name).iter().any(is_own)
    })
}

/// What the `name` of one file or folder shows.
fn evidence(name: &str, is_file: bool) -> Vec<(Evidence, String)> {
    let words = words(name);
    let numbers = words.iter().enumerate().filter_map(|(index, word)| {
        let value = word
            .parse()
            .ok()
            .filter(|it| PROBLEM_NUMBERS.contains(it) && !word.starts_with('0'))?;
        // The number 2048 is also a title, and far more often that.
        let is_title = !puzzles::with_title_in(word).is_empty();
        let is_after_site = index > 0 && BAEKJOON.contains(&&*words[index - 1]);
        // A folder may be `kim1234` or `2024-03`, but `2024. 선분 덮기` is how BaekjoonHub names a problem.
        let is_incidental = match YEARS.contains(&value) {
            true => !(is_file && words.len() == 1 || name.starts_with(&format!("{word}. "))),
            false => !is_file && index > 0,
        };
        let strength = if is_after_site { Evidence::NumberAfterSite } else { Evidence::Number };
        (!is_title && (is_after_site || !is_incidental)).then(|| (strength, word.clone()))
    });
    let titled = puzzles::with_title_in(name);
    let strength = if titled.len() > 1 { Evidence::SharedTitle } else { Evidence::Title };
    chain!(numbers, titled.iter().map(|&number| (strength, number.to_owned()))).collect()
}

/// The parts of `path` in one form. macOS spells Hangul letter by letter, and BaekjoonHub writes special
/// spaces and full-width punctuation.
fn names(path: &Path) -> Vec<String> {
    path.iter().map(|name| name.to_string_lossy().nfkc().collect()).collect()
}

/// The runs of letters and the runs of digits in `name`, in lower case.
fn words(name: &str) -> Vec<String> {
    let name = name.to_lowercase();
    let runs = name.chars().chunk_by(|c| (c.is_alphabetic(), c.is_ascii_digit()));
    runs.into_iter()
        .filter(|&((is_letter, is_digit), _)| is_letter || is_digit)
        .map(|(_, run)| run.collect())
        .collect()
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}
