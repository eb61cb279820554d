//! Times the judge against the plain way: to build once, and start a process for each test on every core.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use engine::in_parallel;

use super::{fastest, millis};
use crate::say;

/// How many tests there are, and how many numbers each has to add up.
const SIZES: [(usize, usize); 2] = [(128, 2), (16, 200_000)];

/// A file's name and text, and the commands that build and run it.
const SOLUTIONS: [(&str, &str, &str, &str); 4] = [
    ("a.py", "print(sum(map(int, input().split())))", "", "python3 a.py"),
    (
        "Main.java",
        "public class Main { public static void main(String[] a) { var in = new java.util.Scanner(System.in); \
         long sum = 0; while (in.hasNextInt()) sum += in.nextInt(); System.out.println(sum); } }",
        "javac Main.java",
        "java -XX:+UseSerialGC Main",
    ),
    (
        "a.cpp",
        "#include <bits/stdc++.h>\nint main() { long long sum = 0; for (int n; std::cin >> n;) sum += n; std::cout << sum; }",
        "g++ -O2 a.cpp -o a",
        "./a",
    ),
    (
        "a.js",
        "console.log(`${require('fs').readFileSync(0, 'utf8').trim().split(' ').reduce((a, b) => a + +b, 0)}`)",
        "",
        "node a.js",
    ),
];

/// It fails unless both ways accept every solution.
pub fn run() -> Result<()> {
    // This very program is the judge too.
    let judge = std::env::current_exe()?;
    say(format!(
        "{:12}{:>6}{:>9}{:>14}{:>14}{:>10}",
        "file", "tests", "numbers", "plain", "ours", "ratio"
    ))?;
    for (tests, numbers) in SIZES {
        let folder = tempfile::tempdir()?;
        let (folder, problem) = (folder.path(), &folder.path().join("sum"));
        fs::create_dir(problem)?;
        for test in 0..tests {
            fs::write(
                problem.join(format!("{test}.in")),
                format!("{test} ").repeat(numbers) + "\n",
            )?;
            fs::write(problem.join(format!("{test}.out")), format!("{}\n", test * numbers))?;
        }
        for (name, text, build, run) in SOLUTIONS {
            fs::write(folder.join(name), text)?;
            // A version manager's shim would make the plain way look slower than it is.
            let row = languages::for_file(name.as_ref());
            let tool = languages::toolchain(&row, None, folder)?.1;
            let tool = Some(&*tool).filter(|_| build.is_empty());
            let (plain, ()) = fastest(|| {
                ensure!(
                    build.is_empty() || command(build, None, folder).status()?.success(),
                    "{name} does not build"
                );
                let workers = process::cores();
                let share = |worker| {
                    (worker..tests).step_by(workers).try_for_each(|test| {
                        let input = File::open(problem.join(format!("{test}.in")))?;
                        let output = command(run, tool, folder).stdin(input).output()?.stdout;
                        ensure!(
                            output.trim_ascii() == (test * numbers).to_string().as_bytes(),
                            "{name} is wrong"
                        );
                        Ok(())
                    })
                };
                in_parallel(workers, share).into_iter().collect()
            })?;
            let judge_it = || {
                let status = Command::new(&judge)
                    .args(["judge", "sum", name])
                    .current_dir(folder)
                    .stdout(Stdio::null())
                    .stderr(Stdio::null())
                    .status()?;
                ensure!(status.success(), "the judge does not accept {name}");
                Ok(())
            };
            // The first verdict in a language fills the cache.
            judge_it()?;
            let (ours, ()) = fastest(judge_it)?;
            let ratio = plain.div_duration_f64(ours);
            say(format!(
                "{name:12}{tests:6}{numbers:9}{}{}{ratio:9.1}×",
                millis(plain),
                millis(ours)
            ))?;
        }
    }
    Ok(())
}

/// The command `line` in `folder`, perhaps with this `program` for its first word.
fn command(line: &str, program: Option<&Path>, folder: &Path) -> Command {
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    let mut command = languages::command(program.unwrap_or(first.as_ref()));
    command.args(rest.split_whitespace()).current_dir(folder);
    command
}
