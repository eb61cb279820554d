//! A tree of processes on Linux and macOS: a process group, watched through `/proc` if there is one.

#![allow(unsafe_code, reason = "neither the standard library nor rustix tells what a child used")]

use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::ExitStatus;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, OnceLock, PoisonError, RwLock};
use std::time::Duration;
use std::{io, mem};

use rustix::event::{self, PollFd, PollFlags, Timespec};
use rustix::process::{self as sys, Pid, Resource, Rlimit, Signal, WaitOptions};
use signal_hook::consts::signal::*;

use crate::{Job, Usage, guardian, scratch};

pub const SEES_SLEEP: bool = cfg!(target_os = "linux");

/// The children that we had from the start, such as the guardian, or the `tee` of `> >(tee log)`.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

pub fn prepare(is_interrupted: Arc<AtomicBool>) -> io::Result<()> {
    guardian::start();
    INHERITED.get_or_init(|| watch::children(sys::getpid()));
    // Children inherit this, so that a crash leaves no core file.
    let _ = sys::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    // Orphans now become our children, even those that left their group, so we can find them.
    #[cfg(target_os = "linux")]
    let _ = sys::set_child_subreaper(Some(sys::getpid()));
    // By default each of these would end us at once, and leave the solution running.
    for signal in [SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU] {
        signal_hook::flag::register(signal, Arc::clone(&is_interrupted))?;
    }
    // With a handler for this one, a write past `ulimit -f` fails as one to a full disk does.
    signal_hook::flag::register(SIGXFSZ, Arc::default()).map(drop)
}

/// Whether a program's main thread can be given a stack of this size. macOS allows under 64 MiB.
pub fn can_give_stack(mib: u64) -> bool {
    sys::getrlimit(Resource::Stack).maximum.is_none_or(|most| most >= mib << 20)
}

/// Whether our standard output is a pipe whose reader has gone.
pub fn is_output_closed() -> bool {
    let stdout = io::stdout();
    let mut watched = [PollFd::new(&stdout, PollFlags::OUT)];
    event::poll(&mut watched, Some(&Timespec::default())).is_ok()
        && watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
}

/// The number and the name of the signal that ended a program, if one did.
pub fn signal(status: ExitStatus) -> Option<(i32, Option<&'static str>)> {
    status.signal().map(|number| (number, signal_hook::low_level::signal_name(number)))
}

/// Held by each [`Tree`] from before its program starts. When the last is dropped, every child that
/// we still have is an orphan which has left its process group, and is killed.
struct Lease(());

/// How many [`Lease`]s there are. It stays locked while orphans are killed, so no program can start then.
static LEASES: Mutex<usize> = Mutex::new(0);

impl Lease {
    fn new() -> Self {
        *LEASES.lock().unwrap_or_else(PoisonError::into_inner) += 1;
        Self(())
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let mut leases = LEASES.lock().unwrap_or_else(PoisonError::into_inner);
        *leases -= 1;
        let Some(inherited) = INHERITED.get().filter(|_| *leases == 0) else { return };
        let is_orphan = |pid: &Pid| !inherited.contains(pid);
        // Killing one makes orphans of its own children, so the list is read again each time.
        while let Some(orphan) = watch::children(sys::getpid()).into_iter().find(is_orphan) {
            kill(orphan);
        }
    }
}

fn kill(child: Pid) {
    let _ = sys::kill_process(child, Signal::KILL);
    let _ = sys::waitpid(Some(child), WaitOptions::empty());
}

/// Calls `spawn` while our own limit on the stack is `mib`, so that the child inherits that. To set it
/// between fork and exec would make starts slow.
fn with_stack_limit<T>(mib: u64, spawn: impl FnOnce() -> T) -> T {
    /// The limit that was set last. Threads that need that same limit can spawn at the same time.
    static LIMIT_MIB: RwLock<u64> = RwLock::new(0);
    if let Ok(limit) = LIMIT_MIB.read()
        && *limit == mib
    {
        return spawn();
    }
    let mut limit = LIMIT_MIB.write().unwrap_or_else(PoisonError::into_inner);
    let maximum = sys::getrlimit(Resource::Stack).maximum;
    let current = Some(maximum.unwrap_or(u64::MAX).min(mib << 20));
    let _ = sys::setrlimit(Resource::Stack, Rlimit { current, maximum });
    *limit = mib;
    spawn()
}

