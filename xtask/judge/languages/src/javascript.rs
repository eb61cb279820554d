//! JavaScript, under Node.

use std::ffi::OsString;

use itertools::chain;
use source::{
    Copies, Declarations, Expressions, Idioms, Layout, Lexicon, Reset, SharedRows, Statements,
    Syntax,
};

use crate::build::{Build, Invocation};
use crate::language::{Language, Symptom};
use crate::mutation::Mutation;
use crate::submission::SMALL_MEMORY_MIB;
use crate::syntax::COMMON;
use crate::tool::Error;
use crate::trace::Tracing;

pub const JAVASCRIPT: Language = Language {
    extensions: &["js", "cjs", "mjs"],
    toolchain: "JavaScript (Node.js)",
    tools: &["node", "nodejs"],
    zig: &[],
    runtimes: &["deno", "bun"],
    probe: &["-p", "process.execPath"],
    seconds: |c| 3.0 * c + 2.0,
    benchmark: None,
    faster: None,
    memory_mib: |c| 2 * c.max(SMALL_MEMORY_MIB) + 32,
    calls_function: true,
    copies: &["solution.cjs", "solution.mjs"],
    find_copies: None,
    symptoms: &[
        ("heap out of memory", Symptom::OutOfMemory),
        ("ERR_WORKER_OUT_OF_MEMORY", Symptom::OutOfMemory),
        ("Maximum call stack", Symptom::StackOverflow),
        ("solution is not defined", Symptom::NoFunction),
    ],
    thread_crash: None,
    // Node loads such certificates at every start, which takes longer than most solutions run.
    environment: &[("NODE_EXTRA_CA_CERTS", "")],
    settings: &["NODE_", "FORCE_COLOR", "NO_COLOR", "CLICOLOR"],
    tracing: Tracing {
        // The first flag gives a trace for a thrown value that is not an `Error`, and so carries
        // none. With the second, a trace is long enough to show which call repeats.
        environment: &[("NODE_OPTIONS", "--trace-uncaught --stack-trace-limit=200")],
        ..Tracing::starting(&["Error: ", "Error [", "Thrown at:"])
    },
    can_be_sampled: false,
    include_flag: None,
    quick_build_flag: None,
    // Its server has stand-ins for `fs` and `process`.
    runs_warm: false,
    empty_program: "",
    mutation: &MUTATION,
    build,
};

/// What Node says when it is asked to parse a module as a script.
const IS_A_MODULE: [&str; 2] = ["outside a module", "Unexpected token 'export'"];

fn build(build: &Build<'_>) -> Result<Invocation, Error> {
    let name = script_or_module(build)?;
    let call = if build.is_function { "\n;puzzleJudgeCall(solution);\n" } else { "" };
    let solution = build.write(name, build.text() + call)?;
    let preload = build.write("preload.cjs", include_str!("support/preload.cjs"))?;

    let stack_mib = build.allowance.stack_mib;
    let (stack, launcher) = if process::can_give_stack(stack_mib) {
        // V8 must notice the overflow before the system does, so it is told of a little less.
        (Some(format!("--stack-size={}", stack_mib * 1024 - 512)), vec![])
    } else {
        let launcher = build.write("stack.cjs", include_str!("support/stack.cjs"))?;
        (None, vec![launcher, stack_mib.to_string().into()])
    };
    let preloads = ["--require".into(), preload];
    let flags = chain!(stack.as_deref(), build.flags()).map(OsString::from);
    Ok(build.invocation(build.tool, chain!(flags, preloads, launcher, [solution])))
}

/// The name under which the file parses. Its extension makes it a script or a module, whatever a
/// package.json further up may say.
fn script_or_module(build: &Build<'_>) -> Result<&'static str, Error> {
    let parses_as = |name| {
        build.write(name, build.text())?;
        build.compile(chain!(build.flags(), ["--check", name])).map(|_| name)
    };
    if build.name.ends_with(".mjs") {
        return parses_as("solution.mjs");
    }
    match parses_as("solution.cjs") {
        Err(Error::Compile(as_script)) => match parses_as("solution.mjs") {
            // Both fail. Show the script's error, unless it only says that the file is a module.
            Err(Error::Compile(_)) if !IS_A_MODULE.iter().any(|it| as_script.contains(it)) => {
                Err(Error::Compile(as_script))
            }
            parsed => parsed,
        },
        parsed => parsed,
    }
}

const SYNTAX: Syntax = Syntax {
    layout: Layout::Lines,
    is_script: true,
    lexicon: Lexicon {
        multiline_quote: Some('`'),
        // A script's first line may start with `#!`.
        directive: Some("#"),
        ..COMMON.lexicon
    },
    statements: Statements {
        functions: &["function"],
        containers: &["class"],
        block_arrows: &["=>"],
        function_arrows: &["=>"],
        never_repeated: &["require"],
        ..COMMON.statements
    },
    declarations: Declarations {
        before_a_value: &["case", "else", "for", "if", "in", "of", "return", "while"],
        untyped: &["let", "var", "const"],
        before_a_pattern: &["let", "const"],
        before_a_type: &["new"],
        ..COMMON.declarations
    },
    expressions: Expressions { strict_equality: Some(["===", "!=="]), ..COMMON.expressions },
    idioms: Idioms {
        mix_ups: &[
            (4.0, "=== !==, some every, pop shift, push unshift"),
            (1.0, "=== <= >=, !== < >, = ==="),
        ],
        resets: &[
            Reset::Clear("@.length = 0"),
            Reset::Clear("@.clear()"),
            Reset::Fill(1, "@.fill(#)"),
            Reset::Fill(2, "@.forEach((row) => row.fill(#))"),
        ],
        copies: Some(Copies {
            shallow: "[...@]",
            deep: "@.map((row) => [...row])",
            shallow_spellings: &["[...@]", "@.slice()", "Array.from(@)", "copy(@)"],
        }),
        // As in `Array(n).fill(Array(n))`.
        shared_rows: Some(SharedRows::Filled {
            method: "fill",
            fix: |row| format!("().map(() => {row})"),
        }),
        ..COMMON.idioms
    },
    redirections: "",
};

const MUTATION: Mutation = Mutation { syntax: SYNTAX, server: Some(server), ..Mutation::PLAIN };

/// The server keeps Node's small default stack, so that a mutant's endless recursion ends at once.
fn server(build: &Build<'_>) -> Result<Invocation, Error> {
    let script = build.write("serve.cjs", include_str!("support/serve.cjs"))?;
    let flags = build.flags().map(OsString::from);
    Ok(build.invocation(
        build.tool,
        chain!(flags, [script], build.is_function.then(|| "function".into())),
    ))
}
