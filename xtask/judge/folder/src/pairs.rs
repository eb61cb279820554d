//! Pairs each file of input with the file of its answer.
//!
//! A word in a path marks it as one or the other, and the two belong together if the rest is the same:
//!
//! ```text
//! 1.in    input1.txt     in/1.txt     a.in.2     01      1.txt
//! 1.out   output1.txt    out/1.txt    a.out.2    01.a    1.ans
//! ```

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::fault::Refused;
use crate::layout::lower_case;

const INPUT_WORDS: [&str; 5] = ["in", "inp", "input", "inputs", "입력"];
const ANSWER_WORDS: [&str; 9] =
    ["out", "output", "outputs", "ans", "answer", "answers", "expected", "출력", "정답"];
/// These mark an answer only as its extension.
const ANSWER_ENDINGS: [&str; 4] = ["a", "sol", "ok", "exp"];
/// What may stand beside a test without being one, as the other files of a saved case do.
const OTHER_ENDINGS: [&str; 14] = [
    "html", "diff", "stdout", "stderr", "md", "yaml", "json", "h", "hpp", "png", "pdf", "class",
    "exe", "o",
];

/// Each path here is within the problem.
#[derive(Default)]
pub struct Pairs {
    pub tests: Vec<Test>,
    /// Numbered answers that have no input.
    pub orphans: Vec<PathBuf>,
}

pub struct Test {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Input,
    Answer,
}

struct Name<'a> {
    path: &'a Path,
    side: Option<Side>,
    /// The path without its last mark, and then without any.
    keys: [Vec<String>; 2],
}

/// The tests among `files`, whose keys are their paths within the problem.
pub fn of(files: &BTreeMap<PathBuf, PathBuf>, is_kattis: bool) -> Result<Pairs, Refused> {
    let is_data = |path: &&PathBuf| match is_kattis {
        true => is_kattis_test(path),
        false => {
            !languages::is_source(path) && !OTHER_ENDINGS.contains(&&*lower_case(path.extension()))
        }
    };
    let names = files.keys().filter(is_data).map(|path| Name::of(path));
    let (mut answers, mut inputs): (Vec<_>, Vec<_>) =
        names.partition(|it| it.side == Some(Side::Answer));
    // A file with no mark is an input only if no marked one takes its answer.
    inputs.sort_by_key(|input| input.side.is_none());
    let mut paired = HashMap::new();
    for level in 0..2 {
        let mut waiting = answers.into_iter().into_group_map_by(|it| it.keys[level].clone());
        for input in &inputs {
            if !paired.contains_key(input.path)
                && let Some(found) = waiting.remove(&input.keys[level])
            {
                let text = |it: &Name<'_>| crate::text::read(&files[it.path]).ok();
                if let Some(other) = found[1..].iter().find(|it| text(it) != text(&found[0])) {
                    return Err(Refused::TwoAnswers(
                        files[found[0].path].clone(),
                        files[other.path].clone(),
                    ));
                }
                paired.insert(input.path, found[0].path);
            }
        }
        answers = waiting.into_values().flatten().sorted_by_key(|it| it.path).collect();
    }

    let tests = inputs.iter().filter(|it| paired.contains_key(it.path) || it.is_plainly_input());
    let tests =
        tests.map(|it| Test { input: it.path.into(), answer: paired.get(it.path).map(Into::into) });
    // `a.out` is a compiled program, and `singlegen_1.py.out` goes with one.
    let is_orphan =
        |it: &&Name<'_>| it.is_numbered() && !files.contains_key(&it.path.with_extension(""));
    let orphans = answers.iter().filter(is_orphan).map(|it| it.path.into()).collect();
    Ok(Pairs { tests: tests.sorted_by(|a, b| a.input.cmp(&b.input)).collect(), orphans })
}

/// The file beside `input` that has its answer.
pub fn answer_file(input: &Path) -> Option<PathBuf> {
    let folder = std::path::absolute(input).ok()?.parent()?.to_owned();
    let beside = folder.read_dir().ok()?.flatten().map(|it| (it.file_name().into(), it.path()));
    let mut tests = of(&beside.collect(), false).ok()?.tests.into_iter();
    Some(folder.join(tests.find(|it| it.input.file_name() == input.file_name())?.answer?))
}

/// Kattis has other folders of inputs, for testing its own validators, and `.out` is only for show.
fn is_kattis_test(path: &Path) -> bool {
    let is_for_validators =
        |part| ["invalid_", "valid_"].iter().any(|it| lower_case(Some(part)).starts_with(it));
    let folder = path.parent().unwrap_or(path);
    let is_elsewhere =
        ["attachments", "generators", "submissions", "statement", "problem_statement"];
    matches!(&*lower_case(path.extension()), "in" | "ans")
        && !folder.strip_prefix("data").unwrap_or(folder).iter().take(1).any(is_for_validators)
        && !is_elsewhere.iter().any(|it| path.starts_with(it))
}

impl<'a> Name<'a> {
    fn of(path: &'a Path) -> Self {
        // `sampleInput` is two words.
        let text = path
            .to_string_lossy()
            .to_lowercase()
            .replace("input", " input")
            .replace("output", " output");
        let text = text.replace("입력", " 입력").replace("출력", " 출력");
        let runs = text.chars().chunk_by(|c| (c.is_alphabetic(), c.is_numeric()));
        let runs = runs.into_iter().filter(|&((is_letter, is_digit), _)| is_letter || is_digit);
        let mut words =
            runs.map(|(_, run)| run.collect::<String>()).filter(|it| it != "txt").collect_vec();
        if ANSWER_ENDINGS.contains(&&*lower_case(path.extension())) {
            words.splice(words.len() - 1.., ["out".to_owned()]);
        }
        let last_mark = words.iter().rposition(|word| side(word).is_some());
        let unmarked = words.iter().filter(|word| side(word).is_none()).cloned().collect();
        let side = last_mark.and_then(|at| side(&words.remove(at)));
        Self { path, side, keys: [words, unmarked] }
    }

    fn is_numbered(&self) -> bool {
        lower_case(self.path.file_name()).contains(|c: char| c.is_ascii_digit())
    }

    /// Whether it is an input even with no answer. A learner's `input.txt` may be anything.
    fn is_plainly_input(&self) -> bool {
        let name = lower_case(self.path.file_name());
        let is_marked = self.side == Some(Side::Input);
        name.starts_with("testcase")
            || (is_marked && self.is_numbered())
            || (name.split('.').skip(1).contains(&"in"))
    }
}

fn side(word: &str) -> Option<Side> {
    let input = INPUT_WORDS.contains(&word).then_some(Side::Input);
    input.or(ANSWER_WORDS.contains(&word).then_some(Side::Answer))
}
