//! How a language builds and runs thousands of mutants of a file quickly, for `--suggest`.

use source::Syntax;

use crate::build::{Build, Invocation};
use crate::syntax::COMMON;
use crate::tool::Error;

/// The environment variable that tells a metamutant which of its mutants to run.
pub const MUTANT_VARIABLE: &str = "PUZZLE_JUDGE_EDIT";

/// Prepares a [`Server`](process::Server), and tells how to start it. The build gives the
/// tool and the folder, but no source file.
pub type MakeServer = fn(&Build<'_>) -> Result<Invocation, Error>;

/// How to make the mutants of a file in one language, and how to run them.
pub struct Mutation {
    pub syntax: Syntax,
    /// For a compiled language, how to put many mutants into one program, the metamutant.
    pub schemata: Option<Schemata>,
    /// More flags for the compiler, when it builds a metamutant.
    pub flags: &'static [&'static str],
    /// Flags after those, for a metamutant whose mutants each run thousands of times.
    pub optimising_flags: &'static [&'static str],
    /// The name and the text of each file that must be written beside a metamutant.
    pub files: &'static [(&'static str, &'static str)],
    /// How many tokens the mutants may add to one metamutant.
    pub most_tokens: usize,
    /// Whether the compiler takes longer to start than to compile `most_tokens` tokens.
    pub starts_slowly: bool,
    /// A process that stays alive and runs one mutant after another, for a runtime that starts
    /// slowly. With `schemata`, a request to it is a mutant's number and the program's arguments,
    /// separated by tabs. Without, a request ends with the path of a source file.
    pub server: Option<MakeServer>,
    /// Whether a metamutant is such a server itself, when it is started with no [`MUTANT_VARIABLE`].
    pub serves_itself: bool,
}

impl Mutation {
    /// What most languages have in common.
    pub const PLAIN: Self = Self {
        syntax: COMMON,
        schemata: None,
        flags: &[],
        optimising_flags: &[],
        files: &[],
        most_tokens: 60_000,
        starts_slowly: false,
        server: None,
        serves_itself: false,
    };
}

/// The code with which a program in one language finds out which mutant to run.
pub struct Schemata {
    /// Code to put before the file.
    pub prefix: &'static str,
    /// Code to put after the file.
    pub suffix: &'static str,
    /// An expression that gives the mutant's number.
    pub value: &'static str,
}
