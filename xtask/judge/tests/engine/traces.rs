//! Stack traces of a language whose toolchain the other tests may lack.

use languages::{TracedFile, for_file};

#[test]
fn swift_is_read_in_both_its_formats() {
    let file = TracedFile { names: vec!["main.swift".into()], lines: 9 };
    let line = |stderr| for_file("a.swift".as_ref())[0].tracing.line(stderr, &file);
    assert_eq!(line("main/main.swift:4: Fatal error: Unexpectedly found nil"), Some(4));
    let backtrace = "Swift/Array.swift:6: Fatal error: Index out of range\n\
            Thread 0 \"solution\" crashed:\n\
            0 0x01 check() + 8 in solution at /a/domain.swift:2:1\n\
            1 0x02 solution(_:) + 8 in solution at /a/main.swift:7:5\n\
            2 0x03 main + 8 in solution at /a/main.swift:12:1";
    assert_eq!(line(backtrace), Some(7));
    assert_eq!(line("my own note on main.swift:3"), None);
}
