//! `cargo xtask dist`: a wheel of the judge, and an archive of every command, for people with no Rust.

use std::env::{self, consts};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use itertools::{Itertools, chain};
use puzzles::PROBLEMS;

use crate::{say, workspace};

/// The oldest glibc that the Linux builds run on, and what wheels call that.
const GLIBC: &str = "2.17";
const MANYLINUX: &str = "manylinux2014";

#[derive(clap::Args)]
pub struct Args {
    /// Build for this system, whose standard library must be installed [default: this one]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,

    /// Cargo's profile; "quick" is enough to try the packaging
    #[arg(long, value_name = "NAME", default_value = "release", value_parser = ["release", "quick"])]
    profile: String,
}

/// One system to build for, and the tools that do it.
struct Build<'a> {
    target: &'a str,
    profile: &'a str,
    /// Zig links for other systems, and for a glibc older than this one's.
    has_zig: bool,
    /// The folder of programs in a virtual environment of Python's.
    tools: PathBuf,
    out: PathBuf,
}

pub fn run(args: &Args) -> Result<bool> {
    let host = Command::new("rustc").args(["--print", "host-tuple"]).output();
    let host = String::from_utf8(host.context("cannot run rustc")?.stdout)?;
    let target = args.target.as_deref().unwrap_or(host.trim());
    let is_apple_on_apple = target.contains("apple") && host.contains("apple");
    let build = Build {
        target,
        profile: &args.profile,
        has_zig: target.contains("linux") || (target != host.trim() && !is_apple_on_apple),
        tools: install_tools()?,
        out: workspace().join("target/dist"),
    };
    build.wheel()?;
    build.archive()?;
    say(format!("The wheel and the archive are in {}", build.out.display()))?;
    Ok(true)
}

fn install_tools() -> Result<PathBuf> {
    let venv = workspace().join("target/dist-tools");
    let (python, programs) = if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };
    let tools = venv.join(programs);
    if !tools.join("pip").with_extension(consts::EXE_EXTENSION).exists() {
        execute(Command::new(python).args(["-m", "venv"]).arg(&venv))?;
    }
    let mut pip = Command::new(tools.join("python"));
    pip.args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--requirement"]);
    execute(pip.arg(workspace().join("xtask/dist/requirements.txt")))?;
    Ok(tools)
}

impl Build<'_> {
    fn wheel(&self) -> Result<()> {
        let mut maturin = self.tool("maturin")?;
        maturin.args(["build", "--locked", "--manifest-path", "xtask/judge/Cargo.toml"]);
        maturin.args(["--target", self.target, "--profile", self.profile, "--out"]).arg(&self.out);
        maturin.args(self.has_zig.then_some("--zig"));
        if self.target.ends_with("linux-gnu") {
            maturin.args(["--compatibility", MANYLINUX]);
        }
        execute(&mut maturin)
    }

    fn archive(&self) -> Result<()> {
        let Self { target, profile, .. } = *self;
        let solvers = PROBLEMS.iter().map(|problem| problem.package()).unique();
        let mut cargo = self.tool(if self.has_zig { "cargo-zigbuild" } else { env!("CARGO") })?;
        let glibc = if target.ends_with("linux-gnu") { format!(".{GLIBC}") } else { String::new() };
        cargo.arg(if self.has_zig { "zigbuild" } else { "build" });
        cargo.args(["--locked", "--profile", profile, "--target", &format!("{target}{glibc}")]);
        execute(cargo.args(solvers.clone().flat_map(|name| ["--package", name])))?;

        let (module, archive, program) = match target.contains("windows") {
            true => ("zipfile", "zip", "exe"),
            false => ("tarfile", "tar.gz", ""),
        };
        let name = format!("puzzles-{}-{target}", env!("CARGO_PKG_VERSION"));
        let (built, staging) = (workspace().join("target").join(target), tempfile::tempdir()?);
        // The judge is the one that was built for the wheel.
        let commands = chain!(solvers, ["puzzle-judge"]);
        let programs = commands.map(|it| built.join(profile).join(it).with_extension(program));
        let pages = ["LICENSE", "docs/quick-start.ko.md"].map(|it| workspace().join(it));
        fs::create_dir(staging.path().join(&name))?;
        for file in chain!(programs, pages) {
            let copy = staging.path().join(&name).join(file.file_name().unwrap_or_default());
            fs::copy(&file, copy).with_context(|| format!("cannot copy {}", file.display()))?;
        }
        let mut python = self.tool("python")?;
        python.args(["-m", module, "--create"]).arg(self.out.join(format!("{name}.{archive}")));
        execute(python.arg(name).current_dir(&staging))
    }

    /// A command that finds the other tools, and builds stripped programs under `target/`.
    fn tool(&self, program: impl AsRef<Path>) -> Result<Command> {
        let path = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths(chain!([self.tools.clone()], env::split_paths(&path)))?;
        let mut command = Command::new(self.tools.join(program));
        command.current_dir(workspace()).env("PATH", path);
        command.env("CARGO_TARGET_DIR", workspace().join("target"));
        command.env(format!("CARGO_PROFILE_{}_STRIP", self.profile.to_uppercase()), "true");
        if self.has_zig && self.target.contains("apple") && env::var_os("SDKROOT").is_none() {
            // Without Apple's SDK, a list of names stands in for the one framework that we call.
            let frameworks = workspace().join("xtask/dist");
            command.env("CARGO_ENCODED_RUSTFLAGS", format!("-Lframework={}", frameworks.display()));
        }
        Ok(command)
    }
}

fn execute(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} ended with {status}");
    Ok(())
}
