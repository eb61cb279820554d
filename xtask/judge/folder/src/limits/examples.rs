//! What the problem's own inputs show of each site: its values, and how they compare with others.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::SMALL_BYTES;
use super::backwards::Backwards;
use super::recipe::{Mode, Recipe, Relation, Rule, SiteId};

/// A site keeps no more than this of the words that it has read.
const MOST_WORDS: usize = 300;
const MOST_WORD_BYTES: usize = 6000;
/// A symbol is a single only if each input has no more of it than this.
const MOST_OF_A_SINGLE: usize = 3;
/// A site with more different characters or words than this has no singles.
const MOST_SYMBOLS: usize = 12;

#[derive(Default)]
pub struct Examples {
    pub sites: BTreeMap<SiteId, Seen>,
    /// The line that ends them all, if one does, with the site that starts to read it.
    pub last_line: Option<(SiteId, String)>,
}

/// What one site has read. Of a text, the value is its length.
#[derive(Default)]
pub struct Seen {
    pub count: usize,
    pub least: i64,
    pub most: i64,
    /// All its values differ by multiples of this.
    pub stride: u64,
    /// A sample, in order, in which a common word is common too.
    pub words: Vec<String>,
    pub alphabet: BTreeSet<char>,
    /// Whether it has read the same word twice in one input.
    pub has_repeats: bool,
    /// The characters, or else the words, that it has read equally few times in every input. Each is here that often.
    pub singles: Vec<String>,
    /// How its value has compared with the last one of each other site.
    orderings: BTreeMap<SiteId, BTreeSet<Ordering>>,
}

struct Read {
    site: SiteId,
    line: usize,
    value: i64,
    word: String,
}

impl Seen {
    /// `rule`, with only the characters or the words that the examples have, and with their singles.
    pub fn with_symbols(&self, rule: &Rule, is_text: bool) -> Rule {
        let (is_common, singles) =
            (|symbol: &String| !self.singles.contains(symbol), self.singles.clone());
        match is_text && rule.words.is_empty() {
            true => Rule {
                alphabet: self
                    .alphabet
                    .iter()
                    .filter(|c| c.is_ascii() && is_common(&c.to_string()))
                    .collect(),
                singles,
                ..rule.clone()
            },
            false => Rule {
                words: self.words.iter().filter(|it| is_common(it)).cloned().collect(),
                singles,
                ..rule.clone()
            },
        }
    }

    /// Whether it has always stood in this `relation` to the `other` site.
    pub fn always(&self, relation: Relation, other: SiteId) -> bool {
        let holds = |ordering: &Ordering| match relation {
            Relation::Equal => ordering.is_eq(),
            Relation::Unlike => ordering.is_ne(),
            Relation::AtLeast => ordering.is_ge(),
            Relation::AtMost => ordering.is_le(),
            Relation::Above => ordering.is_gt(),
            Relation::Below => ordering.is_lt(),
        };
        self.orderings.get(&other).is_some_and(|all| all.iter().all(holds))
    }
}

impl Examples {
    pub fn of(backwards: Backwards<'_>, inputs: &[&str]) -> Self {
        let traced = inputs.iter().filter_map(|&input| Some((input, trace(backwards, input)?)));
        let (inputs, mut traces): (Vec<_>, Vec<_>) = traced.unzip();
        let last_line = last_line(&inputs, &traces);
        if last_line.is_some() {
            traces.iter_mut().for_each(|trace| trace.truncate(start_of_last_line(trace)));
        }

        let all = traces.iter().flatten().into_group_map_by(|read| read.site);
        let sites = all.into_iter().map(|(site, reads)| (site, seen(site, &reads, &traces)));
        let mut sites: BTreeMap<_, _> = sites.collect();
        for trace in &traces {
            let mut last_values = BTreeMap::new();
            for Read { site, value, .. } in trace {
                let orderings = &mut sites.entry(*site).or_default().orderings;
                for (&other, last) in &last_values {
                    orderings.entry(other).or_default().insert(value.cmp(last));
                }
                last_values.insert(*site, *value);
            }
        }
        Self { sites, last_line }
    }
}

