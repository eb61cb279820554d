//! Kotlin, on the JVM.

use std::ffi::OsString;

use itertools::chain;
use source::{
    Copies, Declarations, Expressions, Idioms, Layout, Lexicon, Reset, Statements, Syntax,
};

use crate::build::{Build, Invocation};
use crate::java::{self, JAVA};
use crate::language::{Language, Symptom};
use crate::mutation::{Mutation, Schemata};
use crate::syntax::{COMMON, SYMBOL_AND_WORD_CONNECTIVES, WORD_CONNECTIVE_MIX_UPS};
use crate::tool::{Error, locate};

pub const KOTLIN: Language = Language {
    extensions: &["kt"],
    toolchain: "Kotlin",
    tools: &["kotlinc", "kotlinc-jvm"],
    zig: &[],
    runtimes: &["kotlin"],
    // The compiler is not tested: it takes seconds to start, and no system ships a stub of it.
    probe: &[],
    copies: &["solution.kt"],
    find_copies: None,
    symptoms: &[("no main manifest attribute", Symptom::NoMain)],
    thread_crash: JAVA.thread_crash,
    empty_program: "fun main(args: Array<String>) {}",
    mutation: &MUTATION,
    build,
    ..JAVA
};

fn build(build: &Build<'_>) -> Result<Invocation, Error> {
    // The compiler's own script prefers this JVM too.
    let home =
        std::env::var_os("JAVA_HOME").map(|home| std::path::Path::new(&home).join("bin/java"));
    let java = home.and_then(|java| locate(java.as_ref()).ok());
    let java = java.map_or_else(|| build.sibling("java"), Ok)?;

    build.write("solution.kt", build.text())?;
    build.write("PuzzleJudgeCall.kt", include_str!("support/PuzzleJudgeCall.kt"))?;
    let caller = build.is_function.then_some("PuzzleJudgeCall.kt");
    let files =
        chain!(["-nowarn", "-include-runtime", "-d", "solution.jar", "solution.kt"], caller);
    build.compile(java::for_compiler(build, files))?;

    let jar = OsString::from(build.folder.join("solution.jar"));
    let start = match build.is_function {
        true => vec!["-cp".into(), jar.clone(), "PuzzleJudgeCall".into(), jar],
        false => vec!["-jar".into(), jar],
    };
    Ok(build.invocation(java, chain!(java::for_runtime(build), start)))
}

const SYNTAX: Syntax = Syntax {
    layout: Layout::Lines,
    is_script: false,
    lexicon: Lexicon { long_quotes: &["\"\"\""], multiline_quote: Some('`'), ..COMMON.lexicon },
    statements: Statements {
        loops: &["for", "while", "do", "repeat"],
        switches: &["when"],
        functions: &["fun"],
        containers: &["class", "enum", "interface"],
        block_arrows: &["->"],
        ..COMMON.statements
    },
    declarations: Declarations {
        before_a_value: &["and", "else", "for", "if", "in", "is", "or", "return", "until", "while"],
        untyped: &["val", "var"],
        ..COMMON.declarations
    },
    expressions: Expressions {
        connectives: SYMBOL_AND_WORD_CONNECTIVES,
        strict_equality: Some(["===", "!=="]),
        ..COMMON.expressions
    },
    idioms: Idioms {
        mix_ups: &[
            (10.0, "until .."),
            WORD_CONNECTIVE_MIX_UPS,
            (4.0, "=== !==, any all"),
            java::DEQUE_MIX_UPS,
        ],
        resets: &[
            Reset::Clear("@.clear()"),
            Reset::Fill(1, "@.fill(#)"),
            Reset::Fill(2, "@.forEach { it.fill(#) }"),
        ],
        copies: Some(Copies {
            shallow: "@.clone()",
            deep: "@.map { it.clone() }.toTypedArray()",
            shallow_spellings: &["@.clone()", "@.copyOf()", "copy(@)"],
        }),
        ..COMMON.idioms
    },
    redirections: ". setIn ( | . setOut (",
};

const MUTATION: Mutation = Mutation {
    syntax: SYNTAX,
    schemata: Some(Schemata {
        prefix: "",
        suffix: r#"object PuzzleJudge { @JvmField val EDIT =
            System.getProperty("PUZZLE_JUDGE_EDIT", System.getenv("PUZZLE_JUDGE_EDIT")).toInt() }"#,
        value: "PuzzleJudge.EDIT",
    }),
    flags: &[],
    most_tokens: 20_000,
    starts_slowly: true,
    ..java::MUTATION
};
