//! C, under GCC or Clang.

use itertools::{Itertools, chain};
use source::{Declarations, Idioms, Lexicon, Reset, Statements, Syntax};

use crate::build::{Build, Invocation, Workaround};
use crate::dialects::first_that_compiles;
use crate::language::{Language, Symptom};
use crate::mutation::{Mutation, Schemata};
use crate::syntax::{CHAR_FOR_INT, COMMON, SHORT_FOR_INT};
use crate::tool::Error;
use crate::trace::{Rebuild, Tracing};
use crate::zig;

pub const C: Language = Language {
    extensions: &["c"],
    toolchain: "C",
    tools: &["gcc", "clang", "cc"],
    zig: &["cc"],
    runtimes: &[],
    probe: &["--version"],
    seconds: |c| c,
    benchmark: None,
    faster: None,
    memory_mib: |c| c,
    calls_function: false,
    copies: &["solution.c"],
    find_copies: None,
    symptoms: &[
        ("undefined reference to `main'", Symptom::NoMain),
        ("\"_main\", referenced", Symptom::NoMain),
        ("undefined symbol: main", Symptom::NoMain),
        ("WinMain", Symptom::NoMain),
        // In the words of GNU's linker, LLVM's, Apple's on each processor, and the two compilers.
        ("relocation truncated to fit", Symptom::HugeGlobal),
        ("relocation overflow", Symptom::HugeGlobal),
        ("_PC32 out of range", Symptom::HugeGlobal),
        ("ADRP out of range", Symptom::HugeGlobal),
        ("RIP relative reference out of range", Symptom::HugeGlobal),
        ("exceeds maximum object size", Symptom::HugeGlobal),
        ("array is too large", Symptom::HugeGlobal),
    ],
    thread_crash: None,
    // Clang stops after 20 errors, but we need all those of a metamutant. The flag that lifts the
    // limit is passed in Clang's own variable, because GCC refuses it.
    environment: &[("CCC_OVERRIDE_OPTIONS", "# +-ferror-limit=0"), ("CCACHE_DISABLE", "1")],
    settings: &[
        "MALLOC",
        "GLIBC_TUNABLES",
        "ASAN_OPTIONS",
        "UBSAN_OPTIONS",
        "LSAN_OPTIONS",
        "GCC_COLORS",
    ],
    tracing: Tracing { rebuild: Rebuild::WithSanitizers, ..Tracing::starting(&[]) },
    can_be_sampled: false,
    include_flag: Some("-I"),
    quick_build_flag: Some("-O0"),
    runs_warm: false,
    empty_program: "int main() { return 0; }",
    mutation: &MUTATION,
    build,
};

/// Baekjoon's GCC only warned of such things as a call before its declaration. They are errors from
/// GCC 14 on, unless it is given the first flag, and from Clang 16 on, unless it is given the rest.
const OLD_HABITS: &str = "-fpermissive -Wno-implicit -Wno-int-conversion \
    -Wno-incompatible-pointer-types -Wno-return-type";

fn build(build: &Build<'_>) -> Result<Invocation, Error> {
    build.write("solution.c", build.text())?;
    let attempt = |name, standard| {
        (name, None, chain!([standard, "solution.c"], OLD_HABITS.split(' ')).collect())
    };
    compile(build, &C, vec![attempt("C11", "-std=gnu11"), attempt("C23", "-std=gnu2x")])
}

pub const COMMON_FLAGS: &str = "-O2 -w -fsigned-char -DONLINE_JUDGE -DBOJ";

/// A standard's name, a workaround, and the compiler's arguments that apply the two. The first
/// argument is the `-std=` flag.
pub type Attempt<'a> = (&'static str, Option<Workaround>, Vec<&'a str>);

