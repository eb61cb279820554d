//! Has the operating system keep a program from the user's files, variables and network.
//!
//! Each system has its own means, and `docs/judge.md` says what those prevent. None is relied on until
//! a [probe](is_working) has shown that it works on this machine.

#[cfg(target_os = "linux")]
pub(crate) mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
pub(crate) mod windows;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crate::{Allowance, run};

/// With this variable set, the system seems to have no means, so that tests can see the probe fail.
const BROKEN_VARIABLE: &str = "PUZZLE_JUDGE_TEST_NO_CONFINEMENT";

static IS_TURNED_OFF: AtomicBool = AtomicBool::new(false);

/// The files and folders that a program may use, besides reading the system's own.
#[derive(Clone, Default)]
pub struct Access {
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
    /// A compiler must make links and set modes, which a program that it builds may not.
    pub is_compiler: bool,
}

/// A command, and what it is confined to.
pub struct Job {
    pub command: Command,
    pub(crate) access: Option<Access>,
}

impl From<Command> for Job {
    /// For a command that is trusted.
    fn from(command: Command) -> Self {
        Self { command, access: None }
    }
}

impl Job {
    /// The program gets only the variables that `command` sets, and is confined as far as that [works](is_working).
    pub fn confined(command: &Command, access: Access) -> Self {
        Self::new(command, is_working().then_some(access))
    }

    fn new(command: &Command, access: Option<Access>) -> Self {
        let mut own = Command::new(command.get_program());
        #[cfg(target_os = "macos")]
        if let Some(access) = &access {
            own = macos::in_sandbox(command.get_program(), access);
        }
        own.args(command.get_args()).env_clear();
        own.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
        if let Some(folder) = command.get_current_dir() {
            own.current_dir(folder);
        }
        Self { command: own, access }
    }
}

/// For `--no-sandbox`.
pub fn turn_off() {
    IS_TURNED_OFF.store(true, Relaxed);
}

pub fn is_turned_off() -> bool {
    IS_TURNED_OFF.load(Relaxed)
}

/// Whether a confined shell can write a file in its own folder, and cannot write one of ours beside that.
pub fn is_working() -> bool {
    static IS_WORKING: OnceLock<bool> = OnceLock::new();
    *IS_WORKING.get_or_init(|| crate::scratch_folder().is_ok_and(|ours| probe(ours.path())))
}

fn probe(ours: &Path) -> bool {
    let own = ours.join("own");
    let mut command = Command::new(if cfg!(windows) { "cmd" } else { "/bin/sh" });
    command.args(match cfg!(windows) {
        true => ["/c", r"echo>inside & echo>..\outside"],
        false => ["-c", "echo >inside; echo >../outside"],
    });
    command.current_dir(&own).envs(std::env::var_os("SystemRoot").map(|it| ("SystemRoot", it)));
    let access = Access { writable: vec![own.clone()], ..Access::default() };
    let job = Job::new(&command, std::env::var_os(BROKEN_VARIABLE).is_none().then_some(access));
    let allowance = Allowance {
        time: Duration::from_secs(10),
        memory_mib: 256,
        stack_mib: 8,
        ..Allowance::default()
    };
    std::fs::create_dir(&own).and_then(|()| run(job, "", &own, allowance, None)).is_ok()
        && own.join("inside").exists()
        && !ours.join("outside").exists()
}
