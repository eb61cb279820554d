//! How long each step after a failure may take. The hunt for one has no deadline: an AC means that
//! every input was run.

use std::time::Duration;

/// A whole number in this variable multiplies each time. Our tests set it, so that their results do
/// not depend on the speed of the machine.
const SCALE_VARIABLE: &str = "PUZZLE_JUDGE_TEST_TIME_SCALE";

/// To shrink a failure, and to name its mistake.
pub fn to_examine() -> Duration {
    scaled(50)
}

/// To find the line at fault, and the problem that a solution was meant for.
pub fn to_inspect() -> Duration {
    scaled(30)
}

/// To screen mutants.
pub fn to_repair() -> Duration {
    scaled(90)
}

/// To run one mutant on every input.
pub fn to_check_mutant() -> Duration {
    scaled(180)
}

fn scaled(seconds: u64) -> Duration {
    let scale = std::env::var(SCALE_VARIABLE).ok().and_then(|scale| scale.parse::<u8>().ok());
    Duration::from_secs(seconds) * scale.map_or(1, u32::from).max(1)
}