/// A program and all that it starts. They end when this is dropped.
pub struct Tree {
    pid: Pid,
    /// It can be read once the program has ended.
    ending: Option<OwnedFd>,
    is_reaped: bool,
    _lease: Lease,
}

impl Tree {
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables, reason = "it has no prlimit"))]
    pub fn spawn(job: Job, wall_limit: Duration, stack_mib: u64) -> io::Result<Self> {
        let lease = Lease::new();
        let Job { mut command, access } = job;
        command.env(guardian::MARK, &*scratch::PREFIX).process_group(0);
        let child = with_stack_limit(stack_mib, || match access {
            #[cfg(target_os = "linux")]
            Some(access) => crate::confine::linux::confined(&access, || command.spawn()),
            // On macOS the command itself is confined.
            _ => command.spawn(),
        });
        let pid = Pid::from_child(&child?);
        // If we are killed ourselves, this limit still ends an endless loop.
        #[cfg(target_os = "linux")]
        {
            let seconds = Some(wall_limit.as_secs());
            let limit = Rlimit { current: seconds, maximum: seconds };
            let _ = sys::prlimit(Some(pid), Resource::Cpu, limit);
        }
        let ending = cfg_select! {
            target_os = "linux" => { sys::pidfd_open(pid, sys::PidfdFlags::empty()).ok() }
            _ => { None }
        };
        Ok(Self { pid, ending, is_reaped: false, _lease: lease })
    }

    /// Waits for this `time`, or where the system can tell us, until the program ends.
    pub fn wait(&self, time: Duration) {
        match (&self.ending, Timespec::try_from(time)) {
            (Some(ending), Ok(time)) => {
                let _ = event::poll(&mut [PollFd::new(ending, PollFlags::IN)], Some(&time));
            }
            _ => std::thread::sleep(time),
        }
    }

    /// The program's status if it has ended, and what it has used. Children that are still running
    /// are counted only if `thorough`, since finding them would slow a quick program down.
    pub fn poll(&mut self, thorough: bool) -> io::Result<(Option<ExitStatus>, Usage)> {
        // SAFETY: `rusage` is all numbers, for which zeros are valid.
        let [mut used, mut own]: [libc::rusage; 2] = unsafe { mem::zeroed() };
        let mut status = 0;
        // SAFETY: both pointers are to locals of the right types.
        match unsafe { libc::wait4(self.pid.as_raw_pid(), &mut status, libc::WNOHANG, &mut used) } {
            0 => return Ok((None, watch::usage(self.pid, thorough))),
            ..0 => return Err(io::Error::last_os_error()),
            _ => self.is_reaped = true,
        }
        // SAFETY: as above.
        unsafe { libc::getrusage(libc::RUSAGE_SELF, &mut own) };
        let time = |t: libc::timeval| {
            Duration::from_secs(t.tv_sec as u64) + Duration::from_micros(t.tv_usec as u64)
        };
        let peak = u64::try_from(used.ru_maxrss).ok();
        let memory_kib = match cfg!(target_os = "macos") {
            true => peak.map(|bytes| bytes / 1024),
            // On Linux a child inherits its parent's peak, so only a higher one is its own.
            false => peak.filter(|_| used.ru_maxrss > own.ru_maxrss + 1024),
        };
        let cpu = time(used.ru_utime) + time(used.ru_stime);
        Ok((Some(ExitStatus::from_raw(status)), Usage { cpu, memory_kib, ..Usage::default() }))
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        if !self.is_reaped {
            // In case it has left its own group.
            kill(self.pid);
        }
        let _ = sys::kill_process_group(self.pid, Signal::KILL);
        while sys::waitpgid(self.pid, WaitOptions::empty()).is_ok() {}
    }
}

#[cfg(target_os = "linux")]
mod watch {
    use std::fs;
    use std::path::PathBuf;

    use super::{Duration, Pid, Usage};

