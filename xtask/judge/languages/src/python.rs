//! Python, under CPython or PyPy.

use std::env;
use std::ffi::OsString;
use std::time::Duration;

use itertools::chain;
use source::{
    Copies, Declarations, Expressions, Idioms, Layout, Lexicon, Reset, Scope, SharedRows, Sorting,
    Statements, Syntax,
};

use crate::build::{Build, Dialect, Invocation, Workaround};
use crate::language::{Benchmark, Faster, Language, Symptom};
use crate::mutation::Mutation;
use crate::syntax::COMMON;
use crate::tool::Error;
use crate::trace::{Innermost, Tracing};

pub const PYTHON: Language = Language {
    faster: Some(&Faster {
        language: &PYPY,
        dialect: Dialect {
            name: "PyPy",
            workaround: Some(Workaround::FasterTool),
            instead_of: Some("CPython"),
        },
    }),
    ..CPYTHON
};

const CPYTHON: Language = Language {
    extensions: &["py"],
    toolchain: "Python",
    tools: &["python3", "py", "python"],
    zig: &[],
    runtimes: &[],
    // The real interpreter starts ten times as fast as a version manager's shim.
    probe: &["-c", "import sys; print(sys.executable)"],
    seconds: |c| 3.0 * c + 2.0,
    benchmark: Some(Benchmark {
        arguments: &["-S", "-c", include_str!("support/benchmark.py")],
        on_baekjoon: Duration::from_micros(770),
    }),
    faster: None,
    memory_mib: |c| 2 * c + 32,
    calls_function: true,
    copies: &["solution.py"],
    find_copies: None,
    symptoms: &[("MemoryError", Symptom::OutOfMemory), ("RecursionError", Symptom::RecursionLimit)],
    thread_crash: Some("Exception in thread"),
    environment: &[
        ("PYTHONDONTWRITEBYTECODE", "1"),
        ("PYTHONUTF8", "1"),
        ("PYTHONIOENCODING", "utf-8"),
        // A set of strings then has the same order in every run, so a verdict repeats.
        ("PYTHONHASHSEED", "0"),
    ],
    settings: &["PYTHON", "PYPY"],
    tracing: Tracing {
        innermost: Innermost::Last,
        ..Tracing::starting(&["Traceback (most recent"])
    },
    can_be_sampled: true,
    include_flag: None,
    quick_build_flag: None,
    runs_warm: true,
    empty_program: "",
    mutation: &MUTATION,
    build,
};

pub const PYPY: Language = Language {
    tools: &["pypy3"],
    benchmark: None,
    memory_mib: |c| 2 * c + 128,
    symptoms: &[],
    ..CPYTHON
};

/// Prints a syntax error as a run would, and starts far sooner than `py_compile`.
const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; compile(open('solution.py', 'rb').read(), 'solution.py', 'exec')";

fn build(build: &Build<'_>) -> Result<Invocation, Error> {
    let text = build.text();
    let source = if names_encoding(&text) { build.bytes } else { text.as_bytes() };
    let solution = build.write("solution.py", source)?;
    let flags = chain!(["-W", "ignore"], build.flags());
    build.compile(chain!(flags.clone(), ["-S", "-c", CHECK_SYNTAX]))?;

    let mut arguments: Vec<OsString> = flags.map(Into::into).collect();
    let stack_mib = build.allowance.stack_mib;
    if !process::can_give_stack(stack_mib) {
        let launcher = build.write("puzzle_judge_stack.py", include_str!("support/stack.py"))?;
        arguments.extend([launcher, stack_mib.to_string().into()]);
    }
    if build.is_sampled {
        arguments.push(build.write("puzzle_judge_sample.py", include_str!("support/sample.py"))?);
    }
    if build.is_function {
        arguments.push(build.write("puzzle_judge_call.py", include_str!("support/call.py"))?);
    }
    let mut invocation = build.invocation(build.tool, chain!(arguments, [solution]));
    if !build.allowance.time_per_write.is_zero() {
        build.write("site/sitecustomize.py", include_str!("support/count_input.py"))?;
        let users = env::var_os("PYTHONPATH").unwrap_or_default();
        let all = chain!(
            [build.folder.join("site")],
            env::split_paths(&users).filter(|it| it.is_absolute())
        );
        invocation.variables.extend(env::join_paths(all).map(|it| ("PYTHONPATH".into(), it)));
    }
    // Linux keeps the locks that processes share there.
    if cfg!(target_os = "linux")
        && ["multiprocessing", "ProcessPool"].iter().any(|it| text.contains(it))
    {
        invocation.writable.push("/dev/shm".into());
    }
    Ok(invocation)
}

