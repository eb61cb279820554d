//! A tree of processes on Windows: a job object.

#![allow(unsafe_code, reason = "the standard library has no job objects")]

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{io, ptr};

use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
};

use crate::{Job, Usage};

// The documented `ResumeThread` needs a thread's handle, which the standard library does not give.
// Finding it would take a snapshot of every thread on the machine, for each run.
#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

pub const SEES_SLEEP: bool = false;

pub fn prepare(is_interrupted: Arc<AtomicBool>) -> io::Result<()> {
    // SAFETY: the argument is a plain number. Children inherit it, so that neither a crash nor a
    // missing library opens a window.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
    ctrlc::set_handler(move || is_interrupted.store(true, Relaxed)).map_err(io::Error::other)
}

/// The size of a main thread's stack is fixed when its program is linked.
pub fn can_give_stack(_mib: u64) -> bool {
    false
}

/// Here only a write shows that the reader of a pipe has gone.
pub fn is_output_closed() -> bool {
    false
}

/// Windows has no signals: a crash is an exit code.
pub fn signal(_status: ExitStatus) -> Option<(i32, Option<&'static str>)> {
    None
}

/// A program and all that it starts. They end when this is dropped, or when the judge is killed.
pub struct Tree {
    child: Child,
    job: OwnedHandle,
}

impl Tree {
    pub fn spawn(
        Job { mut command, access }: Job,
        _wall_limit: Duration,
        _stack_mib: u64,
    ) -> io::Result<Self> {
        // SAFETY: both arguments may be null.
        let job = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
        check(i32::from(!job.is_null()))?;
        // SAFETY: the handle is new and valid, and nothing else owns it.
        let job = unsafe { OwnedHandle::from_raw_handle(job) };
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the pointer and the size are those of the struct that this class takes.
        check(unsafe {
            SetInformationJobObject(job.as_raw_handle(), class, (&raw const limits).cast(), size)
        })?;

        // It starts suspended, so that it cannot start a child before it is in the job. In a process
        // group of its own it does not get Ctrl-C, which would look like a crash.
        command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP);
        let tree = Self { child: command.spawn()?, job };
        let process = tree.child.as_raw_handle();
        // SAFETY: both handles are open for as long as `tree` lives.
        check(unsafe { AssignProcessToJobObject(tree.job.as_raw_handle(), process) })?;
        access
            .iter()
            .try_for_each(|access| crate::confine::windows::confine(&tree.child, access))?;
        // SAFETY: the handle is open.
        if let status @ ..0 = unsafe { NtResumeProcess(process) } {
            return Err(io::Error::other(format!("it cannot be resumed (status {status:#x})")));
        }
        Ok(tree)
    }

    pub fn wait(&self, time: Duration) {
        std::thread::sleep(time);
    }

    /// The program's status if it has ended, and what it and its children have used.
    pub fn poll(&mut self, _thorough: bool) -> io::Result<(Option<ExitStatus>, Usage)> {
        let status = self.child.try_wait()?;
        let JOBOBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION { BasicInfo: accounts, IoInfo: io } =
            self.accounts()?;
        let cpu = Duration::from_nanos(
            100 * (accounts.TotalUserTime + accounts.TotalKernelTime).unsigned_abs(),
        );
        // The program may be a launcher, as the Python of a virtual environment is.
        let peaks = self.processes().into_iter().map(|process| peak_kib(&process));
        let memory_kib = peaks.fold(peak_kib(&self.child), Option::max);
        Ok((status, Usage { cpu, memory_kib, writes: io.WriteOperationCount, is_asleep: false }))
    }

    /// The first few processes of the job that are still running.
    fn processes(&self) -> Vec<OwnedHandle> {
        /// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one.
        #[repr(C)]
        #[derive(Default)]
        struct Ids {
            assigned: u32,
            listed: u32,
            ids: [usize; 32],
        }
        let mut list = Ids::default();
        // SAFETY: that is the layout of this class. If there are too many, the call fails, but still
        // lists those that fit.
        let _ = unsafe { self.query(JobObjectBasicProcessIdList, &mut list) };
        let open = |&id: &usize| {
            // SAFETY: the arguments are plain numbers.
            let process = unsafe { OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32) };
            // SAFETY: a handle that is not null is new and valid, and nothing else owns it.
            (!process.is_null()).then(|| unsafe { OwnedHandle::from_raw_handle(process) })
        };
        list.ids.iter().take(list.listed as usize).filter_map(open).collect()
    }

    fn accounts(&self) -> io::Result<JOBOBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION> {
        let mut accounts = JOBOBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION::default();
        // SAFETY: that is the struct of this class.
        unsafe { self.query(JobObjectBasicAndIoAccountingInformation, &mut accounts) }?;
        Ok(accounts)
    }

    /// # Safety
    /// `T` must be the struct that `class` fills.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, info: &mut T) -> io::Result<()> {
        let (job, size) = (self.job.as_raw_handle(), size_of::<T>() as u32);
        // SAFETY: the handle is open, and the caller vouches for the buffer's type.
        check(unsafe {
            QueryInformationJobObject(job, class, ptr::from_mut(info).cast(), size, ptr::null_mut())
        })
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        let _ = self.child.kill().and_then(|()| self.child.wait());
        // Their files cannot be deleted until they are gone.
        let started = Instant::now();
        while self.accounts().is_ok_and(|it| it.BasicInfo.ActiveProcesses > 0)
            && started.elapsed() < Duration::from_secs(2)
        {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

/// The most memory that `process` has had in use, which is what Linux counts. The job's own figure
/// is of memory that is committed, and Python and Node commit the whole of a thread's stack.
fn peak_kib(process: &impl AsRawHandle) -> Option<u64> {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the pointer and the size are those of the struct that is filled.
    check(unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size) })
        .ok()?;
    Some(counters.PeakWorkingSetSize as u64 / 1024).filter(|&kib| kib > 0)
}

pub fn check(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
