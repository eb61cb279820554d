//! `cargo xtask bench`: times the solvers, side by side with their baselines or a peer.

mod distances;
mod judge;
mod labelling;
mod workloads;

use std::env::consts::EXE_EXTENSION;
use std::fs::{self, File};
use std::io::{self, Seek};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use engine::problem::is_same_answer;
use itertools::{Itertools, chain, iproduct};
use puzzle_judge::find_problem;
use puzzles::{BuiltIn, PROBLEMS};

use crate::say;
use workloads::{WORKLOADS, Workload};

#[derive(clap::Args)]
pub struct Args {
    /// A problem's number, a crate's name, "grid" for labelling and distances, "calls" for each call of the libraries, or "judge" [default: all]
    problem: Option<String>,

    /// Time whole runs of our command against this one, which reads standard input [default: our baseline]
    #[arg(long, value_name = "COMMAND", requires = "problem")]
    peer: Option<String>,

    /// Do not compare answers: the peer only reads the input
    #[arg(long, requires = "peer")]
    unchecked: bool,

    /// The side of the inputs
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=4096))]
    size: Option<u16>,

    /// The seed of the inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// Arguments for our command in place of the problem's own, such as --moves 12
    #[arg(last = true, requires = "peer")]
    arguments: Vec<String>,
}

/// True if all answers agree.
pub fn run(args: &Args) -> Result<bool> {
    let chosen = match args.problem.as_deref() {
        Some("calls") => return calls(args),
        Some("judge") => return judge::run().map(|()| true),
        None => PROBLEMS.iter().copied().unique_by(|problem| problem.package()).collect(),
        Some("grid") if args.peer.is_some() => {
            bail!("grid has no command to time against a peer")
        }
        Some("grid") => Vec::new(),
        Some(name) => vec![find_problem(name)?],
    };
    say(format!("{}; vectors: {}", cpu(), slide2048::vectors()))?;
    let (mut all_agree, mut table) = (true, Vec::new());
    for (&problem, workload) in iproduct!(&chosen, WORKLOADS) {
        // A peer is written for one size of board, so it is timed on the headline's alone.
        let is_headline = !workload.headline_kinds.is_empty();
        if workload.package != problem.package() || (args.peer.is_some() && !is_headline) {
            continue;
        }
        let (agrees, ratio) = compare(problem, workload, args)?;
        all_agree &= agrees;
        let digits = usize::from(ratio < 10.0);
        table
            .extend(is_headline.then(|| format!("| `{}` | {ratio:.digits$}× |", workload.package)));
    }
    if matches!(args.problem.as_deref(), None | Some("grid")) {
        let side = args.size.map_or(1000, usize::from);
        labelling::run(side, args.seed)?;
        all_agree &= distances::run(side, args.seed)?;
    }
    if !table.is_empty() {
        say(format!("\n| Crate | Speed, as a geometric mean |\n|---|--:|\n{}", table.join("\n")))?;
    }
    Ok(all_agree)
}

/// That benchmark is a crate of its own, so that it is built as a dependent of the libraries is.
fn calls(args: &Args) -> Result<bool> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--profile", "xtask", "--package", "calls", "--"]);
    cargo.args(args.size.map(|size| size.to_string())).current_dir(crate::workspace());
    Ok(cargo.status()?.success())
}

/// The CPU's name, as each system's own tool gives it.
fn cpu() -> String {
    let linux = || {
        let info = fs::read_to_string("/proc/cpuinfo").ok()?;
        let line = info.lines().find(|line| line.starts_with("model name"))?;
        Some(line.split_once(':')?.1.to_owned())
    };
    let macos = || {
        let output =
            Command::new("sysctl").args(["-n", "machdep.cpu.brand_string"]).output().ok()?;
        String::from_utf8(output.stdout).ok().filter(|name| !name.is_empty())
    };
    let name = linux().or_else(macos).or_else(|| std::env::var("PROCESSOR_IDENTIFIER").ok());
    name.as_deref().unwrap_or(std::env::consts::ARCH).trim().to_owned()
}

