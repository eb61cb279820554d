//! How a program in each language can write, delete or start something. The lists are side by side,
//! so that a gap in one shows against the others.

use source::{Effects, Words};

pub const C: Effects = Effects {
    risky: "fopen ( | freopen ( | fopen_s ( | freopen_s ( | open ( | openat ( | creat ( | _open ( | \
        ofstream | fstream | filebuf | filesystem | remove ( | unlink ( | _unlink ( | rename ( | \
        mkdir ( | _mkdir ( | rmdir ( | _rmdir ( | truncate ( | symlink ( | chmod ( | mkstemp ( | \
        chdir ( | system ( | popen ( | _popen ( | fork ( | kill ( | execl ( | execlp ( | execv ( | \
        execvp ( | execve ( | posix_spawn ( | DeleteFile ( | DeleteFileA ( | CreateFile ( | \
        CreateFileA ( | CreateProcess ( | CreateProcessA ( | ShellExecute ( | WinExec ( | fs ::",
    harmless: "fopen ( $file | freopen ( $file | open ( $file | fopen ( $argument , \"r\" | \
        freopen ( $argument , \"r\" | freopen ( $argument , \"rt\" | \
        fopen_s ( $argument , $file | freopen_s ( $argument , $file | \
        ofstream $name ( $file | fstream $name ( $file | ofstream $name ; | ofstream & | \
        . remove | -> remove | remove ( $argument , | system ( \"pause\" ) | system ( \"cls\" ) | \
        system ( \"clear\" )",
    harmless_modules: None,
    imports: &["import", "using", "use"],
    aliases: &["as", "static", "="],
    before_a_definition: &["void", "int", "bool", "boolean", "def", "function"],
    trap: "__builtin_trap()",
    redirections: "freopen ( | freopen_s ( | . rdbuf (",
};

/// The modules that solutions use. None of them writes a file, except by the names in [`PYTHON`].
#[rustfmt::skip]
const PYTHON_MODULES: Words = &[
    "__future__", "abc", "array", "ast", "atexit", "bisect", "calendar", "cmath", "collections", "copy",
    "dataclasses", "datetime", "decimal", "enum", "fractions", "functools", "gc", "heapq", "io",
    "itertools", "json", "math", "numpy", "operator", "pprint", "queue", "random", "re", "resource",
    "statistics", "string", "struct", "sys", "threading", "time", "traceback", "types", "typing",
];

pub const PYTHON: Effects = Effects {
    risky: "open ( | FileIO ( | exec ( | __import__ ( | . save ( | . savetxt ( | . savez ( | \
        . tofile ( | . memmap (",
    harmless: "open ( $file | open ( $argument ) | open ( $argument , \"r\" | \
        open ( $argument , \"rt\" | open ( $argument , \"rb\" | \
        open ( $argument , encoding = $argument ) | FileIO ( $file | os . read | os . write | \
        os . fstat | os . environ | os . getenv | os . getcwd | os . path | os . linesep | \
        os . name | os . _exit | __import__ ( \"sys\" )",
    harmless_modules: Some(PYTHON_MODULES),
    trap: "raise SystemExit(86)",
    redirections: ". stdin = | . stdout =",
    ..C
};

pub const JAVASCRIPT: Effects = Effects {
    risky: "writeFile ( | writeFileSync ( | appendFile ( | appendFileSync ( | createWriteStream ( | \
        open ( | openSync ( | unlink ( | unlinkSync ( | rm ( | rmSync ( | rmdir ( | rmdirSync ( | \
        mkdir ( | mkdirSync ( | mkdtemp ( | mkdtempSync ( | rename ( | renameSync ( | copyFile ( | \
        copyFileSync ( | cp ( | cpSync ( | truncate ( | truncateSync ( | symlink ( | symlinkSync ( | \
        linkSync ( | chmod ( | chmodSync ( | chdir ( | kill ( | exec ( | execSync ( | execFile ( | \
        execFileSync ( | spawn ( | spawnSync ( | fork ( | unlinkSync : | writeFileSync : | rmSync :",
    harmless: "writeFileSync ( $file | appendFileSync ( $file | createWriteStream ( $file | \
        openSync ( $file | openSync ( $argument ) | openSync ( $argument , \"r\"",
    trap: "process.exit(86)",
    redirections: "",
    ..C
};

