//! What the tests of the three solvers' commands have in common.

#![allow(clippy::missing_panics_doc, reason = "a panic is how a test fails")]

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// A solver's command, with one input and its answer.
#[derive(Debug)]
pub struct Solver {
    /// The path of the program.
    pub program: &'static str,
    /// This is in the file `a.in`, and on standard input, of each [`run`](Self::run).
    pub input: &'static str,
    /// What the command prints for it.
    pub answer: &'static str,
}

impl Solver {
    /// The command with these `arguments`, in English.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(self.program);
        command.env("PUZZLE_LANG", "en").args(arguments);
        command
    }

    /// Runs the command on the input, checks its exit `status`, and returns its standard output.
    #[track_caller]
    pub fn run(&self, arguments: &str, status: i32) -> String {
        self.run_in("en", arguments, status)
    }

    #[track_caller]
    fn run_in(&self, language: &str, arguments: &str, status: i32) -> String {
        let folder = tempfile::tempdir().unwrap();
        let input = folder.path().join("a.in");
        fs::write(&input, self.input).unwrap();
        let mut command = self.command(&Vec::from_iter(arguments.split_whitespace()));
        command.env("PUZZLE_LANG", language).current_dir(&folder);
        let output = command.stdin(File::open(input).unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Checks that the JSON which these `arguments` print has each of `keys`, given as a JSON pointer.
    #[track_caller]
    pub fn check_keys(&self, arguments: &str, keys: &[(&str, Value)]) {
        let printed: Value = serde_json::from_str(&self.run(arguments, 0)).unwrap();
        for (key, value) in keys {
            assert_eq!(printed.pointer(key), Some(value), "{key}");
        }
    }

    /// Checks the flags and exit statuses that every solver has.
    pub fn check_common_flags(&self) {
        for arguments in ["", "-", "a.in", "--explain", "--replay a.html", "--replay a.svg"] {
            assert!(self.run(arguments, 0).ends_with(self.answer), "{arguments}");
        }
        let name = Path::new(self.program).file_stem().unwrap().to_str().unwrap();
        for arguments in ["-h", "--help", "-V", "--version"] {
            assert!(self.run(arguments, 0).contains(name), "{arguments}");
        }
        for arguments in ["missing.in", "--no-such-flag", "--replay a.png", "--lang fr"] {
            assert_eq!(self.run(arguments, 2), "");
        }
        for (language, flag, is_korean) in [
            ("ko", "", true),
            ("en", "", false),
            ("en", "--lang ko", true),
            ("ko", "--lang=en", false),
        ] {
            let said = self.run_in(language, &format!("--explain {flag}"), 0);
            assert_eq!(
                said.contains(|c| ('가'..='힣').contains(&c)),
                is_korean,
                "{language} {flag}"
            );
        }
        assert_eq!(self.run_in("ko", "--json", 0), self.run("--json", 0));
    }
}
