//! A recipe says how the backwards validator chooses each value, and so stands for one input.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

/// Names a *site*: one place in the validator's code that reads a value.
pub type SiteId = usize;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Recipe {
    pub seed: u64,
    /// A site that has none chooses at random.
    pub rules: BTreeMap<SiteId, Rule>,
    /// For an input that has no count of its cases: how many come before its end.
    pub rounds: i64,
    /// If a line such as `0 0` marks that end, the site that starts to read it, and the line.
    pub last_line: Option<(SiteId, String)>,
}

/// How one site chooses. Its values between two sizes, such as the items of one list, are a *run*.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Rule {
    /// Applies to numbers, to the characters of a text, or to the choice among `words`.
    pub pattern: Pattern,
    /// A number, or the length of a text, is kept between these as far as the validator's range allows.
    pub floor: i64,
    pub ceiling: i64,
    /// A number is the lowest that it may be, plus a multiple of this.
    pub stride: u64,
    /// How that number or length must compare with the last one of other sites.
    pub relations: Vec<(Relation, SiteId)>,
    /// Unless this is set, a text is as long as it may be.
    pub has_random_length: bool,
    /// Whether it says how large the input is, as a count or the length of a free-standing text does.
    pub is_size: bool,
    /// How long a run is expected to be, so that a pattern can stretch over it.
    pub run_length: i64,
    /// If there are any, a text has only these characters.
    pub alphabet: String,
    /// If there are any, each value is one of these. A size joins several.
    pub words: Vec<String>,
    /// Each of these stands once in a run, as the start and the goal of a maze do.
    pub singles: Vec<String>,
}

/// `choose.h` has these in the same order.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pattern {
    Random,
    /// Random, with a small number as likely as a large one.
    AnyMagnitude,
    Lowest,
    Middle,
    Highest,
    Rising,
    Falling,
    /// Counts up from the lowest value, and starts again after the highest.
    Cycle,
    /// Random, with no value twice.
    Distinct,
    /// The lowest and the highest value, as on a chessboard.
    Alternating,
    /// One more, or one less, with each row and with each column.
    SlopeUp,
    SlopeDown,
    /// Random in one place out of eight, but not at either end.
    MostlyLowest,
    MostlyHighest,
    /// A random symmetric matrix, with zeros on its diagonal.
    Symmetric,
    /// Goes up by one whenever the [`Cycle`](Self::Cycle) of the site before starts again.
    Carry,
    /// The first end of each edge of a connected graph that starts as a path, a star or a random tree.
    Path,
    Star,
    Tree,
    /// The other end of those edges.
    Partner,
}

/// `choose.h` has these in the same order.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Relation {
    Equal,
    Unlike,
    AtLeast,
    AtMost,
    Above,
    Below,
}

impl Default for Rule {
    fn default() -> Self {
        Self {
            pattern: Pattern::Random,
            floor: i64::MIN,
            ceiling: i64::MAX,
            stride: 1,
            relations: Vec::new(),
            has_random_length: false,
            is_size: false,
            run_length: 0,
            alphabet: String::new(),
            words: Vec::new(),
            singles: Vec::new(),
        }
    }
}

impl Rule {
    pub fn with(&self, pattern: Pattern) -> Self {
        Self { pattern, ..self.clone() }
    }
}

/// How the backwards validator is to run.
#[derive(Clone, Copy)]
pub enum Mode<'a> {
    /// It makes an input, and stops at the first check that fails.
    Make,
    /// It passes over the checks, so that the whole of an illegal input can be measured.
    Measure,
    /// It reads this input, and prints what each site has read.
    Trace(&'a str),
}

impl Recipe {
    pub fn rule(&self, site: SiteId) -> Rule {
        self.rules.get(&site).cloned().unwrap_or_default()
    }

    pub fn with(&self, rules: impl IntoIterator<Item = (SiteId, Rule)>) -> Self {
        let mut changed = self.clone();
        changed.rules.extend(rules);
        changed
    }

    /// The same shape, with no size above `cap`.
    pub fn capped(&self, cap: i64) -> Self {
        let sizes = self.rules.iter().filter(|(_, rule)| rule.is_size);
        let capped = sizes
            .map(|(&site, rule)| (site, Rule { ceiling: rule.ceiling.min(cap), ..rule.clone() }));
        Self { rounds: self.rounds.min(cap), ..self.with(capped) }
    }

    /// The same shape, with the sizes of `other`.
    pub fn sized_like(&self, other: &Self) -> Self {
        let rules = other.rules.iter().map(|(&site, theirs)| {
            let own = self.rule(site);
            let ceiling = if own.is_size { theirs.ceiling } else { own.ceiling };
            (site, Rule { ceiling, run_length: theirs.run_length, ..own })
        });
        Self { rounds: other.rounds, ..self.with(rules) }
    }

    /// What `load` in `testlib.h` reads: numbers, and texts after their lengths.
    pub fn to_text(&self, mode: Mode<'_>, most_bytes: usize) -> Result<String, fmt::Error> {
        let counted = |text: &str| format!("{} {text}", text.len());
        let (end_site, given) = match (mode, &self.last_line) {
            (Mode::Trace(input), _) => (-1, input),
            (_, Some((site, line))) => (site.cast_signed(), &**line),
            (_, None) => (-1, ""),
        };
        let [is_lenient, is_tracing] =
            [matches!(mode, Mode::Measure), matches!(mode, Mode::Trace(_))].map(u8::from);
        let Self { seed, rounds, rules, .. } = self;
        let mut out = format!(
            "{seed} {most_bytes} {is_lenient} {is_tracing} {rounds} {end_site} {}\n",
            counted(given)
        );
        writeln!(out, "{}", rules.len())?;
        for (site, rule) in rules {
            let Rule { floor, ceiling, stride, run_length, .. } = rule;
            let length = if rule.has_random_length { Pattern::Random } else { Pattern::Highest };
            let [pattern, length, is_size] =
                [rule.pattern as u8, length as u8, rule.is_size.into()];
            writeln!(
                out,
                "{site} {pattern} {length} {floor} {ceiling} {stride} {run_length} {is_size} {}",
                counted(&rule.alphabet)
            )?;
            for texts in [&rule.words, &rule.singles] {
                writeln!(out, "{}", texts.len())?;
                texts.iter().try_for_each(|text| writeln!(out, "{}", counted(text)))?;
            }
            writeln!(out, "{}", rule.relations.len())?;
            rule.relations
                .iter()
                .try_for_each(|&(relation, other)| writeln!(out, "{} {other}", relation as u8))?;
        }
        Ok(out)
    }
}
