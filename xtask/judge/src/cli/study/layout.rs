//! `--layout`: the user's own pattern for the paths of a group's solutions.

use std::path::Path;
use std::str::FromStr;

use regex_lite::Regex;

use super::paths::names;
use crate::wording::Message;

/// What each placeholder matches. One comes before any other that it starts with.
const PLACEHOLDERS: [(&str, &str); 5] = [
    ("{member}", "(?<member>[^/]+?)"),
    ("{problem}", "(?<problem>[1-9][0-9]{3,4})"),
    ("**/", "(?:.*/)?"),
    ("**", ".*?"),
    ("*", "[^/]*?"),
];

#[derive(Clone)]
pub struct Layout(Regex);

impl FromStr for Layout {
    type Err = Message;

    fn from_str(pattern: &str) -> Result<Self, Message> {
        let pattern = names(pattern.replace('\\', "/").trim_start_matches("./").as_ref()).join("/");
        let (mut rest, mut regex) = (&*pattern, String::new());
        while let Some(next) = rest.chars().next() {
            match PLACEHOLDERS.iter().find(|(text, _)| rest.starts_with(text)) {
                Some((text, meaning)) => (rest, regex) = (&rest[text.len()..], regex + meaning),
                None if next == '{' => return Err(Message::NotALayout),
                None => {
                    (rest, regex) =
                        (&rest[next.len_utf8()..], regex + &regex_lite::escape(&next.to_string()))
                }
            }
        }
        let regex =
            Regex::new(&format!("(?i)^{regex}$")).ok().filter(|_| pattern.contains("{problem}"));
        regex.map(Self).ok_or(Message::NotALayout)
    }
}

impl Layout {
    /// The problem and the member in `path`, if it fits. The pattern may leave out the extension.
    pub fn read(&self, path: &Path) -> Option<(String, Option<String>)> {
        [&path.with_extension(""), path].into_iter().find_map(|path| {
            let text = names(path).join("/");
            let found = self.0.captures(&text)?;
            let problem = found.name("problem")?;
            // A `*` beside the number must not take some of its digits, as of the date `240315`.
            let is_digit = |c: char| c.is_ascii_digit();
            let is_whole = !text[..problem.start()].ends_with(is_digit)
                && !text[problem.end()..].starts_with(is_digit);
            is_whole.then(|| {
                (problem.as_str().to_owned(), found.name("member").map(|it| it.as_str().to_owned()))
            })
        })
    }
}
