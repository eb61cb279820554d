//! For a validator that cannot be run backwards: grows one of the problem's inputs, by repeating what
//! its counts count for as long as the validator accepts that.
//!
//! ```text
//! 3 2            6 2
//! 5 1 4    ─►    5 1 4 5 1 4
//! ```

use std::sync::Arc;

use engine::problem::Shape;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{LARGEST_BYTES, highest_allowed};
use crate::reduce::{Count, Document, Extent, Unit, choices, counts};

/// Only the first few counts of an input are grown, each in its likeliest few meanings.
const MOST_COUNTS: usize = 4;
const MOST_MEANINGS: usize = 3;
/// A count is taken to have no limit if it may be above ten to this power.
const MOST_DIGITS: u32 = 6;
/// Cases of several lines are repeated only this often, since a bound on their number is often made up.
const MOST_CASES: usize = 100;

/// Stands for one grown input.
#[derive(Clone, Serialize, Deserialize)]
pub struct Growth {
    example: String,
    /// If it is not 1, all after the first line is repeated this often, and nothing else changes.
    copies: usize,
    pub counts: Vec<GrownCount>,
    /// [`Shape::Rising`] and [`Shape::Falling`] give each item of a list of numbers a value of its own.
    pub shape: Shape,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct GrownCount {
    /// Its place among the example's counts, and that of its meaning among those that it may have.
    index: usize,
    meaning: usize,
    pub line: usize,
    pub value: usize,
}

impl Growth {
    /// The largest growths of `example` that the validator `accepts`. If it `counts_cases`, the first
    /// number of the example is left alone.
    pub fn largest(example: &str, counts_cases: bool, accepts: impl Fn(&str) -> bool) -> Vec<Self> {
        let accepts = |growth: &Self| growth.text().is_some_and(|text| accepts(&text));
        let mut best = Self {
            example: example.to_owned(),
            copies: 1,
            counts: Vec::new(),
            shape: Shape::Grown,
        };
        let all = counts(&Document::new(example));
        for (index, count) in all.iter().enumerate().skip(counts_cases.into()).take(MOST_COUNTS) {
            let with = |meaning, value| {
                let mut grown = best.clone();
                grown.counts.push(GrownCount { index, meaning, line: count.at.line + 1, value });
                grown
            };
            let Some(meaning) = (0..MOST_MEANINGS).find(|&it| accepts(&with(it, count.value + 1)))
            else {
                continue;
            };
            let is_allowed = |size: i64| accepts(&with(meaning, size as usize));
            let past_limits = (1..=MOST_DIGITS).map(|digits| 10_i64.pow(digits) + 1);
            let own = count.value as i64;
            let Some(refused) = past_limits.filter(|&it| it > own).find(|&it| !is_allowed(it))
            else {
                continue;
            };
            let value = highest_allowed(own.max(refused / 10), refused, is_allowed) as usize;
            // Only the validator's refusal is evidence of a limit, and so that a large input is fair.
            if value > count.value && with(meaning, value + value / 2).text().is_some() {
                best = with(meaning, value);
            }
        }
        if best.counts.is_empty() {
            let copies = [MOST_CASES, 10, 2]
                .map(|cases| cases / all.first().map_or(cases, |count| count.value));
            return copies
                .into_iter()
                .filter(|&it| it > 1)
                .map(|copies| Self { copies, shape: Shape::ManyCases, ..best.clone() })
                .find(accepts)
                .into_iter()
                .collect();
        }
        [Shape::Grown, Shape::Rising, Shape::Falling]
            .map(|shape| Self { shape, ..best.clone() })
            .into()
    }

    /// The same, with no count above `cap`.
    pub fn capped(&self, cap: usize) -> Self {
        let counts =
            self.counts.iter().map(|&count| GrownCount { value: count.value.min(cap), ..count });
        Self { counts: counts.collect(), ..self.clone() }
    }

    /// `None` if the input would be too large, or a count has no such meaning.
    pub fn text(&self) -> Option<String> {
        let mut document = Document::new(&self.example);
        let all = counts(&document);
        if self.copies > 1 {
            let (cases, rest) = self.example.split_once('\n')?;
            return Some(format!(
                "{}\n{}",
                cases.parse::<usize>().ok()? * self.copies,
                rest.repeat(self.copies)
            ));
        }
        let mut extents = Vec::new();
        for grown in &self.counts {
            let Count { at, value, extents: meant } = &all[grown.index];
            document.set(*at, grown.value);
            let meaning =
                choices(meant).into_iter().nth(grown.meaning).filter(|it| !it.is_empty())?;
            extents.extend(
                meaning
                    .into_iter()
                    .map(|extent| ((extent.items + grown.value).saturating_sub(*value), extent)),
            );
        }
        // Each line becomes text once its words are all there, and only then are lines repeated.
        let mut lines = Vec::new();
        for (number, words) in document.lines.iter().enumerate() {
            let own =
                extents.iter().find(|(_, it)| it.unit != Unit::Line && it.lines.contains(&number));
            lines.push(own.map_or_else(
                || Some(words.join(" ")),
                |(items, extent)| self.grown_line(words, *items, extent),
            )?);
        }
        let (mut text, mut number) = (String::new(), 0);
        while number < lines.len() {
            let block =
                extents.iter().find(|(_, it)| it.unit == Unit::Line && it.lines.start == number);
            let (count, end) = block
                .map_or((1, number + 1), |(items, it)| (items * it.units_per_item, it.lines.end));
            for (index, line) in lines[number..end].iter().cycle().take(count).enumerate() {
                text += &if block.is_some() { self.item(line, index, count) } else { line.clone() };
                text.push('\n');
                (text.len() <= LARGEST_BYTES).then_some(())?;
            }
            number = end;
        }
        Some(text)
    }

    fn grown_line(&self, words: &[Arc<str>], items: usize, extent: &Extent) -> Option<String> {
        let count = Some(items * extent.units_per_item).filter(|&it| it <= LARGEST_BYTES / 2)?;
        let kept = words.len().checked_sub(if extent.unit == Unit::Word {
            extent.items * extent.units_per_item
        } else {
            1
        })?;
        let grown = match extent.unit {
            Unit::Word => words[kept..]
                .iter()
                .cycle()
                .take(count)
                .enumerate()
                .map(|(index, word)| self.item(word, index, count))
                .join(" "),
            _ => words[kept].chars().cycle().take(count).collect(),
        };
        Some(words[..kept].iter().map(|word| &**word).chain([&*grown]).join(" "))
    }

    /// What stands in place of `old` as item number `index` of `count`.
    fn item(&self, old: &str, index: usize, count: usize) -> String {
        match (self.shape, old.parse::<i64>()) {
            (Shape::Rising, Ok(_)) => (index + 1).to_string(),
            (Shape::Falling, Ok(_)) => (count - index).to_string(),
            _ => old.to_owned(),
        }
    }
}