fn trace(backwards: Backwards<'_>, input: &str) -> Option<Vec<Read>> {
    let run = backwards.run(&Recipe::default(), Mode::Trace(input), 16 * SMALL_BYTES);
    let read = |line: &str| {
        let [site, line, value, word] = line.splitn(4, ' ').collect_array()?;
        Some(Read {
            site: site.parse().ok()?,
            line: line.parse().ok()?,
            value: value.parse().ok()?,
            word: word.to_owned(),
        })
    };
    run.is_accepted().then(|| run.text.lines().filter_map(read).collect())
}

fn start_of_last_line(trace: &[Read]) -> usize {
    trace.partition_point(|read| Some(read.line) < trace.last().map(|last| last.line))
}

/// A last line marks the end if every input has it, and the site that starts to read it has also
/// started every input.
fn last_line(inputs: &[&str], traces: &[Vec<Read>]) -> Option<(SiteId, String)> {
    let line = inputs.iter().filter_map(|input| input.lines().last()).all_equal_value().ok()?;
    let site = traces.first()?.first()?.site;
    let is_ended =
        |trace: &Vec<Read>| trace.get(start_of_last_line(trace)).is_some_and(|it| it.site == site);
    let has_more = traces.iter().any(|trace| start_of_last_line(trace) > 0);
    (has_more && traces.iter().all(is_ended)).then(|| (site, format!("{line}\n")))
}

fn seen(site: SiteId, reads: &[&Read], traces: &[Vec<Read>]) -> Seen {
    let (least, most) =
        reads.iter().map(|read| read.value).minmax().into_option().unwrap_or_default();
    let words_in = |trace| words_of(site, trace);
    let mut bytes = 0;
    let sample =
        reads.iter().step_by(reads.len().div_ceil(MOST_WORDS)).map(|read| read.word.clone());
    let sample = sample.take_while_inclusive(|word| {
        bytes += word.len();
        bytes < MOST_WORD_BYTES
    });
    let is_text = reads.iter().any(|read| read.word.parse() != Ok(read.value));
    let counts = traces.iter().map(|trace| match is_text {
        true => words_in(trace).flat_map(str::chars).map(String::from).counts(),
        false => words_in(trace).map(String::from).counts(),
    });
    let counts = counts.filter(|counts| counts.values().sum::<usize>() > 1).collect_vec();
    let symbols: BTreeSet<_> = counts.iter().flat_map(|it| it.keys()).collect();
    let has_repeats = traces.iter().any(|trace| !words_in(trace).all_unique());
    // In a permutation every number stands once, and none is special for that.
    let may_have_singles = symbols.len() <= MOST_SYMBOLS && (is_text || has_repeats);
    let times = |symbol: &String| {
        let times =
            counts.iter().map(|it| it.get(symbol).copied()).all_equal_value().ok().flatten();
        times.filter(|&it| it <= MOST_OF_A_SINGLE && may_have_singles)
    };
    Seen {
        count: reads.len(),
        least,
        most,
        words: sample.sorted_by_key(|word| (word.parse::<i64>().ok(), word.clone())).collect(),
        alphabet: reads.iter().flat_map(|read| read.word.chars()).collect(),
        has_repeats,
        stride: reads.iter().map(|read| read.value.abs_diff(least)).fold(0, gcd).max(1),
        singles: symbols
            .iter()
            .flat_map(|&symbol| vec![symbol.clone(); times(symbol).unwrap_or(0)])
            .collect(),
        orderings: BTreeMap::new(),
    }
}

fn words_of(site: SiteId, trace: &[Read]) -> impl Iterator<Item = &str> {
    trace.iter().filter(move |read| read.site == site).map(|read| &*read.word)
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
