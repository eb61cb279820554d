//! Edits of the text that a program prints, made from the output that was expected of it.
//!
//! A beginner's commonest wrong answer is a right number in the wrong words. Each expected line is
//! made into a string like one that the file has, with that string's own placeholders for its numbers:
//!
//! ```text
//! in the file:   "Area is %f\n"
//! expected:      The area is 0.5000.        →        "The area is %.4f.\n"
//! ```

use std::ops::Range;

use itertools::{Itertools, chain};

use super::Editor;
use super::weights;

/// No more than this many different expected lines are used, and none that is longer than this.
const MOST_LINES: usize = 40;
const LONGEST_LINE: usize = 200;

/// At most this many ways are tried to choose which numbers of a line are placeholders.
const MOST_CHOICES: usize = 40;

/// A string is taken for a misspelling of a line that is at least this much like it, from 0 to 1.
const LEAST_LIKENESS: f64 = 0.55;

/// The placeholders of `printf` and `scanf` that are typed in place of each other.
const CONVERSIONS: [&str; 7] = ["%d", "%f", "%c", " %c", "%s", "%lf", "%lld"];

impl Editor<'_> {
    /// Gives one placeholder of the string at `index` another type, such as `%lld` for `%d`.
    pub(super) fn change_a_conversion(&mut self, index: usize) {
        let source = self.source;
        let Some(old) = source.string(index) else { return };
        let quote = &source.word(index)[..1];
        for new in with_other_conversions(old) {
            self.replace(index..index + 1, &format!("{quote}{new}{quote}"), weights::STRING_FORMAT);
        }
    }

    /// `answers` are what the program should have printed for some inputs.
    pub(super) fn edit_messages(&mut self, answers: &[&str]) {
        let source = self.source;
        let lines = answers.iter().flat_map(|it| it.lines()).map(str::trim);
        let lines = lines.filter(|it| {
            it.is_ascii() && (1..LONGEST_LINE).contains(&it.len()) && !it.contains(['"', '\\'])
        });
        let lines = lines
            .unique_by(|line| replaced(line, &numbers(line), |_, _| "#".into()))
            .take(MOST_LINES)
            .collect_vec();
        let mut respelt = Vec::new();
        for at in 0..source.tokens().len() {
            let Some(old) = source.string(at) else { continue };
            let quote = &source.word(at)[..1];
            let part = |new: &str| (at..at + 1, format!("{quote}{new}{quote}"));
            if self.reads_input(at)
                || answers.is_empty()
                || (quote == "'" && !source.syntax().is_script)
            {
                continue;
            }
            for new in with_other_spacing(old) {
                self.replace(at..at + 1, &part(&new).1, weights::STRING_SPACING);
            }
            let rewritten = lines.iter().filter_map(|line| rewritten(old, line)).collect_vec();
            for (new, likeness) in &rewritten {
                self.replace(
                    at..at + 1,
                    &part(new).1,
                    weights::STRING_RESPELT + weights::STRING_PER_LIKENESS * likeness,
                );
            }
            let best = rewritten.iter().max_by(|a, b| a.1.total_cmp(&b.1));
            let best = best.filter(|(new, likeness)| *likeness >= LEAST_LIKENESS && new != old);
            respelt.extend(best.map(|(new, _)| part(new)));
        }
        // A program that misspells one of its messages often misspells them all.
        self.replace_all(respelt, weights::ALL_STRINGS_RESPELT);
    }

    /// Whether the string `at` is the first argument of a call that reads.
    fn reads_input(&self, at: usize) -> bool {
        self.source.word_before(at) == "("
            && self.source.syntax().idioms.scanners.contains(&self.source.word(at - 2))
    }

    /// Adds the `&` that each number lacks in a call that reads into its arguments.
    pub(super) fn take_addresses(&mut self, index: usize) {
        let source = self.source;
        let Some(close) =
            source.outline().partner[index + 1].filter(|_| self.reads_input(index + 2))
        else {
            return;
        };
        let lacks_address = |argument: &Range<usize>| {
            let name = source.name_key(argument.start).map(|key| &self.names[&key]);
            name.is_some_and(|name| {
                source.subscripts(argument.start + 1).0 == name.usage.dimensions
            })
        };
        let arguments = self.split(index + 2..close, &[","]).into_iter().filter(lacks_address);
        let parts =
            arguments.map(|it| (it.start..it.start + 1, format!("&{}", source.word(it.start))));
        self.replace_all(parts.collect(), weights::SCANNED_ADDRESSES);
    }
}

