//! Swift, as one file.

use std::ffi::OsString;
use std::path::Path;

use itertools::chain;
use source::{Declarations, Expressions, Idioms, Layout, Lexicon, Reset, Statements, Syntax};

use crate::build::{Build, Invocation};
use crate::language::{Language, Symptom};
use crate::mutation::{Mutation, Schemata};
use crate::syntax::COMMON;
use crate::tool::Error;
use crate::trace::{Rebuild, Tracing};

pub const SWIFT: Language = Language {
    extensions: &["swift"],
    toolchain: "Swift",
    tools: &["swiftc"],
    zig: &[],
    runtimes: &["swift"],
    probe: &["--version"],
    seconds: |c| c,
    benchmark: None,
    faster: None,
    memory_mib: |c| c + 512,
    calls_function: true,
    copies: &["main.swift"],
    find_copies: None,
    symptoms: &[("cannot find 'solution' in scope", Symptom::NoFunction)],
    thread_crash: None,
    // Printing a backtrace takes seconds, which would turn a crash into a timeout.
    environment: &[("SWIFT_BACKTRACE", "enable=no")],
    settings: &["SWIFT_"],
    tracing: Tracing {
        environment: &[("SWIFT_BACKTRACE", "enable=yes,interactive=no,color=no")],
        rebuild: Rebuild::WithFlags(&["-Onone", "-g"]),
        ..Tracing::starting(&["Fatal error", " crashed:"])
    },
    can_be_sampled: false,
    include_flag: None,
    quick_build_flag: None,
    runs_warm: false,
    empty_program: "",
    mutation: &MUTATION,
    build,
};

fn build(build: &Build<'_>) -> Result<Invocation, Error> {
    let call = if build.is_function { include_str!("support/call.swift") } else { "" };
    // Only a file of this name may have statements outside a function.
    build.write("main.swift", format!("{}\n{call}", build.text()))?;
    let stack = build.stack_for_linker().filter(|_| cfg!(target_os = "macos"));
    let stack = stack.iter().flat_map(|stack| stack.split(',')).flat_map(|it| ["-Xlinker", it]);
    let invocation =
        build.compile_native(chain!(["main.swift", "-O", "-suppress-warnings"], stack))?;
    if cfg!(target_os = "macos") && build.flags().any(|flag| flag == "-g") {
        // If this fails, only the line of a crash is lost.
        let _ = allow_backtraces(build, &invocation.program);
    }
    Ok(invocation)
}

/// On macOS, Swift prints a backtrace only for a program that lets itself be debugged.
fn allow_backtraces(build: &Build<'_>, program: &Path) -> Result<String, Error> {
    let entitlements = r#"<plist version="1.0"><dict><key>com.apple.security.get-task-allow</key><true/></dict></plist>"#;
    let entitlements = build.write("debug.entitlements", entitlements)?;
    let signer =
        Build { tool: &build.sibling("codesign")?, time_used: build.time_used.clone(), ..*build };
    let flags = ["--force", "--sign", "-", "--entitlements"].map(OsString::from);
    signer.compile(chain!(flags, [entitlements, program.into()]))
}

const SYNTAX: Syntax = Syntax {
    layout: Layout::Lines,
    is_script: true,
    lexicon: Lexicon {
        line_comments: &["//", "#if", "#else", "#endif"],
        long_quotes: &["\"\"\""],
        multiline_quote: Some('`'),
        directive: Some("#"),
        ..COMMON.lexicon
    },
    statements: Statements {
        branches: &["if", "else", "try", "guard"],
        loops: &["for", "while", "do", "repeat"],
        functions: &["func", "throws"],
        containers: &["class", "struct", "enum"],
        ..COMMON.statements
    },
    declarations: Declarations {
        before_a_value: &["case", "else", "for", "if", "in", "is", "return", "while"],
        untyped: &["let", "var"],
        ..COMMON.declarations
    },
    expressions: Expressions { strict_equality: Some(["===", "!=="]), ..COMMON.expressions },
    idioms: Idioms {
        mix_ups: &[(10.0, "..< ..."), (4.0, "=== !==")],
        resets: &[Reset::Clear("@.removeAll()")],
        ..COMMON.idioms
    },
    redirections: "freopen (",
};

const MUTATION: Mutation = Mutation {
    syntax: SYNTAX,
    schemata: Some(Schemata {
        prefix: "import Foundation\n\
            let puzzleJudgeEdit = Int(ProcessInfo.processInfo.environment[\"PUZZLE_JUDGE_EDIT\"]!)!\n",
        suffix: "",
        value: "puzzleJudgeEdit",
    }),
    flags: &["-Onone"],
    most_tokens: 12_000,
    ..Mutation::PLAIN
};
