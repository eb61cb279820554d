//! Describes a language as data. Each module of `languages` fills in a [`Syntax`].
//!
//! The rest of `source` spells out only what nearly every language has: brackets, the arithmetic
//! and comparison operators, and words such as `if`, `for`, `while`, `break` and `return`.

use crate::Layout;

/// Tokens, each as it is written in a file.
pub type Words = &'static [&'static str];

/// A piece of code in which `@` stands for a variable or an expression.
pub type Template = &'static str;

/// All that is needed to read and edit the files of one language.
pub struct Syntax {
    pub layout: Layout,
    /// Whether statements may stand outside any function.
    pub is_script: bool,
    pub lexicon: Lexicon,
    pub statements: Statements,
    pub declarations: Declarations,
    pub expressions: Expressions,
    pub idioms: Idioms,
    /// Code that may replace standard input or standard output: runs of tokens, with ` | ` between runs.
    pub redirections: &'static str,
}

/// How text is split into tokens.
pub struct Lexicon {
    /// What starts a comment that runs to the end of the line, or a directive that is skipped too.
    pub line_comments: Words,
    /// What opens and what closes a comment that may span lines.
    pub block_comment: Option<(&'static str, &'static str)>,
    /// Delimiters of a string that ends at the next such delimiter, whatever lies between.
    pub long_quotes: Words,
    /// A quotation mark, besides `"` and `'`, whose strings may span lines.
    pub multiline_quote: Option<char>,
    /// Operators of several characters, the longest first.
    pub long_symbols: Words,
    /// The symbols that may stand between the angle brackets of a type's arguments.
    pub type_symbols: Words,
    /// The symbol that starts a statement which ends with its line, such as a macro's definition.
    pub directive: Option<&'static str>,
    /// Words that are never taken for the name of a variable or a function.
    pub keywords: Words,
}

/// The words that give statements and blocks their structure.
pub struct Statements {
    /// Words in the header of a block that runs at most once.
    pub branches: Words,
    /// Words in the header of a loop.
    pub loops: Words,
    /// Words in the header of a block of cases.
    pub switches: Words,
    /// Words in the header of a function. A header with no known word is a function's too.
    pub functions: Words,
    /// Words in the header of a block that holds only declarations, such as a class.
    pub containers: Words,
    /// Words that carry a statement on after the end of a block, such as `else`.
    pub continuations: Words,
    /// The single word for `else if`, if there is one.
    pub else_if: Option<&'static str>,
    /// The word that labels one case, and the word that labels all the others.
    pub case: &'static str,
    pub default_case: &'static str,
    /// Words whose header is in round brackets, and may be followed by a body with no braces.
    pub bracketed_headers: Words,
    /// Words that show, after a closing bracket, that the header is not over yet.
    pub header_operators: Words,
    /// Whether a header with no brackets around it may contain semicolons.
    pub has_semicolons_in_headers: bool,
    /// Arrows after which a brace opens a block.
    pub block_arrows: Words,
    /// Those of the arrows whose block is always read as a function's body.
    pub function_arrows: Words,
    /// Tokens that, just inside a brace, may end the parameters of a closure.
    pub parameter_ends: Words,
    /// The first words of statements that never declare a name in the block around them.
    pub control: Words,
    /// The first words of statements that are never deleted, moved or repeated.
    pub fixed: Words,
    /// A statement with any of these words is never repeated elsewhere.
    pub never_repeated: Words,
    /// A statement that does nothing.
    pub empty: &'static str,
}

/// How names are declared, and how far they are visible.
pub struct Declarations {
    pub scope: Scope,
    /// A name after one of these words is being used. After any other word, it is being declared.
    pub before_a_value: Words,
    /// Words that declare a name without giving its type.
    pub untyped: Words,
    /// Operators that declare the name on their left.
    pub operators: Words,
    /// Tokens after which a square bracket opens a list of new names.
    pub before_a_pattern: Words,
    /// The first words of statements whose names are all those of types or modules.
    pub type_statements: Words,
    /// A name after one of these is a type's.
    pub before_a_type: Words,
    /// A name before one of these is a type's or a module's.
    pub after_a_type: Words,
    /// Types after which `*` or `&` makes a pointer or a reference, and is no operator.
    pub pointer_targets: Words,
    /// The usual type of a whole number.
    pub integer: &'static str,
    /// The other types of whole numbers.
    pub other_integers: Words,
    pub boolean: Option<&'static str>,
    /// The function at which a program starts.
    pub entry_point: &'static str,
}

/// How far a local variable is visible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// To the end of the block that declares it.
    Block,
    /// To the end of the function that assigns it.
    Function,
}

