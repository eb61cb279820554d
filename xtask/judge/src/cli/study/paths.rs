//! Which problem a solution's path names, where that is certain.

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

const PROBLEM_NUMBERS: RangeInclusive<u32> = 1000..=99_999;
/// Programmers' most solved problems have these numbers, as some of Baekjoon's do.
const ALSO_PROGRAMMERS: [RangeInclusive<u32>; 3] = [1829..=1845, 12_899..=12_987, 17_676..=17_687];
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
    /// `BOJ_2933.py`, or BaekjoonHub's `2933. 미네랄`
    Certain,
}

/// The numbers of the problems that `path` may be named for: those with the strongest evidence.
pub fn problems_in(path: &Path) -> Vec<String> {
    let names = names(&path.with_extension(""));
    let has_word =
        |sites: &[&str]| names.iter().flat_map(|name| words(name)).any(|it| sites.contains(&&*it));
    let (is_baekjoon, is_elsewhere) = (has_word(&BAEKJOON), has_word(&OTHER_SITES));
    let found = names
        .iter()
        .enumerate()
        .flat_map(|(index, name)| evidence(name, index + 1 == names.len(), is_baekjoon));
    let found = found.filter(|(_, number)| !is_elsewhere || number == FROM_PROGRAMMERS);
    let strongest = found.max_set_by_key(|&(evidence, _)| evidence);
    strongest.into_iter().map(|(_, number)| number).unique().collect()
}

/// What the `name` of one file or folder shows, in a path that may say that it `is_baekjoon`'s.
fn evidence(name: &str, is_file: bool, is_baekjoon: bool) -> Vec<(Evidence, String)> {
    let words = words(name);
    let value = |word: &str| {
        word.parse().ok().filter(|it| PROBLEM_NUMBERS.contains(it) && !word.starts_with('0'))
    };
    // The number 2048 is also a title, and far more often that.
    let numbers =
        words.iter().enumerate().filter(|(_, word)| puzzles::with_title_in(word).is_empty());
    let numbers =
        numbers.filter_map(|(index, word)| Some((index, word, value(word)?))).collect_vec();
    let found = numbers.first().and_then(|&(index, word, value)| {
        let is_whole_file = is_file && words.len() == 1;
        let may_be_date = YEARS.contains(&value)
            || ((10..=12).contains(&(value / 100)) && (1..=31).contains(&(value % 100)));
        let may_be_other = ALSO_PROGRAMMERS.iter().any(|it| it.contains(&value));
        let is_plain = match is_baekjoon {
            true => is_file || (index == 0 && !may_be_date),
            false => index == 0 && (is_whole_file || !may_be_date) && !may_be_other,
        };
        let is_after_site = index > 0 && is_site(&words[index - 1]);
        match name.starts_with(&format!("{word}. ")) && (is_baekjoon || !may_be_other) {
            true => Some((Evidence::Certain, word.clone())),
            // `1000-5000` is a range of problems.
            false if numbers.len() > 1 => None,
            false if is_after_site && (is_file || !YEARS.contains(&value)) => {
                Some((Evidence::Certain, word.clone()))
            }
            false => is_plain.then(|| (Evidence::Number, word.clone())),
        }
    });
    let titled = puzzles::with_title_in(name);
    let strength = if titled.len() > 1 { Evidence::SharedTitle } else { Evidence::Title };
    chain!(found, titled.iter().map(|&number| (strength, number.to_owned()))).collect()
}

pub fn is_site(word: &str) -> bool {
    BAEKJOON.contains(&word)
}

/// The parts of `path` in one form. macOS spells Hangul letter by letter, and BaekjoonHub writes special
/// spaces and full-width punctuation.
pub fn names(path: &Path) -> Vec<String> {
    path.iter().map(|name| name.to_string_lossy().nfkc().collect()).collect()
}

/// The runs of letters and the runs of digits in `name`, in lower case.
pub fn words(name: &str) -> Vec<String> {
    let name = name.to_lowercase();
    let runs = name.chars().chunk_by(|c| (c.is_alphabetic(), c.is_ascii_digit()));
    runs.into_iter()
        .filter(|&((is_letter, is_digit), _)| is_letter || is_digit)
        .map(|(_, run)| run.collect())
        .collect()
}