/// The `line` as a string in the style of `old`, and how much like `old` that is.
fn rewritten(old: &str, line: &str) -> Option<(String, f64)> {
    let core = old.trim_end_matches("\\n").trim_start_matches("\\n").trim();
    let (holes, numbers) = (placeholders(core), numbers(line));
    let choices =
        numbers.iter().cloned().combinations(holes.len().min(numbers.len())).take(MOST_CHOICES);
    let strings = choices.map(|chosen| {
        replaced(line, &chosen, |index, number| with_precision(&core[holes[index].clone()], number))
    });
    let likeness =
        |new: &str| strsim::normalized_levenshtein(&core.to_lowercase(), &new.to_lowercase());
    let best =
        strings.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).filter(|_| !core.is_empty())?;
    Some((old.replacen(core, &best, 1), likeness(&best)))
}

/// `text`, with what `new` makes of each of its `spans`, given that span's index and its text.
fn replaced(text: &str, spans: &[Range<usize>], new: impl Fn(usize, &str) -> String) -> String {
    let mut result = text.to_owned();
    for (index, span) in spans.iter().enumerate().rev() {
        result.replace_range(span.clone(), &new(index, &text[span.clone()]));
    }
    result
}

/// Where `line` has numbers, with their signs and their decimals.
fn numbers(line: &str) -> Vec<Range<usize>> {
    let bytes = line.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let is_part = |at: usize| match bytes[at] {
        b'-' => is_digit(at + 1) && !is_digit(at.wrapping_sub(1)),
        b'.' => is_digit(at + 1) && is_digit(at.wrapping_sub(1)),
        _ => is_digit(at),
    };
    let runs = (0..bytes.len()).chunk_by(|&at| is_part(at));
    runs.into_iter()
        .filter(|run| run.0)
        .filter_map(|(_, run)| run.minmax().into_option())
        .map(|(first, last)| first..last + 1)
        .collect()
}

/// Where a format string has placeholders, such as `%.2f` or `{name}`.
fn placeholders(text: &str) -> Vec<Range<usize>> {
    let ends = text.match_indices(['%', '{']).filter_map(|(start, opening)| {
        let is_last = |c: char| {
            if opening == "{" { c == '}' } else { !c.is_ascii_digit() && !".-lh".contains(c) }
        };
        let (length, last) = text[start + 1..].char_indices().find(|&(_, c)| is_last(c))?;
        "}cdfgisu".contains(last).then(|| start..start + length + 2)
    });
    ends.coalesce(|a, b| if b.start < a.end { Ok(a) } else { Err((a, b)) }).collect()
}

/// The `placeholder`, changed if need be to print as many decimals as `number` has.
fn with_precision(placeholder: &str, number: &str) -> String {
    match number.split_once('.') {
        Some((_, decimals)) if placeholder.starts_with('%') => format!("%.{}f", decimals.len()),
        _ => placeholder.to_owned(),
    }
}

fn with_other_conversions(old: &str) -> Vec<String> {
    let holes = placeholders(old)
        .into_iter()
        .filter(|hole| old[hole.clone()].starts_with('%'))
        .collect_vec();
    let groups = chain!(holes.chunks(1), (holes.len() > 1).then_some(&holes[..]));
    groups
        .cartesian_product(CONVERSIONS)
        .map(|(holes, new)| replaced(old, holes, |_, _| new.to_owned()))
        .collect()
}

fn with_other_spacing(old: &str) -> [String; 5] {
    let bare = old.replace("\\n", "");
    [
        format!("{old} "),
        format!("{old}\\n"),
        format!("\\n{old}"),
        bare.trim().to_owned(),
        old.replace(' ', ""),
    ]
}
