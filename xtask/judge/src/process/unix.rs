//! A tree of processes on Linux and macOS: a process group, watched through `/proc` if there is one.

#![allow(unsafe_code, reason = "the standard library cannot end a group or tell what a child used")]

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::OnceLock;
use std::time::Duration;
use std::{io, mem, ptr};

use libc::pid_t;

use super::Usage;

pub const SEES_SLEEP: bool = cfg!(target_os = "linux");

/// The children that we had from the start, such as the `tee` of `> >(tee log)`.
static INHERITED: OnceLock<Vec<pid_t>> = OnceLock::new();

fn own_children() -> Vec<pid_t> {
    watch::children(std::process::id().cast_signed())
}

pub fn prepare() {
    INHERITED.get_or_init(own_children);
    // SAFETY: the limit is a valid struct that outlives the call. Children inherit it, so that a
    // crash leaves no core file.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 }) };
    // SAFETY: the arguments are plain numbers. Orphans now become our children, even those that
    // have left their group, so that `end_strays` can find them.
    #[cfg(target_os = "linux")]
    let _ = unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
}

/// Ends every process that was left to us. No [`Tree`] may be alive.
pub fn end_strays() {
    let is_stray = |pid: &pid_t| INHERITED.get().is_some_and(|inherited| !inherited.contains(pid));
    // To end one may leave us its own children.
    while let Some(stray) = own_children().into_iter().find(is_stray) {
        end(stray);
    }
}

/// Kills a process, or a group if `target` is negative, and reaps whichever of it is our child.
fn end(target: pid_t) {
    // SAFETY: neither call touches memory; `waitpid` allows a null status.
    unsafe {
        libc::kill(target, libc::SIGKILL);
        while libc::waitpid(target, ptr::null_mut(), 0) > 0 {}
    }
}

/// A program and all that it starts. They end when this is dropped.
pub struct Tree {
    pid: pid_t,
    is_reaped: bool,
}

impl Tree {
    #[cfg_attr(
        not(target_os = "linux"),
        expect(unused_variables, reason = "there is no `prlimit`")
    )]
    pub fn spawn(mut command: Command, patience: Duration) -> io::Result<Self> {
        let pid = command.process_group(0).spawn()?.id().cast_signed();
        #[cfg(target_os = "linux")]
        {
            let seconds = patience.as_secs() as libc::rlim_t;
            let limit = libc::rlimit { rlim_cur: seconds, rlim_max: seconds };
            // SAFETY: the limit is a valid struct, and the old one may be null. It ends a loop that we
            // could not, had we been killed ourselves.
            unsafe { libc::prlimit(pid, libc::RLIMIT_CPU, &limit, ptr::null_mut()) };
        }
        Ok(Self { pid, is_reaped: false })
    }

    /// The program's status if it has ended, and what it has used. Only a `thorough` look, which
    /// would slow a quick program down, takes in its children while it runs.
    pub fn poll(&mut self, thorough: bool) -> io::Result<(Option<ExitStatus>, Usage)> {
        // SAFETY: `rusage` is all numbers, for which zeros are valid.
        let [mut used, mut own]: [libc::rusage; 2] = unsafe { mem::zeroed() };
        let mut status = 0;
        // SAFETY: both pointers are to locals of the right types.
        match unsafe { libc::wait4(self.pid, &mut status, libc::WNOHANG, &mut used) } {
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
            // Linux starts a child's peak at its parent's, so a lower one tells nothing.
            false => peak.filter(|_| used.ru_maxrss > own.ru_maxrss + 1024),
        };
        let cpu = time(used.ru_utime) + time(used.ru_stime);
        Ok((Some(ExitStatus::from_raw(status)), Usage { cpu, memory_kib, is_asleep: false }))
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        if !self.is_reaped {
            // In case it has left its own group.
            end(self.pid);
        }
        end(-self.pid);
    }
}

#[cfg(target_os = "linux")]
mod watch {
    use std::fs;
    use std::path::PathBuf;

    use super::{Duration, Usage, pid_t};

    /// The unit of the times in `/proc`, which is the same on every Linux.
    const TICK: Duration = Duration::from_millis(10);

    fn threads(pid: pid_t) -> impl Iterator<Item = PathBuf> {
        fs::read_dir(format!("/proc/{pid}/task"))
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
    }

    pub fn children(pid: pid_t) -> Vec<pid_t> {
        let lists: String = threads(pid)
            .filter_map(|thread| fs::read_to_string(thread.join("children")).ok())
            .collect();
        lists.split_whitespace().filter_map(|child| child.parse().ok()).collect()
    }

    /// The fields of a `stat` file from the state on. The name before them may hold anything.
    fn stat(path: PathBuf) -> Option<String> {
        let bytes = fs::read(path).ok()?;
        Some(String::from_utf8_lossy(&bytes).rsplit_once(") ")?.1.to_owned())
    }

    fn peak_kib(pid: pid_t) -> Option<u64> {
        let status = fs::read(format!("/proc/{pid}/status")).ok()?;
        String::from_utf8_lossy(&status)
            .split_once("VmHWM:")?
            .1
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    }

    pub fn usage(root: pid_t, thorough: bool) -> Usage {
        let mut usage =
            Usage { cpu: Duration::ZERO, memory_kib: peak_kib(root), is_asleep: thorough };
        let mut waiting = Vec::from_iter(thorough.then_some(root));
        while let Some(pid) = waiting.pop() {
            let fields = stat(format!("/proc/{pid}/stat").into()).unwrap_or_default();
            // Its own user and system time, and those of the children that it has waited for.
            let ticks: u32 = fields
                .split(' ')
                .skip(11)
                .take(4)
                .filter_map(|field| field.parse::<u32>().ok())
                .sum();
            usage.cpu += TICK * ticks;
            usage.memory_kib = usage.memory_kib.max(peak_kib(pid));
            let mut states = threads(pid).filter_map(|thread| stat(thread.join("stat")));
            usage.is_asleep = usage.is_asleep && states.all(|state| !state.starts_with(['R', 'D']));
            waiting.extend(children(pid));
        }
        usage
    }
}

#[cfg(not(target_os = "linux"))]
mod watch {
    use super::{Usage, pid_t};

    pub fn children(_pid: pid_t) -> Vec<pid_t> {
        Vec::new()
    }

    #[cfg(not(target_os = "macos"))]
    pub fn usage(_pid: pid_t, _thorough: bool) -> Usage {
        Usage::default()
    }

    #[cfg(target_os = "macos")]
    pub fn usage(pid: pid_t, _thorough: bool) -> Usage {
        // SAFETY: the struct is all numbers, for which zeros are valid.
        let mut info: libc::rusage_info_v2 = unsafe { std::mem::zeroed() };
        // SAFETY: the buffer is the struct that this version of the call fills.
        let failed =
            unsafe { libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V2, (&raw mut info).cast()) };
        Usage {
            memory_kib: (failed == 0).then_some(info.ri_phys_footprint / 1024),
            ..Usage::default()
        }
    }
}
