//! The `puzzle-judge` command, run as a user runs it.
//!
//! Tests that need a toolchain other than Rust's are ignored; `.ci/run` runs them.

mod commands;
mod languages;
mod mistakes;
mod mutants;
#[cfg(target_os = "linux")]
mod verdicts;

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const CAVE: &str = include_str!("../fixtures/cave.c");
const BLOCKS: &str = include_str!("../fixtures/blocks.c");
const SLIDE: &str = include_str!("../fixtures/slide.c");

/// A user's folder, with an awkward name, and a folder for the judge's scratch files.
struct Desk {
    home: TempDir,
    scratch: TempDir,
}

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = || tempfile::Builder::new().prefix("내 풀이 ").tempdir().unwrap();
        let desk = Self { home: folder(), scratch: folder() };
        files.iter().for_each(|(name, text)| fs::write(desk.home.path().join(name), text).unwrap());
        desk
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_puzzle-judge"));
        command
            .args(args)
            .current_dir(&self.home)
            .env("TMPDIR", self.scratch.path())
            .env("LC_ALL", "C.UTF-8");
        command
    }

    fn run(&self, args: &[&str]) -> Output {
        let output = self.command(args).output().unwrap();
        assert_eq!(fs::read_dir(&self.scratch).unwrap().count(), 0, "scratch files are left");
        output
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
