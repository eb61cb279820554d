//! Makes inputs at a problem's limits, which its own generators seldom come near.
//!
//! The true limits are in the validator. It is built against our own `testlib.h`, in which
//! `readInt(1, 100000)` chooses a value and prints it, and so it runs *backwards*, as a generator:
//!
//! ```text
//! the problem's inputs ─► examples ─► format ─► fit ─► shapes ─► design ─► recipes ─► inputs
//!                         values      sizes     checks           how large
//! ```
//!
//! Where that fails, one of the problem's inputs is [`grow`]n instead. Either way the right solutions must be
//! quick on an input and agree, and no failure counts unless the real validator and [`trust`] allow it.

mod backwards;
mod design;
mod examples;
mod fit;
mod format;
mod grow;
mod reach;
mod recipe;
mod shapes;
mod trust;

use std::collections::HashSet;
use std::sync::Arc;

use engine::problem::{Case, FromLimits, Origin, Reach, Shape};
use itertools::Itertools;
use serde::{Deserialize, Serialize, Serializer};

use crate::fault::Faults;
use crate::helper::Helper;
use crate::programs::{Fallible, Programs};
use crate::suite::{each_in_parallel, with_origin};
use backwards::Backwards;
pub use backwards::HEADERS;
use design::Designer;
use examples::Examples;
use format::{Format, Role};
use grow::Growth;
use languages::cache::Key;
use recipe::Recipe;

/// No input is longer than this, which is nearly all that a program may print.
const LARGEST_BYTES: usize = 31 << 20;
/// An input or an answer of up to this many bytes costs little to run, and is cached as it is.
const SMALL_BYTES: usize = 16 << 10;
/// Large inputs cost every later run. A suite has up to so many, and past the first few, so much text.
const MOST_LARGE: usize = 16;
const LEAST_LARGE: usize = 4;
const MOST_LARGE_BYTES: usize = 32 << 20;
/// The format is learnt from this many of the problem's inputs.
const MOST_EXAMPLES: usize = 48;
/// As in `choose.h`.
const MOST_SITES: usize = 1024;

/// A right solution must take no more than this share of the time limit on an input that we made. Real
/// tests seldom have as many cases as may be, so on those it must take much less.
fn share_of_limit(shape: Shape) -> f64 {
    if matches!(shape, Shape::ManyCases | Shape::LargeCases) { 0.3 } else { 0.6 }
}

/// The part of a suite that was made from the limits.
#[derive(Default, Serialize, Deserialize)]
pub struct AtLimits {
    inputs: Vec<Made>,
    /// Makes the [controls](engine::problem::Limits::controls).
    control: Option<Recipe>,
    pub reach: Vec<Reach>,
    pub is_near: bool,
}

/// One case. The cache gets none of its long texts, since they can be made again.
#[derive(Serialize, Deserialize)]
struct Made {
    #[serde(serialize_with = "without_long_texts")]
    case: Case,
    /// Stands for its input and its answer.
    texts: Key,
}

fn without_long_texts<S: Serializer>(case: &Case, serializer: S) -> Result<S::Ok, S::Error> {
    let if_short =
        |text: &Arc<str>| if text.len() > SMALL_BYTES { "".into() } else { Arc::clone(text) };
    Case { input: if_short(&case.input), expected: if_short(&case.expected), ..case.clone() }
        .serialize(serializer)
}

fn key_of(case: &Case) -> Key {
    Key::of((&case.input, case.expected.len()))
}

impl AtLimits {
    pub fn cases(&self) -> impl DoubleEndedIterator<Item = &Case> + Clone {
        self.inputs.iter().map(|made| &made.case)
    }
}

/// How one input is made.
#[derive(Clone, Serialize, Deserialize)]
enum How {
    Backwards(Recipe),
    Grown(Growth),
}

impl How {
    fn of(made: &FromLimits) -> Option<Self> {
        serde_json::from_str(&made.recipe).ok()
    }

    fn with_seed(self, seed: u64) -> Self {
        if let Self::Backwards(recipe) = self {
            Self::Backwards(Recipe { seed, ..recipe })
        } else {
            self
        }
    }
}

#[derive(Clone, Copy)]
pub struct LimitMaker<'a> {
    pub programs: &'a Programs,
    pub validator: &'a Fallible,
    pub backwards: Option<&'a Helper>,
    pub faults: &'a Faults,
}

