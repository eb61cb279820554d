//! C#, under .NET or Mono.
//!
//! The solution is compiled by itself, and a launcher loads it into a thread with a large stack.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use itertools::{Itertools, chain};
use source::{Copies, Declarations, Expressions, Idioms, Lexicon, Reset, Statements, Syntax};

use crate::build::{Build, Invocation};
use crate::language::{Language, Symptom};
use crate::mutation::{Mutation, Schemata};
use crate::submission::SMALL_MEMORY_MIB;
use crate::syntax::{
    CHAR_FOR_INT, COMMON, SHORT_FOR_INT, SYMBOL_AND_WORD_CONNECTIVES, WORD_CONNECTIVE_MIX_UPS,
};
use crate::tool::Error;
use crate::trace::{Rebuild, Tracing};

pub const DOTNET: Language = Language {
    extensions: &["cs"],
    toolchain: "C# (.NET SDK, Mono)",
    tools: &["dotnet"],
    zig: &[],
    runtimes: &[],
    // This fails where there is only a runtime, and no SDK.
    probe: &["--version"],
    seconds: |c| 2.0 * c + 1.0,
    benchmark: None,
    faster: None,
    memory_mib: |c| 2 * c.max(SMALL_MEMORY_MIB) + 16,
    calls_function: true,
    copies: &["solution.cs"],
    find_copies: None,
    symptoms: &[
        ("OutOfMemoryException", Symptom::OutOfMemory),
        ("Out of memory.", Symptom::OutOfMemory),
        ("Stack overflow", Symptom::StackOverflow),
        ("StackOverflowException", Symptom::StackOverflow),
        ("CS5001", Symptom::NoMain),
    ],
    thread_crash: None,
    environment: &[
        ("DOTNET_CLI_TELEMETRY_OPTOUT", "1"),
        ("DOTNET_NOLOGO", "1"),
        // Otherwise each process leaves a socket in the temporary folder if it is killed.
        ("DOTNET_EnableDiagnostics", "0"),
        ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
    ],
    settings: &["DOTNET_", "COMPLUS_", "MONO_"],
    tracing: Tracing {
        environment: &[("MONO_ENV_OPTIONS", "--debug -O=-inline")],
        rebuild: Rebuild::WithFlags(&["-debug:portable", "-optimize-"]),
        ..Tracing::starting(&["Exception: "])
    },
    can_be_sampled: false,
    include_flag: None,
    quick_build_flag: None,
    runs_warm: false,
    empty_program: "class P { static void Main() {} }",
    mutation: &MUTATION,
    build: with_dotnet,
};

pub const MONO: Language = Language {
    tools: &["mcs"],
    runtimes: &["mono"],
    seconds: |c| (c + 5.0).max(2.0 * c + 1.0),
    symptoms: &[
        ("SIGSEGV", Symptom::BadAddress),
        ("SIGBUS", Symptom::BadAddress),
        ("error CS1644", Symptom::OldCSharp),
        ("error CS1525", Symptom::OldCSharp),
        ("error CS9010", Symptom::OldCSharp),
    ],
    environment: &[],
    build: with_mono,
    ..DOTNET
};

/// A new .NET project imports these namespaces implicitly, and so did Baekjoon.
const IMPLICIT_USINGS: &str = "global using System; global using System.Collections.Generic; \
    global using System.IO; global using System.Linq; global using System.Threading; \
    global using System.Threading.Tasks;";

