//! Tells the user what a judgement found: in a row, in full, or as JSON.

mod advice;

use std::io::{self, Write};
use std::path::Path;

use grid::text::{counted, printable};
use itertools::{Itertools, chain};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::difference;
use crate::problem::Problem;
use crate::session::Judgement;
use crate::solution::{Trial, Verdict};

/// The most lines of an input, of a message and of the right steps that are shown.
const INPUT_LINES: usize = 26;
const MESSAGE_LINES: usize = 14;
const STEP_LINES: usize = 80;

pub struct Report<'a> {
    pub problem: &'a dyn Problem,
    pub judgement: &'a Judgement,
    pub seed: u64,
    /// The input that `--save` wrote.
    pub saved: Option<&'a Path>,
    /// The command that gives this judgement again.
    pub repeat: &'a str,
}

impl Report<'_> {
    pub fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let it = self.judgement;
        let counterexample = it.failure.as_ref().map(|trial| {
            json!({ "input": trial.case.input, "expected": trial.case.expected, "actual": trial.actual })
        });
        let line = json!({
            "file": it.name,
            "verdict": it.verdict.code(),
            "time_ms": it.time.as_millis() as u64,
            "memory_kib": it.memory_kib,
            "seed": self.seed,
            "mistake": it.mistake.map(|theory| json!({ "name": theory.name, "hint": theory.hint })),
            "counterexample": counterexample,
            "passed": it.passed,
            "repeatable": it.is_repeatable,
            "message": self.message().join("\n"),
            "saved": self.saved.map(Path::to_string_lossy),
        });
        writeln!(out, "{line}")
    }

    /// One line, with the name padded to `width`.
    pub fn row(&self, out: &mut dyn Write, width: usize) -> io::Result<()> {
        let it = self.judgement;
        let remark = match (it.verdict, it.mistake) {
            (_, Some(theory)) => theory.name.to_owned(),
            (Verdict::CompileError, _) => self
                .message()
                .into_iter()
                .find(|line| line.to_lowercase().contains("error"))
                .unwrap_or_default(),
            _ if !it.is_repeatable => "not repeatable".to_owned(),
            _ => it.verdict.to_string(),
        };
        let (code, name) = (it.verdict.code(), printable(&it.name));
        let (pad, time) = (" ".repeat(width.saturating_sub(name.width())), it.time.as_millis());
        match it.verdict {
            Verdict::CompileError => writeln!(out, "{code:3}  {name}{pad}  {remark}"),
            _ => {
                let memory = self.memory().unwrap_or_default();
                writeln!(out, "{code:3}  {name}{pad}  {time:>6} ms  {memory:>9}  {remark}")
            }
        }
    }

    pub fn full(&self, out: &mut dyn Write) -> io::Result<()> {
        let it = self.judgement;
        write!(out, "{}  {}: {}", it.verdict.code(), printable(&it.name), it.verdict)?;
        let passed = counted(it.passed, "input");
        let time = format!("at most {} ms", it.time.as_millis());
        let used = chain!([time], self.memory()).join(", ");
        match it.verdict {
            Verdict::CompileError => writeln!(out)?,
            Verdict::Accepted => writeln!(out, " on {passed} ({used})")?,
            _ => writeln!(out, ", after passing {passed} ({used})")?,
        }
        if let Some(failure) = &it.failure {
            self.failure(out, failure)?;
        }
        if !it.message.is_empty() {
            let heading =
                if it.verdict == Verdict::WrongAnswer { "It also printed:\n" } else { "" };
            writeln!(out, "\n{heading}{}", self.message().iter().format("\n"))?;
        }
        if let Some(theory) = it.mistake {
            writeln!(out, "\nLikely mistake ({}):\n  {}", theory.name, theory.hint)?;
        }
        for advice in advice::advice(self.problem, it) {
            writeln!(out, "\n{advice}")?;
        }
        if it.failure.is_some() {
            writeln!(out)?;
            if let Some(saved) = self.saved {
                writeln!(
                    out,
                    "Saved as {}, with its answer and its replay page beside it.",
                    saved.display()
                )?;
            }
            writeln!(out, "To repeat: {}", printable(self.repeat))?;
        }
        Ok(())
    }

    fn failure(&self, out: &mut dyn Write, failure: &Trial) -> io::Result<()> {
        let input = &failure.case.input;
        if input.lines().count() > INPUT_LINES || input.len() > 3000 {
            let start: String = input.lines().next().unwrap_or_default().chars().take(40).collect();
            let way = self.unless_saved(" --save DIR writes it to a file.");
            writeln!(out, "\nThe input starts `{start}`, and is too large to show.{way}")?;
        } else {
            write!(out, "\nInput:\n{input}")?;
        }
        if failure.verdict != Verdict::WrongAnswer {
            return Ok(());
        }
        writeln!(out, "\n{}", difference::draw(&failure.case.expected, &failure.actual))?;
        let (mut steps, mut drawn) = (Vec::new(), Ok(()));
        self.problem.explain(input, &mut |scene| drawn = grid::cli::draw(scene, &mut steps));
        drawn?;
        match steps.split(|&byte| byte == b'\n').count() <= STEP_LINES {
            true => write!(out, "\nThe right steps. {}", String::from_utf8_lossy(&steps)),
            false => {
                let way = self.unless_saved(" --save DIR writes a page that plays them.");
                writeln!(out, "\nThe right steps are too long to show.{way}")
            }
        }
    }

    fn unless_saved(&self, text: &'static str) -> &'static str {
        if self.saved.is_none() { text } else { "" }
    }

    /// The start of a compiler's message, or the end of a crash's.
    fn message(&self) -> Vec<String> {
        let lines = self.judgement.message.trim_start_matches('\n').lines();
        let lines =
            lines.map(|line| printable(&line.chars().take(200).collect::<String>())).collect_vec();
        match lines.len().checked_sub(MESSAGE_LINES) {
            None | Some(0) => lines,
            Some(_) if self.judgement.verdict == Verdict::CompileError => {
                lines[..MESSAGE_LINES].to_vec()
            }
            // Java and Node name the error before a stack trace that may be long.
            Some(cut) => {
                let cause = lines[..cut]
                    .iter()
                    .rfind(|line| line.contains("Error") || line.contains("Exception"));
                cause
                    .into_iter()
                    .cloned()
                    .chain(["...".to_owned()])
                    .chain(lines[cut..].iter().cloned())
                    .collect()
            }
        }
    }

    fn memory(&self) -> Option<String> {
        self.judgement.memory_kib.map(|kib| format!("{:.1} MiB", kib as f64 / 1024.0))
    }
}
