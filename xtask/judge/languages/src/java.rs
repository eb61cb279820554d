//! Java, with any package and any name for its class.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::{Itertools, chain};
use source::{Boxing, Copies, Declarations, Idioms, Lexicon, MixUps, Reset, Statements, Syntax};

use crate::build::{Build, Invocation};
use crate::language::{Language, Symptom};
use crate::mutation::{Mutation, Schemata};
use crate::submission::SMALL_MEMORY_MIB;
use crate::syntax::{CHAR_FOR_INT, COMMON, SHORT_FOR_INT};
use crate::tool::Error;
use crate::trace::Tracing;

pub const JAVA: Language = Language {
    extensions: &["java"],
    toolchain: "Java (JDK)",
    tools: &["javac"],
    zig: &[],
    runtimes: &["java"],
    probe: &["-J-XX:-UsePerfData", "-J-XshowSettings:properties", "-version"],
    seconds: |c| 2.0 * c + 1.0,
    benchmark: None,
    faster: None,
    memory_mib: |c| 2 * c.max(SMALL_MEMORY_MIB) + 32,
    calls_function: true,
    // The copy is named after its class. The user knows that name, so messages can keep it.
    copies: &[],
    find_copies: Some(find_copies),
    symptoms: &[
        ("OutOfMemoryError", Symptom::OutOfMemory),
        ("StackOverflowError", Symptom::StackOverflow),
        ("SIGSEGV", Symptom::BadAddress),
        ("SIGBUS", Symptom::BadAddress),
    ],
    thread_crash: Some("Exception in thread"),
    environment: &[],
    settings: &["JAVA_", "_JAVA_", "JDK_", "KOTLIN_"],
    tracing: Tracing {
        small_stack_flag: Some("-Xss64m"),
        ..Tracing::starting(&["Exception in thread", "Caused by: "])
    },
    can_be_sampled: false,
    include_flag: None,
    quick_build_flag: None,
    runs_warm: true,
    empty_program: "class Main { public static void main(String[] arguments) {} }",
    mutation: &MUTATION,
    build,
};

/// Flags that make any JVM print UTF-8, including one that runs a compiler. The first property
/// works up to Java 17, the fourth and the fifth from Java 19 on, and the other two on a Windows console. The last keeps temporary files in its own folder.
const JVM_FLAGS: &str = "-Dfile.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8 \
    -Dsun.stderr.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -Djava.io.tmpdir=.";

/// A user's flag that starts with one of these is for `java`, and any other for the compiler.
const RUNTIME_PREFIXES: [&str; 6] = ["-Xss", "-Xms", "-Xmx", "-XX:", "-D", "-ea"];

fn is_for_runtime(flag: &str) -> bool {
    RUNTIME_PREFIXES.iter().any(|prefix| flag.starts_with(prefix))
}

/// The arguments for a compiler that runs on the JVM: the JVM's flags, `own`, and the user's flags.
pub fn for_compiler<'a>(build: &'a Build<'_>, own: impl Iterator<Item = &'a str>) -> Vec<String> {
    // A compiler runs too briefly to gain from the JVM's optimising tier.
    let quick =
        ["-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Duser.language=en"];
    let jvm = chain!(JVM_FLAGS.split(' '), quick).map(|flag| format!("-J{flag}"));
    let users = build.flags().filter(|flag| !is_for_runtime(flag));
    jvm.chain(chain!(own, users).map(str::to_owned)).collect()
}

/// The flags for `java`.
pub fn for_runtime(build: &Build<'_>) -> Vec<OsString> {
    let stack = format!("-Xss{}m", build.allowance.stack_mib.clamp(512, 1024));
    let heap = format!("-Xmx{}m", (build.allowance.memory_mib * 3 / 4).max(32));
    // Windows counts the initial heap as used, and by default that grows with the machine's memory.
    let memory = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xms32m", &stack, &heap];
    let users = build.flags().filter(|flag| is_for_runtime(flag));
    let all = chain!(memory, ["-DONLINE_JUDGE=1", "-DBOJ=1"], JVM_FLAGS.split(' '), users);
    all.map(OsString::from).collect()
}

