//! `--watch` judges each save, until Ctrl-C.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

use crate::{Desk, text};

/// Ends the judge if the test fails.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
#[ignore = "needs Python"]
fn each_save_is_judged_on_the_last_counterexample_first() {
    let desk = Desk::with(&[("1.in", "1\n2"), ("2.in", "1\n4"), ("a.py", "print(2)")]);
    let mut command = desk.command(&["12100", "a.py", "--input", ".", "--watch", "--json"]);
    let mut judge = Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let (stdout, (sender, lines)) = (judge.0.stdout.take().unwrap(), mpsc::channel());
    thread::spawn(move || BufReader::new(stdout).lines().try_for_each(|it| sender.send(it)));
    let next = || -> Value {
        lines.recv_timeout(Duration::from_secs(60)).unwrap().unwrap().parse().unwrap()
    };
    let (file, draft) = (desk.home.path().join("a.py"), desk.home.path().join("draft"));
    assert_eq!(next()["counterexample"]["input"], "1\n4\n");

    fs::write(&file, "print(").unwrap();
    assert_eq!(next()["verdict"], "CE");

    // This fails both inputs, and is saved by a rename after a while with no file.
    fs::remove_file(&file).unwrap();
    thread::sleep(Duration::from_millis(300));
    fs::write(&draft, "print(8)").and_then(|()| fs::rename(&draft, &file)).unwrap();
    assert_eq!(next()["counterexample"]["input"], "1\n4\n");

    fs::write(&file, "input(); print(input())").unwrap();
    let line = next();
    assert!(line["verdict"] == "AC" && line["passed"] == 2, "{line}");

    Command::new("sh").args(["-c", &format!("kill -INT {}", judge.0.id())]).status().unwrap();
    assert_eq!(judge.0.wait().unwrap().code(), Some(130));
    assert_eq!(fs::read_dir(&desk.scratch).unwrap().count(), 0);
}

#[test]
#[ignore = "needs Python"]
fn runs_are_set_apart_and_the_watch_ends_when_nobody_reads_it() {
    let desk = Desk::with(&[("1.in", "1\n2"), ("a.py", "print(4)")]);
    let mut command = desk.command(&["12100", "a.py", "--input", ".", "--watch"]);
    let mut judge = Running(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
    let mut lines = BufReader::new(judge.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(
        lines.next().unwrap().contains("== run 1 ==") && lines.any(|line| line.starts_with("WA"))
    );
    desk.write("a.py", "print(2)");
    assert!(
        lines.any(|line| line.contains("== run 2 ==")) && lines.next().unwrap().starts_with("AC")
    );
    drop(lines);
    let notes = std::io::read_to_string(judge.0.stderr.take().unwrap()).unwrap();
    assert!(notes.contains("the last counterexample now passes"), "{notes}");
    assert_eq!(judge.0.wait().unwrap().code(), Some(0));
}

#[test]
fn a_folder_is_refused() {
    let output = Desk::with(&[("a.py", "")]).run(&["12100", ".", "--watch"]);
    assert_eq!(output.status.code(), Some(2));
    assert!(text(&output.stderr).contains("--watch takes one file"));
}
