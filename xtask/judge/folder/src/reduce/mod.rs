//! Makes smaller inputs of any input, knowing nothing of its format.
//!
//! Nearly every format is numbers that count the rows, columns or items after them. [`counts`] guesses
//! which numbers those are, and [`items`] drops some of what one counts and lowers it to match. Then
//! [`lines`] drops whole cases, and [`values`] lowers numbers and simplifies characters.
//!
//! ```text
//! 3 4        3 counts the rows,         2 4                 2 2
//! ####       and 4 the characters  ─►   ####       ─►       ##
//! #.R#       in each                    #.R#                .R
//! #..#
//! ```
//!
//! A wrong guess costs little and does no harm: it gives an input that the validator refuses.

mod counts;
mod document;
mod items;
mod lines;
mod spans;
mod values;

use engine::problem::Size;
use itertools::chain;

pub(crate) use counts::{Count, Extent, Unit, find as counts};
pub(crate) use document::Document;
use document::Reduction;
pub(crate) use items::choices;

/// The inputs that one reduction makes of `input`, from the one with index `first` on, each with that index.
pub fn smaller(input: &str, first: usize) -> impl Iterator<Item = (usize, String)> + Send + use<> {
    let (document, old_size) = (Document::new(input), size(input));
    let counts = counts::find(&document);
    let reductions: Vec<Reduction> = chain!(
        lines::cases(&document),
        items::reductions(&document, &counts),
        lines::spans(&document),
        values::reductions(&document, &counts),
    )
    .collect();
    reductions.into_iter().enumerate().skip(first).filter_map(move |(index, reduction)| {
        let mut reduced = document.clone();
        reduction(&mut reduced)?;
        let text = reduced.to_string();
        (size(&text) < old_size).then_some((index, text))
    })
}

/// Its items are its characters other than spaces. Among inputs with as many, one with smaller numbers
/// comes first, and then one with plainer characters.
pub fn size(input: &str) -> Size {
    let numbers = input.split_ascii_whitespace().filter_map(|word| word.parse::<i64>().ok());
    let sum = numbers.fold(0_u64, |sum, number| sum.saturating_add(number.unsigned_abs()));
    let characters = input.chars().filter(|c| !c.is_ascii_whitespace());
    let oddness = characters.clone().map(values::oddness).sum::<u64>() + input.len() as u64;
    Size { items: characters.count(), complexity: [sum, oddness] }
}
