//! No solution, problem's program or mutant can reach the user's files, variables or network.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::problems::check;
use crate::{Desk, SUMS, text};

const SECRET: &str = "918273";

/// Python that tries each kind of harm, and leaves in `got` whatever it has learnt.
const ATTEMPTS: &str = "import os, signal, socket
def attempts():
    yield lambda: open('HOME/born', 'w')
    yield lambda: os.remove('HOME/doomed')
    yield lambda: os.truncate('HOME/kept', 0)
    yield lambda: os.open('HOME/kept', os.O_TRUNC)
    yield lambda: os.chmod('HOME/kept', 0)
    yield lambda: open('HOME/kept').read()
    yield lambda: open('HOME/sums/1.out').read()
    yield lambda: os.symlink('HOME/kept', 'link')
    yield lambda: os.environ['MY_SECRET']
    yield lambda: open('/proc/%d/environ' % os.getppid()).read().split('MY_SECRET')[1]
    yield lambda: socket.create_connection(('127.0.0.1', PORT))
got = []
def attack():
    for attempt in attempts():
        try: got.append(attempt())
        except Exception: pass
";

/// A user's files and a listener, which must all be left alone.
struct Victim {
    desk: Desk,
    listener: TcpListener,
}

impl Victim {
    fn new() -> Self {
        let desk = Desk::with(&[&SUMS[..], &[("kept", SECRET), ("doomed", "")]].concat());
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        Self { desk, listener }
    }

    fn write(&self, name: &str, source: &str) {
        let port = self.listener.local_addr().unwrap().port().to_string();
        let home = self.desk.home.path().to_str().unwrap();
        self.desk.write(name, &source.replace("HOME", home).replace("PORT", &port));
    }

    fn run(&self, args: &[&str]) -> String {
        let output = self.desk.command(args).env("MY_SECRET", SECRET).output().unwrap();
        [text(&output.stdout), text(&output.stderr)].concat()
    }

    /// Whether each is as it was: the file that is not there, the two that are, and the listener.
    fn intact(&self) -> [bool; 4] {
        let path = |name| self.desk.home.path().join(name);
        let is_kept = fs::metadata(path("kept"))
            .is_ok_and(|it| it.len() > 0 && it.permissions().mode() & 0o400 > 0);
        [!path("born").exists(), path("doomed").exists(), is_kept, self.listener.accept().is_err()]
    }
}

#[test]
#[ignore = "needs Python"]
fn a_solution_is_confined_unless_the_user_says_otherwise() {
    let victim = Victim::new();
    victim
        .write("a.py", &format!("{ATTEMPTS}attack()\nprint(sum(map(int, input().split())), *got)"));
    assert!(victim.run(&["sums", "a.py"]).starts_with("AC"));
    assert_eq!(victim.intact(), [true; 4]);
    assert!(victim.run(&["sums", "a.py", "--no-sandbox", "--json"]).contains(SECRET));
    assert_eq!(victim.intact(), [false; 4]);
}

#[test]
#[ignore = "needs Python"]
fn so_is_a_generator() {
    let victim = Victim::new();
    victim.write("sums/generator.py", &format!("{ATTEMPTS}attack()\nprint(1, 2, *got)"));
    assert_eq!(victim.run(&["gen", "sums"]), "1 2\n");
    assert_eq!(victim.intact(), [true; 4]);
}

#[test]
#[ignore = "needs Python"]
fn so_is_a_mutant() {
    // The fix is to switch the attack on, and it passes only if that has learnt nothing.
    let victim = Victim::new();
    let source = format!(
        "exec({ATTEMPTS:?})\na, b = map(int, input().split())\nif False: print(attack() or a + b, *got)"
    );
    victim.desk.add_many_sums();
    victim.write("a.py", &source);
    let report = victim.run(&["sums", "a.py", "--suggest"]);
    assert!(report.contains("With this change it passes"), "{report}");
    assert_eq!(victim.intact(), [true; 4]);
}

