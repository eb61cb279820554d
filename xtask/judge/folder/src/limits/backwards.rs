//! Runs a validator that has been built against our own `testlib.h`, and reads its report.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::recipe::{Mode, Recipe, Rule, SiteId};
use crate::helper::Helper;

/// The files that the validator is built with, in place of testlib.
pub const HEADERS: &[(&str, &str)] = &[
    ("testlib.h", include_str!("testlib.h")),
    ("choose.h", include_str!("choose.h")),
    ("regex.h", include_str!("regex.h")),
];

#[derive(Clone, Copy)]
pub struct Backwards<'a>(pub &'a Helper);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Ending {
    Accepted,
    /// A check failed, or the validator crashed.
    #[default]
    Refused,
    /// The input grew past the most bytes that it may have.
    TooLarge,
}

#[derive(Default)]
pub struct Run {
    pub ending: Ending,
    /// The input so far, or the trace.
    pub text: String,
    /// How many values were read, and how many checks passed.
    pub progress: (i64, i64),
    /// Whether the validator asked if the input had ended.
    pub reads_until_end: bool,
    /// Whether it called `setTestCase`.
    pub has_cases: bool,
    pub sites: BTreeMap<SiteId, Reads>,
}

/// What one site read in one run. Of a text, the value is its length.
#[derive(Clone, Default)]
pub struct Reads {
    /// The validator's own name for the value. It may be empty.
    pub name: String,
    /// How many sites were used before this one first was.
    pub order: i64,
    /// Its line in the validator's code.
    pub line: usize,
    pub is_text: bool,
    /// Whether the validator takes nearly any text here, perhaps to parse it by hand.
    pub is_free_text: bool,
    pub count: i64,
    /// The same, but with each character of a text counted.
    pub elements: i64,
    pub longest_run: i64,
    /// The range that the validator allows.
    pub lowest_bound: i64,
    pub highest_bound: i64,
    pub highest: i64,
    /// How many values had been read in all, when it read its last.
    pub last_read: i64,
}

impl Backwards<'_> {
    pub fn run(self, recipe: &Recipe, mode: Mode<'_>, most_bytes: usize) -> Run {
        let run = || {
            let output = self.0.run(&recipe.to_text(mode, most_bytes).ok()?, &[], &[]).ok()?;
            Run::read(output.stderr.rsplit_once("\nend ")?.1, output.output)
        };
        run().unwrap_or_default()
    }

    pub fn make(self, recipe: &Recipe, most_bytes: usize) -> Run {
        self.run(recipe, Mode::Make, most_bytes)
    }

    /// `recipe`, with the lengths of the runs that its sizes lead to. `None` if its input is too large.
    pub fn measured(self, recipe: &Recipe, most_bytes: usize) -> Option<Recipe> {
        let run = self.run(recipe, Mode::Measure, most_bytes);
        let rules = run.sites.iter().map(|(&site, reads)| {
            (site, Rule { run_length: reads.longest_run, ..recipe.rule(site) })
        });
        (run.ending != Ending::TooLarge).then(|| recipe.with(rules))
    }
}

impl Run {
    pub fn is_accepted(&self) -> bool {
        self.ending == Ending::Accepted
    }

    /// Reads what `finish` in `testlib.h` prints.
    fn read(report: &str, text: String) -> Option<Self> {
        let mut lines = report.lines();
        let (ending, numbers) = lines.next()?.split_once(' ')?;
        let [values, checks, eof_calls, has_cases] =
            numbers.split(' ').flat_map(str::parse::<i64>).collect_array()?;
        let site = |line: &str| {
            let mut words = line.strip_prefix("site ")?.split(' ');
            let [
                site,
                order,
                line,
                is_text,
                is_free,
                count,
                elements,
                longest_run,
                lowest_bound,
                highest_bound,
                highest,
                last_read,
            ] = words.by_ref().take(12).flat_map(str::parse::<i64>).collect_array()?;
            let (name, line, is_text, is_free_text) =
                (words.join(" "), line as usize, is_text > 0, is_free > 0);
            let reads = Reads {
                name,
                order,
                line,
                is_text,
                is_free_text,
                count,
                elements,
                longest_run,
                lowest_bound,
                highest_bound,
                highest,
                last_read,
            };
            Some((site as SiteId, reads))
        };
        Some(Self {
            ending: match ending {
                "accepted" => Ending::Accepted,
                "large" => Ending::TooLarge,
                _ => Ending::Refused,
            },
            text,
            progress: (values, checks),
            reads_until_end: eof_calls > 0,
            has_cases: has_cases > 0,
            sites: lines.filter_map(site).collect(),
        })
    }
}
