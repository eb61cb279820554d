//! C++, under GCC or Clang, with libstdc++ or libc++.

use std::path::PathBuf;

use itertools::chain;
use source::{Declarations, Expressions, Idioms, Reset, Sorting, Statements, Syntax};

use crate::build::{Build, Invocation, Workaround};
use crate::c;
use crate::language::{Language, Symptom};
use crate::mutation::Mutation;
use crate::syntax::{
    CHAR_FOR_INT, SHORT_FOR_INT, SYMBOL_AND_WORD_CONNECTIVES, WORD_CONNECTIVE_MIX_UPS,
};
use crate::tool::Error;

pub const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++"],
    toolchain: "C++",
    tools: &["g++", "clang++", "c++"],
    // Our own `.c` files must be taken for C++, as the other tools take them.
    zig: &["c++", "-x", "c++"],
    calls_function: true,
    copies: &["solution.cpp"],
    symptoms: &[
        ("std::bad_alloc", Symptom::OutOfMemory),
        ("undeclared identifier 'solution'", Symptom::NoFunction),
        ("'solution' was not declared", Symptom::NoFunction),
        ("‘solution’ was not declared", Symptom::NoFunction),
    ],
    mutation: &Mutation { syntax: SYNTAX, ..c::MUTATION },
    build,
    ..c::C
};

/// Versions of the library differ in which of these their other headers include, so a file that
/// Baekjoon compiled may lack one here. The C headers are tried alone first, since the others
/// declare names such as `count` that a file may use for its own.
const C_HEADERS: &str =
    "-include climits -include stdint.h -include cstdio -include cstdlib -include cstring";
const CPP_HEADERS: &str = "-include algorithm -include array -include functional -include limits \
    -include numeric -include string -include tuple -include utility -include vector";

fn build(build: &Build<'_>) -> Result<Invocation, Error> {
    build.write("solution.cpp", build.text())?;
    build.write("call.cpp", include_str!("support/call.cpp"))?;
    build.write("include/bits/stdc++.h", include_str!("support/bits/stdc++.h"))?;
    let main = if build.is_function { "call.cpp" } else { "solution.cpp" };
    let own_names = include_str!("support/own_names.cpp");
    build.write("own_names.cpp", own_names.replace("PUZZLE_JUDGE_MAIN", &format!("\"{main}\"")))?;

    let plain = (None, vec![main]);
    let c_headers =
        (Some(Workaround::Headers), chain!([main], C_HEADERS.split(' ')).collect::<Vec<_>>());
    let headers = (c_headers.0, chain!(c_headers.1.clone(), CPP_HEADERS.split(' ')).collect());
    // In a namespace `main` is an ordinary function, which needs this flag to leave out `return`.
    let own_names = (Some(Workaround::OwnNamesFirst), vec!["own_names.cpp", "-fno-strict-return"]);
    // The likeliest attempt comes first. Old compilers know C++20 and C++23 only as `2a` and `2b`.
    let attempts = [
        ("C++17", "-std=gnu++17", &plain),
        ("C++17", "-std=gnu++17", &c_headers),
        ("C++14", "-std=gnu++14", &plain),
        ("C++20", "-std=gnu++2a", &plain),
        ("C++17", "-std=gnu++17", &headers),
        ("C++17", "-std=gnu++17", &own_names),
        ("C++14", "-std=gnu++14", &c_headers),
        ("C++14", "-std=gnu++14", &headers),
        ("C++20", "-std=gnu++2a", &headers),
        ("C++20", "-std=gnu++2a", &own_names),
        ("C++11", "-std=gnu++11", &plain),
        ("C++23", "-std=gnu++2b", &plain),
        ("C++98", "-std=gnu++98", &plain),
    ];
    let has_every_header = build.text().contains("bits/stdc++.h");
    let useful = attempts.into_iter().filter(|(_, _, (workaround, _))| {
        !has_every_header || *workaround != Some(Workaround::Headers)
    });
    // Clang refuses these two things, of which GCC only warns.
    let mut lenient = vec!["-Wno-narrowing", "-Wno-register"];
    if ["__gcd", "__lg"].iter().any(|name| build.text().contains(name)) {
        build.write("gnu_extras.h", include_str!("support/gnu_extras.h"))?;
        lenient.extend(["-include", "gnu_extras.h"]);
    }
    let attempts = useful.map(|(name, standard, (workaround, arguments))| {
        (
            name,
            *workaround,
            chain!([standard], lenient.clone(), arguments.iter().copied()).collect(),
        )
    });
    let mut attempts: Vec<c::Attempt<'_>> = attempts.collect();
    let precompiled = precompiled_library(build);
    let header = precompiled.as_ref().map(|it| it.join(PRECOMPILED).display().to_string());
    attempts[0].2.splice(1..1, header.iter().flat_map(|header| ["-include", header]));
    build.reading(precompiled.as_ref(), |build| c::compile(build, &CPP, attempts))
}

