//! Runs a program confined and under limits, and leaves nothing of it behind. It knows no problem and no language,
//! and holds all the system calls, and so all the `unsafe`, of the workspace.
//!
//! Its three streams are files. So no pipe can fill up and look like a timeout, no child that
//! outlives it can keep us waiting, and `/dev/stdin` can be opened again.
//!
//! The time that counts is what it spent computing or asleep, not what it spent waiting for a
//! core, so that a busy machine does not make it look slow.

#![doc(hidden)]
#![allow(missing_debug_implementations, reason = "it is not an API")]

pub mod confine;
#[cfg(unix)]
mod guardian;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod scratch;
mod server;
mod streams;

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Once};
use std::time::{Duration, Instant};

pub use confine::{Access, Job};
use platform::Tree;
pub use platform::{is_output_closed, signal};
pub use scratch::{disk_bytes, scratch_folder};
pub use server::{Reply, Server};
pub use streams::*;

/// The most that a program may write to each of its two streams.
const MAX_OUTPUT_BYTES: u64 = 32 << 20;

/// The most that a confined program may add to its folder, and how often that is measured.
const MAX_FOLDER_BYTES: u64 = 256 << 20;
const FOLDER_INTERVAL: Duration = Duration::from_millis(50);

/// How far past its limit a program may go before it is killed. The stack is as large as the limit,
/// so endless recursion passes the limit just before it crashes, and the crash says more.
const MEMORY_MARGIN_MIB: u64 = 16;

/// With this variable set, Linux does without what Windows and macOS lack, so that tests reach the
/// code that only those systems need.
const PORTABLE_VARIABLE: &str = "PUZZLE_JUDGE_TEST_PORTABLE";

/// The stack of a main thread that is left to the system.
const USUAL_STACK_MIB: u64 = 8;

/// Whether [`PORTABLE_VARIABLE`] is set.
pub fn is_portable() -> bool {
    static IS_PORTABLE: LazyLock<bool> =
        LazyLock::new(|| std::env::var_os(PORTABLE_VARIABLE).is_some());
    *IS_PORTABLE
}

/// Whether a program's main thread can be given a stack of this size when the program starts.
pub fn can_give_stack(mib: u64) -> bool {
    !is_portable() && platform::can_give_stack(mib)
}

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Makes Ctrl-C and its like end whatever is running, rather than the judge, which must tidy up.
/// Only the first call does anything.
pub fn prepare() -> io::Result<()> {
    static ONCE: Once = Once::new();
    let mut result = Ok(());
    ONCE.call_once(|| result = platform::prepare(Arc::clone(&IS_INTERRUPTED)));
    result
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// How many programs may run at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Allowance {
    pub time: Duration,
    pub memory_mib: u64,
    /// For the main thread, as far as the system [can give](can_give_stack) that.
    pub stack_mib: u64,
    /// What each call of the system's `write` adds to its time, where those can be counted.
    pub time_per_write: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    /// It was within its limits, but the caller could wait no longer.
    CutOff,
    Interrupted,
}

#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    /// The part of that which was [added for its writes](Allowance::time_per_write).
    pub added_time: Duration,
    pub memory_kib: Option<u64>,
}

/// What a program and its children have used so far, as far as the platform can tell.
#[derive(Clone, Copy, Debug, Default)]
struct Usage {
    cpu: Duration,
    memory_kib: Option<u64>,
    writes: u64,
    /// Whether none of them wants a core just now.
    is_asleep: bool,
}

/// Runs `job` on `input`, with its streams in `folder`, until the `cutoff` at the latest.
pub fn run(
    job: impl Into<Job>,
    input: &str,
    folder: &Path,
    allowance: Allowance,
    cutoff: Option<Instant>,
) -> io::Result<Run> {
    let mut job = job.into();
    new_file(&folder.join(INPUT))?.write_all(input.as_bytes())?;
    let streams = [new_file(&folder.join(STDOUT))?, new_file(&folder.join(STDERR))?];
    job.command
        .stdin(File::open(folder.join(INPUT))?)
        .stdout(streams[0].try_clone()?)
        .stderr(streams[1].try_clone()?);
    // Where sleep cannot be measured, only a limit on wall time can end a program that sleeps.
    let sees_sleep = platform::SEES_SLEEP && !is_portable();
    let wall_limit = allowance.time * if sees_sleep { 30 } else { 3 } + Duration::from_secs(2);

    let stack_mib = if is_portable() { USUAL_STACK_MIB } else { allowance.stack_mib };
    let started = Instant::now();
    let mut next_measure = if job.access.is_some() { FOLDER_INTERVAL } else { Duration::MAX };
    let mut tree = Tree::spawn(job, wall_limit, stack_mib)?;
    let [mut wall, mut cpu, mut asleep, mut added_time] = [Duration::ZERO; 4];
    let mut memory_kib = None;
    loop {
        tree.wait((wall / 8).clamp(Duration::from_micros(150), Duration::from_millis(4)));
        let (status, usage) = tree.poll(wall > Duration::from_millis(20))?;
        let before = std::mem::replace(&mut wall, started.elapsed());
        if sees_sleep && usage.is_asleep {
            asleep += wall - before;
        }
        (cpu, memory_kib) = (cpu.max(usage.cpu), memory_kib.max(usage.memory_kib));
        added_time = added_time.max(allowance.time_per_write.mul_f64(usage.writes as f64));
        // Threads, such as a JVM's compiler, can add up to more than wall time. That is not counted.
        let time = wall.min(cpu + asleep) + added_time;

        let is_too_long =
            |stream: &File| stream.metadata().is_ok_and(|file| file.len() > MAX_OUTPUT_BYTES);
        let has_filled_folder = wall > next_measure && {
            next_measure = wall + FOLDER_INTERVAL;
            is_overfull(folder, input)
        };
        let has_used = |mib| memory_kib > Some(mib * 1024);
        let ending = match status {
            _ if is_interrupted() => Ending::Interrupted,
            _ if has_used(allowance.memory_mib + MEMORY_MARGIN_MIB) => Ending::MemoryLimit,
            _ if has_filled_folder || streams.iter().any(is_too_long) => Ending::OutputLimit,
            _ if time > allowance.time || wall > wall_limit => Ending::TimeLimit,
            Some(status) => Ending::Exited(status),
            None if cutoff.is_some_and(|cutoff| started + wall > cutoff) => Ending::CutOff,
            None => continue,
        };
        let ending = match ending {
            Ending::Exited(status) if !status.success() => ending,
            Ending::Exited(_) | Ending::TimeLimit if has_used(allowance.memory_mib) => {
                Ending::MemoryLimit
            }
            _ => ending,
        };
        let time = if wall > wall_limit { wall } else { time };
        return Ok(Run { ending, time, added_time, memory_kib });
    }
}

fn is_overfull(folder: &Path, input: &str) -> bool {
    disk_bytes(folder) > MAX_FOLDER_BYTES + input.len() as u64
}