impl LimitMaker<'_> {
    /// `own` are the problem's own cases.
    pub fn make(self, own: &[&Case]) -> AtLimits {
        let mut made = AtLimits::default();
        if !self.validator.is_usable() {
            return made;
        }
        let inputs =
            own.iter().map(|case| &*case.input).unique().sorted_by_key(|it| it.len()).collect_vec();
        let small = &inputs[..inputs.partition_point(|it| it.len() <= SMALL_BYTES)];
        let examples = small
            .iter()
            .rev()
            .copied()
            .step_by(small.len().div_ceil(MOST_EXAMPLES).max(1))
            .collect_vec();

        let backwards = self.backwards.filter(|it| it.is_usable()).map(Backwards);
        let format =
            backwards.and_then(|it| Format::learn(it, &it.0.source(), Examples::of(it, &examples)));
        if let Some((backwards, format)) = backwards.zip(format.as_ref()) {
            self.add_designed(&mut made, backwards, format, own);
            (made.reach, made.is_near) = reach::of(backwards, format, &made, &inputs);
        }
        if !made.is_near {
            let counts_cases =
                format.is_some_and(|it| it.with_role(Role::CaseCount).next().is_some());
            self.add_grown(&mut made, &examples, counts_cases);
        }
        log::info!("{} inputs were made from the limits", made.inputs.len());
        made
    }

    fn add_designed(
        self,
        made: &mut AtLimits,
        backwards: Backwards<'_>,
        format: &Format,
        own: &[&Case],
    ) {
        let Some(mut designer) = Designer::new(backwards, format) else {
            return log::info!("no input was found that the validator accepts");
        };
        log::info!("the validator runs backwards");
        let is_generated =
            |case: &&&Case| matches!(case.origin.as_deref(), Some(Origin::Generator { .. }));
        made.control = (own.iter().filter(is_generated).count() >= trust::CONTROLS)
            .then(|| designer.control());
        let with_how = |(shape, recipe)| (shape, How::Backwards(recipe));
        self.add(made, designer.small_inputs().into_iter().map(with_how), usize::MAX);
        log::info!("{} small inputs are made", made.inputs.len());
        if made.inputs.is_empty() {
            return;
        }

        let is_quick = |shape, recipe: &Recipe| {
            let run = backwards.make(recipe, LARGEST_BYTES);
            run.is_accepted()
                && self.programs.case(&run.text, Some(share_of_limit(shape)), self.faults).is_ok()
        };
        designer.prefer_long_answer(|recipe| {
            let text = backwards.make(recipe, LARGEST_BYTES).text;
            made.cases().find(|case| *case.input == text).map_or(0, |case| case.expected.len())
        });
        let large = designer.large_inputs(is_quick);
        log::info!("the large inputs are chosen");
        self.add(made, large.into_iter().map(with_how), MOST_LARGE);
    }

    fn add_grown(self, made: &mut AtLimits, examples: &[&str], counts_cases: bool) {
        /// A short example shows its counts most clearly, unless it is so short that many numbers fit.
        const BEST_BYTES: usize = 120;
        const LEAST_LIMIT: i64 = 1000;
        let accepts = |text: &str| Programs::validate(self.validator, text).is_ok();
        let likely = examples.iter().sorted_by_key(|it| it.len().abs_diff(BEST_BYTES)).take(3);
        let Some(growths) =
            likely.map(|it| Growth::largest(it, counts_cases, accepts)).find(|it| !it.is_empty())
        else {
            return;
        };
        let before = made.inputs.len();
        self.add(made, growths.into_iter().map(|it| (it.shape, How::Grown(it))), MOST_LARGE);
        let Some(sizes) =
            made.cases().skip(before).find_map(|case| Some(case.from_limits()?.sizes.clone()))
        else {
            return;
        };
        // A few more items may be refused just because they repeat the others, which shows no limit.
        if sizes.iter().any(|&(_, size)| size >= LEAST_LIMIT) {
            made.reach = sizes
                .into_iter()
                .map(|(name, reached)| Reach { name, reached, limit: reached })
                .collect();
            made.is_near = true;
        }
    }

    /// Adds the new cases that `wanted` give, until there are `most` large ones or their bytes are spent.
    fn add(
        self,
        made: &mut AtLimits,
        wanted: impl Iterator<Item = (Shape, How)> + Send,
        most: usize,
    ) {
        let mut known = made.cases().map(|case| Key::of(&*case.input)).collect::<HashSet<_>>();
        let (mut large, mut bytes) = (0, 0);
        // The texts are made in order, so that which of them fit does not depend on the threads.
        let texts = wanted.map_while(|(shape, how)| {
            let has_room = large < most && (large < LEAST_LARGE || bytes < MOST_LARGE_BYTES);
            let new = has_room
                .then(|| self.text_of(&how).filter(|(text, _)| known.insert(Key::of(&**text))))?;
            if let Some((text, _)) = new.as_ref().filter(|(text, _)| text.len() > SMALL_BYTES) {
                (large, bytes) = (large + 1, bytes + text.len());
            }
            Some(new.map(|(text, sizes)| (shape, how, text, sizes)))
        });
        let cases = each_in_parallel(texts.fuse(), |new| {
            let (shape, how, text, sizes) = new?;
            self.case_of(shape, &how, &text, sizes)
        });
        made.inputs.extend(cases.into_iter().map(|case| Made { texts: key_of(&case), case }));
    }

    /// The input, and its sizes.
    fn text_of(self, how: &How) -> Option<(String, Vec<(String, i64)>)> {
        match how {
            How::Backwards(recipe) => {
                let run = Some(Backwards(self.backwards?).make(recipe, LARGEST_BYTES))
                    .filter(|it| it.is_accepted())?;
                let sizes = reach::sizes(recipe, &run);
                Some((run.text, sizes))
            }
            How::Grown(growth) => {
                let sizes = growth
                    .counts
                    .iter()
                    .map(|count| (format!("#{}", count.line), count.value as i64));
                Some((growth.text()?, sizes.collect()))
            }
        }
    }

    fn case_of(
        self,
        shape: Shape,
        how: &How,
        text: &str,
        sizes: Vec<(String, i64)>,
    ) -> Option<Case> {
        // The real validator takes a second for every few megabytes. Its own checks have passed an input that
        // it made backwards, so on a large one it has its say only if a solution fails there.
        let is_put_off = text.len() > 4 * SMALL_BYTES && matches!(how, How::Backwards(_));
        let validated = if is_put_off { Ok(()) } else { Programs::validate(self.validator, text) };
        let case = validated
            .and_then(|()| self.programs.case(text, Some(share_of_limit(shape)), self.faults));
        let case = case
            .inspect_err(|why| log::info!("a {shape:?} input of {sizes:?} is dropped: {why:?}"))
            .ok()?;
        Some(with_origin(
            case,
            Origin::Limits(FromLimits { shape, sizes, recipe: serde_json::to_string(how).ok()? }),
        ))
    }

    fn case(self, shape: Shape, how: &How) -> Option<Case> {
        let (text, sizes) = self.text_of(how)?;
        self.case_of(shape, how, &text, sizes)
    }

    /// An input like one that was `made` before, with another `seed`.
    pub fn text(self, made: &FromLimits, seed: u64) -> Option<String> {
        Some(self.text_of(&How::of(made)?.with_seed(seed))?.0)
    }

    /// The same, as a case.
    pub fn like(self, made: &FromLimits, seed: u64) -> Option<Case> {
        self.case(made.shape, &How::of(made)?.with_seed(seed))
    }

    /// Puts back the texts that the cache left out. `None` if any does not come out as it did before.
    pub fn make_again(self, cached: &mut AtLimits) -> Option<()> {
        let whole = each_in_parallel(&cached.inputs, |Made { case, texts }| {
            let mut case = case.clone();
            if case.input.is_empty() {
                case.input = self.text_of(&How::of(case.from_limits()?)?)?.0.into();
            }
            if key_of(&case) != *texts {
                case.expected = self.programs.case(&case.input, None, self.faults).ok()?.expected;
            }
            (key_of(&case) == *texts).then_some(Made { case, texts: *texts })
        });
        (whole.len() == cached.inputs.len()).then(|| cached.inputs = whole)
    }
}

/// About the highest value from `least` to `most` that `is_allowed`, given that `least` is, and that all
/// below an allowed one are. It tries only numbers with up to two significant digits, as limits have.
fn highest_allowed(least: i64, most: i64, mut is_allowed: impl FnMut(i64) -> bool) -> i64 {
    const LEADING_DIGITS: [i64; 12] = [10, 12, 15, 20, 25, 30, 35, 40, 50, 60, 70, 80];
    if most <= least || is_allowed(most) {
        return most.max(least);
    }
    let round = (0..17).flat_map(|zeros| LEADING_DIGITS.map(|digits| digits * 10_i64.pow(zeros)));
    let values =
        (1..10).chain(round).filter(|value| (least + 1..most).contains(value)).collect_vec();
    values[..values.partition_point(|&value| is_allowed(value))].last().copied().unwrap_or(least)
}
