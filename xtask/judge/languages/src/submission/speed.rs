//! How much faster this machine is than Baekjoon's, so that a time limit means here what it meant there.

use std::env;
use std::fmt::Write;
use std::hint::black_box;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// What [`workload`] would take on a machine with Baekjoon's speed. `docs/judge.md` says how it was fitted.
const TIME_ON_BAEKJOON: Duration = Duration::from_micros(190);

/// The best of this many short runs is the machine's own speed, however busy it is.
const RUNS: usize = 150;

/// The speed is kept within these, in case the workload is unlike a solution on some processor.
const SPEEDS: (f64, f64) = (0.5, 4.0);

/// A whole number in this variable stands for the speed. Our tests set it, so that their limits are fixed.
const SPEED_VARIABLE: &str = "PUZZLE_JUDGE_TEST_SPEED";

/// How many times as fast as Baekjoon's this machine is taken to be.
pub fn machine_speed() -> f64 {
    static SPEED: LazyLock<f64> = LazyLock::new(|| {
        if let Some(speed) = env::var(SPEED_VARIABLE).ok().and_then(|it| it.parse::<u8>().ok()) {
            return f64::from(speed).clamp(SPEEDS.0, SPEEDS.1);
        }
        let best = (0..RUNS).map(|_| workload()).min().unwrap_or(TIME_ON_BAEKJOON);
        let measured = TIME_ON_BAEKJOON.div_duration_f64(best);
        log::info!("this machine is {measured:.2} times as fast as Baekjoon's");
        // It is rounded down, so that on a quiet machine it seldom changes from one command to the next.
        ((10.0 * measured).floor() / 10.0).clamp(SPEEDS.0, SPEEDS.1)
    });
    *SPEED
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