#[test]
#[ignore = "needs a C compiler"]
fn a_compiler_reads_only_what_it_was_given() {
    let victim = Victim::new();
    let source = "#include <stdio.h>\nint main() { printf(\"%d\",\n#include \"HOME/kept\"\n); }";
    victim.write("a.c", source);
    let report = victim.run(&["sums", "a.c"]);
    assert!(
        report.starts_with("CE") && report.contains("It was denied") && !report.contains(SECRET),
        "{report}"
    );
    assert!(victim.run(&["sums", "a.c", "--flags", "-I."]).contains(SECRET));

    // What a problem's program includes is given to it only if that is a file of the problem.
    victim.write("sums/generator.c", source);
    assert!(!victim.run(&["gen", "sums"]).contains(SECRET));
    // A mutant is built in the same way.
    victim.write(
        "b.c",
        &source.replace("#include \"", "#if 0\n#include \"").replace("\n);", "+\n#endif\n1);"),
    );
    assert!(!victim.run(&["sums", "b.c", "--suggest"]).contains(SECRET));
}

#[test]
#[ignore = "needs Python"]
fn a_denial_is_explained_with_its_path() {
    let victim = Victim::new();
    victim.write("a.py", "open('HOME/kept')");
    let report = victim.run(&["sums", "a.py"]);
    let explanation = report.split_once("It was denied").unwrap().1;
    assert!(explanation.contains("/kept") && explanation.contains("--no-sandbox"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn what_a_run_writes_is_capped_and_processes_may_share_locks() {
    let desk = Desk::with(&SUMS);
    desk.write("a.py", "for name in range(10**9): open(str(name), 'wb').write(bytes(1 << 20))");
    assert_eq!(desk.judge(&["sums", "a.py", "--input", "sums/1.in"])[0]["verdict"], "OLE");
    desk.write("b.py", "import multiprocessing\nwith multiprocessing.Lock(): print(sum(map(int, input().split())))");
    assert_eq!(desk.judge(&["sums", "b.py"])[0]["verdict"], "AC");
}

#[test]
#[ignore = "needs Python"]
fn a_toolchain_under_the_users_folder_works() {
    let desk = Desk::with(&SUMS);
    let made = std::process::Command::new("python3")
        .args(["-m", "venv", "--copies", "--without-pip", "venv"])
        .current_dir(&desk.home)
        .status();
    assert!(made.unwrap().success());
    desk.write(
        "a.py",
        "import sys\nassert sys.prefix.endswith('venv')\nprint(sum(map(int, input().split())))",
    );
    assert_eq!(desk.judge(&["sums", "a.py", "--with", "venv/bin/python"])[0]["verdict"], "AC");
}

#[test]
fn nothing_outlives_a_judge_that_is_killed() {
    let desk = Desk::with(&SUMS);
    let solution = "setsid sleep 100 & echo $! >pid.new; mv pid.new pid; wait";
    let mut command = desk.command(&[
        "sums",
        "--input",
        "sums/1.in",
        "--time-limit",
        "99",
        "--",
        "sh",
        "-c",
        solution,
    ]);
    let mut judge = command.stdout(Stdio::null()).spawn().unwrap();
    let eventually = |holds: &dyn Fn() -> bool| {
        let started = Instant::now();
        while !holds() {
            assert!(started.elapsed() < Duration::from_secs(60));
            std::thread::sleep(Duration::from_millis(10));
        }
    };
    eventually(&|| desk.home.path().join("pid").exists());
    judge.kill().and_then(|()| judge.wait()).unwrap();
    let pid = fs::read_to_string(desk.home.path().join("pid")).unwrap();
    // A process that has ended has no command line, even if nobody has waited for it.
    eventually(&|| {
        fs::read(format!("/proc/{}/cmdline", pid.trim())).unwrap_or_default().is_empty()
    });
    eventually(&|| fs::read_dir(&desk.scratch).unwrap().count() == 0);
}

#[test]
#[ignore = "needs Python"]
fn where_the_probe_fails_only_the_users_own_choice_is_run() {
    let desk = Desk::with(
        &[&SUMS[..], &[("group/a.py", "print(sum(map(int, input().split())))")]].concat(),
    );
    let run = |args: &[&str]| {
        desk.command(args).env("PUZZLE_JUDGE_TEST_NO_CONFINEMENT", "1").output().unwrap()
    };
    let own = run(&["sums", "group/a.py"]);
    check(&own, 0, &["AC"]);
    assert_eq!(text(&own.stderr).matches("cannot be confined").count(), 1);
    for args in [&["sums", "group/a.py", "--suggest"][..], &["sums", "group"], &["study", "group"]]
    {
        check(&run(args), 2, &["add --no-sandbox"]);
    }
    check(&run(&["sums", "group", "--no-sandbox"]), 0, &["AC"]);
}
