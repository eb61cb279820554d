//! The `puzzle-judge` command, run as a user runs it.
//!
//! Tests that need a toolchain other than Rust's are ignored; `.ci/run` runs the commonest, and `.ci/full` all.

mod advice;
#[cfg(target_os = "linux")]
mod backwards;
mod commands;
#[cfg(target_os = "linux")]
mod confinement;
mod contract;
mod crashes;
mod dialects;
mod folders;
mod formats;

mod korean;
mod languages;
#[cfg(target_os = "linux")]
mod limits;
mod mistakes;

#[cfg(target_os = "linux")]
mod portable;
mod problems;
mod slowness;
mod study;
mod suggest;
#[cfg(target_os = "linux")]
mod trouble;
mod truth;
#[cfg(target_os = "linux")]
mod verdicts;
mod warm;
#[cfg(unix)]
mod watch;
mod wrong_steps;

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const CAVE: &str = include_str!("../fixtures/cave.c");
const BLOCKS: &str = include_str!("../fixtures/blocks.c");
const SLIDE: &str = include_str!("../fixtures/slide.c");
const SLIDE_IN_PYTHON: &str = include_str!("../fixtures/slide.py");

/// On these the answer is the first tile, or the number of rows less three.
const TILES_IN: (&str, &str) = ("tiles.in", "Example 1\n2\n64 4\n4 2\n=> 64");
const BLOCKS_IN: (&str, &str) = ("blocks.in", "[[0,0,0,0],[0,0,0,0],[0,0,0,17],[0,17,17,17]]");

/// A user's folder, with an awkward name, and folders for the judge's scratch files and its cache.
struct Desk {
    home: TempDir,
    scratch: TempDir,
    cache: TempDir,
}

impl Desk {
    /// Gives the problem `sums` enough tests for warm runs, and for every kind of edit.
    fn add_many_sums(&self) {
        for test in 10..50 {
            self.write(&format!("sums/{test}.in"), &format!("{test} 1\n"));
            self.write(&format!("sums/{test}.out"), &format!("{}\n", test + 1));
        }
    }

    fn with(files: &[(&str, &str)]) -> Self {
        let folder = || tempfile::Builder::new().prefix("내 풀이 ").tempdir().unwrap();
        let desk = Self { home: folder(), scratch: folder(), cache: folder() };
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_puzzle-judge"));
        command
            .args(args)
            .current_dir(&self.home)
            .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.scratch.path())))
            .env("PUZZLE_LANG", "en")
            .envs(["XDG_CACHE_HOME", "LOCALAPPDATA"].map(|name| (name, self.cache.path())))
            .env_remove("PUZZLE_PROBLEMS")
            // So that no result depends on how much this machine gets done within the judge's deadlines.
            .env("PUZZLE_JUDGE_TEST_TIME_SCALE", "20")
            .env("PUZZLE_JUDGE_TEST_SPEED", "1")
            .env("LC_ALL", "C.UTF-8");
        command
    }

    /// The judge, started by a shell `script` that calls it as `"$@"`.
    #[cfg(target_os = "linux")]
    fn in_shell(&self, script: &str, args: &[&str]) -> Output {
        let mut shell = Command::new("bash");
        shell.args(["-c", script, "bash", env!("CARGO_BIN_EXE_puzzle-judge")]).args(args);
        shell
            .env("PUZZLE_LANG", "en")
            .env("PUZZLE_JUDGE_TEST_SPEED", "1")
            .current_dir(&self.home)
            .env("TMPDIR", self.scratch.path())
            .output()
            .unwrap()
    }

    fn run(&self, args: &[&str]) -> Output {
        let output = self.command(args).output().unwrap();
        assert_eq!(fs::read_dir(&self.scratch).unwrap().count(), 0, "scratch files are left");
        output
    }

    /// What it prints for people.
    fn report(&self, args: &[&str]) -> String {
        text(&self.run(args).stdout).to_owned()
    }

    /// The lines of JSON, after checking that the exit status fits them.
    fn judge(&self, args: &[&str]) -> Vec<Value> {
        let output = self.run(&[&args[..1], &["--json"], &args[1..]].concat());
        let lines: Vec<Value> = serde_json::Deserializer::from_slice(&output.stdout)
            .into_iter()
            .map(Result::unwrap)
            .collect();
        let status = i32::from(lines.iter().any(|line| line["verdict"] != "AC"));
        assert_eq!(
            output.status.code(),
            Some(status),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        lines
    }
}

/// `source` with each first text replaced by the second.
fn patched(source: &str, patches: &[(&str, &str)]) -> String {
    patches.iter().fold(source.to_owned(), |source, (from, to)| {
        assert!(source.contains(from), "{from}");
        source.replace(from, to)
    })
}

/// A folder of tests for the problem of adding two numbers.
const SUMS: [(&str, &str); 6] = [
    ("sums/1.in", "5 3\n"),
    ("sums/1.out", "8\n"),
    ("sums/2.in", "20 1\n"),
    ("sums/2.out", "21\n"),
    ("sums/3.in", "4 9\n"),
    ("sums/3.out", "13\n"),
];

/// Checks each file's verdict on one input, and that the user's folder is left as it was.
fn check_with(problem: &str, flags: &[&str], files: &[(&str, &str, &[u8])]) -> Vec<Value> {
    let input = if problem == "42894" { BLOCKS_IN } else { TILES_IN };
    let desk = Desk::with(&[input, ("package.json", r#"{"type": "module"}"#)]);
    files.iter().for_each(|(name, _, code)| fs::write(desk.home.path().join(name), code).unwrap());
    let names: Vec<_> = files.iter().map(|(name, ..)| *name).collect();
    let lines = desk.judge(&[&[problem, "--input", input.0], flags, &names[..]].concat());
    assert_eq!(lines.len(), files.len());
    for (line, (name, verdict, _)) in lines.iter().zip(files) {
        assert!(line["file"] == *name && line["verdict"] == *verdict, "{line}");
        let message = line["message"].as_str().unwrap();
        assert!(
            *verdict == "MLE" || message.is_empty() == ["AC", "WA"].contains(verdict),
            "{line}"
        );
        assert!(!message.contains("puzzle-judge-"), "{line}");
    }
    assert_eq!(fs::read_dir(&desk.home).unwrap().count(), files.len() + 2);
    lines
}

fn check(problem: &str, files: &[(&str, &str, &[u8])]) {
    check_with(problem, &[], files);
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}
