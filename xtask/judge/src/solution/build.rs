//! Builds a file in a scratch folder, so that the user's own folder is never written.

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::SeekFrom;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use itertools::{Itertools, chain};

use super::language::{Language, locate};
use super::{Interrupted, without_folder};
use crate::process::{self, Allowance, Ending};

const FOR_A_COMPILER: Allowance = Allowance { time: Duration::from_secs(120), memory_kib: 4 << 20 };

/// What the compiler said.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct CompileError(pub String);

/// A program and its arguments.
type Invocation = (PathBuf, Vec<OsString>);

pub struct Builder<'a> {
    /// The compiler or interpreter.
    pub tool: &'a Path,
    /// The scratch folder.
    pub home: &'a Path,
    pub bytes: &'a [u8],
    /// Whether it is a function `solution(board)`, which needs a caller.
    pub is_function: bool,
    /// Whether JavaScript is an ES module.
    pub is_module: bool,
    pub memory_mib: u64,
}

impl Builder<'_> {
    /// Builds it, and tells how to run it. The error may be a [`CompileError`].
    pub fn build(&self, language: Language) -> Result<Invocation> {
        match language {
            Language::Python => self.python(),
            Language::JavaScript => self.javascript(),
            Language::Java => self.java(),
            Language::C => self.native("solution.c", &["-std=gnu11"]),
            Language::Cpp => self.cpp(),
            Language::Rust => self.rust(),
        }
    }

    fn python(&self) -> Result<Invocation> {
        let solution = self.write("solution.py", self.bytes)?;
        self.compile(&["-m", "py_compile", "solution.py"])?;
        let caller = self.write("puzzle_judge_call.py", include_bytes!("support/call.py"))?;
        Ok((self.tool.to_owned(), chain!(self.is_function.then_some(caller), [solution]).collect()))
    }

    fn javascript(&self) -> Result<Invocation> {
        // The extension settles the kind of script, whatever a package.json further up may say.
        let name = if self.is_module { "solution.mjs" } else { "solution.cjs" };
        self.write(name, self.bytes)?;
        self.compile(&["--check", name])?;
        let call = if self.is_function { "\n;puzzleJudgeCall(solution);\n" } else { "" };
        let solution = self.write(name, &[self.bytes, call.as_bytes()].concat())?;
        let preload = self.write("preload.cjs", include_bytes!("support/preload.cjs"))?;
        // Node's own 1 MB overflows on a flood fill of 100×100. This fits the 8 MB that Unix gives.
        let stack = cfg!(unix).then(|| "--stack-size=7000".into());
        Ok((self.tool.to_owned(), chain!(stack, ["--require".into(), preload, solution]).collect()))
    }

    fn cpp(&self) -> Result<Invocation> {
        const FLAGS: [&str; 3] = ["-std=gnu++17", "-idirafter", "."];
        // Compilers differ in which of these their other headers bring in, so code that the judge took
        // may lack one here.
        let leaky =
            ["climits", "cstdint", "cstdio", "cstdlib", "cstring"].map(|name| ["-include", name]);
        self.native("solution.cpp", &FLAGS).or_else(|error| match error.is::<CompileError>() {
            true => self.native("solution.cpp", &[&FLAGS, leaky.as_flattened()].concat()),
            false => Err(error),
        })
    }

    fn native(&self, name: &str, flags: &[&str]) -> Result<Invocation> {
        self.write(name, self.bytes)?;
        self.write("call.cpp", include_bytes!("support/call.cpp"))?;
        self.write("bits/stdc++.h", include_bytes!("support/bits/stdc++.h"))?;
        let (main, program) =
            (if self.is_function { "call.cpp" } else { name }, format!("solution{EXE_SUFFIX}"));
        let common = [main, "-o", &program, "-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-lm"];
        // Windows gives a stack of 1 MB, and finds MinGW's libraries only if they are on the PATH.
        let platform: &[_] =
            if cfg!(windows) { &["-Wl,--stack,268435456", "-static"] } else { &[] };
        self.compile(&[flags, &common, platform].concat())?;
        Ok((self.home.join(program), Vec::new()))
    }

    fn rust(&self) -> Result<Invocation> {
        self.write("solution.rs", self.bytes)?;
        let program = format!("solution{EXE_SUFFIX}");
        let common = ["solution.rs", "-o", &program, "--edition", "2021", "-O", "-A", "warnings"];
        let stack = match (cfg!(windows), cfg!(target_env = "msvc")) {
            (true, true) => Some("-Clink-arg=/STACK:268435456"),
            (true, false) => Some("-Clink-arg=-Wl,--stack,268435456"),
            (false, _) => None,
        };
        self.compile(&chain!(common, stack).collect_vec())?;
        Ok((self.home.join(program), Vec::new()))
    }

    fn java(&self) -> Result<Invocation> {
        let beside = self.tool.with_file_name(format!("java{EXE_SUFFIX}"));
        let java = if beside.is_file() { beside } else { locate("java".as_ref())? };
        let text = String::from_utf8_lossy(self.bytes);
        // The line stays, empty, so that the compiler's line numbers are the user's.
        let mut lines =
            text.split('\n').map(|line| match line.trim_start().starts_with("package ") {
                true => line.split_once(';').map_or(line, |(_, rest)| rest),
                false => line,
            });
        let text = lines.join("\n");
        self.write("PuzzleJudgeCall.java", include_bytes!("support/PuzzleJudgeCall.java"))?;
        let compile_as = |file: &str| {
            self.write(file, text.as_bytes())?;
            let flags = [
                "-J-XX:-UsePerfData",
                "-J-Duser.language=en",
                "-encoding",
                "UTF-8",
                "-nowarn",
                file,
            ];
            self.compile(
                &chain!(flags, self.is_function.then_some("PuzzleJudgeCall.java")).collect_vec(),
            )
        };
        // A public class must be in a file of its own name, and the compiler says which that is.
        if let Err(error) = compile_as("Main.java") {
            let message = error.to_string();
            let wanted = message.split_once("should be declared in a file named ");
            let file = wanted.and_then(|(_, rest)| rest.split_whitespace().next()).ok_or(error)?;
            fs::remove_file(self.home.join("Main.java"))?;
            compile_as(file)?;
        }

        let heap = format!("-Xmx{}m", self.memory_mib * 3 / 4);
        let flags = [
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Xss512m",
            // Windows counts the first heap as used, and by default that grows with the machine.
            "-Xms32m",
            &heap,
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
            "-Dfile.encoding=UTF-8",
            "-cp",
        ];
        let mut arguments: Vec<OsString> =
            chain!(flags.map(OsString::from), [self.home.into()]).collect();
        if self.is_function {
            arguments.push("PuzzleJudgeCall".into());
            arguments.extend(self.classes_with(&["solution"], "Solution")?);
        } else {
            let mains = self.classes_with(&["\0\x04main", "([Ljava/lang/String;)V"], "Main")?;
            arguments.push(mains.into_iter().next().unwrap_or("Main".into()));
        }
        Ok((java, arguments))
    }

    /// The compiled classes that hold all of `names`, with the `usual` one first.
    fn classes_with(&self, names: &[&str], usual: &str) -> Result<Vec<OsString>> {
        let mut classes = Vec::new();
        for entry in fs::read_dir(self.home)? {
            let path = entry?.path();
            if path.extension() == Some("class".as_ref()) {
                let code = fs::read(&path)?;
                let has =
                    |name: &&str| code.windows(name.len()).any(|bytes| bytes == name.as_bytes());
                classes.extend(
                    path.file_stem().filter(|_| names.iter().all(has)).map(OsStr::to_owned),
                );
            }
        }
        classes.sort_by_key(|class| (class != usual, class.clone()));
        Ok(classes)
    }

    /// Writes a file of the scratch folder, and returns its path.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<OsString> {
        let path = self.home.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.home))?;
        fs::write(&path, bytes)?;
        Ok(path.into())
    }

    fn compile(&self, arguments: &[&str]) -> Result<()> {
        let mut command = Command::new(self.tool);
        // If it is interrupted, its temporary files go with the scratch folder.
        command
            .args(arguments)
            .current_dir(self.home)
            .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.home)));
        let run = process::run(command, "", self.home, FOR_A_COMPILER)
            .with_context(|| format!("cannot run {}", self.tool.display()))?;
        let said = [process::ERRORS, process::OUTPUT]
            .map(|name| super::read(&self.home.join(name), SeekFrom::Start(0)));
        match run.ending {
            Ending::Exited(status) if status.success() => Ok(()),
            Ending::Exited(_) => {
                Err(CompileError(without_folder(&said.concat(), self.home)).into())
            }
            Ending::Interrupted => Err(Interrupted.into()),
            _ => {
                Err(CompileError("the compiler took too long, or too much memory".to_owned())
                    .into())
            }
        }
    }
}
