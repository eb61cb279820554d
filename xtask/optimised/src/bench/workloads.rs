//! What is timed for each puzzle.

pub struct Workload {
    pub package: &'static str,
    /// The kinds of input that make up the headline figure.
    pub headline_kinds: &'static [&'static str],
    pub other_kinds: &'static [&'static str],
    pub sides: &'static [usize],
    /// What our command and the baseline are given.
    pub arguments: &'static [&'static str],
    /// Whether the baseline solves the puzzle, or only reads it.
    pub has_answer: bool,
    /// The longest side that our solver takes.
    pub largest_side: usize,
}

const SLIDE: Workload = Workload {
    package: "slide2048",
    headline_kinds: &["dense", "half", "small", "mid", "corners"],
    other_kinds: &["lone", "lone_dense"],
    sides: &[20],
    arguments: &["--moves", "12", "--threads", "1"],
    has_answer: true,
    largest_side: 256,
};

pub const WORKLOADS: &[Workload] = &[
    Workload {
        package: "cave-sim",
        headline_kinds: &["random", "dense", "towers", "hooks", "snake"],
        other_kinds: &["column-snake"],
        sides: &[1000],
        arguments: &[],
        has_answer: true,
        largest_side: 4096,
    },
    Workload {
        package: "block-game",
        headline_kinds: &["dense", "chain"],
        other_kinds: &[],
        sides: &[500, 2000],
        arguments: &[],
        has_answer: false,
        largest_side: 4096,
    },
    SLIDE,
    // Large boards, which are searched in another way.
    Workload {
        headline_kinds: &[],
        other_kinds: &["small", "lone"],
        sides: &[100],
        arguments: &["--moves", "10", "--threads", "1"],
        ..SLIDE
    },
];

/// The arguments with which our command solves the problem with this `number`, as a peer would.
pub fn arguments_for(number: &str) -> &'static [&'static str] {
    match number {
        "12100" => &["--moves", "5", "--threads", "1"],
        "12094" => &["--moves", "10", "--threads", "1"],
        _ => &[],
    }
}