/// How conditions and other expressions are written.
pub struct Expressions {
    pub true_literal: &'static str,
    pub false_literal: &'static str,
    /// What is put before a condition to negate it, with any space that it needs.
    pub not: &'static str,
    /// The operators with which an edit joins two conditions.
    pub and: &'static str,
    pub or: &'static str,
    /// Every operator with which a file may join two conditions.
    pub connectives: Words,
    /// A second pair of operators for "equal" and "not equal", which not every author uses.
    pub strict_equality: Option<[&'static str; 2]>,
    /// Whether `i`, `i + 1`, `i++` and `++i` are tried in place of each other.
    pub tries_increments: bool,
    /// Operators and functions that may be taken away from before their operand.
    pub removable_prefixes: Words,
}

/// The usual bugs of a language and its library, and the code that fixes them.
pub struct Idioms {
    /// Tokens that are typed in place of each other, besides those that all languages have.
    pub mix_ups: &'static [MixUps],
    /// Functions and members that give the length of a collection.
    pub lengths: Words,
    /// Functions whose first argument may be the bound of a loop.
    pub ranges: Words,
    /// Pairs of members that are easily taken for each other.
    pub paired_members: &'static [[&'static str; 2]],
    /// Names that mark a statement as one that reads input or prints.
    pub input_and_output: Words,
    /// In a statement with one of these names, `<<` and `>>` are not shifts.
    pub streams: Words,
    /// The word that makes all the calls of a function share one local variable.
    pub static_local: Option<&'static str>,
    /// A statement that goes on to a loop's next round if the condition `@` holds.
    pub continue_if: Template,
    pub resets: &'static [Reset],
    /// How to copy a list. There is no need where assignment itself copies.
    pub copies: Option<Copies>,
    /// The name of a parameter, changed so that its argument is passed by reference.
    pub reference_parameter: Option<Template>,
    pub shared_rows: Option<SharedRows>,
    pub sorting: Option<Sorting>,
    /// The list `@` from its last item to its first.
    pub reversed: Option<Template>,
    /// Functions that read by a format string, into the addresses that follow it.
    pub scanners: Words,
    pub boxing: Option<Boxing>,
    /// The types that hold what the usual integer cannot, each with its format for `printf`, the likeliest first.
    pub wider_types: &'static [(&'static str, &'static str)],
    /// Each is a weight, a pattern of tokens with spaces between them, and the code to put in its place. `@a` and `@b`
    /// stand for values, `@v` for a variable that is read, and `@e` for all up to the next token, or the statement's end.
    /// `@n` is one name, and `^` is the start of a statement.
    pub rewrites: &'static [(f64, &'static str, &'static str)],
}

/// Where numbers are objects, which `==` compares by identity.
pub struct Boxing {
    pub types: Words,
    /// Methods that take an element out of a collection.
    pub getters: Words,
}

/// Groups of tokens, with the weight of an edit that puts one in place of another of its group.
///
/// A space separates tokens, and a comma and a space separate groups: `"< <=, > >="`.
pub type MixUps = (f64, &'static str);

/// A statement that returns the variable `@` to its first state.
pub enum Reset {
    /// Empties a collection.
    Clear(Template),
    /// Fills an array of this many dimensions with `#`, which stands for the zero of its type.
    Fill(usize, Template),
}

/// Expressions that copy the list `@`.
pub struct Copies {
    /// Copies the list alone.
    pub shallow: Template,
    /// Copies a list of lists, with its rows.
    pub deep: Template,
    /// The ways in which people write a shallow copy, where they may have needed a deep one.
    pub shallow_spellings: &'static [Template],
}

/// A way to make a table whose rows are all the same list by mistake.
pub enum SharedRows {
    /// A list of one row is multiplied by a count. The `fix` replaces the whole product.
    Multiplied { fix: fn(row: &str, count: &str) -> String },
    /// One row is passed to a `method`. The `fix` replaces its argument, with the brackets.
    Filled { method: &'static str, fix: fn(row: &str) -> String },
}

/// How to make a sort run in the opposite order.
pub struct Sorting {
    pub functions: Words,
    /// Rewrites a call, which is given from the function's name up to its closing bracket.
    pub reversed: fn(call: &str, has_arguments: bool) -> String,
}

impl Statements {
    pub fn is_case_label(&self, word: &str) -> bool {
        word == self.case || word == self.default_case
    }

    /// Whether `word` is followed by a condition.
    pub fn takes_condition(&self, word: &str) -> bool {
        matches!(word, "if" | "while") || self.else_if == Some(word)
    }
}

impl Expressions {
    pub fn is_boolean(&self, word: &str) -> bool {
        word == self.true_literal || word == self.false_literal
    }

    pub fn is_comparison(&self, word: &str) -> bool {
        matches!(word, "<" | "<=" | ">" | ">=" | "==" | "!=") || self.is_strict_equality(word)
    }

    pub fn is_strict_equality(&self, word: &str) -> bool {
        self.strict_equality.is_some_and(|operators| operators.contains(&word))
    }
}
