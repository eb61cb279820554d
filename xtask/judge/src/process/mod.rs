//! Runs a program under limits, and leaves nothing of it behind.
//!
//! Its three streams are files. So no pipe can fill up and look like a timeout, no child that
//! outlives it can keep us waiting, and `/dev/stdin` can be opened again.
//!
//! The time that counts is what it spent computing or asleep, not what it spent waiting for a
//! core, so that a busy machine does not make it look slow.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use platform::Tree;
pub use platform::end_strays;

/// The most that a program may write to each of its two streams.
pub const MOST_OUTPUT: u64 = 32 << 20;

/// The files in a run's folder that are its streams. Many solutions open the first by name.
pub const INPUT: &str = "input.txt";
pub const OUTPUT: &str = "judge-stdout";
pub const ERRORS: &str = "judge-stderr";

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C end whatever is running, rather than the judge itself, which must tidy up.
pub fn prepare() -> anyhow::Result<()> {
    platform::prepare();
    Ok(ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed))?)
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub time: Duration,
    pub memory_kib: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TooSlow,
    TooLarge,
    TooLoud,
    Interrupted,
}

#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub memory_kib: Option<u64>,
}

/// What a program and its children have used so far, as far as the platform can tell.
#[derive(Clone, Copy, Debug, Default)]
struct Usage {
    cpu: Duration,
    memory_kib: Option<u64>,
    /// Whether none of them wants a core just now.
    is_asleep: bool,
}

/// An empty file in place of any earlier one. To truncate that instead would make some file systems
/// write it to the disk, which takes longer than a quick solution runs.
pub fn new_file(path: &Path) -> io::Result<File> {
    let _ = std::fs::remove_file(path);
    File::create(path)
}

/// Runs `command` on `input`, with its streams in `folder`.
pub fn run(
    mut command: Command,
    input: &str,
    folder: &Path,
    allowance: Allowance,
) -> io::Result<Run> {
    new_file(&folder.join(INPUT))?.write_all(input.as_bytes())?;
    let streams = [new_file(&folder.join(OUTPUT))?, new_file(&folder.join(ERRORS))?];
    command
        .stdin(File::open(folder.join(INPUT))?)
        .stdout(streams[0].try_clone()?)
        .stderr(streams[1].try_clone()?);
    // Where sleep cannot be seen, only the clock on the wall can end a program that sleeps.
    let patience =
        allowance.time * if platform::SEES_SLEEP { 30 } else { 3 } + Duration::from_secs(2);

    let started = Instant::now();
    let mut tree = Tree::spawn(command, patience)?;
    let (mut wall, mut cpu, mut asleep, mut memory_kib) =
        (Duration::ZERO, Duration::ZERO, Duration::ZERO, None);
    loop {
        std::thread::sleep((wall / 8).clamp(Duration::from_micros(150), Duration::from_millis(4)));
        let (status, usage) = tree.poll(wall > Duration::from_millis(20))?;
        let before = std::mem::replace(&mut wall, started.elapsed());
        if usage.is_asleep {
            asleep += wall - before;
        }
        (cpu, memory_kib) = (cpu.max(usage.cpu), memory_kib.max(usage.memory_kib));
        // A runtime's helper threads can use more than the clock shows, which is not held against it.
        let time = wall.min(cpu + asleep);

        let is_loud = |stream: &File| stream.metadata().is_ok_and(|file| file.len() > MOST_OUTPUT);
        let ending = match status {
            _ if is_interrupted() => Ending::Interrupted,
            _ if memory_kib > Some(allowance.memory_kib) => Ending::TooLarge,
            _ if streams.iter().any(is_loud) => Ending::TooLoud,
            _ if time > allowance.time || wall > patience => Ending::TooSlow,
            Some(status) => Ending::Exited(status),
            None => continue,
        };
        return Ok(Run { ending, time: if wall > patience { wall } else { time }, memory_kib });
    }
}