/// Compiles with the first of `attempts` that works, with the flags that C and C++ share.
pub fn compile(
    build: &Build<'_>,
    language: &Language,
    mut attempts: Vec<Attempt<'_>>,
) -> Result<Invocation, Error> {
    // macOS has no header of this name.
    build.write("include/malloc.h", "#include <stdlib.h>\n")?;

    let mut flags = chain!(COMMON_FLAGS.split(' '), ["-idirafter", "include", "-lm"])
        .map(str::to_owned)
        .collect_vec();
    // Windows finds MinGW's libraries only if they are on the PATH.
    flags.extend(cfg!(windows).then(|| "-static".to_owned()));
    let stack_mib = build.allowance.stack_mib;
    if let Some(stack) = build.stack_for_linker() {
        flags.push(format!("-Wl,{stack}"));
    } else if !process::can_give_stack(stack_mib) {
        build.write("stack.c", include_str!("support/stack.c"))?;
        flags.extend(["stack.c", "-pthread", "-Wl,--wrap=main"].map(str::to_owned));
        flags.push(format!("-DSTACK_MIB={stack_mib}"));
    }

    // The user's flags come last, so a standard among them overrides that of every attempt.
    let has_own_standard = build.flags().any(|flag| flag.starts_with("-std="));
    let usual = attempts[0].0;
    attempts.retain(|&(name, ..)| name == usual || !has_own_standard);
    let built = first_that_compiles(build, attempts, |arguments| {
        build.compile_native(chain!(
            zig::arguments(build.tool, language),
            arguments,
            flags.iter().map(String::as_str)
        ))
    })?;
    Ok(Invocation { dialect: built.dialect.filter(|_| !has_own_standard), ..built })
}

/// Fills an array of any number of dimensions.
pub const MEMSET: &str = "memset(@, #, sizeof(@))";

pub const SYNTAX: Syntax = Syntax {
    lexicon: Lexicon {
        line_comments: &["//", "#include", "#if", "#else", "#endif", "#pragma"],
        directive: Some("#"),
        ..COMMON.lexicon
    },
    statements: Statements {
        containers: &["struct", "enum"],
        never_repeated: &["scanf"],
        ..COMMON.statements
    },
    declarations: Declarations {
        before_a_value: &["case", "else", "for", "if", "in", "return", "sizeof", "while"],
        untyped: &["auto", "const", "define"],
        type_statements: &["typedef"],
        pointer_targets: &["int", "char"],
        other_integers: &["long", "short"],
        boolean: Some("bool"),
        ..COMMON.declarations
    },
    idioms: Idioms {
        mix_ups: &[SHORT_FOR_INT, CHAR_FOR_INT, (6.0, "abs fabs")],
        scanners: &["scanf"],
        wider_types: &[("long long", "%lld"), ("double", "%lf")],
        rewrites: &[
            (10.0, "int @a ;", "int @a = 0;"),
            (6.0, "float", "double"),
            (4.0, "pow ( @e )", "(long long)pow(@e)"),
            (2.0, "= @a * @b", "= 1LL * @a * @b"),
            (1.0, "@a = @e ;", "@a = max(@a, @e);"),
            (1.0, "@a = @e ;", "@a = min(@a, @e);"),
            (2.0, "@a = 0", "@a = -2000000000"),
            (1.0, "@a = 0", "@a = 2000000000"),
            (1.0, "@a - @b", "abs(@a - @b)"),
        ],
        static_local: Some("static"),
        resets: &[Reset::Fill(1, MEMSET), Reset::Fill(2, MEMSET)],
        ..COMMON.idioms
    },
    ..COMMON
};

/// What a metamutant starts with.
pub const SWITCH: &str =
    "#ifdef __cplusplus\nextern \"C\"\n#else\nextern\n#endif\nint puzzle_judge_edit;\n";

pub const MUTATION: Mutation = Mutation {
    syntax: SYNTAX,
    schemata: Some(Schemata { prefix: SWITCH, suffix: "", value: "puzzle_judge_edit" }),
    flags: &["-O0", "switch.c"],
    optimising_flags: &["-O1"],
    files: &[("switch.c", include_str!("support/switch.c"))],
    serves_itself: cfg!(unix),
    ..Mutation::PLAIN
};