    /// The unit of the times in `/proc`, which is the same on every Linux.
    const TICK: Duration = Duration::from_millis(10);

    fn threads(pid: Pid) -> impl Iterator<Item = PathBuf> {
        let entries = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten();
        entries.filter_map(|entry| Some(entry.ok()?.path()))
    }

    pub fn children(pid: Pid) -> Vec<Pid> {
        let lists = threads(pid).flat_map(|thread| fs::read_to_string(thread.join("children")));
        let lists: String = lists.collect();
        lists.split_whitespace().filter_map(|child| Pid::from_raw(child.parse().ok()?)).collect()
    }

    /// The fields of a `stat` file from the state on. The name before them may hold anything.
    fn stat(path: PathBuf) -> Option<String> {
        let bytes = fs::read(path).ok()?;
        Some(String::from_utf8_lossy(&bytes).rsplit_once(") ")?.1.to_owned())
    }

    /// The number after this `label`, in a `file` that describes a process.
    fn number(pid: Pid, file: &str, label: &str) -> Option<u64> {
        let bytes = fs::read(format!("/proc/{pid}/{file}")).ok()?;
        String::from_utf8_lossy(&bytes).split_once(label)?.1.split_whitespace().next()?.parse().ok()
    }

    fn peak_kib(pid: Pid) -> Option<u64> {
        number(pid, "status", "VmHWM:")
    }

    pub fn usage(root: Pid, thorough: bool) -> Usage {
        let mut usage =
            Usage { memory_kib: peak_kib(root), is_asleep: thorough, ..Usage::default() };
        let mut waiting = Vec::from_iter(thorough.then_some(root));
        while let Some(pid) = waiting.pop() {
            let fields = stat(format!("/proc/{pid}/stat").into()).unwrap_or_default();
            // Its own user and system time, and those of the children that it has waited for.
            let ticks = fields.split(' ').skip(11).take(4).flat_map(str::parse::<u32>);
            usage.cpu += TICK * ticks.sum();
            usage.memory_kib = usage.memory_kib.max(peak_kib(pid));
            usage.writes += number(pid, "io", "syscw:").unwrap_or(0);
            let mut states = threads(pid).filter_map(|thread| stat(thread.join("stat")));
            usage.is_asleep = usage.is_asleep && states.all(|state| !state.starts_with(['R', 'D']));
            waiting.extend(children(pid));
        }
        usage
    }
}

#[cfg(not(target_os = "linux"))]
mod watch {
    use super::{Pid, Usage};

    pub fn children(_pid: Pid) -> Vec<Pid> {
        Vec::new()
    }

    #[cfg(not(target_os = "macos"))]
    pub fn usage(_pid: Pid, _thorough: bool) -> Usage {
        Usage::default()
    }

    #[cfg(target_os = "macos")]
    pub fn usage(pid: Pid, _thorough: bool) -> Usage {
        // SAFETY: the struct is all numbers, for which zeros are valid.
        let mut info: libc::rusage_info_v2 = unsafe { std::mem::zeroed() };
        // SAFETY: the buffer is the struct that this version of the call fills.
        let failed = unsafe {
            libc::proc_pid_rusage(pid.as_raw_pid(), libc::RUSAGE_INFO_V2, (&raw mut info).cast())
        };
        let memory_kib = (failed == 0).then_some(info.ri_phys_footprint / 1024);
        let own = info.ri_user_time + info.ri_system_time;
        let cpu = from_mach_ticks(own + info.ri_child_user_time + info.ri_child_system_time);
        Usage { cpu, memory_kib, ..Usage::default() }
    }

    /// A tick is a nanosecond on Intel, but about 42 on Arm.
    #[cfg(target_os = "macos")]
    #[expect(deprecated, reason = "libc points to a whole crate for this one call")]
    fn from_mach_ticks(ticks: u64) -> std::time::Duration {
        let mut ratio = libc::mach_timebase_info { numer: 1, denom: 1 };
        // SAFETY: the pointer is to a local of the right type.
        unsafe { libc::mach_timebase_info(&raw mut ratio) };
        std::time::Duration::from_nanos(ticks) * ratio.numer / ratio.denom
    }
}
