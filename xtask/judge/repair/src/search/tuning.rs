//! The numbers that tune the search for a repair. `xtask/judge/bugs` measures their effect.

use std::time::Duration;

// The rounds of the search. A mutant's priority is its weight, less what it costs to build.

/// About nine fixes in ten have at least this priority.
pub const LIKELY: f64 = 0.3;
/// Below this there are thousands of mutants and hardly ever a fix, so the search ends here.
pub const UNLIKELY: f64 = 0.04;
/// For each round: the least priority of its single edits, the share of the whole budget by which those
/// must be over, and the share by which the pairs that follow from them must be.
pub const ROUNDS: [(f64, f64, f64); 2] = [(LIKELY, 0.35, 0.7), (UNLIKELY, 0.9, 1.0)];
/// To compare partial fixes may take this much.
pub const SHARE_FOR_PARTIAL_FIXES: f64 = 0.125;

// The weight of an edit, which is how likely it is to be the fix. These are factors on it.

/// For an edit on the line at fault, such as the one that crashed.
pub const AT_FAULT: f64 = 6.0;
/// For an edit within [`LINES_NEAR_FAULT`] of that line.
pub const NEAR_FAULT: f64 = 3.0;
pub const LINES_NEAR_FAULT: usize = 6;
/// For a larger array, if the solution crashed or went over a limit.
pub const GROWTH_AFTER_CRASH: f64 = 5.0;
/// For a larger array, if it only gave a wrong answer.
pub const GROWTH_AFTER_WRONG_ANSWER: f64 = 0.5;
/// For a larger array, if the failure did not shrink below [`LARGE_FAILURE_ITEMS`]. An array that is
/// too small is nearly always the cause of that.
pub const GROWTH_IF_LARGE: f64 = 100.0;
pub const LARGE_FAILURE_ITEMS: usize = 90;
/// For an edit whose mutant has run out of time once.
pub const AFTER_TIMEOUT: f64 = 0.5;

// The queue of mutants.

/// One build is taken to cost as much as running this many mutants.
pub const RUNS_PER_BUILD: f64 = 60.0;
/// The fix is usually among the first mutants, so the first batches have only this capacity, as
/// a fraction of what one build can hold.
pub const FIRST_CAPACITY: f64 = 0.3;
/// Each mutant that is tried adds one part in this many to the capacity.
pub const MUTANTS_PER_CAPACITY: f64 = 500.0;
/// The end of the queue is divided among the workers, but not into batches smaller than this.
pub const LEAST_DIVIDED_BATCH: usize = 100;
/// A batch that does not compile is split into about this many.
pub const SPLIT_FACTOR: f64 = 4.0;

// Time limits. Many mutants loop for ever, so these are far shorter than the problem's.

/// The original source is timed with this limit.
pub const LIMIT_FOR_TIMING: Duration = Duration::from_millis(800);
/// A mutant gets this long, plus [`LIMIT_PER_USUAL_TIME`] times what the original takes.
pub const LEAST_LIMIT: Duration = Duration::from_millis(15);
pub const LIMIT_PER_USUAL_TIME: u32 = 3;
/// It gets this long if the original could not be timed.
pub const LIMIT_IF_UNTIMED: Duration = Duration::from_secs(1);
/// A run that is likely to end, such as that of a mutant that has passed the counterexample, gets this
/// many times as long.
pub const GENEROUS_FACTOR: u32 = 4;
/// A mutant that ran out of time is tried once more, much later, with this many times as long.
pub const RETRY_FACTOR: u32 = 12;
/// That is so dear that only an edit of this weight gets it.
pub const LEAST_WEIGHT_TO_RETRY: f64 = 3.0;
/// A right solution is taken to be this many times as fast as the time limit that a mutant hit.
pub const SPEED_AGAINST_LIMIT: u32 = 16;

// Screening.

/// A case with more items than this is used only once it has killed a mutant in a full check.
pub const MOST_ITEMS_TO_SCREEN: usize = 64;
/// If a problem has few cases that small, this many of its smallest are used all the same, unless they
/// have so many items that a right mutant could run out of its short time limit.
pub const LEAST_TESTS: usize = 48;
pub const MOST_ITEMS_IF_FEW: usize = 500;
/// A mutant survives once it has passed this many tests, and has been passing for this long.
pub const TESTS_TO_SURVIVE: usize = 24;
pub const TIME_TO_SURVIVE: Duration = Duration::from_millis(400);
/// After one mutant has survived, more natural ones are looked for this much longer.
pub const TIME_FOR_BETTER: Duration = Duration::from_secs(1);

// The full check of a survivor.

/// It starts with this many of the tests that killed mutants most recently.
pub const KILLERS_FIRST: usize = 8;
/// It ends with this many random cases, or as many as can be made in this time.
pub const RANDOM_CASES: u64 = 100;
pub const TIME_TO_MAKE_RANDOM_CASES: Duration = Duration::from_secs(5);

/// In C and C++ the sanitizers then watch it on about this many cases.
pub const SANITIZED_CASES: usize = 40;

// Partial fixes.

/// How many mutants are compared, and on how many tests.
pub const MUTANTS_COMPARED: usize = 16;
pub const TESTS_COMPARED: usize = 60;
/// How many of those mutants may need a build of their own.
pub const COMPARED_ALONE: usize = 2;
/// Two bugs can cancel out on a case, so the fix for one may break this many tests.
pub const MOST_BROKEN: usize = 8;
/// This many partial fixes are each tried with the second edits of at least this priority.
pub const BRIEF_SEARCHES: usize = 4;
pub const VERY_LIKELY: f64 = 2.0;
/// So are this many edits that fix nothing alone, if they have this weight.
pub const HUNCHES: usize = 2;
pub const WEIGHT_OF_A_HUNCH: f64 = 25.0;
/// This many of them are then tried with every second edit that is [`LIKELY`].
pub const FULL_SEARCHES: usize = 2;

/// With fewer cases than this, many edits fit them by chance. So only single, [reliable](crate::Edit::is_reliable) edits of this weight are tried.
pub const FEW_CASES: usize = 30;
pub const LEAST_WEIGHT_IF_FEW: f64 = 1.0;

/// An answer of more bytes than this is data, and no printed string is mended from it.
pub const LONGEST_MESSAGES: usize = 4096;
