//! The defaults for a [`Syntax`]. Each language's module starts from these, and states what
//! differs.

use source::{
    Declarations, Expressions, Idioms, Layout, Lexicon, MixUps, Scope, Statements, Syntax, Words,
};

/// A compiled language with braces and semicolons.
pub const COMMON: Syntax = Syntax {
    layout: Layout::Semicolons,
    is_script: false,
    lexicon: Lexicon {
        line_comments: &["//"],
        block_comment: Some(("/*", "*/")),
        long_quotes: &[],
        multiline_quote: None,
        long_symbols: LONG_SYMBOLS,
        type_symbols: &[",", "::", "[", "*", "?"],
        directive: None,
        keywords: KEYWORDS,
    },
    statements: Statements {
        branches: &["if", "else", "try"],
        loops: &["for", "while", "do"],
        switches: &["switch"],
        functions: &[],
        containers: &[],
        continuations: &["else", "catch", "finally"],
        else_if: None,
        case: "case",
        default_case: "default",
        bracketed_headers: &["if", "for", "while"],
        header_operators: &["in"],
        has_semicolons_in_headers: false,
        block_arrows: &[],
        function_arrows: &[],
        // A needless entry here only makes a mutant's copy larger, but a missing one breaks it.
        parameter_ends: &["->", "in"],
        control: &["if", "for", "while", "do", "switch", "return", "break", "continue"],
        fixed: &["import", "from"],
        never_repeated: &[],
        empty: ";",
    },
    declarations: Declarations {
        scope: Scope::Block,
        before_a_value: &["case", "else", "for", "if", "in", "return", "while"],
        untyped: &[],
        operators: &["in"],
        before_a_pattern: &[],
        type_statements: &["import", "package"],
        before_a_type: &[],
        after_a_type: &["::"],
        pointer_targets: &[],
        integer: "int",
        other_integers: &[],
        boolean: None,
        entry_point: "main",
    },
    expressions: Expressions {
        true_literal: "true",
        false_literal: "false",
        not: "!",
        and: "&&",
        or: "||",
        connectives: &["&&", "||"],
        strict_equality: None,
        tries_increments: true,
        removable_prefixes: &["!", "-"],
    },
    idioms: Idioms {
        mix_ups: &[],
        // People give these names to their own members and functions too, in any language.
        lengths: &["len", "length", "size", "Length", "count"],
        ranges: &["range"],
        paired_members: &[["first", "second"]],
        input_and_output: INPUT_AND_OUTPUT,
        streams: &[],
        static_local: None,
        continue_if: "if (@) continue",
        resets: &[],
        copies: None,
        reference_parameter: None,
        shared_rows: None,
        sorting: None,
        reversed: None,
        scanners: &[],
        boxing: None,
        wider_types: &[],
        rewrites: &[],
    },
    redirections: "freopen ( | freopen_s ( | . rdbuf (",
};

/// For the languages in which `and` and `or` are operators, beside `&&` and `||`.
pub const SYMBOL_AND_WORD_CONNECTIVES: Words = &["&&", "||", "and", "or"];
pub const WORD_CONNECTIVE_MIX_UPS: MixUps = (6.0, "and or");

/// For the languages whose `short` and `char` may be too narrow for what an `int` can hold.
pub const SHORT_FOR_INT: MixUps = (2.0, "short int");
pub const CHAR_FOR_INT: MixUps = (1.0, "char int");

/// One table serves every language, since a file seldom has another language's operator by chance.
const LONG_SYMBOLS: Words = &[
    "===", "!==", "<<=", ">>=", ">>>", "//=", "**=", "...", "..<", "..=", "==", "!=", "<=", ">=",
    "&&", "||", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<", ">>", "->", "=>",
    "::", ":=", "**", "//", "..",
];

/// One list serves every language. Taking a variable for a keyword only loses a few edits.
#[rustfmt::skip]
const KEYWORDS: Words = &[
    "and", "as", "auto", "bool", "boolean", "break", "case", "catch", "char", "class", "const",
    "continue", "def", "default", "define", "del", "do", "double", "elif", "else", "endl", "enum",
    "except", "false", "False", "final", "float", "fn", "for", "foreach", "from", "fun", "func",
    "function", "global", "if", "import", "in", "int", "is", "lambda", "let", "long", "mut",
    "namespace", "new", "nil", "None", "nonlocal", "not", "null", "NULL", "nullptr", "of",
    "operator", "or", "package", "pass", "private", "public", "return", "self", "short", "signed",
    "sizeof", "static", "std", "struct", "switch", "this", "throw", "throws", "true", "True", "try",
    "typedef", "undefined", "unsigned", "until", "using", "val", "var", "void", "when", "while",
    "with",
];

/// Each of these is in several libraries, and is a usual name for a solution's own helper.
#[rustfmt::skip]
const INPUT_AND_OUTPUT: Words = &[
    "input", "readLine", "readline", "nextInt", "nextToken", "print", "printf", "println", "log",
];
