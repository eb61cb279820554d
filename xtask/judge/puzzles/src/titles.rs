//! The titles by which people name the files of our problems.

/// Each in lower case, with only its letters and digits. A title comes before any that it contains.
const TITLES: [(&str, &[&str]); 7] = [
    ("미네랄2", &["18500"]),
    ("미네랄", &["2933"]),
    ("블록게임", &["42894"]),
    ("블럭게임", &["42894"]),
    ("2048easy", &["12100"]),
    ("2048hard", &["12094"]),
    ("2048", &["12100", "12094"]),
];

/// The numbers of our problems whose title is in `name`.
pub fn with_title_in(name: &str) -> &'static [&'static str] {
    let bare: String = name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
    // `미네랄 2024` is not `미네랄 2`.
    let is_whole = |title: &str, after: &str| {
        !(title.ends_with(char::is_numeric) && after.starts_with(char::is_numeric))
    };
    let has = |title| bare.split_once(title).is_some_and(|(_, after)| is_whole(title, after));
    TITLES.iter().find(|(title, _)| has(*title)).map_or(&[], |(_, numbers)| numbers)
}
