//! Landlock limits the files and the signals of a program, and seccomp denies the calls that Landlock does not see.
//!
//! Both bind one thread and all that it starts. So a short-lived thread binds itself and then spawns, which
//! costs far less than to fork the judge.

use std::collections::BTreeMap;
use std::error::Error;
use std::io;
use std::path::Path;
use std::sync::LazyLock;

use landlock::{
    ABI, Access as _, AccessFs, PathBeneath, PathFd, Ruleset, RulesetAttr, RulesetCreatedAttr,
    Scope, make_bitflags, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::Access;

/// The newest version that we ask for. An older kernel enforces the part that it knows.
const VERSION: ABI = ABI::V6;

/// What any program may read. All of `/usr` or `/opt` would be too much, since containers keep projects there.
const SYSTEM: [&str; 21] = [
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/etc",
    "/proc",
    "/sys",
    "/nix/store",
    "/snap",
    "/home/linuxbrew",
    "/usr/bin",
    "/usr/sbin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/include",
    "/usr/share",
    "/usr/local/bin",
    "/usr/local/lib",
    "/usr/local/include",
];
const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];

/// `fchmodat2`, `setxattrat` and `removexattrat`, which have these numbers on every processor.
const NEWER_METADATA_CALLS: [i64; 3] = [452, 463, 466];

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// Calls `spawn` in a thread that is confined to `access`.
pub fn confined<T: Send>(
    access: &Access,
    spawn: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    let bind_and_spawn = || bind(access).map_err(io::Error::other).and_then(|()| spawn());
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().spawn_scoped(scope, bind_and_spawn)?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn bind(access: &Access) -> Result<()> {
    static SYSTEM_FOLDERS: LazyLock<Vec<PathFd>> = LazyLock::new(|| opened(&SYSTEM));
    static DEVICE_FILES: LazyLock<Vec<PathFd>> = LazyLock::new(|| opened(&DEVICES));
    static FILTERS: LazyLock<[Option<BpfProgram>; 2]> =
        LazyLock::new(|| [false, true].map(|it| filter(it).ok()));

    let (all, read) = (AccessFs::from_all(VERSION), AccessFs::from_read(VERSION));
    // We read a run's outputs back by their paths, so it must not make them links or pipes.
    let special = make_bitflags!(AccessFs::{MakeSym | MakeFifo | MakeSock | MakeChar | MakeBlock});
    let write = if access.is_compiler { all } else { all & !special };
    let on_devices = make_bitflags!(AccessFs::{ReadFile | WriteFile});
    let mut rules =
        Ruleset::default().handle_access(all)?.scope(Scope::from_all(VERSION))?.create()?;
    for (files, allowed) in [(&*SYSTEM_FOLDERS, read), (&*DEVICE_FILES, on_devices)] {
        rules = files
            .iter()
            .try_fold(rules, |rules, file| rules.add_rule(PathBeneath::new(file, allowed)))?;
    }
    let rules = rules.add_rules(path_beneath_rules(&access.readable, read))?;
    rules.add_rules(path_beneath_rules(&access.writable, write))?.restrict_self()?;

    // Root could otherwise read our variables through `/proc`. It keeps only its right to files of other owners.
    let mut own = capabilities(None)?;
    for set in [&mut own.effective, &mut own.permitted, &mut own.inheritable] {
        *set &= CapabilitySet::DAC_OVERRIDE;
    }
    set_capabilities(None, own)?;
    Ok(seccompiler::apply_filter(
        FILTERS[usize::from(access.is_compiler)].as_ref().ok_or("no filter")?,
    )?)
}

fn opened(paths: &[&str]) -> Vec<PathFd> {
    paths.iter().filter(|path| !Path::new(path).is_symlink()).flat_map(PathFd::new).collect()
}

fn filter(is_compiler: bool) -> Result<BpfProgram> {
    use libc::*;
    // `io_uring` would make the other calls unseen. Landlock sees truncation only from Linux 6.2 on.
    let mut denied = vec![SYS_socket, SYS_io_uring_setup, SYS_truncate, SYS_keyctl, SYS_add_key];
    if !is_compiler {
        // Landlock lets a program change the mode, the owner and the dates of any file that it can name.
        denied.extend([
            SYS_fchmod,
            SYS_fchmodat,
            SYS_fchown,
            SYS_fchownat,
            SYS_utimensat,
            SYS_fallocate,
        ]);
        denied.extend([
            SYS_setxattr,
            SYS_lsetxattr,
            SYS_fsetxattr,
            SYS_removexattr,
            SYS_lremovexattr,
            SYS_fremovexattr,
        ]);
        denied.extend(NEWER_METADATA_CALLS);
        denied.push(SYS_openat2);
        #[cfg(target_arch = "x86_64")]
        denied.extend([SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat]);
    }
    let mut rules: BTreeMap<_, _> = denied.into_iter().map(|call| (call, Vec::new())).collect();

    // To open a file for reading with `O_TRUNC` empties it too.
    let empties = |flags_at| -> Result<_> {
        let is_masked = SeccompCmpOp::MaskedEq((O_ACCMODE | O_TRUNC) as u64);
        let condition =
            SeccompCondition::new(flags_at, SeccompCmpArgLen::Dword, is_masked, O_TRUNC as u64)?;
        Ok(vec![SeccompRule::new(vec![condition])?])
    };
    rules.insert(SYS_openat, empties(2)?);
    #[cfg(target_arch = "x86_64")]
    rules.insert(SYS_open, empties(1)?);
    let refusal = SeccompAction::Errno(EACCES as u32);
    Ok(SeccompFilter::new(
        rules,
        SeccompAction::Allow,
        refusal,
        std::env::consts::ARCH.try_into()?,
    )?
    .try_into()?)
}