fn build(build: &Build<'_>) -> Result<Invocation, Error> {
    let java = build.sibling("java")?;
    compile(build)?;
    let classes = if build.is_function {
        let owners = classes_with(build, &["solution"], "Solution").map_err(Error::Scratch)?;
        chain!(["PuzzleJudgeCall".into()], owners).collect()
    } else {
        // How a class file spells the name and the type of `main`.
        let main = ["\0\x04main", "([Ljava/lang/String;)V"];
        let owners = classes_with(build, &main, "Main").map_err(Error::Scratch)?;
        vec![owners.into_iter().next().unwrap_or("Main".into())]
    };
    let path = ["-cp".into(), build.folder.into()];
    Ok(build.invocation(java, chain!(for_runtime(build), path, classes)))
}

/// The classes that `javac` loads, in a form that it maps at once. That needs Java 13.
const ARCHIVE: &str = "javac.jsa";

const SERVER: &str = include_str!("support/PuzzleJudgeServer.java");

/// A folder with our server's class, and the [`ARCHIVE`] that compiling it leaves. The tool must be `javac`.
fn kit(build: &Build<'_>) -> Option<PathBuf> {
    build.made_once(SERVER, |build| {
        let dump = format!("-J-XX:ArchiveClassesAtExit={ARCHIVE}");
        compile_server(build, &[&dump]).or_else(|_| compile_server(build, &[]))
    })
}

fn compile_server(build: &Build<'_>, flags: &[&str]) -> Result<String, Error> {
    build.write("PuzzleJudgeServer.java", SERVER)?;
    build.compile(for_compiler(build, chain!(flags.iter().copied(), ["PuzzleJudgeServer.java"])))
}

fn compile(build: &Build<'_>) -> Result<String, Error> {
    let source = without_package(&build.text());
    build.write("PuzzleJudgeCall.java", include_str!("support/PuzzleJudgeCall.java"))?;
    let caller = build.is_function.then_some("PuzzleJudgeCall.java");
    let kit = kit(build);
    let archive = kit.as_ref().map(|it| it.join(ARCHIVE)).filter(|it| it.is_file());
    let archive = archive.map(|it| format!("-J-XX:SharedArchiveFile={}", it.display()));
    let compile_as = |file: &str| {
        build.write(file, &source)?;
        let archive = archive.iter().flat_map(|it| [it, "-J-Xlog:disable"]);
        let arguments =
            for_compiler(build, chain!(archive, ["-encoding", "UTF-8", "-nowarn", file], caller));
        build.reading(kit.as_ref(), |build| build.compile(arguments))
    };
    // A public class must be in a file of its own name, and the compiler says which that is.
    let compiled = compile_as("Main.java");
    if let Err(Error::Compile(message)) = &compiled
        && let Some((_, rest)) = message.split_once("should be declared in a file named ")
        && let Some(file) = rest.split_whitespace().next()
    {
        fs::remove_file(build.folder.join("Main.java")).map_err(Error::Scratch)?;
        return compile_as(file);
    }
    compiled
}

/// The names of the copies in `folder`: every Java file that is not one of the judge's own.
fn find_copies(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
    names.filter(|name| name.ends_with(".java") && !name.starts_with("PuzzleJudge")).collect()
}

/// Removes the `package` declaration but keeps its line, so that line numbers do not change.
fn without_package(source: &str) -> String {
    let mut lines = source.split('\n').map(|line| match line.split_once(';') {
        Some((start, rest)) if start.trim_start().starts_with("package ") => rest,
        _ => line,
    });
    lines.join("\n")
}

/// The compiled classes whose files contain all of `texts`, with the `usual` one first.
fn classes_with(build: &Build<'_>, texts: &[&str], usual: &str) -> io::Result<Vec<OsString>> {
    let mut classes = Vec::new();
    for entry in fs::read_dir(build.folder)? {
        let path = entry?.path();
        if path.extension() == Some("class".as_ref()) {
            let code = fs::read(&path)?;
            let has = |text: &&str| code.windows(text.len()).contains(&text.as_bytes());
            classes.extend(path.file_stem().filter(|_| texts.iter().all(has)).map(OsString::from));
        }
    }
    // A nested class is named `Outer$Inner`.
    let is_usual = |class: &OsString| class.to_string_lossy().rsplit('$').next() == Some(usual);
    classes.sort_by_key(|class| (!is_usual(class), class.clone()));
    Ok(classes)
}