/// Whether the source declares its encoding, as in PEP 263. Such a file must stay in that encoding.
fn names_encoding(text: &str) -> bool {
    let mut comments = text.lines().take(2).filter(|line| line.trim_start().starts_with('#'));
    comments.any(|line| line.contains("coding:") || line.contains("coding="))
}

const SYNTAX: Syntax = Syntax {
    layout: Layout::Indentation {
        headers: &[
            "if", "elif", "else", "for", "while", "def", "class", "try", "except", "finally",
            "with",
        ],
    },
    is_script: true,
    lexicon: Lexicon {
        line_comments: &["#"],
        block_comment: None,
        long_quotes: &["\"\"\"", "'''"],
        ..COMMON.lexicon
    },
    statements: Statements {
        branches: &["if", "else", "try", "with"],
        loops: &["for", "while"],
        switches: &["match"],
        functions: &["def"],
        containers: &["class"],
        continuations: &["else", "elif", "except", "finally"],
        else_if: Some("elif"),
        header_operators: &["and", "or", "in", "not"],
        fixed: &["import", "from", "def", "global"],
        never_repeated: &["nonlocal"],
        empty: "pass",
        ..COMMON.statements
    },
    declarations: Declarations {
        scope: Scope::Function,
        before_a_value: &[
            "and", "case", "del", "elif", "else", "for", "if", "in", "is", "not", "or", "return",
            "while",
        ],
        operators: &["in", ":="],
        type_statements: &["import"],
        ..COMMON.declarations
    },
    expressions: Expressions {
        true_literal: "True",
        false_literal: "False",
        not: "not ",
        and: "and",
        or: "or",
        connectives: &["and", "or"],
        strict_equality: None,
        tries_increments: false,
        removable_prefixes: &["not", "-", "reversed"],
    },
    idioms: Idioms {
        mix_ups: &[
            (4.0, "/ //, any all, pop popleft, append appendleft"),
            (2.0, "elif if, append extend"),
        ],
        continue_if: "if @: continue",
        resets: &[Reset::Clear("@.clear()")],
        copies: Some(Copies {
            shallow: "@[:]",
            deep: "[row[:] for row in @]",
            shallow_spellings: &["@[:]", "@.copy()", "list(@)", "copy.copy(@)", "copy(@)"],
        }),
        // As in `[[0] * n] * n`.
        shared_rows: Some(SharedRows::Multiplied {
            fix: |row, count| format!("[{row} for _ in range({count})]"),
        }),
        reversed: Some("reversed(@)"),
        rewrites: &[
            (8.0, "import sys", "import sys; sys.setrecursionlimit(10**6)"),
            (6.0, "readline ( )", "readline().rstrip()"),
            (4.0, "input ( )", "input().rstrip()"),
            (6.0, "int ( @a / @b )", "(@a // @b)"),
            (4.0, "range ( @e )", "range(1, @e)"),
            (4.0, "list ( @e )", "sorted(@e)"),
            (4.0, "join ( @e )", "join(map(str, @e))"),
            (0.3, "^ @e", "print(@e)"),
            (3.0, "print ( @e )", "print(*@e)"),
            (1.0, "@a = @e", "@a = max(@a, @e)"),
            (1.0, "@a = @e", "@a = min(@a, @e)"),
            (2.0, "@a = 0", "@a = -10**18"),
            (1.0, "@a = 0", "@a = 10**18"),
            (1.0, "@a - @b", "abs(@a - @b)"),
            (1.0, "@v", "int(@v)"),
            (0.5, "@v", "@v[1:]"),
            (0.5, "@v", "sorted(@v)"),
            (0.3, "@v", "@v[:-1]"),
            (0.3, "@v", "set(@v)"),
            (0.3, "@v", "@v.lower()"),
        ],
        sorting: Some(Sorting { functions: &["sort", "sorted"], reversed: with_reverse_argument }),
        ..COMMON.idioms
    },
    redirections: ". stdin = | . stdout =",
};

fn with_reverse_argument(call: &str, has_arguments: bool) -> String {
    let separator = if has_arguments { ", " } else { "" };
    format!("{call}{separator}reverse=True")
}

const MUTATION: Mutation = Mutation { syntax: SYNTAX, server: Some(server), ..Mutation::PLAIN };

fn server(build: &Build<'_>) -> Result<Invocation, Error> {
    let script = build.write("puzzle_judge_serve.py", include_str!("support/serve.py"))?;
    let flags = chain!(["-W", "ignore"], build.flags()).map(OsString::from);
    Ok(build.invocation(
        build.tool,
        chain!(flags, [script], build.is_function.then(|| "function".into())),
    ))
}
