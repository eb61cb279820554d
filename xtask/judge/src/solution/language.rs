//! The languages that a file can be in: their allowances, and their tools.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use grid::cli::Refusal;

use crate::problem::Limits;
use crate::process::Allowance;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    JavaScript,
    Java,
    C,
    Cpp,
    Rust,
}

use Language::*;

impl Language {
    pub fn of(file: &Path) -> Result<Self> {
        match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("py") => Ok(Python),
            Some("js" | "cjs" | "mjs") => Ok(JavaScript),
            Some("java") => Ok(Java),
            Some("c") => Ok(C),
            Some("cpp" | "cc" | "cxx" | "c++") => Ok(Cpp),
            Some("rs") => Ok(Rust),
            _ => Err(Refusal::new(format!("cannot tell the language of {}", file.display()))
                .with_cure(
                    "a solution is a .py, .js, .java, .c, .cpp or .rs file; \
                     an input goes after --input, and any other program after --",
                )
                .into()),
        }
    }

    /// The names that the copy in the scratch folder may have. Java's depends on its class.
    pub fn copies(self) -> &'static [&'static str] {
        match self {
            Python => &["solution.py"],
            JavaScript => &["solution.cjs", "solution.mjs"],
            Java => &[],
            C => &["solution.c"],
            Cpp => &["solution.cpp"],
            Rust => &["solution.rs"],
        }
    }

    /// The problem's limits, with Baekjoon's extra time and memory for a runtime.
    pub fn allowance(self, limits: Limits) -> Allowance {
        let (times, extra) = match self {
            Python | JavaScript => (3, 2),
            Java => (2, 1),
            C | Cpp | Rust => (1, 0),
        };
        let memory_mib = if times > 1 { 2 * limits.memory_mib + 32 } else { limits.memory_mib };
        Allowance {
            time: times * limits.time + Duration::from_secs(extra),
            memory_kib: memory_mib * 1024,
        }
    }

    /// The interpreter or compiler: the one `chosen`, or else the first usual one that works.
    pub fn tool(self, chosen: Option<&OsStr>) -> Result<PathBuf> {
        if let Some(name) = chosen {
            let path = locate(name)?;
            return Ok(self.probe(&path).unwrap_or(path));
        }
        let (what, names): (_, &[_]) = match self {
            Python => ("Python", &["python3", "py", "python"]),
            JavaScript => ("Node.js", &["node", "nodejs"]),
            Java => ("a Java JDK", &["javac"]),
            C => ("a C compiler", &["gcc", "clang", "cc"]),
            Cpp => ("a C++ compiler", &["g++", "clang++", "c++"]),
            Rust => ("Rust", &["rustc"]),
        };
        names.iter().find_map(|name| self.probe(&locate(name.as_ref()).ok()?)).with_context(|| {
            format!(
                "cannot find {what} (tried {}): install it, or name it by --with",
                names.join(", ")
            )
        })
    }

    /// The tool at `path`, unless it does not run: Windows and macOS ship stubs under these names.
    /// Python is asked where it really is, since a version manager's shim takes ten times as long.
    fn probe(self, path: &Path) -> Option<PathBuf> {
        let question: &[_] = match self {
            Python => &["-X", "utf8", "-c", "import sys; print(sys.executable)"],
            Java => &["-J-XX:-UsePerfData", "-version"],
            _ => &["--version"],
        };
        let output = Command::new(path).args(question).stdin(Stdio::null()).output().ok()?;
        let told = PathBuf::from(String::from_utf8_lossy(&output.stdout).trim());
        output
            .status
            .success()
            .then(|| if self == Python && told.is_file() { told } else { path.to_owned() })
    }
}

/// The program of this name, as a path that works from any folder.
pub fn locate(name: &OsStr) -> Result<PathBuf> {
    let found =
        which::which(name).map_err(|_| anyhow!("cannot find the program {}", name.display()))?;
    Ok(std::path::absolute(found)?)
}