/// The methods for the two ends of a `Deque`.
pub const DEQUE_MIX_UPS: MixUps = (4.0, "poll pollLast, pollFirst pollLast, addFirst addLast");

const SYNTAX: Syntax = Syntax {
    lexicon: Lexicon { long_quotes: &["\"\"\""], ..COMMON.lexicon },
    statements: Statements {
        functions: &["throws"],
        containers: &["class", "enum", "interface"],
        block_arrows: &["->"],
        ..COMMON.statements
    },
    declarations: Declarations {
        untyped: &["var"],
        before_a_type: &["new"],
        other_integers: &["long", "short"],
        boolean: Some("boolean"),
        ..COMMON.declarations
    },
    idioms: Idioms {
        mix_ups: &[DEQUE_MIX_UPS, SHORT_FOR_INT, CHAR_FOR_INT],
        resets: &[
            Reset::Clear("@.clear()"),
            Reset::Fill(1, "java.util.Arrays.fill(@, #)"),
            Reset::Fill(2, "for (int at = 0; at < @.length; at++) java.util.Arrays.fill(@[at], #)"),
        ],
        wider_types: &[("long", "%d")],
        rewrites: &[
            (6.0, "float", "double"),
            (2.0, "@a == @b", "@a.equals(@b)"),
            (2.0, "= @a * @b", "= (long) @a * @b"),
            (1.0, "@a = @e ;", "@a = Math.max(@a, @e);"),
            (1.0, "@a = @e ;", "@a = Math.min(@a, @e);"),
            (2.0, "@a = 0", "@a = -2000000000"),
            (1.0, "@a = 0", "@a = 2000000000"),
            (1.0, "@a - @b", "Math.abs(@a - @b)"),
        ],
        boxing: Some(Boxing {
            types: &["Integer", "Long"],
            getters: &[
                "get",
                "getFirst",
                "getLast",
                "peek",
                "peekFirst",
                "peekLast",
                "poll",
                "pollFirst",
                "pollLast",
                "pop",
                "remove",
                "removeFirst",
                "removeLast",
                "element",
                "lastElement",
            ],
        }),
        copies: Some(Copies {
            shallow: "@.clone()",
            deep: "java.util.Arrays.stream(@).map(int[]::clone).toArray(int[][]::new)",
            shallow_spellings: &["@.clone()", "copy(@)"],
        }),
        ..COMMON.idioms
    },
    redirections: ". setIn ( | . setOut (",
    ..COMMON
};

pub const MUTATION: Mutation = Mutation {
    syntax: SYNTAX,
    schemata: Some(Schemata {
        prefix: "",
        suffix: r#"class PuzzleJudge { static final int EDIT = Integer.parseInt(
            System.getProperty("PUZZLE_JUDGE_EDIT", System.getenv("PUZZLE_JUDGE_EDIT"))); }"#,
        value: "PuzzleJudge.EDIT",
    }),
    // Report every error in one run, including those about unreachable code.
    flags: &["-Xmaxerrs", "9999", "-proc:none", "-XDshould-stop.ifError=FLOW"],
    // A method may have only 64 KiB of code.
    most_tokens: 28_000,
    server: Some(server),
    ..Mutation::PLAIN
};

fn server(build: &Build<'_>) -> Result<Invocation, Error> {
    let (java, javac) = (build.sibling("java")?, build.sibling("javac")?);
    let with_javac = Build { tool: &javac, flags: &[], time_used: Default::default(), ..*build };
    let classes = match kit(&with_javac) {
        Some(kit) => kit,
        None => compile_server(&with_javac, &[]).map(|_| build.folder.into())?,
    };
    let start = [
        "-XX:TieredStopAtLevel=1".into(),
        "-cp".into(),
        (&classes).into(),
        "PuzzleJudgeServer".into(),
    ];
    Ok(build
        .reading(Some(&classes), |build| build.invocation(java, chain!(for_runtime(build), start))))
}
