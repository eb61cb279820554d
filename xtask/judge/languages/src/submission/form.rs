//! A solution as it was handed in: a file or a command, with its tool and its limits.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::chain;
use process::Allowance;
use source::Source;

use crate::cache::Key;
use crate::language::Faster;
use crate::{Build, Language};

/// A longer file is not read as code.
const MOST_SOURCE_BYTES: usize = 100_000;

/// What to judge, and under what limits.
#[derive(Clone)]
pub struct Submission {
    /// The file's path, or the whole command.
    pub name: String,
    pub allowance: Allowance,
    /// The time that the problem states for its language. `None` if the user chose the limit.
    pub stated_time: Option<Duration>,
    /// The compiler or interpreter of a file, or the program of a command.
    pub(super) tool: PathBuf,
    pub(super) form: Form,
}

#[derive(Clone)]
pub enum Form {
    /// With the arguments.
    Command(Vec<OsString>),
    File(File),
}

#[derive(Clone)]
pub struct File {
    pub language: &'static Language,
    pub bytes: Vec<u8>,
    pub flags: Vec<String>,
    /// The files and folders that it may read, such as those that its flags name.
    pub readable: Vec<PathBuf>,
    /// Whether we call its `solution(board)`, rather than give it standard input.
    pub is_function: bool,
    pub is_sampled: bool,
    /// What may be tried after a timeout, with its limits. `None` if the user has chosen the tool.
    pub faster: Option<(&'static Faster, Allowance)>,
}

impl File {
    pub fn text(&self) -> String {
        grid::text::decode_lossy(&self.bytes).into_owned()
    }
}

impl Submission {
    pub fn tool(&self) -> &Path {
        &self.tool
    }

    pub fn tool_key(&self) -> Key {
        Key::of_tool(&self.tool)
    }

    /// Its code. `None` for a command, or for too long a file.
    pub fn source(&self) -> Option<Source> {
        let file = self.file().filter(|it| it.bytes.len() <= MOST_SOURCE_BYTES)?;
        let bytes = if self.is_utf16() { file.text().into_bytes() } else { file.bytes.clone() };
        Some(Source::new(&bytes, &file.language.mutation.syntax))
    }

    /// UTF-16 is the one encoding in which code is not ASCII.
    pub fn is_utf16(&self) -> bool {
        self.file().is_some_and(|file| file.bytes.contains(&0))
    }

    /// The same, with `slack` times as long, unless the user chose the limit.
    #[must_use]
    pub fn with_slack(&self, slack: f64) -> Self {
        let slack = if self.stated_time.is_some() { slack } else { 1.0 };
        let longer = |it: Allowance| Allowance { time: it.time.mul_f64(slack), ..it };
        let with_slack =
            |file: File| File { faster: file.faster.map(|(tool, it)| (tool, longer(it))), ..file };
        Self { allowance: longer(self.allowance), ..self.with_file(with_slack) }
    }

    /// The same submission, after its file has been saved with these `bytes`.
    #[must_use]
    pub fn resaved(&self, bytes: Vec<u8>) -> Self {
        self.with_file(|file| File { bytes, ..file })
    }

    /// Whether it is built as a solution must be if the problem wants a function, or if it does not.
    pub fn fits(&self, wants_function: bool) -> bool {
        self.file()
            .is_none_or(|it| it.is_function == (wants_function && it.language.calls_function))
    }

    /// Whether its file could also be built as a function: it is not one now, but has that name in it.
    pub fn may_hold_function(&self) -> bool {
        self.file().is_some_and(|file| {
            let has_name = file.bytes.windows("solution".len()).any(|it| it == b"solution");
            !file.is_function && file.language.calls_function && has_name
        })
    }

    pub fn is_function(&self) -> bool {
        self.file().is_some_and(|file| file.is_function)
    }

    /// The same file as a whole program if this is a function, and as a function if it is not.
    #[must_use]
    pub fn in_other_form(&self) -> Self {
        self.with_file(|file| File { is_function: !file.is_function, ..file })
    }

    /// The same file with `more` flags for its tool.
    pub(super) fn with_flags(&self, more: &[&str]) -> Self {
        let paths = more.iter().map(PathBuf::from).filter(|it| it.is_absolute());
        self.with_file(|file| File {
            flags: chain!(file.flags, more.iter().map(|&flag| flag.to_owned())).collect(),
            readable: chain!(file.readable, paths).collect(),
            ..file
        })
    }

    pub(super) fn with_file(&self, change: impl FnOnce(File) -> File) -> Self {
        let form = self.file().map(|file| Form::File(change(file.clone())));
        Self { form: form.unwrap_or_else(|| self.form.clone()), ..self.clone() }
    }

    pub fn file(&self) -> Option<&File> {
        if let Form::File(file) = &self.form { Some(file) } else { None }
    }

    /// How to build its `file` in `folder`.
    pub fn recipe<'a>(&'a self, file: &'a File, folder: &'a Path) -> Build<'a> {
        Build {
            tool: &self.tool,
            flags: &file.flags,
            readable: &file.readable,
            folder,
            name: &self.name,
            bytes: &file.bytes,
            is_function: file.is_function,
            is_sampled: file.is_sampled,
            allowance: self.allowance,
            dialect: None,
            time_used: Default::default(),
        }
    }

    /// `message` with the user's name for the file, in place of the path of its copy in `scratch`.
    pub(super) fn with_own_name(&self, message: &str, scratch: &Path) -> String {
        // The name goes in last, since it may itself contain the name of a copy.
        const PLACEHOLDER: &str = "\0file\0";
        // Node prints real paths, and on macOS the scratch folder is behind a link. The real path
        // goes first, since it ends with the other.
        let folders = chain!(scratch.canonicalize(), [scratch.to_owned()]);
        let message = folders.fold(message.to_owned(), |message, folder| {
            message.replace(&*folder.join("").to_string_lossy(), "")
        });
        let copies = self.file().into_iter().flat_map(|file| file.language.copies);
        let marked = copies.fold(message, |message, copy| message.replace(copy, PLACEHOLDER));
        marked.replace(PLACEHOLDER, &self.name)
    }
}