/// Calls the SDK's compiler directly. `dotnet build` would take seconds more, and may go online.
fn with_dotnet(build: &Build<'_>) -> Result<Invocation, Error> {
    let (sdk_version, sdk) = newest(build, "--list-sdks", "")?;
    let (version, runtime) = newest(build, "--list-runtimes", "Microsoft.NETCore.App ")?;
    let libraries = fs::read_dir(runtime).map_err(|it| Error::CannotRun(build.tool.into(), it))?;
    let names = libraries.flatten().map(|entry| (entry.file_name(), entry.path()));
    let mut references = names.filter_map(|(name, path)| {
        let name = name.to_str()?;
        let is_managed = name.starts_with("System.") && !name.contains(".Native.");
        (is_managed && name.ends_with(".dll")).then(|| format!("\"-r:{}\"", path.display()))
    });
    build.write("references.rsp", references.join("\n"))?;
    let has_usings = sdk_version.split('.').next().and_then(|it| it.parse().ok()) >= Some(6);
    build.write("usings.cs", if has_usings { IMPLICIT_USINGS } else { "" })?;
    let framework = format!(r#"{{"name": "Microsoft.NETCore.App", "version": "{version}"}}"#);
    let config = format!(r#"{{"runtimeOptions": {{"framework": {framework}}}}}"#);
    build.write("launch.runtimeconfig.json", config)?;

    let compiler = Path::new(&sdk).join("Roslyn").join("bincore").join("csc.dll");
    let flags = ["-nologo", "-utf8output", "-preferreduilang:en", "@references.rsp", "usings.cs"];
    let start = chain!([compiler.into()], flags.map(OsString::from)).collect_vec();
    Ok(build.invocation(build.tool, compile(build, &start)?))
}

/// Runs the tool with the flag `list`, and returns the version and the folder on the last line that
/// starts with `prefix`. After the prefix, a line looks like `8.0.1 [/usr/lib/dotnet/sdk]`.
fn newest(build: &Build<'_>, list: &str, prefix: &str) -> Result<(String, OsString), Error> {
    let lines = build.compile([list])?;
    let mut lines = lines.lines().filter_map(|line| line.strip_prefix(prefix)?.split_once(" ["));
    let missing = Error::NoToolchain {
        name: DOTNET.toolchain,
        tried: DOTNET.tools.to_vec(),
        zig_would_do: false,
    };
    let (version, folder) = lines.next_back().ok_or(missing)?;
    Ok((version.to_owned(), Path::new(folder.trim_end_matches(']')).join(version).into()))
}

fn with_mono(build: &Build<'_>) -> Result<Invocation, Error> {
    let start = ["-langversion:latest", "-r:System.Numerics.dll"].map(OsString::from);
    Ok(build.invocation(build.sibling("mono")?, compile(build, &start)?))
}

/// Compiles the solution and the launcher, and returns the arguments for the runtime. The
/// compiler's arguments begin with `start`.
fn compile(build: &Build<'_>, start: &[OsString]) -> Result<Vec<OsString>, Error> {
    let compile = |arguments: Vec<&str>| {
        let common =
            ["-codepage:65001", "-warn:0", "-optimize+", "-unsafe", "-define:ONLINE_JUDGE"];
        build.compile(chain!(start.iter().cloned(), chain!(common, arguments).map(OsString::from)))
    };
    build.write("solution.cs", build.text())?;
    let target = if build.is_function { "-target:library" } else { "-target:exe" };
    compile(chain!([target, "-out:solution.dll", "solution.cs"], build.flags()).collect())?;
    build.write("launch.cs", include_str!("support/launch.cs"))?;
    compile(vec!["-out:launch.dll", "launch.cs"])?;
    let paths = ["launch.dll", "solution.dll"].map(|name| build.folder.join(name).into());
    Ok(chain!(paths, [build.allowance.stack_mib.min(2000).to_string().into()]).collect())
}

const SYNTAX: Syntax = Syntax {
    lexicon: Lexicon {
        line_comments: &["//", "#if", "#else", "#endif", "#pragma"],
        long_quotes: &["\"\"\""],
        directive: Some("#"),
        ..COMMON.lexicon
    },
    statements: Statements {
        loops: &["for", "foreach", "while", "do"],
        containers: &["class", "struct", "namespace", "enum", "interface"],
        bracketed_headers: &["if", "for", "foreach", "while"],
        block_arrows: &["=>"],
        function_arrows: &["=>"],
        never_repeated: &["using"],
        ..COMMON.statements
    },
    declarations: Declarations {
        before_a_value: &[
            "and", "case", "else", "for", "if", "in", "is", "not", "or", "return", "while",
        ],
        untyped: &["var", "define"],
        type_statements: &["using"],
        before_a_type: &["new"],
        pointer_targets: &["int", "char"],
        other_integers: &["long", "short"],
        boolean: Some("bool"),
        ..COMMON.declarations
    },
    expressions: Expressions {
        connectives: SYMBOL_AND_WORD_CONNECTIVES,
        removable_prefixes: &["!", "not", "-"],
        ..COMMON.expressions
    },
    idioms: Idioms {
        mix_ups: &[WORD_CONNECTIVE_MIX_UPS, SHORT_FOR_INT, CHAR_FOR_INT],
        resets: &[Reset::Clear("@.Clear()"), Reset::Fill(1, "System.Array.Clear(@, 0, @.Length)")],
        copies: Some(Copies {
            shallow: "(int[,])@.Clone()",
            deep: "System.Array.ConvertAll(@, row => (int[])row.Clone())",
            shallow_spellings: &["@.Clone()", "copy(@)"],
        }),
        ..COMMON.idioms
    },
    redirections: ". SetIn ( | . SetOut (",
    ..COMMON
};

const MUTATION: Mutation = Mutation {
    syntax: SYNTAX,
    schemata: Some(Schemata {
        prefix: "",
        suffix: r#"static class PuzzleJudge { public static readonly int EDIT =
            int.Parse(System.Environment.GetEnvironmentVariable("PUZZLE_JUDGE_EDIT")); }"#,
        value: "PuzzleJudge.EDIT",
    }),
    flags: &["-optimize-"],
    // Every run compiles the methods that it calls to machine code, with all their mutants.
    most_tokens: 20_000,
    ..Mutation::PLAIN
};
