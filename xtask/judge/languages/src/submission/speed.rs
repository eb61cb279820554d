//! How this machine differs from Baekjoon's, so that a time limit means here what it meant there.
//! `docs/judge.md` says how these figures were fitted.

use std::collections::BTreeMap;
use std::env;
use std::fmt::Write;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};

use engine::lock;

use super::scratch::scratch_folder;
use crate::language::Benchmark;
use crate::tool::run_tool;

/// A system call costs at least this much on Baekjoon, and next to nothing here. That is why `endl`
/// and `input()` are too slow there.
pub const SYSTEM_CALL_ON_BAEKJOON: Duration = Duration::from_micros(25);

/// What [`workload`] would take on a machine with Baekjoon's speed.
const WORKLOAD_ON_BAEKJOON: Duration = Duration::from_micros(190);

/// The best of this many short runs is the machine's own speed, however busy it is.
const RUNS: usize = 150;

/// The speed is kept within these, in case the workload is unlike a solution on some processor.
const SPEEDS: (f64, f64) = (0.5, 4.0);

/// A whole number in this variable stands for the speed. Our tests set it, so that their limits are fixed.
const SPEED_VARIABLE: &str = "PUZZLE_JUDGE_TEST_SPEED";

/// How many times as fast as on Baekjoon a program is taken to run here. An `interpreter` is timed
/// itself, since one build of it can be twice as fast as another.
pub fn speed(interpreter: Option<(&Path, &Benchmark)>) -> f64 {
    static INTERPRETERS: Mutex<BTreeMap<PathBuf, Option<f64>>> = Mutex::new(BTreeMap::new());
    static MACHINE: LazyLock<f64> = LazyLock::new(|| {
        let best = (0..RUNS).map(|_| workload()).min().unwrap_or(WORKLOAD_ON_BAEKJOON);
        rounded(WORKLOAD_ON_BAEKJOON.div_duration_f64(best))
    });
    if let Some(speed) = env::var(SPEED_VARIABLE).ok().and_then(|it| it.parse::<u8>().ok()) {
        return rounded(speed.into());
    }
    let own = interpreter.and_then(|(tool, benchmark)| {
        *lock(&INTERPRETERS).entry(tool.into()).or_insert_with(|| speed_of(tool, benchmark))
    });
    own.unwrap_or_else(|| *MACHINE)
}

fn speed_of(interpreter: &Path, benchmark: &Benchmark) -> Option<f64> {
    let (mut command, scratch) = (crate::command(interpreter), scratch_folder().ok()?);
    command.args(benchmark.arguments).current_dir(&scratch);
    run_tool(command, scratch.path(), Duration::from_secs(5)).ok()?;
    let printed = process::read_start(&scratch.path().join(process::STDOUT));
    let seconds = printed.trim().parse::<f64>().ok().filter(|&it| it > 0.0)?;
    Some(rounded(benchmark.on_baekjoon.as_secs_f64() / seconds))
}

/// A speed is rounded down, so that on a quiet machine it seldom changes from one command to the next.
fn rounded(speed: f64) -> f64 {
    log::info!("this is {speed:.2} times as fast as Baekjoon");
    ((10.0 * speed).floor() / 10.0).clamp(SPEEDS.0, SPEEDS.1)
}

/// Prints and parses numbers. The standard library does all of that, so the time hardly depends on how
/// the judge itself was built.
fn workload() -> Duration {
    let (started, mut text) = (Instant::now(), String::new());
    for number in 1..1000 {
        text.clear();
        let _ = write!(text, "{:e}", f64::from(number).sqrt());
        let _ = black_box(text.parse::<f64>());
    }
    started.elapsed()
}
