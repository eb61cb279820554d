//! `sandbox-exec` runs a program under a profile, in which a later rule wins over an earlier one.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::Command;

use super::Access;

/// The system's own files are everywhere else, so only the places of users' files are closed. The
/// stubs in `/usr/bin` look for the real tools in `xcrun_db`.
const RULES: &str = r#"(version 1)
(allow default)
(deny network* appleevent-send lsopen signal file-write* file-link)
(allow signal (target same-sandbox))
(deny file-read-data (subpath "/Users") (subpath "/Volumes") (subpath "/private/var/folders")
    (subpath "/private/var/root") (subpath "/private/tmp"))
(allow file-read-data (regex #"/xcrun_db$"))
(allow file-write-data (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))
"#;

/// A command that runs `program`, with any arguments that are added to it.
pub fn in_sandbox(program: &OsStr, access: &Access) -> Command {
    let (mut command, mut profile) = (Command::new("/usr/bin/sandbox-exec"), RULES.to_owned());
    let mut allow = |operations: &str, name: &str, paths: &[PathBuf]| {
        // A path is a parameter, so that nothing in it is read as a rule. Rules see it with no links.
        for (index, path) in paths.iter().flat_map(|path| path.canonicalize()).enumerate() {
            profile += &format!("(allow {operations} (subpath (param \"{name}{index}\")))\n");
            command.arg("-D").arg(OsString::from_iter([
                format!("{name}{index}=").into(),
                path.into_os_string(),
            ]));
        }
    };
    allow("file-read-data", "READ", &access.readable);
    allow("file-read-data file-write* file-link", "WRITE", &access.writable);
    if !access.is_compiler {
        profile += "(deny file-write-create (vnode-type SYMLINK FIFO))\n";
    }
    command.arg("-p").arg(profile).arg(program);
    command
}
