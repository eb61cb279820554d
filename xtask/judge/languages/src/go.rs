//! Go, as one file with no modules.

use itertools::{Itertools, chain};
use source::{Declarations, Idioms, Layout, Lexicon, Reset, Statements, Syntax};

use crate::build::{Build, Invocation};
use crate::language::{Language, Symptom};
use crate::mutation::{Mutation, Schemata};
use crate::syntax::COMMON;
use crate::tool::Error;
use crate::trace::Tracing;

pub const GO: Language = Language {
    extensions: &["go"],
    toolchain: "Go",
    tools: &["go"],
    zig: &[],
    runtimes: &[],
    probe: &["env", "GOROOT"],
    seconds: |c| c + 2.0,
    benchmark: None,
    faster: None,
    memory_mib: |c| c + 512,
    calls_function: true,
    copies: &["./solution.go", "solution.go"],
    find_copies: None,
    symptoms: &[
        ("runtime: out of memory", Symptom::OutOfMemory),
        ("goroutine stack exceeds", Symptom::StackOverflow),
        ("SIGSEGV", Symptom::BadAddress),
        ("SIGBUS", Symptom::BadAddress),
        ("function main is undeclared", Symptom::NoMain),
        ("undefined: solution", Symptom::NoFunction),
    ],
    thread_crash: None,
    environment: &[],
    settings: &[
        "GOGC",
        "GOMEMLIMIT",
        "GOMAXPROCS",
        "GODEBUG",
        "GOTRACEBACK",
        "GOFLAGS",
        "GOOS",
        "GOARCH",
    ],
    tracing: Tracing::starting(&["panic: ", "fatal error: "]),
    can_be_sampled: false,
    include_flag: None,
    quick_build_flag: None,
    runs_warm: false,
    empty_program: "func main() {}",
    mutation: &MUTATION,
    build,
};

fn build(build: &Build<'_>) -> Result<Invocation, Error> {
    let text = build.text();
    build.write("solution.go", in_package_main(&text))?;
    // Go runs the `init` functions in the order of their files' names, and ours must be the last.
    let caller = build.is_function.then_some("z_call.go");
    let main = if text.contains("func main(") { "" } else { "\nfunc main() {}\n" };
    build.write("z_call.go", [include_str!("support/call.go"), main].concat())?;
    let program = format!("solution{}", std::env::consts::EXE_SUFFIX);
    build.compile(chain!(["build", "-o", &program], build.flags(), ["solution.go"], caller))?;
    Ok(build.invocation(build.folder.join(program), None::<&str>))
}

/// Puts the file in package `main`. Files written for Programmers name no package, and those from a
/// repository name their folder. No line is added, so that line numbers do not change.
fn in_package_main(source: &str) -> String {
    let mut lines = source.split('\n').map(|line| match line.starts_with("package ") {
        true => line.split_once(';').map_or("", |(_, rest)| rest),
        false => line,
    });
    format!("package main; {}", lines.join("\n"))
}

const SYNTAX: Syntax = Syntax {
    layout: Layout::Lines,
    lexicon: Lexicon { multiline_quote: Some('`'), ..COMMON.lexicon },
    statements: Statements {
        functions: &["func"],
        containers: &["struct", "interface"],
        // As in `for i := 0; i < n; i++ {`.
        has_semicolons_in_headers: true,
        ..COMMON.statements
    },
    declarations: Declarations {
        untyped: &["var", "const"],
        operators: &[":="],
        boolean: Some("bool"),
        ..COMMON.declarations
    },
    idioms: Idioms { resets: &[Reset::Fill(1, "@ = @[:0]")], ..COMMON.idioms },
    redirections: "os . Stdin = | os . Stdout =",
    ..COMMON
};

const MUTATION: Mutation = Mutation {
    syntax: SYNTAX,
    schemata: Some(Schemata {
        prefix: "import (puzzleJudgeOS \"os\"; puzzleJudgeStrconv \"strconv\")\n",
        suffix: r#"var puzzleJudgeEdit, _ = puzzleJudgeStrconv.Atoi(puzzleJudgeOS.Getenv("PUZZLE_JUDGE_EDIT"))"#,
        value: "puzzleJudgeEdit",
    }),
    // Report every error, and do not optimise.
    flags: &["-gcflags=-e -N -l"],
    ..Mutation::PLAIN
};