/// Whether the answers agree, and the geometric mean of the headline kinds' ratios.
fn compare(problem: &dyn BuiltIn, bench: &Workload, args: &Args) -> Result<(bool, f64)> {
    let commands = Commands::new(problem, bench, args)?;
    let sizes = args.size.map_or(bench.sides.to_vec(), |size| vec![size.into()]);
    let (other, is_checked) = match args.peer {
        Some(_) => ("peer", !args.unchecked),
        None => ("baseline", bench.has_answer),
    };
    say(format!(
        "\n{}, whole runs",
        chain!([bench.package], commands.ours[1..].iter().map(String::as_str)).join(" ")
    ))?;
    say(format!("{:14}{:>6}{other:>14}{:>14}{:>10}", "kind", "side", "ours", "ratio"))?;

    let (mut all_agree, mut ratios) = (true, Vec::new());
    for (&kind, &size) in iproduct!(chain!(bench.headline_kinds, bench.other_kinds), &sizes) {
        ensure!(size <= bench.largest_side, "that size is past the puzzle's limit");
        let input =
            problem.generate_unchecked(kind, size, args.seed).context("there is no such kind")?;
        let [(theirs, expected), (ours, actual)] = commands.run(&input)?;
        let agrees = !is_checked || is_same_answer(&expected, &actual);
        all_agree &= agrees;
        let (ratio, remark) =
            (theirs.div_duration_f64(ours), if agrees { "" } else { "  THE ANSWERS DIFFER" });
        say(format!("{kind:14}{size:6}{}{}{ratio:9.1}×{remark}", millis(theirs), millis(ours)))?;
        ratios.push(ratio);
    }
    ratios.truncate(bench.headline_kinds.len() * sizes.len());
    Ok((all_agree, ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64)))
}

/// Two commands with their arguments, ready to run.
struct Commands {
    theirs: Vec<String>,
    ours: Vec<String>,
}

impl Commands {
    fn new(problem: &dyn BuiltIn, bench: &Workload, args: &Args) -> Result<Self> {
        let Some(peer) = &args.peer else {
            let arguments = bench.arguments.iter().map(|&it| it.to_owned());
            let theirs = chain!([built("baseline")?, bench.package.to_owned()], arguments.clone());
            return Ok(Self {
                theirs: theirs.collect(),
                ours: chain!([built(bench.package)?], arguments).collect(),
            });
        };
        // On Windows a backslash is part of a path, and no escape.
        let peer = if cfg!(windows) { peer.replace('\\', r"\\") } else { peer.to_owned() };
        let theirs = shlex::split(&peer)
            .filter(|words| !words.is_empty())
            .context("the peer's command is empty, or has an open quotation mark")?;
        let arguments = match &args.arguments[..] {
            [] => {
                workloads::arguments_for(problem.number()).iter().map(|&it| it.to_owned()).collect()
            }
            given => given.to_vec(),
        };
        Ok(Self { theirs, ours: chain!([built(bench.package)?], arguments).collect() })
    }

    /// The other's time and answer, and then ours.
    fn run(&self, input: &str) -> Result<[(Duration, String); 2]> {
        let folder = tempfile::tempdir()?;
        let stdin = folder.path().join("in");
        fs::write(&stdin, input)?;
        let time = |words: &[String]| -> Result<_> {
            let (program, arguments) = (&words[0], &words[1..]);
            // A new file for each run, since to truncate one can take longer than the run itself.
            let (time, mut output) = fastest(|| {
                let output = tempfile::tempfile_in(&folder)?;
                let mut command = Command::new(program);
                command.args(arguments).stdin(File::open(&stdin)?).stdout(output.try_clone()?);
                let status = command.stderr(Stdio::null()).status();
                let status = status.with_context(|| format!("cannot run {program}"))?;
                ensure!(status.success(), "{program} ended with {status}");
                Ok(output)
            })?;
            output.rewind()?;
            Ok((time, io::read_to_string(output).context("the answer is not text")?))
        };
        Ok([time(&self.theirs)?, time(&self.ours)?])
    }
}

/// Builds the command of `package` as a user would, and returns its path.
fn built(package: &str) -> Result<String> {
    // A build for tests is not worth timing, so it takes the commands that were built beside it.
    let beside = std::env::current_exe()?.with_file_name(package).with_extension(EXE_EXTENSION);
    if cfg!(debug_assertions) && beside.exists() {
        return Ok(beside.display().to_string());
    }
    let target = crate::workspace().join("target");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--release", "--package", package, "--target-dir"]);
    ensure!(
        cargo.arg(&target).current_dir(crate::workspace()).status()?.success(),
        "the build failed"
    );
    Ok(target.join("release").join(package).display().to_string())
}

/// The shortest time of up to 15 runs, or of as many as start within two seconds.
fn fastest<T>(mut work: impl FnMut() -> Result<T>) -> Result<(Duration, T)> {
    let (began, mut best, mut runs) = (Instant::now(), Duration::MAX, 0);
    loop {
        let start = Instant::now();
        let result = work()?;
        (best, runs) = (best.min(start.elapsed()), runs + 1);
        if runs == 15 || began.elapsed() > Duration::from_secs(2) {
            return Ok((best, result));
        }
    }
}

fn millis(time: Duration) -> String {
    format!("{:11.2} ms", time.as_secs_f64() * 1000.0)
}
