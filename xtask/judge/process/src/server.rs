//! A program that stays alive between runs, so that a slow runtime starts only once.
//!
//! It prints a line when it is ready. Then for each line that it reads, it does one run in its
//! folder, with the same files as any other run, and prints 0 if that succeeded or else 1.

use std::io::{self, BufRead, BufReader, PipeWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::{
    Allowance, Ending, INPUT, Job, MAX_OUTPUT_BYTES, STDOUT, Tree, is_interrupted, is_overfull,
    new_file,
};

const START_TIME: Duration = Duration::from_secs(10);

/// The first run gets this much longer, since it has the runtime's own library to load.
const WARM_UP_TIME: Duration = Duration::from_millis(300);

/// If we are killed ourselves, a server in an endless loop is ended after this.
const LIFETIME: Duration = Duration::from_secs(300);

pub struct Server {
    tree: Tree,
    requests: PipeWriter,
    replies: Receiver<String>,
    folder: PathBuf,
    memory_mib: u64,
    extra_time: Duration,
}

/// How a run in a server ended.
pub enum Reply {
    Returned {
        has_succeeded: bool,
    },
    /// It took the server with it, or must be stopped by dropping that.
    Ended(Ending),
}

impl Reply {
    /// A run that exits with 0 has succeeded too, although it takes the server with it.
    pub fn has_succeeded(&self) -> bool {
        match self {
            Self::Returned { has_succeeded } => *has_succeeded,
            Self::Ended(ending) => matches!(ending, Ending::Exited(status) if status.success()),
        }
    }
}

impl Server {
    pub fn start(mut job: Job, folder: &Path, allowance: Allowance) -> io::Result<Self> {
        let ((stdin, requests), (lines, stdout)) = (io::pipe()?, io::pipe()?);
        job.command.stdin(stdin).stdout(stdout).stderr(Stdio::null());
        let tree = Tree::spawn(job, LIFETIME, allowance.stack_mib)?;
        let (sender, replies) = mpsc::sync_channel(1);
        let mut lines = BufReader::new(lines).lines().map_while(Result::ok);
        thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        let (folder, memory_mib) = (folder.to_owned(), allowance.memory_mib);
        let mut server =
            Self { tree, requests, replies, folder, memory_mib, extra_time: WARM_UP_TIME };
        match server.wait(START_TIME)? {
            Reply::Returned { .. } => Ok(server),
            Reply::Ended(_) => Err(io::ErrorKind::NotConnected.into()),
        }
    }

    /// Denies the first run its extra time, for a server that has nothing to load.
    #[must_use]
    pub fn without_warm_up(mut self) -> Self {
        self.extra_time = Duration::ZERO;
        self
    }

    /// Has it run `request` on `input`, in an empty folder, for at most `time`.
    pub fn run(&mut self, request: &str, input: &str, time: Duration) -> io::Result<Reply> {
        for entry in fs::read_dir(&self.folder)?.flatten() {
            fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path())).ok();
        }
        new_file(&self.folder.join(INPUT))?.write_all(input.as_bytes())?;
        new_file(&self.folder.join(STDOUT))?;
        // If it has ended, `wait` says so.
        let _ = self.requests.write_all(format!("{request}\n").as_bytes());
        let time = time + std::mem::take(&mut self.extra_time);
        self.wait(time)
    }

    fn wait(&mut self, time: Duration) -> io::Result<Reply> {
        const POLL_TIME: Duration = Duration::from_millis(5);
        let started = Instant::now();
        loop {
            match self.replies.recv_timeout(POLL_TIME) {
                Ok(line) => return Ok(Reply::Returned { has_succeeded: line.trim() == "0" }),
                Err(mpsc::RecvTimeoutError::Disconnected) => thread::sleep(POLL_TIME / 10),
                Err(mpsc::RecvTimeoutError::Timeout) => {}
            }
            let (status, usage) = self.tree.poll(true)?;
            let output = fs::metadata(self.folder.join(STDOUT)).map_or(0, |file| file.len());
            return Ok(Reply::Ended(match status {
                _ if is_interrupted() => Ending::Interrupted,
                Some(status) => Ending::Exited(status),
                None if usage.memory_kib > Some(self.memory_mib * 1024) => Ending::MemoryLimit,
                None if output > MAX_OUTPUT_BYTES || is_overfull(&self.folder, "") => {
                    Ending::OutputLimit
                }
                None if started.elapsed() > time => Ending::TimeLimit,
                None => continue,
            }));
        }
    }
}