/// GCC reads `library.h.gch` in place of this, if it was made with like flags.
const PRECOMPILED: &str = "library.h";

/// A folder with `bits/stdc++.h` precompiled, if the file starts with that. To parse it takes most of a build.
fn precompiled_library(build: &Build<'_>) -> Option<PathBuf> {
    const INCLUDE: &str = "#include<bits/stdc++.h>";
    let text = build.text();
    // Any other directive before it may change what it means.
    let first = text
        .trim_start_matches(c::SWITCH)
        .lines()
        .map(str::trim)
        .find(|line| line.starts_with('#') || line.contains("/*"));
    let is_first = first?.replace(' ', "").starts_with(INCLUDE);
    let is_gcc = !cfg!(target_os = "macos") && build.tool.file_name()?.to_str()?.starts_with("g++");
    let is_usual = build
        .flags()
        .all(|flag| !flag.starts_with('-') || flag.starts_with("-O") || flag.starts_with("-I"));
    if !(is_first && is_gcc && is_usual) {
        return None;
    }
    let level = build.flags().filter(|flag| flag.starts_with("-O")).last();
    let arguments = chain!(
        ["-std=gnu++17", "-x", "c++-header", PRECOMPILED],
        c::COMMON_FLAGS.split(' '),
        level
    );
    build.made_once(arguments.clone().collect::<Vec<_>>(), |build| {
        build.write(PRECOMPILED, INCLUDE)?;
        build.compile(arguments)
    })
}

const SYNTAX: Syntax = Syntax {
    statements: Statements {
        containers: &["class", "struct", "namespace", "enum"],
        never_repeated: &["cin", "cout", "scanf", "using"],
        ..c::SYNTAX.statements
    },
    declarations: Declarations {
        before_a_value: &[
            "and", "case", "else", "for", "if", "in", "not", "or", "return", "sizeof", "while",
        ],
        before_a_pattern: &["auto", "&", "const"],
        type_statements: &["typedef", "using"],
        before_a_type: &["new"],
        pointer_targets: &["auto", "int", "char", "string"],
        ..c::SYNTAX.declarations
    },
    expressions: Expressions {
        connectives: SYMBOL_AND_WORD_CONNECTIVES,
        removable_prefixes: &["!", "not", "-"],
        ..c::SYNTAX.expressions
    },
    idioms: Idioms {
        mix_ups: &[
            WORD_CONNECTIVE_MIX_UPS,
            (4.0, "push_front push_back, pop_front pop_back, set multiset"),
            SHORT_FOR_INT,
            CHAR_FOR_INT,
        ],
        streams: &["cin", "cout"],
        resets: &[Reset::Clear("@.clear()"), Reset::Fill(1, c::MEMSET), Reset::Fill(2, c::MEMSET)],
        reference_parameter: Some("&@"),
        sorting: Some(Sorting {
            functions: &["sort"],
            reversed: |call, _| call.replace(".begin(", ".rbegin(").replace(".end(", ".rend("),
        }),
        ..c::SYNTAX.idioms
    },
    ..c::SYNTAX
};
