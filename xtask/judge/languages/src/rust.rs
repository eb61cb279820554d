//! Rust, as one file with no crates.

use itertools::chain;
use source::{Declarations, Idioms, Lexicon, Reset, Statements, Syntax};

use crate::build::{Build, Invocation};
use crate::c::C;
use crate::dialects::first_that_compiles;
use crate::language::{Language, Symptom};
use crate::mutation::{Mutation, Schemata};
use crate::syntax::COMMON;
use crate::tool::Error;
use crate::trace::{Rebuild, Tracing};

pub const RUST: Language = Language {
    extensions: &["rs"],
    toolchain: "Rust",
    tools: &["rustc"],
    zig: &[],
    runtimes: &["cargo"],
    probe: &["--print=sysroot"],
    memory_mib: |c| c + 16,
    copies: &["solution.rs"],
    symptoms: &[
        ("memory allocation of", Symptom::OutOfMemory),
        ("overflowed its stack", Symptom::StackOverflow),
    ],
    settings: &["RUST_"],
    tracing: Tracing {
        environment: &[("RUST_BACKTRACE", "1")],
        rebuild: Rebuild::WithFlags(&["-Cdebuginfo=1"]),
        ..Tracing::starting(&["panicked at"])
    },
    empty_program: "fn main() {}",
    mutation: &MUTATION,
    build,
    can_be_sampled: false,
    include_flag: None,
    quick_build_flag: None,
    runs_warm: false,
    ..C
};

fn build(build: &Build<'_>) -> Result<Invocation, Error> {
    build.write("solution.rs", build.text())?;
    let stack = match build.stack_for_linker() {
        Some(stack) if uses_microsofts_linker(build) => {
            Some(format!("-Clink-arg={}", stack.replace("--stack,", "/STACK:")))
        }
        stack => stack.map(|stack| format!("-Clink-arg=-Wl,{stack}")),
    };
    let compile = |edition: Option<&str>| {
        build.compile_native(chain!(["solution.rs", "-O", "-Awarnings"], edition, stack.as_deref()))
    };
    if build.flags().any(|flag| flag.starts_with("--edition")) {
        return compile(None);
    }
    let editions = [
        ("Rust 2021", "--edition=2021"),
        ("Rust 2018", "--edition=2018"),
        ("Rust 2024", "--edition=2024"),
        ("Rust 2015", "--edition=2015"),
    ];
    first_that_compiles(build, editions.map(|(name, flag)| (name, None, Some(flag))), compile)
}

/// The user's toolchain need not be of the kind that the judge was built with.
fn uses_microsofts_linker(build: &Build<'_>) -> bool {
    let settings = build.compile(chain!(["--print=cfg"], build.flags()));
    settings.is_ok_and(|settings| settings.contains(r#"target_env="msvc""#))
}

const SYNTAX: Syntax = Syntax {
    // An attribute starts with `#`.
    lexicon: Lexicon { directive: Some("#"), ..COMMON.lexicon },
    statements: Statements {
        loops: &["for", "while", "loop"],
        switches: &["match"],
        functions: &["fn"],
        containers: &["struct", "enum", "impl"],
        block_arrows: &["=>"],
        function_arrows: &["=>"],
        ..COMMON.statements
    },
    declarations: Declarations {
        untyped: &["let", "mut", "const"],
        before_a_pattern: &["let", "&"],
        ..COMMON.declarations
    },
    idioms: Idioms {
        mix_ups: &[
            (10.0, ".. ..="),
            (4.0, "any all, push_front push_back, pop_front pop_back"),
            (2.0, "append extend"),
        ],
        resets: &[Reset::Clear("@.clear()"), Reset::Fill(1, "@.fill(#)")],
        ..COMMON.idioms
    },
    redirections: "",
    ..COMMON
};

const MUTATION: Mutation = Mutation {
    syntax: SYNTAX,
    schemata: Some(Schemata {
        prefix: "",
        suffix: r#"static PUZZLE_JUDGE_EDIT: std::sync::LazyLock<usize> =
            std::sync::LazyLock::new(|| std::env::var("PUZZLE_JUDGE_EDIT").unwrap().parse().unwrap());"#,
        value: "*crate::PUZZLE_JUDGE_EDIT",
    }),
    flags: &["-Copt-level=0", "-Cdebug-assertions=off", "--error-format=short"],
    most_tokens: 20_000,
    ..Mutation::PLAIN
};
