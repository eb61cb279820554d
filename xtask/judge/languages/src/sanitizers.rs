//! The address and undefined-behaviour sanitizers of GCC and Clang: their flags, and their reports.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;
use std::{fs, io};

use itertools::{Itertools, chain};

use crate::build::{Dialect, Workaround};
use crate::tool::{locate, run_tool};
use crate::trace::TracedFile;
use crate::zig::is_zig;

/// A run continues after a finding, because the first one may be harmless. Leaks are not reported,
/// because they never make a solution fail.
const OPTIONS: &[(&str, &str)] = &[
    (
        "ASAN_OPTIONS",
        "halt_on_error=0:detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
         handle_abort=1:handle_sigill=1:handle_sigtrap=1:verify_asan_link_order=0:\
         print_legend=0:print_summary=0:color=never",
    ),
    (
        "UBSAN_OPTIONS",
        "handle_abort=1:handle_sigill=1:handle_sigtrap=1:print_stacktrace=1:print_summary=0:color=never",
    ),
];

/// The environment variables for a run under the sanitizers.
pub fn environment() -> Vec<(&'static str, &'static str)> {
    // Clang needs another program to turn addresses into lines. Debian's looks only for the one of
    // its own version, which may not be installed. GCC needs none, and macOS has its own.
    static SYMBOLIZER: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
        let names = ["llvm-symbolizer", "addr2line"].into_iter();
        names.filter(|_| cfg!(target_os = "linux")).find_map(|name| locate(name.as_ref()).ok())
    });
    let path = SYMBOLIZER.as_ref().and_then(|path| path.to_str());
    let paths = ["ASAN_SYMBOLIZER_PATH", "UBSAN_SYMBOLIZER_PATH"].map(|name| Some((name, path?)));
    chain!(OPTIONS.iter().copied(), paths.into_iter().flatten()).collect()
}

/// With this among the user's flags, no sanitizer is tried.
pub const OPT_OUT: &str = "-fno-sanitize=all";

/// With this variable set, a program that was built with the sanitizers exits as soon as they have started.
pub const ONLY_START: (&str, &str) = ("PUZZLE_JUDGE_ONLY_START", "1");

/// The flags for the address sanitizer, which Zig lacks, and which hangs on macOS 26.4.
pub const ADDRESS_FLAGS: [&str; 2] = ["-fsanitize=address", "-fsanitize-recover=address"];

/// Of the checks for undefined behaviour, only those that often explain a failure are asked for.
const FLAGS: &str = "-O0 -g -fsanitize=bounds,integer-divide-by-zero,signed-integer-overflow \
    -D_GLIBCXX_ASSERTIONS \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";

/// The other flags for the compiler `tool`. They name a file in the `scratch` folder, which must last until
/// the build is over.
pub fn prepare(tool: &Path, dialect: Option<Dialect>, scratch: &Path) -> io::Result<Vec<String>> {
    let unbuffered = scratch.join("unbuffered.c");
    fs::write(&unbuffered, include_str!("support/unbuffered.c"))?;
    // On macOS, `gcc` is Clang too.
    let mut version = Command::new(tool);
    version.arg("--version");
    let is_clang = is_zig(tool)
        || (run_tool(version, scratch, Duration::from_secs(2)).is_ok()
            && process::read_start(&scratch.join(process::STDOUT)).contains("clang"));
    // This workaround puts `main` in a namespace, where leaving out its `return` would be reported.
    let is_in_namespace =
        dialect.is_some_and(|it| it.workaround == Some(Workaround::OwnNamesFirst));
    let flags = chain!(
        FLAGS.split(' '),
        // This part of Clang's `bounds` ends the run with no report.
        is_clang.then_some("-fno-sanitize=local-bounds"),
        (!is_in_namespace).then_some("-fsanitize=return"),
    );
    Ok(chain!(flags.map(str::to_owned), [unbuffered.display().to_string()]).collect())
}

/// What a sanitizer saw a line do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Index {
        index: i64,
        length: u64,
    },
    ReadOutside,
    WriteOutside,
    UseAfterFree,
    BadAddress,
    /// The line failed an assertion of the standard library.
    OutsideContainer,
    DivisionByZero,
    Overflow,
    NoReturn,
    /// The line has a call that repeats until the stack is used up.
    Recursion,
    /// The stack is used up although no call repeats.
    StackOverflow,
    /// Any other fault, such as an uncaught exception, which has a message of its own.
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub line: usize,
    pub fault: Fault,
    /// Whether the run ended there.
    pub is_fatal: bool,
}

