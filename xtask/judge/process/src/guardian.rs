//! Tidies up after a judge that is killed, and so cannot do that itself. On Windows a job object ends the programs.
//!
//! A shell waits for its input to close, which happens however the judge ends. It then kills each process
//! that has this judge's mark among its variables, and deletes this judge's scratch folders.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;

use crate::scratch::PREFIX;

/// Each program gets this variable, with the judge's [`PREFIX`] as its value.
pub const MARK: &str = "PUZZLE_JUDGE_OWNER";

/// Its arguments are the mark, and the start of the folders' paths. A program may start another while it is
/// being killed, so the search is repeated.
const SCRIPT: &str = r#"read -r _
marked() {
    if [ -r /proc/self/environ ]; then grep -lsF "$1" /proc/[0-9]*/environ | cut -d/ -f3
    else ps -xEww -o pid= -o command= | grep -F "$1" | awk -v own=$$ '$1 != own && $2 != "grep" { print $1 }'
    fi
}
for _ in 1 2 3 4 5; do pids=$(marked "$0=$1"); [ -n "$pids" ] || break; kill -9 $pids; done
rm -rf -- "$2"*"#;

pub fn start() {
    static GUARDIAN: OnceLock<Option<Child>> = OnceLock::new();
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", SCRIPT, MARK, &PREFIX]).arg(std::env::temp_dir().join(&*PREFIX));
    shell.env("PATH", "/usr/bin:/bin").process_group(0);
    GUARDIAN.get_or_init(|| {
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()
    });
}