/// For Java, and for Kotlin, which adds the names from `writeText` on.
pub const JVM: Effects = Effects {
    risky: "FileWriter ( | FileOutputStream ( | RandomAccessFile ( | PrintWriter ( | PrintStream ( | \
        Formatter ( | FileHandler ( | FileChannel | Files . | ProcessBuilder ( | . exec ( | Desktop . | \
        . delete ( ) | :: delete | deleteOnExit ( | renameTo ( | mkdir ( | mkdirs ( | createNewFile ( | \
        createTempFile ( | writeText ( | appendText ( | writeBytes ( | appendBytes ( | \
        deleteRecursively ( | deleteIfExists ( | copyTo ( | printWriter ( | bufferedWriter ( | \
        writer ( | outputStream (",
    harmless: "FileWriter ( $file | FileOutputStream ( $file | FileOutputStream ( FileDescriptor | \
        PrintWriter ( $file | PrintWriter ( System . out | PrintWriter ( new BufferedWriter | \
        PrintWriter ( new OutputStreamWriter | PrintWriter ( new BufferedOutputStream | \
        PrintWriter ( BufferedWriter | PrintWriter ( OutputStreamWriter | PrintStream ( $file | \
        PrintStream ( System . out | PrintStream ( new BufferedOutputStream | Files . readAllLines | \
        Files . readAllBytes | Files . readString | Files . newBufferedReader | Files . exists | \
        out . bufferedWriter | out . writer",
    trap: "System.exit(86)",
    redirections: ". setIn ( | . setOut (",
    ..C
};

pub const CSHARP: Effects = Effects {
    risky: "File . | Directory . | FileInfo ( | DirectoryInfo ( | FileStream ( | StreamWriter ( | \
        StreamWriter $name = new ( | Process . | Process ( | ProcessStartInfo",
    harmless: "File . ReadAllText | File . ReadAllLines | File . ReadLines | File . OpenRead | \
        File . OpenText | File . Exists | StreamWriter ( $file | StreamWriter ( Console . | \
        StreamWriter ( new BufferedStream | StreamWriter $name = new ( Console . | \
        StreamWriter $name = new ( new BufferedStream",
    trap: "System.Environment.Exit(86)",
    redirections: ". SetIn ( | . SetOut (",
    ..C
};

pub const GO: Effects = Effects {
    risky: "os . | ioutil . | exec . | syscall .",
    harmless: "os . Stdin | os . Stdout | os . Stderr | os . Exit | os . Args | os . Getenv | \
        os . Open ( | os . ReadFile | os . Stat | os . File | os . Create ( $file | ioutil . ReadAll | \
        ioutil . ReadFile",
    trap: "panic(86)",
    redirections: "os . Stdin = | os . Stdout =",
    ..C
};

pub const RUST: Effects = Effects {
    risky: "fs :: | File :: | OpenOptions :: | Command :: | remove_file ( | remove_dir ( | \
        remove_dir_all ( | create_dir ( | create_dir_all ( | set_current_dir (",
    harmless: "fs :: read | fs :: read_to_string | fs :: File | File :: open | File :: from_raw_fd | \
        File :: create ( $file",
    trap: "std::process::exit(86)",
    redirections: "",
    ..C
};

pub const SWIFT: Effects = Effects {
    risky: "FileManager | Process ( | Process . | . write ( to | . write ( toFile | forWritingTo | \
        forWritingAtPath | forUpdatingAtPath | fopen ( | freopen ( | unlink ( | system (",
    harmless: "fopen ( $file | freopen ( $file | freopen ( $argument , \"r\"",
    trap: "fatalError()",
    redirections: "freopen (",
    ..C
};