/// What comes before the description of undefined behaviour. The second is Zig's.
const UNDEFINED: [&str; 2] = [": runtime error: ", " panic: "];

/// What comes before the name of a bad access or of a signal.
const ADDRESS: [&str; 2] = ["ERROR: AddressSanitizer: ", "ERROR: UndefinedBehaviorSanitizer: "];

/// The rest of `line`, if it has one of the `markers`.
fn after<'a>(line: &'a str, markers: [&str; 2]) -> Option<&'a str> {
    markers.iter().find_map(|marker| Some(line.split_once(marker)?.1))
}

/// The findings in `stderr` that have a frame in `file`, in order.
pub fn findings(stderr: &str, file: &TracedFile) -> Vec<Finding> {
    let is_start = |line: &str| after(line, UNDEFINED).or(after(line, ADDRESS)).is_some();
    let lines = stderr.lines().collect_vec();
    let failed_in_library = lines
        .iter()
        .any(|line| line.contains("include/c++/") && line.to_lowercase().contains("assertion"));
    let reports = lines.chunk_by(|_, next| !is_start(next)).filter(|it| is_start(it[0]));
    let finding = |report: &[&str]| {
        // A blank line ends the stack. After it come others, such as where the memory was
        // allocated.
        let stack = report.iter().take_while(|line| !line.is_empty());
        let line = stack.clone().find_map(|text| file.line_in(text))?;
        let (fault, is_fatal) = match after(report[0], UNDEFINED) {
            Some(what) => undefined(what)?,
            None => {
                let is_write = stack.clone().any(|line| line.starts_with("WRITE"));
                // The assertions of libc++ print nothing, and trap inside the library's own function.
                let innermost = stack.clone().find(|line| line.contains("#0 "));
                let what = after(report[0], ADDRESS)?;
                let is_trap = ["ILL", "TRAP"].iter().any(|signal| what.starts_with(signal));
                let has_trapped = is_trap
                    && innermost
                        .is_some_and(|frame| frame.contains("std::") || frame.contains("libc++"));
                address(what, is_write, failed_in_library || has_trapped)
            }
        };
        Some(match file.repeated_call(stack.copied()).filter(|_| fault == Fault::StackOverflow) {
            Some(line) => Finding { line, fault: Fault::Recursion, is_fatal },
            None => Finding { line, fault, is_fatal },
        })
    };
    reports.filter_map(finding).collect()
}

/// Reads a report of the undefined-behaviour sanitizer: the fault, and whether it ends the run.
fn undefined(what: &str) -> Option<(Fault, bool)> {
    // As in "index 5 out of bounds for type 'int [5][9]'".
    let index = || {
        let index = what.strip_prefix("index ")?.split(' ').next()?.parse().ok()?;
        let length = what.split_once('[')?.1.split(']').next()?.parse().ok()?;
        Some(Fault::Index { index, length })
    };
    Some(match what {
        _ if what.starts_with("index ") => (index().unwrap_or(Fault::ReadOutside), false),
        _ if what.starts_with("division by zero") => (Fault::DivisionByZero, true),
        _ if what.starts_with("signed integer overflow") => (Fault::Overflow, false),
        _ if what.contains("without returning a value") => (Fault::NoReturn, true),
        _ => return None,
    })
}

/// Reads a report of the address sanitizer: the fault, and whether it ends the run.
fn address(what: &str, is_write: bool, failed_in_library: bool) -> (Fault, bool) {
    match what.split([' ', ':']).next().unwrap_or_default() {
        "stack-overflow" => (Fault::StackOverflow, true),
        "SEGV" | "BUS" => (Fault::BadAddress, true),
        "ABRT" | "ILL" | "TRAP" if failed_in_library => (Fault::OutsideContainer, true),
        "ABRT" | "ILL" | "TRAP" | "FPE" => (Fault::Other, true),
        kind if kind.contains("use-after") => (Fault::UseAfterFree, false),
        kind if kind.ends_with("flow") || kind == "unknown-crash" => {
            (if is_write { Fault::WriteOutside } else { Fault::ReadOutside }, false)
        }
        _ => (Fault::Other, false),
    }
}
